/// A line's shape, and what else is marked about it.
package struct Gist: Sendable {
  /// How a rise or fall came about.
  enum Manner: Equatable, Sendable {
    case steady, speeding, slowing
    case spike(Extreme)
    /// Swings up and back that each take half of the range.
    case peaks(Int)
    /// Great moves the other way.
    case reversals(Int)
  }

  /// Where it stands now.
  enum Ending: Equatable, Sendable {
    case record(Extreme)
    /// A short last phase, against the overall way if there is one.
    case lately(Direction, isSharp: Bool, Extent?)
    /// Far back from an extreme that lies in the overall direction.
    case off(Extreme)
    /// It has been above zero, but is not now. The count is of the last periods, if there are several.
    case belowZero(count: Int?)
  }

  /// A move the other way is worth its words if it takes this share of the range and, where there
  /// are proportions, this share of the value.
  private static let reversal: (ofRange: Double, ofValue: Double) = (0.45, 0.3)
  /// A pace is told only if no move the other way takes this share of the range.
  private static let setback: Double = 0.2
  /// A move of less than this many percent, or this share of the range, is hardly seen.
  static let slight: (percent: Double, share: Double) = (15, 0.15)
  /// A sharp move is a fall or a rise of so many percent, or else this share of the range.
  private static let sharp: (fall: Double, rise: Double, share: Double) = (-20, 25, 0.2)
  /// A last phase is late if it takes at most this share of the time. Unless it is sharp, it
  /// must cover this share of the range to be part of the gist.
  private static let late: (time: Double, size: Double) = (0.2, 0.3)
  /// A level is the usual one if this share of the points lie within this share of the range of it.
  private static let usual: (points: Double, height: Double) = (2.0 / 3, 0.05)
  /// Below this height, a line is well off its extreme.
  private static let wellOff: Double = 0.65
  /// One step is the whole of a change of level if it is this share of it.
  private static let sudden: Double = 0.75
  /// A line speeds up if it has gone no further than this by half and three quarters of its time, and
  /// slows if it has gone as far as this by a quarter, half and three quarters.
  private static let speeding: (half: Double, late: Double) = (0.3, 0.7)
  private static let slowing: (early: Double, half: Double, late: Double) = (0.3, 0.7, 0.87)
  /// A line is steady if it strays from a straight one by at most this share of its move.
  private static let straight: Double = 0.12
  /// A pace needs so many points, to be judged by eighths, and a record so many, to have beaten much.
  private static let leastPoints: (pace: Int, record: Int) = (8, 4)
  /// Peaks are counted if there are so many, and no lesser one stands out by one part in so many of
  /// the range.
  private static let peaks: (count: ClosedRange<Int>, lesser: Double) = (2...3, 3)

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
  /// Whether it swings across zero, so that its sign says more than its change from end to end.
  private(set) var swingsAcrossZero: Bool = false

  /// Where later figures follow, the last fact is not "now", and so there is no ending.
  init(_ study: Study, isFollowed: Bool = false) {
    (shape, cycle) = (Self.shape(of: study), study.mainCycle)
    (change, length) = (cycle?.change ?? study.change, Extent(study, from: study.first))
    isQuiet =
      study.change(from: study.low, to: study.high).percent.map { $0 < Self.slight.percent }
      ?? false
    guard cycle == nil else { return }
    // Scatter has no late move, but a record is still one.
    let hasEnding = shape != .level || (!isQuiet && study.extreme(at: study.last) != nil)
    ending = hasEnding && !isFollowed ? Self.ending(of: study) : nil
    switch shape {
    case .level: return
    case .rise, .fall: manner = Self.manner(of: study)
    case .dip, .peak:
      let outline = Silhouette(study, toward: shape == .peak ? .highest : .lowest)
      feature = study.change(from: study.first, to: outline.top)
      let isBack =
        outline.net.magnitude < Self.slight.share
        && (change.percent?.magnitude ?? 0) < Self.slight.percent
      // One that got back to its start, and slipped only later, did not recover in part.
      let wasBack =
        outline.net > 0
        && outline.band(outline.top..<study.last + 1).lowerBound <= outline[study.first]
      recovery = isBack || wasBack ? .flat : Direction(of: -outline.net)
    case .stepUp, .stepDown:
      guard
        let (before, after) = Silhouette(study, toward: shape == .stepUp ? .highest : .lowest).step
      else { return }
      let levels = [before, after].map { study.profile.mean(Range($0)) }
      feature = Change(from: levels[0], to: levels[1], allowsPercent: study.allowsPercent)
      let step = (before.upperBound + 1...after.lowerBound).first {
        (study.values[$0] - study.values[$0 - 1]) / (levels[1] - levels[0]) >= Self.sudden
          && study.isSingleStep(to: $0)
      }
      // The story gives that step's own size, and one move must not have two.
      if let step { (feature, isSudden) = (study.change(from: step - 1, to: step), true) }
    case .swings where study.changesSign && study.isOftenOfBothSigns:
      swingsAcrossZero = true
    case .swings:
      let count = study.turns.prominent(.highest, over: study.range / 2).count
      // A listener who is told two would not expect a third that is nearly as great.
      let lesser = study.turns.prominent(.highest, over: study.range / Self.peaks.lesser).count
      if count == lesser, Self.peaks.count.contains(count) { manner = .peaks(count) }
    default: break
    }
    if manner == nil, shape != .spikeUp, shape != .spikeDown { manner = Self.spike(of: study) }
  }

  /// A stretch is not called level if the story then tells a move in it, or its few points show one.
  private static func shape(of study: Study) -> Study.Shape {
    let (legs, shape, part) = (study.course.legs, study.shape, study.endLength)
    func moves(from start: Int) -> Bool {
      study.series.count < Study.manyPoints
        && (study.values[start + part] - study.values[start]).magnitude > slight.share * study.range
    }
    let isMoving =
      switch shape {
      case .levelRise, .levelFall:
        (legs.count > 2 && legs[0].direction != .flat) || moves(from: study.first)
      case .riseLevel, .fallLevel: !study.recentTurns.isEmpty || moves(from: study.last - part)
      default: false
      }
    return !isMoving ? shape : study.change.direction == .rising ? .rise : .fall
  }

  private static func spike(of study: Study) -> Manner? {
    [Extreme.highest, .lowest].first { Silhouette(study.evenlySpaced, toward: $0).hasLoneTop }.map(
      Manner.spike)
  }

  private static func manner(of study: Study) -> Manner? {
    if let spike = spike(of: study) { return spike }
    // A move back that is still under way has no prominence, and is told as the ending.
    let back = study.turns.prominent(
      study.change.direction == .rising ? .lowest : .highest, over: setback * study.range)
    let great = back.count { turn in
      let top = study.values[turn.index] + (turn.end == .lowest ? turn.approach : 0)
      return turn.prominence >= reversal.ofRange * study.range
        && (!study.allowsPercent || turn.approach >= reversal.ofValue * top)
    }
    // A last move back would make any rise seem to have slowed.
    let furthest = study.values[study.change.direction == .rising ? study.high : study.low]
    let isOneWay = back.isEmpty && (furthest - study.change.to).magnitude < setback * study.range
    return great > 0 ? .reversals(great) : isOneWay ? pace(of: study.evenlySpaced) : nil
  }

  /// Judges a price both in amount and in proportion, so that the picture and the percentages agree.
  /// Only a straight picture is steady.
  private static func pace(of study: Study) -> Manner? {
    guard study.series.count >= leastPoints.pace else { return nil }
    let marks = (0...8).map {
      study.values[study.first + Int(Double(study.series.count - 1) * Double($0) / 8)]
    }
    let scales =
      [marks]
      + (study.allowsPercent && study.series.measure.isPrice ? [marks.map { $0.logarithm }] : [])
    let shares = scales.map { scale in scale.map { ($0 - scale[0]) / (scale[8] - scale[0]) } }
    if shares.allSatisfy({ (0...speeding.half).contains($0[4]) && $0[6] <= speeding.late }) {
      return .speeding
    }
    if shares.allSatisfy({
      $0[2] >= slowing.early && (slowing.half...1).contains($0[4]) && $0[6] >= slowing.late
    }) {
      return .slowing
    }
    let isStraight = shares[0].enumerated().allSatisfy {
      ($1 - Double($0) / 8).magnitude <= straight
    }
    return isStraight && study.mainLegs.count == 1 ? .steady : nil
  }

  private static func ending(of study: Study) -> Ending? {
    if let extreme = study.extreme(at: study.last) {
      return study.series.count >= leastPoints.record ? .record(extreme) : nil
    }
    if study.changesSign, study.values[study.last] < 0 {
      let start = (study.window.last { study.values[$0] >= 0 } ?? study.first) + 1
      let arePeriods =
        start < study.last && study.cadence.isMonthlyOrLonger
        && (start + 1...study.last).allSatisfy(study.isSingleStep(to:))
      return .belowZero(count: arePeriods ? study.last - start + 1 : nil)
    }
    guard let leg = study.mainLegs.last, study.mainLegs.count > 1, leg.direction != .flat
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
      move.percent.map {
        ($0 <= sharp.fall || $0 >= sharp.rise) && study.matters(from: move.from, to: move.to)
      }
      ?? (move.size.magnitude >= sharp.share * study.range
        && !study.isWithinRounding(from: leg.from, to: leg.to))
    if study.share(from: leg.from, to: leg.to) <= late.time {
      // A return to the usual level is no news.
      let alike = study.series.values.count {
        ($0 - move.to).magnitude <= usual.height * study.range
      }
      guard Double(alike) < usual.points * Double(study.series.count) else { return nil }
      // The opening has told the last step.
      let isSeen = leg.to - leg.from > 1 && move.amount.magnitude >= late.size * study.range
      // Nor may the gist seem to deny it.
      let step = study.change(from: study.last - 1, to: study.last)
      let hasTurned =
        step.direction != leg.direction && step.amount.magnitude >= slight.share * study.range
      return (isSharp || isSeen) && !hasTurned
        ? .lately(leg.direction, isSharp: isSharp, Extent(study, from: leg.from)) : nil
    }
    let extreme: Extreme = overall == .rising ? .highest : .lowest
    return overall != .flat
      && (isSharp || Silhouette(study, toward: extreme)[study.last] <= wellOff)
      ? .off(extreme) : nil
  }
}

