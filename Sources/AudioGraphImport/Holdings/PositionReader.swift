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
    for row in table.rows {
      func money(_ columns: LedgerColumn...) -> Money? {
        columns.lazy.compactMap { table.money($0, in: row) }.first { !$0.amount.isNaN }
      }
      let (quantity, price) = (table.money(.quantity, in: row), money(.quote, .price))
      var value = money(.value, .amount)
      // Beside a price in pence, a value may be in pounds.
      let gross = (quantity?.amount ?? .nan) * (price?.amount ?? .nan)
      let isPounds =
        value?.currency == "GBX" && (value?.amount ?? 0).remoteness(from: gross / 100) < 1
      if isPounds { value?.currency = "GBP" }
      if table.isTotal(row) {
        if let value { check(value.inWholeUnits) }
        continue
      }
      let label = row.fields.first { CellKind($0) == .text }.map { Security(name: $0.text) }
      let named = Security(in: row, of: table)
      let isBare = quantity == nil || price == nil || price?.amount == 1
      if (named ?? label)?.isCash(price: price?.amount) == true
        || (quantity == nil && isBare && label?.isCash(price: nil) == true)
      {
        guard
          let sum = value
            ?? quantity.map({
              Money($0.amount, $0.currency ?? named?.symbol.flatMap(Currency.code(for:)))
            }), !sum.amount.isNaN
        else { continue }
        ledger.cash.append(sum.inWholeUnits)
        values.append((sum.inWholeUnits, true))
        continue
      }
      guard let security = named, main.contains(row.place.number), !security.isCurrencyPair,
        quantity?.amount != 0
      else { continue }
      guard quantity?.amount.isNaN == false || (quantity == nil && value != nil) else {
        // A note under the table has no symbol and no figures.
        if security.symbol.map(Security.isTicker) == true || price != nil
          || (quantity != nil && security.name?.count ?? 0 < 40
            && !row.fields.contains { $0.text.hasSuffix(":") })
        {
          ledger.unread.append(UnreadRow(line: row.place.number, security: security))
        }
        continue
      }
      var lot = Lot(security: securities.place(of: security), quantity: quantity?.amount)
      sources[lot.security] = sources[lot.security] ?? table.headings
      guard sources[lot.security] == table.headings else { continue }
      (lot.price, lot.value) = (price?.inWholeUnits, value?.inWholeUnits)
      lot.currency = Money(0, table.currency(in: row)).inWholeUnits.currency
      // The value shows how many shares one unit is, as with a contract or a bond.
      let scale =
        [100, 0.01].first {
          lot.value?.currency == lot.price?.currency
            && (lot.worth ?? 0).remoteness(
              from: (lot.quantity ?? 0) * (lot.price?.amount ?? 0) * $0) < 0.05
        } ?? 1
      func whole(_ money: Money?) -> Money? {
        money.map { isPounds && $0.currency == "GBX" ? Money($0.amount, "GBP") : $0.inWholeUnits }
      }
      func times(_ each: Money?) -> Money? {
        each.flatMap { each in
          lot.quantity.map { Money(each.amount * $0 * scale, each.currency).inWholeUnits }
        }
      }
      // Beside a current price, a plain one is what was paid.
      let paid = money(.costEach) ?? (table.has(.quote) ? money(.price) : nil)
      let gain = whole(money(.gain)).flatMap { gain in
        lot.worth.map { Money($0 - gain.amount, gain.currency) }
      }
      lot.cost = whole(money(.cost)) ?? times(paid) ?? gain ?? whole(money(.anyCost))
      if money(.cost) ?? paid ?? gain == nil, lot.cost != nil { ledger.isCostUnclear = true }
      let change = whole(money(.dayChange)) ?? times(money(.priceChange))
      lot.dayChange = Money.agree(change?.currency, lot.value?.currency) ? change?.amount : nil
      ledger.lots.append(lot)
      if let worth = lot.worth {
        values.append((Money(worth, lot.value?.currency ?? lot.price?.currency), false))
      }
    }
  }

  /// A total may be of the rows since any earlier total or heading, with their cash or without.
  private mutating func check(_ stated: Money) {
    defer { marks.append(values.count) }
    guard !values.isEmpty, values.allSatisfy({ Money.agree($0.money.currency, stated.currency) }),
      Set(values.compactMap { $0.money.currency }).count <= 1
    else { return }
    let sums = marks.reversed().filter { $0 < values.count }.flatMap { start in
      [true, false].map { withCash in
        values[start...].reduce(0) { $0 + (withCash || !$1.isCash ? $1.money.amount : 0) }
      }
    }
    let slack =
      0.006 * Double(values.count + 1) + (stated.amount == stated.amount.rounded() ? 0.5 : 0)
    guard let nearest = sums.min(by: { abs($0 - stated.amount) < abs($1 - stated.amount) }),
      abs(nearest - stated.amount) > slack, ledger.mismatch == nil
    else { return }
    ledger.mismatch = (stated, Money(nearest, stated.currency))
  }
}

extension Security {
  /// Whether it is money and not something bought with it. A fund called CASH has its own price.
  func isCash(price: Double?) -> Bool {
    if symbol?.hasSuffix("**") == true { return true }
    guard price == nil || price == 1 || price == 0, isin == nil else { return false }
    if let symbol, Currency.code(for: symbol) != nil { return true }
    let words = LedgerColumn.words(of: symbol ?? name ?? "")
    return words.contains {
      "cash sweep pending bargeld liquiditat liquidites efectivo liquidita kontanter".words
        .contains($0)
    }
      || (symbol == nil && words.joined().includes("moneymarket"))
  }
}
