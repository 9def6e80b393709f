/// Series that are parts of a total, which is told first.
///
///     let chart = try StackedChart(of: [shops, online], title: "Sales")
///     print(chart.totals.map { $0.value })
public final class StackedChart: Figure, AudioPlot {
  /// The parts.
  package let sources: [Study]
  /// Their totals.
  package let study: Study
  package let givenTitle: String?
  private let name: String?
  private let table: Crosstab

  /// Stacks series that share a unit, matching their points by label or date.
  public convenience init(of parts: [Series], title: String? = nil) throws(PlotError) {
    guard !parts.isEmpty else { throw PlotError(.someSeries) }
    try self.init(parts.map(Study.init(of:)), name: title, title: nil)
  }

  /// A series that is already the whole is left out, lest it be counted twice.
  init(_ studies: [Study], name: String?, title: String?) throws(PlotError) {
    if let (first, other) = studies.unlikeUnits {
      throw PlotError(.oneScale(first.series.name, other.series.name))
    }
    let columns = Crosstab(studies).turned
    let standings = Standing.of(columns.rows) { columns.values[$0] }
    let parts = studies.indices.filter { standings[$0] != .whole }.map { studies[$0] }
    let table = Crosstab(parts)
    // Parts that cancel leave no dust.
    let sums = table.values.map { row in
      row.reduce(0) { Change(from: -($1 ?? 0), to: $0, allowsPercent: false).amount }
    }
    let full = parts.first { $0.series.count == sums.count }?.series
    // One part may end before another starts.
    let times = full == nil ? Set(parts.flatMap { $0.series.compactMap { $0.time?.seconds } }) : []
    let joined =
      times.count == sums.count && parts.allSatisfy { $0.domain.scale == parts[0].domain.scale }
      ? Domain(parts[0].domain.scale, keys: times.sorted()) : nil
    var totals = parts[0].series.holding(
      sums, in: full?.domain ?? joined ?? Domain(labels: table.rows))
    // A sum of forecasts is one too.
    (totals.remarks, totals.isOfUnknownKind) = (full?.remarks ?? [], parts[0].whole.isOfUnknownKind)
    totals.call(Message("stack-total"))
    (totals.symbol, totals.column, totals.madeLabels, totals.doubts) = (nil, nil, table.made, [])
    (sources, study, self.table, self.name, givenTitle) = (
      parts, Study(of: totals), table, name, title
    )
  }

  package func confined(to window: Window) -> (any Figure)? {
    window.parts(of: sources).flatMap { try? StackedChart($0, name: name, title: givenTitle) }
  }

  /// The sum of the parts at each label or date. A part with no value there adds nothing.
  public var totals: Series { study.series }
  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  package var kind: ChartKind { .stack }
  package var names: Message { name.map { .text($0.printable) } ?? sourceNames }
  package var members: [any Figure] { ([study] + sources).map { BarChart([$0]) } }
  package var row: Fact { members[0].row }
  package var tracks: Tracks { Tracks([study] + sources) }

  package var json: [(String, JSON)] {
    [("totals", .array(totals.map { .object(["x": .string($0.x), "value": .number($0.value)]) }))]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    // Totals that are all 100% tell nothing.
    let isTold = sources.count > 1 && !table.rowsAreWholes(in: totals.measure)
    let (all, points) = (sources + (isTold ? [study] : []), 0...sources[0].series.count - 1)
    let subject = table.subject(like: sources[0], called: name)
    let lines = sources.count > 1 ? lines(of: all) : nil
    guard table.rows.count > Levels.few,
      let levels = lines.flatMap({ Levels($0, areStacked: true) })
    else {
      return TableOutline(lines ?? all, as: .stack, about: subject)
        .sections(detail, caveats: sources, points: points)
    }
    var told = LevelsOutline(levels, detail).statements.about(0).covering(points)
    told[0].fact = .bars(.stacked(subject, told[0].fact))
    return [
      Section(
        heading: detail == .full ? .overview : nil, statements: told, wordLimit: detail.wordLimit)
    ]
  }

  /// Returns them as lines, if they run through time. A page's years often come as mere labels.
  private func lines(of all: [Study]) -> [Study]? {
    let labels = table.rows
    let years = labels.compactMap(HeadingSense.firstYear)
    let areYears =
      years.count == labels.count && years == years.sorted() && years.first != years.last
    let domain = Domain(.steps, labels: labels)
    let lines = all.compactMap { line -> Study? in
      var series = line.series
      if !line.isInTime {
        guard areYears, series.count == labels.count else { return nil }
        series = series.holding(series.values.array, in: domain)
        (series.remarks, series.omissions) = (line.series.remarks, line.whole.omissions)
      }
      series.topic = nil
      return Study(of: series)
    }
    return lines.count == all.count ? lines : nil
  }

  /// Parts below zero hang from it, so each row reaches two ways.
  private func reach(of row: Int, parts: Int) -> (below: Double, above: Double) {
    table.values[row].prefix(parts).reduce((below: 0.0, above: 0.0)) {
      (below: $0.below + min(0, $1 ?? 0), above: $0.above + max(0, $1 ?? 0))
    }
  }

  private var scale: ValueScale {
    let all = table.rows.indices.map { reach(of: $0, parts: sources.count) }
    return ValueScale((all.map { $0.below }.min() ?? 0)...(all.map { $0.above }.max() ?? 0))
  }

  package var axes: (across: Axis, up: Axis) {
    (Axis(scale: .slots(table.rows, table.made)), Axis(scale: .values(scale.values, study.subject)))
  }

  package func place(of index: Int) -> (x: Double, y: Double) {
    (study.slot(of: index), scale.fraction(of: study.values[index]))
  }

  package func marks(pointLimit: Int) -> [Mark] {
    let (scale, rows) = (scale, totals.values.outline(stretches: (pointLimit + 1) / 2))
    let slot = 1 / Double(table.rows.count)
    // A row that is drawn stands in for those left out after it.
    let spans = zip(rows, rows.dropFirst() + [table.rows.count]).map {
      (Double($0) + BarChart.gap) * slot...(Double($1) - BarChart.gap) * slot
    }
    return sources.indices.map { part in
      let boxes = zip(rows, spans).compactMap { row, span -> Mark.Box? in
        guard let value = table.values[row][part] else { return nil }
        let (below, above) = reach(of: row, parts: part)
        let foot = value < 0 ? below + value : above
        var box = Mark.Box(
          x: span, y: scale.fraction(of: foot)...scale.fraction(of: foot + value.magnitude),
          value: value)
        if table.values[row].lastIndex(where: { $0 != nil }) == part {
          let top = scale.fraction(of: reach(of: row, parts: sources.count).above)
          box.total = (value: totals.values[row], top: top)
        }
        return box
      }
      return Mark(form: .stack, subject: sources[part].subject, boxes: boxes)
    }
  }
}
