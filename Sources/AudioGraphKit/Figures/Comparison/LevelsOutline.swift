/// Chooses which facts about some levels to tell: the subject and span, what the lines share, how
/// high each stands, and what happened between the ends.
struct LevelsOutline {
  /// Of more than a few lines, so many of the highest are named.
  static let leading: Int = 3
  /// A turn or a move is seen if it takes this share of the picture's height.
  static let seen: Double = 0.25
  /// The eye goes to the leader's turn, and to the furthest move, so this share is enough for those.
  static let noticed: Double = 0.15
  /// So is this share, for a move that many lines make together.
  static let slight: Double = 0.08
  /// Lines are told between their ends until there are so many dates.
  static let mostDates: Int = 4
  /// A line soars if it grows this many times as much as any that is named.
  static let severalfold: Double = 3
  /// More lines than this that end level at the top are counted, since any first few would mislead.
  private static let mostTiesNamed: Int = 3

  let levels: Levels
  let heights: [Int: Double]
  private let detail: Summary.Detail
  private var isFull: Bool { detail == .full }
  var studies: [Study] { levels.studies }
  var ranked: [Int] { levels.ranked }
  var isFew: Bool { ranked.count <= Levels.few }
  var isMany: Bool { ranked.count > Levels.many }
  var tied: ArraySlice<Int> {
    ranked.prefix { studies[$0].change.to == studies[ranked[0]].change.to }
  }
  /// The remainders that end as high as the leader.
  private var higher: [Int] {
    levels.remainders.filter { studies[$0].change.to >= studies[ranked[0]].change.to }
  }
  /// The lines whose levels are told.
  var named: [Int] {
    isFew || (isFull && !isMany && !isShared)
      ? ranked : Array(ranked.prefix(isShared ? 1 : levels.isOneScale ? Self.leading : Levels.few))
  }
  private var isShared: Bool { !isFew && levels.isOneScale && tied.count > Self.mostTiesNamed }

  init(_ levels: Levels, _ detail: Summary.Detail) {
    (self.levels, self.detail) = (levels, detail)
    let shared = levels.height(of: levels.ranked[0])
    heights = Dictionary(
      uniqueKeysWithValues: levels.parts.map {
        ($0, levels.isOneScale ? shared : levels.height(of: $0))
      })
  }

  var statements: [Statement] {
    if let history {
      return whole(history) + lonePoints(after: history)
        + forecasts(limit: detail == .brief ? 1 : Levels.few).yielding(at: 1)
        + leftOut + caveats(of: [history], detail == .brief ? .short : .long)
    }
    var reign = levels.endTogether ? levels.reign : nil
    // Beside a whole, all that is told of the lead among its parts is when it changed.
    if levels.whole != nil, reign?.1.isChange != true { reign = nil }
    let gist = gist(reign)
    let opening = levels.whole.map(whole) ?? [opening(gist)]
    let lead = levels.whole ?? ranked[0]
    guard detail != .brief else {
      return opening + top(gist).yielding(at: 0) + forecasts(limit: 1).yielding(at: 1)
        + caveats(of: [lead], .short)
    }
    if case let peaks = bursts, !peaks.isEmpty { return opening + byPeaks(peaks) }
    if case .scattered = gist { return opening + byMedians(lead: lead, gist) }
    return opening + byEnds(lead: lead, gist, reign)
  }

  /// The one line that has a past, where the others are only forecasts or lone points that go on from it.
  private var history: Int? {
    let told = ranked.filter {
      studies[$0].series.count > 1
        || (levels.forecasts[$0] == nil && (!levels.areSuccessive || $0 == ranked[0]))
    }
    return told.count == 1 && ranked.count > 1 && levels.whole == nil && levels.remainders.isEmpty
      && studies[told[0]].series.count > 1 ? told[0] : nil
  }

