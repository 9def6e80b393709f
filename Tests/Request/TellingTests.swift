import AudioGraphKit
import AudioGraphRequest
import Foundation
import Testing

@Test func theSumIsFoundAmongSeveralHeadingsThatSayTotal() throws {
  let words = try text(
    "Depot,Fuel Total Cost,Meal Total Cost,Total Amount Claimed\nAsh,9,1,10\nBay,2,30,32\nCwm,4,7,11"
  )
  #expect(words.contains("Bay is highest in total, at 32."), "\(words)")
}

@Test func aChartIsNotCalledAfterAHeadingSuchAsName() throws {
  let file = "name,Tea,Milk,Ale\nAsh,9,1,3\nBay,2,30,4\nCwm,4,7,8"
  let words = Summary(of: try Asking(["data.csv": file]).input().figure).text
  #expect(words.hasPrefix("Grouped bar chart: Bay is highest"), "\(words)")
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

@Test func aYearlyFigureUnderCapitalsIsRounded() throws {
  let words = try text(
    "Year,UK,USA\n2001,241.906312,9\n2002,250.1,8\n2003,253.360412,7\n2004,260.123456,60")
  #expect(words.contains("at 260.1, up from 241.9"), "\(words)")
}

@Test func twoColumnsThatLieApartAndGoOppositeWaysAreNotCompared() throws {
  let rows = (0..<12).map {
    "Land \(UnicodeScalar(65 + $0)!),\(60 + 9 * $0),\(44 - $0 + $0 % 3 * 2)\n"
  }
  let words = try text("Land,Output,Hours\n" + rows.joined())
  #expect(words.contains("Hours tends to be lower") && !words.contains("above"), "\(words)")
}

@Test(arguments: [
  ("fig3a_farm_yields.csv", "Grouped bar chart of farm yields:"),
  ("J44_C1.csv", "Grouped bar chart:"),
])
func theNumberOfAFigureIsNoPartOfItsName(path: String, opening: String) throws {
  let file = "name,Tea,Milk,Ale\nAsh,9,1,3\nBay,2,30,4\nCwm,4,7,8"
  #expect(Summary(of: try Asking([path: file]).input().figure).text.hasPrefix(opening))
}

@Test func aLongAxisIsNamedOnlyOnceInACourse() throws {
  let words = try text("Dose of the new drug,Cured\n1,5\n2,9\n3,20\n4,8\n5,2")
  #expect(words.contains("rises from 5 at 1 to 20 at 3, then falls to 2 at 5."), "\(words)")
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

@Test func aLineFarFromAConstantIsToldByItself() throws {
  let rows = [9, 4, 8, 12, 3, 2, 5].enumerated().map { "200\($0),\($1),60\n" }
  #expect(try text("Year,Pay,Usual\n" + rows.joined()).contains("Constant: Usual at 60."))
}

@Test func aForecastThatStopsEarlyHidesNoOthers() throws {
  let past = "Year,Tea,Ale,Jam\n2001,9,5,2\n2002,10,6,3\n2003,11,7,4\n"
  let words = try text(past + "2004F,50,8,5\n2005F,,9,6\n2006F,,10,7")
  #expect(words.contains("run to 2006, with Ale at 10, and Jam at 7"), "\(words)")
}

@Test func aHillInOneOfSeveralForecastsIsTold() throws {
  let past = "Year,Tea,Ale\n2001,9,5\n2002,10,6\n2003,11,7\n"
  let words = try text(past + "2004F,50,8\n2005F,30,9\n2006F,4,10")
  #expect(words.contains("and Tea at 4, with a rise to 50 in 2004."), "\(words)")
}

@Test func twoLinesThatEndOppositeWaysAreNamedAndNotCounted() throws {
  let words = try text("Year,Tea,Ale\n2001,20,30\n2002,5,25\n2003,40,20\n2004,30,15\n2005,22,10")
  #expect(!words.contains("of the 2"), "\(words)")
}

@Test func aTableOfFallsIsToldFromTheDeepest() throws {
  let words = try text("Port,Imports,Exports\nAsh,-8,-9\nBay,-27,-20\nCwm,-11,-3\nDene,-14,-21")
  #expect(
    words.contains("all 4 are below zero. The lowest for Imports is Bay at minus 27."), "\(words)")
}

@Test func aTotalThatSurgesAgainHasNotCalmed() throws {
  var total = 0
  let rows = (0..<400).map { day in
    total += day < 60 ? 1 + day * 9 : (300..<340).contains(day) ? 900 : 30 + day % 7
    return "\(1601 + day),\(total)\n"
  }
  #expect(try !text("Year,Cases\n" + rows.joined()).contains("calmer"))
}

@Test func aLineThatSpikesAboveAnotherAgainHasNotOvertakenIt() throws {
  let rows = [5, 6, 19, 6, 7, 7, 21, 8, 8, 9, 24].enumerated().map {
    "\(2001 + $0),\($1),\(10 + $0)\n"
  }
  let words = try text("Year,Raw,Smooth\n" + rows.joined())
  #expect(
    words.contains("Smooth was higher most of the time.") && !words.contains("from then on"),
    "\(words)")
}

