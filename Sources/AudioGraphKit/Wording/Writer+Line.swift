extension Writer {
  func line(_ fact: LineFact) -> Message {
    var dates = Dates(following: self)
    switch fact {
    case .latest(let point, let move, let length): return latest(point, move, length)
    case .headline(let move, let count, let isExact):
      return headline(move, count: count, isExact: isExact)
    case .gist(let gist, let length): return self.gist(gist, length)
    case .gains(let up, let down, let count):
      let (unit, isGain) = (stepUnit(or: "period"), Message.flag(up >= down))
      if max(up, down) == count {
        return Message("line-gains-all", ["gain": isGain, "unit": unit])
      }
      return Message(
        "line-gains",
        ["gain": isGain, "most": .count(max(up, down)), "count": .count(count), "unit": unit])
    case .bestAndWorst(let best, let worst):
      return Message(
        "line-best-and-worst",
        [
          "best": outcome(best), "best-date": dates(best), "worst": outcome(worst),
          "worst-date": dates(worst),
        ])
    case .row(let latest, let move):
      dates = Dates(self)
      return Message(
        "line-row",
        [
          "value": value(latest), "move": move.map { moveWithAmount($0.change) },
          "from": move.flatMap { $0.isSingleStep ? nil : dates($0.from) }, "date": dates(latest),
        ])
    case .range(let low, let high):
      return Message(
        "line-range", ["close": .flag(measure.isClose), "low": value(low), "high": value(high)])
    case .usual(let low, let high):
      return Message("line-usual", ["low": value(low), "high": value(high)])
    case .landmarks(let landmarks): return self.landmarks(landmarks)
    case .story(let chapters, let start, let place):
      return story(chapters, from: start, place: place)
    case .ending(let chapter, let followsHigh): return ending(chapter, followsHigh: followsHigh)
    case .lately(let chapter, let isPart): return lately(chapter, isPart: isPart)
    case .broken(let phase, let turn):
      return Message(
        "story-broken", ["way": .way(phase), "value": value(turn.point), "date": dates(turn)])
    case .bulk(let bulk):
      return Message("line-bulk", ["way": .way(bulk.direction), "when": when(bulk, &dates)])
    case .pause(let chapter): return pause(chapter)
    case .cycle(let cycle): return Message("gist-also-cycle", ["rhythm": rhythm(cycle)])
    case .secondVisit(let visit):
      return Message(
        "line-second-visit", ["end": .end(visit.extreme ?? .lowest), "date": dates(visit)])
    case .standing(let gap, let high, let hasValue):
      return Message(
        "line-standing",
        [
          "size": roughSize(gap), "extreme": extreme(.highest),
          "value": hasValue ? high.map { value($0.point) } : nil, "date": high.map { dates($0) },
        ])
    case .temper(let since, let isChoppier):
      return Message("line-temper", ["choppier": .flag(isChoppier), "date": dates(since)])
    case .latestMove(let last):
      guard last.isSingleStep, let (count, unit) = step else {
        return Message("line-last-point", ["move": move(last.change), "from": dates(last.from)])
      }
      return Message(
        "line-last-step", ["count": .plain(count), "unit": unit, "move": move(last.change)])
    case .largestMove(let move, let precision):
      return Message(
        "line-largest", ["first": step(move, way: nil, as: precision, &dates), "second": nil])
    case .largestMoves(let moves):
      let steps = moves.map { step($0, way: $0.change.direction, as: nil, &dates) }
      return Message("line-largest", ["first": steps.first, "second": steps.dropFirst().first])
    case .returns(let returns):
      let keys: [(Lookback, String)] = [(.week, "week"), (.month, "month"), (.yearToDate, "ytd")]
      let all = returns.map { lookback, change, start in
        Message(
          "line-return",
          [
            "move": move(change), "over": .choice(keys.first { $0.0 == lookback }?.1 ?? "year"),
            "from": start.map { dates($0) },
          ])
      }
      return Message("line-it-is", ["all": .list(all)])
    case .belowHigh(let change):
      return Message("line-below-high", ["size": size(change), "extreme": extreme(.highest)])
    case .drawdown(let drawdown):
      return Message(
        "line-drawdown",
        [
          "size": size(drawdown.fall.change), "from": dates(drawdown.fall.from),
          "to": dates(drawdown.fall.to), "back": drawdown.recovery.map { dates($0) },
        ])
    case .meanPercent(let mean): return meanMove(percent(mean))
    case .meanAmount(let mean, let digits): return meanMove(amount(mean, digits: digits))
    case .averages(let averages):
      return Message("line-it-is", ["all": .list(averages.map { average($0) })])
    case .tradedExtremes(let found):
      let all = found.map { end, price, point in
        Message("line-traded-one", ["end": .end(end), "value": value(price), "date": dates(point)])
      }
      return Message("line-traded", ["all": .list(all)])
    case .volume(let point, let multiple, let isSinceSplit):
      return Message(
        "line-volume",
        [
          "split": .flag(isSinceSplit), "date": dates(point),
          "multiple": .number(Digits(multiple: multiple)),
        ])
    case .forecast(let forecast): return self.forecast(forecast)
    case .count(let count):
      return Message(
        "line-count",
        [
          "points": Message("points", ["count": .count(count)]), "unit": usualStep?.unit,
          "count": .plain(usualStep?.count ?? 1),
        ])
    }
  }

  /// Returns "above its 50-day average of $120.00".
  func average(_ average: Average, hasValue: Bool = true) -> Message {
    Message(
      "line-average",
      [
        "way": .way(average.side), "days": .plain(average.days),
        "value": hasValue ? value(average.value, digits: average.digits) : nil,
      ])
  }

  func constant(from first: DataPoint, to last: DataPoint, count: Int) -> Message {
    var dates = Dates(self)
    guard first.time != nil else {
      return Message(
        "line-constant-undated", ["name": name, "value": value(first), "count": .count(count)])
    }
    return Message(
      "line-constant",
      [
        "name": name, "close": .flag(closes), "value": value(first), "from": dates(first),
        "to": dates(last),
      ])
  }

  /// Returns "ACME closed at $10 on March 5".
  func was(_ point: DataPoint, on date: Message, name: Message, closes: Bool) -> Message {
    Message(
      "line-was", ["name": name, "close": .flag(closes), "value": value(point), "date": date])
  }

  private var closes: Bool { measure.isClose && !cadence.isIntraday }

  /// The name as it opens a description, with what is measured if the name does not say.
  private var introduced: Message {
    let isOfDays = cadence.isIntraday || [.day, .week].contains(cadence.period)
    // A listener may know a stock by its ticker, but no country by its code.
    let symbol = measure.isOwned && !measure.isPrice && !isOfDays ? nil : symbol
    let own = symbol.map { Message("line-subject", ["name": name, "symbol": $0]) } ?? name
    let isTitle = formatting.title?.printable == subject.name.printable
    guard let topic = measure.topic, !subject.name.folded.includes(topic.folded) else {
      // A title that has dates in it is no subject for a sentence.
      let isDated = isTitle && !measure.isPrice && HeadingSense.firstYear(in: subject.name) != nil
      return isDated ? Message("titled", ["title": own, "opening": Message("line-it")]) : own
    }
    guard isTitle || measure.isOwned || subject.naming == nil else { return own }
    return measure.isOwned && !isTitle
      ? Message("titled", ["title": label(topic), "opening": own])
      : Message("titled", ["title": own, "opening": label(topic)])
  }

  private func latest(_ point: DataPoint, _ step: Move?, _ length: Length) -> Message {
    var dates = Dates(self)
    let (name, date) = (length == .long ? introduced : name, dates(point))
    if measure.kind == .return {
      return Message(
        "line-latest-return",
        [
          "name": name, "outcome": outcome(point), "date": date,
          "before": step.map { outcome($0.from) },
        ])
    }
    if case .step = point.position {
      return Message("line-latest-step", ["name": name, "value": value(point)])
    }
    // Times are measured from the last of the day before.
    let period = cadence.isIntraday ? .day : step?.isSingleStep == true ? cadence.period : nil
    return Message(
      "line-latest",
      [
        "was": was(point, on: date, name: name, closes: closes),
        "move": step.map { plainMove($0.change) }, "unit": period.map(Message.unit),
        "from": step.map { dates($0.from) },
      ])
  }

  /// Returns "a gain of 25%".
  private func outcome(_ point: DataPoint) -> Message {
    Message(
      "line-outcome",
      ["way": .way(Direction(of: point.value)), "size": value(point.value.magnitude)])
  }

  private func headline(_ whole: Move, count: Int, isExact: Bool) -> Message {
    var dates = Dates(self)
    let move = isExact ? move(whole.change) : plainMove(whole.change)
    let first = whole.change.direction == .flat ? nil : value(whole.from)
    if case .step = whole.to.position {
      guard count > 1 else {
        return Message("line-only-step", ["name": introduced, "value": value(whole.to)])
      }
      return Message(
        "line-headline-step",
        [
          "name": introduced, "value": value(whole.to), "move": move, "first": first,
          "count": .count(count),
        ])
    }
    let was = was(whole.to, on: dates(whole.to), name: introduced, closes: closes)
    guard count > 1 else { return Message("line-only", ["was": was]) }
    return Message(
      "line-headline", ["was": was, "move": move, "first": first, "from": dates(whole.from)])
  }

  /// Tells the whole of some lines. Beside two values, a bare amount would be a third to tell apart.
  func whole(_ move: Move, count: Int) -> Message {
    if case .step = move.to.position { return headline(move, count: count, isExact: false) }
    guard move.change.percent == nil, count > 1 else {
      return headline(move, count: count, isExact: false)
    }
    let ends = Message(
      "levels-from",
      [
        "latest": was(move.to, on: date(move.to), name: introduced, closes: false),
        "way": .way(move.change.direction),
        "first": Message("levels-value", ["value": value(move.from), "date": date(move.from)]),
      ])
    return Message("sentence", ["clause": ends])
  }

  /// Returns "one-day fall was 7.2% on August 5", or both dates if the step was not one day.
  private func step(_ one: Move, way: Direction?, as precision: Precision?, _ dates: inout Dates)
    -> Message
  {
    let (size, way) = (way == nil ? plainMove(one.change) : size(one.change), way.map(Message.way))
    guard one.isSingleStep, let (count, unit) = step else {
      return Message(
        "line-step-between",
        ["way": way, "size": size, "from": dates(one.from), "to": dates(one.to)]
      )
    }
    return Message(
      "line-step",
      [
        "count": .plain(count), "unit": unit, "way": way, "size": size,
        "price": .flag(measure.isPrice),
        "to": dates(one.to.position, as: precision),
      ])
  }

  /// The length of every step, if they are alike.
  private var usualStep: (count: Int, unit: Message)? { cadence.change == nil ? step : nil }

  private func meanMove(_ size: Message) -> Message {
    Message("line-mean", ["size": size, "unit": usualStep.map { _ in stepUnit(or: "point") }])
  }
}
