// How figures are rounded and judged for a listener. It is done once, before any language.

extension Digits {
  /// The places of a percentage, by the least size that has them.
  package static let percentPlaces: [(from: Double, places: Int)] = [(100, 0), (1, 1), (0, 2)]

  /// Rounds the size of a percentage, never to nothing, nor up to a total loss.
  init(percent: Double, isRough: Bool = false) {
    let size = percent.magnitude
    // Twelve digits shed the dust of division, so that an exact half rounds up.
    let exact = Digits(size).rounded(significant: 12)
    var places =
      isRough && size >= 10 ? 0 : Self.percentPlaces.first { size >= $0.from }?.places ?? 2
    while percent < 0, size < 100, places < 12, exact.rounded(places: places).value >= 100 {
      places += 1
    }
    let rounded = exact.rounded(places: places)
    self = rounded.isZero ? exact.rounded(significant: 1) : rounded
  }

  /// Rounds how many times the usual something is.
  init(multiple: Double) {
    let exact = Digits(multiple)
    self = multiple < 10 ? exact.rounded(significant: 2) : exact.rounded(places: 0)
  }

  /// A price keeps its cents, and four digits if it is small.
  init(price: Double) {
    let exact = Digits(price)
    self = exact.rounded(places: max(2, 4 - exact.point))
  }
}

extension Change {
  /// From this multiple on, a percentage is too large to picture.
  private static let leastMultiple: Double = 4
  /// How near to twice or three times a change must be, to be called so.
  private static let nearness: Double = 0.025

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
  var isDeepFall: Bool { percent.map { $0 <= -20 } == true }
}

extension Money {
  /// Whether it rounds to a cent or more.
  var isFelt: Bool { amount.magnitude >= 0.005 }
  var hasCents: Bool { !["JPY", "KRW"].contains(currency) }
}

extension Extent {
  /// Whether it is said in words. In digits, it is one more number to keep in mind.
  var isSmall: Bool { count <= 12 }
}

enum Judgement {
  static func strength(ofCorrelation r: Double) -> String {
    [(0.9, "very-strong"), (0.7, "strong"), (0.4, "moderate")].first { r.magnitude >= $0.0 }?.1
      ?? "weak"
  }

  static func isUsual(multiple: Double) -> Bool { (0.9...1.1).contains(multiple) }

  /// Returns a split as whole shares, where it can be: 3 for 2, and not 1.5 for 1.
  static func shares(inRatio ratio: Double) -> (new: Digits, old: Int) {
    let old = (1...1000).first {
      let new = ratio * Double($0)
      return (new - new.rounded()).magnitude < new * 1e-4
    }
    guard let old else { return (Digits(ratio).rounded(significant: 5), 1) }
    return (Digits(ratio * Double(old)).rounded(places: 0), old)
  }
}
