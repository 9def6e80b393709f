import AudioGraphKit
import AudioGraphRequest
import Testing

@Test func theFirstRowsUnitIsNotEveryRows() throws {
  let bars = try text("Measure,Result,Unit\nSales,4200,USD\nUptime,99.5,%\nWait,5,hours")
  #expect(
    bars.hasSuffix(
      ": Sales (USD) at 4,200; Uptime (%) at 99.5; Wait (hours) at 5. The rows are in different units."
    ), "\(bars)")
}

@Test func unitsThatWeDoNotKnowMayDifferToo() throws {
  let words = try text("Test,Result,Unit\nSugar,5.4,mmol/L\nIron,142,g/L\nFat,4.6,mmol/L")
  #expect(words.contains("Iron (g/L) at 142;"), "\(words)")
}

@Test func aLineThatChangesItsUnitIsRefused() throws {
  let failure = #expect(throws: Failure.self) {
    try text("Year,Depth,Unit\n2001,4,m\n2002,5,m\n2003,19,ft")
  }
  #expect(failure?.name == "import-mixed-units" && failure?.line == 4)
  #expect(try text("Year,Load,Unit\n2001,4,kg\n2002,5,kgs\n2003,6,kg").contains("6 kg"))
}

@Test func theFirstRowsCurrencyIsNotEveryRows() throws {
  let words = try text("Account,Balance,Currency\nHome,250,GBP\nTrip,90,EUR\nAunt,7000,INR")
  #expect(words.contains("Aunt (INR) at 7,000") && !words.contains("£"), "\(words)")
  #expect(!words.contains("highest"), "\(words)")
}

@Test(arguments: [
  ("Item,Amount (USD),Currency\nTea,5,JPY\nTaxi,88,EUR\nInn,40,GBP", "Taxi is highest at $88"),
  ("Firm,Weight,Currency\nAsh,7.1%,USD\nElm,3%,EUR\nOak,2%,JPY", "Ash is highest at 7.1%"),
  ("Food,Cost,Unit\nEggs,$3.15,dozen\nMilk,$1.25,litre\nRice,$2.05,kg", "at $3.15"),
  ("Paper,Readers,Issued\nPost,900,Weekly\nStar,300,Daily\nMail,50,Monthly", "Post is highest"),
])
func aColumnOfUnitsMayBeAboutSomethingElse(table: String, words: String) throws {
  #expect(try text(table).contains(words))
}

@Test func billsAreToldWithHowOftenTheyArePaid() throws {
  let words = try text("Bill,Cost,Due\nRent,£800,Monthly\nLicence,£900,Yearly\nMilk,£9,Weekly")
  #expect(
    words.contains("Licence (Yearly) at £900") && !words.contains("highest"), "\(words)")
}

@Test func howManyWereAskedMayStandAboveTheAnswers() throws {
  let words = try text(
    ",Men,Women\nUnweighted base,731,773\nFor,55%,41%\nAgainst,37%,45%\nUnsure,8%,14%")
  #expect(words.contains("55%") && !words.contains("773"), "\(words)")
}

@Test(arguments: ["Earnings per share", "Diluted EPS", "Employees", "Operating margin"])
func aUnitAboveAStatementIsNotThatOfEveryRow(row: String) throws {
  let years = try text("$ million\n,2021,2022,2023,2024\nSales,400,450,470,520\n\(row),20,21,25,31")
  #expect(
    years.contains("$520 million") && years.contains(" 31") && !years.contains("31 million"),
    "\(years)")
  let bars = try text("$ million\nItem,Group\nSales,520\nProfit,60\n\(row),31")
  #expect(!bars.contains("31 million") && bars.contains("headed '$ million'"), "\(bars)")
}

@Test func aUnitWithExceptionsIsQuoted() throws {
  let line = "(In millions, except per share amounts)"
  let words = try text(
    "\"\(line)\"\n,2021,2022,2023,2024\nSales,400,450,470,520\nProfit,20,21,25,31")
  #expect(words.contains("The table is headed '\(line)'."), "\(words)")
}

