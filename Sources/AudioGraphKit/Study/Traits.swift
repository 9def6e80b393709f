// What a glance shows besides the shape, each found only where it is marked.
extension Study {
  /// A second visit comes to this share of the range and within this percentage of the extreme,
  /// after a retreat and a wait of these shares of the chart.
  private static let visit: (height: Double, percent: Double, retreat: Double, wait: Double) = (
    0.94, 2, 0.35, 0.1
  )
  /// A jump is this share of its phase, this share of the range, and this many usual steps.
  static let jump: (ofPhase: Double, ofRange: Double, steps: Double) = (0.6, 0.15, 6)
  /// In a change of temper, the usual step differs by this factor, nearly every stretch by this
  /// one, and the amounts by this one.
  private static let temper: (usual: Double, least: Double, amount: Double) = (2.5, 1.3, 1.5)
  /// Temper is judged in a number of blocks that each have so many steps, with so many on each side.
  private static let blocks: (count: ClosedRange<Int>, steps: Int, side: Int) = (10...20, 8, 3)
  /// One block in so many on each side may be out of temper, as a lone shock or lull is.
  private static let strayBlocks: Int = 10
  /// Among fewer points, scatter cannot be told from a course.
  static let leastScatter: Int = 20
  /// With fewer points, a chart is short: each turn is seen, and none is a trait.
  static let manyPoints: Int = 30

  /// Returns a point apart from an extreme that came almost as far, with a real retreat between.
  func secondVisit(to extreme: Extreme) -> Int? {
    let outline = Silhouette(self, toward: extreme)
    guard series.count >= Self.manyPoints, cycle == nil else { return nil }
    // Nobody trades on how near a second peak of rainfall came.
    let isByEye = extreme == .highest && !series.measure.isPrice
    let near = turns.reached(extreme, by: Self.visit.retreat * range).map { $0.index }.filter {
      let gap = change(from: outline.top, to: $0).percent?.magnitude ?? 0
      return outline[$0] >= Self.visit.height && (gap <= Self.visit.percent || isByEye)
        && share(from: outline.top, to: $0).magnitude >= Self.visit.wait
    }
    return near.count == 1 ? near[0] : nil
  }

  /// Returns where steps became far larger or smaller for good, and which.
  func changeOfTemper() -> (since: Int, isChoppier: Bool)? {
    let blocks = min(Self.blocks.count.upperBound, series.count / Self.blocks.steps)
    // Longer steps are larger, with no change in the series itself.
    guard Self.blocks.count.contains(blocks), cadence.change == nil else { return nil }
    let starts = (0...blocks).map { first + 1 + (series.count - 1) / blocks * $0 }
    let isRelative = allowsPercent
    func travel(isRelative: Bool) -> [Double] {
      values.scan { values in
        (0..<blocks).map { block -> Double in
          var total = 0.0
          for index in starts[block]..<starts[block + 1] {
            let size = (values[index] - values[index - 1]).magnitude
            total += isRelative ? size / values[index - 1] : size
          }
          return total
        }
      }
    }
    let sizes = travel(isRelative: isRelative)
    var best: (gap: Double, since: Int, isChoppier: Bool)?
    for cut in Self.blocks.side...blocks - Self.blocks.side {
      let (before, after) = (sizes[..<cut].sorted(), sizes[cut...].sorted())
      let isChoppier = after[after.count / 2] > before[before.count / 2]
      let (calm, wild) = isChoppier ? (before, after) : (after, before)
      // Nearly every block on one side must be well clear of nearly every one on the other.
      let (quiet, rough) = (
        calm[calm.count - 1 - calm.count / Self.strayBlocks], wild[wild.count / Self.strayBlocks]
      )
      let gap = wild[0] / calm[calm.count - 1]
      guard quiet > 0, rough > Self.temper.least * quiet,
        wild[wild.count / 2] >= Self.temper.usual * calm[calm.count / 2],
        gap > best?.gap ?? 0
      else { continue }
      best = (gap, starts[cut], isChoppier)
    }
    // Steps of one size look alike in the picture, however their percentages shrink.
    guard let best, isRelative else { return best.map { ($0.since, $0.isChoppier) } }
    let amounts = travel(isRelative: false)
    let cut = starts.firstIndex(of: best.since) ?? 1
    let sides = [amounts[..<cut], amounts[cut...]]
    let means = sides.map { $0.reduce(0, +) / Double($0.count) }
    let (calm, wild) = best.isChoppier ? (0, 1) : (1, 0)
    return means[wild] >= Self.temper.amount * means[calm]
      && sides[wild].max() ?? 0 > sides[calm].max() ?? 0
      ? (best.since, best.isChoppier) : nil
  }

  /// Returns the one step that makes most of a phase's move, if one does.
  func jump(in leg: Leg) -> Int? {
    guard leg.direction != .flat else { return nil }
    let whole = values[leg.to] - values[leg.from]
    let large = Set(steps.largest + [steps.fall, steps.rise].compactMap { $0 })
    let found = large.filter {
      (leg.from + 1...leg.to).contains($0)
        && (values[$0] - values[$0 - 1]) / whole >= Self.jump.ofPhase
    }
    guard found.count == 1, let index = found.first,
      (values[index] - values[index - 1]).magnitude >= Self.jump.ofRange * range
    else { return nil }
    return isOutsize(stepTo: index) ? index : nil
  }

  /// Whether a step is many times the usual one.
  func isOutsize(stepTo index: Int) -> Bool {
    !whole.isApproximate
      && change(from: index - 1, to: index).size.magnitude >= Self.jump.steps * steps.mean
        * (allowsPercent ? 100 : 1)
  }
}
