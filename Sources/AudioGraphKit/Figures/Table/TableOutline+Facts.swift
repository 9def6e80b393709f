// Which facts a table is told by, and in what order.
extension TableOutline {
  /// Of more ranks or measures than this, the last is only the end of a tail.
  private static let longTail: Int = 12
  /// Of unlike measures, so many have their leaders told beside the one that is ranked.
  private static let mostMeasures: Int = 5

  /// Returns the facts in order of importance. There is at least one.
  func facts(_ detail: Summary.Detail, columnLimit: Int) -> [TableFact] {
    let (key, isFull) = (key, detail == .full)
    let ranks = ranks(in: key).map { $0.naming(atMost: isFull ? detail.reach.names : Self.few) }
    let sunk = sunk.filter { $0 != key }
    let unseen = sunk + (areTallies && !isFull ? trifles(beside: key) : [])
    let shown =
      [key] + (known != nil ? [] : otherColumns(than: key).filter { !unseen.contains($0) })
    func values(_ standing: Standing) -> [TableFact] {
      rows.places(of: standing).compactMap { row in
        let entries = shown.compactMap { entry(row, $0) }.prefix(columnLimit)
        return entries.isEmpty
          ? nil : .values(of: table.rows[row], Array(entries), since: since(row, key))
      }
    }
    let wholes = values(.whole)
    // Only the wholes may have both figures.
    if let yardsticks, !rows(filling: [yardsticks.figure, yardsticks.marks[0]]).isEmpty {
      return wholes + againstYardstick(yardsticks, limit: columnLimit)
    }
    if hasRowUnits {
      let most = isFull ? .max : columnLimit == 1 ? 1 : Self.mostMeasures
      return rows.indices.compactMap { row in
        let entries = columns.indices.compactMap { entry(row, $0) }.prefix(most)
        return entries.isEmpty ? nil : .values(of: table.rows[row], Array(entries), since: nil)
      }
    }
    // A remainder matters if it is as high as those that are named.
    let floor = ranks.count > Self.few + 1 && !isFull ? ranks[Self.few - 1].value : -.infinity
    let high = values(.remainder).filter {
      if case .values(_, let entries, _) = $0 { entries[0].value >= floor } else { true }
    }
    // So does one that is above the rest in another column, since its leader is "apart from" it.
    let remainders = high + upsets(in: shown.dropFirst().prefix(Self.few), below: floor, in: key)
    if let facts = ticks ?? overall ?? answers ?? (detail == .brief ? nil : split) {
      if !facts.isEmpty { return wholes + facts + remainders }
    }
    // Two rows of a few values are sooner read out than ranked.
    if rows.places(of: .part).count == 2, shown.count <= min(Self.few, columnLimit),
      known.map({ $0.count == columns.count }) ?? (!columns.contains(.whole) && kind != .stack),
      let leader = top(in: key).first
    {
      let both = values(.part)
      return wholes + turns(of: rows.places(of: .whole))
        + (leader == rows.firstIndex(of: .part) ? both : both.reversed())
        + turns(of: rows.places(of: .part)) + values(.remainder)
    }
    // The parts of a total are told for its leader, and do not crowd its sentence.
    let isTotalled = columns[key] == .whole
    let isMixed = isMixed && !isFull
    var leads =
      isTotalled || isMixed
      ? leads(in: [key], limit: 1)
        + leads(in: Array(shown.dropFirst()), limit: columnLimit)
      : leads(in: shown, limit: columnLimit)
    guard !leads.isEmpty else { return wholes + values(.remainder) }
    // One that leads everywhere is told from end to end, which shows any gradient.
    let parts = columns.places(of: .part)
    if !areTallies, leads.count == 1, leads[0].more > 0, columnLimit == Self.few,
      shown.count == parts.count,
      leads[0].entries.count + leads[0].more == parts.count,
      let row = top(in: key).first
    {
      leads[0].entries = [0, parts.count / 2, parts.count - 1].compactMap { entry(row, parts[$0]) }
    }
    let leader = leads[0].rank.count == 1 ? top(in: key).first : nil
    (leads[0].isOfRest, leads[0].since) = (!wholes.isEmpty, leader.flatMap { since($0, key) })
    let bands = detail == .brief ? [] : inOrder(shown)
    let areAllBanded = bands.reduce(0) { $0 + $1.bandedColumns } > 1
    let isPatternFirst = detail == .brief || (areWholes && known == nil)
    var ranking: [TableFact] = []
    if isTotalled, !isMixed, let leader {
      let parts = shown.dropFirst().compactMap { entry(leader, $0) }.sorted { $0.value > $1.value }
      if !parts.isEmpty {
        ranking.append(.values(of: table.rows[leader], Array(parts.prefix(Self.few)), since: nil))
      }
    }
    let followers = ranks.dropFirst().dropLast().prefix(isFull ? detail.reach.ranks : Self.few - 1)
    let rest = leads.count == 1 && detail != .brief && bands.isEmpty ? pairedRest(in: key) : nil
    if let rest {
      ranking.append(rest)
    } else if !bands.isEmpty {
      ranking += bands
    } else if !followers.isEmpty {
      let passed = rows.places(of: .remainder).filter {
        Array(followers).enclose(table.values[$0][key] ?? .infinity, under: ranks[0].value)
      }
      ranking.append(.next(Array(followers), in: places[key], apart: passed.map { table.rows[$0] }))
    }
    // In a long tail over periods, which comes last is a matter of dust.
    let isDust =
      known != nil && !isFull && ranks.count > Self.longTail
      && ranks.suffix(Self.few).allSatisfy { $0.value.magnitude < Self.trifle * ranks[0].value }
    var lowest = bands.isEmpty && rest == nil && !isDust ? lowest(beside: key, ranks) : []
    // The leader's own parts have been told.
    let isTold = isTotalled && leader != nil
    let others =
      isMixed && !areAllBanded
      ? ends(beside: key)
      : leads.dropFirst().filter { !isTold || $0.rank.positions != leads[0].rank.positions }
        .prefix(isFull ? leads.count : Self.few).map(summed)
    let pattern = known != nil ? topPeriod + moves : areAlike ? order : []
    let middle = ranks.middleHalf.flatMap {
      $0.lowerBound > ranks[ranks.count - 1].value
        ? [TableFact.middle($0, in: places[key], subjects[key])] : nil
    }
    lowest += known == nil ? middle ?? [] : []
    // Among tallies, or beside a figure for everyone, the comparison of the columns is the story.
    if areTallies || (isTotalled && places[key].kind != nil && rivals.count == 2), wholes.isEmpty,
      !pattern.isEmpty
    {
      return pattern + [.highest(leads[0])] + ranking + lowest + others + remainders
    }
    // Where most bars hang below zero, the lowest is the one that stands out.
    if known == nil, areAlike, !isTotalled, sunk.isEmpty, case let below = negatives(in: key),
      !below.isEmpty,
      case .lowest(let rank, _, _)? = lowest.first, -rank.value > 2 * ranks[0].value.magnitude
    {
      let highest = [TableFact.highest(leads[0])] + others
      return wholes + below + lowest + highest + pattern + remainders
    }
    // Who leads elsewhere comes before who is next in one column.
    let isLedFirst =
      known == nil && !isTotalled && !areWholes && areAlike && detail != .brief && bands.isEmpty
    let early =
      isLedFirst
      ? (hasTopColumn && rivals.count > 2 ? pattern + ranking + others : others + pattern + ranking)
      : isPatternFirst ? pattern + ranking : ranking + pattern
    let late =
      known != nil
      ? outlook + (areAllBanded ? [] : changes) + lowest
      : isTotalled
        ? lowest + share + others
        : isLedFirst ? lowest + widestGap : lowest + link(to: key) + (areAllBanded ? [] : others)
    return wholes + turns(of: rows.places(of: .whole)) + [.highest(leads[0])] + negatives(in: key)
      + early + depths(of: sunk) + late
      + remainders
  }

