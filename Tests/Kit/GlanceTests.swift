import AudioGraphKit
import Foundation
import TestSupport
import Testing

private func flat(_ value: Double, _ count: Int) -> [Double] {
  (0..<count).map { value + Double($0 % 3) / 10 }
}

@Test(arguments: [
  (ramp(100, 150, 60), Study.Shape.rise, Study.Shape.fall),
  (ramp(100, 150, 30) + ramp(150, 105, 30), .peak, .dip),
  (flat(100, 30) + flat(150, 30), .stepUp, .stepDown),
  (flat(100, 30) + [150] + flat(100, 30), .spikeUp, .spikeDown),
  (flat(100, 30) + ramp(100, 150, 30), .levelRise, .levelFall),
  (ramp(100, 150, 30) + flat(150, 30), .riseLevel, .fallLevel),
  ((0..<100).map { 125 + 25 * sin(Double($0) / 3) }, .cycle, .cycle),
  (
    ramp(100, 150, 20) + ramp(150, 90, 45) + ramp(90, 150, 10) + ramp(150, 100, 30), .swings,
    .swings
  ),
])
func plainShapesAndTheirMirrorsGetTheirNames(
  values: [Double], shape: Study.Shape, mirror: Study.Shape
) throws {
  #expect(Study(of: try daily(values)).shape == shape)
  #expect(Study(of: try daily(values.map { 250 - $0 })).shape == mirror)
}

@Test(arguments: 0..<40) func aWalkHasNoCycle(seed: Int) throws {
  var chance = Seeded(seed)
  #expect(Study(of: try daily(chance.cents(250).map(Double.init))).cyclePoints == nil)
}

@Test func aSeasonIsToldApartFromItsTrend() throws {
  let months = (0..<96).compactMap { Timestamp(year: 2010 + $0 / 12, month: $0 % 12 + 1) }
  let values = stride(from: 0.0, to: 96, by: 1).map { (month: Double) -> Double in
    let season = cos((month - 6) * Double.pi / 6)
    return 100 + month / 2 + 12 * season
  }
  let series = try Series(name: "Visits", times: months, values: values, kind: .quantity)
  // The first year's mean is 102.75 and the last year's 144.75.
  #expect(
    Summary(of: series).sentences[1].phrase.written
      == "Its average rose 41% in eight years, while it rose and fell every year, peaking in July.")
  #expect(Study(of: series).cyclePoints == 12 && Study(of: series).trend == .rising)
  #expect(Study(of: series).phases.map(\.direction) == [.rising])
}

@Test func aLateFallEndsTheStory() throws {
  let series = try daily(ramp(20, 70, 600) + ramp(70, 52, 20) + [52])
  #expect(Study(of: series).phases.last?.direction == .falling)
  #expect(
    Summary(of: series).text.contains("fallen sharply in the last month")
      && Summary(of: series).text.contains("It is now 26% below that."))
}

@Test func earlyYearsOfGrowthAreNotCalledLevel() throws {
  let series = try daily((0...900).map { 0.5 * pow(1000, Double($0) / 900) })
  #expect(Study(of: series).phases.allSatisfy { $0.direction == .rising })
  #expect(
    Summary(of: series, detail: .brief).text.contains(
      "It rose 1,000 times over in three and a half years"))
}

@Test func aJumpInOneDayIsToldAsOne() throws {
  let text = Summary(
    of: try daily(ramp(120, 100, 30) + ramp(100, 104, 15) + ramp(140, 144, 15) + ramp(144, 120, 30))
  ).text
  #expect(text.contains("35% by March 5, all in one day"), "\(text)")
}

@Test func aLesserReturnIsNoFall() throws {
  let years = (2021...2024).compactMap { Timestamp(year: $0) }
  let series = try Series(name: "Fund", times: years, values: [28, -18, 26, 25], kind: .return)
  #expect(
    Summary(of: series).text == """
      Fund was a gain of 25% in 2024, after a gain of 26%. It was a gain in 3 of 4 years. The best \
      was a gain of 28% in 2021, and the worst a loss of 18% in 2022.
      """)
  var cursor = Cursor(series)
  #expect(cursor.perform(.last).full.written == "25%, 2024, 1 percentage point lower, latest")
}

@Test func aScaleWithNoTrueZeroGetsNoPercentage() throws {
  let text = Summary(of: try daily([3, 10, 19, 30], kind: .scale), detail: .full).text
  #expect(!text.contains("%") && !text.contains("times") && text.contains("up 27"))
}

@Test func aDescriptionHasOnePrecision() throws {
  let values = [38.123456789, 95.5, 351.987654321, 338.357123456]
  #expect(Summary(of: try daily(values), detail: .brief).text.hasSuffix("38.12 to 351.99."))
}

@Test func aShortChartDatesAnExtremeAtItsStart() throws {
  let text = Summary(of: try daily([104, 105, 106, 107, 108])).text
  #expect(text.contains("was 104 on January 1"), "\(text)")
}

@Test func aCliffIsToldThoughThereAreNoPhases() throws {
  let values: [Double] = [
    19.9, 21, 20.8, 20.6, 20.5, 20.6, 19.4, 18.6, 18.8, 19.4, 16, 15.6, 15.7, 15.8, 16.3, 16.2, 16,
    15.4, 15, 15, 15.1,
  ]
  let text = Summary(of: try daily(values)).text
  #expect(text.contains("17.5%") || text.contains("in one day"), "\(text)")
}

