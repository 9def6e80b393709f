/// One thing that is true of a line.
package enum LineFact: Sendable {
  /// The latest value and the change from the first.
  case headline(Move, count: Int, Length)
  case row(latest: DataPoint, Move?)
  /// The least and greatest values, without dates.
  case range(low: Double, high: Double)
  /// The extremes that no other sentence gives, in order of time.
  case extremes([Landmark], Length)
  /// Phases told in one sentence. `continues` when an earlier sentence began the story.
  case story([Chapter], continues: Bool, Length)
  case latestMove(Move)
  case largestMove(Move)
  case largestMoves([Move])
  case returns([(Lookback, Change)])
  case belowHigh(Change)
  case drawdown(Drawdown)
  case meanPercent(Double)
  case meanAmount(Double, Digits)
  case averages([Average])
  case tradedExtremes([(Extreme, price: Double, DataPoint)])
  case volume(DataPoint, multiple: Double, isSinceSplit: Bool)
  case count(Int)

  package struct Landmark: Sendable {
    let extreme: Extreme
    let point: DataPoint
    let isFirst: Bool
    let isLast: Bool
  }

  /// A phase, as it is told.
  package struct Chapter: Sendable {
    let move: Move
    let direction: Direction
    /// The extreme that the whole story starts from, if it does.
    let start: Extreme?
    let end: Extreme?
    /// Its least and greatest value.
    let band: ClosedRange<Double>
    let isLast: Bool
  }
}
