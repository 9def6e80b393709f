#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Series {
  /// Creates a series of values that are in order but have no dates.
  public init(name: String, values: [Double], kind: Kind = .quantity) throws(SeriesError) {
    let rows = values.indices.map { Seconds($0 + 1) }
    try self.init(name: name, kind: kind, axis: .sequence, rows: rows, values: values)
  }

  /// Creates a series of labelled categories, which are ranked and have no trend.
  public init(
    name: String, labels: [String], values: [Double], kind: Kind = .quantity
  ) throws(SeriesError) {
    let rows = labels.indices.map { Seconds($0 + 1) }
    try self.init(name: name, kind: kind, axis: .categories, rows: rows, values: values)
    self.labels = labels
  }

  /// Creates a series from dates, in any order, and their values.
  ///
  /// Dates are said as clocks in `timeZone` show them, so give the exchange's zone. With one
  /// point a day, times are left out.
  public init(
    name: String, dates: [Date], values: [Double], timeZone: TimeZone, kind: Kind = .price
  ) throws(SeriesError) {
    var rows: [Seconds] = []
    for (index, date) in dates.enumerated() {
      guard let time = Timestamp(date, timeZone: timeZone) else {
        throw SeriesError(.dateOutOfRange, at: index)
      }
      rows.append(time.seconds)
    }
    try self.init(
      name: name, kind: kind, axis: .time(.second), rows: rows, values: values,
      order: dates.indices.sorted { (dates[$0], $0) < (dates[$1], $1) })
  }

  /// Creates a series from timestamps, in any order, and their values.
  public init(
    name: String, times: [Timestamp], values: [Double], kind: Kind = .price
  ) throws(SeriesError) {
    let rows = times.map(\.seconds)
    try self.init(name: name, kind: kind, axis: .time(.second), rows: rows, values: values)
  }

  /// Creates a stock's series of closes from its bars, in any order.
  public init(name: String, bars: [PriceBar]) throws(SeriesError) {
    var columns: [BarField: [Double]] = [:]
    for field in BarField.allCases where bars.contains(where: { $0[field] != nil }) {
      columns[field] = bars.map { $0[field] ?? .nan }
    }
    try self.init(
      name: name, kind: .close, axis: .time(.second), rows: bars.map(\.time.seconds),
      values: bars.map(\.close), bars: columns)
  }

  /// Adds the points of another series with the same kind of axis.
  ///
  /// Dated points fall into order, and one with a date already present replaces the old point.
  /// The work is in proportion to the whole series.
  public mutating func append(contentsOf other: Series) throws(SeriesError) {
    guard axis == other.axis || (precision != nil && other.precision != nil) else {
      throw SeriesError(.differentAxes)
    }
    let shift = precision == nil ? max(keys[count - 1], missing.last ?? 0) : 0
    let added = other.keys.map { $0 + shift }
    let replaced = Set(added)
    let kept = keys.indices.filter { !replaced.contains(keys[$0]) }
    var columns: [BarField: [Double]] = [:]
    for field in BarField.allCases where bars[field] != nil || other.bars[field] != nil {
      columns[field] =
        kept.map { bar(field, at: $0) ?? .nan }
        + other.keys.indices.map { other.bar(field, at: $0) ?? .nan }
    }
    let joined = try Series(
      name: name, kind: kind, axis: precision == nil ? axis : .time(.second),
      rows: kept.map { keys[$0] } + added, values: kept.map { values[$0] } + other.values,
      bars: columns)
    (axis, keys, values, bars) = (joined.axis, joined.keys, joined.values, joined.bars)
    missing = (missing.filter { !replaced.contains($0) } + other.missing.map { $0 + shift })
      .sorted()
    labels = labels.map { $0 + (other.labels ?? []) }
  }

  private init(
    name: String, kind: Kind, axis: Axis, rows: [Seconds], values: [Double],
    bars: [BarField: [Double]] = [:], order: [Int]? = nil
  ) throws(SeriesError) {
    guard rows.count == values.count else { throw SeriesError(.unequalCounts) }
    for column in [values] + bars.values {
      if let index = column.firstIndex(where: { !$0.isNaN && !Self.supports($0) }) {
        throw SeriesError(.valueOutOfRange, at: index)
      }
    }
    let order = order ?? rows.indices.sorted { (rows[$0], $0) < (rows[$1], $1) }
    let present = order.filter { !values[$0].isNaN }
    guard !present.isEmpty else { throw SeriesError(.empty) }
    self.init(
      name: name, kind: kind, axis: axis, keys: present.map { rows[$0] },
      values: present.map { values[$0] })
    self.bars = bars.mapValues { column in Column(present.map { column[$0] }) }
    missing = order.filter { values[$0].isNaN }.map { rows[$0] }.sorted()
    dropTimesIfDaily()
  }

  package static func supports(_ value: Double) -> Bool {
    value == 0 || supportedMagnitudes.contains(value.magnitude)
  }

  /// Makes a series with one point a day into a series of days.
  package mutating func dropTimesIfDaily() {
    func midnight(_ key: Seconds) -> Seconds { Timestamp(seconds: key).midnight.seconds }
    guard precision == .second,
      keys.indices.dropFirst().allSatisfy({ midnight(keys[$0 - 1]) < midnight(keys[$0]) })
    else { return }
    axis = .time(.day)
    keys = Column(keys.map(midnight))
    missing = missing.map(midnight)
  }
}
