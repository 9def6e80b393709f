extension Study {
  /// Draws the shape as 40 cells, each a bar at one of four heights.
  func braille() -> String {
    let cells = 40
    let heights: [Character] = ["⣀", "⠤", "⠒", "⠉"]
    guard domain.ruler == nil else {
      return String(profile(cells: cells).map { heights[min(3, Int(scale.fraction(of: $0) * 4))] })
    }
    let (count, values) = (series.count, series.values)
    let (low, high) = (low - first, high - first)
    let drawn = (0..<cells).map { cell -> Character in
      let start = cell * count / cells
      let range = start..<max(start + 1, (cell + 1) * count / cells)
      // The value furthest from the cell's mean stands for it, so no spike is lost.
      let mean = values.scan { $0[range].reduce(0, +) } / Double(range.count)
      let found = values.extremes(in: range)
      let furthest = values[found.high] - mean >= mean - values[found.low] ? found.high : found.low
      let index = range.contains(high) ? high : range.contains(low) ? low : furthest
      return heights[min(3, Int(scale.fraction(of: values[index]) * 4))]
    }
    return String(drawn)
  }

  /// Returns the mean value in each of some equal stretches of a numeric axis. One with no point
  /// takes the nearest.
  private func profile(cells: Int) -> [Double] {
    let (xs, values) = (series.domain.numbers, series.values)
    let width = (xs[xs.count - 1] - xs[0]) / Double(cells)
    return (0..<cells).map { cell in
      let left = xs[0] + Double(cell) * width
      let start = xs.partitionIndex { $0 >= left }
      let end = cell == cells - 1 ? xs.count : xs.partitionIndex { $0 >= left + width }
      if start < end { return values[start..<end].reduce(0, +) / Double(end - start) }
      let (before, after) = (max(0, start - 1), min(start, xs.count - 1))
      return values[xs[before] + xs[after] > 2 * left + width ? before : after]
    }
  }
}
