import AudioGraphKit

/// The series in a broker's export or any other table: CSV, JSON, xlsx, ods, OFX or HTML.
///
///     let found = try Import(path: "ACME.csv")
///     for warning in found.warnings { print(warning) }
///     print(Summary(of: found.plot).text)
public struct Import: Sendable {
  /// One series or more, each in ascending time or in the order of its labels.
  public package(set) var series: [Series]
  /// Sentences on anything that was guessed or left out. Show or say them.
  public var warnings: [String] { report.warnings.map { $0.description } }
  package let report: Report
  package let title: String

  /// The chart that the command line would make of the file: its lines, bars, shares, histogram,
  /// scatter plot or grid.
  public var plot: some AudioPlot {
    let studies = series.map(Study.init(of:))
    let choice = try? Figures.choose(studies, report.chart(inFile: title))
    // A source may state a kind that its series cannot make.
    return PlotContent(figure: choice?.figure ?? Figures.plain(studies))
  }

  /// How the names of data files end. Pages are left out, since most are not data.
  package static let extensions: [String] = [
    "csv", "tsv", "tab", "txt", "dat", "prn", "json", "jsonl", "ndjson", "xlsx", "xlsm", "xls",
    "ods", "fods", "ofx", "qfx", "gz", "zip",
  ]

  /// Reads a file's contents. `title` names a series that they do not name.
  public init(bytes: some Sequence<UInt8>, title: String, options: ImportOptions = .init())
    throws(ImportError)
  {
    try self.init(MemorySource(bytes: Array(bytes)), title: title, options: options)
  }

  package init(_ source: any ByteSource, title: String, options: ImportOptions)
    throws(ImportError)
  {
    let importer = Importer(
      reader: TableReader(options: options, title: title, report: Report(), byteCount: source.size))
    self.title = title
    (series, report) = try importer.forgiving { importer throws(ImportError) in
      (try importer.read(source), importer.reader.report)
    } areSame: {
      $0.0 == $1.0 && $0.1.columns.map { $0.name } == $1.1.columns.map { $0.name }
    }
  }

  /// Returns a file's name without its folder or extensions.
  package static func title(of path: String, in language: Language = .english) -> String {
    guard path != "-" else { return language.text(Message("import-untitled")) }
    var parts = (path.split(separator: "/").last ?? "").split(separator: ".")
    let outer = parts.count > 1 ? parts.removeLast().lowercased() : ""
    if outer == "gz" || outer == "zip", parts.count > 1, let inner = parts.last,
      extensions.contains(inner.lowercased())
    {
      parts.removeLast()
    }
    return String(parts.joined(separator: ".").map { $0 == "_" ? " " : $0 }).printable
  }
}

extension Report {
  /// Whether its series are marked by a column that is headed as countries are.
  package var isOfPlaces: Bool {
    (columns.filter { [.symbol, .name, .label].contains($0.role) }.map { $0.name } + [
      namesHeading ?? ""
    ])
    .contains { WordList.place.has(anyOf: Lexicon.keys(in: $0)) }
  }

  /// Returns what the source says about its figure.
  package func chart(inFile name: String) -> Figures.Request {
    var request = Figures.Request(kind: statedKind)
    (request.isKindStated, request.title) = (statedKind != nil, statedTitle?.printable ?? heading)
    (request.table, request.isTurned) = (name, isTransposed)
    // A document's series are named in it, and its file's name says less than theirs do.
    if format == .chart, statedKind == .bars { request.table = nil }
    request.labelHeading = columns.first { $0.role == .label }?.name ?? corner
    return request
  }
}
