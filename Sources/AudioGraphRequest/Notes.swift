import AudioGraphKit

// What was assumed or left out in meeting a request.
extension Problem {
  static func leftOut(_ study: Study, _ formatting: Formatting) -> Problem {
    let name = study.writer(formatting).name
    return note(Message("request-left-out", ["name": name, "span": .span(of: study)]))
  }

  static func noNews(of study: Study, _ formatting: Formatting) -> Problem {
    note(Message("request-no-news", ["name": study.writer(formatting).name]))
  }

  static func portfolio(_ note: PortfolioNote) -> Problem {
    if case .reading(let problem) = note { return problem }
    let options: [String] =
      switch note {
      case .noCurrency: ["currency"]
      case .doubts: ["skip-doubts"]
      default: []
      }
    let text = note.message
    return Problem(Message("request-portfolio-note", ["text": text]), as: .note, options: options)
  }

  static func taken(as kind: ChartKind, or other: ChartKind) -> Problem {
    func name(_ kind: ChartKind) -> Message {
      Message("request-kind", ["kind": .choice(kind.rawValue)])
    }
    // With no axis named, both columns of a scatter plot would be lines by row.
    let needsAxis = kind == .scatter && other == .line
    let remedy = Message(
      "request-taken-remedy",
      [
        "kind": name(other), "option": .option("kind", value: other.rawValue),
        "axis": .flag(needsAxis),
      ])
    return Problem(
      Message("request-taken", ["kind": name(kind)]), as: .note, remedy: remedy,
      options: needsAxis ? ["kind", "x"] : ["kind"], values: [other.rawValue, kind.rawValue])
  }

  static func takenByRow(axis: String) -> Problem {
    Problem(
      Message("request-taken-by-row"), as: .note,
      remedy: Message("request-taken-by-row-remedy", ["name": .text(axis.printable)]),
      options: ["x"])
  }

  static func otherMeasures(than read: String, _ others: [String]) -> Problem {
    Problem(
      Message("import-other-columns", ["count": .count(1), "columns": .quoted(read)]), as: .note,
      remedy: Message(
        "import-others-remedy", ["others": .sample(others, limit: 5), "option": .option("column")]),
      options: ["column"], values: [read] + others)
  }

  static func notShown(_ names: [String]) -> Problem {
    Problem(
      Message("request-not-shown", ["names": .sample(names, limit: 6)]), as: .note,
      remedy: Message("request-not-shown-remedy"), options: ["x", "column", "series"])
  }
}
