extension EnglishAnswer {
  /// The whole date, with the weekday where each point is a day.
  var fullDate: Phrase {
    guard view.whole.cadence.period == .day, situation.formatting.date == nil,
      let time = view.series.time(at: index)
    else { return date(index) }
    return "\(English.weekdays[time.weekday]), \(date(index))"
  }

  func changeFromPrevious(withAmount: Bool = false) -> Phrase? {
    guard index > 0, view.whole.isOrdered else { return nil }
    let change = view.whole.change(from: index - 1, to: index)
    let move = withAmount ? writer.moveWithAmount(change) : writer.move(change)
    return view.whole.isSingleStep(to: index) ? move : "\(move) from \(date(index - 1))"
  }

  func landing(_ landing: Landing) -> Phrase {
    var parts: [Phrase?]
    switch landing {
    case .step, .jump:
      var isStep = false
      if case .step = landing { isStep = true }
      parts =
        isTerse
        ? [value, isStep ? changedDate : date(index)] : [value, fullDate, changeFromPrevious()]
      let hole = isTerse ? max(index, situation.previous) : index
      if view.followsHole(hole), !isTerse || (index - situation.previous).magnitude == 1 {
        parts.append(hole == index ? "after a gap" : "before a gap")
      }
      parts += tags
    case .move(let isLargest):
      let isFall = view.whole.values[index] < view.whole.values[index - 1]
      let tag: Phrase? = isLargest && !isTerse ? "largest \(isFall ? "fall" : "rise")" : nil
      let when = isTerse ? date(index) : fullDate
      // A move across a gap names its start, which must not run into the date.
      parts =
        view.whole.isSingleStep(to: index)
        ? [value, changeFromPrevious(), when, tag] : [value, when, changeFromPrevious(), tag]
    case .period(let period, let base, let isPartial):
      parts = [value] + periodReturn(period, base: base, isPartial: isPartial)
    case .phase(let phase):
      let move = writer.move(view.whole.change(from: phase.from, to: phase.to))
      let way: Phrase = phase.direction == .flat ? "no trend" : move
      parts = [here, "\(way) since \(date(phase.from))"] + tags
    case .turn(let isPeak):
      parts = [here] + (tags.isEmpty && !isTerse ? [isPeak ? "peak" : "trough"] : tags)
    case .crossing:
      let average = view.whole.average(days: 50, at: index) ?? view.whole.values[index]
      let side = view.whole.values[index] > average ? "above" : "below"
      let level: Phrase = isTerse ? "" : " of \(writer.derived(average))"
      parts = [here, "crossed \(side) its 50-day average\(level)"]
    case .gap: parts = [here] + gap
    case .near(let isBefore):
      let scope = view.isZoomed ? " in this zoom" : ""
      parts = [
        here, isBefore ? "the last point before that\(scope)" : "nothing is earlier\(scope)",
      ]
    case .series(let isSameDate):
      parts = [writer.name, here, changeFromPrevious(), isSameDate ? nil : "not the same date"]
    }
    return Phrase(joining: parts.compactMap { $0 }, with: ", ")
  }

  private var tags: [Phrase?] {
    var tags: [Phrase?] = []
    if view.part.range > 0, index == view.low || index == view.high {
      let name = writer.extremeName(isLow: index == view.low)
      let rank = view.series.kind == .close ? name : name + "est"
      tags.append(Phrase(view.isZoomed ? rank + " in zoom" : rank))
    }
    if view.whole.isOrdered, index == view.whole.last, index > 0 { tags.append("latest") }
    return tags
  }

  /// The parts of the date that differ from the one the listener last heard.
  private var changedDate: Phrase {
    guard situation.formatting.date == nil, let time = view.series.time(at: index),
      let known = view.series.time(at: situation.previous)
    else { return date(index) }
    let precision = view.whole.cadence.spokenPrecision
    if precision == .day, time.year == known.year, time.month == known.month {
      return Phrase(English.ordinal(time.day))
    }
    return English.date(time, precision, after: known)
  }

  private func periodReturn(_ period: Period, base: Int, isPartial: Bool) -> [Phrase?] {
    let keys = view.series.keys
    let start = period.span(around: keys[index]).lowerBound
    let move = writer.move(view.whole.change(from: base, to: index))
    guard base < index else { return [date(index)] }
    // Without the close of the period before, the change is not the period's return.
    let cadence = view.whole.cadence
    let isBaseNear =
      period.span(around: start - 1).contains(keys[base])
      && start - keys[base] <= max(cadence.seconds * 11 / 10, 11 * Timestamp.secondsPerDay)
    // Weeks straddle months, and a zoom or a gap may end a period early.
    let isCut = index < view.whole.last && (isPartial || view.followsHole(index + 1))
    guard isBaseNear, !isCut, !view.followsHole(base + 1),
      cadence.period != .week || period == .week
    else {
      return [date(index), "\(move) since \(date(base))"]
    }
    let name: Phrase = period == .week ? "the week" : writer.period(period, at: index)
    let result: Phrase = "\(move) for \(name)\(isPartial ? " so far" : "")"
    if period == .week { return [date(index), result] }
    return isTerse ? [result] : [result, date(index)]
  }

  private var gap: [Phrase?] {
    let rows = view.missingRows(beside: index)
    let before: Phrase? =
      view.followsHole(index)
      ? "after no data since \(date(index - 1))"
      : rows.before > 0 ? "after \(English.count(rows.before, "missing value"))" : nil
    return [before, rows.after > 0 ? "before \(English.count(rows.after, "missing value"))" : nil]
  }
}
