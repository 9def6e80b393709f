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
    let told =
      if let accounts = studies.accounts(detail) {
        accounts
      } else if let contest, contest.isRankable {
        ComparisonOutline(contest, all: studies, isExact: detail == .full).statements(detail)
      } else {
        listing(detail)
      }
    guard detail == .full else { return [Section(statements: told, wordLimit: detail.wordLimit)] }
    return [Section(heading: .overview, statements: told)]
      + members.enumerated().map {
        $1.sections(.standard)[0].about($0, called: $1.study.subject.title)
      }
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
  private func listing(_ detail: Summary.Detail) -> [Statement] {
    let (all, told) = (studies, detail == .full ? 0 : min(5, members.count))
    let leads = (0..<told).flatMap { member -> [Statement] in
      let forms = members[member].sections(.brief)[0].statements.about(member).forms
      // A few have room for their shapes too.
      let gists = forms.joined().filter { $0.role == .gist && all.count <= 3 }
      return [forms[forms.count - 1][0]].yielding(at: -member)
        + Array(gists.suffix(1)).yielding(at: -told)
    }
    // It names those that have given way.
    func closing(after told: Int) -> [Statement] {
      let untold = told == 0 ? [] : all.dropFirst(told).map { $0.subject }
      let fact = ComparisonFact.notCompared(
        count: all.count, untold: untold, sharesDates: contest != nil)
      let member = untold.isEmpty ? 0 : told
      let own = [all[member].state(.comparison(fact), member: member)]
      return told == 0 ? own : own.yielding(at: 1 - told, to: closing(after: told - 1))
    }
    let caveats = detail == .full ? [] : all.state(detail == .brief ? all.mainCaveats : all.caveats)
    return leads + closing(after: told) + caveats
  }
}

extension [Study] {
  func state(_ caveats: [(member: Int, caveat: Caveat)]) -> [Statement] {
    caveats.map { self[$0.member].state(.caveat($0.caveat), member: $0.member) }
  }
}
