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
}

/// The phases of a series, and where it went overall.
package struct Course: Sendable {
  package let trend: Direction
  /// At most six, each starting where the one before ends.
  package let legs: [Leg]
}

extension Study {
  func findCourse() -> Course {
    let level = Course(trend: .flat, legs: [Leg(from: first, to: last, direction: .flat)])
    guard series.domain.isOrdered, range > 0 else { return level }
    let sketch = Sketch(self)
    guard !isNoise(sketch) else { return level }
    let net = values[last] - values[first]
    let trend = net.magnitude <= 0.1 * range ? .flat : Direction(of: net)
    let legs = turningAtExtremes(
      PhaseSearch(sketch).phases().map {
        Leg(from: first + $0.from, to: first + $0.to, direction: $0.direction)
      })
    return Course(
      trend: trend, legs: legs.count > 1 ? legs : [Leg(from: first, to: last, direction: trend)])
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
    guard series.count >= 20 else { return false }
    let count = Double(series.count)
    let deviation = (sketch.variation / count).squareRoot()
    let farthest = max(sketch.mean, 1 - sketch.mean)
    let net = (values[last] - values[first]).magnitude / range
    // Each bound is some standard errors beyond what independent draws give.
    return sketch.correlationWithNext < min(0.45, max(0.2, 3.5 / count.squareRoot()))
      && sketch.correlationWithTime.magnitude < max(0.1, 3.5 / count.squareRoot())
      && farthest < deviation * ((2 * count.logarithm).squareRoot() + 1.5)
      && net < 4.3 * deviation
  }
}
