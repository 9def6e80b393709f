/// Points that the rest of their series or file contradicts. They are kept, but never told as fact.
package struct Doubt: Equatable, Sendable {
  package enum Cause: Equatable, Sendable {
    /// The values are about this power of ten times the others, as with a slipped decimal.
    case scale(power: Int)
    /// A number such as -999, written where there is no value.
    case placeholder
    /// Far from its neighbours, which agree with each other.
    case spike
    case outsideBar(low: Double, high: Double)
    /// The bar's own high or low has a slipped decimal.
    case barScale(Extreme, Double)
    /// Written in a unit that the others do not have.
    case unit(String)
    case strayDate
    /// Another row has the same date and this other value.
    case repeatedDate(Double)
    /// A balance that is not the one before it plus the amounts between.
    case unbalanced
    /// This row alone decides whether days or months come first.
    case dateOrder(isDayFirst: Bool)
  }

  /// Where in a file the points are.
  package struct Source: Equatable, Sendable {
    /// What the numbers count, such as "line".
    package let unit: String
    package let numbers: ClosedRange<Int>
    /// The row that contradicts them, where it is not just the one before.
    package let other: Int?

    package init(unit: String, numbers: ClosedRange<Int>, other: Int?) {
      (self.unit, self.numbers, self.other) = (unit, numbers, other)
    }
  }

  package let cause: Cause
  package let points: ClosedRange<Int>
  package var source: Source?

  package init(_ cause: Cause, points: ClosedRange<Int>) {
    (self.cause, self.points) = (cause, points)
  }
}

/// What a file says of one of its points, such as that it is a forecast.
package struct Remark: Equatable, Sendable {
  package enum Meaning: Hashable, Sendable {
    case forecast, estimate, provisional
    /// Its year has not come, though the file does not mark it.
    case future
    /// A sign whose meaning only the publisher knows.
    case sign(String)
  }

  package let index: Int
  package let meaning: Meaning

  package init(index: Int, meaning: Meaning) { (self.index, self.meaning) = (index, meaning) }
}
