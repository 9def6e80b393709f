import AudioGraphKit
import AudioGraphRequest
import Testing

private let places: String = {
  var lines = ["Entity,Year,Deaths,Cases"]
  for (name, size) in [("Atoll", 1), ("Brae", 50), ("Cove", 20), ("Dale", 9)] {
    for year in 1...4 { lines.append("\(name),200\(year),\(size * year),\(size * 100)") }
  }
  return lines.joined(separator: "\n")
}()

private func text(_ file: String, _ given: KeyValuePairs<Option, String> = [:]) throws -> String {
  Summary(of: try Asking(["a.csv": file], given).input().figure).text
}

@Test func aTableOfPlacesIsToldInOneMeasureAndNamesTheOthers() throws {
  let words = try text(places)
  #expect(
    words.hasPrefix("Deaths: From 2001 to 2004, all 4 rose. Brae ended highest, at 200"), "\(words)"
  )
  #expect(
    words.hasSuffix(
      "Left out is 'Cases', where Brae ends highest, at 5,000 in 2004; --column gives it."))
  #expect(try text(places, [.column: "Cases"]).contains("5,000"))
}

@Test func whatAllHeadingsShareIsSaidOnce() throws {
  let words = try text("Year,Trust - High,Trust - Some\n2001,5,2\n2002,6,3\n2003,8,4\n2004,9,5")
  #expect(words.hasPrefix("Trust: From 2001") && words.contains("Next came Some at 5"), "\(words)")
}

@Test func neitherATitleNorAUnitRemovesTheScale() throws {
  let file = "Year,Inhabitants in millions\n2017,8.2\n2018,8.5\n2019,8.75"
  #expect(
    try text(file, [.title: "Ruritania"]).hasPrefix(
      "Ruritania: Inhabitants was 8.75 million in 2019"))
  #expect(try text(file, [.unit: "people"]).hasPrefix("Inhabitants was 8.75 million people"))
  #expect(
    try text("Year,Value\n2018,4\n2019,5", [.title: "Sales in billion euros"]).contains(
      "€5 billion"))
}

@Test(arguments: [("Ice,Fire,Total", "at 350"), ("Ice,Fire,Wind", "at 200")])
func theMeasureIsTheTotalOrTheFirstThatIsNotMostlyZero(headings: String, top: String) throws {
  let rows = [("Atoll", 1), ("Brae", 50), ("Cove", 20), ("Dale", 9)].flatMap { name, size in
    (1...4).map { "\(name),200\($0),0,\(size * $0),\(size * 7)" }
  }
  #expect(try text("Entity,Year,\(headings)\n" + rows.joined(separator: "\n")).contains(top))
}

@Test func eventsWithTheirYearsAreBars() throws {
  let rows = [2007, 1999, 2018, 2003].map { "The great storm of \($0),\($0 % 50),\($0 % 9)" }
  #expect(try text("Month,Trees,Roofs\n" + rows.joined(separator: "\n")).contains("bar chart"))
}

@Test func aWholeIsToldWithWhenItMoved() throws {
  let rows = [("World", 5), ("Brae", 2), ("Cove", 1)].flatMap { name, size in
    [10, 10, 11, 11, 12, 12, 13, 50, 90].enumerated().map { "\(name),200\($0),\($1 * size)" }
  }
  let words = try text("Entity,Year,Trees\n" + rows.joined(separator: "\n"))
  #expect(words.contains("Most of the rise in World came after 2006."), "\(words)")
}

@Test func perCentIsAUnitAndNoRate() throws {
  let words = try text(
    "Year,Men (per cent),Women (%)\n2001,10,20\n2002,12,24\n2003,14,28\n2004,16,30")
  #expect(words.contains("Women ended highest, at 30%"), "\(words)")
}

@Test func aScatterPlotSaysWhichColumnsItLeavesOut() throws {
  let words = try text(
    "Girth,Mass,Age\n5,9,1\n2,3,7\n8,4,2\n1,8,9\n6,1,4\n3,7,3", [.kind: "scatter"])
  #expect(words.hasSuffix("The column 'Age' is left out; --column gives it."), "\(words)")
}

@Test func regionsAreNotRankedAmongCountries() throws {
  let names = "ABCDEFGHIJKLM".map { "\($0)land" } + ["South Africa", "East Asia", "Low income"]
  let rows = names.enumerated().flatMap { size, name in
    (1...4).map { "\(name),200\($0),\((size + 1) * $0)" }
  }
  let file = "Entity,Year,Trees\n" + rows.joined(separator: "\n")
  let words = try text(file)
  #expect(words.contains("South Africa ended highest, at 56"), "\(words)")
  #expect(words.hasSuffix("2 groups, such as 'East Asia', are left out; --series gives them."))
  #expect(try text(file, [.series: "East Asia"]).contains("60"))
}

