import AudioGraphRequest
import Testing

// Words that look like the values' unit, and may be that of something else.

@Test(arguments: [
  "Price per kg", "Litres per 100 km", "Feed EUR/100 kg", "Cost by the kg", "Time for 5 km",
  "Area square km", "Price per unit (kg)",
])
func aUnitThatIsOfSomethingElseIsNotSaidOfTheValues(heading: String) throws {
  let words = try text("Year,\(heading)\n2020,20\n2021,22\n2022,25")
  #expect(words.contains("\(heading) was 25 in 2022"), "\(words)")
}

@Test(arguments: [
  ("EUR per 100 kg", "€25"), ("Weight - kg", "25 kg"), ("Catch 2020 kg", "25 kg"),
  ("Poids en kg", "25 kg"),
])
func aHeadingKeepsItsOwnUnit(heading: String, value: String) throws {
  #expect(try text("Year,\(heading)\n2020,20\n2021,22\n2022,25").contains("was \(value) in 2022"))
}

@Test(arguments: [
  "Births (per thousand)", "Deaths (per hundred thousand)", "Exchange rate (LCU per US$, average)",
  "Days above 30 °C", "Homes below 60 percent of the median", "Income of the top 1 percent",
  "People (tens of thousands)", "Output (₹ lakh crore)", "Sugar (US$ cents/lb)", "Sales (R$ mil)",
  "Export index (US$, 2015=100)", "Sales (MM)", "Sales (1000 EUR)", "Sales (NT$ 100 million)",
  "Fee (cents USD)",
])
func aUnitThatIsNotWhollyUnderstoodIsHeardInItsHeading(heading: String) throws {
  let words = try text("Year,\"\(heading)\"\n2020,20\n2021,22\n2022,25")
  #expect(words.hasPrefix("\(heading) was 25 in 2022"), "\(words)")
}

@Test(arguments: [
  ("Income of the bottom 50 percent ($000)", "$25,000"),
  ("Waste (tonnes per £ million)", "25 tonnes"),
  ("Under 18 %", "25%"), ("GDP ($ billion, deflator 2015=100)", "$25 billion"),
  ("Wage ($, CPI 1982-84=100)", "$25"), ("Debt (thousand million euros)", "25,000 million euros"),
  ("Sales (USD m, rounded)", "$25 million"), ("Gap (% points)", "25 percentage points"),
  ("Income per head, USD", "$25"),
  ("Gap (percentage points)", "25 percentage points"),
])
func theValuesOwnUnitIsFoundBesideAnother(heading: String, value: String) throws {
  let words = try text("Year,\"\(heading)\"\n2020,20\n2021,22\n2022,25")
  #expect(words.contains("was \(value) in 2022"), "\(words)")
}

@Test(arguments: [
  ("Year,Value,Unit\n2020,20,per million\n2021,25,per million", "per million"),
  ("Year,Price (US$ cents)\n2020,20\n2021,25", "Price (US$ cents)"),
  ("Year,Cost,Unit\n2020,20,hours\n2021,25,hours", "hours"),
])
func aUnitThatWouldGoUnheardIsQuoted(file: String, unit: String) throws {
  let words = try text(file)
  #expect(
    words.contains("was 25 in 2021") && words.contains("The unit is given as '\(unit)'."),
    "\(words)")
}

@Test func aSumInAnUnknownMultipleStillChangesInPercent() throws {
  #expect(try text("Year,Pay in 1000 GBP\n2020,62.5\n2021,75").contains("up 20%"))
}

@Test func theUnitOfOneLineIsNotQuotedForAll() throws {
  let rows = [("Wells", "sites"), ("Oil", "barrels per day")].map {
    "\n2020,\($0),20,\($1)\n2021,\($0),25,\($1)"
  }
  #expect(try !text("Year,Name,Value,Unit" + rows.joined()).contains("The unit is"))
}

@Test(arguments: [
  "Item,Unit,Price ($)\nFlour,kg,3.5\nSugar,kg,6.25", "Item,Unit,Cost\nFlour,kg,3.5\nSugar,kg,6.25",
  "Year,Close (kg)\n2020,3.5\n2021,6.25",
])
func aPriceIsNoWeight(file: String) throws {
  let words = try text(file)
  #expect(words.contains("6.25") && !words.contains("6.25 kg"), "\(words)")
}

@Test func aColumnOfCurrenciesIsNotThatOfCounts() throws {
  let words = try text("Month,Units sold,Revenue,Currency\nJan,200,50,GBP\nFeb,240,60,GBP")
  #expect(words.contains("at 240") && words.contains("at £60"), "\(words)")
}

