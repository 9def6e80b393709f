/// What every output must agree on about a series. Costlier findings are in extensions.
package struct Analysis: Sendable {
  package let series: Series
  /// The index of the least value, the earliest on a tie.
  package let low: Int
  package let high: Int
  package let cadence: Cadence
  package let style: ValueStyle
  /// False where a percentage would mislead: a rate, or values that are not all above zero.
  package let allowsPercent: Bool

  package init(_ series: Series) {
    self.init(series, cadence: Cadence(of: series), style: nil)
  }

  /// Analyses a part of a series, keeping the whole's way of saying dates and values.
  package init(part: Series, of whole: Analysis) {
    self.init(part, cadence: whole.cadence, style: whole.style)
  }

  private init(_ series: Series, cadence: Cadence, style: ValueStyle?) {
    self.series = series
    self.cadence = cadence
    (low, high) = series.values.extremes(in: 0..<series.count)
    self.style = style ?? ValueStyle(of: series, range: series.values[high] - series.values[low])
    allowsPercent = series.kind != .rate && series.values[low] > 0
  }

  package var values: Column<Double> { series.values }
  package var last: Int { series.count - 1 }
  package var range: Double { values[high] - values[low] }
  package var isOrdered: Bool { series.axis != .categories }
  package var scale: ValueScale { ValueScale(values[low]...values[high]) }

  package func change(from start: Int, to end: Int) -> Change {
    change(fromValue: values[start], toValue: values[end])
  }

  package func change(fromValue start: Double, toValue end: Double) -> Change {
    Change(from: start, to: end, allowsPercent: allowsPercent)
  }
}

/// The difference between two values.
package struct Change: Sendable {
  package let from: Double
  package let to: Double
  package let percent: Double?

  package init(from: Double, to: Double, allowsPercent: Bool) {
    self.from = from
    self.to = to
    percent = allowsPercent && from > 0 && to > 0 ? (to - from) / from * 100 : nil
  }

  /// The difference without the dust that binary subtraction leaves.
  package var amount: Double {
    let exact = to - from
    let tidy = Digits(exact).rounded(places: 14 - Digits(max(from.magnitude, to.magnitude)).point)
    return tidy.isZero ? exact : tidy.value
  }

  package var direction: Direction { Direction(of: to - from) }
  /// What changes are ranked by: the percentage where there is one.
  package var size: Double { percent ?? to - from }
}

package enum Direction: String, CaseIterable, Sendable {
  case rising, falling, flat

  init(of difference: Double) {
    self = difference > 0 ? .rising : difference < 0 ? .falling : .flat
  }
}
