// Tables that no one column speaks for.
extension TableOutline {
  /// So many chances in a row, each within the one before, are the stages of a contest.
  private static let leastStages: Int = 4
  private static let nearlyAll: Double = 0.85
  /// A few columns whose means are this many times apart are not averaged.
  private static let unlike: Double = 3
  /// Of more rows than this, each column is told by how many it tops.
  static let manyRows: Int = 24

  /// Ranks the rows by their means, where several like columns do not simply agree on a leader, and none
  /// is so plainly the highest that it is the one to rank.
  var overall: [TableFact]? {
    let (parts, rivals) = (rows.places(of: .part), rivals)
    guard areAlike, !areTallies, known == nil, !areWholes, bands(in: key) == nil, parts.count > 2,
      !table.columns.contains(where: HeadingSense.hintsAtWhole), !columns.contains(.whole),
      !rows.contains(.whole), rivals.count > 2, !hasTopColumn,
      rivals.count > Self.few || (leads(in: rivals, limit: 1).count > 1 && areOfASize(rivals))
    else { return nil }
    let entries = rows.indices.map { row in rivals.compactMap { entry(row, $0) } }
    guard parts.allSatisfy({ entries[$0].count * 2 > rivals.count }) else { return nil }
    let means = entries.map { all in
      (all.reduce(0) { $0 + $1.value } / Double(max(1, all.count))).tidied
    }
    let ranked = parts.sorted { (means[$0], $1) > (means[$1], $0) }
    let (first, last) = (ranked[0], ranked[ranked.count - 1])
    guard rows.indices.allSatisfy({ $0 == first || means[$0] < means[first] }) else { return nil }
    func reach(_ row: Int) -> TableFact.Reach {
      let isListed =
        rivals.count <= Self.few && entries[row].count == rivals.count
        && entries[first].count == rivals.count
      return (name: table.rows[row], values: entries[row].map { $0.value }, isListed: isListed)
    }
    let sorted = entries[first].sorted { $0.value < $1.value }
    let isRange = sorted.count > Self.few
    let leader = TableFact.overall(
      table.rows[first], isRange ? [sorted[0], sorted[sorted.count - 1]] : entries[first],
      isRange: isRange)
    let isOfNamed = rows.places(of: .remainder).contains { means[$0] <= means[last] }
    let lowest: [TableFact] =
      means[last] < means[ranked[ranked.count - 2]]
      ? [.overallLowest(reach(last), isOfNamed: isOfNamed)] : []
    // Columns that someone else tops, the highest first.
    let upsets = rivals.filter { !top(in: $0).contains(first) }.sorted {
      peak(of: $0) > peak(of: $1)
    }
    let next = TableFact.overallNext(ranked.dropFirst().dropLast().prefix(2).map(reach))
    if let bandMeans { return [leader, next, bandMeans] + lowest }
    return [leader, next] + lowest + columnMeans
      + leads(in: upsets, limit: 2).prefix(2).map(TableFact.highest)
  }

  private func areOfASize(_ columns: [Int]) -> Bool {
    let sizes = columns.map { mean(of: $0).magnitude }
    return sizes.max() ?? 0 <= Self.unlike * (sizes.min() ?? 0)
  }

  /// Ranks the columns by how many rows have a 1 in them, where every value is 0 or 1.
  var ticks: [TableFact]? {
    guard table.isOfTicks, known == nil else { return nil }
    let counts = columns.indices.map { column in
      (name: table.columns[column], count: table.values.count { $0[column] == 1 })
    }.sorted { $0.count > $1.count }
    return [.ticks(Array(counts.prefix(2 * Self.few)), of: rows.count)]
  }

  /// Whether one column is above the others in all but a few rows.
  var hasTopColumn: Bool {
    usualColumn.map { Double($0.tally.wins) >= Self.nearlyAll * Double($0.tally.count) } == true
  }

  /// The mean of each column, if they are a few bands such as ages, which have a shape of their own.
  private var bandMeans: TableFact? {
    guard table.completeRows.count == rows.count, columns.allSatisfy({ $0 == .part }),
      Bands(table.columns, columns.indices.map(mean(of:)))?.isCourse == false
    else { return nil }
    return .bandMeans(columns.indices.map { (place: places[$0], value: mean(of: $0)) })
  }

  func mean(of column: Int) -> Double {
    (table.values.reduce(0) { $0 + ($1[column] ?? 0) } / Double(rows.count)).tidied
  }

  /// The columns that are highest and lowest on average, over the rows that have them all.
  private var columnMeans: [TableFact] {
    guard table.completeRows.count == rows.count else { return order }
    let means = columns.places(of: .part).map { (name: table.columns[$0], value: mean(of: $0)) }
      .sorted { $0.value > $1.value }
    guard columns.allSatisfy({ $0 == .part }), means[0].value > means[1].value,
      means[means.count - 1].value < means[means.count - 2].value,
      means[0].value - means[means.count - 1].value > Self.trifle * means[0].value.magnitude
    else { return order }
    return [.means(highest: means[0], lowest: means[means.count - 1])]
  }

