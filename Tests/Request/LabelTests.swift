import AudioGraphKit
import AudioGraphRequest
import Testing

@Test func aNameThatHappensToHoldTheMeanIsKept() throws {
  let file = "School,Pupils\nAsh,10\nBay,30\nAll Saints,20\nCwm,7\nWorld End,90\nDene,4"
  #expect(try Asking(["a.csv": file]).input().figure.study.series.count == 6)
}

@Test func placesThatAreNumberedWithGapsAreNamesToo() throws {
  let rows = zip(
    [101, 102, 103, 104, 201, 202, 203, 301, 302, 303], [5, 90, 7, 60, 2, 80, 9, 70, 1, 50])
  let words = try text("Precinct,Ayes,Noes\n" + rows.map { "\($0),\($1),\(95 - $1)\n" }.joined())
  #expect(words.contains("Precinct 102 is highest for Ayes, at 90"), "\(words)")
}

@Test func aBarWithNoLabelIsStillCalledSomething() throws {
  let words = try text("Lake,Depth\nAsh,9\n,40\nCwm,4\nDene,2")
  #expect(words.contains("Unlabeled is highest at 40"), "\(words)")
}

@Test func aRowWithNoPlaceOnTheAxisIsSaidToBeLeftOut() throws {
  let words = try text("Age,Height\n<1,50\n1,75\n2,86\n3,95\n4,102\n5,109")
  #expect(words.contains("One row is left out, at line 2."), "\(words)")
}

@Test func anOpenEndOfAnAxisIsSaidToBeOpen() throws {
  let words = try text("Age,Herd\n" + (1..<50).map { "\($0),\(100 - $0)\n" }.joined() + "50+,90")
  #expect(words.contains("then rises to 90 at Age 50 or more."), "\(words)")
}

@Test func bandsBesideDatesNameTheirSeries() throws {
  let rows = (1...4).map { "200\($0),18-59,\(20 + $0)\n200\($0),60+,\(9 - $0)\n" }
  #expect(try text("Year,Age group,Value\n" + rows.joined()).contains("18-59 rose and 60+ fell"))
}

@Test func aSeasonInANoteIsNoPartOfEachDate() throws {
  let words = try text("Year,Trust,Detail\n2004,32,Autumn\n2005,33,\n2006,30,\n2007,21,")
  #expect(words.contains("was 21 in 2007"), "\(words)")
}

@Test func aKindOfIncomeIsNoGroupOfCountries() throws {
  let names = [
    "Interest income", "Ash", "Bay", "Cwm", "Dene", "Elm", "Fen", "Glen", "Holt", "Isle",
  ]
  let rows = names.enumerated().flatMap { place, name in
    (1...4).map { "\(name),200\($0),\((20 - place) * $0)\n" }
  }
  #expect(
    try text("Source,Year,Amount\n" + rows.joined()).contains("Interest income ended highest"))
}

@Test func curvesThatEachHaveADateAreNotOneLine() throws {
  let rows = [("Jan 2010", 4), ("Jan 2018", 1)].flatMap { date, base in
    (1...8).map { "\(Double($0) / 2),\(date),\(base + $0)\n" }
  }
  let words = try text("term,series,value\n" + rows.joined())
  #expect(
    words.contains("Jan 2010") && words.contains("12") && !words.contains("wrong"), "\(words)")
}

@Test func aColumnOfOneValueMakesNoRowAnAverage() throws {
  let file = "Band,Share,Order\nLowest income,9,3\nSecond,30,3\nThird,20,3\nFourth,7,3"
  #expect(try Asking(["a.csv": file]).input().figure.sources[0].series.count == 4)
}

@Test(arguments: ["Poorest 2 3 4 Richest", "First Second Third Fourth Fifth"])
func ranksAreToldInTheirOrder(labels: String) throws {
  let rows = zip(labels.split(separator: " "), [3, 8, 5, 12, 40]).map { "\($0),\($1)\n" }
  #expect(try text("Fifth,Tax\n" + rows.joined()).contains("In order"))
}

@Test func besideAFifthNoneIsAQuarter() throws {
  let words = try text(
    "Land,Q1,Q2,Q3,Q4,Q5\nAsh,8,13,17,22,40\nBay,3,7,12,20,58\nCwm,9,14,18,23,36")
  #expect(words.contains("58") && !words.contains("left out"), "\(words)")
}

