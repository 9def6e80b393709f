import AudioGraphKit

/// The words in a picture, which are for the eye, and so shorter than those that are spoken.
enum PictureWords {
  static let splitVolume: String = "Volume, not adjusted for splits"
  static let volume: String = "Volume"
  static let candles: String = "candles"
  static let candleUp: String = "Closed above open"
  static let candleDown: String = "Closed below open"
  static let noTrend: String = "no trend"
  static let doubt: [String] = ["May be wrong", "?"]
  static let doubts: String = "doubted values ringed"

  static func average(days: Int) -> String { "\(days)-day average" }
  static func first(_ shown: Int, of count: Int) -> String {
    "The first \(shown) of \(count) series."
  }

  /// Says what is drawn. What it shows is in the description, which has just been read.
  static func label(of drawing: Drawing) -> String {
    let form =
      switch drawing.form {
      case .line: "Line chart"
      case .dots: "Scatter plot"
      case .bars: drawing.across.hasValues ? "Histogram" : "Bar chart"
      case .cells: "Shaded grid"
      }
    let names =
      drawing.form == .dots
      ? drawing.figure.names.english
      : English.sample(drawing.marks.map { $0.subject.say(.name).written }, limit: 4)
    let extras =
      drawing.extras.isEmpty
      ? "" : ", with " + English.list(drawing.extras.map { Phrase($0) }).written
    return "\(form) of \(names)\(extras)"
  }

  static func span(of drawing: Drawing) -> String? {
    guard let domain = drawing.across.domain, domain.isDated, domain.count > 1 else { return nil }
    let ends = [0, domain.count - 1].map {
      drawing.marks[0].subject.say(.date(domain.position(at: $0)))
    }
    return "\(ends[0]) to \(ends[1])"
  }

  /// Says what the values are.
  static func title(of axis: Axis, subject: Subject, isOfCells: Bool) -> String? {
    if case .percentChange = axis.scale { return "Change since the start" }
    var notation: [String?] = []
    if case .number(let currency, let unit) = subject.measure.notation {
      notation = [currency == "GBX" ? "pence" : currency, unit]
    }
    let isNamed = subject.measure.isPrice || notation.contains { $0 != nil }
    let name = axis.title ?? (isNamed ? subject.say(.yAxis).written : nil)
    if subject.measure.isPercentage {
      // Cells leave the sign out of their figures.
      return name.map { $0.printable + (isOfCells ? ", %" : "") }
    }
    let parts = ([name] + notation).compactMap { $0?.printable }
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  static func tick(_ value: Double, step: Double, largest: Double, on axis: Axis) -> String {
    let (size, letter) = multiple(for: largest >= 1e5 && step * 1000 >= largest ? largest : 0)
    let places = Digits(step / size).rounded(significant: 2).places
    let text =
      value == 0
      ? "0" : number(Digits(value / size).rounded(places: places), places: places) + letter
    return signed(text, value, on: axis)
  }

  /// Returns where a line ends.
  static func level(_ value: Double, on axis: Axis) -> String {
    if case .values(_, let subject) = axis.scale { return figure(value, of: subject) }
    return signed(
      number(Digits(value).rounded(significant: 12).rounded(places: value.magnitude < 100 ? 1 : 0)),
      value, on: axis)
  }

  static func figure(_ value: Double, of subject: Subject) -> String {
    (value.magnitude >= 1e7 ? rough(value) : number(subject.style.digits(value)))
      + (subject.measure.isPercentage ? "%" : "")
  }

  /// Returns a bar's figure with its share, if it has one, and then the shortest that will do.
  static func figures(of box: Mark.Box, _ subject: Subject) -> [String] {
    let figure = figure(box.value, of: subject)
    return box.share.map { [noting($0, after: figure), $0].map(printed) } ?? [figure]
  }

  static func noting(_ note: String, after figure: String) -> String { "\(figure) (\(note))" }

  static func shade(_ end: Extreme, _ figure: String) -> String {
    (end == .highest ? "Highest " : "Lowest ") + figure
  }

  /// Gives spoken words a minus sign.
  static func printed(_ text: String) -> String {
    text.words.reduce("") { $0 + ($1 == "minus" ? "−" : $1 + " ") }.trimmed
  }

  /// Returns a cell's value, as finely as the largest deserves then more coarsely, then its sign.
  static func cell(_ value: Double, among ascending: [Double]) -> [String] {
    let largest = max(ascending[0].magnitude, ascending[ascending.count - 1].magnitude)
    let (size, letter) = multiple(for: largest >= 1e5 ? largest : 0)
    return [3, 2].map {
      let places = max(0, $0 - Digits(largest / size).point)
      let isWhole = size == 1 && ascending.allSatisfy { $0 == $0.rounded() }
      return number(Digits(value / size).rounded(places: places), places: isWhole ? 0 : places)
        + letter
    } + [value < 0 ? "−" : ""]
  }

  /// Cuts the name of a month or a weekday to three letters.
  static func shortened(_ name: String) -> String {
    (English.months + English.weekdays).contains(name) ? String(name.prefix(3)) : name
  }

  static func rough(_ value: Double) -> String {
    let (size, letter) = multiple(for: value.magnitude)
    return number(Digits(value / size).rounded(significant: 3)) + letter
  }

  /// Returns a date's tick, and the year or day that goes beneath when it changes.
  static func tick(_ time: Timestamp, _ period: Period) -> (text: String, context: String?) {
    let (month, year) = (shortened(English.months[time.month - 1]), String(time.year))
    return switch period {
    case .minute, .hour: (English.date(time, .second, after: time).written, "\(month) \(time.day)")
    case .day, .week: ("\(month) \(time.day)", year)
    case .month, .quarter: (month, year)
    case .year, .decade: (year, nil)
    }
  }

  private static func signed(_ text: String, _ value: Double, on axis: Axis) -> String {
    if case .values(_, let subject) = axis.scale {
      return text + (subject.measure.isPercentage ? "%" : "")
    }
    return (value > 0 ? "+" : "") + text + "%"
  }

  private static func multiple(for value: Double) -> (size: Double, letter: String) {
    [(1e15, ""), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "K")].first { value >= $0.0 }.flatMap {
      $0.1.isEmpty ? nil : $0
    } ?? (1, "")
  }

  private static func number(_ digits: Digits, places: Int = 0) -> String {
    let isLong = !(-8...15).contains(digits.point)
    return (digits.isNegative ? "−" : "")
      + (isLong
        ? digits.value.magnitude.description
        : English.number(digits, minimumPlaces: min(places, 12)))
  }
}
