import AudioGraphKit

// Which columns are charted, when nobody has said.
extension Layout {
  /// An exchange's row has no more figures than this. In a wider one, four may look like a quote by chance.
  private static let widestQuote: Int = 16

  /// Returns the plans for the columns headed as the price.
  func priced(_ candidates: [Int]) -> [Plan] {
    let roles: [Role] = [.close, .last, .price, .adjustedClose]
    let usable = candidates.filter { ![.date, .time].contains(sample.kind(of: $0)) }
    // A close that holds text is still the close, so that the error names it.
    for role in roles {
      let exact = usable.filter {
        header.role($0) == role && (role == .close || sample.kind(of: $0) != .text)
      }
      if let column = exact.first(where: { sample.kind(of: $0) == .number }) ?? exact.first {
        return [plan(column, among: candidates)]
      }
    }
    for role in roles {
      let columns = usable.filter {
        header.readings[$0]?.role == role && sample.kind(of: $0) != .text
      }
      // A few "prices" among many other measures are no list of securities.
      let others = usable.count { header.readings[$0] == nil && sample.kind(of: $0) == .number }
      let arePlural = columns.allSatisfy { header.names[$0].lowercased().hasSuffix("prices") }
      if role == .price, columns.count > 1, others > (arePlural ? 0 : columns.count) { continue }
      if columns.allSatisfy({ isOneOfSeveralMeasures($0, among: usable) }) { continue }
      if columns.contains(where: { sample.kind(of: $0) == .number }) {
        return columns.map { plan($0, among: candidates) }
      }
    }
    return []
  }

  /// Whether a heading with a word for a price is no quote: it is one of some yearly figures,
  /// or has a twin without that word, as "Current budget" has in "New budget".
  private func isOneOfSeveralMeasures(_ column: Int, among usable: [Int]) -> Bool {
    let own = HeadingSense.stems(in: header.readings[column]?.qualifier ?? "")
    let others = usable.filter { $0 != column && sample.kind(of: $0) == .number }
    func isTwin(_ other: Int) -> Bool {
      header.readings[other] == nil && !own.isEmpty
        && own.isSubset(of: HeadingSense.stems(in: header.names[other]))
    }
    guard !others.isEmpty else { return false }
    // Beside "Fairly distant", "Fairly close" is no price, least of all one of zero.
    if header.readings[column]?.role == .close {
      return others.allSatisfy(isTwin) && sample.numbers(in: column).prefix(1).contains { $0 <= 0 }
    }
    return horizontal.isDated
      ? horizontal.columns.map(header.role) == [.year]
        && (header.readings[column]?.qualifier?.words.count ?? 0 > 2
          || (!own.isEmpty && others.contains { header.readings[$0] == nil }))
      : others.contains(where: isTwin)
  }

  func plan(_ column: Int, among candidates: [Int]) -> Plan {
    let reading = header.readings[column]
    var plan = Plan(column: column, role: reading?.role, name: reading?.qualifier)
    guard let role = reading?.role, role.isPrice, role != .adjustedClose else {
      if reading?.role != .adjustedClose { plan.name = header.names[column] }
      return plan
    }
    let isPart = [.open, .high, .low].contains(role)
    for extra in isPart
      ? [Role.close, .adjustedClose, .split]
      : [.open, .high, .low, .volume, .adjustedClose, .split, .dividend]
    {
      let matching = candidates.filter { header.readings[$0]?.role == extra }
      let own = matching.first { header.readings[$0]?.qualifier == reading?.qualifier }
      // "Volume BTC" is still the volume of the only series.
      if let found = own ?? (extra == .volume && plan.name == nil ? matching.first : nil) {
        plan.extras.append((extra, found))
      }
    }
    return plan
  }

