import AudioGraphKit

/// The first rows of a table, divided into what comes before the data and the data itself.
struct Sample {
  /// Every row read, in order.
  let rows: [StoredRow]
  /// The index in `rows` of the first row of data.
  private(set) var start: Int = 0
  /// The rows from `start` on that hold a number or a date.
  private(set) var data: [StoredRow] = []
  /// What each column mostly holds.
  private(set) var kinds: [CellKind] = []
  let notes: Notes
  private let rowKinds: [[CellKind]]

  /// `dataStart` is given where the header is known, whatever it looks like.
  init(_ table: any Table, dataStart: Int? = nil) throws(ImportError) {
    var (rows, rowKinds): ([StoredRow], [[CellKind]]) = ([], [])
    var (numeric, cells) = (0, 0)
    try table.scan { row throws(ImportError) in
      if row.flaw == .openQuote, numeric == 0 { throw ImportError(.openQuote, at: row.place) }
      let stored = StoredRow(row)
      var kinds = stored.fields.map(CellKind.init)
      // At the start of a row, "3M" is three months, not three million, and "5 km" is a race.
      if kinds.count > 1, kinds[0] == .number, PeriodLabel(stored[0].text) == nil,
        stored[0].withCell(NumberText.init)?.isWorded == true
          || (stored[0].text.hasSuffix("M") && UInt8(stored[0].text.dropLast()) != nil)
      {
        kinds[0] = .text
      }
      rows.append(stored)
      rowKinds.append(stored.isComment || stored.isRule ? [] : kinds)
      // A period with nothing beside it shows nothing of the other columns.
      let isBare = kinds.count > 1 && kinds.dropFirst().allSatisfy { $0 == .empty }
      if rowKinds.last?.contains(.number) == true, !isBare { numeric += 1 }
      cells += kinds.count
      return numeric < 40 && (cells < 200_000 || numeric < 3) && rows.count < 20_000
    }
    notes = Notes(under: rows.indices.filter { rowKinds[$0].contains(.number) }.map { rows[$0] })
    // Notes at the foot say nothing of what the columns hold.
    if let foot = notes.start(in: rows) { for row in foot..<rows.count { rowKinds[row] = [] } }
    // Years that stand in one column with months or quarters are dates too.
    let years = rows.indices.filter { rowKinds[$0].count > 1 && rowKinds[$0][0] == .number }
    if rowKinds.contains(where: { $0.first == .date && $0.contains(.number) }),
      years.allSatisfy({ PeriodLabel(rows[$0][0].text)?.span == .year })
    {
      for row in years { rowKinds[row][0] = .date }
    }
    // The numbers in "Poorest, 2, 3, Richest" are labels too.
    let labelled = rows.indices.filter { rowKinds[$0].dropFirst().contains(.number) }
    if HeadingSense.areRanks(labelled.map { rows[$0][0].text }) {
      for row in labelled { rowKinds[row][0] = .text }
    }
    // Years over many rows of words are their headings.
    if numeric == 1, rows.count > Records.leastRows,
      zip(rows[0].fields, rowKinds[0]).allSatisfy({
        $1 == .text || PeriodLabel($0.text)?.span == .year
      })
    {
      rowKinds[0] = rowKinds[0].map { _ in .text }
    }
    (self.rows, self.rowKinds) = (rows, rowKinds)
    let filled = rows.indices.filter { rowKinds[$0].contains { $0 == .number || $0 == .date } }
    guard !filled.isEmpty else {
      // A table of words alone may be a list of records.
      let written = rows.indices.filter { !rowKinds[$0].isEmpty && !rows[$0].isBlank }
      let cells = written.last.map { rows[$0].fields.dropFirst() } ?? []
      let isWordy = cells.count { $0.text.first?.isLetter == true } * 2 > cells.count + 1
      guard written.count > Records.leastRows, unreadFigure == nil || isWordy,
        case let widths = Set(written.map { rowKinds[$0].count }), widths.count == 1, widths != [1]
      else { throw ImportError(Self.complaint(about: rows)) }
      (start, data) = (written[1], written.dropFirst().map { rows[$0] })
      kinds = Self.majority(written.dropFirst().map { rowKinds[$0] })
      return
    }
    // The later rows are the least likely to be part of a preamble.
    let dated = filled.filter { rowKinds[$0].contains(.date) && rowKinds[$0].contains(.number) }
    let body = dated.count * 3 >= filled.count ? dated : filled
    kinds = Self.majority(body.suffix(max(1, body.count * 3 / 4)).map { rowKinds[$0] })
    start =
      dataStart
      ?? firstDataRow(among: filled, width: body.map { rowKinds[$0].count }.mostCommon ?? 0, table)
    // No preamble has so many rows that are wide or repeat themselves. They are records, in which a
    // figure is rare.
    let full = rows.indices.prefix(filled[0]).filter { row in
      rowKinds[row].count == kinds.count
        && rowKinds[row].count { $0 == .text } > max(min(3, kinds.count - 1), kinds.count / 2)
    }
    let lasts = Set(full.map { rows[$0][kinds.count - 1].text })
    let isList =
      dataStart == nil && full.count > Records.leastRows
      && (kinds.count > 3 || (lasts.count * 3 <= full.count && full.count > filled.count))
    if isList { start = full[0] + 1 }
    let inside = (isList ? Array(full.dropFirst()) : []) + filled.filter { $0 >= start }
    data = inside.map { rows[$0] }
    kinds = Self.majority(inside.map { rowKinds[$0] })
    // A data frame's index has no heading, and holds nothing.
    if kinds.count > 2, start > 0, rows[start - 1][0].text.isEmpty, !rows[start - 1].isBlank,
      data.prefix(2).map({ $0[0].text }) == ["0", "1"],
      data.allSatisfy({ UInt32($0[0].text) != nil })
    {
      kinds[0] = .empty
    }
    // Ages that end in "65+" or "70-74" are all labels.
    if kinds.count > 1, kinds[0] == .number, data.contains(where: { Self.isBand($0[0].text) }) {
      kinds[0] = .text
    }
    for column in kinds.indices.dropFirst()
    where kinds[column] == .number && fields(in: column).allSatisfy({ Self.isBand($0.text) }) {
      kinds[column] = .text
    }
  }

