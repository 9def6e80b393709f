import AudioGraphKit
import TestSupport
import Testing

extension ChartPresenter {
  fileprivate convenience init(_ all: Series...) {
    self.init()
    show(all)
  }

  fileprivate func show(_ all: [Series]) { show(.series(all, Formatting())) }
  fileprivate var element: ElementDescription { element(actions: nil, canPlay: false) }
  fileprivate func names(_ actions: [Cursor.Action]?, canPlay: Bool = false) -> [String] {
    element(actions: actions, canPlay: canPlay).customActions.map(\.name)
  }
}

@Test func aChartWithNoDataSaysSoAndOffersNothing() throws {
  let chart = ChartPresenter()
  for _ in 1...2 {
    chart.show([])
    #expect(chart.element.label.written == "Chart" && chart.element.value.written == "No data")
    #expect(chart.element.traits.isEmpty && chart.names(nil, canPlay: true).isEmpty)
    #expect(chart.graph == nil && chart.perform(.next) == nil)
    chart.show([try daily([10, 12])])
    #expect(chart.element.traits == .adjustable && chart.graph?.chart.lines[0].values == [10, 12])
  }
}

@Test func equalDataIsNotStudiedAgain() throws {
  let chart = ChartPresenter(try daily([10, 12, 9]))
  let (figure, graph) = (chart.cursor?.figure, chart.graph)
  _ = chart.perform(.previous, isSwipe: true)
  chart.show([try daily([10, 12, 9])])
  #expect(chart.cursor?.figure === figure && chart.graph === graph && chart.cursor?.index == 1)
  chart.show([try daily([10, 13, 9])])
  #expect(chart.graph?.chart.lines[0].values == [10, 13, 9])
  #expect(chart.element.value.written.hasPrefix("13, "))
}

@Test func anAppsOwnCursorIsNotStudiedAgainUntilItZooms() throws {
  var cursor = Cursor(try daily([10, 12, 9, 11]))
  let chart = ChartPresenter()
  chart.show(.cursor(cursor))
  let graph = chart.graph
  cursor = try #require(chart.perform(.next)).cursor
  chart.show(.cursor(cursor))
  #expect(chart.graph === graph && cursor.index == 1)
  cursor.perform(command: "zoom 2019-01-02 2019-01-03")
  chart.show(.cursor(cursor))
  #expect(chart.graph?.chart.lines[0].values == [12, 9])
}

@Test func anotherFormattingRewordsTheGraph() throws {
  let series = try daily([10, 12])
  let chart = ChartPresenter(series)
  #expect(chart.graph?.chart.yAxis.describe(12) == "12")
  chart.show(.series([series], Formatting(value: { "\($0) EUR" })))
  #expect(chart.graph?.chart.yAxis.describe(12) == "12.0 EUR")
}

@Test func aLineFollowsItsLatestPriceUnlessTheListenerHasMovedAway() throws {
  let chart = ChartPresenter(try daily([10, 12]))
  #expect(chart.cursor?.point.value == 12)
  chart.show([try daily([10, 12, 9])])
  #expect(chart.cursor?.point.value == 9)
  _ = chart.perform(.previous)
  chart.show([try daily([.nan, 12, 9, 11])])
  #expect(chart.cursor?.point.x == "2019-01-02")
  chart.show([try daily([1, 2, 3], name: "Bolt")])
  #expect(chart.cursor?.point.value == 3)
}

@Test func aStepSizeThatNewDataLacksIsDropped() throws {
  let chart = ChartPresenter(try daily(ramp(10, 20, 90)))
  #expect(chart.perform(.rotor(.month))?.cursor.rotor == .month)
  chart.show([try daily([10, 11, 12])])
  #expect(chart.perform(.previous)?.cursor.point.value == 11)
}

