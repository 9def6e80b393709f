import AudioGraphKit

/// The line that each row of a draft came from, kept as runs so that a tidy file needs only one.
struct RowLines {
  private var runs: [(start: Int32, line: Int32, step: Int32)] = []
  private var count: Int32 = 0

  /// Adds rows from lines that follow one another.
  mutating func append(_ number: Int, count added: Int = 1) {
    let line = Int32(clamping: number)
    defer { count += Int32(added) }
    if let run = runs.last {
      let step = count - run.start == 1 ? line - run.line : run.step
      if Int64(run.line) + Int64(step) * Int64(count - run.start) == line, added == 1 || step == 1 {
        runs[runs.count - 1].step = step
        return
      }
    }
    runs.append((count, line, 1))
  }

  subscript(row: Int) -> Int {
    let run = runs[runs.partitionIndex { $0.start > row } - 1]
    return Int(run.line) + Int(run.step) * (row - Int(run.start))
  }

  mutating func reverse() {
    let ends = runs.dropFirst().map { $0.start } + [count]
    runs = zip(runs, ends).map { (count - $1, $0.line + $0.step * ($1 - 1 - $0.start), -$0.step) }
    runs.reverse()
  }

  func selecting(_ rows: [Int]) -> RowLines {
    var chosen = RowLines()
    for row in rows { chosen.append(self[row]) }
    return chosen
  }
}
