import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest

/// The control that stands for an option.
struct Field: Sendable {
  typealias Choice = (value: String, label: String)

  let option: Option
  let label: String
  /// What an empty control means, or an example of what to type.
  var unset: String = ""
  var choices: [Choice] = []
  /// What to ask when a file leaves the option open.
  var question: String?
  /// The one file that its buttons answer for.
  var file: String?

  static let all: [Field] = groups.flatMap { $0.fields }
  /// The name of the favorites' checkboxes, which stand for no option.
  static let favorite: String = "favorite"

  /// No file has a slash in its name.
  static func name(of option: Option, for file: String?) -> String {
    option.name + (file.map { "/" + $0 } ?? "")
  }

  var isSwitch: Bool { if case .flag = option.value { true } else { false } }

  /// Returns the field with the names that the open files offer.
  func filled(from shelf: Shelf) -> Field {
    let names: [Option: [String]] = [
      .column: shelf.columns, .x: shelf.columns, .series: shelf.series, .sheet: shelf.sheets,
      .holdings: shelf.names,
    ]
    var field = self
    field.choices += (names[option] ?? []).map { ($0, $0.printable) }
    return field
  }

  func markup(holding values: [String]) -> Markup? {
    let (name, id) = (option.name, "option-" + option.name)
    if isSwitch { return .tag("p", Self.box(name, ("on", label), isOn: !values.isEmpty)) }
    if option == .series {
      return choices.count > 1 ? Self.boxes(name, legend: label, choices, on: values) : nil
    }
    guard option != .sheet || !choices.isEmpty || !values.isEmpty else { return nil }
    let unlisted = values.filter { value in !choices.contains { $0.value == value } }
    let items = ([("", unset)] + choices + unlisted.map { ($0, $0) }).map { value, label in
      Markup.tag(
        "option", ["value": value, "selected": values.contains(value) ? "" : nil], .text(label))
    }
    let control =
      choices.isEmpty
      ? Markup.tag(
        "input", ["id": id, "name": name, "value": values.last, "autocapitalize": "off"])
      : .tag("select", ["id": id, "name": name], all: items)
    let hint = choices.isEmpty && !unset.isEmpty ? ", " + unset : ""
    return .tag("p", ["class": "row"], .tag("label", ["for": id], .text(label + hint)), control)
  }

  static func boxes(_ name: String, legend: String, _ choices: [Choice], on: [String]) -> Markup {
    let chosen = Set(on)
    let all = choices.prefix(Input.mostSeriesWritten).map {
      box(name, $0, isOn: chosen.contains($0.value))
    }
    return .tag("fieldset", all: [.tag("legend", .text(legend))] + all)
  }

  private static func box(_ name: String, _ choice: Choice, isOn: Bool) -> Markup {
    let input = Markup.tag(
      "input",
      ["type": "checkbox", "name": name, "value": choice.value, "checked": isOn ? "" : nil])
    return .tag("label", input, .text(choice.label))
  }
}
