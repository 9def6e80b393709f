import AudioGraphKit
import TestSupport
import Testing

private let towns =
  ["Oslo", "Lima", "Pune", "Kobe", "Graz", "Cork", "Faro", "Bern"]
  + letters.prefix(6)

/// Yearly values from 2001, where NaN is a year with none.
func yearly(_ values: [Double], name: String = "Oslo", kind: Series.Kind = .quantity) throws
  -> Series
{
  try Series(
    name: name, times: values.indices.compactMap { Timestamp(year: 2001 + $0) }, values: values,
    kind: kind)
}

private func lines(_ all: [[Double]], kind: Series.Kind = .quantity) throws -> [Series] {
  try zip(all, towns).map { try yearly($0, name: $1, kind: kind) }
}

private func text(_ all: [[Double]], kind: Series.Kind = .quantity) throws -> String {
  Summary(of: try lines(all, kind: kind)).text
}

@Test func linesThatAreNotPricesAreToldBySizeBeforeGrowth() throws {
  #expect(
    try text([[4, 6, 9, 13], [100, 120, 130, 180]]) == """
      From 2001 to 2004, both rose. Lima ended highest, at 180, up from 100. Next came Oslo at 13, \
      up from 4.
      """)
}

@Test func linesThatNeverMoveAreSaidNotTo() throws {
  #expect(try text([[7, 7, 7], [4, 4, 4]]).hasPrefix("From 2001 to 2003, both ended unchanged."))
}

@Test func aLineThatOvertakesIsToldWithWhen() throws {
  #expect(
    try text([[1, 1, 9, 9, 9, 9], [5, 5, 5, 5, 5, 6]]).contains(
      "Lima was higher before 2003, and Oslo from then on."))
}

@Test func aSharedHumpIsTheGist() throws {
  let hump = ramp(10, 30, 6) + ramp(30, 10, 6)
  let summary = Summary(of: try lines([hump.map { $0 + 5 }, hump], kind: .scale))
  #expect(summary.sentences[0].role == .gist)
  #expect(
    summary.text.hasPrefix("From 2001 to 2012, both rose to a peak around 2007, then fell back."))
  #expect(summary.text.contains("up from 15, with a peak of 35"), "\(summary.text)")
}

@Test func aWiggleThatThePictureHidesIsNotTold() throws {
  let words = try text([[600, 610, 620, 630], [26, 21, 24, 26], [300, 300, 300, 290]])
  #expect(words.contains("Oslo was highest throughout") && !words.contains("21"), "\(words)")
}

@Test func theSumOfTheOthersComesFirstAndIsNoRival() throws {
  let words = try text([[2, 5, 9], [900, 700, 420], [952, 745, 459], [50, 40, 30]])
  #expect(
    words.hasPrefix(
      "Pune was 459 in 2003, down 51.8% from 952 in 2001. Of the other 3, Lima ended highest, at 420"
    ),
    "\(words)")
}

@Test func surveysOfDifferentYearsAreRankedByTheirLatest() throws {
  var all = [[Double]](repeating: [Double](repeating: .nan, count: 9), count: 7)
  for line in 0..<7 {
    for year in [line, line + 1] { all[line][year] = Double(10 * line + year) }
  }
  let words = try text(all)
  #expect(words.contains("Faro ended highest, at 67 in 2008, up from 66 in 2007."), "\(words)")
}

@Test func linesInUnlikeUnitsAreNotRanked() throws {
  var all = try lines([[1, 2, 3], [9, 8, 7]])
  (all[0].unit, all[1].unit) = ("million tonnes", "tonnes")
  let words = Summary(of: all).text
  #expect(!words.contains("highe") && words.contains("Oslo ended at 3 million tonnes"), "\(words)")
}

@Test func levelsAreDrawnAndSoundedAsTheyAreTold() throws {
  let tracks = try #require(Figures.of(try lines([[4, 8], [100, 110]]))).tracks
  #expect(!tracks.isRebased && tracks.extent == 4...110)
  #expect(tracks.bounded.isRebased && tracks.bounded.extent == 0...100)
}

@Test func tickersOnTradingDaysStillRace() throws {
  let all = [
    try daily([4, 6, 13], name: "ABC", kind: .quantity),
    try daily([90, 95, 99], name: "XYZ", kind: .quantity),
  ]
  #expect(Summary(of: all).text.contains("ABC led"))
}

