extension EnglishWriter {
  /// Tells one or two phases in a sentence.
  func story(_ phases: [Phase], continues: Bool, _ length: Fact.Length) -> Phrase {
    var dates = EnglishDates(following: self)
    let first = phases[0]
    if first.to == analysis.last {
      if continues { return "Since then it has \(ending(first))." }
      if first.direction == .flat { return "It went up and down with no lasting trend." }
      return "It has \(ending(first))."
    }
    let isFromExtreme =
      first.from == 0 && first.direction != .flat && (analysis.low == 0 || analysis.high == 0)
    let opening =
      continues
      ? "Next it" : isFromExtreme ? "From its \(extremeName(isLow: analysis.low == 0)) it" : "It"
    let clauses = phases.map { phase -> Phrase in
      if phase.to == analysis.last { return ", and has since \(ending(phase))" }
      return "\(phase == first ? " " : ", then ")\(clause(phase, length, dates: &dates))"
    }
    return "\(opening)\(Phrase(joining: clauses, with: ""))."
  }

  private func clause(_ phase: Phase, _ length: Fact.Length, dates: inout EnglishDates) -> Phrase {
    guard phase.direction != .flat else { return "\(level(phase)) until \(dates.date(phase.to))" }
    let verb = phase.direction == .rising ? "rose" : "fell"
    let target: Phrase =
      extreme(at: phase.to).map { "its \($0), \(value(at: phase.to))," } ?? value(at: phase.to)
    // Beside two values, a bare amount is a third that the listener must tell apart.
    // So is a percentage in the thousands.
    let percent = analysis.change(from: phase.from, to: phase.to).percent
    let isBare = length == .short || percent.map { $0 >= 1000 } ?? (series.kind != .rate)
    return
      "\(isBare ? Phrase(verb) : "\(verb) \(size(of: phase))") to \(target) \(dates.when(phase.to))"
  }

  /// The last phase needs no value or date, since the headline gave them.
  private func ending(_ phase: Phase) -> Phrase {
    guard phase.direction != .flat else { return level(phase) }
    let target = extreme(at: phase.to).map { " to its \($0)" } ?? ""
    return "\(phase.direction == .rising ? "risen" : "fallen") \(size(of: phase))\(target)"
  }

  private func level(_ phase: Phase) -> Phrase {
    let band = analysis.values.extremes(in: phase.from..<phase.to + 1)
    return analysis.values[band.low] == analysis.values[band.high]
      ? "stayed at \(value(at: band.low))"
      : "stayed between \(value(at: band.low)) and \(value(at: band.high))"
  }

  private func size(of phase: Phase) -> Phrase {
    let change = analysis.change(from: phase.from, to: phase.to)
    return "\(change.percent == nil ? "by " : "")\(size(change, isRough: true))"
  }

  private func extreme(at index: Int) -> String? {
    index == analysis.low || index == analysis.high
      ? extremeName(isLow: index == analysis.low) : nil
  }
}
