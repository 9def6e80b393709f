import AudioGraphKit

/// The unit that a heading or a title states, as "Revenue in million euros" and "Distance (m)" do,
/// and what is left of it as a subject.
struct StatedUnit {
  private(set) var subject: String
  /// "million", or another of `ScaledUnit.multiples`.
  private(set) var multiple: String?
  private(set) var currency: String?
  private(set) var word: String?

  /// After a multiple, so many words at most are what is counted.
  private static let mostWords: Int = 3

  init(_ heading: String) { self.init(UnitWords(heading)) }

  /// A unit stands in brackets, after "in" or a comma, at the end, or alone.
  init(_ parts: UnitWords) {
    subject = parts.words.joined(separator: " ")
    guard !parts.isRescaled else { return }
    let words = Array(subject.reversed().drop { $0 == "*" }.reversed()).split(separator: " ").map {
      String($0)
    }
    for start in words.indices {
      let isBracketed = words[start].first.map("([".contains) == true
      let end =
        isBracketed
        ? words[start...].firstIndex { $0.last.map(")]".contains) == true } : words.count - 1
      let isAfterPer = words[..<start].contains { ["per", "(per"].contains($0.lowercased()) }
      guard let end, !isAfterPer || isBracketed || words[start] == "in" else {
        continue
      }
      let isSetOff =
        isBracketed || words[start] == "in" || (start > 0 && words[start - 1].hasSuffix(","))
      // In "over 1 million", the multiple belongs to the number, and in "(Mega Millions)" to a name.
      guard
        isSetOff || start == 0
          || (words[start - 1].last?.isNumber != true && !words[start].hasSuffix("illion")
            && !words[start].hasSuffix("illions)"))
          || Currency.code(for: String(words[start].prefix(1))) != nil
            && words[start].first?.isLetter == false
      else { continue }
      let phrase = words[start...end].map { $0.filter { !"()[],".contains($0) } }
      let own = phrase.filter { $0 != "in" }
      if own.count == 1, Self.isCode(own[0], isBracketed: isBracketed) { continue }
      let cut =
        phrase.firstIndex(of: "per").flatMap {
          phrase[$0...].dropFirst().first == "cent" ? nil : $0
        } ?? phrase.count
      guard
        let isWhole = read(
          phrase[..<cut].filter { !["in", "of"].contains($0.lowercased()) }, isSetOff: isSetOff)
      else { continue }
      let rest = (words[..<start] + phrase[cut...] + words[(end + 1)...]).joined(separator: " ")
      if isWhole { subject = String(rest.reversed().drop(while: ",:- ".contains).reversed()) }
      return
    }
  }

  /// "million USD" or "tonnes", as a series keeps it. A currency with no multiple is not here.
  var unit: String? {
    multiple.map { [$0, word ?? currency].compactMap { $0 }.joined(separator: " ") } ?? word
  }

  /// Whether two letters that could be a unit are more likely a place or an element, as in
  /// "Duluth, MN", "Detroit, MI" and "Mn". The heading is then heard whole, and is true either way.
  static func isCode(_ word: String, isBracketed: Bool) -> Bool {
    guard word.count == 2, word.first?.isUppercase == true, word.allSatisfy({ $0.isLetter }) else {
      return false
    }
    let isCapitals = word == word.uppercased()
    if WordList.multiple(Lexicon.key(word)) != nil { return isCapitals || !isBracketed }
    // In brackets, only a state and millions are written so.
    return (!isBracketed || ["MI", "MM"].contains(word))
      && CellUnit.measures[word.lowercased()].map { $0 != word } == true
  }

