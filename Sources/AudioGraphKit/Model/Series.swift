/// The values of one chart, in order, and what to call them. It is a collection of its points.
///
///     let series = try Series(name: "Acme", values: [100, 91.25, 131, 125.5])
///
/// A series always has at least one point, and every value is finite. A NaN given to an
/// initializer is counted as missing.
public struct Series: Equatable, Sendable {
  /// What to call the series.
  public var name: String { didSet { naming = nil } }
  /// Set where some of the name is ours.
  package internal(set) var naming: Naming?
  var madeLabels: MadeLabels = MadeLabels()
  /// The ticker symbol, which is spelled out in speech.
  public var symbol: String?
  /// An ISO 4217 code such as "USD", or a sign such as "$". With none, numbers are plain.
  public var currency: String?
  /// A word to follow each value, such as "tonnes".
  public var unit: String?
  /// What the values are.
  public var kind: Kind

  package internal(set) var domain: Domain
  package internal(set) var splits: [Split] = []
  /// The heading that the values had in their file.
  package var column: String?
  /// Nil for a series as it was given.
  package internal(set) var origin: Origin?
  /// The period that each point stands for, if finer points were regrouped.
  var grouping: Period?
  /// What its rows were marked with, in a file that holds several series.
  package var groupNames: [String] = []
  /// Those marks as one name, without the heading.
  package var owner: String?
  /// That name in two parts, where a column of words says what each row measures.
  package var facet: Facet?

  /// The doubts that were found as its file was read. With nil, a study looks for its own.
  package var doubts: [Doubt]?
  package var remarks: [Remark] = []
  /// What its file says that the values are, where its name may not.
  package var topic: String?
  /// Whether nothing shows if the values are amounts, which have ratios, or rates, which do not.
  package var isOfUnknownKind: Bool = false
  /// What its file holds that is in no series, as sentences for its description.
  package var omissions: [Message] = []
  /// A sentence on a unit that its values are not said with, which must be heard beside them.
  package var unitNote: Message?
  /// Whether its points are in different units, and so cannot be ranked.
  package var hasRowUnits: Bool = false
  /// A sentence on the columns that add up to it, which is true only of all its points.
  package var makeup: Message?
  /// Whether its table has a row of totals, which is not among its points.
  package var hasTotalApart: Bool = false
  /// Whether the values were measured from a drawing, which may also have dropped points.
  package var isApproximate: Bool = false
  /// Whether the values are an account's balance at the end of each day. Its bars then have the
  /// least and greatest balance within each.
  package var isBalance: Bool = false
  /// What the values are counts of, if they count the rows of a list.
  package internal(set) var counted: Message?
  /// The ends of the bins that the values count. Each point lies at its bin's lower edge.
  package var edges: [Double]?

  var columns: Columns
  /// The columns as they were given, if splits have changed them.
  var traded: Columns?
  var adjustsSplits: Bool = true

  /// Beyond these sizes, differences and ratios would overflow.
  package static let supportedMagnitudes: ClosedRange<Double> = 1e-100...1e100

  /// The caller vouches for at least one point, with supported values.
  package init(
    name: String, kind: Kind, domain: Domain, values: [Double], bars: [BarField: [Double]] = [:]
  ) {
    (self.name, self.kind, self.domain) = (name, kind, domain)
    columns = Columns(values: Column(values), bars: bars.mapValues(Column.init))
  }

  /// The number of points that have a value.
  public var count: Int { values.count }

  /// Returns the point at an index counted from zero, or nil if there is none.
  public func point(at index: Int) -> DataPoint? { indices.contains(index) ? self[index] : nil }

  package var values: Column<Double> { columns.values }
  /// The rest of a stock's bars, with NaN where a bar lacks the figure.
  package var bars: [BarField: Column<Double>] { columns.bars }
  /// The symbol if there is one: what favorites are stored under.
  package var identifier: String { symbol ?? name }

  package static func supports(_ value: Double) -> Bool {
    value == 0 || supportedMagnitudes.contains(value.magnitude)
  }

  package func bar(_ field: BarField, at index: Int) -> Double? {
    bars[field].flatMap { $0[index].isNaN ? nil : $0[index] }
  }

  package func isCalled(_ wanted: String) -> Bool {
    [name, symbol].contains { $0?.folded == wanted.folded }
  }

  /// Whether `--series` selects it: by name, symbol or heading.
  package func answers(to wanted: String) -> Bool {
    isCalled(wanted) || column?.folded == wanted.folded
      || [facet?.place, facet?.measure].contains { $0?.folded == wanted.folded }
      || groupNames.contains { $0.folded == wanted.folded }
  }

  /// Returns some points as a series of their own, with the missing rows that lie in a span.
  func part(_ range: Range<Int>, missingIn span: Span) -> Series {
    var part = self
    part.domain = domain.part(range, missingIn: span)
    (part.columns, part.traded) = (columns.part(range), nil)
    // A study takes these from the whole series.
    (part.doubts, part.remarks) = (nil, [])
    // A later split still changed these prices, so it is still told.
    part.splits = splits.filter {
      $0.index > range.lowerBound && ($0.isAdjusted || range.contains($0.index))
    }
    for place in part.splits.indices { part.splits[place].index -= range.lowerBound }
    return part
  }
}

extension Series: RandomAccessCollection {
  /// The index of the first point, which is zero.
  public var startIndex: Int { 0 }
  /// The index after the last point.
  public var endIndex: Int { count }

  /// The point at an index, which must be one of the series' own.
  public subscript(index: Int) -> DataPoint {
    let position = domain.position(at: index)
    return DataPoint(
      index: index, value: values[index], time: position.time, x: domain.text(of: position),
      position: position)
  }
}

/// The numbers of a series, one for each point.
struct Columns: Equatable, Sendable {
  var values: Column<Double>
  var bars: [BarField: Column<Double>]

  func part(_ range: Range<Int>) -> Columns {
    Columns(values: values.part(range), bars: bars.mapValues { $0.part(range) })
  }

  /// A figure that both lack is equal, though NaN is not.
  static func == (left: Columns, right: Columns) -> Bool {
    left.values == right.values && left.bars.count == right.bars.count
      && left.bars.allSatisfy { field, column in
        right.bars[field]?.elementsEqual(column) { $0 == $1 || ($0.isNaN && $1.isNaN) } == true
      }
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
  package let position: Position
}
