/// A series as heights from 0 to 1, either way up, so that each shape and its mirror share a test.
struct Silhouette {
  /// A change of this share of the range is a rise or a fall, whatever else happens.
  static let mostly: Double = 0.46
  /// With fewer points, no stretch is long enough to be called level, nor a top to be called brief.
  private static let leastPoints: Int = 10
  /// All the rest stays below this height beside a spike, which is measured at half its own.
  private static let besideSpike: Double = 0.45
  /// A short while is one part in so many of the length, and a spike's upper half one in so many.
  private static let brief: (parts: Int, spike: Int) = (20, 10)
  /// A lone top is left for below this height within one part in so many, and stays left for one in so many.
  private static let lone: (height: Double, fall: Int, stay: Int) = (0.7, 200, 50)
  /// A hill's ends are both below the first height, and one is below the second.
  private static let hillEnds: (both: Double, one: Double) = (0.69, 0.3)
  /// A level stretch lies this near the bottom or the top, and the far end this near the other.
  private static let levelEnd: (own: Double, far: Double) = (0.3, 0.25)
  /// A calm stretch's mean drifts by this much, or by this beside a step, and its values by this.
  private static let calm: (drift: Double, besideStep: Double, band: Double) = (0.13, 0.2, 0.4)
  /// A step covers this much of the height within one part in so many of the length.
  private static let sudden: (height: Double, parts: Int) = (0.55, 15)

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
    guard count >= Self.leastPoints,
      let (before, after) = flanks(of: top, within: max(2, count / Self.brief.parts), below: 0.5)
    else {
      return false
    }
    let margin = (after - before) / 2
    let (start, end) = (max(study.first, before - margin), min(study.last, after + margin))
    return band(study.first..<start + 1).upperBound <= Self.besideSpike
      && band(end..<study.last + 1).upperBound <= Self.besideSpike
      && (start...end).count(where: { self[$0] > 0.5 }) * Self.brief.spike <= count
  }

  /// Whether the top stands well clear of the points on both sides of it, and no other peak does.
  var hasLoneTop: Bool {
    count >= Study.manyPoints && standsClear(top)
      && !study.turns.prominent(scale > 0 ? .highest : .lowest, over: study.range / 2).contains {
        $0.index != top && self[$0.index] > Self.lone.height && standsClear($0.index)
      }
  }

  private func standsClear(_ peak: Int) -> Bool {
    guard
      let (before, after) = flanks(
        of: peak, within: max(1, count / Self.lone.fall), below: Self.lone.height)
    else { return false }
    // The tip of a broad hill is no spike.
    let reach = max(2, count / Self.lone.stay)
    let sides = [
      max(study.first, before - reach)..<before + 1, after..<min(study.last, after + reach) + 1,
    ]
    return sides.allSatisfy { band($0).upperBound <= Self.lone.height }
  }

  private func flanks(of top: Int, within reach: Int, below height: Double) -> (
    before: Int, after: Int
  )? {
    guard let before = (max(study.first, top - reach)..<top).last(where: { self[$0] <= height }),
      let after = (top + 1..<min(study.last, top + reach) + 1).first(where: { self[$0] <= height })
    else { return nil }
    return (before, after)
  }

  /// Whether it goes up to the top once, and most of the way back.
  var isHill: Bool {
    let ends = [self[study.first], self[study.last]]
    return ends.allSatisfy { $0 <= Self.hillEnds.both } && ends.contains { $0 <= Self.hillEnds.one }
      && climbs(of: 0.5) <= 1
  }

  func climb(step: Study.Shape, late: Study.Shape, early: Study.Shape, else plain: Study.Shape)
    -> Study.Shape
  {
    guard count >= Self.leastPoints else { return plain }
    if self.step != nil { return step }
    let part = study.endLength
    let startsLevel =
      isCalm(study.first...study.first + part) && self[study.first] <= Self.levelEnd.own
    let endsLevel =
      isCalm(study.last - part...study.last) && self[study.last] >= 1 - Self.levelEnd.own
    guard startsLevel != endsLevel, climbs(of: Self.calm.band) <= 1 else { return plain }
    return startsLevel && self[study.last] >= 1 - Self.levelEnd.far
      ? late : endsLevel && self[study.first] <= Self.levelEnd.far ? early : plain
  }

  /// The level stretches before and after one sudden change, if that is all that happens.
  var step: (before: ClosedRange<Int>, after: ClosedRange<Int>)? {
    let reach = max(1, count / Self.sudden.parts)
    guard let middle = study.window.first(where: { self[$0] > 0.5 }),
      middle - reach - study.first >= max(2, count / Self.brief.parts),
      study.last - middle - reach >= max(1, count / Self.brief.parts),
      (middle - reach..<middle).contains(where: {
        self[$0 + reach] - self[$0] >= Self.sudden.height
      })
    else { return nil }
    let (before, after) = (study.first...middle - reach, middle + reach - 1...study.last)
    return isCalm(before, drift: Self.calm.besideStep) && isCalm(after, drift: Self.calm.besideStep)
      ? (before, after) : nil
  }

  private func isCalm(_ points: ClosedRange<Int>, drift limit: Double = calm.drift) -> Bool {
    let (drift, band) = (study.profile.drift(points), band(Range(points)))
    return drift.upperBound - drift.lowerBound <= limit * study.range
      && band.upperBound - band.lowerBound <= Self.calm.band && study.profile.isLevel(points)
  }

  /// Counts the climbs of a size that have a descent of that size between them.
  private func climbs(of size: Double) -> Int {
    study.turns.reached(scale > 0 ? .highest : .lowest, by: size * study.range).count
  }
}

extension Study {
  /// A level start or end lasts so many tenths of the points, enough to be seen as a stretch.
  private static let endTenths: Int = 3

  /// How many points a level start or end takes.
  var endLength: Int { series.count * Self.endTenths / 10 }
}
