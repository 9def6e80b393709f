package enum ChartKind: String, CaseIterable, Sendable {
  case line, bars, shares, histogram, scatter, grid
}

/// The one place where the kind of chart is chosen.
package enum Figures {
  /// What is asked for, and what is known of where the series came from.
  package struct Request: Sendable {
    package var kind: ChartKind?
    /// What to call a chart of several series.
    package var title: String?
    /// Whether that is only the file's name, which a heading that the series share betters.
    package var isTitleAssumed: Bool = false
    /// Whether they are all columns of one table.
    package var isOneTable: Bool = false
    /// The heading of that table's labels.
    package var labelHeading: String?
    /// Whether that table had them as its rows.
    package var isTurned: Bool = false

    package init(kind: ChartKind? = nil) { self.kind = kind }
  }

  package struct Choice: Sendable {
    package let figure: any Figure
    /// Another kind that the data might have been meant as.
    package var other: ChartKind?
  }

  package static func of(_ study: Study) -> any Figure {
    if study.domain.ruler != nil { return Curve([study]) }
    if study.domain.isOrdered { return Line(study) }
    return (ShareChart.isWhole(study) ? try? ShareChart(study) : nil) ?? BarChart([study])
  }

  /// There must be at least one study.
  package static func of(_ studies: [Study], title: String? = nil) -> any Figure {
    if studies.count == 1 { return of(studies[0]) }
    if studies.allSatisfy({ !$0.domain.isOrdered }) { return BarChart(studies, title: title) }
    if studies.allSatisfy({ $0.domain.ruler != nil }) { return Curve(studies) }
    return Comparison(studies.map { of($0) })
  }

  /// Returns nil if there are no series.
  package static func of(_ all: [Series]) -> (any Figure)? {
    all.isEmpty ? nil : of(all.map(Study.init(of:)))
  }

  /// Makes the kind that is asked for, or else the kind that the data shows.
  package static func choose(_ studies: [Study], _ request: Request) throws(PlotError) -> Choice {
    var request = request
    if request.isTitleAssumed, studies.count > 1, let heading = studies[0].series.column,
      !heading.isEmpty, !HeadingSense.isVague(heading),
      studies.allSatisfy({ $0.series.column == heading })
    {
      request.title = heading
    }
    if let kind = request.kind { return Choice(figure: try make(kind, of: studies, request)) }
    let (kind, other) = guess(studies, request)
    guard let kind, let figure = try? make(kind, of: studies, request) else {
      let figure = of(studies, title: request.title)
      // Rates may add up to 100 by chance.
      if figure.kind == .shares, other == nil, !HeadingSense.isOfParts(studies[0].heading) {
        return Choice(figure: figure, other: .bars)
      }
      return Choice(figure: figure, other: kind == nil ? other : nil)
    }
    return Choice(figure: figure, other: other)
  }

  private static func make(_ kind: ChartKind, of studies: [Study], _ request: Request)
    throws(PlotError) -> any Figure
  {
    let (first, names) = (studies[0], studies.map { $0.series.name })
    switch kind {
    case .line:
      return of(
        studies.map { study in
          let labels = study.domain.isOrdered ? nil : study.series.map { $0.x }
          return labels.map {
            Study(
              of: study.series.holding(study.series.values.array, in: Domain(.steps, labels: $0)))
          } ?? study
        })
    case .bars:
      // A few periods across the top of a table are the bars of each group.
      guard request.isTurned, first.series.count <= max(4, studies.count), studies.count > 1,
        studies.unlikeUnits == nil
      else {
        return BarChart(studies, title: request.title)
      }
      return BarChart(
        Crosstab(studies).turned.series(like: first.series).map(Study.init(of:)),
        title: request.title)
    case .shares:
      guard studies.count == 1 else { throw PlotError(.oneSeries(kind, among: names)) }
      return try ShareChart(first)
    case .histogram:
      let ready = Bins(ready: studies)
      guard studies.count == 1 || ready != nil else {
        throw PlotError(.oneSeries(kind, among: names))
      }
      // Ready bins are of what their labels measure, unless those are only called bins.
      let heading = request.labelHeading.flatMap {
        $0.isEmpty || HeadingSense.binSide($0) != nil ? nil : $0
      }
      return Histogram(studies, ready: ready, name: heading ?? request.title)
    case .scatter:
      if let ruler = first.domain.ruler, studies.count == 1 || request.isOneTable {
        guard first.series.count >= 3 else { throw PlotError(.pairs) }
        return ScatterPlot(along: first, ruler)
      }
      guard
        studies.count == 2
          || (studies.count > 2 && request.isOneTable && first.series.groupNames.isEmpty
            && !first.series.measure.isPrice)
      else {
        throw PlotError(.twoSeries(among: names))
      }
      return try ScatterPlot(first, studies[1], isOneTable: request.isOneTable)
    case .grid:
      guard studies.count > 1 else { return try HeatMap(monthsOf: first) }
      return try HeatMap(
        seasons(among: studies) ?? studies, title: request.title ?? English.sample(names, limit: 4),
        isTurned: request.isTurned)
    }
  }

  /// Returns the kind, or nil for the one that any series can make, and the next most likely.
  private static func guess(_ studies: [Study], _ request: Request) -> (ChartKind?, ChartKind?) {
    let (first, last) = (studies[0], studies[studies.count - 1])
    guard studies.count == 1 || request.isOneTable else { return (nil, nil) }
    if let bins = Bins(ready: studies) {
      // Ages in bands may as well have incomes beside them as counts.
      let areCounts = HeadingSense.isCount(last.heading) || ShareChart.isWhole(last)
      let areYears = bins.edges.allSatisfy((1800...2200).contains)
      return areCounts && bins.step == 0 && !areYears ? (.histogram, nil) : (nil, .histogram)
    }
    if seasons(among: studies) != nil, first.series.count > 1 {
      return (.grid, first.domain.isOrdered ? .line : .bars)
    }
    if let ruler = first.domain.ruler {
      let x = Column(first.series.domain.numbers)
      let isTraced =
        x.ascends
        && (x.count < 10 || x.isEvenlySpaced || first.series.values.isSmooth
          || first.series.values.followsOn(within: 0.15))
      return isTraced
        ? (nil, HeadingSense.isAxis(ruler.subject.name) ? nil : .scatter) : (.scatter, .line)
    }
    guard studies.count > 1 else { return (nil, nil) }
    let count = first.series.count
    if !first.domain.isOrdered {
      // Labels that come again and again sort records, and do not name bars.
      if let labels = first.repeatedLabels, labels * 3 <= count { return (.scatter, .bars) }
      guard studies.shareAScale, studies.count > 2, count > 2 else {
        return (nil, count >= 10 ? .scatter : nil)
      }
      return studies.count >= 5 && count >= 5 ? (.grid, .bars) : (nil, .grid)
    }
    let areNumbered = studies.allSatisfy { Double($0.series.name) != nil }
    if first.domain.isLabelled, areNumbered, studies.count > 2, count > 2 { return (.grid, .line) }
    guard first.domain.scale == .steps, !first.domain.isLabelled, count >= 5 else {
      return (nil, request.isTurned && count <= 4 ? .bars : nil)
    }
    let (x, y) = (first.series.values, studies[1].series.values)
    let isSorted =
      count >= 8 && zip(x, x.dropFirst()).allSatisfy { $0 <= $1 } && !y.ascends && first.range > 0
    let areLines =
      studies.count == 2 || count >= 30
      ? x.followsOn() && y.followsOn() && !isSorted : x.followsOn() || y.followsOn()
    // Records that were kept in order of time follow on too.
    return areLines ? (nil, first.series.measure.isPrice ? nil : .scatter) : (.scatter, .line)
  }

  /// Returns the series that are months, weekdays or quarters, if all but their totals are.
  private static func seasons(among studies: [Study]) -> [Study]? {
    let parts = studies.filter { !HeadingSense.isTotal($0.series.name) }
    return parts.count >= 3 && parts.allSatisfy { HeadingSense.isSeason($0.series.name) }
      ? parts : nil
  }
}
