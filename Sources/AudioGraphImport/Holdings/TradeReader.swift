import AudioGraphKit

/// Reads tables of trades.
struct TradeReader {
  let dateOrder: DateOrder
  private(set) var securities: Securities = Securities()
  private(set) var unread: [UnreadRow] = []
  private var trades: [Trade] = []
  /// The headings under which each security's deals, splits and income were first found.
  private var sources: [[Int]: [String]] = [:]

  init(dateOrder: DateOrder) { self.dateOrder = dateOrder }

  /// Reads a table. What one with other headings has already told is not counted again.
  mutating func read(_ table: LedgerTable) {
    for row in table.mainRows where !table.isTotal(row) && !Self.isVoid(row, in: table) {
      let sentences = table.texts(.action, in: row) + table.texts(.name, in: row).suffix(1)
      // Where a column gives the action, a name such as "Dividend Fund" must not.
      let told =
        table.has(.action) && !table.heading(.name).contains("description")
          && table.columns[.name]?.count ?? 0 < 2
        ? table.texts(.action, in: row)
        : Self.hasSentences(table) || table.has(.action) ? sentences : []
      let dealing = told.lazy.compactMap(Dealing.init).first
      let spelled =
        table.has(.quantity)
        ? nil : sentences.lazy.compactMap { Self.deal(in: $0, table.decimal) }.first
      let quantity = spelled?.quantity ?? Self.quantity(in: row, of: table)
      guard let place = place(of: row, in: table, name: spelled?.name, hasShares: quantity != 0)
      else { continue }
      let day = table.texts(.date, in: row).first.flatMap(LedgerTable.date)?.moment(dateOrder)
      var trade = Trade(
        security: place, day: Timestamp(seconds: day?.seconds ?? 0), kind: .deal, quantity: quantity
      )
      price(&trade, from: row, of: table)
      let found = Self.settled(
        trade, by: dealing, ratio: Self.ratio(in: table.texts(.quantity, in: row) + told),
        amount: Self.amount(in: row, of: table)?.amount,
        isSigned: !table.has(.action) && dealing == nil)
      guard let found, day != nil || found.isEmpty, found.allSatisfy({ !$0.quantity.isNaN }) else {
        unread.append(UnreadRow(line: row.place.number, security: securities.all[place]))
        continue
      }
      for trade in found {
        let source = [
          place,
          dealing.map { [.income: 1, .charge: 2, .split: 3, .transfer: 4][$0.kind] ?? 0 } ?? 0,
        ]
        sources[source] = sources[source] ?? table.headings
        if sources[source] == table.headings { trades.append(trade) }
      }
    }
  }

  /// Returns the trades, after what only all of them together show.
  func finished() -> [Trade] {
    let deals = Dictionary(grouping: trades.filter { $0.kind >= .deal }) { $0.security }
    return trades.flatMap { trade -> [Trade] in
      var trade = trade
      if trade.kind == .splitShares, trade.quantity < 0, deals[trade.security] == nil {
        // In a reverse split the old shares may leave under another code.
        let heirs = trades.filter {
          $0.kind == .splitShares && $0.day == trade.day && $0.quantity > 0
        }
        if Set(heirs.map { $0.security }).count == 1 { trade.security = heirs[0].security }
      }
      guard trade.kind == .income else { return [trade] }
      // A dividend in odd shares, at about the price of a share, was paid in shares.
      let nearest = deals[trade.security]?.min {
        abs($0.day.seconds - trade.day.seconds) < abs($1.day.seconds - trade.day.seconds)
      }
      var bought = trade
      (bought.kind, trade.quantity) = (.deal, 0)
      guard bought.quantity > 0, bought.quantity != bought.quantity.rounded(),
        let price = trade.price,
        let usual = nearest?.price, price.remoteness(from: usual) < 0.7
      else { return [trade] }
      return [trade, bought]
    }
  }