  private func trifles(beside key: Int) -> [Int] {
    let least = Self.trifle * peak(of: key)
    return columns.indices.filter { peak(of: $0) < least }
  }

  private func depths(of sunk: [Int]) -> [TableFact] {
    let all = sunk.compactMap { column in ranks(in: column).last.map { (rank: $0, column: column) }
    }
    return all.sorted { $0.rank.value < $1.rank.value }.prefix(2).map {
      .lowest(
        $0.rank.naming(atMost: Self.few), in: places[$0.column],
        isOfNamed: rows.contains(.remainder))
    }
  }

  private func upsets(in others: ArraySlice<Int>, below floor: Double, in key: Int) -> [TableFact] {
    rows.places(of: .remainder).compactMap { row in
      let topped = others.compactMap { column in
        entry(row, column).flatMap { $0.value > peak(of: column) ? $0 : nil }
      }
      return topped.isEmpty || table.values[row][key] ?? floor >= floor
        ? nil : .values(of: table.rows[row], topped, since: nil)
    }
  }

  /// The last of a column's ranks or, of two like columns, of the one that goes lower.
  private func lowest(beside key: Int, _ own: [Rank]) -> [TableFact] {
    var (column, all) = (key, own)
    if known == nil, areAlike, !areWholes, columns == [.part, .part], sunk.isEmpty,
      let floor = own.last?.value,
      case let other = ranks(in: 1 - key), other.last?.value ?? floor < floor, other.count > 1
    {
      (column, all) = (1 - key, other.map { $0.naming(atMost: Self.few) })
    }
    return all.dropFirst().suffix(1).map { rank in
      .lowest(
        rank, in: places[column],
        isOfNamed: rows.places(of: .remainder).contains {
          table.values[$0][column] ?? .infinity <= rank.value
        })
    }
  }

