import AudioGraphKit
import Foundation
import TestSupport
import Testing

/// A walk, or else a drawn shape with some scatter, since walks seldom make those.
private func chart(_ chance: inout Seeded) -> [Int] {
  guard chance.int(0...2) == 0 else {
    return chance.cents(chance.pick([3, 5, 12, 12, 30, 30, 70, 70, 220]))
  }
  let (count, turn) = (chance.pick([24, 60, 120]), Double(chance.int(35...65)) / 100)
  let outlines: [(Double) -> Double] = [
    { _ in 0 }, { $0 }, { $0 * $0 * $0 }, { $0 > turn ? 1 : 0 }, { abs($0 - turn) < 0.02 ? 1 : 0 },
    { max(0, $0 - turn) }, { min($0, turn) },
    { sin($0 * Double(count) * .pi / 6) / 4 + $0 * (turn - 0.5) * 8 },
  ]
  let (outline, size) = (chance.pick(outlines), Double(chance.pick([-3000, 3000, 40_000])))
  let isStormy = chance.int(0...4) == 0
  return (0..<count).map { index in
    let scatter = chance.int(-60...60) * (isStormy && index > count / 2 ? 8 : 1)
    return 10_000 + Int(size * outline(Double(index) / Double(count))) + scatter
  }
}

/// Every sentence is parsed back from its words, and each claim is recomputed by brute force.
@Test(arguments: Record.Pace.allCases.enumerated().map { ($0, $1) })
func noSentenceIsFalse(batch: Int, pace: Record.Pace) throws {
  for seed in batch * 200..<(batch + 1) * 200 {
    var chance = Seeded(seed)
    var cents = chart(&chance)
    if seed % 7 == 0 { cents = cents.map { $0 - cents[1] } }
    guard Set(cents).count > 1 else { continue }
    let record = Record(cents, pace)
    let figure = Figures.of(Study(of: try record.series()))
    for (detail, limit) in [(Summary.Detail.brief, 30), (.standard, 120), (.full, 400)] {
      let summary = Summary(of: figure, detail: detail)
      let faults = Auditor.faults(in: summary.sentences.map(\.phrase.written), of: record)
      #expect(faults.isEmpty, "seed \(seed): \(faults)")
      #expect(summary.text.split(separator: " ").count <= limit)
    }
  }
}

@Test(arguments: [
  ("The last day was down 25%.", true), ("The last day was up 25%.", false),
  ("The last day was down 24.9%.", false), ("Its highest close was 12.00 on January 2.", true),
  ("Its highest close was 12.00 on January 3.", false), ("It doubled in two days.", false),
  ("From 10.00 it rose 20% by January 2.", true),
  ("From 10.00 it stayed level until January 2.", false),
  ("It soared.", false),
])
func theAuditorCatchesFalseClaims(claim: String, truth: Bool) {
  var auditor = Auditor(Record([1000, 1200, 900]))
  #expect(auditor.isTrue(claim) == truth)
}

@Test func theAuditorFailsSilenceAndAFalseLackOfTrend() {
  let climb = Record((0..<21).map { 1000 + 5 * $0 })
  let opening = "Acme closed at 11.00 on January 29, 2019."
  #expect(Auditor.faults(in: [opening, "It rose 10% in four weeks."], of: climb).isEmpty)
  #expect(
    !Auditor.faults(in: [], of: climb).isEmpty && !Auditor.faults(in: [opening], of: climb).isEmpty)
  let level = "It stayed level over four weeks, with no lasting trend."
  #expect(Auditor.faults(in: [opening, level], of: climb) == [level])
}

/// Closes alone give no sentences about volume or traded prices, so bars are checked here.
@Test(arguments: 0..<200) func barsAreToldTruly(seed: Int) throws {
  var chance = Seeded(seed)
  let closes = chance.cents(25).map { $0 % 800 + 100 }
  let (lows, highs) = (
    closes.map { $0 - chance.int(1...50) }, closes.map { $0 + chance.int(1...50) }
  )
  let volumes = closes.map { _ in
    chance.int(0...20) == 0 ? chance.int(200...900) : chance.int(90...110)
  }
  let bars = try closes.indices.map { index in
    PriceBar(
      time: try #require(Timestamp(Day.weekdays[index].date, timeZone: Day.utc)),
      high: Double(highs[index]),
      low: Double(lows[index]), close: Double(closes[index]), volume: Double(volumes[index]))
  }
  guard Set(closes).count > 1 else { return }
  let text = Summary(of: try Series(name: "Acme", bars: bars), detail: .full).text
  func day(of value: Int, in column: [Int]) -> String {
    let day = Day.weekdays[column.firstIndex(of: value) ?? 0]
    return "on \(Day.monthNames[day.month - 1]) \(day.day)"
  }
  let (low, high, heaviest) = (lows.min() ?? 0, highs.max() ?? 0, volumes.max() ?? 0)
  #expect(text.contains("lowest traded price was \(low) \(day(of: low, in: lows)), and"))
  #expect(text.contains("highest traded price was \(high) \(day(of: high, in: highs))."))
  let multiple = Double(heaviest * 25) / Double(volumes.reduce(0, +))
  let parts = text.components(
    separatedBy: "Volume was heaviest \(day(of: heaviest, in: volumes)), at ")
  #expect(text.contains("Volume") == (multiple >= 3))
  if multiple >= 3 {
    let said = try #require(Double(parts[parts.count - 1].prefix { $0 != " " }))
    #expect(abs(said - multiple) <= (multiple < 10 ? 0.0501 : 0.501))
  }
}
