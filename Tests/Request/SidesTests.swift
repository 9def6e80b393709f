import AudioGraphKit
import TestSupport
import Testing

private let scale = ["Very good", "Good", "Neither good nor bad", "Bad", "Very bad"]

/// Five shares that add up to 100.
private func shares(_ chance: inout Seeded) -> [Int] {
  let some = (0..<4).map { _ in chance.int(4...24) }
  return some + [100 - some.reduce(0, +)]
}

@Test(arguments: 0..<12) func theSumOfEachSideOfAScaleIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let all = shares(&chance)
  let words = try text("Answer,Share\n" + zip(scale, all).map { "\($0),\($1)%\n" }.joined())
  let sums = "good at \(all[0] + all[1])% and bad at \(all[3] + all[4])%"
  #expect(words.contains("Adding up each side gives \(sums).") && !words.contains("make up"))
}

@Test(arguments: 0..<12) func aTableOfAScaleIsToldByItsSides(seed: Int) throws {
  var chance = Seeded(seed)
  let rows = ["Ash", "Bay", "Elm", "Fig"].map { (name: $0, shares: shares(&chance)) }
  let table =
    [(["Park"] + scale).joined(separator: ",")]
    + rows.map { ([$0.name] + $0.shares.map { "\($0)%" }).joined(separator: ",") }
  let words = try text(table.joined(separator: "\n"))
  #expect(words.contains(": adding up each side, "), "\(words)")
  for (side, start) in [("good", 0), ("bad", 3)] {
    let most = rows.map { $0.shares[start] + $0.shares[start + 1] }.max() ?? 0
    #expect(words.contains("for \(side), at \(most)%"), "\(words)")
  }
  #expect(words.contains("'Neither good nor bad' is left out"), "\(words)")
}

@Test(arguments: [
  ["Very good", "Good", "Slightly bad", "Bad", "Very bad"],
  ["Very likely", "Likely", "Not sure", "Not likely", "Not at all likely"],
  ["Good", "Very good", "Fair", "Bad", "Very bad"],
])
func answersThatDoNotMirrorEachOtherAreNotAddedUp(labels: [String]) throws {
  let rows = zip(labels, [30, 25, 20, 15, 10]).map { "\($0),\($1)%\n" }
  #expect(!(try text("Answer,Share\n" + rows.joined()).contains("each side")))
}

@Test func theSidesDoNotHideAMiddleThatMostChose() throws {
  let rows = ["Ash,5,10,70,10,5", "Bay,2,8,80,6,4", "Elm,9,11,65,10,5"]
  let words = try text(([(["Park"] + scale).joined(separator: ",")] + rows).joined(separator: "\n"))
  #expect(words.contains("Neither good nor bad is above the others for all 3."), "\(words)")
}