@Test(arguments: 0..<400) func noSentenceAboutLevelsIsFalse(seed: Int) throws {
  var chance = Seeded(seed)
  let (count, years, turn) = (
    chance.pick([2, 2, 2, 3, 3, 4, 4, 8, 8, 14]), chance.pick([3, 6, 14]), chance.int(1...4)
  )
  let (spacing, hump) = (chance.pick([0, 5, 60]), chance.pick([0, 0, 40, -40]))
  let all = (0..<count).map { line -> [Double] in
    let (slope, start) = (chance.int(-3...6), seed % 5 == 0 ? chance.int(0...years - 2) : 0)
    let end = seed % 7 == 0 ? chance.int(start + 1...years - 1) : years - 1
    return (0..<years).map { year in
      let trend: Int = 100 + line * spacing + slope * year
      let value: Int = trend + chance.int(0...6) + (year == turn ? hump : 0)
      return (start...end).contains(year) ? Double(value) : .nan
    }
  }
  let series = try lines(all)
  for (detail, limit) in [(Summary.Detail.brief, 30), (.standard, 120)] {
    let summary = Summary(of: series, detail: detail)
    var auditor = LevelsAuditor(Dictionary(uniqueKeysWithValues: zip(towns, all)))
    let faults = summary.sentences.map(\.phrase.written).filter { !auditor.isTrue($0) }
    #expect(faults.isEmpty, "\(faults) of \(all)")
    #expect(summary.text.split(separator: " ").count <= limit)
  }
}

@Test(arguments: [
  ("From 2001 to 2003, both rose.", false), ("From 2001 to 2003, Oslo rose and Lima fell.", true),
  ("Lima ended highest, at 4, down from 9.", false), ("Oslo ended highest, at 5, up from 1.", true),
  ("Oslo peaked at 7 in 2002.", true), ("Oslo peaked at 7 in 2003.", false),
  ("Oslo peaked at 7 in 2002, as did Lima at 8.", false),
  ("Oslo soared.", false), ("Lima changed little until 2002.", true),
  ("Oslo changed little until 2002.", false), ("Most of the rise in each came by 2002.", false),
  ("Oslo ended highest, at 5, up from 1, mostly in 2002, with a peak of 7 in 2002.", true),
  ("Oslo ended highest, at 5, up from 1, mostly in 2003.", false),
  ("Oslo ended highest, at 5, up from 1, with a low of 7 in 2002.", false),
  ("Both rose until about 2002, then fell a little.", false),
])
func theLevelsAuditorCatchesFalseClaims(claim: String, truth: Bool) {
  var auditor = LevelsAuditor(["Oslo": [1, 7, 5], "Lima": [9, 8, 4]])
  #expect(auditor.isTrue(claim) == truth)
}

@Test func aCountOfRisesIsOverTheSpanThatIsTold() throws {
  let later: [[Double]] = (0..<5).map { [.nan, 10, 20, Double(30 + $0)] }
  let words = try text(later + [[1, 90, 60, 40]])
  #expect(words.contains("5 of the 6 rose and 1 fell"), "\(words)")
}

@Test func theSpanGoesOnWhereALineTurnsTheOtherWayAfterIt() throws {
  let usual: [[Double]] = (0..<5).map { [10, 20, Double(30 + $0), .nan] }
  let words = try text(usual + [[50, 45, 40, 60]])
  #expect(words.contains("From 2001 to 2004, all 6 "), "\(words)")
}

@Test func withNoSpanToTellEachLineIsJudgedOverItsOwn() throws {
  let all: [[Double]] = [[10, 12, 14, 16], [20, 24, 28, 30], [50, 55, 60, 65, 40, 20]]
  let words = Summary(of: try zip(all, towns).map { try Series(name: $1, values: $0) }).text
  #expect(words.hasPrefix("Lima rose most and Pune fell most"), "\(words)")
}

@Test func aLevellingThatAllShareIsTold() throws {
  let rise: [Double] = [0, 2, 4, 6, 8, 10, 10, 10, 10]
  let words = try text([rise.map { $0 + 60 }, rise.map { $0 + 50 }])
  #expect(words.hasSuffix("Each changed little after 2006."), "\(words)")
}

@Test func humpsAtDifferentTimesAreTheGist() throws {
  let words = try text([[1, 9, 5, 3, 2, 1], [2, 2, 3, 5, 9, 3]])
  #expect(words.contains("both rose to a peak, then fell back."), "\(words)")
}

@Test func aLineThatEndsEarlyAboveTheLeaderIsTold() throws {
  let usual: [[Double]] = (0..<4).map { [10, 12, 14, Double(20 + $0)] }
  let words = try text(usual + [[80, 90, .nan, .nan], [5, 6, .nan, .nan]])
  #expect(words.contains("Of those that end earlier, Graz was higher still, at 90 in 2002"))
}

