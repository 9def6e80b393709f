import AudioGraphKit
import AudioGraphRequest
import Testing

@Test func wordsThatAreRunTogetherAreStillWords() throws {
  let words = try text("Year,rate,lowerLimit,upperLimit\n2001,5,4,7\n2002,6,5,8\n2003,9,7,12")
  #expect(words.contains("'lowerLimit' and 'upperLimit' are left out"), "\(words)")
  #expect(Lexicon.keys(in: "kWh at McKay") == ["kwh", "at", "mckay"])
}

@Test(arguments: ["Adjusted pay gap", "Jobless, seasonally adjusted", "current_snow", "Last poll"])
func anAdjectiveMakesNoPrice(heading: String) throws {
  let file = "Date,Raw,\"\(heading)\"\n2024-01-02,9,1\n2024-01-03,8,5\n2024-01-04,7,6"
  let words = try text(file)
  #expect(words.contains("Raw ended highest, at 7") && !words.contains("left out"), "\(words)")
}

@Test(arguments: ["ACME.Adjusted,Staff", "Corn last,Corn volume", "Corn last price,Staff"])
func anAdjectiveMakesAPriceOfATickerOrBesideAVolume(headings: String) throws {
  let file = "Date,\(headings)\n2024-01-02,9,1\n2024-01-03,8,5\n2024-01-04,7,6"
  #expect(try Asking(["a.csv": file]).input().figure.study.series.measure.isPrice)
}

@Test func aPowerOfTenBesideTheValueScalesIt() throws {
  let words = try text("TIME_PERIOD,OBS_VALUE,UNIT_MULT\n2001,1100,6\n2002,1200,6\n2003,1250,6")
  #expect(words.contains("1.25 billion") && !words.contains("left out"), "\(words)")
  #expect(try text("Year,Depth,Magnitude\n2001,10,6\n2002,12,3\n2003,15,6").contains("at 15,"))
}

@Test(arguments: [",Men,,Women,", "Town,Men,Men,Women,Women"])
func headingsOverTheirPartsNameThemAll(upper: String) throws {
  let words = try text(upper + "\nTown,Young,Old,Young,Old\nAsh,9,1,3,4\nBay,2,5,4,30\nCwm,4,7,8,2")
  #expect(words.contains("Women Old") && words.contains("Men Young"), "\(words)")
}

@Test func ofPartsOfAWholeTheLargestIsTold() throws {
  let rows = ["Ash", "Bay", "Cwm"].enumerated().flatMap { place, name in
    (1...4).map { "\(name),200\($0),\(5 + $0),\(70 + place - $0),\(25 - place)\n" }
  }
  #expect(try text("Entity,Year,Bus,Car,Foot\n" + rows.joined()).hasPrefix("Car: From 2001"))
}

@Test func aMeasureThatIsTheSameForAllIsNotTheOneTold() throws {
  let rows = ["Ash", "Bay", "Cwm", "Dene"].enumerated().flatMap { place, name in
    (1...4).map { "\(name),200\($0),\(900 + $0),\(70 * place + $0)\n" }
  }
  #expect(
    try text("Entity,Year,All clips,Clips seen\n" + rows.joined()).hasPrefix("Clips seen: From"))
}

@Test func columnsOfOneNameThatLieEvenlyAboutAnotherAreItsBounds() throws {
  let words = try text("Year,red_guess,red_hi,red_lo\n2001,5,7,3\n2002,6,7,5\n2003,9,12,6")
  #expect(words.contains("'red_hi' and 'red_lo' are left out"), "\(words)")
}

@Test func aColumnThatCallsRowsForecastsMakesThemSo() throws {
  let past = "year,type,sales\n2019,Actual,5\n2020,Actual,6\n2021,Actual,7\n"
  let words = try text(past + "2022,Bank forecast,9\n2023,Bank forecast,12")
  #expect(words.contains("was 7 in 2021") && words.contains("12 in 2023"), "\(words)")
  for other in ["Autumn Budget", "#00FC00"] {
    #expect(try text(past + "2022,\(other),9").contains("was 9 in 2022"))
  }
}

