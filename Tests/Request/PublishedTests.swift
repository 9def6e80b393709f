import Testing

// Tables as statistics offices and newsrooms lay them out.

@Test func aLongTableOfOneYearIsBarsInGroups() throws {
  let rows = [("Elm", 40, 31), ("Oak", 90, 72), ("Ash", 25, 12)].map {
    "\n2020,\($0),Planted,\($1)\n2020,\($0),Felled,\($2)"
  }
  let words = try text("Year,Tree,Work,Hectares" + rows.joined())
  #expect(words.contains("2020") && !words.contains("only point"), "\(words)")
  #expect(words.contains("Oak") && words.contains("90") && words.contains("Felled"), "\(words)")
}

@Test func aUnitOverTheRowsIsNoHeader() throws {
  let words = try text("Notes,\nUnit,%\n\nSector,Vacant\nFood,4.5\nToys,6.5\nBooks,5.5")
  #expect(words.hasPrefix("Bar chart of Vacant: Toys is highest at 6.5%"), "\(words)")
}

@Test func oneYearBesideHeadingsOfLabelsIsAHeading() throws {
  let words = try text("Coast,Country,2017\nWest,Chile,41\nWest,Peru,63\nEast,Brazil,22")
  #expect(words.contains("63") && !words.contains("2,017"), "\(words)")
}

@Test func yearsOverRowsOfWordsAreHeadings() throws {
  let rows = (1...40).map {
    "\nInn \($0),\($0 % 4 == 0 ? "shut" : "open"),\($0 % 2 == 0 ? "shut" : "open")"
  }
  let words = try text("Inn,2017,2019" + rows.joined())
  #expect(words.contains("40") && !words.contains("2,01"), "\(words)")
}

@Test func yearsWithNoCornerRunAcross() throws {
  let words = try text("2018,2019,2020,2021\n15,18,22,31")
  #expect(words.contains("31 in 2021"), "\(words)")
}

@Test func aSeasonMayHaveSpacesRoundItsDash() throws {
  let rows = [("1988", "89", 5), ("1989", "90", 8), ("1990", "91", 14), ("1991", "92", 11)]
  func file(_ dash: String) -> String {
    "Season,Seals" + rows.map { "\n\($0)\(dash)\($1),\($2)" }.joined()
  }
  #expect(try text(file(" – ")).replacing(" – ", with: "–") == text(file("–")))
}

@Test func aCountIsKeptBesideOtherCounts() throws {
  let rows = (1...9).map { "\n2024-03-0\($0),\(100 + $0 * 9),\(30 + $0),\($0)" }
  let words = try text("DATE,NEW_FLU_CASE_COUNT,WARD_FLU_CASE_COUNT,DEATH_COUNT" + rows.joined())
  #expect(words.lowercased().contains("death") && !words.contains("left out"), "\(words)")
}

@Test func dotsThatLeadToAFigureAreNotSaid() throws {
  let words = try text("Trade,Staff\nMining........,40\nFishing.......,95\nBuilding......,61")
  #expect(words.contains("Fishing") && !words.contains(".."), "\(words)")
}

@Test(arguments: [88, 30]) func aSpikeIsTheOneOnlyIfNoOtherStandsClear(second: Int) throws {
  let rows = (0..<60).map {
    "\n\(1950 + $0),\([10: 100, 24: second, 36: 68][$0] ?? 10 + $0 * 4 / 5)"
  }
  let words = try text("Year,Floods" + rows.joined())
  #expect(words.contains("one brief spike") == (second == 30), "\(words)")
}

@Test func aSecondPeakThatThePhasesGiveIsNotToldAgain() throws {
  let rows = (0..<60).map {
    "\n\(1950 + $0),\(max(25, 100 - abs($0 - 12) * 6, 99 - abs($0 - 45) * 6))"
  }
  let words = try text("Year,Floods" + rows.joined())
  #expect(words.contains("99 by 1995") && !words.contains("neared its high"), "\(words)")
}

@Test func rowsThatGiveWayToLaterOnesAreCounted() throws {
  let rows = (2001...2020).map {
    "\n\($0),\($0 - 1900)" + ([2004, 2009].contains($0) ? "\n\($0),111" : "")
  }
  let words = try text("Year,Nests" + rows.joined())
  #expect(words.contains("2 rows") && words.contains("left out"), "\(words)")
}

