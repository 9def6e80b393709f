import AudioGraphKit

/// Reads tables of trades into a ledger.
struct TradeReader {
  private let dateOrder: DateOrder
  private var securities: Securities = Securities()
  private var unread: [UnreadRow] = []
  private var trades: [Trade] = []
  /// The headings under which each kind of event was first found for each security.
  private var sources: [Topic: [String]] = [:]

  private struct Topic: Hashable {
    let security: Int
    /// Nil for a purchase or a sale.
    let kind: Dealing.Kind?
  }

  init(dateOrder: DateOrder) { self.dateOrder = dateOrder }

  /// Reads a table. What one with other headings has already told is not counted again.
  mutating func read(_ table: LedgerTable) {
    let rows = table.mainRows.filter { !table.isTotal($0) }.map { TradeRow($0, of: table) }
    // Rows with shares say which securities there are, and the others only refer to them.
    let (undoing, done) = (rows.filter { $0.isCancellation }, rows.filter { !$0.isCancellation })
    for row in done.filter({ $0.quantity != 0 }) + done.filter({ $0.quantity == 0 }) + undoing {
      guard !row.isVoid, let place = place(of: row, in: table) else { continue }
      let moment = table.texts(.date, in: row.row).first.flatMap(LedgerTable.date)?.moment(
        dateOrder)
      do throws(TradeRow.Unclear) {
        let day = Timestamp(seconds: moment?.seconds ?? 0)
        if row.isCancellation {
          try cancel(row, in: place, until: moment.map { _ in day }, headings: table.headings)
          continue
        }
        guard let trade = try row.trade(in: place, on: day) else { continue }
        guard moment != nil else { throw TradeRow.Unclear() }
        let topic = Topic(security: place, kind: row.dealing.flatMap { $0.isDeal ? nil : $0.kind })
        sources[topic] = sources[topic] ?? table.headings
        if sources[topic] == table.headings { trades.append(trade) }
      } catch {
        unread.append(UnreadRow(line: row.row.place.number, security: securities.all[place]))
      }
    }
  }

  /// Removes the latest trade that matches. With none, and no money moved, nothing was ever dealt.
  private mutating func cancel(
    _ row: TradeRow, in security: Int, until day: Timestamp?, headings: [String]
  )
    throws(TradeRow.Unclear)
  {
    guard sources[Topic(security: security, kind: nil)] ?? headings == headings else { return }
    let matching = trades.indices.filter {
      trades[$0].security == security && trades[$0].day <= day ?? trades[$0].day
        && row.matches(trades[$0])
    }
    if let index = matching.max(by: { trades[$0].day < trades[$1].day }) {
      trades.remove(at: index)
    } else if row.movesMoney {
      throw TradeRow.Unclear()
    }
  }

  /// The ledger, after what only all the trades together show.
  var finished: Ledger {
    let deals = Dictionary(grouping: trades.filter { $0.kind >= .deal }) { $0.security }
    var ledger = Ledger()
    (ledger.securities, ledger.unread) = (securities.all, unread.sorted { $0.line < $1.line })
    for var trade in trades {
      if trade.kind == .splitShares, trade.quantity < 0, deals[trade.security] == nil {
        trade.security = heir(of: trade) ?? trade.security
      } else if trade.kind == .income {
        var bought = trade
        (bought.kind, trade.quantity) = (.deal, 0)
        if Self.isReinvested(bought, beside: deals[trade.security] ?? []) {
          ledger.trades.append(bought)
        }
      }
      ledger.trades.append(trade)
    }
    return ledger
  }

  /// In a reverse split the old shares may leave under another code than the new ones come by.
  private func heir(of old: Trade) -> Int? {
    let new = trades.filter { $0.kind == .splitShares && $0.day == old.day && $0.quantity > 0 }
    return Set(new.map { $0.security }).count == 1 ? new[0].security : nil
  }

  /// A dividend in odd shares, at about the price of a share, was paid in shares.
  private static func isReinvested(_ dividend: Trade, beside deals: [Trade]) -> Bool {
    guard dividend.quantity > 0, dividend.quantity != dividend.quantity.rounded(),
      let price = dividend.price
    else { return false }
    return deals.contains { $0.price?.remoteness(from: price) ?? .infinity < 0.7 }
  }

  /// Returns the security of a row, or nil for a row about cash or currencies.
  private mutating func place(of trade: TradeRow, in table: LedgerTable) -> Int? {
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
      return known
    }
    guard let security, !security.isCurrencyPair,
      !security.isCash(price: table.sum(.price, in: row)?.amount)
    else { return nil }
    if let option = sentences.compactMap({ security.option(in: $0) }).first {
      return securities.place(of: option)
    }
    let isAboutShares = trade.quantity != 0 || trade.dealing?.isDeal == true
    return isCoded || isAboutShares ? securities.place(of: security) : securities.find(security)
  }
}