@Test(arguments: [",index,y1,y2", ",when,y1,y2"])
func theIndexOfADataFrameIsNoAxisAndNamesNoSeries(header: String) throws {
  let rows = (0..<12).map { "\($0),\(2001 + $0),\(10 + $0),\(50 - $0)\n" }
  let words = try text(header + "\n" + rows.joined())
  #expect(words.hasPrefix("From 2001 to 2012, y1 rose and y2 fell"), "\(words)")
}

@Test func aLoneLetterAmongManyMeasuresOfPlacesIsNoValue() throws {
  let words = try text("Land,Maths,Art,Sport\nAsh,9,1,3\nBay,m,m,m\nCwm,4,7,8\nDene,5,2,6")
  #expect(words.contains("Ash is highest for Maths"), "\(words)")
}

@Test func aBareRateIsGivenNoPercentSign() throws {
  let words = try text("Date,Rate\n2024-01-01,1.2\n2024-04-01,1.5\n2024-07-01,2.4")
  #expect(words.contains("was 2.4") && !words.contains("%"), "\(words)")
}

@Test func theIndexOfADataFrameIsNoFigure() throws {
  let rows = [0, 1, 2, 4, 5].map { "\($0),Chip \(UnicodeScalar(65 + $0)!),\(900 - $0 * 100)\n" }
  #expect(try text(",Chip,Gate count\n" + rows.joined()).contains("Chip A is highest at 900"))
}

@Test func aCountOfWeeksBesideDatesIsNoFigure() throws {
  let rows = (1...14).map {
    "2020-01-\(10 + $0),\($0 % 9 == 1 ? "2020w\($0)" : "\($0)"),\(50 + 3 * $0)\n"
  }
  let words = try text("day,week3,pay\n" + rows.joined())
  #expect(words.contains("pay was 92") && words.contains("'week3' is left out"), "\(words)")
}

@Test func besideAValueAnyOtherFigureIsNamedAsLeftOut() throws {
  #expect(try text("Land,value,cap\nAsh,9,1\nBay,2,30\nCwm,4,7").contains("'cap' is left out"))
}

@Test(arguments: [0, 3]) func twoColumnsBesideAnIndexMayBeAScatterPlot(gaps: Int) throws {
  let rows = [5, 90, 7, 60, 2, 80, 9, 70].enumerated().map {
    "\($0 + gaps * ($0 * $0 + 1)),\($1),\($1 * 2 + $0)\n"
  }
  #expect(try text(",size,cost\n" + rows.joined()).hasPrefix("Scatter plot of cost against size"))
}

@Test(arguments: [
  ("Status", "A", "F"), ("is_forecast", "False", "True"), ("Projected", "0", "1"),
  ("OBS_STATUS", "Normal value", "Forecast value"),
])
func aLetterOrATickMayCallARowAForecast(heading: String, fact: String, forecast: String) throws {
  let past = (1...3).map { "200\($0),\(4 + $0),\(fact)\n" }.joined()
  let words = try text("Year,Sales,\(heading)\n\(past)2004,12,\(forecast)")
  #expect(words.contains("was 7 in 2003") && words.contains("12 in 2004"), "\(words)")
}

@Test(arguments: ["$000", "£'000", "£m"], ["2022,2023,2024", "North,East,West"])
func aUnitInTheCornerIsQuotedAndScalesNoRow(corner: String, columns: String) throws {
  let words = try text(
    "\(corner),\(columns)\nSales,1000,1200,1300\nWages,600,750,900\nStaff,40,45,50\nTax,9,8,7")
  #expect(
    words.contains("at 1,300") && words.contains("The table is headed '\(corner)'."), "\(words)")
}

@Test func aCurrentAccountBesideSavingsIsNoQuote() throws {
  let words = try text(
    "Date,Current,Savings\n2024-01-31,1200,8000\n2024-02-29,900,8500\n2024-03-31,700,9000")
  #expect(words.contains("Savings rose and Current fell"), "\(words)")
}

@Test(arguments: [("Item,Price,Previous", "Tea", "Ale"), ("Year,Price,Count", "2001", "2002")])
func aLonePriceHidesNoOtherFigure(header: String, first: String, second: String) throws {
  #expect(try text("\(header)\n\(first),12,90\n\(second),15,35").contains("is left out"))
}

