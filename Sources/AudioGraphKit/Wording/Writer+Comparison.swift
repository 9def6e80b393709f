extension Writer {
  private typealias Standing = ComparisonFact.Standing

  func comparison(_ fact: ComparisonFact) -> Message {
    var dates = Dates(self)
    let isDated = Message.flag(subject.times != nil)
    switch fact {
    case .gist(let likeness, let up, let down, let count, let isRace):
      return titled(gist(likeness, up: up, down: down, count: count, isRace: isRace))
    case .leader(let leader):
      return Message(
        "compare-leader",
        ["name": name, "way": .way(leader.change.direction), "move": move(leader)])
    case .course(let standing, let rank):
      let way = standing.change.direction
      guard way != .flat, rank != nil || !standing.isExact else {
        return Message("compare-course", ["name": name, "way": .way(way), "move": move(standing)])
      }
      guard let rank else {
        return Message("compare-did", ["name": name, "did": move(standing, did(standing.change))])
      }
      return Message(
        "compare-ranked",
        [
          "name": name, "way": .way(way), "most": .flag((rank == .highest) == (way == .rising)),
          "move": move(standing),
        ])
    case .season(let gist, let cycle):
      return Message("sentence", ["clause": seasonal(gist, cycle, of: name)])
    case .turns(let turns):
      let all = turns.map {
        Message(
          "compare-turn",
          ["end": .end($0.extreme ?? .lowest), "value": value($0.point), "date": dates($0)])
      }
      return Message("compare-turns", ["name": name, "turns": .list(all)])
    case .top(let top, let reign, let rival): return self.reign(reign, of: top, over: rival)
    case .tie(let leaders, let isRace):
      return Message(
        "compare-tie",
        [
          "names": names(leaders.map { $0.subject }, limit: 2), "race": .flag(isRace),
          "move": change(leaders[0]),
        ])
    case .followers(let all): return Message("compare-followers", ["all": .list(all.map(standing))])
    case .laggards(let all, isOnlyOther: true):
      return Message("compare-lagged", ["name": name, "move": move(all[0])])
    case .laggards(let all, _): return Message("compare-last", ["all": .list(all.map(standing))])
    case .span(let from, let to, let starters, let enders, let period):
      let first = Message(
        "compare-starters", ["dated": isDated, "names": names(starters, limit: 2)])
      let last = Message("compare-enders", ["dated": isDated, "names": names(enders, limit: 2)])
      return Message(
        "compare-span",
        [
          "from": dates(from), "starters": starters.isEmpty ? nil : first, "to": dates(to),
          "enders": enders.isEmpty ? nil : last, "unit": period.map(Message.unit),
        ])
    case .later(let moves, let more, let length):
      let all = moves.map { subject, move -> Message in
        let writer = about(subject)
        return Message(
          "compare-later-one",
          [
            "name": writer.name, "date": writer.date(move.to),
            "did": move.change.direction == .flat ? nil : writer.did(move.change),
            "value": length == .long ? writer.value(move.to) : nil,
          ])
      }
      return Message(
        "compare-later",
        [
          "short": .flag(length == .short), "all": .list(all),
          "count": .count(length == .long ? more : 0),
        ])
    case .tally(let up, let down, let total):
      return Message(
        "compare-tally", ["count": .plain(total), "up": .plain(up), "down": .plain(down)])
    case .lead(let leader, let since, let changes):
      return Message(
        "compare-lead",
        ["times": .count(changes), "date": dates(since), "name": about(leader).name])
    case .unshared: return Message("compare-unshared", ["dated": isDated])
    case .aside(let series, let reason, let length): return aside(series, reason, length)
    case .notCompared(let count, let untold, let sharesDates):
      return Message(
        "compare-none",
        ["count": .plain(count), "shared": .flag(sharesDates), "names": names(untold, limit: 3)])
    }
  }

  private func gist(_ likeness: Likeness, up: Int, down: Int, count: Int, isRace: Bool) -> Message {
    var dates = Dates(self)
    let way = Message.way(up == count ? .rising : down == count ? .falling : .flat)
    let (all, race): (Message, Message) = (.count(count), .flag(isRace))
    return switch likeness {
    case .together: Message("compare-together", ["way": way, "count": all])
    case .parted(let point): Message("compare-parted", ["date": dates(point)])
    case .met(let point): Message("compare-met", ["date": dates(point)])
    case .apart(let one, let end):
      Message(
        "compare-apart",
        ["way": way, "count": all, "name": about(one).name, "race": race, "end": .end(end)])
    case .opposed: Message("compare-opposed")
    case .inStep where !isRace: Message("compare-in-step", ["count": all, "race": race])
    case _ where count == 2 && up == 1 && down == 1: Message("compare-one-each")
    case .inStep: Message("compare-in-step", ["count": all, "race": race])
    case .unlike where isRace: Message("compare-unlike-race", ["way": way, "count": all])
    case .unlike:
      Message("compare-unlike", ["way": way, "count": all, "up": .plain(up), "down": .plain(down)])
    }
  }

  private func reign(_ reign: ComparisonFact.Reign, of top: Subject, over rival: Subject?)
    -> Message
  {
    var dates = Dates(self)
    let (name, pair) = (about(top).name, Message.flag(rival != nil))
    return switch reign {
    case .throughout:
      Message("compare-throughout", ["name": name, "rival": rival.map { about($0).name }])
    case .mostly: Message("compare-mostly", ["name": name, "pair": pair])
    case .atEnd: Message("compare-at-end", ["name": name, "pair": pair])
    case .since(let start, nil):
      Message("compare-since", ["name": name, "pair": pair, "date": dates(start)])
    case .since(let start, let earlier?):
      Message(
        "compare-overtook",
        [
          "earlier": about(earlier.subject).name, "always": .flag(earlier.isAlways), "pair": pair,
          "date": dates(start), "name": name,
        ])
    }
  }

  private func change(_ standing: Standing) -> Message {
    standing.isExact ? move(standing.change) : plainMove(standing.change)
  }

  /// Returns "up 20% to 60".
  private func move(_ standing: Standing, _ words: Message? = nil) -> Message {
    Message(
      "compare-move",
      [
        "move": words ?? change(standing), "way": .way(standing.change.direction),
        "value": standing.latest.map(value),
      ])
  }

  private func standing(_ standing: Standing) -> Message {
    let writer = about(standing.subject)
    return Message("compare-standing", ["name": writer.name, "move": writer.move(standing)])
  }

  private func aside(
    _ series: [(subject: Subject, end: DataPoint)], _ exclusion: Exclusion, _ length: Length
  ) -> Message {
    let names = names(series.map { $0.subject }, limit: length == .short ? 1 : 8)
    let end = series[0].end
    let reason: Message =
      switch exclusion {
      case .endsEarly:
        Message("compare-ends-early", ["names": names, "date": date(end), "value": value(end)])
      case .startsLate: Message("compare-starts-late", ["names": names, "date": date(end)])
      case .onePoint: Message("compare-one-point", ["names": names])
      case .otherAxis: Message("compare-other-axis")
      }
    return Message("compare-aside", ["names": names, "reason": length == .long ? reason : nil])
  }
}
