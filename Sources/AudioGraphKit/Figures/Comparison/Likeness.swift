/// How several series look beside one another.
package enum Likeness: Sendable {
  /// They stay close all the way.
  case together
  /// They stay close until a point, and end far apart.
  case parted(LineFact.Landmark)
  /// They end close together, but were furthest apart at a point.
  case met(LineFact.Landmark)
  /// One ends further from the rest than they are from one another.
  case apart(Subject, Extreme)
  /// They go up and down at the same times, but by different amounts.
  case inStep
  /// Of two, one is high whenever the other is low.
  case opposed
  case unlike
}

extension Contest {
  /// The gap between highest and lowest at each row, as a part of the picture's height, and the
  /// height at which each line ends.
  private typealias Spacing = (gaps: [Double], ends: [Double])

  /// Returns their likeness, and the entrant that it is about.
  func likeness(ranking: [Int]) -> (Likeness, entrant: Int) {
    let moves = spread(of: ranking, by: heights)
    guard moves.gaps.contains(where: { $0 > 0.25 }) else { return (.together, ranking[0]) }
    if isRace, let found = placing(ranking, moves) { return found }
    // Rebased lines all start as one, so their gaps are those of the values only if these do too.
    let starts = parts.map { $0.change.from }
    let isAlike = starts.allSatisfy { ($0 - starts[0]).magnitude <= 0.02 * starts[0] }
    if !isRace, parts.shareAScale, !isRebased || isAlike,
      let found = placing(standing, spread(of: standing, by: isRebased ? heights : levels))
    {
      return found
    }
    let leader = heights(of: ranking[0])
    // Two seasons' humps match though their days do not. So would any two long rises.
    let areHumps = !isRace && join.count >= 8 && parts.allSatisfy { $0.comesBack }
    if areHumps, parts.count == 2, Self.correlation(leader, heights(of: ranking[1])) <= -0.8 {
      return (.opposed, ranking[0])
    }
    let leaderSteps = Self.steps(leader)
    let isInStep = ranking.allSatisfy { entrant in
      let own = heights(of: entrant)
      if areHumps, Self.correlation(leader, own) >= 0.8 { return true }
      let steps = Self.steps(own)
      return join.count >= 20
        && min(steps.count { $0 > 0 }, steps.count { $0 < 0 }) * 8 >= steps.count
        && Self.correlation(leaderSteps, steps) >= 0.7
    }
    return (isInStep ? .inStep : .unlike, ranking[0])
  }

  private func spread(of entrants: [Int], by heights: (Int) -> [Double]) -> Spacing {
    var bands = [(low: Double, high: Double)](repeating: (.infinity, -.infinity), count: join.count)
    let ends = entrants.map { entrant in
      let heights = heights(entrant)
      for (row, height) in heights.enumerated() {
        bands[row] = (min(bands[row].low, height), max(bands[row].high, height))
      }
      return heights[heights.count - 1]
    }
    let range =
      bands.reduce(-.infinity) { max($0, $1.high) } - bands.reduce(.infinity) { min($0, $1.low) }
    return (bands.map { range > 0 ? ($0.high - $0.low) / range : 0 }, ends)
  }

  /// Returns how the lines lie among one another, if that is marked. They come highest first.
  private func placing(_ ranking: [Int], _ spacing: Spacing) -> (Likeness, entrant: Int)? {
    let (gaps, ends) = spacing
    let (last, count) = (gaps[gaps.count - 1], ends.count)
    guard let parting = gaps.firstIndex(where: { $0 > 0.25 }) else { return nil }
    if count > 2, last >= 0.4 {
      if ends[0] - ends[1] >= 1.5 * (ends[1] - ends[count - 1]) {
        return (.apart(parts[ranking[0]].subject, .highest), ranking[0])
      }
      if ends[count - 2] - ends[count - 1] >= 1.5 * (ends[0] - ends[count - 2]) {
        return (.apart(parts[ranking[count - 1]].subject, .lowest), ranking[count - 1])
      }
    }
    if last <= 0.12, gaps.suffix(gaps.count / 30).allSatisfy({ $0 <= 0.25 }),
      let widest = gaps.indices.max(by: { gaps[$0] < gaps[$1] }),
      gaps[widest] >= 0.5, gaps.count(where: { $0 > 0.25 }) * 6 >= gaps.count
    {
      return (.met(landmark(at: widest)), finest)
    }
    // Lines that spread at one pace all along never parted.
    let close = gaps[..<parting].lastIndex { $0 <= 0.12 } ?? 0
    if last >= 0.5, close * 10 >= join.count * 3, gaps[parting...].allSatisfy({ $0 > 0.12 }) {
      return (.parted(landmark(at: close)), finest)
    }
    return nil
  }

  func landmark(at row: Int) -> LineFact.Landmark {
    Story(study: parts[finest], isExact: false).landmark(point(of: finest, in: row).index)
  }

  /// Returns an entrant's line as a reader judges it: in proportion, if it is rebased.
  private func heights(of entrant: Int) -> [Double] {
    let gains = gains(of: entrant)
    return isRebased ? gains.map { max(1 + $0, 1e-300).logarithm } : gains
  }

  private static func steps(_ heights: [Double]) -> [Double] {
    zip(heights, heights.dropFirst()).map { $1 - $0 }
  }

  private static func correlation(_ first: [Double], _ second: [Double]) -> Double {
    Moments(zip(first, second).lazy.map { (x: $0, y: $1) }).r ?? 0
  }
}

extension Study {
  /// The low and the high, in order, where they lie far beyond both ends, and how far.
  var turnsBeyondEnds: [(index: Int, distance: Double)] {
    let (start, end) = (values[first], values[last])
    return [(low, min(start, end) - values[low]), (high, values[high] - max(start, end))]
      .filter { $0.1 > 0.3 * range && shape != .level }.sorted { $0.0 < $1.0 }
  }

  /// Whether it goes far and returns, so that its two ends say little of it.
  var comesBack: Bool { mainCycle != nil || !turnsBeyondEnds.isEmpty }
}
