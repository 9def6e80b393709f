import AudioGraphKit

/// The terminal's keys that work on the chart. The arrows and the page keys stay the slider's own.
enum Keys {
  /// The script's name for each action, and its keys. Help names the first.
  private static let all: [(action: String, keys: String, meaning: Message)] = [
    ("next", "l", Message("keys-next")), ("previous", "j", Message("keys-previous")),
    ("playOn", "k", Message("keys-play-from-here")), ("details", "i", Message("keys-details")),
    ("toTarget", "g", Message("keys-go-to")), ("summary", "d", Message("keys-description")),
    ("max", "x]", Message("keys-highest")), ("min", "n[", Message("keys-lowest")),
    ("best", "t}", Message("keys-best")), ("worst", "w{", Message("keys-worst")),
    ("first", "a", Message("keys-first")), ("last", "e", Message("keys-latest")),
    ("nextRotor", "r", Message("keys-next-rotor")),
    ("previousRotor", "R", Message("keys-previous-rotor")), ("mark", "m", Message("keys-mark")),
    ("compareMark", "c", Message("keys-compare")), ("toPrice", "C", Message("keys-compare-with")),
    ("toRange", "z", Message("page-range")), ("whole", "Z", Message("keys-zoom-out")),
    ("nextSeries", "s", Message("keys-next-series")),
    ("previousSeries", "S", Message("keys-previous-series")), ("back", "u", Message("keys-back")),
    ("position", "p", Message("keys-position")), ("repeat", "o", Message("keys-repeat")),
    ("braille", "b", Message("keys-braille")), ("help", "h?", Message("keys-help")),
  ]

  static var json: JSON {
    .members(
      all.flatMap { binding in binding.keys.map { (String($0), JSON.string(binding.action)) } })
  }

  static var sentences: [Message] {
    all.map { _, keys, meaning in
      let key = String(keys.prefix(1))
      let name =
        key == key.lowercased() ? .text(key) : Message("keys-capital", ["letter": .text(key)])
      return Message("keys-binding", ["meaning": meaning, "keys": .list([name])])
    }
  }

  static var help: Message { Message("sentences", ["all": .list(sentences)]) }
}
