import AudioGraphKit

/// The page's own words.
enum PageWords {
  static let language: String = "en"
  static let stocks: String = "Stocks"
  static let summary: String = "Summary"
  static let comparison: String = "Comparison"
  static let chart: String = "Chart"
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
  static let rotor: String = "Step by"
  static let series: String = "Series"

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
