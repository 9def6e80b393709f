import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

private let headings: [(String, String)] = [
  ("Revenue in million U.S. dollars", "Revenue was $1.25 billion"),
  ("Sales ($m)", "Sales was $1.25 billion"), ("Sales, $ mln", "Sales was $1.25 billion"),
  ("Sales, $ bln", "Sales was $1.25 trillion"),
  ("Sales, EUR thousands", "Sales was €1.25 million"),
  ("Umsatz (Mio. CHF)", "Umsatz was 1.25 billion CHF"),
  ("Area in thousand hectares*", "Area was 1.25 million hectares"),
  ("Jobs (000s)", "Jobs was 1.25 million"),
  ("Distance (m)", "Distance was 1,250 m"), ("Rent in Canadian dollars", "Rent was 1,250 CAD"),
  ("Use in kilowatt hours per head", "Use per head was 1,250 kilowatt hours"),
  ("Cases (WHO, 2018)", "Cases was 1,250"), ("Sales in Europe", "Sales in Europe was 1,250"),
  ("Thousand Oaks", "Thousand Oaks was 1,250"),
  ("Sales (Thousand Oaks)", "Sales (Thousand Oaks) was 1,250"),
  ("Wins (Mega Millions)", "Wins (Mega Millions) was 1,250"),
  ("Crop (Thousand Tonnes)", "Crop was 1.25 million Tonnes"),
  ("Cases per million", "Cases per million was 1,250"),
  ("Towns over 1 million", "Towns over 1 million was 1,250"),
  ("Attacks (RAND)", "Attacks (RAND) was 1,250"),
  ("Rent in South African rand", "Rent was 1,250 ZAR"),
  ("Games (won)", "Games (won) was 1,250"),
]

@Test(arguments: headings) func aHeadingGivesASubjectAndAUnit(heading: String, said: String) throws
{
  let series = try read("Year,\"\(heading)\"\n2017,700\n2018,900\n2019,1250").series[0]
  #expect(Summary(of: series).text.hasPrefix(said + " in 2019"), "\(Summary(of: series).text)")
  #expect(series.values.array == [700, 900, 1250])
}

@Test func onlyValuesThatCouldBePercentagesAreOfUnknownKind() throws {
  let all = try read("Year,Repo,Staff,Output,Cost ($)\n2017,0.25,4,310.5,1.5\n2018,5.5,9,420.5,2.5")
    .series
  #expect(all.map(\.isOfUnknownKind) == [true, false, false, false])
}

@Test func columnsThatWereNotAskedForNeedNoWord() throws {
  let found = try read("Date,A,B,C\n2024-01-02,1,4,7\n2024-01-03,2,5,8") { $0.series = ["A", "C"] }
  #expect(found.warnings.isEmpty && !Summary(of: found.series).text.contains("left out"))
}

@Test func aDescriptionNamesWhatItLeavesOut() throws {
  let columns = try read("Date,Sales,Change\n2024-01-01,5,1\n2024-01-02,7,2\n2024-01-03,6,-1")
    .series
  #expect(
    Summary(of: columns).text.hasSuffix("The column 'Change' is left out; --column gives it."))
  let rows = try read("Region,Sales\nNorth,5\nSouth,7\nEast,9\nTotal,21").series
  #expect(Summary(of: rows).text.hasSuffix("Total is 21."))
}

@Test func aLetterAfterOneOfManyPlainNumbersIsNoScale() throws {
  func values(_ cells: String) throws -> [Double] {
    let rows = zip(["Ash", "Elm", "Oak", "Yew"], cells.split(separator: " ")).map { "\($0),\($1)" }
    return try read("Team,Seed\n" + rows.joined(separator: "\n")).series[0].map(\.value)
  }
  #expect(try values("1 9 12 16b") == [1, 9, 12, 16])
  #expect(try values("1 9 900m 16b") == [1, 9, 9e8, 16e9])
}

@Test func oddsUnderTheHeadingOfAPeriodAreNotLost() throws {
  let text = "Team,Quarter,Final\nAsh,0.75,0.5\nElm,0.5,0.25\nOak,0.25,0.125"
  #expect(try read(text).series.map(\.name) == ["Quarter", "Final"])
}

@Test(arguments: [
  "Year,Share\nMen,45%\nWomen,43%\n16-24,50%\n25-34,60%\n35-44,40%\n45-54,30%\n55-64,45%",
  "Item,Cost\nAsh,5\nElm,9\nFreight costs total,7\nOak,2\nYew,3\nFir,4\nBox,8",
  "Name,Pupils\nAsh,5000\nElm,900\nOak,3\nThe school of the arts,1935\nYew,7\nFir,4\nBox,8",
  "Age,Pupils\n12,5\n13,9\n14,6\n15,2\n16,7\n17-19,4\n20+,8",
  "state,2022\nAsh,5.5\nElm,9\nPine,7\nOak,2\nYew,3\nFir,4\nBox,8",
])
func noRowIsTakenForATotalOrAHeaderForARow(text: String) throws {
  #expect(try read(text).series[0].count == 7)
}

