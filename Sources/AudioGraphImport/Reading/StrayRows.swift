import AudioGraphKit

/// Decides what a row that is not data is: harmless, worth a warning, or an error.
struct StrayRows {
  private let layout: Layout
  private let skipsBadRows: Bool
  /// What every row starts with, as "Population, total", and so sets none of them apart.
  private let sharedStart: String?
  /// Rows of words, which are a footer if no data follows them and an error if any does.
  private var pending: [(error: ImportError, place: Place, hasNumber: Bool)] = []
  private var followsBlank: Bool = false
  private var bad: (count: Int, first: ImportError)?
  private var told: [(reason: Report.SkipReason, count: Int, first: Place)] = []
  /// Whether `resume` must be called before the next row of data.
  private(set) var isPending: Bool = false

  /// Whether the header has come again since the last row of data.
  private(set) var followsHeader: Bool = false

  init(layout: Layout, skipsBadRows: Bool) {
    self.layout = layout
    self.skipsBadRows = skipsBadRows
    let starts = Set(layout.sample.data.map { $0[0].text })
    sharedStart = starts.count == 1 && layout.horizontal.columns.first ?? 0 > 0 ? starts.first : nil
  }

  static func isAside(_ row: Row) -> Bool {
    row.cells.indices.allSatisfy { row[$0].isEmpty }
      || ((row[0].bytes.first == UInt8(ascii: "#") || row[0].bytes.first == UInt8(ascii: "`"))
        && row.cells.count == 1 && !row[0].isMissing)
  }

  /// Whether a row that would pass for a labelled value is a note under the table.
  func isNote(_ row: Row) -> Bool {
    // Its value can only be a year or the size of a sample, which spares most rows the test.
    let value = row[layout.plans[0].column]
    return layout.horizontal.columns == [0]
      && (value.isEmpty || value.bytes.count == 4 || Notes.isSampleSize(row[0].text)
        || row[0].bytes.contains(UInt8(ascii: ":")))
      && layout.sample.notes.include(StoredRow(row))
  }

  /// Whether a row's label says that it is a total. Where dates belong, any word for one will do.
  func isTotal(_ row: Row) -> Bool {
    [0, layout.horizontal.columns.first ?? 0, layout.horizontal.columns.last ?? 0].contains {
      let label = row[$0].text
      guard $0 > 0 || label != sharedStart else { return false }
      guard layout.horizontal.isDated else { return Totals.isNamed(by: label) }
      return Totals.isHinted(by: label) && label.words.count < 6
        && CellKind(Field(text: label)) != .date
        && layout.group != $0
    }
  }

  /// Whether a row announces a dividend or a split in place of prices.
  func isEvent(_ row: Row) -> Bool {
    layout.horizontal.isDated && layout.plans.count == 1
      && (mentions("divid", in: row) || mentions("split", in: row))
  }

  func splitRatio(in row: Row) -> Double? {
    guard mentions("split", in: row) else { return nil }
    return row.cells.indices.filter { !layout.horizontal.columns.contains($0) }.lazy.compactMap {
      row[$0].splitRatio
    }.first
  }

  private func mentions(_ word: String, in row: Row) -> Bool {
    row.cells.prefix(12).contains { $0.bytes.count >= 5 && $0.text.lowercased().includes(word) }
  }

