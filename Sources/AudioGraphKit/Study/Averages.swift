/// The mean of the last so many daily values.
package struct Average: Sendable {
  package let days: Int
  package let value: Double
  /// The value, as precisely as the prices that it came from.
  package let digits: Digits
  /// Rising if the latest of those values is above it.
  package let side: Direction
}

extension Study {
  /// An average of an RSI or of another average would only be noise.
  private var takesAverages: Bool {
    hasDailyHistory && !whole.isApproximate && [.price, .totalReturn].contains(whole.indicator)
  }

  /// Returns the 50-day and 200-day averages up to a point, where there are so many days.
  func averages(at index: Int) -> [Average] {
    [50, 200].compactMap { average(days: $0, at: index) }
  }

  func average(days: Int, at index: Int) -> Average? {
    guard let (mean, side) = mean(days: days, at: index) else { return nil }
    let digits = style.digits(mean, like: Array(values[max(0, index - 4)...index]))
    return Average(
      days: days, value: mean,
      digits: digits.places == 0 && digits.point < 3
        ? Digits(mean).rounded(significant: 3) : digits,
      side: side)
  }

  func mean(days: Int, at index: Int) -> (value: Double, side: Direction)? {
    guard takesAverages, index + 1 >= days else { return nil }
    let here = values[index]
    // Summing differences keeps the average of equal values exactly equal to them.
    let lead =
      values.scan { $0[index + 1 - days...index].reduce(0) { $0 + (here - $1) } } / Double(days)
    return (here - lead, lead.magnitude <= here.magnitude * 1e-11 ? .flat : Direction(of: lead))
  }

  /// Returns each point in view on the other side of its average from the point before.
  func crossings(days: Int) -> [Int] {
    guard takesAverages, last >= days else { return [] }
    return values.scan { values in
      var found: [Int] = []
      var side = 0.0
      for (index, mean) in Array(values[...last]).means(of: days).enumerated() {
        let lead = values[index] - mean
        guard lead.magnitude > mean.magnitude * 1e-11 else { continue }
        if lead * side < 0, index >= first { found.append(index) }
        side = lead
      }
      return found
    }
  }
}