  private func lonePoints(after history: Int) -> [Statement] {
    ranked.filter { $0 != history && levels.forecasts[$0] == nil }.map {
      studies[$0].stateEnds(member: $0)
    }
  }

  /// `gist` is given if it was the sentence before.
  private func top(_ gist: LevelsFact.Gist?, _ journey: Journey? = nil) -> [Statement] {
    [isShared ? tie(tied) : level(ranked[0], rank(after: gist), journey)]
  }

  private func byPeaks(_ peaks: [Int]) -> [Statement] {
    self.peaks(of: peaks).yieldingFromEnd
      + (isFew || !higher.isEmpty || levels.whole != nil
        ? Array(top(nil).prefix(tied.count == 1 && !(isFew && leaderWasBelow) ? 1 : 0))
        : [state(.ceiling(studies[ranked[0]].change.to), of: ranked[0])]) + forecasts(limit: 1)
      + leftOut
      + caveats(of: (isFew ? ranked : peaks).sorted(), .long)
  }

  private func byMedians(lead: Int, _ gist: LevelsFact.Gist) -> [Statement] {
    let usual = levels.parts.map { (subject: studies[$0].subject, value: studies[$0].medianValue) }
    return [state(.usual(usual.sorted { $0.value > $1.value }), of: ranked[0])] + top(gist)
      + journeys(after: gist, beside: crash(after: gist), areTimed: false).prefix(2).flatMap(
        state(turnsOf:)
      ).yieldingFromEnd
      + leftOut
      + caveats(of: [lead], .long)
  }

  private func byEnds(lead: Int, _ gist: LevelsFact.Gist, _ reign: (line: Int, LevelsFact.Reign)?)
    -> [Statement]
  {
    let (middle, crash, shared) = (middle, crash(after: gist), sharedBulk)
    // Where a whole or a median gives the course of many, their leader's timing adds little.
    let isTimed = shared != nil || middle.isSeen || (isMany && levels.whole != nil)
    var journeys = journeys(after: gist, beside: crash, areTimed: !isTimed)
    let lines = Set([lead] + named + journeys.map { $0.line })
    // Beside a spike that dwarfs every end, the spike comes first.
    let isDwarfed = journeys.first.map {
      levels.isOneScale && studies[$0.line].high != studies[$0.line].first
        && studies[$0.line].highest.value > Self.severalfold
          * studies[ranked[0]].change.to.magnitude
    }
    let isDated = if case .course = gist { true } else { false }
    let spike = isDwarfed == true && !isDated ? state(turnsOf: journeys.removeFirst()) : []
    let besides = journeys.filter { isShared || !named.contains($0.line) }
    let turns = record + besides.flatMap(state(turnsOf:))
    let between =
      overtaking(reign, after: gist)
      + (shared.map { [state(.bulk($0, isOfAll: true), of: ranked[0])] } ?? [])
    let first = spike.yielding(at: 4) + (middle.isSeen ? middle.statements : [])
    return first + leaders(first.isEmpty ? gist : nil, journeys) + rest(beside: middle)
      + between.yielding(at: 2)
      + (crash.map { [state(.crash($0.fall, count: $0.count), of: $0.line)] } ?? []).yielding(at: 4)
      + earlier.yielding(at: 4) + Array(turns.prefix(1)).yielding(at: 4)
      + Array(turns.dropFirst()).yielding(at: 0) + (isFew ? [] : tally(after: gist)).yielding(at: 0)
      + forecasts(limit: isFew ? Levels.few : Self.leading).yielding(at: 2, to: forecasts(limit: 1))
      + leftOut
      + caveats(of: lines.union(turns.map { $0.member }).sorted(), .long)
  }

