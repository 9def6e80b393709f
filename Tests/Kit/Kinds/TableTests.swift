import AudioGraphKit
import TestSupport
import Testing

func columns(of table: TableAuditor, kind: Series.Kind = .quantity) throws -> [Series] {
  try table.columns.indices.map { column in
    try Series(
      name: table.columns[column], labels: table.rows, values: table.values.map { $0[column] },
      kind: kind)
  }
}

private func yearly(_ name: String, _ values: [Double]) throws -> Series {
  let years = try values.indices.map { try #require(Timestamp(year: 2001 + $0)).seconds }
  return Series(
    name: name, kind: .quantity, domain: Domain(.instants(.year), keys: years), values: values)
}

/// Small numbers tie often. A whole and a remainder are each there half the time.
private func table(seed: Int, hasGaps: Bool = true) -> TableAuditor {
  var chance = Seeded(seed)
  let rows =
    letters.prefix(chance.int(2...9)) + ["Other", "World"].filter { _ in chance.int(0...1) == 0 }
  let columns = ["Old", "New", "Odd", "Big", "Red"].prefix(chance.int(2...5))
  let (most, lift) = (chance.pick([4, 60]), chance.pick([0, 1, 20]))
  let values = rows.indices.map { row in
    columns.indices.map { column in
      hasGaps && row > 1 && column > 0 && chance.int(0...14) == 0
        ? Double.nan : Double(chance.int(1...most) + lift * column)
    }
  }
  return TableAuditor(rows: Array(rows), columns: Array(columns), values: values)
}

/// A full description goes on to each series' own bars, which have their own auditor.
func audit(
  _ plot: some AudioPlot, against table: TableAuditor, location: SourceLocation = #_sourceLocation
) {
  audit(
    { Summary(of: plot, detail: $0) }, by: table.claims, skipping: table.rows + table.columns,
    location: location)
}

@Test(arguments: 0..<40) func everySentenceAboutGroupedBarsIsTrue(seed: Int) throws {
  let table = table(seed: seed)
  audit(try BarChart(of: columns(of: table), title: "Sales"), against: table)
}

@Test(arguments: 40..<55) func everySentenceAboutAGridOfNamesIsTrue(seed: Int) throws {
  let table = table(seed: seed)
  audit(try HeatMap(columns: columns(of: table), title: "Sales"), against: table)
}

private func totalled(_ table: TableAuditor) -> TableAuditor {
  TableAuditor(
    rows: table.rows, columns: table.columns + ["Total"],
    values: table.values.map { $0 + [$0.filter { !$0.isNaN }.sum] })
}

@Test(arguments: 0..<30) func everySentenceAboutAStackIsTrue(seed: Int) throws {
  let table = table(seed: seed)
  let stack = try StackedChart(of: columns(of: table), title: "Sales")
  audit(stack, against: totalled(table))
  #expect(stack.totals.map(\.value) == totalled(table).values.map { $0[table.columns.count] })
  #expect(Summary(of: stack).sentences[0].phrase.written.contains(" in total"))
}

@Test(arguments: 0..<40) func everySentenceAboutBarsThatChangedIsTrue(seed: Int) throws {
  let names = table(seed: seed, hasGaps: false)
  let series = try zip(names.rows, names.values).map(yearly)
  let years = names.columns.indices.map { String(2001 + $0) }
  guard seed % 2 == 0, !names.rows.contains("World") else {
    let table = TableAuditor(rows: names.rows, columns: years, values: names.values)
    return audit(try BarChart(of: series, title: "Sales"), against: table)
  }
  let totals = years.indices.map { year in names.values.map { $0[year] }.sum }
  let table = TableAuditor(
    rows: names.rows + ["Total"], columns: years, values: names.values + [totals])
  audit(try StackedChart(of: series, title: "Sales"), against: table)
}

@Test func answersThatAddUpAreNeverAveraged() throws {
  let table = TableAuditor(
    rows: ["Mon", "Tue", "Wed", "Thu"], columns: ["Good", "Fair", "Poor"],
    values: [[12, 50, 38], [41, 45, 14], [15, 45, 40], [9, 61, 30]])
  let map = try HeatMap(columns: columns(of: table, kind: .rate), title: "Sales")
  audit(map, against: table)
  let text = Summary(of: map).text
  #expect(
    text.hasPrefix(
      "Grid of Sales: Fair is above the others for all 4. Fair ranges from 45% for Tue to 61% for Thu."
    ))
  #expect(text.hasSuffix("which add up to 100%."))
}

