import AudioGraphKit

/// One series as the page shows it: description, picture and table.
struct Panel {
  /// On the first point, with its stops already found.
  let cursor: Cursor
  let id: String
  /// The points that the slider and picture hold, ascending.
  let kept: [Int]
  /// Each rotor's stops, all of them kept.
  let rotors: [(rotor: Rotor, stops: [Int])]

  private static let mostRows: Int = 72

  init(_ series: Series, number: Int, pointLimit: Int) {
    var cursor = Cursor(series)
    let analysis = cursor.analysis
    id = "chart-\(number + 1)"
    let isWhole = series.count <= pointLimit
    rotors = cursor.availableRotors.dropFirst().map { ($0, cursor.stops(of: $0)) }.filter {
      isWhole || $0.stops.count <= pointLimit / 5
    }
    let moves = analysis.largestMoves()
    let landmarks =
      rotors.flatMap(\.stops)
      + [moves.fall, moves.rise].compactMap { $0 }.flatMap { [$0 - 1, $0] }
    let outline = analysis.values.outline(stretches: isWhole ? series.count : pointLimit * 3 / 8)
    kept = Set(outline + landmarks).sorted()
    self.cursor = cursor
  }

  var analysis: Analysis { cursor.analysis }

  var isThinned: Bool { kept.count < analysis.series.count }

  func section(title: String, level: Int) -> Markup {
    func heading(_ text: String, _ part: String) -> Markup {
      .heading(level: level + 1, id: "\(id)-\(part)", text)
    }
    let thinning = PageWords.thinned(kept: kept.count, of: analysis.series.count)
    let shape = analysis.shape()
    func summary(_ detail: Summary.Detail) -> Summary {
      Summary(of: analysis, shape: shape, detail: detail)
    }
    let more = summary(.full).paragraphs.dropFirst().map {
      Markup.tag("p", .tag("strong", .text(($0.heading ?? "") + ". ")), .text($0.phrase.written))
    }
    let parts: [Markup?] = [
      .heading(level: level, id: id, title),
      .tag("p", ["class": "description"], .text(summary(.standard).text)),
      heading(PageWords.chart, "picture"),
      Picture(analysis: analysis, points: kept, alternative: summary(.brief).text).markup,
      isThinned ? .tag("p", .text(thinning)) : nil,
      .tag("div", ["class": "slot"]), heading(PageWords.more, "more"),
      .tag("details", .tag("summary", .text(PageWords.table)), table),
      .tag("details", all: [.tag("summary", .text(PageWords.fullDescription))] + more),
    ]
    return .tag("section", ["class": "chart"], all: parts.compactMap { $0 })
  }

  private var table: Markup {
    let series = analysis.series
    let isShort = series.count <= Self.mostRows
    let period =
      isShort || series.precision == nil
      ? nil
      : Period.allCases.first {
        (series.keys[analysis.last] - series.keys[0]) / $0.typicalSeconds < Self.mostRows
      }
    // The first point is a row too, so that the first period has something to change from.
    let rows =
      period.map { Set([0] + series.periodEnds($0)).sorted() }
      ?? (analysis.isOrdered ? analysis.values.outline(stretches: Self.mostRows / 2) : kept)
    let names =
      [analysis.say(.xAxis).written, analysis.say(.yAxis).written]
      + (analysis.isOrdered ? [PageWords.change] : [])
    let body = rows.indices.map { row -> Markup in
      let change =
        row == 0
        ? PageWords.start : analysis.say(.change(from: rows[row - 1], to: rows[row])).written
      let cells =
        [analysis.say(.value(analysis.values[rows[row]])).written]
        + (analysis.isOrdered ? [change] : [])
      return .tag(
        "tr",
        all: [.tag("th", ["scope": "row"], .text(analysis.say(.date(rows[row])).written))]
          + cells.map { .tag("td", .text($0)) })
    }
    return .tag(
      "table",
      .tag(
        "caption",
        .text(
          PageWords.caption(
            period: period, isWhole: rows.count == series.count, hasChange: analysis.isOrdered))),
      .tag("thead", .tag("tr", all: names.map { .tag("th", ["scope": "col"], .text($0)) })),
      .tag("tbody", all: body))
  }
}