  /// The levels of those that are named, each with what it did on the way while there is room.
  private func leaders(_ gist: LevelsFact.Gist?, _ journeys: [(line: Int, journey: Journey)])
    -> [Statement]
  {
    let (own, others) = (journeys.first { $0.line == ranked[0] }?.journey, named.dropFirst())
    let fewest = followers(others.prefix(1), []).yielding(at: 5)
    return top(gist, own).yielding(at: 4, to: top(gist))
      + followers(others, journeys).yielding(
        at: 0, to: followers(others, Array(journeys.prefix(1))).yielding(at: 3, to: fewest))
  }

  /// Where those lie that are not named.
  private func rest(beside middle: (statements: [Statement], isSeen: Bool)) -> [Statement] {
    // Among many lines, a remainder matters only if it is as high as those that are named.
    let remainders = levels.remainders.prefix(2).filter {
      isFew || studies[$0].change.to >= studies[named[named.count - 1]].change.to
    }
    let bottom = ranked.suffix(2).map { studies[$0].change.to }
    // In a long tail, which comes last is a matter of dust.
    let isDust =
      isMany
      && bottom.allSatisfy { $0.magnitude < TableOutline.trifle * studies[ranked[0]].change.to }
    let hasLowest =
      levels.isOneScale && named.count < ranked.count && bottom[0] > bottom[1] && !isDust
      && levels.remainders.allSatisfy { studies[$0].change.to > bottom[1] }
    // With no course to tell, or no one lowest, the spread of the ends shows where the rest lie.
    let spread = middle.statements.isEmpty || (!hasLowest && !isDust) ? middleHalf : []
    return (middle.isSeen ? [] : spread.isEmpty ? middle.statements : spread.yielding(at: 5))
      + (hasLowest ? [level(ranked[ranked.count - 1], .lowest)] : []).yielding(at: 0)
      + (isFew ? [] : mover).yielding(at: 1)
      + remainders.map { level($0, .none) }.yielding(at: higher.isEmpty ? 1 : 5)
  }

  func state(_ fact: Fact, of line: Int) -> Statement {
    studies[line].state(fact, member: line)
  }
  func state(_ fact: LevelsFact, of line: Int) -> Statement {
    state(.comparison(.levels(fact)), of: line)
  }

  private func opening(_ gist: LevelsFact.Gist) -> Statement {
    let (start, end) = (studies[levels.bounds.start], studies[levels.bounds.end])
    let span =
      levels.hasSpan
      ? (from: start.whole[start.first].position, to: end.whole[end.last].position) : nil
    return state(
      .comparison(.gist(.levels(gist, topics: ranked.map { studies[$0] }.topics, span: span))),
      of: ranked[0])
  }

  private func whole(_ line: Int) -> [Statement] {
    let study = studies[line]
    var move = study.move(from: study.first, to: study.last)
    // Values that are all within 100 may be percentages, of which a ratio would be misheard. Beside
    // a spike, the ends are chance.
    if study.highest.value <= 100
      || study.highest.value > Self.severalfold * max(move.change.from, move.change.to)
    {
      let change = Change(from: move.change.from, to: move.change.to, allowsPercent: false)
      move = Move(from: move.from, to: move.to, change: change, isSingleStep: move.isSingleStep)
    }
    let headline = LevelsFact.whole(move, count: study.series.count, topics: studies.topics)
    let journey = Journey(study, over: Self.noticed * study.range, isTimed: true)
    let course =
      (journey.bulk.map { [state(.bulk($0, isOfAll: false), of: line)] } ?? [])
      + state(turnsOf: (line, journey))
    return [state(headline, of: line)] + (detail == .brief ? [] : course.yielding(at: 4))
  }

  /// Whether another line was above the leader when it ended, as may be so of one that stops early.
  private var leaderWasBelow: Bool {
    let leader = studies[ranked[0]]
    let end = leader.place(of: leader.last)
    return ranked.map { studies[$0] }.contains {
      $0.place(of: $0.first) <= end && $0.value(at: end) > leader.change.to
    }
  }

