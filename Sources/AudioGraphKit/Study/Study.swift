/// What a series shows, as values. Words, sound and cursor all come from one, so they agree.
///
///     let study = Study(of: series)
///     print(study.trend, study.highest.value, study.change.percent ?? 0)
///
/// Each finding is made when it is first needed, and only once.
public struct Study: Sendable {
  /// Fewer points than this say less about how often they come than their history does.
  private static let leastForCadence: Int = 20
  /// In grains: how near a whole number a coarse value is, and the size below which it has one digit.
  private static let coarse: (slack: Double, oneDigit: Double) = (1e-6, 9.5)

  /// The points in view. Public values count their indices in these.
  package let series: Series
  /// Every point, since averages and returns reach back. Package values count their indices in it.
  package private(set) var whole: Series
  /// The first point in view.
  package let first: Int
  /// The least value in view, the earliest on a tie.
  package let low: Int
  package let high: Int
  package let cadence: Cadence
  package let style: ValueStyle
  /// False where a percentage would mislead: no true zero, or values that are not all above it.
  package private(set) var allowsPercent: Bool
  /// Whether the least value has one digit and the rest no finer ones. Only a description sets it.
  private var isCoarse: Bool = false
  /// Whether a window was asked for, even one that holds every point.
  package let isConfined: Bool
  /// Whether the points before the window are days too, as averages need.
  let hasDailyHistory: Bool

  private let foundCourse: Once<Course> = Once()
  private let foundMainLegs: Once<[Leg]> = Once()
  private let foundHoles: Once<[Int]> = Once()
  private var foundSteps: Once<Steps> = Once()
  private let foundTurns: Once<Turns> = Once()
  private let foundEvened: Once<Evened?> = Once()
  private let foundProfile: Once<Profile> = Once()
  private let foundCycle: Once<Cycle?> = Once()
  private let foundShape: Once<Shape> = Once()
  /// Of the whole series, so that every window shares them.
  let foundDoubts: Once<[Doubt]>

  /// Studies a series.
  public init(of series: Series) { self.init(series, from: 0, within: nil) }

  private init(_ part: Series, from first: Int, within wider: Study?) {
    (series, whole, self.first, isConfined) = (part, wider?.whole ?? part, first, wider != nil)
    foundDoubts = wider?.foundDoubts ?? Once()
    let found = part.values.extremes(in: part.indices)
    (low, high) = (first + found.low, first + found.high)
    cadence = (part.count < Self.leastForCadence ? wider?.cadence : nil) ?? Cadence(of: part.domain)
    hasDailyHistory = cadence.steadyPeriod == .day && wider?.hasDailyHistory != false
    style =
      wider?.style ?? ValueStyle(of: part, range: part.values[found.high] - part.values[found.low])
    allowsPercent = part.measure.hasTrueZero && part.values[found.low] > 0
  }

  /// The point with the least value, the earliest on a tie.
  public var lowest: DataPoint { series[low - first] }
  /// The point with the greatest value, the earliest on a tie.
  public var highest: DataPoint { series[high - first] }
  /// The change from the first point to the last.
  public var change: Change { change(from: first, to: last) }
  /// Where the series went overall. It is flat for noise and for categories.
  public var trend: Direction { course.trend }

  /// What it looks like at a glance.
  public var shape: Shape { foundShape.value(findShape) }
  /// The number of points in one repeat, if a pattern repeats.
  public var cyclePoints: Int? { cycle?.points }

  /// At most six rises, falls and level stretches, each starting where the one before ends.
  public var phases: [Phase] {
    course.legs.map {
      Phase(from: series[$0.from - first], to: series[$0.to - first], direction: $0.direction)
    }
  }

