/// The points that share one value.
package struct Rank: Sendable {
  let value: Double
  let count: Int
  /// All of them, or none where there is no room to name them all.
  var positions: [Position]

  /// Returns the rank without its names, if it has more than so many.
  func naming(atMost limit: Int) -> Rank {
    Rank(value: value, count: count, positions: count > limit ? [] : positions)
  }
}

extension Study {
  /// The values in view, from the highest, with ties together.
  var ranks: [Rank] {
    let values = values
    let order = window.sorted { (values[$0], $1) > (values[$1], $0) }
    var (ranks, start): ([Rank], Int) = ([], 0)
    for end in 1...order.count
    where end == order.count || values[order[end]] != values[order[start]] {
      let positions = order[start..<end].map(domain.position(at:))
      ranks.append(Rank(value: values[order[start]], count: end - start, positions: positions))
      start = end
    }
    return ranks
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
  var reach: (names: Int, ranks: Int) { self == .full ? (200, 9) : (12, 3) }
}
