extension Analysis {
  /// The longest break that a public holiday makes on a major exchange, weekends included.
  private static let longestHolidayDays: Seconds = 11

  /// Returns each point that follows a hole. Nights, lunches, weekends and holidays are not holes.
  package func holes() -> [Int] {
    guard series.precision != nil, series.count > 2 else { return [] }
    let day = Timestamp.secondsPerDay
    let closedDays = cadence.includesWeekends ? 2 : Self.longestHolidayDays
    if cadence.isIntraday { return intradayHoles(closedDays: closedDays) }
    return switch cadence.period {
    case .day: points(afterGapOver: closedDays * day)
    // A holiday can take one whole week.
    case .week: points(afterGapOver: 17 * day)
    case .some(let period): points(afterGapOver: period.typicalSeconds * 7 / 4)
    case nil: points(afterGapOver: max(5 * cadence.seconds, Self.longestHolidayDays * day))
    }
  }

  /// Whether a point is one ordinary step after the one before, so "one day" is true of its move.
  package func isSingleStep(to index: Int) -> Bool {
    guard series.precision != nil else { return true }
    let gap = series.keys[index] - series.keys[index - 1]
    if cadence.period == .day, !cadence.includesWeekends {
      return gap <= 4 * Timestamp.secondsPerDay
    }
    guard let usual = cadence.period?.typicalSeconds, cadence.period != .day else {
      return gap == cadence.seconds
    }
    // Weeks and months vary by a few days with where weekends and holidays fall.
    return abs(gap - usual) <= max(2 * Timestamp.secondsPerDay, usual / 8)
  }

  private func points(afterGapOver limit: Seconds) -> [Int] {
    series.keys.scan { keys in (1..<keys.count).filter { keys[$0] - keys[$0 - 1] > limit } }
  }

  private func intradayHoles(closedDays: Seconds) -> [Int] {
    let gaps = points(afterGapOver: max(5 * cadence.seconds, 1800)).map { index in
      let keys = series.keys
      return (
        index: index, start: Timestamp(seconds: keys[index - 1]),
        end: Timestamp(seconds: keys[index])
      )
    }
    var resumptions: [Int: Int] = [:]
    for gap in gaps { resumptions[gap.end.secondOfDay, default: 0] += 1 }
    let holes = gaps.filter { _, start, end in
      if end.dayNumber > start.dayNumber { return end.dayNumber - start.dayNumber > closedDays }
      let isLunch = (11...12).contains(start.hour) && (12...13).contains(end.hour)
      let isNight = start.hour < 6 && end.hour <= 10 && !cadence.includesWeekends
      return !isLunch && !isNight && resumptions[end.secondOfDay] == 1
    }
    return holes.map(\.index)
  }
}
