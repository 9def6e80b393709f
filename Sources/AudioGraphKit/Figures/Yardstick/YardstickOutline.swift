/// How a line stands to what it is measured against, which is the subject given.
package enum YardstickFact: Sendable {
  case latest(DataPoint, against: [(subject: Subject, value: Double)], topics: [String])
  /// So many times, of all that both have. Lines that start from one value, as funds do, may have `parted`
  /// for good.
  case tally(Subject, Direction, wins: Int, count: Int, parted: Bool)
  /// It has been on one side since a point, and was never there before.
  case crossed(Subject, Direction, since: LineFact.Landmark)
  case widest(DataPoint, against: Double)
  case began(DataPoint, Journey)
  case unfilled(from: DataPoint, to: DataPoint)
}

/// Tells one line by how it stands to its yardsticks, and then by its own course.
struct YardstickOutline {
  private typealias Row = (point: Int, mark: Double, side: Direction)

  /// A gap is told if it is this share of the widest.
  private static let seen: Double = 0.5

  private let studies: [Study]
  let roles: Yardsticks
  /// The figure up to any zeros that stand for periods to come, and what is said of those.
  let filled: Study
  private var unfilled: [Statement] = []
  /// The figure, up to its latest fact.
  private let study: Study
  /// For each yardstick, the points of the figure that it stands beside.
  private let rows: [[Row]]

  init?(_ all: [Study]) {
    guard !all.isRace, all.allSatisfy({ $0.domain.isOrdered && !$0.whole.indicator.isGauge }),
      let roles = Yardsticks(all.map { $0.series })
    else { return nil }
    var study = all[roles.figure]
    // Zeros are real where the yardstick has them too.
    if let start = study.firstUnfilled, all[roles.marks[0]].lowest.value > 0 {
      let zeros = YardstickFact.unfilled(from: study.whole[start], to: study.whole[study.last])
      unfilled = [study.state(.comparison(.yardstick(zeros)), member: roles.figure)]
      study = study.confined(toPoints: 0...start - 1 - study.first)
    }
    (filled, study) = (study, study.partedAtForecast.facts)
    let rows = roles.marks.map { mark -> [Row] in
      let join = Join(keepingAll: [study.series, all[mark].series])
      return (0..<join.count).compactMap { row in
        guard let own = join.point(of: 0, in: row), let other = join.point(of: 1, in: row) else {
          return nil
        }
        let value = all[mark].series.values[other]
        return (study.first + own, value, Direction(of: study.series.values[own] - value))
      }
    }
    guard rows[0].last?.point == study.last, rows.allSatisfy({ $0.count > 1 }) else { return nil }
    (studies, self.roles, self.study, self.rows) = (all, roles, study, rows)
  }

  func section(_ detail: Summary.Detail) -> Section {
    let levels = zip(roles.marks, rows).filter { $1.last?.point == study.last }.map {
      (subject: studies[$0].subject, value: $1[$1.count - 1].mark)
    }
    func latest(limit: Int) -> [Statement] {
      [
        state(
          .latest(
            study.whole[study.last], against: Array(levels.prefix(limit)), topics: studies.topics))
      ]
    }
    let records = roles.marks.indices.map(record)
    guard detail != .brief else {
      return Section(
        statements: latest(limit: 1) + [records[0]].yielding(at: 0) + unfilled
          + studies.state(studies.mainCaveats), wordLimit: detail.wordLimit)
    }
    var own = LineOutline(study: filled).sections(.standard)[0]
    // A few points have no story but their gaps, and the ends of a year are no change.
    let isLong = (study.series.count >= Study.manyPoints && study.domain.isDated) || areReturns
    let story = own.statements.dropFirst().filter { isLong && !$0.isCaveat }
    let caveats = studies.caveats.compactMap { member, caveat -> (member: Int, caveat: Caveat)? in
      // The latest value has said where the figure stops.
      if case .missingAmong = caveat, studies.allSatisfy({ $0.innerMissingCount == 0 }) {
        return nil
      }
      return (member, caveat)
    }
    // A gap in the figure's own unit has been told as that.
    let unlike = roles.derived.filter { [study, studies[$0]].unlikeUnits != nil }
    let parts: [[Statement]] = [
      latest(limit: 2), [records[0]], widest.yielding(at: 1),
      Array(records.dropFirst()).yielding(at: 2),
      isLong ? story.about(roles.figure) : course, mark.yielding(at: hasHigherPeak ? 3 : 0),
      unlike.map(ends).yielding(at: 3), unfilled,
      studies.state(caveats),
    ]
    own.statements = Array(parts.joined())
    own.wordLimit = detail.wordLimit
    return own
  }

