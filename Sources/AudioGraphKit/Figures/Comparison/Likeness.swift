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
  case unlike
}

extension Contest {
  /// Returns their likeness, and the entrant that it is about.
  func likeness(ranking: [Int]) -> (Likeness, entrant: Int) {
    var bands = [(low: Double, high: Double)](repeating: (.infinity, -.infinity), count: join.count)
    var (ends, isInStep): ([Double], Bool) = ([], join.count >= 20)
    let leader = heights(of: ranking[0])
    for entrant in ranking {
      let heights = heights(of: entrant)
      for (row, height) in heights.enumerated() {
        bands[row] = (min(bands[row].low, height), max(bands[row].high, height))
      }
      ends.append(heights[heights.count - 1])
      isInStep = isInStep && Self.stepCorrelation(leader, heights) >= 0.7
    }
    let range = bands.reduce(0) { max($0, $1.high) } - bands.reduce(0) { min($0, $1.low) }
    let gaps = bands.map { range > 0 ? ($0.high - $0.low) / range : 0 }
    let (last, count) = (gaps[gaps.count - 1], ends.count)
    guard let parting = gaps.firstIndex(where: { $0 > 0.25 }) else {
      return (.together, ranking[0])
    }
    if count > 2, last >= 0.4 {
      if ends[0] - ends[1] >= ends[1] - ends[count - 1] {
        return (.apart(parts[ranking[0]].subject, .highest), ranking[0])
      }
      if ends[count - 2] - ends[count - 1] >= ends[0] - ends[count - 2] {
        return (.apart(parts[ranking[count - 1]].subject, .lowest), ranking[count - 1])
      }
    }
    if last <= 0.12, let widest = gaps.indices.max(by: { gaps[$0] < gaps[$1] }), gaps[widest] >= 0.5
    {
      return (.met(landmark(at: widest)), finest)
    }
    // Lines that spread at one pace all along never parted.
    let close = gaps[..<parting].lastIndex { $0 <= 0.12 } ?? 0
    if last >= 0.5, close * 10 >= join.count * 3, gaps[parting...].allSatisfy({ $0 > 0.12 }) {
      return (.parted(landmark(at: close)), finest)
    }
    return (isInStep ? .inStep : .unlike, ranking[0])
  }

  private func landmark(at row: Int) -> LineFact.Landmark {
    Story(study: parts[finest], isExact: false).landmark(point(of: finest, in: row).index)
  }

  /// Returns an entrant's line as a reader judges it: in proportion, if it is rebased.
  private func heights(of entrant: Int) -> [Double] {
    let gains = gains(of: entrant)
    return isRebased ? gains.map { max(1 + $0, 1e-300).logarithm } : gains
  }

  private static func stepCorrelation(_ first: [Double], _ second: [Double]) -> Double {
    var (product, left, right) = (0.0, 0.0, 0.0)
    let drifts = [first, second].map { $0[$0.count - 1] / Double($0.count - 1) }
    for row in first.indices.dropFirst() {
      let (a, b) = (
        first[row] - first[row - 1] - drifts[0], second[row] - second[row - 1] - drifts[1]
      )
      (product, left, right) = (product + a * b, left + a * a, right + b * b)
    }
    return product / (left * right).squareRoot()
  }
}
