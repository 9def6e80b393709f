import AudioGraphKit
import AudioGraphSound

extension Score {
  /// Returns a 16-bit stereo WAV file. A browser has no writer of its own for one.
  func wave(volume: Double) throws(SoundError) -> [UInt8] {
    var synthesizer = try Synthesizer(self)
    synthesizer.volume = volume
    let (rate, channels, headerSize) = (synthesizer.sampleRate, synthesizer.channelCount, 44)
    var bytes = [UInt8](repeating: 0, count: headerSize)
    bytes.reserveCapacity(Int(duration + 1) * rate * channels * 2)
    while let block = synthesizer.next() {
      for sample in block {
        let level = Int((sample.clamped(to: -1...1) * 32_767).rounded())
        bytes.append(UInt8(truncatingIfNeeded: level))
        bytes.append(UInt8(truncatingIfNeeded: level >> 8))
      }
    }
    func number(_ value: Int, size: Int) -> [UInt8] {
      (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    let header: [[UInt8]] = [
      Array("RIFF".utf8), number(bytes.count - 8, size: 4), Array("WAVEfmt ".utf8),
      number(16, size: 4), number(1, size: 2), number(channels, size: 2), number(rate, size: 4),
      number(rate * channels * 2, size: 4), number(channels * 2, size: 2), number(16, size: 2),
      Array("data".utf8), number(bytes.count - headerSize, size: 4),
    ]
    bytes.replaceSubrange(..<headerSize, with: Array(header.joined()))
    return bytes
  }
}
