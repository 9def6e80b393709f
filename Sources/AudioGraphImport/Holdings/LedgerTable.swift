import AudioGraphKit

/// One of a statement's tables, under its own headings.
struct LedgerTable {
  let headings: [String]
  private(set) var rows: [StoredRow] = []
  /// The columns that hold each thing, the best first.
  private(set) var columns: [LedgerColumn: [Int]] = [:]
  /// For a column of sums, the column beside it that names their currency.
  private var currencyColumns: [Int: Int] = [:]
  var decimal: DecimalMark = .point

  /// Parts rows into tables, each starting at a row of headings. The rest are titles and notes.
  static func find(in rows: [StoredRow]) -> (tables: [LedgerTable], notes: [StoredRow]) {
    var (tables, notes): ([LedgerTable], [StoredRow]) = ([], [])
    var followsBlank = true
    for row in rows where !row.isComment {
      defer { followsBlank = row.isBlank }
      let filled = row.fields.filter { !$0.text.isEmpty }
      let isText = filled.count > 1 && filled.allSatisfy { CellKind($0) == .text }
      let known =
        isText ? filled.compactMap { LedgerColumn.meanings(of: $0.text).first?.column } : []
      if isText,
        Set(known).count > 1 || row[1].text == "Header" || (followsBlank && filled.count > 3)
      {
        tables.append(LedgerTable(headings: row.fields.map { $0.text }))
      } else if !tables.isEmpty,
        filled.count > 1 || (filled.count == 1 && Security.isTicker(filled[0].text))
      {
        tables[tables.count - 1].rows.append(row)
      } else if !filled.isEmpty {
        notes.append(row)
      }
    }
    for index in tables.indices { tables[index].readHeadings() }
    return (tables, notes)
  }

  /// Reads a list typed with no headings: a name, a quantity and perhaps what each share cost.
  init?(unheaded all: [StoredRow]) {
    rows = all.filter { !$0.isBlank && !$0.isComment }
    let shapes = Set(rows.map { $0.fields.map(CellKind.init).filter { $0 != .empty } })
    guard let longest = shapes.max(by: { $0.count < $1.count }),
      shapes.allSatisfy({ longest.starts(with: $0) && $0.count > 1 }), longest.count <= 3,
      longest.count(where: { $0 == .text }) == 1,
      longest.count(where: { $0 == .number }) == longest.count - 1
    else { return nil }
    var numbers = ["Cost", "Quantity"]
    headings = longest.map { $0 == .text ? "Security" : numbers.removeLast() }
    readHeadings()
  }

  private init(headings: [String]) { self.headings = headings }

  func has(_ column: LedgerColumn) -> Bool { columns[column] != nil }

  func heading(_ column: LedgerColumn) -> [String] {
    columns[column].map { LedgerColumn.words(of: headings[$0[0]]) } ?? []
  }

  /// Returns what a row has in the columns of one kind, the best first.
  func texts(_ column: LedgerColumn, in row: StoredRow) -> [String] {
    (columns[column] ?? []).filter { !row[$0].withCell { $0.isMissing } }.map {
      row[$0].text.printable
    }
  }

  /// Returns nil for an empty cell, and NaN for one that is no number.
  func money(_ column: LedgerColumn, in row: StoredRow) -> Money? {
    columns[column].flatMap {
      money(at: $0[0], isPrice: [.price, .quote, .costEach].contains(column), in: row)
    }
  }

  func money(at index: Int, isPrice: Bool = false, in row: StoredRow) -> Money? {
    guard !row[index].withCell({ $0.isMissing }) else { return nil }
    let number = row[index].withCell(NumberText.init)
    guard let number, let value = number.value(decimal), Series.supports(value) else {
      return Money(.nan, nil)
    }
    let heading = headings[index]
    let own =
      number.currency ?? currencyColumns[index].flatMap { Currency.code(stated: row[$0].text) }
      ?? (heading.lowercased().includes("pence") ? "GBX" : Headings.currency(in: heading))
    let stated = currency(in: row, isPrice: isPrice)
    // A column tells which dollar a sign is.
    return Money(
      value, own.map { $0.count < 3 && Money.agree($0, stated) ? stated ?? $0 : $0 } ?? stated)
  }

