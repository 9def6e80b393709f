extension AnswerWriter {
  /// The whole date, with the weekday where each point is a day.
  var fullDate: Message {
    guard writer.cadence.period == .day, situation.formatting.date == nil, let time = point.time
    else { return date(point) }
    return Message("calendar-weekday", ["weekday": .plain(time.weekday + 1), "date": date(point)])
  }

  func changeFromPrevious(withAmount: Bool = false) -> Message? {
    guard let step = situation.step else { return nil }
    let move = withAmount ? writer.moveWithAmount(step.change) : writer.move(step.change)
    return step.isSingleStep
      ? move : Message("landing-from", ["move": move, "from": date(step.from)])
  }

  func clauses(of landing: Landing) -> [Message?] {
    func since(_ move: Move, hasTrend: Bool = true) -> Message {
      Message(
        "landing-since",
        ["move": hasTrend ? writer.move(move.change) : nil, "from": date(move.from)])
    }
    func missing(_ count: Int, isAfter: Bool) -> Message? {
      count > 0
        ? Message("landing-missing", ["after": .flag(isAfter), "count": .count(count)]) : nil
    }
    switch landing {
    case .step: return arrival(terseDate: changedDate)
    case .jump: return arrival(terseDate: date(point))
    case .tied(let times):
      return arrival(terseDate: date(point)) + [Message("landing-tied", ["count": .count(times)])]
    case .brief: return arrival(terseDate: date(point), hasWeekday: false)
    case .adjusted: return arrival(terseDate: date(point)) + [Message("landing-adjusted")]
    case .move(let step, let isLargest):
      let largest = Message("landing-largest", ["way": .way(step.change.direction)])
      let (tag, when) = (isLargest && !isTerse ? largest : nil, isTerse ? date(point) : fullDate)
      // A move across a gap names its start, which must not run into the date.
      return step.isSingleStep
        ? [value, changeFromPrevious(), when, tag] : [value, when, changeFromPrevious(), tag]
    case .period(let period, let start, let change, let isPartial):
      let precision: Precision = period == .year ? .year : period == .quarter ? .quarter : .month
      let result = Message(
        "landing-period",
        [
          "move": writer.move(change), "partial": .flag(isPartial),
          "period": period == .week ? nil : .calendar(start, precision),
        ])
      return period == .week ? [here, result] : [value, result, isTerse ? nil : date(point)]
    case .since(let move): return [here, move.map { since($0) }]
    case .phase(let move, let way): return [here, since(move, hasTrend: way != .flat)] + tags
    case .turn(let end):
      return [here]
        + (tags.isEmpty && !isTerse ? [Message("landing-turn", ["end": .end(end)])] : tags)
    case .crossing(let average):
      return [
        here, Message("landing-crossing", ["average": writer.average(average, hasValue: !isTerse)]),
      ]
    case .volume(let multiple):
      let heavy = Message("landing-volume", ["multiple": .number(Digits(multiple: multiple))])
      return [here, heavy, changeFromPrevious()]
    case .dividend(let paid, let period?):
      return [
        Message(
          "landing-dividends",
          [
            "paid": writer.value(paid), "unit": .unit(period), "date": writer.date(point),
            "value": value,
          ])
      ]
    case .dividend(let paid, nil):
      return [
        Message(
          "landing-dividend", ["paid": writer.value(paid), "date": date(point), "value": value])
      ]
    case .candle(let shape, let way):
      let candle = Message("landing-candle", ["rotor": .choice(shape.name), "way": .way(way)])
      return [here, candle, changeFromPrevious()]
    case .gap(let since, let before, let after):
      let gap = since.map { Message("landing-no-data", ["date": date($0)]) }
      return [here, gap ?? missing(before, isAfter: true), missing(after, isAfter: false)]
    case .near(let isBefore):
      return [here, Message("landing-near", ["before": .flag(isBefore), "zoomed": zoomed])]
    case .series(let isSameDate):
      return [writer.name, here, changeFromPrevious(), isSameDate ? nil : writer.otherDate]
    }
  }

  private func arrival(terseDate: @autoclosure () -> Message, hasWeekday: Bool = true) -> [Message?]
  {
    let isAfter = !isTerse || situation.previous.index < point.index
    let hasGap = isTerse ? situation.crossedHole : situation.followsHole
    let gap = hasGap ? Message("landing-gap", ["after": .flag(isAfter)]) : nil
    guard !isTerse else { return [value, terseDate(), gap] + tags }
    return [value, hasWeekday ? fullDate : date(point), changeFromPrevious(), gap] + tags
  }

  private var tags: [Message?] {
    let rank = situation.extreme.map {
      Message(
        "landing-extreme",
        ["end": .end($0), "close": .flag(writer.measure.isClose), "zoomed": zoomed])
    }
    let latest = situation.isLatest ? Message("landing-latest") : nil
    return [situation.remark.map(writer.message), rank, latest].filter { $0 != nil }
  }

  /// The parts of the date that differ from the one the listener last heard.
  private var changedDate: Message {
    guard situation.formatting.date == nil, let time = point.time,
      let known = situation.previous.time
    else { return date(point) }
    let precision = writer.cadence.spokenPrecision
    if precision == .day, time.year == known.year, time.month == known.month {
      return Message("landing-day", ["day": .plain(time.day)])
    }
    return Message(
      "landing-date",
      [
        "precision": .choice(precision.period?.rawValue ?? "time"),
        "date": .calendar(time, precision, after: known),
      ])
  }
}

extension Writer {
  /// The clause for a series that has no point where the cursor was.
  package var otherDate: Message { Message("landing-other-date", ["scale": placeKind]) }
}
