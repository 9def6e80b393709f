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
    let isCount = cells.text.hasSuffix("cells") || cells.text.hasSuffix("months")
    return value.rounds(end) && (isCount ? cells.equals(places.count) : cells.items("; ") == places)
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
    Claim("\(lead) the highest (?:cell|month) is # (?:at|in) @") { isEnd($0[0], $0[1], all.most) },
    Claim("The lowest is # (?:at|in) @") { isEnd($0[0], $0[1], all.least) },
    Claim("By (row|column|month), the average is highest for @, #, and lowest for @, #") {
      areEnds(Array($0[1...]), $0[0].text == "row" ? means(table, rows) : means(turned, columns))
    },
    Claim("Of whole years, the highest is @, #, and the lowest @, #") {
      let years = zip(rows, table).dropLast().map {
        ($0, 100 * $1.reduce(1) { $0 * (1 + $1 / 100) } - 100)
      }
      return areEnds($0, years.filter { !$0.1.isNaN })
    },
    Claim("Values (always|mostly) (rise|fall) from (top to bottom|left to right)") { said in
      let steps = (said[2].text == "top to bottom" ? turned : table).flatMap {
        zip($0.dropFirst(), $0).map(-)
      }.filter { !$0.isNaN }
      return steps.percent { said[1].text == "rise" ? $0 > 0 : $0 < 0 }
        >= (said[0].text == "always" ? 100 : 80)
    },
    Claim(
      "From (top to bottom|left to right), averages (rise|fall) as far as @, then (?:fall|rise)"
    ) { said in
      let figures = said[0].text == "top to bottom" ? means(table, rows) : means(turned, columns)
      let end = said[1].text == "rise" ? figures.map(\.value).most : figures.map(\.value).least
      return figures.dropFirst().dropLast().contains {
        $0.name == said[2].text && abs($0.value - end) < 1e-9
      }
    },
    Claim("Of # (?:cells|months), # (?:is|are) (?:up|above zero) and # (?:down|below)") {
      $0[0].equals(all.count) && $0[1].equals(all.count { $0 > 0 })
        && $0[2].equals(all.count { $0 < 0 })
    },
    Claim("It has # rows and # columns(?:, with # empty cells?)?") {
      $0[0].equals(rows.count) && $0[1].equals(columns.count)
        && ($0[2].isEmpty ? 0 : Int($0[2].number)) == rows.count * columns.count - all.count
    },
  ]
}

@Test(arguments: 0..<40) func everySentenceAboutAGridIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (rows, columns) = (
    Array(letters.prefix(chance.int(2...8))), Array(letters.suffix(chance.int(2...7)))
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
