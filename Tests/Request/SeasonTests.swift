import Foundation
import TestSupport
import Testing

@Test(arguments: [
  "Month,Plan,Actual\nJan,50,48\nFeb,50,53\nMar,55,58\nApr,55,0\nMay,60,0",
  "Month,Last year,This year\nJan,50,48\nFeb,50,53\nMar,55,58\nApr,55,0\nMay,60,0",
])
func zerosForMonthsToComeAreNoCollapse(file: String) throws {
  let words = try text(file)
  #expect(words.contains(" 58") && !words.contains("at 0") && !words.contains("was 0"), "\(words)")
  #expect(words.contains("The zeros from Apr to May are taken as not yet filled in."), "\(words)")
}

@Test(arguments: [
  "Month,Ideal,Actual\nJan,40,44\nFeb,30,21\nMar,20,6\nApr,10,0\nMay,5,0",
  "Month,Target,Falls\nJan,3,5\nFeb,3,2\nMar,3,4\nApr,2,0\nMay,2,0",
  "Day,Target,Sold\nWed,40,44\nThu,40,41\nFri,40,46\nSat,10,0\nSun,10,0",
  "Month,Skis,Boats\nJan,48,3\nFeb,53,5\nMar,58,9\nApr,0,30\nMay,0,50",
])
func aFallToZeroIsKept(file: String) throws {
  #expect(try !text(file).contains("filled in"))
}

@Test func yearsWithOneSeasonAreCompared() throws {
  let usual = [10, 12, 17, 25, 36, 48, 55, 52, 39, 26, 15, 11]
  let rows = zip("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " "), usual)
    .enumerated().map { "\($1.0),\($1.1),\($0 < 7 ? String($1.1 + 2) : "")\n" }
  let words = try text("Month,2023,2024\n" + rows.joined())
  #expect(
    words.contains("2024 was 57 in Jul: 2 above 2023, at 55. It was above 2023 throughout."),
    "\(words)")
}

@Test func weeksKeepTheirOrderAcrossTheNewYear() throws {
  let words = try text("Week,2022/23,2023/24\n50,4,5\n51,9,12\n52,15,30\n1,12,41\n2,6,20\n3,3,8")
  #expect(words.contains("2023/24 was 8 at Week 3") && words.contains("41 at Week 1"), "\(words)")
}

@Test func numberedStepsAreSaidWithTheirHeading() throws {
  let words = try text("Day,Tea,Ale\n1,5,2\n2,6,3\n3,8,4")
  #expect(words.hasPrefix("From Day 1 to Day 3"), "\(words)")
}

@Test func linesThatAllEndInZerosAreToldUpToThem() throws {
  let words = try text(
    "Item,Jan,Feb,Mar,Apr,May\nRent,48,53,58,0,0\nFood,20,22,21,0,0\nFuel,9,7,8,0,0")
  #expect(
    words.contains("From Jan to Mar") && words.hasSuffix("All are 0 from Apr to May."), "\(words)")
}

@Test(arguments: 0..<24) func seasonalLinesAreComparedInOneSeason(seed: Int) throws {
  var chance = Seeded(seed)
  let (count, shape) = (chance.int(26...47), [0, 1, 3, 6, 8, 10, 10, 9, 6, 3, 1, 0])
  let lines = ["Sun": 60, "Wind": 25].mapValues { size in
    (0..<count).map { 100 + size * shape[$0 % 12] + chance.int(0...9) }
  }
  func date(_ row: Int) -> String { "\(Day.monthNames[row % 12]) \(2019 + row / 12)" }
  let rows = (0..<count).map { "\(date($0)),\(lines["Sun"]?[$0] ?? 0),\(lines["Wind"]?[$0] ?? 0)" }
  let words = try text((["Month,Sun,Wind"] + rows).joined(separator: "\n"))
  let base = (count - 1) % 12
  let ranked = lines.keys.sorted { lines[$0]?.last ?? 0 > lines[$1]?.last ?? 0 }
  func isExtreme(_ name: String, _ value: Said, _ month: String, isLow: Bool = false) -> Bool {
    let line = lines[name] ?? []
    return value.equals((isLow ? line.min() : line.max()) ?? 0)
      && line.indices.contains { date($0).hasPrefix(month) && value.equals(line[$0]) }
  }
  func isLevel(_ text: Said, of name: String) -> Bool {
    let (first, last) = (lines[name]?[base] ?? 0, lines[name]?.last ?? 0)
    return text.holds("#(?:, as it began|, (up|down) from #(?: in (.+?))?)?(?:, with @)?") {
      let isSince =
        $0[2].equals(first) && ($0[1].text == "up") == (last > first)
        && ($0[3].isEmpty ? base == 0 : $0[3].text == date(base))
      return $0[0].equals(last) && ($0[1].isEmpty ? first == last : isSince)
        && $0[4].names.allSatisfy { turn in
          Said(text: turn).holds("a (peak|low) of # in @") {
            isExtreme(name, $0[1], $0[2].text, isLow: $0[0].text == "low")
          }
        }
    }
  }
  let claims = [
    Claim("From January 2019 to \(date(count - 1)), both rose and fell every year") { _ in true },
    Claim(#"(\w+) peaked at # in (\w+ \d+)(?:, as did (\w+) at #)?"#) {
      isExtreme($0[0].text, $0[1], $0[2].text)
        && ($0[3].isEmpty || isExtreme($0[3].text, $0[4], $0[2].text))
    },
    Claim(#"(\w+) ended(?: highest,)? at @"#) { isLevel($0[1], of: $0[0].text) },
    Claim("Next came \(ranked[1]) at @") { isLevel($0[0], of: ranked[1]) },
    Claim("Wind was higher before @, and Sun from then on") { said in
      let leads = zip(lines["Sun"] ?? [], lines["Wind"] ?? []).map { $0 > $1 }
      return leads.lastIndex(of: false).map { date($0 + 1) } == said[0].text
        && leads.drop { !$0 }.allSatisfy { $0 }
    },
    Claim("Sun was higher (throughout|most of the time)") {
      zip(lines["Sun"] ?? [], lines["Wind"] ?? []).count(where: >)
        * ($0[0].text == "throughout" ? 2 : 3)
        >= 2 * count
    },
  ]
  #expect(words.contains("every year") && !words.contains("\(ranked[1]) ended highest"), "\(words)")
  for sentence in words.dropLast().components(separatedBy: ". ") {
    #expect(claims.contains { $0.accepts(sentence + ".") }, "\(sentence)")
  }
}

@Test func manySeasonalLinesAreComparedInOneSeason() throws {
  let shape = [10, 9, 6, 3, 1, 0, 0, 1, 3, 6, 8, 9]
  // Each grows every year, and yet April is below the first January. One has no seasons.
  func value(_ line: Int, _ row: Int) -> Int {
    let season = line == 0 ? 0 : 20 * shape[(row + line % 2) % 12]
    return 100 + line * 3 + season + row
  }
  let rows = (0..<52).map { row in
    let cells = (0..<14).map { String(value($0, row)) }.joined(separator: ",")
    return "\n\(Day.monthNames[row % 12]) \(2019 + row / 12),\(cells)"
  }
  let words = try text(
    "Month," + "ABCDEFGHIJKLMN".map { "\($0)ton" }.joined(separator: ",") + rows.joined())
  #expect(words.contains("in April 2019") && !words.contains("down from"), "\(words)")
}
