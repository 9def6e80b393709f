/// Words for an app's accessibility elements.
package enum ElementCaption: Sendable {
  case quote(price: Double, Change?)
  /// The label of a chart that is on one of several series, counted from 1.
  case chart(series: Int, of: Int)
  case names([Subject])
  case action(ActionKind)
  /// A category whose label so many, counting itself, have had.
  case repeated(label: String, count: Int)
}

extension EnglishWriter {
  func element(_ caption: ElementCaption) -> Phrase {
    switch caption {
    case .quote(let price, let change):
      change.map { "\(value(price)), \(moveWithAmount($0))" } ?? value(price)
    case .chart(let number, let count):
      "\(self.caption(.chartLabel)), series \(String(number)) of \(String(count))"
    case .names(let subjects): names(subjects)
    case .action(let action): name(of: action)
    case .repeated(let label, let count): "\(label) (\(String(count)))"
    }
  }

  private func name(of action: ActionKind) -> Phrase {
    func date(_ position: Position?) -> Phrase { position.map { caption(.date($0)) } ?? "" }
    switch action {
    case .last where subject.times == nil: return "Last point"
    case .time(let time): return "Go to \(date(.time(time)))"
    case .zoom(let span): return "Zoom to \(date(span.from)) through \(date(span.to))"
    case .beyond(let level, let isAbove) where Series.supports(level):
      return "Next \(isAbove ? "above" : "below") \(value(level))"
    case .comparePrice(let price) where Series.supports(price):
      return "Compare with \(value(price))"
    default: return Phrase(English.name(of: action))
    }
  }
}

extension English {
  static func name(of action: ActionKind) -> String {
    switch action {
    case .step(1): "Next"
    case .step(-1): "Previous"
    case .step(let count): "\(count < 0 ? "Back" : "Forward") \(count.magnitude)"
    case .first: "First point"
    case .last: "Latest point"
    case .minimum: "Lowest"
    case .maximum: "Highest"
    case .worst: "Largest fall"
    case .best: "Largest rise"
    case .index(let index): "Go to point \(max(index, 0).magnitude + 1)"
    case .row(let count): count > 0 ? "Row below" : "Row above"
    case .rotor(let rotor): "Step by \(name(of: rotor))"
    case .turnRotor(let turn): turn > 0 ? "Change step size" : "Previous step size"
    case .series(let name): name.printable
    case .turnSeries(let turn): turn > 0 ? "Next series" : "Previous series"
    case .details: "Details"
    case .position: "Position"
    case .repeatLast: "Repeat"
    case .mark: "Mark"
    case .compare: "Compare with mark"
    case .compareTyped(let text): "Compare with \(text.printable)"
    case .zoomOut: "Zoom out"
    case .summary: "Summary"
    case .braille: "Braille"
    case .play: "Play"
    case .faster: "Play faster"
    case .slower: "Play slower"
    case .favorite: "Toggle favorite"
    case .help: "Help"
    default: "Step"
    }
  }
}
