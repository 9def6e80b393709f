// What happened to some levels between their ends.
extension LevelsOutline {
  /// One line's part in a fall that so many took.
  typealias Crash = (line: Int, fall: Move, count: Int)

  /// Two lines are close within this share of the gap that they end with, and of their own size.
  private static let closeGap: Double = 0.15

  /// When they all moved, if that is seen and was at one time.
  var sharedBulk: Bulk? {
    guard !isMany, levels.whole == nil, levels.stale.isEmpty,
      ranked.contains(where: { reach(of: $0) >= Self.seen })
    else { return nil }
    return Bulk.shared(by: levels.parts.map { studies[$0] })
  }

  /// Returns how far a line moved from end to end, as a share of its picture's height.
  func reach(of line: Int) -> Double {
    let (change, height) = (studies[line].change, heights[line] ?? 0)
    return height > 0 ? (change.to - change.from).magnitude / height : 0
  }

  func overtaking(_ reign: (line: Int, LevelsFact.Reign)?, after gist: LevelsFact.Gist)
    -> [Statement]
  {
    if case .fork = gist {} else if let parting { return [state(.parted(parting), of: ranked[0])] }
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

  /// The last point of a long start through which two lines kept close, if they then parted for good.
  private var parting: LineFact.Landmark? {
    let (high, low) = (studies[ranked[0]], studies[ranked[ranked.count - 1]])
    guard studies.count == 2, ranked.count == 2, levels.isOneScale,
      high.series.domain == low.series.domain,
      case let gaps = zip(high.series.values, low.series.values).map({ $0 - $1 }),
      let last = gaps.last, last >= Self.seen * heights[ranked[0], default: 0]
    else { return nil }
    let close = gaps.prefix { $0.magnitude <= Self.closeGap * last }.count
    guard close > 2, close * Self.stem > gaps.count, gaps[close...].allSatisfy({ $0 > 0 }),
      // At the foot of a tall picture, one may still be many times the other.
      gaps[..<close].reduce(0, { $0 + $1.magnitude }) <= Self.closeGap
        * high.series.values.prefix(close).reduce(0, { $0 + $1.magnitude })
    else { return nil }
    return Story(study: high, isExact: false).landmark(high.first + close - 1)
  }

  /// The first point of all, if one line alone has it and the span that was told is less than half of the chart.
  var earlier: [Statement] {
    let told = studies[levels.whole ?? levels.bounds.start]
    let (start, end) = (told.place(of: told.first), told.place(of: told.last))
    guard levels.whole.map(isLate) != true || !isMany, levels.hasSpan || levels.whole != nil,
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
    guard !tellsStale else { return [] }
    if levels.stale.count > 1, studies[levels.stale[0]].change.to > studies[ranked[0]].change.to {
      return [level(levels.stale[0], .earlier)]
    }
    let line = (ranked + levels.stale).max { studies[$0].highest.value < studies[$1].highest.value }
    guard let line, levels.stale.contains(line), studies[line].series.count > 1 else { return [] }
    let peak = Story(study: studies[line], isExact: false).landmark(studies[line].high)
    return [state(.turns([(peak, .highest)]), of: line)]
  }

  /// A crash that they all share, unless the gist has told their course or it only ends a decline.
  func crash(after gist: LevelsFact.Gist) -> Crash? {
    let lines = (levels.whole.map { [$0] } ?? []) + levels.parts
    switch gist {
    case .season, .course: return nil
    case .together(let turns, _, _) where turns.contains(where: { $0.end == .lowest }): return nil
    default: break
    }
    guard !isMany, lines.count > 1, let fall = lines.map({ studies[$0] }).sharedCrash,
      fall.from.value - fall.to.value >= Self.slight * levels.height(of: lines[0]),
      studies[lines[0]].change.to > fall.to.value
        || studies[lines[0]].change.from < fall.from.value
    else { return nil }
    return (lines[0], fall, lines.count)
  }

  /// What the ends hide, for as many lines as a listener can keep, the most striking first.
  func journeys(after gist: LevelsFact.Gist, beside crash: Crash?, areTimed: Bool) -> [(
    line: Int, journey: Journey
  )] {
    let lead = ranked[0]
    var lines = ranked
    switch gist {
    case .season: return [(lead, Journey(studies[lead], over: 0, isTimed: false))]
    // The leader's figures are enough for turns that several share.
    case .course where ranked.count > 2: lines = [lead]
    default: break
    }
    // Among many lines, a turn is lost in the pack unless it stands out above or below it.
    if isMany, levels.isOneScale {
      let ends = ranked.map { studies[$0].change.to }
      lines = lines.filter {
        studies[$0].highest.value > ends[2]
          || (levels.areAligned && studies[$0].lowest.value < ends[ends.count - 1])
      }
    }
    let summit = lines.max { studies[$0].highest.value < studies[$1].highest.value }
    let all = lines.map { line -> (line: Int, journey: Journey, weight: Double) in
      let (study, height) = (studies[line], heights[line, default: 0])
      let share =
        !levels.isOneScale
        ? Self.seen
        : ranked.count <= TableOutline.few && lastTurn(of: line) != nil
          ? Self.slight : line == lead || isFew ? Self.noticed : Self.seen
      // Of a very few, a low line's hump is seen if it is most of what that line does. If it
      // dwarfs its own ends, it is told however low it lies.
      let isWild = study.range > max(study.change.from.magnitude, study.change.to.magnitude)
      let hump =
        ranked.count > TableOutline.few
        ? .infinity : max(isWild ? 0 : Self.slight * height, study.range / 2)
      let isTimed = areTimed && reach(of: line) >= Self.noticed && named.contains(line)
      var journey = Journey(
        study, over: min(share * height, hump), isTimed: isTimed && hasFirst(line))
      if let crash, crash.line == line {
        journey.turns.removeAll { [crash.fall.from, crash.fall.to].contains($0.landmark.point) }
      }
      // The top of the whole picture comes before any lower turn.
      let isSummit =
        levels.isOneScale && line == summit
        && study.highest.value - max(study.change.from, study.change.to) > Self.seen * height
      let weight = journey.turns.isEmpty ? reach(of: line) * Self.noticed : journey.depth / height
      return (line, journey, isSummit ? .infinity : weight)
    }
    var room =
      ranked.count <= TableOutline.few && levels.whole == nil ? Self.mostDates : Self.mostDates / 2
    return all.filter { !$0.journey.isEmpty }.sorted { $0.weight > $1.weight }.prefix { told in
      defer { room -= told.journey.turns.count + (told.journey.bulk == nil ? 0 : 1) }
      return room > 0
    }.map { (line: $0.line, journey: $0.journey) }
  }

  /// Returns the extreme that a line was making for, if it has since gone back further than it ever did.
  /// Where a line is going now matters, however little it has gone.
  func lastTurn(of line: Int) -> (index: Int, end: Extreme)? {
    let (study, all, height) = (
      studies[line], studies[line].turns.ranked, heights[line, default: 0]
    )
    let end: Extreme = study.change.direction == .falling ? .lowest : .highest
    guard all.count > 1, all[0].index == study.index(of: end),
      all[0].approach >= Self.seen * height,
      all[1].prominence < Journey.rival * all[0].prominence,
      (study.values[all[0].index] - study.change.to).magnitude > Self.slight * height
    else { return nil }
    return (all[0].index, end)
  }

  /// Tells the peaks of some lines. Those that peaked once, and at one time, share a sentence.
  func peaks(of lines: [Int]) -> [Statement] {
    // A whole that came in waves has told those of its parts.
    let areTold = levels.whole.map { !studies[$0].twins(at: .highest).isEmpty } == true
    let single = lines.filter { areTold || studies[$0].twins(at: .highest).isEmpty }
    let peak = single.first.map { studies[$0].landmarks([studies[$0].high])[0] }
    let together = single.filter {
      peak?.isDated(like: studies[$0].whole[studies[$0].high]) == true
    }
    let others = together.dropFirst().map {
      (subject: studies[$0].subject, value: studies[$0].highest.value)
    }
    return lines.flatMap { line -> [Statement] in
      guard let peak, !others.isEmpty, together.contains(line) else {
        let size = studies[line].range / 2
        return state(turnsOf: (line, Journey(studies[line], over: size, isTimed: false)))
      }
      return line == together[0] ? [state(.peaks(others, peak), of: line)] : []
    }
  }

  func state(turnsOf told: (line: Int, journey: Journey)) -> [Statement] {
    told.journey.turns.isEmpty ? [] : [state(.turns(told.journey.turns), of: told.line)]
  }

  /// Where the middle one of many lines went, which no whole tells. If that is seen, so is its course.
  var middle: (statements: [Statement], isSeen: Bool) {
    let least = Self.slight * heights[ranked[0], default: 0]
    // The measures of one place have no middle.
    let owners = Set(ranked.map { studies[$0].series.owner })
    guard isMany, levels.whole.map(isLate) != false, levels.isOneScale,
      owners.count > 1 || owners == [nil],
      let (median, panel) = levels.median(seenOver: least),
      median.range > 0, median.change.to < studies[ranked[0]].change.to
    else { return ([], false) }
    let isSeen = median.range >= least
    var named = median.series
    if let panel { named.call(Message("levels-median-of", ["count": .count(panel)])) }
    func told(_ journey: Journey?) -> [Statement] {
      var level = level(of: median, hasFirst: isSeen, isLeader: true)
      level.journey = journey
      var statement = state(.ofMedian(.level(level, .none)), of: ranked[0])
      statement.subject = Study(of: named).subject
      return [statement]
    }
    let journey = Journey(median, over: max(least, Self.seen * median.range), isTimed: isSeen)
    return (told(journey).yielding(at: 3, to: told(nil).yielding(at: 5)), isSeen)
  }

  /// Whether a line has less than half the time that most of the others have.
  private func isLate(_ line: Int) -> Bool {
    let (own, usual) = (studies[line], studies[levels.bounds.start])
    return own.place(of: own.first) - usual.place(of: usual.first) > own.place(of: own.last)
      - own.place(of: own.first)
  }

  var middleHalf: [Statement] {
    guard levels.whole == nil, levels.isOneScale else { return [] }
    let ends = Rank.all(of: ranked.map { (position: .label(""), value: studies[$0].change.to) })
    return ends.middleHalf.map { [state(.middleHalf($0), of: ranked[0])] } ?? []
  }

  /// The line that moved furthest, alone went against the rest, or grew severalfold, if that is seen and it
  /// has not been told.
  var mover: [Statement] {
    guard levels.hasSpan || !isMany, levels.isOneScale else { return [] }
    let seen = ranked.filter { reach(of: $0) >= Self.noticed }.sorted {
      reach(of: $0) > reach(of: $1)
    }
    func isUntold(_ line: Int) -> Bool { !named.contains(line) && line != ranked.last }
    let contrary = [Direction.rising, .falling].map { way in
      ranked.filter { levels.change(of: $0).direction == way }
    }.filter { $0.count == 1 && isUntold($0[0]) && reach(of: $0[0]) >= Self.slight }
    if let line = contrary.first?[0] { return [level(line, .mover)] }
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
