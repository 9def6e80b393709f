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
    if filled == nil, table.has(.filled), status.has(.waiting) { return true }
    return !isPartFilled && !isSaidToBePartial
      && status.has(.void)
  }

  /// Whether it calls off an order or takes back a deal, and is no deal itself.
  var isCancellation: Bool {
    let actions = table.texts(.action, in: row)
    let texts = actions.isEmpty ? table.texts(.description, in: row) : actions
    return [.buy, .sell, .reinvestment, nil].contains(kind) && !isPartFilled
      && texts.contains(where: Dealing.cancels)
  }

  /// Its word for what was done, unless that is plainly a purchase or a sale.
  var action: String? { dealing?.isDeal == true ? nil : table.texts(.action, in: row).first }
  var movesMoney: Bool { amount?.amount ?? 0 != 0 }

  /// What a cancellation has in common with its trade, apart from the side.
  var size: (quantity: Double, price: Double) {
    (
      quantity.magnitude,
      (priced(Trade(security: 0, day: Timestamp(seconds: 0), kind: .deal)).price ?? 0).tidied
    )
  }

  private var isSaidToBePartial: Bool { status.has(.partial) }
  private var status: Words { Words(table.texts(.status, in: row).joined(separator: " ")) }

  func terms(of security: Security) -> Terms {
    let isAlike = Money.agree(amount?.currency, each?.currency)
    return Terms(
      of: security, in: row, of: table, total: isAlike ? amount?.amount.magnitude : nil,
      gross: ((each?.amount ?? .nan) * quantity).magnitude)
  }

  /// Returns the entry, if the row changes a holding or is its income. Throws if that is unclear.
  func entry(in place: Int, _ terms: Terms, on day: Timestamp, signs: Signs) throws(Unclear)
    -> TradeEntry?
  {
    var entry = TradeEntry(
      trade: priced(Trade(security: place, day: day, kind: .deal, quantity: quantity), terms.scale),
      kind: kind, line: row.place.number, action: action)
    let size = quantity.magnitude
    let isKnown = !signs.hasStatuses || status.count == 0 || status.has(.done, .open, .close)
    if filled == nil, signs.hasFills, status.has(.waiting) { return nil }
    if filled == nil, isSaidToBePartial || (!isKnown && quantity != 0) { throw Unclear() }
    if kind == nil, table.recordsSale(row) { throw Unclear() }
    switch kind {
    // A money fund's interest is cash's.
    case .income where each?.amount == 1 && quantity == 0: return nil
    case .income where quantity > 0 && each == nil && !movesMoney: throw Unclear()
    case .income, .charge: return income(entry)
    case .split:
      entry.trade = try split(entry.trade)
      entry.mayBeRatio = dealing?.kind == .split && entry.trade.kind == .splitShares
    case .expiry:
      // Shares that an assignment brings or takes have a price, and the row does not say which.
      guard terms.security.unit == .contracts || each == nil else { throw Unclear() }
      (entry.trade.kind, entry.trade.quantity, entry.trade.price) = (.expiry, size, nil)
    case .buy, .sell:
      // A sweep into a money fund may give no shares.
      guard quantity != 0 else { if each?.amount == 1 { return nil } else { throw Unclear() } }
      // "Close buy" is a sale on some platforms, and a purchase on others.
      if dealing?.words.prefix(1).has(.close) == true { throw Unclear() }
      if kind == .sell { entry.trade.quantity = -size }
      side(&entry, terms)
    case _ where quantity == 0: return nil
    case .reinvestment: break
    case .spinoff where quantity > 0:
      (entry.trade.price, entry.trade.amount, entry.trade.isEarned) = (nil, 0, true)
    case .transfer, .swap, .spinoff:
      // "From one firm to another" does not say which side this file is on.
      if quantity > 0, dealing?.words.has(.from) == true, dealing?.words.has(.to) == true {
        throw Unclear()
      }
      if dealing?.words.has(.outward) == true { entry.trade.quantity = -size }
      entry.isUndirected =
        kind == .transfer && !signs.showDepartures && dealing?.words.has(.inward, .from) != true
        && amount?.amount ?? 0 >= 0
    case nil:
      try infer(&entry, signs)
      side(&entry, terms)
    }
    guard !entry.trade.quantity.isNaN else { throw Unclear() }
    return entry
  }

  /// In any language, shares come when money goes.
  private func infer(_ entry: inout TradeEntry, _ signs: Signs) throws(Unclear) {
    guard quantity > 0 else { return }
    guard signs.showMoney, let money = amount?.amount, money != 0 else {
      if table.has(.action) || signs.showMoney { throw Unclear() }
      return
    }
    guard each != nil || !table.has(.action), money < 0 || !signs.showShares else {
      throw Unclear()
    }
    if money > 0 { (entry.trade.quantity, entry.isInferredSale) = (-quantity, true) }
  }

  /// Settles whether a deal opens or closes a short position. Options are often sold first.
  private func side(_ entry: inout TradeEntry, _ terms: Terms) {
    // A longer account may go on to a name, such as Close Brothers.
    let action = dealing?.words.prefix(4)
    let isPlain = action?.isOnly(
      .you, .buy, .sell, .to, .open, .close, .cover, .short, .option, .transaction)
    let said = [
      isPlain == true ? action : nil, table.texts(.effect, in: row).first.map(Words.init),
    ]
    let opens = said.contains { $0?.has(.open) == true } || action?.prefix(3).has(.short) == true
    let closes = said.contains { $0?.has(.cover, .close) == true }
    if entry.trade.quantity > 0 {
      if closes { entry.trade.kind = .cover }
    } else if !closes, opens || terms.security.unit == .contracts {
      (entry.trade.kind, entry.isInferredShort) = (.short, !opens)
    }
  }

  /// Reads "Converted 40 SOL to 1 ETH", where the row itself has only the first half.
  func conversion(from security: Security) -> (quantity: Double, symbol: String)? {
    guard kind == .swap else { return nil }
    for words in [.action, .description].flatMap({ table.texts($0, in: row) }).map({ $0.words }) {
      guard words.count >= 5, case let tail = Array(words.suffix(5)), tail[1] == security.symbol,
        table.number(tail[0]) == quantity.magnitude, let got = table.number(tail[3]),
        Security.isTicker(tail[4])
      else { continue }
      return (got, tail[4])
    }
    return nil
  }

  struct Unclear: Error {}

  /// What the signs and marks in a table's rows can be trusted to show.
  struct Signs {
    /// Whether shares that go are below zero, and whether money that goes is.
    let showShares: Bool
    let showMoney: Bool
    /// Whether shares that go by any means are below zero.
    let showDepartures: Bool
    /// Whether its deals differ in status, so that some may not have been made.
    let hasStatuses: Bool
    /// Whether some are marked as done, so that an open one is an order and not a position.
    let hasFills: Bool

    init(_ rows: [TradeRow]) {
      let deals = rows.filter { $0.quantity != 0 && [.buy, .sell, nil].contains($0.kind) }
      let paying = deals.filter { $0.amount?.amount ?? 0 < 0 }
      hasStatuses = Set(deals.map { $0.status.all }).count > 1
      hasFills = deals.contains { $0.status.has(.done) }
      showShares = deals.contains { $0.quantity < 0 }
      showDepartures = rows.contains { $0.quantity < 0 }
      showMoney =
        !paying.isEmpty && !paying.contains { $0.kind == .sell || $0.quantity < 0 }
        && !deals.contains { $0.kind == .buy && $0.amount?.amount ?? 0 > 0 }
    }
  }

  /// Some words mean one thing with shares and another without.
  var kind: Dealing.Kind? {
    guard let dealing else { return nil }
    if quantity == 0, dealing.kind == .reinvestment, amount?.amount ?? 0 > 0 { return .income }
    let isInShares = dealing.kind == .income && dealing.words.has(.security) && !movesMoney
    if quantity != 0, isInShares || dealing.words.all.contains("distribution"), each == nil {
      return .split
    }
    return dealing.kind
  }

  private var each: Money? {
    // An order's own price is only its limit.
    let columns: [LedgerColumn] = filled == nil ? [.price, .costEach] : [.costEach, .price]
    return (columns + [.quote]).compactMap { table.sum($0, in: row) }.first { $0.amount != 0 }
  }

  var amount: Money? {
    let (paid, got) = (table.sum(.debit, in: row), table.sum(.credit, in: row))
    guard let either = paid ?? got else {
      return [.amount, .value, .cost, .anyCost].compactMap { table.sum($0, in: row) }.first
    }
    return Money((got?.amount.magnitude ?? 0) - (paid?.amount.magnitude ?? 0), either.currency)
  }

  /// Sets the price of one share and all that was paid, in the currency that the shares trade in.
  private func priced(_ given: Trade, _ scale: Double = 1) -> Trade {
    var (trade, size, each, amount) = (given, quantity.magnitude, each, amount)
    let isProved =
      LedgerTable.scale(of: amount?.amount.magnitude ?? 0, over: size * (each?.amount ?? 0)) != nil
    trade.currency =
      each?.currency ?? (each == nil || isProved ? amount?.currency : nil)
      ?? table.wholeCurrency(in: row)
    let paid = Money.agree(amount?.currency, trade.currency) ? amount?.amount.magnitude ?? 0 : 0
    guard size > 0,
      let price = each.map({ $0.amount.magnitude * scale }) ?? (paid > 0 ? paid / size : nil)
    else { return trade }
    let fees = table.sums(.fee, in: row).filter { Money.agree($0.currency, trade.currency) }
      .reduce(0) { $0 + $1.amount.magnitude }
    // A total that is more than the shares came to has its fees in it already.
    let gross = price * size
    let isWhole = LedgerTable.scale(of: paid, over: gross) == 1 && paid > gross + fees / 2
    (trade.price, trade.amount) = (price, isWhole ? paid : gross + fees)
    return trade
  }

  /// A dividend or a fee, which may turn out to have been paid in units.
  private func income(_ given: TradeEntry) -> TradeEntry? {
    var entry = given
    if kind == .charge, quantity < 0 { return entry }
    let isTax = kind == .charge && dealing?.words.has(.tax) == true
    guard let amount, kind == .income || isTax || quantity > 0 else { return nil }
    let isConverted = !Money.agree(amount.currency, entry.trade.currency) && quantity > 0
    let sum = isConverted ? quantity * (entry.trade.price ?? 0) : amount.amount
    (entry.trade.kind, entry.trade.amount) = (.income, kind == .charge ? -sum.magnitude : sum)
    entry.isFee = kind == .charge && !isTax
    if !isConverted { entry.trade.currency = amount.currency }
    return entry
  }

  private func split(_ priced: Trade) throws(Unclear) -> Trade {
    var trade = priced
    let texts = [.quantity, .action, .description].flatMap { table.texts($0, in: row) }
    let ratio = texts.compactMap(Self.ratio).first
    if quantity.magnitude > 0, quantity != ratio {
      trade.kind = .splitShares
      if dealing?.words.has(.outward) == true { trade.quantity = -quantity.magnitude }
      return trade
    }
    guard let ratio else { throw Unclear() }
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
  fileprivate func number(_ text: String) -> Double? {
    Field(text: text).withCell(NumberText.init)?.value(decimal)
  }

  /// Reads "Bought 1,550 Foo ETF".
  fileprivate func deal(in text: String) -> (quantity: Double, name: String)? {
    let words = text.words
    guard let verb = words.prefix(2).firstIndex(where: { Dealing($0)?.isDeal == true }),
      verb + 2 < words.count, let quantity = number(words[verb + 1])
    else { return nil }
    return (quantity, words[(verb + 2)...].prefix { !$0.hasPrefix("@") }.joined(separator: " "))
  }
}
