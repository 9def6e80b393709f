import AudioGraphKit
import TestSupport
import Testing

/// The words for some yearly lines, every sentence of which has been audited.
private func audited(_ all: [String: [Double]]) throws -> String {
  let summary = Summary(of: try all.sorted { $0.key < $1.key }.map { try yearly($1, name: $0) })
  var auditor = LevelsAuditor(all)
  let faults = summary.sentences.map(\.phrase.written).filter { !auditor.isTrue($0) }
  #expect(faults.isEmpty, "\(faults) of \(all)")
  return summary.text
}

@Test func aBoomAndBustThatAllShareIsTheGist() throws {
  let words = try audited([
    "Oslo": [20, 35, 50, 70, 66, 60, 62, 75, 85, 95],
    "Lima": [5, 15, 28, 42, 30, 14, 18, 28, 38, 50],
  ])
  #expect(
    words.hasPrefix(
      "From 2001 to 2010, both rose until about 2004, fell until about 2006, then rose again."),
    "\(words)")
}

@Test func aLateTurnIsToldThoughItIsSmall() throws {
  let words = try audited([
    "Oslo": [60, 64, 68, 72, 76, 80, 84, 88, 86, 84],
    "Lima": [52, 55, 58, 61, 64, 67, 70, 73, 70, 68],
  ])
  #expect(words.contains("both rose until about 2008, then fell a little."), "\(words)")
  #expect(words.contains("at 84, up from 60, with a peak of 88 in 2008."), "\(words)")
}

@Test func theLastWobbleOfAWobblyRiseIsNoTurn() throws {
  let line: [Double] = [10, 18, 12, 22, 16, 27, 21, 33, 27, 40, 35]
  #expect(try audited(["Oslo": line, "Lima": line.map { $0 - 5 }]).contains("both rose."))
}

@Test func aChangeThatIsLostInTheRoundingIsNotToldAsOne() throws {
  let all = try [
    yearly([2109.0671, 1729.4482, 2108.6888]),
    yearly([900.2511, 950.5123, 990.7534], name: "Lima"),
  ]
  #expect(Summary(of: all).text.contains("2,109, as it began"), "\(Summary(of: all).text)")
}

@Test func theLeaderIsNamedAgainAfterASentenceOnTheMedian() throws {
  var all = Dictionary(
    uniqueKeysWithValues: (0..<13).map { ("P\($0)", [10, 20, 30, 40, 41 + Double($0)]) })
  all["Oslo"] = [90, 85, 80, 75, 70]
  let words = try audited(all)
  #expect(
    words.contains("throughout. The median") && words.contains(". Oslo ended highest"), "\(words)")
}

@Test(arguments: 0..<100) func noSentenceAboutLinesThatSwingTogetherIsFalse(seed: Int) throws {
  var chance = Seeded(seed)
  let corners = (0..<chance.int(3...5)).map { _ in chance.int(20...90) }
  let course = zip(corners, corners.dropFirst()).flatMap { from, to in
    (0..<4).map { from + (to - from) * $0 / 4 }
  }
  let names = ["Oslo", "Lima", "Pune", "Kobe"].prefix(chance.int(2...4))
  let lines = names.map { name in
    let lift = chance.int(0...40)
    return (name, course.map { Double($0 + lift + chance.int(0...4)) })
  }
  _ = try audited(Dictionary(uniqueKeysWithValues: lines))
}

@Test func burstsAmongLinesThatNeverStirAreNotToldByTheirEnds() throws {
  var all = Dictionary(uniqueKeysWithValues: (0..<4).map { ("P\($0)", [0, 0, 0, 0, Double($0)]) })
  (all["Oslo"], all["Lima"], all["Pune"]) = (
    [2, 370, 9, 5, 0], [0, 4, 6, 190, 0], [0, 3, 120, 2, 0]
  )
  let words = try audited(all)
  #expect(
    words.contains("the highest rose to peaks, then fell back. Oslo peaked at 370"), "\(words)")
  #expect(words.hasSuffix("None ended above 3."), "\(words)")
}