  private func rank(after gist: LevelsFact.Gist?) -> LevelsFact.Rank {
    let isTied = ranked.count > 1 && studies[ranked[1]].change.to == studies[ranked[0]].change.to
    guard levels.isOneScale, !levels.areSuccessive, ranked.count > 1, !isTied else { return .none }
    if isFew, leaderWasBelow { return .none }
    if !higher.isEmpty { return .highestNamed(apart: higher.map { studies[$0].subject }) }
    if levels.whole != nil { return .highestPart(levels.parts.count) }
    if case .reign(_, true, _)? = gist { return .same }
    return .highest
  }

  func level(of study: Study, hasFirst: Bool, isLeader: Bool = false) -> LevelsFact.Level {
    let (start, end) = (
      studies[levels.whole ?? levels.bounds.start], studies[levels.whole ?? levels.bounds.end]
    )
    let isSaid =
      levels.hasSpan || levels.whole != nil || !(study.domain.isDated || study.domain.isLabelled)
    // With no span, the leader's date holds for those that end with it.
    let last = isSaid ? end : studies[ranked[0]]
    let isLed = levels.endTogether && last.place(of: last.last) == end.place(of: end.last)
    let isEndSaid = isSaid || (isLed && !isLeader && !isShared)
    let first = levels.base(of: study)
    return LevelsFact.Level(
      subject: study.subject, move: study.move(from: first, to: study.last),
      dates: (
        !isSaid || study.whole[first].position != start.whole[start.first].position,
        !isEndSaid || study.whole[study.last].position != last.whole[last.last].position
      ), hasFirst: hasFirst, isInSeason: first != study.first)
  }

  /// Of many lines on one scale, only the leader and those that are seen to move have a first value.
  func hasFirst(_ line: Int) -> Bool {
    !isMany || !levels.isOneScale || line == ranked[0] || reach(of: line) >= Self.seen
  }

  private func level(of line: Int, _ journey: Journey?, hasFirst: Bool) -> LevelsFact.Level {
    var level = level(of: studies[line], hasFirst: hasFirst, isLeader: line == ranked[0])
    // When a part of a whole was first recorded as nothing is not seen.
    if levels.whole != nil, level.dates.first, level.move.from.value == 0 { level.hasFirst = false }
    level.journey = journey
    return level
  }

  func level(_ line: Int, _ rank: LevelsFact.Rank, _ journey: Journey? = nil) -> Statement {
    let hasFirst =
      switch rank {
      case .mover, .soared: true
      default: hasFirst(line)
      }
    return state(.level(level(of: line, journey, hasFirst: hasFirst), rank), of: line)
  }

  private func tie(_ lines: ArraySlice<Int>) -> Statement {
    let lead = studies[ranked[0]]
    return state(.tied(lines.map { studies[$0].subject }, lead.change.to), of: ranked[0])
  }

  private func followers(_ lines: ArraySlice<Int>, _ journeys: [(line: Int, journey: Journey)])
    -> [Statement]
  {
    func journey(_ line: Int) -> Journey? { journeys.first { $0.line == line }?.journey }
    guard case .none = rank(after: nil) else {
      guard let first = lines.first, let last = lines.last else { return [] }
      let passed = levels.remainders.filter {
        !higher.contains($0) && studies[$0].change.to > studies[last].change.to
      }
      let all = lines.map { level(of: $0, journey($0), hasFirst: hasFirst($0)) }
      return [state(.followers(all, apart: passed.map { studies[$0].subject }), of: first)]
    }
    return lines.map { level($0, .none, journey($0)) }
  }

  private func tally(after gist: LevelsFact.Gist) -> [Statement] {
    switch gist {
    case .tally where levels.whole == nil, .ragged where levels.whole == nil, .swings: return []
    default: break
    }
    let (up, down) = levels.tally
    guard levels.endTogether, up + down > 0 else { return [] }
    let fact = LevelsFact.tally(up: up, down: down, count: levels.parts.count, isPlain: isPlain)
    return [state(fact, of: ranked[0])]
  }
}
