import AudioGraphKit

/// Finds the rows of positions that only add up others, whatever they are called.
struct SumRows {
  private(set) var places: Set<Int> = []

  /// Each is compared with every other row.
  private static let mostSuspects: Int = 200

  init(among rows: [PositionRow]) {
    guard let table = rows.first?.table else { return }
    let (worths, areCash) = (rows.map { $0.worth }, rows.map { $0.isCash })
    let valued = rows.indices.filter { worths[$0] != nil && !table.isTotal(rows[$0].row) }
    let isCounted = table.has(.quantity)
    // Among bare values, only one at either end can be told from chance.
    let suspects = valued.filter {
      !areCash[$0] && rows[$0].price == nil && (rows[$0].quantity == nil || !rows[$0].isCoded)
        && (isCounted || ([valued.first, valued.last].contains($0) && !rows[$0].isCoded))
    }
    let bare = Set(suspects.filter { isCounted && rows[$0].quantity == nil })
    var twins: Set<Int> = []
    for index in suspects.prefix(Self.mostSuspects) {
      func length(of run: [Int]) -> Int? {
        var (sum, count) = (0.0, 0.0)
        for (length, other) in zip(1..., run) {
          (sum, count) = (sum + (worths[other] ?? 0), count + (rows[other].quantity ?? 0))
          let isAlone =
            length == 1 && (!bare.contains(index) || rows[index].isCoded || bare.contains(other))
          if !isAlone, isCounted || length == run.count,
            Totals.isMoney(worths[index] ?? 0, theSum: sum, of: length),
            rows[index].quantity.map({ $0.tidied == count.tidied }) != false
          {
            return length
          }
        }
        return nil
      }
      // It may stand under its rows or over them, and count their cash or not.
      let others = valued.filter { $0 != index && !places.contains($0) }
      let runs = [others.filter { $0 < index }.reversed(), others.filter { $0 > index }]
        .flatMap { [$0, $0.filter { !bare.contains($0) }] }.flatMap {
          [$0, $0.filter { !areCash[$0] }]
        }
      guard let longest = runs.compactMap(length).max() else { continue }
      places.insert(index)
      if longest == 1 { twins.insert(index) }
    }
    // One row that equals one other is a group of one only among other groups.
    if twins.count == 1, places == twins { places = [] }
  }
}
