import TestSupport
import Testing

@Test func aLoneRankNeitherRisesNorFalls() throws {
  #expect(
    try text("Year,Rank\n2001,9\n2002,14\n2003,2\n2004,3") == """
      Rank is at 3 in 2004, from 9 in 2001. Its best rank was 2 in 2003. Its worst rank was 14 in 2002. \
      These are ranks, so the lowest number comes first.
      """)
}

@Test(arguments: [
  "Name,Change in rank\nAda,9\nBea,1\nCal,4",
  "Year,Percentile rank\n2001,9\n2002,40\n2003,95",
  "Year,Ash,Bay,Cwm,Dene\n2001,1,2,2,4\n2002,1,3,2,4\n2003,2,1,3,4\n2004,1,2,3,4",
  "Year,Ash,Bay,Cwm,Dene\n2001,1,20,3,4\n2002,1,30,2,4\n2003,2,1,3,40\n2004,1,2,30,4",
])
func smallCountsAreNoRanks(file: String) throws {
  #expect(try !text(file).contains("ranks"))
}

@Test func aTitleMayShowThatNumbersAreRanks() throws {
  let file = "Name,2001,2002,2003\nAda,70,9,1\nBea,1,1,8\nCal,3,20,45\nDot,6,5,2"
  #expect(
    try text(file, [.title: "Names by rank"]).contains(
      "Ada ranks best, at 1 in 2003, from 70 in 2001."))
  #expect(try text(file).contains("Cal is highest"))
}

@Test(arguments: 0..<60) func noSentenceAboutRanksIsFalse(seed: Int) throws {
  var chance = Seeded(seed)
  let names = Array(
    "Ash Bay Cwm Dene Elm Fen Glen Holt".split(separator: " ").prefix(chance.int(4...8)))
  let years = (0..<chance.int(4...7)).map { _ in (1...names.count).shuffled(using: &chance) }
  func line(_ cells: [Any]) -> String { cells.map { "\($0)" }.joined(separator: ",") + "\n" }
  let file =
    seed % 2 == 0
    ? line(["Year"] + names) + years.enumerated().map { line([2001 + $0] + $1) }.joined()
    : line(["Club"] + years.indices.map { "Rank \(2001 + $0)" })
      + names.enumerated().map { row, name in line([name] + years.map { $0[row] }) }.joined()
  let (words, first, last) = (try text(file), years[0], years[years.count - 1])
  let gains = zip(first, last).map { $0 - $1 }
  let said = words.matches(
    of:
      /(\w+) (ranks \w+, |\w+ most places, )?(?:at|to) (\d+)(?: in \d+)?, (?:from (\d+)|as it began)/
  )
  #expect(said.count >= 3 && said[0].2 == "ranks best, ", "\(words)")
  for (place, item) in said.enumerated() {
    let row = try #require(names.firstIndex(of: item.1), "\(words)")
    let claims = [
      "ranks best, ": last[row] == 1, "ranks worst, ": last[row] == names.count,
      "": last[row] == place + 1,
      "gained most places, ": gains[row] == gains.max(),
      "lost most places, ": gains[row] == gains.min(),
    ]
    #expect(
      claims[String(item.2 ?? "")] == true
        && [Int(item.3), Int(item.4 ?? item.3)] == [last[row], first[row]], "\(words)")
  }
}

@Test func aRankToComeIsNotTheLatest() throws {
  let words = try text("Year,Rank\n2001,9\n2002,7\n2003,5\n2004F,3\n2005F,1")
  #expect(
    words.hasPrefix("Rank is at 5 in 2003") && words.contains("2005, with Rank at 1"), "\(words)")
}

@Test func tiesAndThoseWithNoRankAreTold() throws {
  let words = try text("Name,Rank 2001,Rank 2002\nAda,1,\nBea,2,1\nCal,3,1\nDot,4,3")
  #expect(
    words.contains("Bea ranks joint best") && words.contains("With no latest rank: Ada."),
    "\(words)")
}

@Test func ranksStayRanksInAWindow() throws {
  let file = "Year,Ash,Bay,Cwm,Dene\n2001,1,2,3,4\n2002,2,1,3,4\n2003,2,1,4,3\n2004,4,2,1,3"
  #expect(try text(file, [.last: "2"]).contains("Cwm ranks best, at 1 in 2004, from 4 in 2003."))
}

@Test func aFewThingsWithAYearEachAreARanking() throws {
  let words = try text("Name,Height,Year\nSpire,828,2010\nMast,679,2023\nTower,632,2015")
  #expect(words.contains("Spire is highest at 828") && !words.contains("no span"), "\(words)")
}

@Test func placesInARaceAreNotChartedForWantOfOtherNumbers() throws {
  let table = "Place,Name,Time\n1,Ash,2:03:11\n2,Elm,2:04:20\n3,Oak,2:05:01\n4,Yew,2:06:40"
  #expect(throws: (any Error).self) { try text(table) }
  #expect(try text(table, [.column: "Place"]).contains("Place"))
}

@Test(arguments: [
  "Rank,Team\n1,Ash\n2,Elm\n3,Oak\n4,49ers", "Rank,Team,Record\n1,Ash,12-2\n2,Elm,11-3\n3,Oak,9-5",
])
func aRankingBesideCellsThatAreNotReadIsStillTold(table: String) throws {
  #expect(try text(table).contains("Ash ranks best, at 1."))
}
