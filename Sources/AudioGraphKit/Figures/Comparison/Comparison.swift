/// One thing that is true of several series.
package enum ComparisonFact: Sendable {
  case gist(Opening)
  case levels(LevelsFact)
  case yardstick(YardstickFact)
  case leader(Standing)
  /// Every price fell between two dates, by at least and at most so many percent.
  case sharedFall(from: LineFact.Landmark, to: LineFact.Landmark, ClosedRange<Double>, count: Int)
  /// How far one price was from its start, at an extreme that lies far beyond its ends.
  case detour(Change, LineFact.Landmark)
  /// A great move of one price that its ends hide.
  case setback(Change, from: LineFact.Landmark, to: LineFact.Landmark)
  /// The leader was behind for most of the time.
  case comeback(since: LineFact.Landmark)
  case tie([Standing])
  case followers([Standing])
  /// The last, and then those above it.
  case laggards([Standing], isOnlyOther: Bool)
  /// The dates compared, and the series that cut them short at either end.
  case span(from: Position, to: Position, starters: [Subject], enders: [Subject], by: Period?)
  /// The moves of series that go on after the span, the largest first, and how many more do.
  case later([(Subject, Move)], more: Int, Length)
  case tally(up: Int, down: Int, of: Int)
  /// Some series have points inside the span that others lack.
  case unshared
  case aside([(subject: Subject, end: DataPoint)], Exclusion, Length)
  case notCompared(count: Int, untold: [Subject], sharesDates: Bool)

  package enum Opening: Sendable {
    case race(Likeness, up: Int, down: Int, count: Int)
    case levels(LevelsFact.Gist, topics: [String], span: (from: Position, to: Position)?)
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
  /// A listing tells at most so many series, and has room for their shapes if there are only so many.
  private static let mostListed: (series: Int, shapes: Int) = (5, 3)

  let members: [any Figure]
  private let found: Once<Contest?> = Once()
  private let foundScale: Once<Bool> = Once()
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
    if let ranks = RankOutline(studies, title: givenTitle) { return ranks.sections(detail) }
    let yardstick = YardstickOutline(studies)
    let overview =
      yardstick?.section(detail)
      ?? Section(statements: statements(detail), wordLimit: detail.wordLimit)
    guard detail == .full else { return [overview] }
    // Zeros that the overview has set apart are no fall in a line's own section either.
    var filled = studies.partedAtZeros?.filled ?? studies
    if let yardstick { filled[yardstick.roles.figure] = yardstick.filled }
    return [Section(heading: .overview, statements: overview.statements)]
      + zip(members, filled).enumerated().map { place, told in
        let figure = told.1.last == told.0.study.last ? told.0 : Line(told.1)
        return figure.sections(.standard)[0].about(place, called: told.1.subject.title)
      }
  }

  private func statements(_ detail: Summary.Detail) -> [Statement] {
    if let accounts = studies.accounts(detail) {
      accounts
    } else if let (filled, zeros) = studies.partedAtZeros, let levels = Levels(filled) {
      LevelsOutline(levels, detail).statements + [zeros]
    } else if let levels = Levels(studies) {
      besideReferences(detail) ?? LevelsOutline(levels, detail).statements
    } else if let contest, contest.isRankable {
      RaceOutline(contest, all: studies, isExact: detail == .full).statements(detail)
    } else {
      listing(detail)
    }
  }

  var tracks: Tracks {
    let race = contest.map {
      Tracks($0.parts, isRebased: $0.isRebased, notes: RaceOutline($0, all: studies).aside(.long))
    }
    guard isOneScale else { return race ?? Tracks(studies) }
    var own = Tracks(studies)
    own.asChanges = race.flatMap { $0.isRebased ? [$0] : nil } ?? []
    return own
  }

  func marks(pointLimit: Int) -> [Mark] {
    // Values of unlike kinds would make a false picture on one scale.
    isOneScale || contest?.isRankable == true ? tracks.marks(pointLimit: pointLimit) : []
  }

  /// Whether they are told by their levels, and so are drawn and sounded at those.
  private var isOneScale: Bool {
    foundScale.value { Levels(studies).map { $0.isOneScale && $0.otherUnits.isEmpty } == true }
  }

  /// Tells the lines that move, and then a few that are only ruled beside them, as targets and averages
  /// are.
  private func besideReferences(_ detail: Summary.Detail) -> [Statement]? {
    let all = studies
    let ruled = all.map { $0.series }.constants
    let moving = all.indices.filter { !ruled.contains($0) }
    guard (1..<Levels.few).contains(ruled.count), (1...Levels.few).contains(moving.count) else {
      return nil
    }
    let levels = ruled.map { (subject: all[$0].subject, value: all[$0].change.to) }
    let rules = [all[ruled[0]].state(.comparison(.levels(.ruled(levels))), member: ruled[0])]
    guard moving.count == 1 else {
      // A line that is left out of the ranking must not be above it.
      guard levels.allSatisfy({ $0.value < moving.map { all[$0].highest.value }.max() ?? 0 }),
        let rest = Levels(moving.map { all[$0] })
      else { return nil }
      // Nor may it be a part of the whole, as rent is of spending.
      let ends = rest.parts.map { rest.studies[$0].change.to } + levels.map { $0.value }
      if let whole = rest.whole,
        Standing.isSum([rest.studies[whole].change.to], of: ends.map { [$0] })
      {
        return nil
      }
      return LevelsOutline(rest, detail).statements.about(among: moving) + rules
    }
    var told = members[moving[0]].sections(detail == .full ? .standard : detail)[0].statements
    told[0].fact = .comparison(.levels(.titled(told[0].fact)))
    return told.about(moving[0]) + rules
  }

  /// Tells as many series as fit, one by one, for when they cannot be ranked.
  private func listing(_ detail: Summary.Detail) -> [Statement] {
    let (all, told) = (studies, detail == .full ? 0 : min(Self.mostListed.series, members.count))
    let leads = (0..<told).flatMap { member -> [Statement] in
      let forms = members[member].sections(.brief)[0].statements.about(member).forms
      let gists = forms.joined().filter { $0.role == .gist && all.count <= Self.mostListed.shapes }
      return [forms[forms.count - 1][0]].yielding(at: -member)
        + Array(gists.suffix(1)).yielding(at: -told)
    }
    // It names those that have given way.
    func closing(after told: Int) -> [Statement] {
      let untold = told == 0 ? [] : all.dropFirst(told).map { $0.subject }
      // Values at one date have been set side by side.
      if untold.isEmpty, told > 0, all.areOfOneDate { return [] }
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
