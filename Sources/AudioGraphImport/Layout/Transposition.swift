import AudioGraphKit

/// A table whose dates run across its columns, turned so that they run down.
struct Transposition {
  let table: StoredTable
  let header: Place
  /// The row that each column came from.
  private(set) var places: [Int: Place] = [:]

  /// Returns nil unless a row of the sample is a run of dates, with no dates under them.
  init?(_ source: any Table, sample: Sample) throws {
    let rows = sample.rows.prefix(sample.start + 1)
    guard !sample.kinds.contains(.date) || sample.data.count < 3,
      let (index, columns) = rows.indices.lazy.compactMap({ index in
        Self.dateColumns(of: rows[index]).map { (index, $0) }
      }).first,
      let next = sample.rows.dropFirst(index + 1).first(where: { !$0.isBlank }),
      !columns.contains(where: { CellKind(next[$0]) == .date }), CellKind(next[0]) != .date
    else { return nil }
    let top = rows[index]
    var (body, seen): ([StoredRow], Int) = ([], 0)
    try source.scan { row in
      seen += 1
      guard seen > index + 1 else { return true }
      if row.flaw == .openQuote { throw ImportError(.openQuote, at: row.place) }
      guard columns.contains(where: { !row[$0].isEmpty }) else { return true }
      guard source.isSparse || row.cells.count >= columns.upperBound else {
        throw ImportError(
          .tooFewFields(found: row.cells.count, expected: columns.upperBound), at: row.place)
      }
      guard
        (top.fields.count..<max(top.fields.count, row.cells.count)).allSatisfy({ row[$0].isEmpty })
      else {
        throw ImportError(
          .tooManyFields(found: row.cells.count, expected: top.fields.count), at: row.place)
      }
      guard body.count < Limits.series else { throw ImportError(.limit(.series)) }
      body.append(StoredRow(row))
      return true
    }
    // The first column that tells the most rows apart names them.
    let spreads = (0..<columns.lowerBound).map { column in Set(body.map { $0[column].text }).count }
    let naming = spreads.max().flatMap(spreads.firstIndex)
    let names = body.map { row in naming.map { row[$0] } ?? Field(text: "") }
    let turned = columns.map { column in
      StoredRow(place: top.place, fields: [Self.date(top[column])] + body.map { $0[column] })
    }
    table = StoredTable(
      rows: [StoredRow(place: top.place, fields: [Field(text: "Date")] + names)] + turned)
    header = top.place
    for (column, row) in body.enumerated() { places[column + 1] = row.place }
  }

  /// Drops a code after the date, as in "1960 [YR1960]".
  private static func date(_ field: Field) -> Field {
    Field(text: field.text.prefix { $0 != "[" }.trimmed)
  }

  private static func dateColumns(of row: StoredRow) -> Range<Int>? {
    let fields = row.fields.map(date)
    let kinds = fields.map(CellKind.init)
    guard let first = kinds.firstIndex(where: { $0 == .date || $0 == .number }) else { return nil }
    let run = first..<(kinds[first...].firstIndex { $0 != kinds[first] } ?? kinds.count)
    guard run.count >= 2, !kinds[run.upperBound...].contains(.number) else { return nil }
    if kinds[first] == .date { return run }
    let years = fields[run].compactMap { Int($0.text) }.filter((1700...2100).contains)
    let steps = zip(years, years.dropFirst()).map { $1 - $0 }
    let isRun = steps.allSatisfy((1...10).contains) || steps.allSatisfy((-10 ... -1).contains)
    return years.count == run.count && isRun && first > 0 ? run : nil
  }
}
