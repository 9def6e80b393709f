import AudioGraphKit

/// One cycle of an instrument, and the gain that makes each of its pitches equally loud.
package struct Wavetable: Sendable {
  /// The share of the sample rate that harmonics may reach.
  static let bandwidth: Double = 0.45
  /// The bits of a phase below its slot in the table.
  static let shift: UInt32 = 21
  private static let size: Int = 1 << (32 - Int(shift))
  private static let gainSteps: Int = 48

  /// One cycle with a peak of 1, and its first sample again.
  let samples: [Float]
  private let gains: [Double]
  private let lowStep: Double
  private let logSpan: Double

  package init(_ instrument: Instrument, options: SoundOptions, sampleRate: Int) {
    // A harmonic that would alias at the top pitch is left out at every pitch.
    let count = max(1, Int(Double(sampleRate) * Self.bandwidth / options.highHertz))
    let harmonics = Array(instrument.harmonics.prefix(count).enumerated())
    let sine = (0..<Self.size).map { (2 * Double.pi * Double($0) / Double(Self.size)).sine }
    let cycle = (0...Self.size).map { slot in
      harmonics.reduce(0) { $0 + $1.element * sine[slot * ($1.offset + 1) % Self.size] }
    }
    let peak = cycle.reduce(0) { max($0, $1.magnitude) }
    samples = cycle.map { Float($0 / peak) }
    let wanted = (0...Self.gainSteps).map { step -> Double in
      let hertz = options.hertz(atFraction: Double(step) / Double(Self.gainSteps))
      let power = harmonics.reduce(0.0) {
        $0 + ($1.element * Loudness.weight(hertz: hertz * Double($1.offset + 1))).raised(to: 2) / 2
      }
      return Loudness.target * peak / power.squareRoot()
    }
    // Deep pitches need more than there is. All are lowered to match, but only so far.
    let trim = (Loudness.peak / (wanted.max() ?? 1)).clamped(to: 0.35...1)
    gains = wanted.map { min(Loudness.peak, $0 * trim) }
    lowStep = options.lowHertz / Double(sampleRate) * 4_294_967_296
    logSpan = (options.highHertz / options.lowHertz).logarithm
  }

  var peak: Double { gains.max() ?? 0 }

  /// Returns how far the phase moves in one frame.
  func step(at fraction: Double) -> Double { lowStep * (logSpan * fraction).exponential }

  package func gain(at fraction: Double) -> Double {
    let place = fraction * Double(Self.gainSteps)
    let index = Int(place).clamped(to: 0...Self.gainSteps - 1)
    return gains[index] + (gains[index + 1] - gains[index]) * (place - Double(index))
  }
}
