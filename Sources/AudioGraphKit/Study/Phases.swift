/// A stretch of a series that goes one way.
public struct Phase: Hashable, Sendable {
  /// The first point, which is the last of the phase before.
  public let from: DataPoint
  /// The last point.
  public let to: DataPoint
  /// Which way it goes.
  public let direction: Direction
}

/// A phase as the indices of its ends.
package struct Leg: Equatable, Sendable {
  package let from: Int
  package let to: Int
  package let direction: Direction

  /// Joins neighbours that go the same way.
  static func joined(_ legs: [Leg]) -> [Leg] {
    legs.filter { $0.from < $0.to }.reduce(into: []) { kept, leg in
      let isSame = kept.last?.direction == leg.direction && leg.direction != .flat
      kept.append(
        Leg(from: isSame ? kept.removeLast().from : leg.from, to: leg.to, direction: leg.direction))
    }
  }
}

/// The phases of a series, and where it went overall.
package struct Course: Sendable {
  package let trend: Direction
  /// At most six, each starting where the one before ends.
  package let legs: [Leg]
  /// Whether it is only scatter about one level.
  var isNoise: Bool = false
}

extension Study {
  /// A change of this share of the range is no trend, unless it is this many percent.
  private static let noTrend: (share: Double, percent: Double) = (0.1, 25)
  /// A recent move is marked if it is this share of the price or, without one, of the range.
  private static let marked: (ofPrice: Double, ofRange: Double) = (0.14, 0.35)
  /// A move of less than this share of the range does not show.
  private static let leastSeen: Double = 0.05
  /// Proportion says little of values whose range is less than this share of their high.
  private static let narrowRange: Double = 0.15
  /// The running mean of a level stretch drifts by at most this share of the range.
  private static let levelDrift: Double = 0.12
  /// Growth of over this many times is read in proportion.
  private static let severalfold: Double = 5
  /// The recent end is one part in so many of the points, and at least so many of them.
  private static let recent: (parts: Int, least: Int) = (10, 5)
  /// Noise stays within some standard errors of what independent draws give: in its correlations, in
  /// how far its farthest point exceeds the likely farthest, and from end to end.
  private static let noise: (errors: Double, farthest: Double, net: Double) = (3.5, 1.5, 4.3)
  /// However many the points, these correlations with the next point and with time are noise.
  private static let noisy: (next: ClosedRange<Double>, time: Double) = (0.2...0.45, 0.1)
  /// Where neighbours are less alike than this, the last few points are scatter and not a turn.
  private static let leastSmoothness: Double = 0.8

  /// Whether equal ratios, more than equal amounts, are what a reader takes for equal moves.
  var growsSeveralfold: Bool {
    allowsPercent && series.measure.isPrice && values[high] > Self.severalfold * values[low]
  }

  func findCourse() -> Course {
    let level = Course(
      trend: .flat, legs: [Leg(from: first, to: last, direction: .flat)], isNoise: true)
    guard series.domain.isOrdered, range > 0 else { return level }
    let sketch = Sketch(self)
    guard !isNoise(sketch) else { return level }
    if mainCycle == nil, let evened {
      let legs = Leg.joined(Leg.joined(evened.legs).flatMap(levelledOrSplit))
      if legs.count <= PhaseSearch.mostPhases {
        return Course(trend: direction(of: change), legs: legs)
      }
    }
    let profile = profile
    let search = PhaseSearch(sketch) {
      let points = first + $0.lowerBound...first + $0.upperBound
      guard allowsPercent || points.count < Self.leastScatter else {
        // With no proportion to go by, whole swings must not hide in a level stretch.
        let drift = profile.drift(points)
        return drift.upperBound - drift.lowerBound <= Self.levelDrift * range
          && profile.isLevel(points)
      }
      return profile.isLevel(points)
    }
    var (legs, limit): ([Leg], Int) = ([], PhaseSearch.mostPhases)
    // The recent end comes first, so the past gives up phases to make room for it.
    repeat {
      let lines = search.phases(limit: limit)
      let found = (cycle == nil ? sketch.mended(lines, limit: limit) : lines).map {
        Leg(from: first + $0.from, to: first + $0.to, direction: $0.direction)
      }
      legs =
        found.count > 1 && mainCycle == nil
        ? turningAtExtremes(found) : [Leg(from: first, to: last, direction: direction(of: change))]
      if sketch.correlationWithNext > Self.leastSmoothness, mainCycle == nil {
        legs = recentTurns.reduce(legs, turning)
      }
      legs = Leg.joined(legs.flatMap(levelledOrSplit))
      limit -= 1
    } while legs.count > PhaseSearch.mostPhases && limit > 1
    if legs.count > PhaseSearch.mostPhases { legs = Leg.joined(throughExtremes(first...last)) }
    return Course(trend: direction(of: mainCycle?.change ?? change), legs: legs)
  }

