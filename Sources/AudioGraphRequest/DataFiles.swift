import AudioGraphImport
import AudioGraphKit

/// What a command's files hold: whole series, and perhaps a portfolio that they price.
package struct DataFiles {
  /// Every file read, the holdings last.
  package let paths: [String]
  /// Whether several files or a folder were given.
  let isCollection: Bool
  package private(set) var series: [Series] = []
  package private(set) var portfolio: Portfolio?
  /// Whether some file was reported and left out.
  package private(set) var isIncomplete: Bool = false
  /// What the last file or its table is called, and how it was read.
  private(set) var table: (title: String, report: Report)?
  /// The path of each series.
  private var sources: [String] = []

  /// Tells each warning. A `tolerant` reading goes on past a bad file of prices.
  package init(
    _ request: some Request, prices: [String], holdings: String?, isFolder: Bool = false,
    tolerant: Bool
  ) throws(Failure) {
    if holdings != nil, let option = [Option.raw, .unit].first(where: request.isGiven) {
      throw .conflict(.holdings, option)
    }
    paths = prices + (holdings.map { [$0] } ?? [])
    isCollection = isFolder || prices.count > 1
    if holdings == nil, request.isGiven(.role) { throw .roleWithoutHoldings }
    let ledger = try holdings.map { path throws(Failure) in try Self.ledger(at: path, request) }
    let earlier = try read(
      prices, request, goesOn: tolerant && paths.count > 1, snapshotsOf: ledger)
    guard let ledger = ledger.flatMap({ earlier.isEmpty ? $0 : Ledger(snapshots: [$0] + earlier) })
    else {
      guard !series.isEmpty else { throw Failure.alreadyTold }
      joinCopies()
      series = try request.named(toldApart(in: request.language))
      return
    }
    try name(by: request.all(.symbol), whatPricesNothingIn: ledger)
    portfolio = Portfolio(ledger, prices: series, currency: request.currency)
  }

  /// Gives some symbols, in order, to the files that are not named for a holding.
  private mutating func name(by symbols: [String], whatPricesNothingIn ledger: Ledger)
    throws(Failure)
  {
    guard !symbols.isEmpty else { return }
    let spare = ledger.unmatched(series)
    guard spare.count == symbols.count else {
      throw .symbolCount(files: spare.map { series[$0].name })
    }
    for (index, symbol) in zip(spare, symbols) {
      (series[index].name, series[index].symbol) = (symbol.printable, symbol.printable)
    }
  }

  /// Makes one history of "PFE" and "PFE (1)". Their closes must agree, since "download" and
  /// "download (1)" may be any two stocks.
  private mutating func joinCopies() {
    let groups = Portfolio.grouped(Array(series.indices)) {
      [Series.withoutCopyNumber(series[$0].name), series[$0].column]
    }
    let joined = groups.flatMap { group -> [(place: Int, series: Series)] in
      let names = Set(group.map { series[$0].name })
      guard names.count > 1, Set(group.map { sources[$0] }).count == group.count,
        group.allSatisfy({ series[$0].domain.isDated && series[$0].measure.isPrice }),
        group.allSatisfy({ series[$0].sharesCloses(with: series[group[0]]) }),
        let whole = Series(joining: group.map { series[$0] })
      else { return group.map { (place: $0, series: series[$0]) } }
      return [(place: group[0], series: whole)]
    }.sorted { $0.place < $1.place }
    (series, sources) = (joined.map { $0.series }, joined.map { sources[$0.place] })
  }

  /// Returns what to chart, and the file of each: the series, or the portfolio and those it lacks.
  func charted(_ request: some Request, isList: Bool) throws(Failure) -> ([Series], [String]) {
    guard let portfolio, let path = paths.last else { return (series, sources) }
    var all =
      isList
      ? portfolio.listedSeries : portfolio.history.map { [$0.series] + portfolio.others } ?? []
    guard !all.isEmpty else { throw .noHistory(holdings: path) }
    if let title = request[.title] { all[0].name = title.printable }
    return (all, all.map { _ in path })
  }

  /// Tells what may be wrong with the portfolio, for an output that does not tell it itself.
  package func tellPortfolioNotes(_ request: some Request) {
    portfolioNotes.forEach(request.note)
  }

  /// The user's own trades, for the sound to mark.
  package var events: [ChartEvent] { portfolio?.events ?? [] }

  package var portfolioNotes: [Problem] {
    (portfolio?.notes() ?? []).map { Problem.portfolio($0) }.map {
      $0.isQuestion ? $0.in(Array(paths.suffix(1))) : $0
    }
  }

  private static func ledger(at path: String, _ request: some Request) throws(Failure) -> Ledger {
    let found = try request.books(at: path)
    for warning in found.warnings { request.note(warning.in([path])) }
    return found.ledger
  }

  /// Reads the series. Returns the files that are the same positions on other days.
  private mutating func read(
    _ paths: [String], _ request: some Request, goesOn: Bool, snapshotsOf ledger: Ledger?
  )
    throws(Failure) -> [Ledger]
  {
    var (options, snapshots): (ImportOptions, [Ledger]) = (request.importOptions, [])
    options.allowsAbsentSeries = paths.count > 1
    for (path, result) in zip(paths, request.read(paths, options: options)) {
      let isHistory = (try? result.get())?.series.contains { $0.domain.isDated && $0.count > 1 }
      if let ledger, ledger.date != nil, isHistory != true, path != "-",
        let other = try? request.ledger(at: path, options: options),
        other.ledger.isSnapshot(like: ledger)
      {
        for warning in other.warnings { request.note(warning.in([path])) }
        snapshots.append(other.ledger)
        continue
      }
      do {
        let found = try result.get()
        for warning in found.report.warnings { request.note(warning.in([path])) }
        series += found.series
        sources += found.series.map { _ in path }
        table = (found.report.heading ?? found.title, found.report)
      } catch {
        guard goesOn else { throw error.problem }
        request.note(error.problem)
        isIncomplete = true
      }
    }
    let absent = options.series.first { name in !series.contains { $0.answers(to: name) } }
    if let absent, paths.count > 1 {
      options.series = []
      let known = request.read(paths.filter { $0 != "-" }, options: options).flatMap {
        (try? $0.get().series) ?? []
      }
      throw Failure.unknownSeries(absent, known: known.map { $0.identifier })
    }
    return snapshots
  }

  /// Adds the folder or file to a name that several series have.
  private func toldApart(in language: Language) -> [Series] {
    let depths = Dictionary(grouping: zip(series, sources), by: { $0.0.name }).compactMapValues {
      namesakes -> Int? in
      let paths = Set(namesakes.map { $1.split(separator: "/") })
      return paths.count == 1 ? nil : Set(paths.map { $0.last }).count > 1 ? 1 : 2
    }
    return zip(series, sources).map { series, source in
      guard let depth = depths[series.name] else { return series }
      var series = series
      let origin = source.split(separator: "/").suffix(depth).first?.printable ?? ""
      series.name = language.text(
        Message("request-namesake", ["name": .text(series.name), "origin": .text(origin)]))
      return series
    }
  }
}
