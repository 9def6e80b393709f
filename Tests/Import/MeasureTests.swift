import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

@Test(arguments: [
  ("Year,Rate", Series.Kind.scale), ("Year,Bank Rate", .rate), ("(Unit : %)\nYear,40Y", .rate),
  ("Units,Percent\nYear,Value", .rate), ("In per cent\nYear,Spain", .rate),
  ("Unemployment rate\nYear,Spain", .rate), ("Year,Temperature", .scale),
  ("Year,Oslo (°C)", .scale),
  ("Year,Crime rate", .scale), ("Year,Exchange rate", .quantity), ("Year,Yield (t/ha)", .quantity),
  ("Year,Yield", .scale), ("Year,Bond yield", .rate),
  ("EUR/USD rates\nYear,Rate", .quantity), ("Floating Rate Notes\nYear,Close", .close),
])
func wordsInAndAboveTheHeadingSayWhatIsMeasured(top: String, kind: Series.Kind) throws {
  #expect(try read("\(top)\n2022,2\n2023,3\n").series[0].kind == kind)
}

@Test(arguments: [
  ("Year,Visitors", "Visitors"), ("Year,Close", "T"), ("Year,Gold Price", "Gold Price"),
  ("Museum visits\n\nYear,Value", "Museum visits"), ("Price history\nYear,Close", "T"),
  ("Source: the council\nYear,Temperature (°C)", "Temperature"),
])
func aSeriesHasTheFilesOwnName(top: String, name: String) throws {
  #expect(try read("\(top)\n2022,2\n2023,3\n").series[0].name == name)
}

@Test(arguments: ["1,234.50\n1,240.25\n", "$1,234.50\n$1,240.25\n", "1.234,50\n1.240,25\n"])
func aBareColumnIsNotSplitAtItsCommas(text: String) throws {
  #expect(try read(text).series.map(\.values.array) == [[1234.5, 1240.25]])
}

@Test func aBareYieldIsARateOnlyWhereItIsQuotedThroughTheYear() throws {
  #expect(try read("Date,Yield\n2024-01-02,4\n2024-01-03,5").series[0].kind == .rate)
  #expect(try read("Farm,Yield\nHill,48\nVale,25").series[0].kind == .scale)
}

@Test(arguments: [
  ("°C", Series.Kind?.some(.scale)), ("Fahrenheit", .scale), ("Percent", .rate), ("kg", nil),
])
func aUnitThatIsGivenMaySettleTheKind(unit: String, kind: Series.Kind?) {
  #expect(Series.Kind.of(unit: unit) == kind)
}

@Test(arguments: [
  "MN", "TN", "Mn", "KG", "Duluth, MN", "Detroit, MI", "Sales in TN", "Town (MN)", "Town (MI)",
])
func theCodeOfAPlaceIsNoUnit(name: String) throws {
  let wide = try read("Year,\"\(name)\",Oak\n2020,5,1\n2021,6,2\n").series[0]
  let long = try read("Year,Town,Kids\n2020,\"\(name)\",5\n2021,\"\(name)\",6\n").series[0]
  #expect(wide.unit == nil && long.unit == nil)
}

@Test(arguments: [
  ("Sales (Mn)", "million"), ("Sales, USD MN", "million USD"), ("Load (KG)", "kg"),
  ("Load, MW", "MW"),
])
func twoLettersMayStillBeAUnit(heading: String, unit: String) throws {
  #expect(try read("Year,\"\(heading)\"\n2020,5\n2021,6\n").series[0].unit == unit)
}
