import AudioGraphKit
import Foundation

/// Made-up prices, in place of an app's own feed.
enum Market {
  static let quotes: [Quote] = [
    Quote(symbol: "ACME", name: "Acme Tools", price: 125.5, change: -5.5, currency: "USD"),
    Quote(symbol: "BOLT", name: "Bolt Motors", price: 42, change: 2, currency: "USD"),
    Quote(symbol: "CRUX", name: "Crux Mining", price: 8.25, change: 0, currency: "USD"),
  ]

  /// Returns 90 weekday closes that end with the quote's change and price.
  static func history(of quote: Quote) throws(SeriesError) -> Series {
    let price = quote.price ?? .nan
    let previous = price - (quote.change ?? 0)
    let closes = (0..<89).reversed().map { daysBefore -> Double in
      let wave = sin(Double(daysBefore) / price.squareRoot())
      return (previous * (1 - Double(daysBefore) / 500 + wave / 20) * 100).rounded() / 100
    }
    // Five days of each week, from Monday, January 8, 2024.
    let days: [Int] = (0..<90).map { $0 / 5 * 7 + $0 % 5 }
    let dates = days.map { Date(timeIntervalSince1970: 1_704_747_600 + 86_400 * Double($0)) }
    var series = try Series(
      name: quote.name ?? quote.symbol, dates: dates, values: closes + [price],
      timeZone: TimeZone(secondsFromGMT: -5 * 3600) ?? .current, kind: .close)
    (series.symbol, series.currency) = (quote.symbol, quote.currency)
    return series
  }
}
