/// How often a series has a point.
package struct Cadence: Sendable {
  /// The period that each point stands for, if it is a day or longer and regular.
  package private(set) var period: Period?
  /// The median time between points.
  package private(set) var seconds: Seconds = 0
  /// How much of a date to say: a monthly series dated on the first needs no day.
  package private(set) var spokenPrecision: Precision = .day
  /// Whether weekends have points like other days, as in markets that never close.
  private(set) var includesWeekends: Bool = false

  init(of series: Series) {
    guard let precision = series.precision else { return }
    spokenPrecision = precision
    let keys = series.keys
    guard keys.count > 1 else { return }
    // An odd stride does not fall into step with the hours of a trading day.
    let sampled = Array(stride(from: 1, to: keys.count, by: keys.count / 1000 | 1))
    let steps = sampled.map { keys[$0] - keys[$0 - 1] }.sorted()
    seconds = max(1, steps[(steps.count - 1) / 2])
    let weekdays = sampled.map { Timestamp(seconds: keys[$0]).weekday }
    includesWeekends = [5, 6].allSatisfy { day in
      weekdays.count { $0 == day } * 12 > weekdays.count
    }
    guard precision != .second else { return }
    period = [.day, .week, .month, .quarter, .year].first { (period: Period) -> Bool in
      abs(seconds - period.typicalSeconds) * 10 < period.typicalSeconds
    }
    guard precision == .day, seconds >= 28 * Timestamp.secondsPerDay,
      keys.allSatisfy({ Timestamp(seconds: $0).day == 1 })
    else { return }
    let isYearly = keys.allSatisfy { Timestamp(seconds: $0).month == 1 }
    spokenPrecision = isYearly ? .year : .month
  }

  package var isIntraday: Bool { spokenPrecision == .second }
}