@Test func aPercentageIsKnownInWordsThatAreRunTogether() throws {
  #expect(try text("Year,churnRatePct\n2001,5\n2002,4.8\n2003,2.5").contains("was 2.5%"))
}

@Test func aPercentSignOverMillionsIsNotSaid() throws {
  let words = try text("Year,Doses (%)\n2001,86000\n2002,950000\n2003,2800000")
  #expect(words.contains("2.8 million") && !words.contains("000%"), "\(words)")
}

@Test func aColumnThatOnlyShadesALineIsLeftOut() throws {
  let rows = (1...20).map { "\(2000 + $0),\(900 + 30 * $0),\($0 / 5 == 1 ? 1 : 0)\n" }
  let words = try text("Year,Jobs,recession\n" + rows.joined())
  #expect(
    words.hasPrefix("Jobs was 1,500") && words.contains("'recession' is left out"), "\(words)")
}

@Test func nulIsNoValue() throws {
  #expect(try text("Year,Pay\n2001,5\n2002,nul\n2003,9").contains("was 9 in 2003"))
}

@Test func aRateThatIsAFractionBelowZeroHasNoPercentSignEither() throws {
  #expect(try text("Year,Jobless rate\n2001,0.05\n2002,-0.02\n2003,0.1").contains("was 0.10 in"))
}

@Test(arguments: [
  ("Grade", "A", "F"), ("Above forecast", "no", "yes"), ("Tier", "Standard", "Budget"),
])
func aGradeOrATierCallsNoRowAForecast(heading: String, early: String, late: String) throws {
  let past = (1...3).map { "200\($0),\(4 + $0),\(early)\n" }.joined()
  #expect(try text("Year,Sales,\(heading)\n\(past)2004,12,\(late)").contains("was 12 in 2004"))
}

@Test func aListOfRangesOfYearsHasNoBusiestYear() throws {
  let rows = (0..<180).map {
    "Cup \($0 % 150),\($0 % 3 == 0 ? "Clay" : "Grass"),\(1991 + $0 / 120)-\(2000 + $0 % 20),\($0 % 7).5\n"
  }
  let words = try text("event,surface,years,delay\n" + rows.joined())
  #expect(words.contains("Grass, in 120 rows") && !words.contains("busiest"), "\(words)")
}

@Test(arguments: ["Sample", "World ranking"]) func aSampleOrARankIsNoRivalOfLines(heading: String)
  throws
{
  let words = try text(
    "Year,\(heading),Red,Blue\n2001,900,30,20\n2002,950,28,25\n2003,800,22,29\n2004,870,21,33")
  #expect(
    words.contains("Blue ended highest") && words.contains("'\(heading)' is left out"), "\(words)")
}

@Test func boundsMayBeNamedByTheirConfidence() throws {
  let words = try text(
    "Year,Trend,Lower 95%,Upper 95%\n2001,30,28,32\n2002,34,30,38\n2003,37,31,43")
  #expect(words.hasPrefix("Trend was 37"), "\(words)")
}

@Test func aLeagueIsToldByItsPoints() throws {
  let rows = zip(["Ash", "Bay", "Cwm", "Dene", "Elm", "Fen"], [14, 13, 10, 8, 5, 2]).map {
    "\($0),\($1),\(18 - $1),\(20 + $1 * 7 % 5),\($1 * 3 + 2)\n"
  }
  let words = try text("Team,W,L,Goals,Pts\n" + rows.joined())
  #expect(words.contains("Ash is highest for Pts, at 44. Next come Bay at 41"), "\(words)")
}

@Test func anIndexBesideAFundIsALine() throws {
  let words = try text("Year,Fund,Index\n2001,100,104\n2002,112,109\n2003,131,118\n2004,140,126")
  #expect(words.contains("Index at 126"), "\(words)")
}

@Test func pricesBesideWagesAreNoSecurities() throws {
  let words = try text(
    "Year,House prices,Wages,Shop prices\n2001,100,100,100\n2002,130,110,105\n2003,170,125,109\n2004,190,131,112"
  )
  #expect(
    words.contains("House prices ended highest") && words.contains("Wages at 131"), "\(words)")
}

