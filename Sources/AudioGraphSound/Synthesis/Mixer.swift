import AudioGraphKit

/// Adds the voices and cues of one passage, each at its place between the ears.
struct Mixer: Sendable {
  /// Each channel's share of a sound in the middle, which keeps its power the same as at a side.
  static let centre: Float = Float(0.5).squareRoot()

  private let passage: Passage
  private let sampleRate: Int
  private let channelCount: Int
  private let length: Int
  private var oscillators: [Oscillator]
  private var cues: ArraySlice<(seconds: Double, cue: Cue)>
  private var sounding: [(start: Int, samples: [Float])] = []
  private var bursts: [Cue: [Float]] = [:]
  private var position: Int = 0
  /// Lowers voices that together could clip.
  private let headroom: Float

  init(_ passage: Passage, sampleRate: Int, channelCount: Int, table: (Instrument) -> Wavetable) {
    let length = Int((passage.duration * Double(sampleRate)).rounded())
    (self.passage, self.sampleRate, self.channelCount, self.length) = (
      passage, sampleRate, channelCount, length
    )
    oscillators = passage.voices.map {
      Oscillator($0, sampleRate: sampleRate, length: length, table: table)
    }
    cues = passage.cues[...]
    headroom = Float(min(1, 0.78 / oscillators.reduce(1e-9) { $0 + $1.peak }))
  }

  mutating func next(frames: Int, level: Float) -> [Float]? {
    let count = min(frames, length - position)
    guard count > 0 else { return nil }
    var output = [Float](repeating: 0, count: count * channelCount)
    for index in oscillators.indices {
      let samples = oscillators[index].next(frames: count)
      add(
        samples[...], at: 0, to: &output, side: passage.voices[index].side, level: level * headroom)
    }
    while let (seconds, cue) = cues.first, Int(seconds * Double(sampleRate)) < position + count {
      cues.removeFirst()
      let samples = bursts[cue] ?? cue.sound.samples(sampleRate: sampleRate)
      bursts[cue] = samples
      sounding.append((Int(seconds * Double(sampleRate)), samples))
    }
    for (start, samples) in sounding {
      let offset = max(0, start - position)
      add(
        samples.dropFirst(max(0, position - start)).prefix(count - offset), at: offset, to: &output,
        side: nil, level: level)
    }
    position += count
    sounding.removeAll { $0.start + $0.samples.count <= position }
    return output
  }

  private func add(
    _ samples: ArraySlice<Float>, at offset: Int, to output: inout [Float], side: Double?,
    level: Float
  ) {
    let (position, length, sweep, isMono) = (
      position + offset, Float(length), passage.sweep, channelCount == 1
    )
    let (from, width) = (Float(side ?? sweep.from), side == nil ? Float(sweep.to - sweep.from) : 0)
    output.withUnsafeMutableBufferPointer { output in
      samples.withUnsafeBufferPointer { samples in
        guard !isMono else {
          for index in samples.indices {
            output[offset + index] += samples[index] * level * Self.centre
          }
          return
        }
        // With no overflow checks, and a count in 32 bits, several frames are mixed at once.
        for index in 0..<samples.count {
          let frame = Float(Double(position) + Double(Int32(truncatingIfNeeded: index)))
          let (sample, slot) = (samples[index] * level, 2 &* (offset &+ index))
          // Neither ear is ever left with nothing, for those who hear with one.
          let right = 0.03 + 0.94 * (from + width * frame / length)
          output[slot] += sample * (1 - right).squareRoot()
          output[slot &+ 1] += sample * right.squareRoot()
        }
      }
    }
  }
}
