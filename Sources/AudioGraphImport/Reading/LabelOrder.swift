import AudioGraphKit

/// Tells which way labels run when they are steps in time but not dates, as "FY2024" is.
enum LabelOrder {
  /// Months run on if fewer than one step in so many is not to the next.
  private static let stepsPerSkip: Int = 6

  /// Returns the indices of labels from the earliest, or nil if they have no order that is known.
  static func indices(of labels: [String]) -> [Int]? {
    let periods = labels.compactMap(PeriodLabel.init)
    let ranks = periods.compactMap { period in period.year.map { ($0, period.place) } }
    let arePeriods = periods.count == labels.count && Set(periods.map { $0.cycle }).count == 1
    // "98/99" and "03/04" may be years or days, so they are only ever turned round.
    if arePeriods, ranks.count == labels.count, periods.allSatisfy({ $0.isSortable }),
      !areOfOtherYears(periods),
      labels.allSatisfy({ pair($0) == nil })
    {
      return labels.indices.sorted {
        (ranks[$0].0, ranks[$0].1, $0) < (ranks[$1].0, ranks[$1].1, $1)
      }
    }
    let isRound =
      arePeriods && ranks.isEmpty && periods.allSatisfy { $0.span != .day || $0.isWeekday }
    let places = isRound ? turn(of: periods) : labels.compactMap { Int16($0).map(Int.init) }
    // Years may lie far apart, if a few are too ancient to be dates.
    let areYears = !isRound && periods.count * 2 > labels.count
    if places.count == labels.count, areShuffled(places, maySkip: areYears) {
      return labels.indices.sorted { places[$0] < places[$1] }
    }
    let pairs = labels.compactMap(pair)
    let readings =
      pairs.count == labels.count
      ? [steps(pairs), steps(pairs.map { $0.reversed() }), arePeriods ? steps(periods) : []]
      : [periods.count * 4 > labels.count * 3 ? steps(periods) : steps(labels.compactMap(rank))]
    let votes = readings.map { steps in (steps.count { $0 > 0 }, steps.count { $0 < 0 }) }
    guard let (rises, falls) = votes.max(by: { abs($0.0 - $0.1) < abs($1.0 - $1.1) }) else {
      return nil
    }
    if falls > 0, falls >= rises * 3, falls * 2 >= labels.count - 1 {
      return labels.indices.reversed()
    }
    return rises >= falls * 3 && rises > 0 ? Array(labels.indices) : nil
  }

  /// Whether months run on from December to January and beyond under one year's number, which is then
  /// that of a fiscal year. One January alone may be a slip.
  static func areOfOtherYears(_ periods: [PeriodLabel]) -> Bool {
    guard periods.allSatisfy({ $0.span == .month && $0.year != nil && $0.isSortable }) else {
      return false
    }
    return [periods, periods.reversed()].contains { all in
      let steps = zip(all, all.dropFirst()).filter { $0.place != $1.place }
      let changes = Set(steps.filter { $0.year != $1.year }.map { $1.place })
      // Where months come again, it may be another series that starts in January.
      let isOneRun = Set(all.map { [$0.year, $0.place] }).count == steps.count + 1
      return isOneRun
        && steps.count { ($1.place - $0.place + 12) % 12 != 1 } * stepsPerSkip < steps.count
        && changes.count < 2 && changes.isDisjoint(with: [1, 2])
        && zip(steps, steps.dropFirst()).contains { $0.0.place == 12 && $1.1.place == 2 }
    }
  }

  /// Whether months are in no order and cannot be put in one, as a fiscal year's are once sorted by name.
  static func areJumbled(_ labels: [String]) -> Bool {
    var seen = Set<String>()
    let loose = labels.filter { label in
      seen.insert(label).inserted
        && PeriodLabel(label).map { $0.year != nil && $0.span == .month && !$0.isSortable } == true
    }
    return loose.count * 2 > seen.count && loose.count > 2 && indices(of: loose) == nil
  }

  /// Returns their places, counted from the end of the longest gap, as a winter's months need.
  private static func turn(of periods: [PeriodLabel]) -> [Int] {
    let (cycle, sorted) = (periods[0].cycle, periods.map { $0.place }.sorted())
    let gaps = zip(sorted, [sorted[sorted.count - 1] - cycle] + sorted).map {
      (start: $0, length: $0 - $1)
    }
    let start = gaps.max { $0.length < $1.length }?.start ?? 0
    return periods.map { ($0.place - start + cycle) % cycle }
  }

  /// Whether places come once each and fill most of their range, yet are not one turn of a year or
  /// a week in either direction. Months that were sorted by name or by value are so.
  private static func areShuffled(_ places: [Int], maySkip: Bool) -> Bool {
    let falls = zip(places, places.dropFirst() + places.prefix(1)).count { $0 > $1 }
    return Set(places).count == places.count && min(falls, places.count - falls) > 1
      && (maySkip || places.count * 2 > (places.max() ?? 0) - (places.min() ?? 0))
  }

  /// Steps between periods, in which December to January is one forward.
  private static func steps(_ periods: [PeriodLabel]) -> [Int] {
    zip(periods, periods.dropFirst()).map { from, to in
      if let start = from.year, let end = to.year, start != end { return end - start }
      let step = to.place - from.place
      let around = step - step.signum() * to.cycle
      return abs(around) < abs(step) && (periods.count > 2 || abs(around) == 1) ? around : step
    }
  }

  private static func steps(_ ranks: [[Double]]) -> [Int] {
    zip(ranks, ranks.dropFirst()).map { from, to in
      from == to ? 0 : from.lexicographicallyPrecedes(to) ? 1 : -1
    }
  }

  /// Reads "02/24", which is a month with its day or its year, either way round.
  static func pair(_ label: String) -> [Double]? {
    let parts = label.split(separator: "/").map { UInt8($0) }
    return parts.count == 2 && !parts.contains(nil) ? parts.map { Double($0 ?? 0) } : nil
  }

  private static func rank(_ label: String) -> [Double]? {
    if let number = Double(label) { return [number] }
    if let time = Field(text: label).withCell(DateText.init), !time.hasDate {
      return time.secondOfDay.map { [Double($0)] }
    }
    let months = label.split { !$0.isLetter }.compactMap { word -> Double? in
      if case .month(let number) = DateWord(String(word)) { Double(number) } else { nil }
    }
    let parts = months + label.split { !$0.isNumber }.compactMap { Double($0) }
    // A year outranks the rest, wherever it is written.
    return parts.isEmpty ? nil : parts.filter { $0 >= 1000 } + parts.filter { $0 < 1000 }
  }
}