@Test func dataInGigabytesIsNoDate() throws {
  let words = try text("Plan,Cost,Data (GB)\nBasic,10,2\nLight,15,10\nMax,45,250")
  #expect(words.contains("Max is highest"), "\(words)")
}

@Test func aYearAcrossTheTopCanBeAskedForAsAColumn() throws {
  let words = try text("Arm,2023,2024\nShips,80,106\nRail,150,38\nAir,64,67", [.column: "2023"])
  #expect(words.contains("Rail is highest at 150") && !words.contains("106"), "\(words)")
}

@Test(arguments: [
  "Price\nNails,200,3.50,700\nHours,16,45,720\nStove,1,400,400",
  "Price (p)\nNails,200,350,700\nHours,16,4500,720\nStove,1,40000,400",
])
func aBillIsToldByItsLinesAndNotItsPrices(rest: String) throws {
  let table = "Item,Quantity," + rest.replacing("\n", with: ",Line cost\n", maxReplacements: 1)
  #expect(try text(table).contains("Line cost: Hours is highest at 720"))
  #expect(try text(table, [.column: "price"]).contains("Stove is highest"))
}

@Test(arguments: ["120,165,186,200", "60,82.5,93,100"])
func aRunningTotalIsNoBar(sums: String) throws {
  let rows = zip(["Rent,120", "Food,45", "Fuel,21", "Fun,14"], sums.split(separator: ","))
  let words = try text("Bill,Cost,So far\n" + rows.map { "\($0),\($1)\n" }.joined())
  #expect(
    words.contains("Rent is highest at 120") && words.contains("'So far' is left out"), "\(words)")
}

@Test func payForTheYearSoFarDoesNotCollapseInApril() throws {
  let words = try text(
    "Month,Pay,So far\n2024-01,300,3000\n2024-02,300,3300\n2024-03,450,3750\n2024-04,310,310\n2024-05,320,630"
  )
  #expect(words.hasPrefix("Pay was 320") && words.contains("'So far' is left out"), "\(words)")
}

@Test func aColumnOfPairsIsNotLostInSilence() throws {
  let words = try text("Date,Pressure,Pulse\n2024-03-01,140/95,72\n2024-03-08,130/85,75")
  #expect(words.contains("'Pressure' is left out, as a cell such as '140/95'"), "\(words)")
}

@Test(arguments: [("41.25", "43.5"), ("5116901", "6113532")])
func aColumnHeadedLikeAMonthMayBeAStockOrAState(first: String, last: String) throws {
  let table = "Date,KO,MO\n2024-01-02,60.5,\(first)\n2024-01-03,61.5,\(last)"
  #expect(try Asking(["a.csv": table]).input().series.map(\.name) == ["KO", "MO"])
}

@Test func aPercentageIsNoRivalOfItsOwnFraction() throws {
  let words = try text("Town,Recycled,raw\nAsh,9.21,0.0921\nElm,17,0.17\nOak,79.3,0.793")
  #expect(
    words.contains("lowest is Ash at 9.21") && words.contains("'raw' is left out"), "\(words)")
}

@Test(arguments: [
  ("Year,Turnover,Profit\n2020,100,10\n2021,120,12\n2022,130,9\n2023,150,20", "Turnover", true),
  ("Firm,Market cap,P/E,Growth\nAsh,240,34,12%\nElm,81,28,8%\nOak,14,12,3%", "Market cap", true),
  (
    "Date,Alder,Turnover\n2024-01-02,10,900\n2024-01-03,12,700\n2024-01-04,11,800", "Turnover",
    false
  ),
])
func aTurnoverIsADetailOnlyOfAQuote(table: String, heading: String, isCharted: Bool) throws {
  let all = try Asking(["a.csv": table]).input().series
  #expect(all.contains { $0.name == heading } == isCharted)
}

@Test func yearsThatComeUnevenlyAreYearsUnderAnyHeading() throws {
  let words = try text("Election,Seats\n1997,418\n2001,412\n2005,355\n2010,258\n2017,262\n2019,202")
  #expect(words.hasPrefix("Seats was 202 in 2019"), "\(words)")
  let homes = try text("Floor area,Rent\n1710,900\n1850,1400\n1905,1100\n1990,1700\n2030,1500")
  #expect(!homes.contains("in 2030"), "\(homes)")
}

