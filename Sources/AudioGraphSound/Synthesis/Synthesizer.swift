import AudioGraphKit

/// Makes the audio of a score a block at a time, so memory does not grow with its length.
///
///     var synthesizer = try Synthesizer(score)
///     while let block = synthesizer.next() { player.schedule(block) }
public struct Synthesizer: Sendable {
  package static let sampleRates: ClosedRange<Int> = 8000...192_000

  /// Frames in each second.
  public let sampleRate: Int
  /// One for mono, or two for left and right interleaved.
  public let channelCount: Int
  /// The level, from 0 to 1.
  public var volume: Double = 1

  private let options: SoundOptions
  private var parts: ArraySlice<Score.Part>
  private var tables: [Instrument: Wavetable] = [:]
  private var mixer: Mixer?
  private var speech: ArraySlice<Float> = []

  /// Creates a synthesizer at the start of a score. The rate is from 8,000 to 192,000.
  public init(_ score: Score, sampleRate: Int = 44_100, isMono: Bool = false) throws(SoundError) {
    guard Self.sampleRates.contains(sampleRate),
      score.options.highHertz < Double(sampleRate) * Wavetable.bandwidth
    else { throw SoundError(.sampleRate) }
    (self.sampleRate, channelCount, options, parts) = (
      sampleRate, isMono ? 1 : 2, score.options, score.parts[...]
    )
  }

  /// Whether the last block was speech.
  package var isSpeaking: Bool { mixer == nil }

  /// Returns the next samples, from -1 to 1, or nil at the end. A block may be short.
  public mutating func next(frames: Int = 4096) -> [Float]? { next(frames: frames) { _ in [] } }

  /// `speak` returns words as mono samples at this rate.
  package mutating func next<Failure>(frames: Int, speak: (Phrase) throws(Failure) -> [Float])
    throws(Failure) -> [Float]?
  {
    let frames = frames.clamped(to: 1...1 << 20)
    let level = volume.isNaN ? 0 : Float(volume.clamped(to: 0...1))
    while true {
      if let block = mixer?.next(frames: frames, level: level) { return block }
      mixer = nil
      if !speech.isEmpty {
        defer { speech = speech.dropFirst(frames) }
        return speech.prefix(frames).flatMap {
          repeatElement($0 * level * Mixer.centre, count: channelCount)
        }
      }
      switch parts.popFirst() {
      case nil: return nil
      case .speech(let words):
        speech = Loudness.matched(try speak(words), sampleRate: sampleRate)[...]
      case .passage(let passage):
        mixer = Mixer(passage, sampleRate: sampleRate, channelCount: channelCount) {
          table(for: $0)
        }
      }
    }
  }

  private mutating func table(for instrument: Instrument) -> Wavetable {
    let table =
      tables[instrument] ?? Wavetable(instrument, options: options, sampleRate: sampleRate)
    tables[instrument] = table
    return table
  }
}
