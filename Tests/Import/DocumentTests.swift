import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

/// Reads a document from its members after the version, with ' for each double quote.
private func stated(_ members: String, _ change: (inout ImportOptions) -> Void = { _ in }) throws
  -> Import
{
  try read(String("{'chart': 1, \(members)}".map { $0 == "'" ? "\"" : $0 }), change)
}

private let candles: String = """
  'y': {'unit': 'USD'}, 'series': [{'name': 'Alder', 'x': ['2024-01-03', '2024-01-02', '2024-01-04'],
  'y': [10, 40, null], 'open': [11, 39, 9], 'high': [12, 41, 9], 'low': [9, 38, 9],
  'volume': [700, 500, 0]}]
  """

@Test func candlesAreSortedWithTheirFiguresAndNullIsMissing() throws {
  let found = try stated(candles)
  let series = found.series[0]
  #expect(series.pairs == ["2024-01-02=40.0", "2024-01-03=10.0"])
  #expect(series.kind == .close && series.currency == "USD" && series.splits.isEmpty)
  #expect(series.bar(.high, at: 0) == 41 && series.bar(.volume, at: 1) == 700)
  #expect(series.domain.missingCount == 1 && found.warnings.isEmpty)
}

@Test func aColumnIsOneOfASeriesLists() throws {
  let low = try stated(candles) { $0.column = "Low" }.series[0]
  #expect(low.name == "Alder low" && low.map(\.value) == [38, 9, 9] && low.kind == .price)
  let volume = try stated(candles) { $0.column = "volume" }.series[0]
  #expect(volume.map(\.value) == [500, 700, 0] && volume.currency == nil)
  #expect(throws: ImportError.self) { try stated(candles) { $0.column = "bid" } }
}

@Test(arguments: [
  ["2024-03-01", "2024-01-01", "2024-02-01"], ["2021", "2020", "2022"], ["3", "1", "2"],
  ["North", "South", "Total"], ["Mar", "Jan", "Q1"], ["# a", "N/A", "// b"],
])
func labelsStayLabelsInTheirOwnOrder(labels: [String]) throws {
  let found = try stated("'x': {'type': 'label'}, 'series': [{'x': \(labels), 'y': [1, 2, 3]}]")
  #expect(found.series[0].map(\.x) == labels && found.warnings.isEmpty)
  #expect(!found.series[0].domain.isOrdered)
}

@Test func yearsThatAreStatedToBeNumbersAreNoDates() throws {
  let series = try stated(
    "'x': {'name': 'Year', 'type': 'number'}, 'series': [{'x': [2002, 2000, 2001], 'y': [3, 1, 2]}]"
  ).series[0]
  #expect(series.domain.ruler != nil && series.map(\.value) == [1, 2, 3])
}

@Test(arguments: [
  ("[2021, 2020]", "2020", true), ("['2024-02', '2024-01']", "2024-01", true),
  ("['13/01/2024', '12/01/2024']", "2024-01-12", true), ("[20, 10]", "10", false),
  ("['02/01/2024', '01/01/2024']", "02/01/2024", false), ("['b', 'a']", "b", false),
])
func anAxisWithNoTypeIsDatedOnlyIfThatIsClear(x: String, first: String, isDated: Bool) throws {
  let series = try stated("'series': [{'x': \(x), 'y': [1, 2]}]").series[0]
  #expect(series[0].x == first && series.domain.isDated == isDated)
}

@Test func timesKeepTheirClockAndTheirOrderWhenItGoesBack() throws {
  let times = ["01:15:00-05:00", "01:45:00-04:00", "01:30:00-05:00"].map { "2024-11-03T" + $0 }
  let series = try stated("'x': {'type': 'date'}, 'series': [{'x': \(times), 'y': [2, 1, 3]}]")
    .series[0]
  #expect(series.map(\.value) == [1, 2, 3] && series[0].x == "2024-11-03T01:45:00")
}

@Test func namesMeanNothingAndEachSeriesHasItsOwnPlaces() throws {
  let members = """
    'series': [{'name': 'Close', 'x': ['2024-01-02'], 'y': [1]},
    {'name': 'Total', 'x': ['2023-05-01', '2023-05-02'], 'y': [0, 2]}, {'x': ['2022-01-01'], 'y': [3]}]
    """
  let all = try stated(members).series
  #expect(all.map(\.name) == ["Close", "Total", "Series 3"] && all.map(\.count) == [1, 2, 1])
  #expect(all.allSatisfy { $0.kind == .quantity })
  #expect(try stated(members) { $0.series = ["total"] }.series.map(\.name) == ["Total"])
}

@Test(arguments: [
  ("'unit': '€'", Series.Kind.quantity, "EUR", ""), ("'unit': 'tons'", .quantity, "", "tons"),
  ("'unit': '%'", .rate, "", ""), ("'unit': '°C'", .scale, "", "°C"),
  ("'name': 'Price ($)'", .price, "$", ""),
  ("'name': 'Rate (%)', 'unit': 'kg'", .quantity, "", "kg"),
])
func theUnitIsTheStatedOneOrElseTheAxisNames(
  y: String, kind: Series.Kind, currency: String, unit: String
) throws {
  let series = try stated("'y': {\(y)}, 'series': [{'y': [1, 2]}]").series[0]
  #expect(series.kind == kind && series.currency ?? "" == currency && series.unit ?? "" == unit)
}