  private var areReturns: Bool { study.series.measure.kind == .return }

  private func state(_ fact: YardstickFact) -> Statement {
    study.state(.comparison(.yardstick(fact)), member: roles.figure)
  }

  /// Which side of one yardstick the figure has been on.
  private func record(_ place: Int) -> Statement {
    let (mark, rows) = (studies[roles.marks[place]].subject, rows[place])
    let counted = rows.drop { $0.side == .flat }
    let last = rows[rows.count - 1].side
    let now = counted.reversed().prefix { $0.side == last }
    if last != .flat, min(now.count, counted.count - now.count) > 1,
      Set(counted.dropLast(now.count).map { $0.side }).count == 1, let start = now.last
    {
      return state(
        .crossed(mark, last, since: Story(study: study, isExact: false).landmark(start.point)))
    }
    let (above, below) = (rows.count { $0.side == .rising }, rows.count { $0.side == .falling })
    let side: Direction = above > below || (above == below && last == .rising) ? .rising : .falling
    let wins = max(above, below)
    let parted = rows[0].side == .flat && wins == rows.count - 1
    return state(.tally(mark, side, wins: wins, count: rows.count, parted: parted))
  }

  /// The widest gap each way, unless it is the latest, or only the figure's own extreme.
  private var widest: [Statement] {
    func size(_ row: Row) -> Double { (study.values[row.point] - row.mark).magnitude }
    guard studies[roles.marks[0]].range > 0 else { return [] }
    let all = [Direction.rising, .falling].compactMap { side in
      rows[0].filter { $0.side == side }.max { size($0) < size($1) }
    }.sorted { size($0) > size($1) }
    return all.filter { row in
      row.point != study.last && size(row) >= Self.seen * size(all[0])
        && rows[0].count { $0.side == row.side && size($0) >= size(row) } == 1
    }.map { state(.widest(study.whole[$0.point], against: $0.mark)) }
  }

  /// Where a short figure began, and any turn on the way.
  private var course: [Statement] {
    let journey = Journey(study, over: LevelsOutline.noticed * study.range, isTimed: false)
    let forecast = filled.partedAtForecast.forecast
    return [state(.began(study.whole[study.first], journey))]
      + (forecast.map { [study.state(.line(.forecast($0)), member: roles.figure)] } ?? [])
  }

  /// Whether the top of the picture is a peak of the main yardstick, as last year's may be.
  private var hasHigherPeak: Bool {
    let mark = studies[roles.marks[0]]
    return mark.highest.value > study.highest.value && ![mark.first, mark.last].contains(mark.high)
  }

  /// The main yardstick's own ends, if it goes on after the figure, peaks above it or has a course of its own.
  private var mark: [Statement] {
    let mark = studies[roles.marks[0]]
    guard mark.range > 0, !areReturns,
      mark.place(of: mark.last) > study.place(of: study.last)
        || hasHigherPeak
        || (mark.domain.isDated && mark.range > Self.seen * study.range)
    else { return [] }
    return [ends(of: roles.marks[0])]
  }

  private func ends(of line: Int) -> Statement {
    let own = studies[line]
    let journey = Journey(own, over: LevelsOutline.seen * own.range, isTimed: false)
    return own.stateEnds(member: line, with: journey)
  }
}