@Test func aSumIsNotRankedAgainstARate() throws {
  let both = try [yearly([1, 9, 30], name: "Waste"), yearly([2, 3, 4], name: "Waste per person")]
  let words = Summary(of: both).text
  #expect(words.contains("30") && !words.contains("high"), "\(words)")
}

@Test func manyLinesLevelAtTheTopAreCounted() throws {
  let all: [[Double]] = (0..<6).map { [Double(10 + $0), 40, $0 < 4 ? 99 : 50] }
  #expect(try text(all).contains("4 ended joint highest, at 99, among them Oslo and Lima."))
}

@Test func aSumIsNotRankedAgainstItsAverage() throws {
  let both = try [
    yearly([800, 450, 780], name: "Total crowd"), yearly([20, 19, 18], name: "Average crowd"),
  ]
  let words = Summary(of: both).text
  #expect(words.contains("Average crowd ended at 18") && !words.contains("high"), "\(words)")
}

@Test func aSmallLineThatSoarsIsNamed() throws {
  let all: [[Double]] = [
    [300, 350, 400, 480], [170, 250, 300, 370], [220, 280, 330, 360], [3, 10, 50, 120],
    [50, 70, 90, 110], [45, 50, 60, 70],
  ]
  let words = try text(all)
  #expect(words.contains("Kobe rose steeply, to 120, up from 3."), "\(words)")
}

@Test func aLateRiseOfMostAndALeaderThatWasCaughtAreTold() throws {
  let all: [[Double]] = [
    [20, 28, 36, 44, 52, 60], [10, 10, 11, 12, 30, 60], [5, 5, 5, 6, 15, 30],
  ]
  let words = try text(all)
  #expect(
    words.hasSuffix(
      "Pune ended at 30, up from 5, mostly after 2004. Oslo was highest most of the time."),
    "\(words)")
}

@Test func burstsAreToldByTheirPeaks() throws {
  let all: [[Double]] = [[0, 9, 2, 1, 1, 2], [0, 0, 10, 100, 8, 1]]
  let summary = Summary(of: try lines(all))
  #expect(
    summary.text.contains("then fell back. Lima peaked at 100 in 2004. Oslo peaked at 9 in 2002."),
    "\(summary.text)")
}

@Test func manyLinesWithNoWholeAreToldByTheirMedian() throws {
  // The seventh of thirteen is 46, 46, 46, 46, 45, 16.
  let all = (0..<13).map { line in [40.0, 40, 40, 40, 39, 10].map { $0 + Double(line) } }
  let words = try text(all)
  #expect(
    words.hasPrefix(
      """
      From 2001 to 2006, all 13 fell. The median ended at 16, down from 46, mostly after 2005.
      """), "\(words)")
}

@Test func theLastOfALongTailIsNotNamed() throws {
  let words = try text((1...13).map { $0 == 1 ? [800, 850, 900] : [1, 2, Double($0)] })
  #expect(
    words.contains("The median ended at 8.") && !words.contains("lowest"), "\(words)")
}

@Test func aCrashThatAllShareIsToldThoughTheEndsHideIt() throws {
  let words = try text([
    [56, 58, 60, 64, 69, 73, 70, 61, 77, 84, 90, 95],
    [13, 12, 12, 12, 11, 11, 9, 5, 8, 10, 12, 11],
  ])
  #expect(words.contains("Both fell between 2006 and 2008, Oslo from 73 to 61."), "\(words)")
}

@Test func aLineThatContinuesAnotherIsNoRivalOfIt() throws {
  let words = try text([[.nan, .nan, 30, 35, 50], [10, 20, 30, .nan, .nan]])
  #expect(
    words == """
      From 2001 to 2005, both rose. Lima ended at 30 in 2003, up from 10. Oslo ended at 50, up \
      from 30 in 2003.
      """)
}

@Test func theSpanOfAFewLinesHoldsThemAll() throws {
  let words = try text([[9, 8, 7, .nan, .nan], [6, 5, 4, .nan, .nan], [.nan, 1, 5, 3, 2]])
  #expect(words.hasPrefix("From 2001 to 2005, "), "\(words)")
}

@Test func manyLinesThatEndEarlyAreCounted() throws {
  let words = try text((0..<14).map { [1, 2, $0 < 6 ? .nan : 3, $0 < 6 ? .nan : Double($0)] })
  #expect(words.hasSuffix(" 6 that end early are left out."), "\(words)")
}

