import AudioGraphKit
import TestSupport
import Testing

private func stock(
  _ closes: [Double], name: String = "ACME", _ change: (Int, inout PriceBar) -> Void = { _, _ in }
) throws -> Series {
  let bars = closes.enumerated().map { index, close in
    var bar = PriceBar(
      time: Timestamp(seconds: Seconds(Day.weekdays[index].number) * 86_400), close: close)
    change(index, &bar)
    return bar
  }
  return try Series(name: name, bars: bars)
}

/// 300 closes that go round between 99 and 101.
private let calm: [Double] = (0..<300).map { [100, 101, 100, 99][$0 % 4] }

private func news(_ all: [Series], since index: Int? = nil, _ detail: Summary.Detail = .standard)
  throws -> String
{
  let found = try #require(News(all, since: index.flatMap { all[0][$0].time }))
  return found.sentences(detail).map(\.phrase.written).joined(separator: " ")
}

@Test func newsOfTwentyStocksIsShortAndStartsWithTheLargest() throws {
  let all = try (0..<20).map { number in
    try stock(calm + [number < 8 ? 90 - Double(number) : 100], name: "Stock\(number)")
  }
  let text = try news(all)
  #expect(text.includes("2020: Stock7 is down 16.2% to 83, a 52-week closing low"), "\(text)")
  #expect(text.hasSuffix("Nothing stands out for the other 12, which moved at most 1%."))
  #expect(text.words.count <= 64 && text.includes("There is also news of"))
  #expect(try !news(all, .full).includes("also"))
}

@Test func aMoveIsLargeOnlyForItsOwnStock() throws {
  let wild = (0..<300).map { [100.0, 106][$0 % 2] }
  let text = try news([stock(wild + [101], name: "Wild"), stock(calm + [102], name: "Calm")])
  #expect(text.includes("Calm is up 3%") && text.includes("Nothing stands out for Wild"), "\(text)")
}

@Test func dividendsSplitsVolumeAndStaleFilesAreNews() throws {
  let paying = try stock(calm, name: "Pays") { index, bar in
    (bar.dividend, bar.volume) = (index == 298 ? 0.5 : 0, index == 297 ? 4000 : 1000)
  }
  let split = try stock(calm.enumerated().map { $0 < 298 ? $1 * 2 : $1 }, name: "Splits") {
    $1.adjustedClose = calm[$0]
  }
  let text = try news(
    [paying, split, stock(Array(calm.prefix(200)), name: "Old")], since: 295, .full)
  for words in [
    "Splits is unchanged at 99, after a 2-for-1 split", "4 times its usual volume", "0.5 a share",
    "Old stop on October 7, 2019",
  ] {
    #expect(text.includes(words), "\(text)")
  }
}

@Test func aShortHistoryHasNoYearlyHigh() throws {
  #expect(try !news([stock(Array(calm.prefix(100)) + [120])]).includes("52-week"))
}

@Test func aCrossingIsNewsOnlyAfterATimeOnOneSide() throws {
  #expect(try news([stock(ramp(120, 100, 250) + [109])]).includes("now above its 200-day average"))
  #expect(try !news([stock(calm + [100.5])]).includes("average"))
}

@Test func regroupedBarsKeepTheirExtremesAndSums() throws {
  // The first week has four days.
  let days = try stock([10, 12, 9, 11, 13, 14]) { index, bar in
    (bar.open, bar.high, bar.low, bar.volume) = (
      bar.close - 0.5, bar.close + 1, bar.close - 1, Double(index + 1)
    )
  }
  let weeks = days.regrouped(by: .week)
  #expect(weeks.pairs == ["2019-01-04=11.0", "2019-01-08=14.0"])
  #expect([.open, .high, .low, .volume].map { weeks.bar($0, at: 0) } == [9.5, 13, 8, 10])
}

@Test func regroupingKeepsTheDayOfADividend() throws {
  let days = try stock([100, 100, 100, 100, 50, 100]) { $1.dividend = $0 == 4 ? 5 : 0 }
  let change = Study(of: try days.regrouped(by: .week).measured(.totalReturn)).change
  #expect(abs((change.percent ?? 0) - 10) < 1e-9)
}

@Test(arguments: [
  (Indicator.totalReturn, Indicator.Lack.dividends), (.volume, .volume),
  (.rsi, .points(needed: 15)),
])
func aMeasureThatCannotBeHadIsRefused(indicator: Indicator, lack: Indicator.Lack) throws {
  let series = try stock([1, 2, 3])
  #expect(throws: lack) { try series.measured(indicator) }
}

@Test func changingMeasureKeepsTheDate() throws {
  var cursor = Cursor(try stock(ramp(100, 200, 100)))
  cursor.perform(.move(to: 60))
  let (date, price) = (cursor.point.x, cursor.point.value)
  #expect(
    cursor.perform(command: "measure average-50").full.written.hasPrefix(
      "ACME 50-day average, 135.50"))
  #expect(cursor.perform(command: "measure").full.written.hasPrefix("ACME RSI, 100"))
  #expect(cursor.perform(command: "measure volume").isBoundary)
  #expect(cursor.perform(command: "measure price").point.value == price && cursor.point.x == date)
}

