/// How a series is called, where some of the name is ours and so is said in the reader's language.
package struct Naming: Hashable, Sendable {
  /// Users' text, or a message of ours.
  let base: Message
  /// What was worked out from it, such as its volume.
  var measure: Message?

  var message: Message { message(calling: base) }

  func message(calling name: Message) -> Message {
    measure.map { Message("name-measured", ["name": name, "measure": $0]) } ?? name
  }
}

/// Whose figures a series is, and of what, in a table with several measures down one column.
package struct Facet: Equatable, Sendable {
  package let place: String
  package let measure: String

  package init(place: String, measure: String) { (self.place, self.measure) = (place, measure) }
}

extension Series {
  /// Gives it a name of our own making. The public `name` has that in English.
  package mutating func call(_ base: Message, measure: Message? = nil) {
    let made = Naming(base: base, measure: measure)
    name = made.message.english
    naming = made
  }

  /// Names the counts of a list's rows, after the list's own name if it has one.
  package mutating func call(_ title: String?, counting rows: Message) {
    call(title.map { Message("name-of", ["name": .text($0.printable), "what": rows]) } ?? rows)
    counted = rows
  }

  /// Shortens what it is called in sentences. Its `name` stays.
  package mutating func shorten(to words: String) { naming = Naming(base: .text(words)) }

  /// Has a label said with its stars, if they are all that tells it from another.
  package mutating func keepTellingStars(among labels: [String]) {
    let starred = labels.filter { $0.last == "*" }
    let all = Set(starred.isEmpty ? [] : labels)
    for label in starred where all.contains(String(label.dropLast())) {
      madeLabels.messages[label] = .text(label.printable)
    }
  }

  /// Has the years below zero among some labels said as years BC, unless all are near zero, as
  /// those before and after an event are.
  package mutating func nameEarlyYears(among labels: [String]) {
    guard labels.contains(where: { $0.count { $0.isNumber } > 2 }) else { return }
    for label in labels.prefix(while: { $0.first == "-" }) {
      guard let year = Int(label.dropFirst()) else { continue }
      madeLabels.messages[label] = Message(
        "year-bc", ["year": year < 10_000 ? .plain(year) : .count(year)])
    }
  }

  /// Has labels that only number the steps said with their heading, as "Week 6" is.
  package mutating func nameSteps(_ labels: [String], under heading: String) {
    guard labels.count > 2, heading.count > 2, heading.words.count <= 2,
      heading.allSatisfy({ $0.isLetter || $0 == " " }),
      !HeadingSense.isVague(heading), !["date", "time"].contains(heading.folded),
      labels.allSatisfy({ $0.count < 4 && UInt16($0) != nil })
    else { return }
    for label in labels {
      madeLabels.messages[label] = Message(
        "place-number", ["name": .text(heading.printable), "value": .text(label)])
    }
  }

  /// Names it as a measure of another, such as "ACME volume".
  mutating func call(_ indicator: Indicator, of source: Series, period: Period?) {
    var (key, length): (String, Message?) = (indicator.name, nil)
    if case .average(let points) = indicator { (key, length) = ("average", .plain(points)) }
    let measure = Message(
      "measure", ["measure": .choice(key), "length": length, "unit": period.map(Message.unit)])
    call(source.naming?.message ?? .text(source.name), measure: measure)
  }
}

extension Subject {
  /// Its whole name, with nothing spelled or cut.
  package var title: Message {
    (naming?.message ?? labels[name] ?? .text(name)).replacing { part, _ in
      if case .text(let text) = part { .text(text.printable) } else { nil }
    }
  }
}

/// Labels of our own making, such as those of bins, by the English that stands for each in a series.
package struct MadeLabels: Equatable, Sendable {
  private static let longLabel: Int = 40

  fileprivate var messages: [String: Message] = [:]

  package subscript(label: String) -> Message? { messages[label] }

  /// Returns the label that stands for a message. Users' own text stands for itself.
  mutating func add(_ message: Message) -> String {
    if case .date(.text(let text), _) = message { return text }
    let label = message.english
    messages[label] = message
    return label
  }

  /// Has "Clay, Ohio" said as "Clay", if all the labels end alike and a title says so.
  mutating func dropTail(sharedBy labels: [String], saidIn title: String) {
    guard labels.count > 1, let comma = labels[0].lastIndex(of: ",") else { return }
    let tail = String(labels[0][comma...])
    guard tail.contains(where: { $0.isLetter }),
      title.folded.includes(tail.dropFirst().trimmed.folded),
      labels.allSatisfy({ $0.hasSuffix(tail) && $0 != tail && self[$0] == nil })
    else { return }
    for label in labels { messages[label] = .text(String(label.dropLast(tail.count)).printable) }
  }

  /// Has long labels said without what they end with in brackets, if that leaves no two alike.
  /// A percentage there would be heard as a value.
  mutating func dropAsides(from labels: [String]) {
    let short = labels.map { label in
      (label.last == ")" && label.count > Self.longLabel || label.hasSuffix("%)"))
        && self[label] == nil
        ? label.prefix { $0 != "(" }.trimmed : label
    }
    guard Set(short).count == labels.count, !short.contains(""),
      zip(labels, short).count(where: { $0 != $1 }) * 2 > labels.count
    else { return }
    for (label, name) in zip(labels, short) where name != label {
      messages[label] = .text(name.printable)
    }
  }

  /// Has "2. Clerks" said as "Clerks", if all the labels are numbered so, in order. Beside a value, the
  /// number would be heard as one.
  mutating func dropNumbers(from labels: [String]) {
    let names = labels.enumerated().compactMap { place, label in
      label.hasPrefix("\(place + 1). ") ? label.drop { $0 != " " }.trimmed : nil
    }
    guard Set(names).count == labels.count, !names.contains("") else { return }
    for (label, name) in zip(labels, names) { messages[label] = .text(name.printable) }
  }

  /// Returns a few labels in a list, and how many more there are.
  func sample(_ labels: [String], limit: Int) -> Message {
    // "1 more" takes as long to say as the label.
    .sample(
      labels.map { self[$0] ?? .text($0.printable.wholeWords(within: 60)) },
      limit: labels.count == limit + 1 ? limit + 1 : limit)
  }
}

extension String {
  /// Returns as much of its start as fits, without cutting a word unless that is the first.
  package func wholeWords(within limit: Int) -> String {
    guard count > limit else { return self }
    return String(prefix(limit + 1).lastIndex(of: " ").map { self[..<$0] } ?? prefix(limit))
  }
}