@Test func whatAllHeadingsEndWithIsSaidOnce() throws {
  let words = try text(
    "Year,Tea (shops only),Jam (shops only)\n2001,5,2\n2002,6,3\n2003,8,4\n2004,9,5")
  #expect(words.hasPrefix("shops only: From") && words.contains("Next came Jam at 5"), "\(words)")
}

@Test func thePartsOfAnAmountInAFewPlacesAreToldTogether() throws {
  let words = try text(
    "Entity,Year,Farms,Shops,Homes,Cafes\nBrae,2012,9000,4000,46000,8000\nCove,2012,3000,200,7000,900"
  )
  #expect(words.contains("Homes is highest for Brae, at 46,000"), "\(words)")
  #expect(words.hasSuffix("The figures are for 2012."))
}

@Test func theMeasuresOfOnePlaceTakeTheirSubjectFromTheFile() throws {
  let rows = (1...4).map { "World,200\($0),\($0 * 9),\($0 * 2)" }.joined(separator: "\n")
  let asking = Asking(["Fish caught - Lee (2016).csv": "Entity,Year,Trawl,Line\n" + rows], [:])
  let words = Summary(of: try asking.input().figure).text
  #expect(words.hasPrefix("World: Fish caught: From 2001"), "\(words)")
}

@Test func barePercentagesTakeTheirSubjectFromTheFile() throws {
  let asking = Asking(["Homes rented.csv": "Town,Percent\nBrae,41\nCove,12\nDale,20"], [:])
  let words = Summary(of: try asking.input().figure).text
  #expect(words.hasPrefix("Bar chart of Homes rented: Brae is highest at 41%."), "\(words)")
}

@Test(arguments: [("Entity,", "World,"), ("", "")])
func manyMeasuresAtOneDateAreRanked(heading: String, place: String) throws {
  let words = try text("\(heading)Year,Oak,Ash,Elm,Fir,Yew,Box\n\(place)2015,1,28,265,66,138,900")
  #expect(words.contains("in 2015: Box is highest at 900"), "\(words)")
}

@Test func oneDateOfUnlikeMeasuresHasNoSpan() throws {
  let words = try text("Year,Heat (°C),Damp (%),Wind\n2015,12,80,4")
  #expect(words.contains("12 °C in 2015") && !words.contains("unchanged"), "\(words)")
}

@Test func placesWithOneValueEachAreAllRankedWhateverTheirDates() throws {
  let rows = "ABCDEFGHIJKL".enumerated().map { "\($1)land,\(1980 + 3 * $0),\(90 - $0)" }
  let words = try text("Entity,Year,Trees\n" + rows.joined(separator: "\n"))
  #expect(words.contains("Trees in 1980 to 2013: Aland is highest at 90"), "\(words)")
  #expect(words.contains("The 12 cover different dates") && !words.contains("left out"), "\(words)")
}

@Test func aFewPercentagesInOpenBandsAreToldInOrder() throws {
  let words = try text("Age,Cyclists\n16-24,40%\n25-44,30%\n45-64,18%\n65+,12%")
  #expect(words.hasPrefix("Bar chart") && words.contains("18%"), "\(words)")
}

@Test(arguments: [("0.4", "0.2"), ("0.2", "0.1")])
func aReturnToTheUsualLevelIsNotSharp(usual: String, dip: String) throws {
  let rows = (2003...2020).map { "\($0),\([2015, 2018].contains($0) ? dip : usual)" }
  let words = try text("Year,Catch (tonnes)\n" + rows.joined(separator: "\n"))
  #expect(!words.contains("sharply"), "\(words)")
  #expect(words.contains("doubled") == (dip == "0.2"), "\(words)")
}

@Test(arguments: [("Boats per head", "Boats per head"), ("Harbours", "Total people")])
func theMeasureIsTheOneThatTheTitleNames(title: String, read: String) throws {
  let rows = ["Atoll", "Brae", "Cove", "Dale"].flatMap { name in
    (1...4).map { "\(name),200\($0),\($0 * 20),\($0 * 10),2" }
  }
  let file = "Entity,Year,Boats,Total people,Boats per head\n" + rows.joined(separator: "\n")
  #expect(try Asking(["a.csv": file], [.title: title]).input().studies[0].series.column == read)
}

@Test func besideTheWorldOtherTotalsAreGroups() throws {
  let groups = ["East Asia", "Lenders total", "Arab World", "Euro area", "World"]
  let rows = ("ABCDEFGHIJKLM".map { "\($0)land" } + groups).enumerated().flatMap { size, name in
    (1...4).map { "\(name),200\($0),\((size + 1) * $0)" }
  }
  let words = try text("Entity,Year,Trees\n" + rows.joined(separator: "\n"))
  #expect(words.contains("Mland ended highest") && words.contains("4 groups"), "\(words)")
}

private func text(of file: String, _ table: String, _ given: KeyValuePairs<Option, String> = [:])
  throws -> String
{
  Summary(of: try Asking([file: table], given).input().figure).text
}