@Test(arguments: [
  (Rotor.doji, [100.0, 102, 98, 100.1], "doji"), (.hammer, [100, 101, 96, 101], "hammer"),
  (.engulfing, [99, 104, 99, 104], "rising engulfing"),
])
func candleRotorsFindTheirShape(rotor: Rotor, shape: [Double], name: String) throws {
  let series = try stock(ramp(110, 100, 10) + [shape[3]]) { index, bar in
    let figures = index == 10 ? shape : [bar.close + 1, bar.close + 1.5, bar.close - 0.5]
    (bar.open, bar.high, bar.low) = (figures[0], figures[1], figures[2])
  }
  var cursor = Cursor(series)
  cursor.perform(.rotor(rotor))
  #expect(cursor.perform(.next).full.written.includes(name) && cursor.index == 10)
  #expect(!cursor.availableRotors.contains(.shootingStar))
}

@Test func dividendsThatChangeTheLeadAreTold() throws {
  let grower = try stock(ramp(100, 110, 50) + [110], name: "Grows") { _, bar in bar.dividend = 0 }
  let payer = try stock(Array(repeating: 100, count: 50) + [101], name: "Pays") {
    $1.dividend = $0 == 20 ? 15 : 0
  }
  for detail in Summary.Detail.allCases {
    let text = Summary(of: [grower, payer], detail: detail).text
    #expect(text.includes("With dividends reinvested: Pays up 16.2% and Grows up 10%."), "\(text)")
  }
  #expect(Summary(of: payer).text.includes("With dividends reinvested, it is up 16.2%."))
  #expect(!Summary(of: grower).text.includes("dividends"))
}

@Test func aMeasureTellsTheDoubtsOfItsSourceAndHasNoneOfItsOwn() throws {
  var closes = calm
  closes[150] = 10_000
  #expect(Summary(of: try stock(closes).measured(.rsi)).text.includes("may be wrong for ACME"))
  let busy = try stock(calm) { $1.volume = $0 == 150 ? 100_000 : 1000 + Double($0 % 3) }
  #expect(!Summary(of: try busy.measured(.volume)).text.includes("may be wrong"))
}

@Test(arguments: [nil, 190] as [Int?])
func aStaleFileIsNotAmongTheQuiet(since: Int?) throws {
  let flat = [Double](repeating: 100, count: 220)
  let all = try ["A", "B", "C"].map { try stock(flat, name: $0) }
  let text = try news(all + [stock(Array(flat.prefix(200)), name: "Old")], since: since)
  #expect(text.includes("Nothing stands out for the other 3,"), "\(text)")
}

@Test(arguments: [Indicator.price, .drawdown])
func regroupedPointsAreSaidToBeEachPeriodsLast(indicator: Indicator) throws {
  let study = Study(of: try stock(calm).regrouped(by: .month).measured(indicator))
  for studies in [[study], [study, study]] {
    let told = Summary.caveats(of: studies, exceptMain: false).map(\.english)
    #expect(told == ["Only each month's last close counts."])
  }
}

@Test func aRegroupedDividendClaimsNoDay() throws {
  let months = try stock(calm) { $1.dividend = $0 == 30 ? 2 : 0 }.regrouped(by: .month)
  guard
    case .dividend(2, over: .month) = Figures.of(Study(of: months)).landing(on: 1, by: .dividend)
  else {
    Issue.record("The dividend is not told as its month's.")
    return
  }
}

@Test func aPortfoliosTotalReturnIsSaidToHaveDividends() throws {
  let prices = try stock(calm) { $1.dividend = $0 == 30 ? 2 : 0 }
  var ledger = Ledger()
  ledger.securities = [Security(symbol: "ACME")]
  let day = try #require(prices[0].time)
  ledger.trades = [Trade(security: 0, day: day, kind: .deal, quantity: 1, price: 100)]
  let line = try #require(Portfolio(ledger, prices: [prices]).history).series
  let told = Summary.caveats(of: [Study(of: try line.measured(.totalReturn))], exceptMain: false)
  #expect(told.contains { $0.english.includes("time-weighted, with dividends") })
}

@Test func eachOfFiveStocksIsToldWithItsDividends() throws {
  let all = try ["Ash", "Bay", "Cwm", "Dene", "Elm"].enumerated().map { place, name in
    try stock(Array(repeating: 100, count: 50) + [100 + Double(place)], name: name) {
      $1.dividend = $0 == 20 ? 15 : 0
    }
  }
  // 101 times 1.15 is 116.15.
  #expect(Summary(of: all).text.includes("Bay up 16.2% and Ash up 15%."))
}
