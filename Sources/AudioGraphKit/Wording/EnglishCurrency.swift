/// How a sum of money is written and said.
package struct EnglishCurrency {
  private typealias Entry = (sign: String?, one: String, many: String)

  // A bare "$" or "¥" does not say whose it is, so neither do we.
  private static let known: [String: Entry] = [
    "USD": ("$", "dollar", "dollars"), "$": ("$", "dollar", "dollars"),
    "EUR": ("€", "euro", "euros"), "GBP": ("£", "pound", "pounds"),
    "JPY": ("¥", "yen", "yen"), "¥": ("¥", "yen or yuan", "yen or yuan"),
    "INR": ("₹", "rupee", "rupees"), "Rs": ("Rs ", "rupee", "rupees"), "KRW": ("₩", "won", "won"),
    "BRL": ("R$", "real", "reais"), "GBX": (nil, "penny", "pence"),
    "CNY": (nil, "yuan", "yuan"), "CHF": (nil, "Swiss franc", "Swiss francs"),
    "CAD": (nil, "Canadian dollar", "Canadian dollars"),
    "AUD": (nil, "Australian dollar", "Australian dollars"),
    "NZD": (nil, "New Zealand dollar", "New Zealand dollars"),
    "HKD": (nil, "Hong Kong dollar", "Hong Kong dollars"),
    "SGD": (nil, "Singapore dollar", "Singapore dollars"),
    "TWD": (nil, "Taiwan dollar", "Taiwan dollars"),
    "MXN": (nil, "Mexican peso", "Mexican pesos"),
    "SEK": (nil, "Swedish krona", "Swedish kronor"),
    "NOK": (nil, "Norwegian krone", "Norwegian kroner"),
    "DKK": (nil, "Danish krone", "Danish kroner"), "CZK": (nil, "Czech koruna", "Czech korunas"),
    "PLN": (nil, "zloty", "zlotys"), "HUF": (nil, "forint", "forints"),
    "RUB": (nil, "ruble", "rubles"), "TRY": (nil, "lira", "lira"),
    "ZAR": (nil, "rand", "rand"), "ILS": (nil, "shekel", "shekels"),
    "THB": (nil, "baht", "baht"), "IDR": (nil, "rupiah", "rupiah"),
  ]

  let code: String

  package static func isKnown(_ code: String) -> Bool { known[code] != nil }

  var plural: Phrase { Self.known[code].map { Phrase($0.many) } ?? English.spelled(code) }

  /// Returns a number, already written out, as a sum in this currency.
  func phrase(_ number: String) -> Phrase {
    guard let entry = Self.known[code] else { return "\(number) \(English.spelled(code))" }
    let written = entry.sign.map { $0 + number } ?? "\(number) \(code == "GBX" ? "pence" : code)"
    let said = number.hasSuffix(".00") ? String(number.dropLast(3)) : number
    return Phrase(written: written, spoken: "\(said) \(said == "1" ? entry.one : entry.many)")
  }
}
