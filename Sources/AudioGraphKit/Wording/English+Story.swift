extension EnglishWriter {
  typealias Chapter = LineFact.Chapter
  typealias Landmark = LineFact.Landmark

  /// Tells some phases in a sentence.
  func story(_ chapters: [Chapter], from start: Landmark?, place: Int) -> Phrase {
    var dates = EnglishDates(following: self)
    var opening: Phrase = ["After that it", "Next it", "After that it", "From there it"][place % 4]
    if let start {
      let origin =
        start.extreme.map { "its \(extremeName($0)), \(value(start.point))," } ?? value(start.point)
      opening = "From \(origin) it"
    }
    var text = opening
    for (turn, chapter) in chapters.enumerated() {
      let joint = turn == 0 ? " " : turn == chapters.count - 1 ? ", then " : ", "
      // Alternate clauses take other verbs, so that the sentence does not drone.
      text =
        "\(text)\(joint)\(clause(chapter, isVaried: (place + turn) % 4 >= 2, dates: &dates))"
    }
    return "\(text)."
  }

  func ending(_ chapter: Chapter, followsHigh: Bool) -> Phrase {
    var dates = EnglishDates(following: self)
    guard chapter.direction != .flat else { return "Since then it has \(level(chapter))." }
    if followsHigh, chapter.jump == nil, !chapter.isExact {
      return "It is now \(roughSize(chapter.change)) below that."
    }
    // The gist says if it is now at an extreme.
    let target = chapter.isExact ? chapter.end.extreme.map { " to its \(extremeName($0))" } : nil
    return "Since then it has \(perfect(chapter))\(target ?? "")\(jump(chapter, dates: &dates))."
  }

  func lately(_ chapter: Chapter, isPart: Bool) -> Phrase {
    var dates = EnglishDates(following: self)
    return
      "It has \(perfect(chapter)) since \(dates.date(chapter.start))\(isPart ? " alone" : "")\(jump(chapter, dates: &dates))."
  }

  func landmarks(_ landmarks: [Landmark]) -> Phrase {
    var dates = EnglishDates(following: self)
    let items = landmarks.map { landmark -> Phrase in
      let figure = value(landmark.point)
      guard let name = landmark.extreme.map(extremeName) else { return "it began at \(figure)" }
      if landmark.isFirst, !landmark.datesStart { return "it began at its \(name), \(figure)" }
      if landmark.isLast { return "it ended at its \(name)" }
      return "its \(name) was \(figure) \(dates.when(landmark))"
    }
    let last = items.count > 1 ? ", and \(items[items.count - 1])" : Phrase("")
    return
      "\(Phrase(joining: items.count > 1 ? items.dropLast() : items, with: ", ").capitalized)\(last)."
  }

  private func clause(_ chapter: Chapter, isVaried: Bool, dates: inout EnglishDates) -> Phrase {
    let (end, change) = (chapter.end, chapter.change)
    guard chapter.direction != .flat else { return "\(level(chapter)) until \(dates.date(end))" }
    let (up, down) = isVaried ? ("climbed", "dropped") : ("rose", "fell")
    let verb = chapter.direction == .rising ? up : down
    let extreme = end.extreme.map { "its \(extremeName($0)), \(value(end.point))," as Phrase }
    let text: Phrase
    if chapter.isExact {
      // Beside two values, a bare amount is a third that the listener must tell apart.
      let size: Phrase =
        change.percent != nil || measure.isPercentage ? " \(self.size(change))" : ""
      text = "\(verb)\(size) to \(extreme ?? value(end.point)) \(dates.when(end))"
    } else if let extreme {
      let size: Phrase = change.percent.map { $0 <= -20 } == true ? " \(roughSize(change))" : ""
      text = "\(verb)\(size) to \(extreme) \(dates.when(end))"
    } else if change.percent == nil {
      text = "\(verb) to \(value(end.point)) by \(dates.date(end))"
    } else {
      let isGain = measure.isPrice && isVaried && multiple(change) == nil
      text =
        "\(did(change, up: isGain ? "gained" : up, down: isGain ? "lost" : down)) by \(dates.date(end))"
    }
    return "\(text)\(jump(chapter, dates: &dates))"
  }

  private func jump(_ chapter: Chapter, dates: inout EnglishDates) -> Phrase {
    guard let jump = chapter.jump else { return "" }
    let step = jump.isSingleStep ? stepName.flatMap { $0.contains(" ") ? nil : $0 } : nil
    if jump.to == chapter.end.point {
      return ", \(jump.from == chapter.start.point ? "all" : "mostly") in one \(step ?? "step")"
    }
    guard jump.isSingleStep else {
      return ", mostly between \(dates.date(jump.from)) and \(dates.date(jump.to))"
    }
    return ", mostly \(dates.when(jump.to))"
  }

  /// Returns "risen 30%".
  private func perfect(_ chapter: Chapter) -> Phrase {
    guard chapter.isExact else { return did(chapter.change, up: "risen", down: "fallen") }
    return
      "\(chapter.direction == .rising ? "risen" : "fallen") \(chapter.change.percent == nil ? "by " : "")\(size(chapter.change))"
  }

  private func level(_ chapter: Chapter) -> Phrase {
    guard let band = chapter.band else { return "stayed level" }
    let (low, high) = (band.lowerBound, band.upperBound)
    return low == high
      ? "stayed at \(value(low))" : "stayed between \(value(low)) and \(value(high))"
  }
}

extension EnglishDates {
  mutating func date(_ landmark: LineFact.Landmark) -> Phrase {
    date(landmark.point.position, as: landmark.precision)
  }
  mutating func when(_ landmark: LineFact.Landmark) -> Phrase {
    when(landmark.point.position, as: landmark.precision)
  }
}