@Test func percentagesBesideBarsAreToldByTheirEnds() throws {
  let words = try text(
    "Symbol,Price,% Change,Volume\nASH,4.82,+50.2%,880\nELM,184.00,+20.3%,410\nOAK,61.25,-7.8%,94")
  #expect(
    words.contains(
      "Under '% Change', the highest is ASH, at 50.2%, and the lowest OAK, at minus 7.8%."),
    "\(words)")
  #expect(words.contains("'Volume' are left out"), "\(words)")
}

@Test(arguments: [true, false]) func fractionsOfYearsDateTheRowsOnlyIfTheyAreAlone(isAlone: Bool)
  throws
{
  let rows = (0..<16).map { row -> String in
    let step = Double(row)
    return "\(2001.13 + step * 0.37),\(40 + row * row)"
      + (isAlone ? "" : ",\(1990.21 + step * 1.43),\(90 - row)")
  }
  let table = ([isAlone ? "x,Rent" : "x,Rent,t,Wage"] + rows).joined(separator: "\n")
  #expect(try text(table).contains("September 6, 2006") == isAlone)
}

@Test func numbersThatClimbWithTheAlphabetAreCodes() throws {
  let names = "Ash Bay Cwm Dene Elm Fen Glen Holt Isle Kirk".split(separator: " ")
  func file(_ names: [Substring]) -> String {
    "Name,place,Votes\n"
      + names.enumerated().map { "\($1),\(101 + 2 * $0),\(20 + $0 * 7 % 10)\n" }.joined()
  }
  #expect(try text(file(names)).contains("Holt is highest at 29"))
  #expect(try text(file(names)).contains("'place' is left out"))
  #expect(try !text(file(names.reversed())).contains("left out"))
}

@Test(arguments: [("Estimate", true), ("Cases", true), ("Middle", false)])
func lowerAndUpperBoundAnythingButAMiddle(name: String, areBounds: Bool) throws {
  let words = try text("Year,\(name),Lower,Upper\n2015,5,4,6\n2016,6,4,8\n2017,9,7,11\n2018,7,6,8")
  #expect(words.contains("'Lower' and 'Upper' are left out") == areBounds, "\(words)")
}

@Test func yearsUnderXAreTheAxisWhereverTheyStand() throws {
  let words = try text("y1,y2,x\n4,1,2018\n6,2,2019\n3,4,2020\n5,5,2021\n2,7,2022")
  #expect(words.hasPrefix("From 2018 to 2022") && words.contains("at 7"), "\(words)")
}

@Test func aDatedNoteAboveYearsAcrossTheTopIsNoData() throws {
  let table = "Country,Code,2001,2002,2003,2004\nAsh,AS,5,6,8,9\nBay,BY,3,4,2,1\nCwm,CW,7,7,6,5"
  let saved = "Made by,A survey office,,,,\n,,,,,\nLast changed on,18/10/2018,,,,\n,,,,,\n" + table
  #expect(try text(saved).contains("Ash ended highest, at 9, up from 5"))
}

@Test func aDepartureFromALevelIsNoSecondLine() throws {
  func file(_ level: Int) -> String {
    "Year,Heat,Other\n"
      + (0..<14).map { "\(2000 + $0),\(54 + $0 * 5 % 7),\(54 + $0 * 5 % 7 - level)\n" }.joined()
  }
  #expect(try text(file(57)).hasSuffix("The column 'Other' is left out; --column gives it."))
  // A price and the same less a fee are two things.
  #expect(try !text(file(5)).contains("left out"))
}

@Test func numbersInRunsBeforeNamesAreTheirGroups() throws {
  let names = "Kirk Ash Isle Bay Holt Cwm Glen Dene Fen Elm".split(separator: " ")
  let rows = names.enumerated().map { "\(2 + $0 / 2 * 2),\($1),\(40 + $0 * 7 % 10)\n" }
  let words = try text("Ward,Candidate,Vote\n" + rows.joined())
  #expect(words.hasPrefix("Bar chart of Vote: Dene is highest at 49"), "\(words)")
  let grades = ["3", "4", "5", "6", "7", "HS"].enumerated().map {
    "\($1),Art,\(50 + $0)\n\($1),Math,\(30 + $0)\n"
  }
  #expect(try text("Grade,Test,Passed\n" + grades.joined()).contains("HS"))
}

