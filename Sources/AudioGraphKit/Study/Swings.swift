extension Sketch {
  /// A move against the way of its phase is a swing if it covers this share of the range.
  private static let leastSwing: Double = 0.15
  /// A swing of this share is told, however well straight lines do without it.
  private static let greatSwing: Double = 0.35
  /// A swing stands out from another only if it is this many times as large.
  private static let standsOut: Double = 1.4
  /// A kink is less than this share of the range, and lasts less than one part in so many.
  private static let kink: (size: Double, parts: Int) = (0.2, 20)
  /// A line has swings if it misses a straight one by this many times what its steps alone would explain.
  private static let beyondScatter: Double = 4

  /// Whether the series strays from one straight line for long stretches, and not just as scatter.
  var hasSwings: Bool {
    error(from: knots[0], to: knots[knots.count - 1]) > Self.beyondScatter
      * (1 - correlationWithNext) * variation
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
        turns.allSatisfy({
          (knots[$0].value - knots[extreme].value).magnitude >= PhaseSearch.leastMove
        })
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
    turns = added.first { $0.size < Self.standsOut * untold }?.before ?? turns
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

  /// Mends phases that fit well but read badly: a kink that only lets a line bend goes, and a great
  /// swing that a line runs through is told.
  func mended(_ found: [Leg], limit: Int) -> [Leg] {
    guard count >= Study.manyPoints else { return found }
    var legs = found
    while let fewer = withoutLeast(
      legs, below: Self.kink.size, shorterThan: count / Self.kink.parts)
    { legs = fewer }
    for _ in 0..<limit where hasSwings {
      guard let (place, swing) = greatestSwing(within: legs) else { break }
      let (leg, turns) = (legs[place], swing.ends.map { knots[$0].index })
      let back: Direction = leg.direction == .rising ? .falling : .rising
      let parts = zip([leg.from] + turns, turns + [leg.to]).enumerated().map {
        Leg(from: $1.0, to: $1.1, direction: $0 == 1 ? back : leg.direction)
      }
      var more = Leg.joined(legs[..<place] + parts + legs[(place + 1)...])
      while more.count > limit,
        let fewer = withoutLeast(more, below: swing.size / Self.standsOut, shorterThan: count)
      { more = fewer }
      guard more.count <= limit else { break }
      legs = more
    }
    return legs
  }

  private func knot(at index: Int) -> Int { knots.partitionIndex { $0.index >= index } }
  private func rise(from start: Int, to end: Int) -> Double {
    knots[knot(at: end)].value - knots[knot(at: start)].value
  }

  private func greatestSwing(within legs: [Leg]) -> (
    place: Int, swing: (size: Double, ends: [Int])
  )? {
    let swings = legs.indices.filter { legs[$0].direction != .flat }.map {
      (place: $0, swing: largestSwing(from: knot(at: legs[$0].from), to: knot(at: legs[$0].to)))
    }
    return swings.filter { $0.swing.size >= Self.greatSwing }.max { $0.swing.size < $1.swing.size }
  }

  /// Drops the smallest phase that only interrupts a rise or a fall, or comes before the first.
  private func withoutLeast(_ legs: [Leg], below limit: Double, shorterThan length: Int) -> [Leg]? {
    func size(_ place: Int) -> Double { rise(from: legs[place].from, to: legs[place].to).magnitude }
    let minor = legs.indices.dropLast().filter { place in
      let (start, next) = (legs[max(0, place - 1)], legs[place + 1])
      let joined = rise(from: start.from, to: next.to)
      return size(place) < limit && legs[place].to - legs[place].from < length
        && (place == 0 || start.direction == next.direction)
        && next.direction == Direction(of: joined) && joined.magnitude >= PhaseSearch.leastMove
    }
    guard let place = minor.min(by: { size($0) < size($1) }) else { return nil }
    let (start, next) = (max(0, place - 1), legs[place + 1])
    return legs[..<start] + [Leg(from: legs[start].from, to: next.to, direction: next.direction)]
      + legs[(place + 2)...]
  }

  private func largestSwing(from start: Int, to end: Int) -> (size: Double, ends: [Int]) {
    let turns = Turns((start...end).lazy.map { (index: $0, value: knots[$0].value) })
    let back = turns.largestSwing(
      toward: knots[end].value >= knots[start].value ? .lowest : .highest)
    return back.map { ($0.rise.magnitude, [$0.from, $0.to]) } ?? (0, [])
  }
}
