extension English {
  package static let months: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
  ]
  package static let weekdays: [String] = [
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
  ]

  /// Writes a date, leaving out the year, or the whole day, that it shares with `known`.
  package static func date(
    _ time: Timestamp, _ precision: Precision, after known: Timestamp? = nil
  ) -> Phrase {
    let (month, year) = (months[time.month - 1], String(time.year))
    let isSameYear = known?.year == time.year
    switch precision {
    case .year: return Phrase(year)
    case .quarter:
      let quarter = (time.month + 2) / 3
      return Phrase(
        written: "Q\(quarter) \(year)", spoken: "the \(ordinal(quarter)) quarter of \(year)")
    case .month: return isSameYear ? Phrase(month) : "\(month) \(year)"
    case .day:
      let day = Phrase(written: String(time.day), spoken: ordinal(time.day))
      return isSameYear ? "\(month) \(day)" : "\(month) \(day), \(year)"
    case .second:
      return known?.dayNumber == time.dayNumber
        ? clock(time) : "\(clock(time)) on \(date(time, .day, after: known))"
    }
  }

  /// Returns the first and last date in view, each in full.
  package static func span(of study: Study) -> Phrase {
    let ends = [study.first, study.last].map { study.say(.date(study.domain.position(at: $0))) }
    return study.series.count > 1 ? "\(ends[0]) to \(ends[1])" : ends[0]
  }

  static func ordinal(_ number: Int) -> String {
    let isTeen = (11...13).contains(number % 100)
    return String(number) + (isTeen ? "th" : [1: "st", 2: "nd", 3: "rd"][number % 10] ?? "th")
  }

  private static func clock(_ time: Timestamp) -> Phrase {
    let hour = String((time.hour + 11) % 12 + 1)
    let half = time.hour < 12 ? "AM" : "PM"
    let minute = time.minute.padded(to: 2)
    let saidMinute = time.minute == 0 ? "" : time.minute < 10 ? " oh \(time.minute)" : " \(minute)"
    let (seconds, saidSeconds) =
      time.second == 0
      ? ("", "") : (":" + time.second.padded(to: 2), " and " + count(time.second, "second"))
    return Phrase(
      written: "\(hour):\(minute)\(seconds) \(half)",
      spoken: "\(hour)\(saidMinute) \(time.hour < 12 ? "A.M." : "P.M.")\(saidSeconds)")
  }
}

extension EnglishWriter {
  /// The writer for the numbers of a numeric axis.
  var ruler: EnglishWriter? {
    if case .numbers(let ruler) = subject.scale { about(ruler.subject) } else { nil }
  }
}

/// Writes the dates of one sentence, leaving out what the listener has just heard.
struct EnglishDates {
  private let writer: EnglishWriter
  private var known: Timestamp?
  /// Whether the next date must name its day even if `known` has the same.
  private var needsDay: Bool = false

  /// Starts with nothing known.
  init(_ writer: EnglishWriter) { self.writer = writer }

  /// Starts from the year or day that the whole series lies in, which the headline has given.
  init(following writer: EnglishWriter) {
    self.writer = writer
    guard let (first, last) = writer.subject.times, first.year == last.year else { return }
    known = last
    needsDay = first.dayNumber != last.dayNumber
  }

  private var precision: Precision { writer.cadence.spokenPrecision }

  mutating func date(_ point: DataPoint) -> Phrase { date(point.position) }

  /// Returns "March 5, 2024", "point 3" or a label.
  /// A `coarse` precision says less of a date than the series gives.
  mutating func date(_ position: Position, as coarse: Precision? = nil) -> Phrase {
    switch position {
    case .step(let number): "point \(String(number))"
    case .label(let label): Phrase(writer.clipped(label))
    case .time(let time): date(time, coarse ?? precision)
    case .number(let number): writer.ruler.map { "\($0.name) \($0.value(number))" } ?? ""
    }
  }

  private mutating func date(_ time: Timestamp, _ precision: Precision) -> Phrase {
    if let custom = writer.formatting.date { return Phrase(custom(time)) }
    defer { (known, needsDay) = (time, precision > .second) }
    if needsDay, known?.dayNumber == time.dayNumber {
      known = time.adding(days: time.day == 1 ? 1 : -1)
    }
    return English.date(time, precision, after: known)
  }

  mutating func when(_ point: DataPoint) -> Phrase { when(point.position) }

  /// Returns a date with its preposition: "on March 5", "in 1954", "at 9:30 AM".
  mutating func when(_ position: Position, as coarse: Precision? = nil) -> Phrase {
    let preposition =
      switch (writer.subject.scale, coarse ?? precision) {
      case (.categories, _): "for"
      case (.steps, _), (.numbers, _), (_, .second): "at"
      case (_, .day): writer.isWeekly ? "in the week of" : "on"
      default: "in"
      }
    return "\(preposition) \(date(position, as: coarse))"
  }
}
