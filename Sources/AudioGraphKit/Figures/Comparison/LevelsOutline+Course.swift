// What happened to some levels between their ends.
extension LevelsOutline {
  func bulk(of line: Int) -> [Statement] {
    cliff(of: line) ?? Bulk(studies[line]).map {
      [state(.bulk($0, of: [studies[line].subject]), of: line)]
    } ?? []
  }

  /// The one step that made most of a line's move, if there is one.
  private func cliff(of line: Int) -> [Statement]? {
    let study = studies[line]
    let whole = Leg(from: study.first, to: study.last, direction: study.change.direction)
    guard study.series.count > Levels.few, let step = study.jump(in: whole),
      study.isSingleStep(to: step),
      study.change.amount.magnitude >= Silhouette.mostly * study.range,
      // The side of a spike is no cliff.
      study.window.allSatisfy({
        (study.values[$0] - study.values[step - 1]).magnitude
          < (study.values[$0] - study.values[step]).magnitude ? $0 < step : $0 >= step
      })
    else { return nil }
    return [state(.cliff(study.move(from: step - 1, to: step)), of: line)]
  }

  /// When all or most of a few moved, or else the one that moved furthest. Of many, it is the leader.
  var timing: [Statement] {
    guard !isMany else { return bulk(of: ranked[0]) }
    guard let line = ranked.max(by: { reach(of: $0) < reach(of: $1) }), reach(of: line) >= Self.seen
    else { return [] }
    if let cliff = cliff(of: line) { return cliff }
    let shared = levels.stale.isEmpty ? Bulk.shared(by: levels.parts.map { studies[$0] }) : nil
    if let shared { return [state(.bulk(shared, of: []), of: line)] }
    let most = ranked.filter { Bulk(studies[$0])?.isOfStill == false }
    if isFew, most.count * 2 > ranked.count, let usual = Bulk.shared(by: most.map { studies[$0] }),
      most.contains(line) || bulk(of: line).isEmpty
    {
      return [state(.bulk(usual, of: most.map { studies[$0].subject }), of: most[0])]
    }
    let hasTurn = !turnStatement(of: line, over: Self.seen * heights[line, default: 0]).isEmpty
    return hasTurn ? [] : bulk(of: line)
  }

  /// Returns how far a line moved from end to end, as a share of its picture's height.
  private func reach(of line: Int) -> Double {
    let (change, height) = (studies[line].change, heights[line] ?? 0)
    return height > 0 ? (change.to - change.from).magnitude / height : 0
  }

  func overtaking(_ reign: (line: Int, LevelsFact.Reign)?, after gist: LevelsFact.Gist)
    -> [Statement]
  {
    if case .reign = gist { return [] }
    // Two lines whose values never meet need no word.
    if case (let line, .throughout)? = reign, ranked.count == 2,
      studies[line].lowest.value <= studies[ranked[1]].highest.value
    {
      return [state(.reigned(isAlways: true, isPair: true), of: line)]
    }
    if case (let line, .mostly)? = reign, line != ranked[0] || tied.count > 1 {
      return [state(.reigned(isAlways: false, isPair: ranked.count == 2), of: line)]
    }
    guard case (let line, .since(let start, let earlier, let isAlways))? = reign else { return [] }
    return [
      state(
        .overtook(start, earlier: earlier, isAlways: isAlways, isPair: ranked.count == 2), of: line)
    ]
  }

  /// The first point of all, if one line alone has it and the span that was told is less than half of the chart.
  var earlier: [Statement] {
    let told = studies[levels.whole ?? levels.bounds.start]
    let (start, end) = (told.place(of: told.first), told.place(of: told.last))
    guard levels.hasSpan || levels.whole != nil,
      let line = ranked.min(by: {
        studies[$0].place(of: studies[$0].first) < studies[$1].place(of: studies[$1].first)
      }),
      case let first = studies[line].place(of: studies[line].first), start - first > end - start,
      ranked.count(where: { studies[$0].place(of: studies[$0].first) == first }) == 1
    else { return [] }
    return [state(.earliest(studies[line].whole[studies[line].first]), of: line)]
  }

