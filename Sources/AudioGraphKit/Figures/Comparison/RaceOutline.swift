/// Chooses which facts about a race of prices to tell.
struct RaceOutline {
  /// A late start cuts the span if it loses over one part in so many of it.
  private static let cut: Int = 10
  /// A later move of so many percent changes the picture.
  private static let laterPercent: Double = 3
  /// A turn lies this share of its own price's range beyond the ends.
  private static let ownTurn: Double = 0.3
  /// Of many prices, so many from each end of the ranking are told where there is room.
  private static let named: (top: Int, bottom: Int) = (3, 2)
  /// How many events between the ends are told, lest they crowd out the standings.
  private static let mostEvents: Int = 2

  private let contest: Contest
  /// Every series, compared or not.
  private let all: [Study]
  private let ranking: [Int]
  private let leftOut: [Join.LeftOut]
  private let isExact: Bool

  init(_ contest: Contest, all: [Study], isExact: Bool = false) {
    self.isExact = isExact
    (self.contest, self.all, ranking) = (contest, all, contest.ranking)
    leftOut = contest.parts.indices.map(contest.join.leftOut)
  }

  func statements(_ detail: Summary.Detail) -> [Statement] {
    let (likeness, entrant) = contest.likeness(ranking: ranking)
    let gist = [gist(likeness, of: entrant)]
    // Where much of some series comes before the span, no figure may be heard without its dates.
    // A later move is told "since then", and so needs them just before it.
    let isCut =
      leftOut.contains { $0.before * Self.cut > contest.join.count }
      && (detail == .brief || leftOut.allSatisfy { $0.after == 0 })
    guard detail != .brief else {
      return brief(gist, isCut: isCut) + later(.short)
        + aside(.short) + caveats(contest.parts.mainCaveats)
    }
    var places = standings(top: 1, bottom: 1, .long)
    places = standings(top: Self.named.top, bottom: Self.named.bottom, .long).yielding(
      at: 1, to: places)
    if detail == .full || ranking.count <= Levels.few {
      places = standings(top: ranking.count, bottom: 1, .long).yielding(at: 0, to: places)
    }
    let dates = [span(.long)].yielding(at: 3, to: [span(.short)])
    let opening = gist + (isCut ? dates : [])
    let limits =
      later(.long).yielding(at: 3, to: later(.short))
      + aside(.long).yielding(at: 3, to: aside(.short))
    let extras = (tally(after: gist[0]) + unshared).yielding(at: 2)
    return opening + places + (isCut ? [] : dates) + limits + (isCut ? earlier : []) + between
      + comeback.yielding(at: 1)
      + extras
      + caveats(contest.parts.caveats)
  }

  private func brief(_ gist: [Statement], isCut: Bool) -> [Statement] {
    let dates = isCut ? [span(.short)] : []
    let closing = isCut ? [] : [span(.short)].yielding(at: 0)
    let ends = standings(top: 1, bottom: 1, .short)
    // The leader is the last to go, and then opens it.
    let leader = Array(ends.prefix(1))
    return (gist + dates + leader).yielding(at: 2, to: leader + dates.yielding(at: 3))
      + Array(ends.dropFirst()).yielding(at: 1) + closing
  }

  private var directions: (up: Int, down: Int) {
    let ways = contest.parts.map { $0.change.direction }
    return (ways.count { $0 == .rising }, ways.count { $0 == .falling })
  }

  private func gist(_ likeness: Likeness, of entrant: Int) -> Statement {
    let (up, down) = directions
    switch (likeness, sharedTurn) {
    case (.unlike, let turns?), (.inStep, let turns?):
      return state(
        .gist(.levels(.course(turns, count: ranking.count), topics: [], span: nil)),
        of: ranking[0])
    default: break
    }
    return state(
      .gist(.race(likeness, up: up, down: down, count: ranking.count)), of: entrant
    )
  }

  /// The extreme that every price went to at about one time and came well back from.
  private var sharedTurn: [(landmark: LineFact.Landmark, end: Extreme)]? {
    let lead = contest.parts[ranking[0]]
    guard contest.parts.allSatisfy({ $0.shape != .level }) else { return nil }
    return [Extreme.highest, .lowest].compactMap {
      contest.parts.sharing([(lead.index(of: $0), $0)], of: lead, by: Self.ownTurn)
    }.first
  }

