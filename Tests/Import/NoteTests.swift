import AudioGraphImport
import AudioGraphKit
import Testing

@Test(
  arguments: [
    "Date,Sales\n2024-01-02,5\n2024-01-03,9\n2024-01-04,7\n",
    "Year,Sales\n2021,5\n2022,9\n2023,7\n",
    "Region,Sales\nNorth,5\nSouth,9\nEast,7\n",
  ],
  [
    "Source: Survey, 2024", "\nSource: Survey, 2024", "1) provisional", "1 Provisional",
    "* revised,", "[1] Excludes Wales, 2019", "© Office of Figures, 2024", "Source,Survey",
    "\nNotes\n1,Provisional figure\n2,Revised", "Taken from the yearly survey of firms, 2024",
  ])
func aNoteUnderATableIsNoData(table: String, note: String) throws {
  let series = try read(table + note + "\n").series
  #expect(series.map(\.values.array) == [[5, 9, 7]])
  #expect(series[0].name == "Sales" && series[0].domain.missingCount == 0)
}

@Test func labelsMayLookLikeNotes() throws {
  let series = try read("Answer,Votes\n1) Yes,1990\n2) No,2100\n3) Unsure,2010\n").series
  #expect(series.map(\.values.array) == [[1990, 2100, 2010]])
}

@Test(arguments: ["North,unknown", "North,n/a", "------,-----"])
func theFirstRowDoesNotNameTheSeries(row: String) throws {
  #expect(try read("Region,Sales\n\(row)\nSouth,9\nEast,7\n").series.map(\.name) == ["Sales"])
}

@Test(arguments: [
  ("Fruit,Sold\nApple,lots\nPear,9\nPlum,7\n", 2), ("2020,closed\n2021,5\n2022,9\n2023,7\n", 1),
])
func aWordForTheFirstNumberIsAnError(text: String, line: Int) {
  #expect(#expect(throws: ImportError.self) { try read(text) }?.line == line)
}

@Test func aUnitMayEndTheTitlesRow() throws {
  let text = "Deposits,,,(Unit : %)\nDate,Value,,\n2024-01-02,1.1,,\n2024-01-03,1.2,,\n"
  #expect(try read(text).series.map(\.kind) == [.rate])
}
