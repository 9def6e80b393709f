import AudioGraphImport
import AudioGraphKit

/// The series that a command's files hold, selected and named as its options ask.
package struct Input {
  /// What the figure is for.
  package struct Use {
    /// Whether a portfolio is its list of holdings, and not its history.
    package var listsHoldings: Bool
    package var choosesKind: Bool
    /// The name of an output that is written, which has a limit on its series.
    package var written: String?
    /// Whether to go on past a series that cannot be shown.
    package var isTolerant: Bool

    package init(listsHoldings: Bool, choosesKind: Bool, written: String?, isTolerant: Bool) {
      (self.listsHoldings, self.choosesKind) = (listsHoldings, choosesKind)
      (self.written, self.isTolerant) = (written, isTolerant)
    }
  }

  /// The most series in a page or an audio file. At 5 seconds each, they last an hour and a half.
  package static let mostSeriesWritten: Int = 1000

  /// Every series, each with the window that was asked for.
  package let figure: any Figure
  package let paths: [String]
  /// Whether several files or a folder were given.
  package let isCollection: Bool
  /// Whether some file was reported and left out.
  package let isIncomplete: Bool

  package var studies: [Study] { figure.sources }
  /// The points in view of each series.
  package var series: [Series] { studies.map { $0.series } }

  package init(_ request: some Request, files: () throws(Failure) -> DataFiles, for use: Use)
    throws(Failure)
  {
    // A mistake in the options is told before a long read.
    let (selection, measuring) = (try Selection(request), Measuring(request))
    let files = try files()
    let isList = files.portfolio != nil && use.listsHoldings
    var (series, sources) = try files.charted(request, isList: isList)
    if files.paths.count == 1, files.portfolio == nil, use.choosesKind {
      let name = request[.title] ?? files.table?.title.uncited ?? ""
      let columns = Set(series.map { $0.column })
      // "Interest income" and "Black Caribbean" are no groups of countries.
      let arePlaces = files.table?.report.isOfPlaces == true
      series = Self.chart(
        of: series, in: files.paths[0], called: name, arePlaces: arePlaces, request)
      if !request.isGiven(.title), let (title, report) = files.table, report.heading == nil {
        let isWhole = !request.isGiven(.column) && Set(series.map { $0.column }) == columns
        series = series.about(title.uncited, isWholeFile: isWhole, in: request.language)
      }
      sources = Array(sources.prefix(series.count))
    }
    (paths, isCollection) = (files.paths, files.isCollection)
    if let output = use.written { try Self.limit(series.count, for: output) }
    let goesOn = isList || (use.isTolerant && paths.count > 1)
    let measured = try measuring.apply(to: series, from: sources, tolerant: goesOn)
    let windows = try selection.windows(
      of: measured.map { $0.series }, from: measured.map { sources[$0.place] }, tolerant: goesOn)
    let (studies, places) = (windows.map { $0.study }, windows.map { measured[$0.place].place })
    isIncomplete = files.isIncomplete || (goesOn && Set(places).count < series.count)
    files.tellPortfolioNotes(request)
    var charting = Charting(request, files, isChosen: use.choosesKind)
    if let portfolio = files.portfolio, isList, !measuring.isAsked {
      charting.wish.holdings = (portfolio, places)
    }
    if studies[0].isConfined { charting.wish.window = .rows { try? selection.window(of: $0) } }
    figure = try charting.figure(of: studies)
  }

  /// Returns the series of one file as those of one chart.
  private static func chart(
    of all: [Series], in path: String, called name: String, arePlaces: Bool, _ request: some Request
  ) -> [Series] {
    var series = all
    let takesAll = request.isGiven(.column) || request.kind == .scatter || request.kind == .grid
    if !takesAll, let (kept, heading, others) = all.narrowed(title: name) {
      let isAsIs = [Option.from, .to, .last, .measure].allSatisfy { !request.isGiven($0) }
      if isAsIs, [nil, .bars, .stack].contains(request.kind), let turned = all.byMeasure {
        return turned
      }
      request.note(Problem.otherMeasures(than: heading, others).in([path]))
      series = kept
      let notes = all.notes(on: others, beside: heading)
      for place in series.indices { series[place].omissions += notes }
    }
    series = series.ofOneMeasure(
      title: name,
      takesAll: request.isGiven(.series) || request.kind == .scatter || request.kind == .grid)
    if arePlaces, !request.isGiven(.series) { series = series.withoutBlocs }
    if !takesAll, !request.isGiven(.series), request.kind == nil { series = series.withoutBounds }
    if !takesAll, !request.isGiven(.series), request.kind == .stack { series = series.amounts }
    if series.count == 1, all.count > 1, let title = request[.title] {
      series[0].name = title.printable
    }
    // A title's unit may be that of only some of several measures.
    let title = Set(series.map { $0.column }).count == 1 ? request[.title] : nil
    if let title { for place in series.indices { series[place].takeUnit(from: title) } }
    if let year = request.presentYear { series.markFuture(after: year) }
    return series.calledShort
  }

  package static func limit(_ count: Int, for output: String) throws(Failure) {
    if count > mostSeriesWritten { throw .tooManySeries(count, for: output) }
  }
}
