import AudioGraphKit
import TestSupport
import Testing

private func words(_ table: TableAuditor, title: String = "Sales", kind: Series.Kind = .quantity)
  throws -> String
{
  Summary(of: try BarChart(of: columns(of: table, kind: kind), title: title)).text
}

@Test func answersThatGoOneWayAlongTheRowsAreSaidTo() throws {
  let table = TableAuditor(
    rows: ["School", "College", "Degree", "Doctorate"], columns: ["Good", "Fair", "Poor"],
    values: [[40, 25, 35], [48, 27, 25], [60, 24, 16], [70, 26, 4]])
  audit(try BarChart(of: columns(of: table, kind: .rate), title: "Sales"), against: table)
  #expect(
    try words(table, kind: .rate).contains(
      """
      Good rises from 40% for School to 70% for Doctorate. Poor falls from 35% for School to 4% for \
      Doctorate. Fair ranges from 24% for Degree to 27% for College.
      """))
}

@Test(arguments: [1.0, -1]) func twoUnlikeMeasuresThatGoTogetherAreSaidTo(sign: Double) throws {
  let values = (0..<14).map { row -> [Double] in
    let jitter: [Double] = [0, 4, -4]
    return [Double(700 + 20 * row), (20 + sign * (Double(row) + jitter[row % 3])) / 5]
  }
  let table = TableAuditor(
    rows: Array(letters.prefix(14)), columns: ["Pay", "Debt"], values: values)
  audit(try BarChart(of: columns(of: table), title: "Sales"), against: table)
  #expect(
    try words(table).contains(
      "Where Pay is higher, Debt tends to be \(sign > 0 ? "higher" : "lower")."))
}

@Test func headingsThatEndInOneWordAreOneMeasure() throws {
  let table = TableAuditor(
    rows: ["North", "South", "West"], columns: ["Lowest fifth", "Middle fifth", "Top fifth"],
    values: [[2, 50, 900], [1, 70, 4000], [3, 20, 700]])
  #expect(try words(table).contains("Top fifth is above the others for all 3."))
}

@Test func theMeasureThatTheTitleSpeaksOfIsRanked() throws {
  let table = TableAuditor(
    rows: ["North", "South", "West", "East"], columns: ["People", "Rent paid", "Rent per head"],
    values: [[9000, 800, 0.09], [4000, 900, 0.22], [7000, 500, 0.07], [5000, 600, 0.12]])
  let told = try words(table, title: "Where rents bite hardest")
  #expect(told.contains("hardest: South is highest for Rent per head"), "\(told)")
}

@Test(arguments: [("Other", "Other machinery"), ("Remaining fees", "Remaining rent")])
func ofSeveralOthersOneThatNamesSomethingIsAPart(first: String, second: String) throws {
  let bars = try Series(
    name: "Sales", labels: ["Food", "Fuel", first, second], values: [5, 3, 2, 9])
  #expect(Summary(of: bars).text.hasPrefix("Bar chart of Sales: \(second) is highest at 9."))
}

@Test func twoSpreadsOverSeveralBandsAreEachToldByTheirCourse() throws {
  let table = TableAuditor(
    rows: ["0-9", "10-19", "20-29", "30-39", "40-49"], columns: ["Old", "New"],
    values: [[57, 12], [20, 14], [13, 20], [6, 26], [4, 28]])
  #expect(
    try words(table, kind: .rate).contains(
      """
      In order, for Old: 57% for 0-9; falling to 4% for 40-49. In order, for New: 12% for 0-9; \
      rising to 28% for 40-49.
      """))
}

@Test func aRateIsNotComparedWithASum() throws {
  let table = TableAuditor(
    rows: ["North", "South", "West"], columns: ["Score per year", "Score"],
    values: [[4, 4], [2, 14], [1, 9]])
  #expect(try !words(table).contains("above") && !words(table).contains("gap"))
}

@Test func inALongListOfWordsNoneIsAWhole() throws {
  let labels = ["world"] + (1...400).map { "word \($0)" }
  let bars = try Series(name: "Uses", labels: labels, values: labels.indices.map { Double($0 + 1) })
  #expect(Summary(of: bars).text.hasPrefix("Bar chart of Uses: word 400 is highest"))
}

@Test func ofLikeColumnsTheOneThatTheTitleNamesIsRanked() throws {
  let table = TableAuditor(
    rows: ["North", "South", "West"], columns: ["Upper", "Median"],
    values: [[22, 17], [26, 20], [31, 19]])
  #expect(try words(table, title: "Median pay").contains("pay: South is highest for Median"))
}

@Test(arguments: 0..<6) func theRoomBetweenWholeNumbersMakesNoClusters(seed: Int) throws {
  var chance = Seeded(seed)
  func column(_ name: String) throws -> Series {
    try Series(
      name: name, values: (0..<900).map { _ in Double(chance.int(0...14) * chance.int(0...9) / 9) })
  }
  let words = try Summary(of: ScatterPlot(x: column("Left"), y: column("Right"))).text
  #expect(!words.contains("cluster"), "\(words)")
}
