import AudioGraphKit

/// The securities of a statement, each known once however its rows name it.
struct Securities {
  private(set) var all: [Security] = []
  /// When each was last named.
  private var days: [Seconds] = []
  private var byCode: [String: Int] = [:]
  private var byName: [String: Int] = [:]

  func find(_ security: Security) -> Int? {
    if let known = security.codes.compactMap({ byCode[$0] }).first { return known }
    // Two share classes may have one name.
    return security.name.flatMap { byName[Self.key($0)] }.flatMap {
      security.codes.isEmpty || all[$0].codes.isEmpty ? $0 : nil
    }
  }

  /// Returns a security's place, adding it if it is new. Its latest symbol is the one that counts.
  mutating func place(of security: Security, on day: Seconds = 0) -> Int {
    let place = find(security) ?? all.count
    if place == all.count {
      all.append(security)
      days.append(day)
    }
    var known = all[place]
    if let symbol = security.symbol, symbol != known.symbol {
      let isNewer = known.symbol == nil || day > days[place]
      if let former = isNewer ? known.symbol : symbol, !known.formerSymbols.contains(former) {
        known.formerSymbols.append(former)
      }
      if isNewer { (known.symbol, known.isNumbered) = (symbol, security.isNumbered) }
    }
    (known.isin, known.name) = (known.isin ?? security.isin, known.name ?? security.name)
    if known.unit == .shares {
      (known.unit, known.multiplier) = (security.unit, security.multiplier)
    }
    (all[place], days[place]) = (known, max(days[place], day))
    for code in security.codes where byCode[code] == nil { byCode[code] = place }
    if let name = security.name.map(Self.key), byName[name] == nil { byName[name] = place }
    return place
  }

  /// Returns the known security that a sentence begins by naming, as "DIV: FOO.XLON" does.
  func named(in text: String) -> Int? {
    text.split { " (),:@".contains($0) }.prefix(3).compactMap { word in
      byCode[String(word)] ?? byCode[String(word.prefix { $0 != "." })]
    }.first
  }

  private static func key(_ name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }
}

extension Security {
  /// Reads what a row is about. Any of its columns may hold a symbol, an ISIN, a name, or several.
  init?(in row: StoredRow, of table: LedgerTable, names: [String]) {
    self.init()
    for text in table.texts(.isin, in: row) {
      take(text, isCode: table.heading(.isin).has(.symbol))
    }
    for text in table.texts(.symbol, in: row).prefix(1) { take(text, isCode: true) }
    for text in names {
      // With no other column for it, a person may type a symbol in small letters under "Stock".
      let isTyped = !table.has(.isin) && text.count <= 5 && text == text.lowercased()
      take(text, isCode: !table.has(.symbol) && (isTyped || Self.isTicker(text)))
    }
    isNumbered = table.heading(.symbol).has(.registry) && !table.heading(.symbol).has(.symbol)
    if identifier.isEmpty { return nil }
  }

  package static func isTicker(_ text: String) -> Bool {
    text.count <= 12 && text.contains { $0.isLetter }
      && text.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber || "./-:".contains($0)) }
  }

  fileprivate var codes: [String] { [isin, symbol].compactMap { $0 } }

  /// Whether it is a pair of currencies, as "EUR.USD" is.
  var isCurrencyPair: Bool {
    let letters = identifier.filter { !"./ ".contains($0) }
    return letters.count == 6
      && [letters.prefix(3), letters.suffix(3)].allSatisfy { CurrencyCode.isKnown(String($0)) }
  }

  /// Whether it is money and not something bought with it. A fund called CASH has its own price.
  func isCash(price: Double?) -> Bool {
    if symbol?.hasSuffix("**") == true { return true }
    guard [nil, 0, 1].contains(price), isin == nil else { return false }
    if let symbol, Currency.code(for: symbol) != nil { return true }
    return Words(ticker ?? name ?? "").has(.cash)
  }

  /// What else a fund's name may end with, in brackets.
  private static let qualifiers: [String] = "ACC DIST INC ADR UK US DE CH A B C D".words

  private mutating func take(_ given: String, isCode: Bool) {
    var text = given
    if let found = text.split(whereSeparator: { !$0.isLetter && !$0.isNumber }).first(
      where: Self.isISIN)
    {
      isin = isin ?? String(found)
      text = text.words.filter { !$0.includes(String(found)) && $0 != "ISIN" && $0 != "/" }
        .joined(separator: " ")
    }
    guard !text.isEmpty else { return }
    // The code of an option or a share class may have spaces, but a name under "Symbol" has more.
    let isContract = text.contains { $0.isNumber } && text == text.uppercased()
    if isCode, !text.contains(" ") || text.count <= 6 || isContract {
      symbol = symbol ?? text.uppercased()
      return
    }
    if text.hasSuffix(")"), let open = text.lastIndex(of: "("), symbol == nil {
      let inner = String(text[open...].dropFirst().dropLast())
      if Self.isTicker(inner), !CurrencyCode.isKnown(inner), !Self.qualifiers.contains(inner) {
        (symbol, text) = (inner, text[..<open].trimmed)
      }
    }
    name = name ?? String(text.prefix(80))
  }

  static func isISIN(_ word: Substring) -> Bool {
    word.count == 12 && word.allSatisfy { $0.isASCII && !$0.isLowercase }
      && word.prefix(2).allSatisfy { $0.isLetter } && word.last?.isNumber == true
  }
}