@Test func aListWithNoNumbersIsCounted() throws {
  let rows = (0..<12).map { "Tree \(["a", "b", "c", "d"][$0 % 4])\($0),\($0 < 9 ? "Oak" : "Elm")" }
  let series = try read("Label,Sort\n" + rows.joined(separator: "\n")).series
  #expect(series[0].map(\.value) == [9, 3])
}

@Test func aColumnOfDataIsNoDate() throws {
  let text = "Month,Mobile data,Calls\n2024-01,5.5,3\n2024-02,7,4\n2024-03,6,9"
  #expect(try read(text).series.map(\.name) == ["Mobile data", "Calls"])
}

@Test func aRangeOfDaysIsALabel() throws {
  let text = "Month,Yes\n\"May 28-29, 2015\",4\n\"June 25-26, 2015\",5\n\"July 30-31, 2015\",6"
  #expect(try read(text).series[0].map(\.x).first == "May 28-29, 2015")
}

@Test(arguments: [3, 30], [true, false])
func aRunOfYearsAmongYearsIsLeftOutAndSaid(years: Int, isFirst: Bool) throws {
  var rows = (0..<years).map { "\(2017 - $0),\(4 + $0)" }
  rows.insert("2015 to 2017 cumulative,999", at: isFirst ? 0 : years)
  let series = try read("Year,Trees\n" + rows.joined(separator: "\n")).series
  #expect(series[0].count == years && Summary(of: series).text.contains("One row is left out"))
}

@Test func aRowOfTotalsIsToldForEachOfAFewColumns() throws {
  let all = try read("Region,Tea,Jam\nNorth,5,1\nSouth,7,2\nEast,9,4\nTotal,21,7").series
  #expect(Summary(of: all).text.hasSuffix("Total is 21 for Tea and 7 for Jam."))
}

@Test func aMatchIsNamedByItsSides() throws {
  let teams = ["Ash", "Elm", "Oak", "Yew", "Fir", "Box"]
  let text = list("Date,Home,Away,Odds") {
    "2024-01-0\($0 % 3 + 1),\(teams[$0 % 6]),\(teams[($0 % 6 + 1 + $0 / 6) % 6]),\($0 + 2)"
  }
  #expect(try read(text).series[0].pairs.first == "Ash–Elm=2.0")
}

@Test func aLongNameThatIsLeftOutIsCutBetweenWords() {
  let long = "Households that own a bicycle, by the region where their eldest member was born"
  #expect(
    Message.omitted(columns: [long, "Cars"]).english.hasPrefix(
      "The columns 'Households that own a bicycle, by the region where their…' and 1 other"))
}

@Test func yearsBelowZeroAreBC() throws {
  let series = try read("Year,Towns\n-3000,2\n-500,40\n800,90\n1900,700").series
  #expect(Summary(of: series).text.contains("in 3000 BC"), "\(Summary(of: series).text)")
}

@Test func adjustedFiguresAmongOthersAreNoCloses() throws {
  let text =
    "Year,Trips,Fuel,Seats,Trips - adjusted,Fuel - adjusted\n2018,1,2,3,4,5\n2019,2,3,4,5,6"
  #expect(try read(text).series.prefix(3).map(\.name) == ["Trips", "Fuel", "Seats"])
}

@Test(arguments: [
  (",Town,Cost\n22,Rye,5\n8,Ely,7\n37,Ayr,9", ["Cost"]),
  (
    "Dept,Current Budget,New Budget\nRoads,5,6\nParks,7,8\nFire,9,4",
    ["Current Budget", "New Budget"]
  ),
])
func neitherARowsNumberNorAWordForAPriceDecidesTheColumns(text: String, columns: [String]) throws {
  #expect(try read(text).series.map(\.column) == columns)
}

@Test func aRateThatMayBeAFractionHasNoPercentSign() throws {
  #expect(try read("Group,Tax rate\nA,0.77\nB,0.5").series[0].kind == .scale)
  #expect(try read("Group,Tax rate\nA,7.7\nB,0.5").series[0].kind == .rate)
}

@Test func theDayOfAnEstimateIsNotWhenItWasMade() throws {
  let rows = (1...3).map { "2016-11-0\($0),4\($0),2020-09-03 11:37:1\($0)" }
  let series = try read("modeldate,Lead,timestamp\n" + rows.joined(separator: "\n")).series
  #expect(series[0].map(\.x) == ["2016-11-01", "2016-11-02", "2016-11-03"])
}

@Test func oneNameLikeAYearAndARareDateMakeNoAxis() throws {
  let films = try read("Year,Prizes\nJoker,11\n1917,10\nParasite,6\nJojo Rabbit,6\nLittle Women,5")
    .series[0]
  #expect(films.map(\.x) == ["Joker", "1917", "Parasite", "Jojo Rabbit", "Little Women"])
  let staff = try read("Name,Sales,Left\nAda,5,\nBo,7,2020-01-31\nCy,9,\nDi,4,").series[0]
  #expect(staff.map(\.x) == ["Ada", "Bo", "Cy", "Di"])
}

@Test func thePlacesOfOneColumnAreOfOneKind() throws {
  let text = "Entity,Year,Growth rate\nPeru,2001,0.2\nPeru,2002,0.4\nMali,2001,3.1\nMali,2002,2.9"
  #expect(try read(text).series.map(\.kind) == [.rate, .rate])
}
