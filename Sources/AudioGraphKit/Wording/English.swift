/// The English wording.
package final class English: Wording {
  static let shared: English = English()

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

  package func say(_ fact: Fact, of subject: Subject, _ formatting: Formatting) -> Phrase {
    EnglishWriter(subject, formatting).sentence(fact)
  }

  package func say(_ caption: Caption, of subject: Subject, _ formatting: Formatting) -> Phrase {
    EnglishWriter(subject, formatting).caption(caption)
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

  /// Returns "once", "twice" or "3 times".
  static func often(_ times: Int) -> String {
    times == 1 ? "once" : times == 2 ? "twice" : count(times, "time")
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
  let subject: Subject
  let formatting: Formatting

  init(_ subject: Subject, _ formatting: Formatting) {
    self.subject = subject
    self.formatting = formatting
  }

  var measure: Measure { subject.measure }
  var cadence: Cadence { subject.cadence }

  /// Returns a writer about another series.
  func about(_ other: Subject) -> EnglishWriter { EnglishWriter(other, formatting) }

  func sentence(_ fact: Fact) -> Phrase {
    switch fact {
    case .line(let fact): line(fact)
    case .bars(let fact): bars(fact)
    case .shares(let fact): shares(fact)
    case .histogram(let fact): histogram(fact)
    case .scatter(let fact, let across): scatter(fact, x: about(across))
    case .grid(let fact): grid(fact)
    case .curve(let fact): curve(fact)
    case .comparison(let fact): comparison(fact)
    case .gauge(let fact): gauge(fact)
    case .portfolio(let fact): English.shared.say(fact)
    case .caveat(let caveat): self.caveat(caveat)
    case .constant(let first, let last, let count): constant(from: first, to: last, count: count)
    }
  }

  /// Names some series, or the first few of many.
  func names(_ subjects: [Subject], limit: Int = 5) -> Phrase {
    let shown = subjects.count > limit + 1 ? limit : subjects.count
    let more: [Phrase] =
      shown < subjects.count ? ["\(English.count(subjects.count - shown, "other"))"] : []
    return English.list(subjects.prefix(shown).map { about($0).name } + more)
  }

  var name: Phrase {
    let text = clipped(subject.name)
    if text.isEmpty { return symbol ?? "The series" }
    if let rest = afterSymbol(text), let symbol = subject.symbol {
      return "\(English.spelled(symbol.printable))\(rest)"
    }
    let isCapitals = text.count <= 5 && text.allSatisfy { $0.isASCII && $0.isUppercase }
    return isCapitals ? English.spelled(text) : Phrase(text)
  }

  /// The symbol, if it adds to the name.
  var symbol: Phrase? {
    guard let symbol = subject.symbol?.printable, !symbol.isEmpty,
      afterSymbol(subject.name.printable) == nil
    else { return nil }
    return English.spelled(symbol)
  }

  /// Returns the rest of a name that starts with the symbol, as "ACME volume" does.
  private func afterSymbol(_ name: String) -> String? {
    guard let symbol = subject.symbol?.printable, (name + " ").hasPrefix(symbol + " ") else {
      return nil
    }
    return String(name.dropFirst(symbol.count))
  }

  var nameAndSymbol: Phrase {
    guard let symbol, !subject.name.printable.isEmpty else { return name }
    return "\(name), \(symbol)"
  }

  /// Puts the chart's title before an opening that names only its series.
  func titled(_ opening: Phrase) -> Phrase {
    guard let title = formatting.title, title.printable != subject.name.printable else {
      return opening
    }
    return "\(clipped(title)): \(opening)"
  }

  func clipped(_ text: String) -> String {
    text.printable.words.prefix(formatting.nameWordLimit).joined(separator: " ")
  }

  /// Returns "lowest close" or "high": a close is never called the highest price.
  func extremeName(_ extreme: Extreme) -> String {
    (extreme == .lowest ? "low" : "high") + (measure.isClose ? "est close" : "")
  }

  /// A weekly price is dated by its week: the row's own day may be the Sunday before.
  var isWeekly: Bool { cadence.period == .week && measure.isPrice }

  /// What one step is called: "day", "5 minutes", or nil if steps have no regular length.
  var stepName: String? {
    if let period = cadence.period { return period.rawValue }
    guard cadence.isIntraday else { return nil }
    let seconds = cadence.seconds
    let (size, unit) =
      [(Seconds(3600), "hour"), (60, "minute")].first { seconds % $0.0 == 0 } ?? (1, "second")
    return seconds == size ? unit : "\(seconds / size) \(unit)s"
  }
}
