import AudioGraphKit

extension Page {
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
  package static func figure(_ whole: any Figure, inRange name: String) -> any Figure {
    guard let range = PageWords.ranges.first(where: { $0.name == name }), !whole.isRanked else {
      return whole
    }
    let parts = whole.members.map { $0.confined(to: range.length) ?? $0 }
    return parts.count == 1 ? parts[0] : Figures.of(parts.map { $0.study })
  }
}

extension Figure {
  /// Returns the figure of the part that `--last` would take, or nil if that leaves nothing out.
  func confined(to length: Lookback) -> (any Figure)? {
    guard let span = length.span(in: study.series.domain, cadence: study.cadence),
      let part = study.confined(to: span), part.series.count < study.series.count
    else { return nil }
    return showing(part)
  }
}
