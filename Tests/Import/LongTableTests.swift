import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

@Test(arguments: [
  "Date,Symbol,Close\n2024-01-02,ab,1\n2024-01-03, AB ,2\n2024-01-02,CD,5\n2024-01-03,C D,6",
  "Date,Symbol,Close\n2024-01-02,AB,1\n2024-01-03,,2\n2024-01-02,CD,5\n2024-01-03,,6",
  "Date,Shop,Sales\n2024-01-02,AB,1\n,CD,5\n2024-01-03,AB,2\n,CD,6",
  "Shop,Year,Sales\nAB,2023,1\n,2024,2\nCD,2023,5\n,2024,6",
  "Shop,Term,Sales\nAB,FY24,2\nAB,FY23,1\nCD,FY23,5\nCD,FY24,6",
  "Entity,Code,Year,Output\nAB,,2023,1\nAB,,2024,2\nCD,C1,2023,5\nCD,C1,2024,6",
  "Year,Note,Shop,Sales\n2023,new,AB,1\n2024,wet,AB,2\n2023,dry,CD,5\n2024,old,CD,6",
])
func rowsFindTheirSeries(text: String) throws {
  let series = try read(text).series
  #expect(series.map(\.values.array) == [[1, 2], [5, 6]])
  #expect(series.map(\.name) == ["AB", "CD"])
}

@Test(arguments: [
  ("Store,Year,Sales\n1,2023,4\n1,2024,5\n2,2023,6\n2,2024,7", ["Store 1", "Store 2"]),
  (
    "Land,Good,Q1,Q2\nPeru,Tea,1,2\n,Jam,3,4\nChad,Tea,5,6",
    ["Peru, Tea", "Peru, Jam", "Chad, Tea"]
  ),
])
func seriesAreNamedByAllThatPartsThem(text: String, names: [String]) throws {
  #expect(try read(text).series.map(\.name) == names)
}

@Test(arguments: [
  "Symbol,Quantity,Last Price,Market Value\nAB,10,5,50\nCD,1,7,7",
  "Ticker,Shares,Purchase date,Purchase price\nAB,10,2024-01-02,5\nCD,1,2024-01-03,7",
  "Account 12345678\nDate,Action,Symbol,Quantity,Price\n2024-01-02,Buy,AB,10,5\n2024-01-03,Sell,AB,5,7",
  "Stock,Shares,Bought at,Now\nAB,10,4,5\nCD,1,8,7", "Company,Shares,Paid\nAb,10,4\nCd,1,8",
  "Datum;Typ;ISIN;Stück;Kurs\n02.01.2024;Kauf;DE0000000001;10;5,5\n",
])
func aBrokersStatementIsNoPriceHistory(text: String) {
  let words = #expect(throws: ImportError.self) { try read(text) }?.description ?? ""
  #expect(words.contains("audiograph portfolio") && !words.contains("12345678"))
}

@Test(arguments: [
  "Product,Quantity,Price\nTea,10,5\nJam,1,7",
  "Date,Symbol,Close,Shares\n2024-01-02,AB,5,900\n2024-01-03,AB,7,900",
  "time,symbol,side,price,qty\n2024-01-02 10:00:00,AB,buy,5,1\n2024-01-02 10:00:01,AB,sell,7,2",
])
func aShopsListAndAnExchangesTapeAreCharted(text: String) throws {
  #expect(try read(text).series.map(\.values.array) == [[5, 7]])
}

@Test func rowsThatShareALabelAreNamedByTheirOtherWordsToo() throws {
  let text =
    "Region,City,People\nNorth,Leeds,800\nNorth,York,200\nSouth,Bath,90\nWest,Truro,20\nTotal,,1110"
  #expect(
    try read(text).series[0].map(\.x) == [
      "Leeds in North", "York in North", "Bath in South", "Truro in West",
    ])
  #expect(
    try read(text) { $0.x = "Region" }.series[0].map(\.x) == ["North", "North", "South", "West"])
}

@Test func aWarningThatManySeriesShareIsGivenOnlyAFewTimes() throws {
  let rows = (1...9).flatMap { place in
    (Array(2001...2012) + [2000 + place]).map { "P\(place),\($0),\($0 % 7 + place)" }
  }
  let warnings = try read((["Entity,Year,Sales"] + rows).joined(separator: "\n")).report.warnings
    .map { $0.cause.english }
  #expect(warnings.count { $0.contains("repeated a date") } == 5)
  #expect(warnings.contains("Further warnings of these kinds, for other series: 4."))
}

@Test func aFewAncientYearsDoNotStopPlacesFromBeingLines() throws {
  let rows = [
    ("Elm", [1962, 1844, 1990, 1995]), ("Oak", [5, 1901, 1950, 2001]),
    ("Ash", [1700, 1800, 1902, 1999]),
  ]
  let text =
    "Entity,Year,Bites\n"
    + rows.flatMap { name, years in years.map { "\(name),\($0),\($0 % 7)\n" } }.joined()
  let found = try read(text).series
  #expect(found.count == 3 && found[0].map(\.x) == ["1844", "1962", "1990", "1995"])
}

@Test func aSmallGroupIsInPercentAsTheRestOfItsColumnIs() throws {
  let text = "Year,Way,percent\n2020,Bus,0.2\n2020,Car,80\n2021,Bus,0.4\n2021,Car,70\n"
  #expect(try read(text).series.map(\.kind) == [.rate, .rate])
}