@Test(arguments: 0..<8) func everySentenceAboutManyRowsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (rows, areWholes) = (letters + letters.prefix(12).map { $0 + "y" }, seed % 2 == 0)
  let values = rows.map { _ -> [Double] in
    let pair = [Double(chance.int(1...60)), Double(chance.int(1...39))]
    return pair + (areWholes ? [100 - pair.sum] : [])
  }
  let table = TableAuditor(
    rows: rows, columns: ["Old", "New"] + (areWholes ? ["Odd"] : []), values: values)
  let chart = try BarChart(of: columns(of: table, kind: .rate), title: "Sales")
  audit(chart, against: table)
  #expect(Summary(of: chart).text.contains(areWholes ? ", against " : "The middle half"))
}

private func words(_ rows: [String], _ names: [String], _ values: [[Double]]) throws -> String {
  let table = TableAuditor(rows: rows, columns: names, values: values)
  return try Summary(of: BarChart(of: columns(of: table), title: "Sales")).text
}

@Test func likeColumnsAreToldByWhoLeadsOverall() throws {
  let text = try words(
    ["Ax", "Bx", "Cx"], ["Old", "New", "Odd"], [[9, 1, 2], [8, 7, 6], [1, 2, 1]])
  #expect(
    text.contains(
      "Bx is highest on average, at 8 for Old, 7 for New and 6 for Odd. Next comes Ax, at 9, 1 and 2."
    ), "\(text)")
}

@Test func columnsThatDisagreeAreNotAveraged() throws {
  let text = try words(
    ["Ax", "Bx", "Cx"], ["Age", "Speed", "Wins"], [[9, 1, 2], [5, 4, 4], [1, 8, 7]])
  #expect(!text.contains("average") && text.contains("Cx is highest for Speed, at 8"), "\(text)")
}

@Test func datesInHeadingsAreBeforeAndAfter() throws {
  let text = try words(
    ["Ax", "Bx"], ["Sold in May 2021", "Sold in June 2020", "Staff"], [[9, 4, 1], [5, 3, 2]])
  #expect(text.contains("Ax is at 9 in May 2021, up from 4 in June 2020."), "\(text)")
  #expect(
    text.contains("Bx is at 5 in May 2021, up from 3")
      && text.contains("The column 'Staff' is left out"))
}

@Test func groupsAreComparedBeforeAFigureForEveryone() throws {
  let text = try words(["Ax", "Bx"], ["Total", "Men", "Women"], [[20, 10, 30], [7, 5, 9]])
  #expect(text.hasPrefix("Grouped bar chart of Sales: Women is above Men for both."), "\(text)")
}

@Test func stagesAreRankedByTheLast() throws {
  let text = try words(
    ["Ax", "Bx", "Cx", "Dx"], ["Rating", "Heat", "Round", "Final", "Cup"],
    [
      [900, 1, 0.8, 0.3, 0.1], [800, 0.9, 0.9, 0.6, 0.4], [700, 1, 0.2, 0.1, 0], [600, 0, 0, 0, 0],
    ])
  #expect(text.hasPrefix("Grouped bar chart of Sales: Bx is highest for Cup, at 0.4."), "\(text)")
}

@Test func rowsThatAreBandsKeepTheirOrder() throws {
  let text = try words(["18-29", "30-49", "50+"], ["Men", "Women"], [[5, 1], [9, 3], [7, 2]])
  #expect(
    text.contains(
      "In order, for Men and for Women: 5 and 1 for 18-29; 9 and 3 for 30-49; 7 and 2 for 50+."),
    "\(text)")
}

