extension EnglishWriter {
  func bars(_ fact: BarsFact) -> Phrase {
    switch fact {
    case .highest(let top, let next, let lead):
      let rank = top.count > 1 ? "are joint highest" : "is highest"
      return
        "Bar chart of \(name): \(who(top, "bar")) \(rank) at \(value(top.value)), \(amount(lead)) above \(who(next, "other"))."
    case .level(let all):
      return all.count == 1
        ? "Bar chart of \(name): its only bar is \(ranked(all, "bar"))."
        : "Bar chart of \(name): all \(English.count(all.count, "bar")) are level at \(value(all.value))."
    case .next(let ranks): return following(ranks.map { ranked($0, "bar") }, ranks)
    case .lowest(let rank):
      return "The \(rank.count > 1 ? "joint lowest are" : "lowest is") \(ranked(rank, "bar"))."
    case .ratio(let ratio):
      return
        "The highest is about \(English.number(Digits(ratio).rounded(significant: 2))) times the lowest."
    case .close(let shortfall):
      return "The bars are close: the lowest is within \(percent(shortfall)) of the highest."
    case .steady(let way):
      return "Each bar is \(way == .rising ? "higher" : "lower") than the one before."
    case .negatives(let count, let all):
      return
        "\(count == all ? "All" : English.whole(count) + " of the") \(English.count(all, "bar")) \(count == 1 ? "is" : "are") below zero."
    case .count(let count, let labels):
      let repeats = labels.map { ", one for each row, though only \(English.count($0, "label"))" }
      return "There are \(English.count(count, "bar"))\(repeats ?? "")."
    case .row(let point):
      var dates = EnglishDates(self)
      return "highest \(value(point)) \(dates.when(point))"
    case .pattern(let found, let isOpening):
      return "\(isOpening ? "Grouped bar chart of \(name): " : "")\(pattern(found))."
    case .exception(let group, let top, let value, let usual, let usualValue):
      let names = English.list(top.map(label))
      guard value != usualValue else {
        return "In \(label(group)), \(names) tie at \(self.value(value))."
      }
      return
        "In \(label(group)), \(names) \(top.count > 1 ? "are" : "is") at \(self.value(value)), against \(self.value(usualValue)) for \(label(usual))."
    case .bar(let end, let value, let group, let series, let others):
      let ties = others > 0 ? ", level with \(English.count(others, "other"))" : ""
      return
        "The \(end.word) bar is \(label(series)) in \(label(group)), at \(self.value(value))\(ties)."
    case .widestGap(let group, let high, let low, let gap):
      return
        "The widest gap is in \(label(group)), where \(label(high)) is \(amount(gap)) above \(label(low))."
    case .absent(let named, let count):
      let items = named.map { bar -> Phrase in "\(label(bar.series)) in \(label(bar.group))" }
      let rest: [Phrase] =
        count > named.count ? [Phrase(English.count(count - named.count, "other"))] : []
      return "There \(count == 1 ? "is no bar" : "are no bars") for \(English.list(items + rest))."
    case .groups(let count, let series):
      return
        "There \(count == 1 ? "is" : "are") \(English.count(count, "group")), with bars for \(English.sample(series, limit: 6))."
    case .apart(let count):
      return
        "Bar charts of \(name): the \(English.whole(count)) series are not on one scale with the same labels, so are not compared."
    }
  }

  func label(_ text: String) -> Phrase { Phrase(clipped(text)) }

  /// Names the points of a rank, or counts them.
  func who(_ rank: Rank, _ noun: String) -> Phrase {
    rank.positions.isEmpty
      ? Phrase(English.count(rank.count, noun))
      : English.list(rank.positions.map { caption(.date($0)) })
  }

  /// Returns "Next come A at 4 and B at 3", with stronger stops where ties have their own "and".
  func following(_ items: [Phrase], _ ranks: [Rank]) -> Phrase {
    let separator = ranks.contains { $0.positions.count > 1 } ? "; " : ", "
    let verb = ranks.count == 1 && ranks[0].count == 1 ? "comes" : "come"
    return "Next \(verb) \(English.list(items, separator: separator))."
  }

  private func ranked(_ rank: Rank, _ noun: String) -> Phrase {
    "\(who(rank, noun)) at \(value(rank.value))"
  }

  private func pattern(_ found: Pattern) -> Phrase {
    guard let usual = found.usual else { return "no one series is highest in most groups" }
    let claim: Phrase =
      found.rival.map { "is above \(label($0))" }
      ?? (found.isAcross ? "is the \(found.end.word) group" : "is \(found.end.word)")
    let noun = (found.isPartial ? "complete " : "") + (found.isAcross ? "series" : "group")
    if found.wins < found.count, found.exceptions.isEmpty {
      let plural = found.isAcross ? noun : noun + "s"
      return
        "\(label(usual)) \(claim) in \(English.whole(found.wins)) of the \(English.whole(found.count)) \(plural)"
    }
    let except: Phrase =
      found.exceptions.isEmpty ? "" : " except \(English.list(found.exceptions.map(label)))"
    return "\(label(usual)) \(claim) in every \(noun)\(except)"
  }
}

extension English {
  static func whole(_ number: Int) -> String { self.number(Digits(Double(number))) }
}

extension Extreme {
  var word: String { self == .highest ? "highest" : "lowest" }
}
