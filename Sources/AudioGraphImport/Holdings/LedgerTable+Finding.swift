import AudioGraphKit

// Finds a statement's tables, and what their headings propose.
extension LedgerTable {
  /// Parts rows into tables, each starting at a row of headings. The rest are titles and notes.
  static func find(in all: [StoredRow], roles: [ColumnRole])
    -> (tables: [LedgerTable], notes: [StoredRow])
  {
    var (tables, notes): ([LedgerTable], [StoredRow]) = ([], [])
    let rows = all.filter { !$0.isComment }
    var starts = HeaderSearch.sections(in: rows)
    if starts.isEmpty {
      if let list = LedgerTable(unheaded: rows, roles: roles) { return ([list], []) }
      starts = (try? Sample(StoredTable(rows: rows))).flatMap(HeaderSearch.main).map { [$0] } ?? []
    }
    func isRecord(_ row: StoredRow) -> Bool {
      let filled = row.fields.filter { !$0.text.isEmpty }
      return filled.count > 1 || filled.contains { Security.isTicker($0.text) }
    }
    notes = Array(rows.prefix(starts.first ?? rows.count))
    for (start, end) in zip(starts, starts.dropFirst() + [rows.count]) {
      let (headings, body) = (rows[start].fields.map { $0.text }, rows[start + 1..<end])
      tables.append(LedgerTable(headings: headings, rows: body.filter(isRecord), roles: roles))
      notes += body.filter { !isRecord($0) }
    }
    return (tables, notes)
  }

  init(headings: [String], rows: [StoredRow], roles: [ColumnRole], isQuantityAssumed: Bool = false)
  {
    self.init(headings: headings)
    self.rows = rows.map { StoredRow(place: $0.place, fields: $0.fields.map(Self.bare)) }
    self.isQuantityAssumed = isQuantityAssumed
    readHeadings(roles)
  }

  /// Returns "10" for "10 shares".
  private static func bare(_ field: Field) -> Field {
    guard field.text.first?.isNumber == true, case let words = field.text.words, words.count == 2,
      words[1].lowercased() == "share" || Words(words[1]).isOnly(.shares, .quantity)
    else { return field }
    return Field(text: words[0])
  }

  /// Reads a list typed with no headings: a name, a quantity and perhaps a cost.
  private init?(unheaded all: [StoredRow], roles: [ColumnRole]) {
    let rows = all.filter { !$0.isBlank }
    let shapes = Set(rows.map { $0.fields.map { CellKind(Self.bare($0)) }.filter { $0 != .empty } })
    guard let longest = shapes.max(by: { $0.count < $1.count }),
      shapes.allSatisfy({ longest.starts(with: $0) && $0.count > 1 }), longest.count <= 3,
      longest.filter({ $0 != .number }) == [.text]
    else { return nil }
    var numbers = ["Cost", "Quantity"]
    let headings = longest.map { $0 == .text ? "Security" : numbers.removeLast() }
    self.init(headings: headings, rows: rows, roles: roles, isQuantityAssumed: true)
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
    isCurrencyGiven = given.contains(.currency)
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

  /// The columns whose numbers show the decimal mark.
  var figures: [Int] {
    let known = columns.filter { $0.key.content == .number }.flatMap { $0.value }
    return (has(.quantity) && known.count > 1 ? known : known + unknown(.number)).sorted()
  }

  func sample(of column: Int) -> [Field] {
    Array(rows.lazy.map { $0[column] }.filter { !$0.isMissing }.prefix(60))
  }
}
