/// Values in rows and columns, which a cursor moves through in two dimensions.
///
///     var cursor = Cursor(try HeatMap(monthsOf: prices))
///     cursor.perform(.down)
public final class HeatMap: Figure, AudioPlot {
  /// What the cells are.
  package enum Source: Sendable {
    case table
    /// `cutAt` is the last date, if the last month is not over.
    case months(areReturns: Bool, cutAt: Timestamp?)
  }

  /// Values whose steps are within this share of their spread wander as prices do.
  private static let priceLikeness: Double = 0.3
  /// The most rows, and the most columns, that a picture has.
  private static let mostDrawn: Int = 100
  /// A month's return is rounded within this span, which sheds only the dust of division.
  private static let returnSpan: Double = 1e-7

  package let sources: [Study]
  /// The cells, row by row.
  package let study: Study
  let layout: Lattice
  let source: Source
  package let givenTitle: String?
  /// What to call its series together.
  private let name: String?
  /// Whether the series are its rows.
  private let isTurned: Bool
  /// The names of the rows and columns, as typed text is matched with them.
  private let keys: (rows: [String], columns: [String])

  /// Creates a grid with a column for each series, and a row for each label or date.
  public convenience init(columns: [Series], title: String) throws(PlotError) {
    try self.init(columns.map(Study.init(of:)), name: title, title: nil, isTurned: false)
  }

  /// Creates the grid of a dated series' percent return in each month, with a row for each year.
  ///
  /// Values that have no returns, such as temperatures, give their mean in each month.
  public convenience init(monthsOf series: Series) throws(PlotError) {
    try self.init(monthsOf: Study(of: series))
  }

  convenience init(_ studies: [Study], name: String?, title: String?, isTurned: Bool)
    throws(PlotError)
  {
    guard studies.count > 1 else { throw PlotError(.table) }
    if let (first, other) = studies.unlikeUnits {
      throw PlotError(.oneScale(first.series.name, other.series.name))
    }
    let plain = Crosstab(studies)
    var model = studies[0].series
    plain.name(&model, name)
    model.symbol = nil
    self.init(
      isTurned ? plain.turned : plain, like: model, sources: studies, name: name, title: title,
      isTurned: isTurned)
  }

  /// `model` gives the cells their name and measure.
  convenience init(
    _ table: Crosstab, like model: Series, sources: [Study], name: String? = nil,
    title: String? = nil, isTurned: Bool = false
  ) {
    var made = table.made
    let cells = table.rows.indices.flatMap { row in
      table.columns.indices.filter { table.values[row][$0] != nil }.map { (row: row, column: $0) }
    }
    let labels = cells.map { cell -> String in
      let names = [table.rows[cell.row], table.columns[cell.column]]
      let parts = names.map { table.made[$0] ?? .text($0) }
      let label = Message("grid-cell", ["row": parts[0], "column": parts[1]])
      return names.contains { table.made[$0] != nil } ? made.add(label) : label.english
    }
    var series = model.holding(
      table.values.flatMap { $0.compactMap { $0 } }, in: Domain(labels: labels))
    series.madeLabels = made
    self.init(
      Study(of: series), Lattice(rows: table.rows, columns: table.columns, cells: cells), .table,
      sources: sources, name: name, title: title, isTurned: isTurned)
  }

  convenience init(monthsOf study: Study, areReturns: Bool? = nil, title: String? = nil)
    throws(PlotError)
  {
    guard study.domain.isDated else { throw PlotError(.table) }
    let (domain, values) = (study.domain, study.values)
    let areReturns =
      areReturns
      ?? (study.allowsPercent
        && (study.series.measure.isPrice
          || study.series.values.followsOn(within: Self.priceLikeness)))
    var (months, start): ([(start: Timestamp, value: Double)], Int) = ([], 0)
    for end in domain.periodEnds(.month) {
      defer { start = end + 1 }
      // A month that the window cuts into at its start is not that month.
      guard study.window.contains(start), let time = domain.time(at: start) else { continue }
      let (opening, last) = (Period.month.times(around: time).lowerBound, min(end, study.last))
      if !areReturns {
        let mean = values[start...last].reduce(0, +) / Double(last - start + 1)
        months.append((opening, last > start ? mean.rounded(within: study.range) : mean))
      } else if start > 0, values[start - 1] > 0, let base = domain.time(at: start - 1),
        base >= opening.adding(months: -1)
      {
        months.append(
          (opening, ((values[last] / values[start - 1] - 1) * 100).rounded(within: Self.returnSpan))
        )
      }
    }
    guard let first = months.first?.start, let last = months.last?.start,
      let end = domain.time(at: study.last),
      study.cadence.seconds < 2 * Period.month.typicalSeconds
    else { throw PlotError(.months) }
    let keys = Domain(.instants(.month), keys: months.map { $0.start.seconds })
    var series = study.series.holding(months.map { $0.value }, in: keys)
    if areReturns {
      (series.kind, series.origin) = (.return, .measured(.stepReturn, of: study.series))
    } else if series.kind == .close {
      series.kind = .price
    }
    let layout = Lattice(
      rows: (first.year...last.year).map { String($0) },
      columns: (1...12).map { series.madeLabels.add(.month($0)) },
      cells: months.map { ($0.start.year - first.year, $0.start.month - 1) })
    var due = end.adding(seconds: max(study.cadence.seconds, Timestamp.secondsPerDay))
    while !study.cadence.includesWeekends, due.weekday >= 5 { due = due.adding(days: 1) }
    let isCut = !study.cadence.isMonthlyOrLonger && Period.month.times(around: last).contains(due)
    self.init(
      Study(of: series), layout, .months(areReturns: areReturns, cutAt: isCut ? end : nil),
      sources: [study], title: title)
  }