@Test func manyNamesWithOneFigureAreRankedThoughTheyHaveRegions() throws {
  let rows = (0..<130).map {
    let name = [$0 / 26, $0 % 26].map { String(UnicodeScalar(UInt8(97 + $0))) }.joined()
    return
      "\n\(["North", "South", "East"][$0 % 3]),Port\(name),Quay\(name),\($0 == 27 ? 900 : 20 + $0 * 37 % 101)"
  }
  let words = try text("Region,Name,Berth,Boats" + rows.joined())
  #expect(words.contains("Portbb") && words.contains("is highest at 900"), "\(words)")
}

@Test func monthsSortedByNameAreAHistoryOnlyInACalendarYear() throws {
  let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
  func file(_ mark: String) -> String {
    let rows = (0..<24).map { "\n\(mark) \(2021 + $0 / 12),\(months[$0 % 12]),\(100 + $0)" }
    return "Year,Month,Trips" + rows.sorted().joined()
  }
  let (calendar, fiscal) = (try text(file("CY")), try text(file("FY")))
  #expect(calendar.hasPrefix("Trips was 123 in CY 2022 Dec"), "\(calendar)")
  #expect(fiscal.hasPrefix("Bar chart of Trips: FY 2022 Dec is highest at 123"), "\(fiscal)")
}

private let boats = (0..<120).map {
  "\n2008,\(["Ash", "Elm", "Oak"][$0 % 3]),\($0 % 5 == 0 ? "Sail" : "Motor"),\($0 % 4 == 0 ? "Red" : "Blue"),\($0 % 7 == 0 ? "Hire" : "Own"),\(4 + $0 % 9).5"
}

@Test func notesUnderAListAreNotCounted() throws {
  let list = "Year,Wood,Drive,Colour,Use,Length" + boats.joined()
  #expect(try text(list).contains("120 rows"))
  #expect(
    try text(list + "\n,,,,,\nRules changed in 1995,,,,,\nKey,Own = private,,,,") == text(list))
}

@Test func headingsThatRunOverTwoRowsAreJoined() throws {
  let words = try text("Model,Wood,Drive,Hull,Use,Waterline\nYear,,,Colour,,(m)" + boats.joined())
  #expect(
    try words == text("Year,Wood,Drive,Hull Colour,Use,Waterline (m)" + boats.joined()), "\(words)")
}

@Test func titlesInAlphabeticalOrderAreThingsWhateverTheirDates() throws {
  let rows = "ABCDEFGHIJKL".enumerated().map {
    "\n\(2001 + $0 * 5 % 12)-03-14,\($1)sland tales,\($0 == 4 ? 900 : 100 + $0 * 7 % 12)"
  }
  let words = try text("Date,Title,Copies" + rows.joined())
  #expect(words.contains("Esland tales is highest at 900"), "\(words)")
  #expect(try text("Date,Country,Copies" + rows.joined()).contains("different dates"))
}

@Test(arguments: ["#", "#No"]) func aHashSignMayHeadTheRanks(heading: String) throws {
  let words = try text("\(heading),Job,Wage\n1,Clerk,340\n2,Typist,400\n3,Nurse,600")
  #expect(words.hasPrefix("Bar chart of Wage: Nurse is highest at 600"), "\(words)")
}

@Test func pricesOfSeveralThingsAtOneDateAreAllKept() throws {
  let words = try text("Date,Fund,NAV\n2024-01-31,Elm,100\n2024-01-31,Oak,950\n2024-01-31,Ash,80")
  #expect(words.contains("Oak is highest at 950") && words.contains("Ash at 80"), "\(words)")
}

@Test func termsOfASchoolYearKeepTheirOrder() throws {
  let words = try text(
    "Year,Term,Pupils\nFY2022,Fall,100\nFY2022,Spring,101\nFY2023,Fall,104\nFY2023,Spring,105")
  #expect(words.hasPrefix("Pupils was 105 in FY2023 Spring"), "\(words)")
}

@Test func aWordForATotalThatEveryRowHasMakesNoneATotal() throws {
  let words = try text(
    "Series,Town,People\n\"Homes, total\",Ash,40\n\"Homes, total\",Bay,90\n\"Homes, total\",Elm,25")
  #expect(words.contains("Bay is highest at 90") && !words.contains("left out"), "\(words)")
}

