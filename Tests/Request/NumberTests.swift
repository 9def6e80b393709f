import Testing

@Test(arguments: [
  ("Crime,Cases\nTheft,\"33,500\"\nMurder,82\nRobbery,\"3,118\"", "Theft is highest at 33,500"),
  ("Name,Rate,Seats\nAsh,1.125,950\nElm,2.375,870\nOak,1.625,910", "2.375"),
  ("Name;Seats\nAsh;950\nElm;1.050\nOak;990", "Elm is highest at 1,050"),
  ("Name;Seats\nAsh;950\nElm;1,050\nOak;990", "Elm is highest at 1,050"),
])
func sizesShowAThousandsMarkOnlyWithinOneColumn(table: String, words: String) throws {
  #expect(try text(table).contains(words))
}

@Test(arguments: ["Units per USD", "p"])
func aHeadingMayNameACurrencyThatItsValuesAreNotIn(heading: String) throws {
  let words = try text("Name,\(heading)\nAsh,151.4\nElm,88.7\nOak,1.25")
  #expect(words.contains("Ash is highest at 151.4.") && !words.contains("$"), "\(words)")
}

@Test func degreesFahrenheitInCellsAreSaid() throws {
  let words = try text("Day,High\nMon,68°F\nTue,65°F\nWed,59°F")
  #expect(words.contains("59 °F") && !words.contains("%"), "\(words)")
}

@Test func aUnitInBracketsIsThatOfTheNumberInBrackets() throws {
  let table = "Month,High °F (°C)\nJan,39 (4)\nFeb,50 (10)\nMar,72 (22)\nApr,62 (17)"
  let words = try text(table)
  #expect(words.contains("72 °F") && !words.contains("°C") && !words.contains("marked"), "\(words)")
  #expect(try text(table, [.column: "High °F (°C)"]).contains("72 °F"))
}

@Test(arguments: ["p", "P"]) func percentilesAreHeadingsAndNoPence(letter: String) throws {
  let words = try text(
    "Trade,\(letter)10,\(letter)50,\(letter)90\nAsh,1,4,9\nElm,2,5,8\nOak,3,7,12")
  #expect(words.contains("Oak is highest for \(letter)90, at 12"), "\(words)")
}

@Test(arguments: [
  ("Losses, $ bn at year end", "$52 billion"), ("$ million raised by all the clubs", "$52 million"),
  ("Cost in $ for a million words", "was $52 in"),
])
func aCurrencyAmongOtherWordsKeepsItsMultiple(heading: String, said: String) throws {
  let words = try text("Year,\"\(heading)\"\n2020,7\n2021,29\n2022,52")
  #expect(words.contains(said), "\(words)")
}

@Test func wholeNumbersAmongSumsWithDecimalsAreNotScaled() throws {
  func file(_ last: String) -> String {
    "$ million\nYear,Sales,Other\n2019,12.5,30\n2020,14.1,32\n2021,19.7,\(last)"
  }
  let words = try text(file("40"))
  #expect(words.contains("$19.7 million") && words.contains("at 40, up from 30."), "\(words)")
  #expect(try text(file("40.2")).contains("$40.2 million"))
}

@Test func aStandInIsDoubtedAmongBarsToo() throws {
  let words = try text("Site,Rain\nAsh,12\nElm,14\nOak,-999\nFir,19\nYew,22")
  #expect(words.contains("line 4: minus 999 for Oak looks like a stand-in"), "\(words)")
  #expect(try !text("Item,Cost\nCase,19\nPhone,999\nLead,12\nPlug,25").contains("may be wrong"))
  #expect(try !text("Item,Cost\nCase,-19\nPhone,-999\nLead,-12\nPlug,-25").contains("may be wrong"))
}

@Test func aColumnOfOneNegativeNumberHasNoLowest() throws {
  let words = try text("Site,Rain,Snow\nAsh,12,-999\nElm,14,-999\nFir,19,-999\nYew,22,-999")
  #expect(!words.contains("lowest for Snow"), "\(words)")
}

@Test func whatFirmsCountIsNotInTheirMoney() throws {
  let words = try text(
    "$ in thousands\nYear,Sales,Stores\n2021,52000,12\n2022,58000,14\n2023,66000,17")
  #expect(words.contains("$66 million") && words.contains("at 17, up from 12."), "\(words)")
}

@Test(arguments: [("$ million", "$680 million"), ("(tonnes)", "680 tonnes"), ("kWh", "680 kWh")])
func aRowOfUnitsUnderTheHeadingsIsRead(unit: String, said: String) throws {
  let words = try text("Year,Out,In\n,\(unit),\(unit)\n2021,510,560\n2022,620,590\n2023,680,610")
  #expect(words.contains("Out ended highest, at \(said)"), "\(words)")
}

@Test func rowsWhoseNamesGiveUnlikeUnitsAreNotRanked() throws {
  let words = try text("Metric,Old,New\nBounces (%),58,41\nOrders,12,15\nSales ($),480,610")
  #expect(words.contains("The rows are in different units.") && !words.contains("highest"))
  #expect(try text("Money,Held\nEuro (EUR),20\nYen (JPY),6\nPound (GBP),5").contains("highest"))
  #expect(try text("Food,Sold\nMilk (l),20\nRice (kg),6\nSalt (g),5").contains("highest"))
}

