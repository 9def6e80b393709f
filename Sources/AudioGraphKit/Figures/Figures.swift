package enum ChartKind: String, CaseIterable, Sendable {
  case line, bars, shares, histogram, scatter, grid, box, stack
}

/// The one place where the kind of chart is chosen.
package enum Figures {
  /// What is asked for, and what is known of where the series came from.
  package struct Request {
    package var kind: ChartKind?
    /// Whether it was the source that gave the kind, and so knew its own axis.
    package var isKindStated: Bool = false
    /// Without this, each series is told by itself, as a list needs.
    package var guessesKind: Bool = true
    /// What the user or the source calls the chart.
    package var title: String?
    /// The name of the one table that they are all columns of, if they are.
    package var table: String?
    /// The heading of that table's labels.
    package var labelHeading: String?
    /// Whether that table had them as its rows.
    package var isTurned: Bool = false
    /// Whether they are all columns or measures of one thing.
    package var isOneStock: Bool = false
    /// A portfolio to list, and the place of each study among its `listedSeries`.
    package var holdings: (portfolio: Portfolio, places: [Int])?
    /// The window that the studies were confined to.
    package var window: Window?

    package init(kind: ChartKind? = nil) { self.kind = kind }

    var isOneTable: Bool { table != nil }
    /// What the labels are, if their heading says more than when.
    var labelName: String? {
      labelHeading.flatMap {
        $0.isEmpty || HeadingSense.isTime($0) || HeadingSense.isVague($0) ? nil : $0
      }
    }

    /// Returns what to call several series, which is a heading that they share before a file's name.
    func name(of studies: [Study]) -> String? {
      guard title == nil, isOneTable, studies.count > 1, let heading = studies[0].series.column,
        !heading.isEmpty, !HeadingSense.isVague(heading),
        studies.allSatisfy({ $0.series.column == heading })
      else {
        // A file called "table" or "export" names nothing.
        let own = table?.unnumbered
        let isVague = Lexicon.keys(in: own ?? "").allSatisfy(WordList.anyTitle.has)
        let labels = studies.count < 3 ? nil : labelName
        return title
          ?? (isVague && studies.count > 1
            ? labels : own.flatMap { $0.isEmpty ? nil : $0 } ?? table)
      }
      return studies[0].series.topic ?? heading
    }
  }

  package struct Choice: Sendable {
    package var figure: any Figure
    /// Another kind that the data might have been meant as.
    package var other: ChartKind?
    /// The name of a series that is shown as a line by row, but might have been meant as the axis.
    package var axis: String?
  }

  package static func of(_ study: Study, title: String? = nil) -> any Figure {
    if study.domain.ruler != nil { return Curve([study], title: title) }
    if study.domain.isOrdered { return Line(study, title: title) }
    var request = Request()
    request.title = title
    return named([study], request)
  }

  /// Returns the figure of series whose labels are in no order.
  private static func named(_ studies: [Study], _ request: Request) -> any Figure {
    let isWhole = studies.count == 1 && ShareChart.isWhole(studies[0])
    let shares = isWhole ? try? ShareChart(studies[0], title: request.title) : nil
    return shares
      ?? BarChart(
        studies, name: studies.count > 1 ? request.name(of: studies) : nil, title: request.title,
        labelName: request.labelName)
  }

  /// Returns nil if there are no series.
  package static func of(_ all: [Series]) -> (any Figure)? {
    all.isEmpty ? nil : plain(all.map(Study.init(of:)))
  }

  /// Makes the kind that is asked for, or else the kind that the data shows. There must be at least
  /// one study.
  ///
  /// The whole series decide, unless that kind cannot be made of what is in the window.
  package static func choose(_ studies: [Study], _ request: Request) throws(PlotError) -> Choice {
    // One date of several lines is a ranking.
    if let window = request.window, studies.count == 1 || !studies.areOfOneDate || studies.isRace,
      var choice = try? decide(studies.map { Study(of: $0.whole) }, request),
      let part = choice.figure.confined(to: window)
    {
      choice.figure = part
      return choice
    }
    return try decide(studies, request)
  }

  private static func decide(_ studies: [Study], _ request: Request) throws(PlotError) -> Choice {
    if let (portfolio, places) = request.holdings {
      return Choice(figure: Holdings(portfolio, studies: studies, places: places))
    }
    if request.isOneStock, request.kind ?? .line == .line, studies[0].domain.ruler == nil,
      Overlay.suits(studies),
      let overlay = Overlay(studies, title: request.title)
    {
      return Choice(figure: overlay)
    }
    guard request.guessesKind else { return Choice(figure: plain(studies, request)) }
    var choice =
      if let kind = request.kind {
        Choice(figure: try make(kind, of: studies, request))
      } else {
        likeliest(studies, request)
      }
    if request.isOneTable, !request.isKindStated, choice.figure.kind == .line, studies.count > 1,
      studies[0].couldBeAxis
    {
      choice.axis = studies[0].series.name
    }
    return choice
  }

  private static func likeliest(_ studies: [Study], _ request: Request) -> Choice {
    if let years = request.isOneTable ? yearOnYear(studies, request) : nil {
      return Choice(figure: years, other: .grid)
    }
    if let bars = request.isOneTable ? fewPeriods(studies, request) : nil {
      return Choice(figure: bars, other: bars.sources.count > 1 ? .line : nil)
    }
    if let line = request.isOneTable ? timeline(studies, request) : nil {
      return Choice(figure: line, other: .grid)
    }
    let (kind, other) = guess(studies, request)
    if let kind, let figure = try? make(kind, of: studies, request) {
      return Choice(figure: figure, other: other)
    }
    let figure =
      request.isOneTable && studies.allSatisfy { $0.isOfNames }
      ? named(studies, request) : plain(studies, request)
    // Rates may add up to 100 by chance.
    if figure.kind == .shares, other == nil, !HeadingSense.isOfParts(studies[0].heading) {
      return Choice(figure: figure, other: .bars)
    }
    return Choice(figure: figure, other: kind == nil ? other : nil)
  }

  /// Returns the kind that any series can make.
  package static func plain(_ studies: [Study], _ request: Request = Request()) -> any Figure {
    let title = request.title
    if studies.count == 1 { return of(studies[0], title: title) }
    if studies.allSatisfy({ !$0.domain.isOrdered }) { return named(studies, request) }
    if studies.allSatisfy({ $0.domain.ruler != nil }) { return Curve(studies, title: title) }
    return Comparison(studies.map { of($0) }, title: title)
  }

  private static func make(_ kind: ChartKind, of studies: [Study], _ request: Request)
    throws(PlotError) -> any Figure
  {
    let (first, names) = (studies[0], studies.map { $0.series.name })
    let (title, name) = (request.title, request.name(of: studies))
    switch kind {
    case .line:
      return plain(
        studies.map { study in
          let labels = study.domain.isOrdered ? nil : study.series.map { $0.x }
          return labels.map {
            Study(
              of: study.series.holding(study.series.values.array, in: Domain(.steps, labels: $0)))
          } ?? study
        }, request)
    case .bars:
      return BarChart(
        studies, name: name, title: title, isTurned: request.isTurned, labelName: request.labelName)
    case .stack: return try StackedChart(studies, name: name, title: title)
    case .box: return try BoxPlot(studies, name: name, title: title)
    case .shares:
      guard studies.count == 1 else { throw PlotError(.oneSeries(kind, among: names)) }
      return try ShareChart(first, title: title)
    case .histogram:
      let ready = Bins(ready: studies)
      guard studies.count == 1 || ready != nil else {
        throw PlotError(.oneSeries(kind, among: names))
      }
      // Ready bins are of what their labels measure, unless those are only called bins.
      let heading = request.labelName.flatMap {
        title == nil && HeadingSense.binSide($0) == nil ? $0 : nil
      }
      return Histogram(studies, ready: ready, name: heading ?? name, title: title)
    case .scatter:
      if let ruler = first.domain.ruler, studies.count == 1 || request.isOneTable {
        guard first.series.count >= ScatterPlot.fewestDots else { throw PlotError(.pairs) }
        return ScatterPlot(along: first, ruler, title: title)
      }
      guard
        studies.count == 2
          || (studies.count > 2 && request.isOneTable && first.series.groupNames.isEmpty
            && !first.series.measure.isPrice)
      else {
        throw PlotError(.twoSeries(among: names))
      }
      return try ScatterPlot(first, studies[1], isOneTable: request.isOneTable, title: title)
    case .grid:
      guard studies.count > 1 else { return try HeatMap(monthsOf: first, title: title) }
      return try HeatMap(
        seasons(among: studies) ?? studies, name: name, title: title,
        isTurned: request.isTurned)
    }
  }

}
