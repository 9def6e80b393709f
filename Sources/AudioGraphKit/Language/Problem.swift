/// An error, a note or a question, as values from which each front end makes its own form.
///
///     Problem(Message("io-sound-stopped"), remedy: Message("io-sound-stopped-remedy"))
package struct Problem: Error, Hashable, Sendable {
  package enum Kind: Sendable {
    /// The data or the output failed.
    case error
    /// The options are at fault.
    case usage
    /// Something was guessed, left out or done, and the work went on.
    case note
  }

  /// Where in a file something is.
  package struct Place: Hashable, Sendable {
    package enum Unit: String, Sendable {
      case line, row, record, column
    }

    package let unit: Unit
    package let number: Int

    package init(unit: Unit, number: Int) { (self.unit, self.number) = (unit, number) }
    package static func line(_ number: Int) -> Place { Place(unit: .line, number: number) }

    package var message: Message {
      Message("problem-place", ["unit": .choice(unit.rawValue), "number": .plain(number)])
    }
  }

  /// One thing to try. Several may share a sentence.
  package struct Remedy: Hashable, Sendable {
    package let text: Message
    /// The option's name, without dashes.
    package let option: String?
    package let values: [String]
  }

  package var kind: Kind
  /// Whole sentences, unless `isClause`.
  package let cause: Message
  package let remedies: [Remedy]
  /// Whether the cause has no capital and no full stop, so that other sentences can hold it.
  package var isClause: Bool = false
  /// Whether the file cannot settle it, and a person can, by the first remedy's option.
  package var isQuestion: Bool = false
  package var place: Place?
  /// The paths that it is about, as they were given.
  package var files: [String] = []
  /// Whether a path of "-" is standard output.
  package var isOfOutput: Bool = false

  /// `options` are named by `remedy`, or with none by the cause. `values` are for the first of them.
  package init(
    _ cause: Message, as kind: Kind = .error, remedy: Message? = nil, options: [String] = [],
    values: [String] = []
  ) {
    (self.cause, self.kind) = (cause, kind)
    let first = Remedy(text: remedy ?? cause, option: options.first, values: values)
    let rest = options.dropFirst().map { Remedy(text: first.text, option: $0, values: []) }
    remedies = remedy == nil && options.isEmpty ? [] : [first] + rest
  }

  package static func note(_ cause: Message) -> Problem { Problem(cause, as: .note) }

  /// The cause's identifier in the catalog. Programs branch on it, so it never changes.
  package var name: String { if case .entry(let identifier, _) = cause { identifier } else { "" } }
  package var isUsage: Bool { kind == .usage }
  /// The line, the row of a sheet or the record of JSON, counting from 1.
  package var line: Int? { place.flatMap { $0.number > 0 && $0.unit != .column ? $0.number : nil } }

  /// File, line, cause and remedy.
  package var message: Message {
    let opens = files.isEmpty && place == nil
    let said =
      isClause ? Message("problem-clause", ["cause": cause, "opens": .flag(opens)]) : cause
    let text = Message.sentences([said, remedies.first { $0.text != cause }?.text])
    return Message("problem", ["file": fileName, "place": place?.message, "text": text])
  }

  private var fileName: Message? {
    guard let path = files.first else { return nil }
    let name = isOfOutput && path == "-" ? Message("standard-output") : .file(path)
    return Message("problem-files", ["file": name, "others": .count(files.count - 1)])
  }

  /// Returns it as about some files that are read. A fault in the options is about none.
  package func `in`(_ paths: [String]) -> Problem {
    var problem = self
    if !isUsage { problem.files = paths }
    return problem
  }

  /// Returns it as about a file that is written.
  package func writing(_ path: String) -> Problem {
    var problem = self
    (problem.files, problem.isOfOutput) = ([path], true)
    return problem
  }

  package var asQuestion: Problem {
    var problem = self
    problem.isQuestion = true
    return problem
  }
}

extension Problem: CustomStringConvertible {
  package var description: String { message.english }
}
