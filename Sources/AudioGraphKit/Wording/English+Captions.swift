extension EnglishWriter {
  func caption(_ caption: Caption) -> Phrase {
    var dates = EnglishDates(self)
    switch caption {
    case .name: return name
    case .rowLabel(let isFavorite): return "\(nameAndSymbol)\(isFavorite ? ", favorite" : "")"
    case .rowValue(let fact): return sentence(fact)
    case .row(let fact, let isFavorite):
      return "\(nameAndSymbol), \(sentence(fact))\(isFavorite ? ", favorite" : "")"
    case .chartLabel: return "\(nameAndSymbol), chart"
    case .element(let caption): return element(caption)
    case .value(let value): return self.value(value)
    case .date(let position): return dates.date(position)
    case .change(let change): return move(change)
    case .extreme(let extreme, let value):
      return "\(Phrase(extremeName(extreme)).capitalized) \(self.value(value))"
    case .xAxis:
      if let ruler { return ruler.name }
      return subject.scale == .categories ? "Category" : subject.scale == .steps ? "Point" : "Date"
    case .yAxis:
      return Phrase(measure.isPrice || measure.isPercentage ? measure.kind.name : "value")
        .capitalized
    }
  }
}

extension English {
  package func say(_ notice: Notice) -> Phrase {
    switch notice {
    case .percentChange(let percent):
      let direction = Direction(of: percent)
      let word = Self.word(for: direction)
      return direction == .flat ? Phrase(word) : "\(word) \(Self.percent(percent))"
    case .chartHint: return "Swipe up or down to step through the points."
    case .rowHint: return "Opens the chart."
    case .chart: return "Chart"
    case .noData: return "No data"
    case .noPrice: return "No price"
    case .changeAxis: return "Change since the start"
    case .actionName(let action): return Phrase(Self.name(of: action.kind))
    case .rotorName(let rotor): return Phrase(Self.name(of: rotor)).capitalized
    case .favoritesHeading: return "Favorites"
    case .othersHeading: return "Others"
    case .watchlist(let count): return "Watchlist of \(String(count))"
    case .holdingsList: return "Holdings follow, largest first"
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
    case .longCrossing: "200-day crossing"
    case .heavyVolume: "heavy volume"
    case .shootingStar: "shooting star"
    case .engulfing: "engulfing bar"
    default: rotor.name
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