@Test(arguments: ["2000", "2000.0", "1975"]) func aSteadySumOfTheSizeOfAYearIsNotLost(sum: String)
  throws
{
  func file(_ rows: [String]) -> String {
    "Item,Rent,Food\n" + zip(rows, [410, 380, 450]).map { "\($0),\(sum),\($1)\n" }.joined()
  }
  #expect(try text(file(["Jan", "Feb", "Mar"])).contains("Rent ended highest"))
  #expect(try text(file(["Ash", "Bay", "Cwm"])).contains("highest for Rent"))
}

@Test func wholeNumbersThatKeyTheNamesAfterThemAreNoMeasures() throws {
  let rows = [(7, 310, "Ash"), (7, 840, "Bay"), (8, 310, "Ash"), (9, 120, "Cwm")].enumerated().map {
    "\($1.0),\($1.1),\($1.2),\(20 + $0 * 3 % 4),5.\($0),6\($0),0.\($0)\n"
  }
  let words = try text("war,state,Side,Dead,Cost,Days,Odds\n" + rows.joined())
  #expect(words.contains("'war' and 'state' are left out"), "\(words)")
  // One age goes with several jobs, and so is no code for them.
  let ages = "Age,Job,Pay,Days,Hours,Debt\n30,Cook,1,2,3,4\n52,Vet,5,6,7,8\n30,Nurse,2,4,6,9"
  #expect(try !text(ages).contains("left out"))
}

@Test func aJottingBesideATableIsNoColumnOfIt() throws {
  let words = try text("Use,Cost,\nBus,32,108\nRoad,30,\nRail,21,\nPath,15,\nFee,10,")
  #expect(words.hasPrefix("Bar chart of Cost: Bus is highest at 32."), "\(words)")
  #expect(words.hasSuffix("The column '3' is left out; --column gives it."), "\(words)")
}

@Test func namesWithTheirLeastAndGreatestAreBars() throws {
  let towns = "Kirk Ash Isle Bay Holt Cwm Glen Dene Fen Elm".split(separator: " ")
  let rows = towns.enumerated().map {
    "\($0 < 5 ? "East" : "West"),\($1),\(40 + $0 * 7 % 10),\(30 + $0),\(60 - $0)\n"
  }
  let words = try text("Side,Town,Tax,Min,Max\n" + rows.joined())
  #expect(words.hasPrefix("Bar chart of Tax: Dene in West is highest at 49"), "\(words)")
}

@Test func unlikeMeasuresAreRankedByTheOneThatSortsThem() throws {
  let rows = "Ash,100,0.9\nBay,900,0.8\nCwm,300,0.7\nDene,50,0.6\nElm,700,0.5\nFen,20,0.4"
  let words = try text("Town,Pupils,Pass rate\n" + rows)
  #expect(words.contains(": Ash is highest for Pass rate, at 0.9."), "\(words)")
}

@Test func oneGiantRowMakesNoRunningTotal() throws {
  let words = try text("Item,Before,After\nTea,4.2,1.8\nBus,58,41\nRent,1200,1550\nPay,48000,61000")
  #expect(words.contains("61,000, up from 48,000") && !words.contains("left out"), "\(words)")
}

@Test func wholeNumbersBeforeAFewNamesAreCodesOnlyWithSomeSignOfIt() throws {
  func words(_ heading: String, _ first: [Int]) throws -> String {
    let rows = zip(first, ["Ashby,81", "Bayford,12", "Elmet,67"]).map { "\($0),\($1)\n" }
    return try text(heading + ",Town,Jobs\n" + rows.joined())
  }
  for found in [
    try words("Site no", [156, 840, 76]), try words("SKU", [156, 840, 760]),
    try words("Ref", [4411, 4412, 4420]),
  ] {
    #expect(found.hasPrefix("Bar chart of Jobs: Ashby is highest at 81."), "\(found)")
  }
  #expect(try !words("Number of votes", [156, 840, 76]).contains("left out"))
  #expect(try !text("Seats,Party,Votes\n9,Red,81\n7,Blue,62\n2,Green,67").contains("left out"))
  #expect(throws: Failure.self) {
    try text("Place,Bib,Runner,Time\n1,14,Ash,2:06:26\n2,231,Bay,2:06:47\n3,87,Elm,2:07:00")
  }
}

