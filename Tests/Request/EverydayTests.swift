import AudioGraphKit
import TestSupport
import Testing

// Tables as apps, polls and company reports give them.

@Test(arguments: ["Day#,7h 2#m\n", "# bed,95# pcm\n"], [4, 60])
func cellsWithSpacesAreNotSplitAtThem(row: String, count: Int) {
  let rows = (1...count).map {
    row.split(separator: "#", omittingEmptySubsequences: false).joined(separator: "\($0)")
  }
  let failure = #expect(throws: (any Error).self) { try text("Name,Size\n" + rows.joined()) }
  #expect("\(failure as Any)".contains(row.first == "D" ? "7h 2" : " pcm"))
}

@Test(arguments: ["Pace", "Time"])
func theTimeOfEachLapIsNoAxis(heading: String) throws {
  let words = try text("Lap,\(heading),HR\n1,9:10,140\n2,8:55,149\n3,9:20,156\n4,8:15,172")
  #expect(words.hasPrefix("HR was 172 at Lap 4"), "\(words)")
}

@Test(arguments: [("▲ 1.8%", "▼ 2.9%"), ("<1%", "<5%")])
func aColumnOfFiguresThatAreNotReadIsNamed(first: String, second: String) throws {
  let words = try text("Sector,Size,Move\nOil,91,\(first)\nGas,70,\(second)")
  #expect(words.contains("'Move' is left out, as a cell such as '\(first)'"), "\(words)")
}

@Test(arguments: ["Sales volume", "Dividend cover", "Debt/EBITDA"])
func aMultipleAboveDoesNotScaleWhatMayBeNoSum(row: String) throws {
  let words = try text("($ in millions)\nYear,Revenue,\(row)\n2022,900,3\n2023,1200,4\n2024,1420,6")
  #expect(words.contains("at 6,"), "\(words)")
}

@Test func aMultipleOfMoneyDoesNotScaleALoneCount() throws {
  let words = try text("($ in thousands)\nBranch,Number of loans\nAsh,120\nBay,340\nElm,210")
  #expect(words.contains("Bay is highest at 340."), "\(words)")
}

@Test func aRankIsNoPartOfAStack() throws {
  let words = try text(
    "Team,Rank,Gold,Silver\nAsh,1,40,44\nBay,2,30,27\nElm,3,20,12", [.kind: "stack"])
  #expect(words.contains("Ash is highest in total, at 84."), "\(words)")
  #expect(words.contains("'Rank' is left out"), "\(words)")
}

@Test func aStackOfTwoPartsOverAFewYearsGivesBoth() throws {
  let all = try [("Cloud", [20.0, 45, 55]), ("Boxes", [80, 60, 30])].map {
    try Series(name: $0, labels: ["2022", "2023", "2024"], values: $1)
  }
  let words = Summary(of: try StackedChart(of: all)).text
  #expect(words.contains("Total is at 85 in 2024, down from 100 in 2022."), "\(words)")
  #expect(words.contains("Boxes is at 30 in 2024, down from 80 in 2022."), "\(words)")
}

@Test func aFewColumnsOfUnlikeSizeAreNotAveraged() throws {
  let words = try text(
    "Good,Week,Quarter,Annual\nTea,0.1%,3%,5%\nGas,0.4%,1%,6%\nOil,0.6%,0.2%,4%\nRye,0.2%,0.5%,2%")
  #expect(words.contains("Gas is highest for Annual") && !words.contains("average"), "\(words)")
}

@Test(arguments: [(1, "Gas at 54, up from 50 in April 2020"), (0, "Gas at 50.")])
func aSeasonalLineIsComparedWithTheSameSeason(growth: Int, said: String) throws {
  let season = [100, 90, 70, 50, 35, 25, 20, 25, 35, 55, 75, 95]
  let rows = (0..<52).map { month in
    let gas = season[month % 12] + growth * (month / 12)
    return
      "\(2020 + month / 12)-\(month % 12 < 9 ? "0" : "")\(month % 12 + 1),\(gas),\(300 + 3 * month)"
  }
  let words = try text((["Month,Gas,Oil"] + rows).joined(separator: "\n"))
  #expect(words.contains(said), "\(words)")
  #expect(words.contains("453, up from 300.") && !words.contains("Gas fell"))
}

@Test func aGapIsToldOnce() throws {
  let words = try text("Year,Trees\n2010,37\n2011,39\n2012,\n2013,50\n2014,55\n2015,58")
  #expect(words.hasSuffix("There is no data between 2011 and 2013."), "\(words)")
}

@Test(arguments: ["Taxi rank", "No"]) func anAmountStaysInItsStack(heading: String) throws {
  let words = try text("Zone,App,\(heading)\nAsh,40,44\nBay,30,27\nElm,20,12", [.kind: "stack"])
  #expect(words.contains("Ash is highest in total, at 84."), "\(words)")
}