@Test(arguments: 0..<40) func noSentenceAboutBandsIsFalse(seed: Int) throws {
  var chance = Seeded(seed)
  let columns = Array(["Old", "New", "Odd"].prefix(chance.int(2...3)))
  let rows = ["1to2", "3to4", "5to6", "7to8"].map { "A" + $0 }
  let table = TableAuditor(
    rows: rows, columns: columns,
    values: rows.map { _ in columns.map { _ in Double(chance.int(20...60)) } })
  let chart = try BarChart(of: KitTests.columns(of: table), title: "Sales")
  #expect(Summary(of: chart).text.contains("In order"))
  audit(chart, against: table)
}

@Test func aColumnIsNamedOnceWhileTheSentencesStayWithIt() throws {
  let text = try words(
    ["Ax", "Bx", "Cx", "Dx"], ["Age", "Sales", "Pay", "Rooms"],
    [[1, 900, 5e6, 3], [2, 700, 6e6, 9], [3, 800, 2e6, 4], [4, 100, 1e6, 1]])
  #expect(
    text.contains(
      "Ax is highest for Sales, at 900. Next come Cx at 800 and Bx at 700. The lowest is Dx at 100."
    ), "\(text)")
}

@Test func rowsThatAddUpToAHundredNeedNoPercentSign() throws {
  let text = try words(
    ["Ax", "Bx", "Cx"], ["Yes", "No", "Maybe"], [[60, 30, 10], [50, 30, 20], [70, 25, 5]])
  #expect(
    text.contains("Yes is above the others for all 3. Yes ranges from 50")
      && text.hasSuffix("add up to 100."), "\(text)")
}

@Test(arguments: [
  ("All farm uses", 70.0, true), ("Total liquids", 85, false), ("All Is Lost", 70, false),
  ("All the time", 70, false),
])
func aSumThatIsPartedTwoWaysIsStillTheWhole(label: String, most: Double, isWhole: Bool) throws {
  let series = try Series(
    name: "Use", labels: [label, "Ax", "Bx", "Cx"], values: [90, most, 60, 50])
  #expect(Summary(of: series).text.contains("of the rest, Ax is highest") == isWhole)
}

@Test func longLabelsAreSaidWithoutTheirBrackets() throws {
  let rows = ["Ax", "Bx", "Cx"].map { $0 + " (a long way up the river from the town of Rye)" }
  let text = try words(rows, ["Change 2012/13", "Change 2013/14"], [[5, 9], [4, 3], [2, 1]])
  #expect(text.contains("Ax is highest in 2013/14, at 9, up from 5 in 2012/13."), "\(text)")
}

@Test func aColumnOfTotalsLeadsAndIsNotStackedOnItsParts() throws {
  let table = totalled(
    TableAuditor(
      rows: ["North", "South"], columns: ["Shops", "Online"], values: [[50, 5], [40, 45]]))
  let all = try columns(of: table)
  #expect(
    try Summary(of: BarChart(of: all, title: "Sales")).text.hasPrefix(
      "Grouped bar chart of Sales: South is highest in total, at 85."))
  #expect(try StackedChart(of: all).totals.map(\.value) == [55, 85])
}

@Test func partsBelowZeroHangFromIt() throws {
  let table = TableAuditor(
    rows: ["North"], columns: ["Fees", "Costs", "Sales"], values: [[10, -20, 70]])
  let spans = try StackedChart(of: columns(of: table)).marks(pointLimit: 9).map { $0.boxes[0].y }
  #expect(spans == [0.2...0.3, 0...0.2, 0.3...1])
}

