extension Writer {
  private typealias Standing = ComparisonFact.Standing

  func comparison(_ fact: ComparisonFact) -> Message {
    var dates = Dates(self)
    let isDated = Message.flag(subject.times != nil)
    switch fact {
    case .gist(.race(let likeness, let up, let down, let count)):
      return titled(gist(likeness, up: up, down: down, count: count))
    case .gist(.levels(let gist, let topics, let span)):
      return levels(gist, topics: topics, span: span)
    case .levels(let fact): return levels(fact)
    case .yardstick(let fact): return yardstick(fact)
    case .leader(let leader):
      return Message(
        "compare-leader",
        [
          "name": name, "way": .way(leader.change.direction),
          "move": about(leader.subject).move(leader),
        ])
    case .sharedFall(let from, let to, let percents, let count):
      let sizes = [percents.lowerBound, percents.upperBound].map { percent(-$0, isRough: true) }
      return Message(
        "compare-shared-fall",
        [
          "count": .count(count), "from": dates(from), "to": dates(to), "least": sizes[0],
          "most": sizes[0] == sizes[1] ? nil : sizes[1],
        ])
    case .detour(let change, let point):
      return Message(
        "compare-detour",
        [
          "name": name, "way": .way(change.direction), "size": roughSize(change),
          "date": dates(point),
        ])
    case .setback(let change, let from, let to):
      return Message(
        "compare-setback", ["name": name, "did": did(change), "from": dates(from), "to": dates(to)])
    case .comeback(let start):
      return Message("compare-comeback", ["name": name, "date": dates(start)])
    case .tie(let leaders):
      return Message(
        "compare-tie",
        ["names": names(leaders.map { $0.subject }, limit: 2), "move": change(leaders[0])])
    case .followers(let all):
      return Message("compare-followers", ["all": .list(all.map(standing)), "apart": .list([])])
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
    case .unshared: return Message("compare-unshared", ["dated": isDated])
    case .aside(let series, let reason, let length): return aside(series, reason, length)
    case .notCompared(let count, let untold, let sharesDates):
      return Message(
        "compare-none",
        ["count": .plain(count), "shared": .flag(sharesDates), "names": names(untold, limit: 3)])
    }
  }

  private func gist(_ likeness: Likeness, up: Int, down: Int, count: Int) -> Message {
    var dates = Dates(self)
    let way = Message.way(up == count ? .rising : down == count ? .falling : .flat)
    let all = Message.count(count)
    return switch likeness {
    case .together: Message("compare-together", ["way": way, "count": all])
    case .parted(let point): Message("compare-parted", ["date": dates(point)])
    case .met(let point): Message("compare-met", ["date": dates(point)])
    case .apart(let one, let end):
      Message(
        "compare-apart",
        ["way": way, "count": all, "name": about(one).name, "end": .end(end)])
    case _ where count == 2 && up == 1 && down == 1: Message("compare-one-each")
    case .inStep: Message("compare-in-step", ["count": all])
    case .unlike:
      Message(
        "sentence", ["clause": tally(up: up, down: down, count: count, isPlain: true).capital])
    }
  }

  private func change(_ standing: Standing) -> Message {
    standing.isExact ? move(standing.change) : plainMove(standing.change)
  }

  /// Returns "up 20% to 60".
  private func move(_ standing: Standing) -> Message {
    Message(
      "compare-move",
      [
        "move": change(standing), "way": .way(standing.change.direction),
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
    let names = names(
      series.map { $0.subject }, limit: length == .short ? 1 : series.count > 5 ? 3 : 5)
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
