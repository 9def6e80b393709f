/// A unit of the calendar. Weeks start on Monday.
package enum Period: String, CaseIterable, Sendable {
  case minute, hour, day, week, month, quarter, year, decade

  /// The usual length, for choosing among periods.
  package var typicalSeconds: Seconds {
    switch self {
    case .minute: 60
    case .hour: 3600
    case .day: 86_400
    case .week: 604_800
    case .month, .quarter, .year, .decade: 2_629_746 * Seconds(months ?? 1)
    }
  }

  /// Whether a step is this long. Weeks and months vary with where weekends and holidays fall.
  func fits(_ step: Seconds) -> Bool {
    abs(step - typicalSeconds) <= max(2 * Timestamp.secondsPerDay, typicalSeconds / 8)
  }

  private var months: Int? {
    switch self {
    case .month: 1
    case .quarter: 3
    case .year: 12
    case .decade: 120
    case .minute, .hour, .day, .week: nil
    }
  }

  /// Returns the seconds of the period that holds `seconds`.
  package func span(around seconds: Seconds) -> Range<Seconds> {
    guard let months else {
      // 1970 began on a Thursday.
      let shift = self == .week ? 3 * Timestamp.secondsPerDay : 0
      let start = (seconds + shift).flooredQuotient(typicalSeconds) * typicalSeconds - shift
      return start..<start + typicalSeconds
    }
    let time = Timestamp(seconds: seconds)
    let first = time.midnight.adding(days: 1 - time.day)
    let start = first.adding(months: -((time.year * 12 + time.month - 1) % months))
    return start.seconds..<start.adding(months: months).seconds
  }

  /// Returns the first and last second of the period that holds a time.
  package func times(around time: Timestamp) -> ClosedRange<Timestamp> {
    let span = span(around: time.seconds)
    return Timestamp(seconds: span.lowerBound)...Timestamp(seconds: span.upperBound - 1)
  }
}