  package var course: Course { foundCourse.value(findCourse) }
  var mainLegs: [Leg] { foundMainLegs.value(findMainLegs) }
  /// The points in view that follow a hole. The first may be one.
  package var holes: [Int] { foundHoles.value(findHoles) }
  var steps: Steps { foundSteps.value(findSteps) }
  var turns: Turns { foundTurns.value(findTurns) }
  var evened: Evened? { foundEvened.value { Evened(self) } }
  var profile: Profile { foundProfile.value { Profile(self) } }
  var cycle: Cycle? { foundCycle.value(findCycle) }

  package var values: Column<Double> { whole.values }
  package var domain: Domain { whole.domain }
  package var last: Int { first + series.count - 1 }
  package var window: ClosedRange<Int> { first...last }
  package var range: Double { values[high] - values[low] }
  package var scale: ValueScale { ValueScale(values[low]...values[high]) }

  /// The study that a description draws on. Values of unknown kind are told by their levels, which
  /// are true whatever they are, though a program still gets their percentages.
  var described: Study {
    guard allowsPercent else { return self }
    let grain = grain
    let isCoarse =
      !series.measure.isPrice && values[low] < 10 * grain
      && series.values.allSatisfy {
        ($0 / grain - ($0 / grain).rounded()).magnitude < Self.coarse.slack
      }
    guard whole.isOfUnknownKind || isCoarse else { return self }
    // These are shared with the cursor, and so must be found in the same way.
    _ = (course, mainLegs, shape, profile, cycle)
    var plain = self
    (plain.allowsPercent, plain.foundSteps) = (!whole.isOfUnknownKind, Once())
    plain.isCoarse = isCoarse
    return plain
  }

  /// One unit in the first digit of the least value, and at most 1.
  private var grain: Double { Self.grains.first { values[low] >= $0 } ?? 0 }
  private static let grains: [Double] = [1, 0.1, 0.01, 0.001, 0.0001]

  /// Whether a move is of one unit in the only digit of its values. Rounding alone may have made it,
  /// so it has no ratio.
  func isWithinRounding(from start: Int, to end: Int) -> Bool {
    isCoarse && min(values[start], values[end]) < Self.coarse.oneDigit * grain
      && ((values[end] - values[start]).magnitude / grain).rounded() == 1
  }

  /// Returns it with one more sentence about what its chart leaves out.
  package func omitting(_ sentence: Message) -> Study {
    var noted = self
    noted.whole.omissions.append(sentence)
    return noted
  }

  /// Narrows the window, as `--from` and `zoom` do. Returns nil if the span has none of its points.
  package func confined(to span: Span) -> Study? {
    let range = series.domain.indices(in: span)
    guard !range.isEmpty else { return nil }
    return Study(series.part(range, missingIn: span), from: first + range.lowerBound, within: self)
  }

  /// Narrows the window to some of the points in view, counted from its start.
  func confined(toPoints points: ClosedRange<Int>) -> Study {
    guard points.count < series.count else { return self }
    let ends = [points.lowerBound, points.upperBound].map { series.domain.span(from: $0).from }
    let part = series.part(Range(points), missingIn: Span(from: ends[0], to: ends[1]))
    return Study(part, from: first + points.lowerBound, within: self)
  }

  package func change(from start: Int, to end: Int) -> Change {
    Change(
      from: values[start], to: values[end],
      allowsPercent: allowsPercent && !isWithinRounding(from: start, to: end))
  }

  package func move(from start: Int, to end: Int) -> Move {
    Move(
      from: whole[start], to: whole[end], change: change(from: start, to: end),
      isSingleStep: start == end - 1 && isSingleStep(to: end))
  }

  func extreme(at index: Int) -> Extreme? {
    let end: Extreme? = range == 0 ? nil : index == low ? .lowest : index == high ? .highest : nil
    // A balance may have gone further within some day.
    return isBalance && end.flatMap(traded) != nil ? nil : end
  }
}

/// The change between two points.
package struct Move: Sendable {
  package let from: DataPoint
  package let to: DataPoint
  package let change: Change
  /// Whether they are one ordinary step apart, so that "one day" is true of it.
  package let isSingleStep: Bool
}

package enum Extreme: Sendable {
  case lowest, highest
}
