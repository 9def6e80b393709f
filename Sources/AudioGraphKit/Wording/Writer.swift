/// Turns facts about one series into messages. It knows no language.
package struct Writer {
  package let subject: Subject
  package let formatting: Formatting

  var measure: Measure { subject.measure }
  var cadence: Cadence { subject.cadence }

  /// Returns a writer about another series.
  func about(_ other: Subject) -> Writer { other.writer(formatting) }

  package func message(_ fact: Fact) -> Message {
    switch fact {
    case .line(let fact): line(fact)
    case .bars(let fact): bars(fact)
    case .shares(let fact): shares(fact)
    case .histogram(let fact): histogram(fact)
    case .scatter(let fact, let across): scatter(fact, x: about(across))
    case .grid(let fact): grid(fact)
    case .box(let fact): box(fact)
    case .curve(let fact): curve(fact)
    case .comparison(let fact): comparison(fact)
    case .rank(let fact): rank(fact)
    case .gauge(let fact): gauge(fact)
    case .balance(let fact): balance(fact)
    case .portfolio(let fact): fact.message
    case .caveat(let caveat): self.caveat(caveat)
    case .constant(let first, let last, let count): constant(from: first, to: last, count: count)
    }
  }

  /// Names some series, or the first few of many.
  func names(_ subjects: [Subject], limit: Int = 5) -> Message {
    let shown = subjects.prefix(subjects.count > limit + 1 ? limit : subjects.count)
    return .few(shown.map { about($0).name }, of: subjects.count)
  }

  package var name: Message {
    guard let naming = subject.naming else {
      return subject.labels[subject.name] ?? name(given: subject.name)
    }
    switch naming.base {
    case .text(let given): return naming.message(calling: name(given: given))
    case .list(let all) where subject.name.words.count > formatting.nameWordLimit:
      guard case .text(let first) = all[0] else { return naming.message }
      return Message("name-several", ["first": label(first)])
    default: return naming.message
    }
  }

  private func name(given: String) -> Message {
    let text = clipped(given)
    if text.isEmpty { return symbol ?? .untitled }
    if let symbol = subject.symbol?.printable, startsWithSymbol(text) {
      let rest = text.dropFirst(symbol.count).trimmed
      return rest.isEmpty
        ? .symbol(symbol)
        : Message("name-after-symbol", ["symbol": .symbol(symbol), "rest": .text(rest)])
    }
    let isCapitals = text.count <= 5 && text.allSatisfy { $0.isASCII && $0.isUppercase }
    return isCapitals ? .symbol(text) : .text(text)
  }

  /// The symbol, if it adds to the name.
  var symbol: Message? {
    guard let symbol = subject.symbol?.printable, !symbol.isEmpty,
      !startsWithSymbol(subject.name.printable)
    else { return nil }
    return .symbol(symbol)
  }

  private func startsWithSymbol(_ name: String) -> Bool {
    subject.symbol.map { (name + " ").hasPrefix($0.printable + " ") } ?? false
  }

  package var nameAndSymbol: Message {
    guard let symbol, !subject.name.printable.isEmpty else { return name }
    return Message("name-and-symbol", ["name": name, "symbol": symbol])
  }

  /// Puts the chart's title before an opening that names only its series.
  func titled(_ opening: Message) -> Message {
    guard let title = formatting.title, title.printable != subject.name.printable else {
      return opening
    }
    return Message("titled", ["title": label(title), "opening": opening])
  }

  package func label(_ text: String) -> Message {
    text.isEmpty ? Message("import-unlabeled") : subject.labels[text] ?? .text(clipped(text))
  }

  private func clipped(_ text: String) -> String {
    // A chart's data may say where its labels break.
    let parts = text.printable.split(separator: "<", omittingEmptySubsequences: false)
    let unbroken = parts.dropFirst().reduce(String(parts[0])) { whole, part in
      let tag = ["br>", "br/>", "br />"].first { part.lowercased().hasPrefix($0) }
      return whole + (tag.map { " " + part.dropFirst($0.count) } ?? "<" + part)
    }
    // Dots that lead the eye from a label to its figures are no part of it.
    let dots = unbroken.reversed().prefix { $0 == "." }.count
    var words = String(unbroken.dropLast(dots > 3 && dots < unbroken.count ? dots : 0)).words[...]
    // "Figure 3:" is the first thing heard, and says nothing.
    if formatting.isRough, text.printable == formatting.title?.printable, words.count > 2,
      WordList.caption.has(anyOf: Lexicon.keys(in: words[0])),
      words[1].contains(where: { $0.isNumber }),
      [":", "."].contains(words[1].last)
    {
      words.removeFirst(2)
    }
    let whole = words.prefix(formatting.nameWordLimit).joined(separator: " ")
    // A footnote's stars are only noise in a sentence, but A* is a grade.
    let bare = whole.reversed().drop { $0 == "*" }.reversed()
    return formatting.isRough && bare.count > 1 && bare.last?.isLetter == true
      ? String(bare) : whole
  }

  /// Returns "lowest close" or "high".
  func extreme(_ end: Extreme) -> Message {
    Message("extreme", ["end": .end(end), "close": .flag(measure.isClose)])
  }

  /// The length of one step, as a day or 5 minutes, or nil if steps have no regular length.
  var step: (count: Int, unit: Message)? {
    if let period = cadence.period { return (1, .unit(period)) }
    guard cadence.isIntraday else { return nil }
    let (size, unit) =
      [(Seconds(3600), "hour"), (60, "minute")].first { cadence.seconds % $0.0 == 0 }
      ?? (1, "second")
    return (Int(cadence.seconds / size), .choice(unit))
  }

  /// The unit that one step is exactly one of, or else a vaguer noun.
  func stepUnit(or noun: String) -> Message {
    step.flatMap { $0.count == 1 ? $0.unit : nil } ?? .choice(noun)
  }
}

extension Subject {
  package func writer(_ formatting: Formatting = Formatting()) -> Writer {
    Writer(subject: self, formatting: formatting)
  }
}

extension Study {
  package func writer(_ formatting: Formatting = Formatting()) -> Writer {
    subject.writer(formatting)
  }
}

extension Statement {
  package func message(_ formatting: Formatting = Formatting()) -> Message {
    subject.writer(formatting).message(fact)
  }
}

extension Heading {
  var message: Message {
    let key: String
    switch self {
    case .overview: key = "overview"
    case .story: key = "story"
    case .recent: key = "recent"
    case .swings: key = "swings"
    case .data: key = "data"
    case .ranking: key = "ranking"
    case .series(let name): return name
    }
    return Message("heading", ["heading": .choice(key)])
  }
}
