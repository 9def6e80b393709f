import AudioGraphKit
import CSndfile
import CSoxr

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Mono audio, decoded from the bytes of a file.
struct Recording {
  private(set) var samples: [Float] = []
  let sampleRate: Int

  /// Returns nil unless libsndfile can read the bytes.
  init?(decoding bytes: [UInt8]) {
    let reader = MemoryReader(bytes)
    var (info, callbacks) = (SF_INFO(), MemoryReader.callbacks)
    guard
      let handle = sf_open_virtual(
        &callbacks, Int32(SFM_READ), &info, Unmanaged.passUnretained(reader).toOpaque())
    else { return nil }
    defer { withExtendedLifetime(reader) { _ = sf_close(handle) } }
    let channels = Int(info.channels)
    sampleRate = Int(info.samplerate)
    guard sampleRate >= 4000 else { return nil }
    // A file written to a pipe cannot know its length, so the header's is not trusted.
    var block = [Float](repeating: 0, count: 4096 * channels)
    while case let frames = Int(sf_readf_float(handle, &block, 4096)), frames > 0 {
      samples += (0..<frames).map {
        block[$0 * channels..<($0 + 1) * channels].reduce(0, +) / Float(channels)
      }
    }
  }

  /// Returns the samples at another rate, or nil if libsoxr fails.
  func samples(at rate: Int) -> [Float]? {
    guard rate != sampleRate, !samples.isEmpty else { return samples }
    var output = [Float](repeating: 0, count: samples.count * rate / sampleRate + 16)
    var made = 0
    let room = output.count
    let failure = soxr_oneshot(
      Double(sampleRate), Double(rate), 1, samples, samples.count, nil, &output, room, &made, nil,
      nil, nil)
    return failure == nil ? Array(output[..<made]) : nil
  }
}

/// Lets libsndfile read an array as it would a file.
private final class MemoryReader {
  private let bytes: [UInt8]
  private var position: Int = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  private static func use(_ pointer: UnsafeMutableRawPointer?, _ body: (MemoryReader) -> Int)
    -> sf_count_t
  {
    sf_count_t(
      pointer.map { body(Unmanaged<MemoryReader>.fromOpaque($0).takeUnretainedValue()) } ?? 0)
  }

  static var callbacks: SF_VIRTUAL_IO {
    SF_VIRTUAL_IO(
      get_filelen: { MemoryReader.use($0) { $0.bytes.count } },
      seek: { offset, whence, pointer in
        MemoryReader.use(pointer) { reader in
          let base =
            whence == SEEK_SET ? 0 : whence == SEEK_CUR ? reader.position : reader.bytes.count
          reader.position = (base &+ Int(offset)).clamped(to: 0...reader.bytes.count)
          return reader.position
        }
      },
      read: { target, count, pointer in
        MemoryReader.use(pointer) { reader in
          let part = reader.bytes[reader.position...].prefix(max(0, Int(count)))
          UnsafeMutableRawBufferPointer(start: target, count: part.count).copyBytes(from: part)
          reader.position += part.count
          return part.count
        }
      },
      write: { _, _, _ in 0 },
      tell: { MemoryReader.use($0) { $0.position } })
  }
}
