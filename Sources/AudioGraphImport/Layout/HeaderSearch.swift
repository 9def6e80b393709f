import AudioGraphKit

/// Finds the rows that head a file's tables, whether of series, payments, holdings or trades.
enum HeaderSearch {
  /// The header is looked for no further than this above the data.
  private static let mostRowsAbove: Int = 12
  /// So many wide rows with no known heading are a list of notes.
  private static let leastNotes: Int = 4
  /// No more of a row's cells than this are looked up.
  private static let mostCells: Int = 40

  /// Returns the row that heads a sample's data.
  static func main(of sample: Sample) -> Int? {
    let (width, used) = (sample.usualWidth, sample.kinds.count { $0 != .empty })
    func named(_ index: Int) -> Int { sample.rows[index].fields.count { !$0.text.isEmpty } }
    var candidates = sample.above.suffix(mostRowsAbove).filter { index in
      let row = sample.rows[index]
      return named(index) * 2 >= min(used, 8) && (row.fields.count > 1 || width == 1)
        && (!row.isComment
          || row.fields.count == width
            && (score(row) > 0 || (width > 1 && !row[0].text.contains(" "))))
    }
    // Units stand under the headings that they are of.
    if let last = candidates.last, candidates.contains(last - 1), sample.rows[last].isOfUnits,
      named(last - 1) >= named(last)
    {
      candidates.removeLast()
    }
    // The row that names most roles wins, and then the nearest. Of notes, the first is the title.
    let isNotes =
      candidates.count >= leastNotes
      && named(candidates[0]) >= named(candidates[candidates.count - 1])
      && candidates.last.map { Headings.role(of: sample.rows[$0][0].text) } != .date
      && candidates.allSatisfy { index in
        sample.rows[index].fields.dropFirst().prefix(mostCells).allSatisfy {
          Headings.read($0.text) == nil
        }
      }
    return isNotes
      ? candidates.first
      : candidates.max { (score(sample.rows[$0]), $0) < (score(sample.rows[$1]), $1) }
  }

  /// Returns the rows that start each of a statement's tables, by their known headings.
  static func sections(in rows: [StoredRow]) -> [Int] {
    rows.indices.filter { index in
      let cells = rows[index].fields.lazy.filter { !$0.text.isEmpty }
      guard cells.allSatisfy({ CellKind($0) == .text }), cells.count > 1 else { return false }
      let known = Set(cells.compactMap { LedgerColumn.meanings(of: $0.text).first?.column })
      // A table about something else must still end the one before it.
      return known.count > 1 || rows[index][1].text == "Header"
        || ((index == 0 || rows[index - 1].isBlank) && cells.count > 3)
    }
  }

  private static func score(_ row: StoredRow) -> Int {
    let roles = row.fields.prefix(mostCells).compactMap { Headings.read($0.text)?.role }
    let isPair =
      row.fields.count { !$0.text.isEmpty } == 2
      && [.symbol, .name, .currency, .unit].contains(Headings.role(of: row[0].text))
    return isPair && roles.count == 1 ? 0 : Set(roles).count
  }
}

extension StoredRow {
  /// Whether it has no label, and at least half of what it says is units, as ",£m,%,FTE" does.
  var isOfUnits: Bool {
    let cells = fields.map { $0.text.filter { !"()[]".contains($0) } }.filter { !$0.isEmpty }
    let units = cells.count { cell in
      WordList.unit.has(cell)
        || cell.split(separator: "/").contains { StatedUnit("(\($0))").subject.isEmpty }
    }
    return self[0].text.isEmpty && units > 0 && units * 2 >= cells.count
  }
}
