import AudioGraphKit
import Foundation
import TestSupport
import Testing

@Test func theCalendarAgreesWithFoundation() {
  // From 1600, after which Foundation's calendar is Gregorian too.
  for number in stride(from: -135_000, to: 2_900_000, by: 397) {
    let (day, time) = (Day(number: number), Timestamp(seconds: Seconds(number) * 86_400 + 3661))
    let parts: [Int] = [time.year, time.month, time.day, (time.weekday + 1) % 7 + 1]
    #expect(parts == [day.year, day.month, day.day, day.weekday])
    #expect(
      Timestamp(year: day.year, month: day.month, day: day.day, hour: 1, minute: 1, second: 1)
        == time)
  }
  #expect(Timestamp(year: 1900, month: 2, day: 29) == nil)
}

@Test func badDataThrowsItsCause() {
  func cause(_ make: () throws -> Series) -> SeriesError.Cause? {
    do { _ = try make() } catch { return (error as? SeriesError)?.cause }
    return nil
  }
  #expect(cause { try Series(name: "A", values: []) } == .empty)
  #expect(cause { try Series(name: "A", values: [.nan]) } == .empty)
  #expect(cause { try Series(name: "A", values: [1, .infinity]) } == .valueOutOfRange)
  #expect(cause { try Series(name: "A", labels: ["a"], values: [1, 2]) } == .unequalCounts)
  let far = Date(timeIntervalSince1970: 1e15)
  #expect(
    cause { try Series(name: "A", dates: [far], values: [1], timeZone: Day.utc) } == .dateOutOfRange
  )
}

@Test func datesAreSaidOnTheExchangesClock() throws {
  let tokyo = try #require(TimeZone(secondsFromGMT: 9 * 3600))
  // 20:00 UTC on January 1, 2019.
  let series = try Series(
    name: "A", dates: [Date(timeIntervalSince1970: 1_546_372_800)], values: [1], timeZone: tokyo)
  #expect(series.pairs == ["2019-01-02=1.0"])
}

@Test func appendingReplacesADateAndKeepsOrder() throws {
  var series = try daily([1, 2])
  try series.append(
    contentsOf: Series(
      name: "", dates: [2, 1].map { Day.weekdays[$0].date }, values: [4, 3], timeZone: Day.utc))
  #expect(series.pairs == ["2019-01-01=1.0", "2019-01-02=3.0", "2019-01-03=4.0"])
  #expect(throws: SeriesError.self) { try series.append(contentsOf: Series(name: "", values: [1])) }
}

@Test(arguments: [(1.005, 2, 1.01), (2.5, 0, 3), (-0.125, 2, -0.13), (9.996, 2, 10), (0.004, 2, 0)])
func roundingIsDoneOnDecimalDigits(value: Double, places: Int, expected: Double) {
  #expect(Digits(value).rounded(places: places).value == expected)
}

@Test func aChartIsOneAdjustableElement() throws {
  var cursor = Cursor(try daily([10, 12, 9]))
  cursor.perform(.next)
  let element = ElementDescription(chart: cursor)
  #expect(element.label.written == "Acme, chart")
  #expect(element.value.written == "12, Wednesday, January 2, 2019, up 20%, highest close")
  #expect(element.traits == .adjustable && !element.hint.written.isEmpty)
  let lowest = try #require(element.customActions.first { $0.name == "Lowest" })
  #expect(cursor.perform(lowest.action).fraction == 0)
}

@Test func aRowSpellsItsSymbolAndIsReadBeforeItsChart() throws {
  var series = try daily([200, 190.5])
  (series.symbol, series.currency) = ("ACM", "USD")
  let row = ElementDescription(row: series, isFavorite: true)
  #expect(
    row.label.written == "Acme, ACM, favorite" && row.label.spoken == "Acme, A.C.M., favorite")
  #expect(row.value.written == "$190.50, down $9.50, 4.8%, on January 2, 2019")
  #expect(row.value.spoken.hasPrefix("190.50 dollars, down 9.50 dollars, 4.8 percent"))
  #expect(
    row.traits == .button
      && row.sortPriority > ElementDescription(chart: Cursor(series)).sortPriority)
}

@Test(arguments: [[5.0], [5, 5], [0, 0], [-3, 8]])
func aChartDescriptionsAxesHaveWidth(values: [Double]) throws {
  let chart = ChartDescription(of: try daily(values))
  for axis in [chart.xAxis, chart.yAxis] { #expect(axis.range.lowerBound < axis.range.upperBound) }
  #expect(values.allSatisfy(chart.yAxis.range.contains) && chart.lines[0].values == values)
  #expect(chart.xAxis.describe(.nan) == "January 1, 2019")
}

@Test func anAppsFormattingIsUsed() throws {
  let formatting = Formatting(value: { "<\($0)>" }, percent: { "[\($0)]" }, date: { "D\($0.day)" })
  let text = Summary(of: try daily([10, 15]), formatting: formatting).text
  #expect(text == "Acme closed at <15.0> on D2, up [50.0] from <10.0> on D1.")
}

@Test func aStudyGivesItsFindingsAsValues() throws {
  let series = try daily(ramp(100, 80, 20) + ramp(80, 130, 40) + [130])
  let study = Study(of: series)
  #expect(study.trend == .rising && study.change.amount == 30 && study.change.percent == 30)
  #expect(study.lowest == series.min { $0.value < $1.value } && study.highest == series.last)
  #expect(
    study.phases.map(\.direction) == [.falling, .rising] && study.phases[0].to.x == "2019-01-29")
}

@Test func choicesAreListedAndSavedByName() throws {
  #expect(Summary.Detail.allCases.map(\.name) == ["brief", "standard", "full"])
  #expect(try JSONDecoder().decode([Rotor].self, from: Data(#"["big-move"]"#.utf8)) == [.bigMove])
  #expect(
    String(decoding: try JSONEncoder().encode([Series.Kind.rate]), as: UTF8.self) == #"["rate"]"#)
}