@Test func rowsWithNamesMakeALineOnlyUnderYearsThatComeFirstAndInOrder() throws {
  func file(_ heading: String, _ last: Int) -> String {
    "\(heading),Tower,Height\n2010,Ashby,828\n2013,Bayford,679\n\(last),Elmet,632"
  }
  #expect(try text(file("Year", 2016)).hasPrefix("Height was 632 in 2016"))
  for table in [
    file("Year", 2005), file("Plot no", 2016),
    "Tower,Built,Height\nAshby,2010,828\nBayford,2013,679\nElmet,2016,632",
  ] {
    #expect(try text(table).hasPrefix("Bar chart of Height: Ashby is highest at 828."), "\(table)")
  }
  let noted = try text("Note,Year,Sales\nLaunch,2010,8\nStrike,2011,6\nMerger,2012,9")
  #expect(noted.hasPrefix("Sales was 9 in 2012"), "\(noted)")
  #expect(
    try !text("Flat,Rent,Rooms\nAshby,2100,2\nBayford,1950,3\nElmet,2000,1").contains("left out"))
  let counts = try text("Chip,Part count,Year\nAshby,90,1971\nBayford,700,1984\nElmet,40,1975")
  #expect(counts.hasPrefix("Bar chart of Part count: Bayford is highest at 700."), "\(counts)")
  let words = try text("Month,Budget,Actual\nJan,2000,1900\nFeb,2000,2150\nMar,2000,1700")
  #expect(words.hasPrefix("Actual was 1,700 in Mar: 300 below Budget"), "\(words)")
}

@Test func aFewNumberedThingsAreBarsUnlessTheyFollowOn() throws {
  let stars = try text("Rating,Count\n5,820\n4,310\n3,95\n2,40\n1,160")
  #expect(stars.contains("Rating 5 is highest at 820."), "\(stars)")
  let cases = try text(
    "Case ID,Before,After\n101,150,138\n102,162,150\n103,145,147\n104,170,151\n105,155,140")
  #expect(cases.contains("all 5 are down except Case ID 103"), "\(cases)")
  #expect(try !text("Lap,Fuel\n1,50\n2,41\n3,33\n4,24\n5,16").contains("Bar chart"))
}

@Test(arguments: [
  "Cats Dogs\nAsh 3 9\nBay 5 4\nElm 1 2", "Town,Cats,Dogs\n1,Ash,3,9\n2,Bay,5,4\n3,Elm,1,2",
])
func aHeaderWithNoCellOverTheRowNamesIsNotShifted(file: String) throws {
  let words = try text(file)
  #expect(words.contains("Ash is highest for Dogs, at 9"), "\(words)")
  let noted = try text("Store,Sales\n1,450,7\n2,800,9\n3,620,8")
  #expect(noted.contains("Sales ended highest, at 620"), "\(noted)")
}

@Test func codesBesideOneFigureNameItsBars() throws {
  let words = try text("id,Staff\n1001,7\n1003,31\n1009,4\n1012,22\n1020,9\n1031,15")
  #expect(words.hasPrefix("Bar chart of Staff: 1003 is highest at 31."), "\(words)")
}

@Test func aTimeAfterANameIsItsFigure() throws {
  let words = try text("Place,Runner,Time (s)\n1,Ashby,9.79\n2,Bayford,9.8\n3,Elmet,9.85")
  #expect(words.contains("The lowest is Ashby at 9.79 s."), "\(words)")
}

@Test func aFewRowsUnderNumbersWithGapsAreNamedByThem() throws {
  let words = try text("Branch,Old,New\n12,400,450\n27,800,620\n31,300,390\n45,650,700\n58,200,180")
  #expect(words.contains("Branch 27 is highest for Old, at 800"), "\(words)")
}

