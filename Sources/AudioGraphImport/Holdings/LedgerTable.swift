import AudioGraphKit

/// One of a statement's tables, under its own headings.
struct LedgerTable {
  let headings: [String]
  var rows: [StoredRow] = []
  /// The columns that hold each thing, the best first.
  var columns: [LedgerColumn: [Int]] = [:]
  /// For a column of sums, the column that names their currency.
  var currencyColumns: [Int: Int] = [:]
  /// What the cells of each column can be taken for.
  var contents: [[LedgerColumn.Content]] = []
  /// Whether no heading says plainly that the quantities are such.
  var isQuantityAssumed: Bool = false
  /// Whether its changes are percentages with no sign to say so.
  var writesBarePercents: Bool = false
  /// Whether its format says that all its rows are held at once, whatever their dates.
  var isOneStatement: Bool = false
  /// What was assumed of the currency of its values.
  var currencyDoubt: Problem?
  /// Whether the user has said which column gives the currency.
  var isCurrencyGiven: Bool = false
  var decimal: DecimalMark = .point
  /// The currency of sums that state none, if that changes their size, as pence do.
  var minorUnit: String?
  /// The currency that each heading states.
  var currencies: [String?]
  let words: [Words]

  init(headings: [String]) {
    (self.headings, words) = (headings, headings.map(Words.init))
    currencies = headings.map {
      $0.lowercased().includes("pence") ? "GBX" : UnitWords($0).currency
    }
  }

  // MARK: Cells

  func has(_ column: LedgerColumn) -> Bool { columns[column] != nil }

  func heading(_ column: LedgerColumn) -> Words {
    columns[column].map { words[$0[0]] } ?? Words("")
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

  /// A contract is for 100 shares, a bond is quoted for 100 of its face value, and a Japanese fund
  /// for 10,000 units.
  static let scales: [Double] = [1, 100, 0.01, 0.0001]

  /// How far a sum may be from a quantity times a price, through fees, rounding and a stale quote.
  static let valueSlack: Double = 0.1

  /// Returns how many times its price one unit is worth, if a total shows it.
  static func scale(of total: Double, over gross: Double) -> Double? {
    scales.first { total.remoteness(from: gross * $0) < valueSlack }
  }

  /// Reads a date that may be followed by a time, or by another date that it is "as of".
  static func date(in text: String) -> DateText? {
    [text, String(text.prefix { !" ;".contains($0) })].lazy.compactMap {
      Field(text: $0).withCell(DateText.init)
    }.first { $0.hasDate && $0.isUnmistakable }
  }

  func day(of row: StoredRow, _ order: DateOrder) -> Timestamp? {
    texts(.date, in: row).first.flatMap(Self.date)?.moment(order).map {
      Timestamp(seconds: $0.seconds).midnight
    }
  }

  func money(at index: Int, isPrice: Bool, in row: StoredRow) -> Money? {
    guard !row[index].isMissing else { return nil }
    guard let number = row[index].withCell(NumberText.init), let value = number.value(decimal),
      Series.supports(value), value.magnitude < 1e18
    else { return Money(.nan, nil) }
    // Only a bond's price is rightly a percentage.
    guard !number.isPercent || isPrice else { return Money(.nan, nil) }
    let beside = currencyColumns[index].flatMap { Currency.code(stated: row[$0].text) }
    let stated = currency(in: row, isPrice: isPrice)
    guard let own = number.currency ?? beside ?? currencies[index] else {
      return Money(value, stated ?? minorUnit)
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
      Totals.isNamed(in: $0.text, mostWords: isCounted || isCoded ? 2 : 4)
    }
  }

  /// Whether it has a cell under a heading such as "Date sold", which no reading accounts for.
  func recordsSale(_ row: StoredRow) -> Bool {
    words.indices.contains { column in
      words[column].has(.sell) && words[column].isOnly(.sell, .date, .today, .quantity, .shares)
        && !words[column].has(.event) && !row[column].isMissing
        && row[column].text.contains { $0.isNumber && $0 != "0" }
    }
  }

  /// Whether a row is at the first one's level of detail. A statement may follow an order with its parts.
  func isMain(_ row: StoredRow) -> Bool { texts(.level, in: row) == texts(.level, in: rows[0]) }
}

extension Field {
  var isMissing: Bool { withCell { $0.isMissing } }
}
