/// A portfolio's worth over time, grown by its time-weighted return so that money paid in is no gain.
package struct History: Sendable {
  /// What must be said of it.
  package struct Basis: Equatable, Sendable {
    /// If not, it is today's holdings at past prices.
    let isFromTrades: Bool
    var hasDividends: Bool
    /// Holdings with no prices, or in another currency.
    let leftOut: [Security]
  }

  /// It ends at today's value.
  package let series: Series
  package let basis: Basis

  package var change: Change {
    Change(from: series.values[0], to: series.values[series.count - 1], allowsPercent: true)
  }

  /// The sums over all holdings for one row. Money moves between its two parts.
  private struct Step {
    /// The last row's shares at its prices, and at the prices of this row's deals, with income.
    var opening: Double = 0
    var beforeDeals: Double = 0
    /// The new shares at the prices of the deals, and at this row's.
    var afterDeals: Double = 0
    var closing: Double = 0
    /// The dividends that the price files show.
    var implied: Double = 0

    func growth(withImplied: Bool) -> Double {
      (opening > 0 ? (beforeDeals + (withImplied ? implied : 0)) / opening : 1)
        * (afterDeals > 0 ? closing / afterDeals : 1)
    }
  }

  /// Returns nil unless some holding has prices on two days.
  init?(of portfolio: Portfolio) {
    let all = portfolio.holdings + portfolio.closed
    func isFit(_ holding: Holding) -> Bool {
      holding.quotes?.study.allowsPercent == true && holding.quotes?.study.last != 0
        && holding.quantity ?? 0 >= 0 && !holding.trades.contains { $0.kind == .short }
    }
    guard let lead = all.first(where: isFit) else { return nil }
    let members = all.filter { isFit($0) && $0.currency == lead.currency }
    let prices = members.compactMap { $0.quotes?.study }.map {
      $0.cadence.isIntraday ? $0.whole.regrouped(by: .day) : $0.whole
    }
    let join = Join(prices, carrying: true)
    let days = Self.days(of: join, prices)
    let cadence = Cadence(of: prices[join.ruler].domain)
    let ends = days.map { cadence.end(of: $0) }
    let cash = portfolio.totals.first { $0.currency == lead.currency }?.cash ?? 0
    let idle = Step(opening: cash, beforeDeals: cash, afterDeals: cash, closing: cash)
    var steps = [Step](repeating: idle, count: days.count)
    var (start, isImplied) = (0, false)
    let income = members.flatMap { $0.trades }.filter { $0.kind == .income }
    // Dividends in another currency cannot be counted, and counting only some would mislead.
    let hasIncome = !income.isEmpty && income.allSatisfy { $0.amount != nil }
    for (member, holding) in members.enumerated() {
      let grown = hasIncome ? nil : prices[member].totalReturns
      isImplied = isImplied || grown != nil
      var holding = holding
      // What a spin-off brings is a gain only against the fall of the holding that it came from.
      for index in holding.trades.indices where members.count < all.count {
        holding.trades[index].isEarned = false
      }
      if !hasIncome { holding.trades.removeAll { $0.kind == .income } }
      let first = Self.add(holding, to: &steps, ends: ends, prices[member].values, grown) {
        join.point(of: member, in: $0)
      }
      start = max(start, first)
    }
    guard let first = steps.indices.dropFirst(start).first(where: { steps[$0].closing > 0 }),
      let last = steps.lastIndex(where: { $0.opening > 0 || $0.afterDeals > 0 }), first < last
    else { return nil }
    let today = members.reduce(cash) { $0 + ($1.value ?? 0) }
    func grow(withImplied: Bool) -> [Double] {
      // The first point is the moment of the first purchase, so its day's gain comes after it.
      var (levels, level) = (
        [1.0],
        first > start || steps[first].opening == 0 ? steps[first].growth(withImplied: false) : 1
      )
      for step in steps[first + 1...last] {
        level *= step.growth(withImplied: withImplied)
        levels.append(level)
      }
      let end = today > 0 ? today : max(steps[last].beforeDeals, steps[last].closing)
      return levels.map { $0 / level * end }
    }
    let values = grow(withImplied: false)
    guard values.allSatisfy({ $0 > 0 && Series.supports($0) }) else { return nil }
    basis = Basis(
      isFromTrades: portfolio.isFromTrades, hasDividends: hasIncome,
      leftOut: all.filter { !isFit($0) || $0.currency != lead.currency }
        .filter { $0.isHeld || $0.trades.contains { $0.quantity != 0 } }.map { $0.security })
    let precision = prices[join.ruler].domain.precision ?? .day
    var series = Series(
      name: "", kind: .quantity,
      domain: Domain(.instants(precision), keys: days[first...last].map { $0.seconds }),
      values: values,
      bars: hasIncome || isImplied ? [.adjustedClose: grow(withImplied: true)] : [:])
    (series.currency, series.origin) = (lead.currency, .portfolio(basis))
    series.call(.portfolio)
    self.series = series
  }

  /// Returns the latest date that any series has in each row.
  private static func days(of join: Join, _ prices: [Series]) -> [Timestamp] {
    var days = [Timestamp](repeating: Timestamp(seconds: .min / 2), count: join.count)
    let period = Cadence(of: prices[join.ruler].domain).period
    for (member, series) in prices.enumerated()
    where !join.isCoarsened || Cadence(of: series.domain).period == period {
      for row in days.indices {
        guard let time = join.point(of: member, in: row).flatMap(series.domain.time(at:)) else {
          continue
        }
        days[row] = max(days[row], time)
      }
    }
    return days
  }

  /// Adds a holding to each row. Returns the first row from which it has a price whenever held.
  private static func add(
    _ holding: Holding, to steps: inout [Step], ends: [Timestamp], _ prices: Column<Double>,
    _ grown: [Double]?, point: (Int) -> Int?
  ) -> Int {
    let scale = holding.quotes?.scale ?? 1
    var (held, rest) = (holding.trades.isEmpty ? holding.quantity ?? 0 : 0, holding.trades[...])
    var (previous, lastHeld, start): (Int?, Int?, Int) = (nil, nil, 0)
    for row in steps.indices {
      let here = point(row)
      let close = here.map { prices[$0] * scale } ?? 0
      var (bought, paid, sold, got, income) = (0.0, 0.0, 0.0, 0.0, 0.0)
      while let trade = rest.first, trade.day <= ends[row] {
        rest.removeFirst()
        // What happened before the prices begin is only the opening balance.
        let isEarly = previous == nil && ends[row].dayNumber > trade.day.dayNumber
        let sum = trade.quantity * (isEarly ? close : trade.price ?? close)
        if trade.kind == .income {
          income += trade.amount ?? 0
        } else if trade.quantity > 0 {
          (bought, paid) = (bought + trade.quantity, paid + sum)
          if trade.isEarned { steps[row].beforeDeals += sum }
        } else {
          (sold, got) = (sold - trade.quantity, got - sum)
        }
      }
      let before = held
      held = held + bought - sold <= (held + bought) * 1e-9 ? 0 : held + bought - sold
      guard let here else {
        if held > 0 || sold > 0 { start = row + 1 }
        continue
      }
      let dealt = bought > 0 ? paid / bought : sold > 0 ? got / sold : close
      if let previous, before > 0 {
        let opening = before * prices[previous] * scale
        steps[row].opening += opening
        steps[row].beforeDeals += before * dealt
        if let grown {
          steps[row].implied += opening * grown[here] / grown[previous] - before * close
        }
        lastHeld = row
      }
      // A dividend may be paid after the shares that earned it are sold.
      if let lastHeld { steps[lastHeld].beforeDeals += income }
      steps[row].afterDeals += (bought > 0 ? before + bought : held) * dealt
      steps[row].closing += held * close + (bought > 0 ? got : 0)
      previous = here
    }
    return start
  }
}