@Test func edgesGiveAHistogramItsBinsAndBarsTheirNames() throws {
  let members = "'series': [{'edges': [-0.5, 0, 1, 4], 'y': [1, 5, 2]}]"
  let bins = Histogram(of: try stated(members).series[0]).bins
  #expect(bins.map { [$0.from, $0.to, $0.count] } == [[-0.5, 0, 1], [0, 1, 5], [1, 4, 2]])
  let bars = try stated(members) { $0.kind = .bars }.series[0]
  #expect(bars.map(\.x) == ["-0.5 to 0", "0 to 1", "1 to 4"])
}

@Test func theDotsOfAScatterPlotStayPaired() throws {
  let all = try stated("'kind': 'scatter', 'series': [{'x': [2001, 2000, 2000], 'y': [5, 6, 7]}]")
    .series
  #expect(all.map { $0.map(\.value) } == [[2001, 2000, 2000], [5, 6, 7]])
}

@Test(arguments: [
  ("'kind': 'pie', 'series': []", "'kind' in this chart document cannot be 'pie'. Use line, bars"),
  ("'x': {'type': 'time'}, 'series': []", "'x.type' in this chart document cannot be 'time'"),
  ("'approximate': 'yes', 'series': []", "Make it true or false."),
  ("'series': [{'y': [1]}, {'x': [1]}]", "'series[1].y' in this chart document is missing"),
  ("'series': []", "No series has a value"), ("'series': [{'y': [null]}]", "No series has a value"),
  ("'series': [{'x': [1], 'y': [1, 2]}]", "Series 1 has 2 values in 'y', but 1 in 'x'"),
  ("'series': [{'name': 'A', 'y': [1], 'low': []}]", "'A' has 1 value in 'y', but 0 in 'low'"),
  ("'series': [{'y': [1, '2']}]", "record 2: '2' in 'y' of series 1 is not a number"),
  ("'series': [{'y': [1, 1e999]}]", "record 2: '1e999' in 'y'"),
  ("'series': [{'x': ['2023-02-28', '2023-02-29'], 'y': [1, 2]}]", "record 2: '2023-02-29'"),
  ("'x': {'type': 'date'}, 'series': [{'x': ['1/2/2024'], 'y': [1]}]", "in ISO 8601"),
  ("'x': {'type': 'date'}, 'series': [{'x': ['2024-05', '2025'], 'y': [1, 2]}]", "'2025'"),
  ("'series': [{'x': ['2024-05', '2024-05'], 'y': [1, 2]}]", "a second value for 2024-05"),
  ("'series': [{'x': ['a', null], 'y': [1, 2]}]", "record 2: a point of series 1 has no label"),
  ("'series': [{'edges': [0, 2, 1], 'y': [1, 2]}]", "do not make bins"),
  ("'series': [{'edges': [0, 1, 2], 'y': [1, null]}]", "do not make bins"),
])
func aFaultyDocumentIsRefusedWithThePlace(members: String, words: String) {
  let error = #expect(throws: ImportError.self) { try stated(members) }
  #expect(error?.description.contains(words) == true, "\(error?.description ?? "")")
}

@Test func aNewerDocumentIsRefusedAndAnExportsOwnChartIsNot() throws {
  let error = #expect(throws: ImportError.self) { try read(#"{"chart": 2, "series": {}}"#) }
  #expect(error?.description.contains("Update audiograph") == true)
  let yahoo = """
    {"chart": {"result": [{"timestamp": [1704205800, 1704292200],
    "indicators": {"quote": [{"close": [5, 6]}]}}]}, "series": 1}
    """
  #expect(try read(yahoo).series[0].pairs == ["2024-01-02=5.0", "2024-01-03=6.0"])
}

@Test func badPointsAndDoubtsCanBeSkipped() throws {
  let members = "'series': [{'y': [10, 11, 'x', 10, -999, 12, 11, 10, 11]}]"
  let kept = try stated(members) { $0.skipsBadRows = true }
  #expect(Summary(of: kept.series).text.contains("may be wrong at record 5"))
  let clean = try stated(members) { ($0.skipsBadRows, $0.skipsDoubts) = (true, true) }
  #expect(clean.series[0].map(\.value) == [10, 11, 10, 12, 11, 10, 11])
  #expect(clean.warnings.count == 2)
}

@Test(arguments: Summary.Detail.allCases)
func anApproximateChartSaysSoFirstAndTellsNoStep(detail: Summary.Detail) throws {
  // Four months of days, with a leap on March 10 and no points for the end of February.
  let days = (1...4).flatMap { month in (10...(month == 2 ? 12 : 28)).map { "2024-0\(month)-\($0)" }
  }
  let values = days.indices.map { 100.123 + Double($0 % 3) + ($0 < 22 ? 0 : 50) }
  func told(_ flag: Bool) throws -> Summary {
    let members = "'approximate': \(flag), 'series': [{'x': \(days), 'y': \(values)}]"
    return Summary(of: try stated(members).plot, detail: detail)
  }
  let steps = ["on the day", "in one day", "largest", "gap", "average", ".123"]
  #expect(try steps.contains(where: told(false).text.includes))
  let summary = try told(true)
  #expect(summary.sentences[0].phrase.written == "Approximate, from a drawing.")
  #expect(steps.filter(summary.text.includes) == [], "\(summary.text)")
}
