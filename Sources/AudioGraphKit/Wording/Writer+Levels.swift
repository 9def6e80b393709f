extension Writer {
  func levels(_ gist: LevelsFact.Gist, topics: [String], span: (from: Position, to: Position)?)
    -> Message
  {
    var dates = Dates(self)
    let days = span.flatMap { span in
      span.from.time.flatMap { from in span.to.time.map { $0.dayNumber - from.dayNumber } }
    }
    // The time of day says nothing of a span of weeks.
    let coarse: Precision? = days ?? 0 > 7 && cadence.spokenPrecision < .day ? .day : nil
    let ends = span.map { (from: dates($0.from, as: coarse), to: dates($0.to, as: coarse)) }
    let clause: Message =
      switch gist {
      case .tally(let up, let down, let count, let isPlain):
        tally(up: up, down: down, count: count, isPlain: isPlain)
      case .course(let turns, let count, let isSlight):
        course(turns, count: count, isSlight: isSlight)
      case .together(let turns, let some, let count): together(turns, some: some, of: count)
      case .sharedTurn(let end, let count):
        Message("levels-shared-turn", ["count": .count(count), "end": .end(end), "date": nil])
      case .season(let cycle, let count):
        Message("levels-season", ["count": .count(count), "unit": cycle.period.map(Message.unit)])
      case .seasonOf(let line, let cycle):
        Message(
          "levels-season-of", ["name": about(line).name, "rhythm": about(line).rhythm(cycle)])
      case .fork(let last, let count):
        Message("levels-fork", ["count": .count(count), "date": dates(last)])
      case .swings(let some, let count):
        Message("levels-swings", ["count": .count(count), "all": .flag(some == count)])
      case .bursts: Message("levels-bursts")
      case .scattered: Message("levels-scattered")
      case .opposite(let risen, let fallen, false):
        Message("levels-opposite", ["risen": about(risen).name, "fallen": about(fallen).name])
      case .opposite(let risen, let fallen, true):
        Message("levels-furthest", ["risen": about(risen).name, "fallen": about(fallen).name])
      case .lone(let line, let way, let other):
        Message(
          "levels-lone",
          ["name": about(line).name, "way": .way(way), "other": other.map { about($0).name }])
      case .reign(let top, let isAlways, let isPair):
        Message(
          "levels-reign",
          ["name": about(top).name, "always": .flag(isAlways), "pair": .flag(isPair)])
      case .ragged(let up, let down, let count):
        Message(
          "levels-ragged",
          [
            "count": .count(count),
            "tally": (up + down) * 2 > count
              ? tally(up: up, down: down, count: count, isPlain: true) : nil,
          ])
      }
    let years = formatting.title?.split { !$0.isNumber }.filter { $0.count == 4 }.map { String($0) }
    let told = ends.flatMap { ends in
      let (from, to) = (ends.from.english, ends.to.english)
      let areInTitle =
        from.count > 4 && [from, to].allSatisfy { formatting.title?.includes($0) == true }
      return areInTitle || years == [from, to] ? nil : ends
    }
    let opening = Message("levels-opening", ["from": told?.from, "to": told?.to, "clause": clause])
    return titled(opening, about: topics)
  }

  /// Puts the title before an opening, and what its lines are about if the title does not say.
  func titled(_ opening: Message, about topics: [String]) -> Message {
    let untold = topics.filter { topic in
      !(topics.filter { $0 != topic } + [formatting.title ?? ""]).contains {
        $0.folded.includes(topic.folded)
      }
    }
    return titled(
      untold.reversed().reduce(opening) { Message("titled", ["title": label($1), "opening": $0]) })
  }

  func levels(_ fact: LevelsFact) -> Message {
    var dates = Dates(following: self)
    switch fact {
    case .level(let level, let rank):
      var (key, count, apart): (String, Message?, Message?) = ("none", nil, nil)
      switch rank {
      case .none: break
      case .highest: key = "highest"
      case .same: key = "same"
      case .highestNamed(let higher): (key, apart) = ("named", names(higher, limit: 2))
      case .lowest: key = "lowest"
      case .highestPart(let parts): (key, count) = ("part", .count(parts))
      case .mover: key = "mover"
      case .earlier: key = "earlier"
      case .soared: return Message("levels-soared", ["name": name, "level": self.level(level)])
      }
      return Message(
        "levels-level",
        [
          "name": name, "rank": .choice(key), "count": count, "level": self.level(level),
          "way": .way(level.move.change.direction), "apart": apart,
        ])
    case .followers(let all, let apart):
      let each = all.map {
        Message(
          "levels-follower", ["name": about($0.subject).name, "level": about($0.subject).level($0)])
      }
      return Message(
        "compare-followers", ["all": .list(each), "apart": .list(apart.map { about($0).name })])
    case .usual(let all): return Message("levels-usual", ["all": each(all)])
    case .ruled(let all): return Message("levels-ruled", ["all": each(all)])
    case .middleHalf(let span): return middle(span, in: nil)
    case .ceiling(let height): return Message("levels-ceiling", ["value": value(height)])
    case .tied(let all, let height):
      return Message(
        "levels-tied",
        [
          "count": .count(all.count), "value": value(height),
          "names": .list(all.prefix(2).map { about($0).name }),
        ])
    case .overtook(let start, let earlier, let isAlways, let isPair):
      return Message(
        "compare-overtook",
        [
          "earlier": about(earlier).name, "always": .flag(isAlways), "pair": .flag(isPair),
          "date": dates(start), "name": name,
        ])
    case .tally(let up, let down, let count, let isPlain):
      return Message(
        "sentence", ["clause": tally(up: up, down: down, count: count, isPlain: isPlain).capital])
    case .turns(let turns):
      let all = turns.map { turn, end in
        Message(
          "compare-turn",
          [
            "end": .end(end), "extreme": .flag(turn.extreme != nil), "value": value(turn.point),
            "date": dates(turn),
          ])
      }
      return Message("compare-turns", ["name": name, "turns": .list(all)])
    case .peaks(let all, let peak):
      return Message(
        "levels-peaks",
        [
          "date": dates(peak), "name": name, "value": value(peak.point), "others": each(all),
        ])
    case .whole(let move, let count, let topics):
      // A place is introduced with what it measures.
      return titled(whole(move, count: count), about: measure.isOwned ? [] : topics)
    case .parted(let last): return Message("compare-parted", ["date": dates(last)])
    case .reigned(let isAlways, let isPair):
      let clause = Message(
        "levels-reign", ["name": name, "always": .flag(isAlways), "pair": .flag(isPair)])
      return Message("sentence", ["clause": clause])
    case .bulk(let bulk, let isOfAll):
      let who = isOfAll ? nil : name
      if let until = bulk.until {
        return Message(
          "levels-bulk-between",
          [
            "name": name, "way": .way(bulk.direction), "from": dates(bulk.point),
            "to": dates(until),
          ])
      }
      let (isLate, when) = (Message.flag(bulk.isLate), dates(bulk.point))
      return bulk.isOfStill
        ? Message("levels-still", ["name": who, "late": isLate, "date": when])
        : Message(
          "levels-bulk", ["name": who, "way": .way(bulk.direction), "late": isLate, "date": when])
    case .crash(let move, let count):
      return Message(
        "levels-crash",
        [
          "count": .count(count), "from": dates(move.from), "to": dates(move.to), "name": name,
          "high": value(move.from), "low": value(move.to),
        ])
    case .earliest(let point):
      return Message("levels-earliest", ["name": name, "date": date(point)])
    case .zeros(let from, let to):
      return Message("levels-zeros", ["from": dates(from), "to": dates(to)])
    case .titled(let fact): return titled(message(fact))
    case .ofMedian(let fact): return levels(fact).capital
    case .forecasts(let all): return forecasts(all)
    case .endedEarly(let count): return Message("levels-ended-early", ["count": .count(count)])
    case .otherUnits(let subjects):
      return Message("levels-other-units", ["names": names(subjects, limit: 2)])
    }
  }

  func tally(up: Int, down: Int, count: Int, isPlain: Bool) -> Message {
    let way = Message.way(up == count ? .rising : down == count ? .falling : .flat)
    return Message(
      "levels-tally",
      [
        "way": way, "plain": .flag(isPlain), "count": .count(count), "up": .count(up),
        "down": .count(down), "most": .way(down > up ? .falling : .rising),
      ])
  }

  private func each(_ all: [(subject: Subject, value: Double)]) -> Message {
    .list(
      all.map {
        Message(
          "levels-follower",
          ["name": about($0.subject).name, "level": about($0.subject).value($0.value)])
      })
  }
}