  private static func isBand(_ text: String) -> Bool {
    let ends = text.split { "-–".contains($0) }
    return text.last == "+"
      ? UInt8(text.dropLast()) != nil : ends.count == 2 && ends.allSatisfy { UInt8($0) != nil }
  }

  private static func complaint(about rows: [StoredRow]) -> Problem {
    let written = rows.filter { !$0.isBlank }
    guard let first = written.first else { return .empty }
    let isHeader =
      first.fields.contains { Headings.role(of: $0.text) != nil }
      || (first.fields.count > 3 && first.fields.allSatisfy { !$0.text.contains(" ") })
    let text = written.prefix(3).map { $0.fields.map { $0.text }.joined(separator: ", ") }
    if let unread = unreadFigure(in: written) { return unread }
    if isHeader { return written.count == 1 ? .noData : .noNumbers }
    return written.count <= 3 && text[0].words.count > 1
      ? .serverMessage(text.joined(separator: " ")) : .noNumbers
  }

  var unreadFigure: Problem? { Self.unreadFigure(in: rows.filter { !$0.isBlank }) }

  /// Where the columns are parted, the fault is in how a figure such as "<1%" is written.
  private static func unreadFigure(in rows: [StoredRow]) -> Problem? {
    guard rows.count > 1, let last = rows.last, last.fields.count == rows[0].fields.count else {
      return nil
    }
    return last.fields.dropFirst().last { field in
      field.text.prefix(3).contains { $0.isNumber } && CellKind(field) != .number
    }.map { .noNumbers(like: $0.text) }
  }

  private static func majority(_ rows: [[CellKind]]) -> [CellKind] {
    (0..<(rows.map { $0.count }.max() ?? 0)).map { column in
      let present = rows.compactMap { column < $0.count && !$0[column].isAbsent ? $0[column] : nil }
      let counts = [CellKind.date, .number, .time, .text].map { kind in
        (kind, present.count { $0 == kind })
      }
      return present.isEmpty ? .empty : counts.max { $0.1 < $1.1 }?.0 ?? .empty
    }
  }

  private func kind(_ row: Int, _ column: Int) -> CellKind {
    column < rowKinds[row].count ? rowKinds[row][column] : .empty
  }

