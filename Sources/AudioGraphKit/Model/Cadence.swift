/// How often a series has a point, and so how much time each covers.
package struct Cadence: Sendable {
  /// Those that a point can stand for.
  static let periods: [Period] = [.day, .week, .month, .quarter, .year]

  /// The period that each point stands for, if it is a day or longer and regular.
  package private(set) var period: Period?
  /// The median time between points.
  package private(set) var seconds: Seconds = 0
  /// How much of a date to say: a monthly series dated on the first needs no day.
  package private(set) var spokenPrecision: Precision = .day
  /// Whether weekends have points like other days, as in markets that never close.
  private(set) var includesWeekends: Bool = false
  /// Whether a date names the start of a period, as a Monday does, though the value is its last.
  private(set) var namesStart: Bool = false
  /// Where points come to be more or less often for good, as when months of history precede days.
  private(set) var change: PaceChange?

  package init(of domain: Domain) {
    guard let precision = domain.precision else { return }
    (spokenPrecision, namesStart) = (precision, precision > .day)
    guard domain.count > 1 else { return }
    // An odd stride does not fall into step with the hours of a trading day.
    let (times, steps) = domain.sample(every: domain.count / 1000 | 1)
    // Most steps are usually the least, which spares a sort.
    let least = steps.min() ?? 0
    let isUsual = steps.count { $0 == least } * 2 > steps.count
    seconds = max(1, isUsual ? least : steps.sorted()[(steps.count - 1) / 2])
    includesWeekends = [5, 6].allSatisfy { day in
      times.count { $0.weekday == day } * 12 > times.count
    }
    guard precision != .second else { return }
    period = Self.periods.first { (period: Period) -> Bool in
      abs(seconds - period.typicalSeconds) * 10 < period.typicalSeconds
    }
    guard precision == .day else { return }
    change = PaceChange(in: domain)
    if let period, period != .day {
      namesStart = times.count(where: period.opens) * 2 > times.count
    }
    guard seconds >= 28 * Timestamp.secondsPerDay else { return }
    let all = (0..<domain.count).compactMap(domain.time(at:))
    guard all.allSatisfy({ $0.day == 1 }) else { return }
    spokenPrecision = all.allSatisfy { $0.month == 1 } ? .year : .month
  }

  /// The period, if it is true of the whole series.
  var steadyPeriod: Period? { change == nil ? period : nil }
  package var isIntraday: Bool { spokenPrecision == .second }
  var isMonthlyOrLonger: Bool { seconds > 20 * Timestamp.secondsPerDay }

  /// Returns the period that a point stands for if its date is that period's start.
  func period(startingAt time: Timestamp) -> ClosedRange<Timestamp> {
    guard let period = period ?? spokenPrecision.period else {
      return time...time.adding(seconds: max(0, seconds - 1))
    }
    // Some sites date a week by the Sunday before it.
    if period == .week, time.weekday == 6 { return time...time.adding(days: 7).adding(seconds: -1) }
    return period.times(around: time)
  }

  /// Returns the moment at which a point had its value.
  package func end(of time: Timestamp) -> Timestamp {
    if namesStart { return period(startingAt: time).upperBound }
    return isIntraday ? time : Period.day.times(around: time).upperBound
  }
}

extension Period {
  /// Whether a day is one that exports date this period by: its first, or its first of trading.
  fileprivate func opens(on day: Timestamp) -> Bool {
    if self == .week { return day.weekday == 0 || day.weekday == 6 }
    return day.dayNumber - times(around: day).lowerBound.dayNumber < 4
  }
}
