// What lies beyond the lines that are told: forecasts, lines left out, and caveats.
extension LevelsOutline {
  /// Where the whole is forecast to end, and then the highest of the rest.
  func forecasts(limit: Int) -> [Statement] {
    let all = ranked.compactMap { line in levels.forecasts[line].map { (line: line, forecast: $0) }
    }
    let whole =
      levels.whole.flatMap { line in levels.forecasts[line].map { [(line: line, forecast: $0)] } }
      ?? []
    let ordered =
      whole
      + (levels.isOneScale
        ? all.sorted { $0.forecast.move.to.value > $1.forecast.move.to.value } : all)
    // One that stops early must not hide the rest.
    let ends = ordered.map { $0.forecast.move.to.position }
    guard let first = ends.isEmpty ? nil : ordered[whole.isEmpty ? Levels.commonest(ends) : 0]
    else { return [] }
    let due = ordered.filter { $0.forecast.move.to.position == first.forecast.move.to.position }
    // A fall below zero is as much of the picture as the highest.
    let sunk = due.dropFirst(limit).suffix(1).filter { limit > 1 && $0.forecast.move.to.value < 0 }
    let told = Array(due.prefix(limit - sunk.count)) + sunk
    return [
      state(
        .forecasts(told.map { (subject: studies[$0.line].subject, forecast: $0.forecast) }),
        of: first.line)
    ]
  }

  /// Whether there are so few lines that those that end early are told too, with their own dates.
  var tellsStale: Bool {
    !levels.stale.isEmpty && levels.parts.count + levels.stale.count <= Levels.few
  }

  var leftOut: [Statement] {
    let ends = levels.stale.map {
      (subject: studies[$0].subject, end: studies[$0].whole[studies[$0].last])
    }
    let stale = levels.stale.prefix(tellsStale ? Levels.few : 1).map { line in
      if tellsStale {
        let size = Self.noticed * heights[ranked[0], default: 0]
        return studies[line].stateEnds(
          member: line, with: Journey(studies[line], over: size, isTimed: false))
      }
      // A list of names that have commas in them cannot be parted by ear.
      return ends.count > Levels.few
        || (ends.count > 1 && ends.contains { $0.subject.name.contains(",") })
        ? state(.endedEarly(ends.count), of: line)
        : state(.comparison(.aside(ends, .endsEarly, .long)), of: line)
    }
    // Without its unit, a name may be that of a line that was told.
    let told = Set(ranked.map { studies[$0].subject.title })
    let units = levels.otherUnits.map { line -> Subject in
      var series = studies[line].series
      guard told.contains(studies[line].subject.title), let heading = series.column else {
        return studies[line].subject
      }
      series.call(.text(heading.printable))
      return Study(of: series).subject
    }
    return stale + levels.otherUnits.prefix(1).map { state(.otherUnits(units), of: $0) }
  }

  /// Only what qualifies the lines that are told.
  func caveats(of lines: [Int], _ length: Length) -> [Statement] {
    let told = lines.map { studies[$0] }
    // Among many lines, a gap is told only if they all have it and it is most of the picture.
    let gaps = length == .short || isFew ? [] : ranked.compactMap { studies[$0].wideHoleCaveat }
    let gap = gaps.prefix(gaps.count == ranked.count ? 1 : 0).map { (member: 0, caveat: $0) }
    let found =
      length == .short
      ? told.mainCaveats : isFew ? told.caveats : told.mainCaveats + gap + told.omissions
    return studies.state(
      found.compactMap { member, caveat in
        guard case .missingAmong = caveat else { return (lines[member], caveat) }
        // Each line's own dates have said where it starts late or ends early.
        let counts = told.map { (subject: $0.subject, count: $0.innerMissingCount) }
        return counts.firstIndex { $0.count > 0 }.map {
          (lines[$0], .missingAmong(counts.filter { $0.count > 0 }))
        }
      })
  }
}