@Test func onePartOvertakesAnotherUnderTheirTotal() throws {
  let words = try text("Year,Tea,Ale,Total\n2001,9,2,11\n2002,8,5,13\n2003,7,9,16\n2004,7,14,21")
  #expect(words.contains("Tea was higher before 2003, and Ale from then on."), "\(words)")
}

@Test func theSeasonOfTheWidestLineOpensTheDescription() throws {
  let gas = [160, 140, 110, 70, 40, 25, 20, 24, 45, 80, 120, 150]
  let rows = (0..<48).map {
    "\(2001 + $0 / 12)-\($0 % 12 + 1)-01,\(gas[$0 % 12] + $0 % 5),\(30 + $0 / 6)\n"
  }
  let words = try text("Date,Gas,Water\n" + rows.joined())
  #expect(words.contains("Gas rose and fell every year, peaking in January."), "\(words)")
}

@Test func aWaveUnderItsOwnRunningTotalIsTold() throws {
  var total = 0
  let rows = (1...40).map { week in
    let count = 420 - (week - 20) * (week - 20)
    total += count
    return "\(1960 + week),\(count),\(total)\n"
  }
  #expect(try text("Year,Cases,So far\n" + rows.joined()).contains("420 in 1980"))
}

@Test func ratesForUnlikeThingsAreNotRanked() throws {
  let words = try text(
    "Year,Crude ($/barrel),Petrol (pence/litre)\n2001,20,60\n2002,45,80\n2003,70,99\n2004,80,120")
  #expect(!words.contains("highe"), "\(words)")
}

@Test func rowsThatAreLeftOutAreCountedFromTheFirst() throws {
  let rows = (1...120).map {
    "Total,Shop \($0),\(7 + $0)\nTea,Shop \($0),\(4 + $0)\nAle,Shop \($0),3\n"
  }
  let words = try text("Drink,Shop,Sold\n" + rows.joined())
  #expect(words.contains("120 rows are left out, the first at line 2."), "\(words)")
}

@Test func aRowOfOneValueIsGivenNoRange() throws {
  let words = try text(
    "Metal,Wind,Sun,Tide,Coal,Gas\nIron,3,3,3,3,3\nTin,1,2,1,3,1\nZinc,2,1,1,1,2\nLead,1,1,1,1,1\nGold,1,2,1,1,1"
  )
  #expect(words.contains("Iron is highest on average, at 3."), "\(words)")
}

@Test func aColumnForAllIsToldAmongUnlikeMeasures() throws {
  let rows = (0..<9).map {
    "Town \($0 + 1),\(900 - 70 * $0),0.\($0 * 5 % 9 + 1)5,0.\($0 * 2 % 9 + 1),0.\($0 * 4 % 9 + 1)\n"
  }
  #expect(try text("Town,Force,all,young,old\n" + rows.joined()).contains("0.95"))
}

