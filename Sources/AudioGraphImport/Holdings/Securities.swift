import AudioGraphKit

/// The securities of a statement, each known once however its rows name it.
struct Securities {
  private(set) var all: [Security] = []
  private var places: [String: Int] = [:]

  /// Returns a security's place, adding it if it is new.
  mutating func place(of security: Security) -> Int {
    let nameKey = security.name.map { "name " + Self.key($0) }
    let codes = [security.isin, security.symbol].compactMap { $0.map { "code " + $0 } }
    // Two share classes may have one name.
    let namesake = nameKey.flatMap { places[$0] }.flatMap {
      codes.isEmpty || (all[$0].symbol ?? all[$0].isin) == nil ? $0 : nil
    }
    let place = codes.compactMap { places[$0] }.first ?? namesake ?? all.count
    if place == all.count { all.append(security) }
    let old = all[place]
    all[place] = Security(
      symbol: old.symbol ?? security.symbol, isin: old.isin ?? security.isin,
      name: old.name ?? security.name)
    for key in codes + [nameKey].compactMap({ $0 }) where places[key] == nil { places[key] = place }
    return place
  }

  /// Returns the known security that a sentence begins by naming, as "DIV: FOO.XLON" does.
  func named(in text: String) -> Int? {
    text.split { " (),:@".contains($0) }.prefix(4).lazy.compactMap { word in
      places["code " + word] ?? places["code " + word.prefix { $0 != "." }]
    }.first
  }

  private static func key(_ name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }
}

extension Security {
  /// Reads what a row is about. Any of its columns may hold a symbol, an ISIN, a name, or several.
  init?(in row: StoredRow, of table: LedgerTable, name sentence: String? = nil) {
    self.init()
    let symbols = table.texts(.symbol, in: row).prefix(1)
    let names = sentence.map { [$0] } ?? table.texts(.name, in: row)
    for text in table.texts(.isin, in: row) {
      take(text, isCode: table.heading(.isin).contains("symbol"))
    }
    for text in symbols { take(text, isCode: true) }
    // With no other column for it, a person may type a symbol in small letters under "Stock".
    let isOnly = !table.has(.symbol) && !table.has(.isin)
    for text in names {
      let isTyped = isOnly && text.count <= 5 && text == text.lowercased()
      take(text, isCode: isTyped || (symbol == nil && !table.has(.symbol) && Self.isTicker(text)))
    }
    if identifier.isEmpty { return nil }
  }

  static func isTicker(_ text: String) -> Bool {
    text.count <= 12 && text.contains { $0.isLetter }
      && text.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber || "./-:".contains($0)) }
  }

  /// Whether it is a pair of currencies, as "EUR.USD" is.
  var isCurrencyPair: Bool {
    let letters = identifier.filter { !"./ ".contains($0) }
    return letters.count == 6 && EnglishCurrency.isKnown(String(letters.prefix(3)))
      && EnglishCurrency.isKnown(String(letters.suffix(3)))
  }

  private mutating func take(_ given: String, isCode: Bool) {
    var text = given
    if let found = text.split(whereSeparator: { !$0.isLetter && !$0.isNumber }).first(
      where: Self.isISIN)
    {
      isin = isin ?? String(found)
      text = text.words.filter { !$0.includes(String(found)) && !["ISIN", "/"].contains($0) }
        .joined(separator: " ")
    }
    guard !text.isEmpty else { return }
    if isCode,
      !text.contains(" ") || text.count <= 6
        || text.contains(where: { $0.isNumber }) && text == text.uppercased()
    {
      symbol = symbol ?? text.uppercased()
      return
    }
    if text.hasSuffix(")"), let open = text.lastIndex(of: "("), symbol == nil {
      let inner = String(text[text.index(after: open)...].dropLast())
      if Self.isTicker(inner), !EnglishCurrency.isKnown(inner),
        !["ACC", "DIST", "INC", "ADR", "UK", "US", "DE", "CH", "C", "D"].contains(inner)
      {
        (symbol, text) = (inner, text[..<open].trimmed)
      }
    }
    name = name ?? String(text.prefix(80))
  }

  private static func isISIN(_ word: Substring) -> Bool {
    word.count == 12 && word.prefix(2).allSatisfy { $0.isUppercase }
      && word.suffix(10).count { $0.isNumber } >= 4
      && word.last?.isNumber == true && word.allSatisfy { $0.isASCII && !$0.isLowercase }
  }
}
