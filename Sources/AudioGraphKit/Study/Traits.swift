// What a glance shows besides the shape, each found only where it is marked.
extension Study {
  /// Returns where each large move toward an extreme ends. A like move back lies between any two.
  @inline(__always)
  func swings(toward extreme: Extreme, isLarge: (_ low: Double, _ high: Double) -> Bool) -> [Int] {
    let (sign, window) = (extreme == .highest ? 1.0 : -1.0, window)
    return values.scan { values in
      var (ends, turn, isUnderWay): ([Int], Int, Bool) = ([], window.lowerBound, false)
      for index in window {
        let (here, there) = (values[index], values[turn])
        if (isUnderWay ? sign : -sign) * (here - there) > 0 {
          turn = index
        } else if isLarge(min(here, there), max(here, there)) {
          if isUnderWay { ends.append(turn) }
          (turn, isUnderWay) = (index, !isUnderWay)
        }
      }
      return ends + (isUnderWay ? [turn] : [])
    }
  }

  /// Returns a point apart from an extreme that came almost as far, with a real retreat between.
  func secondVisit(to extreme: Extreme) -> Int? {
    let outline = Silhouette(self, toward: extreme)
    guard series.count >= 30, cycle == nil else { return nil }
    let retreat = 0.35 * range
    let near = swings(toward: extreme) { $1 - $0 >= retreat }.filter { index in
      let gap = change(from: outline.top, to: index).percent?.magnitude ?? 0
      return outline[index] >= 0.94 && gap <= 2 && abs(index - outline.top) * 10 >= series.count
    }
    return near.count == 1 ? near[0] : nil
  }

  /// Returns where steps became far larger or smaller for good, and which.
  func changeOfTemper() -> (since: Int, isChoppier: Bool)? {
    let blocks = min(20, series.count / 8)
    // Longer steps are larger, with no change in the series itself.
    guard blocks >= 10, cadence.change == nil else { return nil }
    let starts = (0...blocks).map { first + 1 + (series.count - 1) / blocks * $0 }
    let isRelative = allowsPercent
    let sizes: [Double] = values.scan { values in
      (0..<blocks).map { block -> Double in
        var total = 0.0
        for index in starts[block]..<starts[block + 1] {
          let size = (values[index] - values[index - 1]).magnitude
          total += isRelative ? size / values[index - 1] : size
        }
        return total
      }
    }
    var best: (gap: Double, since: Int, isChoppier: Bool)?
    for cut in 3...blocks - 3 {
      let (before, after) = (sizes[..<cut].sorted(), sizes[cut...].sorted())
      let isChoppier = after[after.count / 2] > before[before.count / 2]
      let (calm, wild) = isChoppier ? (before, after) : (after, before)
      // Nearly every block on one side must be well clear of nearly every one on the other.
      let (quiet, rough) = (calm[calm.count - 1 - calm.count / 10], wild[wild.count / 10])
      let gap = wild[0] / calm[calm.count - 1]
      guard quiet > 0, rough > 1.3 * quiet, wild[wild.count / 2] >= 2.5 * calm[calm.count / 2],
        gap > best?.gap ?? 0
      else { continue }
      best = (gap, starts[cut], isChoppier)
    }
    // Steps of one size look alike in the picture, however their percentages shrink.
    guard let best, isRelative else { return best.map { ($0.since, $0.isChoppier) } }
    let amounts = (0..<blocks).map { sizes[$0] * profile.mean(starts[$0]..<starts[$0 + 1]) }
    let cut = starts.firstIndex(of: best.since) ?? 1
    let means = [amounts[..<cut], amounts[cut...]].map { $0.reduce(0, +) / Double($0.count) }
    return (best.isChoppier ? means[1] / means[0] : means[0] / means[1]) >= 1.5
      ? (best.since, best.isChoppier) : nil
  }

  /// Returns the one step that makes most of a phase's move, if one does.
  func jump(in leg: Leg) -> Int? {
    guard leg.direction != .flat else { return nil }
    let whole = values[leg.to] - values[leg.from]
    let large = Set(steps.largest + [steps.fall, steps.rise].compactMap { $0 })
    let found = large.filter {
      (leg.from + 1...leg.to).contains($0) && (values[$0] - values[$0 - 1]) / whole >= 0.6
    }
    guard found.count == 1, let index = found.first,
      (values[index] - values[index - 1]).magnitude >= 0.15 * range
    else { return nil }
    return isOutsize(stepTo: index) ? index : nil
  }

  /// Whether a step is many times the usual one.
  func isOutsize(stepTo index: Int) -> Bool {
    !whole.isApproximate
      && change(from: index - 1, to: index).size.magnitude >= 6 * steps.mean
        * (allowsPercent ? 100 : 1)
  }
}
