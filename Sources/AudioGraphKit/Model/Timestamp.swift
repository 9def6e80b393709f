/// A time or a length of time. `Int` has only 32 bits in a browser, which end in 2038.
package typealias Seconds = Int64

/// A date and time on the data's own clock, in the Gregorian calendar, with no time zone.
///
///     let day = Timestamp(year: 2024, month: 3, day: 5)
public struct Timestamp: Hashable, Comparable, Sendable {
  /// Seconds from the start of 1970 on the same clock.
  package let seconds: Seconds

  package static let secondsPerDay: Seconds = 86_400
  /// The years 1 to 9999.
  package static let supportedSeconds: ClosedRange<Seconds> = -62_135_596_800...253_402_300_799

  package init(seconds: Seconds) { self.seconds = seconds }

  /// Creates a timestamp, or nil if there is no such time in the years 1 to 9999.
  public init?(
    year: Int, month: Int = 1, day: Int = 1, hour: Int = 0, minute: Int = 0, second: Int = 0
  ) {
    guard year >= 1, year <= 9999, month >= 1, month <= 12, day >= 1,
      day <= Self.length(ofMonth: month, year: year),
      hour >= 0, hour < 24, minute >= 0, minute < 60, second >= 0, second < 60
    else { return nil }
    let days = Self.days(year: year, month: month, day: day)
    seconds = Seconds(days) * Self.secondsPerDay + Seconds(hour * 3600 + minute * 60 + second)
  }

  /// The year, from 1 to 9999.
  public var year: Int { civil.year }
  /// The month, from 1 to 12.
  public var month: Int { civil.month }
  /// The day of the month, from 1.
  public var day: Int { civil.day }
  /// The hour, from 0 to 23.
  public var hour: Int { secondOfDay / 3600 }
  /// The minute, from 0 to 59.
  public var minute: Int { secondOfDay / 60 % 60 }
  /// The second, from 0 to 59.
  public var second: Int { secondOfDay % 60 }

  /// Returns whether the first time is the earlier.
  public static func < (left: Timestamp, right: Timestamp) -> Bool { left.seconds < right.seconds }

  package var dayNumber: Int { Int(seconds.flooredQuotient(Self.secondsPerDay)) }
  package var secondOfDay: Int { Int(seconds - midnight.seconds) }
  package var midnight: Timestamp {
    Timestamp(seconds: seconds.flooredQuotient(Self.secondsPerDay) * Self.secondsPerDay)
  }
  /// Monday is 0.
  package var weekday: Int { ((dayNumber + 3) % 7 + 7) % 7 }

  /// Moves by whole months, keeping to the last day of a shorter month.
  package func adding(months: Int) -> Timestamp {
    let date = civil
    let total = date.year * 12 + date.month - 1 + months
    let year = total.flooredQuotient(12)
    let month = total - year * 12 + 1
    let day = min(date.day, Self.length(ofMonth: month, year: year))
    let days = Self.days(year: year, month: month, day: day)
    return adding(days: days - dayNumber)
  }

  package func adding(days: Int) -> Timestamp {
    Timestamp(seconds: seconds + Seconds(days) * Self.secondsPerDay)
  }

  package func adding(seconds: Seconds) -> Timestamp { Timestamp(seconds: self.seconds + seconds) }

  /// Returns the ISO 8601 form, cut to a precision.
  package func iso(_ precision: Precision) -> String {
    let date = civil
    var text = date.year.padded(to: 4)
    if precision < .year { text += "-" + date.month.padded(to: 2) }
    if precision < .month { text += "-" + date.day.padded(to: 2) }
    if precision < .day {
      text += "T" + [hour, minute, second].map { $0.padded(to: 2) }.joined(separator: ":")
    }
    return text
  }

  private var civil: (year: Int, month: Int, day: Int) {
    let number = dayNumber
    // The mean Gregorian year gives the answer or the year after it.
    var year = 1970 + Int((Int64(number + 2) * 400).flooredQuotient(146_097))
    if Self.days(year: year, month: 1, day: 1) > number { year -= 1 }
    var month = min(12, (number - Self.days(year: year, month: 1, day: 1)) / 29 + 1)
    if Self.days(year: year, month: month, day: 1) > number { month -= 1 }
    return (year, month, number - Self.days(year: year, month: month, day: 1) + 1)
  }

  private static func isLeap(_ year: Int) -> Bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
  }

  private static func length(ofMonth month: Int, year: Int) -> Int {
    month == 2 ? (isLeap(year) ? 29 : 28) : 30 + (month + month / 8) % 2
  }

  private static func days(year: Int, month: Int, day: Int) -> Int {
    let past = year - 1
    let leapDays = past.flooredQuotient(4) - past.flooredQuotient(100) + past.flooredQuotient(400)
    let february = month > 2 ? (isLeap(year) ? 1 : 2) : 0
    let beforeMonth = 30 * (month - 1) + (month + month / 9) / 2 - february
    return past * 365 + leapDays + beforeMonth + day - 1 - 719_162
  }
}

/// The smallest part of a date that a series gives.
package enum Precision: Comparable, Sendable {
  case second, day, month, quarter, year

  /// The period that a date covers. A time is an instant.
  var period: Period? {
    switch self {
    case .second: nil
    case .day: .day
    case .month: .month
    case .quarter: .quarter
    case .year: .year
    }
  }
}
