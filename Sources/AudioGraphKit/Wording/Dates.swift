/// The dates of one sentence, each without what the listener has just heard.
package struct Dates {
  private let writer: Writer
  private var known: Timestamp?
  /// Whether the next date must name its day even if `known` has the same.
  private var needsDay: Bool = false

  /// Starts with nothing known.
  package init(_ writer: Writer) { self.writer = writer }

  /// Starts from the year or day that the whole series lies in, which the headline has given.
  init(following writer: Writer) {
    self.writer = writer
    guard let (first, last) = writer.subject.times, first.year == last.year else { return }
    known = last
    needsDay = first.dayNumber != last.dayNumber
  }

  package mutating func callAsFunction(_ point: DataPoint) -> Message { self(point.position) }

  mutating func callAsFunction(_ landmark: LineFact.Landmark) -> Message {
    self(landmark.point.position, as: landmark.precision)
  }

  /// Returns a date, a point's number or a label. `coarse` says less than the series gives.
  package mutating func callAsFunction(_ position: Position, as coarse: Precision? = nil) -> Message
  {
    let precision = coarse ?? writer.cadence.spokenPrecision
    let place: Message =
      switch position {
      case .step(let number): Message("place-step", ["number": .plain(number)])
      case .label(let label): writer.label(label)
      case .time(let time): date(time, precision)
      case .number(let number): writer.place(at: number)
      }
    // "In 2018/19" and "in May", though they are labels.
    if case .label(let label) = position, writer.subject.scale == .steps,
      Self.hasYear(label) || HeadingSense.placeInYear(label) != nil
    {
      return .date(place, kind: "year")
    }
    return .date(place, kind: kind(precision))
  }

  private static func hasYear(_ label: String) -> Bool {
    let runs = Array(label).split { !$0.isNumber }.map { $0.count }
    return runs.contains(4) && !label.contains(":") || (runs == [2, 2] && label.contains("/"))
  }

  private func kind(_ precision: Precision) -> String {
    switch writer.subject.scale {
    case .categories: "category"
    case .steps: "point"
    case .numbers: "number"
    // A weekly price is dated by its week: the row's own day may be the Sunday before.
    case .instants where precision == .day && writer.cadence.period == .week:
      writer.measure.isPrice ? "week" : "day"
    case .instants: precision.period?.rawValue ?? "time"
    }
  }

  private mutating func date(_ time: Timestamp, _ precision: Precision) -> Message {
    if let custom = writer.formatting.date { return .text(custom(time)) }
    defer { (known, needsDay) = (time, precision > .second) }
    if needsDay, known?.dayNumber == time.dayNumber {
      known = time.adding(days: time.day == 1 ? 1 : -1)
    }
    return .calendar(time, precision, after: known)
  }
}

extension Writer {
  fileprivate func place(at number: Double) -> Message {
    guard case .numbers(let ruler) = subject.scale else { return .text("") }
    let axis = about(ruler.subject)
    let place = Message("place-number", ["name": axis.name, "value": axis.value(number)])
    return number == ruler.openEnd
      ? Message("histogram-beyond", ["end": .end(.highest), "value": place]) : place
  }

  /// The writer for the numbers of a numeric axis.
  var ruler: Writer? {
    if case .numbers(let ruler) = subject.scale { about(ruler.subject) } else { nil }
  }

  /// Returns a date in full.
  package func date(_ position: Position) -> Message {
    var dates = Dates(self)
    return dates(position)
  }

  package func date(_ point: DataPoint) -> Message { date(point.position) }
}
