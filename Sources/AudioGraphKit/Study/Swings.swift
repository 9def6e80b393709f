extension Sketch {
  /// A move against the way of its phase is a swing if it covers this share of the range.
  private static let leastSwing: Double = 0.2

  /// Whether the series strays from one straight line for long stretches, and not just as scatter.
  var hasSwings: Bool {
    error(from: knots[0], to: knots[knots.count - 1]) > 4 * (1 - correlationWithNext) * variation
  }

  /// Returns phases that turn at the extremes and the largest swings, for a series that
  /// several straight lines redraw little better than one.
  func swings(limit: Int) -> [Leg] {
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
    var (added, untold): ([(size: Double, before: [Int])], Double) = ([], 0)
    while let swing = zip(turns, turns.dropFirst()).map(largestSwing).max(by: { $0.size < $1.size })
    {
      let more = Set(turns + swing.ends)
      untold = swing.size
      guard swing.size >= Self.leastSwing, (turns.count + 1..<limit + 2).contains(more.count) else {
        break
      }
      added.append((swing.size, turns))
      turns = more.sorted()
    }
    // Telling two of many like swings, as of the seasons, would give a false picture.
    turns = added.first { $0.size < 1.4 * untold }?.before ?? turns
    let legs = zip(turns, turns.dropFirst()).map { (knots[$0].value - knots[$1].value).magnitude }
    if turns.count == 3, legs.contains(where: { $0 < untold }) { return [] }
    var phases: [Leg] = []
    for (start, end) in zip(turns, turns.dropFirst()) {
      let direction = Direction(of: knots[end].value - knots[start].value)
      let from = phases.last?.direction == direction ? phases.removeLast().from : knots[start].index
      phases.append(Leg(from: from, to: knots[end].index, direction: direction))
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