@Test func aMedianIsOfTheLongestLinesWhereMostAreShort() throws {
  let long = (0..<12).map { line in (0..<9).map { Double(12 + 6 * $0 + line) } }
  let short = (0..<20).map { [Double](repeating: .nan, count: 7) + [30, 30 + Double($0)] }
  let all = try (long + short).enumerated().map { try yearly($1, name: "P\($0)") }
  let words = Summary(of: all).text
  var auditor = LevelsAuditor(Dictionary(uniqueKeysWithValues: zip(all.map(\.name), long + short)))
  #expect(words.contains("The median of the 12 longest lines ended at 65.5"), "\(words)")
  #expect(Summary(of: all).sentences.allSatisfy { auditor.isTrue($0.phrase.written) }, "\(words)")
}

@Test func aSharedWobbleIsNotTheGist() throws {
  let words = try text([[398, 394, 385, 393, 392], [342, 340, 337, 341, 345]])
  #expect(words.hasPrefix("From 2001 to 2005, Oslo was higher throughout."), "\(words)")
}

@Test func aRivalsCollapseBetweenItsEndsIsTold() throws {
  let rest = (0..<6).map { line in ramp(1, 9, 8).map { $0.rounded() + Double(line) } }
  let words = try text([[5, 20, 35, 50, 60, 70, 80, 90], [4, 30, 68, 35, 36, 50, 60, 70]] + rest)
  #expect(
    words.contains("Lima at 70, up from 4, with a rise to 68 in 2003 and a dip to 35 in 2004"),
    "\(words)")
}

@Test func scatterDoesNotHideWhenALineMoved() throws {
  let line: [Double] = [40, 29, 41, 30, 39, 38, 40, 39, 30, 20, 12]
  let words = try text([line, line.map { $0 - 8 }])
  #expect(words.contains("Most of the fall in each came after 2008."), "\(words)")
}

@Test func theHighestOfManyBurstsAreToldByTheirPeaks() throws {
  let words = try text((1...7).map { [1, 2, Double(100 * $0), 3, Double($0)] })
  #expect(
    words.contains("Faro peaked at 700 in 2003, as did Cork at 600 and Graz at 500."), "\(words)")
}

@Test(arguments: [
  (11.274641, "11.27"), (459.74612, "459.7"), (0.261048304, "0.261"), (11.275001, "11.28"),
])
func aValueIsRoundedOnlyOnce(value: Double, said: String) throws {
  let words = try text([[value, 2 * value, 3 * value], [1e-3, 2e-3, value / 7]])
  #expect(words.contains("up from \(said)."), "\(words)")
}

@Test func aCliffInOneOfAFewLinesIsToldAsOne() throws {
  let words = try text([
    [85, 86, 88, 87, 88, 37, 38, 37, 36, 37, 36], ramp(65, 43, 11).map { $0.rounded() },
  ])
  #expect(words.contains("Oslo at 36, down from 85, mostly in 2006."), "\(words)")
}

@Test func twoLinesThatMightHaveCrossedAreSaidNotTo() throws {
  #expect(try text([[4, 6, 9, 13], [5, 8, 12, 18]]).hasSuffix("Lima was higher throughout."))
}

@Test(arguments: 0..<10) func scatteredLinesAreToldByTheirMedians(seed: Int) throws {
  var chance = Seeded(seed)
  let all = [40, 30].map { level in (0..<60).map { _ in Double(level + chance.int(0...30)) } }
  let summary = Summary(of: try lines(all))
  var auditor = LevelsAuditor(Dictionary(uniqueKeysWithValues: zip(towns, all)))
  #expect(
    summary.text.hasPrefix(
      "From 2001 to 2060, the values were widely scattered. The medians were Oslo"),
    "\(summary.text)")
  #expect(summary.sentences.allSatisfy { auditor.isTrue($0.phrase.written) }, "\(summary.text)")
}

@Test func aSpikeThatDwarfsEveryEndComesFirst() throws {
  let words = try text([[5, 9, 14, 20, 27], [2, 3, 500, 4, 3], [8, 7, 6, 5, 4]])
  #expect(words.contains(". Lima peaked at 500 in 2003. Oslo ended highest"), "\(words)")
}

@Test func aRemainderAmongTheNextLinesIsNotPassedInSilence() throws {
  let all = try lines([[7, 8, 9], [3, 4, 5]]) + [yearly([5, 6, 7], name: "Other")]
  #expect(Summary(of: all).text.contains("Apart from Other, next came Lima at 5, up from 3."))
}

@Test func aTurnInsideThePackOfManyLinesIsNotTold() throws {
  let words = try text(
    [[20, 21, 60, 22, 21]] + (1...13).map { [Double](repeating: Double(8 * $0 + 1), count: 5) })
  #expect(!words.contains("peaked"), "\(words)")
}

