#if hasFeature(Embedded)
  // A browser has no C headers, so the maths library is named here and linked later.
  @_extern(c) private func log(_: Double) -> Double
  @_extern(c) private func exp(_: Double) -> Double
  @_extern(c) private func sin(_: Double) -> Double
  @_extern(c) private func cos(_: Double) -> Double
  @_extern(c) private func pow(_: Double, _: Double) -> Double
#elseif canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

// The C maths library, imported here once so that other files need no platform test.
extension Double {
  /// What binary arithmetic may leave where there should be nothing, beside a size of one.
  static let dust: Double = 1e-9

  package var logarithm: Double { log(self) }
  package var exponential: Double { exp(self) }
  package var sine: Double { sin(self) }
  package var cosine: Double { cos(self) }

  package func raised(to power: Double) -> Double { pow(self, power) }
}

extension Comparable {
  @inlinable package func clamped(to limits: ClosedRange<Self>) -> Self {
    min(max(self, limits.lowerBound), limits.upperBound)
  }
}

extension SignedInteger {
  /// Divides, rounding down even below zero, as dates before 1970 need.
  @inlinable package func flooredQuotient(_ divisor: Self) -> Self {
    (self >= 0 ? self : self - divisor + 1) / divisor
  }
}

extension RandomAccessCollection where Index == Int {
  /// Returns the first index that passes, by bisection. All that pass must follow all that fail.
  @inlinable package func partitionIndex(where passes: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
