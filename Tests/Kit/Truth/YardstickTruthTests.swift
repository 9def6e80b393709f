import AudioGraphKit
import TestSupport
import Testing

/// Checks a sentence about a figure and its plan, both yearly from 2001. Words that it does not know are false.
private func isTrue(_ sentence: String, _ own: [Double], _ plan: [Double]) -> Bool {
  let text = String(sentence.dropLast())
  func gaps(_ side: String) -> [Double] {
    zip(own, plan).map { side == "above" ? $0 - $1 : $1 - $0 }
  }
  func place(_ year: String) -> Int { (Int(year) ?? 0) - 2001 }
  if let said = text.fit(
    #"Actual was (\d+) in (\d+): (?:(\d+) (\w+) Plan, at (\d+)|level with Plan)"#)
  {
    let last = own.count - 1
    return place(said[1]) == last && Double(said[0]) == own[last]
      && Double(said[2]) ?? 0 == gaps(said[3])[last] && Double(said[4]) ?? own[last] == plan[last]
  }
  if let said = text.fit(#"It was furthest (\w+) in (\d+), at (\d+) against (\d+)"#) {
    let row = place(said[1])
    return gaps(said[0])[row] == gaps(said[0]).max() && gaps(said[0])[row] > 0
      && [own[row], plan[row]] == said[2...].map { Double($0) }
  }
  if let said = text.fit(#"It was (\w+) Plan before (\d+), and (\w+) it from then on"#) {
    return gaps(said[0])[..<place(said[1])].drop { $0 == 0 }.allSatisfy { $0 > 0 }
      && gaps(said[2])[place(said[1])...].allSatisfy { $0 > 0 }
  }
  if let said = text.fit(#"It was (above|below) Plan (.*)"#) {
    let wins = gaps(said[0]).count { $0 > 0 }
    if let share = said[1].fit(#"([\d.]+)% of the time"#).flatMap({ Double($0[0]) }) {
      return abs(share - Double(wins) / Double(own.count) * 100) <= 1
    }
    return said[1] == "in \(wins) of \(own.count) periods"
      || (said[1] == "throughout" && wins == own.count)
      || (said[1] == "ever since the start" && own[0] == plan[0] && wins == own.count - 1)
  }
  var auditor = LevelsAuditor(["Actual": own, "Plan": plan])
  if let said = text.fit(#"It began at (\d+) in 2001(.*)"#) {
    let ended = "Actual ended at \(Int(own[own.count - 1])) in \(2000 + own.count)"
    return Double(said[0]) == own[0] && auditor.isTrue(ended + said[1] + ".")
  }
  return auditor.isTrue(sentence)
}

@Test(arguments: 0..<200) func noSentenceAboutAYardstickIsFalse(seed: Int) throws {
  var chance = Seeded(seed)
  let (count, slope, noise) = (
    chance.pick([4, 7, 12, 26]), chance.int(-2...2), chance.pick([2, 9])
  )
  let plan = (0..<count + chance.pick([0, 0, 3])).map { Double(200 + $0 * (seed % 3)) }
  let own = (0..<count).map {
    plan[$0]
      + Double(
        slope * ($0 - seed % 4) + ($0 == 0 && seed % 2 == 0 ? 0 : chance.int(-noise...noise)))
  }
  let series = try [yearly(own, name: "Actual"), yearly(plan, name: "Plan")]
  for (detail, limit) in [(Summary.Detail.brief, 30), (.standard, 120)] {
    let summary = Summary(of: series, detail: detail)
    guard zip(own, plan).count(where: { $0 != $1 }) * 2 >= count else { continue }
    let faults = summary.sentences.map(\.phrase.written).filter { !isTrue($0, own, plan) }
    #expect(faults.isEmpty && summary.text.hasPrefix("Actual was"), "\(faults) of \(own), \(plan)")
    #expect(summary.text.split(separator: " ").count <= limit)
  }
}

@Test(arguments: [
  ("Actual was 9 in 2003: 4 above Plan, at 5.", true),
  ("Actual was 9 in 2003: 4 below Plan, at 5.", false),
  ("It was above Plan in 2 of 3 periods.", true), ("It was above Plan throughout.", false),
  ("It was furthest above in 2002, at 6 against 5.", false),
  ("It was below Plan before 2003, and above it from then on.", false),
])
func theYardstickAuditorCatchesFalseClaims(claim: String, truth: Bool) {
  #expect(isTrue(claim, [1, 6, 9], [5, 5, 5]) == truth)
}