@Test func whatAScreenReaderWouldNotReadIsSpoken() throws {
  let chart = ChartPresenter(try daily([10, 12, 9]))
  #expect(chart.perform(.next, isSwipe: true)?.words?.written == "End. 9, January 3, 2019")
  #expect(try #require(chart.perform(.previous, isSwipe: true)).words == nil)
  #expect(chart.perform(.first)?.words?.written == "10, Tuesday, January 1, 2019")
  #expect(chart.perform(.summary)?.words?.written.hasPrefix("Acme closed at 9") == true)
  let playing = try #require(chart.perform(.play))
  #expect(playing.words?.written == "Range 9 to 12." && playing.announcement.stretch == 0...2)
}

@Test func onlyActionsThatApplyAreOffered() throws {
  let line = ChartPresenter(try daily([10, 12, 9]))
  #expect(line.names(nil, canPlay: true).prefix(3) == ["Summary", "Play", "Latest point"])
  let chosen: [Cursor.Action] = [.worst, .play, .down, .nextSeries, .rotor(.year), .above(11)]
  #expect(line.names(chosen) == ["Largest fall", "Next above 11"] && line.names([]).isEmpty)
  let bars = ChartPresenter(try Series(name: "Sales", labels: ["A", "B"], values: [1, 2]))
  #expect(
    bars.names(nil) == ["Summary", "Last point", "First point", "Highest", "Lowest", "Details"])
  #expect(bars.cursor?.point.x == "A")
}

@Test func everyActionHasItsOwnName() throws {
  let days = try [2, 3].map { try #require(Timestamp(year: 2019, month: 1, day: $0)) }
  let actions: [Cursor.Action] = [
    .next, .previous, .step(5), .step(.min), .first, .last, .minimum, .maximum, .worst, .best,
    .nextRotor, .previousRotor, .nextSeries, .previousSeries, .details, .position, .repeatLast,
    .mark, .compare, .zoomOut, .play, .faster, .slower, .summary, .braille, .favorite, .help,
    .move(to: .max), .go(to: days[0]), .rotor(.point), .above(11), .below(11), .compare(with: 9),
    .compare(since: days[0]), .series(named: "Bolt"), .zoom(from: days[0], to: days[1]),
  ]
  let chart = ChartPresenter(try daily([10, 12, 9]), try daily([1, 2, 3], name: "Bolt"))
  #expect(Set(chart.names(actions, canPlay: true)).subtracting(["Step"]).count == actions.count)
}

@Test func severalSeriesAreSummarizedTogetherAndSteppedInTurn() throws {
  let all = [try daily([10, 12, 9]), try daily([1, 2, 3], name: "Bolt")]
  let chart = ChartPresenter(all[0], all[1])
  let summary = try #require(chart.perform(.summary)?.words?.written)
  #expect(
    summary.contains("Acme") && summary.contains("Bolt") && chart.graph?.chart.lines.count == 2)
  #expect(chart.perform(.nextSeries)?.words?.written.contains("Bolt") == true)
  #expect(chart.element.label.written == "Bolt, chart, series 2 of 2")
  chart.show(all.reversed())
  #expect(chart.element.label.written == "Bolt, chart, series 1 of 2")
}

@Test func seriesThatShareNoScaleAreGraphedInTurn() throws {
  let chart = ChartPresenter(try daily([10, 12, 9]), try daily([4, 5, 3], name: "Y", kind: .rate))
  _ = chart.perform(.nextSeries)
  #expect(chart.graph?.chart.lines.map(\.values) == [[4, 5, 3]])
}

@Test func aPlotThatIsMadeAgainKeepsItsPlace() throws {
  let sales = try Series(name: "Sales", labels: ["A", "B", "C"], values: [1, 2, 3])
  let (chart, plot) = (ChartPresenter(), try ShareChart(of: sales))
  chart.show(.plot(plot.content, Formatting()))
  let graph = chart.graph
  _ = chart.perform(.next)
  chart.show(.plot(plot.content, Formatting()))
  #expect(chart.graph === graph)
  chart.show(.plot(try ShareChart(of: sales).content, Formatting()))
  #expect(chart.cursor?.point.x == "B")
}