  /// What the ends hide: a crash that all shared, a cliff, and the greatest detours besides.
  private var between: [Statement] {
    let (fall, step) = (contest.sharedFall, contest.cliff)
    let shared = fall.map { rows, percents in
      let dates = contest.parts[contest.finest].landmarks(
        [rows.from, rows.to].map { contest.point(of: contest.finest, in: $0).index })
      return state(
        .sharedFall(from: dates[0], to: dates[1], percents, count: ranking.count),
        of: contest.finest)
    }
    var far = contest.detours.filter { leftOut[$0.entrant].after == 0 }
    if fall != nil {
      // A low adds less to a fall that has been told than a high does.
      let highs = far.filter { $0.index == contest.parts[$0.entrant].high }
      far = highs + far.filter { $0.index != contest.parts[$0.entrant].high }
    }
    let detours = far.map { entrant, index in
      let part = contest.parts[entrant]
      let fact = ComparisonFact.detour(
        part.change(from: part.first, to: index), Story(study: part, isExact: false).landmark(index)
      )
      return state(fact, of: entrant)
    }
    let cliff = step.flatMap { entrant, index in
      fall == nil || index == contest.parts[entrant].steps.rise
        ? move(of: entrant, in: contest.parts[entrant], from: index - 1, to: index) : nil
    }
    let setback = contest.setback.flatMap { entrant, swing in
      fall == nil && entrant != step?.entrant && !far.contains { $0.entrant == entrant }
        ? move(of: entrant, in: contest.parts[entrant], from: swing.from, to: swing.to) : nil
    }
    let last = setback ?? timing.flatMap { $0.member == cliff?.member ? nil : $0 }
    let all = ([shared, cliff].compactMap { $0 } + detours + [last].compactMap { $0 }).prefix(
      Self.mostEvents)
    return Array(all.prefix(1)).yielding(at: 4) + Array(all.dropFirst()).yielding(at: 0)
  }

  /// The greatest move that a late start has cut from the span, if it is half of the greatest within it.
  private var earlier: [Statement] {
    let moves = ranking.filter { leftOut[$0].before > 0 }.map { entrant in
      let (study, end) = (contest.studies[entrant], contest.parts[entrant].first)
      return (
        entrant: entrant, ends: [study.first, end], change: study.change(from: study.first, to: end)
      )
    }
    guard contest.isRebased,
      let most = moves.max(by: { $0.change.size.magnitude < $1.change.size.magnitude }),
      ranking.allSatisfy({ contest.change(of: $0).size.magnitude < 2 * most.change.size.magnitude })
    else { return [] }
    let study = contest.studies[most.entrant]
    return [move(of: most.entrant, in: study, from: most.ends[0], to: most.ends[1])].yielding(at: 4)
  }

  /// Returns a move of one entrant, with dates that suit the stretch of it that is given.
  private func move(of entrant: Int, in study: Study, from: Int, to: Int) -> Statement {
    let dates = study.landmarks([from, to])
    let fact = ComparisonFact.setback(
      study.change(from: from, to: to), from: dates[0], to: dates[1])
    return contest.studies[entrant].state(
      .comparison(fact), about: [from, to], member: contest.entrants[entrant])
  }

  private var comeback: [Statement] {
    guard leaders.count == 1, let row = contest.comeback(of: ranking[0]) else { return [] }
    return [state(.comeback(since: contest.landmark(at: row)), of: ranking[0])]
  }

  /// When the price that moved furthest did so, if that was not all along.
  private var timing: Statement? {
    let entrant = ranking.max {
      contest.change(of: $0).size.magnitude < contest.change(of: $1).size.magnitude
    }
    guard let entrant, let bulk = Bulk(contest.parts[entrant]), !bulk.isOfStill else { return nil }
    return state(.levels(.bulk(bulk, isOfAll: false)), of: entrant)
  }

  /// Names the series that are not compared, and why.
  func aside(_ length: Length) -> [Statement] {
    Exclusion.allCases.compactMap { reason in
      let members = contest.aside.filter { $0.reason == reason }.map { $0.member }
      let ends = members.map {
        (
          subject: all[$0].subject,
          end: all[$0].whole[reason == .startsLate ? all[$0].first : all[$0].last]
        )
      }
      return members.first.map {
        all[$0].state(.comparison(.aside(ends, reason, length)), member: $0)
      }
    }
  }

  /// Returns a fact as a statement about one entrant's part of the span.
  private func state(_ fact: ComparisonFact, of entrant: Int) -> Statement {
    let part = contest.parts[entrant]
    return contest.studies[entrant].state(
      .comparison(fact), about: [part.first, part.last], member: contest.entrants[entrant])
  }

