extension [Study] {
  /// A crash takes at most this share of the time, and at least this share of each line's range.
  private static let crash: (time: Double, depth: Double) = (0.2, 0.25)
  /// Among more falls than this that are of its order, one is only scatter.
  private static let mostLike: (count: Int, share: Double) = (2, 0.6)

  /// The first line's part in a short, deep fall that they all took between the same dates.
  var sharedCrash: Move? {
    let lead = self[0]
    let swings = lead.turns.swings(toward: .lowest)
    // A cliff may be one step of a long decline.
    let falls =
      swings.prefix(Self.mostLike.count).map { ($0.from, $0.to) }
      + (lead.steps.fall.map { [($0 - 1, $0)] } ?? [])
    return falls.first { from, to in
      let size = lead.values[from] - lead.values[to]
      // The far side of a spike ends above where the line stood as long before it.
      return lead.share(from: from, to: to) <= Self.crash.time
        && lead.values[Swift.max(lead.first, from - (to - from))] > lead.values[to]
        && swings.count { -$0.rise >= Self.mostLike.share * size } <= Self.mostLike.count
        && allSatisfy { line in
          guard let start = line.point(like: from, of: lead),
            let end = line.point(like: to, of: lead)
          else { return false }
          return line.values[start] - line.values[end] > Self.crash.depth * line.range
        }
    }.map(lead.move)
  }
}

extension Study {
  /// Returns the point in view that lies where one of another line does.
  fileprivate func point(like index: Int, of other: Study) -> Int? {
    other.domain.span(from: index).from.flatMap(domain.index(atOrBefore:)).flatMap {
      window.contains($0) && place(of: $0) == other.place(of: index) ? $0 : nil
    }
  }
}
