import AudioGraphKit

/// One of a statement's tables, under its own headings.
struct LedgerTable {
  let headings: [String]
  private(set) var rows: [StoredRow] = []
  /// The columns that hold each thing, the best first.
  private(set) var columns: [LedgerColumn: [Int]] = [:]
  /// For a column of sums, the column that names their currency.
  private var currencyColumns: [Int: Int] = [:]
  /// The currency that each heading states.
  private let currencies: [String?]
  var decimal: DecimalMark = .point

  /// Parts rows into tables, each starting at a row of headings. The rest are titles and notes.
  static func find(in rows: [StoredRow]) -> (tables: [LedgerTable], notes: [StoredRow]) {
    var (tables, notes): ([LedgerTable], [StoredRow]) = ([], [])
    var followsBlank = true
    for row in rows where !row.isComment {
      defer { followsBlank = row.isBlank }
      let filled = row.fields.filter { !$0.text.isEmpty }
      if filled.count > 1, filled.allSatisfy({ CellKind($0) == .text }) {
        let known = Set(filled.compactMap { LedgerColumn.meanings(of: $0.text).first?.column })
        // A table about something else must still end the one before it.
        if known.count > 1 || row[1].text == "Header" || (followsBlank && filled.count > 3) {
          tables.append(LedgerTable(headings: row.fields.map { $0.text }))
          continue
        }
      }
      if !tables.isEmpty, filled.count > 1 || filled.contains(where: { Security.isTicker($0.text) })
      {
        tables[tables.count - 1].rows.append(row)
      } else if !filled.isEmpty {
        notes.append(row)
      }
    }
    for index in tables.indices { tables[index].readHeadings() }
    return (tables, notes)
  }

  /// Reads a list typed with no headings: a name, a quantity and perhaps a cost.
  init?(unheaded all: [StoredRow]) {
    let rows = all.filter { !$0.isBlank && !$0.isComment }
    let shapes = Set(rows.map { $0.fields.map(CellKind.init).filter { $0 != .empty } })
    guard let longest = shapes.max(by: { $0.count < $1.count }),
      shapes.allSatisfy({ longest.starts(with: $0) && $0.count > 1 }), longest.count <= 3,
      longest.filter({ $0 != .number }) == [.text]
    else { return nil }
    var numbers = ["Cost", "Quantity"]
    self.init(headings: longest.map { $0 == .text ? "Security" : numbers.removeLast() })
    self.rows = rows
    readHeadings()
  }

  private init(headings: [String]) {
    self.headings = headings
    currencies = headings.map {
      $0.lowercased().includes("pence") ? "GBX" : Headings.currency(in: $0)
    }
  }

  // MARK: Cells

  func has(_ column: LedgerColumn) -> Bool { columns[column] != nil }

  func heading(_ column: LedgerColumn) -> [String] {
    columns[column].map { LedgerColumn.words(of: headings[$0[0]]) } ?? []
  }

  /// Returns what a row has in the columns of one kind, the best first.
  func texts(_ column: LedgerColumn, in row: StoredRow) -> [String] {
    (columns[column] ?? []).filter { !row[$0].isMissing }.map { row[$0].text.printable }
  }

  /// Returns a figure as it is written: nil for an empty cell, and NaN for one that is no number.
  func money(_ column: LedgerColumn, in row: StoredRow) -> Money? {
    columns[column].flatMap { money(at: $0[0], isPrice: column.isPrice, in: row) }
  }

  /// Returns a figure that is a number, with pence as pounds.
  func sum(_ column: LedgerColumn, in row: StoredRow) -> Money? {
    money(column, in: row).flatMap { $0.amount.isNaN ? nil : $0.inWholeUnits }
  }

  func sums(_ column: LedgerColumn, in row: StoredRow) -> [Money] {
    (columns[column] ?? []).compactMap { money(at: $0, isPrice: column.isPrice, in: row) }
      .filter { !$0.amount.isNaN }.map { $0.inWholeUnits }
  }

  /// Returns the parts of a change such as "+3.00", "1.5%" or "+3.00 (1.5%)".
  func change(_ column: LedgerColumn, in row: StoredRow) -> (hasSum: Bool, percent: Double?) {
    let text = columns[column].map { row[$0[0]].text } ?? ""
    let cut = text.lastIndex(of: "(") ?? text.startIndex
    let parts = [text[..<cut], text[cut...]].filter { !$0.isEmpty }
    // Brackets after a sum are no minus sign.
    let numbers = parts.compactMap { part in
      Field(text: String(part.filter { parts.count == 1 || !"() ".contains($0) })).withCell(
        NumberText.init)
    }
    return (numbers.first?.isPercent == false, numbers.first { $0.isPercent }?.value(decimal))
  }

  func wholeCurrency(in row: StoredRow) -> String? {
    Money(0, currency(in: row, isPrice: true)).inWholeUnits.currency
  }

