extension Study {
  /// What a line looks like at a glance. More may be added.
  public struct Shape: NamedOption {
    /// The name, such as "level-rise".
    public let name: String

    /// No lasting move.
    public static let level: Shape = Shape(name: "level")
    /// Up by about half its range or more.
    public static let rise: Shape = Shape(name: "rise")
    /// Down by about half its range or more.
    public static let fall: Shape = Shape(name: "fall")
    /// Down and back.
    public static let dip: Shape = Shape(name: "dip")
    /// Up and back.
    public static let peak: Shape = Shape(name: "peak")
    /// Level, suddenly higher, and level again.
    public static let stepUp: Shape = Shape(name: "step-up")
    /// Level, suddenly lower, and level again.
    public static let stepDown: Shape = Shape(name: "step-down")
    /// Briefly far above the rest.
    public static let spikeUp: Shape = Shape(name: "spike-up")
    /// Briefly far below the rest.
    public static let spikeDown: Shape = Shape(name: "spike-down")
    /// Level, then rising.
    public static let levelRise: Shape = Shape(name: "level-rise")
    /// Level, then falling.
    public static let levelFall: Shape = Shape(name: "level-fall")
    /// Rising, then level.
    public static let riseLevel: Shape = Shape(name: "rise-level")
    /// Falling, then level.
    public static let fallLevel: Shape = Shape(name: "fall-level")
    /// Mostly a pattern that repeats.
    public static let cycle: Shape = Shape(name: "cycle")
    /// Nothing simpler is true.
    public static let swings: Shape = Shape(name: "swings")

    /// Every shape.
    public static let allCases: [Shape] = [
      .level, .rise, .fall, .dip, .peak, .stepUp, .stepDown, .spikeUp, .spikeDown, .levelRise,
      .levelFall, .riseLevel, .fallLevel, .cycle, .swings,
    ]
  }
}

extension Study {
  func findShape() -> Shape {
    guard domain.isOrdered, range > 0 else { return .level }
    if let cycle = mainCycle {
      let net = cycle.change.to - cycle.change.from
      return net.magnitude < cycle.height / 2 ? .cycle : net > 0 ? .rise : .fall
    }
    if course.isNoise { return .level }
    let (up, down) = (Silhouette(self, toward: .highest), Silhouette(self, toward: .lowest))
    if up.isSpike { return .spikeUp }
    if down.isSpike { return .spikeDown }
    if up.net >= Silhouette.mostly {
      return up.climb(step: .stepUp, late: .levelRise, early: .riseLevel, else: .rise)
    }
    if down.net >= Silhouette.mostly {
      return down.climb(step: .stepDown, late: .levelFall, early: .fallLevel, else: .fall)
    }
    return up.isHill ? .peak : down.isHill ? .dip : .swings
  }

  /// The cycle, if it and one trend are all there is to see.
  var mainCycle: Cycle? {
    cycle.flatMap { cycle in
      let net = (cycle.change.to - cycle.change.from).magnitude
      return cycle.drift < cycle.height / 2 || net >= 0.7 * cycle.drift ? cycle : nil
    }
  }
}

/// A series as heights from 0 to 1, either way up, so that each shape and its mirror share a test.
struct Silhouette {
  /// A change of this share of the range is a rise or a fall, whatever else happens.
  static let mostly: Double = 0.46

  let study: Study
  let top: Int
  private let floor: Double
  private let scale: Double

  init(_ study: Study, toward extreme: Extreme) {
    let isUpright = extreme == .highest
    (self.study, top) = (study, isUpright ? study.high : study.low)
    floor = study.values[isUpright ? study.low : study.high]
    scale = (isUpright ? 1 : -1) / study.range
  }

  subscript(index: Int) -> Double { (study.values[index] - floor) * scale }

  var net: Double { self[study.last] - self[study.first] }
  private var count: Int { study.series.count }

  /// Returns the least and greatest height in a stretch that is not empty.
  func band(_ points: Range<Int>) -> ClosedRange<Double> {
    let ends = study.values.extremes(in: points)
    return min(self[ends.low], self[ends.high])...max(self[ends.low], self[ends.high])
  }

  /// Whether the top is reached and left within a short while, and nothing else comes near it.
  var isSpike: Bool {
    guard count >= 10, let (before, after) = flanks(within: max(2, count / 20), below: 0.5) else {
      return false
    }
    let margin = (after - before) / 2
    let (start, end) = (max(study.first, before - margin), min(study.last, after + margin))
    return band(study.first..<start + 1).upperBound <= 0.45
      && band(end..<study.last + 1).upperBound <= 0.45
      && (start...end).count(where: { self[$0] > 0.5 }) * 10 <= count
  }

  /// Whether the top stands well clear of the points on both sides of it, whatever else happens.
  var hasLoneTop: Bool { count >= 30 && flanks(within: max(1, count / 200), below: 0.7) != nil }

  private func flanks(within reach: Int, below height: Double) -> (before: Int, after: Int)? {
    guard let before = (max(study.first, top - reach)..<top).last(where: { self[$0] <= height }),
      let after = (top + 1..<min(study.last, top + reach) + 1).first(where: { self[$0] <= height })
    else { return nil }
    return (before, after)
  }

  /// Whether it goes up to the top once, and most of the way back.
  var isHill: Bool {
    let ends = [self[study.first], self[study.last]]
    return ends.allSatisfy { $0 <= 0.69 } && ends.contains { $0 <= 0.3 } && climbs(of: 0.5) <= 1
  }

  func climb(step: Study.Shape, late: Study.Shape, early: Study.Shape, else plain: Study.Shape)
    -> Study.Shape
  {
    guard count >= 10 else { return plain }
    if self.step != nil { return step }
    let part = count * 3 / 10
    let startsLevel = isCalm(study.first...study.first + part) && self[study.first] <= 0.3
    let endsLevel = isCalm(study.last - part...study.last) && self[study.last] >= 0.7
    guard startsLevel != endsLevel, climbs(of: 0.4) <= 1 else { return plain }
    return startsLevel && self[study.last] >= 0.75
      ? late : endsLevel && self[study.first] <= 0.25 ? early : plain
  }

  /// The level stretches before and after one sudden change, if that is all that happens.
  var step: (before: ClosedRange<Int>, after: ClosedRange<Int>)? {
    let reach = max(1, count / 15)
    guard let middle = study.window.first(where: { self[$0] > 0.5 }),
      middle - reach - study.first >= max(2, count / 20),
      study.last - middle - reach >= max(1, count / 20),
      (middle - reach..<middle).contains(where: { self[$0 + reach] - self[$0] >= 0.55 })
    else { return nil }
    let (before, after) = (study.first...middle - reach, middle + reach - 1...study.last)
    return isCalm(before, drift: 0.2) && isCalm(after, drift: 0.2) ? (before, after) : nil
  }

  private func isCalm(_ points: ClosedRange<Int>, drift limit: Double = 0.13) -> Bool {
    let (drift, band) = (study.profile.drift(points), band(Range(points)))
    return drift.upperBound - drift.lowerBound <= limit * study.range
      && band.upperBound - band.lowerBound <= 0.4 && study.profile.isLevel(points)
  }

  /// Counts the climbs of a size that have a descent of that size between them.
  private func climbs(of size: Double) -> Int {
    let least = size * study.range
    return study.swings(toward: scale > 0 ? .highest : .lowest) { $1 - $0 >= least }.count
  }
}
