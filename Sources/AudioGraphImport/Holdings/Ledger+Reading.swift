import AudioGraphKit

extension Ledger {
  /// A ledger, and what had to be guessed to read it.
  package typealias Reading = (ledger: Ledger, warnings: [Problem])

  /// Returns nil if there are no positions and no trades.
  package static func read(bytes: [UInt8], options: ImportOptions) throws(ImportError) -> Reading? {
    try read(MemorySource(bytes: bytes), options: options)
  }

  package static func read(_ source: any ByteSource, options: ImportOptions) throws(ImportError)
    -> Reading?
  {
    var importer = Importer(reader: TableReader(options: options, title: "", report: Report()))
    importer.sheets = []
    _ = try importer.read(source)
    var reader = LedgerReader(
      sheets: importer.sheets ?? [], options: options, delimiter: importer.reader.report.delimiter)
    return reader.read().map { ($0, reader.warnings) }
  }
}

/// More than any statement has.
private let mostStoredRows: Int = 200_000

extension Table {
  /// Returns every row as text. A statement is small, and its tables differ in width.
  func storedRows() throws(ImportError) -> [StoredRow] {
    var rows: [StoredRow] = []
    try scan { row throws(ImportError) in
      if row.flaw == .openQuote { throw ImportError(.openQuote, at: row.place) }
      rows.append(StoredRow(row))
      return rows.count <= mostStoredRows
    }
    return rows.count > mostStoredRows ? [] : rows
  }
}
