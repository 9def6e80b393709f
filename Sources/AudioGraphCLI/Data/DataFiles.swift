import AudioGraphIO
import AudioGraphImport
import AudioGraphKit
import Dispatch

/// What a command's files hold: whole series, and perhaps a portfolio that they price.
struct DataFiles {
  /// Every file read, the holdings last.
  let paths: [String]
  /// Whether several files or a folder were given.
  let isCollection: Bool
  private(set) var series: [Series] = []
  private(set) var portfolio: Portfolio?
  /// Whether some file was reported and left out.
  private(set) var isIncomplete: Bool = false
  /// What the last file is called, and how it was read.
  private(set) var table: (title: String, report: Report)?
  /// The path of each series.
  private var sources: [String] = []

  init(_ arguments: Arguments, tolerant: Bool) throws {
    try self.init(
      arguments, operands: arguments.operands, holdings: arguments[.holdings], tolerant: tolerant)
  }

  /// Tells each warning. A `tolerant` reading goes on past a bad file of prices.
  init(_ arguments: Arguments, operands: [String], holdings: String?, tolerant: Bool) throws {
    guard !operands.isEmpty || holdings != nil else {
      throw UsageError.needsFile(arguments.command)
    }
    for option in [Option.raw, .symbol, .unit] { try arguments.forbid(.holdings, with: option) }
    // The holdings may lie in the folder of prices.
    let prices = try operands.flatMap(Folder.dataFiles).filter { path in
      holdings.map { $0 == path || OutputFile.isSame(input: path, output: $0) } != true
    }
    paths = prices + (holdings.map { [$0] } ?? [])
    isCollection = prices != operands || prices.count > 1
    if let output = arguments[.output] { try Input.protect(output, inputs: paths) }
    let ledger = try holdings.map { try Self.ledger(at: $0, options: arguments.importOptions) }
    try read(prices, options: arguments.importOptions, goesOn: tolerant && paths.count > 1)
    guard !series.isEmpty || ledger != nil else { throw Failure.alreadyTold }
    let currency = arguments[.currency].flatMap(Currency.code(stated:))
    portfolio = ledger.map { Portfolio($0, prices: series, currency: currency) }
    if portfolio == nil { series = try arguments.named(Self.toldApart(series, from: sources)) }
  }

  /// Returns what to chart, and the file of each: the series, or the portfolio and those it lacks.
  func charted(_ arguments: Arguments, isList: Bool) throws(Failure) -> ([Series], [String]) {
    guard let portfolio, let path = paths.last else { return (series, sources) }
    var all =
      isList
      ? portfolio.listedSeries : portfolio.history.map { [$0.series] + portfolio.others } ?? []
    guard !all.isEmpty else { throw .noHistory(holdings: path) }
    all[0].name = arguments[.title]?.printable ?? all[0].name
    return (all, all.map { _ in path })
  }

  /// Tells what may be wrong with the portfolio, for an output that does not tell it itself.
  func tellPortfolioNotes() {
    for note in portfolio?.notes() ?? [] {
      Console.note(Formatting().language.say(.note(note)).written)
    }
  }

  private static func ledger(at path: String, options: ImportOptions) throws -> Ledger {
    guard let found = try Ledger.read(path: path, options: options) else {
      throw Failure.notHoldings(path)
    }
    for warning in found.warnings { Console.note(English.warning(warning, in: path)) }
    return found.ledger
  }

  private mutating func read(_ paths: [String], options: ImportOptions, goesOn: Bool) throws {
    var options = options
    options.allowsAbsentSeries = paths.count > 1
    for (path, result) in zip(paths, Self.read(paths, options: options)) {
      do {
        let found = try result.get()
        for warning in found.report.warnings { Console.note(English.warning(warning, in: path)) }
        series += found.series
        sources += found.series.map { _ in path }
        table = (found.title, found.report)
      } catch {
        guard goesOn else { throw error }
        Console.note(String(describing: error))
        isIncomplete = true
      }
    }
    let absent = options.series.first { name in !series.contains { $0.answers(to: name) } }
    if let absent, paths.count > 1 {
      options.series = []
      let known = Self.read(paths.filter { $0 != "-" }, options: options).flatMap {
        (try? $0.get().series) ?? []
      }
      throw Failure.unknownSeries(absent, known: known.map(\.identifier))
    }
  }

  /// Adds the folder or file to a name that several series have.
  private static func toldApart(_ all: [Series], from sources: [String]) -> [Series] {
    let depths = Dictionary(grouping: zip(all, sources), by: \.0.name).compactMapValues {
      namesakes -> Int? in
      let paths = Set(namesakes.map { $1.split(separator: "/") })
      return paths.count == 1 ? nil : Set(paths.map(\.last)).count > 1 ? 1 : 2
    }
    return zip(all, sources).map { series, source in
      guard let depth = depths[series.name] else { return series }
      var series = series
      series.name += " (\(source.split(separator: "/").suffix(depth).first?.printable ?? ""))"
      return series
    }
  }

  private static func read(_ paths: [String], options: ImportOptions) -> [Result<
    Import, ImportError
  >] {
    let progress = Progress(.reading)
    let results = Locked([Result<Import, ImportError>?](repeating: nil, count: paths.count))
    let done = Locked(0)
    DispatchQueue.concurrentPerform(iterations: paths.count) { index in
      let result = Result { () throws(ImportError) in
        try Import(path: paths[index], options: options) { fraction in
          progress.report(paths.count == 1 ? fraction : Double(done.value) / Double(paths.count))
        }
      }
      results.update { $0[index] = result }
      done.update { $0 += 1 }
    }
    return results.value.compactMap { $0 }
  }
}