@Test func aTitlesUnitIsNotThatOfEveryColumn() throws {
  let rain = try text("Rain (mm)\nMonth,Rain,Wet days\nJan,80,14\nFeb,60,11")
  #expect(rain.contains("60 mm") && !rain.contains("11 mm"), "\(rain)")
  let accounts = "Results ($ millions)\nYear,Revenue,EPS\n2020,140,3.1\n2021,170,4.2"
  #expect(try text(accounts, [.column: "EPS"]).contains("was 4.2 in 2021"))
  #expect(
    try text("Results ($ millions)\nYear,EPS\n2020,3.1\n2021,4.2").contains("was 4.2 in 2021"))
  #expect(try text("$ million\nYear,Store count\n2020,31\n2021,42").contains("was 42 in 2021"))
  #expect(try text(accounts, [.column: "Revenue"]).contains("was $170 million in 2021"))
}

@Test(arguments: ["(tens of thousands)", "in 1000 EUR", "Unit: US$ cents"])
func aLineWithAUnitThatIsNotTakenIsQuoted(line: String) throws {
  let words = try text("\(line)\nYear,Sales\n2020,20\n2021,25")
  #expect(words.contains("was 25 in 2021") && words.contains("\(line.suffix(9))'"), "\(words)")
}

@Test(arguments: ["Patients with CHF", "Number of USD deals", "USD share", "CAD patients"])
func aCurrencyThatOnlySaysWhichThingsIsNoUnit(heading: String) throws {
  let words = try text("Year,\(heading)\n2020,20\n2021,22\n2022,25")
  #expect(words.hasPrefix("\(heading) was 25 in 2022"), "\(words)")
}

@Test(arguments: [("mW", "mW"), ("Mg", "Mg"), ("mM", "mM"), ("KG", "kg"), ("Mwh", "MWh")])
func caseIsKeptWhereItTellsMilliFromMega(written: String, said: String) throws {
  #expect(try text("Year,Load (\(written))\n2020,20\n2021,25").contains("was 25 \(said) in 2021"))
}

@Test func aGivenTitlesMillionsAreNotThoseOfEachShare() throws {
  let given: KeyValuePairs<Option, String> = [.title: "Results ($ millions)"]
  #expect(try text("Year,EPS\n2020,2.1\n2021,2.5", given).contains("was 2.5 in 2021"))
  #expect(try text("Year,Profit\n2020,2.1\n2021,2.5", given).contains("was $2.5 million in 2021"))
}

@Test(arguments: [("Height", "m"), ("Height", " m"), ("Depth (m)", "m")])
func anMAfterALengthIsMeters(heading: String, unit: String) throws {
  let words = try text("Site,\(heading)\nArden,330\(unit)\nBrill,310\(unit)\nCorby,828\(unit)")
  #expect(words.contains("Corby is highest at 828 m.") && !words.contains("million"), "\(words)")
}

@Test(arguments: ["P/E", "ROE", "Median age"])
func aRatioOrAnAgeIsNotInATitlesMillions(heading: String) throws {
  let words = try text(
    "Year,Revenue,\(heading)\n2021,560.2,19.5\n2022,600.7,17.1\n2023,640.1,16.2",
    [.title: "Acme, USD millions", .column: heading])
  #expect(words.contains("was 16.2 in 2023"), "\(words)")
}

@Test func aTitlesUnitKeepsItsMultipleOverSeveralColumns() throws {
  let words = try text(
    "\"Oil, million barrels per day\"\nLand,2022,2023\nArden,17.8,19.4\nBrill,12.2,11.4\nCorby,3,4")
  #expect(words.contains("19.4 million barrels"), "\(words)")
}

@Test(arguments: [("Exports, £bn", "£420 billion"), ("Deaths per 100,000 men", "per 100,000 men")])
func aTitleMayHaveACommaAndNoQuotes(title: String, said: String) throws {
  let words = try text("\(title)\nYear,Goods\n2019,370\n2020,310\n2021,420")
  #expect(words.contains(said), "\(words)")
}

@Test(arguments: [("Runtime", "at 180 minutes."), ("Long distance passengers", "at 180 million.")])
func theLastWordOfAHeadingSaysWhatAnMIs(heading: String, said: String) throws {
  let words = try text("Name,\(heading)\nArden,95m\nBrill,120m\nCorby,180m")
  #expect(words.contains(said), "\(words)")
}

@Test func kilometersAmongMetersAreConverted() throws {
  #expect(
    try text("Name,Swim\nArden,1500m\nBrill,800m\nCorby,2.5km").contains("highest at 2,500 m."))
}
