/// One thing that is true of a portfolio.
package enum PortfolioFact: Sendable {
  /// A gain or loss, and its percentage where one is safe.
  package struct Gain: Sendable {
    let money: Money
    let percent: Double?
  }

  /// One currency's total and its day's change. `unchanged` holdings have no change to give.
  package struct Worth: Sendable {
    let value: Money
    let change: Gain?
    let unchanged: Int
  }

  case worth([Worth], on: Timestamp?, isWhole: Bool)
  /// The same, after the portfolio's name in a list.
  case row([Worth], on: Timestamp?)
  /// No holding has a price.
  case unvalued(count: Int, cost: [Money])
  case allSold
  case movers([(Security, Money)])
  /// `currency` is given if there are others.
  case largest([Holding], of: Int, currency: String??)
  case cash([Money], share: Double?)
  /// `covered` of the holdings with a value have a known cost.
  case gain([(Gain, cost: Money)], covered: Int, of: Int)
  case growth(Change, since: Timestamp, until: Timestamp?, History.Basis)
  /// All that is known of one holding, after its name.
  case holding(Holding, day: Gain?, gain: Gain?)
  case note(PortfolioNote)
}

/// What may make a portfolio's figures wrong, or other than they seem.
package enum PortfolioNote: Sendable {
  case unpriced([Security], isAll: Bool)
  case stale([(Security, Timestamp?)])
  case pricesEndEarly(lastTrade: Timestamp)
  case unread([UnreadRow])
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
}

extension Portfolio {
  /// Returns its description: a paragraph, and in full, one for each holding.
  package func lines(_ detail: Summary.Detail, _ formatting: Formatting = Formatting())
    -> [Phrase]
  {
    func say(_ fact: PortfolioFact) -> Phrase { formatting.language.say(fact) }
    let rows = (detail == .full ? holdings : []).map {
      formatting.language.say(row: $0.row, of: $0.security)
    }
    return [Phrase(joining: facts(detail).map(say), with: " ")] + rows
  }

  package func facts(_ detail: Summary.Detail) -> [PortfolioFact] {
    let notes = notes(limit: detail == .full ? .max : 3).map(PortfolioFact.note)
    // A total that leaves something out must say so before anything else is said.
    let urgent = holdings.contains { $0.value == nil } && holdings.contains { $0.value != nil }
    let body = detail == .brief ? [] : movers + largest + cash + gain + growth
    return [headline] + notes.prefix(urgent ? 1 : 0) + body + notes.dropFirst(urgent ? 1 : 0)
  }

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

  var row: PortfolioFact { .row(worths, on: day) }

  private var worths: [PortfolioFact.Worth] {
    totals.compactMap { total -> PortfolioFact.Worth? in
      guard let value = total.value else { return nil }
      let unchanged = total.holdings.count { $0.value != nil && $0.dayChange == nil }
      let change = total.dayChange.map {
        PortfolioFact.Gain(Money($0, total.currency), on: unchanged == 0 ? value - $0 : 0)
      }
      return .init(value: Money(value, total.currency), change: change, unchanged: unchanged)
    }
  }

  private var headline: PortfolioFact {
    guard worths.isEmpty else {
      return .worth(worths, on: day, isWhole: holdings.allSatisfy { $0.value != nil })
    }
    guard !holdings.isEmpty else { return .allSold }
    let costs = totals.map { Money($0.holdings.reduce(0) { $0 + ($1.cost ?? 0) }, $0.currency) }
    return .unvalued(
      count: holdings.count, cost: holdings.allSatisfy { $0.cost != nil } ? costs : [])
  }

  /// Sums in unlike currencies cannot be ranked, so each currency gives its own.
  private var movers: [PortfolioFact] {
    guard holdings.count > 1 else { return [] }
    let found = totals.flatMap { total in
      total.holdings.map { ($0.security, Money($0.dayChange ?? 0, total.currency)) }
        .filter { $0.1.amount.magnitude >= 0.005 && total.holdings.count > 1 }
        .sorted { $0.1.amount.magnitude > $1.1.amount.magnitude }.prefix(totals.count > 1 ? 1 : 2)
    }
    return found.isEmpty ? [] : [.movers(found)]
  }

  private var largest: [PortfolioFact] {
    let filled = totals.filter { !$0.holdings.isEmpty }
    return filled.map { total in
      let valued = total.holdings.filter { $0.value != nil }
      let told = valued.isEmpty ? total.holdings : valued
      return .largest(
        Array(told.prefix(told.count == 4 ? 4 : 3)), of: total.holdings.count,
        currency: filled.count > 1 ? .some(total.currency) : .none)
    }
  }

  private var cash: [PortfolioFact] {
    let sums = totals.filter { $0.cash != 0 }.map { Money($0.cash, $0.currency) }
    guard let whole = totals.first?.value, !sums.isEmpty else { return [] }
    let isPart = totals.count == 1 && sums[0].amount > 0 && sums[0].amount < whole
    return [.cash(sums, share: isPart ? sums[0].amount / whole : nil)]
  }

  private var gain: [PortfolioFact] {
    let gains = totals.compactMap { total -> (PortfolioFact.Gain, cost: Money)? in
      let known = total.holdings.filter { $0.gain != nil }
      let cost = known.reduce(0) { $0 + ($1.cost ?? 0) }
      let gain = Money(known.reduce(0) { $0 + ($1.gain ?? 0) }, total.currency)
      return known.isEmpty ? nil : (.init(gain, on: cost), Money(cost, total.currency))
    }
    let (covered, valued) = (holdings.count { $0.gain != nil }, holdings.count { $0.value != nil })
    return gains.isEmpty ? [] : [.gain(gains, covered: covered, of: valued)]
  }

  private var growth: [PortfolioFact] {
    guard isFromTrades, let history, let start = history.series[0].time else { return [] }
    let end = history.series[history.series.count - 1].time
    return [.growth(history.change, since: start, until: end == day ? nil : end, history.basis)]
  }
}

extension Holding {
  package var row: PortfolioFact {
    .holding(
      self, day: dayChange.map { .init(Money($0, currency), on: (value ?? 0) - $0) },
      gain: gain.map { .init(Money($0, currency), on: cost ?? 0) })
  }
}

extension PortfolioFact.Gain {
  init(_ money: Money, on base: Double) {
    self.init(money: money, percent: base > 0 ? money.amount / base * 100 : nil)
  }
}