@Test func aWholeWithASpikeIsNotToldAsGrowth() throws {
  let words = try audited([
    "World": [2, 900, 30, 50], "Oslo": [1, 800, 10, 30], "Lima": [1, 100, 20, 20],
  ])
  #expect(words.hasPrefix("World was 50 in 2004, up from 2 in 2001."), "\(words)")
}

@Test func aWholeThatStartsLateLeavesTheCourseToTheMedian() throws {
  let long = try (0..<13).map { line in
    try yearly([30, 30, 30, 30, 30, 30, 50, 70].map { $0 + Double(line) }, name: "P\(line)")
  }
  let world = try yearly([Double](repeating: .nan, count: 6) + [55, 75], name: "World")
  let words = Summary(of: long + [world]).text
  #expect(
    words.contains("The median ended at 76, up from 36 in 2001, mostly after 2006."), "\(words)")
}

@Test func theOneLeapOfAShortRiseIsTold() throws {
  let values: [Double] = [27, 31, 33, 37, 43, 46, 48, 49, 52, 59, 72, 82, 140, 160, 180, 190, 210]
  #expect(Summary(of: try yearly(values)).text.contains("up 70.7% in 2013"))
}

@Test func averagesThatAreRuledBesideSomeLinesAreNoRivalsOfThem() throws {
  let all = try [
    yearly([.nan, .nan, 6, 6, 6, 6, 6, 6], name: "Mean"), yearly([9, 8, 7, 6, 5, 4, 3, 2]),
    yearly([8, 7, 6, 5, 4, 3, 2, 1], name: "Lima"),
  ]
  let summary = Summary(of: all)
  #expect(summary.text.contains("both fell. Oslo ended highest"), "\(summary.text)")
  #expect(summary.text.hasSuffix("Constant: Mean at 6.") && summary.sentences[1].seriesIndex == 1)
}

@Test func aLineThatWentWellBeyondItsEndIsNotSaidToHaveLeveledOff() throws {
  let words = try audited([
    "Oslo": [0, 0, 0, 2, 24, 36, 40, 35, 30, 27, 26],
    "Lima": [100, 95, 90, 80, 60, 40, 30, 20, 10, 6, 5],
  ])
  #expect(words.contains("with a peak of 40 in 2007"), "\(words)")
}

@Test func scenariosAreToldByWhereTheyPart() throws {
  let words = try audited(["Oslo": [20, 24, 28, 33, 37, 41], "Lima": [20, 24, 28, 33, 31, 29]])
  #expect(
    words.hasPrefix("From 2001 to 2006, both were the same until 2004, then parted."), "\(words)")
}

@Test func twoLinesThatKeptCloseAreToldByWhereTheyPart() throws {
  let parting = try audited([
    "Oslo": [60, 84, 72, 50, 80, 75, 90, 88], "Lima": [60, 83, 73, 49, 62, 50, 55, 48],
  ])
  #expect(parting.contains("They kept close until 2004, then parted."), "\(parting)")
  let spreading = try audited([
    "Oslo": [50, 55, 60, 65, 70, 75, 80, 85], "Lima": [50, 50, 51, 51, 52, 52, 53, 53],
  ])
  #expect(!spreading.contains("kept close"), "\(spreading)")
  let dwarfed = try audited([
    "Oslo": [8, 9, 10, 12, 40, 80, 150, 200], "Lima": [1, 1, 2, 2, 3, 4, 5, 6],
  ])
  #expect(!dwarfed.contains("kept close"), "\(dwarfed)")
}

@Test func linesThatFirstWentTheOtherWayAreNotSaidToHaveFallen() throws {
  let line: [Double] = [50, 56, 60, 54, 48, 47, 56, 66, 70, 62, 54]
  #expect(try !audited(["Oslo": line, "Lima": line.map { $0 - 9 }]).contains("both fell until"))
}

@Test func linesThatOnlyWobbleAreNotSaidToHavePeaked() throws {
  let words = try audited([
    "Oslo": [5, 6, 5, 90, 5, 6], "Lima": [1, 60, 1, 1, 1, 1], "Pune": [3, 3, 4, 3, 3, 3],
  ])
  #expect(
    words.contains("the highest rose to peaks") && words.contains("Lima peaked at 60"), "\(words)")
}

