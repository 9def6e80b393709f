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
  /// `isSure` is false if some rows were not counted.
  case empty(isSure: Bool)
  /// `among` is a sum in their currency, if there are holdings in others.
  case movers([(Security, Money)], among: Money?)
  case largest([Holding], of: Int, among: Money?)
  case cash([Money], share: Double?)
  /// `covered` of the holdings with a value have a known cost.
  case gain([(Gain, cost: Money)], covered: Int, of: Int)
  case growth(Change, since: Timestamp, until: Timestamp?, History.Basis)
  /// All that is known of one holding, after its name.
  case holding(Holding, day: Gain?, gain: Gain?)
  case note(PortfolioNote)
}

extension Portfolio {
  /// Returns its description: a paragraph, and in full, one for each holding.
  package func lines(_ detail: Summary.Detail, _ formatting: Formatting = Formatting()) -> [Phrase]
  {
    let rows = (detail == .full ? holdings : []).map {
      Message("portfolio-row", ["name": $0.security.message, "holding": $0.row.message])
    }
    return ([.sentences(facts(detail).map { $0.message })] + rows).map(formatting.language.say)
  }

  package func facts(_ detail: Summary.Detail) -> [PortfolioFact] {
    let notes = notes(limit: detail == .full ? .max : 3)
    let body = detail == .brief ? [] : movers + largest + cash + gain + growth
    func told(_ test: (PortfolioNote) -> Bool) -> [PortfolioFact] {
      notes.filter(test).map(PortfolioFact.note)
    }
    return told { $0.isDoubt } + [headline] + told { $0.isOfTotal } + body
      + told { !$0.isDoubt && !$0.isOfTotal }
  }

  var row: PortfolioFact { .row(worths, on: day) }

  private var worths: [PortfolioFact.Worth] {
    totals.compactMap { total -> PortfolioFact.Worth? in
      guard let value = total.value else { return nil }
      let unchanged = total.holdings.count { $0.value != nil && $0.dayChange == nil }
      // Without the cash that a short sale brought in, the total is no base for a percentage.
      let isBase =
        unchanged == 0 && (total.cash != 0 || !total.holdings.contains { $0.value ?? 0 < 0 })
      let change = total.dayChange.map {
        PortfolioFact.Gain(Money($0, total.currency), on: isBase ? value - $0 : 0)
      }
      return .init(value: Money(value, total.currency), change: change, unchanged: unchanged)
    }
  }

  private var headline: PortfolioFact {
    guard worths.isEmpty else {
      return .worth(worths, on: day, isWhole: holdings.allSatisfy { $0.value != nil })
    }
    guard !holdings.isEmpty else { return .empty(isSure: !notes().contains { $0.isDoubt }) }
    let costs = totals.map { Money($0.holdings.reduce(0) { $0 + ($1.cost ?? 0) }, $0.currency) }
    return .unvalued(
      count: holdings.count, cost: holdings.allSatisfy { $0.cost ?? -1 >= 0 } ? costs : [])
  }

  /// Sums in unlike currencies cannot be ranked, so only the first has movers.
  private var movers: [PortfolioFact] {
    guard let total = totals.first, total.holdings.count(where: { $0.value != nil }) > 1 else {
      return []
    }
    let found = total.holdings.map { ($0.security, Money($0.dayChange ?? 0, total.currency)) }
      .filter { $0.1.isFelt }.sorted {
        $0.1.amount.magnitude > $1.1.amount.magnitude
      }
    return found.isEmpty ? [] : [.movers(Array(found.prefix(2)), among: scope(of: total))]
  }

  private var largest: [PortfolioFact] {
    let isPriced = holdings.contains { $0.value != nil }
    return totals.compactMap { total in
      let told = total.holdings.filter { $0.value != nil || !isPriced }
      let shown = Array(told.prefix(told.count == 4 ? 4 : 3))
      return told.isEmpty ? nil : .largest(shown, of: told.count, among: scope(of: total))
    }
  }

  private func scope(of total: Total) -> Money? {
    totals.count > 1 ? Money(total.value ?? 0, total.currency) : nil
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
      // A short sale's proceeds are at stake too, and do not lessen what the rest cost.
      let cost = known.reduce(0) { $0 + ($1.cost?.magnitude ?? 0) }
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
      gain: gain.map { .init(Money($0, currency), on: cost?.magnitude ?? 0) })
  }
}

extension PortfolioFact.Gain {
  init(_ money: Money, on base: Double) {
    self.init(money: money, percent: base > 0 ? money.amount / base * 100 : nil)
  }
}
