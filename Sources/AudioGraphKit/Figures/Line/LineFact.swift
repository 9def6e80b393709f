/// One thing that is true of a line.
package enum LineFact: Sendable {
  /// The latest value, and perhaps the move that came to it.
  case latest(DataPoint, Move?, Length)
  /// The latest value and the change from the first.
  case headline(Move, count: Int, isExact: Bool)
  case row(latest: DataPoint, Move?)
  case gist(Gist, Length)
  /// How many returns were gains and losses.
  case gains(up: Int, down: Int, count: Int)
  case bestAndWorst(best: DataPoint, worst: DataPoint)
  /// The least and greatest values, without dates.
  case range(low: Double, high: Double)
  /// At least three in five of the values lie here.
  case usual(low: Double, high: Double)
  /// The first value if no story gives it, and the extremes that none does, in order of time.
  case landmarks([Landmark])
  /// Phases told in one sentence. Only the first sentence has the value that they start from.
  case story([Chapter], from: Landmark?, place: Int)
  /// The last phase, which needs no value or date, since the opening gave them.
  case ending(Chapter, followsHigh: Bool)
  /// A move up to the end, with its own date. It is `isPart` of a longer phase, or the last phase.
  case lately(Chapter, isPart: Bool)
  /// The turn of a great swing inside a phase that goes some way.
  case broken(Direction, at: Landmark)
  /// A long level stretch inside a phase.
  case pause(Chapter)
  case cycle(Cycle)
  case secondVisit(Landmark)
  case temper(since: Landmark, isChoppier: Bool)
  case latestMove(Move)
  case largestMove(Move, Precision?)
  case largestMoves([Move])
  /// Each with the point that it starts from, if the date so far back has none.
  case returns([(Lookback, Change, from: DataPoint?)])
  case belowHigh(Change)
  /// How far the last point is below the highest, with what no other sentence gives of that.
  case standing(Change, high: Landmark?, hasValue: Bool)
  case drawdown(Drawdown)
  case meanPercent(Double)
  case meanAmount(Double, Digits)
  case averages([Average])
  case tradedExtremes([(Extreme, price: Double, DataPoint)])
  case volume(DataPoint, multiple: Double, isSinceSplit: Bool)
  case bulk(Bulk)
  case count(Int)
  case forecast(Forecast)

  /// A point, and how much of its date is worth saying.
  package struct Landmark: Sendable {
    let point: DataPoint
    let precision: Precision?
    let extreme: Extreme?
    let isFirst: Bool
    let isLast: Bool
    /// Whether an extreme is told with its date even if it is the first point.
    var datesStart: Bool = false

    /// Whether the date that is said for it is true of another point too.
    func isDated(like other: DataPoint) -> Bool {
      guard let period = precision?.period, let own = point.position.time,
        let time = other.position.time
      else { return point.position == other.position }
      return period.times(around: own).contains(time)
    }
  }

  /// A phase, as it is told.
  package struct Chapter: Sendable {
    let start: Landmark
    let end: Landmark
    let change: Change
    let direction: Direction
    /// The least and greatest value of a level phase, unless they are too close to matter.
    let band: ClosedRange<Double>?
    /// The one step that made most of the move.
    let jump: Move?
    /// Failing one step, the few that made most of it.
    let surge: (from: Landmark, to: Landmark)?
    /// Whether every figure is wanted, and not only those worth hearing at once.
    let isExact: Bool
  }
}
