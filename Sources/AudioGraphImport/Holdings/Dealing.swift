import AudioGraphKit

/// What the words of a row say was done.
struct Dealing {
  enum Kind: Hashable {
    case buy, sell, reinvestment, income, split, expiry
    /// Shares came or went with no sale.
    case transfer
    /// A fee or tax, which may repeat the quantity that it was charged on.
    case charge
  }

  let kind: Kind
  private let words: [String]

  /// Reads the first few words, since the rest may be a name such as "Best Buy".
  init?(_ text: String) {
    let words = Array(LedgerColumn.words(of: text).prefix(7))
    let kinds = words.compactMap { Self.kinds[$0] }
    guard let first = kinds.first ?? Self.codes[words.joined()] else { return nil }
    self.words = words
    // "Dividend reinvestment" buys, "Dividend tax" charges, and "Transfer: stock split" splits.
    let refinements: [Kind] =
      [.income: [.reinvestment, .charge], .transfer: [.split]][first] ?? []
    kind = words.prefix(3).compactMap { Self.kinds[$0] }.first(where: refinements.contains) ?? first
  }

  var isDeal: Bool { kind == .buy || kind == .sell }

  /// Whether it starts as an account of a deal does, and not as a name might.
  var isSentence: Bool {
    let verb = words.drop { $0 == "you" }.first ?? ""
    return [.buy, .sell, .reinvestment].contains(Self.kinds[verb]) && verb != "savings"
  }

  func says(_ wanted: String) -> Bool { wanted.words.contains(where: words.contains) }

  /// Whether a text calls off or takes back a deal, even if it does not say of which kind.
  static func cancels(_ text: String) -> Bool {
    let words = "cancel cancelled canceled cancellation cxl reversal storno".words
    return LedgerColumn.words(of: text).prefix(3).contains(where: words.contains)
  }

  var isShort: Bool {
    says("sto") || words.prefix(3).contains("short") || words.starts(with: ["sell", "to", "open"])
  }
  var isOutward: Bool {
    says(
      "out outgoing outbound send sent deliver delivered removal remove removed withdrawal close auslieferung ausbuchung"
    )
  }

  /// These count only when they stand alone, since "BTC" is also a coin.
  private static let codes: [String: Kind] = [
    "b": .buy, "bto": .buy, "btc": .buy, "s": .sell, "sto": .sell, "stc": .sell,
  ]

  private static let kinds: [String: Kind] = {
    var kinds: [String: Kind] = [:]
    for (kind, words) in vocabulary { for word in words.words { kinds[word] = kind } }
    return kinds
  }()

  private static let vocabulary: [(Kind, String)] = [
    (
      .buy,
      """
      buy bought bot purchase purchased contribution contributions subscription savings sip \
      kauf sparplan achat compra koop aankoop acquisto kop kjop kob kupno osto
      """
    ),
    (
      .sell,
      """
      sell sold sld sale redemption redeemed verkauf vente venta venda verkoop vendita salj \
      salg sprzedaz myynti
      """
    ),
    (
      .reinvestment, "reinvest reinvestment reinvested rei drip staking reward rewards wiederanlage"
    ),
    (
      .income,
      """
      dividend dividends div cdiv mdiv distribution interest coupon dividende dividendo dividenden \
      ausschuttung ertrag utdelning utbytte udbytte
      """
    ),
    (.split, "split splits spl spr aktiensplit"),
    (.expiry, "expired expiration oexp assigned oasgn"),
    (
      .transfer,
      """
      transfer transferred transfers journal journaled acat acati acato receive received send sent \
      deliver delivered delivery deposit withdrawal spinoff spin soff merger merged mrgs exchange plan \
      conversion gift vest vested vesting add remove removal einlieferung auslieferung einbuchung \
      ausbuchung
      """
    ),
    (.charge, "fee fees tax taxes withholding adr steuer steuern gebuhr gebuhren kallskatt"),
  ]
}
