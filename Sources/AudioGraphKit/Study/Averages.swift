/// The mean of the last so many daily values.
package struct Average: Sendable {
  /// The two lengths that traders watch.
  static let usualDays: (short: Int, long: Int) = (50, 200)

  package let days: Int
  package let value: Double
  /// The value, as precisely as the prices that it came from.
  package let digits: Digits
  /// Rising if the latest of those values is above it.
  package let side: Direction
}

extension Study {
  /// An average is as precise as its point and so many before. If those are whole, it still has so
  /// many digits.
  private static let averagePrecision: (earlier: Int, digits: Int) = (4, 3)
  /// A value within this share of its average is on neither side, since sums leave dust.
  private static let onAverage: Double = 1e-11

  /// An average of an RSI or of another average would only be noise.
  private var takesAverages: Bool {
    hasDailyHistory && !whole.isApproximate && [.price, .totalReturn].contains(whole.indicator)
  }

  /// Returns the 50-day and 200-day averages up to a point, where there are so many days.
  func averages(at index: Int) -> [Average] {
    [Average.usualDays.short, Average.usualDays.long].compactMap { average(days: $0, at: index) }
  }

  func average(days: Int, at index: Int) -> Average? {
    guard let (mean, side) = mean(days: days, at: index) else { return nil }
    let (earlier, least) = Self.averagePrecision
    let digits = style.digits(mean, like: Array(values[max(0, index - earlier)...index]))
    return Average(
      days: days, value: mean,
      digits: digits.places == 0 && digits.point < least
        ? Digits(mean).rounded(significant: least) : digits,
      side: side)
  }

  func mean(days: Int, at index: Int) -> (value: Double, side: Direction)? {
    guard takesAverages, index + 1 >= days else { return nil }
    let here = values[index]
    // Summing differences keeps the average of equal values exactly equal to them.
    let lead =
      values.scan { $0[index + 1 - days...index].reduce(0) { $0 + (here - $1) } } / Double(days)
    return (
      here - lead, lead.magnitude <= here.magnitude * Self.onAverage ? .flat : Direction(of: lead)
    )
  }

  /// Returns each point in view on the other side of its average from the point before.
  func crossings(days: Int) -> [Int] {
    guard takesAverages, last >= days else { return [] }
    return values.scan { values in
      var found: [Int] = []
      var side = 0.0
      for (index, mean) in Array(values[...last]).means(of: days).enumerated() {
        let lead = values[index] - mean
        guard lead.magnitude > mean.magnitude * Self.onAverage else { continue }
        if lead * side < 0, index >= first { found.append(index) }
        side = lead
      }
      return found
    }
  }
}
