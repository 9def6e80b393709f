// What a presenter needs if it cannot ask the cursor as it goes, as a saved page cannot.
extension Cursor {
  /// Returns what would be said here, whatever came before.
  package func message(_ answer: Answer) -> Message { tell(answer).fullMessage }

  /// Moves to a point in view, and says nothing.
  package mutating func stand(on target: Int) { index = target.clamped(to: study.window) }

  /// Returns a move from the current point to itself, as if it were some change.
  package func move(with change: Change) -> Move {
    Move(from: point, to: point, change: change, isSingleStep: false)
  }

  /// The last second that the current point covers, by which another series is matched to it.
  package var lastSecond: Seconds? {
    point.time.map { (study.domain.precision?.period?.times(around: $0).upperBound ?? $0).seconds }
  }
}

extension Study {
  /// The first point in view of each doubt.
  package var doubtedPoints: [Int] {
    doubts.map { [$0.point.index] + $0.others.map { $0.point.index } } ?? []
  }

  /// Returns the means of so many days up to some points, leaving out those that have too few.
  package func averages(days: Int, at indices: [Int]) -> [(index: Int, value: Double)] {
    indices.compactMap { index in average(days: days, at: index).map { (index, $0.value) } }
  }
}