  /// Ranks the answers, where rows add up to a whole and are few or mostly agree on the commonest.
  var answers: [TableFact]? {
    let (parts, order) = (rows.places(of: .part), order)
    guard areWholes, known == nil, rivals.count > 2, parts.count > 2 else { return nil }
    guard parts.count <= Self.manyRows else {
      let leaders = leads(in: rivals, limit: 1).prefix(Self.few).map(TableFact.highest)
      let wins = wins
      return wins.isEmpty ? nil : [.wins(wins, of: rows(filling: []).count)] + leaders
    }
    // Of more than a few rows that disagree, it matters who leads.
    guard !rows.contains(.remainder), !order.isEmpty || parts.count <= 2 * Self.few else {
      return nil
    }
    func spread(_ column: Int) -> Double {
      let all = ranks(in: column)
      return (all.first?.value ?? 0) - (all.last?.value ?? 0)
    }
    let usual = usualColumn?.column ?? key
    let others = rivals.filter { $0 != usual }.sorted { spread($0) > spread($1) }
    // A survey puts the answer that it is about first.
    let told = [usual] + others.enumerated().filter { $0 < Self.few - 1 || $1 == 0 }.map { $1 }
    // Several answers that each go one way show that the rows have an order, whatever their labels.
    let isOrdered =
      bands(in: usual) != nil
      || (parts.count > Self.few && told.count { way(of: $0, along: parts) != .flat } > 1)
    return order + told.compactMap { range(of: $0, along: parts, isOrdered: isOrdered) }
  }

  /// Returns which way a column goes from each of some rows to the next, or flat if it has no one way.
  private func way(of column: Int, along parts: [Int]) -> Direction {
    let all = parts.compactMap { table.values[$0][column] }
    let turns = all.count == parts.count ? Bands.course(of: all) : []
    return turns.count == 2 ? Direction(of: all[all.count - 1] - all[0]) : .flat
  }

  private func range(of column: Int, along parts: [Int], isOrdered: Bool) -> TableFact? {
    let way = isOrdered ? self.way(of: column, along: parts) : .flat
    let all = parts.compactMap { row in
      table.values[row][column].map {
        TableFact.Entry(
          place: TableFact.Place(name: table.rows[row], kind: "category"), value: $0,
          subject: subjects[column])
      }
    }
    guard let from = way == .flat ? all.min(by: { $0.value < $1.value }) : all.first,
      let to = way == .flat ? all.max(by: { $0.value < $1.value }) : all.last,
      from.value != to.value
    else { return nil }
    return .spread(table.columns[column], from: from, to: to, way)
  }

  /// Gives every row's share for one side, where a few rows are each split two ways.
  var split: [TableFact]? {
    let all = ranks(in: key)
    guard areWholes, known == nil, rivals.count == 2, rows.allSatisfy({ $0 == .part }),
      bands(in: key) == nil,
      (Self.few + 1...Bands.most.single).contains(all.count), all.count == rows.count
    else { return nil }
    return leads(in: [key], limit: 1).map(TableFact.highest) + [
      .next(Array(all.dropFirst()), in: places[key])
    ] + order
  }

  /// The last of some columns that are the chances of reaching each stage, which is the outcome.
  var lastStage: Int? {
    var (run, found): (Int, Int?) = (0, nil)
    for column in columns.indices {
      let isChance =
        subjects[column].measure.isPercentage
        || table.values.allSatisfy { (0...1).contains($0[column] ?? 0) }
      let isWithin =
        run > 0 && table.values.allSatisfy { $0[column] ?? 0 <= $0[column - 1] ?? .infinity }
      run = !isChance ? 0 : isWithin ? run + 1 : 1
      if run >= Self.leastStages { found = column }
    }
    return found
  }

  /// Returns a column's values in the order of the rows, if those are bands.
  func bands(in column: Int, limit: Int = Bands.most.single) -> Bands? {
    let parts = rows.places(of: .part).filter { table.values[$0][column] != nil }
    return Bands(
      parts.map { table.rows[$0] }, parts.compactMap { table.values[$0][column] }, limit: limit)
  }

  /// Where the rows are bands: both values of a few, the course of each of some like columns, or else
  /// one column.
  func inOrder(_ shown: [Int]) -> [TableFact] {
    func told(_ columns: [Int], limit: Int) -> [(bands: Bands, place: TableFact.Place)] {
      columns.compactMap { column in
        bands(in: column, limit: limit).map { (bands: $0, place: places[column]) }
      }
    }
    let (count, pair) = (
      rows.places(of: .part).count, known.map { [0, $0.upperBound - 1] } ?? Array(columns.indices)
    )
    let both =
      areAlike && Set(pair).count == 2 && count <= Bands.most.paired ? told(pair, limit: count) : []
    let courses =
      isComparable && known == nil && count > Self.few + 1
        && (both.count == 2 || count > Bands.most.paired)
        && (areAlike || shown.count <= Bands.most.single)
      ? told(Array(shown.prefix(Self.few)), limit: 0) : []
    if courses.count < 2, both.map({ $0.bands.ranks.count }) == [count, count] {
      return [.inOrder(both)]
    }
    return (courses.count > 1 ? courses : told([shown[0]], limit: Bands.most.single)).map {
      .inOrder([$0])
    }
  }

  func peak(of column: Int) -> Double {
    top(in: column).first.flatMap { table.values[$0][column] } ?? -.infinity
  }
}