@Test func theTableAuditorRefusesWhatIsFalse() {
  let known = TableAuditor(
    rows: ["Ax", "Bx", "Cx", "Other"], columns: ["Old", "New"],
    values: [[5, 6], [3, 9], [2, 1], [7, 8]]
  ).claims
  #expect(known.contains { $0.accepts("Ax is highest for Old, at 5, apart from Other.") })
  for lie in [
    "Ax is highest for Old, at 5.", "Ax is highest for New, at 6.", "New is above Old for all 4.",
    "Next for New comes Cx at 1.", "The lowest for Old is Bx at 3.", "Other is at 8 for Old.",
    "Ax is highest on average, at 5 for Old and 6 for New.", "Next comes Cx, between 1 and 2.",
    "The lowest is Ax, between 5 and 6.", "Old ranges from 2 for Cx to 5 for Bx.",
    "The widest gap is for Ax: 6 for New, against 5 for Old.",
  ] {
    #expect(!known.contains { $0.accepts(lie) }, "\(lie)")
  }
}

private func chosen(_ all: [Series]) throws -> any Figure {
  var request = Figures.Request()
  request.table = "Waste"
  return try Figures.choose(all.map(Study.init(of:)), request).figure
}

@Test(arguments: [(1, ChartKind.bars), (2, .bars), (3, .bars), (4, .line)])
func aFewPeriodsOfManyPlacesAreBars(periods: Int, kind: ChartKind) throws {
  let places = try letters.prefix(5).enumerated().map { place, name in
    var series = try yearly(name, (0..<periods).map { Double(place * 10 + $0) })
    series.groupNames = [name]
    return series
  }
  let figure = try chosen(places)
  #expect(figure.kind == kind)
  if periods == 1 {
    #expect(Summary(of: figure).text.hasPrefix("Bar chart of Waste in 2001: Ex is highest at 40."))
  }
}

@Test(arguments: [
  (["Acme", "Bolt 5", "Korn"], ChartKind.bars), (["Under 20", "20s", "30s"], .bars),
  (["März", "April", "Mai"], .line), (["FY22", "FY23", "FY24"], .line),
])
func labelsAreTimeOnlyIfTheyLookLikeIt(labels: [String], kind: ChartKind) throws {
  let domain = Domain(.steps, keys: [1, 2, 3], labels: labels)
  #expect(
    try chosen([Series(name: "Sales", kind: .quantity, domain: domain, values: [4, 9, 2])]).kind
      == kind)
}

@Test(arguments: [([34.0, 31, 35], ChartKind.histogram), ([34, 31, 12], .bars)])
func percentagesOfBandsAreBinsOnlyIfTheyMakeAWhole(values: [Double], kind: ChartKind) throws {
  let series = try Series(
    name: "Share of respondents", labels: ["20-29", "30-39", "40-49"], values: values, kind: .rate)
  #expect(try chosen([series]).kind == kind)
}

@Test func barsAreRankedByTheLatestPeriodThatIsFact() throws {
  let all = try [("Oil", [5.0, 6, 9]), ("Gas", [3, 7, 8])].map { name, values in
    var series = try yearly(name, values)
    series.remarks = [Remark(index: 2, meaning: .estimate)]
    return series
  }
  #expect(
    try Summary(of: BarChart(of: all, title: "Sales")).text
      .hasPrefix("Grouped bar chart of Sales: Gas is highest in 2002, at 7, up from 3 in 2001."))
}

@Test func partsThatCancelLeaveNoDust() throws {
  let table = TableAuditor(
    rows: ["North"], columns: ["Fees", "Sales", "Costs"], values: [[0.1, 0.2, -0.3]])
  #expect(try StackedChart(of: columns(of: table)).totals.map(\.value) == [0])
}

@Test func aTieIsNotNamedWithAReversal() throws {
  let text = try words(
    Array(letters.prefix(6)), ["Men", "Women"],
    [[1, 9], [2, 8], [3, 7], [4, 6], [5, 5], [6, 2]])
  #expect(text.contains("Women is above Men for 4 of the 6, and below it only for Fx."), "\(text)")
}

