import AudioGraphKit

extension Draft {
  /// The unit that most cells have. A currency need only be on the first, as accountants write it.
  var usualUnit: CellUnit? {
    guard let most = units.max(by: { $0.count < $1.count }), !values.isEmpty else { return nil }
    let isOnFirst = most.unit.isCurrency && most.lines[0] == min(lines[0], lines[values.count - 1])
    return most.count * 2 >= values.count || (isOnFirst && most.unit != .currency("GBX"))
      ? most.unit : nil
  }

  /// Forgets a column of currencies or of changing units, if the heading or a percent sign gives one for
  /// all. It is then about something else, such as the currency that a sum was first paid in.
  func yieldToOwnUnit(under heading: String) {
    let own = Quantity(heading)
    guard
      usualUnit == .percent || own.kind == .percentage || own.currency != nil || own.unit != nil
        || (currency != nil && HeadingSense.isCount(heading))
    else { return }
    // A close has no such other, and is refused if its currency changes.
    if change != nil, plan.role != .close { (change, unit) = (nil, nil) }
    // A bare sign does not say whose it is.
    if change == nil, own.currency?.count != 1 || plan.role != .close { currency = nil }
  }

  /// Doubts the few cells that are not in the series' unit.
  func doubtOtherUnits(than unit: CellUnit?) {
    for other in units where other.unit != unit {
      // A bare sign agrees with any currency that the heading names.
      if unit?.isCurrency == true, ["$", "¥"].contains(other.unit.text) { continue }
      if other.unit == .currency("GBX"), unit == nil {
        for line in other.lines { note(Flag(text: "p"), line: line) }
      } else if unit != nil || !other.unit.isCurrency || other.count * 5 <= values.count {
        for line in other.lines { doubts[line] = (.unit(other.unit.text), nil) }
      }
    }
  }

  /// Makes zeros missing, since sources write them for a day with no price. Returns their lines.
  /// A price that goes below zero, or swings to within reach of it, may also be zero.
  func dropZeroPrices() -> [Int] {
    // With no early exit, several values are tested at once.
    func hasZero(_ all: [Double]) -> Bool { all.reduce(0) { $0 &+ ($1 == 0 ? 1 : 0) } > 0 }
    let prices = plan.extras.indices.filter {
      plan.extras[$0].role.isPrice && hasZero(extras[$0])
    }
    guard !prices.isEmpty || hasZero(values), !values.contains(where: { $0 < 0 }),
      values.contains(where: { $0 > 0 })
    else { return [] }
    for column in prices { extras[column] = extras[column].map { $0 == 0 ? .nan : $0 } }
    let zeros = values.indices.filter { values[$0] == 0 && !isWithinReachOfZero(at: $0) }
    defer { leaveOut(zeros, asMissing: zeros) }
    return zeros.map { lines[$0] }
  }

  private func isWithinReachOfZero(at row: Int) -> Bool {
    let near = values[max(0, row - 6)..<min(values.count, row + 7)].filter { $0 > 0 }
    guard let least = near.min(), let greatest = near.max() else { return false }
    let steps = zip(near, near.dropFirst()).map { ($1 - $0).magnitude }
    return least * 2 <= greatest || least <= 3 * (steps.max() ?? 0)
  }

  func leaveOut(_ rows: [Int], asMissing: [Int]) {
    guard !rows.isEmpty else { return }
    missing = (missing + asMissing.map { keys[$0] }).sorted()
    let dropped = Set(rows)
    select(keys.indices.filter { !dropped.contains($0) })
  }

  /// Returns the doubts that only the file shows and those about a series' values, with their lines.
  /// `place` is the row of a series that ran across its table.
  func doubts(about series: Series, unit: Place.Unit, place: Place?) -> [Doubt] {
    let own = (doubts.isEmpty ? 0..<0 : keys.indices).compactMap { row in
      doubts[lines[row]].map { Doubt($0.cause, points: row...row) }
    }
    return DoubtSearch.merged(own + DoubtSearch.doubts(in: series)).map { doubt in
      let (start, end) = (lines[doubt.points.lowerBound], lines[doubt.points.upperBound])
      var other = doubts[start]?.other
      if case .scale = doubt.cause, doubt.points.lowerBound == 0 {
        other = lines[doubt.points.upperBound + 1]
      }
      var doubt = doubt
      doubt.source =
        place.map { .init(unit: $0.unit.rawValue, numbers: $0.number...$0.number, other: nil) }
        ?? .init(unit: unit.rawValue, numbers: min(start, end)...max(start, end), other: other)
      return doubt
    }
  }

  var remarks: [Remark] {
    let all = (flags.isEmpty ? 0..<0 : keys.indices).compactMap { row in
      flags[lines[row]].map { (row: row, flag: $0) }
    }
    // An F on every value is its unit, and a number on every value is no footnote.
    if all.count == keys.count, all.allSatisfy({ $0.flag.text == "F" || $0.flag.isFigure }) {
      return []
    }
    return all.compactMap { row, flag in flag.meaning.map { Remark(index: row, meaning: $0) } }
  }
}
