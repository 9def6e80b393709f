import AudioGraphKit

/// One row of a table of trades: what was done, to how many shares, and for how much.
struct TradeRow {
  let row: StoredRow
  let dealing: Dealing?
  /// Zero if the row has none, and NaN if it is no number.
  let quantity: Double
  /// The name in a sentence such as "Bought 1,550 Foo ETF", where no column gives the quantity.
  let spelledName: String?
  private let table: LedgerTable
  private let filled: Double?
  private let isPartFilled: Bool

  init(_ row: StoredRow, of table: LedgerTable) {
    (self.row, self.table) = (row, table)
    let (actions, sentences) = (table.texts(.action, in: row), table.texts(.description, in: row))
    let spelled = table.has(.quantity) ? [] : (actions + sentences).compactMap(table.deal)
    let text = table.texts(.quantity, in: row).first ?? ""
    // A letter S after the number marks shares that were given up.
    let surrendered = text.hasSuffix("S") ? Double(text.dropLast()).map { -$0 } : nil
    let ordered = spelled.first?.quantity ?? surrendered ?? table.money(.quantity, in: row)?.amount
    filled = table.sum(.filled, in: row)?.amount.magnitude
    isPartFilled = filled.map { $0 > 0 && $0 < ordered?.magnitude ?? 0 } ?? false
    let count = filled.map { ordered ?? 0 < 0 ? -$0 : $0 }.flatMap { $0 == 0 ? nil : $0 } ?? ordered
    (quantity, spelledName) = (count ?? 0, spelled.first?.name)
    // Beside a number of shares, a description may be only a name, such as "Best Buy".
    let told = sentences.compactMap(Dealing.init).filter {
      count ?? 0 == 0 || $0.isSentence || $0.kind == .split
    }
    dealing = actions.compactMap(Dealing.init).first ?? told.first
  }

  /// Whether it is an order that was never filled.
  var isVoid: Bool {
    if filled == 0, dealing?.isDeal != false { return true }
    if filled == nil, table.has(.filled), status(says: "open new submitted") { return true }
    return !isPartFilled && !isSaidToBePartial
      && status(says: "cancelled canceled rejected pending failed expired queued working storniert")
  }

  /// Whether it calls off an order or takes back a deal, and is no deal itself.
  var isCancellation: Bool {
    let actions = table.texts(.action, in: row)
    let texts = actions.isEmpty ? table.texts(.description, in: row) : actions
    return [.buy, .sell, .reinvestment, nil].contains(kind) && !isPartFilled
      && texts.contains(where: Dealing.cancels)
  }

  var movesMoney: Bool { amount?.amount ?? 0 != 0 }

  /// Whether a trade is one that this cancellation could be of.
  func matches(_ trade: Trade) -> Bool {
    let own = priced(trade)
    return trade.kind >= .deal && trade.quantity.magnitude == quantity.magnitude
      && (kind == nil || (kind == .sell) == (trade.quantity < 0))
      && (own.price ?? 0).tidied == (trade.price ?? 0).tidied
  }

  private var isSaidToBePartial: Bool { status(says: "partial partially part partly") }

  private func status(says wanted: String) -> Bool {
    table.texts(.status, in: row).flatMap(LedgerColumn.words).contains(where: wanted.words.contains)
  }

  /// Returns the trade, if the row changes a holding or is its income. Throws if that is unclear.
  func trade(in security: Int, on day: Timestamp) throws(Unclear) -> Trade? {
    var trade = priced(Trade(security: security, day: day, kind: .deal, quantity: quantity))
    let size = quantity.magnitude
    if isSaidToBePartial, filled == nil { throw Unclear() }
    switch kind {
    case .charge where quantity < 0 && each != nil: break
    // A money fund's interest is cash's.
    case .income where each?.amount == 1 && quantity == 0: return nil
    case .income, .charge: return income(trade)
    case .split: return try split(trade)
    case .expiry: (trade.kind, trade.quantity, trade.price) = (.expiry, 0, nil)
    case .buy, .sell:
      // A sweep into a money fund may give no shares.
      guard quantity != 0 else { if each?.amount == 1 { return nil } else { throw Unclear() } }
      if kind == .sell { trade.quantity = -size }
      if dealing?.isShort == true, kind == .sell { trade.kind = .short }
    case _ where quantity == 0: return nil
    case .reinvestment: break
    case .transfer:
      // "From one firm to another" does not say which side this file is on.
      if quantity > 0, dealing?.says("from") == true, dealing?.says("to") == true {
        throw Unclear()
      }
      if dealing?.isOutward == true { trade.quantity = -size }
    case nil:
      // In any language, shares come when money goes.
      let isPaidFor = each != nil && amount?.amount ?? 0 < 0
      guard !table.has(.action) || quantity < 0 || isPaidFor else { throw Unclear() }
    }
    guard !trade.quantity.isNaN else { throw Unclear() }
    return trade
  }