  private func caveats(_ found: [(member: Int, caveat: Caveat)]) -> [Statement] {
    all.state(found.map { (contest.entrants[$0.member], $0.caveat) })
  }

  private func standing(_ entrant: Int, hasValue: Bool) -> ComparisonFact.Standing {
    let part = contest.parts[entrant]
    var subject = part.subject
    if !isExact { subject.style = subject.style.uniform }
    return ComparisonFact.Standing(
      subject: subject, change: contest.change(of: entrant),
      latest: hasValue && leftOut[entrant].after == 0 ? part.change.to : nil, isExact: isExact)
  }

  private var leaders: [Int] {
    let best = contest.change(of: ranking[0]).size
    return Array(
      ranking.prefix { best - contest.change(of: $0).size <= best.magnitude * Double.dust })
  }

  private func standings(top: Int, bottom: Int, _ length: Length) -> [Statement] {
    let (leaders, leader) = (leaders, ranking[0])
    let others = ranking.dropFirst(leaders.count)
    let laggards = Array(others.suffix(bottom).reversed())
    let followers = others.dropLast(laggards.count).prefix(top - 1)
    func plain(_ entrant: Int) -> ComparisonFact.Standing { standing(entrant, hasValue: false) }
    let first = ComparisonFact.leader(standing(leader, hasValue: length == .long))
    let facts: [(ComparisonFact, Int?)] = [
      (leaders.count > 1 ? .tie(leaders.map(plain)) : first, leader),
      (.followers(followers.map(plain)), followers.first),
      (.laggards(laggards.map(plain), isOnlyOther: ranking.count == 2), laggards.first),
    ]
    return facts.compactMap { fact, entrant in entrant.map { state(fact, of: $0) } }
  }

  private func span(_ length: Length) -> Statement {
    // A series cuts the span short if it has nothing beyond that end, and another has.
    func cutting(_ beyond: (Join.LeftOut) -> Int) -> [Int] {
      guard length == .long, leftOut.contains(where: { beyond($0) > 0 }) else { return [] }
      return leftOut.indices.filter { beyond(leftOut[$0]) == 0 }
    }
    let (starters, enders) = (cutting { $0.before }, cutting { $0.after })
    let (finest, join) = (contest.finest, contest.join)
    let fact = ComparisonFact.span(
      from: contest.point(of: finest, in: 0).position,
      to: contest.point(of: finest, in: join.count - 1).position,
      starters: starters.map { contest.parts[$0].subject },
      enders: enders.map { contest.parts[$0].subject },
      by: join.isCoarsened && length == .long ? contest.studies[join.ruler].cadence.period : nil)
    let about = state(fact, of: starters.first ?? enders.first ?? finest)
    return Statement(
      fact: about.fact, subject: contest.parts[finest].subject, member: about.member,
      points: about.points)
  }

  /// The latest prices stay the latest, though the comparison ends before them.
  private func later(_ length: Length) -> [Statement] {
    let moves = ranking.filter { leftOut[$0].after > 0 }.map { entrant in
      let study = contest.studies[entrant]
      return (entrant: entrant, move: study.move(from: contest.parts[entrant].last, to: study.last))
    }.sorted { $0.move.change.size.magnitude > $1.move.change.size.magnitude }
    // A brief description spends words only on a move that changes the picture.
    guard let (entrant, move) = moves.first,
      length == .long || move.change.percent.map({ $0.magnitude >= Self.laterPercent }) != false
    else { return [] }
    let told = moves.prefix(moves.count == 2 && length == .long ? 2 : 1).map {
      (contest.studies[$0.entrant].subject, $0.move)
    }
    let fact = Fact.comparison(.later(told, more: moves.count - told.count, length))
    return [
      contest.studies[entrant].state(
        fact, about: [move.from.index, move.to.index], member: contest.entrants[entrant])
    ]
  }

  private func tally(after gist: Statement) -> [Statement] {
    if case .comparison(.gist(.race(.unlike, _, _, _))) = gist.fact { return [] }
    let (up, down) = directions
    // The gist has said if all went one way.
    guard ranking.count > Levels.few, max(up, down) < ranking.count else { return [] }
    return [state(.tally(up: up, down: down, of: ranking.count), of: ranking[0])]
  }

  private var unshared: [Statement] {
    guard !contest.join.isCoarsened, let entrant = leftOut.firstIndex(where: { $0.between > 0 })
    else { return [] }
    return [state(.unshared, of: entrant)]
  }
}