  /// A line that ended early, if it did so above the leader, or has the highest value of all.
  var record: [Statement] {
    if levels.stale.count > 1, studies[levels.stale[0]].change.to > studies[ranked[0]].change.to {
      return [level(levels.stale[0], .earlier)]
    }
    let line = (ranked + levels.stale).max { studies[$0].highest.value < studies[$1].highest.value }
    guard let line, levels.stale.contains(line), studies[line].series.count > 1 else { return [] }
    let peak = Story(study: studies[line], isExact: false).landmark(studies[line].high)
    return [state(.turns([(peak, .highest)]), of: line)]
  }

  /// A crash that they all share, unless it is the turn that the gist has told.
  func crash(after gist: LevelsFact.Gist) -> [Statement] {
    let lines = (levels.whole.map { [$0] } ?? []) + levels.parts
    guard !isMany, lines.count > 1, let fall = lines.map({ studies[$0] }).sharedCrash,
      fall.from.value - fall.to.value >= Self.slight * levels.height(of: lines[0])
    else { return [] }
    switch gist {
    case .season: return []
    case .sharedTurn(let end, .some, _)
    where [fall.from.index, fall.to.index].contains(studies[lines[0]].index(of: end)):
      return []
    default: return [state(.crash(fall, count: lines.count), of: lines[0])]
    }
  }

  /// The greatest turns that the ends hide.
  func turns(_ gist: LevelsFact.Gist) -> [Statement] {
    if case .season = gist { return turnStatement(of: ranked[0], over: 0) }
    func depth(_ line: Int) -> Double {
      let beyond = studies[line].turnsBeyondEnds(by: 0).map { $0.distance }.max() ?? 0
      // A leader's collapse and recovery is seen, though it stays between the ends.
      let swing = ranked.prefix(3).contains(line) ? studies[line].turns.ranked.first : nil
      let found = max(beyond, swing?.prominence ?? 0)
      return heights[line].map { $0 > 0 ? found / $0 : 0 } ?? 0
    }
    // Among many lines, a turn is lost in the pack unless it stands out above or below it.
    let ends = ranked.map { studies[$0].change.to }
    let visible = ranked.filter {
      !isMany || !levels.isOneScale || studies[$0].highest.value > ends[2]
        || (levels.areAligned && studies[$0].lowest.value < ends[ends.count - 1])
    }
    // The top of the whole picture comes before any lower turn.
    let summit =
      levels.isOneScale
      ? visible.max { studies[$0].highest.value < studies[$1].highest.value } : nil
    func isSummit(_ line: Int) -> Bool {
      line == summit
        && studies[line].turnsBeyondEnds(by: Self.seen * heights[line, default: 0]).contains {
          $0.index == studies[line].high
        }
    }
    let reaches = visible.map { (line: $0, reach: isSummit($0) ? .infinity : depth($0)) }.sorted {
      $0.reach > $1.reach
    }
    let seen = reaches.prefix(3).flatMap {
      turnStatement(
        of: $0.line,
        over: (!levels.isOneScale
          ? Levels.ownTurn
          : $0.line == ranked[0] || ranked.count <= TableOutline.few ? Self.noticed : Self.seen)
          * (heights[$0.line] ?? 0))
    }
    guard case .sharedTurn(let end, let date, _) = gist else { return seen }
    let own = turnStatement(of: ranked[0], over: Levels.ownTurn * studies[ranked[0]].range)
    guard date != nil, seen.contains(where: { $0.member == ranked[0] }) else {
      return seen.isEmpty ? own : seen
    }
    // The leader's figure is enough for a turn that they share.
    let lead = studies[ranked[0]]
    let told = lead.turnsBeyondEnds(by: Self.noticed * heights[ranked[0], default: 0]).map {
      lead.place(of: $0.index)
    }
    return seen.filter { turn in
      let study = studies[turn.member]
      return turn.member == ranked[0]
        || study.turnsBeyondEnds(by: Self.seen * heights[turn.member, default: 0]).contains {
          $0.index != study.index(of: end) && !told.contains(study.place(of: $0.index))
        }
    }
  }

