import AudioGraphKit

extension Page {
  static let ranges: [(name: Message, length: Lookback)] = [
    (1, "month", Lookback.months(1)), (6, "month", .months(6)), (1, "ytd", .yearToDate),
    (1, "year", .months(12)), (5, "year", .months(60)),
  ].map { (Message("page-length", ["count": .count($0), "unit": .choice($1)]), $2) }

  /// The heading and description alone, each where it will stand in the whole body.
  package static func opening(title: String, _ description: String, isSeveral: Bool) -> Markup {
    let id = isSeveral ? nil : id(ofSeries: 0)
    let heading = Markup.tag("h1", ["id": id, "tabindex": "-1"], .text(title))
    let words = Markup.tag("p", ["class": "description"], .text(description))
    return isSeveral
      ? .all([heading, .tag("div", ["id": "overview"], words)])
      : .tag("div", ["id": "lead"], heading, words)
  }

  /// Returns what the page shows when the range of that name is chosen.
  package static func figure(
    _ whole: any Figure, inRange name: String, _ language: Language = .english
  ) -> any Figure {
    let range = ranges.first { language.text($0.name) == name }
    return range.flatMap { whole.confined(to: .last($0.length)) } ?? whole
  }
}

extension Figure {
  /// Returns the part that `--last` would take, or nil if there are no dates or it leaves nothing out.
  func range(_ length: Lookback) -> (any Figure)? {
    guard study.domain.isDated, let part = confined(to: .last(length)) else { return nil }
    return part.study.series.count < study.series.count ? part : nil
  }
}
