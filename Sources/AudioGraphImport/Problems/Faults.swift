import AudioGraphKit

// Why a file cannot be read at all.
extension Problem {
  enum Limit: String, Sendable {
    case rows, lineBytes, columns, unpackedBytes, packing, series, memory
    case jsonDepth, jsonBytes, jsonValues, jsonMembers, jsonTextBytes
  }

  enum NameKind: String, Sendable {
    case column, series, sheet
  }

  private static let again: Message = Message("import-download-again")

  package static let empty: Problem = Problem(Message("import-empty"), remedy: again)
  static let binary: Problem = Problem(
    Message("import-binary"),
    remedy: Message("import-binary-remedy", ["option": .option("encoding", value: "utf-16le")]),
    options: ["encoding"], values: ["utf-16le"])
  static let webPage: Problem = Problem(
    Message("import-web-page"), remedy: Message("import-web-page-remedy"))
  static let pdf: Problem = Problem(Message("import-pdf"), remedy: Message("import-pdf-remedy"))
  static let oldWorkbook: Problem = Problem(
    Message("import-old-workbook"), remedy: Message("import-old-workbook-remedy"))
  static let locked: Problem = Problem(
    Message("import-locked"), remedy: Message("import-locked-remedy"))
  static let unknownPacking: Problem = Problem(
    Message("import-unknown-packing"), remedy: Message("import-unknown-packing-remedy"))
  static let noData: Problem = Problem(
    Message("import-no-data"), remedy: Message("import-no-data-remedy"))
  static let noNumbers: Problem = Problem(
    Message("import-no-numbers"), remedy: Message("import-no-numbers-remedy"),
    options: ["delimiter"])
  static let damagedArchive: Problem = Problem(Message("import-damaged-archive"), remedy: again)
  static let damagedWorkbook: Problem = Problem(Message("import-damaged-workbook"), remedy: again)
  static let invalidJSON: Problem = Problem(Message("import-invalid-json"), remedy: again)
  static let truncatedJSON: Problem = Problem(Message("import-truncated-json"), remedy: again)
  static let openQuote: Problem = Problem(Message("import-open-quote"), remedy: again)
  static let unclearValue: Problem = Problem(
    Message("import-unclear-value"), remedy: Message("import-unclear-value-remedy"),
    options: ["column"])

  static func onlyIdentifiers(in column: String) -> Problem {
    Problem(
      Message("import-only-identifiers", ["column": .quoted(column)]),
      remedy: Message("import-only-identifiers-remedy"), options: ["column"], values: [column])
  }

  static func noNumbers(like text: String) -> Problem {
    Problem(noNumbers.cause, remedy: Message("import-unread-figure", ["text": .quoted(text)]))
  }

  static func notAWorkbook(holding files: [String]) -> Problem {
    Problem(
      Message("import-not-a-workbook", ["files": .sample(files, limit: 3)]),
      remedy: Message("import-not-a-workbook-remedy"))
  }

  /// Text from a server, saved in place of the data.
  static func serverMessage(_ text: String) -> Problem {
    Problem(Message("import-server-message", ["text": .quoted(text, limit: 300)]), remedy: again)
  }

  static func statement(_ statement: FileKind) -> Problem {
    Problem(
      Message("import-statement", ["trades": .flag(statement == .trades)]),
      remedy: Message("import-statement-remedy"), options: ["holdings", "column"])
  }

  static func noValues(column: String) -> Problem {
    Problem(
      Message("import-no-values", ["column": cell(column)]),
      remedy: Message("import-no-values-remedy"), options: ["column"])
  }

  static func unevenJSON(_ name: String) -> Problem {
    Problem(Message("import-uneven-json", ["name": cell(name)]), remedy: again)
  }

  static func unknownEncoding(_ name: String) -> Problem {
    Problem(
      Message("import-unknown-encoding", ["name": cell(name)]),
      remedy: Message("import-unknown-encoding-remedy"), options: ["encoding"])
  }

  /// With no encoding, the text was taken to be UTF-8.
  static func invalidText(encoding: String?) -> Problem {
    let cause = encoding.map { Message("import-invalid-text", ["encoding": .text($0.printable)]) }
    return Problem(
      cause ?? Message("import-not-utf8"), remedy: Message("import-encoding-remedy"),
      options: ["encoding"]
    ).asQuestion
  }

  static func mixedCurrencies(_ old: String, _ new: String) -> Problem {
    Problem(
      Message("import-mixed-currencies", ["old": .text(old), "new": .text(new)]),
      remedy: Message("import-mixed-currencies-remedy"))
  }

  static func mixedUnits(_ old: String, _ new: String) -> Problem {
    Problem(
      Message("import-mixed-units", ["old": .quoted(old), "new": .quoted(new)]),
      remedy: Message("import-mixed-units-remedy"))
  }

  static func unknownName(_ kind: NameKind, _ name: String, known: [String]) -> Problem {
    Problem(
      Message("import-unknown-name", ["kind": .choice(kind.rawValue), "name": cell(name)]),
      remedy: Message("problem-names", ["names": .sample(known)]), values: known)
  }

  static func limit(_ limit: Limit) -> Problem {
    let most =
      switch limit {
      case .rows: Limits.rows
      case .lineBytes: Limits.lineBytes >> 20
      case .columns: Limits.columns
      case .unpackedBytes: Limits.unpackedBytes >> 30
      case .packing: Limits.packing
      case .series: Limits.series
      case .memory: 0
      case .jsonDepth: Limits.jsonDepth
      case .jsonBytes: Limits.jsonBytes >> 20
      case .jsonValues: Limits.jsonValues
      case .jsonMembers: Limits.jsonMembers
      case .jsonTextBytes: Limits.jsonTextBytes >> 20
      }
    let name = Message.choice(limit.rawValue)
    return Problem(
      Message("import-limit", ["limit": name, "most": .count(most)]),
      remedy: Message("import-limit-remedy", ["limit": name]))
  }

  private static func cell(_ text: String) -> Message {
    text.isEmpty ? Message("import-empty-cell") : .quoted(text)
  }
}

// Faults of one row, which can be left out.
extension Problem {
  private static let skip: String = "skip-bad-rows"

  static let strayQuote: Problem = Problem(
    Message("import-stray-quote"), remedy: Message("import-stray-quote-remedy"), options: [skip])

  static func tooFewFields(found: Int, expected: Int) -> Problem {
    Problem(
      Message("import-too-few-fields", ["found": .count(found), "expected": .plain(expected)]),
      remedy: Message("import-too-few-fields-remedy"), options: [skip])
  }

  static func tooManyFields(found: Int, expected: Int) -> Problem {
    Problem(
      Message("import-too-many-fields", ["found": .count(found), "expected": .plain(expected)]),
      remedy: Message("import-too-many-fields-remedy"), options: [skip])
  }

  static func notANumber(_ text: String, column: String) -> Problem {
    Problem(
      Message("import-not-a-number", ["text": cell(text), "column": cell(column)]),
      remedy: Message("import-not-a-number-remedy"), options: ["decimal", skip])
  }

  static func outOfRange(_ text: String) -> Problem {
    Problem(
      Message("import-out-of-range", ["text": cell(text)]),
      remedy: Message("import-out-of-range-remedy"), options: [skip])
  }

  static func notADate(_ text: String, column: String) -> Problem {
    Problem(
      Message("import-not-a-date", ["text": cell(text), "column": cell(column)]),
      remedy: Message("import-not-a-date-remedy"), options: ["date-order", skip])
  }
}
