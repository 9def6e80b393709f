extension Series {
  /// What the values are, which decides the words for them.
  public struct Kind: NamedOption {
    /// The name, such as "close".
    public let name: String

    /// Closing prices: "closed at", "highest close".
    public static let close: Kind = Kind(name: "close")
    /// Prices that are not known to be closes.
    public static let price: Kind = Kind(name: "price")
    /// Percentages, which change by percentage points.
    public static let rate: Kind = Kind(name: "rate")
    /// Percentages that are themselves changes, each over its own period.
    public static let `return`: Kind = Kind(name: "return")
    /// Readings with no true zero, such as temperatures, which never change by a percentage.
    public static let scale: Kind = Kind(name: "scale")
    /// Any other amount.
    public static let quantity: Kind = Kind(name: "quantity")

    /// Every kind.
    public static let allCases: [Kind] = [.close, .price, .rate, .return, .scale, .quantity]
  }

  package var measure: Measure {
    var measure = Measure(kind: kind, currency: currency, unit: unit, topic: topic)
    measure.isOwned = owner != nil
    return measure
  }
}

/// What a series measures, and so what can be said of a value and of a change.
package struct Measure: Hashable, Sendable {
  /// What goes with a number.
  package enum Notation: Hashable, Sendable {
    case percentage
    case number(currency: String?, unit: String?)
  }

  package let kind: Series.Kind
  package let notation: Notation
  let topic: String?
  /// Whether the series is named for whose the values are, and not for what they are.
  var isOwned: Bool = false

  package init(
    kind: Series.Kind, currency: String? = nil, unit: String? = nil, topic: String? = nil
  ) {
    (self.kind, self.topic) = (kind, topic)
    notation =
      kind == .rate || kind == .return ? .percentage : .number(currency: currency, unit: unit)
  }

  package var isClose: Bool { kind == .close }
  package var isPrice: Bool { isClose || kind == .price }
  package var isPercentage: Bool { notation == .percentage }
  /// Whether one value can be a multiple of another, and so a change be a percentage.
  package var hasTrueZero: Bool { isPrice || kind == .quantity }

  var isMoney: Bool { if case .number(.some, _) = notation { true } else { isPrice } }
}
