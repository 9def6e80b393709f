import AudioGraphKit
import Foundation
import Testing

/// Every sentence is parsed back from its words, and each claim is recomputed by brute force.
@Test(arguments: 0..<4) func noSentenceIsFalse(batch: Int) throws {
  for seed in batch * 500..<(batch + 1) * 500 {
    var chance = Seeded(seed)
    var cents = chance.cents(chance.pick([3, 5, 12, 12, 30, 30, 70, seed % 10 == 0 ? 300 : 20]))
    if seed % 7 == 0 { cents = cents.map { $0 - cents[1] } }
    guard Set(cents).count > 1 else { continue }
    let series = try daily(cents.map { Double($0) / 100 })
    for (detail, limit) in [(Summary.Detail.brief, 30), (.standard, 120), (.full, 400)] {
      let summary = Summary(of: series, detail: detail)
      var auditor = Auditor(cents: cents)
      for sentence in summary.sentences {
        let isTrue = auditor.isTrue(sentence)
        #expect(isTrue, "seed \(seed): \(sentence.phrase)")
      }
      #expect(summary.text.split(separator: " ").count <= limit)
    }
  }
}

@Test func theAuditorCatchesFalseClaims() {
  var auditor = Auditor(cents: [1000, 1200, 900])
  let claims = [
    "The last day was down 25%.": true, "The last day was up 25%.": false,
    "The last day was down 24.9%.": false,
    "Its highest close was 12.00 on January 2.": true,
    "Its highest close was 12.00 on January 3.": false,
    "It soared.": false,
  ]
  for (claim, truth) in claims { #expect(auditor.isTrue(claim, near: 0...2) == truth, "\(claim)") }
}
