// What holds across the columns of a table.
extension TableOutline {
  /// A column that usually wins must also peak within one part in so many of the highest value.
  private static let nearTop: Double = 3
  /// A gap the other way is told if it is this share of the widest.
  private static let rivalGap: Double = 0.5
  /// Exceptions with longer names are only counted, or they would leave room for no figure.
  private static let mostExceptionWords: Int = 16
  /// The correlation of ranks that shows a link. Above it, one column is only worked out from the other.
  private static let linked: ClosedRange<Double> = 0.6...0.95
  /// This share of it must be left without the rows that are zero in both.
  private static let leastLeft: Double = 0.5

  /// The rows that are compared: those that are not wholes, and have a value in some columns.
  func rows(filling columns: [Int]) -> [Int] {
    rows.indices.filter { row in
      rows[row] != .whole && columns.allSatisfy { table.values[row][$0] != nil }
    }
  }

  func tally(_ counted: [Int], where holds: (Int) -> Bool) -> TableFact.Tally {
    let misses = counted.filter { !holds($0) }
    let areFew =
      misses.count <= Self.few && misses.count * Self.few <= counted.count
      && misses.reduce(0) { $0 + table.rows[$1].words.count } <= Self.mostExceptionWords
    return TableFact.Tally(
      wins: counted.count - misses.count, count: counted.count,
      exceptions: areFew ? misses.map { table.rows[$0] } : [],
      isPartial: counted.count < rows.count { $0 != .whole })
  }

  var rivals: [Int] { columns.indices.filter { columns[$0] != .whole } }

  /// The column that is alone the highest in most rows, unless another is far higher in the rest.
  var usualColumn: (column: Int, tally: TableFact.Tally)? {
    let rivals = rivals
    guard isComparable, rivals.count > 1 else { return nil }
    let counted = rows(filling: rivals)
    var (tops, wins): ([Int: Int], [Int]) = ([:], columns.map { _ in 0 })
    for row in counted {
      if let top = top(among: rivals, in: row) { (tops[row], wins[top]) = (top, wins[top] + 1) }
    }
    func peak(_ column: Int) -> Double {
      counted.compactMap { table.values[$0][column] }.max() ?? 0
    }
    let highest = rivals.map(peak).max() ?? 0
    return columns.places(of: .part).first {
      wins[$0] * 2 > counted.count
        && (areWholes || highest - peak($0) <= highest.magnitude / Self.nearTop)
    }.map { column in
      (column, tally(counted) { tops[$0] == column })
    }
  }

  /// How many rows each column is alone the highest in, as each candidate wins some places.
  var wins: [(name: String, count: Int)] {
    let rivals = rivals
    let tops = rows(filling: []).map { top(among: rivals, in: $0) }
    let all = rivals.map { column in
      (name: table.columns[column], count: tops.count { $0 == column })
    }
    return Array(all.filter { $0.count > 0 }.sorted { $0.count > $1.count }.prefix(Self.few))
  }

  private func top(among rivals: [Int], in row: Int) -> Int? {
    let most = rivals.compactMap { table.values[row][$0] }.max()
    let top = rivals.filter { table.values[row][$0] == most }
    return top.count == 1 ? top[0] : nil
  }

  var order: [TableFact] {
    let usual = usualColumn
    // Where many rows go to others, it matters to whom.
    if known == nil, rivals.count > 2, rows.count > Self.manyRows,
      areTallies || table.completeRows.count == rows.count,
      usual.map({ $0.tally.count - $0.tally.wins > Self.few }) ?? true
    {
      let (wins, count) = (wins, rows(filling: []).count)
      if (wins.first?.count ?? 0) * Self.few > count { return [.wins(wins, of: count)] }
    }
    // That a maximum is above the rest is no news, nor that a column is above one drawn below zero.
    guard let (column, tally) = usual, tally.isTelling, !isLimit(column),
      sunk.count + 1 < rivals.count
    else { return [] }
    let others = rivals.filter { $0 != column }
    let rival = others.count == 1 ? table.columns[others[0]] : nil
    // A tie is no reversal.
    let gaps = rows(filling: rivals).map { row in
      (row: row, size: (table.values[row][column] ?? 0) - (table.values[row][others[0]] ?? 0))
    }
    let reversals = gaps.filter { $0.size < 0 }.map { table.rows[$0.row] }
    if let rival, gaps.contains(where: { $0.size == 0 }), reversals.count < Self.few {
      var strict = tally
      strict.exceptions = reversals
      return [.orderWithTies(table.columns[column], rival: rival, strict)]
    }
    return [.order(table.columns[column], rival: rival, tally)]
  }

