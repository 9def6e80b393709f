import AudioGraphIO
import AudioGraphImport
import AudioGraphKit

/// The series that a command's files hold, selected and named as its options ask.
struct Input {
  /// Every series, each with the window that was asked for.
  let figure: any Figure
  let paths: [String]
  /// Whether several files or a folder were given.
  let isCollection: Bool
  /// Whether some file was reported and left out.
  let isIncomplete: Bool

  var studies: [Study] { figure.sources }
  /// The points in view of each series.
  var series: [Series] { studies.map(\.series) }

  /// Reads the operands, and tells each warning. A `tolerant` reading goes on past a bad file.
  init(_ arguments: Arguments, tolerant: Bool = false) throws {
    let (selection, measuring) = (try Selection(arguments), Measuring(arguments))
    let files = try DataFiles(arguments, tolerant: tolerant)
    let isList = files.portfolio != nil && [.explore, .list, .page].contains(arguments.command)
    let (series, sources) = try files.charted(arguments, isList: isList)
    (paths, isCollection) = (files.paths, files.isCollection)
    guard arguments[.output] == nil || series.count <= Self.mostSeriesWritten else {
      throw Failure.tooManySeries(series.count, arguments.command)
    }
    let goesOn = isList || (tolerant && paths.count > 1)
    let measured = try measuring.apply(to: series, from: sources, tolerant: goesOn)
    let windows = try selection.windows(
      of: measured.map(\.series), from: measured.map { sources[$0.place] }, tolerant: goesOn)
    let (studies, places) = (windows.map(\.study), windows.map { measured[$0.place].place })
    isIncomplete = files.isIncomplete || (goesOn && Set(places).count < series.count)
    files.tellPortfolioNotes()
    if let portfolio = files.portfolio, isList, !measuring.isAsked {
      figure = Holdings(portfolio, studies: studies, places: places)
      return
    }
    let isOneStock =
      files.portfolio == nil && series.count == max(1, arguments.all(.column).count)
      && paths.count == 1
    let overlay = isOneStock && arguments.kind ?? .line == .line ? Overlay(studies) : nil
    figure = try overlay ?? Charting(arguments, files).figure(of: studies)
  }

  /// Tells of splits, gaps and missing values, for an output that does not tell them itself.
  func tellCaveats(exceptMain: Bool = false) {
    for line in Summary.caveats(of: studies, exceptMain: exceptMain) { Console.note(line.written) }
  }
}

extension Arguments {
  var importOptions: ImportOptions {
    var options = ImportOptions()
    (options.column, options.series, options.x) = (all(.column).first, all(.series), self[.x])
    options.otherColumns = Array(all(.column).dropFirst())
    options.dateOrder = self[.dateOrder].flatMap(DateOrder.init)
    options.decimal = self[.decimal].flatMap(DecimalMark.init)
    options.delimiter = self[.delimiter].flatMap(Self.delimiter)
    (options.encoding, options.sheet) = (self[.encoding], self[.sheet])
    (options.adjustsSplits, options.skipsBadRows) = (!isOn(.raw), isOn(.skipBadRows))
    options.skipsDoubts = isOn(.skipDoubts)
    options.kind = kind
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

  var formatting: Formatting {
    var formatting = Formatting()
    formatting.title = self[.title]
    return formatting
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