  private func direction(of change: Change) -> Direction {
    let isSmall = (change.to - change.from).magnitude <= Self.noTrend.share * range
    return isSmall && (change.percent?.magnitude ?? 0) < Self.noTrend.percent
      ? .flat : change.direction
  }

  /// The large moves in the last tenth of the points, as legs that run to the end.
  var recentTurns: [Leg] {
    guard series.count >= Self.manyPoints else { return [] }
    let count = max(Self.recent.least, series.count / Self.recent.parts)
    let ends = values.extremes(in: last + 1 - count..<last + 1)
    let (earlier, later) = (min(ends.low, ends.high), max(ends.low, ends.high))
    let isUndone = !isMarked(from: later, to: last) && !isMarked(from: earlier, to: last)
    return [(earlier, later), (later, last)].filter { !isUndone && isMarked(from: $0, to: $1) }.map
    {
      Leg(from: $0, to: last, direction: Direction(of: values[$1] - values[$0]))
    }
  }

  /// Whether a move is large in proportion or, where proportion says little, beside the range.
  private func isMarked(from start: Int, to end: Int) -> Bool {
    let (low, high) = (min(values[start], values[end]), max(values[start], values[end]))
    guard allowsPercent || series.measure.isPrice, low > 0,
      range > Self.narrowRange * values[self.high]
    else {
      return high - low >= Self.marked.ofRange * range
    }
    return 1 - low / high >= Self.marked.ofPrice && matters(from: values[start], to: values[end])
  }

  /// Whether a move between values above zero matters. Money does, however small it looks, but a tiny
  /// base that only doubles does not.
  func matters(from start: Double, to end: Double) -> Bool {
    series.measure.isPrice || series.isBalance || (end - start).magnitude >= Self.leastSeen * range
      || end > Self.severalfold * start
  }

  /// Makes the last phase go the way of a recent move.
  private func turning(_ legs: [Leg], by move: Leg) -> [Leg] {
    var kept = legs
    guard kept.last?.direction != move.direction else { return legs }
    while kept.count > 1, kept[kept.count - 1].from >= move.from { kept.removeLast() }
    let old = kept.removeLast()
    // A rise or fall turns at its own extreme, which may be before the recent stretch.
    let ends = values.extremes(in: old.from..<last + 1)
    let own = move.direction == .falling ? ends.high : ends.low
    let turn = old.direction == .flat || own == old.from ? move.from : own
    let way = old.direction == .flat ? .flat : Direction(of: values[turn] - values[old.from])
    return kept + [
      Leg(from: old.from, to: turn, direction: way),
      Leg(from: turn, to: last, direction: move.direction),
    ]
  }

  /// Keeps a phase that is true to its name, and else tells the moves that it hides.
  private func levelledOrSplit(_ leg: Leg) -> [Leg] {
    let isTrue =
      leg.direction == .flat
      ? profile.isLevel(leg.from...leg.to)
      : leg.direction == Direction(of: values[leg.to] - values[leg.from])
    return isTrue ? [leg] : throughExtremes(leg.from...leg.to)
  }

  private func throughExtremes(_ points: ClosedRange<Int>) -> [Leg] {
    let ends = values.extremes(in: Range(points))
    let turns = Set([points.lowerBound, ends.low, ends.high, points.upperBound]).sorted()
    return zip(turns, turns.dropFirst()).map {
      Leg(from: $0, to: $1, direction: Direction(of: values[$1] - values[$0]))
    }
  }

  /// Moves a turn that ties with an extreme to that extreme, so that both are told with one date.
  private func turningAtExtremes(_ found: [Leg]) -> [Leg] {
    var phases = found
    for place in phases.indices.dropFirst() {
      let (before, after) = (phases[place - 1], phases[place])
      let extreme = before.direction == .falling ? low : high
      guard before.direction != .flat, after.direction != .flat,
        values[extreme] == values[before.to],
        (before.from + 1..<before.to).contains(extreme)
      else { continue }
      phases[place - 1] = Leg(from: before.from, to: extreme, direction: before.direction)
      phases[place] = Leg(from: extreme, to: after.to, direction: after.direction)
    }
    return phases
  }

  /// Whether no point says anything about the next, and none stands out from the scatter.
  private func isNoise(_ sketch: Sketch) -> Bool {
    guard series.count >= Self.leastScatter else { return false }
    let count = Double(series.count)
    let deviation = (sketch.variation / count).squareRoot()
    let farthest = max(sketch.mean, 1 - sketch.mean)
    let net = (sketch.knots[sketch.knots.count - 1].value - sketch.knots[0].value).magnitude
    let errors = Self.noise.errors
    return sketch.correlationWithNext < (errors / count.squareRoot()).clamped(to: Self.noisy.next)
      && sketch.correlationWithTime.magnitude
        < max(Self.noisy.time, errors / (count - 2 + errors * errors).squareRoot())
      && farthest < deviation * ((2 * count.logarithm).squareRoot() + Self.noise.farthest)
      && net < Self.noise.net * deviation
  }
}
