import AudioGraphKit

/// The page's controls. All are native, but none is a `select`: Chromium reports a selection in each
/// as it appears, which draws Orca away from what it was reading.
enum Controls {
  /// What is typed, to go to or to compare with.
  enum Field {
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
  static func section(for panel: Panel, isSeveral: Bool, ranges: [String]) -> Markup {
    let series: [Markup?] = [
      button("previousSeries", PageWords.previousSeries),
      button("nextSeries", PageWords.nextSeries),
    ]
    return .tag(
      "div", ["id": "controls"], panel.heading(PageWords.controls), isSeveral ? row(series) : nil,
      choice("range", PageWords.range, ranges, chosen: ranges.count - 1),
      .tag("div", ["id": "keys"], keys(for: panel)),
      .tag("p", ["id": "status", "role": "status", "class": "unseen"]))
  }

  static func keys(for panel: Panel) -> Markup {
    func button(_ move: (key: String, value: Cursor.Action)) -> Markup {
      Self.button(move.key, Notice.actionName(move.value).phrase.written)
    }
    var cursor = panel.cursor
    let value = PageWords.atEnd(PointWords.slider(at: cursor), isLast: false)
    let rotors = panel.rotors.map { Notice.rotorName($0.rotor).phrase.written }
    let slider = Markup.tag(
      "input",
      [
        "id": "point", "type": "range", "min": "0", "max": String(panel.kept.count - 1),
        "value": "0",
        "aria-label": PageWords.point, "aria-valuetext": value, "autocomplete": "off",
      ])
    // What is said on pressing Play would cover the sound, so the range is said on reaching it.
    let play = Markup.tag(
      "button", ["id": "play", "type": "button", "aria-describedby": "caption"],
      .text(PageWords.play))
    let caption = Markup.tag(
      "span", ["id": "caption", "aria-hidden": "true"], .text(cursor.perform(.play).terse.written))
    return .all([
      .tag("p", ["id": "readout", "class": "readout", "aria-hidden": "true"], .text(value)), slider,
      row([play, caption]),
      row(jumps.filter { !cursor.perform($0.value).isBoundary }.map(button)),
      row([
        button(("details", .details)), Self.button("mark", PageWords.mark),
        Self.button("compare", PageWords.compare),
      ]),
      price(for: panel), target(for: panel),
      row(
        [Self.button("previous", PageWords.previous), Self.button("next", PageWords.next)]
          + (cursor.hasRows && !panel.isThinned ? cellMoves.dropFirst(2).map(button) : [])),
      choice("rotor", PageWords.rotor, rotors, chosen: 0),
    ])
  }

  private static func price(for panel: Panel) -> Markup {
    let field: Field = panel.study.series.measure.isPrice ? .price : .value
    let input = Markup.tag(
      "input",
      [
        "id": "price", "type": "number", "step": "any", "min": "-1e15", "max": "1e15",
        "autocomplete": "off",
      ])
    return row([
      .tag(
        "span", ["class": "field"], .tag("label", ["for": "price"], .text(PageWords.label(field))),
        input),
      button("comparePrice", PageWords.compare(with: field)),
    ])
  }

  /// The browser reads the date or number that is typed. It offers the labels.
  private static func target(for panel: Panel) -> Markup {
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
    let (name, isCounted) = (PageWords.goTo(field), domain.scale == .steps && type == "number")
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
      input, button("go", PageWords.go), button("compareTarget", PageWords.compare(with: field)),
    ])
  }

  private static func row(_ items: [Markup?]) -> Markup {
    .tag("div", ["class": "row"], all: items)
  }

  private static func button(_ id: String, _ name: String) -> Markup {
    .tag("button", ["id": id, "type": "button"], .text(name))
  }

  /// Returns nil if there is nothing to choose between.
  private static func choice(_ name: String, _ legend: String, _ options: [String], chosen: Int)
    -> Markup?
  {
    let all = options.enumerated().map { number, text in
      let input = Markup.tag(
        "input",
        [
          "type": "radio", "name": name, "value": text, "checked": number == chosen ? "" : nil,
          "autocomplete": "off",
        ])
      return Markup.tag("label", input, .text(text))
    }
    return all.count > 1 ? .tag("fieldset", all: [.tag("legend", .text(legend))] + all) : nil
  }
}
