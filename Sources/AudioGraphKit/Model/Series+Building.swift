extension Series {
  /// Creates a series of values that are in order but have no dates.
  public init(name: String, values: [Double], kind: Kind = .quantity) throws(SeriesError) {
    try self.init(name: name, kind: kind, rows: Rows(.steps, values: values))
  }

  /// Creates a series of labelled categories, which are ranked and have no trend.
  public init(
    name: String, labels: [String], values: [Double], kind: Kind = .quantity
  ) throws(SeriesError) {
    try self.init(name: name, kind: kind, rows: Rows(.categories, labels: labels, values: values))
  }

  /// Creates a series from timestamps, in any order, and their values.
  public init(
    name: String, times: [Timestamp], values: [Double], kind: Kind = .price
  ) throws(SeriesError) {
    try self.init(name: name, kind: kind, rows: Rows(times: times, values: values))
  }

  /// Creates a stock's series of closes from its bars, in any order.
  ///
  /// Where the bars show a split, earlier prices are adjusted for it, and every summary says so.
  public init(name: String, bars: [PriceBar]) throws(SeriesError) {
    try self.init(name: name, kind: .close, rows: Rows(bars))
  }

  /// Adds the points of another series with the same kind of axis.
  ///
  /// Dated points fall into order, and one with a time already present replaces the old point.
  /// Adding at the end takes no longer for a long series, unless its bars can show splits.
  public mutating func append(contentsOf other: Series) throws(SeriesError) {
    try append(Rows(domain: other.domain, columns: other.traded ?? other.columns))
  }

  /// Adds a value to a series that has neither dates nor labels.
  public mutating func append(_ value: Double) throws(SeriesError) {
    try append(Rows(.steps, values: [value]))
  }

  /// Adds a value to a series that has labels.
  public mutating func append(_ value: Double, label: String) throws(SeriesError) {
    let scale: Domain.Scale = domain.isOrdered ? .steps : .categories
    try append(Rows(scale, labels: [label], values: [value]))
  }

  /// Adds a value to a series that has dates, replacing any point at the same time.
  public mutating func append(_ value: Double, at time: Timestamp) throws(SeriesError) {
    try append(Rows(times: [time], values: [value]))
  }

  /// Adds a bar to a series that has dates, replacing any point at the same time.
  public mutating func append(_ bar: PriceBar) throws(SeriesError) { try append(Rows([bar])) }

  init(name: String, kind: Kind, rows: Rows) throws(SeriesError) {
    guard rows.domain.count > 0 else { throw SeriesError(.empty) }
    (self.name, self.kind, domain, columns) = (name, kind, rows.domain, rows.columns)
    findSplits()
  }

  private mutating func append(_ rows: Rows) throws(SeriesError) {
    guard domain.canTake(rows.domain) else { throw SeriesError(.differentAxes) }
    let old = count
    let (kept, sources) = domain.append(rows.domain)
    func merge(_ added: Column<Double>?, into column: inout Column<Double>) {
      let tail = sources.map { $0 < old ? column[$0] : added?[$0 - old] ?? .nan }
      column.replace(from: kept, with: tail)
    }
    // A new bar may show a split, which is found from the prices as they were traded.
    columns = traded.take() ?? columns
    merge(rows.columns.values, into: &columns.values)
    for field in BarField.allCases where bars[field] != nil || rows.columns.bars[field] != nil {
      merge(
        rows.columns.bars[field],
        into: &columns.bars[field, default: Column(Array(repeating: .nan, count: old))])
    }
    findSplits()
  }
}

/// Rows from an app, checked and put in order. All of them may be missing.
struct Rows {
  let domain: Domain
  let columns: Columns
}

extension Rows {
  init(_ scale: Domain.Scale, labels: [String]? = nil, values: [Double]) throws(SeriesError) {
    let keys = (0..<(labels?.count ?? values.count)).map { Seconds($0 + 1) }
    try self.init(scale, keys: keys, order: Array(keys.indices), labels: labels, values: values)
  }

  /// `order` is for times whose clock went back.
  init(
    times: [Timestamp], order: [Int]? = nil, values: [Double], bars: [BarField: [Double]] = [:]
  ) throws(SeriesError) {
    let order = order ?? times.indices.sorted { (times[$0], $0) < (times[$1], $1) }
    try self.init(
      .instants(.second), keys: times.map { $0.seconds }, order: order, values: values, bars: bars)
  }

  init(_ bars: [PriceBar]) throws(SeriesError) {
    var columns: [BarField: [Double]] = [:]
    for field in BarField.allCases where bars.contains(where: { $0[field] != nil }) {
      columns[field] = bars.map { $0[field] ?? .nan }
    }
    try self.init(times: bars.map { $0.time }, values: bars.map { $0.close }, bars: columns)
  }

  private init(
    _ scale: Domain.Scale, keys: [Seconds], order: [Int], labels: [String]? = nil,
    values: [Double], bars: [BarField: [Double]] = [:]
  ) throws(SeriesError) {
    guard keys.count == values.count else { throw SeriesError(.unequalCounts) }
    for column in [values] + bars.values {
      if let index = column.firstIndex(where: { !$0.isNaN && !Series.supports($0) }) {
        throw SeriesError(.valueOutOfRange, at: index)
      }
    }
    let present = order.filter { !values[$0].isNaN }
    let missing = order.filter { values[$0].isNaN }.map { keys[$0] }.sorted()
    domain = Domain(scale, keys: present.map { keys[$0] }, missing: missing, labels: labels)
    columns = Columns(
      values: Column(present.map { values[$0] }),
      bars: bars.mapValues { column in Column(present.map { column[$0] }) })
  }
}
