/// A unit such as "million USD" or "thousand tonnes": a power of ten, and what is counted.
///
/// The multiple stays in a series' `unit`, so that no copy of its values can lose it.
package struct ScaledUnit: Sendable {
  package static let multiples: [(word: String, power: Int)] = [
    ("thousand", 3), ("lakh", 5), ("million", 6), ("crore", 7), ("billion", 9), ("trillion", 12),
  ]

  let power: Int
  let currency: String?
  let word: String?

  init(_ unit: String?, currency: String?) {
    let words = unit?.words ?? []
    power = Self.multiples.first { $0.word == words.first }?.power ?? 0
    let rest = power == 0 ? unit : words.count > 1 ? words[1...].joined(separator: " ") : nil
    let isCurrency = power > 0 && currency == nil && rest.map(CurrencyCode.isKnown) == true
    (self.currency, word) = isCurrency ? (rest, nil) : (currency, rest)
  }
}
