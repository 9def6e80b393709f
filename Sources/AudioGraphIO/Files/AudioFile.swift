import AudioGraphKit
import CSndfile

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Owns a libsndfile encoder.
///
/// Its writes pass through us, because the compressed formats do not report one that fails.
final class AudioFile {
  private let output: OutputFile
  private let format: AudioFormat
  private let channelCount: Int
  private var handle: OpaquePointer?
  private var failure: Int32?
  private var sampleCount: Int = 0

  /// WAV counts its bytes in 32 bits, and libsndfile would go past that without an error.
  private static let mostWAVSamples: Int = (1 << 32 - 1 << 16) / 2

  /// `seconds` is the least that will be written, so that too much is refused at once.
  init(
    path: String, format: AudioFormat, sampleRate: Int, channelCount: Int, seconds: Double
  ) throws(Problem) {
    if format == .wav, Int(seconds * Double(sampleRate)) * channelCount > Self.mostWAVSamples {
      throw .tooLongForWAV(path: path)
    }
    (output, self.format, self.channelCount) = (try OutputFile(path: path), format, channelCount)
    var info = SF_INFO()
    (info.samplerate, info.channels, info.format) = (
      Int32(sampleRate), Int32(channelCount), format.code
    )
    var callbacks = Self.callbacks
    handle = sf_open_virtual(
      &callbacks, Int32(SFM_WRITE), &info, Unmanaged.passUnretained(self).toOpaque())
    try check(handle != nil)
  }

  deinit { if let handle { sf_close(handle) } }

  /// Call before the first samples, after which most formats take no tags.
  func tag(title: String, description: String) {
    sf_set_string(handle, Int32(SF_STR_TITLE), format.tag(title))
    sf_set_string(handle, Int32(SF_STR_COMMENT), format.tag(description))
  }

  func append(_ samples: [Float]) throws(Problem) {
    sampleCount += samples.count
    if format == .wav, sampleCount > Self.mostWAVSamples { throw .tooLongForWAV(path: output.path) }
    let frames = sf_count_t(samples.count / channelCount)
    try check(sf_writef_float(handle, samples, frames) == frames)
  }

  /// Finishes the file and puts it in place.
  func commit() throws(Problem) {
    let status = sf_close(handle)
    handle = nil
    try check(status == 0)
    try output.commit()
  }

  private func check(_ isDone: Bool) throws(Problem) {
    if let failure { throw .unwritable(path: output.path, code: failure) }
    guard isDone else {
      throw .encoder(path: output.path, reason: String(cString: sf_strerror(handle)))
    }
  }

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> AudioFile? {
    pointer.map { Unmanaged<AudioFile>.fromOpaque($0).takeUnretainedValue() }
  }

  private static func descriptor(_ pointer: UnsafeMutableRawPointer?) -> Int32 {
    from(pointer)?.output.descriptor ?? -1
  }

  private static var callbacks: SF_VIRTUAL_IO {
    SF_VIRTUAL_IO(
      get_filelen: { file in
        var status = stat()
        return fstat(AudioFile.descriptor(file), &status) == 0 ? sf_count_t(status.st_size) : 0
      },
      seek: { offset, whence, file in
        sf_count_t(lseek(AudioFile.descriptor(file), off_t(offset), whence))
      },
      read: { bytes, count, file in
        sf_count_t(max(0, read(AudioFile.descriptor(file), bytes, Int(count))))
      },
      write: { bytes, count, file in
        let buffer = UnsafeRawBufferPointer(start: bytes, count: Int(count))
        guard let code = Descriptor.writeAll(buffer, to: AudioFile.descriptor(file)) else {
          return count
        }
        AudioFile.from(file)?.failure = code
        return 0
      },
      tell: { file in sf_count_t(lseek(AudioFile.descriptor(file), 0, SEEK_CUR)) })
  }
}