  private init(
    _ study: Study, _ layout: Lattice, _ source: Source, sources: [Study], name: String? = nil,
    title: String?,
    isTurned: Bool = false
  ) {
    (self.study, self.layout, self.source, self.sources) = (study, layout, source, sources)
    keys = (layout.rows.map(Self.key), layout.columns.map(Self.key))
    (self.name, givenTitle, self.isTurned) = (name, title, isTurned)
  }

  package func confined(to window: Window) -> (any Figure)? {
    if case .months(let areReturns, _) = source {
      guard let rows = window.part(of: sources[0]),
        let part = try? HeatMap(monthsOf: rows, areReturns: areReturns, title: givenTitle)
      else { return nil }
      if case .rows = window { return part }
      return placing(part)
    }
    guard window.isOfPoints else {
      return window.parts(of: sources).flatMap {
        try? HeatMap($0, name: name, title: givenTitle, isTurned: isTurned)
      }
    }
    return zoomed(to: window)
  }

  /// Returns some of the cells of a table.
  func zoomed(to window: Window) -> HeatMap? {
    window.part(of: study).map {
      HeatMap(
        $0, layout, source, sources: sources, name: name, title: givenTitle, isTurned: isTurned)
    }
  }

  /// Returns a grid of some of the same months, with the indices that they have here.
  private func placing(_ part: HeatMap) -> HeatMap? {
    let (months, start) = (part.study.series, part.study.domain.position(at: 0))
    guard let first = study.domain.index(atOrBefore: start),
      first + months.count <= study.whole.count
    else { return nil }
    // A month that the window cuts short has another value.
    var values = study.values.array
    values.replaceSubrange(first..<first + months.count, with: months.values)
    let all = Study(of: months.holding(values, in: study.domain))
    let cells = layout.cells.map { (row: $0.row - layout.cells[first].row, column: $0.column) }
    return HeatMap(
      all.confined(toPoints: first...first + months.count - 1),
      Lattice(rows: part.rows, columns: columns, cells: cells), part.source, sources: part.sources,
      title: givenTitle)
  }

  /// The names of the rows, from the top.
  public var rows: [String] { layout.rows }
  /// The names of the columns, from the left.
  public var columns: [String] { layout.columns }
  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  /// Returns the value of a cell, counted from zero, or nil if it is empty.
  public func value(row: Int, column: Int) -> Double? {
    layout.cells.firstIndex { $0 == (row, column) }.map { study.values[$0] }
  }

  package var kind: ChartKind { .grid }
  package var names: Message { study.subject.title }
  package var lattice: Lattice? { layout }
  package var row: Fact { .grid(.row(source, rows: rows.count, columns: columns.count)) }

  package var json: [(String, JSON)] {
    func cell(_ index: Int) -> JSON {
      let (row, column) = layout.cells[index]
      return .object([
        "row": .string(rows[row]), "column": .string(columns[column]),
        "value": .number(study.values[index]),
      ])
    }
    return [
      (
        "grid",
        .object([
          "rows": .strings(rows), "columns": .strings(columns), "min": cell(study.low),
          "max": cell(study.high),
        ])
      )
    ]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    let subject = study.ownSubject
    if let ranks = RankOutline(sources, title: givenTitle) { return ranks.sections(detail) }
    if case .table = source, !GridOutline.suits(sources) {
      return TableOutline(columnsInView, as: .grid, about: subject).sections(
        detail, caveats: sources, points: 0...sources[0].series.count - 1, isCut: isCut)
    }
    func stated(_ facts: [GridFact]) -> [Statement] { facts.map { state(.grid($0), of: subject) } }
    let outline = GridOutline(self)
    let caveats = sources.count == 1 ? sources[0].statedCaveats(detail) : sources.tableCaveats
    return detail.sections(
      openings: stated(outline.openings), then: stated(outline.facts), main: caveats.main,
      data: stated(outline.data) + caveats.others)
  }

