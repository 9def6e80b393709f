/// Finds the few straight lines that best redraw a series, by dynamic programming.
///
/// Neighbouring phases differ in direction. A rise meets a fall only at one of the study's `Turns`, so
/// the search chooses among those, and finds for itself only where a level stretch starts and ends.
struct PhaseSearch {
  private struct Step {
    var error: Double = .infinity
    var from: Int = 0
    var previousDirection: Int = 0
  }

  static let mostPhases: Int = 6
  /// The share of the variation that a phase must explain to be worth its words: a floor, and more
  /// over the count of points, since among few a line explains some of it by chance.
  private static let cost: (floor: Double, few: Double) = (0.035, 0.5)
  /// A rise or fall of less than this share of the range is no phase, only a kink in one.
  static let leastMove: Double = 0.1
  /// How far, as a share of the range, the first or last phase may stray beyond its open end.
  private static let overshoot: Double = 0.15
  /// A flat phase is at least this share of the length, and moves at most these shares of the
  /// range from end to end and from top to bottom.
  private static let flat: (length: Double, net: Double, height: Double) = (0.12, 0.12, 0.3)
  private static let directions: [Direction] = Direction.allCases

  private let sketch: Sketch
  private let isLevel: (ClosedRange<Int>) -> Bool
  /// The best way to reach each knot, by number of phases and direction of the last.
  private var steps: [Step]
  private var phaseCost: Double { Self.cost.floor + Self.cost.few / Double(sketch.count) }

  init(_ sketch: Sketch, isLevel: @escaping (ClosedRange<Int>) -> Bool) {
    (self.sketch, self.isLevel) = (sketch, isLevel)
    let knots = sketch.knots
    steps = Array(repeating: Step(), count: knots.count * Self.mostPhases * 3)
    for start in 0..<knots.count - 1 where start == 0 || isReached(start) {
      let first = knots[start]
      var (least, greatest) = (first.value, first.value)
      for end in start + 1..<knots.count {
        least = min(least, knots[end].least)
        greatest = max(greatest, knots[end].greatest)
        guard let direction = direction(from: first, to: knots[end], within: least...greatest)
        else { continue }
        let error = sketch.error(from: first, to: knots[end])
        extend(from: start, to: end, direction: direction, error: error)
      }
    }
  }

  /// Returns the phases, or none if a single line does as well.
  func phases(limit: Int) -> [Leg] {
    let knots = sketch.knots
    var end = knots.count - 1
    let single = sketch.error(from: knots[0], to: knots[end]) / sketch.variation
    var best = (cost: single + phaseCost, count: 0, direction: 0)
    for count in 2...limit {
      for direction in 0..<3 {
        let error = steps[slot(end, count, direction)].error / sketch.variation
        let cost = error + phaseCost * Double(count)
        if cost < best.cost { best = (cost, count, direction) }
      }
    }
    if best.count == 0, sketch.hasSwings { return sketch.swings(limit: limit) }
    var (phases, direction) = ([Leg](), best.direction)
    for count in stride(from: best.count, to: 0, by: -1) {
      let step = steps[slot(end, count, direction)]
      phases.append(
        Leg(
          from: knots[step.from].index, to: knots[end].index, direction: Self.directions[direction])
      )
      (end, direction) = (step.from, step.previousDirection)
    }
    return phases.reversed()
  }

  private func slot(_ knot: Int, _ count: Int, _ direction: Int) -> Int {
    (knot * Self.mostPhases + count - 1) * 3 + direction
  }

  /// Whether some phases end at a knot and leave room for another.
  private func isReached(_ knot: Int) -> Bool {
    steps[slot(knot, 1, 0)..<slot(knot, Self.mostPhases, 0)].contains { $0.error < .infinity }
  }

  /// Returns the position in `directions` of the phase that two knots bound, if they bound one.
  private func direction(
    from start: Sketch.Knot, to end: Sketch.Knot, within band: ClosedRange<Double>
  ) -> Int? {
    let net = end.value - start.value
    let height = band.upperBound - band.lowerBound
    let isLong = Double(end.index - start.index) >= Self.flat.length * Double(sketch.count)
    let goesNowhere = net.magnitude <= min(Self.flat.net, height / 2)
    if height == 0
      || (isLong && goesNowhere && height <= Self.flat.height && isLevel(start.index...end.index))
    {
      return 2
    }
    let (from, to) =
      net > 0 ? (band.lowerBound, band.upperBound) : (band.upperBound, band.lowerBound)
    // The data's own ends are not turns, so they need only be near the extremes.
    guard net.magnitude >= Self.leastMove,
      (start.value - from).magnitude <= (start.index == 0 ? Self.overshoot : 0),
      (end.value - to).magnitude <= (end.index == sketch.count - 1 ? Self.overshoot : 0)
    else { return nil }
    return net > 0 ? 0 : 1
  }

  private mutating func extend(from start: Int, to end: Int, direction: Int, error: Double) {
    guard start > 0 else {
      steps[slot(end, 1, direction)] = Step(error: error)
      return
    }
    let canTurn = sketch.knots[start].isTurn
    for count in 2...Self.mostPhases {
      for previous in 0..<3
      where previous != direction && (canTurn || max(previous, direction) == 2) {
        let total = steps[slot(start, count - 1, previous)].error + error
        if total < steps[slot(end, count, direction)].error {
          steps[slot(end, count, direction)] = Step(
            error: total, from: start, previousDirection: previous)
        }
      }
    }
  }
}
