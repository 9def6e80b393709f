// How figures are rounded and judged for a listener. It is done once, before any language.

extension Digits {
  /// The places of a percentage, by the least size that has them.
  package static let percentPlaces: [(from: Double, places: Int)] = [(100, 0), (1, 1), (0, 2)]
  /// So many digits shed the dust of division, so that an exact half rounds up.
  private static let soundDigits: Int = 12
  /// From this size on, a multiple or a rough percentage is whole, since it has two digits already.
  private static let leastWhole: Double = 10
  /// A price keeps its cents, and so many digits if it is small.
  private static let ofPrice: (places: Int, digits: Int) = (2, 4)

  /// Rounds the size of a percentage, never to nothing, nor up to a total loss.
  init(percent: Double, isRough: Bool = false) {
    let size = percent.magnitude
    let exact = Digits(size).rounded(significant: Self.soundDigits)
    var places =
      isRough && size >= Self.leastWhole
      ? 0 : Self.percentPlaces.first { size >= $0.from }?.places ?? 2
    while percent < 0, size < 100, places < Self.soundDigits,
      exact.rounded(places: places).value >= 100
    {
      places += 1
    }
    let rounded = exact.rounded(places: places)
    self = rounded.isZero ? exact.rounded(significant: 1) : rounded
  }

  /// Rounds how many times the usual something is.
  init(multiple: Double) {
    let exact = Digits(multiple)
    self = multiple < Self.leastWhole ? exact.rounded(significant: 2) : exact.rounded(places: 0)
  }

  /// Rounds a price.
  init(price: Double) {
    let exact = Digits(price)
    self = exact.rounded(places: max(Self.ofPrice.places, Self.ofPrice.digits - exact.point))
  }
}

extension Change {
  /// From this multiple on, a percentage is too large to picture.
  private static let leastMultiple: Double = 4
  /// How near to twice or three times a change must be, to be called so.
  private static let nearness: Double = 0.025
  /// A change of this many percent, or below, is a deep fall: the usual mark of a bear market.
  private static let deepFall: Double = -20

  /// The multiple to say in place of a huge percentage.
  var hugeMultiple: Digits? {
    multiple.flatMap { $0 >= Self.leastMultiple ? Digits($0).rounded(significant: 2) : nil }
  }

  /// "doubled" or "tripled", if it did.
  var wholeMultiple: String? {
    [(2.0, "doubled"), (3, "tripled")].first { factor, _ in
      multiple.map { ($0 / factor - 1).magnitude <= Self.nearness } == true
    }?.1
  }

  /// Whether a fall is so deep that its size is worth saying beside the value that it came to.
  var isDeepFall: Bool { percent.map { $0 <= Self.deepFall } == true }
}

extension Money {
  /// Whether it rounds to a cent or more.
  var isFelt: Bool { amount.magnitude >= 0.005 }
  var hasCents: Bool { !["JPY", "KRW"].contains(currency) }
}

extension Extent {
  /// The greatest count that is said in words.
  private static let mostInWords: Int = 12

  /// Whether it is said in words. In digits, it is one more number to keep in mind.
  var isSmall: Bool { count <= Self.mostInWords }
}

enum Judgement {
  /// The word for a correlation, by the least size that earns it.
  private static let strengths: [(from: Double, key: String)] = [
    (0.9, "very-strong"), (0.7, "strong"), (0.4, "moderate"),
  ]
  /// A multiple of the usual within these is too near it to be called more or less.
  private static let usual: ClosedRange<Double> = 0.9...1.1
  /// A split is of at most so many old shares, and whole within this share. Failing that, it has so
  /// many digits.
  private static let split: (mostOld: Int, slack: Double, digits: Int) = (1000, 1e-4, 5)

  static func strength(ofCorrelation r: Double) -> String {
    strengths.first { r.magnitude >= $0.from }?.key ?? "weak"
  }

  static func isUsual(multiple: Double) -> Bool { usual.contains(multiple) }

  /// Returns a split as whole shares, where it can be: 3 for 2, and not 1.5 for 1.
  static func shares(inRatio ratio: Double) -> (new: Digits, old: Int) {
    let old = (1...split.mostOld).first {
      let new = ratio * Double($0)
      return (new - new.rounded()).magnitude < new * split.slack
    }
    guard let old else { return (Digits(ratio).rounded(significant: split.digits), 1) }
    return (Digits(ratio * Double(old)).rounded(places: 0), old)
  }
}
