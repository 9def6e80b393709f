import AudioGraphIO
import AudioGraphImport
import AudioGraphKit
import Dispatch

/// The series that a command's files hold, selected and named as its options ask.
struct Input {
  /// Every series, each with the window that was asked for.
  let figure: any Figure
  let paths: [String]
  /// Whether several files or a folder were given.
  let isCollection: Bool
  /// Whether some file was reported and left out.
  let isIncomplete: Bool

  var studies: [Study] { figure.members.map(\.study) }
  /// The points in view of each series.
  var series: [Series] { studies.map(\.series) }

  /// Reads the operands, and tells each warning. A `tolerant` reading goes on past a bad file.
  init(_ arguments: Arguments, tolerant: Bool = false) throws {
    guard !arguments.operands.isEmpty else { throw UsageError.needsFile(arguments.command) }
    paths = try arguments.operands.flatMap(Folder.dataFiles)
    isCollection = paths != arguments.operands || paths.count > 1
    if let output = arguments[.output] { try Self.protect(output, inputs: paths) }
    var options = arguments.importOptions
    options.allowsAbsentSeries = paths.count > 1
    let selection = try Selection(arguments)
    var (series, sources, isIncomplete): ([Series], [String], Bool) = ([], [], false)
    for (path, result) in zip(paths, Self.read(paths, options: options)) {
      do {
        let found = try result.get()
        for warning in found.report.warnings { Console.note(English.warning(warning, in: path)) }
        series += found.series
        sources += found.series.map { _ in path }
      } catch {
        guard tolerant, paths.count > 1 else { throw error }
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
    guard !series.isEmpty else { throw Failure.alreadyTold }
    guard arguments[.output] == nil || series.count <= Self.mostSeriesWritten else {
      throw Failure.tooManySeries(series.count, arguments.command)
    }
    let named = try arguments.named(Self.toldApart(series, from: sources))
    let studies = try selection.windows(
      of: named, from: sources, tolerant: tolerant && paths.count > 1)
    self.isIncomplete = isIncomplete || (tolerant && studies.count < named.count && paths.count > 1)
    figure = Figures.of(studies)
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

  /// Tells of splits, gaps and missing values, for an output that does not tell them itself.
  func tellCaveats(exceptMain: Bool = false) {
    for line in Summary.caveats(of: studies, exceptMain: exceptMain) { Console.note(line.written) }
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

extension Arguments {
  var importOptions: ImportOptions {
    var options = ImportOptions()
    (options.column, options.series, options.x) = (self[.column], all(.series), self[.x])
    options.dateOrder = self[.dateOrder].flatMap(DateOrder.init)
    options.decimal = self[.decimal].flatMap(DecimalMark.init)
    options.delimiter = self[.delimiter].flatMap(Self.delimiter)
    (options.encoding, options.sheet) = (self[.encoding], self[.sheet])
    (options.adjustsSplits, options.skipsBadRows) = (!isOn(.raw), isOn(.skipBadRows))
    return options
  }

  static func delimiter(_ text: String) -> Delimiter? {
    let name =
      ["\\t": "tab", "pipe": "bar", " ": "space", "spaces": "space"][text] ?? text.lowercased()
    if let known = Delimiter.named.first(where: { $0.key == name }) { return known.value }
    guard text.utf8.count == 1, let character = text.first, character != "\"",
      character.isPunctuation || character.isSymbol || character == "\t"
    else { return nil }
    return character.asciiValue.map(Delimiter.byte)
  }

  /// What to call the whole: the title given, or the names of the series.
  func title(of all: [Series]) -> String {
    self[.title]?.printable
      ?? (all.count == 1 ? all[0].name.printable : English.sample(all.map(\.name), limit: 4))
  }

  func named(_ all: [Series]) throws(Failure) -> [Series] {
    if all.count > 1, isGiven(.symbol) {
      throw .severalSeries(.symbol, names: all.map(\.identifier))
    }
    return all.map { series in
      var series = series
      if let symbol = self[.symbol]?.printable {
        if series.name == series.symbol || series.name == English.untitled { series.name = symbol }
        series.symbol = symbol
      }
      if all.count == 1, let title = self[.title] { series.name = title.printable }
      describe(&series)
      return series
    }
  }

  /// Gives a series the currency and unit that were asked for.
  func describe(_ series: inout Series) {
    series.currency = self[.currency].flatMap(Currency.code(stated:)) ?? series.currency
    if ["%", "percent"].contains(self[.unit]) {
      series.kind = .rate
    } else if let unit = self[.unit] {
      series.unit = unit.printable
    }
  }
}