@Test func aSignOnTheFirstRowAloneDoesNotSetItApart() throws {
  let rows = ["Goods", "Wages", "Rent", "Tax", "Profit"].enumerated().map {
    "\($1),\(90 - 9 * $0),9\($0),8\($0),7\($0)\n"
  }
  let words = try text("Item,2021,2022,2023,2024\nSales,$400,$450,$470,$520\n" + rows.joined())
  #expect(words.contains("Sales was highest throughout") && !words.contains("Left out"), "\(words)")
}

@Test(arguments: [",2020,2020,2024,2024", ",2020,,2024,"])
func yearsMayHeadTheirAnswers(years: String) throws {
  let words = try text(
    "\(years)\nBody,Trust,Doubt,Trust,Doubt\nArmy,72,20,74,19\nPress,38,56,29,66\nBanks,50,41,44,50"
  )
  #expect(words.contains("Army is highest in 2024, at 74, up from 72 in 2020"), "\(words)")
}

@Test func aRowKeepsOrLacksItsMultipleWhenItIsChosen() throws {
  let file = "$ million\n,2021,2022,2023\nPaid to employees,400,450,520\nEmployees,20,25,31"
  #expect(try text(file, [.series: "Paid to employees"]).contains("$520 million"))
  #expect(try text(file, [.series: "Employees"]).contains("was 31 in 2023"))
}

@Test func yearsMayHeadTheirMeasures() throws {
  let words = try text(
    ",2023,,2024,\nRegion,Units,Revenue,Units,Revenue\nNorth,10,1100,12,1350\nSouth,8,700,9,900")
  #expect(words.contains("Units") && words.contains("2024 Revenue"), "\(words)")
}

@Test(arguments: [
  "Takings\nSegment,2023\nTea,15\nAle,82", "Item,Kind,2023\nTea,hot,15\nAle,cold,82",
])
func oneYearMayBeAHeading(file: String) throws {
  #expect(try text(file).contains("Ale is highest at 82"))
}

@Test func wardsAreNoUnitsOfMeasure() throws {
  #expect(
    try text("Name,Unit,Hours\nAda,ICU,160\nBea,ER,140\nCal,ICU,172").contains(
      "Cal is highest at 172"))
}

@Test(arguments: [
  ("Takings\n\"Wales, £ million, current prices\"\nItem", ""), ("Takings (£ million)\nItem", ""),
  ("Takings (£ million)", ""), ("Item", "\nNote: figures in £ million"),
])
func aMultipleAboutATableIsQuotedAndScalesNoShops(corner: String, foot: String) throws {
  for body in [
    ",2022,2023,2024,2025\nSales,4,5,6,70\nShops,3,2,1,9", ",Ours,Theirs\nSales,70,5\nShops,9,2",
  ] {
    let words = try text(corner + body + foot)
    #expect(words.contains("£ million") && !words.contains("9 million"), "\(words)")
  }
}

@Test func aUnitMayFollowTheYearInAHeading() throws {
  let words = try text(",Note,2024 £m,2023 £m\nSales,3,840,790\nWages,4,520,470\nTax,8,25,30")
  #expect(words.contains("£840 million"), "\(words)")
}

@Test func rowsUnderYearsKeepTheirOwnUnits() throws {
  let years = "2020,2021,2022,2023"
  let crops = try text(
    "Crop,Unit,\(years)\nRye,million tonnes,9,14,15,13\nOats,thousand tonnes,990,950,900,830")
  #expect(crops.contains("13 million tonnes") && crops.contains("830,000 tonnes"), "\(crops)")
  #expect(!crops.contains("highest") && !crops.contains("higher"), "\(crops)")
  let scaled = try text(
    "Land,Units,Scale,\(years)\nAva,U.S. dollars,Billions,9,14,15,13\nBel,U.S. dollars,Billions,1,2,3,4"
  )
  #expect(scaled.contains("$13 billion"), "\(scaled)")
}

@Test func whatAPriceIsForIsNotItsUnit() throws {
  let words = try text(
    "Food,Unit,2020,2021,2022,2023\nPears,kg,2,2.1,2.2,2.4\nMilk,litre,1,1,1.1,1.2")
  #expect(words.contains("2.4") && !words.contains("2.4 kg"), "\(words)")
}