@Test(arguments: [
  ("Wheat (Lee (2016))", "Long-term wheat yields: From"),
  ("Barley (based on Lee (2016)) (kg a head)", "Long-term wheat yields: Barley (kg a head): From"),
  ("Barley", "Long-term wheat yields: Barley: From"),
  ("Wheat,Rye", "Long-term wheat yields: Wheat: From"),
])
func aTerseHeadingTakesItsSubjectFromTheFile(headings: String, opening: String) throws {
  let rows = places.split(separator: "\n").dropFirst().map {
    $0.split(separator: ",").prefix(headings.contains(",") ? 4 : 3).joined(separator: ",")
  }
  let table = "Entity,Year,\(headings)\n" + rows.joined(separator: "\n")
  let words = try text(of: "Long-term wheat yields - Lee (2016).csv", table)
  #expect(words.hasPrefix(opening), "\(words)")
}

@Test func aColumnIsNamedAndChosenWithoutItsSource() throws {
  let table = places.replacing("Cases", with: "Cases (Lee (2016))")
  #expect(
    try text(table).hasSuffix(
      "Left out is 'Cases', where Brae ends highest, at 5,000 in 2004; --column gives it."))
  #expect(try text(table, [.column: "Cases"]).contains("5,000"))
}

private let pair: String = "2001,5,2\n2002,6,3\n2003,8,4\n2004,9,5"

@Test func linesHaveTheirFilesNameAndShortOnesOfTheirOwn() throws {
  #expect(
    try text(of: "river levels.csv", "Year,Avon,Dee\n" + pair).hasPrefix("river levels: From 2001"))
  let words = try text("Year,Yearly number of men,Yearly number of women\n" + pair)
  #expect(
    words.hasPrefix("Yearly number: From 2001") && words.contains("Next came women at 5"),
    "\(words)")
}

@Test func aTitleIsSaidWithoutItsNumberAndItsSpanOnce() throws {
  let words = try text("Year,Avon,Dee\n" + pair, [.title: "Figure 3.2: Floods, 2001 to 2004"])
  #expect(words.hasPrefix("Floods, 2001 to 2004: Both rose."), "\(words)")
}

@Test func underTwoYearsOfQuartersAreOneLine() throws {
  let words = try text(
    "Quarter,2016,2017\nQ4,212,-\nQ3,221,-\nQ2,221,-\nQ1,224,230", [.title: "Rates"])
  #expect(words.hasPrefix("Rates was 230 in Q1 2017"), "\(words)")
}

@Test func aGroupInCapitalsIsNoTicker() throws {
  let rows = [("BRICS", 1_691_729_200_046), ("ROW", 1_287_866_397_351)].flatMap { name, size in
    (1...4).map { "\(name),200\($0),\(size / (5 - $0))" }
  }
  #expect(try text("Entity,Year,Water\n" + rows.joined(separator: "\n")).contains("1.692 trillion"))
}

@Test func placesWithTheYearsOfTheirSurveysAreBars() throws {
  let rows = [
    "Peru (2009),75,280", "Mali (2001),114,212", "Fiji (1999),19,298", "Laos (2006),51,253",
    "Oman (2003),9,90",
  ]
  #expect(try text("Year,Men,Women\n" + rows.joined(separator: "\n")).contains("bar chart"))
}

@Test(arguments: [
  ("Largest firms", "Largest firms, Number of staff: "), ("Firms by staff", "Firms by staff: "),
])
func aTitleDoesNotHideWhatBarsMeasure(title: String, opening: String) throws {
  let words = try text("Firm,Number of staff\nAx,900\nBx,400\nCx,30", [.title: title])
  #expect(words.hasPrefix("Bar chart of " + opening), "\(words)")
}

@Test func theMeasuresOfOnePlaceAreCalledShortThoughOneIsItsTotal() throws {
  let rows = (1...4).map { "Peru,200\($0),\(300 * $0),\(200 * $0),\(100 * $0)" }
  let words = try text(
    of: "school funds.csv",
    "Entity,Year,Total (Lee (2016)),State,Local\n" + rows.joined(separator: "\n"))
  #expect(
    words.hasPrefix("school funds: Total was 1,200 in 2004") && words.contains(", State ended"),
    "\(words)")
}

@Test(arguments: ["inf", "m"]) func aMarkOfNoValueInAnotherMeasureRefusesNothing(mark: String)
  throws
{
  let table = places.split(separator: "\n").enumerated().map {
    $1 + ($0 == 0 ? ",Ratio" : $0 == 9 ? "," + mark : ",2")
  }
  .joined(separator: "\n")
  #expect(try text(table).contains("Brae ended highest, at 200"))
  #expect(throws: Problem.self) { try text(table, [.column: "Ratio"]) }
}

