/// What a file of positions or trades says, before any price file is read.
package struct Ledger: Sendable {
  package var securities: [Security] = []
  package var lots: [Lot] = []
  package var cash: [Money] = []
  /// Empty if there are lots, which already sum them up.
  package var trades: [Trade] = []
  /// The day of the lots' prices.
  package var date: Timestamp?
  /// How many days' positions were read, and the prices that they give.
  package internal(set) var snapshotCount: Int = 1
  var prices: [Series] = []
  /// Whether the trades have no dates, and so give only what is left of them.
  package var isUndated: Bool = false
  /// What was not understood or was assumed, and could change a figure.
  package var doubts: [Problem] = []
  /// Whether the lots' costs may be for each share, and not for all.
  package var isCostUnclear: Bool = false
  /// Rows that may have changed a holding, and are not counted.
  package var unread: [UnreadRow] = []
  /// Rows whose value is not their quantity times their price.
  package var misvalued: [MisvaluedRow] = []
  /// A total in the file that its rows do not add up to.
  package var mismatch: (stated: Money, summed: Money)?

  package init() {}
}

/// Something that can be held. It has at least one of these.
package struct Security: Hashable, Sendable {
  /// What its quantity counts.
  package enum Unit: String, Sendable {
    case shares, units, coins, contracts, face
  }

  package var symbol: String?
  package var isin: String?
  package var name: String?
  package var formerSymbols: [String] = []
  /// Whether the symbol is a registry's number, such as a WKN.
  package var isNumbered: Bool = false
  package var unit: Unit = .shares
  /// How many times its quoted price one unit is worth.
  package var multiplier: Double = 1

  package init(symbol: String? = nil, isin: String? = nil, name: String? = nil) {
    (self.symbol, self.isin, self.name) = (symbol, isin, name)
  }

  /// The symbol, unless it is a number, or a long code of mostly digits such as a CUSIP.
  package var ticker: String? {
    guard let symbol, case let digits = symbol.count(where: { $0.isNumber }) else { return nil }
    return isNumbered || digits == symbol.count || (symbol.count == 9 && digits > 5) ? nil : symbol
  }

  package var identifier: String { symbol ?? isin ?? name ?? "" }
}

/// One row of a file of positions.
package struct Lot: Equatable, Sendable {
  /// Its place among the ledger's securities.
  package var security: Int
  package var quantity: Double?
  /// For one share, in the currency that it trades in.
  package var price: Money?
  package var value: Money?
  /// For the whole lot. Below zero for a short position, whose sale brought money in.
  package var cost: Money?
  /// In the currency of the value.
  package var dayChange: Double?
  /// The currency that the row states, even if it gives no sum.
  package var currency: String?

  package init(security: Int, quantity: Double?) {
    (self.security, self.quantity) = (security, quantity)
  }
}

/// One dated event in the life of a holding.
package struct Trade: Equatable, Sendable {
  /// In the order in which those of one day are applied.
  package enum Kind: Comparable, Sendable {
    /// `quantity` is the new shares for each old one.
    case splitRatio
    /// `quantity` is the shares that a split added.
    case splitShares
    case income
    /// Shares came or went.
    case deal
    /// A deal that may leave fewer than none.
    case short
    /// A purchase that can only close a short position.
    case cover
    /// `quantity` contracts are gone, whether held or owed, or with zero all of them.
    case expiry
  }

  package var security: Int
  package let day: Timestamp
  package var kind: Kind
  /// Below zero for a sale.
  package var quantity: Double
  package var price: Double?
  /// What was paid, with fees, or the income.
  package var amount: Double?
  package var currency: String?
  /// Whether the shares came out of another holding, and so are no money paid in.
  package var isEarned: Bool = false

  package init(
    security: Int, day: Timestamp, kind: Kind, quantity: Double = 0, price: Double? = nil,
    amount: Double? = nil, currency: String? = nil
  ) {
    (self.security, self.day, self.kind, self.quantity) = (security, day.midnight, kind, quantity)
    (self.price, self.amount, self.currency) = (price, amount, currency)
  }
}

package struct UnreadRow: Sendable {
  package let line: Int
  package let security: Security?
  /// What the row says was done.
  package let action: String?

  package init(line: Int, security: Security?, action: String? = nil) {
    (self.line, self.security, self.action) = (line, security, action)
  }
}

package struct MisvaluedRow: Sendable {
  package let line: Int
  package let security: Security
  package let value: Money
  /// Its quantity times its price.
  package let product: Money

  package init(line: Int, security: Security, value: Money, product: Money) {
    (self.line, self.security, self.value, self.product) = (line, security, value, product)
  }
}

/// A sum, and its currency if that is known.
package struct Money: Hashable, Sendable {
  package var amount: Double
  package var currency: String?

  package init(_ amount: Double, _ currency: String?) {
    (self.amount, self.currency) = (amount, currency)
  }

  /// The same sum, with pence as pounds.
  package var inWholeUnits: Money {
    currency.flatMap { Self.wholeUnits[$0] }.map { Money(amount / 100, $0) } ?? self
  }

  /// Whether shares that trade in a currency are mostly quoted in its hundredths. Only futures are
  /// quoted in US cents.
  package static func hasHundredths(_ currency: String?) -> Bool {
    currency != "USD" && wholeUnits.values.contains { $0 == currency }
  }

  /// The hundredths that some exchanges quote in.
  static let wholeUnits: [String: String] = [
    "GBX": "GBP", "ZAc": "ZAR", "ZAC": "ZAR", "ZAX": "ZAR", "ILA": "ILS", "ILa": "ILS",
    "USX": "USD",
  ]

  /// Whether two currencies may be one. A bare "$" may be any dollar, and nil anything.
  package static func agree(_ first: String?, _ second: String?) -> Bool {
    guard let first = Money(0, first).inWholeUnits.currency,
      let second = Money(0, second).inWholeUnits.currency
    else { return true }
    return first == second || meanings[first]?.contains(second) == true
      || meanings[second]?.contains(first) == true
  }

  private static let meanings: [String: [String]] = [
    "$": ["USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN"], "¥": ["JPY", "CNY"],
    "Rs": ["INR"], "kr": ["SEK", "NOK", "DKK"],
  ]
}

extension Double {
  /// The number without the dust that binary arithmetic leaves.
  package var tidied: Double { Digits(self).rounded(significant: 12).value }

  /// How far two numbers above zero are apart, as the logarithm of their ratio.
  package func remoteness(from other: Double) -> Double { (self / other).logarithm.magnitude }
}