  /// Returns what a row did: nothing, a trade, or nil if that is not clear.
  private static func settled(
    _ given: Trade, by dealing: Dealing?, ratio: Double?, amount: Double?, isSigned: Bool
  ) -> [Trade]? {
    var trade = given
    let (quantity, size) = (given.quantity, given.quantity.magnitude)
    let kind: Dealing.Kind? =
      dealing?.kind == .reinvestment && quantity == 0 && amount ?? 0 > 0
        && dealing?.says("dividend div") == true
      ? .income
      : dealing?.says("distribution") == true && quantity != 0 && trade.price == nil
        ? .split : dealing?.kind
    switch kind {
    case .income, .charge:
      if kind == .charge, quantity < 0, trade.price != nil { return [trade] }
      guard let amount, kind == .income || dealing?.says("tax withholding") == true else {
        return []
      }
      (trade.kind, trade.amount) = (.income, kind == .charge ? -amount.magnitude : amount)
      return [trade]
    case .split:
      if let ratio, quantity == 0 || quantity.isNaN {
        (trade.kind, trade.quantity) = (.splitRatio, ratio)
      } else {
        (trade.kind, trade.quantity) = (.splitShares, dealing?.isOutward == true ? -size : quantity)
      }
      return trade.quantity == 0 ? nil : [trade]
    case .expiry: (trade.kind, trade.quantity, trade.price) = (.expiry, 0, nil)
    case _ where quantity == 0:
      return (kind == .buy || kind == .sell) && trade.price != nil && amount == nil ? nil : []
    case .buy, .reinvestment: if dealing?.isUndone == true { trade.quantity = -size }
    case .sell:
      trade.quantity = dealing?.isUndone == true ? size : -size
      if dealing?.isShort == true { trade.kind = .short }
    case .transfer:
      // "From one firm to another" does not say which side this file is on.
      if quantity > 0, dealing?.says("from") == true, dealing?.says("to") == true { return nil }
      if dealing?.isOutward == true { trade.quantity = -size }
      if trade.price == nil { trade.amount = nil }
    case nil:
      // In any language, shares come when money goes.
      guard isSigned || quantity < 0 || (trade.price != nil && amount ?? 0 < 0) else { return nil }
    }
    return [trade]
  }

  /// Returns the security of a row, or nil for a row about cash or currencies.
  private mutating func place(
    of row: StoredRow, in table: LedgerTable, name: String?, hasShares: Bool
  ) -> Int? {
    let names = table.texts(.name, in: row)
    let isCoded = !(table.texts(.symbol, in: row) + table.texts(.isin, in: row)).isEmpty
    if !isCoded, name == nil, Self.hasSentences(table) {
      return names.lazy.compactMap(securities.named).first
    }
    guard var security = Security(in: row, of: table, name: isCoded ? nil : name),
      !security.isCurrencyPair,
      !security.isCash(price: table.money(.price, in: row)?.amount),
      hasShares || isCoded || !table.has(.symbol)
    else { return nil }
    // An option may be listed under the symbol of its stock.
    if let option = names.first(where: Self.isOption),
      security.symbol?.contains(where: { $0.isNumber }) != true
    {
      security = Security(
        name: option.words.drop { $0 != security.symbol && option.includes(security.symbol ?? " ") }
          .joined(separator: " "))
    }
    // The description of a dividend or a deal is no name.
    if isCoded, !hasShares || security.name.flatMap({ Dealing($0.words[0]) }) != nil,
      security.symbol ?? security.isin != nil
    {
      security.name = nil
    }
    guard
      hasShares || isCoded
        || securities.all.contains(where: {
          $0.name == security.name || $0.symbol == security.symbol && $0.symbol != nil
        })
        || table.texts(.action, in: row).contains(where: {
          [.split, .income].contains(Dealing($0)?.kind)
        }) && table.money(.price, in: row) != nil
    else { return nil }
    return securities.place(of: security)
  }