@Test func theMeasureIsOneWithTheWordsOfTheFilesName() throws {
  let table = places.replacing("Cases", with: "Flu cases in each town and village")
  #expect(try text(of: "flu cases by week.csv", table).contains("Brae ended highest, at 5,000"))
}

@Test func aPlacesPriceSaysWhatItIsOf() throws {
  let words = try text("Entity,Year,Oil price\nWorld,2001,20\nWorld,2002,25\nWorld,2003,31")
  #expect(words.hasPrefix("Oil price: World was 31"), "\(words)")
}

@Test func aTitleDoesNotRemoveWhatAPriceIsForEachOf() throws {
  let file = "Year,Price in euros per square meter\n2001,5\n2002,6\n2003,8\n2004,9"
  #expect(try text(file, [.title: "Rent"]).hasPrefix("Rent: Price per square meter was €9"))
}

@Test func aLineThatLaterFiguresFollowIsNotNowAtARecord() throws {
  let words = try text(
    "Year,Births\n2001,90\n2002,91\n2003,85\n2004,88\n2005,70\n2006*,60\n2007*,50")
  #expect(!words.contains("now at its lowest") && words.contains("fall to 50 in 2007"), "\(words)")
}

@Test func aMeasureThatIsLeftOutIsGlimpsedByItsWhole() throws {
  let rows = ["Ayr", "Brae", "World", "Cove", "Dale"].enumerated().flatMap { place, name in
    (1...4).map { "\(name),200\($0),\((place + 1) * $0),\((place + 1) * 1000 - 100 * $0)" }
  }
  let words = try text((["Entity,Year,Deaths,Cases"] + rows).joined(separator: "\n"))
  #expect(words.contains("where World went from 2,900 in 2001 to 2,600 in 2004;"), "\(words)")
}

@Test(arguments: ["Ice,Lower limit,Upper limit", "Ice,Ice1,Ice2", "Ice,Ice lower CI,Ice upper CI"])
func anEstimateIsNoRivalOfItsBounds(headings: String) throws {
  let words = try text("Year,\(headings)\n2001,5,4,6\n2002,7,5,9\n2003,8,7,9\n2004,12,9,15")
  #expect(words.hasPrefix("Ice was 12 in 2004") && words.contains("are left out"), "\(words)")
}

@Test(arguments: ["Middle,Lower class,Upper class", "Mean,Min,Max", "Both,Men,Women"])
func linesEitherSideOfAnotherAreStillTold(headings: String) throws {
  let words = try text("Year,\(headings)\n2001,5,4,6\n2002,7,5,9\n2003,8,7,9\n2004,12,9,15")
  #expect(!words.contains("left out"), "\(words)")
}

@Test func anEstimateThatIsLeftAloneKeepsItsTitle() throws {
  let words = try text(
    "Plan,Average,Min,Max\nAx,5,4,6\nBx,7,5,9\nCx,8,7,11", [.title: "Cost of plans"])
  #expect(
    words.hasPrefix("Bar chart of Cost of plans") && words.contains("Cx is highest at 8"),
    "\(words)")
}

@Test(arguments: [("pct_voted", "at 0.85."), ("Voted (%)", "at 0.85%.")])
func fractionsThatAreOnlyCalledPercentGetNoSign(heading: String, said: String) throws {
  let words = try text("Town,\(heading)\nAyr,0.85\nBrae,0.4\nCove,0.25\nDale,0.1")
  #expect(words.contains("Ayr is highest " + said), "\(words)")
}

@Test func aTitleDoesNotRemoveWhatBarsAreForEachOf() throws {
  let words = try text(
    "Town,Cases per 100 children\nAx,9\nBx,4\nCx,3", [.title: "Cases in children"])
  #expect(words.contains("per 100 children"), "\(words)")
}

@Test func totalsForTheYearSoFarAreNotJoinedIntoOneLine() throws {
  let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
  let rows = months.enumerated().map { "\($1),\(10 * $0 + 10),\($0 < 4 ? "\(15 * $0 + 15)" : "")" }
  let words = try text((["Month,2018,2019"] + rows).joined(separator: "\n"))
  #expect(!words.contains("fell") && words.contains("120"), "\(words)")
}

@Test func oneValueUnderCapitalsDoesNotMakeARaceOfPrices() throws {
  let words = try text("Entity,Year,Rain\nUK,2001,3\nUK,2002,4\nUK,2003,6\nUK,2004,9\nUSA,2004,5\n")
  #expect(words.contains("UK ended highest, at 9"), "\(words)")
}

@Test func aYearThatManyPlacesSkipMakesNoTurnInTheirMedian() throws {
  let rows = (1...15).flatMap { place in
    (1...9).filter { $0 != 5 || place <= 10 }.map { "P\(place)x,200\($0),\(10 * place + $0)" }
  }
  let words = try text((["Entity,Year,Gini"] + rows).joined(separator: "\n"))
  #expect(words.contains("The median ended at 89") && !words.contains("2005"), "\(words)")
}

