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
    case checked(String, @Sendable (String) -> Bool)
  }

  package let name: String
  /// What stands for the value in help.
  package let placeholder: String?
  package let value: Value
  package let help: String
  package var letter: Character?

  init(
    _ name: String, _ placeholder: String? = nil, _ value: Value = .flag, letter: Character? = nil,
    help: String
  ) {
    (self.name, self.placeholder, self.value) = (name, placeholder, value)
    (self.letter, self.help) = (letter, help)
  }

  package var flag: String { "--" + name }
  package var choices: [String] { if case .choice(let all) = value { all } else { [] } }

  package static func == (left: Option, right: Option) -> Bool { left.name == right.name }
  package func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Returns a value in its usual spelling, or throws if the option cannot take it.
  func checked(_ text: String) throws(UsageError) -> String {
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

  private static let switches: [String: String] = [
    "on": "on", "true": "on", "yes": "on", "off": "off", "false": "off", "no": "off",
  ]
}