  /// How many rows are below zero, if most are. "Highest" and "up" would suggest gains.
  func negatives(in column: Int) -> [TableFact] {
    let counted = rows(filling: [column])
    let tally = tally(counted) { table.values[$0][column] ?? 0 < 0 }
    return counted.count > 2 && tally.wins * 2 > tally.count
      ? [.negatives(tally, in: places[column])] : []
  }

  /// The unlike measure that goes most closely with one, or against it, over many rows.
  func link(to key: Int) -> [TableFact] {
    guard !areAlike, known == nil else { return [] }
    // Headings with a word in common go together as a matter of course.
    let words = HeadingSense.stems(in: table.columns[key])
    let others = measures.filter {
      $0 != key && words.isDisjoint(with: HeadingSense.stems(in: table.columns[$0]))
    }
    func correlation(_ column: Int, in counted: [Int]) -> Double? {
      let (x, y) = (
        counted.compactMap { table.values[$0][key] }.places,
        counted.compactMap { table.values[$0][column] }.places
      )
      return counted.count < Self.mostFigures ? nil : Moments(zip(x, y).map { (x: $0, y: $1) }).r
    }
    let all = others.prefix(Self.mostFigures).compactMap { column -> (column: Int, r: Double)? in
      let counted = rows(filling: [key, column])
      // Rows with nothing in either would make a link of their own.
      let live = counted.filter { table.values[$0][key] != 0 || table.values[$0][column] != 0 }
      guard let r = correlation(column, in: counted), Self.linked.contains(r.magnitude),
        live.count == counted.count || (correlation(column, in: live) ?? 0) / r > Self.leastLeft
      else { return nil }
      return (column: column, r: r)
    }
    return all.max { $0.r.magnitude < $1.r.magnitude }.map {
      [.link(places[key], places[$0.column], Direction(of: $0.r))]
    } ?? []
  }

  var widestGap: [TableFact] {
    let pair = rivals
    guard isComparable, pair.count == 2 else { return [] }
    let gaps = steps(from: pair[0], to: pair[1])
    guard gaps.count > 2, let widest = sole(gaps, by: { $0.magnitude }),
      let size = gaps.first(where: { $0.row == widest })?.size
    else { return [] }
    let contrary = sole(gaps.filter { $0.size.magnitude >= Self.rivalGap * size.magnitude }) {
      -$0 * size
    }
    // Both values of a row that leads in both have been told.
    return [widest, contrary].compactMap { $0 }.prefix { row in
      !pair.allSatisfy { top(in: $0).contains(row) }
    }.compactMap { row in
      guard let first = entry(row, pair[0]), let second = entry(row, pair[1]) else { return nil }
      let (high, low) = first.value > second.value ? (first, second) : (second, first)
      return .widestGap(row: table.rows[row], high: high, low: low, isContrary: row != widest)
    }
  }

  /// Returns the difference between two columns, for each part that has both.
  private func steps(from start: Int, to end: Int) -> [(row: Int, size: Double)] {
    rows(filling: [start, end]).filter { rows[$0] == .part }.map { row in
      let (from, to) = (table.values[row][start] ?? 0, table.values[row][end] ?? 0)
      return (row: row, size: Change(from: from, to: to, allowsPercent: false).amount)
    }
  }

  /// Returns the one row whose step scores highest, if that is above zero.
  private func sole(_ steps: [(row: Int, size: Double)], by score: (Double) -> Double) -> Int? {
    let best = steps.map { score($0.size) }.max() ?? 0
    let found = steps.filter { score($0.size) == best }
    return best > 0 && found.count == 1 ? found[0].row : nil
  }

  // MARK: Columns that are periods

