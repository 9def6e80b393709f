import AudioGraphKit
import TestSupport
import Testing

private let calm: [Double] = (0..<40).map { (index: Int) in
  let cents: Int = 50_000 + index * 37 + index % 3 * 210
  return Double(cents) / 100
}

private func changed(at changes: [Int: Double]) -> [Double] {
  calm.indices.map { changes[$0] ?? calm[$0] }
}

private func doubted(_ series: Series) -> [ClosedRange<Int>] {
  DoubtSearch.doubts(in: series).map(\.points)
}

@Test(
  arguments: [51_000, 5_100, 51, 5.1, 510_000, -999, -9999.9, 99_999, 0, -1, -510, 13_000], [9, 20])
func aFlawedValueIsDoubted(value: Double, index: Int) throws {
  #expect(try doubted(daily(changed(at: [index: value]))) == [index...index])
}

@Test(arguments: [0...9, 30...39, 12...17, 39...39, 0...0])
func aStretchInPenceIsDoubted(stretch: ClosedRange<Int>) throws {
  let values = calm.indices.map { calm[$0] * (stretch.contains($0) ? 100 : 1) }
  #expect(try doubted(daily(values)) == [stretch])
}

private func crash(to share: Double) -> [Double] { calm[..<20] + calm[20...].map { $0 * share } }

private let events: [[Double]] = [
  crash(to: 0.1), crash(to: 0.04),
  changed(at: [34: 300, 35: 170, 36: 10.7, 37: 0.107, 38: 0.002, 39: 0.001]),
  changed(at: [20: 1100, 21: 2400, 22: 1300, 23: 600]),
  [19.87, 19.87, 18.27, -37.63, 10.01, 13.78, 16.5, 16.94, 12.78],
  [5, 0.2, 20, 0, 0, 7, 70, 0.7, 3, 0], [1, 1, 1, 10, 1, 1, 1, 1], [1, 1, 1, 0, 1, 1, 1, 1, 1, 1],
]

@Test(arguments: events)
func eventsRaiseNoDoubt(values: [Double]) throws {
  #expect(try doubted(daily(values)) == [])
}

@Test func aBarThatContradictsItselfIsDoubted() throws {
  var bars = try calm.indices.map { index in
    PriceBar(
      time: try #require(Timestamp(year: 1980 + index)), high: calm[index] + 3,
      low: calm[index] - 3,
      close: calm[index])
  }
  bars[7].close += 30
  bars[20].high? *= 100
  #expect(try doubted(Series(name: "A", bars: bars)) == [7...7, 20...20])
}

@Test(arguments: Summary.Detail.allCases)
func anAppsSeriesIsDoubtedByDate(detail: Summary.Detail) throws {
  let series = try daily(changed(at: [20: 51_000]))
  let text = Summary(of: series, detail: detail).text
  #expect(text.contains("The data may be wrong on January 29, 2019") && !text.contains("--"))
  let both = try Summary(of: [daily(calm, name: "Bolt"), series], detail: detail).text
  #expect(both.contains("may be wrong"))
}

@Test(arguments: [(19, 250.0), (22, 250), (30, 500)])
func aListedSplitCountsWithinAFewDays(listed: Int, first: Double) throws {
  var bars = try calm.indices.map { index in
    PriceBar(
      time: try #require(Timestamp(year: 2024, month: 1 + index / 31, day: 1 + index % 31)),
      close: calm[index] / (index < 20 ? 1 : 2))
  }
  for index in bars.indices { bars[index].adjustedClose = bars[index].close }
  bars[listed].split = 2
  let series = try Series(name: "A", bars: bars)
  #expect(series[0].value == first && series.bar(.adjustedClose, at: 0) == first)
}
