import AudioGraphKit
import TestSupport
import Testing

private func latest(_ values: [Double], unit: String?, _ detail: Summary.Detail = .standard) throws
  -> Phrase
{
  var series = try yearly(values)
  series.unit = unit
  return Summary(of: series, detail: detail).sentences[0].phrase
}

private let sayings: [([Double], String?, String)] = [
  ([700.0, 900, 1250], "million USD", "$1.25 billion"),
  ([5, 3, 0.6], "million", "600,000"),
  ([7847, 7538, 7600], "thousand hectares", "7.6 million hectares"),
  ([1, 2, -3.5], "billion CHF", "minus 3.5 billion CHF"),
  ([900, 1100, 1466.81], "million EUR", "€1.467 billion"),
  ([3, 4, 1250], "crore INR", "₹1,250 crore"),
  ([4e6, 5e6, 7_425_780], nil, "7.426 million"),
  ([7_425_778, 7_425_779, 7_425_780], nil, "7,425,780"),
  ([30, 31, 33.5662884], "kg", "33.57 kg"), ([900, 1100, 1234.56], nil, "1,234.56"),
]

@Test(arguments: sayings)
func aValueIsSaidInTheFewestWords(values: [Double], unit: String?, said: String) throws {
  #expect(try latest(values, unit: unit).written.hasPrefix("Oslo was \(said) in 2003"))
}

@Test func theCurrencyIsSpokenAfterItsMultiple() throws {
  #expect(
    try latest([700, 900, 1250], unit: "million USD").spoken.hasPrefix(
      "Oslo was 1.25 billion dollars"))
}

@Test func aFullDescriptionKeepsEveryDigitInTheFilesOwnScale() throws {
  #expect(
    try latest([900, 1100, 1466.81], unit: "million EUR", .full).written.hasPrefix(
      "Oslo was €1,466.81 million"))
}

@Test(arguments: Summary.Detail.allCases) func valuesOfUnknownKindHaveNoRatios(
  detail: Summary.Detail
) throws {
  var series = try yearly([0.8, 6, 19.1, 9, 0.05, 4.83])
  series.isOfUnknownKind = true
  let text = Summary(of: series, detail: detail).text
  #expect(!text.contains("%") && !text.contains("times") && text.contains("4.83"), "\(text)")
  #expect(Study(of: series).change.percent.map { Int($0) } == 503)
}

@Test(arguments: Summary.Detail.allCases) func aForecastComesAfterTheLatestFact(
  detail: Summary.Detail
) throws {
  var series = try yearly([110, 120, 135, 147, 160, 175])
  series.remarks = [Remark(index: 4, meaning: .estimate), Remark(index: 5, meaning: .forecast)]
  let text = Summary(of: series, detail: detail).sentences.map(\.phrase.written).joined()
  #expect(
    text.hasPrefix("Oslo was 147 in 2004") && text.contains("Forecasts rise to 175 in 2006."),
    "\(text)")
}

@Test func yearsToComeAreNotFacts() throws {
  var all = [try yearly([5, 10, 20, 90, 30]), try yearly([8, 15, 25, 20, 18], name: "Lima")]
  for place in all.indices { all[place].markFuture(after: 2003) }
  #expect(
    Summary(of: all[0]).text.hasSuffix(
      "Figures for years to come peak at 90 in 2004, and end at 30 in 2005."))
  #expect(
    Summary(of: all).text.hasSuffix(
      "Figures for years to come run to 2005, with Oslo at 30, with a rise to 90 in 2004, and Lima at 18."
    ))
}

@Test func linesThatFanOutIntoTheFutureWereNeverMeasured() throws {
  let fans: [[Double]] = [[.nan, .nan, 14, 13, 11, 9], [.nan, .nan, 14, 17, 21, 26]]
  var all = try zip([[10, 12, 14]] + fans, ["Count", "Low", "High"]).map {
    try yearly($0, name: $1)
  }
  all.markFuture(after: 2004)
  let words = Summary(of: all).text
  #expect(words.hasPrefix("Count was 14 in 2003") && words.contains("High at 26"), "\(words)")
}
