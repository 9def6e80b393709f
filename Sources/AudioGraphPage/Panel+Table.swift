import AudioGraphKit

extension Panel {
  private static let mostRows: Int = 72

  var table: Markup {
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
