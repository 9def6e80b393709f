/// How some numbers are spread: their quantiles, and which lie far from the rest.
struct Spread: Sendable {
  /// The quantiles at 5, 25, 50, 75 and 95 percent, interpolated linearly.
  let quantiles: [Double]
  /// The width of the middle half or, if that has none, the mean distance from the median.
  let width: Double

  var median: Double { quantiles[2] }

  /// There must be at least one number. They are only partly sorted, which takes linear time.
  init(_ numbers: consuming [Double]) {
    var numbers = numbers
    let quantiles = numbers.withUnsafeMutableBufferPointer { all in
      var start = 0
      return [0.05, 0.25, 0.5, 0.75, 0.95].map { (share: Double) -> Double in
        let place = share * Double(all.count - 1)
        let (rank, part) = (Int(place), place - place.rounded(.down))
        Self.settle(rank, in: all, from: start)
        start = rank
        guard part > 0 else { return all[rank] }
        var next = Double.infinity
        for index in rank + 1..<all.count where all[index] < next { next = all[index] }
        return all[rank] + (next - all[rank]) * part
      }
    }
    let half = quantiles[3] - quantiles[1]
    self.quantiles = quantiles
    width =
      half > 0
      ? half : numbers.reduce(0) { $0 + ($1 - quantiles[2]).magnitude } / Double(numbers.count)
  }

  /// Returns the range outside which values are outliers: few, three widths beyond the middle
  /// half, and cut off from the rest by a gap of at least `gap`.
  func body(of values: some Collection<Double>, gap: Double = 0) -> ClosedRange<Double> {
    let fences = (low: quantiles[1] - 3 * width, high: quantiles[3] + 3 * width)
    var (below, above): ([Double], [Double]) = ([], [])
    var (low, high) = (median, median)
    for value in values {
      if value < fences.low {
        below.append(value)
      } else if value > fences.high {
        above.append(value)
      } else {
        (low, high) = (min(low, value), max(high, value))
      }
    }
    let most = values.count < 5 ? 0 : max(1, values.count / 15)
    func edge(from start: Double, outward: [Double]) -> Double {
      var last = start
      for (passed, value) in outward.enumerated() {
        let needed = max(width, gap, 0.3 * (last - median).magnitude)
        if outward.count - passed <= most, (value - last).magnitude >= needed { break }
        last = value
      }
      return last
    }
    (below, above) = (below.sorted(by: >), above.sorted())
    let ends = (low: edge(from: low, outward: below), high: edge(from: high, outward: above))
    // What is as far out as an outlier on the other side is one too, gap or no gap.
    let cut = [below.first { $0 < ends.low }, above.first { $0 > ends.high }]
    let reach = cut.compactMap { $0.map { ($0 - median).magnitude } }.min() ?? .infinity
    func drawn(_ end: Double, from start: Double, outward: [Double]) -> Double {
      let near = outward.prefix { ($0 - median).magnitude < reach }
      return outward.count - near.count <= most ? near.last ?? start : end
    }
    return drawn(ends.low, from: low, outward: below)...drawn(ends.high, from: high, outward: above)
  }

  /// Rounds a figure to the places that matter beside the spread.
  func rounded(_ value: Double) -> Double { value.rounded(within: 4 * width) }

  /// Puts the number of some rank in its sorted place, by Hoare's selection.
  private static func settle(
    _ rank: Int, in all: UnsafeMutableBufferPointer<Double>, from start: Int
  ) {
    var (low, high, chance): (Int, Int, UInt64) = (start, all.count - 1, 1)
    while low < high {
      // A pivot from a fixed place would be slow on some orderly data.
      chance = chance &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      let pivot = all[low + Int(chance >> 33) % (high - low + 1)]
      var (left, right) = (low, high)
      while left <= right {
        while all[left] < pivot { left += 1 }
        while all[right] > pivot { right -= 1 }
        guard left <= right else { break }
        all.swapAt(left, right)
        (left, right) = (left + 1, right - 1)
      }
      if right < rank { low = left }
      if rank < left { high = right }
    }
  }
}

extension Double {
  /// Rounds to the third digit of a span, keeping whole numbers whole.
  func rounded(within span: Double) -> Double {
    span > 0 ? Digits(self).rounded(places: Swift.max(0, 3 - Digits(span).point)).value : tidied
  }
}

extension Column where Element == Double {
  package var ascends: Bool { count > 1 && zip(self, dropFirst()).allSatisfy { $0 < $1 } }

  package var isEvenlySpaced: Bool {
    let step = (self[count - 1] - self[0]) / Double(count - 1)
    return zip(self, dropFirst()).allSatisfy { ($1 - $0 - step).magnitude <= step * 0.02 }
  }

  /// Whether each value says much about the next, as along a line and not in a set of readings.
  ///
  /// The squared steps of independent values come to twice their squared deviations.
  package func followsOn(within ratio: Double = 1) -> Bool {
    scan { values in
      let mean = values.reduce(0, +) / Double(values.count)
      var (steps, deviations, last) = (0.0, 0.0, values[0])
      for value in values {
        steps += (value - last) * (value - last)
        deviations += (value - mean) * (value - mean)
        last = value
      }
      return steps <= ratio * deviations
    }
  }
}

extension [Double] {
  /// Returns the runs of some counts that are humps: parted by dips too deep to be chance, and
  /// below a fraction of the humps on both sides.
  func humps(dip: Double, in range: Range<Int>? = nil) -> [Range<Int>] {
    let range = range ?? indices
    var best: (place: Int, score: Double)?
    // Wider windows find what is faint in any one count.
    for width in 1...4 where range.count >= 3 * width {
      let sums = range.dropLast(width - 1).map { self[$0..<$0 + width].reduce(0, +) }
      for place in width..<sums.count - width {
        let side = Swift.min(
          sums[...(place - width)].max() ?? 0, sums[(place + width)...].max() ?? 0)
        let score = (side - sums[place]) / (side + sums[place]).squareRoot()
        guard sums[place] < dip * side, score > best?.score ?? 2.9 else { continue }
        let cut = range.lowerBound + place + width / 2
        let lesser = Swift.min(
          self[range.lowerBound..<cut].reduce(0, +), self[cut..<range.upperBound].reduce(0, +))
        if lesser * 25 >= reduce(0, +) { best = (cut, score) }
      }
    }
    guard let cut = best?.place else { return [range] }
    return humps(dip: dip, in: range.lowerBound..<cut) + humps(dip: dip, in: cut..<range.upperBound)
  }
}

extension [Double] {
  /// The median of values that are in order, of which there is at least one.
  package var middle: Double { ((self[(count - 1) / 2] + self[count / 2]) / 2).tidied }
}

extension Array where Element: Comparable {
  /// Whether it never falls, or never rises.
  package var isSortedEitherWay: Bool { self == sorted() || self == sorted(by: >) }
}
