/// A change in the number of shares, which moves the price but not the holding's worth.
package struct Split: Equatable, Sendable {
  /// The first point at the new price. In a part of a series, it may lie beyond the end.
  package var index: Int
  package let position: Position
  /// New shares for each old one.
  package let ratio: Double
  package let isAdjusted: Bool
}

extension Series {
  /// Finds the splits that the bars give evidence for and, unless told not to, adjusts for them.
  package mutating func findSplits(adjusting: Bool? = nil) {
    adjustsSplits = adjusting ?? adjustsSplits
    (columns, doubts) = (traded.take() ?? columns, nil)
    let closes = bars[.close] ?? values
    // Where a column lists the splits, any other jump is a special dividend or the like.
    let ratios =
      bars[.split].map { SplitSearch.listed($0, closes: closes, domain: domain) }
      ?? bars[.adjustedClose].map { SplitSearch.shown(by: $0, closes: closes) } ?? []
    splits = ratios.map {
      Split(
        index: $0.index, position: domain.position(at: $0.index), ratio: $0.ratio,
        isAdjusted: adjustsSplits)
    }
    guard adjustsSplits, !splits.isEmpty else { return }
    var adjusted = columns
    adjusted.values = divided(values, by: splits)
    for field in BarField.perShare {
      adjusted.bars[field] = bars[field].map { divided($0, by: splits) }
    }
    // Some sources leave a split out of their adjusted close too.
    adjusted.bars[.adjustedClose] = bars[.adjustedClose].map { column in
      let missed = splits.filter {
        SplitSearch.explains($0.ratio, jump: column[$0.index - 1] / column[$0.index])
      }
      return missed.isEmpty ? column : divided(column, by: missed)
    }
    if adjusted.values.allSatisfy(Self.supports) {
      (traded, columns) = (columns, adjusted)
    } else {
      findSplits(adjusting: false)
    }
  }

  /// Divides each figure by the ratios of all later splits.
  private func divided(_ column: Column<Double>, by splits: [Split]) -> Column<Double> {
    var (figures, divisor) = (column.array, 1.0)
    for (place, split) in splits.enumerated().reversed() {
      divisor *= split.ratio
      for index in (place > 0 ? splits[place - 1].index : 0)..<split.index {
        // Rounding takes off the dust that division leaves, as in 33.33 / 3.
        let exact = figures[index] / divisor
        var scale = 1.0
        while exact >= 1e-9, exact * scale < 1e11 { scale *= 10 }
        figures[index] = scale > 1 ? (exact * scale).rounded() / scale : exact
      }
    }
    return Column(figures)
  }
}

/// Weighs the evidence for splits.
private enum SplitSearch {
  typealias Found = (index: Int, ratio: Double)

  /// Returns the listed splits at which, or within a few days of which, the close jumps.
  static func listed(_ ratios: Column<Double>, closes: Column<Double>, domain: Domain) -> [Found] {
    var found: [Int: Double] = [:]
    for row in ratios.indices where ratios[row] > 0 && ratios[row] != 1 {
      var least = Double.infinity
      var best: Found?
      for index in closes.indices.dropFirst().clamped(to: row - 5..<row + 6)
      where closes[index] > 0 && closes[index - 1] > 0 {
        let jump = closes[index - 1] / closes[index]
        // Files write a ratio either way up, and some list it beside closes already adjusted.
        guard let ratio = [ratios[row], 1 / ratios[row]].first(where: { explains($0, jump: jump) })
        else { continue }
        let (miss, size) = ((jump / ratio).logarithm.magnitude, ratio.logarithm.magnitude)
        let days = abs(domain.distance(from: row, to: index)) / Timestamp.secondsPerDay
        // On another day, only a close match to a large ratio is more than an ordinary move.
        let isClose =
          (abs(index - row) == 1 || days <= 7) && size > 0.2 && miss < min(size / 5, 0.15)
        if index == row || isClose, miss < least { (best, least) = ((index, ratio), miss) }
      }
      if let best { found[best.index] = best.ratio }
    }
    return found.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }

  /// Returns the places where the close jumps by a simple ratio and the adjusted close does not.
  static func shown(by adjusted: Column<Double>, closes: Column<Double>) -> [Found] {
    var (found, previous): ([Found], Int?) = ([], nil)
    for index in closes.indices where closes[index] > 0 && adjusted[index] > 0 {
      defer { previous = index }
      guard let previous else { continue }
      let jump = closes[previous] / closes[index]
      let factor = jump * adjusted[index] / adjusted[previous]
      // A dividend moves the factor too, but by little. Rounding must not pass for a split.
      guard max(factor, 1 / factor) >= 1.19, explains(factor, jump: jump),
        isPrecise(adjusted[index], adjusted[previous], for: factor),
        let ratio = simpleRatio(near: factor)
      else { continue }
      // Rows between may lack an adjusted close, so the split goes where the close jumps.
      func miss(_ row: Int) -> Double {
        (closes[row - 1] / closes[row] / ratio).logarithm.magnitude
      }
      found.append(((previous + 1...index).min { miss($0) < miss($1) } ?? index, ratio))
    }
    return found
  }

  /// Whether a ratio accounts for most of a jump in the close.
  static func explains(_ ratio: Double, jump: Double) -> Bool {
    let (left, size) = ((jump / ratio).logarithm.magnitude, ratio.logarithm.magnitude)
    return left < jump.logarithm.magnitude && left < size / 2
  }

  /// Whether two prices have enough digits for a factor to be more than their rounding.
  private static func isPrecise(_ first: Double, _ second: Double, for factor: Double) -> Bool {
    let step = 10.0.raised(to: -Double(max(2, Digits(first).places, Digits(second).places)))
    return step / min(first, second) < factor.logarithm.magnitude / 4
  }

  /// Returns the ratio of small whole numbers that a factor is close to, if any.
  private static func simpleRatio(near factor: Double) -> Double? {
    let size = max(factor, 1 / factor)
    guard size < 1e6 else { return nil }
    let ratios = (1...5).map { (size * Double($0)).rounded() / Double($0) }
    // The simplest that fits well wins; a dividend on the same day allows a looser fit.
    func first(of ratios: [Double], within slack: Double) -> Double? {
      ratios.first { ($0 / size - 1).magnitude < slack }
    }
    let best = first(of: ratios, within: 0.012) ?? first(of: Array(ratios.prefix(2)), within: 0.04)
    return best.map { factor > 1 ? $0 : 1 / $0 }
  }
}