@Test func monthsThatAscendAreAnAxis() throws {
  let words = try text("Months,Drug,Placebo\n0,100,100\n6,92,84\n12,83,66\n18,74,50\n36,60,25")
  #expect(words.hasPrefix("Line chart of Drug and Placebo by Months"), "\(words)")
}

@Test func aMarginOfErrorIsNoLine() throws {
  let words = try text("Year,For,Against,Margin of error\n2001,27,68,3\n2002,42,55,3\n2003,53,45,4")
  #expect(words.contains("The column 'Margin of error' is left out"), "\(words)")
}

@Test func rowNumbersAreNoFigureBesideACount() throws {
  let words = try text(",Tool,count\n1,Saw,26\n2,Axe,3\n3,Awl,7\n4,File,1")
  #expect(words.hasPrefix("Bar chart of ") && words.contains("Saw is highest at 26."), "\(words)")
}

@Test func measuredNumbersNameNoRows() throws {
  let words = try text("x1,y1,y2\n2.04,5.1,9.3\n1.37,4.2,7.7\n2.95,6.8,8.1\n1.12,3.9,9.9\n2.5,4,7")
  #expect(!words.contains("in y2"), "\(words)")
}

@Test func longCodesGiveWayToNamesInAFewRowsToo() throws {
  let words = try text(
    "Key,County,Homes\n0500US0901,Ash,70\n0500US0903,Bayford,90\n0500US0905,Elmet,20")
  #expect(words.contains("Bayford is highest at 90."), "\(words)")
}

@Test func codesThatStartWithZeroAreNoTimes() throws {
  let words = try text("Tract,Town,Homes\n0900104720,Ash,70\n0900108070,Ash,90\n0900208980,Elm,20")
  #expect(!words.contains("1998"), "\(words)")
}

@Test func aCountIsChartedBeforeItsRunningShare() throws {
  let words = try text("Fault,count,cumulative %\nLate,50,50\nCold,30,80\nDear,15,95\nLoud,5,100")
  #expect(words.contains("Late is highest at 50."), "\(words)")
}

@Test func aHeadingInCapitalsIsNoTickerAmongNames() throws {
  let words = try text("Town,AREA\nAshby,503356573\nBayford,1876103451\nElmet,91167574")
  #expect(words.contains("Bayford is highest at 1.876 billion."), "\(words)")
}

@Test func yearsBesideNamesAreKnownByTheirLastDigits() throws {
  let words = try text("Bridge,Span,Opened\nAsh,900,1973\nBay,620,1981\nElm,410,1998")
  #expect(words.contains("The column 'Opened' is left out"), "\(words)")
  #expect(try !text("Flat,Rooms,Rent\nAsh,2,1900\nBay,4,1950\nElm,3,2000").contains("left out"))
}

@Test func aZipcodeIsNoFigureThoughAnEncodeIs() throws {
  #expect(try text("Chip,Encode\nAsh,67\nBay,60\nElm,92").contains("Elm is highest at 92."))
  let words = try text("School,Zipcode,Pupils\nAsh,6796,90\nBay,6001,420\nElm,6238,310")
  #expect(words.hasPrefix("Bar chart of Pupils: Bay is highest at 420."), "\(words)")
}

@Test func aWideBlockOfNumbersHoldsNoQuotes() throws {
  let rows = (0..<8).map { row in (0..<20).map { String(1 + ($0 / 5 + row) % 3) } }
  #expect(
    try !text(rows.map { $0.joined(separator: ",") }.joined(separator: "\n")).contains("close"))
}

@Test func aLevelIsToldWithoutItsGrowth() throws {
  let words = try text(
    "Year,People,±%\n1900,400,\n1910,500,25.0%\n1920,800,60.0%\n1930,600,-25.0%\n1940,420,-30.0%"
  )
  #expect(words.hasPrefix("People was 420 in 1940"), "\(words)")
  #expect(words.contains("The column '±%' is left out"), "\(words)")
}

@Test func timesInNoOrderMakeNoLine() throws {
  let rows = (0..<14).map { "\(40 + $0 * 11 % 30),\(200 + $0 * 37 % 90),\(400 + $0 * 1733 % 4000)" }
  let words = try text((["age,chol,time"] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Scatter plot of chol against age"), "\(words)")
}
