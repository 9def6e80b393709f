import AudioGraphKit
import TestSupport
import Testing

private func bars(_ name: String, _ pairs: KeyValuePairs<String, Double>) throws -> Series {
  try Series(name: name, labels: pairs.map(\.key), values: pairs.map(\.value))
}

@Test func severalPricesArePercentChangeOnOneAxisOfDates() throws {
  let bolt = try daily([8, .nan, 6, 10], name: "Bolt")
  let chart = try #require(ChartDescription(of: [try daily([100, 150, 125, 200]), bolt]))
  #expect(chart.title == "Acme and Bolt" && chart.xAxis.categories == nil)
  #expect(chart.lines.map(\.values) == [[0, 50, 25, 100], [0, -25, 25]])
  #expect(chart.lines.map(\.positions) == [[0, 1, 2, 3], [0, 2, 3]])
  #expect(chart.xAxis.describe(2) == "January 3, 2019" && chart.xAxis.range == 0...3)
  #expect(chart.yAxis.range == -25...100 && chart.yAxis.describe(-25) == "down 25%")
  #expect(ChartDescription(of: []) == nil)
}

@Test func seriesThatShareNoScaleAreNotDrawnOnOne() throws {
  let rate = try daily([4, 5, 3], name: "Yield", kind: .rate)
  let chart = try #require(ChartDescription(of: [try daily([100, 150, 125]), rate]))
  #expect(chart.title == "Acme" && chart.lines.map(\.values) == [[100, 150, 125]])
  #expect(chart.summary.contains("Yield"))
}

@Test func groupedBarsAreMatchedByCategory() throws {
  let all = [try bars("2023", ["North": 3, "South": 5, "West": 4]), try bars("2024", ["West": 9])]
  let chart = ChartDescription(of: try BarChart(of: all))
  #expect(chart.xAxis.categories == ["North", "South", "West"] && chart.yAxis.range == 3...9)
  #expect(chart.lines.map(\.positions) == [[0, 1, 2], [2]])
  #expect(chart.lines.map(\.values) == [[3, 5, 4], [9]] && !chart.lines[0].isContinuous)
}

@Test func categoriesOfOneNameStayApart() throws {
  let chart = ChartDescription(of: try bars("Sales", ["A": 1, "A (2)": 2, "A": 3, "A": 4]))
  #expect(chart.xAxis.categories == ["A", "A (2)", "A (3)", "A (4)"])
  #expect(chart.lines[0].values == [1, 2, 3, 4] && chart.xAxis.describe(2) == "A")
}

@Test func sharesAndBinsAreCategories() throws {
  let fund = try bars("Fund", ["Oil": 1, "Gas": 2, "Oil": 4])
  let shares = ChartDescription(of: try ShareChart(of: fund))
  #expect(shares.xAxis.categories == ["Oil", "Gas"] && shares.lines[0].values == [5, 2])
  let ages = try bars("Age", ["0-9": 2, "10-19": 7, "20-29": 3])
  let bins = ChartDescription(of: Histogram(of: ages))
  #expect(bins.xAxis.categories?.count == 3 && bins.lines[0].values == [2, 7, 3])
  #expect(bins.xAxis.title == "Age" && bins.yAxis.title == "Count")
}

@Test func dotsAndCurvesLieAtTheirOwnNumbers() throws {
  let (x, y): ([Double], [Double]) = ([10, 1, 2.5], [7, 3, 4])
  let plot = try ScatterPlot(x: Series(name: "Dose", values: x), y: Series(name: "Gain", values: y))
  let curve = try Series(name: "Gain", x: x, xName: "Dose", values: y)
  let charts = [ChartDescription(of: plot), ChartDescription(of: curve)]
  for chart in charts {
    #expect(chart.lines[0].positions == [1, 2.5, 10] && chart.lines[0].values == [3, 4, 7])
    #expect(chart.xAxis.title == "Dose" && chart.xAxis.range == 1...10)
    #expect(chart.xAxis.describe(2.5) == "2.5" && chart.xAxis.categories == nil)
  }
  #expect(charts.map(\.lines[0].isContinuous) == [false, true])
}

@Test func aGridHasALineForEachRow() throws {
  let columns = [try bars("Tea", ["Ann": 1, "Bo": 2]), try bars("Milk", ["Bo": 4, "Cy": 6])]
  let chart = ChartDescription(of: try HeatMap(columns: columns, title: "Cups"))
  #expect(chart.title == "Cups" && chart.xAxis.categories == ["Tea", "Milk"])
  #expect(chart.lines.map(\.name) == ["Ann", "Bo", "Cy"])
  #expect(chart.lines.map(\.values) == [[1], [2, 4], [6]])
  #expect(chart.lines.map(\.positions) == [[0], [0, 1], [1]])
}