@Test func aPlainRiseThatCameLateIsSaidTo() throws {
  let words = Summary(of: try yearly([28, 29, 39, 500, 1500, 5000, 9500, 16000, 25000])).text
  #expect(words.contains("The rise came mostly after 2006."), "\(words)")
}

@Test func spikesAreNotToldAsLongRisesAndFalls() throws {
  let line: [Double] = [5, 4, 60, 5, 6, 5, 4, 5, 3, 5, 6, 90, 40, 20]
  #expect(try !audited(["Oslo": line, "Lima": line.map { $0 * 2 }]).contains("until about"))
}

@Test func aJaggedRiseOfTwentyPointsHasATrend() throws {
  // Its correlation with time is 0.71, which chance gives about once in a thousand.
  let values = (0..<20).map { (year: Int) -> Double in
    Double(10 * year) + (year.isMultiple(of: 2) ? 238 : 362)
  }
  #expect(try !Summary(of: yearly(values)).text.contains("no lasting trend"))
}

@Test func linesThatSwingAreNotCountedAsRisesAndFalls() throws {
  let words = try audited([
    "Oslo": [50, 90, 20, 85, 15, 80, 45], "Lima": [48, 10, 88, 12, 90, 20, 44],
    "Pune": [60, 58, 55, 50, 45, 42, 40],
  ])
  #expect(words.hasPrefix("From 2001 to 2007, most of the 3 went up and down."), "\(words)")
}

@Test func theHumpOfALowLineIsTold() throws {
  let words = try audited(["Oslo": [2, 5, 10, 25, 45, 68], "Lima": [10, 12, 15, 19, 14, 7]])
  #expect(words.contains("down from 10, with a peak of 19 in 2004"), "\(words)")
}

@Test func aFallThatFirstRoseIsNotTimedFromItsStart() throws {
  let words = try audited([
    "Oslo": [50, 58, 66, 62, 57, 52, 49, 38, 30], "Lima": [70, 71, 72, 73, 74, 75, 76, 77, 78],
  ])
  #expect(words.contains("down from 50, with a peak of 66 in 2003"), "\(words)")
}

@Test func aRiseThatEndsInAFallIsNotSaidToHaveSlowed() throws {
  let values: [Double] = [60, 66, 70, 75, 80, 85, 90, 100, 110, 118, 125, 130, 170, 185, 185, 142]
  #expect(try !Summary(of: yearly(values)).text.contains("as it went"))
}

@Test func aCrashAndItsReboundAreTheGistThoughTheyAreBrief() throws {
  let line: [Double] = [50, 51, 50, 52, 51, 10, 90, 52, 51, 50, 51, 52]
  var all = ["Oslo": line, "Lima": line.map { $0 + 4 }, "Pune": line.map { $0 - 4 }]
  #expect(try audited(all).contains("all 3 were lowest around 2006 and highest around 2007."))
  all["Kobe"] = (0..<12).map { Double(30 + $0) }
  #expect(try audited(all).contains("most of the 4 were lowest around 2006 and highest"))
}

@Test func aLateSurgeIsDatedThoughTheLineFirstDipped() throws {
  let line: [Double] = [40, 34, 26, 18, 24, 32, 38, 40, 41, 40, 41, 70, 95]
  let words = try audited(["Oslo": line, "Lima": line.map { _ in 12 }.dropLast() + [9]])
  #expect(words.contains("up from 40, mostly after 2011, with a low of 18 in 2004"), "\(words)")
}

@Test func peaksThatAreYearsApartAreNotShared() throws {
  func hill(_ top: Int) -> [Double] { (0..<40).map { Double(90 - 2 * abs($0 - top)) } }
  #expect(!(try audited(["Oslo": hill(20), "Lima": hill(24)])).contains("around"))
}

