package enum BoxFact: Sendable {
  case only(median: Double, from: Double, to: Double)
  /// With no lowest, all are level.
  case medians(highest: Rank, lowest: Rank?)
  case next([Rank])
  /// The box whose middle half is widest, or narrowest.
  case middle(Extreme, String, from: Double, to: Double)
  /// The boxes are named if there are several, and one alone has that end.
  case range(low: Double, lowest: String?, high: Double, highest: String?)
  case outliers(count: Int, furthest: Double, label: String?)
  case count(boxes: Int, least: Int?, most: Int?)
  case disorder([String])
  case row(boxes: Int)
  case sound
}

/// The five figures of each of some groups, which a cursor moves through as the rows of a grid.
///
///     let plot = try BoxPlot(of: [oaks, elms], title: "Height")
///     print(plot.boxes[0].quartiles)
public final class BoxPlot: Figure, AudioPlot {
  package let sources: [Study]
  package let givenTitle: String?
  private let name: String?
  private let all: [Box]
  /// A row for each box.
  private let map: HeatMap

  /// Creates a box for each series or, if the first's labels repeat, for each of those labels.
  ///
  /// Series named Min, Q1, Median, Q3 and Max give a box for each label that they share.
  public convenience init(of all: [Series], title: String? = nil) throws(PlotError) {
    guard !all.isEmpty else { throw PlotError(.someSeries) }
    try self.init(all.map(Study.init(of:)), name: title, title: nil)
  }

  convenience init(_ studies: [Study], name: String?, title: String?) throws(PlotError) {
    var (used, made, boxes): ([Study], MadeLabels, [Box]) = (
      studies, studies[0].series.madeLabels, []
    )
    if let ready = Self.ready(in: studies) {
      (used, made, boxes) = ready
    } else if studies[0].repeatedLabels != nil, studies[0].series.groupNames.isEmpty {
      (used, boxes) = ([studies[0]], Box.groups(in: studies[0].series))
    } else {
      boxes = studies.map {
        Box(
          $0.series.naming.map { made.add($0.message) } ?? $0.series.name,
          of: $0.series.values.array)
      }
    }
    if let (first, other) = used.unlikeUnits {
      throw PlotError(.oneScale(first.series.name, other.series.name))
    }
    let figures = (0..<5).map { made.add(Message("box-figure", ["figure": .plain($0)])) }
    // A quartile lies between two values, and is said no more finely than they deserve.
    let range = Tracks(used).extent
    let rows = boxes.map { box in
      box.figures.enumerated().map { place, value -> Double? in
        let isGiven = box.count == nil || place == 0 || place == 4
        return isGiven
          ? value
          : value.rounded(within: box.width > 0 ? box.width : range.upperBound - range.lowerBound)
            .clamped(to: box.minimum...box.maximum)
      }
    }
    let table = Crosstab(rows: boxes.map { $0.label }, columns: figures, values: rows, made: made)
    var model = used[0].series
    if used.count > 1 {
      model.symbol = nil
      if let name {
        model.name = name
      } else {
        model.call(made.sample(table.rows, limit: TitleLimit.names))
      }
    }
    self.init(boxes, HeatMap(table, like: model, sources: used), name: name, title: title)
  }

  private init(_ all: [Box], _ map: HeatMap, name: String?, title: String?) {
    (self.all, self.map, sources, self.name, givenTitle) = (all, map, map.sources, name, title)
  }

  /// Returns the boxes whose figures a table gives, across its rows or down its columns.
  static func ready(in studies: [Study]) -> (used: [Study], made: MadeLabels, boxes: [Box])? {
    func hasMedian(_ names: [String]) -> Bool { names.contains { HeadingSense.boxFigure($0) == 2 } }
    let labels =
      studies[0].domain.isLabelled
      ? studies[0].series.prefix(HeadingSense.mostLabelsRead).map { $0.x } : []
    guard hasMedian(studies.map { $0.series.name }) || hasMedian(labels) else { return nil }
    let table = Crosstab(studies)
    if let (boxes, columns) = Box.ready(in: table) {
      return (columns.map { studies[$0] }, table.made, boxes)
    }
    return Box.ready(in: table.turned).map { (studies, table.made, $0.boxes) }
  }

