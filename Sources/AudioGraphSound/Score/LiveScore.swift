import AudioGraphKit

/// Scores values as they arrive, when their range cannot be known beforehand.
package struct LiveScore: Sendable {
  private var options: SoundOptions
  private let language: Language
  private let sounded: SoundOptions.Ticks
  /// The values at the lowest and highest pitch.
  private var pitched: ClosedRange<Double>?
  private let fixed: (minimum: Double?, maximum: Double?)
  private(set) var extent: ClosedRange<Double>?
  private(set) var latest: Double?
  private(set) var missingCount: Int = 0
  /// How the values are worded.
  private(set) var subject: Subject?
  private var wasBeyond: Bool = false

  private static let noteSeconds: Double = 0.16

  package init(options: SoundOptions, language: Language = .english) {
    self.language = language
    (self.options, sounded, fixed) = (options, options.ticks, (options.minimum, options.maximum))
    (self.options.ticks, self.options.sweeps) = (.silent, false)
  }

  /// Returns the sound of the values that have come since the last call, where NaN is missing.
  ///
  /// Its caption is empty unless the range has changed or been passed. A backlog is played within
  /// the options' duration, keeping its spikes, so that the sound catches up.
  /// `describe` gives a series of the values its kind, currency and unit.
  package mutating func score(for arrived: [Double], describe: (inout Series) -> Void = { _ in })
    throws(SoundError) -> Score?
  {
    var values = arrived.filter { !$0.isNaN }
    var parts = values.count < arrived.count ? cue(.hole) : []
    missingCount += arrived.count - values.count
    guard let least = values.min(), let greatest = values.max() else {
      return arrived.isEmpty ? nil : Score(parts: parts, options: options)
    }
    let seen =
      min(least, extent?.lowerBound ?? least)...max(greatest, extent?.upperBound ?? greatest)
    let range = range(holding: seen)
    var sample = Self.series([seen.lowerBound, seen.upperBound] + values)
    describe(&sample)
    let subject = Study(of: sample).subject
    self.subject = subject
    let ends = [range.lowerBound, range.upperBound].map(subject.writer().value)
    var caption = [
      range == pitched
        ? nil : Message("sound-span", ["low": ends[0], "high": ends[1], "cut": .flag(false)])
    ]
    if range != pitched, let latest {
      // On a wider scale a rise could sound like a fall, so the value before is played again.
      parts += cue(.boundary)
      values.insert(latest, at: 0)
    }
    let beyond = [least, greatest].first { !range.contains($0) }
    if let beyond, !wasBeyond {
      caption.append(Message("sound-beyond", ["value": subject.writer().value(beyond)]))
    }
    (pitched, extent, latest, wasBeyond) = (range, seen, values.last, beyond != nil)

    if options.reference == .first { options.reference = .value(values[0]) }
    var batch = options
    (batch.minimum, batch.maximum) = (range.lowerBound, range.upperBound)
    batch.duration = min(
      Double(values.count) * Self.noteSeconds, max(options.duration, Self.noteSeconds))
    parts += try Score(of: Self.series(values), options: batch).parts
    return Score(parts: parts, options: options, caption: language.say(.sentences(caption)))
  }

  private static func series(_ values: [Double]) -> Series {
    let domain = Domain(.steps, keys: Array(1...Seconds(values.count)))
    return Series(name: "", kind: .quantity, domain: domain, values: values)
  }

  private func cue(_ cue: Cue) -> [Score.Part] {
    var options = options
    options.ticks = sounded
    return [.passage(Passage(note: nil, cue: cue, options: options))]
  }

  /// Widens the range well past the values, so that it seldom has to change.
  private func range(holding seen: ClosedRange<Double>) -> ClosedRange<Double> {
    let (least, greatest) = (seen.lowerBound, seen.upperBound)
    if let pitched, fixed.minimum != nil || pitched.contains(least),
      fixed.maximum != nil || pitched.contains(greatest)
    {
      return pitched
    }
    let size = max(least.magnitude, greatest.magnitude)
    let room = Digits(max((greatest - least) / 2, size == 0 ? 1 : size / 200)).rounded(
      significant: 1)
    func tidy(_ value: Double) -> Double {
      Digits(value).rounded(places: 2 - room.point).value.clamped(to: -1e100...1e100)
    }
    let floor = options.isLogarithmic && least > 0 ? least / 2 : -.infinity
    let low = fixed.minimum ?? max(floor, tidy(min(least, fixed.maximum ?? least) - room.value))
    return low...(fixed.maximum ?? max(low.nextUp, tidy(max(greatest, low) + room.value)))
  }
}
