import TestSupport
import Testing

@testable import AudioGraphKit

/// A peak's prominence, as mountaineers define it: the least descent on the way to higher ground.
@Test(arguments: 0..<100) func eachPeakHasItsProminence(seed: Int) {
  var chance = Seeded(seed)
  let values = (0..<40).map(Double.init).shuffled(using: &chance)
  let peaks = (1..<39).filter { values[$0] > max(values[$0 - 1], values[$0 + 1]) }
  let expected = peaks.map { peak in
    let sides = [Array(values[..<peak].reversed()), Array(values[(peak + 1)...])]
    return values[peak] - (sides.compactMap { $0.prefix { $0 < values[peak] }.min() }.max() ?? 0)
  }
  let found = Turns(values: values).prominent(.highest, over: 0.5)
  #expect(found.map(\.prominence) == expected.sorted(by: >))
  #expect(found.sorted { $0.index < $1.index }.map(\.prominence) == expected)
}

@Test func aShapeIsJudgedAgainstTimeAndNotAgainstRows() throws {
  // One straight line, given by decades and then by years.
  let years = Array(stride(from: 1800, to: 2000, by: 20)) + Array(2000...2015)
  let series = try Series(
    name: "Towns", times: years.compactMap { Timestamp(year: $0) },
    values: years.map { Double($0 - 1700) }, kind: .quantity)
  #expect(
    Study(of: series).shape == .rise && Study(of: series).phases.map(\.direction) == [.rising])
  #expect(Summary(of: series).text.contains("at a steady pace"))
}

@Test func theTipOfAHillIsNoBriefSpike() throws {
  let hill = ramp(100, 170, 15) + [200] + ramp(170, 100, 15)
  let values = ramp(60, 100, 220) + hill + ramp(100, 150, 220)
  #expect(!Summary(of: try daily(values)).text.contains("spike"))
}

@Test(arguments: 0..<40) func aRiseMeetsAFallOnlyAtATurnInTheList(seed: Int) throws {
  var chance = Seeded(seed)
  let study = Study(
    of: try daily(chance.cents(chance.pick([12, 60, 300])).map { Double($0) / 100 }))
  let turns = Set(study.turns.ranked.map(\.index))
  for (before, after) in zip(study.phases, study.phases.dropFirst())
  where before.direction != .flat && after.direction != .flat {
    #expect(turns.contains(before.to.index))
  }
}

@Test func aQuickSurgeAtTheEndOfALongRiseIsPlaced() throws {
  // Forty years of creeping up, three of soaring, and ten of falling back.
  let values = ramp(2, 14, 40) + [14, 26, 38] + ramp(50, 20, 10)
  let words = Summary(of: try yearly(values.map { $0.rounded() })).text
  #expect(words.contains("mostly between 2041 and 2044"), "\(words)")
}
