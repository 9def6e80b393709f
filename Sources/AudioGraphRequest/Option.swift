import AudioGraphKit

/// One option, from which parsing, help, the manual, completions and settings all come.
package struct Option: Hashable, Sendable {
  package enum Value: Sendable {
    case flag
    case text
    case file
    case choice([String])
    case number(ClosedRange<Double>)
    case integer(ClosedRange<Int>)
    /// Text that passes a test, with words for what does.
    case checked(Message, @Sendable (String) -> Bool)
  }

  package let name: String
  /// What stands for the value in help.
  package let placeholder: String?
  package let value: Value
  package let purpose: String
  package var letter: Character?

  package init(
    _ name: String, _ placeholder: String? = nil, _ value: Value = .flag, letter: Character? = nil,
    help: String
  ) {
    (self.name, self.placeholder, self.value) = (name, placeholder, value)
    (self.letter, purpose) = (letter, help)
  }

  package var flag: String { "--" + name }
  package var choices: [String] { if case .choice(let all) = value { all } else { [] } }
  package var message: Message { .option(name) }

  /// What a value must be.
  package var wanted: Message {
    switch value {
    case .flag: Message("wanted-switch")
    case .choice(let all): Message("wanted-choice", ["choices": .list(all.map { .text($0) })])
    case .number(let range):
      Message(
        "wanted-range",
        ["least": .number(Digits(range.lowerBound)), "most": .number(Digits(range.upperBound))])
    case .integer(let range):
      Message(
        "wanted-whole", ["least": .plain(range.lowerBound), "most": .plain(range.upperBound)])
    case .checked(let words, _): words
    case _ where [.from, .to, .since].contains(self): Message("wanted-date")
    case .text, .file: Message("wanted-text")
    }
  }

  package static func == (left: Option, right: Option) -> Bool { left.name == right.name }
  package func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Returns a value in its usual spelling, or throws if the option cannot take it.
  package func checked(_ text: String) throws(Failure) -> String {
    let accepted: String? =
      switch value {
      case .flag: Self.switches[text.lowercased()]
      case .text, .file: text.isEmpty ? nil : text
      case .choice(let all):
        all.first { $0 == Self.switches[text.lowercased()] || $0 == text.lowercased() }
      case .number(let range): Double(text).map(range.contains) == true ? text : nil
      case .integer(let range): Int(text).map(range.contains) == true ? text : nil
      case .checked(_, let passes): passes(text) ? text : nil
      }
    guard let accepted else { throw .badValue(self, text) }
    return accepted
  }

  /// Reads "0.5", "50" or "50%" as one half.
  package static func level(ofVolume text: String) -> Double? {
    let isPercent = text.hasSuffix("%")
    guard let number = Double(isPercent ? String(text.dropLast()) : text),
      (0...100).contains(number)
    else { return nil }
    // A bare 2 is more likely a wish for double than for near silence.
    guard isPercent || number <= 1 || number >= 5 else { return nil }
    return isPercent || number > 1 ? number / 100 : number
  }

  private static let switches: [String: String] = [
    "on": "on", "true": "on", "yes": "on", "off": "off", "false": "off", "no": "off",
  ]
}
