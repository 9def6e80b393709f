extension Analysis {
  /// As many stops as a listener will step through.
  private static let mostLandmarks: Int = 12

  /// Returns the points that end the largest fall and rise in one step, the earliest on a tie.
  package func largestMoves() -> (fall: Int?, rise: Int?) {
    var found: (fall: Int?, rise: Int?)
    var (least, greatest) = (0.0, 0.0)
    forEachMove { index, size in
      if size < least { (least, found.fall) = (size, index) }
      if size > greatest { (greatest, found.rise) = (size, index) }
    }
    return found
  }

  /// Returns the points that end the largest moves either way, in order of time.
  package func bigMoves() -> [Int] {
    let wanted = (series.count / 10).clamped(to: 1...Self.mostLandmarks)
    var best: [(index: Int, size: Double)] = []
    var floor = 0.0
    forEachMove { index, size in
      guard size.magnitude > floor else { return }
      best.insert((index, size.magnitude), at: best.partitionIndex { $0.size < size.magnitude })
      if best.count > wanted { best.removeLast() }
      if best.count == wanted { floor = best[wanted - 1].size }
    }
    return best.map(\.index).sorted()
  }

  /// Returns the most prominent peaks, or with `sign` -1 the troughs, the extreme among them.
  package func peaks(sign: Double) -> [Int] {
    guard range > 0 else { return [] }
    let outline = values.outline(stretches: 250)
    let heights = outline.map { sign * values[$0] }
    let extreme = sign > 0 ? high : low
    var ranked: [(index: Int, prominence: Double)] = []
    for (place, index) in outline.enumerated() where index > 0 && index < last {
      let height = heights[place]
      guard index != extreme, height > heights[place - 1], height >= sign * values[index - 1],
        height >= sign * values[index + 1]
      else { continue }
      // Prominence: how far one must descend, on the easier side, to reach higher ground.
      let before = heights[..<place].reversed().prefix { $0 <= height }.min() ?? height
      let after = heights[place...].prefix { $0 <= height }.min() ?? height
      let prominence = height - max(before, after)
      if prominence >= 0.03 * range { ranked.append((index, prominence)) }
    }
    ranked.sort { ($0.prominence, $1.index) > ($1.prominence, $0.index) }
    return (ranked.prefix(Self.mostLandmarks - 1).map(\.index) + [extreme]).sorted()
  }

  /// Returns the mean of the last `days` daily values up to a point, if there are so many.
  package func average(days: Int, at index: Int) -> Double? {
    guard cadence.period == .day, index + 1 >= days else { return nil }
    let here = values[index]
    // Summing differences keeps the average of equal values exactly equal to them.
    return here + values[index + 1 - days...index].reduce(0) { $0 + ($1 - here) } / Double(days)
  }

  /// Returns each point on the other side of the 50-day average from the point before.
  package func crossings() -> [Int] {
    let days = 50
    guard cadence.period == .day, series.count > days else { return [] }
    return values.scan { values in
      var found: [Int] = []
      var (sum, side) = (0.0, 0.0)
      for index in days - 1..<values.count {
        // A fresh sum now and then keeps rounding errors from building up.
        sum =
          (index + 1 - days) % 256 == 0
          ? values[index + 1 - days...index].reduce(0, +)
          : sum + (values[index] - values[index - days])
        let lead = values[index] * Double(days) - sum
        guard lead.magnitude > sum.magnitude * 1e-11 else { continue }
        if lead * side < 0 { found.append(index) }
        side = lead
      }
      return found
    }
  }

  /// Visits each step's size: a fraction of the value before, or an amount where that misleads.
  @inline(__always)
  func forEachMove(_ visit: (_ index: Int, _ size: Double) -> Void) {
    guard isOrdered else { return }
    let isRelative = allowsPercent
    values.scan { values in
      for index in 1..<values.count {
        let step = values[index] - values[index - 1]
        visit(index, isRelative ? step / values[index - 1] : step)
      }
    }
  }
}
