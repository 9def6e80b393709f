extension EnglishWriter {
  func sentence(_ fact: Fact) -> Phrase {
    var dates = EnglishDates(following: self)
    let last = analysis.last
    switch fact {
    case .headline(let length): return headline(length)
    case .constant: return constant()
    case .range:
      let subject = series.kind == .close ? "Closes" : "It"
      return "\(subject) ranged from \(value(at: analysis.low)) to \(value(at: analysis.high))."
    case .extremes(let low, let high, let length): return extremes(low: low, high: high, length)
    case .story(let phases, let continues, let length):
      return story(phases, continues: continues, length)
    case .latestMove:
      guard analysis.isSingleStep(to: last), let step = stepName else {
        return "The last point was \(move(to: last)) from \(dates.date(last - 1))."
      }
      return "The last \(step) was \(move(to: last))."
    case .largestMove(let index): return "The largest \(step("move", to: index, dates: &dates))."
    case .largestMoves(let fall, let rise):
      let steps = [("fall", fall), ("rise", rise)].compactMap { noun, index in
        index.map { step(noun, to: $0, dates: &dates) }
      }
      return "The largest \(Phrase(joining: steps, with: ", and the largest "))."
    case .returns(let returns):
      let items = returns.map { lookback, base -> Phrase in
        "\(move(analysis.change(from: base, to: last))) \(Self.words(for: lookback))"
      }
      return "It is \(English.list(items))."
    case .belowHigh:
      let gap = size(analysis.change(from: analysis.high, to: last))
      return "It is \(gap) below its \(extremeName(isLow: false))."
    case .drawdown(let drawdown): return self.drawdown(drawdown)
    case .meanMove(let mean):
      let size =
        analysis.allowsPercent
        ? percent(mean * 100)
        : amount(
          mean,
          digits: Digits(mean).rounded(
            places: max(2 - Digits(mean).point, analysis.style.minimumPlaces)))
      let step = stepName.map { "from one \($0.contains(" ") ? "point" : $0) to the next" }
      return "On average it moved \(size), up or down, \(step ?? "between points")."
    case .averages(let averages):
      return "It is \(English.list(averages.map { average($0, at: last) }, separator: ", "))."
    case .tradedExtremes(let low, let high):
      let items = [(BarField.low, low), (.high, high)].compactMap { field, index -> Phrase? in
        guard let index, let price = series.bar(field, at: index) else { return nil }
        return "its \(field.rawValue)est traded price was \(value(price)) \(dates.when(index))"
      }
      return "\(Phrase(joining: items, with: ", and ").capitalized)."
    case .volume(let index, let multiple, let since):
      let times = English.number(Digits(multiple).rounded(places: multiple < 10 ? 1 : 0))
      let scope = since > 0 ? "Since the split, volume" : "Volume"
      return "\(scope) was heaviest \(dates.when(index)), at \(times) times the average."
    case .splits(let length): return splits(length)
    case .holes(let count, let longest):
      let span: Phrase = "between \(dates.date(longest - 1)) and \(dates.date(longest))"
      return count == 1
        ? "There is no data \(span)."
        : "The data has \(English.count(count, "gap")), the longest \(span)."
    case .missing: return missing()
    case .count:
      let count = English.number(Digits(Double(series.count)))
      guard analysis.isOrdered else { return "It has \(count) categor\(last == 0 ? "y" : "ies")." }
      let spacing = stepName.map { $0.contains(" ") ? ", \($0) apart" : ", one per \($0)" }
      return "There are \(count) points\(spacing ?? "")."
    case .ranking(let indices, let isTop): return ranking(indices, isTop: isTop)
    }
  }

  /// Returns "above its 50-day average of $120.00".
  func average(_ average: (days: Int, value: Double), at index: Int) -> Phrase {
    let lead = analysis.values[index] - average.value
    let side =
      lead.magnitude <= average.value.magnitude * 1e-11 ? "at" : lead > 0 ? "above" : "below"
    return "\(side) its \(String(average.days))-day average of \(derived(average.value))"
  }

  private var verb: String {
    series.kind == .close && !analysis.cadence.isIntraday ? "closed at" : "was"
  }

  private func headline(_ length: Fact.Length) -> Phrase {
    var dates = EnglishDates(self)
    let last = analysis.last
    let subject: Phrase = length == .long && symbol != nil ? "\(nameAndSymbol)," : name
    let isUndated = series.axis == .sequence && series.labels == nil
    let latest: Phrase =
      isUndated
      ? "\(subject) \(last == 0 ? "is" : "ended at") \(value(at: last))"
      : "\(subject) \(verb) \(value(at: last)) \(dates.when(last))"
    guard last > 0 else { return "\(latest), its only point." }
    let change = analysis.change(from: 0, to: last)
    if isUndated {
      let start: Phrase = change.direction == .flat ? "the start" : value(at: 0)
      return "\(latest), \(move(change)) from \(start), over \(English.count(last + 1, "point"))."
    }
    if length == .short || change.direction == .flat {
      let joint = change.direction == .flat ? "from" : "since"
      return "\(latest), \(move(change)) \(joint) \(dates.date(0))."
    }
    return "\(latest), \(move(change)) from \(value(at: 0)) \(dates.when(0))."
  }

  private func constant() -> Phrase {
    var dates = EnglishDates(self)
    guard series.precision != nil else {
      return
        "\(name) is \(value(at: 0)) at every one of its \(English.count(series.count, "point"))."
    }
    let span: Phrase = "from \(dates.date(0)) to \(dates.date(analysis.last))"
    return "\(name) \(verb) \(value(at: 0)) at every point \(span)."
  }

  private func extremes(low: Bool, high: Bool, _ length: Fact.Length) -> Phrase {
    var dates = EnglishDates(following: self)
    let indices = ((low ? [analysis.low] : []) + (high ? [analysis.high] : [])).sorted()
    let items = indices.map { index -> Phrase in
      let name = extremeName(isLow: index == analysis.low)
      // The headline has given the values at the ends.
      if length == .short {
        return index == analysis.last
          ? "\(name) at the end" : "\(name) \(value(at: index)) \(dates.when(index))"
      }
      if index == 0 { return "it began at its \(name)" }
      if index == analysis.last { return "it ended at its \(name)" }
      return "its \(name) was \(value(at: index)) \(dates.when(index))"
    }
    return "\(Phrase(joining: items, with: length == .short ? ", " : ", and ").capitalized)."
  }

  /// Returns "one-day fall was 7.2% on August 5", or both dates if the step was not one day.
  private func step(_ noun: String, to index: Int, dates: inout EnglishDates) -> Phrase {
    let change = analysis.change(from: index - 1, to: index)
    let size = noun == "move" ? move(change) : size(change)
    guard analysis.isSingleStep(to: index), let step = stepName else {
      return "\(noun) was \(size) from \(dates.date(index - 1)) to \(dates.date(index))"
    }
    let words = step.words
    let length = words.count == 1 ? "one-\(step)" : "\(words[0])-\(words[1].dropLast())"
    return "\(length) \(noun) was \(size) \(dates.when(index))"
  }

  private func drawdown(_ drawdown: Drawdown) -> Phrase {
    var dates = EnglishDates(following: self)
    let depth = size(analysis.change(from: drawdown.peak, to: drawdown.trough))
    let span: Phrase = "from \(dates.date(drawdown.peak)) to \(dates.date(drawdown.trough))"
    let after: Phrase =
      drawdown.recovery.map { "it was back at that peak \(dates.when($0))" }
      ?? "it has not returned to that peak"
    return "The deepest fall from a peak was \(depth), \(span), and \(after)."
  }

  private func splits(_ length: Fact.Length) -> Phrase {
    let splits = series.splits
    let isAdjusted = splits.allSatisfy(\.isAdjusted)
    let some = splits.count == 1 ? "a split" : English.count(splits.count, "split")
    if length == .short { return "\(isAdjusted ? "Adjusted" : "Not adjusted") for \(some)." }
    var dates = EnglishDates(self)
    let items = splits.map { split -> Phrase in
      "a \(English.ratio(split.ratio)) split \(dates.when(key: split.key))"
    }
    let named: Phrase = items.count <= 2 ? English.list(items) : Phrase(some)
    return "\(isAdjusted ? "Earlier prices are" : "Prices are not") adjusted for \(named)."
  }

  private func missing() -> Phrase {
    var dates = EnglishDates(self)
    let missing = series.missing
    return missing.count == 1
      ? "The value for \(dates.date(key: missing[0])) is missing."
      : "\(English.count(missing.count, "value")) are missing."
  }

  private func ranking(_ indices: [Int], isTop: Bool) -> Phrase {
    var dates = EnglishDates(self)
    let values = analysis.values
    let tied = indices.prefix { values[$0] == values[indices[0]] }
    let first: Phrase =
      "\(tied.count > 1 ? "are" : "is") \(English.list(tied.map { dates.date($0) })) at \(value(at: indices[0]))"
    let items = indices.dropFirst(tied.count).map { index -> Phrase in
      "\(dates.date(index)) at \(value(at: index))"
    }
    let isShared = values.count { $0 == values[indices[0]] } > 1
    let rank = (isShared ? "joint " : "") + (isTop ? "highest" : "lowest")
    let rest: Phrase = items.isEmpty ? "" : ", then \(English.list(items))"
    return isTop ? "\(name): \(rank) \(first)\(rest)." : "The \(rank) \(first)\(rest)."
  }

  private static func words(for lookback: Lookback) -> String {
    switch lookback {
    case .week: "over the week"
    case .month: "over the month"
    case .yearToDate: "for the year to date"
    case .year: "over 12 months"
    }
  }
}

extension English {
  /// Returns "3-for-2" for one and a half new shares to each old one.
  package static func ratio(_ ratio: Double) -> String {
    let old = (1...1000).first {
      let new = ratio * Double($0)
      return (new - new.rounded()).magnitude < new * 1e-4
    }
    let new = Digits(ratio * Double(old ?? 1))
    let text = number(old == nil ? new.rounded(significant: 5) : new.rounded(places: 0))
    return "\(text)-for-\(old ?? 1)"
  }
}
