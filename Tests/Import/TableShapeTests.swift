import AudioGraphKit
import Testing

@testable import AudioGraphImport

private func table(_ rows: String) throws -> Import {
  try read(String(rows.map { $0 == "|" ? "\n" : $0 }))
}

@Test(arguments: [
  ("Year,1-4 years,5 years and over|2020,3,8|2021,4,9", 2),
  ("Year,Output,Change in stocks of grain|2020,3,8|2021,4,9", 2),
  ("Year,Output,Change|2020,3,8|2021,4,9", 1),
  ("Date,In,Out,Stock|2024-01-01,5,0,105|2024-01-02,0,10,95|2024-01-03,2,0,97", 3),
  ("Date,Stock,Close|2024-01-01,7203,5|2024-01-01,6758,9|2024-01-02,7203,6|2024-01-02,6758,8", 2),
  ("Fiscal Year,Fiscal Quarter,Sales|2023,3,7|2023,4,8|2024,3,9|2024,4,11", 1),
  ("year,month,day_of_month,sales|2020,1,1,4|2020,1,2,5|2020,2,1,6|2020,2,2,7", 1),
  ("Question,Answer,Votes|Tea,Yes,6|,No,4|Milk,Yes,2|,No,7", 2),
])
func eachMeasureIsOneSeries(rows: String, count: Int) throws {
  #expect(try table(rows).series.count == count)
}

@Test(arguments: [
  "Pet,Votes|Cat,55|Dog,30|Fish,15|Sample size,850", "Pet,Votes|--,--|Cat,55|Dog,30|Fish,15",
  "Pet,Votes|Cat,55|Dog,30|Fish,15||Last updated,2021", "Pet,Votes|Cat,55|Dog,30|Fish,15|Summe,99",
])
func rowsAboutTheTableAreNoBars(rows: String) throws {
  let series = try table(rows).series[0]
  #expect(series.map(\.value) == [55, 30, 15] && series.domain.missingCount == 0)
}

@Test(arguments: [("$1.2 billion", 1.2e9), ("3MM", 3e6), ("4 Mrd.", 4e9), ("7 mm", 7)])
func aScaleAfterANumberIsRead(cell: String, value: Double) throws {
  #expect(try table("Name,Size|A,\(cell)|B,\(cell)").series[0][0].value == value)
}

@Test(arguments: ["25:30", "<1%", "99 1/2"])
func aFigureThatIsNotReadIsQuoted(cell: String) {
  let error = #expect(throws: ImportError.self) { try table("Name,Size|A,\(cell)|B,\(cell)") }
  #expect(error?.description.contains(cell) == true)
}

@Test(arguments: [("März", 3), ("juil", 7), ("jui", nil), ("mar", 3), ("joulukuu", 12)])
func monthsAreKnownInManyLanguages(word: String, month: Int?) {
  #expect(Lexicon.month(word) == month)
}

/// The byte-order mark names the encoding, so that no other is guessed.
private func damaged(_ text: String) -> [UInt8] {
  [0xEF, 0xBB, 0xBF] + text.utf8.map { $0 == UInt8(ascii: "~") ? 0x81 : $0 }
}

@Test func aStrayByteMattersOnlyWhereItIsRead() throws {
  func found(_ close: String, _ note: String) throws -> Import {
    try Import(
      bytes: damaged("Date,Close,Note\n2024-01-01,4,Zürich\n2024-01-02,\(close),\(note)\n"),
      title: "T")
  }
  #expect(try found("7", "a~b").series[0].map(\.value) == [4, 7])
  #expect(throws: ImportError.self) { try found("7~1", "ab") }
  let held = damaged("Symbol,Shares,Price,Sector\nKITE,2,7,Caf~\n")
  #expect(try Ledger.read(bytes: held, options: ImportOptions())?.ledger.lots[0].quantity == 2)
}

@Test(arguments: [
  ("Date,Close|2024-01-01,4|2024-01-02,5", FileKind.series),
  ("Item,Amount|Rent,900|Food,300", .series),
  ("Symbol,Shares,Price|KITE,2,7|MOSS,3,9", .holdings),
  ("Date,Action,Symbol,Quantity,Price|2024-01-02,Buy,KITE,2,7", .trades),
  (
    "Date,Payee,Amount,Balance|2024-01-02,Shop,-5,95|2024-01-03,Inn,-7,88|2024-01-04,Pay,9,97",
    .statement
  ),
  (
    "Account,Date,Amount,Name,Number|A1,2024-01-02,-5.50,Corner Shop,DE11|A1,2024-01-03,9.00,Jo Doe,DE22",
    .statement
  ),
])
func theImporterSaysWhatAFileIs(rows: String, kind: FileKind) {
  let bytes = rows.utf8.map { $0 == UInt8(ascii: "|") ? 0x0A : $0 }
  #expect(
    FileKind(try? table(rows)) { try? Ledger.read(bytes: bytes, options: ImportOptions()) } == kind)
}

@Test func aRowThatLostItsLastTabHasAMissingValue() throws {
  let all = try read("Firm\tEast\tWest\nAx\t5\t6\nBx\t7\nCx\t2\t3\nDx\t1\t4\n").series
  #expect(all.map { Array($0.values) } == [[5, 7, 2, 1], [6, 3, 4]])
  #expect(throws: ImportError.self) {
    try read("Firm\tEast\tWest\nAx\t5\t6\nCx\t2\t3\nDx\t1\t4\nBx\t7")
  }
}

@Test func theYearOfARecordIsNotCharted() throws {
  let rows = (1...9).map { "2020-07-0\($0),\(20 + $0 % 4),\(30 + $0 % 3),\(1900 + $0 * 37 % 100)" }
  let all = try read((["date,warmth,record,record_warmth_year"] + rows).joined(separator: "\n"))
    .series
  #expect(all.map { $0.column } == ["warmth", "record"])
}

@Test func manyEmptyYearsDoNotHideTheDelimiter() throws {
  let years = (1990...2006).map(String.init).joined(separator: ",")
  let rows = ["Ash", "Bay", "Elm"].map {
    $0 + ",Pay in 2011 money" + String(repeating: ",", count: 15) + "1,2,3"
  }
  let found = try read((["Country,Measure," + years] + rows).joined(separator: "\n"))
  #expect(found.series.map(\.values.array) == [[1, 2, 3], [1, 2, 3], [1, 2, 3]])
}
