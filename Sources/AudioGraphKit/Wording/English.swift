/// The English wording.
package struct English: Language {
  package func say(_ heading: Heading) -> String {
    switch heading {
    case .overview: "Overview"
    case .story: "Story"
    case .recent: "Recent"
    case .swings: "Swings"
    case .data: "Data"
    case .ranking: "Ranking"
    case .series(let name): name.printable
    }
  }

  package func say(_ fact: Fact, of analysis: Analysis, _ formatting: Formatting) -> Phrase {
    EnglishWriter(analysis, formatting).sentence(fact)
  }

  package func say(_ caption: Caption, of analysis: Analysis, _ formatting: Formatting) -> Phrase {
    EnglishWriter(analysis, formatting).caption(caption)
  }

  package func say(_ answer: Answer, in situation: Situation, terse: Bool) -> Phrase {
    EnglishAnswer(situation, terse: terse).phrase(answer)
  }

  /// Joins items as "a, b and c".
  package static func list(_ items: [Phrase], separator: String = ", ") -> Phrase {
    guard let last = items.last, items.count > 1 else { return items.first ?? "" }
    let joint = separator == ", " ? " and " : separator + "and "
    return "\(Phrase(joining: items.dropLast(), with: separator))\(joint)\(last)"
  }

  /// Returns "1 day" or "1,250 days".
  package static func count(_ count: Int, _ noun: String) -> String {
    "\(number(Digits(Double(count)))) \(noun)\(count == 1 ? "" : "s")"
  }

  /// Returns a few names in a list, and how many more there are.
  package static func sample(_ names: [String], limit: Int = 12) -> String {
    let shown = names.prefix(limit).map { Phrase(String($0.printable.prefix(40))) }
    let more = names.count > limit ? [Phrase("\(names.count - limit) more" as String)] : []
    return list(shown + more).written
  }
}

/// Writes English about one series.
struct EnglishWriter {
  let analysis: Analysis
  let formatting: Formatting

  init(_ analysis: Analysis, _ formatting: Formatting) {
    self.analysis = analysis
    self.formatting = formatting
  }

  var series: Series { analysis.series }

  var name: Phrase {
    let text = clipped(series.name)
    if text.isEmpty { return symbol ?? "The series" }
    let isCapitals = text.count <= 5 && text.allSatisfy { $0.isASCII && $0.isUppercase }
    return text == series.symbol?.printable || isCapitals ? English.spelled(text) : Phrase(text)
  }

  /// The symbol, if it adds to the name.
  var symbol: Phrase? {
    guard let symbol = series.symbol?.printable, !symbol.isEmpty, symbol != series.name.printable
    else { return nil }
    return English.spelled(symbol)
  }

  var nameAndSymbol: Phrase {
    guard let symbol, !series.name.printable.isEmpty else { return name }
    return "\(name), \(symbol)"
  }

  func clipped(_ text: String) -> String {
    text.printable.words.prefix(formatting.nameWordLimit).joined(separator: " ")
  }

  /// Returns "lowest close" or "high": a close is never called the highest price.
  func extremeName(isLow: Bool) -> String {
    series.kind == .close ? (isLow ? "lowest close" : "highest close") : (isLow ? "low" : "high")
  }

  /// A weekly price is dated by its week: the row's own day may be the Sunday before.
  var isWeekly: Bool { analysis.cadence.period == .week && series.isPrice }

  /// What one step is called: "day", "5 minutes", or nil if steps have no regular length.
  var stepName: String? {
    if let period = analysis.cadence.period { return period.rawValue }
    guard analysis.cadence.isIntraday else { return nil }
    let seconds = analysis.cadence.seconds
    let (size, unit) =
      [(Seconds(3600), "hour"), (60, "minute")].first { seconds % $0.0 == 0 } ?? (1, "second")
    return seconds == size ? unit : "\(seconds / size) \(unit)s"
  }
}