  /// Both values of each of a few rows after the leader, where there are two like columns.
  private func pairedRest(in key: Int) -> TableFact? {
    let (ranks, shown) = (ranks(in: key), [key] + otherColumns(than: key))
    guard known == nil, areAlike, columns == [.part, .part],
      (Self.few...Self.mostMeasures).contains(ranks.count), ranks.allSatisfy({ $0.count == 1 }),
      table.completeRows.count == rows.count,
      rows.places(of: .remainder).allSatisfy({
        table.values[$0][key] ?? 0 < ranks[ranks.count - 1].value
      })
    else { return nil }
    let sorted = rows.places(of: .part).sorted {
      table.values[$0][key] ?? 0 > table.values[$1][key] ?? 0
    }
    return .overallNext(
      sorted.dropFirst().map { row in
        (name: table.rows[row], values: shown.compactMap { table.values[row][$0] }, isListed: true)
      })
  }

  /// Of many unlike measures, who alone leads in the first few. The last of a short table is often
  /// its outcome, unless there are stages.
  private func ends(beside key: Int) -> [TableFact] {
    let parts = columns.places(of: .whole) + measures
    guard lastStage == nil else {
      return leads(in: parts.prefix(1).filter { $0 != key && isTelling($0) }, limit: 1).map(
        TableFact.highest)
    }
    let others = parts.filter {
      $0 != key && top(in: $0).count == 1 && (isTelling($0) || ranks(in: $0).count > 2 * Self.few)
    }
    let last = others.count <= Self.longTail ? others.suffix(1) : []
    let told = others.dropLast(last.count).prefix(Self.mostMeasures - last.count) + last
    return leads(in: Array(told), limit: Self.few).map(TableFact.highest)
  }

  /// Returns a lead or, if many of many rows share it, where that column's values mostly lie.
  private func summed(_ lead: TableFact.Lead) -> TableFact {
    guard lead.rank.count > Self.few,
      let column = table.columns.firstIndex(of: lead.entries[0].place.name),
      let middle = ranks(in: column).middleHalf
    else { return .highest(lead) }
    return .middle(middle, in: places[column], subjects[column])
  }

  /// Answers keep their order. Other columns come by size, and remainders last.
  private func otherColumns(than key: Int) -> [Int] {
    var parts = columns.places(of: .part)
    if areWholes, let usual = usualColumn?.column {
      parts = [usual] + parts.filter { $0 != usual }
    } else if isComparable, !areWholes {
      let tops = table.columns.indices.map(peak(of:))
      parts.sort { (tops[$0], $1) > (tops[$1], $0) }
    }
    return (columns.places(of: .whole) + parts + columns.places(of: .remainder)).filter {
      $0 != key
    }
  }
}
