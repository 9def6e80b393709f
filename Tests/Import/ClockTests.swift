import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

private func points(_ times: [String]) throws -> [String] {
  try read("Date,Close\n" + times.enumerated().map { "\($1),\($0 + 11)\n" }.joined()).series[0]
    .pairs
}

@Test(arguments: [
  (["2024-03-05 00:00", "2024-03-06 00:00", "2024-03-07 00:00", "2024-03-07 16:00"], "2024-03-07"),
  (["2024-03-04", "2024-03-11", "2024-03-18", "2024-03-21"], "2024-03-18"),
  (["2024-01-01", "2024-02-01", "2024-03-01", "2024-03-21"], "2024-03-01"),
])
func aLiveQuoteReplacesItsOwnRow(times: [String], last: String) throws {
  #expect(try points(times).dropFirst(2) == ["\(last)=14.0"])
}

@Test func aQuoteAfterTheEndOfAWeekStartsAnother() throws {
  #expect(try points(["2024-03-01", "2024-03-08", "2024-03-15", "2024-03-19"]).count == 4)
}

// March 4, 2024 was a Monday.
@Test(arguments: [
  (["03T23:00:00Z", "04T23:00:00Z", "05T23:00:00Z"], "04"),
  (["03T15:00:00Z", "04T15:00:00Z", "05T15:00:00Z"], "04"),
  (["04T18:30:00Z", "05T18:30:00Z", "06T18:30:00Z"], "05"),
  (["06T21:00:00Z", "07T21:00:00Z", "08T21:00:00Z"], "06"),
  (["03T15:00:00", "04T15:00:00", "05T15:00:00"], "03"),
])
func aLocalMidnightInUTCKeepsItsDate(times: [String], first: String) throws {
  #expect(try points(times.map { "2024-03-" + $0 })[0] == "2024-03-\(first)=11.0")
}

@Test func oneOffsetServesBothSidesOfAChangeOfClocks() throws {
  // Midnights in New York, on Mondays from October 21, 2024.
  let text = """
    {"meta":{"gmtoffset":-18000},"timestamp":[1729483200,1730088000,1730696400,1731301200],
    "close":[1,2,3,4]}
    """
  #expect(
    try read(text).series[0].pairs == [
      "2024-10-21=1.0", "2024-10-28=2.0", "2024-11-04=3.0", "2024-11-11=4.0",
    ])
}
