import AudioGraphKit
import TestSupport
import Testing

private func day(_ index: Int) -> Timestamp {
  Timestamp(seconds: Seconds(Day.weekdays[index].number) * 86_400)
}

private func ledger(_ symbols: [String], trades: [Trade] = [], lots: [Lot] = []) -> Ledger {
  var ledger = Ledger()
  ledger.securities = symbols.map { Security(symbol: $0) }
  (ledger.trades, ledger.lots) = (trades, lots)
  return ledger
}

private func buy(_ quantity: Double, at price: Double, on index: Int) -> Trade {
  Trade(security: 0, day: day(index), kind: .deal, quantity: quantity, price: price)
}

private func isNear(_ found: Double?, _ wanted: Double) -> Bool {
  abs((found ?? .nan) - wanted) <= 1e-7 * max(1, abs(wanted))
}

extension Portfolio {
  fileprivate var text: String { lines(.standard)[0].written }
}

/// An account kept as a fund is: money paid in buys units at the day's price of a unit.
private struct Fund {
  var shares: [Double]
  var costs: [Double]
  var units: Double = 0
  var unitPrice: Double = 1
  var unitPrices: [Double] = []

  func worth(at prices: [Double]) -> Double { zip(shares, prices).reduce(0) { $0 + $1.0 * $1.1 } }
}

@Test(arguments: 0..<60)
func valuesAndReturnsAgreeWithADayByDayLedger(seed: Int) throws {
  var chance = Seeded(seed)
  let (count, length) = (chance.int(1...4), chance.int(20...90))
  let symbols = (0..<count).map { "S\($0)" }
  let splitDay = chance.int(5...length - 5)
  // The first stock splits in three, and only sometimes does the broker list that.
  let isBooked = chance.int(0...1) == 0
  let adjusted = symbols.map { _ in
    (0..<length).map { index in Double(5000 + index * 7 + chance.int(-150...150)) / 100 }
  }
  func traded(_ stock: Int, _ index: Int) -> Double {
    adjusted[stock][index] * (stock == 0 && index < splitDay ? 3 : 1)
  }
  var fund = Fund(shares: symbols.map { _ in 0 }, costs: symbols.map { _ in 0 })
  var (trades, dayGain): ([Trade], Double) = ([], 0)
  for index in 0..<length {
    let prices = symbols.indices.map { traded($0, index) }
    let before = index == 0 ? 0 : fund.worth(at: symbols.indices.map { traded($0, index - 1) })
    if index == splitDay {
      if isBooked {
        trades.append(
          Trade(security: 0, day: day(index), kind: .splitShares, quantity: 2 * fund.shares[0]))
      }
      fund.shares[0] *= 3
    }
    dayGain = fund.worth(at: prices) - before
    let dividend = index > 0 && chance.int(0...15) == 0 ? Double(chance.int(1...20)) : 0
    if dividend > 0 {
      trades.append(Trade(security: 0, day: day(index), kind: .income, amount: dividend))
    }
    if fund.units > 0 { fund.unitPrice = (fund.worth(at: prices) + dividend) / fund.units }
    for stock in symbols.indices where (index == 0 && stock == 0) || chance.int(0...7) == 0 {
      let held = fund.shares[stock]
      // Some of the first is always kept, so the fund never stands empty.
      let sale = stock == 0 ? held / 2 : chance.pick([held, held / 4])
      let quantity = held > 0 && chance.int(0...2) == 0 ? -sale : Double(chance.int(1...500))
      fund.costs[stock] += quantity * (quantity > 0 ? prices[stock] : fund.costs[stock] / held)
      fund.shares[stock] += quantity
      trades.append(
        Trade(
          security: stock, day: day(index), kind: .deal, quantity: quantity, price: prices[stock]))
    }
    fund.units = fund.worth(at: prices) / fund.unitPrice
    fund.unitPrices.append(fund.unitPrice)
  }
  let files = try symbols.indices.map { stock in
    let bars = (0..<length).map { index in
      var bar = PriceBar(time: day(index), close: traded(stock, index))
      bar.adjustedClose = isBooked && seed % 2 == 0 ? nil : adjusted[stock][index]
      return bar
    }
    return try Series(name: symbols[stock], bars: bars)
  }
  let portfolio = Portfolio(ledger(symbols, trades: trades.shuffled(using: &chance)), prices: files)
  let total = fund.worth(at: adjusted.map { $0[length - 1] })
  #expect(isNear(portfolio.totals[0].value, total))
  #expect(isNear(portfolio.totals[0].dayChange, dayGain))
  for holding in portfolio.holdings {
    let stock = try #require(symbols.firstIndex(of: holding.security.identifier))
    #expect(isNear(holding.quantity, fund.shares[stock]))
    #expect(isNear(holding.cost, fund.costs[stock]))
  }
  let history = try #require(portfolio.history)
  #expect(history.series.count == length)
  #expect(
    zip(history.series, fund.unitPrices).allSatisfy {
      isNear($0.value, $1 / fund.unitPrice * total)
    })
}

