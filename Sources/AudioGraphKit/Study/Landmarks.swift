/// What the steps from each point to the next are like. A step is known by the point that ends it.
struct Steps: Sendable {
  /// The largest each way, the earliest on a tie.
  var fall: Int?
  var rise: Int?
  /// The largest either way, in order of time.
  var largest: [Int] = []
  /// The mean size: a fraction of the value before, or an amount where that misleads.
  var mean: Double = 0
}

extension Study {
  /// As many stops as a listener will step through.
  private static let mostLandmarks: Int = 12

  func findSteps() -> Steps {
    let wanted = (series.count / 10).clamped(to: 1...Self.mostLandmarks)
    let (isRelative, points) = (allowsPercent, first + 1..<last + 1)
    return values.scan { values in
      var (steps, best) = (Steps(), [(index: Int, size: Double)]())
      var (least, greatest, floor, total) = (0.0, 0.0, 0.0, 0.0)
      for index in points {
        let step = values[index] - values[index - 1]
        let size = isRelative ? step / values[index - 1] : step
        if size < least { (least, steps.fall) = (size, index) }
        if size > greatest { (greatest, steps.rise) = (size, index) }
        total += size.magnitude
        guard size.magnitude > floor else { continue }
        best.insert((index, size.magnitude), at: best.partitionIndex { $0.size < size.magnitude })
        if best.count > wanted { best.removeLast() }
        if best.count == wanted { floor = best[wanted - 1].size }
      }
      (steps.largest, steps.mean) = (
        best.map { $0.index }.sorted(), total / Double(max(points.count, 1))
      )
      return steps
    }
  }

  /// Returns the most prominent peaks or troughs, the extreme among them.
  func turns(toward extreme: Extreme) -> [Int] {
    guard range > 0 else { return [] }
    let (sign, furthest): (Double, Int) = extreme == .highest ? (1, high) : (-1, low)
    let outline = series.values.outline(stretches: 250).map { first + $0 }
    let heights = outline.map { sign * values[$0] }
    var ranked: [(index: Int, prominence: Double)] = []
    for (place, index) in outline.enumerated() where index > first && index < last {
      let height = heights[place]
      guard index != furthest, height > heights[place - 1], height >= sign * values[index - 1],
        height >= sign * values[index + 1]
      else { continue }
      // Prominence: how far one must descend, on the easier side, to reach higher ground.
      let before = heights[..<place].reversed().prefix { $0 <= height }.min() ?? height
      let after = heights[place...].prefix { $0 <= height }.min() ?? height
      let prominence = height - max(before, after)
      if prominence >= 0.03 * range { ranked.append((index, prominence)) }
    }
    ranked.sort { ($0.prominence, $1.index) > ($1.prominence, $0.index) }
    return (ranked.prefix(Self.mostLandmarks - 1).map { $0.index } + [furthest]).sorted()
  }
}
