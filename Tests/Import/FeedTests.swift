import AudioGraphKit
import Testing

@testable import AudioGraphImport

@Test(arguments: [
  (["Datum;Kurs", "02.01.2024;1.234,50", "03.01.2024;1.240"], [1234.5, 1240]),
  (["Price", "101,5", "99"], [101.5, 99]), (["$1,234.50", "$1,240"], [1234.5, 1240]),
  (["Date,Open,Close", "2024-01-02,1,2"], [2]),
  (["2024-01-02 4.5%", "2024-01-03 (1.5%)"], [4.5, -1.5]),
])
func aFeedReadsNumbersAsAFileDoes(lines: [String], values: [Double]) throws {
  var feed = Feed(options: ImportOptions())
  #expect(try lines.compactMap { try feed.value(in: $0) } == values && feed.warning == nil)
}

@Test func aFeedKeepsItsCurrencyAndTellsADoubtfulComma() throws {
  var (feed, series) = (Feed(options: ImportOptions()), try Series(name: "", values: [1]))
  #expect(try feed.value(in: "€1,234") == 1234)
  feed.describe(&series)
  #expect(series.currency == "EUR" && feed.warning == .ambiguousDecimal(example: "€1,234", .point))
}
