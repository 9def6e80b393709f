import AudioGraphKit

/// What some words, such as a heading or a title, say that a column's numbers are.
struct Quantity {
  enum Kind { case percentage, scale, amount }

  /// Nil if the words do not say.
  private(set) var kind: Kind?
  /// Whether a sign or a unit gave the kind, and not just a word such as "rate".
  private(set) var isStated: Bool = true
  /// Whether the only sign of a rate is the word "yield", which a crop has too.
  private(set) var isBareYield: Bool = false
  private(set) var unit: String?
  private(set) var currency: String?
  /// "million" for "Sales (USD millions)".
  private(set) var multiple: String?

  init(_ text: String) {
    let parts = UnitWords(text)
    let own = parts.withoutThresholds
    // Written so, it is the month and not the annual percentage rate.
    let words = own.split { !$0.isLetter }.filter { $0 != "Apr" }.flatMap { Lexicon.keys(in: $0) }
    func has(_ list: Set<String>) -> Bool { words.contains(where: list.contains) }
    let bracketed = text.drop { !"([".contains($0) }.dropFirst().prefix { !")]".contains($0) }
    let stated = StatedUnit(parts)
    (currency, multiple) = (
      stated.currency ?? parts.currency.flatMap { parts.isAbout($0) ? nil : $0 }, stated.multiple
    )
    if multiple == nil, let currency { multiple = parts.multiple(after: currency) }
    // Alone, "p" is as often a probability.
    if text.words.count == 1, currency == nil, text.count < 3, text != "p" {
      currency = Currency.code(for: text)
    }
    let last = text.words.suffix(1).filter {
      !StatedUnit.isCode($0, isBracketed: false) && parts.mayEndInUnit
    }
    unit =
      stated.word
      ?? ([bracketed.trimmed].filter { !StatedUnit.isCode($0, isBracketed: true) } + last)
      .compactMap {
        CellUnit.known($0.filter { $0 != " " })
      }.first { $0.count > 1 }
    let lower = own.lowercased()
    // "Days over 65°F" are not in degrees.
    let isThreshold = zip(text, text.dropFirst()).contains { $0.isNumber && $1 == "°" }
    let degrees =
      isThreshold ? nil : Self.temperatures.first { $0.marks.contains { lower.includes($0) } }
    // "60% Equity" is the name of a fund.
    if ["percentage point", "% point"].contains(where: lower.includes) {
      (kind, unit) = (.scale, "percentage points")
    } else if zip(" " + own, own).contains(where: { "%％".contains($1) && !$0.isNumber })
      || has(WordList.percentage.words) || words.joined(separator: " ").includes("per cent")
    {
      (kind, unit) = (.percentage, nil)
    } else if let degrees {
      (kind, unit) = (.scale, degrees.unit)
    } else if has(WordList.scale.words) {
      (kind, isStated) = (.scale, false)
    } else if unit != nil || currency != nil || multiple != nil || bracketed.contains("/")
      || has(WordList.unrated.words) || Self.isExchange(text) || parts.isRescaled
    {
      kind = .amount
    } else if has(WordList.yield.words)
      || (has(["rate", "rates"]) && has(WordList.rated.words))
    {
      (kind, isStated) = (.percentage, false)
      isBareYield =
        has(["yield", "yields"]) && !has(WordList.rated.words)
        && !has(["dividend", "year", "maturity"])
    } else if has(["rate", "rates"]) {
      // Whatever it is a rate of, its plain difference is true.
      (kind, isStated) = (.scale, false)
    }
  }

  /// Whether a line gives a unit and nothing else, as "(in percent)" and "USD millions" do.
  static func isOnlyUnit(_ line: String) -> Bool {
    let quantity = Quantity(line)
    let rest = line.split { !$0.isLetter }.filter { word in
      let key = word.lowercased()
      return !WordList.percentage.has(key) && WordList.multiple(key) == nil
        && Currency.code(for: String(word)) == nil && CellUnit.measures[key] == nil
        && !"in of per cent annum p a c f degrees celsius fahrenheit all figures values are".words
          .contains(key)
    }
    return quantity.kind != nil && rest.isEmpty
  }

  /// Whether two cells in a column of units give different ones. A hospital's units are its wards.
  static func areUnlike(_ first: String, _ second: String) -> Bool {
    let all = [first, second].map { text -> [String?] in
      let own = Quantity("(\(text))")
      let known = [own.unit, own.multiple, own.currency ?? Currency.code(for: text)]
      if own.kind == .percentage { return ["%"] }
      return known.contains { $0 != nil } ? known : own.kind != nil || isCadence(text) ? [text] : []
    }
    return all[0] != all[1] && first + "s" != second && first != second + "s"
  }

  /// Whether a cell says how often a sum is paid, as "Monthly" does.
  static func isCadence(_ text: String) -> Bool {
    WordList.cadence.has(Lexicon.keys(in: text).joined())
  }

  /// Returns a heading without a unit in brackets at its end, which each value is said with.
  static func withoutUnit(_ heading: String) -> String {
    guard let start = heading.lastIndex(where: "([".contains), start > heading.startIndex,
      heading.last.map(")]".contains) == true, isOnlyUnit(String(heading[start...])),
      Quantity(heading).multiple == nil || Quantity(heading).currency != nil
    else { return heading }
    return heading[..<start].trimmed
  }

  /// Whether a heading is of returns, each over its own period, and not of their running total.
  static func isReturn(_ heading: String) -> Bool {
    let words = heading.lowercased().split { !$0.isLetter }.map { String($0) }
    return words.contains { ["return", "returns", "performance"].contains($0) }
      && !words.contains { ["cumulative", "index", "ytd", "since", "on", "tax"].contains($0) }
  }

  /// Whether a name is of an exchange rate, as "EURUSD" and "FX rates" are.
  static func isExchange(_ name: String) -> Bool {
    let capitals = name.uppercased().filter { $0.isLetter }
    return name.lowercased().split { !$0.isLetter }.contains {
      ["exchange", "fx", "forex"].contains($0)
    }
      || [capitals.prefix(3), capitals.dropFirst(3).prefix(3)].allSatisfy {
        Currency.code(for: String($0)) != nil
      }
  }

  private static let temperatures: [(unit: String, marks: [String])] = [
    (
      "°C",
      ["°c", "° c", "ºc", "℃", "celsius", "degc", "deg c", "degrees c", "temp (c)", "ture (c)"]
    ),
    (
      "°F",
      ["°f", "° f", "ºf", "℉", "fahrenheit", "degf", "deg f", "degrees f", "temp (f)", "ture (f)"]
    ),
  ]
}

extension Series.Kind {
  /// Returns the kind that a unit makes of a series, if it is a percentage or has no true zero.
  package static func of(unit: String) -> Series.Kind? {
    if Quantity(unit).kind == .scale || ["c", "f", "degrees"].contains(unit.folded) {
      return .scale
    }
    return ["%", "percent"].contains(unit.folded) ? .rate : nil
  }
}
