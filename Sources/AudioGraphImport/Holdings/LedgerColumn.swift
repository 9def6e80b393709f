import AudioGraphKit

/// What a column of positions or trades holds.
package enum LedgerColumn: String, Sendable {
  case date, action, level, status, symbol, isin, name, description, currency, sumCurrency
  case quantity, price, value, amount, fee, cost, costEach, gain, dayChange, priceChange
  case debit, credit, balance
  /// A contract's terms, and whether a deal opens or closes a position.
  case multiplier, strike, expiry, effect
  /// The sort of thing that is held, such as a bond.
  case sort
  /// A cost that may be for one share or for all.
  case anyCost
  /// The day's change as a percentage, in a column of its own.
  case dayPercent
  /// How much of an order was dealt.
  case filled
  /// What is said to be so "now", which may be for one share or for all.
  case now
  /// A price that only a file of positions has.
  case quote
  /// It only tells rows apart, and is never said.
  case account
  case ignored

  /// What a user may say that a column is.
  package static let roles: KeyValuePairs<String, LedgerColumn> = [
    "date": .date, "symbol": .symbol, "name": .name, "action": .action, "quantity": .quantity,
    "price": .price, "value": .value, "cost": .anyCost, "amount": .amount, "fee": .fee,
    "currency": .currency, "balance": .balance, "ignore": .ignored,
  ]

  /// What the cells must be for a heading to mean this.
  enum Content {
    case number, date, currency, text, any
  }

  var isPrice: Bool { [.price, .quote, .costEach, .priceChange].contains(self) }

  var content: Content {
    switch self {
    case .date: .date
    case .currency, .sumCurrency: .currency
    case .action, .level, .status, .name, .description, .effect, .sort: .text
    case .symbol, .isin, .expiry, .account, .ignored: .any
    default: .number
    }
  }

  /// Returns what a heading may mean, the likeliest first. A lower rank is a better heading for it.
  static func meanings(of heading: String) -> [(column: LedgerColumn, rank: Int)] {
    guard heading.utf8.count < 100 else { return [] }
    let words = Words(heading)
    return rules.indices.filter { rules[$0].fits(words) }.map { (rules[$0].column, $0) }
  }

  /// Whether one heading names the currency of another, as "Currency (Total)" does for "Total".
  static func names(_ heading: String, currencyOf other: String) -> Bool {
    let (own, rest) = (Words(heading), Words(other).all)
    return own.all != rest
      && zip(own.all, own.concepts).filter { !$1.contains(.currency) }.map { $0.0 } == rest
  }

  /// A heading needs a word from each group. With `only`, it may have no others but from there.
  private struct Rule {
    let column: LedgerColumn
    let groups: [[Concept]]
    let spare: [Concept]?

    init(_ column: LedgerColumn, _ groups: [Concept]..., only spare: [Concept]? = nil) {
      (self.column, self.groups, self.spare) = (column, groups, spare)
    }

    func fits(_ words: Words) -> Bool {
      groups.allSatisfy(words.has(any:))
        && spare.map { words.isOnly(any: $0 + groups.joined()) } != false
    }
  }

  /// The first rule that fits the cells wins.
  private static let rules: [Rule] = [
    Rule(.dayPercent, [.percent], [.today], [.change, .gain]), Rule(.ignored, [.percent, .aside]),
    Rule(.account, [.account], only: [.number, .name, .type, .code]),
    Rule(.isin, [.isin]), Rule(.level, [.level]), Rule(.status, [.status]),
    Rule(.multiplier, [.multiplier]), Rule(.strike, [.strike]), Rule(.expiry, [.expiry]),
    Rule(.effect, [.effect]),

    Rule(.ignored, [.currency], [.fee, .tax, .account, .swap, .basis, .cost]),
    Rule(.sumCurrency, [.currency], [.total, .amount, .value, .net, .transaction]),
    Rule(.currency, [.currency], [.price, .security, .local, .trade]), Rule(.currency, [.currency]),

    Rule(.symbol, [.symbol]), Rule(.symbol, [.code], only: [.security]),
    Rule(.symbol, [.security], [.id], only: []),

    Rule(.date, [.trade, .transaction, .filled, .purchase], [.date, .time, .today]),
    Rule(.date, [.date], only: [.time]), Rule(.ignored, [.income, .event]),
    Rule(.date, [.time, .today], only: []), Rule(.date, [.date, .time]),

    Rule(.action, [.side]), Rule(.action, [.transaction, .trade], [.type, .code]),
    Rule(.action, [.type, .transaction], only: []), Rule(.action, [.transaction], [.description]),
    Rule(.sort, [.security], [.type]), Rule(.ignored, [.account, .id, .type, .tax, .term]),

    Rule(.amount, [.total], [.inclusive]), Rule(.costEach, [.average], [.cost, .purchase, .basis]),
    Rule(.fee, [.fee]), Rule(.priceChange, [.price], [.change]),
    Rule(.dayChange, [.today], [.change, .gain]), Rule(.gain, [.gain]),
    Rule(.priceChange, [.change], only: []), Rule(.ignored, [.change]),

    Rule(.quantity, [.quantity, .shares], only: [.number, .held]),
    Rule(.filled, [.filled], [.quantity, .shares]), Rule(.filled, [.filled], only: []),
    Rule(.costEach, [.purchase], [.at]), Rule(.now, [.now], only: []),
    Rule(.costEach, [.average], [.price]),
    Rule(.costEach, [.cost, .purchase, .basis], [.each, .price]),
    Rule(.cost, [.cost], [.basis, .total, .value, .amount]),
    Rule(.cost, [.basis, .purchase], [.value]),
    Rule(.cost, [.basis]), Rule(.anyCost, [.cost]),
    Rule(.anyCost, [.purchase], only: [.total, .amount]),

    Rule(.quote, [.current], [.price]), Rule(.quote, [.quote], only: []),
    Rule(.price, [.trade], [.price]), Rule(.price, [.price]),
    Rule(.value, [.current, .position], [.value]), Rule(.quantity, [.quantity]),
    Rule(.debit, [.debit]), Rule(.credit, [.credit]), Rule(.balance, [.balance]),
    Rule(.amount, [.net], [.amount, .cash, .total]), Rule(.amount, [.amount, .total], only: []),
    Rule(.ignored, [.local], [.value]), Rule(.value, [.value]), Rule(.amount, [.amount, .total]),
    Rule(.quantity, [.shares, .held]), Rule(.quantity, [.position, .number], only: []),

    Rule(.name, [.name]), Rule(.name, [.security, .position], only: [.description]),
    Rule(.description, [.description]), Rule(.symbol, [.registry]),
    Rule(.action, [.note], only: []),
  ]
}

/// A user's word on what a column of holdings is.
package struct ColumnRole: Hashable, Sendable {
  /// The heading, or the column's number from 1.
  package let heading: String
  package let column: LedgerColumn

  /// Reads HEADING=ROLE.
  package init?(_ text: String) {
    guard let sign = text.lastIndex(of: "="), case let role = text[sign...].dropFirst().trimmed,
      let found = LedgerColumn.roles.first(where: { $0.key == role.lowercased() }),
      sign > text.startIndex
    else { return nil }
    (heading, column) = (text[..<sign].trimmed, found.value)
  }

  func place(among headings: [String]) -> Int? {
    headings.firstIndex { $0.printable.lowercased() == heading.lowercased() }
      ?? headings.indices.first { String($0 + 1) == heading }
  }
}
