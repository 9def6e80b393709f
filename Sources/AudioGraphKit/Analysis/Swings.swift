extension Sketch {
  /// A move against the way of its phase is a swing if it covers this share of the range.
  private static let leastSwing: Double = 0.25

  /// Whether one line from end to end would leave out much of what a listener should know.
  var needsStory: Bool {
    let (first, last) = (knots[0], knots[knots.count - 1])
    return error(from: first, to: last) > variation / 2
      && max(min(first.value, last.value), 1 - max(first.value, last.value)) >= Self.leastSwing
  }

  /// Returns phases that turn at the extremes and the largest swings, for a series with a spike
  /// that no few straight lines can redraw.
  func swings(limit: Int) -> [Phase] {
    var turns = [0, knots.count - 1]
    for extreme in [
      knots.indices.min { knots[$0].value < knots[$1].value },
      knots.indices.max { knots[$0].value < knots[$1].value },
    ] {
      guard let extreme,
        turns.allSatisfy({ (knots[$0].value - knots[extreme].value).magnitude >= 0.1 })
      else { continue }
      turns.append(extreme)
    }
    turns.sort()
    while let swing = zip(turns, turns.dropFirst()).map(largestSwing).max(by: { $0.size < $1.size }
    ),
      swing.size >= Self.leastSwing, case let more = Set(turns + swing.ends),
      more.count > turns.count, more.count <= limit + 1
    {
      turns = more.sorted()
    }
    var phases: [Phase] = []
    for (start, end) in zip(turns, turns.dropFirst()) {
      let direction = Direction(of: knots[end].value - knots[start].value)
      let from = phases.last?.direction == direction ? phases.removeLast().from : knots[start].index
      phases.append(Phase(from: from, to: knots[end].index, direction: direction))
    }
    return phases
  }

  private func largestSwing(from start: Int, to end: Int) -> (size: Double, ends: [Int]) {
    let sign: Double = knots[end].value >= knots[start].value ? 1 : -1
    var (furthest, largest) = (start, (size: 0.0, ends: [Int]()))
    for place in start...end {
      let retreat = sign * (knots[furthest].value - knots[place].value)
      if retreat < 0 { furthest = place }
      if retreat > largest.size { largest = (retreat, [furthest, place]) }
    }
    return largest
  }
}