  /// The cells in view, by row and then by column.
  var table: Crosstab {
    var values = rows.map { _ in [Double?](repeating: nil, count: columns.count) }
    for index in study.window {
      values[layout.cells[index].row][layout.cells[index].column] = study.values[index]
    }
    return Crosstab(rows: rows, columns: columns, values: values, made: study.subject.labels)
  }

  /// Whether a zoom starts or ends inside a row.
  var isCut: Bool {
    layout.row(holding: study.first).lowerBound < study.first
      || layout.row(holding: study.last).upperBound > study.last + 1
  }

  private var columnsInView: [Study] {
    guard study.series.count < study.whole.count else { return sources }
    return table.trimmed.series(like: study.series).map(Study.init(of:))
  }

  package func remark(on index: Int) -> Fact? {
    guard case .months(_, .some) = source, index == study.last else { return nil }
    return .grid(.soFar)
  }

  /// Finds a row and a column by name, in either order, or the start of one of them.
  package func point(named text: String) -> Int? {
    let wanted = Self.key(text)
    return study.window.first { aliases(of: $0).contains(wanted) }
  }

  package func aliases(of index: Int) -> [String] {
    guard case .table = source else { return [] }
    let (row, column) = (
      keys.rows[layout.cells[index].row], keys.columns[layout.cells[index].column]
    )
    return [row, column, row + " " + column, column + " " + row]
  }

  private static func key(_ text: String) -> String {
    text.folded.filter { $0 != "," }.words.joined(separator: " ")
  }

  package var tracks: Tracks { tracks(noting: state(.grid(.sound), of: study.subject)) }

  func tracks(noting note: Statement) -> Tracks {
    var tracks = Tracks([study], notes: [note])
    let (cells, width) = (layout.cells[study.window], Double(columns.count))
    // A rest as long as one cell parts the rows.
    let slots = Double(cells[study.last].row - cells[study.first].row + 1) * (width + 1) - 1
    tracks.times = [
      cells.map {
        (Double($0.row - cells[study.first].row) * (width + 1) + Double($0.column) + 0.5) / slots
      }
    ]
    tracks.breaks = study.window.dropFirst().filter { cells[$0].row > cells[$0 - 1].row }.map {
      $0 - study.first
    }
    tracks.isJoined = false
    return tracks
  }

  package var axes: (across: Axis, up: Axis) {
    let contents = source.contents?.capital
    return (
      Axis(scale: .slots(columns, study.subject.labels)),
      Axis(scale: .slots(rows, study.subject.labels), title: contents)
    )
  }

  package func place(of index: Int) -> (x: Double, y: Double) {
    let (row, column) = layout.cells[index]
    return (
      (Double(column) + 0.5) / Double(columns.count), 1 - (Double(row) + 0.5) / Double(rows.count)
    )
  }

  /// A grid with more rows or columns than are drawn has a patch for the mean of each block.
  package func marks(pointLimit: Int) -> [Mark] {
    let (low, high) = (study.values[study.low], study.values[study.high])
    let isSigned = low < 0 && (high > 0 || study.series.kind == .return)
    let block = (
      rows: (rows.count - 1) / Self.mostDrawn + 1, columns: (columns.count - 1) / Self.mostDrawn + 1
    )
    var sums = [(sum: Double, count: Double)](
      repeating: (sum: 0, count: 0), count: min(rows.count, Self.mostDrawn) * Self.mostDrawn)
    for index in study.window {
      let (row, column) = layout.cells[index]
      let patch = row / block.rows * Self.mostDrawn + column / block.columns
      sums[patch] = (sum: sums[patch].sum + study.values[index], count: sums[patch].count + 1)
    }
    func span(_ place: Int, size: Int, of count: Int) -> ClosedRange<Double> {
      Double(place * size) / Double(count)...Double(min((place + 1) * size, count)) / Double(count)
    }
    let boxes = sums.indices.filter { sums[$0].count > 0 }.map { patch in
      let value = sums[patch].sum / sums[patch].count
      let down = span(patch / Self.mostDrawn, size: block.rows, of: rows.count)
      return Mark.Box(
        x: span(patch % Self.mostDrawn, size: block.columns, of: columns.count),
        y: 1 - down.upperBound...1 - down.lowerBound, value: value,
        shade: isSigned ? value / max(-low, high) : study.scale.fraction(of: value))
    }
    return [
      Mark(form: .cells, subject: study.subject, boxes: boxes, pooled: block.rows * block.columns)
    ]
  }
}
