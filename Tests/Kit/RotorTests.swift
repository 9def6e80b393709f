import AudioGraphKit
import TestSupport
import Testing

/// Up to 130 on January 29, down to 90 on February 26, and up again, with one jump and one blank.
private func hills() throws -> Series {
  var values = ramp(100, 130, 20) + ramp(130, 90, 20) + ramp(90, 110, 20) + ramp(120, 126, 6)
  values[45] = .nan
  return try daily(values)
}

@Test(arguments: [
  (Rotor.point, ["101.50, on the 2nd", "103.00, on the 3rd"]),
  (
    .week,
    [
      "104.50, January 4, 2019, up 4.5% since January 1, 2019",
      "112.00, January 11, 2019, up 7.2% for the week",
    ]
  ),
  (
    .month,
    ["126.00, January 31, 2019, up 26% since January 1, 2019", "92.00, down 27% for February 2019"]
  ),
  (
    .quarter,
    ["123.00, March 29, 2019, up 23% since January 1, 2019", "125.00, up 1.6% for Q2 2019 so far"]
  ),
  (.year, ["125.00, April 2, 2019, up 25% since January 1, 2019", "No later year."]),
  (
    .phase,
    [
      "130.00, January 29, 2019, up 30% since January 1, 2019, highest close",
      "90.00, February 26, 2019, down 30.8% since January 29, 2019, lowest close",
    ]
  ),
  (.peak, ["130.00, January 29, 2019, highest close", "No later peak."]),
  (.trough, ["90.00, February 26, 2019, lowest close", "No later trough."]),
  (
    .crossing,
    ["109.00, March 25, 2019, crossed above its 50-day average", "No later average crossing."]
  ),
  (.missing, ["96.00, March 6, 2019, after 1 missing value", "No later gap."]),
])
func eachRotorLandsAndTells(rotor: Rotor, answers: [String]) throws {
  var cursor = Cursor(try hills())
  #expect(!cursor.perform(.rotor(rotor)).isBoundary)
  #expect(answers.map { _ in cursor.perform(.next).terse.written } == answers)
}

@Test func theBigMoveRotorEndsOnTheJump() throws {
  var cursor = Cursor(try hills())
  cursor.perform(.rotor(.bigMove))
  #expect(cursor.perform(.step(99)).terse.written == "120.00, up 10.1%, March 26, 2019")
}

@Test func detailsGiveTheBarAndItsVolumeAgainstTheUsual() throws {
  let bars = (0..<50).map { index in
    PriceBar(
      time: Timestamp(seconds: Seconds(Day.weekdays[index].number) * 86_400), open: 99, high: 151,
      low: 98,
      close: index == 49 ? 150 : 100, volume: index == 49 ? 2500 : 1000)
  }
  var cursor = Cursor(try Series(name: "Acme", bars: bars))
  cursor.perform(.last)
  #expect(
    cursor.perform(.details).terse.written == """
      Close 150, Monday, March 11, 2019, up 50, 50%. Open 99, high 151, low 98, volume 2,500, which \
      is 2.5 times its usual. Above its 50-day average of 101.
      """)
}

@Test(arguments: [
  (
    "compare",
    "Up 50, 50%, from 100 on January 1, 2019 to 150 on January 8. Adjusted for the 4-for-1 split on January 4, 2019."
  ),
  ("compare 7 jan", "Up 30, 25%, from 120 on January 7, 2019 to 150 on January 8."),
  (
    "compare 400",
    "Up 50, 50%, from 100 to 150 on January 8, 2019. That takes 400 as a price before the 4-for-1 split on January 4, 2019."
  ),
  (
    "compare 125",
    "Up 25, 20%, from 125 to 150 on January 8, 2019. That takes 125 as a price after the 4-for-1 split on January 4, 2019."
  ),
  (
    "compare 2019",
    "Up 50, 50%, from 100 on January 1, 2019 to 150 on January 8. Adjusted for the 4-for-1 split on January 4, 2019."
  ),
  ("compare 5 May 1990", "'5 May 1990' is before the first point. Compare with a price."),
])
func aComparisonNeverCrossesASplitInSilence(command: String, words: String) throws {
  let bars = zip([400.0, 400, 400, 100, 120, 150], Day.weekdays).map { close, day in
    var bar = PriceBar(time: Timestamp(seconds: Seconds(day.number) * 86_400), close: close)
    bar.split = day.day == 4 ? 4 : nil
    return bar
  }
  var cursor = Cursor(try Series(name: "Acme", bars: bars))
  cursor.perform(.mark)
  cursor.perform(.last)
  #expect(cursor.perform(command: command).terse.written == words)
}

/// The last point is Monday, February 24, 2020.
@Test(arguments: [
  ("1 week ago", "2020-02-17"), ("a year ago", "2019-02-25"), ("two days ago", "2020-02-24"),
  ("last month", "2020-01-24"), ("yesterday", "2020-02-21"), ("ytd", "2019-12-31"),
  ("year to date", "2019-12-31"),
])
func relativeDatesCountFromTheLastPoint(typed: String, x: String) throws {
  var cursor = Cursor(try daily(ramp(1, 301, 300)))
  #expect(cursor.perform(command: "goto " + typed).point.x == x)
  cursor.perform(command: "zoom " + typed)
  #expect(cursor.visibleSeries[0].x == x)
}

@Test func helpComesInShortGroupsThatNameEveryCommand() throws {
  var cursor = Cursor(try daily([1, 2]))
  let groups = ([""] + HelpTopic.allCases.map(\.rawValue)).map {
    cursor.perform(command: "help " + $0).terse.written
  }
  #expect(groups.allSatisfy { $0.split(separator: " ").count <= 30 })
  for name in CommandParser.names where name != "open" && name != "back" {
    #expect(groups.contains { $0.includes(name) }, "\(name)")
  }
}
