// The parts of an answer that vary, so that a pattern can be made by taking them out.
extension English {
  /// Returns a point's value and date as a comparison says them: in full, after a date in the same
  /// year, and after one on the same day.
  package static func mentions(of point: DataPoint, in subject: Subject) -> [String] {
    let writer = EnglishWriter(subject, Formatting())
    let otherDay = point.time.map { Position.time($0.adding(days: $0.day == 1 ? 1 : -1)) }
    return [nil, otherDay, point.position].map { known in
      var dates = EnglishDates(writer)
      if let known { _ = dates.date(known) }
      return "\(writer.value(point)) \(dates.when(point))"
    }
  }

  /// Returns a point's date as it is said on landing there, without the weekday.
  package static func date(of point: DataPoint, in subject: Subject) -> String {
    (EnglishWriter(subject, Formatting()).isWeekly ? "week of " : "")
      + subject.say(.date(point.position)).written
  }

  /// Returns the size of a change as an amount and as a percentage.
  package static func sizes(of change: Change, in subject: Subject) -> (
    amount: String, percent: String
  ) {
    let writer = EnglishWriter(subject, Formatting())
    return (writer.amount(change).written, writer.size(change).written)
  }
}
