import AudioGraphKit
import Foundation
import TestSupport
import Testing

private func time(_ day: Day, hour: Int = 0) -> Timestamp {
  Timestamp(seconds: Seconds(day.number) * 86_400 + Seconds(hour) * 3600)
}

/// Keeps the last point of each group, dated as that point or as the group's first day.
@Test(arguments: 0..<40) func aSeriesTiesWithAnyResamplingOfItself(seed: Int) throws {
  var chance = Seeded(seed)
  let values = chance.cents(500).map { Double($0) / 100 }
  let (days, stride) = (Array(Day.weekdays[chance.int(0...30)...].prefix(500)), chance.int(2...9))
  let groups: [(Int) -> Int] = [
    { (days[$0].number + 3) / 7 }, { days[$0].year * 12 + days[$0].month },
    { days[$0].year * 4 + (days[$0].month - 1) / 3 }, { $0 / stride },
  ]
  let group = groups[seed % 4]
  let ends = days.indices.filter { $0 == 499 || group($0) != group($0 + 1) }
  let isDatedByStart = seed % 8 < 2
  let dates = ends.map { end -> Timestamp in
    let back = seed % 4 == 0 ? days[end].weekday - 2 : days[end].day - 1
    return time(Day(number: days[end].number - (isDatedByStart ? back : 0)))
  }
  let pair = [
    try Series(name: "Fine", times: days.map { time($0) }, values: values),
    try Series(name: "Coarse", times: dates, values: ends.map { values[$0] }),
  ]
  let text = Summary(of: seed % 3 == 0 ? pair.reversed() : pair).text
  #expect(text.contains("tied") && !text.contains("lagged"), "\(text)")
}

@Test func hoursTieWithTheirOwnDays() throws {
  let hours = (0..<60).map { time(Day.weekdays[$0 / 6], hour: 10 + $0 % 6) }
  let values = ramp(50, 80, 60)
  let closes = try daily((0..<10).map { values[$0 * 6 + 5] })
  #expect(
    Summary(of: [closes, try Series(name: "B", times: hours, values: values)]).text.contains("tied")
  )
}

@Test(arguments: 0..<20) func markThenCompareIsUnchanged(seed: Int) throws {
  var chance = Seeded(seed)
  let times = (0..<30).map { _ in time(Day.weekdays[0], hour: chance.int(9...14)) }
  let values = chance.cents(30).map(Double.init)
  let labels = times.map { "Shop \($0.hour)" }
  for series in [
    try Series(name: "A", times: times, values: values),
    try Series(name: "A", labels: labels, values: values),
  ] {
    var cursor = Cursor(series)
    cursor.perform(.move(to: chance.int(0...29)))
    cursor.perform(.mark)
    #expect(cursor.perform(.compare).terse.written.hasPrefix("Unchanged"))
  }
}

@Test(arguments: 0..<40) func appendingPointByPointEqualsBuildingAtOnce(seed: Int) throws {
  var chance = Seeded(seed)
  let perDay = chance.pick([1, 1, 3])
  var bars = chance.cents(30).enumerated().map { index, cents in
    let price = Double(cents) / 100
    var bar = PriceBar(
      time: time(Day.weekdays[index / perDay], hour: 10 + index % perDay),
      close: index > 0 && chance.int(0...9) == 0 ? .nan : price * (index < 12 ? 3 : 1))
    bar.volume = chance.int(0...3) == 0 ? nil : 500
    bar.adjustedClose = seed % 2 == 0 ? price : nil
    return bar
  }
  let whole = try Series(name: "A", bars: bars)
  if seed % 3 == 0 { bars[1...].shuffle(using: &chance) }
  var grown = try Series(name: "A", bars: [bars[0]])
  for bar in bars.dropFirst() { try grown.append(bar) }
  #expect(grown == whole && Array(grown) == Array(whole))
}

@Test func anAppendedTickKeepsItsTime() throws {
  var series = try Series(name: "A", times: [time(Day.weekdays[0], hour: 10)], values: [1])
  try series.append(2, at: time(Day.weekdays[0], hour: 11))
  #expect(series.pairs == ["2019-01-01T10:00:00=1.0", "2019-01-01T11:00:00=2.0"])

  var shops = try Series(name: "A", labels: ["North", "South"], values: [1, .nan])
  try shops.append(3, label: "East")
  #expect(shops.pairs == ["North=1.0", "East=3.0"])
  #expect(throws: SeriesError.self) { try shops.append(4) }
}

@Test(arguments: 0..<8) func aWindowAnswersAsAZoomDoes(seed: Int) throws {
  var chance = Seeded(seed)
  let series = try daily(chance.cents(320).map { Double($0) / 100 })
  let start = chance.int(1...280)
  let (from, to) = (Day.weekdays[start], Day.weekdays[chance.int(start + 3...319)])
  let part = try #require(Study(of: series).confined(to: Span(time(from)...time(to))))
  var (opened, zoomed) = (Cursor(among: [Figures.of(part)]), Cursor(series))
  zoomed.perform(command: "zoom \(from.iso) \(to.iso)")
  let commands = [
    "summary", "details", "where", "next 7", "previous", "last", "min", "max", "best", "worst",
    "braille", "mark", "compare", "play", "next",
  ]
  for _ in 0..<40 {
    let command =
      chance.int(0...3) == 0 ? "rotor " + chance.pick(Rotor.allCases).name : chance.pick(commands)
    #expect(opened.perform(command: command) == zoomed.perform(command: command), "\(command)")
  }
}

@Test func aMonthAgoIsOneDateByEveryRoute() throws {
  // The last is Monday, April 1, 2019, and the first of March was a Friday.
  for count in [65, 66, 67] {
    let series = try daily(ramp(100, 200, count))
    var cursor = Cursor(series)
    let base = cursor.perform(command: "goto 1 month ago").point
    cursor.perform(command: "zoom 1m")
    #expect(cursor.visibleRange.lowerBound == base.index)
    #expect(base.x == (count == 65 ? "2019-03-01" : "2019-03-04"))
    let percent = String(format: "%.1f", (series[count - 1].value / base.value - 1) * 100)
    #expect(Summary(of: series, detail: .full).text.contains("up \(percent)% over the month"))
  }
}