@Test func numberedDecilesAreNoTime() throws {
  let words = try text("Decile,Income\n" + (1...10).map { "\($0),\($0 * $0 * 900)\n" }.joined())
  #expect(words.contains("rises from 900 at Decile 1 to 90,000 at Decile 10"), "\(words)")
}

@Test func aStarAfterOneLetterIsPartOfItsName() throws {
  let rows = (1...4).map { "200\($0),A*,\(5 + $0)\n200\($0),A,\(30 - $0)\n" }
  #expect(try text("Year,Grade,Value\n" + rows.joined()).contains("A* rose and A fell"))
}

@Test func yearsAroundAnEventAreNotBeforeChrist() throws {
  let words = try text("Year,Effect\n-2,1\n-1,2\n0,5\n1,8\n2,9")
  #expect(words.contains("-2") && !words.contains("BC"), "\(words)")
}

@Test(arguments: [false, true]) func anOpenLastPeriodIsKeptInALongTable(isByDate: Bool) throws {
  let cells = ["Sales", "Jobs"].enumerated().flatMap { line, name in
    ["2020 Q3", "2020 Q4", "2021 Q1", "2021 Q2", "2022+"].enumerated().map {
      ($0, "\($1),\(name),\($0 + 9 * line)\n")
    }
  }
  let rows = (isByDate ? cells.sorted { $0.0 < $1.0 } : cells).map(\.1)
  #expect(try text("date,metric,value\n" + rows.joined()).contains("to 2022+, both rose"))
}

@Test func agesInALongTableAreAnAxis() throws {
  let rows = (20..<35).map { "\($0),School,\($0)\n\($0),Degree,\(2 * $0)\n" }
  let words = try text("Age,Level,Wage\n" + rows.joined())
  #expect(words.contains("Degree rises from 40 at Age 20 to 68 at Age 34"), "\(words)")
}

@Test func anAxisMayRunDownThePage() throws {
  let rows = (0...29).reversed().map { "\($0),\(200 - ($0 - 20) * ($0 - 20) / 2),\(3 * $0)\n" }
  let words = try text("Span,Oak,Ash\n" + rows.joined())
  #expect(words.hasPrefix("From Span 29 to Span 0") && words.contains("200 at Span 2"), "\(words)")
}

@Test func aYearWithANoteStillPartsTheRows() throws {
  let words = try text(
    "Band,When,Share\nOld,2020,18\nOld,2050 (projected),25\nOldest,2020,2\nOldest,2050 (projected),5"
  )
  #expect(words.contains("25") && !words.contains("2,050"), "\(words)")
}

@Test func listsSideBySideKeepTheirOwnNames() throws {
  let words = try text(
    "Pay,Sum,Deductions,Sum\nBasic,300,Tax,70\nBonus,80,Pension,25\nFares,30,Union,3")
  #expect(words.contains("Tax is highest for Deductions, at 70"), "\(words)")
}

@Test func lengthsOfTimeAreNoTimeline() throws {
  let words = try text(
    "Sector,1 Day,1 Week,1 Month,YTD\nMines,-2%,-3%,1%,21%\nBanks,2%,3%,4%,-3%\nShops,1%,1%,2%,12%")
  #expect(words.contains("21%") && !words.contains("up from"), "\(words)")
  let down = try text("Period,Fund\n1 month,1.2%\n3 months,4%\nYTD,19%\n1 year,13.5%\n3 years,8%")
  #expect(down.contains("YTD is highest at 19%"), "\(down)")
}

@Test(arguments: [("Power by source", true), ("Source Grid Office", false)])
func aTitleMayHaveTheWordSource(line: String, isTitle: Bool) throws {
  let words = try text("\(line),,\nYear,Coal,Wind\n2020,9,1\n2021,7,2\n2022,4,3\n2023,2,5")
  #expect(words.hasPrefix(line) == isTitle, "\(words)")
}

