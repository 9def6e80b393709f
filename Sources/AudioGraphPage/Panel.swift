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

  private let pointLimit: Int

  private static let mostRows: Int = 72

  init(_ figure: any Figure, number: Int, pointLimit: Int) {
    let (cursor, study) = (Cursor(among: [figure]), figure.study)
    (self.cursor, self.pointLimit, id) = (cursor, pointLimit, "chart-\(number + 1)")
    let isWhole = study.series.count <= pointLimit
    rotors = cursor.availableRotors.dropFirst().map { ($0, cursor.stops(of: $0)) }.filter {
      isWhole || $0.stops.count <= pointLimit / 5
    }
    var jumper = cursor
    let moves = [Cursor.Action.worst, .best].map { jumper.perform($0).point.index }
    let landmarks = rotors.flatMap { $0.stops } + moves.flatMap { [max(study.first, $0 - 1), $0] }
    let outline = study.series.values.outline(stretches: isWhole ? pointLimit : pointLimit * 3 / 8)
    kept = Set(outline.map { study.first + $0 } + landmarks).sorted()
  }

  var figure: any Figure { cursor.figure }
  var study: Study { figure.study }

  var isThinned: Bool { kept.count < study.series.count }

  func section(title: String, level: Int) -> Markup {
    func heading(_ text: String, _ part: String) -> Markup {
      .heading(level: level + 1, id: "\(id)-\(part)", text)
    }
    let thinning = PageWords.thinned(kept: kept.count, of: study.series.count)
    func summary(_ detail: Summary.Detail) -> Summary {
      Summary(of: figure, detail: detail)
    }
    let more = summary(.full).paragraphs.dropFirst().map {
      Markup.tag("p", .tag("strong", .text(($0.heading ?? "") + ". ")), .text($0.phrase.written))
    }
    let parts: [Markup?] = [
      .heading(level: level, id: id, title),
      .tag("p", ["class": "description"], .text(summary(.standard).text)),
      heading(PageWords.chart, "picture"),
      Picture(figure: figure, pointLimit: pointLimit).markup,
      isThinned ? .tag("p", .text(thinning)) : nil,
      .tag("div", ["class": "slot"]), heading(PageWords.more, "more"),
      .tag("details", .tag("summary", .text(PageWords.table)), table),
      .tag("details", all: [.tag("summary", .text(PageWords.fullDescription))] + more),
    ]
    return .tag("section", ["class": "chart"], all: parts.compactMap { $0 })
  }

  private var table: Markup {
    let series = study.series
    let hasChange = figure.stops(of: .worst) != nil
    let isShort = series.count <= Self.mostRows
    let period =
      isShort || !series.domain.isDated || !hasChange
      ? nil
      : Period.allCases.first {
        series.domain.distance(from: 0, to: series.count - 1) / $0.typicalSeconds < Self.mostRows
      }
    // The first point is a row too, so that the first period has something to change from.
    let points =
      period.map { Set([0] + series.domain.periodEnds($0)).sorted() }
      ?? (hasChange ? series.values.outline(stretches: Self.mostRows / 2) : nil)
    let rows = points?.map { study.first + $0 } ?? kept
    let names =
      [study.say(.xAxis).written, study.say(.yAxis).written]
      + (hasChange ? [PageWords.change] : [])
    let body = rows.indices.map { row -> Markup in
      let change =
        row == 0
        ? PageWords.start
        : study.say(.change(study.change(from: rows[row - 1], to: rows[row]))).written
      let cells =
        [study.say(.value(study.values[rows[row]])).written]
        + (hasChange ? [change] : [])
      return .tag(
        "tr",
        all: [
          .tag(
            "th", ["scope": "row"],
            .text(study.say(.date(study.domain.position(at: rows[row]))).written))
        ]
          + cells.map { .tag("td", .text($0)) })
    }
    return .tag(
      "table",
      .tag(
        "caption",
        .text(
          PageWords.caption(
            period: period, isWhole: rows.count == series.count, hasChange: hasChange)
        )),
      .tag("thead", .tag("tr", all: names.map { .tag("th", ["scope": "col"], .text($0)) })),
      .tag("tbody", all: body))
  }
}
