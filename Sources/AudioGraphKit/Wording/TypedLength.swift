extension Lookback {
  /// Reads a length as people type it: "30d", "6 months", "ytd", or a number of points.
  package init?(_ text: String) {
    let digits = text.prefix { $0.isASCII && $0.isNumber }
    let unit = text.dropFirst(digits.count).trimmed.lowercased()
    if digits.isEmpty, unit == "ytd" {
      self = .yearToDate
      return
    }
    guard let count = Int(digits), (1...100_000_000).contains(count) else { return nil }
    func seconds(_ period: Period) -> Lookback { .seconds(Seconds(count) * period.typicalSeconds) }
    switch unit.count > 1 && unit.hasSuffix("s") ? String(unit.dropLast()) : unit {
    case "", "point": self = .points(count)
    case "min", "minute": self = seconds(.minute)
    case "h", "hour": self = seconds(.hour)
    case "d", "day": self = seconds(.day)
    case "w", "week": self = seconds(.week)
    case "m", "mo", "month": self = .months(count)
    case "q", "quarter": self = .months(count * 3)
    case "y", "year": self = .months(count * 12)
    default: return nil
    }
  }
}
