import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Plays through the player that comes with macOS, which takes only whole files.
final class SystemPlayer: SoundDevice {
  private static let program: String = "/usr/bin/afplay"

  private let format: DeviceFormat
  private let path: String =
    "\(OutputFile.scratchFolder)audiograph-\(UInt64.random(in: 0 ... .max)).wav"
  private var file: AudioFile?
  private(set) var backlog: Double = 0

  init?(_ format: DeviceFormat) {
    guard access(Self.program, X_OK) == 0 else { return nil }
    self.format = format
  }

  func write(_ samples: [Float]) throws(Problem) {
    if file == nil {
      file = try AudioFile(
        path: path, format: .wav, sampleRate: format.sampleRate, channelCount: format.channelCount,
        seconds: 0)
    }
    try file?.append(samples)
    backlog += Double(samples.count / format.channelCount) / Double(format.sampleRate)
  }

  func drain(while isWanted: (_ backlog: Double) -> Bool) throws(Problem) {
    guard let file else { return }
    let ticket = Signals.add { [path] in Signals.Duty { unlink(path) } }
    defer {
      Signals.remove(ticket) { unlink(path) }
      discard()
    }
    try file.commit()
    let end = uptime + backlog
    _ = try Child([Self.program, path]).output(for: [], patience: backlog + 10) {
      isWanted(max(0, end - uptime))
    }
  }

  func discard() { (file, backlog) = (nil, 0) }
}
