/// A length counted back from a point. `--last` and every stated return share this one rule.
package enum Lookback: Hashable, Sendable {
  case points(Int)
  case seconds(Seconds)
  case months(Int)
  case yearToDate

  static let week: Lookback = .seconds(7 * Timestamp.secondsPerDay)
  static let month: Lookback = .months(1)
  static let year: Lookback = .months(12)

  /// Returns the span that ends at the last point, or nil for a time in a domain without dates.
  ///
  /// It starts at the first point on or after the date so far back. The year to date starts at the
  /// last close of the year before, which is what a year's return is measured from.
  package func span(in domain: Domain, cadence: Cadence) -> Span? {
    if case .points(let count) = self { return domain.span(from: max(0, domain.count - count)) }
    guard let end = domain.time(at: domain.count - 1) else { return nil }
    var start = date(before: end)
    if self == .yearToDate,
      let base = domain.index(atOrBefore: .time(start)).flatMap(domain.time(at:)),
      start.seconds - base.seconds <= 2 * Period.month.typicalSeconds
    {
      start = base
    } else if case .months = self, cadence.isMonthlyOrLonger {
      // Monthly points fall on days that differ, so the month is what must match.
      start = Period.month.times(around: start).lowerBound
    }
    return Span(from: .time(start))
  }

  /// Returns the time that lies this far back.
  func date(before end: Timestamp) -> Timestamp {
    switch self {
    case .points: end
    case .seconds(let seconds): end.adding(seconds: -seconds)
    case .months(let months): end.adding(months: -months)
    case .yearToDate: Period.year.times(around: end).lowerBound.adding(seconds: -1)
    }
  }
}
