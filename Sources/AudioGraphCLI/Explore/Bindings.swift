import AudioGraphKit

extension Binding.Question {
  static let date: Self = Self(prompt: Message("keys-ask-date"), command: "goto ")
  static let price: Self = Self(prompt: Message("keys-ask-price"), command: "compare ")
  static let span: Self = Self(prompt: Message("keys-ask-span"), command: "zoom ")
  static let command: Self = Self(prompt: Message("keys-ask-command"), command: "")
}

extension Binding {
  /// Every key that is not a letter has a letter too, since screen readers take some keys.
  static let groups: [(name: String, bindings: [Binding])] = [
    (
      "main",
      [
        Binding([.right, "l"], .step(1), Message("keys-next")),
        Binding([.left, "j"], .step(-1), Message("keys-previous")),
        Binding([.enter, "k"], .play, Message("keys-play-from-here")),
        Binding(["d"], .summary, Message("keys-description")),
        Binding(["q"], .quit, Message("keys-quit")),
      ]
    ),
    (
      "moving",
      [
        Binding([.home, "a"], .first, Message("keys-first")),
        Binding([.end, "e"], .last, Message("keys-latest")),
        Binding(["g"], asking: .date, Message("keys-go-to")),
        Binding([.down, "r"], .turnRotor(1), Message("keys-next-rotor")),
        Binding([.up, "R"], .turnRotor(-1), Message("keys-previous-rotor")),
      ]
    ),
    (
      "finding",
      [
        Binding(["]", "x"], .maximum, Message("keys-highest")),
        Binding(["[", "n"], .minimum, Message("keys-lowest")),
        Binding(["}", "t"], .best, Message("keys-best")),
        Binding(["{", "w"], .worst, Message("keys-worst")),
      ]
    ),
    (
      "asking",
      [
        Binding(["i"], .details, Message("keys-details")),
        Binding(["p"], .position, Message("keys-position")),
        Binding([" ", "o"], .repeatLast, Message("keys-repeat")),
        Binding(["b"], .braille, Message("keys-braille")),
        Binding(["m"], .mark, Message("keys-mark")),
        Binding(["c"], .compare, Message("keys-compare")),
        Binding(["C"], asking: .price, Message("keys-compare-with")),
      ]
    ),
    (
      "viewing",
      [
        Binding(["z"], asking: .span, Message("keys-zoom")),
        Binding(["Z"], .zoomOut, Message("keys-zoom-out")),
        Binding([.pageDown, "s"], .turnSeries(1), Message("keys-next-series")),
        Binding([.pageUp, "S"], .turnSeries(-1), Message("keys-previous-series")),
        Binding(["M"], .turnMeasure(1), Message("keys-next-measure")),
        Binding(["N"], .turnMeasure(-1), Message("keys-previous-measure")),
        Binding([.backspace, "u"], .back, Message("keys-back")),
      ]
    ),
    (
      "other",
      [
        Binding([".", "v"], .faster, Message("keys-faster")),
        Binding([",", "V"], .slower, Message("keys-slower")),
        Binding(["f"], .favorite, Message("keys-favorite")),
        Binding([":", "y"], asking: .command, Message("keys-command")),
        Binding(["?", "h"], .help, Message("keys-help")),
      ]
    ),
  ]

  package static let inChart: [Binding] = groups.flatMap(\.bindings)

  /// The keys that differ in a watchlist.
  package static let inList: [Binding] = [
    Binding([.down, .right, "l"], .step(1), Message("keys-next-stock")),
    Binding([.up, .left, "j"], .step(-1), Message("keys-previous-stock")),
    Binding([.enter, "o"], .open(nil), Message("keys-open")),
    Binding(["k"], .play, Message("keys-play")),
  ]

  /// The meaning and then the keys, in words, since screen readers skip most punctuation.
  package var sentence: Message {
    Message("keys-binding", ["meaning": meaning, "keys": .list(keys.map(\.name))])
  }

  /// Returns one short group of keys, a line for each. In a chart, each `turn` gives the next.
  static func help(isList: Bool, turn: Int) -> [Message] {
    guard !isList else {
      let shared: [Response] = [.perform(.summary), .perform(.favorite), .perform(.quit)]
      return (inList + inChart.filter { shared.contains($0.response) }).map(\.sentence)
    }
    let next = groups[(turn + 1) % groups.count].name
    return groups[turn % groups.count].bindings.map(\.sentence)
      + [Message("keys-more", ["group": .choice(next)])]
  }
}

extension Key {
  private static let marks: [Unicode.Scalar: String] = [
    "[": "leftBracket", "]": "rightBracket", "{": "leftBrace", "}": "rightBrace", " ": "space",
    ".": "period", ",": "comma", ":": "colon", "?": "question",
  ]

  fileprivate var name: Message {
    guard case .character(let letter) = self else {
      return Message("keys-name", ["key": .choice("\(self)")])
    }
    let text = Message.text(String(letter))
    return Self.marks[letter].map { Message("keys-name", ["key": .choice($0)]) }
      ?? (letter.properties.isUppercase ? Message("keys-capital", ["letter": text]) : text)
  }
}