  struct Unclear: Error {}

  /// Some words mean one thing with shares and another without.
  private var kind: Dealing.Kind? {
    guard let dealing else { return nil }
    if quantity == 0, dealing.kind == .reinvestment, amount?.amount ?? 0 > 0 { return .income }
    if quantity != 0, dealing.says("distribution"), each == nil { return .split }
    return dealing.kind
  }

  private var each: Money? {
    // An order's own price is only its limit.
    let columns: [LedgerColumn] = filled == nil ? [.price, .costEach] : [.costEach, .price]
    return (columns + [.quote]).compactMap { table.sum($0, in: row) }.first { $0.amount != 0 }
  }

  private var amount: Money? {
    [.amount, .value, .cost, .anyCost].compactMap { table.sum($0, in: row) }.first
  }

  /// Sets the price of one share and all that was paid, in the currency that the shares trade in.
  private func priced(_ given: Trade) -> Trade {
    var (trade, size, each, amount) = (given, quantity.magnitude, each, amount)
    trade.currency = (each ?? amount)?.currency ?? table.wholeCurrency(in: row)
    let paid = Money.agree(amount?.currency, trade.currency) ? amount?.amount.magnitude ?? 0 : 0
    guard size > 0, let price = each?.amount.magnitude ?? (paid > 0 ? paid / size : nil) else {
      return trade
    }
    let fees = table.sums(.fee, in: row).filter { Money.agree($0.currency, trade.currency) }
      .reduce(0) { $0 + $1.amount.magnitude }
    let scale = LedgerTable.scale(of: paid, over: price * size)
    trade.price = price * (scale ?? 1)
    // A total that is more than the shares came to has its fees in it already.
    let gross = price * size * (scale ?? 1)
    trade.amount = scale != nil && paid > gross + fees / 2 ? paid : gross + fees
    return trade
  }

  private func income(_ priced: Trade) -> Trade? {
    guard let amount, kind == .income || dealing?.says("tax withholding") == true else {
      return nil
    }
    var trade = priced
    let isConverted = !Money.agree(amount.currency, priced.currency) && quantity > 0
    let sum = isConverted ? quantity * (priced.price ?? 0) : amount.amount
    (trade.kind, trade.amount) = (.income, kind == .charge ? -sum.magnitude : sum)
    if !isConverted { trade.currency = amount.currency }
    return trade
  }

  private func split(_ priced: Trade) throws(Unclear) -> Trade {
    var trade = priced
    if quantity.magnitude > 0 {
      trade.kind = .splitShares
      if dealing?.isOutward == true { trade.quantity = -quantity.magnitude }
      return trade
    }
    let texts = [.quantity, .action, .description].flatMap { table.texts($0, in: row) }
    guard let ratio = texts.compactMap(Self.ratio).first else { throw Unclear() }
    (trade.kind, trade.quantity) = (.splitRatio, ratio)
    return trade
  }

  /// Reads "4:1" or "4 for 1".
  private static func ratio(in text: String) -> Double? {
    let words = text.lowercased().map { [":": " for ", "-": " "][$0] ?? String($0) }.joined().words
    guard let joint = words.firstIndex(of: "for"), joint > 0, joint + 1 < words.count,
      let new = Double(words[joint - 1]), let old = Double(words[joint + 1])
    else { return nil }
    return (1e-6...1e6).contains(new / old) ? new / old : nil
  }
}

extension LedgerTable {
  /// Reads "Bought 1,550 Foo ETF".
  fileprivate func deal(in text: String) -> (quantity: Double, name: String)? {
    let words = text.words
    guard let verb = words.prefix(2).firstIndex(where: { Dealing($0)?.isDeal == true }),
      verb + 2 < words.count,
      let quantity = Field(text: words[verb + 1]).withCell(NumberText.init)?.value(decimal)
    else { return nil }
    return (quantity, words[(verb + 2)...].prefix { !$0.hasPrefix("@") }.joined(separator: " "))
  }
}
