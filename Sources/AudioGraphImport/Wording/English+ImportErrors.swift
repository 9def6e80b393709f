import AudioGraphKit

extension English {
  package static let untitled: String = "The series"

  static func unnamedColumn(_ number: Int) -> String { "Column \(number)" }

  static func label(_ part: String, within group: String) -> String {
    [part, group].filter { !$0.isEmpty }.joined(separator: " in ")
  }
}

extension Place: CustomStringConvertible {
  package var description: String { "\(unit.rawValue) \(number)" }
}

extension ImportError: CustomStringConvertible {
  /// File, line, cause and remedy.
  public var description: String {
    let name = file.isEmpty ? nil : English.fileName(file)
    let location = [name, place?.description].compactMap { $0 }.joined(separator: ", ")
    let isRow = place != nil && cause.isOfOneRow
    let problem =
      location.isEmpty
      ? cause.problem.withCapital
      : "\(location): \(cause.problem)"
    return "\(problem). \(cause.remedy)\(isRow ? ", or add --skip-bad-rows" : "")."
  }
}

extension ImportError.Cause {
  fileprivate var isOfOneRow: Bool {
    switch self {
    case .strayQuote, .tooFewFields, .tooManyFields, .notANumber, .outOfRange, .notADate: true
    default: false
    }
  }

  package var problem: String { words.problem }
  fileprivate var remedy: String { words.remedy }

  private var words: (problem: String, remedy: String) {
    let again = "Download it again"
    let quoted = { (text: String) in text.isEmpty ? "an empty cell" : English.quoted(text) }
    return switch self {
    case .system(let code):
      ("cannot be read: \(English.systemError(code))", "Check the name and its permissions")
    case .empty: ("the file is empty", again)
    case .binary:
      (
        "this is not text or a workbook",
        "Export the data as CSV, JSON or xlsx, or for UTF-16 give --encoding utf-16le"
      )
    case .webPage:
      (
        "this is a web page or other HTML, not data",
        "Sign in to the site and export the data as CSV"
      )
    case .pdf: ("this is a PDF document, not data", "Export the data as CSV")
    case .oldWorkbook:
      (
        "this is an old, binary or locked Excel workbook",
        "Save it as xlsx with no password, or as CSV"
      )
    case .locked: ("the file is locked with a password", "Save or unpack it with none")
    case .unknownPacking: ("the archive is packed in an unusual way", "Unpack it")
    case .notAWorkbook(let files):
      (
        "this archive is not a workbook, and holds \(English.sample(files, limit: 3))",
        "Unpack it, and give the folder or one file"
      )
    case .message(let text):
      ("this is a message, not data. It says \(English.quoted(text, limit: 300))", again)
    case .statement(let statement):
      (
        "this lists an account's \(statement == .trades ? "trades" : "holdings"), not prices over time",
        "Give it to audiograph portfolio, or chart one of its columns with --column"
      )
    case .noData: ("there are no rows of data", "Export a span of dates that has some")
    case .noNumbers:
      ("no column holds numbers", "Check the export, or name the separator with --delimiter")
    case .noValues(let column):
      ("column \(quoted(column)) has no values", "Choose another with --column")
    case .damagedArchive: ("the compressed data is damaged or cut off", again)
    case .damagedWorkbook: ("the workbook is damaged", again)
    case .invalidJSON: ("this is not valid JSON", again)
    case .truncatedJSON: ("the JSON is cut off", again)
    case .unevenJSON(let name):
      ("the list \(quoted(name)) does not have one value for each date", again)
    case .unknownEncoding(let name):
      ("\(quoted(name)) is not a known encoding", "Give --encoding a name such as windows-1252")
    case .invalidText(let encoding):
      (
        "the text is not valid \(encoding.printable), or is cut off",
        "Name the right one with --encoding"
      )
    case .notUTF8: ("the text is not valid UTF-8", "Name the right one with --encoding")
    case .openQuote: ("a quote is never closed, so the file may be cut off", again)
    case .strayQuote: ("a field goes on after its closing quote", "Correct the row")
    case .tooFewFields(let found, let expected):
      ("the row has \(English.count(found, "field")), not \(expected), so it may be cut off", again)
    case .tooManyFields(let found, let expected):
      (
        "the row has \(English.count(found, "field")), not \(expected)",
        "Put quotes round any field that holds the separator"
      )
    case .notANumber(let text, let column):
      (
        "\(quoted(text)) in column \(quoted(column)) is not a number",
        "Correct it, give --decimal if its mark differs"
      )
    case .unclearValue:
      ("it is unclear which field is the value", "Send one number a line, or give --column")
    case .outOfRange(let text): ("\(quoted(text)) is too large or too small to chart", "Correct it")
    case .notADate(let text, let column):
      (
        "\(quoted(text)) in column \(quoted(column)) is not a date like the others",
        "Correct it, give --date-order if its order differs"
      )
    case .mixedCurrencies(let old, let new):
      ("the currency changes from \(old) to \(new)", "Keep one currency in a series")
    case .unknownName(let kind, let name, let known):
      ("there is no \(kind.rawValue) \(quoted(name))", "The names are \(English.sample(known))")
    case .limit(.packing): (Self.words(for: .packing), "If it is the right file, unpack it first")
    case .limit(let limit):
      (Self.words(for: limit), "Check that this is the right file, or export less")
    }
  }

  private static func words(for limit: ImportError.Limit) -> String {
    switch limit {
    case .rows: "the file is over the limit of \(English.count(Limits.rows, "row"))"
    case .lineBytes: "the line is longer than the limit of \(Limits.lineBytes >> 20) megabyte"
    case .columns: "the row is over the limit of \(English.count(Limits.columns, "column"))"
    case .jsonDepth: "the JSON is nested deeper than the limit of \(Limits.jsonDepth) levels"
    case .jsonBytes: "the JSON is larger than the limit of \(Limits.jsonBytes >> 20) megabytes"
    case .jsonValues:
      "the JSON is over the limit of \(English.count(Limits.jsonValues, "value")) in a list"
    case .jsonMembers: "the JSON is over the limit of \(English.count(Limits.jsonMembers, "key"))"
    case .jsonTextBytes:
      "a value in the JSON is longer than the limit of \(Limits.jsonTextBytes >> 20) megabytes"
    case .memory: "the JSON is too large to hold in memory"
    case .unpackedBytes:
      "the data is larger than the limit of \(English.count(Limits.unpackedBytes >> 30, "gigabyte"))"
    case .packing: "the data unpacks to more than the limit of \(Limits.packing) times its size"
    case .series:
      "the file is over the limit of \(English.number(Digits(Double(Limits.series)))) series"
    }
  }
}
