import AudioGraphKit

/// Recognizes the currency that a file states.
package enum Currency {
  // "$", "¥", "Rs" and "kr" do not say whose they are, and so stay as written.
  private static let signs: [String: String] = [
    "$": "$", "US$": "USD", "€": "EUR", "£": "GBP", "¥": "¥", "￥": "¥", "円": "JPY", "元": "CNY",
    "₹": "INR", "Rs.": "Rs", "p": "GBX", "₩": "KRW", "원": "KRW", "R$": "BRL", "C$": "CAD",
    "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "HK$": "HKD", "S$": "SGD", "NT$": "TWD",
    "MX$": "MXN", "₽": "RUB", "руб.": "RUB", "₺": "TRY", "TL": "TRY", "₪": "ILS", "฿": "THB",
    "zł": "PLN", "Kč": "CZK", "Ft": "HUF", "Fr.": "CHF", "Rp": "IDR", "GBp": "GBX", "kr": "kr",
    "kr.": "kr", "₫": "VND", "₴": "UAH", "₱": "PHP", "₦": "NGN",
  ]

  static func code(for text: String) -> String? {
    signs[text] ?? (CurrencyCode.isKnown(text) ? text : nil)
  }

  /// Returns the currency in a field that is known to hold one, where any code will do.
  package static func code(stated text: String) -> String? {
    let isCode = (3...4).contains(text.utf8.count) && text.allSatisfy { $0.isASCII && $0.isLetter }
    // Case tells cents from the whole unit, as in "ZAc", so a mixed code is kept as it is.
    return code(for: text)
      ?? (isCode ? (text == text.lowercased() ? text.uppercased() : text) : nil)
  }
}
