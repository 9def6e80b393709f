/// The points that share one value.
package struct Rank: Sendable {
  let value: Double
  let count: Int
  /// All of them, or the first where there is no room to name them all.
  var positions: [Position]

  /// Returns the rank with only its first name, if it has more than so many.
  func naming(atMost limit: Int) -> Rank {
    Rank(value: value, count: count, positions: count > limit ? [positions[0]] : positions)
  }

  /// Ranks some points from the highest, with ties together.
  static func all(of points: [(position: Position, value: Double)]) -> [Rank] {
    let order = points.indices.sorted { (points[$0].value, $1) > (points[$1].value, $0) }
    var (ranks, start): ([Rank], Int) = ([], 0)
    for end in order.indices.map({ $0 + 1 })
    where end == order.count || points[order[end]].value != points[order[start]].value {
      let positions = order[start..<end].map { points[$0].position }
      ranks.append(
        Rank(value: points[order[start]].value, count: end - start, positions: positions))
      start = end
    }
    return ranks
  }
}

extension [Rank] {
  /// Of so many values, the ends say little about the rest.
  private static let many: Int = 30

  /// Whether a value lies between a leader's and the last of these, which follow it.
  func enclose(_ value: Double, under top: Double) -> Bool {
    value < top && value > last?.value ?? .infinity
  }

  /// Where the middle half of many values lie, unless they are all alike.
  var middleHalf: ClosedRange<Double>? {
    let all = flatMap { [Double](repeating: $0.value, count: $0.count) }
    guard all.count >= Self.many else { return nil }
    let (low, high) = (all[all.count - 1 - all.count / 4], all[all.count / 4])
    return low < high ? low...high : nil
  }
}

/// The labelled points of a series, with its wholes and remainders set apart from the rivals.
struct Ranking {
  /// There is at least one.
  let ranks: [Rank]
  let wholes: [Rank]
  let remainders: [Rank]

  init(_ study: Study, hasWholes: Bool = true) {
    let all = study.standings.map { $0 == .whole && !hasWholes ? .part : $0 }
    func ranked(_ standing: Standing) -> [Rank] {
      Rank.all(of: all.places(of: standing).map { study.placed(study.first + $0) })
    }
    (ranks, wholes, remainders) = (ranked(.part), ranked(.whole), ranked(.remainder))
  }

  var isPlain: Bool { wholes.isEmpty && remainders.isEmpty }
  /// Whether every bar hangs below zero, and no whole or remainder is the longest.
  var isSunk: Bool {
    ranks.count > 1 && ranks[0].value < 0 && wholes.isEmpty && !hasLower
      && remainders.allSatisfy { $0.value < 0 }
  }
  /// The remainders that are as high as the leader.
  var higher: [Position] {
    remainders.filter { $0.value >= ranks[0].value }.flatMap { $0.positions }
  }
  /// Returns the remainders that are passed on the way down from the leader through some followers.
  func passed(down followers: [Rank]) -> [Position] {
    remainders.filter {
      isSunk
        ? $0.value < followers.last?.value ?? -.infinity
        : followers.enclose($0.value, under: ranks[0].value)
    }.flatMap { $0.positions }
  }
  /// Whether a remainder is as low as the last.
  var hasLower: Bool { remainders.contains { $0.value <= ranks[ranks.count - 1].value } }
}

extension Study {
  /// The values in view, from the highest, with ties together.
  var ranks: [Rank] { Rank.all(of: window.map(placed)) }

  var bands: Bands? {
    guard domain.isLabelled, range > 0, series.count <= HeadingSense.mostLabelsRead else {
      return nil
    }
    let parts = standings.places(of: .part).map { series[$0] }
    return Bands(parts.map { $0.x }, parts.map { $0.value })
  }

  func placed(_ index: Int) -> (position: Position, value: Double) {
    (position: domain.position(at: index), value: values[index])
  }

  /// How each point in view stands. Records, whose labels repeat, are all alike.
  var standings: [Standing] {
    guard domain.isLabelled, repeatedLabels == nil else { return window.map { _ in .part } }
    return Standing.of(series.map { $0.x }, hasTotalApart: whole.hasTotalApart) {
      [series.values[$0]]
    }
  }

  /// How many different labels there are, if some come more than once.
  var repeatedLabels: Int? {
    guard domain.isLabelled else { return nil }
    let count = Set(series.lazy.map { $0.x.folded }).count
    return count < series.count ? count : nil
  }
}

extension Summary.Detail {
  /// How many tied points are named, and how many ranks are told after the first.
  var reach: (names: Int, ranks: Int) { self == .full ? (200, 9) : (6, 3) }
}