  /// Returns the plans for a table in which no heading names a price.
  mutating func guessed(_ candidates: [Int]) -> [Plan] {
    let numeric = candidates.filter { sample.kind(of: $0) == .number }
    reason = .content
    if header.place == nil, numeric.count <= Self.widestQuote, let bars = priceBars(among: numeric)
    {
      reason = .behaviour
      return [bars]
    }
    let filled = candidates.filter {
      sample.kind(of: $0) == .number || (sample.kind(of: $0) == .empty && !header.names[$0].isEmpty)
    }
    let valued = numeric.filter { header.role($0) == .value && header.names[$0] != "Y" }
    let aside: [Role?] = [
      .other, .volume, .split, .dividend, .year, .quarter, .month, .week, .day, .hour, .time, .date,
    ]
    // A dividend or a turnover is a detail only of a quote, which is one figure from day to day.
    let plain = numeric.filter { !aside.contains(header.role($0)) }
    let isQuote =
      plain.count == 1 && horizontal.isDated
      && sample.fields(in: horizontal.columns[0]).contains {
        PeriodLabel($0.text)?.span ?? .day < .quarter
      }
    let areNamed = if case .labels(_, isOrdered: false) = horizontal { true } else { false }
    // Among many figures for each name, a count is one more.
    // It is also what a share that runs up to 100 is made from.
    let isOfNames =
      areNamed
      && (numeric.count > 3
        || plain.map(sample.numbers).allSatisfy { Column($0).ascends && $0.last == 100 })
    // So it is beside other counts.
    // Beside nothing but yes and no, it is the measure.
    let areFlags =
      plain.count > 1 && plain.allSatisfy { Set(sample.numbers(in: $0)).isSubset(of: [0, 1]) }
    let areCounts =
      isOfNames || areFlags || plain.contains { HeadingSense.isCount(header.names[$0]) }
    func isMeasure(_ column: Int) -> Bool {
      let heading = header.names[column]
      return (areCounts && header.role(column) == .other && HeadingSense.isCount(heading))
        || (!isQuote && WordList.besideQuote.has(anyOf: Lexicon.keys(in: heading))
          && !WordList.derived.has(anyOf: Lexicon.keys(in: heading)))
    }
    let main = filled.filter { column in
      (!aside.contains(header.role(column)) || isMeasure(column))
        && !isSampleSize(column)
        && header.readings[column]?.role != .date
        && !(column == 0 && header.names[0].isEmpty && numeric.count > 1
          && Horizontal.isCounter(sample.fields(in: 0)))
        && (horizontal.columns.isEmpty
          || !header.isBeside(figures: column, in: sample, areNamed: areNamed))
    }
    // Beside a bin's name, its edges are no values.
    if !horizontal.isDated, axis == nil,
      main.allSatisfy({ HeadingSense.binSide(header.names[$0]) != nil }), !main.isEmpty,
      let counts = numeric.last(where: { HeadingSense.isCount(header.names[$0]) })
    {
      return [Plan(column: counts, role: nil, name: header.names[counts])]
    }
    let timeless = numeric.filter { header.role($0)?.isPartOfDate != true }
    let headed = timeless.filter { header.isChartable($0, in: sample) }
    let chosen =
      valued.count == 1
      ? valued
      : [main, headed, timeless, numeric].first { $0.contains(where: numeric.contains) } ?? main
    return chosen.map { column in
      Plan(
        column: column, role: valued.contains(column) ? .value : nil, name: header.names[column],
        isTentative: sample.kind(of: column) == .empty)
    }
  }

  /// Whether a column says how many were asked. "Base" does so only beside a heading such as "Unweighted base".
  private func isSampleSize(_ column: Int) -> Bool {
    let own = Lexicon.keys(in: header.names[column])
    return WordList.sampleSize.has(own.joined())
      || (own == ["base"]
        && header.names.contains { WordList.sampleSize.has(Lexicon.keys(in: $0).joined()) })
  }

  /// Finds four columns side by side in which a high and a low enclose an open and a close.
  private func priceBars(among numeric: [Int]) -> Plan? {
    // Offsets of the open, high, low and close, in the orders that exchanges use.
    for order in [[0, 1, 2, 3], [0, 2, 3, 1], [2, 1, 0, 3]] {
      for first in numeric where (first..<first + 4).allSatisfy(numeric.contains) {
        let bars = sample.data.map { row in
          order.compactMap {
            row[first + $0].withCell(NumberText.init).flatMap {
              $0.value(.point) ?? $0.value(.comma)
            }
          }
        }.filter { $0.count == 4 }
        let sound = bars.count { $0[1] == $0.max() && $0[2] == $0.min() && $0[1] <= $0[2] * 3 }
        guard sound * 10 >= bars.count * 9, !bars.isEmpty else { continue }
        var plan = Plan(column: first + order[3], role: .close)
        plan.extras = zip([Role.open, .high, .low], order).map { ($0, first + $1) }
        // The next column is the volume, unless it is near the price, as an adjusted close is.
        let next = sample.fields(in: first + 4).first.flatMap { Double($0.text) }
        if let next, !(bars[0][3] / 2...max(bars[0][3] / 2, bars[0][3])).contains(next) {
          plan.extras.append((.volume, first + 4))
        }
        return plan
      }
    }
    return nil
  }
}
