import AudioGraphKit

/// Tells the words of a heading that give its values' unit from those that only look as if they did.
/// Where it is not plain, no unit is taken: a heading that is heard whole is true either way.
struct UnitWords {
  let words: [String]
  /// The words, less what the values are for each of, as in "LCU per US$".
  private let withoutDenominators: [String]
  /// Whether some word changes the size of a multiple or a currency, as in "ten thousands", "1000 EUR" and
  /// "US$ cents", or the values are an index of it.
  let isRescaled: Bool

  init(_ heading: String) {
    words = heading.words.flatMap { $0.split(separator: "_") }.map { String($0) }
    withoutDenominators = Self.withoutDenominators(words)
    isRescaled = Self.isRescaled(withoutDenominators, isBased: words.joined().includes("=100"))
  }

  /// The currency that stands anywhere among the words, as in "Close USD".
  var currency: String? {
    let all = words.joined(separator: " ")
    let codes = pieces.filter { $0 != "p" || all.includes("(p)") }.compactMap(Currency.code(for:))
    // A column called "USD" or "EUR USD" is about that currency, not in it.
    return codes.count == 1 && all.split(whereSeparator: " ()[],".contains).count > 1
      ? codes[0] : nil
  }

  /// Whether a currency among the words only says which things are measured, as in "Patients with CHF",
  /// "Number of USD deals" and "USD share".
  func isAbout(_ currency: String) -> Bool {
    guard let place = words.firstIndex(of: currency), currency.first?.isLetter == true else {
      return false
    }
    let before = words[..<place].last?.lowercased() ?? "in"
    let heading = words.joined(separator: " ")
    return (before != "in" && WordList.joining.has(before)) || Self.counts(heading)
      || (place == 0 && withoutDenominators.count > 1 && multiple(after: currency) == nil
        && !Self.namesMoney(Lexicon.keys(in: heading)) && !Words(heading).has(.amount)
        && !Words(heading).has(.balance))
  }

  /// Whether a heading is of things, or of so much for each share, and so is not in a statement's millions.
  static func isNoSum(_ heading: String) -> Bool {
    let keys = Lexicon.keys(in: heading)
    return counts(heading) || WordList.perShare.has(anyOf: keys)
      || keys.suffix(2) == ["per", "share"]
      // One letter over another, as in "P/E", is a ratio.
      || (heading.contains("/") && keys.count > 1 && keys.prefix(2).allSatisfy { $0.count == 1 })
  }

  /// Whether a heading is of things and not of money, whatever currency its rows have.
  static func counts(_ heading: String) -> Bool {
    let keys = Array(
      Lexicon.keys(in: heading).prefix { !WordList.forEach.has($0) && !WordList.joining.has($0) })
    return
      (Words(heading).has(.quantity) || WordList.count.has(anyOf: keys)
      || WordList.notSum.has(anyOf: keys))
      && !namesMoney(keys)
  }

  private static func namesMoney(_ keys: [String]) -> Bool {
    WordList.money.has(anyOf: keys)
      || keys.contains {
        $0 == "margin" || Headings.role(of: $0).map { $0.isPrice || $0 == .value } == true
      }
  }

  /// Returns the multiple that follows a currency among other words, as in "$ bn at year end".
  func multiple(after currency: String) -> String? {
    let next = pieces.drop { Currency.code(for: $0) != currency }.dropFirst().first
    // A capital may be a fund's class.
    return next.flatMap { StatedUnit.multiple($0, besideCurrency: $0 == $0.lowercased()) }
  }

  /// The words that may give a currency. "Yen per USD" are not dollars.
  private var pieces: [String] {
    (isRescaled ? [] : withoutDenominators).flatMap { $0.split { "()[],".contains($0) } }.map {
      String($0)
    }
  }

  private static func withoutDenominators(_ words: [String]) -> [String] {
    var isAfterPer = false
    return words.indices.filter { place in
      let word = words[place]
      if word.hasPrefix("(") || (place > 0 && words[place - 1].last.map(",)".contains) == true) {
        isAfterPer = false
      }
      isAfterPer = isAfterPer || WordList.forEach.has(Self.bare(word).lowercased())
      return !isAfterPer
    }.map { words[$0] }
  }

  /// The words, less the units of numbers among them, as in "Days above 30 °C" and "Top 1 percent".
  var withoutThresholds: String {
    words.indices.filter { place in
      guard place > 0, Self.isAmount(words[place - 1]) else { return true }
      let word = words[place].lowercased()
      guard word.hasPrefix("%") || WordList.percentage.has(word) else {
        return !word.hasPrefix("°")
      }
      // At the end, as in "Under 18 %", it is the values' own.
      return place == words.count - 1
        && !(place > 1 && ["top", "bottom"].contains(words[place - 2].lowercased()))
    }.map { words[$0] }.joined(separator: " ")
  }

  /// Whether the last word can be a unit. In "Price per kg", "Time for 5 km" and "Area sq km", it
  /// belongs to the word before it.
  var mayEndInUnit: Bool {
    guard let before = words.dropLast().last else { return true }
    let isSmallWord =
      words.count > 2 && before.count <= 3 && before.allSatisfy { $0.isLowercase }
      && !["in", "en", "em"].contains(before)
    return withoutDenominators.last == words.last && !isSmallWord && !before.hasSuffix("/")
      && !Self.isAmount(before) && !["square", "cubic"].contains(before.lowercased())
  }

  private static func isRescaled(_ words: [String], isBased: Bool) -> Bool {
    let own = words.flatMap { $0.split(separator: "/") }.filter { $0 != "of" }
    let keys = own.map { Self.bare($0).lowercased() }
    let multiples = keys.map { StatedUnit.multiple($0, besideCurrency: false) != nil }
    let currencies = own.map { Currency.code(for: Self.bare($0)) != nil }
    if keys.contains("index"), isBased, !multiples.contains(true) { return true }
    return own.indices.dropFirst().contains { next in
      let first = next - 1
      guard !own[next].hasPrefix("("), !own[first].hasSuffix(",") else { return false }
      guard multiples[next] else {
        return (currencies[first] && WordList.besideCurrency.has(keys[next]))
          || (currencies[next]
            && (WordList.besideCurrency.has(keys[first]) || keys[first] == "1000"))
      }
      // Two multiples are said as they stand, unless a currency would go between them.
      return WordList.beforeMultiple.has(keys[first])
        || (Self.isAmount(keys[first]) && !multiples[first])
        || (multiples[first] && currencies[..<first].contains(true))
    }
  }

  private static func bare(_ word: some StringProtocol) -> String {
    String(word.filter { !"()[],".contains($0) })
  }

  /// Whether a word ends in a number that is no year.
  private static func isAmount(_ word: String) -> Bool {
    let end = String(word.reversed().prefix { !"(/".contains($0) }.reversed())
    return Double(end) != nil && PeriodLabel(end) == nil
  }
}
