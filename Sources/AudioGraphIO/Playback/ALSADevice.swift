import AudioGraphKit

/// Owns a stream to ALSA's default device.
final class ALSADevice: SoundDevice {
  private typealias Open =
    @convention(c) (
      UnsafeMutablePointer<OpaquePointer?>, UnsafePointer<CChar>, _ direction: Int32, _ mode: Int32
    ) -> Int32
  private typealias Configure =
    @convention(c) (
      OpaquePointer, _ format: Int32, _ access: Int32, _ channels: UInt32, _ rate: UInt32,
      _ resamples: Int32, _ microseconds: UInt32
    ) -> Int32
  private typealias Write = @convention(c) (OpaquePointer, UnsafeRawPointer?, _ frames: UInt) -> Int
  private typealias Recover =
    @convention(c) (OpaquePointer, _ error: Int32, _ isSilent: Int32) -> Int32
  private typealias Delay = @convention(c) (OpaquePointer, UnsafeMutablePointer<Int>) -> Int32
  private typealias Control = @convention(c) (OpaquePointer) -> Int32
  private typealias Handler = @convention(c) () -> Void
  private typealias SetHandler = @convention(c) (Handler) -> Int32

  private static let littleEndian16: Int32 = 2
  private static let interleaved: Int32 = 3

  private let stream: OpaquePointer
  private let format: DeviceFormat
  private let calls: (write: Write, recover: Recover, delay: Delay)
  private let controls: (start: Control, drop: Control, prepare: Control, close: Control)

  init?(_ format: DeviceFormat) {
    guard let library = SharedLibrary("libasound.so.2"),
      let setHandler: SetHandler = library.function("snd_lib_error_set_handler"),
      let open: Open = library.function("snd_pcm_open"),
      let configure: Configure = library.function("snd_pcm_set_params"),
      let write: Write = library.function("snd_pcm_writei"),
      let recover: Recover = library.function("snd_pcm_recover"),
      let delay: Delay = library.function("snd_pcm_delay"),
      let start: Control = library.function("snd_pcm_start"),
      let drop: Control = library.function("snd_pcm_drop"),
      let prepare: Control = library.function("snd_pcm_prepare"),
      let close: Control = library.function("snd_pcm_close")
    else { return nil }
    _ = setHandler {}
    var opened: OpaquePointer?
    guard open(&opened, "default", 0, 0) >= 0, let stream = opened else { return nil }
    let status = configure(
      stream, Self.littleEndian16, Self.interleaved, UInt32(format.channelCount),
      UInt32(format.sampleRate), 1, UInt32(format.bufferSeconds * 1e6))
    guard status >= 0 else {
      _ = close(stream)
      return nil
    }
    (self.stream, self.format) = (stream, format)
    (calls, controls) = ((write, recover, delay), (start, drop, prepare, close))
  }

  deinit { _ = controls.close(stream) }

  func write(_ samples: [Float]) throws(Problem) {
    var rest = samples.map { Int16(max(-1, min(1, $0)) * 32_767) }[...]
    while !rest.isEmpty {
      let frames = UInt(rest.count / format.channelCount)
      let written = rest.withUnsafeBytes { calls.write(stream, $0.baseAddress, frames) }
      // Every silence between sounds is an underrun to recover from.
      guard written >= 0 || calls.recover(stream, Int32(written), 1) >= 0 else {
        throw .soundStopped
      }
      rest = rest.dropFirst(max(0, written) * format.channelCount)
    }
  }

  var backlog: Double {
    var frames = 0
    return calls.delay(stream, &frames) < 0 ? 0 : Double(max(0, frames)) / Double(format.sampleRate)
  }

  /// A sound shorter than the buffer does not start by itself.
  func drain(while isWanted: (_ backlog: Double) -> Bool) throws(Problem) {
    _ = controls.start(stream)
    waitForBacklog(while: isWanted)
  }

  func discard() {
    _ = controls.drop(stream)
    _ = controls.prepare(stream)
  }
}
