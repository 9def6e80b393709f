/// One period of a stock's trading.
public struct PriceBar: Hashable, Sendable {
  /// When the period was.
  public var time: Timestamp
  /// The first price.
  public var open: Double?
  /// The highest price.
  public var high: Double?
  /// The lowest price.
  public var low: Double?
  /// The last price, which is the one charted. NaN marks it missing.
  public var close: Double
  /// How much was traded.
  public var volume: Double?
  /// The close adjusted for splits and dividends, which shows where the splits are.
  public var adjustedClose: Double?
  /// The dividend for each share that went ex in this period.
  public var dividend: Double?
  /// The new shares for each old one, if the stock split at the start of this period.
  public var split: Double?

  /// Creates a bar. Only the time and the close are needed.
  public init(
    time: Timestamp, open: Double? = nil, high: Double? = nil, low: Double? = nil, close: Double,
    volume: Double? = nil
  ) {
    self.time = time
    self.open = open
    self.high = high
    self.low = low
    self.close = close
    self.volume = volume
  }

  subscript(field: BarField) -> Double? {
    switch field {
    case .open: open
    case .high: high
    case .low: low
    case .volume: volume
    case .close: nil
    case .adjustedClose: adjustedClose
    case .dividend: dividend
    case .split: split
    }
  }
}

/// A figure that a bar has beside its charted value.
package enum BarField: String, CaseIterable, Sendable {
  case open, high, low, volume, adjustedClose, dividend, split
  /// Kept only where another price is charted, as evidence of splits.
  case close

  /// The figures that a split divides. Volumes stay as they were traded.
  static let perShare: [BarField] = [.open, .high, .low, .close, .dividend]
}
