extension Study {
  /// The longest break that a public holiday makes on a major exchange, weekends included.
  static let longestHolidayDays: Seconds = 11
  /// A step over a long weekend takes so many days, and is still one day's move.
  static let longWeekendDays: Seconds = 4
  /// A hole is over so many days among weeks, or so many quarters of another period. With no period,
  /// it is over so many steps and, among times of day, so many seconds.
  private static let hole: (days: Seconds, quarters: Seconds, steps: Seconds, seconds: Seconds) = (
    17, 7, 5, 1800
  )
  /// Gaps are of one pace if they differ by less than one part in so many.
  private static let paceParts: Seconds = 4
  /// The hours in which a market's lunch break starts and ends.
  private static let lunch: (start: ClosedRange<Int>, end: ClosedRange<Int>) = (11...12, 12...13)
  /// The break after a night's trading starts before the first hour, and ends in the second at the
  /// latest.
  private static let night: (start: Int, end: Int) = (6, 10)

  /// Nights, lunches, weekends and holidays are not holes.
  func findHoles() -> [Int] {
    guard domain.isDated, whole.count > 2, !whole.isApproximate else { return [] }
    let day = Timestamp.secondsPerDay
    let closedDays = cadence.includesWeekends ? 2 : Self.longestHolidayDays
    let limit =
      switch cadence.period {
      case .day: closedDays * day
      // A holiday can take one whole week.
      case .week: Self.hole.days * day
      case .some(let period): period.typicalSeconds * Self.hole.quarters / 4
      case nil:
        max(
          Self.hole.steps * cadence.seconds,
          cadence.isIntraday ? Self.hole.seconds : Self.longestHolidayDays * day)
      }
    let gaps = withoutPaces(domain.points(afterGapOver: limit))
    return (cadence.isIntraday ? unusual(gaps, closedDays: closedDays) : gaps).filter(
      window.contains)
  }

  func followsHole(_ index: Int) -> Bool {
    let place = holes.partitionIndex { $0 >= index }
    return place < holes.count && holes[place] == index
  }

  /// Whether a point is one ordinary step after the one before, so "one day" is true of its move.
  func isSingleStep(to index: Int) -> Bool {
    // A drawing may have dropped the points between.
    guard domain.isDated, !whole.isApproximate else { return !whole.isApproximate }
    let gap = domain.distance(from: index - 1, to: index)
    if cadence.period == .day, !cadence.includesWeekends {
      return gap <= Self.longWeekendDays * Timestamp.secondsPerDay
    }
    guard let period = cadence.period, period != .day else { return gap == cadence.seconds }
    return period.fits(gap)
  }

  /// Returns the gaps but for runs of even ones, which are a slower pace, as months before days are.
  private func withoutPaces(_ gaps: [Int]) -> [Int] {
    func length(_ gap: Int) -> Seconds { domain.distance(from: gap - 1, to: gap) }
    var runs: [[Int]] = []
    for gap in gaps {
      if runs.last?.last == gap - 1,
        abs(length(gap) - length(gap - 1)) * Self.paceParts < length(gap)
      {
        runs[runs.count - 1].append(gap)
      } else {
        runs.append([gap])
      }
    }
    // A shorter step that joins a pace to the rest is no gap either.
    func isOfPace(_ place: Int) -> Bool {
      let run = runs[place]
      return runs[max(0, place - 1)..<min(runs.count, place + 2)].contains { pace in
        pace.count >= PaceChange.leastSteps && length(run[0]) <= length(pace[0])
          && run[0] <= pace[pace.count - 1] + 1 && pace[0] <= run[run.count - 1] + 1
      }
    }
    return runs.indices.filter { !isOfPace($0) }.flatMap { runs[$0] }
  }

  /// Returns the gaps between times of day that are not a market's usual breaks.
  private func unusual(_ points: [Int], closedDays: Seconds) -> [Int] {
    let gaps = points.compactMap { index -> (index: Int, start: Timestamp, end: Timestamp)? in
      guard let start = domain.time(at: index - 1), let end = domain.time(at: index) else {
        return nil
      }
      return (index, start, end)
    }
    var resumptions: [Int: Int] = [:]
    for gap in gaps { resumptions[gap.end.secondOfDay, default: 0] += 1 }
    let holes = gaps.filter { _, start, end in
      if end.dayNumber > start.dayNumber { return end.dayNumber - start.dayNumber > closedDays }
      let isLunch = Self.lunch.start.contains(start.hour) && Self.lunch.end.contains(end.hour)
      let isNight =
        start.hour < Self.night.start && end.hour <= Self.night.end && !cadence.includesWeekends
      return !isLunch && !isNight && resumptions[end.secondOfDay] == 1
    }
    return holes.map { $0.index }
  }
}