@Test func aRowOfUnlikeUnitsDoesNotTakeThePlaceOfTheHeadings() throws {
  let words = try text(
    "Area,Sales,Profit,Staff\n,$m,$000,FTE\nAsh,4.2,610,9\nBay,5.6,880,7\nElm,2,15,8")
  #expect(words.contains("Sales ($m), at $5.6 million"), "\(words)")
  #expect(words.contains("Profit ($000), at $880,000"), "\(words)")
}

@Test func aPointBeforeTheEuroSignGroupsThousands() throws {
  let words = try text("Posten;Betrag\nMiete;1.200 €\nLohn;3.450 €\nAuto;2.100 €")
  #expect(words.contains("Lohn is highest at €3,450"), "\(words)")
}

@Test func oneMultipleUnderAllTheYearsIsNotThatOfStaff() throws {
  let words = try text(",2022,2023\n,£m,£m\nRevenue,500,620\nProfit,30,35\nEmployees,4000,4400")
  #expect(words.contains("4,400") && !words.contains("billion"), "\(words)")
}

@Test func penceAmongPoundsAreRankedAsPounds() throws {
  let words = try text("Item,Price\nMilk,85p\nBread,£1.20\nCheese,£3.50\nTea,£2.10")
  #expect(words.contains("Cheese is highest at £3.50."), "\(words)")
  #expect(words.contains("The lowest is Milk at £0.85."), "\(words)")
}

@Test(arguments: [("Vans delivered", "at 515,"), ("Costs", "at $515,000,")])
func aMultipleOfMoneyIsNotAppliedWhereOnlySomeHeadingsAreOfMoney(heading: String, said: String)
  throws
{
  let words = try text(
    "$ in thousands\nYear,Revenue,\(heading)\n2021,5200,310\n2022,6100,420\n2023,7400,515")
  #expect(words.contains("\(heading) \(said)"), "\(words)")
  #expect(words.contains("headed '$ in thousands'") == (heading != "Costs"), "\(words)")
}

@Test(arguments: ["NSD", "'-"]) func aMarkForNoValueIsMissing(mark: String) throws {
  let words = try text("Town,Ash,Bay,Elm\nNorth,4,9,2\nSouth,\(mark),5,3\nEast,6,1,8\nWest,7,2,2")
  #expect(words.contains("There is no bar for Ash in South."), "\(words)")
}

@Test func penceWithAPoundSignOrAPointAreNeverDivided() throws {
  #expect(try text("Item,Price\nMilk,£1.45p\nTea,85p\nJam,£3.50").contains("Milk at £1.45."))
  #expect(try text("Item,Price\nMilk,1.45p\nTea,85p\nJam,£3.50").contains("different units"))
}

@Test(arguments: [("Commute", true), ("Population", false)])
func aBareSmallMIsSaidToBeMillions(heading: String, isSaid: Bool) throws {
  let words = try text("City,\(heading)\nAshby,58m\nBayford,49m\nElmet,41m")
  #expect(words.contains("'58m' are taken to be in millions") == isSaid, "\(words)")
}

@Test func goodsThatWereSentBackAreNoPercentages() throws {
  let words = try text("Store,Returns\nAshby,120\nBayford,45\nElmet,260\nFirle,38")
  #expect(words.contains("Elmet is highest at 260."), "\(words)")
}

@Test(arguments: [true, false]) func aGameNamedForMillionsIsInPlainDollars(isWide: Bool) throws {
  let games = ["Daily", "Lotto", "Super Millions"]
  let sums = (1...4).map { year in (1...3).map { "$\(year * 1_100_017 + $0 * 2_000_003)" } }
  let rows =
    isWide
    ? ["Year," + games.joined(separator: ",")]
      + (0..<4).map { "200\($0)," + sums[$0].joined(separator: ",") }
    : ["Year,Game,Prizes"]
      + (0..<4).flatMap { year in (0..<3).map { "200\(year),\(games[$0]),\(sums[year][$0])" } }
  let words = try text(rows.joined(separator: "\n"))
  #expect(words.contains("Super Millions ended highest, at $10,400,077"), "\(words)")
}

@Test(arguments: [4, 60]) func thousandsInAFileOfSpacesAreNeverSplit(count: Int) throws {
  let rows = (1...count).map { "\nShop\($0) \($0),250" }.joined()
  #expect(try text("Shop Sales" + rows).contains("highest at \(count),250"))
  #expect(throws: (any Error).self) { try text("Shop Total net sales" + rows) }
}

@Test(arguments: [("Net", "down 131 on"), ("Net ($)", "down $130.86 on")])
func aChangeIsGivenItsOwnCentsOrNone(heading: String, move: String) throws {
  let words = try text("Year,\(heading)\n2020,-1200.25\n2021,10595.66\n2022,9908.47\n2023,9777.61")
  #expect(words.contains(move), "\(words)")
}
