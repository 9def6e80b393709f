extension EnglishWriter {
  typealias Chapter = LineFact.Chapter

  /// Tells one or two phases in a sentence.
  func story(_ chapters: [Chapter], continues: Bool, _ length: Length) -> Phrase {
    var dates = EnglishDates(following: self)
    let first = chapters[0]
    if first.isLast {
      if continues { return "Since then it has \(ending(first))." }
      if first.direction == .flat { return "It went up and down with no lasting trend." }
      return "It has \(ending(first))."
    }
    let start = first.direction == .flat ? nil : first.start
    let opening = continues ? "Next it" : start.map { "From its \(extremeName($0)) it" } ?? "It"
    let clauses = chapters.enumerated().map { place, chapter -> Phrase in
      if chapter.isLast { return ", and has since \(ending(chapter))" }
      return "\(place == 0 ? " " : ", then ")\(clause(chapter, length, dates: &dates))"
    }
    return "\(opening)\(Phrase(joining: clauses, with: ""))."
  }

  private func clause(_ chapter: Chapter, _ length: Length, dates: inout EnglishDates) -> Phrase {
    let end = chapter.move.to
    guard chapter.direction != .flat else { return "\(level(chapter)) until \(dates.date(end))" }
    let verb = chapter.direction == .rising ? "rose" : "fell"
    let target: Phrase = chapter.end.map { "its \(extremeName($0)), \(value(end))," } ?? value(end)
    // Beside two values, a bare amount is a third that the listener must tell apart.
    // So is a percentage in the thousands.
    let isBare =
      length == .short || chapter.move.change.percent.map { $0 >= 1000 } ?? !measure.isPercentage
    return
      "\(isBare ? Phrase(verb) : "\(verb) \(size(of: chapter))") to \(target) \(dates.when(end))"
  }

  /// The last phase needs no value or date, since the headline gave them.
  private func ending(_ chapter: Chapter) -> Phrase {
    guard chapter.direction != .flat else { return level(chapter) }
    let target = chapter.end.map { " to its \(extremeName($0))" } ?? ""
    return "\(chapter.direction == .rising ? "risen" : "fallen") \(size(of: chapter))\(target)"
  }

  private func level(_ chapter: Chapter) -> Phrase {
    let (low, high) = (chapter.band.lowerBound, chapter.band.upperBound)
    return low == high
      ? "stayed at \(value(low))" : "stayed between \(value(low)) and \(value(high))"
  }

  private func size(of chapter: Chapter) -> Phrase {
    let change = chapter.move.change
    return "\(change.percent == nil ? "by " : "")\(size(change, isRough: true))"
  }
}
