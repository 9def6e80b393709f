extension Writer {
  func bars(_ fact: BarsFact) -> Message {
    switch fact {
    case .highest(let top, let lead, let wholes, let apart):
      return Message(
        "bars-highest",
        [
          "name": nameAndMeasure, "wholes": self.wholes(wholes), "who": who(top),
          "count": .count(top.count),
          "value": value(top.value), "lead": lead.map { amount($0.by) },
          "next": lead.map { who($0.over) },
          "apart": .list(apart.map(date)),
        ])
    case .deepest(let rank, let count):
      return Message(
        "bars-deepest", ["name": nameAndMeasure, "bar": ranked(rank), "count": .count(count)])
    case .shallowest(let rank): return Message("bars-shallowest", ["bar": ranked(rank)])
    case .commonest(let top):
      return Message(
        "bars-commonest",
        ["name": name, "who": who(top), "count": .count(top.count), "value": value(top.value)])
    case .level(let all):
      return all.count == 1
        ? Message("bars-only", ["name": name, "bar": ranked(all)])
        : Message(
          "bars-level", ["name": name, "count": .count(all.count), "value": value(all.value)])
    case .listed(let some, let count):
      let rest =
        count > some.count ? [Message("others", ["count": .count(count - some.count)])] : []
      return Message("bars-listed", ["name": name, "all": .list(some.map(ranked) + rest)])
    case .next(let ranks, let apart):
      return following(ranks.map(ranked), ranks, apart: apart.map(date))
    case .lowest(let rank, let isOfNamed):
      return Message(
        "bars-lowest",
        ["count": .count(rank.count), "named": .flag(isOfNamed), "bar": ranked(rank)])
    case .remainders(let ranks):
      return Message("bars-remainders", ["all": .list(ranks.map(ranked))])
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
    case .inOrder(let bands, let heading): return inOrder([bands], heading: heading, in: nil)
    case .middle(let span): return middle(span, in: nil)
    case .row(let point): return Message("bars-row", ["value": value(point), "date": date(point)])
    case .pattern(let fact, _): return table(fact)
    case .stacked(let chart, let fact):
      var untitled = formatting
      untitled.title = nil
      return Message(
        "table-opening",
        [
          "kind": .choice(ChartKind.stack.rawValue), "name": about(chart).name,
          "fact": subject.writer(untitled).message(fact),
        ])
    }
  }

  func shares(_ fact: SharesFact) -> Message {
    switch fact {
    case .largest(let slice, let count, let apart):
      Message(
        "shares-largest",
        [
          "name": nameAndMeasure,
          "count": .count(count), "ties": .count(slice.rank.count),
          "slice": sized(slice, withValue: true), "apart": .list(apart.map(date)),
        ])
    case .next(let slices, let apart):
      following(slices.map { sized($0) }, slices.map { $0.rank }, apart: apart.map(date))
    case .smallest(let slice, let isOfNamed):
      Message(
        "shares-smallest",
        ["ties": .count(slice.rank.count), "named": .flag(isOfNamed), "slice": sized(slice)])
    case .remainders(let slices):
      Message("bars-remainders", ["all": .list(slices.map { sized($0) })])
    case .wholes(let ranks): Message("shares-wholes", ["all": .list(ranks.map(ranked))])
    case .few(let count, let share):
      Message("shares-few", ["count": .count(count), "share": portion(share)])
    case .sides(let all): Message("shares-sides", ["all": .list(all.map { sized($0) })])
    case .total(let total):
      Message("shares-total", ["percent": .flag(measure.isPercentage), "value": value(total)])
    case .merged(let rows): Message("shares-merged", ["count": .count(rows)])
    case .share(let share): Message("shares-share", ["share": portion(share)])
    }
  }

  /// A title, with the heading of the values if it does not say what they are.
  private var nameAndMeasure: Message {
    guard let title = formatting.title, title.printable == subject.name.printable,
      let topic = measure.topic, !measure.isPercentage,
      measure.notation == .number(currency: nil, unit: nil)
        || Lexicon.keys(in: topic).first.flatMap(WordList.multiple) == nil,
      case let words = HeadingSense.stems(in: topic).filter({ !WordList.vague.has($0) }),
      !words.isEmpty,
      words.isDisjoint(with: HeadingSense.stems(in: title))
        || (HeadingSense.isRate(topic) && !HeadingSense.isRate(title))
    else { return name }
    return Message("name-of", ["name": name, "what": label(topic)])
  }

  func inOrder(_ columns: [Bands], heading: String?, in place: Message?) -> Message {
    let bands = columns[0].ranks
    let all = bands.enumerated().map { row, band in
      let figure = Message(
        "box-value",
        ["value": .list(columns.map { value($0.ranks[row].value) }), "name": who(band)])
      guard columns[0].isCourse, row > 0 else { return figure }
      let way = Direction(of: band.value - bands[row - 1].value)
      return Message("bars-step", ["way": .way(way), "figure": figure])
    }
    return Message(
      "bars-in-order", ["heading": heading.map(label), "place": place, "all": .list(all)])
  }

  func middle(_ span: ClosedRange<Double>, in place: Message?) -> Message {
    Message(
      "bars-middle",
      ["place": place, "low": value(span.lowerBound), "high": value(span.upperBound)])
  }

  func who(_ rank: Rank) -> Message {
    let names = rank.positions.map {
      if case .label(let text) = $0 { label(text) } else { date($0) }
    }
    return .few(names, of: rank.count)
  }

  private func wholes(_ ranks: [Rank]) -> Message {
    .list(
      ranks.map {
        Message(
          "bars-whole", ["who": who($0), "count": .count($0.count), "value": value($0.value)])
      })
  }

  func ranked(_ rank: Rank) -> Message {
    Message("bars-at", ["who": who(rank), "value": value(rank.value)])
  }

  private func sized(_ slice: SharesFact.Slice, withValue: Bool = false) -> Message {
    let (count, share) = (Message.count(slice.rank.count), slice.percent.map(portion))
    return Message(
      "shares-slice",
      [
        "who": who(slice.rank), "count": count,
        "value": (withValue ? nil : share) ?? value(slice.rank.value),
        "share": withValue ? share : nil,
      ])
  }

  func following(_ all: [Message], _ ranks: [Rank], apart: [Message], in place: Message? = nil)
    -> Message
  {
    Message(
      "bars-next",
      [
        "count": .count(ranks.reduce(0) { $0 + $1.count }), "all": .list(all), "place": place,
        "ties": .flag(ranks.contains { $0.count > 1 }), "apart": .list(apart),
      ])
  }
}
