import AudioGraphKit

/// What the words of a row say was done.
struct Dealing {
  enum Kind: Hashable {
    case buy, sell, reinvestment, income, split, expiry, spinoff
    /// Shares came or went with no sale.
    case transfer
    /// One security became another.
    case swap
    /// A fee or tax, which may repeat the quantity that it was charged on.
    case charge
  }

  let kind: Kind
  let words: Words

  /// Reads the first few words, since the rest may be a name such as "Best Buy".
  init?(_ text: String) {
    let words = Words(Self.codes[text.lowercased()] ?? text).prefix(7)
    guard let first = Self.kinds(in: words).first else { return nil }
    self.words = words
    // "Dividend reinvestment" buys, "Dividend tax" charges, and "Transfer: stock split" splits.
    let refinements: [Kind] =
      [.income: [.reinvestment, .charge], .transfer: [.split, .swap, .spinoff]][first] ?? []
    kind = Self.kinds(in: words.prefix(3)).first(where: refinements.contains) ?? first
  }

  var isDeal: Bool { kind == .buy || kind == .sell }

  /// Whether it starts as an account of a deal does, and not as a name might.
  var isSentence: Bool {
    let opening = words.prefix(words.prefix(1).has(.you) ? 2 : 1)
    return opening.has(.buy, .sell, .reinvest) && opening.all != ["savings"]
  }

  /// Whether a text calls off or takes back a deal, even if it does not say of which kind.
  static func cancels(_ text: String) -> Bool { Words(text).prefix(3).has(.cancel) }

  /// These count only when they stand alone, since "BTC" is also a coin.
  private static let codes: [String: String] = [
    "b": "buy", "bto": "buy to open", "btc": "buy to close", "s": "sell", "sto": "sell to open",
    "stc": "sell to close",
  ]

  private static let meanings: KeyValuePairs<Concept, Kind> = [
    .buy: .buy, .sell: .sell, .reinvest: .reinvestment, .income: .income, .split: .split,
    .ended: .expiry, .spinoff: .spinoff, .swap: .swap, .transfer: .transfer, .charge: .charge,
    .tax: .charge,
  ]

  private static func kinds(in words: Words) -> [Kind] {
    words.concepts.compactMap { own in meanings.first { own.contains($0.key) }?.value }
  }
}