@Test(arguments: [
  ("Town Size\nAustin,TX 961\nWaco,TX 138", "Austin,TX is highest at 961"),
  ("Town Size\nAsh 1,200\nBay 13,400\nElm 900,000", "Elm is highest at 900,000"),
  ("Weekly steps\nWeek 1,520\nWeek 2,610\nWeek 3,700", "was 700"),
  ("Monthly sales\nJan 2024,120\nFeb 2024,180\nMar 2024,150", "was 150"),
])
func theHeadingsAndLabelsSayWhetherCommasPartTheFields(file: String, said: String) throws {
  #expect(try text(file).contains(said))
}

@Test func timesBesideACountAreNamedAsLeftOut() throws {
  let words = try text("Round,Time,Patients\n1,08:00,4\n2,12:00,7\n3,16:00,5\n4,20:00,9")
  #expect(words.contains("9 at Round 4") && words.contains("'Time' is left out"), "\(words)")
}

@Test(arguments: [
  ["2019-04-26", "2009-12-18", "1997-12-19", "2015-12-18", "2018-04-27"],
  ["2009-12-18", "2019-04-26", "2022-12-16", "1997-12-19", "2015-12-18"],
  ["3 May 2017", "9 Jan 2017", "21 Nov 2017", "2 Mar 2017", "8 Aug 2017"],
])
func thingsThatAreRankedAreNoHistoryOfTheirDates(dates: [String]) throws {
  let rows = zip(["Ash", "Bay", "Elm", "Fig", "Oak"], dates).enumerated().map {
    "\($1.0),\($1.1),\(2700 - 130 * $0)"
  }
  let words = try text((["Film,Release date,Gross"] + rows).joined(separator: "\n"))
  #expect(words.contains("Ash is highest at 2,700."), "\(words)")
}

@Test func monthsAsNumbersAreDatesThoughTheFirstYearsAreEmpty() throws {
  let rows = (0..<60).map { month in
    "\((2001 + month / 12) * 100 + month % 12 + 1),"
      + (month < 48 ? "," : "\(2 * month),\(300 - 3 * month)")
  }
  let words = try text((["YYYYMM,Sun,Coal"] + rows).joined(separator: "\n"))
  #expect(words.contains("From January 2005 to December"), "\(words)")
}

@Test(arguments: [(100, false), (10, true)])
func aShareThatFallsToNothingIsDoubtedOnlyIfItsRowNoLongerAddsUp(rest: Int, isDoubted: Bool) throws
{
  let rows = (0..<9).map { "\(2001 + $0),\(90 + $0 % 2),\(10 - $0 % 2)\n" }
  let words = try text("Year,Coal,Wind\n" + rows.joined() + "2010,0,\(rest)")
  #expect(words.contains("may be wrong for Coal") == isDoubted, "\(words)")
}

@Test func aLoneMarginTakesTheMultipleAboveIt() throws {
  let words = try text("($ in millions)\nYear,Gross margin\n2022,900\n2023,1200\n2024,1420")
  #expect(words.contains("$1.42 billion"), "\(words)")
}

@Test func linesInDifferentSeasonsAreNotSaidToEndAboveWhereTheyBegan() throws {
  let season = [100, 90, 70, 50, 35, 25, 20, 25, 35, 55, 75, 95]
  let rows = (0..<52).map { month in
    "\((2020 + month / 12) * 100 + month % 12 + 1),\(season[month % 12] + month / 12),\(300 + 9 * month)"
  }
  let words = try text((["Month,Gas,Oil"] + rows).joined(separator: "\n"))
  #expect(words.contains("Gas rose and fell every year") && !words.contains("began"), "\(words)")
}

@Test func aMultipleAboveScalesNoCountBesideASumWithAnotherLastWord() throws {
  let words = try text("($ in millions)\nYear,Cash flow,Vans\n2022,900,3\n2023,1200,4\n2024,1420,6")
  #expect(words.contains("at 6,"), "\(words)")
}

@Test func aLabelWithAColonIsNoNoteThoughItsValueCouldBeAYear() throws {
  let rows = "Ash,3346\nBay,1331\nElm,900\nKent: East,2057\nFig,1200\nSource: Survey,2024"
  let words = try text("Place,Works\n" + rows)
  #expect(words.contains("Kent: East at 2,057") && !words.contains("2,024"), "\(words)")
}

@Test func aYearOfZeroIsNoDate() throws {
  let words = try text("Entity,Year,Cases\nAsh,0,25\nBay,0,78\nElm,0,40")
  #expect(words.contains("78") && !words.contains("1970"), "\(words)")
}

@Test func aLineThatStopsEarlyDoesNotEndAboveOneThatWasThenHigher() throws {
  let rows = (0..<40).map { "\(1965 + $0),\(120 - 2 * $0),\(118 - 2 * $0),\(74 - $0)\n" }
  let words = try text("Year,Ash,Bay,Elm\n" + rows.joined() + "2005,20,10,")
  #expect(words.contains("Elm ended at 35 in 2004") && !words.contains("ended highest"), "\(words)")
}
