/// One thing that is true of several lines that are not prices.
package enum LevelsFact: Sendable {
  /// A line's latest value and its first. Each has its date if that is not the one of the rest.
  package struct Level: Sendable {
    let subject: Subject
    let move: Move
    let dates: (first: Bool, last: Bool)
  }

  /// What opens the description, after the subject and the span.
  package enum Gist: Sendable {
    case tally(up: Int, down: Int, count: Int, isPlain: Bool)
    case sharedTurn(Extreme, LineFact.Landmark, count: Int)
    case season(Cycle, count: Int)
    case opposite(risen: Subject, fallen: Subject)
    case reign(Subject, isAlways: Bool, isPair: Bool)
    /// The lines end at different times.
    case ragged(up: Int, down: Int, count: Int)
  }

  /// How long a line has been highest.
  enum Reign: Sendable {
    case throughout, mostly
    case since(LineFact.Landmark, after: Subject, isAlways: Bool)
  }

  package enum Rank: Sendable {
    case none, highest, lowest
    /// The sentence before was about this line.
    case same
    /// A remainder is as high.
    case highestNamed
    /// The highest of those that are parts of a whole, of which there are so many.
    case highestPart(Int)
    /// It moved further than any other.
    case mover
  }

  case whole(Move, count: Int)
  case level(Level, Rank)
  case followers([Level])
  /// The lines that share the highest latest value.
  case tied([Subject], Double)
  case overtook(LineFact.Landmark, earlier: Subject, isAlways: Bool, isPair: Bool)
  case tally(up: Int, down: Int, count: Int)
  /// Turns of one line, in order. One that is not its extreme has the way that it went.
  case turns([(LineFact.Landmark, Extreme)])
  /// Most of a line's move came after a point, or by it.
  case bulk(Direction, DataPoint, isLate: Bool)
  case earliest(DataPoint)
  case forecasts([(subject: Subject, forecast: Forecast)])
  case otherUnits([Subject])
}