@Test func aFewDatedColumnsThatOpenAWideTableAreBeforeAndAfter() throws {
  let text = try words(
    ["Ax", "Bx"], ["2023 units", "2019 units", "Staff", "Age", "Area"],
    [[9, 4, 1, 2, 3], [5, 3, 2, 2, 2]])
  #expect(
    text.hasPrefix(
      "Grouped bar chart of Sales units: Ax is at 9 in 2023, up from 4 in 2019."),
    "\(text)")
}

@Test(arguments: [true, false]) func aStackOverYearsIsToldByTheCourseOfItsTotal(isDated: Bool)
  throws
{
  let all: [String: [Double]] = ["Army": [5, 9, 30, 16, 12, 11], "Navy": [5, 5, 6, 6, 7, 9]]
  let parts = try all.sorted { $0.key < $1.key }.map { name, values in
    try isDated
      ? yearly(name, values)
      : Series(
        name: name, labels: (2001...2006).map { String($0) }, values: values, kind: .quantity)
  }
  let opening = "Stacked chart of Sales: "
  let summary = try Summary(of: StackedChart(of: parts, title: "Sales"))
  #expect(summary.text.hasPrefix(opening + "Total was 20 in 2006"), "\(summary.text)")
  #expect(summary.text.contains("Total peaked at 36 in 2003. Of the other 2, Army ended highest"))
  var auditor = LevelsAuditor(all.merging(["Total": [10, 14, 36, 22, 19, 20]]) { $1 })
  let sentences = summary.sentences.map { String($0.phrase.written.trimmingPrefix(opening)) }
  let faults = sentences.filter { !auditor.isTrue($0) }
  #expect(faults.isEmpty, "\(faults)")
}

@Test func aStackWhosePartsComeAndGoKeepsItsDates() throws {
  let parts = try [("Oil", 0, [10.0, 20, 30, 45]), ("Gas", 2, [70, 50, 40, 30])].map {
    name, start, values in
    try Series(
      name: name, times: values.indices.compactMap { Timestamp(year: 2001 + start + $0) },
      values: values, kind: .quantity)
  }
  let text = try Summary(of: StackedChart(of: parts, title: "Sales")).text
  #expect(
    text.contains("Total was 30 in 2006") && text.contains("peaked at 100 in 2003"), "\(text)")
}

@Test func thePartsOfAWholeAreNotAveragedWithAColumnBesideThem() throws {
  let table = TableAuditor(
    rows: ["Ax", "Bx", "Cx", "Dx"], columns: ["Good", "Fair", "Poor", "Turnout"],
    values: [[12, 50, 38, 80], [41, 45, 14, 70], [15, 45, 40, 60], [9, 61, 30, 75]])
  let text = try Summary(of: BarChart(of: columns(of: table, kind: .rate), title: "Sales")).text
  #expect(
    text.hasPrefix("Grouped bar chart of Sales: Fair is above the others for all 4."), "\(text)")
  #expect(text.contains("The column 'Turnout' is left out"))
}

@Test func aFewRowsThatSplitTwoWaysAreAllTold() throws {
  let table = TableAuditor(
    rows: ["Ax", "Bx", "Cx", "Dx", "Ex"], columns: ["Old", "New"],
    values: [[42, 58], [63, 37], [70, 30], [4, 96], [75, 25]])
  let chart = try BarChart(of: columns(of: table, kind: .rate), title: "Sales")
  #expect(
    Summary(of: chart).text.contains("Next come Cx at 70%, Bx at 63%, Ax at 42% and Dx at 4%."))
  audit(chart, against: table)
}

@Test func twoColumnsAreToldByTheWidestGapEachWay() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx"], ["Old", "New"], [[17, 7], [11, 22], [12, 13], [9, 8]])
  #expect(text.contains("The other way, it is for Ax: 17, against 7."), "\(text)")
}

@Test func theNumbersOfNumberedRowsAreNotSaid() throws {
  let text = try sales(
    ["1. Cooks", "2. Clerks", "3. Vets"], ["Old", "New"], [[17, 27], [11, 22], [12, 13]])
  #expect(text.hasPrefix("Grouped bar chart of Sales: Cooks is highest"), "\(text)")
}

