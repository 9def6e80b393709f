/// One thing that is true of several lines that are not prices.
package enum LevelsFact: Sendable {
  /// A line's latest value and its first. Each has its date if that is not the one of the rest.
  package struct Level: Sendable {
    let subject: Subject
    let move: Move
    let dates: (first: Bool, last: Bool)
    /// Among many lines, the first values would be too many numbers.
    var hasFirst: Bool = true
    /// Whether the move is from the first point in the last one's season, and not the very first.
    var isInSeason: Bool = false
    var journey: Journey?

    /// A first value below this share of the latest is only a long number to hear.
    private static let speck: Double = 0.0001

    var startsAtNothing: Bool {
      move.from.value > 0 && move.from.value < min(1, Self.speck * move.to.value)
    }
  }

  /// What opens the description, after the subject and the span.
  package enum Gist: Sendable {
    case tally(up: Int, down: Int, count: Int, isPlain: Bool)
    /// They all turned at about these times. With `isSlight`, none has gone far back from its one turn.
    case course([(landmark: LineFact.Landmark, end: Extreme)], count: Int, isSlight: Bool = false)
    /// So many were at their lowest or highest at about these times, whatever else they did.
    case together([(landmark: LineFact.Landmark, end: Extreme)], some: Int, of: Int)
    /// They all turned, each in its own time.
    case sharedTurn(Extreme, count: Int)
    /// The highest lines rose from the foot of the picture, and went back.
    case bursts
    /// They are one line up to this point.
    case fork(LineFact.Landmark, count: Int)
    /// So many went up and down, and so their ends say little.
    case swings(Int, of: Int)
    case season(Cycle, count: Int)
    case seasonOf(Subject, Cycle)
    /// No point says much of the next.
    case scattered
    /// With `areFurthest`, others rose or fell too, but less.
    case opposite(risen: Subject, fallen: Subject, areFurthest: Bool)
    /// One moved, and the others changed little.
    case lone(Subject, Direction, other: Subject?)
    case reign(Subject, isAlways: Bool, isPair: Bool)
    /// The lines start or end at different times.
    case ragged(up: Int, down: Int, count: Int)
  }

  /// How long a line has been highest.
  enum Reign: Sendable {
    case throughout, mostly
    case since(LineFact.Landmark, after: Subject, isAlways: Bool)

    var isChange: Bool { if case .since = self { true } else { false } }
  }

  package enum Rank: Sendable {
    case none, highest, lowest
    /// The sentence before was about this line.
    case same
    /// Some remainders are as high.
    case highestNamed(apart: [Subject])
    /// The highest of those that are parts of a whole, of which there are so many.
    case highestPart(Int)
    /// It moved further than any other.
    case mover
    /// It grew severalfold, to a size that is seen.
    case soared
    /// It is out of date, but was above the leader.
    case earlier
  }

  case whole(Move, count: Int, topics: [String])
  case level(Level, Rank)
  /// `apart` are the remainders that come among them.
  case followers([Level], apart: [Subject])
  /// The median of each of some scattered lines.
  case usual([(subject: Subject, value: Double)])
  /// Lines that never move.
  case ruled([(subject: Subject, value: Double)])
  /// Where the middle half of many latest values lie.
  case middleHalf(ClosedRange<Double>)
  /// No line ends above this.
  case ceiling(Double)
  /// The lines that share the highest latest value.
  case tied([Subject], Double)
  case overtook(LineFact.Landmark, earlier: Subject, isAlways: Bool, isPair: Bool)
  /// Two lines kept close until a point.
  case parted(LineFact.Landmark)
  case tally(up: Int, down: Int, count: Int, isPlain: Bool)
  /// Turns of one line, in order. One that is not its extreme has the way that it went.
  case turns([(landmark: LineFact.Landmark, end: Extreme)])
  /// Some other lines peaked when this one did, at these heights.
  case peaks([(subject: Subject, value: Double)], LineFact.Landmark)
  case bulk(Bulk, isOfAll: Bool)
  /// A line was highest all the time, or else most of it until others caught up.
  case reigned(isAlways: Bool, isPair: Bool)
  /// They all fell between two dates, and one of them so far.
  case crash(Move, count: Int)
  case earliest(DataPoint)
  case zeros(from: DataPoint, to: DataPoint)
  case forecasts([(subject: Subject, forecast: Forecast)])
  /// So many are out of date that a few of their names would say nothing.
  case endedEarly(Int)
  case otherUnits([Subject])
  /// It is about a line that is called by a common noun, and may start the sentence.
  indirect case ofMedian(LevelsFact)
  /// It is about one line, and opens the description of several.
  indirect case titled(Fact)
}

extension Study {
  /// Tells a line that is ranked against no other by its ends, each with its date.
  func stateEnds(member: Int, with journey: Journey? = nil) -> Statement {
    let level = LevelsFact.Level(
      subject: subject, move: move(from: first, to: last), dates: (true, true), journey: journey)
    return state(.comparison(.levels(.level(level, .none))), member: member)
  }
}
