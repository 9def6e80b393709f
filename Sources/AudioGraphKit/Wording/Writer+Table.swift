extension Writer {
  func table(_ fact: TableFact) -> Message {
    switch fact {
    case .opening(let kind, let measure, let isNamed, let fact):
      Message(
        "table-opening",
        [
          "kind": .choice(kind.rawValue), "fact": table(fact),
          "name": isNamed
            ? measure.map { Message("name-measured", ["name": name, "measure": label($0)]) }
              ?? name : measure.map(label),
        ])
    case .sided(let fact): Message("table-sided", ["fact": table(fact)])
    case .highest(let lead): leading(lead)
    case .next(let ranks, let place, let apart):
      following(ranks.map(ranked), ranks, apart: apart.map(label), in: place.map(self.place))
    case .lowest(let rank, nil, let isOfNamed):
      Message(
        "bars-lowest",
        ["count": .count(rank.count), "named": .flag(isOfNamed), "bar": ranked(rank)])
    case .lowest(let rank, let place?, let isOfNamed):
      Message(
        "table-lowest",
        [
          "count": .count(rank.count), "named": .flag(isOfNamed), "place": self.place(place),
          "bar": ranked(rank),
        ])
    case .values(let row, let entries, let since):
      Message(
        "table-values",
        [
          "name": label(row), "all": .list(entries.map(figure)),
          "since": since.map { self.since($0, to: entries[0]) },
        ])
    case .overall(let row, let entries, let isRange):
      Message(
        "table-overall",
        [
          "name": label(row),
          // A row of one value has no range.
          "all": .list(
            !isRange
              ? entries.map(figure)
              : entries[0].value == entries[1].value ? [value(of: entries[0])] : []),
          "low": entries.first.map(figure), "high": entries.last.map(figure),
        ])
    case .overallNext(let rows): Message("table-overall-next", ["all": .list(rows.map(between))])
    case .overallLowest(let row, let isOfNamed):
      Message("table-overall-lowest", ["row": between(row), "named": .flag(isOfNamed)])
    case .means(let high, let low):
      Message(
        "grid-averages",
        [
          "highest": label(high.name), "high": mean(high.value), "lowest": label(low.name),
          "low": mean(low.value), "thin": nil,
        ])
    case .bandMeans(let all):
      Message(
        "table-band-means",
        [
          "all": .list(
            all.map {
              Message("table-figure", ["value": mean($0.value), "place": place($0.place)])
            })
        ])
    case .spread(let column, let from, let to, let way):
      Message(
        "table-spread",
        ["name": label(column), "from": figure(from), "to": figure(to), "way": .way(way)])
    case .link(let key, let other, let way):
      Message(
        "table-link", ["name": label(key.name), "other": label(other.name), "way": .way(way)])
    case .inOrder(let columns):
      inOrder(columns.map { $0.bands }, heading: nil, in: .list(columns.map { place($0.place) }))
    case .middle(let span, let place, let column):
      about(column).middle(span, in: place.map(self.place))
    case .order(let usual, let rival, let tally):
      Message(
        "table-order",
        [
          "name": label(usual), "rival": rival.map(label), "all": .flag(tally.wins == tally.count),
          "wins": .count(tally.wins), "count": counted(tally), "except": exceptions(tally),
        ])
    case .orderWithTies(let usual, let rival, let tally):
      Message(
        "table-order-ties",
        [
          "name": label(usual), "rival": label(rival), "wins": .count(tally.wins),
          "count": counted(tally), "except": exceptions(tally),
        ])
    case .side(let figure, let side, let mark, let tally):
      Message(
        "yardstick-side",
        [
          "name": label(figure), "way": .way(side), "mark": label(mark), "wins": .count(tally.wins),
          "all": .flag(tally.wins == tally.count), "count": counted(tally),
        ])
    case .beyond(let side, let rows, let areAll):
      Message(
        "yardstick-beyond",
        [
          "way": .way(side), "every": .flag(areAll),
          "all": .list(
            rows.map { row, own, mark in
              Message(
                "bars-at",
                ["who": label(row), "value": about(own.subject).pair(own.value, against: mark)])
            }),
        ])
    case .negatives(let tally, let place):
      Message(
        "table-negative",
        [
          "place": self.place(place), "all": .flag(tally.wins == tally.count),
          "below": .count(tally.wins), "count": counted(tally),
        ])
    case .wins(let all, let count):
      Message(
        "table-wins",
        [
          "name": label(all[0].name), "wins": .count(all[0].count), "count": .count(count),
          "others": .list(
            all.dropFirst().map {
              Message("table-wins-too", ["name": label($0.name), "wins": .count($0.count)])
            }),
        ])
    case .ticks(let all, let count):
      Message(
        "table-ticks",
        [
          "count": .count(count),
          "all": .list(
            all.map {
              Message("bars-at", ["who": label($0.name), "value": .count($0.count)])
            }),
        ])
    case .widestGap(let row, let high, let low, false):
      Message("table-gap", ["name": label(row), "high": figure(high), "low": figure(low)])
    case .widestGap(let row, let high, let low, true):
      Message(
        "table-gap-contrary", ["name": label(row), "high": value(of: high), "low": value(of: low)])
    case .moves(let from, let to, let way, let tally, let against):
      Message(
        "table-moves",
        [
          "from": label(from), "to": label(to), "way": .way(way),
          "all": .flag(tally.wins == tally.count), "wins": .count(tally.wins),
          "count": counted(tally), "except": exceptions(tally), "against": .count(against),
        ])
    // A cost that is written below zero would be heard to have gone down.
    case .mover(let row, let from, let to) where to.value < from.value && from.value < 0:
      Message("table-deeper", ["name": label(row), "from": value(of: from), "to": value(of: to)])
    case .mover(let row, let from, let to):
      Message(
        "table-mover",
        [
          "way": .way(Direction(of: to.value - from.value)), "name": label(row),
          "from": value(of: from), "to": value(of: to),
        ])
    case .turn(let row, let end, let entry):
      Message("table-turn", ["name": label(row), "end": .end(end), "figure": figure(entry)])
    case .share(let part, let share, let total):
      Message("table-share", ["name": label(part), "share": portion(share), "total": value(total)])
    case .absent(let named, let count):
      Message(
        "table-absent",
        [
          "count": .count(count),
          "all": .list(
            named.map { Message("table-bar", ["column": label($0.column), "row": label($0.row)]) }),
        ])
    case .size(let count, let columns, let whole):
      Message(
        "table-size",
        [
          "count": .count(count),
          "names": subject.labels.sample(
            columns, limit: whole == nil ? Self.room(for: columns) : 7),
          "whole": whole.map { value($0, digits: Digits($0)) },
        ])
    }
  }

  /// Returns how many headings to name. Long ones would crowd out what the table says.
  private static func room(for headings: [String]) -> Int {
    let (most, words) = (5, 24)
    return (1...most).last { headings.prefix($0).joined(separator: " ").words.count <= words } ?? 1
  }

  private func leading(_ lead: TableFact.Lead) -> Message {
    let entries = lead.entries.map {
      Message("table-led", ["place": place($0.place), "value": value(of: $0)])
    }
    let more = lead.more > 0 ? [Message("table-led-more", ["count": .count(lead.more)])] : []
    return Message(
      "table-highest",
      [
        "rest": .flag(lead.isOfRest),
        "who": who(lead.rank),
        "count": .count(lead.rank.count), "all": .list(entries + more),
        "since": lead.since.map { since($0, to: lead.entries[0]) },
        "apart": .list(lead.apart.map(label)),
      ])
  }

  private func mean(_ mean: Double) -> Message {
    value(mean, digits: Digits(mean).rounded(significant: 3))
  }

  private func between(_ row: TableFact.Reach) -> Message {
    let (low, high) = (row.values.min() ?? 0, row.values.max() ?? 0)
    return Message(
      "table-between",
      [
        "name": label(row.name),
        "low": row.isListed ? .list(row.values.map { value($0) }) : value(low),
        "high": low == high || row.isListed ? nil : value(high),
      ])
  }

  private func place(_ place: TableFact.Place) -> Message {
    Message("table-place", ["date": place.kind.map { .date(label(place.name), kind: $0) }])
  }

  private func value(of entry: TableFact.Entry) -> Message {
    about(entry.subject).value(entry.value)
  }

  private func figure(_ entry: TableFact.Entry) -> Message {
    Message("table-figure", ["value": value(of: entry), "place": place(entry.place)])
  }

  private func since(_ first: TableFact.Entry, to last: TableFact.Entry) -> Message {
    Message(
      "table-since",
      [
        "way": .way(Direction(of: last.value - first.value)), "figure": figure(first),
        "place": place(first.place),
      ])
  }

  private func counted(_ tally: TableFact.Tally) -> Message {
    Message("table-counted", ["count": .count(tally.count), "partial": .flag(tally.isPartial)])
  }

  private func exceptions(_ tally: TableFact.Tally) -> Message {
    .list(tally.exceptions.map(label))
  }
}
