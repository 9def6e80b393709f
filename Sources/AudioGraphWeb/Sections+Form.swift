import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest

extension Sections {
  /// Every group starts closed: a `select` that appears draws Orca away from what it was reading.
  func form(of request: FormRequest) -> Markup {
    func group(_ name: Message, isKept: Bool, _ controls: [Markup?]) -> Markup {
      .tag(
        "details", ["data-kept": isKept ? "" : nil], .tag("summary", text(name)), .all(controls),
        .tag("p", .tag("button", text(Message("app-apply")))))
    }
    let groups = Field.groups.map { name, isKept, fields in
      let controls = fields.filter { $0.option != .column || request.listed == nil }.map {
        control($0.filled(from: request), holding: request.typed($0.option.name))
      }
      return group(name, isKept: isKept, controls)
    }
    let (names, legend) = (
      request.listed == nil ? request.shelf.series : [], Message("app-favorites")
    )
    let favorites = boxes(
      Field.favorite, legend: legend, names.map { ($0, .text($0.printable)) },
      on: request.typed(Field.favorite))
    return .all([
      .tag("h2", text(Message("app-options"))), .all(groups),
      names.isEmpty ? nil : group(legend, isKept: true, [favorites]),
    ])
  }

  private func control(_ field: Field, holding values: [String]) -> Markup? {
    let (option, choices) = (field.option, field.choices)
    let (name, id) = (option.name, "option-" + option.name)
    if field.isSwitch { return .tag("p", box(name, ("on", field.label), isOn: !values.isEmpty)) }
    if option == .series {
      return choices.count > 1 ? boxes(name, legend: field.label, choices, on: values) : nil
    }
    guard option != .sheet || !choices.isEmpty || !values.isEmpty else { return nil }
    func row(_ label: Message, _ control: Markup) -> Markup {
      .tag("p", ["class": "row"], .tag("label", ["for": id], text(label)), control)
    }
    let unset = Message("app-unset", ["option": .choice(name)])
    guard !choices.isEmpty else {
      return row(
        Message("app-hinted", ["label": field.label, "hint": unset]),
        .tag("input", ["id": id, "name": name, "value": values.last, "autocapitalize": "off"]))
    }
    var all: [Field.Choice] = [("", unset)]
    all += choices
    for value in values where !all.contains(where: { $0.value == value }) {
      all.append((value, .text(value)))
    }
    let items = all.map { value, label in
      Markup.tag(
        "option", ["value": value, "selected": values.contains(value) ? "" : nil], text(label))
    }
    return row(field.label, .tag("select", ["id": id, "name": name], all: items))
  }

  private func boxes(_ name: String, legend: Message, _ choices: [Field.Choice], on: [String])
    -> Markup
  {
    let chosen = Set(on)
    let all = choices.prefix(Input.mostSeriesWritten).map {
      box(name, $0, isOn: chosen.contains($0.value))
    }
    return .tag("fieldset", all: [.tag("legend", text(legend))] + all)
  }

  private func box(_ name: String, _ choice: Field.Choice, isOn: Bool) -> Markup {
    let input = Markup.tag(
      "input",
      ["type": "checkbox", "name": name, "value": choice.value, "checked": isOn ? "" : nil])
    return .tag("label", input, text(choice.label))
  }
}