  package func confined(to window: Window) -> (any Figure)? {
    guard window.isOfPoints else {
      return window.parts(of: sources).flatMap { try? BoxPlot($0, name: name, title: givenTitle) }
    }
    return map.zoomed(to: window).map { BoxPlot(all, $0, name: name, title: givenTitle) }
  }

  private var rows: ClosedRange<Int> {
    map.layout.cells[study.first].row...map.layout.cells[study.last].row
  }

  /// The boxes, in the order that they were given.
  public var boxes: [Box] { Array(all[rows]) }
  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  package var kind: ChartKind { .box }
  package var study: Study { map.study }
  package var names: Message { map.names }
  package var row: Fact { .box(.row(boxes: rows.count)) }
  package var lattice: Lattice? { map.lattice }
  package func point(named text: String) -> Int? { map.point(named: text) }
  package func aliases(of index: Int) -> [String] { map.aliases(of: index) }
  package var tracks: Tracks { map.tracks(noting: state(.box(.sound), of: study.subject)) }

  package var json: [(String, JSON)] {
    let boxes = boxes.map {
      JSON.object([
        "label": .string($0.label), "quartiles": .array($0.quartiles.map(JSON.number)),
        "min": .number($0.minimum), "max": .number($0.maximum),
        "outliers": .array($0.outliers.map(JSON.number)),
      ])
    }
    return [("boxes", .array(boxes))]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    func stated(_ facts: [BoxFact]) -> [Statement] {
      facts.map { state(.box($0), of: study.subject) }
    }
    let said = rows.map { row in (0..<5).map { study.values[row * 5 + $0] } }
    let outline = BoxOutline(boxes: boxes, said: said, detail: detail)
    let caveats =
      sources.count == 1
      ? sources[0].statedCaveats(detail)
      : (
        main: sources.state(sources.mainCaveats),
        others: Array(sources.state(sources.caveats).dropFirst(sources.mainCaveats.count))
      )
    return detail.sections(
      openings: stated(outline.openings), then: stated(outline.facts),
      main: stated(outline.doubts) + caveats.main, data: stated(outline.data) + caveats.others)
  }

  private var scale: ValueScale {
    let figures = all.flatMap { $0.figures }
    return ValueScale((figures.min() ?? 0)...(figures.max() ?? 0))
  }

  package var axes: (across: Axis, up: Axis) {
    (
      Axis(scale: .values(scale.values, study.subject), title: names),
      Axis(scale: .slots(map.rows, study.subject.labels))
    )
  }

  private func height(of row: Int) -> Double { 1 - (Double(row) + 0.5) / Double(all.count) }

  package func place(of index: Int) -> (x: Double, y: Double) {
    (scale.fraction(of: study.values[index]), height(of: map.layout.cells[index].row))
  }

  package func marks(pointLimit: Int) -> [Mark] {
    let (scale, half) = (scale, (0.5 - 2 * BarChart.gap) / Double(all.count))
    var (boxes, dots) = (
      Mark(form: .boxes, subject: study.subject), Mark(form: .dots, subject: study.subject)
    )
    for (row, box) in zip(rows, self.boxes) {
      let (y, middle) = (height(of: row), box.quartiles.sorted().map(scale.fraction(of:)))
      let ends = [box.whiskers.lowerBound, box.whiskers.upperBound].map(scale.fraction(of:))
      boxes.boxes.append(
        Mark.Box(x: middle[0]...middle[2], y: y - half...y + half, value: box.median))
      boxes.points += [
        (x: ends[0], y: y), (x: middle[0], y: y), (x: middle[2], y: y), (x: ends[1], y: y),
        (x: middle[1], y: y - half), (x: middle[1], y: y + half),
      ]
      let shown =
        box.outliers.isEmpty
        ? [] : Column(box.outliers).outline(stretches: max(1, pointLimit / rows.count))
      dots.points += shown.map { (x: scale.fraction(of: box.outliers[$0]), y: y) }
    }
    return dots.points.isEmpty ? [boxes] : [boxes, dots]
  }
}
