extension EnglishWriter {
  func curve(_ fact: CurveFact) -> Phrase {
    let (axis, chart) = (caption(.xAxis), titled("Line chart of \(name) by \(caption(.xAxis))"))
    switch fact {
    case .course(let points, let turns, let isOpening):
      let lead: Phrase = isOpening ? "\(chart): it" : name
      guard points.count > 1 else {
        return
          "\(lead) goes up and down, turning \(English.often(turns))."
      }
      guard points[0].value != points[1].value else {
        return "\(lead) is level at \(value(points[0]))."
      }
      let legs = zip(points, points.dropFirst()).map { from, to -> Phrase in
        "\(Self.verb(Direction(of: to.value - from.value)))\(from == points[0] ? " from \(placed(from))" : "") to \(placed(to))"
      }
      return "\(lead) \(Phrase(joining: legs, with: ", then "))."
    case .straight: return "It is close to a straight line."
    case .steep(let way, let from, let to):
      let before: Phrase? = from.map { "up to \(caption(.date($0)))" }
      let after: Phrase? = to.map { "from \(caption(.date($0))) on" }
      return
        "It is nearly level \(English.list([before, after].compactMap { $0 })), so most of the \(way == .rising ? "rise" : "fall") is \(from == nil ? "below that" : to == nil ? "above that" : "between")."
    case .extreme(let end, let point): return "The \(end.word) is \(placed(point))."
    case .extent(let count, let first, let last):
      return
        "There are \(English.count(count, "point")), from \(caption(.date(first))) to \(caption(.date(last)))."
    case .top(let runs, let count):
      guard let first = runs.first else {
        return count > 1
          ? "\(chart): which is highest changes \(English.often(count - 1))."
          : "\(chart)."
      }
      let later = runs.dropFirst().map { run -> Phrase in
        "\(label(run.name)) from \(label(run.from))"
      }
      return
        "\(chart): \(label(first.name)) is highest from \(label(first.from)), then \(English.list(later))."
    case .above(let top, let rival, let hasTies, let isPartial):
      let claim: Phrase =
        rival.map { "\(hasTies ? "level with or " : "")above \(label($0))" }
        ?? (hasTies ? "highest or joint highest" : "highest")
      let reach =
        isPartial ? "wherever \(rival == nil ? "all" : "both") have a value" : "throughout"
      return "\(chart): \(label(top)) is \(claim) \(reach)."
    case .row: return "line by \(axis)"
    }
  }

  private func placed(_ point: DataPoint) -> Phrase {
    "\(value(point)) at \(caption(.date(point.position)))"
  }
}
