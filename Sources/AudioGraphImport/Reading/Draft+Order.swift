import AudioGraphKit

extension Draft {
  /// Doubts each date that is far out of place among rows that otherwise run forward.
  func doubtStrayDates(falls: Int) {
    guard keys.count > 4, falls <= max(1, keys.count / 20) else { return }
    let steps = keys.indices.dropFirst().prefix(200).map { abs(keys[$0] - keys[$0 - 1]) }.sorted()
    let (usual, last) = (steps[(steps.count - 1) / 2], keys.count - 1)
    guard falls > 0 else { return doubtYearsAtEnds(usual: usual) }
    let far = max(usual * 5, 5 * Timestamp.secondsPerDay)
    for fall in 1...last where keys[fall - 1] - keys[fall] > far {
      let stray = [fall, fall - 1].filter { $0 == 0 || $0 == last || keys[$0 - 1] < keys[$0 + 1] }
      // Of two that could be at fault, it is the one that is also far from its other neighbour.
      let isEarlier =
        fall == 1
        ? abs(keys[2] - keys[1]) <= far
        : fall == last && abs(keys[last - 1] - keys[last - 2]) > abs(keys[last] - keys[last - 2])
      guard let row = stray.count == 2 && isEarlier ? stray.last : stray.first else { continue }
      // A row that was forgotten, and added at an end of the file, fills a hole.
      let others = row == 0 ? keys[1...] : keys[..<last]
      let isLate = (row == 0 || row == last) && others.contains { abs($0 - keys[row]) <= far }
      if !isLate { doubts[lines[row]] = (.strayDate, nil) }
    }
  }

  /// A mistyped year on the first or last row may leave the order as it was.
  private func doubtYearsAtEnds(usual: Seconds) {
    let (year, last) = (Period.year.typicalSeconds, keys.count - 1)
    for (row, beside) in [(0, 1), (last, last - 1)] where usual < year / 3 {
      let gap = abs(keys[row] - keys[beside])
      guard gap > year * 9 / 10 else { continue }
      let widest = (2..<last).reduce(usual) { max($0, keys[$1] - keys[$1 - 1]) }
      if gap > widest * 5, (gap + year / 100) % year <= widest + year / 50 {
        doubts[lines[row]] = (.strayDate, nil)
      }
    }
  }
}
