extension EnglishAnswer {
  /// The whole date, with the weekday where each point is a day.
  var fullDate: Phrase {
    guard writer.cadence.period == .day, situation.formatting.date == nil, let time = point.time
    else { return date(point) }
    return "\(English.weekdays[time.weekday]), \(date(point))"
  }

  func changeFromPrevious(withAmount: Bool = false) -> Phrase? {
    guard let step = situation.step else { return nil }
    let move = withAmount ? writer.moveWithAmount(step.change) : writer.move(step.change)
    return step.isSingleStep ? move : "\(move) from \(date(step.from))"
  }

  func landing(_ landing: Landing) -> Phrase {
    Phrase(joining: parts(of: landing).compactMap { $0 }, with: ", ")
  }

  private func parts(of landing: Landing) -> [Phrase?] {
    switch landing {
    case .step: return arrival(terseDate: changedDate)
    case .jump: return arrival(terseDate: date(point))
    case .adjusted: return arrival(terseDate: date(point)) + ["adjusted for a later split"]
    case .move(let step, let isLargest):
      let noun = step.change.direction == .falling ? "fall" : "rise"
      let tag: Phrase? = isLargest && !isTerse ? "largest \(noun)" : nil
      let when = isTerse ? date(point) : fullDate
      // A move across a gap names its start, which must not run into the date.
      return step.isSingleStep
        ? [value, changeFromPrevious(), when, tag] : [value, when, changeFromPrevious(), tag]
    case .period(let period, let start, let change, let isPartial):
      let name: Phrase =
        period == .week ? "the week" : English.date(start, Self.precision(of: period))
      let result: Phrase = "\(writer.move(change)) for \(name)\(isPartial ? " so far" : "")"
      return period == .week ? [here, result] : [value, result, isTerse ? nil : date(point)]
    case .since(let move):
      return [here, move.map { "\(writer.move($0.change)) since \(date($0.from))" }]
    case .phase(let move, let direction):
      let way: Phrase = direction == .flat ? "no trend" : writer.move(move.change)
      return [here, "\(way) since \(date(move.from))"] + tags
    case .turn(let extreme):
      return [here] + (tags.isEmpty && !isTerse ? [extreme == .highest ? "peak" : "trough"] : tags)
    case .crossing(let average):
      let side = average.side == .rising ? "above" : "below"
      return [
        here,
        isTerse
          ? "crossed \(side) its \(String(average.days))-day average"
          : "crossed \(writer.average(average))",
      ]
    case .volume(let multiple):
      return [here, "\(English.times(multiple)) the usual volume", changeFromPrevious()]
    case .dividend(let paid, let period?):
      let end = writer.caption(.date(point.position))
      return [
        "dividends of \(writer.value(paid)) in the \(period.rawValue) to \(end)",
        "ending at \(value)",
      ]
    case .dividend(let paid, nil):
      return ["dividend of \(writer.value(paid))", date(point), "at \(value)"]
    case .candle(let shape, let way):
      let sense = shape == .engulfing ? (way == .rising ? "rising " : "falling ") : ""
      return [here, "\(sense)\(English.name(of: shape))", changeFromPrevious()]
    case .gap(let since, let before, let after):
      let missing: Phrase? = before > 0 ? "after \(English.count(before, "missing value"))" : nil
      return [
        here, since.map { "after no data since \(date($0))" } ?? missing,
        after > 0 ? "before \(English.count(after, "missing value"))" : nil,
      ]
    case .near(let isBefore):
      return [here, isBefore ? "the last point before that\(scope)" : "nothing is earlier\(scope)"]
    case .series(let isSameDate):
      let noun =
        switch situation.subject.scale {
        case .instants: "date"
        case .categories: "category"
        case .steps, .numbers: "point"
        }
      return [writer.name, here, changeFromPrevious(), isSameDate ? nil : "not the same \(noun)"]
    }
  }

  private func arrival(terseDate: Phrase) -> [Phrase?] {
    guard isTerse else {
      return [value, fullDate, changeFromPrevious(), situation.followsHole ? "after a gap" : nil]
        + tags
    }
    let side = situation.previous.index < point.index ? "after" : "before"
    return [value, terseDate, situation.crossedHole ? "\(side) a gap" : nil] + tags
  }

  private var tags: [Phrase?] {
    let rank = situation.extreme.map {
      writer.extremeName($0) + (writer.measure.isClose ? "" : "est")
    }
    let tags = [
      rank.map { situation.isZoomed ? $0 + " in zoom" : $0 }, situation.isLatest ? "latest" : nil,
    ]
    let all = [situation.remark.map(writer.sentence)] + tags.map { $0.map { Phrase($0) } }
    return all.filter { $0 != nil }
  }

  /// The parts of the date that differ from the one the listener last heard.
  private var changedDate: Phrase {
    guard situation.formatting.date == nil, let time = point.time,
      let known = situation.previous.time
    else { return date(point) }
    let precision = writer.cadence.spokenPrecision
    if precision == .day, time.year == known.year, time.month == known.month {
      // A bare "3rd" runs into the value before it, and into "lowest" after it.
      return "on the \(English.ordinal(time.day))"
    }
    // So does a bare year or time of day.
    let joint = precision == .year ? "in " : precision == .second ? "at " : ""
    return "\(joint)\(English.date(time, precision, after: known))"
  }

  private static func precision(of period: Period) -> Precision {
    period == .year ? .year : period == .quarter ? .quarter : .month
  }
}