@Test func aPeakThatAllShareIsGivenForTheLeaderAlone() throws {
  let words = try text([[80, 90, 140, 70, 65], [73, 82, 135, 63, 60], [60, 68, 110, 55, 50]])
  #expect(
    words.components(separatedBy: "peak of").count == 2 && words.contains("80, with a peak of 140"),
    "\(words)")
}

@Test func manyLinesWithNoCourseInCommonAreToldByWhereMostEnd() throws {
  let all = try (1...80).map { line in
    try yearly(
      [Double](repeating: .nan, count: line % 2 * 2) + [Double(line)]
        + (line % 4 == 0 ? [Double(line) + 1] : []),
      name: "Place \(line)")
  }
  #expect(Summary(of: all).text.contains("The middle half lie from"), "\(Summary(of: all).text)")
}

@Test func aMoveThatCameInTheMiddleIsPlaced() throws {
  let words = try text([[8, 8, 9, 9, 10, 20, 30, 40, 48, 48, 49, 49, 50], ramp(1, 7, 13)])
  #expect(words.contains("at 50, up from 8, mostly between 2005 and 2009."), "\(words)")
}

@Test func peaksAreNotCountedIfAnotherNearlyCounts() throws {
  func words(dip: Double) throws -> String {
    let corners: [Double] = [24, 24, 52, dip, 53, 22, 55, 24, 24]
    let values = zip(corners, corners.dropFirst()).flatMap { ramp($0, $1, 7).dropLast() }
    return Summary(of: try yearly(values)).text
  }
  #expect(try !words(dip: 38).contains("two peaks"))
  #expect(try words(dip: 49).contains("two peaks"))
}

@Test func aPartIsNotHighestOfTheRestIfTheRemainderIsHigher() throws {
  let all =
    try lines([[7, 8, 9], [3, 4, 5]]) + [
      yearly([11, 12, 13], name: "Other"), yearly([21, 24, 27], name: "Total"),
    ]
  #expect(Summary(of: all).text.contains("Apart from Other, Oslo ended highest"))
}

@Test func theTopOfThePictureIsTheFirstTurnTold() throws {
  let words = try text([
    [2, 3, 95, 3, 2, 4], [1, 2, 93, 2, 1, 3], [56, 50, 120, 30, 9, 1], [5, 4, 4, 3, 3, 2],
  ])
  #expect(words.contains("Pune peaked at 120 in 2003"), "\(words)")
}

@Test func linesThatNeverMoveAreToldLastAndNotRanked() throws {
  let words = try text([ramp(9, 9, 8), ramp(2, 2, 8), [12, 11, 10, 9, 8, 7, 6, 5]])
  #expect(words.hasPrefix("Pune was 5 in 2008"), "\(words)")
  #expect(words.hasSuffix("Constant: Oslo at 9, and Lima at 2."), "\(words)")
}

@Test func theLeapOfAShortLineIsPlaced() throws {
  let values: [Double] = [470, 460, 450, 440, 420, 397, 400, 400, 400, 510, 620, 614, 610, 631]
  let words = Summary(of: try yearly(values)).text
  #expect(words.contains("mostly between 2009 and 2011"), "\(words)")
}

@Test func onePlungeBelowZeroIsNoSwingAcrossIt() throws {
  let values = ramp(50, 45, 10) + [-38] + ramp(20, 120, 20) + ramp(118, 70, 15) + ramp(72, 71, 20)
  #expect(try !Summary(of: yearly(values)).text.contains("below zero over"))
}

@Test func aSteadyFundDoesNotHideACrash() throws {
  func fund(_ name: String, low: Double, end: Double) throws -> Series {
    try daily(ramp(100, 110, 12) + ramp(110, low, 2) + ramp(low, end, 14), name: name)
  }
  let all = try [("A", 60.0, 130.0), ("B", 70, 105), ("C", 75, 90), ("D", 104.5, 112)].map(fund)
  let words = Summary(of: all).text
  #expect(
    words.contains("All 4 fell between") && words.contains("by between 5% and 45%"), "\(words)")
}

@Test func noneOfManyLinesOnUnlikeScalesIsCalledLowest() throws {
  let names = ["Yarn", "Hands", "Yarn per hand", "Cloth per hand", "Cloth", "Looms", "Mills"]
  let all = try zip(names, [900.0, 70, 5, 8, 600, 500, 400]).map {
    try yearly(ramp($1, 2 * $1, 6), name: $0)
  }
  #expect(!Summary(of: all).text.contains("lowest") && !Summary(of: all).text.contains("highest"))
}
