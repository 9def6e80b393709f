extension EnglishWriter {
  func line(_ fact: LineFact) -> Phrase {
    var dates = EnglishDates(following: self)
    switch fact {
    case .headline(let move, let count, let length): return headline(move, count: count, length)
    case .row(let latest, let move): return row(latest, move)
    case .range(let low, let high):
      return "\(measure.isClose ? "Closes" : "It") ranged from \(value(low)) to \(value(high))."
    case .extremes(let landmarks, let length): return extremes(landmarks, length)
    case .story(let chapters, let continues, let length):
      return story(chapters, continues: continues, length)
    case .latestMove(let step):
      guard step.isSingleStep, let name = stepName else {
        return "The last point was \(move(step.change)) from \(dates.date(step.from))."
      }
      return "The last \(name) was \(move(step.change))."
    case .largestMove(let move): return "The largest \(step("move", move, dates: &dates))."
    case .largestMoves(let moves):
      let steps = moves.map {
        step($0.change.direction == .falling ? "fall" : "rise", $0, dates: &dates)
      }
      return "The largest \(Phrase(joining: steps, with: ", and the largest "))."
    case .returns(let returns):
      return "It is \(English.list(returns.map { "\(move($1)) \(Self.words(for: $0))" }))."
    case .belowHigh(let change): return "It is \(size(change)) below its \(extremeName(.highest))."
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
      let spacing = stepName.map { $0.contains(" ") ? ", \($0) apart" : ", one per \($0)" }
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

  private func headline(_ whole: Move, count: Int, _ length: Length) -> Phrase {
    var dates = EnglishDates(self)
    let (first, last, change) = (whole.from, whole.to, whole.change)
    let subject: Phrase = length == .long && symbol != nil ? "\(nameAndSymbol)," : name
    if case .step = last.position {
      guard count > 1 else { return "\(subject) is \(value(last)), its only point." }
      let start: Phrase = change.direction == .flat ? "the start" : value(first)
      return
        "\(subject) ended at \(value(last)), \(move(change)) from \(start), over \(English.count(count, "point"))."
    }
    let latest: Phrase = "\(subject) \(verb) \(value(last)) \(dates.when(last))"
    guard count > 1 else { return "\(latest), its only point." }
    if length == .short || change.direction == .flat {
      let joint = change.direction == .flat ? "from" : "since"
      return "\(latest), \(move(change)) \(joint) \(dates.date(first))."
    }
    return "\(latest), \(move(change)) from \(value(first)) \(dates.when(first))."
  }

  private func row(_ latest: DataPoint, _ move: Move?) -> Phrase {
    var dates = EnglishDates(self)
    guard let move else { return "\(value(latest)) \(dates.when(latest))" }
    let start: Phrase = "\(value(latest)), \(moveWithAmount(move.change))"
    if move.isSingleStep { return "\(start), \(dates.when(latest))" }
    return "\(start), from \(dates.date(move.from)) to \(dates.date(latest))"
  }

  private func extremes(_ landmarks: [LineFact.Landmark], _ length: Length) -> Phrase {
    var dates = EnglishDates(following: self)
    let items = landmarks.map { landmark -> Phrase in
      let (name, point) = (extremeName(landmark.extreme), landmark.point)
      // The headline has given the values at the ends.
      if length == .short {
        return landmark.isLast
          ? "\(name) at the end" : "\(name) \(value(point)) \(dates.when(point))"
      }
      if landmark.isFirst { return "it began at its \(name)" }
      if landmark.isLast { return "it ended at its \(name)" }
      return "its \(name) was \(value(point)) \(dates.when(point))"
    }
    return "\(Phrase(joining: items, with: length == .short ? ", " : ", and ").capitalized)."
  }

  /// Returns "one-day fall was 7.2% on August 5", or both dates if the step was not one day.
  private func step(_ noun: String, _ step: Move, dates: inout EnglishDates) -> Phrase {
    let size = noun == "move" ? move(step.change) : size(step.change)
    guard step.isSingleStep, let words = stepName?.words else {
      return "\(noun) was \(size) from \(dates.date(step.from)) to \(dates.date(step.to))"
    }
    let length = words.count == 1 ? "one-\(words[0])" : "\(words[0])-\(words[1].dropLast())"
    return "\(length) \(noun) was \(size) \(dates.when(step.to))"
  }

  private func meanMove(_ size: Phrase) -> Phrase {
    let step = stepName.map { "from one \($0.contains(" ") ? "point" : $0) to the next" }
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
