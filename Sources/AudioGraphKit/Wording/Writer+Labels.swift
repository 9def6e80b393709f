// Short labels, for lists, axes and an app's accessibility elements.
extension Writer {
  /// Returns the name and symbol, and whether it is a favorite.
  package func rowLabel(isFavorite: Bool) -> Message {
    Message("row-label", ["name": nameAndSymbol, "favorite": .flag(isFavorite)])
  }

  /// Returns a line of a list.
  package func row(_ fact: Fact, isFavorite: Bool = false) -> Message {
    let row = Message("row", ["name": nameAndSymbol, "value": message(fact)])
    return Message("row-label", ["name": row, "favorite": .flag(isFavorite)])
  }

  /// `number` counts from 1 among the series of a chart that has several.
  func chartLabel(number: Int? = nil, of count: Int = 1) -> Message {
    Message(
      "chart-label",
      ["name": nameAndSymbol, "number": number.map(Message.plain), "count": .plain(count)])
  }

  package func extreme(_ end: Extreme, at value: Double) -> Message {
    Message(
      "extreme-value",
      ["end": .end(end), "close": .flag(measure.isClose), "value": self.value(value)]
    )
  }

  /// What the places along the horizontal axis are.
  var placeKind: Message {
    switch subject.scale {
    case .instants: .choice("date")
    case .categories: .choice("category")
    case .steps, .numbers: .choice("point")
    }
  }

  package var xAxis: Message { ruler?.name ?? Message("axis-across", ["scale": placeKind]) }
  package var yAxis: Message { Message("axis-up", ["kind": .choice(measure.kind.name)]) }

  package func name(of action: ActionKind) -> Message {
    switch action {
    case .step(let count) where count.magnitude != 1:
      Message(
        "action-steps", ["back": .flag(count < 0), "count": .text(String(count.magnitude))])
    case .index(let index):
      Message(
        "action-go-to",
        ["place": Message("place-step", ["number": .text(String(max(index, 0).magnitude + 1))])])
    case .time(let time): Message("action-go-to", ["place": date(.time(time))])
    case .zoom(let span):
      Message("action-zoom", ["from": span.from.map(date), "to": span.to.map(date)])
    case .beyond(let level, let isAbove) where Series.supports(level):
      Message("action-beyond", ["above": .flag(isAbove), "value": value(level)])
    case .comparePrice(let price) where Series.supports(price):
      Message("action-compare", ["other": value(price)])
    case .compareTyped(let text): Message("action-compare", ["other": .text(text.printable)])
    case .rotor(let rotor): Message("action-rotor", ["rotor": .choice(rotor.name)])
    case .series(let name): .text(name.printable)
    case .last where subject.times == nil: Message("action", ["action": .choice("last")])
    default: action.message
    }
  }
}

extension ActionKind {
  private static let keys: [ActionKind: String] = [
    .step(1): "next", .step(-1): "previous", .first: "first", .last: "latest", .minimum: "min",
    .maximum: "max", .worst: "worst", .best: "best", .row(1): "down", .row(-1): "up",
    .turnRotor(1): "next-rotor", .turnRotor(-1): "previous-rotor", .turnSeries(1): "next-series",
    .turnSeries(-1): "previous-series", .details: "details", .position: "where",
    .repeatLast: "repeat", .mark: "mark", .compare: "compare", .zoomOut: "zoom-out",
    .summary: "summary", .braille: "braille", .play: "play", .faster: "faster", .slower: "slower",
    .favorite: "favorite", .help: "help",
  ]

  /// The name of an action that is the same in any chart.
  package var message: Message {
    Message("action", ["action": .choice(Self.keys[self] ?? "other")])
  }
}
