/// A stock's price and its change, which is all that a row of a list needs.
///
///     let quote = Quote(symbol: "ACME", name: "Acme", price: 125.5, change: -5.5, currency: "USD")
///     ElementDescription(row: quote).value.written  // "$125.50, down $5.50, 4.2%"
///
/// A price or change that is nil, NaN or beyond what a ``Series`` can hold is missing.
public struct Quote: Hashable, Identifiable, Sendable {
  /// The ticker symbol, which is spelled out in speech.
  public var symbol: String
  /// What to call the stock before its symbol.
  public var name: String?
  /// The latest price.
  public var price: Double?
  /// The price less the previous close: an amount, and not a percentage.
  public var change: Double?
  /// An ISO 4217 code such as "USD", or a sign such as "$". With none, numbers are plain.
  public var currency: String?
  /// What the price is. A bond's yield is a `rate`, which changes by percentage points.
  public var kind: Series.Kind

  /// Creates a quote. With no price, its row says that there is none.
  public init(
    symbol: String, name: String? = nil, price: Double?, change: Double?, currency: String? = nil,
    kind: Series.Kind = .price
  ) {
    (self.symbol, self.name, self.price, self.change) = (symbol, name, price, change)
    (self.currency, self.kind) = (currency, kind)
  }

  /// The symbol.
  public var id: String { symbol }

  /// The previous close and the price, as far as they are known.
  var prices: [Double] {
    guard let price, Series.supports(price) else { return [] }
    guard let change, Series.supports(change) else { return [price] }
    return [Change(from: change, to: price, allowsPercent: false).amount, price]
  }

  /// The quote as a short series, so that it is worded as any other is.
  var study: Study {
    let values = prices.isEmpty ? [0] : prices
    let domain = Domain(.steps, keys: values.indices.map { Seconds($0 + 1) })
    var series = Series(name: name ?? symbol, kind: kind, domain: domain, values: values)
    (series.symbol, series.currency) = (symbol, currency)
    return Study(of: series)
  }
}
