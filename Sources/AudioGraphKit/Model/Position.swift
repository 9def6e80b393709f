/// A place on the horizontal axis, which means the same in any series.
package enum Position: Hashable, Sendable {
  case time(Timestamp)
  /// A row's number, from 1.
  case step(Int)
  case label(String)
  /// A place on a numeric axis.
  case number(Double)

  package var time: Timestamp? { if case .time(let time) = self { time } else { nil } }

  /// What steps and numbers are put in order by.
  package var rank: Double? {
    switch self {
    case .step(let number): Double(number)
    case .number(let number): number
    case .time, .label: nil
    }
  }
}

/// A point to come back to, in this series or another.
package struct Bookmark: Hashable, Sendable {
  let position: Position
  /// How many earlier points have the same position.
  let repeats: Int
  /// How much time the position covers.
  let precision: Precision?
}

/// A stretch of the horizontal axis. It includes both ends, and one that is nil is open.
package struct Span: Hashable, Sendable {
  package var from: Position?
  package var to: Position?

  package init(from: Position? = nil, to: Position? = nil) { (self.from, self.to) = (from, to) }

  package init(_ times: ClosedRange<Timestamp>) {
    self.init(from: .time(times.lowerBound), to: .time(times.upperBound))
  }
}
