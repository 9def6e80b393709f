import AudioGraphKit
import Foundation
import TestSupport
import Testing

@Test func aStoryIsToldInOrderWithItsExtremes() throws {
  var series = try daily(ramp(100, 80, 20) + ramp(80, 130, 40) + ramp(130, 117, 20) + [117])
  series.currency = "USD"
  #expect(
    Summary(of: series).text == """
      Acme closed at $117.00 on April 23, 2019, down 0.55% on the day. It fell 20%, then more than \
      recovered, ending 17% higher after four months. From $100.00 it fell 20% to its lowest close, \
      $80.00, on January 29, then rose to its highest close, $130.00, on March 26. It is now 10% \
      below that.
      """)
}

@Test(arguments: [
  ([5.0], "Acme closed at 5 on January 1, 2019, its only point."),
  ([5, 5, 5], "Acme closed at 5 at every point from January 1, 2019 to January 3."),
  ([-2, 1], "Acme closed at 1 on January 2, 2019, up 3 from minus 2 on January 1."),
  (
    [0.00001234, 0.00002468],
    "Acme closed at 0.00002468 on January 2, 2019, up 100% from 0.00001234 on January 1."
  ),
  (
    [187.149994, 187.160004],
    "Acme closed at 187.16 on January 2, 2019, up 0.01% from 187.15 on January 1."
  ),
  ([100_000, 1], "Acme closed at 1 on January 2, 2019, down 99.999% from 100,000 on January 1."),
])
func smallSeriesReadNaturally(values: [Double], text: String) throws {
  #expect(Summary(of: try daily(values)).text == text)
}

@Test func aRateMovesInPercentagePoints() throws {
  let text = Summary(of: try daily([4, 5], kind: .rate)).text
  #expect(text == "Acme was 5% on January 2, 2019, up 1 percentage point from 4% on January 1.")
}

@Test func categoriesAreRankedAndHaveNoTrend() throws {
  let series = try Series(name: "Sales", labels: ["North", "South", "East"], values: [2, 9, 4])
  #expect(
    Summary(of: series, detail: .brief).text
      == "Bar chart of Sales: South is highest at 9, 5 above East. The lowest is North at 2.")
}

@Test(arguments: 0..<10) func noiseHasNoStory(seed: Int) throws {
  var chance = Seeded(seed)
  let shape = Study(
    of: try daily((0..<200).map { _ in Double(chance.int(900...1000) + chance.int(0...100)) }))
  #expect(shape.trend == .flat && shape.phases.count == 1)
}

@Test func aCrashIsNotHiddenByLaterGrowth() throws {
  let values = ramp(30, 7, 60) + ramp(7, 30, 60) + ramp(30, 220, 60)
  let phases = Study(of: try daily(values)).phases
  #expect(!phases.contains { $0.direction == .flat && ($0.from.index..<$0.to.index).contains(60) })
}

@Test func aHoleIsToldAndAHolidayIsNot() throws {
  func text(without gap: Range<Int>) throws -> String {
    let days = Day.weekdays.prefix(80).enumerated().filter { !gap.contains($0.offset) }
    let series = try Series(
      name: "A", dates: days.map(\.element.date), values: days.map { Double($0.offset + 9) },
      timeZone: Day.utc)
    return Summary(of: series).text
  }
  #expect(
    try text(without: 20..<40).hasSuffix("There is no data between January 28 and February 26."))
  #expect(try !text(without: 20..<23).contains("no data"))
}

@Test func aSpikeDoesNotCostTheStory() throws {
  var values = ramp(60, 20, 30) + ramp(20, 120, 150) + ramp(120, 55, 300) + ramp(55, 95, 10)
  values[30] = -150
  let turns = Study(of: try daily(values)).phases.map(\.to.index)
  #expect(turns.contains(30) && turns.contains(180))
}

@Test(arguments: 0..<10) func scatterAboutATrendIsOnePhase(seed: Int) throws {
  var chance = Seeded(seed)
  let values = (0..<200).map { 100 + Double($0 + chance.int(0...30) + chance.int(0...30)) }
  #expect(Study(of: try daily(values)).phases.map(\.direction) == [.rising])
}

@Test func aNameStaysTextInSSMLAndOnATerminal() throws {
  let phrase = Summary(of: try daily([1], name: "A&B <break/>\u{1B}[2J")).phrase
  #expect(
    phrase.ssml.contains("A&amp;B &lt;break/&gt; closed") && !phrase.written.contains("\u{1B}"))
}
