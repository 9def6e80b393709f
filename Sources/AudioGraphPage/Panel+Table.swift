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
    let writer = study.writer()
    let names = [writer.xAxis, writer.yAxis] + (hasChange ? [Message("page-change")] : [])
    let body = rows.enumerated().map { row, index -> Markup in
      let change =
        row == 0 ? Message("page-start") : writer.move(study.change(from: rows[row - 1], to: index))
      return .tag(
        "tr", .tag("th", ["scope": "row"], text(writer.date(study.domain.position(at: index)))),
        .tag("td", text(writer.value(study.values[index]))),
        hasChange ? .tag("td", text(change)) : nil)
    }
    let caption = Message(
      "page-caption",
      [
        "whole": .flag(rows.count == series.count), "unit": period.map(Message.unit),
        "change": .flag(hasChange),
      ])
    return .tag(
      "table", .tag("caption", text(caption)),
      .tag("thead", .tag("tr", all: names.map { .tag("th", ["scope": "col"], text($0)) })),
      .tag("tbody", all: body))
  }
}
