extension Writer {
  func doubts(_ doubts: Doubts, _ length: Length) -> Message {
    let (place, more) = (place(doubts.point, doubts.main.source), doubts.others.count)
    let several = Message.flag(doubts.main.points.count > 1 || more > 0)
    let skip = Message.flag(doubts.main.source != nil)
    guard length == .long else {
      return Message(
        "doubt-short",
        [
          "place": place, "more": .plain(more), "effect": doubts.effect.key, "skip": skip,
          "several": several,
        ])
    }
    let named = doubts.others.prefix(more > 3 ? 2 : 3).map { self.place($0.point, $0.source) }
    let rest = more > 3 ? [Message("doubt-more-places", ["count": .count(more - 2)])] : []
    return Message(
      "doubt-long",
      [
        "place": place, "cause": cause(doubts), "others": .list(named + rest),
        "change": change(doubts), "skip": skip, "several": several,
      ])
  }

  func doubts(among all: [(subject: Subject, doubts: Doubts)], _ length: Length) -> Message {
    var places = all.prefix(length == .short ? 1 : 3).map { subject, doubts in
      Message(
        "doubt-for",
        [
          "names": about(subject).name,
          "place": about(subject).place(doubts.point, doubts.main.source),
        ])
    }
    let rest = all.dropFirst(places.count).map { $0.subject }
    if !rest.isEmpty {
      let names = names(rest, limit: length == .short ? 1 : 5)
      places.append(Message("doubt-for", ["names": names, "place": nil]))
    }
    return Message(
      "doubt-short",
      [
        "place": .list(places), "more": .plain(0), "several": .flag(false),
        "effect": all.count == 1 ? all[0].doubts.effect.key : .choice("figures"),
        "skip": .flag(all[0].doubts.main.source != nil),
      ])
  }

  private func place(_ point: DataPoint, _ source: Doubt.Source?) -> Message {
    Message("doubt-place", ["source": source.map { $0.message($0.numbers) }, "date": date(point)])
  }

  private func cause(_ doubts: Doubts) -> Message {
    let (doubt, point) = (doubts.main, doubts.point)
    let other = doubt.source.flatMap { source in source.other.map { source.message($0...$0) } }
    let isPlaced = doubt.source == nil || point.position == .step(point.index + 1)
    let when = isPlaced ? nil : date(point)
    let figure = Message("doubt-figure", ["value": value(point), "date": when])
    return switch doubt.cause {
    case .scale(let power):
      Message(
        "doubt-scale",
        [
          "count": .count(doubt.points.count), "figure": figure, "larger": .flag(power > 0),
          "factor": .number(Digits(Double("1e\(power.magnitude)") ?? 1)), "other": other,
        ])
    case .placeholder: Message("doubt-placeholder", ["figure": figure])
    case .spike: Message("doubt-spike", ["figure": figure])
    case .outsideBar(let low, let high):
      Message("doubt-outside-bar", ["figure": figure, "low": value(low), "high": value(high)])
    case .barScale(let end, let price):
      Message("doubt-bar-scale", ["figure": figure, "end": .end(end), "value": value(price)])
    case .unit(let unit):
      Message("doubt-unit", ["date": when, "unit": unit == "%" ? nil : .text(unit.printable)])
    case .strayDate: Message("doubt-stray-date", ["date": date(point)])
    case .repeatedDate(let level):
      Message("doubt-repeated-date", ["figure": figure, "other": other, "value": value(level)])
    case .unbalanced: Message("doubt-unbalanced", ["figure": figure])
    case .dateOrder(let isDayFirst): Message("doubt-date-order", ["day-first": .flag(isDayFirst)])
    }
  }

  /// Returns what would be so without the doubted points.
  private func change(_ doubts: Doubts) -> Message {
    func end(_ point: DataPoint, isLatest: Bool) -> Message {
      Message(
        "doubt-then-end", ["latest": .flag(isLatest), "value": value(point), "date": date(point)])
    }
    if case .dateOrder(let isDayFirst) = doubts.main.cause {
      return Message("doubt-then-order", ["day-first": .flag(isDayFirst)])
    }
    return switch doubts.effect {
    case .last(let point): end(point, isLatest: true)
    case .first(let point): end(point, isLatest: false)
    case .extreme(let end, let point):
      Message("doubt-then-extreme", ["extreme": extreme(end), "value": value(point)])
    case .everything: Message("doubt-then-nothing")
    case .slight: Message("doubt-then-same", ["high": extreme(.highest), "low": extreme(.lowest)])
    }
  }
}

extension Doubts.Effect {
  fileprivate var key: Message {
    switch self {
    case .last: .choice("last")
    case .first: .choice("first")
    case .extreme(let end, _): .end(end)
    case .everything: .choice("everything")
    case .slight: .choice("slight")
    }
  }
}

extension Doubt.Source {
  fileprivate func message(_ numbers: ClosedRange<Int>) -> Message {
    Message(
      "doubt-source",
      [
        "unit": .choice(unit), "first": .plain(numbers.lowerBound),
        "last": numbers.count > 1 ? .plain(numbers.upperBound) : nil,
      ])
  }
}