  private func firstDataRow(among filled: [Int], width: Int, _ table: any Table) -> Int {
    let dateColumn = kinds.indices.first { column in
      kinds[column] == .date
        && (column == 0 || filled.count { kind($0, column) == .date } * 3 >= filled.count)
    }
    let numeric = kinds.indices.filter { kinds[$0] == .number }
    func fits(_ row: Int) -> Bool {
      (table.isSparse || rowKinds[row].count >= width - 1)
        && dateColumn.map { kind(row, $0) == .date } != false
        && numeric.contains { kind(row, $0) == .number }
        && numeric.count { kind(row, $0) == .text } * 2 < numeric.count
    }
    // A header that names the data's columns outranks any row above it that looks like data.
    let named = rows.indices.prefix(filled[filled.count / 2]).first { row in
      rowKinds[row].count >= min(2, width) && !rowKinds[row].contains(.number)
        && numeric.contains {
          kind(row, $0) == .text && Headings.role(of: rows[row][$0].text) != nil
        }
        && filled.count { $0 < row && fits($0) } < 3
    }
    // Years over a row of words head its parts.
    let tier = filled.prefix(1).first { row in
      row + 2 < rows.count && rows[row][0].text.isEmpty && numeric.count > 1
        && numeric.allSatisfy { kind(row + 1, $0) == .text }
        && rows[row].fields.allSatisfy { $0.text.isEmpty || PeriodLabel($0.text)?.year != nil }
    }
    let floor = max(named.map { $0 + 1 } ?? 0, tier.map { $0 + 2 } ?? 0)
    var first =
      filled.first { $0 >= floor && fits($0) } ?? filled.first { $0 >= floor } ?? filled[0]
    // Rows above it that are missing or damaged are still data, to be counted or refused.
    for row in (floor..<max(floor, first)).reversed()
    where !rowKinds[row].allSatisfy({ $0 == .empty }) {
      let isData =
        if let dateColumn {
          rowKinds[row].count > 1
            && (kind(row, dateColumn) == .date
              || (row > 0 && named != nil && numeric.contains { kind(row, $0) == .number }))
        } else {
          rowKinds[row].count >= width
            && (hasWordForNumber(row, above: first, numeric)
              || numeric.allSatisfy { kind(row, $0) != .text }
                && (named != nil || row > 0 || numeric.contains { kind(row, $0) == .missing }))
            && Headings.role(of: rows[row][0].text) == nil
        }
      guard isData else { break }
      first = row
    }
    return first
  }

  /// Whether a row such as "North, lots" is data, though it looks like a header.
  private func hasWordForNumber(_ row: Int, above first: Int, _ numeric: [Int]) -> Bool {
    let (label, next) = (rows[row][0].text, rows[first][0].text)
    guard !rows[row].fields.contains(where: { Headings.role(of: $0.text) != nil }) else {
      return false
    }
    if kind(row, 0) == .number {
      return row == 0 && PeriodLabel(label)?.span == .year
        && (Double(label) ?? 0).distance(to: Double(next) ?? 0).magnitude == 1
    }
    // Otherwise the true header must stand over it.
    guard row > 0, kind(row, 0) == .text,
      kind(first, 0) == .text || label.contains(where: { $0.isNumber }),
      !HeadingSense.isOfLabels(label),
      ([0] + numeric).allSatisfy({ kind(row - 1, $0) == .text })
    else { return false }
    // Headings are written alike, so a small letter beside a capital is no heading.
    return HeadingSense.isOfLabels(rows[row - 1][0].text)
      || numeric.contains { column in
        kind(row, column) == .number
          || (label.first?.isUppercase == true
            && rows[row][column].text.allSatisfy { $0.isLowercase || $0 == " " })
      }
  }

  var usualWidth: Int { data.map { $0.fields.count }.mostCommon ?? 0 }
  /// The rows before the data that have words.
  var above: [Int] { rows.indices.prefix(start).filter { !rows[$0].isBlank && !rows[$0].isRule } }

  /// The lines of words under a short table, but for those that a mark ties to one cell.
  var footnotes: [String] {
    let all = rows.reversed().prefix { $0.fields.dropFirst().allSatisfy { $0.text.isEmpty } }
    return kinds.count < 2
      ? [] : all.map { $0[0].text.printable }.filter { $0.first?.isLetter == true }
  }

  func fields(in column: Int) -> [Field] { data.map { $0[column] }.filter { !$0.text.isEmpty } }

  /// Whether each number of a column has another after it in brackets, which differs from row to row.
  func hasAsides(in column: Int) -> Bool {
    guard kind(of: column) == .number, data.first?[column].text.last == ")" else { return false }
    let flags = fields(in: column).filter { CellKind($0) == .number }.map {
      Flag.split($0.text)?.flag
    }
    return flags.allSatisfy { $0?.isFigure == true } && Set(flags).count > 1
  }

  func kind(of column: Int) -> CellKind { column < kinds.count ? kinds[column] : .empty }
}
