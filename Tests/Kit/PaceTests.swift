import AudioGraphKit
import TestSupport
import Testing

private func series(_ times: [Timestamp]) -> Series {
  Series(
    name: "Acme", kind: .close, domain: Domain(.instants(.day), keys: times.map(\.seconds)),
    values: times.indices.map { Double(100 + $0 % 3) })
}

@Test func monthsBeforeDaysAreNoGapsAndMakeNoDailyAverage() throws {
  let start = try #require(Timestamp(year: 2020))
  let months = (0..<24).map { start.adding(months: $0) }
  let days = (0..<40).map { start.adding(months: 24).adding(days: $0) }
  let text = Summary(of: series(months + days), detail: .full).text
  #expect(text.contains("There is one point per month until January 1, 2022, then one per day."))
  for words in ["gap", "-day average", "one day to the next", "64 points, one"] {
    #expect(!text.contains(words), "\(text)")
  }
}

@Test func weeksAfterDaysAreTold() throws {
  let start = try #require(Timestamp(year: 2020))
  let times = (Array(0..<30) + stride(from: 30, to: 100, by: 7)).map { start.adding(days: $0) }
  let text = Summary(of: series(times), detail: .full).text
  #expect(text.contains("one point per day until January 31, 2020, then one per week."), "\(text)")
}

@Test func aLateQuoteOrAGapIsNoChangeOfPace() throws {
  let start = try #require(Timestamp(year: 2020))
  let months = (0..<24).map { start.adding(months: $0) }
  for times in [months + [months[23].adding(days: 1)], months.filter { $0 != months[9] }] {
    #expect(!Summary(of: series(times), detail: .full).text.contains("then one per"))
  }
}
