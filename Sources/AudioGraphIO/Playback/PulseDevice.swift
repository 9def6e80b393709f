import AudioGraphKit

/// Owns a stream to PulseAudio, or to PipeWire, which serves the same protocol.
final class PulseDevice: SoundDevice {
  private typealias Status = UnsafeMutablePointer<Int32>?
  private typealias New =
    @convention(c) (
      _ server: UnsafePointer<CChar>?, _ name: UnsafePointer<CChar>, _ direction: Int32,
      _ device: UnsafePointer<CChar>?, _ stream: UnsafePointer<CChar>, _ spec: UnsafeRawPointer,
      _ map: UnsafeRawPointer?, _ buffering: UnsafeRawPointer, Status
    ) -> OpaquePointer?
  private typealias Write = @convention(c) (OpaquePointer, UnsafeRawPointer, Int, Status) -> Int32
  private typealias Latency = @convention(c) (OpaquePointer, Status) -> UInt64
  private typealias Flush = @convention(c) (OpaquePointer, Status) -> Int32
  private typealias Free = @convention(c) (OpaquePointer) -> Void

  private static let playback: Int32 = 1
  private static let littleEndianFloat: UInt32 = 5

  private let stream: OpaquePointer
  private let calls: (write: Write, latency: Latency, flush: Flush, free: Free)

  init?(_ format: DeviceFormat) {
    guard let library = SharedLibrary("libpulse-simple.so.0"),
      let new: New = library.function("pa_simple_new"),
      let write: Write = library.function("pa_simple_write"),
      let latency: Latency = library.function("pa_simple_get_latency"),
      let flush: Flush = library.function("pa_simple_flush"),
      let free: Free = library.function("pa_simple_free")
    else { return nil }
    func bytes(_ seconds: Double) -> UInt32 {
      UInt32(Int(seconds * Double(format.sampleRate)) * format.channelCount * 4)
    }
    // A pa_sample_spec, and a pa_buffer_attr that starts to play after the first few samples.
    let spec = [Self.littleEndianFloat, UInt32(format.sampleRate), UInt32(format.channelCount)]
    let buffering: [UInt32] = [.max, bytes(format.bufferSeconds), bytes(0.01), .max, .max]
    guard
      let stream = new(nil, "audiograph", Self.playback, nil, "Chart", spec, nil, buffering, nil)
    else { return nil }
    (self.stream, calls) = (stream, (write, latency, flush, free))
  }

  deinit { calls.free(stream) }

  func write(_ samples: [Float]) throws(Problem) {
    guard calls.write(stream, samples, samples.count * 4, nil) >= 0 else { throw .soundStopped }
  }

  var backlog: Double {
    let microseconds = calls.latency(stream, nil)
    return microseconds == .max ? 0 : min(2, Double(microseconds) / 1e6)
  }

  func discard() { _ = calls.flush(stream, nil) }
}