@Test func noOvertakingIsDatedAcrossAGap() throws {
  let words = try text(
    "Year,Shop,Web\n2001,80,60\n2002,75,65\n2003,,70\n2004,,71\n2005,60,72\n2006,50,90")
  #expect(!words.contains("from then on"), "\(words)")
}

@Test func lonePointsAreNotSaidToBeUnchanged() throws {
  let words = try text("Year,Shop,Web\n2001,80,60\n2002,75,65\n2003,,70", [.last: "1"])
  #expect(words.contains("75") && !words.contains("unchanged"), "\(words)")
}

@Test func aTitleAboveSeveralColumnsComesBeforeTheFilesName() throws {
  let words = try text("Boats by harbour\nHarbour,Sail,Motor\nAsh,7,5\nElm,3,2\nOak,4,9")
  #expect(words.hasPrefix("Grouped bar chart of Boats by harbour:"), "\(words)")
}

@Test(arguments: ["Red,Blue,GP", "RED,BLUE,GP"])
func pollsAreNoRaceOfPrices(parties: String) throws {
  let words = try text(
    "Date,\(parties)\n2024-06-07,44,24,8\n2024-06-14,40,18,11\n2024-06-21,37,22,13")
  #expect(
    words.contains("highest") && words.contains("at 37") && !words.contains(" led"), "\(words)")
}

@Test func oneYearOfSeveralLinesIsARanking() throws {
  let rows = ["Ava", "Bel", "Cor"].enumerated().flatMap { place, land in
    (2019...2023).map { "\(land),\($0),\($0 - 2000 + place * 10)\n" }
  }
  let words = try text("Country,Year,Ships\n" + rows.joined(), [.from: "2021", .to: "2021"])
  #expect(words.contains("Cor is highest at 41") && words.contains("2021"), "\(words)")
}

@Test func theLowestOfOneColumnSaysWhichIfAnotherGoesLower() throws {
  let words = try text("School,East,West,South\nFirst,12,13,14\nMiddle,6,11,9\nUpper,15,21,16")
  #expect(
    !words.contains("The lowest is") && words.contains("lowest for West is Middle"), "\(words)")
}

@Test func aLoneZeroAmongManyHighValuesIsNoMove() throws {
  let rows = (0..<20).map {
    "Land\(UnicodeScalar(97 + $0)!),\($0 == 4 ? 0 : 30.5 + Double($0)),\(31.5 + Double($0 * 7 % 20))\n"
  }
  let words = try text("Country,2010,2020\n" + rows.joined())
  #expect(!words.contains("from 0") && words.contains("One value is 0"), "\(words)")
}

@Test func columnsAtOneDateAreNotSaidToShareNone() throws {
  let words = try text("Year,North,South\n2021,15,18\n2022,19,16\n2023,22,15", [.from: "2023"])
  #expect(words == "North was 22 in 2023. South was 15 in 2023.")
}

@Test func theOnlyStepBackInAShortRiseIsTold() throws {
  func words(_ fifth: Int) throws -> String {
    let values = [870, 910, 960, 1000, fifth, 1020, 1070, 1110, 1160, 1200, 1250, 1300]
    return try text("Year,Spending\n" + values.enumerated().map { "\(2005 + $0),\($1)\n" }.joined())
  }
  #expect(try words(975).contains("975 in 2009"))
  #expect(try !words(1010).contains("2009"))
}

@Test func aRiseThatIsSteepestInItsMiddleDidNotSlowAsItWent() throws {
  let values = [200, 200.6, 201.2, 203, 205.5, 206, 206.2, 206.3, 206.4]
  let words = try text(
    "Year,Density\n" + values.enumerated().map { "\(2005 + $0),\($1)\n" }.joined())
  #expect(words.contains("rose") && !words.contains("slowing"), "\(words)")
}

@Test func rowsAreCountedOnce() throws {
  let rows = "ABCDEFG".enumerated().map { "\($1)x,\(10 + $0),\(30 + $0 * $0)" }
  let words = try text((["Town,2020,2024"] + rows).joined(separator: "\n"))
  #expect(words.contains("all 7 are up") && !words.contains("7 rows"), "\(words)")
}

