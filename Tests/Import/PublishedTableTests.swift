import AudioGraphImport
import AudioGraphKit
import Testing

// Tables as statistical offices publish them.

@Test(arguments: ["", "Rainfall"])
func aBlankLabelThatWouldRepeatADateIsAGroupOfItsOwn(name: String) throws {
  let rows = (0..<4).flatMap { year in
    [("North", 10), ("South", 20), ("", 31)].map {
      "\(2020 + year),\(name.isEmpty ? "" : name + ",")\($0),\($1 + year)"
    }
  }
  let header = name.isEmpty ? "Year,Zone,Value" : "Year,Series,Zone,Value"
  let all = try read(([header] + rows).joined(separator: "\n")).series
  #expect(all.map(\.name) == ["North", "South", "Unlabeled"])
  #expect(all.map { $0.values.array } == [[10, 11, 12, 13], [20, 21, 22, 23], [31, 32, 33, 34]])
}

@Test(arguments: [("Millions", "$7,000,000"), ("thousands", "$7,000"), ("Units", "$7")])
func aColumnOfMultipliersScalesTheValues(multiplier: String, said: String) throws {
  let rows = (5...7).map { "201\($0),\(multiplier),USD,\($0)" }
  let text = (["Year,Unit multiplier,Units,Value"] + rows).joined(separator: "\n")
  let words = Summary(of: try read(text).series).text
  #expect(words.contains("was \(said) in 2017") || words.contains("was \(said).00 in"), "\(words)")
}

@Test func monthsTakeTheYearThatIsWrittenAboveThem() throws {
  let series = try read("Date,Jobs\nNov 2023,1\nDec,2\nJan 2024,3\nFeb,4\nMar,5\n").series[0]
  #expect(
    series.compactMap { $0.time.map { [$0.year, $0.month] } } == [
      [2023, 11], [2023, 12], [2024, 1], [2024, 2], [2024, 3],
    ])
}

@Test func aHeaderUnderManyNotesIsFoundThoughItsLastColumnsStartLate() throws {
  let rows = (0..<50).map { "\(1950 + $0),\($0 % 7)," + ($0 < 45 ? "," : "3,4") }
  let notes = ["Warmth of the valley", "Source: a yearbook", "Checked in May", "Next due in June"]
  let text = (notes.map { $0 + ",,," } + ["Year,Ground,Tower,Balloon"] + rows).joined(
    separator: "\n")
  #expect(try read(text).series.map(\.name) == ["Ground", "Tower", "Balloon"])
}

@Test func figuresUnderAHeadingWithYearInItAreNoLabels() throws {
  let all = try read("Fund,Budget Year,Year 6,Year 11\nRoads,0.2,0.3,1.1\nParks,1.5,2.6,3.2\n")
    .series
  #expect(all.map(\.name) == ["Roads", "Parks"])
  #expect(Summary(of: all).text.contains("'Budget Year' is left out"))
}

@Test func aLongHeadingThatStartsWithCurrentIsNoQuote() throws {
  let text = "Year,Observed,Current plan with faster growth\n2020,5,6\n2021,4,5\n2022,3,2\n"
  #expect(try read(text).series.count == 2)
}

@Test func theTotalOfManySharesIsToldByItsLargest() throws {
  let text =
    "Zone,Bus,Car,Foot,Rail\nNorth,10%,60%,5%,25%\nSouth,30%,40%,15%,15%\nTotal,21%,50%,10%,19%\n"
  let words = Summary(of: try read(text).series).text
  #expect(words.hasSuffix("Total is 21% for Bus, 50% for Car and 19% for Rail."), "\(words)")
}

@Test func subtotalsAreNotLostInSilence() throws {
  let text = "Town,Kids\nRye,5\nEly,7\nEast total,12\nAyr,2\nUig,4\nWest total,6\n"
  #expect(
    Summary(of: try read(text).series).text.contains(
      "left out: East total at 12 and West total at 6"))
}

@Test func aHeadingThatIsOnlyANumberHasNoRole() throws {
  #expect(
    try read("Place,2020,2021,2022\n51,1,2,3\n52,2,3,4\n53,4,5,7\n").series.map(\.name) == [
      "51", "52", "53",
    ])
}

@Test func daysOfNoYearAfterEachRowsNameAreNoAxis() throws {
  let series = try read("Who,Said on,Score\nAsh,26-Dec,3\nElm,20-Nov,4\nOak,3-Nov,1\n").series[0]
  #expect(series.pairs == ["Ash=3.0", "Elm=4.0", "Oak=1.0"])
}

@Test func aBlankLabelThatSumsTheOthersIsTheirTotal() throws {
  let text =
    "Year,Zone,Value\n"
    + (0..<4).map {
      "202\($0),,\(30 + 2 * $0)\n202\($0),North,\(10 + $0)\n202\($0),South,\(20 + $0)\n"
    }.joined()
  #expect(try read(text).series.map(\.name) == ["Total", "North", "South"])
}

@Test(arguments: ["Scale", "Unit"]) func eachRowHasItsOwnMultiple(heading: String) throws {
  let text =
    "Year,\(heading),Value\n2018,Units,990\n2019,Thousands,850\n2020,Thousands,950\n2021,Millions,1.5\n"
  #expect(try read(text).series[0].values.array == [990, 850_000, 950_000, 1_500_000])
}

