/// The difference between two values.
public struct Change: Hashable, Sendable {
  /// The earlier value.
  public let from: Double
  /// The later value.
  public let to: Double
  /// The change as a percentage of `from`, or nil where that would mislead.
  public let percent: Double?

  package init(from: Double, to: Double, allowsPercent: Bool) {
    self.from = from
    self.to = to
    percent = allowsPercent && from > 0 && to > 0 ? (to - from) / from * 100 : nil
  }

  /// The difference, without the dust that binary subtraction leaves.
  public var amount: Double {
    let exact = to - from
    let tidy = Digits(exact).rounded(places: 14 - Digits(max(from.magnitude, to.magnitude)).point)
    return tidy.isZero ? exact : tidy.value
  }

  /// Which way the value went.
  public var direction: Direction { Direction(of: to - from) }
  /// The later value over the earlier, where a percentage would be true.
  var multiple: Double? { percent == nil ? nil : to / from }
  /// What changes are ranked by: the percentage where there is one.
  package var size: Double { percent ?? to - from }
}

/// Which way a series goes. There will never be more than these three.
public enum Direction: String, CaseIterable, Sendable {
  /// Up.
  case rising
  /// Down.
  case falling
  /// Neither.
  case flat

  init(of difference: Double) {
    self = difference > 0 ? .rising : difference < 0 ? .falling : .flat
  }
}