@Test func strayZerosAreCountedApartFromMissingValues() throws {
  let rows = (0..<18).map {
    "Town\($0)x,\(40.5 + Double($0)),\($0 == 3 ? "0" : $0 == 5 ? "" : "\(70 - $0).5")"
  }
  let words = try text((["Name,Men,Women"] + rows).joined(separator: "\n"))
  #expect(words.contains("One value is 0, far below") && !words.contains("at 0"), "\(words)")
  #expect(words.contains("There is no bar for Women in Town5x."), "\(words)")
}

@Test(arguments: [("", true), ("%", false)])
func percentagesAreNeverWithinSomePercentOfOneAnother(sign: String, isSaid: Bool) throws {
  let words = try text("Area,Cover\nEast,93\(sign)\nNorth,91\(sign)\nWest,80\(sign)")
  #expect(words.contains("The bars are close") == isSaid, "\(words)")
}

@Test func onePointIsNotSaidToHaveChangedLittle() throws {
  let words = try text("Year,North,South\n2015,20,\n2016,70,\n2017,220,\n2018,400,\n2019,,170")
  #expect(
    words.contains("South ended at 170 in 2019") && !words.contains("changed little"), "\(words)")
}

@Test func twoRowsOfAFewValuesAreReadOut() throws {
  let words = try text("Who,Bus,Car,Bike\nPupils,30,12,9\nStaff,5,48,11")
  #expect(
    words.hasSuffix(
      ": Staff is at 48 for Car, 5 for Bus and 11 for Bike. "
        + "Pupils is at 12 for Car, 30 for Bus and 9 for Bike."), "\(words)")
}

@Test func aFractionIsNoRivalOfMillions() throws {
  let words = try text(
    "Year,Roll,Votes,Turnout\n2000,900000,630000,0.7\n2004,1000000,600000,0.6\n"
      + "2008,1200000,780000,0.65\n2012,1500000,750000,0.5")
  #expect(words.contains("Turnout ended at 0.5") && !words.contains("highest"), "\(words)")
}

@Test func bothIsNotSaidOfTwoRowsAmongMore() throws {
  for top in ["Plan,Single,Family", "Plan,2020,2024"] {
    let words = try text(top + "\nAsh,12,20\nBay,14,25\nCwm,,31\nDene,,18")
    #expect(words.contains("Cwm") && !words.contains("both"), "\(words)")
  }
}

@Test func everyFifthYearBeforeEveryYearLeavesNoGaps() throws {
  func file(_ early: [Int]) -> String {
    "Year,Births\n" + (early + Array(1950...1970)).map { "\($0),\($0 - 1800)\n" }.joined()
  }
  let even = Array(stride(from: 1900, to: 1950, by: 5))
  let (steady, broken) = (try text(file(even + [1948, 1949])), try text(file([1870] + even)))
  #expect(!steady.contains("gap") && !steady.contains("no data"), "\(steady)")
  #expect(broken.contains("no data between 1870 and 1900"), "\(broken)")
}

@Test func aValueThatAllStartFromMakesNoLeader() throws {
  let words = try text("Plan,Before,After\nLow,50,42\nMid,50,47\nTop,50,56")
  #expect(words.contains("Top is highest") && !words.contains("joint"), "\(words)")
}

@Test func aPartThatStartsLateFromNothingIsToldByItsEnd() throws {
  let rows = (2000...2009).map {
    let late = $0 < 2003 ? "" : "\(($0 - 2003) * 10)"
    return "\($0),\($0 - 1900),\(late),\($0 - 1990)\n"
  }
  let words = try text("Year,World,North,South\n" + rows.joined())
  #expect(words.contains("North ended highest, at 60."), "\(words)")
}

@Test func theDeepestBarIsToldOnce() throws {
  let rows = "Ash,5,-6\nBay,7,-2\nCwm,4,-9\nDene,8,-5\nElm,3,-4\nFen,6,-3"
  let words = try text("Town,In,Out\n" + rows)
  #expect(words.split(separator: "Cwm at minus 9").count == 2, "\(words)")
}

