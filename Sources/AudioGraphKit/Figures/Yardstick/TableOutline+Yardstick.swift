extension TableOutline {
  /// How many rows are above their yardstick, which are furthest each way, and which is highest.
  func againstYardstick(_ roles: Yardsticks, limit: Int) -> [TableFact] {
    let (figure, mark) = (roles.figure, roles.marks[0])
    func gap(_ row: Int, from mark: Int) -> Double {
      (table.values[row][figure] ?? 0) - (table.values[row][mark] ?? 0)
    }
    let orders = roles.marks.map { mark -> TableFact in
      let counted = rows(filling: [figure, mark])
      func side(_ row: Int) -> Direction { Direction(of: gap(row, from: mark)) }
      let way: Direction =
        counted.count { side($0) == .rising } >= counted.count { side($0) == .falling }
        ? .rising : .falling
      return .side(
        table.columns[figure], way, mark: table.columns[mark], tally(counted) { side($0) == way })
    }
    let gaps = rows(filling: [figure, mark]).map { (row: $0, size: gap($0, from: mark)) }.sorted {
      $0.size.magnitude > $1.size.magnitude
    }
    var named: [Int] = []
    let ways: [Direction] = gaps[0].size > 0 ? [.rising, .falling] : [.falling, .rising]
    let sides = ways.compactMap { way -> TableFact? in
      let all = gaps.filter { Direction(of: $0.size) == way }
      let told = all.prefix(
        gaps.count <= 2 * limit && limit > 1 ? all.count : all.count > limit ? min(2, limit) : limit
      )
      named += told.map { $0.row }
      let each = told.compactMap { row, _ in
        entry(row, figure).map {
          (row: table.rows[row], own: $0, mark: table.values[row][mark] ?? 0)
        }
      }
      return all.isEmpty ? nil : .beyond(way, each, areAll: told.count == all.count)
    }
    let isLeaderTold = top(in: figure).contains(where: named.contains)
    return orders.prefix(1) + sides + orders.dropFirst()
      + leads(in: isLeaderTold ? [] : [figure], limit: 1).map(TableFact.highest)
  }
}
