/// What may make a portfolio's figures wrong, or other than they seem.
package enum PortfolioNote: Sendable {
  /// Something that the importer assumed or did not understand.
  case reading(Problem)
  case snapshots(count: Int)
  case hundredfold(Security, isDearer: Bool)
  case hundredths(Security)
  case spinoff(Security)
  case unclearFiles([Security])
  case clash(Security, older: Double, newer: Double, on: Timestamp)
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

  /// Whether the figures may be wrong, which must be said before them.
  package var isDoubt: Bool {
    switch self {
    case .reading, .snapshots, .hundredfold, .farPrice, .unread, .misvalued, .partialAmong,
      .mismatch, .clash:
      true
    default: false
    }
  }

  /// Whether it says what the total leaves out.
  var isOfTotal: Bool { if case .unpriced(_, isAll: false) = self { true } else { false } }
}

extension Portfolio {
  /// Each doubt once. At most `limit` are about single holdings.
  package func notes(limit: Int = 3) -> [PortfolioNote] {
    let held = holdings
    var notes = ledger.doubts.map(PortfolioNote.reading)
    if ledger.snapshotCount > 1 { notes.append(.snapshots(count: ledger.snapshotCount)) }
    notes += held.compactMap { $0.hundredfold }.prefix(1)
    notes += clashes.prefix(limit)
    let unpriced = held.filter { $0.value == nil }.map { $0.security }
    if !unpriced.isEmpty { notes.append(.unpriced(unpriced, isAll: unpriced.count == held.count)) }
    if !unclear.isEmpty { notes.append(.unclearFiles(unclear)) }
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

extension Holding {
  /// A cost and a price a hundred times apart may be in pounds and pence, unless both say not.
  fileprivate var hundredfold: PortfolioNote? {
    guard let value, let cost, trades.isEmpty, case let ratio = value / cost,
      currency == nil || Money.hasHundredths(currency),
      [100, 0.01].contains(where: { ratio.remoteness(from: $0) < 1 })
    else { return nil }
    return .hundredfold(security, isDearer: ratio > 1)
  }
}