  func currency(in row: StoredRow, isPrice: Bool = true) -> String? {
    let order: [LedgerColumn] = isPrice ? [.currency, .sumCurrency] : [.sumCurrency, .currency]
    return order.flatMap { texts($0, in: row) }.first.flatMap(Currency.code(stated:))
  }

  /// Whether a row only sums up others, or breaks one down. `TOTAL` with a price is a company.
  func isTotal(_ row: StoredRow) -> Bool {
    let isFilled =
      money(.quantity, in: row) != nil && (money(.price, in: row) ?? money(.quote, in: row)) != nil
    return !isFilled
      && row.fields.prefix(4).contains {
        let words = LedgerColumn.words(of: $0.text)
        let isBare =
          words.count <= 2
          || money(.quantity, in: row) == nil
            && texts(.symbol, in: row).allSatisfy { !Security.isTicker($0) }
        return isBare && words.count <= 5
          && [words.first, words.last].contains { Self.totals.contains($0 ?? "") }
      }
  }

  /// The rows of one level of detail, since a statement may follow an order with its parts.
  var mainRows: [StoredRow] {
    let level = rows.first.map { texts(.level, in: $0) }
    return rows.filter { texts(.level, in: $0) == level }
  }

  private static let totals: Set<String> = Set(
    "total totals subtotal sum summe gesamt gesamtwert totale totaal totalt razem".words)

  private mutating func readHeadings() {
    var ranked: [LedgerColumn: [(index: Int, rank: Int)]] = [:]
    let contents = headings.indices.map(content)
    for (index, heading) in headings.enumerated() {
      // A sum and its currency may stand side by side, either way round, under one heading.
      let next =
        index + 1 < headings.count && headings[index + 1].isEmpty ? contents[index + 1] : nil
      let isPair = Set([contents[index], next]) == [.number, .currency]
      let place = isPair && next == .number ? index + 1 : index
      if isPair { currencyColumns[place] = 2 * index + 1 - place }
      let fitting = LedgerColumn.meanings(of: heading).first {
        $0.column.content == .any || $0.column.content == contents[place]
          || ($0.column.content == .text && contents[place] == .currency)
          || ($0.column == .quantity && contents[place] == .text
            && $0.rank == LedgerColumn.meanings(of: "qty")[0].rank)
          || ($0.column == .date && contents[place] == .number
            && rows.first?[place].withCell(DateText.init)?.isUnmistakable == true)
      }
      guard let fitting, contents[place] != nil else { continue }
      ranked[fitting.column, default: []].append((place, fitting.rank))
    }
    columns = ranked.mapValues {
      $0.sorted { ($0.rank, $0.index) < ($1.rank, $1.index) }.map { $0.index }
    }
    // With no other count, an amount that stands beside a price or a value is the number of shares.
    if !has(.quantity), heading(.amount) == ["amount"],
      !has(.date)
        || has(.price) && has(.symbol)
          && !headings.contains(where: {
            LedgerColumn.meanings(of: $0).contains { $0.column == .quantity }
          })
    {
      columns[.quantity] = columns[.amount]?.prefix(1).map { $0 }
      columns[.amount] = columns[.amount].flatMap { $0.count > 1 ? Array($0.dropFirst()) : nil }
    }
  }

  /// Returns what most of a column's filled cells are, or nil if it has none.
  private func content(_ column: Int) -> LedgerColumn.Content? {
    rows.lazy.map { $0[column] }.filter { !$0.withCell { $0.isMissing } }.prefix(60).map {
      field -> LedgerColumn.Content in
      if Currency.code(for: field.text) != nil { return .currency }
      if CellKind(field) == .number { return .number }
      return Self.date(in: field.text) == nil ? .text : .date
    }.mostCommon
  }

  /// Reads a date that may be followed by a time, or by another date that it is "as of".
  static func date(in text: String) -> DateText? {
    [text, String(text.prefix { !" ;".contains($0) })].lazy.compactMap {
      Field(text: $0).withCell(DateText.init)
    }.first { $0.hasDate && $0.isUnmistakable }
  }
}
