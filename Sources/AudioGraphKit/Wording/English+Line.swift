extension EnglishWriter {
  func line(_ fact: LineFact) -> Phrase {
    var dates = EnglishDates(following: self)
    switch fact {
    case .latest(let point, let move, let length): return latest(point, move, length)
    case .headline(let move, let count, let isExact):
      return headline(move, count: count, isExact: isExact)
    case .gist(let gist, let length): return self.gist(gist, length)
    case .gains(let up, let down, let count):
      let noun = stepName.flatMap { $0.contains(" ") ? nil : $0 } ?? "period"
      if up == count || down == count {
        return "It was a \(up > 0 ? "gain" : "loss") in every \(noun)."
      }
      let (most, word) = up >= down ? (up, "gain") : (down, "loss")
      return
        "It was a \(word) in \(English.number(Digits(Double(most)))) of \(English.count(count, noun))."
    case .bestAndWorst(let best, let worst):
      return
        "The best was \(outcome(best)) \(dates.when(best)), and the worst \(outcome(worst)) \(dates.when(worst))."
    case .row(let latest, let move): return row(latest, move)
    case .range(let low, let high):
      return "\(measure.isClose ? "Closes" : "It") ranged from \(value(low)) to \(value(high))."
    case .landmarks(let landmarks): return self.landmarks(landmarks)
    case .story(let chapters, let start, let place):
      return story(chapters, from: start, place: place)
    case .ending(let chapter, let followsHigh): return ending(chapter, followsHigh: followsHigh)
    case .lately(let chapter, let isPart): return lately(chapter, isPart: isPart)
    case .cycle(let cycle): return self.cycle(cycle)
    case .secondVisit(let visit):
      return
        "It also neared its \(visit.extreme == .highest ? "high" : "low") \(dates.when(visit))."
    case .standing(let gap, let high, let hasValue):
      let which: Phrase =
        high.map { "\(hasValue ? ", \(value($0.point))" : Phrase("")), set \(dates.when($0))" }
        ?? ""
      return "It is now \(roughSize(gap)) below its \(extremeName(.highest))\(which)."
    case .temper(let since, let isChoppier):
      return
        "It has been much \(isChoppier ? "choppier" : "calmer") since about \(dates.date(since))."
    case .latestMove(let step):
      guard step.isSingleStep, let name = stepName else {
        return "The last point was \(move(step.change)) from \(dates.date(step.from))."
      }
      return "The last \(name) was \(move(step.change))."
    case .largestMove(let move, let precision):
      return "The largest \(step("move", move, as: precision, dates: &dates))."
    case .largestMoves(let moves):
      let steps = moves.map {
        step($0.change.direction == .falling ? "fall" : "rise", $0, dates: &dates)
      }
      return "The largest \(Phrase(joining: steps, with: ", and the largest "))."
    case .returns(let returns):
      let items = returns.map { lookback, change, start -> Phrase in
        "\(move(change)) \(Self.words(for: lookback))\(start.map { " from \(dates.date($0))" } ?? Phrase(""))"
      }
      return "It is \(English.list(items))."
    case .belowHigh(let change):
      return "It is \(size(change)) below its \(extremeName(.highest))."
    case .drawdown(let drawdown):
      let fall = drawdown.fall
      let span: Phrase = "from \(dates.date(fall.from)) to \(dates.date(fall.to))"
      let after: Phrase =
        drawdown.recovery.map { "it was back at that peak \(dates.when($0))" }
        ?? "it has not returned to that peak"
      return "The deepest fall from a peak was \(size(fall.change)), \(span), and \(after)."
    case .meanPercent(let mean): return meanMove(percent(mean))
    case .meanAmount(let mean, let digits): return meanMove(amount(mean, digits: digits))
    case .averages(let averages): return "It is \(English.list(averages.map(average)))."
    case .tradedExtremes(let found):
      let items = found.map { extreme, price, point -> Phrase in
        "its \(extreme == .lowest ? "lowest" : "highest") traded price was \(value(price)) \(dates.when(point))"
      }
      return "\(Phrase(joining: items, with: ", and ").capitalized)."
    case .volume(let point, let multiple, let isSinceSplit):
      let times = English.number(Digits(multiple).rounded(places: multiple < 10 ? 1 : 0))
      let scope = isSinceSplit ? "Since the split, volume" : "Volume"
      return "\(scope) was heaviest \(dates.when(point)), at \(times) times the average."
    case .count(let count):
      let spacing = usualStep.map { $0.contains(" ") ? ", \($0) apart" : ", one per \($0)" }
      return "There are \(English.count(count, "point"))\(spacing ?? "")."
    }
  }

  /// Returns "above its 50-day average of $120.00".
  func average(_ average: Average) -> Phrase {
    let side = average.side == .flat ? "at" : average.side == .rising ? "above" : "below"
    return
      "\(side) its \(String(average.days))-day average of \(value(average.value, digits: average.digits))"
  }

  func constant(from first: DataPoint, to last: DataPoint, count: Int) -> Phrase {
    var dates = EnglishDates(self)
    guard first.time != nil else {
      return "\(name) is \(value(first)) at every one of its \(English.count(count, "point"))."
    }
    return
      "\(name) \(verb) \(value(first)) at every point from \(dates.date(first)) to \(dates.date(last))."
  }

  private var verb: String { measure.isClose && !cadence.isIntraday ? "closed at" : "was" }

  private func latest(_ point: DataPoint, _ step: Move?, _ length: Length) -> Phrase {
    var dates = EnglishDates(self)
    let subject: Phrase = length == .long && symbol != nil ? "\(nameAndSymbol)," : name
    if measure.kind == .return {
      let before: Phrase = step.map { ", after \(outcome($0.from))" } ?? ""
      return "\(subject) was \(outcome(point)) \(dates.when(point))\(before)."
    }
    if case .step = point.position { return "\(subject) ended at \(value(point))." }
    let start: Phrase = "\(subject) \(verb) \(value(point)) \(dates.when(point))"
    guard let step else { return "\(start)." }
    let change = plainMove(step.change)
    // Times are measured from the last of the day before.
    let single = step.isSingleStep ? cadence.period : nil
    guard let period = cadence.isIntraday ? .day : single else {
      return "\(start), \(change) from \(dates.date(step.from))."
    }
    return "\(start), \(change) on the \(period.rawValue)."
  }

  /// Returns "a gain of 25%".
  private func outcome(_ point: DataPoint) -> Phrase {
    point.value == 0
      ? "no change" : "a \(point.value > 0 ? "gain" : "loss") of \(value(point.value.magnitude))"
  }

  private func headline(_ whole: Move, count: Int, isExact: Bool) -> Phrase {
    var dates = EnglishDates(self)
    let (first, last, change) = (whole.from, whole.to, whole.change)
    let subject: Phrase = symbol != nil ? "\(nameAndSymbol)," : name
    let move = isExact ? move(change) : plainMove(change)
    if case .step = last.position {
      guard count > 1 else { return "\(subject) is \(value(last)), its only point." }
      let start: Phrase = change.direction == .flat ? "the start" : value(first)
      return
        "\(subject) ended at \(value(last)), \(move) from \(start), over \(English.count(count, "point"))."
    }
    let latest: Phrase = "\(subject) \(verb) \(value(last)) \(dates.when(last))"
    guard count > 1 else { return "\(latest), its only point." }
    if change.direction == .flat { return "\(latest), \(move) from \(dates.date(first))." }
    return "\(latest), \(move) from \(value(first)) \(dates.when(first))."
  }

  private func row(_ latest: DataPoint, _ move: Move?) -> Phrase {
    var dates = EnglishDates(self)
    guard let move else { return "\(value(latest)) \(dates.when(latest))" }
    let start: Phrase = "\(value(latest)), \(moveWithAmount(move.change))"
    if move.isSingleStep { return "\(start), \(dates.when(latest))" }
    return "\(start), from \(dates.date(move.from)) to \(dates.date(latest))"
  }

  /// Returns "one-day fall was 7.2% on August 5", or both dates if the step was not one day.
  private func step(
    _ noun: String, _ step: Move, as precision: Precision? = nil, dates: inout EnglishDates
  ) -> Phrase {
    let size = noun == "move" ? move(step.change) : size(step.change)
    guard step.isSingleStep, let words = stepName?.words else {
      return "\(noun) was \(size) from \(dates.date(step.from)) to \(dates.date(step.to))"
    }
    let length = words.count == 1 ? "one-\(words[0])" : "\(words[0])-\(words[1].dropLast())"
    return "\(length) \(noun) was \(size) \(dates.when(step.to.position, as: precision))"
  }

  /// What every step is called, if they are alike.
  private var usualStep: String? { cadence.change == nil ? stepName : nil }

  private func meanMove(_ size: Phrase) -> Phrase {
    let step = usualStep.map { "from one \($0.contains(" ") ? "point" : $0) to the next" }
    return "On average it moved \(size), up or down, \(step ?? "between points")."
  }

  private static func words(for lookback: Lookback) -> String {
    switch lookback {
    case .week: "over the week"
    case .month: "over the month"
    case .yearToDate: "for the year to date"
    default: "over 12 months"
    }
  }
}