  /// `known` is a reason to leave the row out that only the other rows show.
  mutating func account(
    for row: Row, failing error: ImportError, known: Report.SkipReason?, report: inout Report
  )
    throws(ImportError)
  {
    // A sound row fails with the fault of an earlier one, which it has shown to be no footer.
    if error.cause == .limit || (error.place != nil && error == pending.first?.error) {
      throw error
    }
    let stored = StoredRow(row)
    let names = layout.header.names
    let hasNumber = layout.plans.contains { CellKind(stored[$0.column]) == .number }
    let x = stored[layout.horizontal.columns.first ?? 0]
    let isNote = layout.sample.notes.include(stored)
    let startsAsData =
      CellKind(x) == .date
      || x.text.utf8.first?.isDigit == true && x.text.words.count < 4
        && !isNote && !(followsBlank && Notes.isNumbered(stored))
    let repeated = layout.plans.filter { stored[$0.column].text.printable == names[$0.column] }
    let isWhole = repeated.count == layout.plans.count
    if row.flaw == .openQuote {
      // The rows that an open quote swallowed cannot be counted, so it is never skipped unless last.
      guard stored.fields.allSatisfy({ !$0.text.trimmed.contains(where: { $0.isNewline }) }) else {
        throw error
      }
      try refuse(error, at: row.place, &report)
    } else if stored.isBlank || stored.isRule {
      report.skip(row.place, .blank)
      (followsBlank, isPending) = (true, true)
    } else if stored.isComment {
      if hasNumber {
        tell(.comment, at: row.place, &report)
      } else {
        report.skip(row.place, .comment)
      }
    } else if layout.header.place != nil, !startsAsData,
      isWhole || (!hasNumber && repeated.contains { !names[$0.column].isEmpty })
    {
      (followsHeader, isPending) = (true, true)
      // Under other headings, rows do not go on with this table.
      guard isWhole else { return pending.append((error, row.place, false)) }
      report.skip(row.place, .repeatedHeader)
    } else if isEvent(row), startsAsData {
      tell(.event, at: row.place, &report)
    } else if let reason = known ?? (isTotal(row) && (hasNumber || !followsBlank) ? .total : nil) {
      tell(reason, at: row.place, &report)
    } else if isNote, !layout.horizontal.isDated || !hasNumber {
      // Like a blank line, it may end the data.
      (followsBlank, isPending) = (true, true)
      if hasNumber { tell(.text, at: row.place, &report) } else { report.skip(row.place, .text) }
    } else if startsAsData
      || (!isNote && !followsBlank && pending.isEmpty && (hasNumber || isCutOrCorrupt(row, error)))
    {
      try refuse(error, at: row.place, &report)
    } else {
      guard pending.count < 10_000 else { return try resume(&report, then: (error, row.place)) }
      pending.append((error, row.place, hasNumber))
      isPending = true
    }
  }

  /// With no date to go by, a row that has the data's shape is data.
  private func isCutOrCorrupt(_ row: Row, _ error: ImportError) -> Bool {
    guard layout.horizontal.isDated else {
      return layout.widths.contains(row.cells.count) && row[0].text.words.count < 4
        || row[0].text.words.count < 2
    }
    return layout.horizontal.columns[0] > 0 && row.flaw == .unterminated
      && row[0].text.words.count < 2
  }

  /// Called when data follows, which shows that any rows of words were no footer.
  mutating func resume(_ report: inout Report, then last: (ImportError, Place)? = nil)
    throws(ImportError)
  {
    for (error, place) in pending.map({ ($0.error, $0.place) }) + [last].compactMap({ $0 }) {
      try refuse(error, at: place, &report)
    }
    (pending, followsBlank, followsHeader, isPending) = ([], false, false, false)
  }

  private mutating func refuse(_ error: ImportError, at place: Place, _ report: inout Report)
    throws(ImportError)
  {
    guard skipsBadRows else { throw pending.first?.error ?? error }
    bad = ((bad?.count ?? 0) + 1, bad?.first ?? error)
    report.skip(place, .bad(error.problem.cause))
  }

  mutating func tell(_ reason: Report.SkipReason, at place: Place, _ report: inout Report) {
    report.skip(place, reason)
    if let index = told.firstIndex(where: { $0.reason == reason }) {
      told[index].count += 1
    } else {
      told.append((reason, 1, place))
    }
  }

  mutating func finish(_ report: inout Report) {
    for row in pending {
      if row.hasNumber {
        tell(.text, at: row.place, &report)
      } else {
        report.skip(row.place, .text)
      }
    }
    report.warnings += told.map { .skippedRows(count: $0.count, first: $0.first, $0.reason) }
    if let bad { report.warnings.append(.badRows(count: bad.count, first: bad.first)) }
  }
}
