extension English {
  /// Returns users' text in quotes, cut short and safe to print.
  package static func quoted(_ text: String, limit: Int = 40) -> String {
    let clean = String(text.prefix(4 * limit)).printable
    return "'" + (clean.count > limit ? clean.prefix(limit) + "…" : clean) + "'"
  }

  static func words(for mistake: Mistake) -> String {
    func problem(_ text: String, _ noun: String) -> String {
      text.isEmpty ? "That needs \(noun)." : "\(quoted(text)) is not \(noun)."
    }
    return switch mistake {
    case .unknownCommand(let text, let suggestion):
      problem(text, "a command") + (suggestion.map { " Did you mean \($0)?" } ?? " Type help.")
    case .unknownRotor(let text, let suggestion):
      problem(text, "a rotor")
        + (suggestion.map { " Did you mean \($0)?" }
          ?? " There are \(sample(Rotor.allCases.map { $0.name }, limit: 20)).")
    case .unknownMeasure(let text):
      problem(text, "a measure") + " There are \(sample(Indicator.usual.map { $0.name }))."
    case .unknownSeries(let text, let names):
      problem(text, "a series here") + " The names are \(sample(names))."
    case .notACount(let text): problem(text, "a number of steps") + " Try next 5."
    case .notAPrice(let text): problem(text, "a price") + " Type one such as 187.25."
    case .notADate(let text): problem(text, "a date") + " Type one such as 5 March 2024."
    case .notAPriceOrDate(let text):
      problem(text, "a price or a date") + " Type one such as 187.25, or 5 March 2024."
    case .tooEarly(let text): "\(quoted(text)) is before the first point. Compare with a price."
    case .ambiguousDate(let text):
      "\(quoted(text)) can be read two ways. Name the month, as in 5 March 2024."
    case .notASpan(let text): problem(text, "a span") + " Try zoom March 2024 to June 2024."
    case .unknownLabel(let text):
      problem(text, "a point here") + " This series has no dates, so give a label or a number."
    case .noValue(let text, let series): "\(series) shows no value for \(quoted(text))."
    case .unexpected(let text, let command):
      "\(command) takes nothing after it. Leave out \(quoted(text))."
    case .noMark:
      "No mark is set on this series. Use mark first, or compare with a price or a date."
    case .noWatchlist: "There is no watchlist. Give several files or a folder to get one."
    case .notOpen: "Open a stock first."
    }
  }
}