  /// Returns nil if the words are no unit, and else whether all of them were understood.
  private mutating func read(_ words: [String], isSetOff: Bool) -> Bool? {
    // "$m" and "£bn" are two words.
    var rest = words.flatMap { word -> [String] in
      let tail = String(word.reversed().prefix { $0.isLetter || $0 == "0" || $0 == "'" }.reversed())
      let sign = String(word.dropLast(tail.count))
      return !tail.isEmpty && Currency.code(for: sign) != nil ? [sign, tail] : [word]
    }
    let hasSign = rest.contains { Currency.code(for: $0) != nil }
    let found = rest.indices.lazy.compactMap { place in
      Self.multiple(rest[place], besideCurrency: hasSign).map { (place: place, word: $0) }
    }.first
    if let found, found.place > 0, rest[found.place - 1].last?.isNumber == true { return nil }
    if let found { rest.remove(at: found.place) }
    let text = rest.joined(separator: " ")
    let plain = text.lowercased().filter { $0 != "." }
    if found == nil, isSetOff, ["%", "percent", "percentage", "per cent"].contains(plain) {
      return true
    }
    let named = Self.currency(endingIn: plain)
    let code = (text == "p" ? nil : Currency.code(for: text)) ?? named?.code
    let isWhole = named == nil || named?.isWhole == true
    if let code, isSetOff || (isWhole && found != nil) {
      (multiple, currency) = (found?.word, code)
      return isWhole
    }
    guard let found else {
      guard isSetOff,
        let known = CellUnit.known(text.filter { $0 != "." })
          ?? (WordList.unit.has(text.count > 2 ? plain.filter { $0 != " " } : text) ? text : nil)
      else { return nil }
      word = known
      return true
    }
    // "Thousand Oaks" is a town, even in brackets. A heading that is heard whole is true either way.
    guard rest.isEmpty || (isSetOff && found.place == 0 && !Self.mayBeName(rest)) else {
      return nil
    }
    (multiple, word) = (found.word, (1...Self.mostWords).contains(rest.count) ? text : nil)
    return rest.count <= Self.mostWords
  }

  /// Whether some words start as a name does, and none is known as a thing that is counted.
  private static func mayBeName(_ words: [String]) -> Bool {
    words[0].first?.isUppercase == true && words[0].dropFirst().allSatisfy { $0.isLowercase }
      && !words.map { $0.lowercased() }.contains {
        WordList.unit.has($0) || WordList.count.has($0) || CellUnit.measures[$0] != nil
      }
  }

  static func multiple(_ word: String, besideCurrency: Bool) -> String? {
    let key = word.lowercased().filter { !".'’".contains($0) }
    if ["000", "000s", "1000s"].contains(key) { return "thousand" }
    // Alone, "m" is as likely metres.
    let short =
      besideCurrency
      ? ["k": "thousand", "m": "million", "mm": "million", "b": "billion"][key] : nil
    return short ?? WordList.multiple(Lexicon.key(key))?.list.rawValue
  }

  /// Returns the currency that some words name, perhaps after others, as in "constant US dollars".
  private static func currency(endingIn text: String) -> (code: String, isWhole: Bool)? {
    // Only a name that says whose it is, or a sign that does not, is safe after other words.
    currencies.first {
      $0.name == text
        || (text.hasSuffix(" " + $0.name) && ($0.name.contains(" ") || $0.code == "$"))
    }
    .map { (code: $0.code, isWhole: $0.name == text) }
  }

  /// Bare pounds may be a weight, games are won, RAND is a source, and many lands have rupees.
  private static let currencies: [(name: String, code: String)] =
    CurrencyCode.names.filter { !["pounds", "won", "rand", "rupees", "dollars"].contains($0.name) }
    + [
      (name: "us dollars", code: "USD"), (name: "us dollar", code: "USD"),
      (name: "british pounds", code: "GBP"),
      (name: "pounds sterling", code: "GBP"),
      (name: "euro", code: "EUR"), (name: "japanese yen", code: "JPY"),
      (name: "korean won", code: "KRW"), (name: "south african rand", code: "ZAR"),
      (name: "indian rupees", code: "INR"), (name: "dollars", code: "$"),
    ]
}

extension Series {
  /// Takes the unit that a title states, if the file gave none.
  package mutating func takeUnit(from title: String) {
    guard kind == .quantity, currency == nil, unit == nil else { return }
    let stated = StatedUnit(title)
    guard stated.multiple == nil || stated.currency == nil || !UnitWords.isNoSum(column ?? "")
    else { return }
    (unit, currency) = (stated.unit, stated.multiple == nil ? stated.currency : nil)
    if unit != nil || currency != nil { isOfUnknownKind = false }
  }
}
