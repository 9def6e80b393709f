/// Which column of a table is at one end in most of its complete rows.
package struct Pattern: Sendable {
  let end: Extreme
  /// Nil if none is alone there in more than half.
  let usual: String?
  /// The other column, if there are only two.
  let rival: String?
  let wins: Int
  let count: Int
  /// The rows where it is not, if they are few.
  let exceptions: [String]
  /// Whether some rows lack a value, and so were not counted.
  let isPartial: Bool
  /// Whether the columns are the groups, and the rows the series.
  let isAcross: Bool
}

/// What to say of groups of bars.
struct BarGroups {
  private let studies: [Study]
  private let table: Crosstab
  private let subject: Subject

  init(_ studies: [Study], title: String?) {
    (self.studies, table) = (studies, Crosstab(studies))
    subject = table.subject(like: studies[0], called: title)
  }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let main = studies.state(studies.mainCaveats)
    let data =
      [state(.groups(table.rows.count, series: table.columns))]
      + studies.state(studies.caveats).dropFirst(main.count)
    func own(_ member: Int, _ detail: Summary.Detail) -> Section {
      BarChart([studies[member]]).sections(detail)[0].about(
        member, called: studies[member].subject.title)
    }
    let each = detail == .full ? studies.indices.map { own($0, .standard) } : []
    guard studies.shareAScale, !table.completeRows.isEmpty else {
      let leads = studies.indices.prefix(detail == .full ? 0 : 6).map {
        own($0, .brief).statements[0]
      }
      let opening = state(.apart(count: studies.count))
      return detail.sections(openings: [opening], then: leads, main: main, data: data) + each
    }
    let openings = [3, 0].map {
      state(.pattern(pattern(.highest, exceptions: $0), isOpening: true))
    }
    let others =
      (studies.count > 2 ? [pattern(.lowest)] : [])
      + (table.rows.count > 1
        ? [Extreme.highest, .lowest].map { pattern($0, isAcross: true) } : [])
    let patterns = others.filter { $0.usual != nil && $0.count > 1 }.map {
      BarsFact.pattern($0, isOpening: false)
    }
    let lead: [BarsFact] = detail == .brief ? [] : exceptions + absent
    let facts: [BarsFact] =
      lead + bars.prefix(1) + patterns + widestGap
      + bars.dropFirst()
    return detail.sections(openings: openings, then: facts.map(state), main: main, data: data)
      + each
  }

  private func state(_ fact: BarsFact) -> Statement {
    Statement(
      fact: .bars(fact), subject: subject, member: 0, points: 0...studies[0].series.count - 1)
  }

  /// Returns the column that is alone at one end of the most rows, and the rows where it is not.
  private func usual(_ end: Extreme, in table: Crosstab) -> (column: Int, misses: [Int]) {
    let ends = table.completeRows.map { (row: $0, columns: table.columns(at: end, in: $0)) }
    var wins = table.columns.map { _ in 0 }
    for (_, columns) in ends where columns.count == 1 { wins[columns[0]] += 1 }
    let best = wins.firstIndex(of: wins.max() ?? 0) ?? 0
    return (best, ends.filter { $0.columns != [best] }.map { $0.row })
  }

  private func pattern(_ end: Extreme, exceptions limit: Int = 3, isAcross: Bool = false) -> Pattern
  {
    let table = isAcross ? table.turned : table
    let ((best, misses), count) = (usual(end, in: table), table.completeRows.count)
    let wins = count - misses.count
    return Pattern(
      end: end, usual: wins * 2 > count ? table.columns[best] : nil,
      rival: table.columns.count == 2 && !isAcross ? table.columns[1 - best] : nil, wins: wins,
      count: count, exceptions: misses.count <= limit ? misses.map { table.rows[$0] } : [],
      isPartial: count < table.rows.count, isAcross: isAcross)
  }

  private var exceptions: [BarsFact] {
    let (best, misses) = usual(.highest, in: table)
    guard misses.count <= 3, misses.count * 2 < table.completeRows.count else { return [] }
    return misses.map { row in
      let top = table.columns(at: .highest, in: row)
      return .exception(
        group: table.rows[row], top: top.map { table.columns[$0] },
        value: table.values[row][top[0]] ?? 0, usual: table.columns[best],
        usualValue: table.values[row][best] ?? 0)
    }
  }

  private var absent: [BarsFact] {
    let all = zip(table.rows, table.values).flatMap { group, values in
      zip(table.columns, values).filter { $1 == nil }.map { (group: group, series: $0.0) }
    }
    return all.isEmpty ? [] : [.absent(Array(all.prefix(3)), count: all.count)]
  }

  /// The highest bar, and the lowest if it differs.
  private var bars: [BarsFact] {
    let (all, width) = (table.values.flatMap { $0 }, table.columns.count)
    let extent = Tracks(studies).extent
    let ends = [(Extreme.highest, extent.upperBound), (.lowest, extent.lowerBound)]
    return ends.prefix(extent.lowerBound < extent.upperBound ? 2 : 1).map { end, value in
      let place = all.firstIndex(of: value) ?? 0
      return .bar(
        end, value: value, group: table.rows[place / width], series: table.columns[place % width],
        others: all.count { $0 == value } - 1)
    }
  }

  private var widestGap: [BarsFact] {
    let gaps = table.rows.indices.map { row -> Change in
      let present = table.values[row].compactMap { $0 }
      return Change(from: present.min() ?? 0, to: present.max() ?? 0, allowsPercent: false)
    }
    let sizes = gaps.map { $0.amount }
    guard gaps.count > 1, let widest = sizes.max(), sizes.count(where: { $0 == widest }) == 1,
      let row = sizes.firstIndex(of: widest)
    else { return [] }
    let names = [Extreme.highest, .lowest].map { table.columns[table.columns(at: $0, in: row)[0]] }
    return [.widestGap(group: table.rows[row], high: names[0], low: names[1], gaps[row])]
  }
}
