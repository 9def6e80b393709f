// What the lines share, which opens their description.

extension LevelsOutline {
  /// Lines fork if they are one for over one part in so many of their points.
  static let stem: Int = 3
  private static let nearlyAll: Double = 0.75
  /// A line has changed little if it keeps within this share of the picture, and of its own size.
  private static let still: Double = 0.05

  /// Whether most of a few lines are scatter that fills much of the picture, so that their ends are chance.
  private var areScattered: Bool {
    let scattered = ranked.count {
      let study = studies[$0]
      return study.series.count >= Study.manyPoints && !study.series.values.followsOn()
        && study.cycle == nil && study.range >= Self.seen * heights[$0, default: 0]
    }
    return !isMany && levels.isOneScale && levels.whole == nil
      && levels.forecasts.allSatisfy { $0 == nil } && ranked.count > 1
      && scattered * 2 > ranked.count && bursts.isEmpty
  }

  /// The highest lines, if they rise to peaks and all end at the foot of the picture, so that the ends
  /// say nothing.
  var bursts: [Int] {
    guard levels.isOneScale, ranked.count > 1, !isFew || levels.remainders.isEmpty else {
      return []
    }
    let foot = ranked.map { studies[$0].lowest.value }.min() ?? 0
    let peaks = ranked.sorted { studies[$0].highest.value > studies[$1].highest.value }
      .prefix(isFew ? Levels.few : Self.leading).filter {
        !isFew || studies[$0].range >= Self.slight * heights[$0, default: 0]
      }
    let areBursts = (peaks + [ranked[0]]).allSatisfy { line in
      let (study, ends) = (studies[line], max(studies[line].change.from, studies[line].change.to))
      return study.change.to - foot <= Self.noticed * heights[line, default: 0]
        && (study.highest.value - ends > study.range / 2 || !peaks.contains(line))
    }
    return areBursts && peaks.count > 1 ? peaks : []
  }

  /// Whether the ends give a true picture, as they do not of a line that mostly did something else.
  var isPlain: Bool {
    levels.parts.prefix(Levels.few).allSatisfy {
      studies[$0].change.amount.magnitude >= Silhouette.mostly * studies[$0].range
    }
  }

  func gist(_ reign: (line: Int, LevelsFact.Reign)?) -> LevelsFact.Gist {
    let (lead, count, (up, down)) = (studies[ranked[0]], levels.parts.count, levels.tally)
    guard levels.areAligned || isFew else {
      return swings ?? .ragged(up: up, down: down, count: count)
    }
    if let fork { return .fork(fork, count: count) }
    if areScattered { return .scattered }
    if let cycle = lead.mainCycle, cycle.period != nil,
      levels.parts.allSatisfy({ studies[$0].mainCycle?.period == cycle.period })
    {
      return .season(cycle, count: count)
    }
    // The season of the line that fills the picture is the picture.
    if isFew, let widest = ranked.max(by: { studies[$0].range < studies[$1].range }),
      levels.isOneScale,
      let cycle = studies[widest].mainCycle, cycle.period != nil,
      cycle.height * 2 > studies[widest].range
    {
      return .seasonOf(studies[widest].subject, cycle)
    }
    let course = course
    if let (turns, some) = together, turns.count > course?.count ?? 0, bursts.isEmpty {
      return .together(turns, some: some, of: count)
    }
    if let course {
      let isSlight =
        course.count == 1
        && levels.parts.allSatisfy {
          let (study, turn) = (
            studies[$0], studies[$0].values[studies[$0].index(of: course[0].end)]
          )
          return (turn - study.change.to).magnitude < Journey.stumble
            * (turn - study.change.from).magnitude
        }
      return .course(course, count: count, isSlight: isSlight)
    }
    let bursts = bursts
    let areBursts =
      !bursts.isEmpty && levels.remainders.isEmpty && (!isFew || bursts.count == count)
    for end in [Extreme.highest, .lowest]
    where count > 1 && (isFew || areBursts)
      && levels.parts.allSatisfy({ line in
        studies[line].turnsBeyondEnds(by: areBursts ? 0 : Self.seen * heights[line, default: 0])
          .contains { $0.index == studies[line].index(of: end) }
          && studies[line].twins(at: end).isEmpty
      })
    {
      return .sharedTurn(end, count: count)
    }
    if !bursts.isEmpty { return .bursts }
    // Nor do the ends of the span say who rose, if they are in different seasons.
    if let (study, cycle) = levels.seasonal, levels.base(of: study) != study.first {
      return .seasonOf(study.subject, cycle)
    }
    if let lone { return lone }
    let opposite = opposite
    // Lines that lie far apart look flat, whatever each does on a scale of its own.
    if isPlain, count == 2, let opposite, ranked.contains(where: { reach(of: $0) >= Self.slight }) {
      return opposite
    }
    switch reign {
    case _ where isPlain && [0, count].contains(up + down) && min(up, down) == 0: break
    case (let line, .throughout)?:
      return .reign(studies[line].subject, isAlways: true, isPair: count == 2)
    case (let line, .mostly)?:
      return .reign(studies[line].subject, isAlways: false, isPair: count == 2)
    default: break
    }
    // A count must take in every line that is told.
    if tellsStale, opposite == nil {
      let ways = (levels.parts + levels.stale).map { studies[$0].change.direction }
      return .ragged(
        up: ways.count { $0 == .rising }, down: ways.count { $0 == .falling }, count: ways.count)
    }
    return swings ?? opposite
      ?? .tally(up: up, down: down, count: count, isPlain: isPlain)
  }