@Test func noFallIsSharedByALineThatWasLevelBetweenItsDates() throws {
  func line(_ turns: [(Int, Double)]) -> [Double] {
    zip(turns, turns.dropFirst()).flatMap { from, to in
      (from.0..<to.0).map {
        (from.1 + (to.1 - from.1) * Double($0 - from.0) / Double(to.0 - from.0)).rounded()
      }
    }
  }
  let all = [
    "Oslo": line([(0, 10), (30, 90), (40, 30), (80, 130)]),
    "Lima": line([(0, 5), (38, 80), (47, 40), (80, 110)]),
  ]
  let words = Summary(of: try all.map { try yearly($1, name: $0) }).text
  #expect(!words.contains("fell until"), "\(words)")
}

@Test func swingsInANarrowBandAreOneLevelStretch() throws {
  let turns: [Double] = [108, 100, 112, 101, 111, 100]
  let swings = zip(turns, turns.dropFirst()).flatMap { ramp($0, $1, 30).dropLast() }
  let words = Summary(of: try daily(swings + ramp(100, 132, 40))).text
  #expect(words.contains("it stayed") && !words.contains("fell"), "\(words)")
  // A fall of a fifth is never hidden in a band.
  let deep = swings.map { 100 + ($0 - 100) * 3 } + ramp(100, 196, 40)
  #expect(Summary(of: try daily(deep)).text.contains("fell"))
}

@Test func scatterThatEndsAtARecordSaysSo() throws {
  var random = Seeded(7)
  let values = (0..<80).map { _ in Double(random.int(50...62)) }
  let words = Summary(of: try yearly(values + [64], name: "Heat")).text
  #expect(words.contains("no lasting trend, and is now at its highest"), "\(words)")
}

@Test func linesThatDieAwayAreToldByTheirPeaks() throws {
  let words = try audited([
    "Oslo": [35, 97, 114, 88, 40, 12, 4, 1, 0, 0], "Lima": [6, 16, 30, 45, 60, 67, 40, 15, 5, 2],
  ])
  #expect(words.contains("Oslo peaked at 114 in 2003. Lima peaked at 67 in 2006."), "\(words)")
}

@Test func aSecondWaveIsToldBesideAHigherOne() throws {
  let words = try audited([
    "Oslo": [2, 500, 40, 5, 20, 290, 30, 4], "Lima": [1, 300, 20, 4, 9, 60, 12, 3],
    "Pune": [1, 200, 10, 3, 9, 40, 8, 2],
  ])
  #expect(
    words.contains("Oslo peaked at 500 in 2002, dipped to 5 in 2004, and rose to 290 in 2006"))
  #expect(words.contains("Lima peaked at 300 in 2002, as did Pune at 200."), "\(words)")
}

@Test func oneOfAFewLinesThatEndsEarlyIsCountedAndTold() throws {
  let words = try audited([
    "Oslo": [10, 20, 30, 40, 50, 60], "Lima": [5, 9, 14, 20, 22, 31],
    "Pune": [50, 90, 20, .nan, .nan, .nan],
  ])
  #expect(words.contains("2 of the 3 rose and 1 fell") && !words.contains("left out"), "\(words)")
  #expect(words.contains("Pune ended at 20 in 2003, down from 50 in 2001, with a peak of 90"))
}

@Test func amongManyLinesARunnerUpThatSoaredHasItsStart() throws {
  var all = Dictionary(uniqueKeysWithValues: (1...12).map { ("P\($0)", [1, 2, Double($0)]) })
  (all["Oslo"], all["Lima"], all["Pune"]) = ([90, 95, 100], [10, 40, 70], [48, 49, 50])
  let words = try audited(all)
  #expect(words.contains("Lima at 70, up from 10; and Pune at 50."), "\(words)")
}

@Test func comingOffASpikeToAHigherLevelIsNoCrash() throws {
  let line: [Double] = [20, 21, 22, 23, 24, 25, 26, 27, 28, 70, 45, 52, 53, 54, 55, 56]
  let words = try audited(["Oslo": line, "Lima": line.map { $0 - 15 }])
  #expect(!words.contains("fell between") && words.contains("70 in 2010"), "\(words)")
}
