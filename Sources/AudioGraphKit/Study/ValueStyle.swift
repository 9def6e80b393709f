/// How many digits of a series' values are worth saying.
package struct ValueStyle: Sendable {
  /// Prices with any fraction are padded, so that 125.5 reads as 125.50.
  package private(set) var minimumPlaces: Int
  private let recent: [Double]
  private var isUniform: Bool = false
  /// Enough places to tell the highest value from the lowest.
  private let resolvingPlaces: Int
  /// For values that were worked out, and so have endless digits.
  package let isDerived: Bool
  /// Whether the values are quotes or someone's own money, of which every digit is wanted.
  private let isExact: Bool
  /// Few digits were quoted, and endless ones were worked out.
  private let isComputed: Bool
  private let rangePoint: Int?
  /// Whether the values are years, as under "Year built", and so have no mark for thousands.
  let areYears: Bool

  /// How many of the first values are searched for fractions, and how many of the last set the places.
  private static let samples: (first: Int, last: Int) = (5000, 30)
  /// However small a value or a range is, so many of its digits are kept.
  private static let leastDigits: Int = 3
  /// A 32-bit number holds so many digits, of which so many were quoted. It is within 6e-8 of its
  /// source, and printing it adds a little more.
  private static let single: (digits: Int, quoted: Int, error: Double) = (7, 6, 1e-7)
  /// A number with more digits than this before its point is said in millions or the like. A sum of
  /// money is so only once it, or its range, is too long to be anyone's own.
  private static let longestWhole: (usual: Int, money: Int) = (6, 9)
  /// A rough value keeps this many digits, and is left alone if telling it from others takes more
  /// than these.
  private static let roughDigits: (usual: Int, most: Int) = (4, 6)

  /// A latest value with so few digits is never rounded.
  private static let quotedDigits: Int = 5

  private static let mostQuoted: Double = 1e9
  static let years: ClosedRange<Double> = 1000...2100

  init(of series: Series, range: Double) {
    let hasFractions = series.values.scan {
      $0.prefix(Self.samples.first).contains { $0 != $0.rounded() }
    }
    isDerived = series.origin != nil
    areYears =
      !hasFractions && HeadingSense.asksWhen(series.column ?? series.name)
      && series.measure.notation == .number(currency: nil, unit: nil)
      && series.values.allSatisfy(Self.years.contains)
    minimumPlaces = (series.measure.isMoney || series.isBalance) && hasFractions ? 2 : 0
    resolvingPlaces = range > 0 ? Digits(range).rounded(significant: 1).places + 1 : 0
    // No ticker is quoted in billions, in percent or by the month, whatever a name in capitals looks like.
    let isQuoted =
      series.symbol != nil && series.domain.isOrdered && !series.measure.isPercentage
      && series.domain.precision ?? (series.domain.isLabelled ? .year : .day) < .month
      && series.values[0].magnitude < Self.mostQuoted
    isExact = series.measure.isPrice || series.isBalance || isQuoted
    rangePoint = range > 0 ? Digits(range).point : nil
    recent = Array(series.values.suffix(Self.samples.last))
    isComputed = !isExact && recent.contains { Digits($0).digits.count > Self.roughDigits.most }
  }

  /// The style of a description, in which every value has the places of the latest ones.
  var uniform: ValueStyle {
    let (places, latest) = (recent.map { digits($0).places }.sorted(), recent[recent.count - 1])
    // A split or a division leaves digits that no one quotes, and no picture shows.
    let exact = Digits(latest)
    let quoted = exact.digits.count <= Self.quotedDigits ? exact.places : 0
    let telling = max(
      2, Self.roughDigits.usual - exact.point, Self.leastDigits - (rangePoint ?? Self.leastDigits))
    var style = self
    style.minimumPlaces = max(minimumPlaces, quoted, min(places[places.count * 2 / 3], telling))
    style.isUniform = true
    return style
  }

  /// The fewest places that `digits` trims a value to.
  package var leastTrimmedPlaces: Int { max(2, resolvingPlaces + (isDerived ? 1 : 0)) }

  /// Keeps a quoted value whole, and trims one that a 32-bit export or a division lengthened.
  package func digits(_ value: Double) -> Digits {
    let exact = Digits(value)
    if isDerived { return exact.rounded(places: leastTrimmedPlaces) }
    if isUniform {
      return exact.rounded(
        places: max(minimumPlaces, Self.leastDigits - exact.point, resolvingPlaces))
    }
    guard exact.digits.count > Self.single.digits else { return exact }
    let quoted = exact.rounded(places: max(Self.single.quoted - exact.point, leastTrimmedPlaces))
    if (quoted.value - value).magnitude <= value.magnitude * Self.single.error { return quoted }
    return exact.rounded(places: max(Self.quotedDigits - exact.point, leastTrimmedPlaces))
  }

  /// Returns a value in the fewest words: 1,250 million as 1.25 billion, and 0.6 million as 600,000.
  /// `digits` may be rounded already, so any more rounding is of the value itself.
  func rough(_ value: Double, said digits: Digits, in unit: ScaledUnit) -> (
    digits: Digits, power: Int
  ) {
    let kept = max(Self.roughDigits.usual, digits.point - (rangePoint ?? digits.point) + 2)
    // Those who count in lakhs and crores want no millions.
    guard !isExact || unit.power > 0, kept <= Self.roughDigits.most, unit.power % 3 == 0 else {
      return (digits, unit.power)
    }
    func trimmed(to places: Int) -> Digits {
      places < digits.digits.count - digits.point
        ? Digits(value.tidied).rounded(places: places) : digits
    }
    let short = trimmed(to: kept - digits.point).shifted(by: unit.power)
    let isOwn =
      unit.power == 0 && unit.currency != nil && rangePoint ?? 0 <= Self.longestWhole.money
    guard short.point > (isOwn ? Self.longestWhole.money : Self.longestWhole.usual) else {
      let isLong = unit.currency == nil && (isComputed || digits.places > 2)
      return (
        (isLong ? trimmed(to: max(0, kept - digits.point)) : digits).shifted(
          by: unit.power), 0
      )
    }
    // A number that is said as a power of ten takes no word after it.
    let power = short.point > Digits.longest ? 0 : min(12, (short.point - 1) / 3 * 3)
    return (short.shifted(by: -power), power)
  }

  /// Rounds a derived value, such as a difference or an average, like the values it came from.
  /// It is never rounded to zero.
  package func digits(_ value: Double, like sources: [Double]) -> Digits {
    let places = sources.map { digits($0).places }.max() ?? 0
    let rounded = Digits(value).rounded(places: max(places, minimumPlaces))
    return rounded.isZero ? Digits(value).rounded(significant: 1) : rounded
  }
}
