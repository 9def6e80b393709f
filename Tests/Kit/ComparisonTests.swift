import AudioGraphKit
import TestSupport
import Testing

private func labelled(_ name: String, _ pairs: KeyValuePairs<String, Double>) -> Series {
  let domain = Domain(.steps, keys: Array(1...Seconds(pairs.count)), labels: pairs.map(\.key))
  return Series(name: name, kind: .price, domain: domain, values: pairs.map(\.value))
}

@Test func severalSeriesAreComparedOverTheirCommonDates() throws {
  let text = Summary(of: [try daily([10, 12, 11, 99]), try daily([50, 51, 60], name: "Bolt")]).text
  #expect(
    text == """
      Both rose. Bolt led, up 20% to 60. Acme lagged, up 10%. That is from \
      January 1, 2019 to January 3, when Bolt ends. Since then, Acme rose 9 times over, to 99 on January 4, 2019.
      """)
}

@Test func labelsAreMatchedByName() {
  let text = Summary(of: [
    labelled("Old", ["FY19": 10, "FY20": 40, "FY21": 42]),
    labelled("New", ["fy20": 10, "FY21": 15]),
  ]).text
  #expect(
    text.contains(
      "That is from FY20, where New starts, to FY21. New led, up 50% to 15. Old lagged, up 5%."))
}

@Test func aStaleSeriesIsNamedAndSpoilsNothing() throws {
  let all = [
    try daily(ramp(10, 20, 40) + [20]), try daily(ramp(10, 90, 20), name: "Wren"),
    try daily(ramp(10, 11, 40) + [11], name: "Bolt"),
  ]
  let summary = Summary(of: all)
  #expect(summary.text.contains("Acme led, up 100% to 20.00. Bolt lagged, up 10%."))
  let aside = try #require(summary.sentences.first { $0.seriesIndex == 1 })
  #expect(aside.phrase.written == "Wren is left out, as it ends on January 28, 2019, at 86.")
  #expect(Summary(of: all, detail: .brief).text.contains("Wren is left out."))
}

@Test func aNewcomerDoesNotCutTheSpanShort() throws {
  let late = try daily(Array(repeating: .nan, count: 95) + ramp(10, 20, 5), name: "Wren")
  let text = Summary(of: [
    try daily(ramp(10, 20, 100)), try daily(ramp(10, 5, 100), name: "Bolt"), late,
  ]).text
  #expect(
    text.contains("Acme led, up 99%")
      && text.contains("Wren is left out, as it starts only on May 14, 2019."))
}

@Test func evenABriefComparisonSaysThatItsSpanIsCutShort() throws {
  let late = try daily(Array(repeating: .nan, count: 30) + ramp(10, 20, 10), name: "Wren")
  let text = Summary(of: [try daily(ramp(90, 10, 40)), late], detail: .brief).text
  #expect(text.contains("That is from February 12, 2019"), "\(text)")
}

@Test func evenABriefComparisonTellsALaterCrash() throws {
  let pair = [try daily([10, 15, 20, 12]), try daily([10, 11, 12], name: "Bolt")]
  #expect(
    Summary(of: pair, detail: .brief).text.hasSuffix("Since their last shared date, Acme fell 40%.")
  )
}

@Test func aJoinCarriesPricesForwardAndSaysWhatItLeftOut() throws {
  let pair = [try daily([1, 2, .nan, 4, 5, 6]), try daily([.nan, 2, 3, 4, 5])]
  let shared = Join(pair)
  #expect((0..<shared.count).map { shared.point(of: 0, in: $0) } == [1, 2, 3])
  let left = [0, 1].map(shared.leftOut).map { [$0.before, $0.between, $0.after] }
  #expect(left == [[1, 0, 1], [0, 1, 0]])
  let carried = Join(pair, carrying: true)
  let values = [0, 1].map { member in
    (0..<carried.count).map { carried.point(of: member, in: $0).map { pair[member][$0].value } }
  }
  #expect(values == [[1, 2, 2, 4, 5, 6], [nil, 2, 3, 4, 5, 5]])
}

@Test(arguments: [
  ([ramp(10, 20, 60), ramp(30, 61, 60)], "Both rose, moving together."),
  ([ramp(10, 20, 60), ramp(30, 20, 60)], "One rose and the other fell."),
  (
    [ramp(10, 11, 40) + ramp(11, 22, 20), ramp(10, 11, 40) + ramp(11, 8, 20)],
    "They kept close until February 27, 2019, then parted."
  ),
  ([ramp(10, 11, 60), ramp(10, 30, 60), ramp(10, 9, 60)], "Name 1 ended far ahead of the rest."),
])
func severalSeriesGetAGist(all: [[Double]], gist: String) throws {
  let series = try all.enumerated().map { try daily($1, name: "Name \($0)") }
  let first = try Summary(of: series, titled: "Shops").sentences[0]
  #expect(first.phrase.written == "Shops: " + gist && first.role == .gist)
}

