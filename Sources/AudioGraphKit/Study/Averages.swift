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
  /// Returns the 50-day and 200-day averages up to a point, where there are so many days.
  func averages(at index: Int) -> [Average] {
    [50, 200].compactMap { average(days: $0, at: index) }
  }

  func average(days: Int, at index: Int) -> Average? {
    guard hasDailyHistory, index + 1 >= days else { return nil }
    let (here, recent) = (values[index], values[index + 1 - days...index])
    // Summing differences keeps the average of equal values exactly equal to them.
    let mean = here + recent.reduce(0) { $0 + ($1 - here) } / Double(days)
    let digits = style.digits(mean, like: Array(recent.suffix(5)))
    return Average(
      days: days, value: mean,
      digits: digits.places == 0 && digits.point < 3
        ? Digits(mean).rounded(significant: 3) : digits,
      side: (here - mean).magnitude <= mean.magnitude * 1e-11 ? .flat : Direction(of: here - mean))
  }

  /// Returns each point in view on the other side of its average from the point before.
  func crossings(days: Int) -> [Int] {
    guard hasDailyHistory, last >= days else { return [] }
    return values.scan { values in
      var found: [Int] = []
      var (sum, side) = (0.0, 0.0)
      for index in days - 1...last {
        // A fresh sum now and then keeps rounding errors from building up.
        sum =
          (index + 1 - days) % 256 == 0
          ? values[index + 1 - days...index].reduce(0, +)
          : sum + (values[index] - values[index - days])
        let lead = values[index] * Double(days) - sum
        guard lead.magnitude > sum.magnitude * 1e-11 else { continue }
        if lead * side < 0, index >= first { found.append(index) }
        side = lead
      }
      return found
    }
  }
}
