extension Writer {
  private static let mostAxisWords: Int = 3

  func curve(_ fact: CurveFact) -> Message {
    let chart = titled(Message("curve-chart", ["name": name, "axis": xAxis]))
    switch fact {
    case .course(let points, let turns, let isOpening):
      return Message(
        "curve-course",
        ["chart": isOpening ? chart : nil, "name": name, "course": course(points, turns: turns)])
    case .straight: return Message("curve-straight")
    case .steep(let way, let from, let to):
      return Message("curve-steep", ["way": .way(way), "from": from.map(date), "to": to.map(date)])
    case .extreme(let end, let point):
      return Message("curve-extreme", ["end": .end(end), "point": placed(point)])
    case .extent(let count, let first, let last):
      return Message(
        "curve-extent", ["count": .count(count), "from": date(first), "to": date(last)])
    case .top(let runs):
      guard let first = runs.first else {
        return Message("curve-bare", ["chart": chart])
      }
      let later = runs.dropFirst().map {
        Message("curve-run", ["name": label($0.name), "from": label($0.from)])
      }
      return Message(
        "curve-top",
        [
          "chart": chart, "name": label(first.name), "from": label(first.from),
          "later": .list(later),
        ])
    case .above(let top, let rival, let hasTies, let isPartial):
      return Message(
        "curve-above",
        [
          "chart": chart, "name": label(top), "rival": rival.map(label), "ties": .flag(hasTies),
          "partial": .flag(isPartial),
        ])
    case .cross(let points):
      let all = points.map {
        Message("curve-point", ["value": value($0.y), "place": date(.number($0.x))])
      }
      return Message("curve-cross", ["all": .list(all)])
    case .row: return Message("curve-row", ["axis": xAxis])
    }
  }

  private func course(_ points: [DataPoint], turns: Int) -> Message {
    guard points.count > 1 else { return Message("curve-turns", ["times": .count(turns)]) }
    guard points.count > 2 || points[0].value != points[1].value else {
      return Message("curve-level", ["value": value(points[0])])
    }
    let legs = zip(points, points.dropFirst()).map { from, to in
      guard from.value != to.value else {
        return Message(
          "curve-stay", ["from": from == points[0] ? placed(from) : nil, "to": place(of: to)])
      }
      return Message(
        "curve-leg",
        [
          "way": .way(Direction(of: to.value - from.value)),
          "from": from == points[0] ? placed(from) : nil, "to": placed(to),
        ])
    }
    return Message("curve-legs", ["all": .list(legs)])
  }

  private func placed(_ point: DataPoint) -> Message {
    Message("curve-point", ["value": value(point), "place": place(of: point)])
  }

  private func place(of point: DataPoint) -> Message {
    // The opening has named the axis, and a long name at every point would bury the figures.
    let bare = ruler.flatMap { axis in
      axis.subject.name.words.count > Self.mostAxisWords
        ? point.position.rank.map { axis.value($0) } : nil
    }
    return bare ?? date(point)
  }
}
