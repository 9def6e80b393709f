/// A mapping from values to fractions of a range, shared by every kind of sound.
///
///     ValueScale(100...200).fraction(of: 150)  // 0.5
public struct ValueScale: Hashable, Sendable {
  /// The values at fractions 0 and 1.
  public let values: ClosedRange<Double>
  /// Whether equal ratios, not equal differences, make equal steps.
  public let isLogarithmic: Bool

  /// Creates a scale on which equal differences make equal steps.
  public init(_ values: ClosedRange<Double>) {
    self.values = values
    isLogarithmic = false
  }

  /// Creates a scale on which equal ratios make equal steps, or nil unless all are above zero.
  public init?(logarithmic values: ClosedRange<Double>) {
    guard values.lowerBound > 0 else { return nil }
    self.values = values
    isLogarithmic = true
  }

  /// Returns where a value lies, from 0 to 1, as a live audio graph takes it.
  ///
  /// Values outside the range are clamped. NaN, or a range with no width, gives one half.
  public func fraction(of value: Double) -> Double {
    let (low, high) = (values.lowerBound, values.upperBound)
    let value = value.clamped(to: values)
    let fraction =
      isLogarithmic
      ? (value / low).logarithm / (high / low).logarithm : (value - low) / (high - low)
    return fraction.isNaN ? 0.5 : fraction
  }
}
