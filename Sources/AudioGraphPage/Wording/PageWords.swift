import AudioGraphKit

/// The page's own words.
enum PageWords {
  static let language: String = "en"
  static let stocks: String = "Series"
  static let comparison: String = "Comparison"
  static let summary: String = "Summary"
  static let chart: String = "Chart"
  static let controls: String = "Controls"
  static let more: String = "More"
  static let table: String = "Data table"
  static let fullDescription: String = "Full description"
  static let change: String = "Change"
  static let start: String = "start"
  static let point: String = "Point"
  static let play: String = "Play"
  static let stop: String = "Stop"
  static let previous: String = "Previous"
  static let next: String = "Next"
  static let mark: String = "Mark"
  static let compare: String = "Compare with mark"
  static let go: String = "Go"
  static let rotor: String = "Step by"
  static let previousSeries: String = "Previous series"
  static let nextSeries: String = "Next series"
  static let range: String = "Range"
  static let wholeRange: String = "All"
  static let ranges: [(name: String, length: Lookback)] = [
    ("1 month", .months(1)), ("6 months", .months(6)), ("Year to date", .yearToDate),
    ("1 year", .months(12)), ("5 years", .months(60)),
  ]

  static let noPrice: String = "Type a number to compare with, such as 187.25."
  static let noTarget: String =
    "Give a whole date, or a point's name or number, in the Go to field."
  static let comparedWithKept: String =
    "This page is thinned, and starts from the last point that it has before the one you gave."
  static let noSound: String =
    "No sound: the browser cannot open a sound device. The other controls still work."
  static let noSoundYet: String =
    "No sound yet: the browser is waiting for a sound device. The other controls still work."
  static let noDevice: String = "The browser finds no sound device, so nothing may be heard."

  static func goTo(_ field: Controls.Field) -> String { "Go to " + noun(field) }
  static func compare(with field: Controls.Field) -> String { "Compare with " + noun(field) }
  static func label(_ field: Controls.Field) -> String { noun(field).withCapital }

  private static func noun(_ field: Controls.Field) -> String {
    switch field {
    case .date: "date"
    case .point: "point"
    case .bin: "bin of value"
    case .price: "price"
    case .value: "value"
    }
  }

  /// Returns the slider's value at its first or last point.
  static func atEnd(_ value: String, isLast: Bool) -> String {
    value + (isLast ? ", end" : ", start")
  }

  /// Says where a search stopped, when the point that was asked for may have been thinned out.
  static func nearestKept(_ here: String) -> String {
    here + ", the last point before that on this thinned page"
  }

  static func thinned(kept: Int, of count: Int) -> String {
    """
    The chart and slider are thinned to \(English.number(Digits(Double(kept)))) of \
    \(English.count(count, "point")), keeping the highs and lows.
    """
  }

  static func caption(period: Period?, isWhole: Bool, hasChange: Bool) -> String {
    let rows =
      isWhole
      ? "Every point."
      : period.map { "The first point, and the last of each \($0.rawValue)." }
        ?? "The ends, and the highs and lows between."
    return rows + (hasChange ? " Each change is from the row above." : "")
  }
}
