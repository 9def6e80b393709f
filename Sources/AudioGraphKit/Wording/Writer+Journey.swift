// One line's ends, and what it did between them.
extension Writer {
  /// Returns "62%, up from 58% in 2008, with a peak of 70% in 2012".
  func level(_ level: LevelsFact.Level) -> Message {
    let move = level.move
    func at(_ point: DataPoint, isDated: Bool) -> Message {
      Message("levels-value", ["value": value(point), "date": isDated ? date(point) : nil])
    }
    var ends = at(move.to, isDated: level.dates.last)
    // A change that is lost in the rounding would be "2,109, down from 2,109".
    let isLevel = value(move.from).english == value(move.to).english
    if level.hasFirst, move.from != move.to, !(isLevel && level.isInSeason) {
      ends = Message(
        "levels-from",
        [
          "latest": ends, "way": .way(isLevel ? .flat : move.change.direction),
          "first": level.startsAtNothing
            ? Message("levels-nothing") : at(move.from, isDated: level.dates.first),
        ])
    }
    return level.journey.map { self.level(ends, with: $0) } ?? ends
  }

  func level(_ ends: Message, with journey: Journey) -> Message {
    guard !journey.isEmpty else { return ends }
    var dates = Dates(following: self)
    let when = journey.bulk.map { self.when($0, &dates) }
    let turns = journey.turns.map { turn, end in
      Message(
        "levels-turn",
        [
          "end": .end(end), "extreme": .flag(turn.extreme != nil), "value": value(turn.point),
          "date": dates(turn),
        ])
    }
    return Message("levels-journey", ["level": ends, "when": when, "turns": .list(turns)])
  }

  /// Returns "both rose until about 2006, fell until about 2012, then rose again".
  func course(_ turns: [(landmark: LineFact.Landmark, end: Extreme)], count: Int, isSlight: Bool)
    -> Message
  {
    var dates = Dates(following: self)
    let (count, last) = (Message.count(count), turns[turns.count - 1])
    guard turns.count > 1 || isSlight else {
      return Message(
        "levels-shared-turn", ["count": count, "end": .end(last.end), "date": dates(last.landmark)])
    }
    let legs = turns.map {
      Message("levels-leg", ["end": .end($0.end), "date": dates($0.landmark)])
    }
    return Message(
      "levels-course",
      ["count": count, "legs": .list(legs), "slight": .flag(isSlight), "end": .end(last.end)])
  }

  func together(_ turns: [(landmark: LineFact.Landmark, end: Extreme)], some: Int, of count: Int)
    -> Message
  {
    var dates = Dates(following: self)
    let all = turns.map {
      Message("levels-extreme", ["end": .end($0.end), "date": dates($0.landmark)])
    }
    return Message(
      "levels-together", ["count": .count(count), "all": .flag(some == count), "turns": .list(all)])
  }

  /// Returns "mostly after 2002".
  func when(_ bulk: Bulk, _ dates: inout Dates) -> Message {
    if let until = bulk.until {
      return Message(
        "story-jump", ["from": bulk.isOneStep ? nil : dates(bulk.point), "to": dates(until)])
    }
    return Message(
      "levels-when",
      ["still": .flag(bulk.isOfStill), "late": .flag(bulk.isLate), "date": dates(bulk.point)])
  }
}