@Test func aTotalMayStillFollowManyRowsThatStartAlike() throws {
  let rows = (0..<50).map { "\nNorth,\(1970 + $0),\($0 + 1)" }
  let words = try text("Region,Year,Homes" + rows.joined() + "\nTotal,,1200")
  #expect(words.contains("was 50 in 2019"), "\(words)")
}

@Test func yearsThatAreGivenAgainAsCodesMayLieFarApart() throws {
  let words = try text("Town,1980 [YR1980],2020 [YR2020]\nAsh,40,45\nBay,90,120\nElm,25,20")
  #expect(words.contains("Bay is highest in 2020, at 120, up from 90 in 1980"), "\(words)")
}

@Test func aLongRunOfYearsNeedsNoHeadingInALongTable() throws {
  let rows = [("Ash", 2), ("Bay", 3)].flatMap { town, pace in
    (0..<30).map { "\n\(town),\(1990 + $0),\(100 + pace * $0)" }
  }
  let words = try text("Town,When seen,Birds" + rows.joined())
  #expect(
    words.contains("From 1990 to 2019") && words.contains("Bay ended highest, at 187"), "\(words)")
}

@Test func linesOfUnlikeLengthAlongNumberedStepsArePartedByName() throws {
  let rows = [("Ash", 20), ("Bay", 5), ("Elm", 6)].flatMap { name, length in
    (0..<length).map { "\n\($0),\(name),\(length + 3 * $0)" }
  }
  let words = try text("time,variable,values" + rows.joined())
  #expect(["Ash", "77", "Bay", "17", "Elm", "21"].allSatisfy { words.contains($0) }, "\(words)")
}

@Test func columnsAfterAYearOfMonthsAreLeftOutOfItsLine() throws {
  let rows = (0..<3).map { year in
    "\n\(2020 + year)," + (0..<12).map { "\(100 + 12 * year + $0)," }.joined()
      + "\(101 + 12 * year)"
  }
  let words = try text("Year,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,DJF" + rows.joined())
  #expect(
    words.contains("was 135 in December 2022") && words.contains("'DJF' is left out"), "\(words)")
}

@Test func boundsAreKnownWhateverElseTheirHeadingsSay() throws {
  let rows = (0..<5).map { "\n\(2020 + $0),\(10 + $0),\(8 + $0),\(13 + $0)" }
  let words = try text("Year,Depth,Lower error bound,Upper error bound" + rows.joined())
  #expect(words.hasPrefix("Depth was 14 in 2024"), "\(words)")
}

@Test func aGapThatIsWrittenBelowZeroIsNoRivalOfItsColumns() throws {
  let words = try text(
    "Job,Men,Women,diff\nCook,54,47,-7\nNurse,55,50,-5\nClerk,41,34,-7\nVet,29,28,-1")
  #expect(words.contains("Men is above Women") && !words.contains("for diff"), "\(words)")
}

@Test func oneNumberBeforeEveryDateIsNoLine() throws {
  let rows = (10..<22).map { "\n72503014732,2024-01-\($0),\($0 + 30)" }
  let words = try text("Station,Date,Temp" + rows.joined())
  #expect(words.hasPrefix("Temp was 51 on January 21"), "\(words)")
}

@Test(arguments: ["Year,Month", "Month", "Year,Month "])
func monthsOfAFiscalYearKeepTheirOrder(header: String) throws {
  let names = "Apr May Jun Jul Aug Sep Oct Nov Dec Jan Feb Mar".split(separator: " ")
  let rows = (0..<24).map { row -> String in
    let (year, name) = (2022 + row / 12, names[row % 12])
    let period = ["Year,Month": "\(year),\(name)", "Month": "\(name) \(year)"][header]
    return "\n\(period ?? "\(year),\((row + 3) % 12 + 1)"),\(100 + 5 * row)"
  }
  let words = try text(header + ",Sales" + rows.joined())
  #expect(
    words.hasPrefix("Sales was 215") && words.contains("rose 115%, at a steady pace"), "\(words)")
  #expect(words.contains("taken as fiscal ones"))
}

