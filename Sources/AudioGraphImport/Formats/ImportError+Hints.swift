import AudioGraphKit

extension ImportError {
  /// Whether the file was understood, and is only for another command.
  package var isOfStatement: Bool { problem.name == "import-statement" }

  var isOfEncoding: Bool { cause == .notUTF8 || problem.name == "import-invalid-text" }

  /// Returns the error with a guessed encoding named as a possible cause.
  func suspecting(encoding name: String) -> ImportError {
    let isTold = problem.remedies.contains { $0.option == "encoding" }
    guard !isTold, !isOfStatement, cause != .webPage, !name.hasPrefix("UTF") else { return self }
    // A cell of plain letters is the same in every such encoding.
    guard
      ![.notANumber, .notADate].contains(cause) || !problem.cause.english.allSatisfy({ $0.isASCII })
    else { return self }
    return adding(Message("import-suspect-encoding", ["encoding": .text(name)]), option: "encoding")
  }

  /// Returns the error with more said after its remedy.
  func adding(_ hint: Message, option: String? = nil) -> ImportError {
    let first = problem.remedies.first
    var options = problem.remedies.compactMap { $0.option }
    // Values belong to the first option, so those that have none must not gain this one.
    if let option, !options.isEmpty || first?.values.isEmpty != false { options.append(option) }
    var longer = Problem(
      problem.cause, as: problem.kind,
      remedy: .sentences([first?.text == problem.cause ? nil : first?.text, hint]),
      options: options, values: first?.values ?? [])
    longer.isQuestion = problem.isQuestion
    return ImportError(longer, at: place)
  }
}
