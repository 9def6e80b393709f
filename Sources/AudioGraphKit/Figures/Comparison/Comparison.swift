/// Several series over the dates that they all have.
package struct Comparison: Sendable {
  /// Each series from the first common date to the last, in the order given.
  package let members: [Analysis]
  /// Whether members are compared by percent change, and not by amount.
  package let isRebased: Bool
  /// The keys that every member has.
  private let common: [Seconds]

  /// Returns nil unless there are several series in order, with two or more dates in common.
  package init?(_ all: [Series]) {
    guard all.count > 1, all[0].axis != .categories,
      all.allSatisfy({
        $0.axis != .categories && ($0.precision == nil) == (all[0].precision == nil)
      })
    else { return nil }
    var common = all[0].keys.array
    for series in all.dropFirst() {
      var place = 0
      common = series.keys.scan { keys in
        common.filter { key in
          while place < keys.count, keys[place] < key { place += 1 }
          return place < keys.count && keys[place] == key
        }
      }
    }
    guard let first = common.first, let last = common.last, first < last else { return nil }
    members = all.compactMap { $0.part(within: first...last) }.map(Analysis.init)
    guard members.count == all.count else { return nil }
    self.common = common
    isRebased = members.allSatisfy(\.allowsPercent)
  }

  /// Whether changes are of one kind, so that one can be said to be ahead of another.
  package var isRankable: Bool {
    let first = members[0].series
    return isRebased
      || members.allSatisfy {
        !$0.allowsPercent
          && ($0.series.kind == .rate, $0.series.currency, $0.series.unit) == (
            first.kind == .rate, first.currency, first.unit
          )
      }
  }

  package func change(of member: Int) -> Change {
    let values = members[member].values
    return Change(from: values[0], to: values[values.count - 1], allowsPercent: isRebased)
  }

  /// The members from the greatest gain to the least.
  package var ranking: [Int] {
    let sizes = members.indices.map { change(of: $0).size }
    return members.indices.sorted { (sizes[$0], $1) > (sizes[$1], $0) }
  }

  /// Returns who is ahead at the end, since which key, and how often the lead changed.
  package func lead() -> (member: Int, since: Seconds, changes: Int)? {
    var places = [Int](repeating: 0, count: members.count)
    var gains = [Double](repeating: 0, count: members.count)
    var lead: (member: Int, since: Seconds, changes: Int)?
    for key in common.dropFirst() {
      var best = 0
      for member in members.indices {
        let (keys, values) = (members[member].series.keys, members[member].values)
        while places[member] + 1 < keys.count, keys[places[member]] < key { places[member] += 1 }
        let gain = values[places[member]] - values[0]
        gains[member] = isRebased ? gain / values[0] : gain
        if gains[member] > gains[best] { best = member }
      }
      if let old = lead {
        if gains[best] > gains[old.member] { lead = (best, key, old.changes + 1) }
      } else if gains.count(where: { $0 == gains[best] }) == 1 {
        lead = (best, key, 0)
      }
    }
    return lead
  }
}