@Test func unlikeChangesAreNotRanked() throws {
  let text = Summary(of: [
    try daily([10, 20]), try daily([1000, 1020], name: "Bolt"), try daily([0, 5], name: "Zero"),
  ]).text
  #expect(!text.contains("led") && text.hasSuffix("The 3 series cannot be ranked by percent."))
}

@Test func twentySeriesStillMakeAShortDescription() throws {
  var chance = Seeded(1)
  let all = try (0..<20).map {
    try daily(chance.cents(100).map(Double.init), name: "Long Company Name \($0)")
  }
  #expect(Summary(of: all).text.split(separator: " ").count <= 120)
  #expect(Summary(of: all, detail: .brief).text.split(separator: " ").count <= 30)
}

@Test func aLeaderThatFirstCollapsedIsToldSo() throws {
  let text = Summary(of: [
    try daily(ramp(100, 25, 20) + ramp(25, 131, 40) + [131]),
    try daily(ramp(50, 51, 61), name: "Bolt"),
  ]).text
  #expect(
    text.contains("Acme led, up 31%")
      && text.contains("At its low, on January 29, 2019, Acme was down 75%."), "\(text)")
}

@Test func aCrashThatAllSharedIsTold() throws {
  let text = Summary(of: [
    try daily(ramp(90, 100, 20) + ramp(100, 60, 5) + ramp(60, 150, 40)),
    try daily(ramp(45, 50, 20) + ramp(50, 40, 5) + ramp(40, 55, 40), name: "Bolt"),
  ]).text
  #expect(
    text.contains(
      "Both fell between January 29, 2019 and February 5, each by between 20% and 40%."), "\(text)")
}

@Test func aLeaderThatLostItsGainsOnTheWayIsToldSo() throws {
  let text = Summary(of: [
    try daily(ramp(100, 140, 20) + ramp(140, 105, 20) + ramp(105, 145, 20) + [145]),
    try daily(ramp(50, 55, 61), name: "Bolt"),
  ]).text
  #expect(text.hasSuffix("Acme fell 25% between January 29, 2019 and February 26."), "\(text)")
}

@Test func aLeaderThatCameFromBehindIsSaidTo() throws {
  let all = [
    try daily([100, 90, 80, 80, 80, 80, 85, 90, 95, 130, 150], name: "Kite"),
    try daily([100, 110, 130, 150, 150, 140, 130, 120, 110, 100, 90], name: "Moss"),
  ]
  let words = Summary(of: all).text
  #expect(
    words.contains("Kite was behind for most of the time, and has led since January 1"), "\(words)")
}

@Test func pricesFarApartDidNotKeepCloseThoughOneLaterCollapsed() throws {
  let risen = ramp(10, 18, 20) + ramp(18, 11, 20) + ramp(11, 22, 20)
  let fallen = ramp(10, 10, 40) + ramp(10, 0.5, 20)
  let text = Summary(of: [try daily(risen), try daily(fallen, name: "Bolt")]).text
  #expect(!text.contains("kept close"), "\(text)")
}

@Test func aPriceThatStartsAfterTheRestEndDoesNotStopTheirRace() throws {
  let all = try [("Ash", 0, 1.0), ("Bay", 0, 2), ("Cwm", 0, 3), ("Dene", 40, 4)].map {
    name, start, pace in
    try Series(
      name: name,
      times: (0..<20).map { Timestamp(seconds: Int64(Day.weekdays[start + $0].number) * 86_400) },
      values: (0..<20).map { 100 + pace * Double($0) }, kind: .close)
  }
  let words = Summary(of: all).text
  #expect(words.contains("Cwm led, up 57%") && words.contains("Dene"), "\(words)")
}

@Test func aCliffInOnePriceIsToldThoughItsEndsShowTheFall() throws {
  let text = Summary(of: [
    try daily(ramp(100, 101, 21) + ramp(90, 89, 21)), try daily(ramp(50, 52, 42), name: "Bolt"),
  ]).text
  #expect(text.contains("Acme fell 11% between January 29, 2019 and January 30."), "\(text)")
}
