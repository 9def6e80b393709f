extension EnglishWriter {
  private static let option: Phrase = Phrase(
    written: "--skip-doubts", spoken: "the option skip doubts")

  func doubts(_ doubts: Doubts, _ length: Length) -> Phrase {
    let isOne = doubts.main.points.count == 1 && doubts.others.isEmpty
    let them = isOne ? "it" : "them"
    let remedy: Phrase = doubts.main.source == nil ? "" : "; \(Self.option) leaves \(them) out"
    let opening: Phrase = "The data may be wrong \(place(doubts.point, doubts.main.source))"
    let more = doubts.others.count
    guard length == .long else {
      let others = more == 0 ? "" : " and \(String(more)) more"
      return "\(opening)\(others)\(stake(doubts.effect))\(remedy)."
    }
    let named = doubts.others.prefix(more > 3 ? 2 : 3).map { place($0.point, $0.source) }
    let rest: [Phrase] = more > 3 ? ["in \(English.count(more - 2, "more place"))"] : []
    let others: Phrase = more == 0 ? "" : " It may also be wrong \(English.list(named + rest))."
    return "\(opening): \(cause(doubts)).\(others) Without \(them), \(change(doubts))\(remedy)."
  }

  func doubts(among all: [(subject: Subject, doubts: Doubts)], _ length: Length) -> Phrase {
    let shown = all.prefix(length == .short ? 1 : 3).map { subject, doubts -> Phrase in
      "for \(about(subject).name) \(about(subject).place(doubts.point, doubts.main.source))"
    }
    let rest = all.dropFirst(shown.count).map { $0.subject }
    let others: [Phrase] =
      rest.isEmpty ? [] : ["for \(names(rest, limit: length == .short ? 1 : 5))"]
    let remedy: Phrase = all[0].doubts.main.source == nil ? "" : "; \(Self.option) leaves it out"
    let stake = all.count == 1 ? stake(all[0].doubts.effect) : ", and so their figures"
    return "The data may be wrong \(English.list(shown + others))\(stake)\(remedy)."
  }

  private func place(_ point: DataPoint, _ source: Doubt.Source?) -> Phrase {
    var dates = EnglishDates(self)
    guard let source else { return dates.when(point) }
    let (first, last) = (String(source.numbers.lowerBound), String(source.numbers.upperBound))
    return first == last ? "at \(source.unit) \(first)" : "at \(source.unit)s \(first) to \(last)"
  }

  private func cause(_ doubts: Doubts) -> Phrase {
    var dates = EnglishDates(self)
    let (doubt, point) = (doubts.main, doubts.point)
    let other = doubt.source.flatMap { source in source.other.map { "\(source.unit) \(String($0))" }
    }
    let when: Phrase =
      doubt.source == nil || point.time == nil && point.position == .step(point.index + 1)
      ? "" : " \(dates.when(point))"
    let figure: Phrase = "\(value(point))\(when)"
    switch doubt.cause {
    case .scale(let power):
      let factor = English.number(Digits(Double("1e\(power.magnitude)") ?? 1))
      let rest = other.map { "the value at \($0)" } ?? "the values nearby"
      let subject: Phrase =
        doubt.points.count == 1
        ? "\(figure) is" : "\(English.count(doubt.points.count, "value")), from \(figure), are"
      return "\(subject) about \(factor) times \(power > 0 ? "" : "less than ")\(rest)"
    case .placeholder: return "\(figure) looks like a stand-in for a missing value"
    case .spike: return "\(figure) is far from the values on both sides"
    case .outsideBar(let low, let high):
      return "\(figure) is outside its own low and high, \(value(low)) and \(value(high))"
    case .barScale(let extreme, let price):
      return "\(figure) has a \(extreme == .lowest ? "low" : "high") of \(value(price))"
    case .unit(let unit):
      return
        "the value\(when) is written in \(unit == "%" ? "percent" : unit.printable), unlike the rest"
    case .strayDate:
      dates = EnglishDates(self)
      return "its date, \(dates.date(point)), is far from those of the rows beside it"
    case .repeatedDate(let value):
      return "it gives \(figure), but \(other ?? "another row") gives \(self.value(value))"
    case .dateOrder(let isDayFirst):
      return "it alone makes the dates read \(isDayFirst ? "day" : "month") first"
    }
  }

  private func stake(_ effect: Doubts.Effect) -> Phrase {
    switch effect {
    case .last: ", which sets the latest value"
    case .first: ", which sets the start"
    case .extreme(let extreme, _): ", which sets the \(extreme == .lowest ? "low" : "high")"
    case .everything: ", which affects every point"
    case .slight: ""
    }
  }

  private func change(_ doubts: Doubts) -> Phrase {
    var dates = EnglishDates(self)
    if case .dateOrder(let isDayFirst) = doubts.main.cause {
      return "every date is read \(isDayFirst ? "month" : "day") first"
    }
    return switch doubts.effect {
    case .last(let point): "the latest value is \(value(point)) \(dates.when(point))"
    case .first(let point): "the first value is \(value(point)) \(dates.when(point))"
    case .extreme(let extreme, let point): "the \(extremeName(extreme)) is \(value(point))"
    case .everything: "nothing is left in view"
    case .slight:
      "the ends and the \(extremeName(.highest)) and \(extremeName(.lowest)) are the same"
    }
  }

  func marked(_ meaning: Remark.Meaning, first: DataPoint, last: DataPoint, count: Int, isRun: Bool)
    -> Phrase
  {
    var dates = EnglishDates(self)
    let points: Phrase
    switch count {
    case 1: points = dates.date(first)
    case 2: points = "\(dates.date(first)) and \(dates.date(last))"
    case _ where isRun: points = "\(dates.date(first)) to \(dates.date(last))"
    default: points = "\(English.count(count, "value")), the last \(dates.when(last)),"
    }
    return "The file marks \(points) \(Self.words(for: meaning, isOne: count == 1))."
  }

  static func words(for meaning: Remark.Meaning, isOne: Bool) -> String {
    switch meaning {
    case .forecast: isOne ? "as a forecast" : "as forecasts"
    case .estimate: isOne ? "as an estimate" : "as estimates"
    case .provisional: "as provisional"
    case .sign(let sign) where sign.allSatisfy { $0 == "*" }: "with an asterisk"
    case .sign(let sign):
      sign.utf8.contains { $0 | 0x20 >= 0x61 && $0 < 0x7B } ? "with '\(sign)'" : "with a footnote"
    }
  }
}
