import AudioGraphKit
import TestSupport
import Testing

/// A NaN is an empty cell.
private func claims(
  _ table: [[Double]], rows: [String], columns: [String],
  place: @escaping (String, String) -> String
) -> [Claim] {
  let turned = columns.indices.map { column in table.map { $0[column] } }
  let all = table.flatMap { $0 }.filter { !$0.isNaN }
  func isEnd(_ value: Said, _ cells: Said, _ end: Double) -> Bool {
    let places = rows.indices.flatMap { row in
      columns.indices.filter { table[row][$0] == end }.map { place(rows[row], columns[$0]) }
    }
    let isCount = cells.text.hasSuffix("places") || cells.text.hasSuffix("months")
    return value.rounds(end) && (isCount ? cells.equals(places.count) : cells.items("; ") == places)
  }
  func allMeans(_ lines: [[Double]], _ names: [String]) -> [(name: String, value: Double)] {
    zip(names, lines.map { $0.filter { !$0.isNaN } }).filter { !$1.isEmpty }.map { ($0, $1.mean) }
  }
  func means(_ lines: [[Double]], _ names: [String]) -> [(name: String, value: Double)] {
    let present = lines.map { $0.filter { !$0.isNaN } }
    return zip(names, present).filter { $1.count * 3 >= 2 * (present.map(\.count).max() ?? 0) }.map
    { ($0, $1.mean) }
  }
  func areEnds(_ said: [Said], _ figures: [(name: String, value: Double)]) -> Bool {
    [(0, figures.map(\.value).most), (2, figures.map(\.value).least)].allSatisfy { blank, end in
      said[blank].names == figures.filter { abs($0.value - end) < 1e-9 }.map(\.name)
        && said[blank + 1].rounds(end)
    }
  }
  let lead = "Grid of Acme(?:, monthly returns)?:"
  return [
    Claim("\(lead) the highest (?:value|month) is #,? (?:for|in) @") {
      isEnd($0[0], $0[1], all.most)
    },
    Claim("The lowest is #,? (?:for|in) @") { isEnd($0[0], $0[1], all.least) },
    Claim("On average, @ is highest, at #, and @ lowest, at #") {
      areEnds($0, allMeans(table, rows)) || areEnds($0, allMeans(turned, columns))
    },
    Claim("Leaving out @ as incomplete, on average @ is highest, at #, and @ lowest, at #") {
      said in
      [(table, rows), (turned, columns)].contains { lines, names in
        let full = means(lines, names)
        return areEnds(Array(said.dropFirst()), full) && names.contains(said[0].names[0])
          && !full.contains { said[0].names.contains($0.name) }
      }
    },
    Claim("Of whole years, the highest is @, #, and the lowest @, #") {
      let years = zip(rows, table).dropLast().map {
        ($0, 100 * $1.reduce(1) { $0 * (1 + $1 / 100) } - 100)
      }
      return areEnds($0, years.filter { !$0.1.isNaN })
    },
    Claim(
      "Values (always|mostly) (rise|fall) from (\(rows[0]) to \(rows[rows.count - 1])|\(columns[0]) to \(columns[columns.count - 1]))"
    ) { said in
      let steps = (said[2].text.hasPrefix(rows[0]) ? turned : table).flatMap {
        zip($0.dropFirst(), $0).map(-)
      }.filter { !$0.isNaN }
      return steps.percent { said[1].text == "rise" ? $0 > 0 : $0 < 0 }
        >= (said[0].text == "always" ? 100 : 80)
    },
    Claim(
      "From @, averages (rise|fall) as far as @, then (?:fall|rise)"
    ) { said in
      let figures = rows.contains(said[0].text) ? means(table, rows) : means(turned, columns)
      let end = said[1].text == "rise" ? figures.map(\.value).most : figures.map(\.value).least
      return figures[0].name == said[0].text
        && figures.dropFirst().dropLast().contains {
          $0.name == said[2].text && abs($0.value - end) < 1e-9
        }
    },
    Claim("Of # (?:values|months), # (?:is|are) (?:up|above zero) and # (?:down|below)") {
      $0[0].equals(all.count) && $0[1].equals(all.count { $0 > 0 })
        && $0[2].equals(all.count { $0 < 0 })
    },
    Claim("It has # rows and # columns(?:, with # values? missing)?") {
      $0[0].equals(rows.count) && $0[1].equals(columns.count)
        && ($0[2].isEmpty ? 0 : Int($0[2].number)) == rows.count * columns.count - all.count
    },
  ]
}

@Test(arguments: 0..<40) func everySentenceAboutAGridIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (rows, columns) = (
    Array(letters.prefix(chance.int(2...8))),
    Array(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].prefix(chance.int(2...7)))
  )
  let (down, across, hump) = (
    chance.pick([0, 0, 9, -9]), chance.pick([0, 0, 9, -9]), chance.pick([0, 9])
  )
  let table = rows.indices.map { row in
    columns.indices.map { column in
      row * column > 0 && chance.int(0...15) == 0
        ? Double.nan
        : Double(row * down + column * across - hump * abs(column - 3) + chance.int(0...12))
    }
  }
  let series = try columns.indices.map { column in
    try Series(name: columns[column], labels: rows, values: table.map { $0[column] })
  }
  let map = try HeatMap(columns: series, title: "Acme")
  audit(
    { Summary(of: map, detail: $0) },
    by: claims(table, rows: rows, columns: columns) { "\($0), \($1)" })
}

