// What the lines share, which opens their description.

extension LevelsOutline {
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

  /// The highest lines, if they rise from the foot of the picture and all return, so that the ends say
  /// nothing.
  var bursts: [Int] {
    guard levels.isOneScale, ranked.count > 1, !isFew || levels.remainders.isEmpty else {
      return []
    }
    let foot = ranked.map { studies[$0].lowest.value }.min() ?? 0
    let peaks = ranked.sorted { studies[$0].highest.value > studies[$1].highest.value }
      .prefix(isFew ? Levels.few : 3)
    let areBursts = (peaks + [ranked[0]]).allSatisfy { line in
      let (study, ends) = (studies[line], max(studies[line].change.from, studies[line].change.to))
      return ends - foot <= Self.noticed * heights[line, default: 0]
        && (study.highest.value - ends > study.range / 2 || !peaks.contains(line))
    }
    return areBursts ? Array(peaks) : []
  }

  func gist(_ reign: (line: Int, LevelsFact.Reign)?) -> LevelsFact.Gist {
    let (lead, count, (up, down)) = (studies[ranked[0]], levels.parts.count, levels.tally)
    guard levels.areAligned || isFew else { return .ragged(up: up, down: down, count: count) }
    if areScattered { return .scattered }
    if let cycle = lead.mainCycle, cycle.period != nil,
      levels.parts.allSatisfy({ studies[$0].mainCycle?.period == cycle.period })
    {
      return .season(cycle, count: count)
    }
    // Lines that lie far apart look flat, whatever each does on a scale of its own.
    let hasTurn = levels.parts.contains {
      !studies[$0].turnsBeyondEnds(by: Self.noticed * heights[$0, default: 0]).isEmpty
    }
    if count > 1, hasTurn, let (end, date) = levels.parts.map({ studies[$0] }).sharedTurn {
      return .sharedTurn(end, date, count: count)
    }
    if !bursts.isEmpty, levels.remainders.isEmpty,
      ranked.allSatisfy({ line in
        studies[line].turnsBeyondEnds(by: 0).contains { $0.index == studies[line].high }
      })
    {
      return .sharedTurn(.highest, nil, count: count)
    }
    for end in [Extreme.highest, .lowest]
    where isFew && count > 1
      && levels.parts.allSatisfy({ line in
        studies[line].turnsBeyondEnds(by: Self.seen * heights[line, default: 0]).contains {
          $0.index == studies[line].index(of: end)
        }
      })
    {
      return .sharedTurn(end, nil, count: count)
    }
    // The ends alone give a false picture of a line that mostly did something else.
    let isPlain = levels.parts.prefix(Levels.few).allSatisfy {
      let study = studies[$0]
      return (study.change.to - study.change.from).magnitude >= Silhouette.mostly * study.range
    }
    if isPlain, count == 2, up == 1, down == 1 {
      let risen = studies[ranked[0]].change.direction == .rising ? 0 : 1
      return .opposite(
        risen: studies[ranked[risen]].subject, fallen: studies[ranked[1 - risen]].subject)
    }
    switch reign {
    case _ where isPlain && [0, count].contains(up + down) && min(up, down) == 0: break
    case (let line, .throughout)?:
      return .reign(studies[line].subject, isAlways: true, isPair: count == 2)
    case (let line, .mostly)?:
      return .reign(studies[line].subject, isAlways: false, isPair: count == 2)
    default: break
    }
    return .tally(up: up, down: down, count: count, isPlain: isPlain)
  }
}
