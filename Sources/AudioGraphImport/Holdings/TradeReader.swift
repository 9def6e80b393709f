import AudioGraphKit

/// Reads tables of trades into a ledger.
struct TradeReader {
  private let dateOrder: DateOrder
  private var securities: Securities = Securities()
  private var ledger: Ledger = Ledger()
  private var entries: [TradeEntry?] = []
  /// The deals that a cancellation could be of, from the earliest.
  private var deals: [Likeness: [(day: Timestamp, entry: Int)]] = [:]
  /// The headings under which each kind of event was first found for each security.
  private var sources: [Topic: [String]] = [:]

  private struct Topic: Hashable {
    let security: Int
    /// Nil for a purchase or a sale.
    let kind: Dealing.Kind?
  }

  private struct Likeness: Hashable {
    let security: Int
    let isSale: Bool
    let quantity: Double
    let price: Double
  }

  init(dateOrder: DateOrder) { self.dateOrder = dateOrder }

  /// The ledger, after what only all the trades together show.
  var finished: Ledger {
    var finished = ledger
    finished.securities = securities.all
    Journal(entries.compactMap { $0 }).post(to: &finished)
    return finished
  }

  /// Reads a table. What one with other headings has already told is not counted again.
  mutating func read(_ table: LedgerTable) {
    let rows = table.rows.filter { table.isMain($0) && !table.isTotal($0) }.map {
      TradeRow($0, of: table)
    }
    .filter { !$0.isVoid }
    let (undoing, done) = (rows.filter { $0.isCancellation }, rows.filter { !$0.isCancellation })
    let signs = TradeRow.Signs(done)
    ledger.isUndated = !table.has(.date)
    func visit(_ row: TradeRow, _ act: (Int, Terms, Timestamp?) throws(TradeRow.Unclear) -> Void) {
      let day =
        table.day(of: row.row, dateOrder) ?? (ledger.isUndated ? Timestamp(seconds: 0) : nil)
      guard let security = security(of: row, in: table) else { return }
      let terms = row.terms(of: security)
      let place = securities.place(of: terms.security, on: day?.seconds ?? .min)
      do throws(TradeRow.Unclear) {
        try act(place, terms, day)
      } catch {
        ledger.unread.append(
          UnreadRow(line: row.row.place.number, security: securities.all[place], action: row.action)
        )
      }
    }
    // Rows that move shares say which securities there are, and the others only refer to them.
    func refers(_ row: TradeRow) -> Bool {
      row.quantity == 0 || [.income, .charge].contains(row.kind)
    }
    for row in done.filter({ !refers($0) }) + done.filter(refers) {
      visit(row) { place, terms, day throws(TradeRow.Unclear) in
        let time = day ?? Timestamp(seconds: 0)
        guard let entry = try row.entry(in: place, terms, on: time, signs: signs) else { return }
        guard day != nil else { throw TradeRow.Unclear() }
        let topic = Topic(security: place, kind: row.dealing.flatMap { $0.isDeal ? nil : $0.kind })
        sources[topic] = sources[topic] ?? table.headings
        if sources[topic] == table.headings { add(entry, from: row, terms) }
      }
    }
    if !undoing.isEmpty { deals = deals.mapValues { $0.sorted { $0 < $1 } } }
    for row in undoing {
      visit(row) { place, _, day throws(TradeRow.Unclear) in
        let source = sources[Topic(security: place, kind: nil)] ?? table.headings
        if source == table.headings { try cancel(row, in: place, until: day) }
      }
    }
  }

  private mutating func add(_ given: TradeEntry, from row: TradeRow, _ terms: Terms) {
    var entry = given
    if let (quantity, symbol) = row.conversion(from: terms.security) {
      (entry.kind, entry.trade.quantity) = (.sell, -entry.trade.quantity.magnitude)
      var (bought, security) = (entry, Security(symbol: symbol))
      security.unit = terms.security.unit
      bought.trade.security = securities.place(of: security, on: entry.trade.day.seconds)
      (bought.kind, bought.trade.quantity) = (.buy, quantity)
      bought.trade.price = entry.trade.price.map { $0 * -entry.trade.quantity / quantity }
      entries.append(bought)
    }
    if entry.trade.kind >= .deal {
      let (size, isSale) = (row.size, entry.trade.quantity < 0)
      let likeness = Likeness(
        security: entry.trade.security, isSale: isSale, quantity: size.quantity, price: size.price)
      deals[likeness, default: []].append((entry.trade.day, entries.count))
    }
    entry.hasAssumedTerms = terms.isAssumed
    entries.append(entry)
  }

  /// Removes the latest trade that matches. With none, and no money moved, nothing was ever dealt.
  private mutating func cancel(_ row: TradeRow, in security: Int, until day: Timestamp?)
    throws(TradeRow.Unclear)
  {
    let (size, sides) = (row.size, row.kind.map { [$0 == .sell] } ?? [false, true])
    let found = sides.compactMap { isSale -> (likeness: Likeness, place: Int, day: Timestamp)? in
      let likeness = Likeness(
        security: security, isSale: isSale, quantity: size.quantity, price: size.price)
      let all = deals[likeness] ?? []
      let end = all.partitionIndex { $0.day > day ?? $0.day }
      return end > 0 ? (likeness, end - 1, all[end - 1].day) : nil
    }
    if let latest = found.max(by: { $0.day < $1.day }),
      let deal = deals[latest.likeness]?.remove(at: latest.place)
    {
      entries[deal.entry] = nil
    } else if row.movesMoney {
      throw TradeRow.Unclear()
    }
  }

  /// Returns the security of a row, or nil for a row about cash or currencies.
  private func security(of trade: TradeRow, in table: LedgerTable) -> Security? {
    let row = trade.row
    let sentences = table.texts(.description, in: row)
    let isCoded = [.symbol, .isin].contains { !table.texts($0, in: row).isEmpty }
    // A description names the security unless it tells what was done.
    let plain = sentences.filter { trade.quantity != 0 && Dealing($0)?.isSentence != true }
    let names = table.texts(.name, in: row) + (trade.spelledName.map { [$0] } ?? plain)
    let security = Security(in: row, of: table, names: names)
    if !isCoded, table.texts(.name, in: row).isEmpty, trade.spelledName == nil,
      let known = sentences.compactMap(securities.named).first
    {
      return securities.all[known]
    }
    guard let security, !security.isCurrencyPair,
      !security.isCash(price: table.sum(.price, in: row)?.amount)
    else { return nil }
    if let option = sentences.compactMap({ security.option(in: $0) }).first { return option }
    let isAboutShares = trade.quantity != 0 || trade.dealing?.isDeal == true
    return isCoded || isAboutShares || securities.find(security) != nil ? security : nil
  }
}
