import AudioGraphKit

/// The page's controls. All are native, but none is a `select`: Chromium reports a selection in each
/// as it appears, which draws Orca away from what it was reading.
struct Controls {
  let panel: Panel

  /// What is typed, to go to or to compare with.
  enum Field: String {
    case date, point, bin, price, value
  }

  static let jumps: KeyValuePairs<String, Cursor.Action> = [
    "first": .first, "last": .last, "max": .maximum, "min": .minimum, "best": .best,
    "worst": .worst,
  ]
  /// In a grid, these have another answer on each cell.
  static let cellMoves: KeyValuePairs<String, Cursor.Action> = [
    "previous": .previous, "next": .next, "up": .up, "down": .down,
  ]

  /// The choices of series and range stay put, and keep the focus, while all else is replaced.
  func section(isSeveral: Bool, ranges: [Message]) -> Markup {
    let series: [Markup?] = [
      button("previousSeries", ActionKind.turnSeries(-1).message),
      button("nextSeries", ActionKind.turnSeries(1).message),
    ]
    return .tag(
      "div", ["id": "controls"], panel.heading(Message("page-controls")),
      isSeveral ? row(series) : nil,
      choice("range", Message("page-range"), ranges, chosen: ranges.count - 1),
      .tag("div", ["id": "keys"], keys),
      .tag("p", ["id": "status", "role": "status", "class": "unseen"]))
  }

  var keys: Markup {
    func button(_ move: (key: String, value: Cursor.Action)) -> Markup {
      self.button(move.key, move.value.kind.message)
    }
    var cursor = panel.cursor
    let value = panel.language.text(Self.atEnd(cursor.message(.landed(.brief)), isLast: false))
    let rotors = panel.rotors.map { Message.name(of: $0.rotor) }
    let slider = Markup.tag(
      "input",
      [
        "id": "point", "type": "range", "min": "0", "max": String(panel.kept.count - 1),
        "value": "0",
        "aria-label": panel.language.text(Message("page-point")), "aria-valuetext": value,
        "autocomplete": "off",
      ])
    // What is said on pressing Play would cover the sound, so the range is said on reaching it.
    let play = Markup.tag(
      "button", ["id": "play", "type": "button", "aria-describedby": "caption"],
      panel.text(ActionKind.play.message))
    let caption = Markup.tag(
      "span", ["id": "caption", "aria-hidden": "true"], .text(cursor.perform(.play).terse.written))
    return .all([
      .tag("p", ["id": "readout", "class": "readout", "aria-hidden": "true"], .text(value)), slider,
      row([play, caption]),
      row(Self.jumps.filter { !cursor.perform($0.value).isBoundary }.map(button)),
      row([
        button(("details", .details)), self.button("mark", ActionKind.mark.message),
        self.button("compare", ActionKind.compare.message),
      ]),
      price, target,
      row(
        [
          self.button("previous", ActionKind.step(-1).message),
          self.button("next", ActionKind.step(1).message),
        ]
          + (cursor.hasRows && !panel.isThinned ? Self.cellMoves.dropFirst(2).map(button) : [])),
      choice("rotor", Message("page-rotor"), rotors, chosen: 0),
    ])
  }

  /// Returns the slider's value at its first or last point.
  static func atEnd(_ value: Message, isLast: Bool) -> Message {
    Message("page-end", ["value": value, "last": .flag(isLast)])
  }

  private var price: Markup {
    let field: Field = panel.study.series.measure.isPrice ? .price : .value
    let input = Markup.tag(
      "input",
      [
        "id": "price", "type": "number", "step": "any", "min": "-1e15", "max": "1e15",
        "autocomplete": "off",
      ])
    return row([
      .tag(
        "span", ["class": "field"],
        .tag(
          "label", ["for": "price"],
          panel.text(Message("page-label", ["field": .choice(field.rawValue)]))),
        input),
      button("comparePrice", Message("page-compare", ["field": .choice(field.rawValue)])),
    ])
  }

  /// The browser reads the date or number that is typed. It offers the labels.
  private var target: Markup {
    let (domain, last) = (panel.study.domain, panel.study.whole[panel.study.last])
    let isTimed = domain.precision == .second
    let (field, type): (Field, String) =
      if domain.isDated {
        (.date, isTimed ? "datetime-local" : "date")
      } else if panel.figure.thresholds != nil {
        (.bin, "number")
      } else {
        (.point, domain.isLabelled ? "text" : "number")
      }
    let name = panel.language.text(Message("page-go-to", ["field": .choice(field.rawValue)]))
    let isCounted = domain.scale == .steps && type == "number"
    let value = last.time.map { isTimed ? String($0.iso(.second).dropLast(3)) : $0.iso(.day) }
    let labels =
      type == "text"
      ? panel.kept.map { Markup.tag("option", ["value": panel.study.whole[$0].x.printable]) } : nil
    // Firefox names the parts of a date, and not the whole.
    let input = Markup.tag(
      "span",
      [
        "class": "field", "role": value == nil ? nil : "group",
        "aria-label": value == nil ? nil : name,
      ], .tag("label", ["for": "target"], .text(name)),
      .tag(
        "input",
        [
          "id": "target", "type": type, "value": value, "min": isCounted ? "1" : nil,
          "step": type == "number" && !isCounted ? "any" : nil,
          "list": labels == nil ? nil : "labels", "autocomplete": "off",
        ]),
      labels.map { .tag("datalist", ["id": "labels"], all: $0) })
    return row([
      input, button("go", Message("page-go")),
      button("compareTarget", Message("page-compare", ["field": .choice(field.rawValue)])),
    ])
  }

  private func row(_ items: [Markup?]) -> Markup {
    .tag("div", ["class": "row"], all: items)
  }

  private func button(_ id: String, _ name: Message) -> Markup {
    .tag("button", ["id": id, "type": "button"], panel.text(name))
  }

  /// Returns nil if there is nothing to choose between.
  private func choice(_ name: String, _ legend: Message, _ options: [Message], chosen: Int)
    -> Markup?
  {
    let all = options.map(panel.language.text).enumerated().map { number, text in
      let input = Markup.tag(
        "input",
        [
          "type": "radio", "name": name, "value": text, "checked": number == chosen ? "" : nil,
          "autocomplete": "off",
        ])
      return Markup.tag("label", input, .text(text))
    }
    return all.count > 1 ? .tag("fieldset", all: [.tag("legend", panel.text(legend))] + all) : nil
  }
}
