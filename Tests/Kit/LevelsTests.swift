import AudioGraphKit
import TestSupport
import Testing

private func text(_ all: [[Double]], kind: Series.Kind = .quantity) throws -> String {
  Summary(of: try zip(all, ["Oslo", "Lima", "Pune"]).map { try daily($0, name: $1, kind: kind) })
    .text
}

@Test func linesThatAreNotPricesAreToldByWhichIsHigher() throws {
  #expect(
    try text([[4, 6, 9, 13], [100, 120, 130, 180]]) == """
      Both rose. Lima was above Oslo throughout. Oslo rose 225% to 13. Lima \
      rose 80% to 180. That is from January 1, 2019 to January 4.
      """)
}

@Test(arguments: [
  (
    [1.0, 1, 9, 9, 9, 9, 9, 9],
    "Lima was higher before January 3, 2019, and Oslo from"
  ),
  ([5, 9, 9, 9, 9, 9, 9, 9], "Oslo has been higher since January 2, 2019."),
  ([1, 9, 1, 1, 1, 9, 9, 9], "Lima was higher most of the time before January 8, 2019, and Oslo"),
  ([9, 9, 9, 1, 9, 9, 9, 9], "Oslo was higher most of the time."),
  ([9, 9, 9, 9, 9, 9, 9, 5], "Oslo was higher most of the time."),
  ([9, 9, 9, 9, 9, 9, 1, 9], "Oslo was higher most of the time."),
  ([1, 9, 1, 9, 1, 9, 1, 9], "Oslo is higher at the end, but not throughout."),
])
func theHigherLineIsToldWithHowLongItHasBeen(oslo: [Double], words: String) throws {
  #expect(try text([oslo, oslo.map { _ in 5 }]).contains(words))
}

@Test func linesFarApartNeverKeptClose() throws {
  let (rising, falling) = (ramp(10, 11, 40) + ramp(11, 22, 20), ramp(10, 11, 40) + ramp(11, 8, 20))
  #expect(try text([rising, falling], kind: .scale).contains("kept close"))
  for kind in [Series.Kind.scale, .quantity] {
    #expect(try !text([rising, falling.map { $0 + 30 }], kind: kind).contains("close"))
  }
}

@Test func humpsAreNotToldByTheirEndsAlone() throws {
  let hump = ramp(10, 30, 30) + ramp(30, 10, 30)
  let words = try text([hump.map { $0 + 5 }, hump], kind: .scale)
  #expect(words.contains("Oslo peaked at 35 on February 12, 2019."), "\(words)")
}

@Test func onlyLinesThatTurnGoUpAndDownTogether() throws {
  let hump = ramp(10, 30, 30) + ramp(30, 10, 30)
  #expect(try text([hump, hump.map { 50 - $0 }]).hasPrefix("When one is high, the other is low."))
  let climb = (0..<30).map { Double(100 + $0 * 10 + $0 % 2) }
  #expect(try text([climb, climb.map { $0 + 400 }]).hasPrefix("Both rose. "))
}

@Test func evenSpacingIsNotFarAboveTheRest() throws {
  let words = try text([ramp(20, 34, 9), ramp(20, 24, 9), ramp(20, 14, 9)], kind: .rate)
  #expect(words.hasPrefix("Of the 3, 2 rose and 1 fell."), "\(words)")
}

@Test func seriesThatOnlyMeetAreEachGivenAShape() throws {
  let words = try text([[100, 120, 160, .nan, .nan], [.nan, .nan, 160, 175, 200]])
  #expect(words.contains("It rose 60%") && words.contains("It rose 25%"), "\(words)")
}

@Test func aLineThatTouchesZeroIsComparedByAmounts() throws {
  let words = try text([[0, 5, 9], [10, 12, 30], [8, 7, 4]])
  #expect(
    words.contains(
      "Lima rose most, up 20 to 30. Next came Oslo, up 9 to 9. Pune fell most, down 4 to 4."))
}

@Test func tickersOnTradingDaysStillRace() throws {
  let all = [
    try daily([4, 6, 13], name: "ABC", kind: .quantity),
    try daily([90, 95, 99], name: "XYZ", kind: .quantity),
  ]
  #expect(Summary(of: all).text.contains("ABC led"))
}

@Test(arguments: 0..<100) func theHighestLineIsToldTruly(seed: Int) throws {
  var chance = Seeded(seed)
  let all = (0..<3).map { line in (0..<9).map { _ in Double(chance.int(1...9) + line * (seed % 8)) }
  }
  let words = try text(all)
  for (line, name) in ["Oslo", "Lima", "Pune"].enumerated() {
    let isTop = (0..<9).map { day in all.count { $0[day] >= all[line][day] } == 1 }
    #expect(words.contains("\(name) was highest throughout") == !isTop.contains(false))
    #expect(!words.contains("\(name) was highest most of the time.") || isTop.count { $0 } >= 6)
    for claim in ["has been highest", "is highest at the end", "from then on"] {
      #expect(!words.contains("\(name) \(claim)") || isTop[8])
    }
  }
}
