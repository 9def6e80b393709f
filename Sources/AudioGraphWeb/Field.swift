import AudioGraphKit
import AudioGraphRequest

/// The control that stands for an option.
struct Field: Sendable {
  typealias Choice = (value: String, label: Message)

  let option: Option
  var choices: [Choice] = []

  static let all: [Field] = groups.flatMap { $0.fields }
  /// The name of the favorites' checkboxes, which stand for no option.
  static let favorite: String = "favorite"

  init(_ option: Option) { self.option = option }

  /// A list of some values, or else of all that the option takes.
  init(_ option: Option, _ values: [String]? = nil, label: (String) -> Message) {
    self.option = option
    choices = (values ?? option.choices).map { ($0, label($0)) }
  }

  /// No file has a slash in its name.
  static func name(of option: Option, for file: String?) -> String {
    option.name + (file.map { "/" + $0 } ?? "")
  }

  var label: Message { .entry("field-" + option.name, []) }
  /// Whether it can be answered for one file alone.
  var isOfFile: Bool {
    [.column, .x].contains(option) || Self.reading.contains { $0.option == option }
  }
  /// Whether it says what the files mean, and so is kept with them.
  var lasts: Bool { isOfFile || [.holdings, .currency, .unit, .skipDoubts, .raw].contains(option) }
  var isSwitch: Bool { if case .flag = option.value { true } else { false } }

  /// Returns the field with the names that the open files offer.
  func filled(from request: FormRequest) -> Field {
    let shelf = request.shelf
    let names: [Option: [String]] = [
      .column: shelf.columns, .x: shelf.columns, .series: request.listed ?? shelf.series,
      .sheet: shelf.sheets,
      .holdings: shelf.names.filter { !request.spent.contains($0) },
    ]
    var field = self
    field.choices += (names[option] ?? []).map { ($0, .text($0.printable)) }
    return field
  }
}