@Test(arguments: 0..<6) func everySentenceAboutMonthlyReturnsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  var level = 100.0
  let closes = (0..<chance.int(300...1000)).map { _ in
    level = hundredths(level * (1 + chance.normal() / 80))
    return level
  }
  let ends = Dictionary(zip(Day.weekdays, closes).map { ($0.year * 12 + $0.month, $1) }) { $1 }
  let (last, next) = (Day.weekdays[closes.count - 1], Day.weekdays[closes.count])
  func percent(inMonth number: Int) -> Double {
    guard let end = ends[number], let base = ends[number - 1] else { return .nan }
    return 100 * end / base - 100
  }
  let table = (2019...last.year).map { year in (1...12).map { percent(inMonth: year * 12 + $0) } }
  let month = Day.monthNames[last.month - 1]
  let cut = next.month == last.month ? ", which goes only to \(month) \(last.day)" : ""
  let span = Claim("Each row is a year, from February 2019 to \(month) \(last.year)\(cut)") { _ in
    true
  }
  let map = try HeatMap(monthsOf: daily(closes))
  audit(
    { Summary(of: map, detail: $0) },
    by: claims(table, rows: (2019...last.year).map(String.init), columns: Day.monthNames) {
      "\($1) \($0)"
    } + [span])
}

@Test(arguments: [(["Jan", "Feb", "Mar"], true), (["Nov", "Dec", "Jan"], false)])
func seasonsByYearsHaveALatestOnlyInCalendarOrder(months: [String], isTold: Bool) throws {
  let columns = try zip(months, [[1.0, 4], [9, 5], [3, .nan]]).map {
    try Series(name: $0, labels: ["2023", "2024"], values: $1)
  }
  let latest = Summary(of: try HeatMap(columns: columns, title: "Rain")).sentences
    .map(\.phrase.written).filter { $0.contains("latest") }
  #expect(latest == (isTold ? ["The latest is 5, for 2024, Feb."] : []))
}

@Test func aHugeGridIsDrawnAsTheMeansOfBlocks() throws {
  let rows = (0..<250).map { "Row \($0)" }
  let columns = try ["Mon", "Tue"].map {
    try Series(name: $0, labels: rows, values: rows.indices.map(Double.init))
  }
  let mark = try HeatMap(columns: columns, title: "Calls").marks(pointLimit: 900)[0]
  #expect(mark.pooled == 3 && mark.boxes.count == 84 * 2)
  #expect(mark.boxes.prefix(4).map(\.value) == [1, 1, 4, 4] && mark.boxes.last?.value == 249)
}

@Test func theCursorMovesAlongRowsAndDownColumns() throws {
  let rows = ["Morning", "Noon", "Night"]
  let columns = [
    try Series(name: "Mon", labels: rows, values: [1, 2, 3]),
    try Series(name: "Tue", labels: rows, values: [4, .nan, 6]),
  ]
  var cursor = Cursor(try HeatMap(columns: columns, title: "Calls"))
  let answers = ["next", "next", "down", "down", "previous", "up", "goto tue night"].map {
    cursor.perform(command: $0)
  }
  #expect(answers.map(\.point.value) == [4, 4, 6, 6, 3, 2, 6])
  #expect(answers.map(\.isBoundary) == [false, true, false, true, false, false, false])
}

@Test func aPartYearThatWouldBeHighestIsNotPassedOverInSilence() throws {
  let years = [("2022", [1.0, 5, 3]), ("2023", [6, 4, 8]), ("2024", [20, .nan, .nan])]
  let columns = try years.map { try Series(name: $0, labels: ["Jan", "Feb", "Mar"], values: $1) }
  let words = Summary(of: try HeatMap(columns: columns, title: "Rain"), detail: .full).text
  #expect(words.contains("Leaving out 2024 as incomplete, on average 2023 is highest, at 6,"))
}

@Test func aGridOfTicksIsToldByHowManyEachColumnHas() throws {
  let columns = try [("Oak", 2), ("Elm", 1), ("Ash", 3), ("Fir", 4), ("Yew", 6)].map { name, step in
    try Series(
      name: name, labels: (1...12).map { "Day \($0)" },
      values: (1...12).map { $0 % step == 0 ? 1 : 0 })
  }
  let text = try Summary(of: HeatMap(columns: columns, title: "Sales")).text
  #expect(
    text.contains("1 most often, of 12 rows, are Elm at 12, Oak at 6, Ash at 4"), "\(text)")
}

@Test func aFewBandsBesideNamesAreToldByTheirLeaders() throws {
  let columns = try (1...5).map { band in
    try Series(
      name: "Age \(band)0 to \(band)9", labels: ["Ax", "Bx", "Cx", "Dx", "Ex"],
      values: [5, 9, 8, 2, 1].map { Double($0 * band) })
  }
  let text = try Summary(of: HeatMap(columns: columns, title: "Sales")).text
  #expect(text.contains("Bx is highest") && text.contains("Cx at 40"), "\(text)")
}
