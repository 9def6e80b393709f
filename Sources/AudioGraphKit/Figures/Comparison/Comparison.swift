/// One thing that is true of several series.
package enum ComparisonFact: Sendable {
  case gist(Likeness, up: Int, down: Int, count: Int, isRace: Bool)
  case leader(Standing)
  /// One of two or more that are in no race. It may have changed most, or least.
  case course(Standing, rank: Extreme?)
  /// The one whose values are highest, and the other if there are two.
  case top(Subject, Reign, rival: Subject?)
  case season(Gist, Cycle)
  /// The low and the high, in order, that lie far beyond both ends.
  case turns([LineFact.Landmark])
  case tie([Standing], isRace: Bool)
  case followers([Standing])
  /// The last, and then those above it.
  case laggards([Standing], isOnlyOther: Bool)
  /// The dates compared, and the series that cut them short at either end.
  case span(from: Position, to: Position, starters: [Subject], enders: [Subject], by: Period?)
  /// The moves of series that go on after the span, the largest first, and how many more do.
  case later([(Subject, Move)], more: Int, Length)
  case tally(up: Int, down: Int, of: Int)
  case lead(Subject, since: Position, changes: Int)
  /// Some series have points inside the span that others lack.
  case unshared
  case aside([(subject: Subject, end: DataPoint)], Exclusion, Length)
  case notCompared(count: Int, untold: [Subject], sharesDates: Bool)

  /// How long a series has been highest.
  package enum Reign: Sendable {
    case throughout, mostly, atEnd
    /// With the one that was highest before, always or mostly, if any was.
    case since(LineFact.Landmark, after: (subject: Subject, isAlways: Bool)?)
  }

  package struct Standing: Sendable {
    let subject: Subject
    let change: Change
    /// Its last value, if that is told and the comparison runs to it.
    let latest: Double?
    let isExact: Bool
  }
}

/// Several series against one another. A cursor steps through its members.
final class Comparison: Figure {
  let members: [any Figure]
  private let found: Once<Contest?> = Once()
  let givenTitle: String?

  init(_ members: [any Figure], title: String?) { (self.members, givenTitle) = (members, title) }

  func confined(to window: Window) -> (any Figure)? {
    window.parts(of: members).map { Comparison($0, title: givenTitle) }
  }

  var study: Study { members[0].study }
  var row: Fact { members[0].row }
  private var studies: [Study] { members.map { $0.study } }
  private var contest: Contest? { found.value { Contest(studies) } }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let drafts =
      if let contest, contest.isRankable {
        ComparisonOutline(contest, all: studies, isExact: detail == .full).drafts(detail)
      } else {
        listing(detail)
      }
    guard detail == .full else { return [Section(drafts: drafts, wordLimit: detail.wordLimit)] }
    let each = members.enumerated().map { member, figure in
      let section = figure.sections(.standard)[0]
      return Section(
        heading: .series(figure.study.series.name), drafts: section.drafts.map { $0.about(member) },
        wordLimit: section.wordLimit, numberLimits: section.numberLimits)
    }
    return [Section(heading: .overview, drafts: drafts)] + each
  }

  var tracks: Tracks {
    guard let contest else { return Tracks(studies) }
    let outline = ComparisonOutline(contest, all: studies)
    return Tracks(contest.parts, isRebased: contest.isRebased, notes: outline.aside(.long))
  }

  func marks(pointLimit: Int) -> [Mark] {
    // Values of unlike kinds would make a false picture on one scale.
    contest?.isRankable == true ? tracks.marks(pointLimit: pointLimit) : []
  }

  /// Tells as many series as fit, one by one, for when they cannot be ranked.
  private func listing(_ detail: Summary.Detail) -> [[Statement]] {
    let briefs = members.prefix(detail == .full ? 0 : 5).enumerated().map { member, figure in
      figure.sections(.brief)[0].drafts.map { $0.about(member) }
    }
    let openings = briefs.compactMap { $0.last?.first }
    let (all, subjects) = (studies, studies.map { $0.subject })
    let caveats = detail == .full ? [] : all.state(detail == .brief ? all.mainCaveats : all.caveats)
    let bare = (0...openings.count).reversed().map { told -> [Statement] in
      let untold = detail == .full || told == 0 ? [] : Array(subjects.dropFirst(told))
      let closing = ComparisonFact.notCompared(
        count: all.count, untold: untold, sharesDates: contest != nil)
      let member = untold.isEmpty ? 0 : told
      return openings.prefix(told) + [all[member].state(.comparison(closing), member: member)]
        + caveats
    }
    // A few have room for their shapes too.
    let shaped = zip(openings, briefs).flatMap { opening, drafts -> [Statement] in
      [opening] + drafts.joined().filter { $0.role == .gist }.suffix(1)
    }
    return (members.count <= 3 ? [shaped + Array(bare[0].dropFirst(openings.count))] : []) + bare
  }
}

extension [Statement] {
  fileprivate func about(_ member: Int) -> [Statement] {
    map { statement in
      var moved = statement
      moved.member = member
      return moved
    }
  }
}

extension [Study] {
  func state(_ caveats: [(member: Int, caveat: Caveat)]) -> [Statement] {
    caveats.map { self[$0.member].state(.caveat($0.caveat), member: $0.member) }
  }
}
