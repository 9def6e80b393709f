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
  /// What the last file is called, and how it was read.
  private(set) var table: (title: String, report: Report)?
  /// The path of each series.
  private var sources: [String] = []

  /// Tells each warning. A `tolerant` reading goes on past a bad file of prices.
  package init(
    _ request: some Request, prices: [String], holdings: String?, isFolder: Bool = false,
    tolerant: Bool
  ) throws(Failure) {
    if holdings != nil, let option = [Option.raw, .symbol, .unit].first(where: request.isGiven) {
      throw .conflict(.holdings, option)
    }
    paths = prices + (holdings.map { [$0] } ?? [])
    isCollection = isFolder || prices.count > 1
    let ledger = try holdings.map { path throws(Failure) in try Self.ledger(at: path, request) }
    try read(prices, request, goesOn: tolerant && paths.count > 1)
    guard !series.isEmpty || ledger != nil else { throw Failure.alreadyTold }
    let currency = request[.currency].flatMap(Currency.code(stated:))
    portfolio = ledger.map { Portfolio($0, prices: series, currency: currency) }
    if portfolio == nil { series = try request.named(toldApart(in: request.language)) }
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
    portfolioNotes(request.formatting).forEach(request.note)
  }

  package func portfolioNotes(_ formatting: Formatting) -> [Problem] {
    (portfolio?.notes() ?? []).map { .portfolio($0, formatting) }
  }

  private static func ledger(at path: String, _ request: some Request) throws(Failure) -> Ledger {
    let reading: Ledger.Reading?
    do {
      reading = try request.ledger(at: path, options: request.importOptions)
    } catch {
      throw error.problem
    }
    guard let found = reading else { throw .notHoldings(path) }
    for warning in found.warnings { request.note(warning.in([path])) }
    return found.ledger
  }

  private mutating func read(_ paths: [String], _ request: some Request, goesOn: Bool)
    throws(Failure)
  {
    var options = request.importOptions
    options.allowsAbsentSeries = paths.count > 1
    for (path, result) in zip(paths, request.read(paths, options: options)) {
      do {
        let found = try result.get()
        for warning in found.report.warnings { request.note(warning.in([path])) }
        series += found.series
        sources += found.series.map { _ in path }
        table = (found.title, found.report)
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
