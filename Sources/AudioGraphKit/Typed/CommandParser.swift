/// Reads the commands that a listener types.
package enum CommandParser {
  private static let plain: KeyValuePairs<String, ActionKind> = [
    "first": .first, "last": .last, "min": .minimum, "max": .maximum, "worst": .worst,
    "best": .best, "details": .details, "where": .position, "repeat": .repeatLast, "mark": .mark,
    "play": .play, "faster": .faster, "slower": .slower, "summary": .summary, "braille": .braille,
    "favorite": .favorite, "help": .help, "quit": .quit, "back": .back, "down": .row(1),
    "up": .row(-1),
  ]
  private static let synonyms: [String: String] = [
    "n": "next", "prev": "previous", "go": "goto", "g": "goto", "low": "min", "lowest": "min",
    "minimum": "min", "high": "max", "highest": "max", "maximum": "max", "latest": "last",
    "describe": "summary", "favourite": "favorite", "?": "help", "h": "help", "q": "quit",
    "exit": "quit",
  ]

  package static let names: [String] =
    [
      "next", "previous", "goto", "rotor", "above", "below", "compare", "zoom", "series", "measure",
      "open",
    ]
    + plain.map { $0.key }

  package static func parse(_ line: String) -> ActionKind {
    let words = String(line.prefix(500)).printable.words
    guard let typed = words.first?.lowercased() else { return .repeatLast }
    let name = synonyms[typed] ?? typed
    let rest = words.dropFirst().joined(separator: " ")
    if name == "help", !rest.isEmpty {
      let asked = synonyms[rest.lowercased()] ?? rest.lowercased()
      let topic =
        HelpTopic(rawValue: asked)
        ?? HelpTopic.allCases.first { $0.words.contains(asked) }
      return topic.map { .helpOn($0) } ?? .help
    }
    if let action = plain.first(where: { $0.key == name })?.value {
      return rest.isEmpty ? action : .mistake(.unexpected(rest, command: name))
    }
    switch name {
    case "next", "previous":
      guard let count = rest.isEmpty ? 1 : Int(rest), count > 0 else {
        return .mistake(.notACount(rest))
      }
      return .step(name == "next" ? count : -count)
    case "goto": return .goTo(rest.lowercased().hasPrefix("to ") ? String(rest.dropFirst(3)) : rest)
    case "rotor": return rest.isEmpty ? .turnRotor(1) : rotor(rest)
    case "above", "below":
      return price(rest).map { .beyond($0, isAbove: name == "above") } ?? .mistake(.notAPrice(rest))
    case "compare":
      if rest.isEmpty { return .compare }
      // Four digits may be a year.
      let isPlain = rest.count == 4 && Int(rest) != nil
      return price(rest).flatMap { isPlain ? nil : .comparePrice($0) } ?? .compareTyped(rest)
    case "zoom": return rest.lowercased() == "out" ? .zoomOut : .zoomTyped(rest)
    case "series": return rest.isEmpty ? .turnSeries(1) : .series(rest)
    case "measure":
      if rest.isEmpty { return .turnMeasure(1) }
      return Indicator(name: rest).map { .measure($0) } ?? .mistake(.unknownMeasure(rest))
    case "open": return .open(rest.isEmpty ? nil : rest)
    default: return .mistake(.unknownCommand(words[0], suggestion: typed.nearest(among: names)))
    }
  }

  /// Reads "104", "$1,234.50" or "4.5%". A comma must group thousands, so "104,5" is refused.
  package static func price(_ text: String) -> Double? {
    let bare = text.filter { !$0.isCurrencySymbol && $0 != "%" }.trimmed
    let parts = bare.split(separator: ".", omittingEmptySubsequences: false)
    let groups = parts[0].split(separator: ",", omittingEmptySubsequences: false)
    guard bare.allSatisfy({ "0123456789.,+-eE".contains($0) }),
      groups.dropFirst().allSatisfy({ $0.count == 3 }), groups.count == 1 || groups[0] != "0",
      !parts.dropFirst().contains(where: { $0.contains(",") })
    else { return nil }
    return Double(bare.filter { $0 != "," }).flatMap { Series.supports($0) ? $0 : nil }
  }

  private static func rotor(_ text: String) -> ActionKind {
    let name = text.lowercased().words.joined(separator: "-")
    let alias = [
      "day": "point", "days": "point", "gap": "missing", "average-crossing": "crossing",
      "200-day-crossing": "crossing-200", "volume": "heavy-volume", "engulfing-bar": "engulfing",
    ]
    let found = Rotor.allCases.first { [$0.name, $0.name + "s"].contains(alias[name] ?? name) }
    let suggestion = name.nearest(among: Rotor.allCases.map { $0.name })
    return found.map { .rotor($0) } ?? .mistake(.unknownRotor(text, suggestion: suggestion))
  }
}
