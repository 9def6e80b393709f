import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

private let places: String = {
  var lines = ["Entity,Year,Deaths,Cases"]
  for (name, size) in [("Atoll", 1), ("Brae", 50), ("Cove", 20), ("Dale", 9)] {
    for year in 1...4 { lines.append("\(name),200\(year),\(size * year),\(size * 100)") }
  }
  return lines.joined(separator: "\n")
}()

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

@Test(arguments: [("Country Name", true), ("Item", false)])
func regionsAreNotRankedWithYearsAcrossTheTop(heading: String, arePlaces: Bool) throws {
  let names = "ABCDEFGHIJKLM".map { "\($0)land" } + ["East Asia", "Low income"]
  let rows = names.enumerated().map { size, name in
    "\(name),K\(size)," + (1...4).map { String((size + 1) * $0) }.joined(separator: ",")
  }
  let words = try text("\(heading),Code,2001,2002,2003,2004\n" + rows.joined(separator: "\n"))
  #expect(words.contains("Mland ended highest, at 52") == arePlaces, "\(words)")
  #expect(words.contains("2 groups, such as 'East Asia', are left out") == arePlaces, "\(words)")
}

@Test func theLargestOfManyLikeMeasuresIsNamed() throws {
  func file(_ last: String) -> String {
    let rows = [("World", 10), ("North", 6), ("South", 4)].flatMap { place, size in
      (1...3).map { "\(place),200\($0),\(size * $0),\(size * $0 * 2),\(size * $0 * 9)\n" }
    }
    return "Entity,Year,Flood deaths,Fire deaths,\(last)\n" + rows.joined()
  }
  let words = try text(file("Storm deaths"))
  #expect(words.hasPrefix("Storm deaths: World was 270"), "\(words)")
  #expect(words.contains("World ends highest is 'Storm deaths', at 270."), "\(words)")
  #expect(try !text(file("Storm damage")).contains("The column in which"))
}

@Test func aMeanIsToldBeforeTheFiguresAroundIt() throws {
  let rows = ["North", "South", "West"].enumerated().flatMap { size, place in
    (1...4).map { "\(place),200\($0),\(90 + size + $0),\(50 + size + $0),\(10 + size + $0)\n" }
  }
  let words = try text("Entity,Year,top,mean,foot\n" + rows.joined())
  #expect(words.contains("West ended highest, at 56"), "\(words)")
}

@Test(arguments: 0..<40) func theColumnNamedAsHighestIsSo(seed: Int) throws {
  var chance = Seeded(seed)
  let causes = ["Flood", "Fire", "Storm", "Heat"]
  let world = (1...3).map { _ in causes.map { _ in Int.random(in: 20...99, using: &chance) } }
  let rows = [("World", 0), ("North", 8), ("South", 15)].flatMap { place, less in
    world.enumerated().map {
      "\(place),200\($0)," + $1.map { "\($0 - less)" }.joined(separator: ",")
    }
  }
  let header = "Entity,Year," + causes.map { $0 + " deaths" }.joined(separator: ",")
  let words = try text(([header] + rows).joined(separator: "\n"))
  let top = causes.indices.filter { world[2][$0] == world[2].max() }
  let said = words.firstMatch(of: /ends highest is '(\w+) deaths', at (\d+)\./).map {
    "\($0.1) \($0.2)"
  }
  #expect(
    said
      == (top.count == 1 && world[2][top[0]] > 2 * world[2].sorted()[1]
        ? "\(causes[top[0]]) \(world[2][top[0]])" : nil))
}

@Test func aTitleInThePluralDoesNotPassOverTheTotal() throws {
  let rows = ["Ash", "Bay", "Elm"].enumerated().flatMap { place, name in
    (1...4).map { "\(name),200\($0),\(30 + place + $0),\(10 + place * $0),\(5 + $0 + place)" }
  }
  let table = ["Entity,Year,Total tax revenue,Total taxes on goods,Other taxes"] + rows
  let words = try text(of: "Taxes.csv", table.joined(separator: "\n"))
  #expect(words.contains("Elm ended highest, at 36"), "\(words)")
}
