extension Writer {
  func bars(_ fact: BarsFact) -> Message {
    switch fact {
    case .highest(let top, let next, let lead):
      return Message(
        "bars-highest",
        [
          "name": name, "who": bars(top), "count": .count(top.count), "value": value(top.value),
          "lead": amount(lead),
          "next": who(next) ?? Message("others", ["count": .count(next.count)]),
        ])
    case .level(let all):
      return all.count == 1
        ? Message("bars-only", ["name": name, "bar": ranked(all)])
        : Message(
          "bars-level", ["name": name, "count": .count(all.count), "value": value(all.value)])
    case .next(let ranks): return following(ranks.map(ranked), ranks)
    case .lowest(let rank):
      return Message("bars-lowest", ["count": .count(rank.count), "bar": ranked(rank)])
    case .ratio(let ratio):
      return Message("bars-ratio", ["multiple": .number(Digits(ratio).rounded(significant: 2))])
    case .close(let shortfall): return Message("bars-close", ["size": percent(shortfall)])
    case .steady(let way): return Message("bars-steady", ["way": .way(way)])
    case .negatives(let below, let count):
      return Message(
        "bars-negative",
        ["all": .flag(below == count), "below": .count(below), "count": .count(count)])
    case .count(let count, let labels):
      return Message("bars-count", ["count": .count(count), "labels": labels.map(Message.count)])
    case .row(let point): return Message("bars-row", ["value": value(point), "date": date(point)])
    case .pattern(let found, let isOpening):
      return Message("bars-pattern", ["name": isOpening ? name : nil, "pattern": pattern(found)])
    case .exception(let group, let top, let level, let usual, let usualLevel):
      let names = Message.list(top.map(label))
      guard level != usualLevel else {
        return Message("bars-tie", ["group": label(group), "names": names, "value": value(level)])
      }
      return Message(
        "bars-exception",
        [
          "group": label(group), "names": names, "value": value(level), "other": value(usualLevel),
          "usual": label(usual),
        ])
    case .bar(let end, let level, let group, let series, let others):
      return Message(
        "bars-extreme",
        [
          "end": .end(end), "bar": bar(of: series, in: group), "value": value(level),
          "count": .count(others),
        ])
    case .widestGap(let group, let high, let low, let gap):
      return Message(
        "bars-gap",
        ["group": label(group), "high": label(high), "size": amount(gap), "low": label(low)])
    case .absent(let named, let count):
      let all = named.map { bar(of: $0.series, in: $0.group) }
      return Message("bars-absent", ["count": .count(count), "all": .few(all, of: count)])
    case .groups(let count, let series):
      return Message(
        "bars-groups", ["count": .count(count), "names": subject.labels.sample(series, limit: 6)])
    case .apart(let count): return Message("bars-apart", ["name": name, "count": .count(count)])
    }
  }

  func shares(_ fact: SharesFact) -> Message {
    switch fact {
    case .largest(let slice, let count):
      Message(
        "shares-largest",
        [
          "name": name, "count": .count(count), "ties": .count(slice.rank.count),
          "slice": sized(slice, withValue: true),
        ])
    case .next(let slices): following(slices.map { sized($0) }, slices.map { $0.rank })
    case .smallest(let slice):
      Message("shares-smallest", ["ties": .count(slice.rank.count), "slice": sized(slice)])
    case .few(let count, let share):
      Message("shares-few", ["count": .count(count), "share": portion(share)])
    case .total(let total):
      Message("shares-total", ["percent": .flag(measure.isPercentage), "value": value(total)])
    case .merged(let rows): Message("shares-merged", ["count": .count(rows)])
    case .share(let share): Message("shares-share", ["share": portion(share)])
    }
  }

  /// Names the points of a rank, unless they are too many.
  private func who(_ rank: Rank) -> Message? {
    rank.positions.isEmpty ? nil : .list(rank.positions.map(date))
  }

  private func bars(_ rank: Rank) -> Message {
    who(rank) ?? Message("bars-some", ["count": .count(rank.count)])
  }

  private func bar(of series: String, in group: String) -> Message {
    Message("bars-one", ["series": label(series), "group": label(group)])
  }

  private func ranked(_ rank: Rank) -> Message {
    Message("bars-at", ["who": bars(rank), "value": value(rank.value)])
  }

  private func sized(_ slice: SharesFact.Slice, withValue: Bool = false) -> Message {
    let (count, share) = (Message.count(slice.rank.count), slice.percent.map(portion))
    return Message(
      "shares-slice",
      [
        "who": who(slice.rank) ?? Message("shares-some", ["count": count]), "count": count,
        "value": (withValue ? nil : share) ?? value(slice.rank.value),
        "share": withValue ? share : nil,
      ])
  }

  private func following(_ all: [Message], _ ranks: [Rank]) -> Message {
    Message(
      "bars-next",
      [
        "count": .count(ranks.reduce(0) { $0 + $1.count }), "all": .list(all),
        "ties": .flag(ranks.contains { $0.positions.count > 1 }),
      ])
  }

  private func pattern(_ found: Pattern) -> Message {
    guard let usual = found.usual else { return Message("bars-no-pattern") }
    let (across, partial): (Message, Message) = (.flag(found.isAcross), .flag(found.isPartial))
    let claim = Message(
      "bars-claim",
      [
        "usual": label(usual), "rival": found.rival.map(label), "across": across,
        "end": .end(found.end),
      ])
    guard found.wins < found.count, found.exceptions.isEmpty else {
      return Message(
        "bars-wins-all",
        [
          "claim": claim, "partial": partial, "across": across,
          "except": .list(found.exceptions.map(label)),
        ])
    }
    return Message(
      "bars-wins",
      [
        "claim": claim, "wins": .count(found.wins), "count": .count(found.count),
        "partial": partial, "across": across,
      ])
  }
}
