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
  /// At most one step in so many is among the largest, or a short series would be all landmarks.
  private static let largeStepRarity: Int = 10
  /// A turn of less than this share of the range is not worth stopping at.
  private static let leastProminence: Double = 0.03

  func findSteps() -> Steps {
    let wanted = (series.count / Self.largeStepRarity).clamped(to: 1...Self.mostLandmarks)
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
    let ranked = turns.prominent(extreme, over: Self.leastProminence * range).filter { turn in
      // Thinning a long series can leave a turn just short of a higher point.
      turn.index != furthest
        && [-1, 1].allSatisfy { sign * values[turn.index] >= sign * values[turn.index + $0] }
    }
    return (ranked.prefix(Self.mostLandmarks - 1).map { $0.index } + [furthest]).sorted()
  }
}