@Test func whatAllRowsOrAllYearsSayIsOfTheWholeTable() throws {
  let rows = try text(
    "Land,Measure,2020,2021,2022,2023\nAva,Price rises (annual %),3,2,8,5\nBel,Price rises (annual %),1,0,2,3"
  )
  #expect(rows.contains("at 5%"), "\(rows)")
  let years = try text("Arm,FY2023 (€m),FY2024 (€m)\nShips,80,106\nRail,150,138\nAir,64,67")
  #expect(years.contains("€138 million") && !years.contains("marked"), "\(years)")
}

@Test func aColumnOfMultiplesNeedsNoKnownHeading() throws {
  let rows = [2020, 2021, 2022].map { "\($0),US Dollar,Millions,\($0 - 2000)\n" }
  let words = try text("Year,Unit,Power,Value\n" + rows.joined())
  #expect(words.contains("$22,000,000") || words.contains("$22 million"), "\(words)")
}

@Test func closesInTwoCurrenciesAreRefusedWhateverTheirHeading() {
  let failure = #expect(throws: Failure.self) {
    try text("Date,Close (USD),Currency\n2024-01-02,10,USD\n2024-01-03,9,EUR")
  }
  #expect(failure?.name == "import-mixed-currencies")
}

@Test func yearsUnderSeveralLinesOfTitleHeadTheirColumns() throws {
  let words = try text(
    "Elm Foods,,,\nStatement of income,,,\nUnaudited,,,\n,2024,2023,2022\n"
      + "Sales,842,891,835\nCosts,611,620,579\nTax,40,52,47\nWages,130,121,115")
  #expect(words.contains("Sales is highest in 2024, at 842, up from 835 in 2022"), "\(words)")
}

@Test func aColumnThatIsLeftOutBesideYearsCanBeAskedFor() throws {
  let table = "Item,TTM,2024,2023,2022,2021\nSales,48,46,42,39,35\nProfit,2,3,5,6,4"
  #expect(try text(table).contains("The column 'TTM' is left out; --column gives it."))
  #expect(try text(table, [.column: "TTM"]).contains("Sales is highest at 48"))
}

@Test(arguments: [
  ("Item,Amount (USD),Currency\nTea,5,JPY\nTaxi,88,JPY\nInn,40,JPY", "Taxi is highest at $88"),
  ("Land,Currency,Population\nAsh,GBP,67\nElm,INR,940\nOak,JPY,124", "Elm is highest at 940."),
])
func aHeadingOutranksAColumnOfCurrencies(table: String, words: String) throws {
  #expect(try text(table).contains(words))
}

@Test func aQuotedUnitIsHeardEarlyAndInBrief() throws {
  let table = "$ thousands,2023,2024\nCash,48,12\nStock,38,56\nPlant,182,210\nDebts,27,31"
  let figure = try Asking(["a.csv": table]).input().figure
  let quote = "The table is headed '$ thousands'."
  #expect(Summary(of: figure).sentences.prefix(3).contains { $0.phrase.written == quote })
  #expect(Summary(of: figure, detail: .brief).text.contains(quote))
}

@Test(arguments: [
  (
    ",Ash,Elm\nCost,0.2%,0.7%\nHoldings,503,35\nYield,1.3%,0.6%",
    "Cost (%) is at 0.2 for Ash and 0.7 for Elm. Holdings is at 503 for Ash and 35 for Elm."
  ),
  ("Figure,Value\nOpen,143\nBeta,1.14\nYield,1.8%", "Open at 143; Beta at 1.14; Yield (%) at 1.8."),
  ("Part,Amount\nFat,18 g\nSalt,480 mg\nSugar,31 g", "Fat (g) at 18; Salt (mg) at 480;"),
  ("Purse,Sum\nHome,£250\nTrip,€90\nAunt,₹7000", "Home (GBP) at 250; Trip (EUR) at 90;"),
  ("Town,Vote\nAsh,41%\nElm,38\nOak,52%\nYew,47%", "Oak is highest at 52%"),
])
func rowsWhoseCellsHaveUnlikeUnitsAreReadOutAndNotRanked(table: String, words: String) throws {
  #expect(try text(table).contains(words))
}

@Test func aStockOfGoodsOverYearsIsNoTicker() throws {
  let words = try text("Item,2023,2024\nCash,48,12\nStock,38,56\nPlant,182,210")
  #expect(words.contains("Next in 2024 comes Stock at 56"), "\(words)")
}
