import AudioGraphImport
import AudioGraphKit
import Testing

@Test(arguments: [
  "Date,Time,Close\n200731,100000,1\n200731,113000,2\n200801,100000,3",
  "Date,Time,Close\n310720,10:00,1\n310720,11:30,2\n10820,10:00,3",
  "Date,Close\n200731 10:00,1\n200731 11:30,2\n200801 10:00,3",
])
func sixDigitsBesideATimeAreADay(text: String) throws {
  let times = ["2020-07-31T10:00:00", "2020-07-31T11:30:00", "2020-08-01T10:00:00"]
  #expect(try read(text).series[0].map(\.x) == times)
}

@Test func sixDigitsAloneMayStillBeAMonth() throws {
  #expect(try read("Date,Sales\n200801,1\n200802,2").series[0].map(\.x) == ["2008-01", "2008-02"])
}