@Test func aFewRowsOfTwoColumnsThatCrossAreAllTold() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx"], ["Old", "New"], [[10, 20], [6, 7], [8, 5], [3, 2]])
  #expect(text.contains("Next come Bx, at 7 and 6; Cx, at 5 and 8; and Dx, at 2 and 3."), "\(text)")
}

@Test func columnsThatAreBandsAreToldByTheirAveragesInOrder() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx"], ["16-24", "25-44", "45-64", "65+"],
    [[90, 70, 40, 14], [60, 74, 50, 20], [30, 39, 21, 2], [60, 61, 37, 12]])
  #expect(
    text.contains("The averages are 60 for 16-24, 61 for 25-44, 37 for 45-64 and 12 for 65+."),
    "\(text)")
}

@Test func theLowestOfTwoLikeColumnsIsTheLowestOfBoth() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx", "Ex", "Fx"], ["Old", "New"],
    [[93, 90], [80, 70], [70, 38], [56, 55], [60, 50], [61, 51]])
  #expect(text.contains("The lowest for New is Cx at 38."), "\(text)")
}

private func sales(_ rows: [String], _ names: [String], _ values: [[Double]]) throws -> String {
  let table = TableAuditor(rows: rows, columns: names, values: values)
  return try Summary(of: BarChart(of: columns(of: table), title: "Sales")).text
}

@Test(arguments: 0..<30) func everySentenceAboutManyBandsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let rows = (0..<chance.int(6...12)).map { "Age\($0)0to\($0)9" }
  let peaks = [chance.int(0...11), chance.int(0...11)]
  let values = rows.indices.map { row in
    peaks.map { Double(100 - 8 * abs(row - $0) + chance.int(0...5)) }
  }
  let table = TableAuditor(rows: rows, columns: ["Old", "New"], values: values)
  let chart = try BarChart(of: columns(of: table), title: "Sales")
  audit(chart, against: table)
  #expect(Summary(of: chart).text.contains("In order"))
}

@Test func manyBandsAreToldByTheirCourse() throws {
  let values: [Double] = [56, 86, 93, 91, 85, 70, 60, 48, 40]
  let series = try Series(name: "Skill", labels: (0..<9).map { "\($0)0-\($0)9" }, values: values)
  let text = Summary(of: series).text
  #expect(
    text.contains("56 for 00-09; rising to 93 for 20-29; falling to 40 for 80-89."), "\(text)")
}

@Test func answersDownTheSideAreToldAsThoseAcrossAre() throws {
  let text = try sales(
    ["Never", "Rarely", "Often"], ["North", "South", "East", "West"],
    [[40, 30, 20, 45], [35, 30, 20, 40], [25, 40, 60, 15]])
  #expect(text.contains("Often ranges from 15 for West to 60 for East."), "\(text)")
}

@Test func aColumnThatIsMostlyBelowZeroSaysSo() throws {
  let values: [[Double]] = [[-2, -1], [-1, -3], [1, -2], [2, -4]]
  let table = TableAuditor(
    rows: ["Ax", "Bx", "Cx", "Dx"], columns: ["2020", "2021"], values: values)
  audit(try BarChart(of: columns(of: table), title: "Sales"), against: table)
  #expect(try sales(table.rows, table.columns, values).contains("In 2021, all 4 are below zero."))
}

@Test func aPeriodBetweenTheEndsThatIsHighestIsTold() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx"], ["2020", "2021", "2022"],
    [[1, 9, 2], [2, 8, 3], [1, 7, 4], [3, 8, 1]])
  #expect(text.contains("2021 is above the others for all 4."), "\(text)")
}

@Test func beforeAndAfterAreBarsThatChanged() throws {
  let text = try sales(["Ax", "Bx", "Cx"], ["Before", "After"], [[9, 7], [6, 5], [8, 2]])
  #expect(
    text.contains("From Before to After, all 3 are down. Cx is down most, from 8 to 2."), "\(text)")
}