@Test(arguments: [(4.0, false), (0.4, true)])
func aYearlyDividendOnEveryMonthIsNotReinvested(dividend: Double, isPaid: Bool) throws {
  let rows = (0..<24).map { "\(2020 + $0 / 12)-\($0 % 12 + 1)-28,\(100 + $0),\(dividend)" }
  let words = try text((["Date,Close,Dividend"] + rows).joined(separator: "\n"))
  #expect(words.contains("reinvested") == isPaid, "\(words)")
}

@Test func halfOfTheLinesAreNoRemainders() throws {
  let rows = (1...5).map { "200\($0),\($0),\(20 + $0),\(2 * $0),\(40 + $0)" }
  let words = try text(
    (["Year,Aid,Remaining fees,Gifts,Remaining rent"] + rows).joined(separator: "\n"))
  #expect(words.contains("Remaining rent ended highest") && !words.contains("Apart"), "\(words)")
}

@Test func theMoveBeforeALateStartIsTold() throws {
  let rows = (1...28).map { day in
    "2024-02-\(day),\(100 + 10 * min(day - 1, 14)),\(day < 15 ? "" : "\(50 + day % 2)")"
  }
  let words = try text((["Date,OAK Close,ELM Close"] + rows).joined(separator: "\n"))
  #expect(words.contains("OAK rose 140% between February 1, 2024 and February 15."), "\(words)")
}

