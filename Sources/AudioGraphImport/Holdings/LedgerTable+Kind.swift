import AudioGraphKit

// Whether a table is of positions, snapshots or trades.
extension LedgerTable {
  var dates: [String] { rows.compactMap { texts(.date, in: $0).first } }
  var isNamed: Bool { [.symbol, .isin, .name, .description].contains(where: has) }

  var richness: Int {
    (has(.quantity) ? 10 : 0) + [.value, .cost, .price, .quote, .amount].count(where: has)
  }

  /// Whether it has words and figures, as any list of holdings must.
  var couldBeHoldings: Bool {
    [LedgerColumn.Content.text, .number].allSatisfy { wanted in
      contents.contains { $0.contains(wanted) }
    }
  }

  /// Whether its rows are known by symbols or ISINs.
  var isCoded: Bool {
    has(.symbol) || has(.isin)
      || rows.allSatisfy { texts(.name, in: $0).allSatisfy(Security.isTicker) }
  }

  /// Whether it could be nothing but holdings. A budget or a stock list has names and amounts too.
  var isEvident: Bool {
    let isOfSecurities = has(.symbol) || has(.isin) || heading(.name).has(.security, .position)
    guard has(.quantity) else { return hasDeals || has(.isin) || (isOfSecurities && isCurrent) }
    guard !isQuantityAssumed else { return has(.symbol) || has(.isin) || hasDeals }
    return isOfSecurities || hasDeals || isCurrent || heading(.quantity).has(.shares, .held)
  }

  var hasDeals: Bool {
    rows.prefix(200).contains { TradeRow($0, of: self).dealing?.isDeal == true }
  }

  /// Whether signs or columns say which way shares or money went.
  var isSigned: Bool {
    has(.debit) || has(.credit)
      || rows.contains { row in [.quantity, .amount].contains { sum($0, in: row)?.amount ?? 0 < 0 }
      }
  }

  /// Whether its dates are those of deals, and not of the prices.
  var isDatedByPurchase: Bool {
    heading(.date).has(.trade, .transaction, .purchase, .open)
      || (Set(dates).count > 1 && !heading(.date).has(.price)
        && !heading(.date).all.contains("asof"))
  }

  /// Whether it says what things are worth now.
  var isCurrent: Bool {
    has(.gain) || has(.dayChange) || (has(.quote) && (has(.costEach) || !has(.fee)))
      || heading(.value).has(.current)
  }

  /// Whether its rows are events. Positions may be dated too, but they say what things are worth.
  var isOfTrades: Bool {
    guard has(.date) else {
      return hasDeals && has(.action) && !heading(.action).has(.note) && !isCurrent
    }
    return hasDeals || hasUnknownDeals || !(has(.quantity) || has(.value))
      || (!isCurrent && !isOfSnapshots
        && (has(.fee) || has(.amount) || has(.debit) || isDatedByPurchase))
  }

  /// Whether one security has different actions on different dates, in words that are not known.
  private var hasUnknownDeals: Bool {
    columns[.action].map { tellsRowsApart($0[0]) } == true && !heading(.action).has(.note)
      && isDatedByPurchase && ![.gain, .dayChange, .quote].contains(where: has)
  }

  /// Whether it values much the same holdings on several dates.
  var isOfSnapshots: Bool {
    guard !isOneStatement else { return false }
    let isValued = has(.value) || has(.quote) || !isDatedByPurchase
    return has(.date) && isValued && ![.fee, .amount, .debit].contains(where: has) && !hasDeals
      && !heading(.date).has(.trade, .transaction, .purchase, .open)
      && (recurrence(of: identity)
        || (!isDatedByPurchase && columns[.date]?.contains(where: tellsRowsApart) == true))
  }

  /// Whether the same quantities come round on several dates, which purchases seldom do.
  var repeatsItsHoldings: Bool {
    !heading(.date).has(.trade, .transaction, .purchase, .open) && !has(.fee) && !has(.amount)
      && recurrence { identity(of: $0) + " " + texts(.quantity, in: $0).joined() }
  }

  /// Tells one security in one account from any other.
  func identity(of row: StoredRow) -> String {
    let name = [.isin, .symbol, .name, .description].flatMap { texts($0, in: row) }.first ?? ""
    return ([name.lowercased()] + texts(.account, in: row)).joined(separator: " ")
  }

  /// Whether each date lists most of what is ever listed. Deals list one or two things a day.
  private func recurrence(of key: (StoredRow) -> String) -> Bool {
    let days = Dictionary(grouping: rows.filter { !isTotal($0) }) { texts(.date, in: $0).first }
      .compactMap { $0.key == nil ? nil : Set($0.value.map(key)) }
    let all = Array(days.joined())
    let counts = Dictionary(grouping: all) { $0 }.mapValues { $0.count }
    return days.count > 1 && all.count { counts[$0, default: 0] > 1 } * 2 > all.count
      && all.count * 2 > days.count * counts.count
  }
}
