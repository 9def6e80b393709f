/// What may make a portfolio's figures wrong, or other than they seem.
package enum PortfolioNote: Sendable {
  case unpriced([Security], isAll: Bool)
  case stale([(Security, Timestamp?)])
  case pricesEndEarly(lastTrade: Timestamp)
  case unread([UnreadRow])
  case misvalued([MisvaluedRow])
  case partial(Security)
  case partialAmong([Security])
  case mismatch(stated: Money, summed: Money)
  case otherCurrency(Security, file: String, held: String)
  case noCurrency([Security])
  case farPrice(Security, Money, close: Double, on: Timestamp?)
  case split(Security, ratio: Double)
  indirect case doubts(Statement)
  case cost(isEach: Bool)
  case more(Int)

  /// Whether the total may be wrong or leave something out, which must be said straight after it.
  var isOfTotal: Bool {
    switch self {
    case .unpriced(_, isAll: false), .unread, .misvalued, .partialAmong, .mismatch: true
    default: false
    }
  }
}

extension Portfolio {
  /// Each doubt once. At most `limit` are about single holdings.
  package func notes(limit: Int = 3) -> [PortfolioNote] {
    let held = holdings
    var notes: [PortfolioNote] = []
    let unpriced = held.filter { $0.value == nil }.map { $0.security }
    if !unpriced.isEmpty { notes.append(.unpriced(unpriced, isAll: unpriced.count == held.count)) }
    let stale = held.filter { $0.value != nil && $0.day != day }
    if !stale.isEmpty { notes.append(.stale(stale.map { ($0.security, $0.day) })) }
    if let day, let last = held.flatMap({ $0.trades }).map({ $0.day }).max(), last > day {
      notes.append(.pricesEndEarly(lastTrade: last))
    }
    // Only a history reaches back beyond the last two prices.
    let studies = held.compactMap { $0.study }.map {
      isFromTrades ? $0 : $0.confined(toPoints: max(0, $0.last - 1)...$0.last)
    }
    let doubted = studies.compactMap { study in
      study.doubts.map { (subject: study.subject, doubts: $0) }
    }
    if !doubted.isEmpty {
      notes.append(.doubts(studies[0].state(.caveat(.doubtsAmong(doubted, .short)))))
    }
    if !ledger.unread.isEmpty { notes.append(.unread(ledger.unread)) }
    if !ledger.misvalued.isEmpty { notes.append(.misvalued(ledger.misvalued)) }
    var (partial, single): ([Security], [PortfolioNote]) = ([], [])
    for note in (held + closed).flatMap({ $0.notes }) {
      if case .partial(let security) = note {
        partial.append(security)
      } else {
        single.append(note)
      }
    }
    if !partial.isEmpty { notes.append(.partialAmong(partial)) }
    if let (stated, summed) = ledger.mismatch {
      notes.append(.mismatch(stated: stated, summed: summed))
    }
    let plain = held.filter { $0.currency == nil && $0.value != nil }.map { $0.security }
    if totals.count(where: { $0.value != nil }) > 1, !plain.isEmpty {
      notes.append(.noCurrency(plain))
    }
    if let isCostEach { notes.append(.cost(isEach: isCostEach)) }
    return notes + single.prefix(limit)
      + (single.count > limit ? [.more(single.count - limit)] : [])
  }
}
