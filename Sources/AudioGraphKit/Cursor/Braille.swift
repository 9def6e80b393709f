extension Study {
  /// Draws the shape as 40 cells, each a bar at one of four heights.
  func braille() -> String {
    let cells = 40
    let heights: [Character] = ["⣀", "⠤", "⠒", "⠉"]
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
}
