import AudioGraphKit

/// One row of a table of positions.
struct PositionRow {
  let row: StoredRow
  let table: LedgerTable
  private let plainSecurity: Security?
  private(set) var terms: Terms?
  /// Its figures, for a security that has no place yet.
  private(set) var lot: Lot = Lot(security: 0, quantity: nil)

  init(row: StoredRow, table: LedgerTable) {
    (self.row, self.table) = (row, table)
    let names = [.name, .description].flatMap { table.texts($0, in: row) }
    plainSecurity = Security(in: row, of: table, names: names)
    let total = Money.agree(price?.currency, value?.currency) ? value?.amount.magnitude : nil
    let gross = gross.magnitude
    terms = plainSecurity.map { Terms(of: $0, in: row, of: table, total: total, gross: gross) }
    lot = readLot()
  }

  var line: Int { row.place.number }

  /// Whether it has a symbol or an ISIN, and not only a name.
  var isCoded: Bool {
    plainSecurity?.isin != nil
      || [.symbol, .name].flatMap { table.texts($0, in: row) }.contains {
        Security.isTicker($0) || $0.allSatisfy { $0.isNumber }
      }
  }

  var columnThatSaysSold: Int? {
    ([.status, .action].flatMap { table.columns[$0] ?? [] } + table.unknown(.text)).first {
      Words(row[$0].text).isOnly(.sell, .close)
    }
  }

  /// NaN if it is no number.
  var quantity: Double? {
    table.money(.quantity, in: row).map { isMarkedShort ? -$0.amount.magnitude : $0.amount }
  }
  /// A broker writes zero where it has no price.
  var price: Money? {
    (table.sum(.quote, in: row) ?? table.sum(.price, in: row)).flatMap { $0.amount == 0 ? nil : $0 }
  }
  var value: Money? { whole(.value) ?? whole(.amount) }

  /// What it is worth by its own figures.
  var worth: Double? { isCash ? cash?.amount : lot.worth }

  var security: Security? { terms?.security }

  /// Whether its value is no known multiple of its quantity times its price, in one currency.
  var isUnexplained: Bool {
    guard let value, gross.magnitude > 0, Money.agree(price?.currency, value.currency) else {
      return false
    }
    return (value.amount / (gross * (terms?.scale ?? 1))).magnitude.remoteness(from: 1)
      > LedgerTable.valueSlack
  }

  /// Under other headings, "Short" is how long the shares have been held.
  private var isMarkedShort: Bool {
    zip(table.headings, row.fields).contains { heading, field in
      guard field.text.folded == "short" else { return false }
      let words = Words(heading)
      return (words.has(.side, .position, .type) || words.all.contains("long") || heading == "L/S")
        && !words.has(.term, .gain, .tax)
    }
  }

  /// The word for cash may stand in any column of a row that has no shares.
  var isCash: Bool {
    let label = quantity == nil ? row.fields.first { CellKind($0) == .text } : nil
    return [plainSecurity, label.map { Security(name: $0.text) }].contains {
      $0?.isCash(price: price?.amount) == true
    }
  }

  /// A person may type cash as so many units.
  var cash: Money? {
    guard var sum = value ?? table.sum(.quantity, in: row) else { return nil }
    sum.currency = sum.currency ?? plainSecurity?.symbol.flatMap(Currency.code(for:))
    return sum
  }

  private func readLot() -> Lot {
    var lot = Lot(security: 0, quantity: quantity)
    (lot.price, lot.value, lot.currency) = (price, value.map(signed), table.wholeCurrency(in: row))
    if price == nil, quantity != nil, value?.amount == 0 { lot.value = nil }
    let scale = terms?.scale ?? 1
    if scale != 1, value == nil, !gross.isNaN { lot.value = Money(gross * scale, price?.currency) }
    func forAll(_ each: Money?) -> Money? {
      each.flatMap { each in quantity.map { Money(each.amount * $0 * scale, each.currency) } }
    }
    // Beside a current price, a plain one is what was paid.
    let isPaid = table.has(.quote) && table.heading(.price).isOnly(.price, .each, .trade, .inward)
    let paid = table.sum(.costEach, in: row) ?? (isPaid ? table.sum(.price, in: row) : nil)
    let units = quantity.map { $0 * scale }
    let implied = change(.gain, of: lot, units: units).flatMap { gain in
      lot.worth.map { Money($0 - gain.amount, gain.currency) }
    }
    // Where the value is in other units than the price, so is a cost that comes from a price.
    let costs = [whole(.cost), isUnexplained ? nil : forAll(paid), implied].compactMap {
      $0.map(signed)
    }
    lot.cost = costs.first { Money.agree($0.currency, (lot.value ?? lot.price)?.currency) }
    let day = [.dayChange, .priceChange, .dayPercent].compactMap {
      change($0, of: lot, units: units)
    }.first
    lot.dayChange = Money.agree(day?.currency, lot.value?.currency) ? day?.amount : nil
    return lot
  }

  /// A short position is owed, and its sale brought money in, whichever sign the file gives them.
  func signed(_ sum: Money) -> Money {
    quantity ?? 0 < 0 ? Money(-sum.amount.magnitude, sum.currency) : sum
  }

  /// Returns the money that a change made on the whole lot, or nil if that cannot be told.
  private func change(_ column: LedgerColumn, of lot: Lot, units: Double?) -> Money? {
    var (hasSum, own) = table.change(column, in: row)
    if hasSum, own == nil, column != .gain, table.writesBarePercents {
      (hasSum, own) = (false, table.sum(column, in: row)?.amount)
    }
    guard hasSum else {
      // On a short position, only the price's own percentage has a sure sign.
      guard let own, own > -100, let worth = lot.worth, worth > 0 || column == .priceChange,
        column != .dayPercent || !table.change(.dayChange, in: row).hasSum
      else { return nil }
      return Money(worth * own / (100 + own), (lot.value ?? lot.price)?.currency)
    }
    guard column != .dayPercent else { return nil }
    let each = table.sum(column, in: row).flatMap { sum in
      units.map { Money(sum.amount * $0, sum.currency) }
    }
    let readings = column == .priceChange ? [each, whole(column)] : [whole(column), each]
    // A day's change can be the price's only beside a price that has no change of its own.
    let mayBeEach = column == .dayChange && price != nil && !table.has(.priceChange)
    let beside = mayBeEach ? table.change(.dayPercent, in: row).percent : nil
    guard let percent = (own ?? beside)?.magnitude, let worth = lot.worth else {
      return readings[0]
    }
    // The percentage, rounded as it is, shows whether the sum is for one share or for all.
    let slack = percent / 5 + (percent == (percent * 10).rounded() / 10 ? 0.05 : 0.005)
    return readings.compactMap { $0 }.first {
      (($0.amount / (worth - $0.amount) * 100).magnitude - percent).magnitude <= slack
    }
  }

  /// Returns a sum for the whole lot. In a row marked as pence, only the price may be in pence.
  func whole(_ column: LedgerColumn) -> Money? {
    guard let stated = table.money(column, in: row), !stated.amount.isNaN else { return nil }
    let value = table.money(.value, in: row)?.amount ?? .nan
    let whole = stated.inWholeUnits
    return value.remoteness(from: gross) < 1 ? Money(stated.amount, whole.currency) : whole
  }

  private var gross: Double { (quantity ?? .nan) * (price?.amount ?? .nan) }
}
