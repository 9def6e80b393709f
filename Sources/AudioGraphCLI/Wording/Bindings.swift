import AudioGraphKit

extension Binding.Question {
  static let date: Self = Self(prompt: "Date:", command: "goto ")
  static let price: Self = Self(prompt: "Price or date:", command: "compare ")
  static let span: Self = Self(prompt: "From and to, or a length:", command: "zoom ")
  static let command: Self = Self(prompt: "Command:", command: "")
}

extension Binding {
  /// Every key that is not a letter has a letter too, since screen readers take some keys.
  static let groups: [(name: String, bindings: [Binding])] = [
    (
      "main",
      [
        Binding([.right, "l"], .step(1), "next"),
        Binding([.left, "j"], .step(-1), "previous"),
        Binding([.enter, "k"], .play, "play from here"),
        Binding(["d"], .summary, "description"),
        Binding(["q"], .quit, "quit"),
      ]
    ),
    (
      "moving",
      [
        Binding([.home, "a"], .first, "first"),
        Binding([.end, "e"], .last, "latest"),
        Binding(["g"], asking: .date, "go to a date"),
        Binding([.down, "r"], .turnRotor(1), "next step size, or in a grid, the row below"),
        Binding([.up, "R"], .turnRotor(-1), "previous step size, or in a grid, the row above"),
      ]
    ),
    (
      "finding",
      [
        Binding(["]", "x"], .maximum, "highest"),
        Binding(["[", "n"], .minimum, "lowest"),
        Binding(["}", "t"], .best, "largest rise"),
        Binding(["{", "w"], .worst, "largest fall"),
      ]
    ),
    (
      "asking",
      [
        Binding(["i"], .details, "details"),
        Binding(["p"], .position, "position"),
        Binding([" ", "o"], .repeatLast, "repeat"),
        Binding(["b"], .braille, "braille"),
        Binding(["m"], .mark, "mark"),
        Binding(["c"], .compare, "compare with the mark, or with a price or date if there is none"),
        Binding(["C"], asking: .price, "compare with a price or date"),
      ]
    ),
    (
      "viewing",
      [
        Binding(["z"], asking: .span, "zoom"),
        Binding(["Z"], .zoomOut, "zoom out"),
        Binding([.pageDown, "s"], .turnSeries(1), "next series"),
        Binding([.pageUp, "S"], .turnSeries(-1), "previous series"),
        Binding(["M"], .turnMeasure(1), "next measure, such as volume or RSI"),
        Binding(["N"], .turnMeasure(-1), "previous measure"),
        Binding([.backspace, "u"], .back, "back to the watchlist"),
      ]
    ),
    (
      "other",
      [
        Binding([".", "v"], .faster, "faster"),
        Binding([",", "V"], .slower, "slower"),
        Binding(["f"], .favorite, "favorite"),
        Binding([":", "y"], asking: .command, "type a command"),
        Binding(["?", "h"], .help, "help"),
      ]
    ),
  ]

  package static let inChart: [Binding] = groups.flatMap(\.bindings)

  /// The keys that differ in a watchlist.
  package static let inList: [Binding] = [
    Binding([.down, .right, "l"], .step(1), "next stock"),
    Binding([.up, .left, "j"], .step(-1), "previous stock"),
    Binding([.enter, "o"], .open(nil), "open"),
    Binding(["k"], .play, "play"),
  ]

  /// The meaning and then the keys, in words, since screen readers skip most punctuation.
  package var sentence: String {
    "\(Phrase(meaning).capitalized): \(keys.map(\.name).joined(separator: " or "))."
  }
}

extension Key {
  fileprivate var name: String {
    let marks: [Key: String] = [
      "[": "left bracket", "]": "right bracket", "{": "left brace", "}": "right brace",
      " ": "Space",
      ".": "period", ",": "comma", ":": "colon", "?": "question mark", .pageUp: "Page Up",
      .pageDown: "Page Down",
    ]
    if let mark = marks[self] { return mark }
    guard case .character(let letter) = self else {
      return Phrase("\(self)" as String).capitalized.written
    }
    return letter.properties.isUppercase ? "capital \(letter)" : String(letter)
  }
}

extension English {
  static let cancelled: String = "Cancelled."
  static let unknownKey: String = "That key does nothing. Press h for help."
  static let soundIsOff: String = "Sound is off. Start without --quiet to play."

  static func keyHint(isList: Bool) -> String {
    isList ? "Down arrow moves, Enter opens, h is help." : "Arrows move, Enter plays, h is help."
  }

  /// Returns one short group of keys. In a chart, each `turn` gives the next.
  static func keyHelp(isList: Bool, turn: Int) -> String {
    let shared: [ActionKind] = [.summary, .favorite, .quit]
    let inList =
      Binding.inList
      + Binding.inChart.filter { binding in shared.contains { binding.response == .perform($0) } }
    guard !isList else { return inList.map(\.sentence).joined(separator: "\n") }
    let (group, next) = (
      Binding.groups[turn % Binding.groups.count], Binding.groups[(turn + 1) % Binding.groups.count]
    )
    return (group.bindings.map(\.sentence) + ["Press h again for the \(next.name) keys."]).joined(
      separator: "\n")
  }

  static func notSaved(_ failure: any Error) -> String { "Favorites were not changed. \(failure)" }
}
