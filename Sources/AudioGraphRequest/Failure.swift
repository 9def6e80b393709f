import AudioGraphKit

/// Why a request cannot be met.
package typealias Failure = Problem

// Faults in the options.
extension Problem {
  package static func badValue(_ option: Option, _ text: String) -> Problem {
    let nearest = text.nearest(among: option.choices)
    return Problem(
      Message("request-bad-value", ["option": option.message, "text": .quoted(text)]), as: .usage,
      remedy: suggestion(nearest.map { .text($0) })
        ?? Message("request-bad-value-remedy", ["wanted": option.wanted]),
      options: [option.name], values: nearest.map { [$0] } ?? option.choices)
  }

  /// Offers the nearest name, if there is one.
  package static func suggestion(_ name: Message?) -> Message? {
    name.map { Message("request-suggestion", ["name": $0]) }
  }

  static func notBelow(_ first: Option, _ second: Option) -> Problem {
    let cause = Message(
      "request-not-below",
      ["option": first.message, "other": second.message, "dates": .flag(first == .from)])
    return Problem(
      cause, as: .usage, remedy: Message("request-not-below-remedy"),
      options: [first.name, second.name])
  }

  static func conflict(_ first: Option, _ second: Option) -> Problem {
    Problem(
      Message("request-conflict", ["option": first.message, "other": second.message]), as: .usage,
      remedy: Message("request-conflict-remedy"), options: [first.name, second.name])
  }
}

// What the data cannot give.
extension Problem {
  /// Each failure was reported as it came, and the rest of the work was done.
  package static let alreadyTold: Problem = Problem(Message("request-already-told"))

  /// `output` is the name of the command that writes.
  static func tooManySeries(_ count: Int, for output: String) -> Problem {
    let cause = Message(
      "request-too-many-series",
      [
        "command": .text(output), "most": .count(Input.mostSeriesWritten), "count": .count(count),
      ])
    return Problem(cause, remedy: Message("request-too-many-series-remedy"), options: ["series"])
  }

  static func noPoints(in study: Study) -> Problem {
    let name = Message.text(study.series.name.printable)
    return Problem(Message("request-no-points", ["name": name, "span": .span(of: study)]))
  }

  static func undated(name: String, option: Option) -> Problem {
    Problem(
      Message("request-undated", ["name": .text(name.printable)]),
      remedy: Message("request-undated-remedy", ["option": option.message]), options: [option.name])
  }

  static func unknownLabel(name: String, label: String) -> Problem {
    Problem(
      Message("request-unknown-label", ["name": .text(name.printable), "label": .quoted(label)]),
      remedy: Message("request-unknown-label-remedy"))
  }

  static func unknownSeries(_ name: String, known: [String]) -> Problem {
    Problem(
      Message("request-unknown-series", ["name": .quoted(name)]),
      remedy: Message("problem-names", ["names": .sample(known)]), values: known)
  }

  static func severalSeries(_ option: Option, names: [String]) -> Problem {
    Problem(
      Message("request-several-series", ["option": option.message]),
      remedy: Message("request-several-series-remedy", ["names": .sample(names)]),
      options: ["series"], values: names)
  }

  static var roleWithoutHoldings: Problem {
    Problem(Message("request-role-alone"), as: .usage, options: ["holdings"])
  }

  static func symbolCount(files: [String]) -> Problem {
    Problem(
      Message("request-symbol-count", ["names": .sample(files)]), as: .usage, options: ["symbol"])
  }

  static func notHoldings(_ path: String) -> Problem {
    Problem(Message("request-not-holdings"), remedy: Message("request-not-holdings-remedy"))
      .in([path])
  }

  static func noHistory(holdings path: String) -> Problem {
    Problem(Message("request-no-history"), remedy: Message("request-no-history-remedy")).in([path])
  }

  static func noMeasure(name: String, _ indicator: Indicator, _ lack: Indicator.Lack) -> Problem {
    let cause = Message(
      "request-no-measure", ["name": .text(name.printable), "lack": .lack(lack, of: indicator)])
    return Problem(cause, remedy: Message("request-no-measure-remedy"), options: ["measure"])
  }

  static func ungrouped(name: String) -> Problem {
    Problem(
      Message("request-ungrouped", ["name": .text(name.printable)]),
      remedy: Message("request-ungrouped-remedy"), options: ["every"])
  }

  static func refusal(_ error: PlotError) -> Problem {
    let cause = error.message
    return switch error.need {
    case .oneSeries:
      Problem(cause, remedy: Message("request-choose-one"), options: ["column", "series"])
    case .twoSeries:
      Problem(cause, remedy: Message("request-choose-two"), options: ["x", "column", "series"])
    default: Problem(cause)
    }
  }
}