@Test func millionsAsAnAnswerScalesNothing() throws {
  let series = try read("Name,Guess,Height\nAsh,Millions,61\nElm,Thousands,45\nOak,Millions,30\n")
    .series[0]
  #expect(series.values.array == [61, 45, 30] && series.unit == nil)
}

@Test func aLineAboveTheHeaderMayNameItsCurrencyInWords() throws {
  let all = try read("In thousands of dollars,,\nYear,Homes,Cards\n2018,200,8\n2019,280,9\n").series
  #expect(Summary(of: all).text.contains("$280,000"), "\(Summary(of: all).text)")
}

@Test func aMultipleThatWouldBeMoreMoneyThanThereIsIsNotTaken() throws {
  let words = Summary(of: try read("Year,Trade (billion USD)\n2018,4500000\n2019,9000000\n").series)
    .text
  #expect(!words.contains("trillion") && words.contains("too large for the unit"), "\(words)")
}

@Test(arguments: [("3800000", "was 3.8 million"), ("3800001", "was $3.8")])
func roundSumsUnderMillionsAreWrittenOut(last: String, said: String) throws {
  let all = try read("Year,Assets ($ million)\n2017,4100000\n2018,5200000\n2019,\(last)\n").series
  let words = Summary(of: all).text
  #expect(words.contains(said) && words.contains("trillion") == said.contains("$"), "\(words)")
}

@Test func subtotalsUnderALabelThatIsWrittenOnceAreNoBars() throws {
  let text =
    "Region,City,Kids\nNorth,Rye,800\n,Ely,200\n,Subtotal,1000\nSouth,Ayr,90\n,Uig,470\n,Subtotal,560\nTotal,,1560\n"
  #expect(try read(text).series[0].values.array == [800, 200, 90, 470])
}

@Test func aStarIsSaidIfItAloneTellsTwoLabelsApart() throws {
  let words = Summary(of: try read("Way,Polls\nLive*,178\nLive,107\nWeb*,41\n").series).text
  #expect(words.contains("Live* is highest") && words.contains("is Web at"), "\(words)")
}

@Test func aBadRowUnderALongLabelDoesNotEndTheTable() throws {
  let rows = (1...60).map { "The long name of \($0),\($0 == 50 ? "Male" : String($0 % 7))" }
  let text = (["Film,Billing"] + rows).joined(separator: "\n")
  #expect(throws: ImportError.self) { try read(text) }
  #expect(try read(text) { $0.skipsBadRows = true }.series[0].count == 59)
}

@Test func aBandCalledHighestIsNoTotalThoughItAddsUpByChance() throws {
  let text =
    "Income,Fees,Rent\nLowest,0,59\nLower,1,80\nUpper,13,80\nHighest,14,80\nNone given,0,76\n"
  #expect(try read(text).series[0].count == 5)
}

@Test func figuresUnderNoPeriodAreNotLostInSilence() throws {
  let all = try read("Crop,2019,2020,2021,2022,\nRye,1,2,3,4,9\nOat,4,5,6,8,7\n").series
  #expect(Summary(of: all).text.contains("'6' is left out"))
}

@Test func closeAsAnAdjectiveIsNoPrice() throws {
  let text = "Quarter,Fairly distant,Fairly close\nQ1 2022,0,0\nQ2 2022,-1,1\nQ3 2022,-3,2\n"
  #expect(try read(text).series.map(\.name) == ["Fairly distant", "Fairly close"])
}

@Test func aGroupWithNoValuesIsNamedInTheDescription() throws {
  let text =
    "Name,Year,Votes\nAsh,2020,5\nAsh,2021,6\nElm,2020,3\nElm,2021,2\nOak,2020,\nOak,2021,\n"
  #expect(Summary(of: try read(text).series).text.contains("with no values: Oak"))
}

@Test func aTemperatureThatAHeadingSpeaksOfIsNotItsUnit() throws {
  #expect(try read("Year,Days over 65°F\n2020,120\n2021,140\n").series[0].unit == nil)
}

@Test func schoolYearsWithApostrophesArePeriods() throws {
  #expect(try read(",Fees\n12–'13,5\n14–'15,6\n16–'17,8\n").series[0].domain.isOrdered)
}

@Test func aColumnOfNumbersThatNamesTheSeriesIsNotLeftOut() throws {
  let rows = (0..<4).flatMap { year in [5, 6].map { "202\(year),\($0),\($0 * 10 - year)" } }
  let all = try read((["Year,Belt,Value"] + rows).joined(separator: "\n")).series
  #expect(all.count == 2 && !Summary(of: all).text.contains("left out"))
}

@Test(arguments: [("Sales (millions)", "USD"), ("Value", "USD millions")])
func aMultipleThatIsStatedTwiceIsTakenOnce(heading: String, unit: String) throws {
  let text = "Year,Scale,Unit,\(heading)\n2018,Millions,\(unit),5\n2019,Millions,\(unit),7\n"
  let words = Summary(of: try read(text).series).text
  #expect(words.contains("7 million") && !words.contains("trillion"), "\(words)")
}
