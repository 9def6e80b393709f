import AVFoundation
import AudioGraphSound

/// Plays one score at a time through AVFoundation.
@MainActor
final class Player {
  static let shared: Player = Player()

  private let engine: AVAudioEngine = AVAudioEngine()
  private let node: AVAudioPlayerNode = AVAudioPlayerNode()
  private let format: AVAudioFormat? = AVAudioFormat(
    standardFormatWithSampleRate: 44_100, channels: 2)

  private init() {
    engine.attach(node)
    engine.connect(node, to: engine.mainMixerNode, format: format)
  }

  /// Stops what is playing, and plays the score if it has any sound.
  func play(_ score: Score) throws {
    node.stop()
    guard let buffer = buffer(of: try score.samples(sampleRate: 44_100)) else { return }
    if !engine.isRunning {
      #if canImport(UIKit)
        // The chart is heard with the ringer off, and does not stop other sound.
        try AVAudioSession.sharedInstance().setCategory(
          .playback, mode: .default, options: .mixWithOthers)
      #endif
      try engine.start()
    }
    node.scheduleBuffer(buffer)
    node.play()
  }

  /// A score's left and right samples alternate, and a buffer keeps them apart.
  private func buffer(of samples: [Float]) -> AVAudioPCMBuffer? {
    let frames = AVAudioFrameCount(samples.count / 2)
    guard frames > 0, let format,
      let buffer = AVAudioPCMBuffer(pcmFormat: format, frameCapacity: frames),
      let channels = buffer.floatChannelData
    else { return nil }
    buffer.frameLength = frames
    for (index, sample) in samples.enumerated() { channels[index % 2][index / 2] = sample }
    return buffer
  }
}
