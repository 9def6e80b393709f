import AudioGraphKit

// Finds a statement's tables, and what their headings propose.
extension LedgerTable {
  /// Parts rows into tables, each starting at a row of headings. The rest are titles and notes.
  static func find(in all: [StoredRow], roles: [ColumnRole])
    -> (tables: [LedgerTable], notes: [StoredRow])
  {
    var (tables, notes): ([LedgerTable], [StoredRow]) = ([], [])
    let rows = all.filter { !$0.isComment }
    let known = rows.indices.filter { isHeader(at: $0, in: rows) }
    // Where no heading is known, the widest row of words must be the headings.
    let widest = rows.indices.prefix(30).filter { words(in: rows[$0]).count > 1 }
      .max { words(in: rows[$0]).count < words(in: rows[$1]).count }
    if known.isEmpty, var list = LedgerTable(unheaded: rows) {
      list.readHeadings(roles)
      return ([list], [])
    }
    let starts = Set(known.isEmpty ? widest.map { [$0] } ?? [] : known)
    for (index, row) in rows.enumerated() {
      let filled = row.fields.filter { !$0.text.isEmpty }
      if starts.contains(index) {
        tables.append(LedgerTable(headings: row.fields.map { $0.text }))
      } else if !tables.isEmpty,
        filled.count > 1 || filled.contains(where: { Security.isTicker($0.text) })
      {
        tables[tables.count - 1].rows.append(row)
      } else if !filled.isEmpty {
        notes.append(row)
      }
    }
    for index in tables.indices { tables[index].readHeadings(roles) }
    return (tables, notes)
  }

  /// Returns a row's filled cells, if all are words.
  private static func words(in row: StoredRow) -> [String] {
    let filled = row.fields.filter { !$0.text.isEmpty }
    return filled.allSatisfy { CellKind($0) == .text } ? filled.map { $0.text } : []
  }

  private static func isHeader(at index: Int, in rows: [StoredRow]) -> Bool {
    let cells = words(in: rows[index])
    guard cells.count > 1 else { return false }
    let known = Set(cells.compactMap { LedgerColumn.meanings(of: $0).first?.column })
    // A table about something else must still end the one before it.
    return known.count > 1 || rows[index][1].text == "Header"
      || ((index == 0 || rows[index - 1].isBlank) && cells.count > 3)
  }

  /// Reads a list typed with no headings: a name, a quantity and perhaps a cost.
  private init?(unheaded all: [StoredRow]) {
    let rows = all.filter { !$0.isBlank }
    let shapes = Set(rows.map { $0.fields.map(CellKind.init).filter { $0 != .empty } })
    guard let longest = shapes.max(by: { $0.count < $1.count }),
      shapes.allSatisfy({ longest.starts(with: $0) && $0.count > 1 }), longest.count <= 3,
      longest.filter({ $0 != .number }) == [.text]
    else { return nil }
    var numbers = ["Cost", "Quantity"]
    self.init(headings: longest.map { $0 == .text ? "Security" : numbers.removeLast() })
    (self.rows, isQuantityAssumed) = (rows, true)
  }

  private mutating func readHeadings(_ roles: [ColumnRole]) {
    var ranked: [LedgerColumn: [(rank: Int, index: Int)]] = [:]
    contents = headings.indices.map(contents(of:))
    let coded = headings.indices.filter { contents[$0].contains(.currency) }
    for (index, heading) in headings.enumerated() {
      // A sum and its currency may stand side by side, either way round, under one heading.
      let pair = headings.dropFirst(index + 1).first == "" ? Array(contents[index...index + 1]) : []
      let sum = pair.firstIndex { $0.contains(.number) }
      let code = pair.firstIndex { $0.contains(.currency) }
      var place = index
      currencyColumns[index] =
        currencyColumns[index]
        ?? coded.first { LedgerColumn.names(headings[$0], currencyOf: heading) }
      if let sum, let code, sum != code {
        place += sum
        currencyColumns[place] = index + code
      }
      let meaning = LedgerColumn.meanings(of: heading).first {
        contents[place].contains($0.column.content)
      }
      if let role = roles.last(where: { $0.place(among: headings) == index })?.column {
        // A heading may still say whether a cost is for one share.
        let proposed = meaning?.column ?? role
        let column =
          role == .anyCost && (proposed == .cost || proposed == .costEach) ? proposed : role
        ranked[column, default: []].append((rank: -1, index: place))
        if role == .quantity { isQuantityAssumed = false }
      } else if let meaning {
        ranked[meaning.column, default: []].append((meaning.rank, place))
      }
    }
    columns = ranked.mapValues { $0.sorted { $0 < $1 }.map { $0.index } }
    let given = ranked.filter { $0.value.contains { $0.rank < 0 } }.keys
    if given.contains(.price) { move(.quote, to: .ignored) }
    if given.contains(.anyCost) {
      for other in [LedgerColumn.cost, .costEach] { move(other, to: .ignored) }
    }
    columns[.quantity] = columns[.quantity] ?? columns[.filled]
    // Beside what one share cost, "now" is what one is worth.
    if has(.costEach), !has(.price), !has(.quote) { move(.now, to: .quote) }
    if !given.contains(.amount) { countByAmount() }
    if !has(.value), !has(.amount), !has(.date) { move(.balance, to: .value) }
  }

  private mutating func move(_ old: LedgerColumn, to new: LedgerColumn) {
    if let places = columns.removeValue(forKey: old) { columns[new, default: []] += places }
  }

  /// Where nothing else counts the shares, and it is not the sum of a dated row, "amount" does.
  private mutating func countByAmount() {
    let isCounted = headings.contains { LedgerColumn.meanings(of: $0).first?.column == .quantity }
    guard !has(.quantity), !isCounted, heading(.amount).all == ["amount"],
      !has(.date) || has(.price),
      let amounts = columns[.amount]
    else { return }
    (columns[.quantity], columns[.amount]) = ([amounts[0]], amounts.count > 1 ? [amounts[1]] : nil)
    isQuantityAssumed = true
  }

  /// Returns what a fair part of a column's filled cells can be taken for.
  private func contents(of column: Int) -> [LedgerColumn.Content] {
    let fields = sample(of: column)
    let tests: [(LedgerColumn.Content, (Field) -> Bool)] = [
      (.number, { CellKind($0) == .number }), (.date, { Self.date(in: $0.text) != nil }),
      (.currency, { Currency.code(for: Money(0, $0.text).inWholeUnits.currency ?? "") != nil }),
      (.text, { CellKind($0) == .text }),
      (.any, { _ in true }),
    ]
    return tests.filter { !fields.isEmpty && fields.count(where: $1) * 3 >= fields.count }.map {
      $0.0
    }
  }

  func sample(of column: Int) -> [Field] {
    Array(rows.lazy.map { $0[column] }.filter { !$0.isMissing }.prefix(60))
  }
}
