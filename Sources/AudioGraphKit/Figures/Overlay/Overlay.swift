/// Several lines of one stock on one plain scale, such as a price and its average.
///
/// As percent change from their first points, they would cross where they do not.
package final class Overlay: Figure {
  package let members: [any Figure]
  package let tracks: Tracks
  private let join: Join

  /// Returns nil unless the lines have points in common, and values of one kind and size.
  package init?(_ studies: [Study]) {
    let lead = studies[0]
    func isAlike(_ other: Study) -> Bool {
      other.domain.isOrdered && other.series.measure.notation == lead.series.measure.notation
        && other.allowsPercent == lead.allowsPercent
        && other.values[other.low] <= 2 * lead.values[lead.high]
        && lead.values[lead.low] <= 2 * other.values[other.high]
    }
    guard studies.count > 1, lead.allowsPercent, studies.allSatisfy(isAlike) else { return nil }
    let join = Join(studies.map { $0.series })
    guard join.count > 1 else { return nil }
    let parts = studies.enumerated().map { member, study in
      let ends = [0, join.count - 1].map { join.point(of: member, in: $0) ?? 0 }
      return study.confined(toPoints: ends[0]...ends[1])
    }
    (self.join, members, tracks) = (join, studies.map { Figures.of($0) }, Tracks(parts))
  }

  package var study: Study { members[0].study }
  package var row: Fact { members[0].row }
  package func marks(pointLimit: Int) -> [Mark] { tracks.marks(pointLimit: pointLimit) }

  /// The first line's own description, with where it stands against the others after its opening.
  package func sections(_ detail: Summary.Detail) -> [Section] {
    var sections = members[0].sections(detail)
    let standings = members.indices.dropFirst().map(standing)
    sections[0].drafts = sections[0].drafts.map { $0.prefix(1) + standings + $0.dropFirst() }
    return sections
  }

  private func standing(against member: Int) -> Statement {
    let other = members[member].study
    func point(_ member: Int, _ row: Int) -> DataPoint {
      let study = members[member].study
      return study.whole[study.first + (join.point(of: member, in: row) ?? 0)]
    }
    let (own, theirs) = (study.series.values, other.series.values)
    let sides = (0..<join.count).map {
      Direction(
        of: own[join.point(of: 0, in: $0) ?? 0] - theirs[join.point(of: member, in: $0) ?? 0])
    }
    let last = join.count - 1
    let since = sides.lastIndex { $0 != sides[last] }.map { point(0, $0 + 1) }
    let gap = Change(from: point(member, last).value, to: point(0, last).value, allowsPercent: true)
    return study.state(
      .gauge(.against(other.subject, gap, since: since)), about: [point(0, last).index])
  }
}

extension Tracks {
  /// Returns each member as a line on their one scale.
  func marks(pointLimit: Int) -> [Mark] {
    let (scale, axis) = (ValueScale(extent), sharedAxis())
    return zip(members, axis.places).map { study, places in
      let points = study.series.values.outline(stretches: (pointLimit + 1) / 2).map {
        (
          x: (Double(places[$0]) + 0.5) / Double(axis.domain.count),
          y: scale.fraction(of: level(of: study.series.values[$0], in: study))
        )
      }
      return Mark(form: .line, subject: study.subject, points: points)
    }
  }
}
