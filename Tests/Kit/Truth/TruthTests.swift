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

@Test(arguments: 0..<300) func leadersAreToldTruly(seed: Int) throws {
  var chance = Seeded(seed)
  let all = (0..<3).map { _ in (0..<12).map { _ in Double(chance.int(300_000...900_000)) } }
  let names = ["Acme", "Bolt", "Core"]
  func ranked(_ day: Int) -> [Int] {
    (0..<3).sorted { all[$0][day] / all[$0][0] > all[$1][day] / all[$1][0] }
  }
  let text = Summary(of: try zip(all, names).map { try daily($0, name: $1) }).text
  for (member, words) in zip(
    ranked(11),
    [
      all[ranked(11)[0]][11] > all[ranked(11)[0]][0] ? "% led, " : "% fell least, ",
      "Next came %, ", "Last was %, ",
    ])
  {
    let percent = (all[member][11] / all[member][0] - 1) * 100
    let opening =
      words.replacingOccurrences(of: "%", with: names[member]) + (percent > 0 ? "up " : "down ")
    let said = try #require(
      text.range(of: opening).map { text[$0.upperBound...].prefix { $0 != "%" } })
    let places = Double(said.drop { $0 != "." }.dropFirst().count)
    #expect(abs(try #require(Double(said)) - abs(percent)) <= 0.5 * pow(10, -places) + 1e-9)
  }
  func change(_ member: Int, _ from: Int, _ to: Int) -> Double {
    (all[member][to] / all[member][from] - 1) * 100
  }
  func day(_ text: String) -> Int { Day.weekdays.firstIndex { $0.day == Int(text) } ?? 0 }
  func isNear(_ text: String, _ truth: Double?) -> Bool {
    abs((Double(text) ?? 0) - abs(truth ?? 0)) <= 0.5
  }
  for sentence in Summary(of: try zip(all, names).map { try daily($0, name: $1) }).sentences {
    let words = sentence.phrase.written
    if words.hasPrefix("All 3 fell between") {
      let said = try #require(
        words.fit(
          #".* January (\d+), 2019 and January (\d+), (?:by|each by between) (\d+)%(?: and (\d+)%)?\."#
        ))
      let falls = (0..<3).map { change($0, day(said[0]), day(said[1])) }
      #expect(falls.allSatisfy { $0 < 0 } && isNear(said[2], falls.max()))
      #expect(isNear(said[3].isEmpty ? said[2] : said[3], falls.min()))
    } else if let said = words.fit(
      #"(\w+) (rose|fell) (\d+)% between January (\d+), 2019 and January (\d+)\."#)
    {
      let truth = change(names.firstIndex(of: said[0]) ?? 0, day(said[3]), day(said[4]))
      #expect((truth > 0) == (said[1] == "rose") && isNear(said[2], truth))
    } else if let said = words.fit(#"2 of the 3 (rose|fell) and 1 \w+\."#) {
      #expect((0..<3).count { (change($0, 0, 11) > 0) == (said[0] == "rose") } == 2)
    } else if let said = words.fit(
      #"Most of the (rise|fall) in (\w+) came (after|by) January (\d+), 2019\."#)
    {
      let line = all[names.firstIndex(of: said[1]) ?? 0]
      let done = (line[day(said[3])] - line[0]) / (line[11] - line[0])
      #expect((line[11] > line[0]) == (said[0] == "rise") && (done > 0.5) == (said[2] == "by"))
    } else if let said = words.fit(
      #"(\w+) was behind for most of the time, and has led since January (\d+), 2019\."#)
    {
      let leader = names.firstIndex(of: said[0]) ?? 0
      let leads = (0..<12).map { day in
        (0..<3).allSatisfy { change($0, 0, day) <= change(leader, 0, day) }
      }
      #expect(leads.lastIndex(of: false) == day(said[1]) - 1 && leads.count { !$0 } > 6)
    } else if words.hasPrefix("At its") {
      let said = try #require(
        words.fit(#"At its (high|low), on January (\d+), 2019, (\w+) was (up|down) (\d+)%\."#))
      let (member, isHigh) = (names.firstIndex(of: said[2]) ?? 0, said[0] == "high")
      #expect(all[member][day(said[1])] == (isHigh ? all[member].max() : all[member].min()))
      #expect(isHigh == (said[3] == "up") && isNear(said[4], change(member, 0, day(said[1]))))
    }
  }
}
