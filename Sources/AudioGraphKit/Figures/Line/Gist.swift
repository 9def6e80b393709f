/// A line's shape, and what else is marked about it.
package struct Gist: Sendable {
  /// How a rise or fall came about.
  enum Manner: Equatable, Sendable {
    case steady, speeding, slowing
    case spike(Extreme)
    /// Moves the other way that take a fifth of the range.
    case setbacks(Int)
    /// Swings up and back that each take half of the range.
    case peaks(Int)
    /// Moves of 30% or more the other way.
    case reversals(Int)
  }

  /// Where it stands now.
  enum Ending: Equatable, Sendable {
    case record(Extreme)
    /// A short last phase, against the overall way if there is one.
    case lately(Direction, isSharp: Bool, Extent?)
    /// Far back from an extreme that lies in the overall direction.
    case off(Extreme)
  }

  let shape: Study.Shape
  /// From the first point to the last or, with a cycle, between its first and last repeat.
  let change: Change
  /// How long it runs, in the one unit that says it best.
  let length: Extent?
  /// The move that makes the shape: into a dip or a peak, or between the levels of a step.
  private(set) var feature: Change?
  /// Whether a step took just one of the series' own.
  private(set) var isSudden: Bool = false
  /// For a dip or a peak: short of the start, about at it, or beyond it.
  private(set) var recovery: Direction = .flat
  private(set) var manner: Manner?
  private(set) var ending: Ending?
  /// Whether a level series keeps within a few percent.
  let isQuiet: Bool
  let cycle: Cycle?

  init(_ study: Study) {
    (shape, cycle) = (study.shape, study.mainCycle)
    (change, length) = (cycle?.change ?? study.change, Extent(study, from: study.first))
    isQuiet = study.change(from: study.low, to: study.high).percent.map { $0 < 15 } ?? false
    guard cycle == nil, shape != .level else { return }
    ending = Self.ending(of: study)
    switch shape {
    case .rise, .fall: manner = Self.manner(of: study)
    case .dip, .peak:
      let outline = Silhouette(study, toward: shape == .peak ? .highest : .lowest)
      feature = study.change(from: study.first, to: outline.top)
      let isBack = outline.net.magnitude < 0.15 && (change.percent?.magnitude ?? 0) < 15
      recovery = isBack ? .flat : Direction(of: -outline.net)
    case .stepUp, .stepDown:
      guard
        let (before, after) = Silhouette(study, toward: shape == .stepUp ? .highest : .lowest).step
      else { return }
      let levels = [before, after].map { study.profile.mean(Range($0)) }
      feature = Change(from: levels[0], to: levels[1], allowsPercent: study.allowsPercent)
      let step = (before.upperBound + 1...after.lowerBound).first {
        (study.values[$0] - study.values[$0 - 1]) / (levels[1] - levels[0]) >= 0.75
          && study.isSingleStep(to: $0)
      }
      // The story gives that step's own size, and one move must not have two.
      if let step { (feature, isSudden) = (study.change(from: step - 1, to: step), true) }
    case .swings:
      let half = 0.5 * study.range
      let peaks = study.swings(toward: .highest) { $1 - $0 >= half }
      let outline = Silhouette(study, toward: .highest)
      // The last is a peak only once it has been left behind.
      let count = peaks.count { outline[$0] - outline.band($0..<study.last + 1).lowerBound >= 0.5 }
      if count == 2 || count == 3 { manner = .peaks(count) }
    default: break
    }
    if manner == nil, shape != .spikeUp, shape != .spikeDown { manner = Self.spike(of: study) }
  }

  private static func spike(of study: Study) -> Manner? {
    [Extreme.highest, .lowest].first { Silhouette(study, toward: $0).hasLoneTop }.map(Manner.spike)
  }

  private static func manner(of study: Study) -> Manner? {
    if let spike = spike(of: study) { return spike }
    let (isUp, pace) = (study.shape == .rise, pace(of: study))
    // A move back that is still under way is told as the ending.
    func setbacks(_ isLarge: (Double, Double) -> Bool) -> Int {
      study.swings(toward: isUp ? .lowest : .highest, isLarge: isLarge).count { end in
        let later = study.values.extremes(in: end..<study.last + 1)
        return isLarge(study.values[isUp ? end : later.low], study.values[isUp ? later.high : end])
      }
    }
    let deep = study.allowsPercent ? setbacks { $0 <= 0.7 * $1 } : 0
    let fifth = 0.2 * study.range
    let marked = setbacks { $1 - $0 >= fifth }
    if pace == .speeding, marked == 0 { return pace }
    return deep > 0 ? .reversals(deep) : marked > 0 ? .setbacks(marked) : pace
  }

  /// Judges both in amount and in proportion, so that the picture and the percentages agree.
  private static func pace(of study: Study) -> Manner? {
    guard study.series.count >= 8 else { return nil }
    let marks = (0...8).map {
      study.values[study.first + Int(Double(study.series.count - 1) * Double($0) / 8)]
    }
    let scales = [marks] + (study.allowsPercent ? [marks.map { $0.logarithm }] : [])
    let shares = scales.map { scale in scale.map { ($0 - scale[0]) / (scale[8] - scale[0]) } }
    if shares.allSatisfy({ (0...0.3).contains($0[4]) && $0[6] <= 0.7 }) { return .speeding }
    if shares.allSatisfy({ (0.7...1).contains($0[4]) && $0[6] >= 0.87 }) { return .slowing }
    let isStraight = shares.contains {
      $0.enumerated().allSatisfy { ($1 - Double($0) / 8).magnitude <= 0.12 }
    }
    return isStraight && study.course.legs.count == 1 ? .steady : nil
  }

  private static func ending(of study: Study) -> Ending? {
    if let extreme = study.extreme(at: study.last) {
      return study.series.count > 3 ? .record(extreme) : nil
    }
    guard let leg = study.course.legs.last, study.course.legs.count > 1, leg.direction != .flat
    else { return nil }
    let net = Silhouette(study, toward: .highest).net
    let overall: Direction = net.magnitude >= Silhouette.mostly ? Direction(of: net) : .flat
    // A dip already says that it came back, and a peak that it fell.
    let isReturn =
      (study.shape == .dip && leg.from == study.low)
      || (study.shape == .peak && leg.from == study.high)
    guard leg.direction != overall, !isReturn, study.shape != .spikeUp, study.shape != .spikeDown
    else { return nil }
    let move = study.change(from: leg.from, to: leg.to)
    let isSharp =
      move.percent.map { $0 <= -20 || $0 >= 25 } ?? (move.size.magnitude >= 0.2 * study.range)
    if (leg.to - leg.from) * 5 <= study.series.count {
      return .lately(leg.direction, isSharp: isSharp, Extent(study, from: leg.from))
    }
    let extreme: Extreme = overall == .rising ? .highest : .lowest
    return overall != .flat && (isSharp || Silhouette(study, toward: extreme)[study.last] <= 0.65)
      ? .off(extreme) : nil
  }
}

/// The time from a point to the end, rounded as a person would say it.
struct Extent: Equatable, Sendable {
  let count: Int
  let unit: Period
  /// Whether it is half a unit more than the count.
  let hasHalf: Bool

  /// Takes the largest unit whose rounding is within a tenth of the truth.
  init?(_ study: Study, from start: Int) {
    guard study.domain.isDated else { return nil }
    let seconds = Double(study.domain.distance(from: start, to: study.last))
    let grains: [(unit: Period, grain: Double)] = [
      (.year, 1), (.year, 0.5), (.month, 1), (.week, 1), (.day, 1), (.hour, 1), (.minute, 1),
    ]
    for (unit, grain) in grains {
      let exact = seconds / Double(unit.typicalSeconds)
      let rounded = (exact / grain).rounded() * grain
      guard rounded >= (grain < 1 ? 2 : 1), (rounded - exact).magnitude <= 0.1 * exact else {
        continue
      }
      (count, self.unit, hasHalf) = (Int(rounded), unit, rounded != rounded.rounded())
      return
    }
    return nil
  }
}
