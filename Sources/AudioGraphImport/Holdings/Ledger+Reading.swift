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
    let reader = TableReader(options: options, title: "", report: Report())
    return try Importer(reader: reader, sheets: []).forgiving {
      importer throws(ImportError) -> Reading? in
      _ = try importer.read(source)
      let report = importer.reader.report
      var books = LedgerReader(sheets: importer.sheets ?? [], options: options, report: report)
      let ledger = try books.read()
      // What was left out of the file may be why nothing was found in it.
      if ledger == nil, !report.warnings.isEmpty {
        throw ImportError(.noLedger(after: report.warnings))
      }
      return ledger.map {
        Reading(
          ledger: $0, warnings: report.warnings + books.warnings, isEvident: books.isEvident,
          columns: books.used.first?.uses ?? [])
      }
    } areSame: { first, second in
      guard let first, let second else { return false }
      return first.columns.map { $0.heading } == second.columns.map { $0.heading }
        && first.ledger.hasEntries(of: second.ledger)
    }
  }

  private func hasEntries(of other: Ledger) -> Bool {
    securities == other.securities && lots == other.lots && trades == other.trades
      && cash == other.cash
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