@Test func aStoryByEarLeavesOutASmallSwingThatThePhasesKeep() throws {
  let turns: [Double] = [100, 108, 105.5, 112, 101, 109, 106, 111]
  let series = try daily(zip(turns, turns.dropFirst()).flatMap { ramp($0, $1, 10) } + [111])
  let told = Summary(of: series).text
  #expect(told.contains("it rose to its highest close, 112.00"), "\(told)")
  #expect(told.hasPrefix("Acme closed at 111.00") && !told.contains("slipped"))
}

@Test func aLastDayIsToldOnce() throws {
  let text = Summary(of: try daily(ramp(110, 100, 10) + ramp(100, 108, 10) + [108, 102.6])).text
  #expect(text.components(separatedBy: " 5%").count == 2 && !text.contains("slipped"), "\(text)")
}

@Test(arguments: [
  ([30.15625, 38.5, 34.34375], "34.34 "), ([1.0712, 1.0923, 1.0851], "1.0851 "),
  ([0.317679, 0.29, 0.4775], "0.4775 "),
])
func aPriceLosesOnlyDigitsThatNoOneQuotes(values: [Double], said: String) throws {
  #expect(Summary(of: try daily(values)).text.hasPrefix("Acme closed at " + said))
}

@Test func theEndsOfAWeeklyPatternAreNoTrend() throws {
  let values = (0..<303).map { [60.0, 100, 104, 102, 70][$0 % 5] + 14 * sin(Double($0) / 25) }
  #expect(Study(of: try daily(values, kind: .quantity)).shape == .cycle)
}

@Test func aSlowStartIsNotCalledLevel() throws {
  let values: [Double] = [78, 85, 88, 88, 94, 102, 111, 104, 108, 108, 132, 111, 124]
  #expect(!Summary(of: try yearly(values)).text.contains("level at first"))
}

@Test func lossesAreToldByTheirSignAndNotAsARecovery() throws {
  let text = Summary(of: try yearly([-21, 2, -19, 3, 6, 5, 4, -24, 2, -31, -8, -15])).text
  #expect(
    text.contains(
      "It swung above and below zero over eleven years, and has been below zero for the last 3 years."
    ),
    "\(text)")
}

@Test func aLongPauseInARiseIsTold() throws {
  let values = ramp(100, 200, 10) + (0..<13).map { $0 % 2 == 0 ? 200.0 : 230 } + ramp(230, 400, 17)
  let text = Summary(of: try yearly(values)).text
  #expect(text.contains("stayed between 200 and 240 from 2012 to 2025"), "\(text)")
}

@Test func aGreatReboundInsideAFallIsTold() throws {
  let turns: [Double] = [25, 65, 37, 62, 39, 58, 20, 29]
  let lengths = [60, 25, 80, 60, 45, 90, 12]
  let values = lengths.indices.flatMap { ramp(turns[$0], turns[$0 + 1], lengths[$0]) }
  let text = Summary(of: try daily(values + [29])).text
  #expect(text.contains("On the way down, it rebounded to 58"), "\(text)")
}

@Test func aPauseIsNotToldAfterAnotherPhase() throws {
  let rise = ramp(100, 200, 10) + (0..<15).map { $0 % 2 == 0 ? 200.0 : 230 } + ramp(230, 400, 17)
  let text = Summary(of: try yearly(rise + ramp(400, 150, 6))).text
  #expect(text.contains("400") && !text.contains("On the way"), "\(text)")
}

@Test func aSwingIsNotToldAfterAnotherPhaseOfItsWay() throws {
  let values = (0..<85).map { (100 * sin(Double($0) / 7 + Double($0 * $0) / 500)).rounded() / 10 }
  let text = Summary(of: try yearly(values)).text
  #expect(text.contains("Since then") && !text.contains("On the way"), "\(text)")
}

@Test(arguments: [(204.0, "stayed level until"), (226, "stayed between 200.00 and 226.00 until")])
func onlyANarrowStretchIsCalledLevel(top: Double, words: String) throws {
  let swings = (0..<40).map { $0 % 2 == 0 ? 200 : top }
  let values = ramp(110, 200, 40) + swings + ramp(200, 130, 30)
  let text = Summary(of: try daily(values)).text
  #expect(text.contains(words), "\(text)")
}

@Test func aTinyBaseThatDoublesAfterAGreatWaveIsNotTheEnding() throws {
  let wave = ramp(200, 30_000, 20) + ramp(30_000, 120, 20)
  let values = wave + wave + ramp(120, 100, 10) + ramp(100, 230, 5)
  let text = Summary(of: try daily(values, kind: .quantity)).text
  #expect(!text.contains("sharply") && !text.contains("Since then it has risen"), "\(text)")
}

@Test func aTinyBaseThatGrowsSeveralfoldIsStillTold() throws {
  let values = ramp(20, 5000, 25) + ramp(5000, 20, 20) + ramp(20, 20, 20) + [20, 45, 100, 160, 190]
  let text = Summary(of: try daily(values, kind: .quantity)).text
  #expect(text.contains("Since then it has risen 9.5 times over"), "\(text)")
}

@Test func aLongChoppyStretchBeforeABreakoutIsOneBand() throws {
  let turns: [Double] = [100, 104, 99, 112, 101, 104, 98, 103, 90, 100, 104, 99, 130]
  let lengths = [30, 30, 5, 5, 30, 30, 30, 5, 5, 30, 30, 40]
  let values = lengths.indices.flatMap { ramp(turns[$0], turns[$0 + 1], lengths[$0]) }
  let text = Summary(of: try daily(values)).text
  #expect(text.contains("stayed between 90.00 and 112.00 until"), "\(text)")
}