@Test func unlikeMeasuresAreRankedInTheOneThatSortsThem() throws {
  let values = (0..<10).map { row in
    [5000 + row * 7 % 10, row * 3 % 10, 90 - row, row * 9 % 10].map(Double.init)
  }
  let text = try sales(letters.prefix(10).map { $0 }, ["Staff", "Age", "Pay", "Sites"], values)
  #expect(text.contains("Sales: \(letters[0]) is highest for Pay, at 90."), "\(text)")
}

@Test func longHeadingsAreCountedAndNotRecited() throws {
  let names = ["red", "old", "new", "big", "odd"].map {
    "Share of all the drivers who had a \($0) car at night"
  }
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx"], names, (1...4).map { row in (1...5).map { Double(row * $0) } })
  #expect(text.hasSuffix("old car at night and 3 more."), "\(text)")
}

@Test func fractionsOfAWholeAreToldInPercent() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx"], ["Old", "New", "Odd"],
    [[0.5, 0.3, 0.2], [0.625, 0.275, 0.1], [0.7, 0.1, 0.2]])
  #expect(text.contains("Old ranges from 50% for Ax to 70% for Cx."), "\(text)")
}

@Test func flagsAndFractionsAreNotComparedWithCounts() throws {
  let rows = (0..<30).map { "R\($0)x" }
  let values = (0..<30).map { (row: Int) -> [Double] in
    let odds: Double = Double(row + 40) / 100
    return [Double(row % 7 + 1), odds, Double(row % 2)]
  }
  let text = try sales(rows, ["Round", "Odds", "Won"], values)
  #expect(
    !text.contains("above") && text.hasSuffix("'Won' is left out; --column gives it."), "\(text)")
}

@Test func aPercentageInALabelIsNotSaid() throws {
  let text = try sales(
    ["Ax (60%)", "Bx (30%)", "Cx (10%)"], ["Old", "New"], [[9, 7], [6, 5], [8, 2]])
  #expect(text.contains("Ax is highest") && !text.contains("%"), "\(text)")
}

@Test func aCourseKeepsItsPeakAndEndsAtTheLastBand() throws {
  let values: [Double] = [52, 68, 79, 86, 93, 95, 94, 93, 91, 2]
  let labels = (0..<9).map { "\($0)0-\($0)9" } + ["Not stated"]
  let text = Summary(of: try Series(name: "Cars", labels: labels, values: values)).text
  #expect(text.contains("rising to 95 for 50-59; falling to 91 for 80-89."), "\(text)")
  #expect(text.contains("Not stated at 2"), "\(text)")
}

@Test func aRemainderThatTopsALesserColumnIsGivenThere() throws {
  let text = try sales(
    ["Ax", "Bx", "Cx", "Dx", "Ex", "Fx", "Other"], ["Old", "New"],
    [[90, 6], [80, 5], [70, 4], [60, 3], [50, 2], [40, 1], [35, 30]])
  #expect(text.contains("Other is at 30 for New."), "\(text)")
}

@Test(arguments: 0..<30) func everySentenceAboutTheSidesOfAScaleIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let rows = Array(letters.prefix(chance.int(3...9)))
  let shares = rows.map { _ -> [Double] in
    let some = (0..<3).map { _ in Double(chance.int(4...30)) }
    return some + [100 - some.sum]
  }
  let answers = TableAuditor(
    rows: rows, columns: ["Very good", "Good", "Bad", "Very bad"], values: shares)
  let sides = TableAuditor(
    rows: rows, columns: ["good", "bad"], values: shares.map { [$0[0] + $0[1], $0[2] + $0[3]] })
  let chart = try BarChart(of: columns(of: answers, kind: .rate), title: "Sales")
  let sided = Claim("(.*): adding up each side, (.*)") { said in
    sides.claims.contains { $0.accepts("\(said[0].text): \(said[1].text).") }
  }
  #expect(sided.accepts(Summary(of: chart).sentences[0].phrase.written))
  audit(
    { Summary(of: chart, detail: $0) }, by: sides.claims + [sided], skipping: rows + answers.columns
  )
}
