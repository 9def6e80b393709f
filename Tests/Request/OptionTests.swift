import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

@Test(arguments: [
  (Option.kind, "BARS", "bars"), (.raw, "Yes", "on"), (.duration, "0.01", "0.01"),
  (.last, "6m", "6m"), (.delimiter, "pipe", "pipe"),
])
func aValueIsTakenInItsUsualSpelling(option: Option, typed: String, taken: String) throws {
  #expect(try option.checked(typed) == taken)
}

@Test(arguments: [
  (Option.mode, "candle", ["candles"], "Did you mean candles?"),
  (.decimal, "dot", ["point", "comma"], "Give point or comma."),
  (.duration, "0", [], "Give a number from 0.01 to 14,400."),
  (.currency, "12", [], "Give a code such as USD."),
])
func aBadValueIsWrongUsageWithValuesToTry(
  option: Option, typed: String, values: [String], remedy: String
) throws {
  let failure = try #require(#expect(throws: Failure.self) { try option.checked(typed) })
  #expect(failure.isUsage && failure.name == "request-bad-value" && failure.files.isEmpty)
  #expect(failure.options == [option.name] && failure.remedies[0].values == values)
  #expect(failure.remedies[0].text.english == remedy)
}

@Test(arguments: [("0.5", 0.5), ("50", 0.5), ("2%", 0.02), ("2", nil), ("101", nil)])
func aVolumeIsAFractionOrAPercentage(text: String, level: Double?) {
  #expect(Option.level(ofVolume: text) == level)
}

@Test(arguments: [
  (Language.Surface.command, "--from cannot go with --last. Leave one out."),
  (.app, "The From control cannot go with the Range control. Leave one out."),
  (.python, "from_= cannot go with last=. Leave one out."),
])
func eachFrontEndNamesAnOptionInItsOwnWay(surface: Language.Surface, words: String) throws {
  let request = Asking([:], [.from: "2024", .last: "1m"])
  let failure = try #require(#expect(throws: Failure.self) { try Selection(request) })
  var language = Language.english
  language.surface = surface
  #expect(failure.options == ["from", "last"] && language.text(failure.message) == words)
}

@Test func pitchesMustBeInOrder() {
  let failure = #expect(throws: Failure.self) { try Asking([:], [.low: "2000"]).soundOptions() }
  #expect(failure?.name == "request-not-below" && failure?.options == ["low", "high"])
}

@Test func aPartIsSelected() throws {
  let cases: [(KeyValuePairs<Option, String>, [String])] = [
    ([.last: "3"], ["2020-02-20", "2020-02-24"]), ([.last: "1m"], ["2020-01-24", "2020-02-24"]),
    ([.last: "ytd"], ["2019-12-31", "2020-02-24"]),
    ([.from: "2019-03", .to: "2019-04"], ["2019-03-01", "2019-04-30"]),
    ([.to: "2019-06-14", .last: "1w"], ["2019-06-07", "2019-06-14"]),
    ([.from: "november", .to: "january"], ["2019-11-01", "2020-01-31"]),
  ]
  let whole = Study(of: try daily(ramp(1, 301, 300)))
  for (options, ends) in cases {
    let part = try #require(try Selection(Asking([:], options)).window(of: whole)).series
    #expect([part[0].x, part[part.count - 1].x] == ends)
  }
}
