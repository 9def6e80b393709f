/// The values of one chart, in order, and what to call them.
///
///     let series = try Series(name: "Acme", values: [100, 91.25, 131, 125.5])
///
/// A series always has at least one point, and every value is finite. A NaN given to an
/// initializer is counted as missing.
public struct Series: Sendable {
  /// What the values are, which decides the words for them.
  public struct Kind: Hashable, Sendable {
    package let name: String

    /// Closing prices: "closed at", "highest close".
    public static let close: Kind = Kind(name: "close")
    /// Prices that are not known to be closes.
    public static let price: Kind = Kind(name: "price")
    /// Percentages, which change by percentage points.
    public static let rate: Kind = Kind(name: "rate")
    /// Any other amount.
    public static let quantity: Kind = Kind(name: "quantity")
  }

  package enum Axis: Equatable, Sendable {
    case time(Precision)
    /// In order, with no dates.
    case sequence
    /// In no order, so with no trend.
    case categories
  }

  /// What to call the series.
  public var name: String
  /// The ticker symbol, which is spelled out in speech.
  public var symbol: String?
  /// An ISO 4217 code such as "USD", or a sign such as "$". With none, numbers are plain.
  public var currency: String?
  /// A word to follow each value, such as "tonnes".
  public var unit: String?
  /// What the values are.
  public var kind: Kind

  package var axis: Axis
  /// Seconds on a time axis, else row numbers from 1. They ascend, except where clocks go back.
  package var keys: Column<Seconds>
  package var values: Column<Double>
  /// One label for each row number, missing rows included.
  package var labels: [String]?
  /// The rest of a stock's bars, with NaN where a bar lacks the figure.
  package var bars: [BarField: Column<Double>] = [:]
  /// The keys of rows with no value, ascending.
  package var missing: [Seconds] = []
  package var splits: [Split] = []
  /// The heading that the values had in their file.
  package var column: String?
  /// What its rows were marked with, in a file that holds several series.
  package var groupNames: [String] = []

  /// Beyond these sizes, differences and ratios would overflow.
  package static let supportedMagnitudes: ClosedRange<Double> = 1e-100...1e100

  /// The caller vouches for at least one point, with supported values and ordered keys.
  package init(name: String, kind: Kind, axis: Axis, keys: [Seconds], values: [Double]) {
    self.name = name
    self.kind = kind
    self.axis = axis
    self.keys = Column(keys)
    self.values = Column(values)
  }

  /// The number of points that have a value.
  public var count: Int { values.count }

  /// Returns the point at an index counted from zero, or nil if there is none.
  public func point(at index: Int) -> DataPoint? {
    values.indices.contains(index) ? self[index] : nil
  }

  package subscript(index: Int) -> DataPoint {
    let time = time(at: index)
    return DataPoint(index: index, value: values[index], time: time, x: x(forKey: keys[index]))
  }

  package var precision: Precision? {
    if case .time(let precision) = axis { precision } else { nil }
  }

  package var isPrice: Bool { kind == .close || kind == .price }
  /// The symbol if there is one: what favorites are stored under.
  package var identifier: String { symbol ?? name }

  package func time(at index: Int) -> Timestamp? {
    precision == nil ? nil : Timestamp(seconds: keys[index])
  }

  package func x(forKey key: Seconds) -> String {
    precision.map(Timestamp(seconds: key).iso) ?? labels?[Int(key) - 1] ?? String(key)
  }

  package func bar(_ field: BarField, at index: Int) -> Double? {
    bars[field].flatMap { $0[index].isNaN ? nil : $0[index] }
  }

  package func isCalled(_ wanted: String) -> Bool {
    [name, symbol].contains { $0?.printable.lowercased() == wanted.printable.lowercased() }
  }

  /// Whether `--series` selects it: by name, symbol or heading.
  package func answers(to wanted: String) -> Bool {
    isCalled(wanted) || (groupNames + [column]).contains { $0?.lowercased() == wanted.lowercased() }
  }

  /// Returns the last point at or before a key.
  package func index(atOrBefore key: Seconds) -> Int? {
    let after = keys.partitionIndex { $0 > key }
    return after > 0 ? after - 1 : nil
  }

  package func indices(within span: ClosedRange<Seconds>) -> Range<Int> {
    let start = keys.partitionIndex { $0 >= span.lowerBound }
    return start..<max(start, keys.partitionIndex { $0 > span.upperBound })
  }

  /// Returns the points whose keys lie in `span`, or nil if there are none.
  package func part(within span: ClosedRange<Seconds>) -> Series? {
    let range = indices(within: span)
    guard !range.isEmpty else { return nil }
    var part = self
    part.keys = keys.part(range)
    part.values = values.part(range)
    part.bars = bars.mapValues { $0.part(range) }
    part.missing = missing.filter(span.contains)
    // A later split still changed these prices, so it is still told.
    part.splits = splits.filter {
      $0.key > part.keys[0] && ($0.isAdjusted || $0.key <= span.upperBound)
    }
    return part
  }
}

/// One point of a series.
public struct DataPoint: Hashable, Sendable {
  /// The position among the points that have a value, from zero.
  public let index: Int
  /// The value.
  public let value: Double
  /// The date, if the series has dates.
  public let time: Timestamp?
  /// The date in ISO 8601 form, else the label, else the position counted from 1.
  public let x: String
}

/// A change in the number of shares, which moves the price but not the holding's worth.
package struct Split: Equatable, Sendable {
  /// The first point at the new price.
  package let key: Seconds
  /// New shares for each old one.
  package let ratio: Double
  package let isAdjusted: Bool

  package init(key: Seconds, ratio: Double, isAdjusted: Bool) {
    self.key = key
    self.ratio = ratio
    self.isAdjusted = isAdjusted
  }
}