@Test func aSecondSeriesThatStartsInJanuaryMakesNoFiscalYear() throws {
  let rows = [("Ash", 3), ("Bay", 1)].flatMap { name, first in
    (first...12).map { "\n2023-\($0 < 10 ? "0" : "")\($0),\(name),\($0 * first)" }
  }
  #expect(try text("Month,Shop,Visits" + rows.joined()).contains("December"))
}

@Test func aPlacesCodeIsNotSaidWithItsName() throws {
  let words = try text(
    "Entity,Code,Year,Catch\nChile,CHL,2020,40\nChile,CHL,2021,44\nChile,CHL,2022,50")
  #expect(words.contains("was 50 in 2022") && !words.contains("CHL"), "\(words)")
}

@Test func yearsOfAListAreComparedAsNumbers() throws {
  let rows = ["0920", "1490", "2003"].flatMap { year in
    ["Iron", "Stone", "Stone", "Stone"].map { "\n\($0),\(year)-05-01" }
  }
  #expect(try text("Kind,Fell" + rows.joined()).contains("they run from 920 to 2003"))
}

@Test func aGroupsNameOnARowOfItsOwnHoldsForTheRowsUnderIt() throws {
  let words = try text(
    "Sex,Age,2018,2019,2020,2021,2022\nMen,Young,1,2,3,4,5\n,Old,2,3,4,5,6\nWomen,Young,3,4,5,6,7\n,Old,4,5,6,7,8"
      + "\nEither,,,,,,\n,Old,20,30,40,50,60")
  #expect(words.contains("Either, Old") && !words.contains("Women, Old was"), "\(words)")
}

@Test func dittoMarksAmongRanksStopNothing() throws {
  let words = try text("Rank,Land,Seats\n1,Ash,61\n2,Bay,50\n“,Elm,50\n4,Oak,12")
  #expect(words.contains("Ash is highest") && words.contains("61"), "\(words)")
}

@Test func theOneCountBesideColumnsOfYesAndNoIsTheLine() throws {
  let rows = (0..<14).map { year in
    "\n\(2000 + year),\(13 + year)" + (2...5).map { ",\(year % $0 == 0 ? 1 : 0)" }.joined()
  }
  let words = try text("year,count_teams,north,south,east,west" + rows.joined())
  #expect(words.contains("was 26 in 2013"), "\(words)")
}

@Test func headingsInTwoTiersMayFollowARank() throws {
  let words = try text(
    "Rank,Land,Commons,,Senate,\n,,Seats,Women,Seats,Women\n1,Ash,80,49,26,9\n2,Bay,500,250,127,64\n3,Elm,63,30,40,12"
  )
  #expect(words.contains("Commons Women") && words.contains("Senate Women"), "\(words)")
}

@Test func aFaultInASheetOfFiguresIsToldBeforeThatAnotherHasNone() {
  let tables = [
    ["ID,Note", "101,First", "205,Second", "307,Third"],
    ["Town,People", "Ash,40", "Bay,50", "Elm,lots", "Oak,9"],
  ]
  let failure = #expect(throws: (any Error).self) { try text(workbook(tables)) }
  #expect("\(String(describing: failure))".contains("lots"))
}

@Test func aSheetWithOneNumberGivesWayToOneWithMore() throws {
  let words = try text(
    workbook([["Label,Position", "Time,2005"], ["Town,People", "Ash,40", "Bay,50", "Oak,9"]]))
  #expect(words.contains("Bay is highest at 50"), "\(words)")
}

private func workbook(_ sheets: [[String]]) -> String {
  func row(_ line: String) -> String {
    let cells = line.split(separator: ",").map { "<table-cell><p>\($0)</p></table-cell>" }
    return "<table-row>\(cells.joined())</table-row>"
  }
  let all = sheets.enumerated().map { "<table name='S\($0)'>\($1.map(row).joined())</table>" }
  return
    "<document mimetype='application/vnd.oasis.opendocument.spreadsheet'><spreadsheet>"
    + "\(all.joined())</spreadsheet></document>"
}

@Test func unitsUnderSomeHeadingsAreNoSecondTier() throws {
  let words = try text(
    "Date,Run,Latitude,Longitude,Salt\n,,degrees north,degrees north,psu\n2024-01-02,7,41.1,71.2,30"
      + "\n2024-01-03,4,41.3,71.1,32\n2024-01-04,9,41.2,71.4,31")
  #expect(words.contains("'Latitude' and 'Longitude' are left out"), "\(words)")
}