@Test func countsOfSomethingAreToldInTheirOrder() throws {
  let words = try text("Size,Homes\n1 room,12\n2 rooms,31\n3 rooms,44\n4 rooms,18\n5+ rooms,6")
  #expect(words.contains("12 for 1 room; 31 for 2 rooms; 44 for 3 rooms;"), "\(words)")
}

@Test(arguments: ["", ".0"]) func numberedRowsAreNamedHoweverTheNumberIsSaved(tail: String) throws {
  let yes = [35, 54, 20, 84, 31, 77, 25, 60, 12, 70, 41]
  let rows = yes.enumerated().map { "\($0 + 1)\(tail),\($1),\(yes[($0 + 3) % 11] + 2)\n" }
  #expect(try text("Ward,Yes,No\n" + rows.joined()).contains("Ward 4 is highest for Yes, at 84"))
}

@Test func aRunOfDatesBesideEachNameIsNoAxis() throws {
  let words = try text(
    "Union,Dates,Raise\nClerks,1/1/2013-6/30/2017,2.3%\nDrivers,7/1/2012-6/30/2017,2.1%\n"
      + "Guards,1/1/2013-6/30/2017,1.8%")
  #expect(words.hasPrefix("Bar chart of Raise: Clerks is highest at 2.3%"), "\(words)")
}

@Test func rowsOfWordsAboveAFewNumbersAreNoPreamble() throws {
  let rows = (0..<14).map { "Town \(UnicodeScalar(UInt8(65 + $0))),\($0 < 9 ? "Open" : "Shut")\n" }
  let words = try text("Town,State of road\n" + rows.joined() + "Isle,20\nHolm,30")
  #expect(words.contains("16 rows") && words.contains("commonest is Open, in 9"), "\(words)")
}

@Test func onlyANameThatRepeatsIsToldWithItsGroup() throws {
  let towns = "Ash Bay Cwm Dene Elm Fen Glen Holt Isle Ash".split(separator: " ")
  let rows = towns.enumerated().map { "\($1),\($0 < 5 ? "North" : "South"),\(90 - 7 * $0)\n" }
  let words = try text("Town,Region,Births\n" + rows.joined())
  #expect(words.contains("Ash in North is highest at 90. Next come Bay at 83,"), "\(words)")
  #expect(words.contains("The lowest is Ash in South at 27"), "\(words)")
}

@Test(arguments: [
  ["1970s", "1980s", "1990s", "2000s"], ["6 months", "18 months", "2 years", "5 years"],
])
func decadesAndTermsAreToldInTheirOrder(labels: [String]) throws {
  let rows = zip(labels, [4, 7, 5, 2]).map { "\($0),\($1)" }
  let words = try text((["Span,Gain"] + rows).joined(separator: "\n"))
  #expect(words.contains("4 for \(labels[0]); 7 for \(labels[1]); 5 for"), "\(words)")
}

@Test(arguments: [
  ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
  ["00:00-04:00", "04:00-07:00", "07:00-16:00", "16:00-19:00", "19:00-24:00"],
])
func aWeekOrADayHasNoLatestValue(labels: [String]) throws {
  let rows = zip(labels, [40, 70, 50, 20, 30, 35, 25]).map { "\($0),\($1)" }
  let words = try text((["Time,Calls"] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Bar chart of Calls: \(labels[1]) is highest at 70."), "\(words)")
}

@Test func aLevelThroughAWeekIsStillALine() throws {
  let words = try text("Day,Saved\nMon,10\nTue,25\nWed,30\nThu,48\nFri,55\nSat,70\nSun,82")
  #expect(words.hasPrefix("Saved was 82"), "\(words)")
}

@Test func aColumnHeadedLabelNamesTheRows() throws {
  #expect(try text("state,label,votes\nOregon,Ore.,9\nTexas,Tex.,4").contains("Oregon is highest"))
  let words = try text("party,label,votes\nred,Ashby,3\nblue,Bayford,52\ngold,Elmet,45")
  #expect(words.contains("Bayford is highest at 52."), "\(words)")
}

@Test func aBreakInALabelIsNotSaid() throws {
  let words = try text("Trade,Jobs\nFish<br />farming,9\nShip<BR>yards,5\nBoats <5 m,2")
  #expect(["Fish farming", "Ship yards", "Boats <5 m"].allSatisfy(words.contains), "\(words)")
}
