/// A series whose points are unevenly spaced, redrawn at even steps of time. Its shape is then the
/// one that is seen when decades are followed by years, and not that of its rows.
final class Evened: Sendable {
  /// Points are uneven if one lies this share of the width from where an even step would put it.
  private static let leastShift: Double = 0.1
  private static let mostPoints: Int = 50_000
  /// However close two points are, it aims at no more steps than the first, or the second for each point.
  private static let mostSteps: (inAll: Int, each: Int) = (400, 8)

  let study: Study
  /// Where each of the source's points in view lies among these.
  private let slots: [Int]
  private let first: Int

  /// Charts of times of day close up their nights, so those are left as they are.
  init?(_ source: Study) {
    let count = source.series.count
    guard source.domain.isDated, !source.cadence.isIntraday, (3...Self.mostPoints).contains(count)
    else { return nil }
    let shares = source.window.map { source.share(from: source.first, to: $0) }
    let shifts = shares.enumerated().lazy.map { ($1 - Double($0) / Double(count - 1)).magnitude }
    guard shifts.contains(where: { $0 > Self.leastShift }) else { return nil }
    let least = zip(shares, shares.dropFirst()).map { $1 - $0 }.filter { $0 > 0 }.min() ?? 1
    let steps = min(1 / least, Double(max(Self.mostSteps.inAll, Self.mostSteps.each * count)))
    let given = source.series.values
    var (values, slots) = ([given[0]], [0])
    for point in 1..<count {
      let length = max(1, Int((shares[point] * steps).rounded()) - slots[point - 1])
      let slope = (given[point] - given[point - 1]) / Double(length)
      values += (1..<length).map { given[point - 1] + slope * Double($0) } + [given[point]]
      slots.append(values.count - 1)
    }
    let domain = Domain(.steps, keys: values.indices.map { Seconds($0 + 1) })
    study = Study(of: Series(name: "", kind: source.series.kind, domain: domain, values: values))
    (self.slots, first) = (slots, source.first)
  }

  /// The phases, between the source's own points.
  var legs: [Leg] {
    study.course.legs.map {
      Leg(from: point(near: $0.from), to: point(near: $0.to), direction: $0.direction)
    }
  }

  private func point(near slot: Int) -> Int {
    let after = slots.partitionIndex { $0 >= slot }
    let isBefore = after > 0 && slot - slots[after - 1] < slots[after] - slot
    return first + after - (isBefore ? 1 : 0)
  }
}

extension Study {
  /// What a shape is judged on.
  var evenlySpaced: Study { evened?.study ?? self }

  /// Returns the share of the chart's width between two points.
  func share(from start: Int, to end: Int) -> Double {
    guard domain.isDated, !cadence.isIntraday, domain.distance(from: first, to: last) > 0 else {
      return Double(end - start) / Double(max(1, last - first))
    }
    return Double(domain.distance(from: start, to: end))
      / Double(domain.distance(from: first, to: last))
  }
}
