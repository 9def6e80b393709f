/// Values that follow on from one another, over time or in steps.
final class Line: Figure {
  /// A period's base may lie up to so many tenths of a step before it, since steps vary in length.
  private static let baseTenths: Seconds = 11
  /// A step of months is taken so many days further, so that it clears the end of a long one.
  private static let monthSlack: Int = 4

  let study: Study
  /// Most lines in a list or a comparison are never stepped through.
  private let found: Once<[Rotor: Once<[Int]>]> = Once()
  private let givenRow: Fact?
  let givenTitle: String?

  init(_ study: Study, row: Fact? = nil, title: String? = nil) {
    (self.study, givenRow, givenTitle) = (study, row, title)
  }

  func confined(to window: Window) -> (any Figure)? {
    window.part(of: study).map { Line($0, row: givenRow, title: givenTitle) }
  }

  var row: Fact { givenRow ?? .line(.row(latest: study.whole[study.last], study.listedMove)) }

  func sections(_ detail: Summary.Detail) -> [Section] {
    GaugeOutline(study)?.sections(detail) ?? BalanceOutline(study)?.sections(detail)
      ?? RankOutline([study], title: nil)?.sections(detail)
      ?? LineOutline(study: study).sections(detail)
  }
  var chapters: [Statement] {
    RankOutline([study], title: nil) == nil ? LineOutline(study: study).chapters : []
  }

  func step(to index: Int) -> Move? { index > 0 ? study.move(from: index - 1, to: index) : nil }

  func stops(of rotor: Rotor) -> [Int]? {
    let all = found.value { Dictionary(uniqueKeysWithValues: Rotor.allCases.map { ($0, Once()) }) }
    return all[rotor]?.value { find(rotor) } ?? find(rotor)
  }

  func landing(on index: Int, by rotor: Rotor) -> Landing {
    switch rotor {
    case .phase:
      let leg = study.course.legs.first { $0.to == index }
      return leg.map { .phase(study.move(from: $0.from, to: index), $0.direction) } ?? .jump
    case .peak, .trough: return .turn(rotor == .peak ? .highest : .lowest)
    case .bigMove, .worst, .best:
      return .move(study.move(from: index - 1, to: index), isLargest: rotor != .bigMove)
    case .crossing, .longCrossing:
      let days = rotor == .crossing ? Average.usualDays.short : Average.usualDays.long
      return study.average(days: days, at: index).map(Landing.crossing) ?? .jump
    case .heavyVolume: return study.volumeMultiple(at: index).map(Landing.volume) ?? .jump
    case .dividend:
      guard let paid = study.whole.bar(.dividend, at: index) else { return .jump }
      return .dividend(paid, over: study.whole.grouping)
    case .doji, .hammer, .shootingStar, .engulfing:
      let open = study.whole.bar(.open, at: index) ?? 0
      return .candle(rotor, Direction(of: study.values[index] - open))
    case .missing: return study.gapLanding(on: index)
    default: return rotor.period.flatMap { periodLanding(on: index, period: $0) } ?? .step
    }
  }

  func marks(pointLimit: Int) -> [Mark] { [study.mark(.line, pointLimit: pointLimit)] }

  private func find(_ rotor: Rotor) -> [Int] {
    switch rotor {
    case .phase: study.last > study.first ? study.course.legs.map { $0.to } : []
    case .peak: study.turns(toward: .highest)
    case .trough: study.turns(toward: .lowest)
    case .bigMove: study.steps.largest
    case .worst: study.steps.fall.map { [$0] } ?? []
    case .best: study.steps.rise.map { [$0] } ?? []
    case .crossing: study.crossings(days: Average.usualDays.short)
    case .longCrossing: study.crossings(days: Average.usualDays.long)
    case .heavyVolume: study.heavyVolumes(among: study.window)
    case .dividend: study.dividends(among: study.window)
    case .doji, .hammer, .shootingStar, .engulfing: study.candles(rotor)
    case .missing: study.gapStops
    default: rotor.period.map(study.series.domain.periodEnds)?.map { study.first + $0 } ?? []
    }
  }

  private func periodLanding(on index: Int, period: Period) -> Landing? {
    let (domain, cadence) = (study.domain, study.cadence)
    guard let time = domain.time(at: index) else { return nil }
    let times = period.times(around: time)
    let eve = times.lowerBound.adding(seconds: -1)
    let base = domain.index(atOrBefore: .time(eve)) ?? 0
    guard base < index, let start = domain.time(at: base) else { return .since(nil) }
    let move = study.move(from: base, to: index)
    let holiday = Study.longestHolidayDays * Timestamp.secondsPerDay
    // Without the close of the period before, the change is not the period's return.
    let isBaseNear =
      period.times(around: eve).contains(start)
      && eve.seconds - start.seconds < max(cadence.seconds * Self.baseTenths / 10, holiday)
    // Weeks straddle months, and a zoom or a gap may end a period early.
    let next = index + 1 < domain.count ? domain.time(at: index + 1) : nil
    let due = expectedPoint(after: time)
    let isCut = next.map {
      times.contains($0)
        || (times.contains(due) && $0.seconds - time.seconds > holiday)
    }
    guard isBaseNear, isCut != true, !study.followsHole(base + 1), !study.followsHole(index + 1),
      cadence.period != .week || period == .week
    else { return .since(move) }
    return .period(
      period, start: times.lowerBound, move.change, isPartial: next == nil && times.contains(due))
  }

  /// A period that lacks only its weekend is complete.
  private func expectedPoint(after time: Timestamp) -> Timestamp {
    let cadence = study.cadence
    var next = time.adding(seconds: cadence.seconds).adding(
      days: cadence.isMonthlyOrLonger ? Self.monthSlack : 0)
    while !cadence.includesWeekends, next.weekday >= 5 { next = next.adding(days: 1) }
    return next
  }
}