  /// Of a few lines that went both ways, the two that went furthest. A count would name neither.
  private var opposite: LevelsFact.Gist? {
    func gain(_ line: Int) -> Double { levels.change(of: line).amount }
    let (order, (up, down)) = (levels.parts.sorted { gain($0) > gain($1) }, levels.tally)
    guard isFew, up > 0, down > 0 else { return nil }
    let ends = [order[0], order[order.count - 1]]
    let standOut =
      levels.isOneScale && levels.areAligned && !ends.contains(where: swingers.contains)
      && ends.allSatisfy { ranked.contains($0) && reach(of: $0) >= Self.slight }
    guard order.count == 2 || standOut,
      gain(ends[0]) > max(0, gain(order[1])), gain(ends[1]) < min(0, gain(order[order.count - 2]))
    else { return nil }
    return .opposite(
      risen: studies[ends[0]].subject, fallen: studies[ends[1]].subject,
      areFurthest: order.count > 2)
  }

  /// The one line that moved, if the others look level and are nearly so on scales of their own.
  private var lone: LevelsFact.Gist? {
    let moving = levels.parts.filter {
      studies[$0].range > Self.still
        * min(heights[$0, default: 0], studies[$0].change.from.magnitude)
    }
    guard levels.isOneScale, levels.parts.count > 1, moving.count == 1, case let line = moving[0],
      studies[line].change.amount.magnitude >= Silhouette.mostly * studies[line].range,
      case let others = levels.parts.filter({ $0 != line }),
      others.allSatisfy({
        studies[$0].series.count > 1 && studies[$0].range < Self.seen * studies[line].range
      })
    else { return nil }
    return .lone(
      studies[line].subject, studies[line].change.direction,
      other: others.count == 1 ? studies[others[0]].subject : nil)
  }

  /// The lines whose change from end to end is little of what they did.
  private var swingers: [Int] {
    levels.parts.filter {
      studies[$0].change.amount.magnitude < Journey.stumble * studies[$0].range
    }
  }

  /// Which way the ends lie is chance if most of the lines went up and down, by enough to be seen.
  private var swings: LevelsFact.Gist? {
    let (all, count) = (swingers, levels.parts.count)
    guard !isMany, count > 1, all.count * 2 > count,
      all.contains(where: { studies[$0].range >= Self.seen * heights[$0, default: 0] })
    else { return nil }
    return .swings(all.count, of: count)
  }

  /// The last point of a long start that they all have in common, as scenarios have their past.
  private var fork: LineFact.Landmark? {
    let lead = studies[ranked[0]]
    let shared = lead.window.prefix { index in
      levels.parts.allSatisfy { line in
        let (study, own) = (studies[line], index - lead.first + studies[line].first)
        return own <= study.last && study.values[own] == lead.values[index]
          && study.place(of: own) == lead.place(of: index)
      }
    }
    guard levels.parts.count > 1, let last = shared.last, last < lead.last,
      shared.count * Self.stem > lead.series.count,
      Set(shared.map { lead.values[$0] }).count > 2
    else { return nil }
    return Story(study: lead, isExact: false).landmark(last)
  }

  /// A low and a high that nearly all have at one time, as in a crash and its rebound, if they are seen.
  private var together: (turns: [(landmark: LineFact.Landmark, end: Extreme)], count: Int)? {
    let lines = levels.parts.map { studies[$0] }
    let found = [Extreme.lowest, .highest].compactMap { end in
      lines.coinciding(at: end, by: Self.seen).map {
        (end: end, count: $0.count, middle: $0.middle)
      }
    }.filter { end, count, middle in
      let height = levels.isOneScale ? heights[ranked[0], default: 0] : middle.range
      return lines.count > 1 && Double(count) >= Self.nearlyAll * Double(lines.count)
        && middle.change.amount.magnitude < Silhouette.mostly * middle.range
        && middle.turnsBeyondEnds(by: Self.noticed * height).contains { $0.end == end }
    }.sorted {
      $0.middle.place(of: $0.middle.index(of: $0.end))
        < $1.middle.place(of: $1.middle.index(of: $1.end))
    }
    let turns = found.flatMap { end, _, middle in
      middle.dated([middle.low, middle.high].map { ($0, $0 == middle.low ? .lowest : .highest) })
        .filter { $0.end == end }
    }
    return found.map { $0.count }.min().map { (turns, $0) }
  }

  /// The most turns that they all make together, as one of the highest lines makes them.
  private var course: [(landmark: LineFact.Landmark, end: Extreme)]? {
    let lines = levels.parts.map { studies[$0] }
    let found = ranked.prefix(lines.count > 1 ? TableOutline.few : 0).compactMap { line in
      let (study, height) = (studies[line], heights[line, default: 0])
      let size = (levels.isOneScale ? Self.noticed : Self.seen) * height
      let extremes = study.turnsBeyondEnds(by: max(size, Self.seen * study.range))
      let sets =
        Journey.outstanding(in: study, over: size).map { $0.map { (index: $0.index, end: $0.end) } }
        + extremes.map { [(index: $0.index, end: $0.end)] }
        + (lastTurn(of: line).map { [[$0]] } ?? [])
      return sets.lazy.compactMap { lines.sharing($0, of: study, by: Self.slight) }.first
    }
    return found.max { $0.count < $1.count }
  }
}