  /// The latest fact, unless there is only one and so the forecast is the only move.
  private var end: Int { (known?.count ?? 0 > 1 ? known?.count ?? 0 : table.columns.count) - 1 }

  /// Who is highest in a last period that is a forecast, if no move has told it.
  var outlook: [TableFact] {
    end < table.columns.count - 1
      ? leads(in: [table.columns.count - 1], limit: 1).map(TableFact.highest) : []
  }

  /// A period between the ends that is highest for most rows, which the ends would hide.
  var topPeriod: [TableFact] {
    usualColumn.map { $0.column < end && ![0, key].contains($0.column) } == true ? order : []
  }

  var moves: [TableFact] {
    let counted = rows(filling: [0, end])
    func way(_ row: Int) -> Direction {
      Direction(of: (table.values[row][end] ?? 0) - (table.values[row][0] ?? 0))
    }
    let (up, down) = (counted.count { way($0) == .rising }, counted.count { way($0) == .falling })
    let usual: Direction = up + down == 0 ? .flat : up >= down ? .rising : .falling
    var tally = tally(counted) { way($0) == usual }
    guard tally.isTelling else { return [] }
    // Those that stood still are not named with those that went back.
    if min(up, down) > 0, up + down < counted.count { tally.exceptions = [] }
    return [
      .moves(from: table.columns[0], to: table.columns[end], usual, tally, against: min(up, down))
    ]
  }

  /// Who led at first, any peak between the ends, and the largest rise and fall. Those go by
  /// amount, so that a tiny base is not the story.
  var changes: [TableFact] {
    let (key, steps) = (key, steps(from: 0, to: end))
    // Both ends are told of the leader, and of a first leader that is now just behind it.
    let (ranks, starters) = (ranks(in: key).prefix(Self.few), top(in: 0))
    let told =
      (key == end && top(in: key).count == 1 ? top(in: key) : [])
      + starters.filter { row in
        key == end && starters.count == 1
          && ranks.contains { $0.count == 1 && $0.value == table.values[row][key] }
      }
    let least = Self.trifle * (steps.map { $0.size.magnitude }.max() ?? 0)
    let seen = steps.filter { $0.size.magnitude >= least }
    let movers = [sole(seen) { $0 }, sole(seen) { -$0 }].compactMap { $0 }.filter {
      !told.contains($0)
    }.compactMap { row in
      entry(row, 0).flatMap { from in entry(row, end).map { (row: row, from: from, to: $0) } }
    }.sorted { ($0.to.value - $0.from.value).magnitude > ($1.to.value - $1.from.value).magnitude }
    let parts = rows.places(of: .part)
    // A value that all start from puts none ahead.
    let ends = Set([0, end]).sorted().filter { ![top(in: key), parts].contains(top(in: $0)) }
    let peaks = parts.map { table.values[$0].compactMap { $0 }.max() ?? -.infinity }
    let highest = peaks.max().flatMap { peaks.firstIndex(of: $0) }.map { [parts[$0]] } ?? []
    return leads(in: ends, limit: Self.few).map(TableFact.highest)
      + movers.map { .mover(table.rows[$0.row], from: $0.from, to: $0.to) }
      + turns(of: highest, at: [.highest])
  }

  /// Returns where some rows go beyond both their first value and the one that they are ranked by.
  func turns(of rows: [Int], at extremes: [Extreme] = [.highest, .lowest]) -> [TableFact] {
    guard known != nil else { return [] }
    let told = [0, key]
    return rows.flatMap { row in
      extremes.compactMap { extreme -> TableFact? in
        let found = table.columns(at: extreme, in: row)
        guard found.count == 1, found[0] < end, !told.contains(found[0]) else { return nil }
        return entry(row, found[0]).map { .turn(table.rows[row], extreme, $0) }
      }
    }
  }
}

extension [Double] {
  /// The place of each among them all, from the least. Ties share the middle of theirs.
  fileprivate var places: [Double] {
    var spans: [Double: (first: Int, last: Int)] = [:]
    for (place, value) in sorted().enumerated() {
      spans[value] = (spans[value]?.first ?? place, place)
    }
    return compactMap { spans[$0].map { Double($0.first + $0.last) / 2 } }
  }
}
