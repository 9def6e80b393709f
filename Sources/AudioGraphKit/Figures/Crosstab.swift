/// Several series as the columns of one table, with a row for each label or date that any has.
struct Crosstab: Sendable {
  let rows: [String]
  var columns: [String]
  /// By row and then by column.
  let values: [[Double?]]
  /// The names of rows and columns that are ours, such as dates.
  var made: MadeLabels = MadeLabels()

  /// Returns the table with its rows as columns.
  var turned: Crosstab {
    Crosstab(
      rows: columns, columns: rows,
      values: columns.indices.map { column in values.map { $0[column] } }, made: made)
  }

  /// Returns the table with only some of its columns.
  func keeping(_ kept: some Collection<Int>) -> Crosstab {
    Crosstab(
      rows: rows, columns: kept.map { columns[$0] },
      values: values.map { row in kept.map { row[$0] } }, made: made)
  }

  /// The table without the rows and columns that have no value.
  var trimmed: Crosstab { filledRows.turned.filledRows.turned }

  private var filledRows: Crosstab {
    let kept = rows.indices.filter { values[$0].contains { $0 != nil } }
    return Crosstab(
      rows: kept.map { rows[$0] }, columns: columns, values: kept.map { values[$0] }, made: made)
  }

  /// Returns the columns as series, measured as another series is.
  func series(like model: Series, along scale: Domain.Scale = .categories) -> [Series] {
    columns.indices.map { column in
      let keys = rows.indices.map { Seconds($0 + 1) }
      let domain = Domain(
        scale, keys: keys.filter { values[Int($0) - 1][column] != nil },
        missing: keys.filter { values[Int($0) - 1][column] == nil }, labels: rows)
      var series = model.holding(values.compactMap { $0[column] }, in: domain)
      (series.name, series.symbol, series.column) = (columns[column], nil, nil)
      series.madeLabels = made
      return series
    }
  }

  /// Returns a subject for the whole table, which with no title is called by its columns.
  func subject(like model: Study, called title: String? = nil) -> Subject {
    var series = model.series
    name(&series, title)
    if series.name != model.series.name { series.symbol = nil }
    return Study(of: series).subject
  }

  func name(_ series: inout Series, _ title: String?) {
    series.madeLabels = made
    if let title {
      series.name = title
    } else {
      series.call(made.sample(columns, limit: TitleLimit.names))
    }
  }

  /// Returns the columns that share a row's highest or lowest value.
  func columns(at end: Extreme, in row: Int) -> [Int] {
    let present = values[row].compactMap { $0 }
    let best = end == .highest ? present.max() : present.min()
    return columns.indices.filter { values[row][$0] == best }
  }

  /// Whether more rows than chance would put so are in order of a column, from the highest.
  func descends(in column: Int) -> Bool {
    let all = values.compactMap { $0[column] }
    return Set(all).count > Levels.few && all == all.sorted(by: >)
  }

  /// The rows that have a value in every column.
  var completeRows: [Int] { rows.indices.filter { !values[$0].contains(nil) } }
}

extension Crosstab {
  init(_ studies: [Study]) {
    let join = Join(keepingAll: studies.map { $0.series })
    let members = [join.ruler] + studies.indices
    var made = MadeLabels()
    let rows = (0..<join.count).map { row -> String in
      let member = members.first { join.point(of: $0, in: row) != nil } ?? 0
      let (study, point) = (studies[member], join.point(of: member, in: row) ?? 0)
      return made.add(study.writer().date(study.series[point]))
    }
    for study in studies where study.series.naming != nil { _ = made.add(study.subject.title) }
    let values = (0..<join.count).map { row in
      studies.enumerated().map { member, study in
        join.point(of: member, in: row).map { study.series.values[$0] }
      }
    }
    self.init(rows: rows, columns: studies.map { $0.series.name }, values: values, made: made)
  }

  /// Creates one column, headed by its dates, with a row for each series of one value.
  init(valueOfEach studies: [Study]) {
    var made = MadeLabels()
    let dated = studies.sorted { $0.place(of: $0.first) < $1.place(of: $1.first) }
    let ends = [dated[0], dated[dated.count - 1]].map { $0.writer().date($0.series[0]) }
    let period = made.add(
      studies.areOfOneDate ? ends[0] : Message("span", ["from": ends[0], "to": ends[1]]))
    let rows = studies.map { $0.series.naming == nil ? $0.series.name : made.add($0.subject.title) }
    let values = studies.map { study -> [Double?] in [study.series.values[0]] }
    self.init(rows: rows, columns: [period], values: values, made: made)
  }
}

extension [Study] {
  /// A series that is more than so many times another would flatten it.
  private static let mostUnlike: Double = 100

  /// Whether each has one value, and all at the same date.
  var areOfOneDate: Bool {
    allSatisfy { $0.series.count == 1 && $0.series[0].x == self[0].series[0].x }
  }

  /// Two series that are in different units, if any are.
  var unlikeUnits: (Study, Study)? {
    first { $0.series.measure.notation != self[0].series.measure.notation }.map { (self[0], $0) }
  }

  /// Whether they can be read on one scale: their units are one, and none dwarfs another.
  var shareAScale: Bool {
    let sizes = map { Swift.max($0.values[$0.low].magnitude, $0.values[$0.high].magnitude) }
      .filter { $0 > 0 }
    return unlikeUnits == nil && sizes.max() ?? 0 <= Self.mostUnlike * (sizes.min() ?? 0)
  }
}
