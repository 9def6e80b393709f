import Testing

@testable import AudioGraphKit
@testable import AudioGraphPage

private func words(of figure: any Figure, ems: Double = 56) throws -> [String] {
  Lettering(try #require(Drawing(figure, pointLimit: 900, .english)), widths: ems...ems).labels.map
  {
    $0.text
  }
}

@Test func sharesHaveTheirPercentages() throws {
  let parts = try Series(name: "Fund", labels: ["Bonds", "Stocks", "Cash"], values: [50, 140, 10])
  let said = try words(of: ShareChart(of: parts))
  #expect(Set(said).isSuperset(of: ["50 (25%)", "140 (70%)", "10 (5%)"]))
}

@Test(arguments: [6.0, 18, 56])
func aLongTailHasAScaleThatStopsAtItsOpenBin(ems: Double) throws {
  let counts = try Series(
    name: "Wait", labels: ["0-100", "100-200", "200-300", "300+"], values: [91, 7, 3, 2])
  let said = try words(of: Histogram(of: counts), ems: ems)
  #expect(said.contains("300+") && !said.contains("400"))
  #expect(said.contains("300") || said.contains("200"))
}

@Test func linesOverNamedStepsKeepTheirNames() throws {
  let months = ["Spring", "Summer", "Autumn"]
  let lines = try [[1.0, 2, 3], [3, 5, 4]].map {
    Study(of: try Series(name: "Rain", labels: months, values: $0))
  }
  let figure = try Figures.choose(lines, Figures.Request(kind: .line)).figure
  #expect(Set(try words(of: figure)).isSuperset(of: months))
}

@Test func aScatterPlotIsHeadedWithBothItsAxes() throws {
  let x = try Series(name: "Height", values: [1, 3, 2, 4])
  let y = try Series(name: "Weight", values: [2, 5, 3, 9])
  #expect(try ScatterPlot(x: x, y: y).title.english == "Weight against Height")
}

@Test func aStackIsFiguredByItsTotals() throws {
  let parts = try [("Shops", [50.0, 40]), ("Online", [5, 45])].map {
    try Series(name: $0, labels: ["North", "South"], values: $1)
  }
  let said = Set(try words(of: StackedChart(of: parts)))
  #expect(said == ["Shops", "Online", "North", "South", "55", "85"])
}

@Test func boxesAreNamedAndHaveAScale() throws {
  let groups = try [("Oak", [10.0, 20, 30]), ("Elm", [20, 40, 50])].map {
    try Series(name: $0, values: $1)
  }
  #expect(Set(try words(of: BoxPlot(of: groups))).isSuperset(of: ["Oak", "Elm", "10", "50"]))
}

@Test(arguments: [(100, true), (200, false)])
func everyBarIsLabelledOrItIsSaidThatTheyAreNot(count: Int, areAll: Bool) throws {
  let labels = (0..<count).map { "Town \($0)" }
  let bars = try BarChart(of: [
    Series(name: "People", labels: labels, values: labels.map { _ in 5 })
  ])
  let said = Set(try words(of: bars))
  #expect(said.isSuperset(of: labels) == areAll)
  #expect(said.contains("Not every label is shown.") != areAll)
}

@Test(arguments: [1e11, 1e13, 1e15, 1e90])
func aHistogramOfCloseHugeValuesHoldsThemAll(least: Double) throws {
  let histogram = Histogram(of: try Series(name: "Count", values: [least, least + 1, least + 2]))
  #expect(
    histogram.bins.allSatisfy { $0.from < $0.to } && histogram.bins.reduce(0) { $0 + $1.count } == 3
  )
  #expect(Picture.svg(of: histogram, title: "").includes("<path"))
}
