extension EnglishWriter {
  func caption(_ caption: Caption) -> Phrase {
    var dates = EnglishDates(self)
    switch caption {
    case .name: return name
    case .rowLabel(let isFavorite): return "\(nameAndSymbol)\(isFavorite ? ", favorite" : "")"
    case .rowValue: return rowValue()
    case .row(let isFavorite):
      return "\(nameAndSymbol), \(rowValue())\(isFavorite ? ", favorite" : "")"
    case .chartLabel: return "\(nameAndSymbol), chart"
    case .value(let value): return self.value(value)
    case .date(let index): return dates.date(index)
    case .period(let period, let index): return self.period(period, at: index)
    case .change(let from, let to): return move(analysis.change(from: from, to: to))
    case .extreme(let index):
      return Phrase("\(extremeName(isLow: index == analysis.low)) \(value(at: index).written)")
        .capitalized
    case .xAxis:
      return series.precision != nil ? "Date" : analysis.isOrdered ? "Point" : "Category"
    case .yAxis: return Phrase(series.kind == .quantity ? "value" : series.kind.name).capitalized
    }
  }

  /// Names the period that holds a point.
  func period(_ period: Period, at index: Int) -> Phrase {
    let start = Timestamp(seconds: period.span(around: series.keys[index]).lowerBound)
    return switch period {
    case .minute, .hour: English.date(start, .second)
    case .day: English.date(start, .day)
    case .week: "Week of \(English.date(start, .day))"
    case .month: English.date(start, .month)
    case .quarter: English.date(start, .quarter)
    case .year: English.date(start, .year)
    case .decade: "\(String(start.year))s"
    }
  }

  private func rowValue() -> Phrase {
    var dates = EnglishDates(self)
    let last = analysis.last
    guard analysis.isOrdered else {
      return "highest \(value(at: analysis.high)) \(dates.when(analysis.high))"
    }
    guard let base = analysis.rowBase else { return "\(value(at: last)) \(dates.when(last))" }
    let move = moveWithAmount(analysis.change(from: base, to: last))
    if base == last - 1, analysis.isSingleStep(to: last) {
      return "\(value(at: last)), \(move), \(dates.when(last))"
    }
    return "\(value(at: last)), \(move), from \(dates.date(base)) to \(dates.date(last))"
  }
}

extension English {
  package func say(_ notice: Notice) -> Phrase {
    switch notice {
    case .notCompared(let count, let untold, let sharesDates):
      let rest =
        untold > 0 && untold < count
        ? ", and \(untold) \(untold == 1 ? "is" : "are") not told here" : ""
      let reason = sharesDates ? "cannot be ranked by percent" : "share no span of dates to compare"
      return "The \(String(count)) series \(reason)\(rest)."
    case .percentChange(let percent):
      let direction = Direction(of: percent)
      let word = Self.word(for: direction)
      return direction == .flat ? Phrase(word) : "\(word) \(Self.percent(percent))"
    case .chartHint: return "Swipe up or down to step through the points."
    case .rowHint: return "Opens the chart."
    case .actionName(let action): return Phrase(Self.name(of: action.kind))
    case .rotorName(let rotor): return Phrase(Self.name(of: rotor)).capitalized
    case .favoritesHeading: return "Favorites"
    case .othersHeading: return "Others"
    case .watchlist(let count): return "Watchlist of \(String(count))"
    case .watchlistHint: return "Type next, open or help."
    case .watchlistHelp:
      return """
        Commands: next, previous, first and last move through the list. open, with a name or \
        without, opens a stock, and back returns here. summary, favorite, repeat, quit.
        """
    case .topOfList: return "Top of list"
    case .endOfList: return "End of list"
    }
  }

  static func name(of rotor: Rotor) -> String {
    switch rotor {
    case .bigMove: "big move"
    case .crossing: "average crossing"
    case .missing: "gap"
    default: rotor.name
    }
  }

  private static func name(of action: ActionKind) -> String {
    switch action {
    case .first: "First point"
    case .last: "Latest point"
    case .minimum: "Lowest"
    case .maximum: "Highest"
    case .worst: "Largest fall"
    case .best: "Largest rise"
    case .turnRotor: "Change step size"
    case .details: "Details"
    case .summary: "Summary"
    case .play: "Play"
    case .favorite: "Toggle favorite"
    default: "Step"
    }
  }
}

extension SeriesError: CustomStringConvertible {
  /// What was wrong, and how to mend it.
  public var description: String {
    let place = index.map { " at index \($0)" } ?? ""
    return switch cause {
    case .unequalCounts: "The counts differ. Give one date or label for each value."
    case .valueOutOfRange:
      "The value\(place) is too large or too small. Use NaN for a missing value."
    case .dateOutOfRange:
      "The date\(place) is not in the years 1 to 9999. Correct it or leave it out."
    case .differentAxes: "The two series have different axes. Build both in the same way."
    default: "There are no values. Give at least one that is not NaN."
    }
  }
}