  /// Returns how many times its price one unit is worth, if a total shows it. A contract is for 100
  /// shares, and a bond is quoted for 100 of its face value.
  static func scale(of total: Double, over gross: Double) -> Double? {
    [1, 100, 0.01].first { total.remoteness(from: gross * $0) < 0.1 }
  }

  /// Reads a date that may be followed by a time, or by another date that it is "as of".
  static func date(in text: String) -> DateText? {
    [text, String(text.prefix { !" ;".contains($0) })].lazy.compactMap {
      Field(text: $0).withCell(DateText.init)
    }.first { $0.hasDate && $0.isUnmistakable }
  }

  private func money(at index: Int, isPrice: Bool, in row: StoredRow) -> Money? {
    guard !row[index].isMissing else { return nil }
    guard let number = row[index].withCell(NumberText.init), let value = number.value(decimal),
      Series.supports(value), value.magnitude < 1e18
    else { return Money(.nan, nil) }
    // Only a bond's price is rightly a percentage.
    guard !number.isPercent || isPrice else { return Money(.nan, nil) }
    let beside = currencyColumns[index].flatMap { Currency.code(stated: row[$0].text) }
    let stated = currency(in: row, isPrice: isPrice)
    guard let own = number.currency ?? beside ?? currencies[index] else {
      return Money(value, stated)
    }
    // A column tells which dollar a sign is.
    return Money(value, own.count < 3 && Money.agree(own, stated) ? stated ?? own : own)
  }

  private func currency(in row: StoredRow, isPrice: Bool) -> String? {
    let order: [LedgerColumn] = isPrice ? [.currency, .sumCurrency] : [.sumCurrency, .currency]
    return order.flatMap { texts($0, in: row) }.first.flatMap(Currency.code(stated:))
  }

  // MARK: Rows

  /// Whether a row only sums up others. A company or fund called Total has a price or a symbol.
  func isTotal(_ row: StoredRow) -> Bool {
    let isCounted = money(.quantity, in: row) != nil
    guard !isCounted || (sum(.price, in: row) ?? sum(.quote, in: row)) == nil else { return false }
    let isCoded = texts(.symbol, in: row).contains(where: Security.isTicker)
    return row.fields.prefix(4).contains {
      let words = LedgerColumn.words(of: $0.text)
      return words.count <= (isCounted || isCoded ? 2 : 4)
        && [words.first, words.last].contains { Self.totals.contains($0 ?? "") }
    }
  }

  /// The rows of one level of detail, since a statement may follow an order with its parts.
  var mainRows: [StoredRow] {
    let level = rows.first.map { texts(.level, in: $0) }
    return rows.filter { texts(.level, in: $0) == level }
  }

  private static let totals: [String] =
    "total totals subtotal sum summe gesamt gesamtwert totale totaal totalt razem".words

  // MARK: Headings

  private mutating func readHeadings() {
    var ranked: [LedgerColumn: [(rank: Int, index: Int)]] = [:]
    let contents = headings.indices.map(contents)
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
      let meanings = LedgerColumn.meanings(of: heading)
      guard let meaning = meanings.first(where: { $0.column.fits(contents[place]) }) else {
        continue
      }
      ranked[meaning.column, default: []].append((meaning.rank, place))
    }
    columns = ranked.mapValues { $0.sorted { $0 < $1 }.map { $0.index } }
    columns[.quantity] = columns[.quantity] ?? columns[.filled]
    // Beside what one share cost, "now" is what one is worth.
    if has(.costEach), !has(.price) { columns[.quote] = columns[.quote] ?? columns[.now] }
    // Where nothing else counts the shares, and it is not the sum of a dated row, "amount" does.
    let isCounted = headings.contains { LedgerColumn.meanings(of: $0).first?.column == .quantity }
    guard !has(.quantity), !isCounted, heading(.amount) == ["amount"], !has(.date) || has(.price),
      let amounts = columns[.amount]
    else { return }
    (columns[.quantity], columns[.amount]) = ([amounts[0]], amounts.count > 1 ? [amounts[1]] : nil)
  }

  /// Returns what a fair part of a column's filled cells can be taken for.
  private func contents(_ column: Int) -> [LedgerColumn.Content] {
    let fields = Array(rows.lazy.map { $0[column] }.filter { !$0.isMissing }.prefix(60))
    let tests: [(LedgerColumn.Content, (Field) -> Bool)] = [
      (.number, { CellKind($0) == .number }), (.date, { Self.date(in: $0.text) != nil }),
      (.currency, { Currency.code(for: $0.text) != nil }), (.text, { CellKind($0) == .text }),
      (.any, { _ in true }),
    ]
    return tests.filter { !fields.isEmpty && fields.count(where: $1) * 3 >= fields.count }.map {
      $0.0
    }
  }
}

extension Field {
  fileprivate var isMissing: Bool { withCell { $0.isMissing } }
}
