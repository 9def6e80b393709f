/// Where a line turns, and how much each turn stands out. Shapes, gists, phases, rotors and
/// comparisons all take theirs from this list.
struct Turns: Sendable {
  struct Turn: Sendable {
    let index: Int
    let end: Extreme
    /// The sizes of the moves that lead to it and away from it, with lesser swings smoothed over.
    let approach: Double
    let retreat: Double

    /// How far the line must go back, on its easier side, before it passes this turn.
    var prominence: Double { min(approach, retreat) }
  }

  /// A move from one turn to another.
  struct Swing: Sendable {
    let from: Int
    let to: Int
    /// Negative for a fall.
    let rise: Double
  }

  /// The most prominent first. The line's two ends are here too, with no prominence.
  private(set) var ranked: [Turn] = []
  private var swings: [Swing] = []

  /// Pairs each swing with the larger one that it interrupts, as rainflow counting does.
  init(_ points: some Sequence<(index: Int, value: Double)>) {
    var open: [(index: Int, value: Double)] = []
    func move(to place: Int) -> Swing {
      Swing(
        from: open[place - 1].index, to: open[place].index,
        rise: open[place].value - open[place - 1].value)
    }
    for point in points where point.value != open.last?.value {
      let count = open.count
      if count > 1, (move(to: count - 1).rise > 0) == (point.value > open[count - 1].value) {
        open.removeLast()
      }
      open.append(point)
      while open.count > 3 {
        let (place, inner) = (open.count - 2, move(to: open.count - 2))
        let size = inner.rise.magnitude
        // Of two equal extremes, the earlier is the one that lasts.
        guard size <= move(to: place - 1).rise.magnitude, size < move(to: place + 1).rise.magnitude
        else { break }
        swings.append(inner)
        ranked += [(inner.from, inner.rise < 0), (inner.to, inner.rise > 0)].map {
          Turn(index: $0, end: $1 ? .highest : .lowest, approach: size, retreat: size)
        }
        open.removeSubrange(place - 1...place)
      }
    }
    let rest = open.indices.dropFirst().map(move(to:))
    swings += rest
    for place in open.indices where !rest.isEmpty {
      let before = place > 0 ? rest[place - 1].rise : 0
      let after = place < rest.count ? rest[place].rise : 0
      ranked.append(
        Turn(
          index: open[place].index, end: before > after ? .highest : .lowest,
          approach: before.magnitude, retreat: after.magnitude))
    }
    ranked.sort { ($0.prominence, $1.index) > ($1.prominence, $0.index) }
  }

  init(values: some Sequence<Double>) {
    self.init(values.enumerated().lazy.map { (index: $0.offset, value: $0.element) })
  }

  /// Returns the peaks or troughs that the line both reaches and leaves by some size.
  func prominent(_ end: Extreme, over size: Double) -> [Turn] {
    ranked.filter { $0.end == end && $0.prominence >= size }
  }

  /// Returns the ends of the moves of some size toward an extreme, left behind or not.
  func reached(_ end: Extreme, by size: Double) -> [Turn] {
    ranked.filter { $0.end == end && $0.approach >= size }
  }

  /// Returns the moves toward an extreme, the largest first, and the earliest on a tie.
  func swings(toward end: Extreme) -> [Swing] {
    swings.filter { ($0.rise > 0) == (end == .highest) }.sorted {
      ($0.rise.magnitude, $1.from) > ($1.rise.magnitude, $0.from)
    }
  }

  func largestSwing(toward end: Extreme) -> Swing? { swings(toward: end).first }
}

extension Column where Element == Double {
  /// Returns the ends, and each turn between them that is larger than `size`.
  func turns(over size: Double) -> [Int] {
    let inner = Turns(values: self).ranked.prefix { $0.prominence > size }
    return [0] + inner.map { $0.index }.sorted() + [count - 1]
  }
}

extension Study {
  /// A long series is first thinned to the extremes of this many stretches.
  private static let turnStretches: Int = 250

  func findTurns() -> Turns {
    let outline = series.values.outline(stretches: Self.turnStretches)
    return Turns(outline.map { (index: first + $0, value: series.values[$0]) })
  }

  /// Returns the low and the high, in order, where they lie some way beyond both ends.
  func turnsBeyondEnds(by size: Double) -> [(index: Int, end: Extreme, distance: Double)] {
    let (start, end) = (values[first], values[last])
    return [(low, min(start, end) - values[low]), (high, values[high] - max(start, end))]
      .filter { $0.1 > size }.sorted { $0.0 < $1.0 }.map {
        (index: $0.0, end: $0.0 == high ? .highest : .lowest, distance: $0.1)
      }
  }

  /// Returns the other peaks or troughs that are more than half as great as the line's whole range.
  func twins(at end: Extreme) -> [Int] {
    turns.ranked.prefix { $0.prominence > range / 2 }.filter {
      $0.end == end && $0.index != index(of: end)
    }.map { $0.index }
  }
}