  /// Tells a line's extremes if they lie beyond its ends, or else the one great swing that it has.
  func turnStatement(of line: Int, over size: Double) -> [Statement] {
    greatTurns(of: studies[line], over: size).map { state($0, of: line) }
  }

  private func greatTurns(of study: Study, over size: Double) -> [LevelsFact] {
    var found = study.turnsBeyondEnds(by: size).map {
      ($0.index, $0.index == study.high ? Extreme.highest : .lowest)
    }
    let greatest = study.turns.ranked.first?.prominence ?? 0
    let swings = study.turns.ranked.prefix { $0.prominence > max(size, Self.rival * greatest) }
    if found.isEmpty, swings.count <= 2 {
      found = swings.map { ($0.index, $0.end) }.sorted { $0.0 < $1.0 }
    }
    // A line of two values is only on or off.
    guard !found.isEmpty, study.series.count < Levels.few || Set(study.series.values).count > 2
    else { return [] }
    let story = Story(study: study, isExact: false)
    return [.turns(found.map { (story.landmark($0.0, apartFrom: found.map { $0.0 }), $0.1) })]
  }

  /// Where the middle one of many lines went, which no whole tells. If that is seen, so is its course.
  var middle: (statements: [Statement], isSeen: Bool) {
    let least = Self.slight * heights[ranked[0], default: 0]
    // The measures of one place have no middle.
    let owners = Set(ranked.map { studies[$0].series.owner })
    guard isMany, levels.whole == nil, levels.isOneScale, owners.count > 1 || owners == [nil],
      let (median, panel) = levels.median(seenOver: least),
      median.range > 0, median.change.to < studies[ranked[0]].change.to
    else { return ([], false) }
    let turns = greatTurns(of: median, over: max(least, Self.seen * median.range))
    let isSeen = median.range >= least
    let bulk = turns.isEmpty && isSeen ? Bulk(median) : nil
    let facts =
      [.level(level(of: median, hasFirst: isSeen, isLeader: true), .none)] + turns
      + (bulk.map { [LevelsFact.bulk($0, of: [median.subject])] } ?? [])
    var named = median.series
    if let panel { named.call(Message("levels-median-of", ["count": .count(panel)])) }
    let statements = facts.enumerated().map { place, fact in
      var statement = state(.ofMedian(fact), of: ranked[0])
      statement.subject = (place == 0 ? Study(of: named) : median).subject
      return statement
    }
    return (statements, isSeen)
  }

  var middleHalf: [Statement] {
    guard levels.whole == nil, levels.isOneScale else { return [] }
    let ends = Rank.all(of: ranked.map { (position: .label(""), value: studies[$0].change.to) })
    return ends.middleHalf.map { [state(.middleHalf($0), of: ranked[0])] } ?? []
  }

  /// The line that moved furthest or else grew severalfold, if that is seen and it has not been told.
  func mover(beside named: [Int]) -> [Statement] {
    guard levels.hasSpan, levels.isOneScale else { return [] }
    let seen = ranked.filter { reach(of: $0) >= Self.noticed }.sorted {
      reach(of: $0) > reach(of: $1)
    }
    func isUntold(_ line: Int) -> Bool { !named.contains(line) && line != ranked.last }
    if let line = seen.first, isUntold(line),
      seen.count == 1 || reach(of: seen[1]) < reach(of: line)
    {
      return [level(line, .mover)]
    }
    func growth(_ line: Int) -> Double {
      let change = studies[line].change
      return change.from >= 0 && change.to > 0 ? change.to / change.from : 0
    }
    guard !isMany, let line = seen.max(by: { growth($0) < growth($1) }), isUntold(line),
      named.allSatisfy({ growth(line) >= Self.severalfold * max(1, growth($0)) })
    else { return [] }
    return [level(line, .soared)]
  }
}