@Test func aLargePurchaseBelowTheCloseIsNoWindfall() throws {
  let trades = [buy(1, at: 100, on: 0), buy(1000, at: 99, on: 1)]
  let portfolio = Portfolio(ledger(["ACME"], trades: trades), prices: [try daily([100, 100, 110])])
  #expect(isNear(portfolio.history?.change.percent, 10))
}

@Test func theFirstDaysGainCounts() throws {
  let portfolio = Portfolio(
    ledger(["ACME"], trades: [buy(10, at: 80, on: 0)]), prices: [try daily([88, 90, 100])])
  #expect(isNear(portfolio.history?.change.percent, 25))
}

@Test func aReturnStartsWhereThePricesDo() throws {
  let early = Trade(
    security: 0, day: day(0).adding(days: -400), kind: .deal, quantity: 5, price: 20)
  let portfolio = Portfolio(
    ledger(["ACME"], trades: [early]), prices: [try daily([100, 105, 110])])
  #expect(
    portfolio.text.includes("up 10% since January 1, 2019, without dividends"), "\(portfolio.text)")
}

@Test func aTradeFarFromTheCloseIsDoubtedAndIsNoLoss() throws {
  let portfolio = Portfolio(
    ledger(["ACME"], trades: [buy(10, at: 400, on: 0)]), prices: [try daily([100, 100, 110])])
  #expect(portfolio.text.includes("Check ACME for a split"), "\(portfolio.text)")
  #expect(isNear(portfolio.history?.change.percent, 10))
}

@Test func aStalePriceIsNamedAndAddsNothingToTheDay() throws {
  let lots = [Lot(security: 0, quantity: 10), Lot(security: 1, quantity: 10)]
  let prices = [try daily([10, 10, 10, 11], name: "kite.us"), try daily([50, 40], name: "MOSS")]
  let text = Portfolio(ledger(["KITE", "MOSS"], lots: lots), prices: prices).text
  #expect(text.includes("worth 510.00, up 10.00 on the day"), "\(text)")
  #expect(text.includes("price of MOSS is older, from January 2, 2019"), "\(text)")
}

@Test func aPriceFileInAnotherCurrencyIsNotUsed() throws {
  var lot = Lot(security: 0, quantity: 10)
  lot.price = Money(5, "EUR")
  var series = try daily([6, 7])
  series.currency = "USD"
  let portfolio = Portfolio(ledger(["ACME"], lots: [lot]), prices: [series])
  #expect(portfolio.totals.map(\.value) == [50] && portfolio.text.includes("in dollars, not euros"))
}

@Test func pricesInPenceValueAHoldingInPounds() throws {
  var lot = Lot(security: 0, quantity: 10)
  lot.price = Money(7, "GBP")
  let portfolio = Portfolio(ledger(["ACME"], lots: [lot]), prices: [try daily([700, 720])])
  #expect(isNear(portfolio.totals[0].value, 72) && isNear(portfolio.totals[0].dayChange, 2))
}

@Test(arguments: [(400.0, 40.0), (101, 10)])
func positionsFromBeforeASplitAreMultiplied(price: Double, shares: Double) throws {
  let bars = (0..<20).map { index in
    var bar = PriceBar(time: day(index), close: index < 10 ? 400 : 100)
    bar.adjustedClose = 100
    return bar
  }
  var lot = Lot(security: 0, quantity: 10)
  lot.price = Money(price, nil)
  let portfolio = Portfolio(
    ledger(["ACME"], lots: [lot]), prices: [try Series(name: "ACME", bars: bars)])
  #expect(portfolio.holdings[0].quantity == shares)
}

@Test func aShortPositionRanksByItsSizeAndIsCalledShort() throws {
  let lots = [25.0, -35, 30].enumerated().map { security, quantity in
    var lot = Lot(security: security, quantity: quantity)
    lot.price = Money(10, nil)
    return lot
  }
  let text = Portfolio(ledger(["KITE", "MOSS", "WREN"], lots: lots), prices: []).text
  #expect(
    text.includes("You hold MOSS, short, minus 175% of the total; WREN, 150%; and KITE, 125%."),
    "\(text)")
}

@Test func aShortSaleCostsItsProceedsLessFees() throws {
  var sale = Trade(security: 0, day: day(0), kind: .short, quantity: -50, price: 80)
  sale.amount = 4010
  let trades = [sale, buy(10, at: 90, on: 1)]
  let portfolio = Portfolio(ledger(["ACME"], trades: trades), prices: [try daily([80, 90, 100])])
  // Four fifths of the 3,990 that came in stand against 40 shares at 100.
  #expect(isNear(portfolio.holdings[0].cost, -3192) && isNear(portfolio.holdings[0].gain, -808))
}