  /// Sets the price of one share and all that was paid, in the currency that the shares trade in.
  private func price(_ trade: inout Trade, from row: StoredRow, of table: LedgerTable) {
    func known(_ money: Money?) -> Money? {
      money.flatMap { $0.amount.isNaN ? nil : $0.inWholeUnits }
    }
    let amount = known(Self.amount(in: row, of: table))
    let each = [.price, .costEach, .quote].lazy.compactMap { known(table.money($0, in: row)) }.first
    { $0.amount != 0 }
    let (size, hasShares) = (trade.quantity.magnitude, trade.quantity.magnitude > 0)
    trade.currency =
      each?.currency ?? amount?.currency ?? Money(0, table.currency(in: row)).inWholeUnits.currency
    trade.price =
      each?.amount.magnitude
      ?? amount.flatMap { hasShares && $0.amount != 0 ? $0.amount.magnitude / size : nil }
    guard let price = trade.price, hasShares else { return }
    let fees = (table.columns[.fee] ?? []).compactMap { known(table.money(at: $0, in: row)) }
      .filter { Money.agree($0.currency, trade.currency) }.reduce(0) { $0 + $1.amount.magnitude }
    trade.amount = price * size + fees
    guard let paid = amount?.amount.magnitude, Money.agree(amount?.currency, trade.currency) else {
      return
    }
    // A contract is for 100 shares, and a bond is quoted for 100 of its face value.
    let scale = [1, 100, 0.01].first { paid.remoteness(from: price * size * $0) < 0.05 } ?? 0
    if scale == 1 ? paid > price * size + fees / 2 : scale > 0 { trade.amount = paid }
    if scale > 0 { trade.price = price * scale }
  }

  private static func amount(in row: StoredRow, of table: LedgerTable) -> Money? {
    [.amount, .value, .cost, .anyCost].lazy.compactMap { table.money($0, in: row) }.first {
      !$0.amount.isNaN
    }
  }

  /// Zero if the row has none. A letter S after the number marks shares that were given up.
  private static func quantity(in row: StoredRow, of table: LedgerTable) -> Double {
    let text = table.texts(.quantity, in: row).first ?? ""
    if text.hasSuffix("S"), let given = Double(text.dropLast()) { return -given }
    return table.money(.quantity, in: row)?.amount ?? 0
  }

  private static func isVoid(_ row: StoredRow, in table: LedgerTable) -> Bool {
    table.texts(.status, in: row).flatMap(LedgerColumn.words).contains {
      "cancelled canceled rejected pending failed expired queued working storniert".words.contains(
        $0)
    }
  }

  /// Whether all that names a row's security is a sentence about what was done.
  private static func hasSentences(_ table: LedgerTable) -> Bool {
    table.columns[.name]?.count == 1 && !table.has(.symbol) && !table.has(.isin)
      && !table.has(.price)
      && table.heading(.name).contains { $0 == "description" || $0 == "details" }
      || !table.has(.quantity) && !table.has(.action)
  }

  private static func isOption(_ name: String) -> Bool {
    let words = name.lowercased().words
    return words.contains { $0 == "call" || $0 == "put" }
      && words.contains { $0.count { $0 == "/" } == 2 || $0.hasPrefix("$") }
  }

  /// Reads "Bought 1,550 Foo ETF".
  private static func deal(in text: String, _ decimal: DecimalMark) -> (
    quantity: Double, name: String
  )? {
    let words = text.words
    guard
      let verb = words.prefix(2).firstIndex(where: { [.buy, .sell].contains(Dealing($0)?.kind) }),
      verb + 2 < words.count,
      let quantity = Field(text: words[verb + 1]).withCell(NumberText.init)?.value(decimal)
    else { return nil }
    return (quantity, words[(verb + 2)...].prefix { !$0.hasPrefix("@") }.joined(separator: " "))
  }

  /// Reads "4:1" or "4 for 1".
  private static func ratio(in texts: [String]) -> Double? {
    for text in texts {
      let words = text.lowercased().map { [":": " for ", "-": " "][$0] ?? String($0) }.joined()
        .words
      for index in words.indices.dropFirst().dropLast() where words[index] == "for" {
        if let new = Double(words[index - 1]), let old = Double(words[index + 1]), new > 0, old > 0
        {
          return new / old
        }
      }
    }
    return nil
  }
}
