import AudioGraphKit

/// Tells a file's format from its content, and hands its table to the reader.
struct Importer {
  var reader: TableReader
  /// If this is not nil, each table's rows are kept here and no series is looked for.
  var sheets: [[StoredRow]]?
  /// If this is not nil, it stands for each byte that is not UTF-8.
  private var patch: String?
  private static let headSize: Int = 1 << 14

  init(reader: TableReader, sheets: [[StoredRow]]? = nil) {
    (self.reader, self.sheets) = (reader, sheets)
  }

  /// Does some reading. Bytes that are in no encoding are let pass if they make no difference to it,
  /// whether they are left out or taken for letters.
  func forgiving<Found>(
    _ read: (inout Importer) throws(ImportError) -> Found, areSame: (Found, Found) -> Bool
  ) throws(ImportError) -> Found {
    func attempt(_ patch: String?) throws(ImportError) -> Found {
      var importer = self
      importer.patch = patch
      return try read(&importer)
    }
    do {
      return try attempt(nil)
    } catch {
      guard error.isOfEncoding, reader.options.encoding == nil, let without = try? attempt(""),
        let with = try? attempt("\u{FFFD}"), areSame(without, with)
      else { throw error }
      return without
    }
  }

  mutating func read(_ source: any ByteSource) throws(ImportError) -> [Series] {
    let head = try source.prefix(Self.headSize)
    if head.starts(with: [0x1F, 0x8B]), !reader.report.isCompressed {
      reader.report.isCompressed = true
      return try read(InflatedSource(packed: source, isGzip: true))
    }
    if head.starts(with: [0x50, 0x4B, 3, 4]) { return try read(archive: ZipArchive(source.all())) }
    if head.starts(with: "%PDF".utf8) { throw ImportError(.pdf) }
    if head.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) { throw ImportError(.oldWorkbook) }
    if let encoding = reader.options.encoding { return try read(text: source, encoding: encoding) }
    if head.count(where: { $0 < 0x09 || (0x0E..<0x1A).contains($0) }) * 50 > head.count + 50,
      // These are known by their first bytes, and guessing from the rest of a sound file is slow.
      !["UTF-16", "UTF-32"].contains(encoding(of: Array(head.prefix(4))))
    {
      throw ImportError(.binary)
    }
    if let patch {
      let parts = String(decoding: try source.all(), as: UTF8.self).unicodeScalars
        .split(separator: "\u{FFFD}", omittingEmptySubsequences: false).map {
          String(Substring($0))
        }
      return try read(
        text: MemorySource(bytes: Array(parts.joined(separator: patch).utf8)), encoding: nil)
    }
    let fresh = reader
    do {
      return try read(text: source, encoding: nil)
    } catch {
      guard error.cause == .notUTF8, let name = encoding(of: error.evidence) else {
        throw error
      }
      reader = fresh
      let series: [Series]
      do {
        series = try read(text: source, encoding: name)
      } catch {
        throw error.suspecting(encoding: name)
      }
      // A heading that we know, in letters beyond ASCII, shows that the guess was right.
      let foreign = reader.report.columns.filter { !$0.name.allSatisfy { $0.isASCII } }
      if !name.hasPrefix("UTF"), !foreign.contains(where: { $0.reason == .heading }),
        foreign.contains(where: { $0.role != nil })
          || series.contains(where: {
            $0.name != reader.title && !$0.name.allSatisfy { $0.isASCII }
          })
      {
        reader.report.warnings.append(.guessedEncoding(name))
      }
      return series
    }
  }

  private mutating func read(text source: any ByteSource, encoding: String?) throws(ImportError)
    -> [Series]
  {
    let text = DecodedSource(encoded: source, encoding: encoding)
    reader.report.encoding = encoding ?? "UTF-8"
    var head = try text.prefix(Self.headSize)
    let start = Self.opening(of: head)
    guard !start.isEmpty || head.count == Self.headSize else { throw ImportError(.empty) }
    // Git LFS leaves this note in place of a file that was not fetched.
    if start.hasPrefix("version https://git-lfs.") {
      throw ImportError(.serverMessage(String(start.prefix { !$0.isNewline })))
    }
    if OFXParser.recognizes(head) { return try read(ofx: text.markup()) }
    if start.hasPrefix("<"),
      String(decoding: head, as: UTF8.self).includes(OpenDocumentTable.mediaType),
      let sheets = try OpenDocumentTable.sheets(in: source)
    {
      return try read(sheets, format: .ods)
    }
    if WebPage.recognizes(start, head: head) { return try read(page: text) }
    let second = start.dropFirst().first { !$0.isWhitespace }
    if start.hasPrefix("{")
      || (start.hasPrefix("[")
        && (second?.isLetter != true || start.dropFirst().trimmed.hasPrefix("null")))
    {
      return try read(json: JSONDocument(text))
    }
    // A wide table needs a longer look, and the last line of any look may be cut.
    if head.count == Self.headSize,
      !head.suffix(Self.headSize / 2).contains(where: { $0 == 0x0A || $0 == 0x0D })
    {
      head = try text.prefix(Limits.lineBytes)
    }
    if [Self.headSize, Limits.lineBytes].contains(head.count),
      let end = head.suffix(head.count / 2).lastIndex(of: 0x0A)
    {
      head.removeSubrange(end...)
    }
    let delimiter = reader.options.delimiter ?? DelimiterGuess.best(for: head)
    reader.report.delimiter = delimiter
    return try read(table: DelimitedTable(text: text, delimiter: delimiter))
  }

  private mutating func read(table: any Table) throws(ImportError) -> [Series] {
    if sheets != nil {
      try sheets?.append(table.storedRows())
      return []
    }
    return try Self.read(table, with: &reader)
  }

  private static func read(_ table: any Table, with reader: inout TableReader) throws(ImportError)
    -> [Series]
  {
    let fresh = reader
    var all = try reader.read(table)
    for column in fresh.options.otherColumns {
      var other = fresh
      other.options.column = column
      all += try other.read(table)
      reader.report.warnings += other.report.warnings.filter {
        !reader.report.warnings.contains($0)
      }
    }
    return all
  }

  /// Returns the first of the text, past any comment or code fence that JSON may have.
  private static func opening(of head: [UInt8]) -> String {
    var rest = head.drop { $0 <= 0x20 }
    while rest.starts(with: "//".utf8) || rest.starts(with: "```".utf8),
      let end = rest.firstIndex(of: 0x0A), end + 1 < rest.endIndex
    {
      rest = rest[end...].drop { $0 <= 0x20 }
    }
    return String(decoding: rest.prefix(200), as: UTF8.self).lowercased()
  }

  private mutating func read(json document: JSONDocument) throws(ImportError) -> [Series] {
    if sheets == nil, let chart = try ChartDocument(document) {
      return try DocumentReader(chart, options: reader.options, title: reader.title)
        .series(report: &reader.report)
    }
    let search = try JSONSearch(document)
    guard let table = search.table else {
      throw ImportError(search.message.isEmpty ? .noNumbers : .serverMessage(search.message))
    }
    (reader.report.format, reader.metadata, reader.byteCount) = (.json, search.metadata, 0)
    defer { withExtendedLifetime(document) {} }
    return try read(table: table)
  }

  private mutating func read(ofx bytes: [UInt8]) throws(ImportError) -> [Series] {
    let file = try OFXFile(bytes, options: reader.options, wantsHoldings: sheets != nil)
    (reader.report.format, reader.report.sheet, reader.byteCount) = (.ofx, file.names.first, 0)
    reader.report.warnings += file.warnings
    guard sheets != nil else { return try read(table: StoredTable(rows: file.tables[0])) }
    sheets? += file.tables
    return []
  }

  private mutating func read(page text: any ByteSource) throws(ImportError) -> [Series] {
    let page = try HTMLPage(text, in: reader.options.language)
    reader.report.warnings += page.warnings
    do {
      return try read(page.sheets, format: .html)
    } catch {
      throw [.noData, .noNumbers].contains(error.cause) ? ImportError(.webPage) : error
    }
  }

  private mutating func read(archive: ZipArchive) throws(ImportError) -> [Series] {
    if let sheets = try Workbook.sheets(in: archive) { return try read(sheets, format: .xlsx) }
    if let sheets = try OpenDocumentTable.sheets(in: archive) {
      return try read(sheets, format: .ods)
    }
    let files = archive.files
    guard files.count == 1, !reader.report.isCompressed, let only = try archive.source(files[0])
    else { throw ImportError(files.isEmpty ? .empty : .notAWorkbook(holding: files)) }
    reader.report.isCompressed = true
    return try read(only)
  }

  private static func isScant(_ all: [Series]) -> Bool { all.count == 1 && all[0].count <= 2 }

  private mutating func read(_ all: [Sheet], format: Report.Format) throws(ImportError) -> [Series]
  {
    (reader.report.format, reader.byteCount) = (format, 0)
    var sheets = all.filter { !$0.isHidden }
    if let name = reader.options.sheet {
      sheets = [all[try Sheet.index(named: name, among: all.map { $0.name })]]
    }
    if self.sheets != nil {
      self.sheets? += try sheets.map { sheet throws(ImportError) in try sheet.table.storedRows() }
      reader.report.warnings += sheets.flatMap { $0.warnings }
      return []
    }
    // A cover sheet of notes, which may hold a number or two, gives way to one with more, and any to
    // one with dates.
    var found: (series: [Series], reader: TableReader)?
    var failure: ImportError?
    for sheet in sheets {
      var attempt = reader
      (attempt.report.sheet, attempt.metadata.dayShift) = (sheet.name, sheet.dayShift)
      do {
        let series = try Self.read(sheet.table, with: &attempt)
        attempt.report.warnings = sheet.warnings + attempt.report.warnings
        let isDated = series.contains { $0.domain.isDated && $0.count > 1 }
        if found == nil || isDated
          || found.map({ Self.isScant($0.series) && !Self.isScant(series) }) == true
        {
          found = (series, attempt)
        }
        if isDated { break }
      } catch {
        let error = sheet.explaining(error)
        switch error.cause {
        case .notADate, .limit: throw error
        default:
          if error.place != nil, try Sample(sheet.table).kinds.contains(.date) { throw error }
        }
        // A fault in a sheet of figures says more than that a cover has none.
        if failure == nil || (failure?.place == nil && error.place != nil) { failure = error }
      }
    }
    guard let found else { throw failure ?? ImportError(.empty) }
    reader = found.reader
    if sheets.count > 1, let read = reader.report.sheet {
      reader.report.warnings.append(
        .otherSheets(read: read, others: sheets.map { $0.name }.filter { $0 != read }))
    }
    return found.series
  }
}