@Test func aSecondGreatPeakIsTold() throws {
  let (work, rest) = (
    [5, 90, 450, 220, 110, 140, 300, 500, 220, 20], [9, 15, 80, 150, 280, 320, 260, 220, 130, 50]
  )
  let rows = work.indices.map { "\(2001 + $0),\(work[$0]),\(rest[$0])\n" }
  let words = try text("Year,North,South\n" + rows.joined())
  #expect(words.contains("450 in 2003") && words.contains("500 in 2008"), "\(words)")
  #expect(words.contains("110 in 2005") && !words.contains("both rose to a peak"), "\(words)")
}

@Test func aHigherPeakInTheYearBeforeIsTold() throws {
  let (old, new) = (
    [1, 3, 9, 25, 40, 22, 8, 5, 3, 2, 1, 1], [1, 1, 2, 3, 5, 9, 18, 27, 20, 9, 4, 2]
  )
  let rows = old.indices.map { "\(1 + $0),\(old[$0]),\(new[$0])\n" }
  let words = try text("Week,2022-23,2023-24\n" + rows.joined())
  #expect(words.contains("a peak of 40 at Week 5"), "\(words)")
}

@Test func theOneLineThatWentAgainstTheRestIsNamed() throws {
  let rows = ["Ash,90,85,80,76", "Bay,80,76,72,70", "Elm,70,66,62,60", "Fir,60,56,52,50"]
  let more = ["Oak,30,34,38,40", "Yew,40,36,32,30", "Box,30,26,22,20"]
  let words = try text((["Town,2001,2002,2003,2004"] + rows + more).joined(separator: "\n"))
  #expect(words.contains("Oak rose most, to 40, up from 30."), "\(words)")
}

@Test func aPriceThatCurvesUpIsNotSteady() throws {
  let rows = (0..<41).map { "\(1980 + $0)-06-30,\((80 * pow(1.042, Double($0))).rounded())" }
  let words = try text((["Date,Close"] + rows).joined(separator: "\n"))
  #expect(words.contains("times over") && !words.contains("steady"), "\(words)")
}

@Test func whatRemainsOfALoanIsNoRemainder() throws {
  let rest = try text("Land,Tons\nAsh,32\nBay,20\nElm,9\nRemaining lands,70")
  #expect(rest.contains("Ash is highest at 32, apart from Remaining lands."), "\(rest)")
  let words = try text(
    "Year,Paid,Remaining balance\n2001,10,90\n2002,20,70\n2003,25,45\n2004,30,35")
  #expect(words.contains("Remaining balance ended highest, at 35"), "\(words)")
}

@Test func theGreatestFallIsNamedThoughLinesStartApart() throws {
  let rows = (0..<12).map { year -> String in
    let others = (1...6).map { year < $0 + 3 ? "" : String(20 + $0 * 3 + year % 2) }
    return "\(2001 + year),\(245 - year * 20)," + others.joined(separator: ",")
  }
  let words = try text((["Year,Lightning,Ash,Bay,Elm,Fir,Oak,Yew"] + rows).joined(separator: "\n"))
  #expect(words.contains("Lightning fell most, to 25"), "\(words)")
}

@Test func aDipThatWasMadeGoodDidNotRecoverInPart() throws {
  let closes = [
    140, 137, 132, 130, 127, 122, 111, 109, 105, 108, 109, 115, 116, 121, 120, 122, 129, 141, 149,
    133, 128, 133,
  ]
  let rows = closes.enumerated().map { "2021-03-\(10 + $0),\(1000 + $1)" }
  let words = try text((["Date,Close"] + rows).joined(separator: "\n"))
  #expect(words.contains("It fell 3.1%, then ") && !words.contains("partly"), "\(words)")
}

@Test func aStartAndAnEndThatOpenATableAreItsStory() throws {
  let words = try text("Town,start,end,nudge,shift\nAsh,48,64,1,3\nBay,137,177,2,0\nElm,96,123,5,1")
  #expect(words.contains("all 3 are up") && !words.contains("Unlabeled"), "\(words)")
}
