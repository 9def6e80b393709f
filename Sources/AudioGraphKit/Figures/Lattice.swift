/// Points that lie in rows and columns. They are in order row by row, and some may be lacking.
package struct Lattice: Sendable {
  let rows: [String]
  let columns: [String]
  /// Where each point is.
  let cells: [(row: Int, column: Int)]

  /// Returns the points of the row that holds one.
  func row(holding index: Int) -> Range<Int> {
    let row = cells[index].row
    return cells.partitionIndex { $0.row >= row }..<cells.partitionIndex { $0.row > row }
  }

  /// Returns the point so many down the same column, or the furthest there is, or nil if there is
  /// none that way.
  func point(_ count: Int, below index: Int, in window: ClosedRange<Int>) -> Int? {
    var (found, left, point): (Int?, UInt, Int) = (nil, count.magnitude, index + count.signum())
    while left > 0, window.contains(point) {
      if cells[point].column == cells[index].column { (found, left) = (point, left - 1) }
      point += count.signum()
    }
    return found
  }
}
