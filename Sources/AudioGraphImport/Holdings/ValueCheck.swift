import AudioGraphKit

/// Finds the positions whose value is not their quantity times their price.
struct ValueCheck {
  private struct Entry {
    let row: MisvaluedRow
    let isSound: Bool

    var currency: String? { row.product.currency }
    var ratio: Double { row.value.amount / row.product.amount }
  }

  /// A value may be rounded to a whole unit, and a price to a cent.
  private static let rounding: (value: Double, price: Double) = (0.5, 0.005)
  /// Rows whose ratios are this near share an exchange rate.
  private static let rateSlack: Double = 0.02

  private var entries: [Entry] = []

  mutating func add(_ lot: Lot, of security: Security, in row: PositionRow) {
    guard let quantity = lot.quantity, let price = lot.price, let value = lot.value,
      Money.agree(price.currency, value.currency),
      !row.table.has(.multiplier)
    else { return }
    let product = quantity * price.amount
    // A bond may be counted in thousands of its face value.
    let isBond = Words(security.name ?? security.identifier).has(.bond, .percent)
    let isSound =
      LedgerTable.scale(of: value.amount, over: product) != nil
      || (isBond && value.amount.remoteness(from: product * 10) < LedgerTable.valueSlack)
      || (value.amount - product).magnitude <= Self.rounding.value + Self.rounding.price
        * quantity.magnitude
    let found = MisvaluedRow(
      line: row.row.place.number, security: security, value: value,
      product: Money(product, price.currency))
    entries.append(Entry(row: found, isSound: isSound))
  }

  /// Values may be in another currency than prices without saying so. Rows then share one rate, or
  /// the file has several currencies and no row in this one comes out even.
  var failures: [MisvaluedRow] {
    let isMixed = Set(entries.map { $0.currency }).count > 1
    let even = Set(entries.filter { $0.isSound }.map { $0.currency })
    let odd = entries.filter { !$0.isSound && (!isMixed || even.contains($0.currency)) }
      .sorted { $0.ratio < $1.ratio }
    return odd.indices.filter { index in
      ![index - 1, index + 1].contains {
        odd.indices.contains($0)
          && odd[$0].ratio.remoteness(from: odd[index].ratio) < Self.rateSlack
      }
    }.map { odd[$0].row }.sorted { $0.line < $1.line }
  }
}