extension Study {
  /// A sign is common if one value in so many has it. One plunge is no swing.
  private static let signRarity: Int = 10

  /// Whether values are common on each side of zero.
  fileprivate var isOftenOfBothSigns: Bool {
    min(series.values.count { $0 < 0 }, series.values.count { $0 > 0 }) * Self.signRarity
      >= series.count
  }

  /// Whether it goes well to both sides of a zero that parts gain from loss.
  fileprivate var changesSign: Bool {
    series.measure.kind != .scale && !isBalance
      && min(values[high], -values[low]) >= PhaseSearch.leastMove * range
  }
}

/// The time from a point to the end, rounded as a person would say it.
struct Extent: Equatable, Sendable {
  /// A rounded length may be out by this share, and still be heard as true.
  private static let slack: Double = 0.1

  let count: Int
  let unit: Period
  /// Whether it is half a unit more than the count.
  let hasHalf: Bool

  /// Takes the largest unit whose rounding is near the truth.
  init?(_ study: Study, from start: Int) {
    guard study.domain.isDated else { return nil }
    let seconds = Double(study.domain.distance(from: start, to: study.last))
    let grains: [(unit: Period, grain: Double)] = [
      (.year, 1), (.year, 0.5), (.month, 1), (.week, 1), (.day, 1), (.hour, 1), (.minute, 1),
    ]
    for (unit, grain) in grains {
      let exact = seconds / Double(unit.typicalSeconds)
      let rounded = (exact / grain).rounded() * grain
      guard rounded >= (grain < 1 ? 2 : 1), (rounded - exact).magnitude <= Self.slack * exact else {
        continue
      }
      (count, self.unit, hasHalf) = (Int(rounded), unit, rounded != rounded.rounded())
      return
    }
    return nil
  }
}
