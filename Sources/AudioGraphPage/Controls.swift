import AudioGraphKit

/// The page's controls. All are native, and all stay hidden until the script can work them.
enum Controls {
  static let jumps: KeyValuePairs<String, Cursor.Action> = [
    "first": .first, "last": .last, "max": .maximum, "min": .minimum, "best": .best,
    "worst": .worst,
  ]

  static var panel: Markup {
    let jumps = jumps.map { button($0.key, Notice.actionName($0.value).phrase.written) }
    return .tag(
      "div", ["id": "controls", "hidden": ""],
      .tag("p", ["id": "readout", "aria-hidden": "true"]),
      .tag("label", ["for": "point"], .text(PageWords.point)),
      .tag(
        "input",
        [
          "id": "point", "type": "range", "min": "0", "max": "0", "step": "1", "value": "0",
          "autocomplete": "off",
        ]),
      row([
        button("play", PageWords.play), button("previous", PageWords.previous),
        button("next", PageWords.next), choice("rotor", PageWords.rotor, []),
      ]),
      row(jumps), .tag("p", ["id": "status", "role": "status", "class": "unseen"]))
  }

  static func seriesChoice(_ all: [Series]) -> Markup {
    .tag(
      "div", ["id": "choice", "class": "row", "hidden": ""],
      choice("series", PageWords.series, all.map(\.name.printable)))
  }

  private static func row(_ items: [Markup]) -> Markup { .tag("div", ["class": "row"], all: items) }

  private static func button(_ id: String, _ name: String) -> Markup {
    .tag("button", ["id": id, "type": "button"], .text(name))
  }

  private static func choice(_ id: String, _ name: String, _ options: [String]) -> Markup {
    .tag(
      "span", ["class": "field"], .tag("label", ["for": id], .text(name)),
      .tag(
        "select", ["id": id, "autocomplete": "off"], all: options.map { .tag("option", .text($0)) })
    )
  }
}