@Test func schoolYearsAreNoBins() throws {
  let rows = (17...22).map { "\($0)-\($0 + 1),\(240 + 10 * $0)" }
  let words = try text((["School year,Students"] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Students was 460"), "\(words)")
}

@Test func aHistoryIsNotLeftOutForItsProjections() throws {
  let rows = (1...24).map {
    $0 <= 20 ? "\(1990 + $0),\($0),," : "\(1990 + $0),,\(40 - $0),\(30 - $0)"
  }
  let words = try text((["Year,Debt,Plan,Hope"] + rows).joined(separator: "\n"))
  #expect(words.contains("From 1991 to 2014") && !words.contains("left out"), "\(words)")
}

@Test func aRateAmongLinesThatEachHaveTheirOwnUnitIsTold() throws {
  let rows = (1...6).map { "200\($0),\($0),\($0 + 2),\($0 + 3),\($0 + 4),\($0 + 5),\($0 + 6)" }
  let header = "Year,Cars per home,Mass (kg),Way (km),Use (kWh),Pay (USD),Tax (%)"
  #expect(try text(([header] + rows).joined(separator: "\n")).contains("Cars per home"))
}

@Test func peruIsNoRate() throws {
  let rows = (1...6).map { "200\($0),\($0),\($0 + 2),\($0 + 3),\($0 + 4),\($0 + 5),\($0 + 9)" }
  let words = try text((["Year,ARG,BRA,CHL,COL,MEX,PER"] + rows).joined(separator: "\n"))
  #expect(words.contains("all 6 rose") && !words.contains("another unit"), "\(words)")
}

@Test func aMeasureThatNeverMovesGivesWayToOneThatDoes() throws {
  let turned = places.split(separator: "\n").map { line in
    let cells = line.split(separator: ",")
    return [0, 1, 3, 2].map { cells[$0] }.joined(separator: ",")
  }
  #expect(try text(turned.joined(separator: "\n")).hasPrefix("Deaths: From 2001"))
}

@Test func allTheColumnsThatAreLeftOutShareOneSentence() throws {
  let words = try text(
    "Town,Pupils 2010,Pupils 2020,Area,Change\nRye,5,8,70,3\nEly,9,7,20,-2\nAyr,4,6,90,2\n")
  #expect(
    words.hasSuffix("The columns 'Area' and 'Change' are left out; --column gives them."),
    "\(words)")
}

@Test func forecastsThatGoOnFromOneLineAreToldAfterIt() throws {
  let words = try text(
    "Year,Seen,Slow,Fast\n2020,90,,\n2021,80,,\n2022,70,,\n2023,60,60,60\n2024F,,58,50\n2025F,,55,40\n"
  )
  #expect(words.hasPrefix("Seen was 60 in 2023, down from 90 in 2020."), "\(words)")
  #expect(words.contains("2025, with Slow at 55, and Fast at 40"), "\(words)")
}

@Test func aColumnThatOnlyCancelsOthersIsNotRanked() throws {
  let words = try text("Town,No,Never,Yes,Start\nRye,5,2,9,-7\nEly,3,1,4,-4\nAyr,6,6,2,-12\n")
  #expect(!words.contains("minus") && words.contains("'Start' is left out"), "\(words)")
}

@Test func aMultipleThatIsNoUnitIsStillHeardUnderATitle() throws {
  let words = try text("Brand,Million 9 liter cases\nAsh,20\nElm,17\nOak,11\n", [.title: "Rum"])
  #expect(words.contains("Million 9 liter cases"), "\(words)")
}

@Test func manyLikeColumnsWithNoLabelsAreBoxes() throws {
  let rows = (0..<40).map { row in (1...5).map { String($0 * 3 + row * (2 * $0 + 5) % 13) } }
  let table = [(1...5).map { "Plot \($0)" }] + rows
  let file = table.map { $0.joined(separator: ",") }.joined(separator: "\n")
  #expect(try Asking(["a.csv": file], [:]).input().figure.kind == .box)
}

@Test func aLowerAndUpperThatLieEvenlyAboutALineAreItsBounds() throws {
  let rows = (1...4).map { (year: Int) in
    "200\(year),\(500 + year),\(500 - 19 * year),\(500 + 22 * year)"
  }
  let words = try text((["Year,Trend,Trend lower,Trend upper"] + rows).joined(separator: "\n"))
  #expect(words.contains("'Trend lower' and 'Trend upper' are left out"), "\(words)")
}

@Test func wordsThatAreRunTogetherAreStillWords() throws {
  let words = try text("Year,rate,lowerLimit,upperLimit\n2001,5,4,7\n2002,6,5,8\n2003,9,7,12")
  #expect(words.contains("'lowerLimit' and 'upperLimit' are left out"), "\(words)")
  #expect(Lexicon.keys(in: "kWh at McKay") == ["kwh", "at", "mckay"])
}

@Test func theSumIsFoundAmongSeveralHeadingsThatSayTotal() throws {
  let words = try text(
    "Depot,Fuel Total Cost,Meal Total Cost,Total Amount Claimed\nAsh,9,1,10\nBay,2,30,32\nCwm,4,7,11"
  )
  #expect(words.contains("Bay is highest in total, at 32."), "\(words)")
}

@Test func aNameThatHappensToHoldTheMeanIsKept() throws {
  let file = "School,Pupils\nAsh,10\nBay,30\nAll Saints,20\nCwm,7\nWorld End,90\nDene,4"
  #expect(try Asking(["a.csv": file]).input().figure.study.series.count == 6)
}

@Test(arguments: ["Adjusted pay gap", "Jobless, seasonally adjusted", "current_snow", "Last poll"])
func anAdjectiveMakesNoPrice(heading: String) throws {
  let file = "Date,Raw,\"\(heading)\"\n2024-01-02,9,1\n2024-01-03,8,5\n2024-01-04,7,6"
  let words = try text(file)
  #expect(words.contains("Raw ended highest, at 7") && !words.contains("left out"), "\(words)")
}

@Test(arguments: ["ACME.Adjusted,Staff", "Corn last,Corn volume", "Corn last price,Staff"])
func itStillDoesOfATickerOrBesideAVolume(headings: String) throws {
  let file = "Date,\(headings)\n2024-01-02,9,1\n2024-01-03,8,5\n2024-01-04,7,6"
  #expect(try Asking(["a.csv": file]).input().figure.study.series.measure.isPrice)
}

@Test func placesThatAreNumberedWithGapsAreNamesToo() throws {
  let rows = zip(
    [101, 102, 103, 104, 201, 202, 203, 301, 302, 303], [5, 90, 7, 60, 2, 80, 9, 70, 1, 50])
  let words = try text("Precinct,Ayes,Noes\n" + rows.map { "\($0),\($1),\(95 - $1)\n" }.joined())
  #expect(words.contains("Precinct 102 is highest for Ayes, at 90"), "\(words)")
}

@Test func aChartIsNotCalledAfterAHeadingSuchAsName() throws {
  let file = "name,Tea,Milk,Ale\nAsh,9,1,3\nBay,2,30,4\nCwm,4,7,8"
  let words = Summary(of: try Asking(["data.csv": file]).input().figure).text
  #expect(words.hasPrefix("Grouped bar chart: Bay is highest"), "\(words)")
}

@Test func aBarWithNoLabelIsStillCalledSomething() throws {
  let words = try text("Lake,Depth\nAsh,9\n,40\nCwm,4\nDene,2")
  #expect(words.contains("Unlabeled is highest at 40"), "\(words)")
}

@Test func aLongExceptionIsCountedAndLeavesRoomForFigures() throws {
  let long = (1...20).map { _ in "word" }.joined(separator: " ")
  let words = try text("Claim,Yes,No,Maybe\nAsh,60,30,10\nBay,70,25,5\n\(long),20,65,15")
  #expect(words.contains("Yes is above the others for 2 of the 3."), "\(words)")
}

@Test func curvesThatOftenCrossAreToldByTheirPeaks() throws {
  let rows = (0..<9).map { "\($0),\($0 % 2 == 0 ? 1 : 10 + $0),\($0 % 2 == 0 ? 9 : 2)\n" }
  let words = try text("Dose,Mice,Rats\n" + rows.joined())
  #expect(words.hasPrefix("Line chart of Mice and Rats by Dose. Mice goes up and down"), "\(words)")
  #expect(words.contains("The highest is 17 at Dose 7."), "\(words)")
}

@Test func aRowWithNoPlaceOnTheAxisIsSaidToBeLeftOut() throws {
  let words = try text("Age,Height\n<1,50\n1,75\n2,86\n3,95\n4,102\n5,109")
  #expect(words.contains("One row is left out, at line 2."), "\(words)")
}

@Test func anOpenEndOfAnAxisIsSaidToBeOpen() throws {
  let words = try text("Age,Herd\n" + (1..<50).map { "\($0),\(100 - $0)\n" }.joined() + "50+,90")
  #expect(words.contains("then rises to 90 at Age 50 or more."), "\(words)")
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

@Test func columnsThatStopAtDifferentRowsAreSamples() throws {
  let words = try text("Control,Treated\n5,9\n1,2\n7,8\n2,3\n6,12\n3,4\n8,\n1,\n6,\n2,")
  #expect(words.hasPrefix("Box plot") && !words.contains("Missing"), "\(words)")
}

@Test func aColumnThatIsDrawnBelowZeroIsToldByItsLongestBar() throws {
  let words = try text("Farm,Spent,Earned\nAsh,-9,12\nBay,-2,30\nCwm,-40,7\nDene,-5,9")
  #expect(words.contains("The lowest for Spent is Cwm at minus 40."), "\(words)")
  #expect(!words.contains("highest for Spent") && !words.contains(", and for Spent"), "\(words)")
}

@Test func aFewLinesAreOpenedByThoseThatMoved() throws {
  let lone = try text(
    "Year,Tea,Ale,Milk\n2001,90,50,30\n2002,70,50,30\n2003,60,49,30\n2004,40,49,29")
  #expect(
    lone.hasPrefix("From 2001 to 2004, Tea fell, while the others changed little."), "\(lone)")
  let both = try text(
    "Year,Tea,Ale,Milk\n2001,90,20,30\n2002,70,40,34\n2003,50,60,38\n2004,40,80,45")
  #expect(both.hasPrefix("From 2001 to 2004, Ale rose most and Tea fell most."), "\(both)")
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

@Test func aYearlyFigureUnderCapitalsIsRounded() throws {
  let words = try text(
    "Year,UK,USA\n2001,241.906312,9\n2002,250.1,8\n2003,253.360412,7\n2004,260.123456,60")
  #expect(words.contains("at 260.1, up from 241.9"), "\(words)")
}

@Test func aColumnThatCallsRowsForecastsMakesThemSo() throws {
  let past = "year,type,sales\n2019,Actual,5\n2020,Actual,6\n2021,Actual,7\n"
  let words = try text(past + "2022,Bank forecast,9\n2023,Bank forecast,12")
  #expect(words.contains("was 7 in 2021") && words.contains("12 in 2023"), "\(words)")
  for other in ["Autumn Budget", "#00FC00"] {
    #expect(try text(past + "2022,\(other),9").contains("was 9 in 2022"))
  }
}

@Test func bandsBesideDatesNameTheirSeries() throws {
  let rows = (1...4).map { "200\($0),18-59,\(20 + $0)\n200\($0),60+,\(9 - $0)\n" }
  #expect(try text("Year,Age group,Value\n" + rows.joined()).contains("18-59 rose and 60+ fell"))
}

@Test func aSeasonInANoteIsNoPartOfEachDate() throws {
  let words = try text("Year,Trust,Detail\n2004,32,Autumn\n2005,33,\n2006,30,\n2007,21,")
  #expect(words.contains("was 21 in 2007"), "\(words)")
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

@Test func twoColumnsThatLieApartAndGoOppositeWaysAreNotCompared() throws {
  let rows = (0..<12).map {
    "Land \(UnicodeScalar(65 + $0)!),\(60 + 9 * $0),\(44 - $0 + $0 % 3 * 2)\n"
  }
  let words = try text("Land,Output,Hours\n" + rows.joined())
  #expect(words.contains("Hours tends to be lower") && !words.contains("above"), "\(words)")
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

@Test func aBareRateIsGivenNoPercentSign() throws {
  let words = try text("Date,Rate\n2024-01-01,1.2\n2024-04-01,1.5\n2024-07-01,2.4")
  #expect(words.contains("was 2.4") && !words.contains("%"), "\(words)")
}

@Test(arguments: [
  ("fig3a_farm_yields.csv", "Grouped bar chart of farm yields:"),
  ("J44_C1.csv", "Grouped bar chart:"),
])
func theNumberOfAFigureIsNoPartOfItsName(path: String, opening: String) throws {
  let file = "name,Tea,Milk,Ale\nAsh,9,1,3\nBay,2,30,4\nCwm,4,7,8"
  #expect(Summary(of: try Asking([path: file]).input().figure).text.hasPrefix(opening))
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

@Test func aLongAxisIsNamedOnlyOnceInACourse() throws {
  let words = try text("Dose of the new drug,Cured\n1,5\n2,9\n3,20\n4,8\n5,2")
  #expect(words.contains("rises from 5 at 1 to 20 at 3, then falls to 2 at 5."), "\(words)")
}

@Test func besideAValueAnyOtherFigureIsNamedAsLeftOut() throws {
  #expect(try text("Land,value,cap\nAsh,9,1\nBay,2,30\nCwm,4,7").contains("'cap' is left out"))
}

@Test func rowsAreRankedByTheFigureAndNotItsLimits() throws {
  let rows = [("Ash", 9, 3), ("Bay", 14, 2), ("Cwm", 11, 5)].map {
    "\($0),Max,\($1)\n\($0),Latest,\($2)\n"
  }
  let words = try text("Land,group,value\n" + rows.joined())
  #expect(words.contains(": Cwm is highest for Latest") && !words.contains("above"), "\(words)")
}

@Test func aGapThatIsMostOfThePictureIsToldOfManyLines() throws {
  let rows = (1...6).flatMap { line in
    [2016, 2020].flatMap { year in (1...5).map { "\(year)-0\($0)-01,L\(line)x,\(line * 9 + $0)\n" }
    }
  }
  #expect(
    try text("Date,Land,Count\n" + rows.joined()).contains(
      "no data between May 2016 and January 2020"))
}

@Test func aStartThatIsOnlyASpeckIsNotSpelledOut() throws {
  let words = try text(
    "Year,Ash,Bay\n2001,0.0035,5\n2002,900,400\n2003,9000,5000\n2004,21875,19000")
  #expect(words.contains("21,875, up from almost 0") && words.contains("up from 5"), "\(words)")
}

@Test func aCountOfSomethingIsChartedBesideOtherFigures() throws {
  let words = try text("Year,Refunds,Order count\n2001,5,20\n2002,6,30\n2003,8,45\n2004,9,50")
  #expect(words.contains("Order count ended highest") && !words.contains("left out"), "\(words)")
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

@Test(arguments: [("$000", "$1.3 million"), ("£'000", "£1.3 million"), ("£m", "£1.3 billion")])
func aUnitInTheCornerIsThatOfTheTable(corner: String, said: String) throws {
  for columns in ["2022,2023,2024", "North,East,West"] {
    let words = try text(
      "\(corner),\(columns)\nSales,1000,1200,1300\nWages,600,750,900\nRent,40,45,50\nTax,9,8,7")
    #expect(words.contains(said), "\(words)")
  }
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

@Test func besideAFifthNoneIsAQuarter() throws {
  let words = try text(
    "Land,Q1,Q2,Q3,Q4,Q5\nAsh,8,13,17,22,40\nBay,3,7,12,20,58\nCwm,9,14,18,23,36")
  #expect(words.contains("58") && !words.contains("left out"), "\(words)")
}

@Test func aBudgetIsNoPartOfTheChangeInWhatWasSpent() throws {
  let words = try text(
    "Dept,2023 Actual,2024 Actual,2025 Budget\nSchools,100,95,150\nRoads,60,65,30\nPolice,40,42,45\nParks,10,12,14"
  )
  #expect(words.contains("From 2023 to 2024, all 4 are up except Schools."), "\(words)")
  #expect(
    words.contains("Schools is highest in 2025, at 150.") && !words.contains("peaks"), "\(words)")
}

@Test func twoFactsAndTwoForecastsAreToldApart() throws {
  let words = try text("Year,Tea,Ale\n2001,100,60\n2002,105,55\n2003E,110,50\n2004F,150,30")
  #expect(words.hasPrefix("From 2001 to 2002") && words.contains("Tea at 150"), "\(words)")
}

@Test func aPercentageIsKnownInWordsThatAreRunTogether() throws {
  #expect(try text("Year,churnRatePct\n2001,5\n2002,4.8\n2003,2.5").contains("was 2.5%"))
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

@Test func aPercentSignOverMillionsIsNotSaid() throws {
  let words = try text("Year,Doses (%)\n2001,86000\n2002,950000\n2003,2800000")
  #expect(words.contains("2.8 million") && !words.contains("000%"), "\(words)")
}

@Test func ranksAreSaidToRunTheOtherWay() throws {
  #expect(try text("Year,Rank\n2001,9\n2002,4\n2003,1").contains("the lowest number comes first"))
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

@Test func aLineThatSwingsAboutAConstantIsToldByItself() throws {
  let rows = [9, 4, 8, 12, 3, 2, 5].enumerated().map { "200\($0),\($1),6\n" }
  #expect(try text("Year,Pay,Usual\n" + rows.joined()).contains("Constant: Usual at 6."))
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
