import AudioGraphKit

extension Ledger {
  /// A ledger, and how it was read.
  package struct Reading: Sendable {
    package let ledger: Ledger
    /// What had to be guessed.
    package let warnings: [Problem]
    /// Whether the file shows by itself that it is of holdings.
    package let isEvident: Bool
    /// Each column that has cells, with nil for one that is not understood.
    package let columns: [(number: Int, heading: String, role: LedgerColumn?)]
  }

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
      sheets: importer.sheets ?? [], options: options, report: importer.reader.report)
    return try reader.read().map {
      Reading(
        ledger: $0, warnings: importer.reader.report.warnings + reader.warnings,
        isEvident: reader.isEvident, columns: reader.used.first?.uses ?? [])
    }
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
      if rows.count > mostStoredRows { throw ImportError(.longLedger(limit: mostStoredRows)) }
      return true
    }
    return rows
  }
}
