extension Writer {
  typealias Chapter = LineFact.Chapter
  typealias Landmark = LineFact.Landmark

  /// Tells some phases in a sentence.
  func story(_ chapters: [Chapter], from start: Landmark?, place: Int) -> Message {
    var dates = Dates(following: self)
    // Alternate clauses take other verbs, so that the sentence does not drone.
    let clauses = chapters.enumerated().map { clause($1, isVaried: (place + $0) % 4 >= 2, &dates) }
    return Message(
      "story", ["start": start.map(figure), "turn": .plain(place % 4), "clauses": .list(clauses)])
  }

  func ending(_ chapter: Chapter, followsHigh: Bool) -> Message {
    var dates = Dates(following: self)
    guard chapter.direction != .flat else {
      return Message("story-since-then", ["did": level(chapter), "extreme": nil, "jump": nil])
    }
    if followsHigh, chapter.jump == nil, chapter.surge == nil, !chapter.isExact {
      return Message("story-below-that", ["size": roughSize(chapter.change)])
    }
    // The gist says if it is now at an extreme.
    let end = chapter.isExact ? chapter.end.extreme.map(extreme) : nil
    return Message(
      "story-since-then", ["did": perfect(chapter), "extreme": end, "jump": jump(chapter, &dates)])
  }

  func lately(_ chapter: Chapter, isPart: Bool) -> Message {
    var dates = Dates(following: self)
    return Message(
      "story-lately",
      [
        "did": perfect(chapter), "date": dates(chapter.start), "alone": .flag(isPart),
        "jump": jump(chapter, &dates),
      ])
  }

  func pause(_ chapter: Chapter) -> Message {
    var dates = Dates(following: self)
    return Message(
      "story-pause",
      ["level": level(chapter), "from": dates(chapter.start), "to": dates(chapter.end)])
  }

  func landmarks(_ landmarks: [Landmark]) -> Message {
    var dates = Dates(following: self)
    let all = landmarks.map { landmark -> Message in
      let (name, figure) = (landmark.extreme.map(extreme), value(landmark.point))
      if name == nil || (landmark.isFirst && !landmark.datesStart) {
        return Message("story-began", ["extreme": name, "value": figure])
      }
      return landmark.isLast
        ? Message("story-ended", ["extreme": name])
        : Message("story-landmark", ["extreme": name, "value": figure, "date": dates(landmark)])
    }
    return Message("story-landmarks", ["all": .list(all)])
  }

  /// Returns a value, with the name of the extreme that it is.
  private func figure(_ landmark: Landmark) -> Message {
    landmark.extreme.map {
      Message("story-extreme", ["extreme": extreme($0), "value": value(landmark.point)])
    } ?? value(landmark.point)
  }

  private func clause(_ chapter: Chapter, isVaried: Bool, _ dates: inout Dates) -> Message {
    let (change, date) = (chapter.change, dates(chapter.end))
    guard chapter.direction != .flat else {
      return Message("story-level-until", ["level": level(chapter), "date": date])
    }
    let isDated = chapter.isExact || chapter.end.extreme != nil
    let clause: Message
    // The level that it came to says more than a huge ratio, or any ratio but a price's.
    if isDated || change.percent == nil || !measure.isPrice || multiple(change) != nil {
      // Beside two values, a bare amount is a third that the listener must tell apart.
      let exact = change.percent != nil || measure.isPercentage ? size(change) : nil
      clause = Message(
        "story-to",
        [
          "way": .way(chapter.direction), "varied": .flag(isVaried),
          "price": .flag(measure.isPrice),
          "size": chapter.isExact
            ? exact : change.isDeepFall && measure.isPrice ? roughSize(change) : nil,
          "target": figure(chapter.end), "by": .flag(!isDated), "date": date,
        ])
    } else {
      let verb =
        isVaried ? "price" : "plain"
      clause = Message("story-by", ["did": did(change, verb: verb), "date": date])
    }
    return Message("story-with-jump", ["clause": clause, "jump": jump(chapter, &dates)])
  }

  private func jump(_ chapter: Chapter, _ dates: inout Dates) -> Message? {
    guard let jump = chapter.jump else {
      return chapter.surge.map {
        Message("story-jump", ["from": dates($0.from), "to": dates($0.to)])
      }
    }
    guard jump.to == chapter.end.point else {
      return Message(
        "story-jump", ["from": jump.isSingleStep ? nil : dates(jump.from), "to": dates(jump.to)])
    }
    return Message(
      "story-jump-step",
      [
        "all": .flag(jump.from == chapter.start.point),
        "unit": jump.isSingleStep ? stepUnit(or: "step") : .choice("step"),
      ])
  }

  /// Returns "risen 30%".
  private func perfect(_ chapter: Chapter) -> Message {
    did(chapter.change, verb: "perfect", isExact: chapter.isExact)
  }

  private func level(_ chapter: Chapter) -> Message {
    let (low, high) = (chapter.band?.lowerBound, chapter.band?.upperBound)
    return Message(
      "story-level", ["low": low.map(value), "high": low == high ? nil : high.map(value)])
  }
}
