import AudioGraphKit

/// Reads tables of positions into a ledger.
struct PositionReader {
  private var ledger: Ledger = Ledger()
  private var securities: Securities = Securities()
  /// The headings under which each security was first found.
  private var sources: [Int: [String]] = [:]
  /// Every value so far, and where each table began and each total stood among them.
  private var values: [(money: Money, isCash: Bool)] = []
  private var marks: [Int] = []

  var finished: Ledger {
    var finished = ledger
    finished.securities = securities.all
    return finished
  }

  /// Reads a table. What one with other headings has already listed is not counted again.
  mutating func read(_ table: LedgerTable) {
    marks.append(values.count)
    let main = Set(table.mainRows.map { $0.place.number })
    for row in table.rows.map({ PositionRow(row: $0, table: table) }) {
      if table.isTotal(row.row) {
        if let value = row.value { check(value) }
      } else if row.isCash {
        guard let cash = row.cash else { continue }
        ledger.cash.append(cash)
        values.append((cash, true))
      } else if let security = row.security, main.contains(row.row.place.number) {
        add(row, of: security)
      }
    }
  }

  private mutating func add(_ row: PositionRow, of security: Security) {
    guard !security.isCurrencyPair, row.quantity != 0 else { return }
    guard row.quantity.map({ !$0.isNaN }) ?? (row.value != nil) else {
      // A note under the table has no symbol and no figures.
      if security.symbol.map(Security.isTicker) == true || row.price != nil {
        ledger.unread.append(UnreadRow(line: row.row.place.number, security: security))
      }
      return
    }
    let place = securities.place(of: security)
    sources[place] = sources[place] ?? row.table.headings
    guard sources[place] == row.table.headings else { return }
    var lot = row.lot(of: place)
    if lot.cost == nil, let cost = row.whole(.anyCost) {
      (lot.cost, ledger.isCostUnclear) = (cost, true)
    }
    ledger.lots.append(lot)
    if let worth = lot.worth {
      values.append((Money(worth, (lot.value ?? lot.price)?.currency), false))
    }
  }

  /// A total may be of the rows since any earlier total or heading, with their cash or without.
  private mutating func check(_ stated: Money) {
    defer { marks.append(values.count) }
    let currencies = Set(values.compactMap { $0.money.currency })
    guard ledger.mismatch == nil, currencies.count <= 1,
      Money.agree(currencies.first, stated.currency)
    else { return }
    let sums = marks.filter { $0 < values.count }.flatMap { start in
      [true, false].map { withCash in
        values[start...].reduce(0) { $0 + (withCash || !$1.isCash ? $1.money.amount : 0) }
      }
    }
    let isRounded = stated.amount == stated.amount.rounded()
    let slack = 0.006 * Double(values.count + 1) + (isRounded ? 0.5 : 0)
    guard let nearest = sums.min(by: { abs($0 - stated.amount) < abs($1 - stated.amount) }),
      abs(nearest - stated.amount) > slack
    else { return }
    ledger.mismatch = (stated, Money(nearest, stated.currency))
  }
}

/// One row of a table of positions.
private struct PositionRow {
  let row: StoredRow
  let table: LedgerTable

  /// NaN if it is no number.
  var quantity: Double? { table.money(.quantity, in: row)?.amount }
  var price: Money? { table.sum(.quote, in: row) ?? table.sum(.price, in: row) }
  var value: Money? { whole(.value) ?? whole(.amount) }

  var security: Security? {
    Security(in: row, of: table, names: [.name, .description].flatMap { table.texts($0, in: row) })
  }

  /// The word for cash may stand in any column of a row that has no shares.
  var isCash: Bool {
    let label = quantity == nil ? row.fields.first { CellKind($0) == .text } : nil
    return [security, label.map { Security(name: $0.text) }].contains {
      $0?.isCash(price: price?.amount) == true
    }
  }

  /// A person may type cash as so many units.
  var cash: Money? {
    guard var sum = value ?? table.sum(.quantity, in: row) else { return nil }
    sum.currency = sum.currency ?? security?.symbol.flatMap(Currency.code(for:))
    return sum
  }

  func lot(of security: Int) -> Lot {
    var lot = Lot(security: security, quantity: quantity)
    (lot.price, lot.value, lot.currency) = (price, value, table.wholeCurrency(in: row))
    let isAlike = Money.agree(lot.price?.currency, lot.value?.currency)
    let scale = isAlike ? LedgerTable.scale(of: lot.worth ?? 0, over: gross) ?? 1 : 1
    func forAll(_ each: Money?) -> Money? {
      each.flatMap { each in quantity.map { Money(each.amount * $0 * scale, each.currency) } }
    }
    // Beside a current price, a plain one is what was paid.
    let paid =
      table.sum(.costEach, in: row) ?? (table.has(.quote) ? table.sum(.price, in: row) : nil)
    let implied = whole(.gain).flatMap { gain in
      lot.worth.map { Money($0 - gain.amount, gain.currency) }
    }
    let costs = [whole(.cost), forAll(paid), implied].compactMap { $0 }
    lot.cost = costs.first { Money.agree($0.currency, (lot.value ?? lot.price)?.currency) }
    let change = whole(.dayChange) ?? forAll(table.sum(.priceChange, in: row))
    lot.dayChange = Money.agree(change?.currency, lot.value?.currency) ? change?.amount : nil
    return lot
  }

  /// Returns a sum for the whole lot. In a row marked as pence, only the price may be in pence.
  func whole(_ column: LedgerColumn) -> Money? {
    guard let stated = table.money(column, in: row), !stated.amount.isNaN else { return nil }
    let value = table.money(.value, in: row)?.amount ?? .nan
    let isPounds = stated.currency == "GBX" && value.remoteness(from: gross) < 1
    return isPounds ? Money(stated.amount, "GBP") : stated.inWholeUnits
  }

  private var gross: Double { (quantity ?? .nan) * (price?.amount ?? .nan) }
}
