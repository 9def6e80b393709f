/// Several lines of one stock on one plain scale, such as a price and its average.
///
/// As percent change from their first points, they would cross where they do not.
final class Overlay: Figure {
  /// Lines are of one size if their ranges come within this factor of each other.
  private static let reach: Double = 2

  let members: [any Figure]
  let tracks: Tracks
  let givenTitle: String?
  private let join: Join

  /// Whether some lines have values of one kind and size.
  static func suits(_ studies: [Study]) -> Bool {
    let lead = studies[0]
    return studies.count > 1
      && studies.allSatisfy { other in
        other.domain.isOrdered && other.allowsPercent
          && other.series.measure.notation == lead.series.measure.notation
          && other.values[other.low] <= reach * lead.values[lead.high]
          && lead.values[lead.low] <= reach * other.values[other.high]
      }
  }

  /// Returns nil unless the lines have points in common.
  init?(_ studies: [Study], title: String?) {
    let join = Join(studies.map { $0.series })
    guard join.count > 0 else { return nil }
    (self.join, members, givenTitle) = (join, studies.map { Figures.of($0) }, title)
    tracks = Tracks(join.parts(of: studies))
  }

  func confined(to window: Window) -> (any Figure)? {
    window.parts(of: sources).flatMap { Overlay($0, title: givenTitle) }
  }

  var study: Study { members[0].study }
  var row: Fact { members[0].row }
  func marks(pointLimit: Int) -> [Mark] { tracks.marks(pointLimit: pointLimit) }

  /// The first line's own description, with where it stands against the others after its opening.
  func sections(_ detail: Summary.Detail) -> [Section] {
    var sections = members[0].sections(detail)
    let standings = members.indices.dropFirst().map(standing)
    sections[0].statements.insert(contentsOf: standings, at: 1)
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
