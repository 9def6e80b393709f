/// Chooses which facts about several series to tell.
struct ComparisonOutline {
  let comparison: Comparison
  /// The series before they were cut to their common dates.
  let wholes: [Series]

  /// Returns ways to tell the comparison, from the richest to the shortest.
  func drafts(_ detail: Summary.Detail) -> [[ComparisonFact]] {
    let members = comparison.members
    let split = members.indices.filter { !members[$0].series.splits.isEmpty }
    let splits: [ComparisonFact] = split.isEmpty ? [] : [.splits(split)]
    if detail == .brief {
      return [
        standings(top: 1, bottom: 1, .short) + [.span] + splits,
        standings(top: 1, bottom: 1, .short) + splits, standings(top: 1, bottom: 0, .short),
      ]
    }
    var rest: [ComparisonFact] = [.span]
    if zip(wholes, members).contains(where: { $0.count != $1.series.count }) {
      rest.append(.trimmed)
    }
    if members.count > 5 {
      let directions = members.indices.map { comparison.change(of: $0).direction }
      rest.append(
        .tally(up: directions.count { $0 == .rising }, down: directions.count { $0 == .falling }))
    }
    if let lead = comparison.lead(), leaders == [lead.member], members[0].last > 1 {
      rest.append(.lead(member: lead.member, since: lead.since, changes: lead.changes))
    }
    let gappy = members.indices.filter {
      !members[$0].series.missing.isEmpty || !members[$0].holes().isEmpty
    }
    rest += splits + (gappy.isEmpty ? [] : [.incomplete(gappy)])
    let sizes = detail == .full ? [(members.count, 1)] : [(4, 1), (3, 2), (1, 1)]
    return sizes.filter { $0 != (4, 1) || members.count <= 5 }.map {
      standings(top: $0, bottom: $1, .long) + rest
    }
  }

  private var leaders: [Int] {
    let ranking = comparison.ranking
    let best = comparison.change(of: ranking[0]).size
    return Array(ranking.prefix { best - comparison.change(of: $0).size <= best.magnitude * 1e-9 })
  }

  private func standings(top: Int, bottom: Int, _ length: Fact.Length) -> [ComparisonFact] {
    let leaders = leaders
    let others = comparison.ranking.dropFirst(leaders.count)
    let laggards = others.suffix(bottom)
    let followers = others.dropLast(laggards.count).prefix(top - 1)
    return [leaders.count > 1 ? .tie(leaders) : .leader(leaders[0], length)]
      + (followers.isEmpty ? [] : [.followers(Array(followers))])
      + (laggards.isEmpty ? [] : [.laggards(laggards.reversed())])
  }
}
