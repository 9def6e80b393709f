/// What the cursor has to tell, with its figures, before it is put into words.
package enum Answer: Sendable {
  /// `number` counts from 1 among the points in view.
  case opening(row: Fact, number: Int, hint: Bool)
  case landed(Landing)
  case atEnd(isForward: Bool)
  case atRowEnd(isForward: Bool)
  /// There is no cell further that way, or with nil, this kind of chart has no rows.
  case noRow(isDown: Bool?)
  case noStop(isForward: Bool)
  /// There is no largest fall or rise, or with nil, this kind of chart has no moves.
  case noMove(Direction?)
  case noneBeyond(Double, isAbove: Bool)
  case rotorChosen
  case rotorUnavailable(Rotor)
  case details([(BarField, Double)], [Average], volumeMultiple: Double?)
  case position(number: Int)
  case marked
  /// The change to here, from a point or from a typed price.
  case compared(Change, from: DataPoint?, SplitNote?)
  case zoomed, zoomedOut, emptyZoom
  case playing(from: DataPoint, range: ClosedRange<Double>)
  case speed(seconds: Double)
  case onlySeries, onlyMeasure
  case noMeasure(Indicator, Indicator.Lack)
  case favorite(isOn: Bool)
  case help(HelpTopic?)
  case goodbye
  case mistake(Mistake)
}

/// Why the cursor came to a point, which decides what is said of it.
package enum Landing: Sendable {
  case step, jump
  /// A jump without the weekday, so that value and date fit 32 cells of braille.
  case brief
  case move(Move, isLargest: Bool)
  /// The end of a period, with its return.
  case period(Period, start: Timestamp, Change, isPartial: Bool)
  /// The end of a period that the data does not cover exactly.
  case since(Move?)
  case phase(Move, Direction)
  case turn(Extreme)
  /// The first of some points that share an extreme.
  case tied(times: Int)
  case crossing(Average)
  case volume(multiple: Double)
  /// `over` is the period that it was summed over, if its own day is not known.
  case dividend(Double, over: Period?)
  /// A bar with the shape that a rotor is named for, and the way that it went.
  case candle(Rotor, Direction)
  case gap(since: DataPoint?, missingBefore: Int, missingAfter: Int)
  /// The date asked for has no point, so this is the one before it, or the first.
  case near(isBefore: Bool)
  /// A point past a typed price, whose own price a later split has changed.
  case adjusted
  case series(isSameDate: Bool)
}

/// How a split bears on a comparison.
package enum SplitNote: Sendable {
  /// A typed price fits only the time before the split, so it was divided.
  case converted(typed: Double, Split)
  /// A typed price was taken as it stands.
  case after(Split)
  /// The earlier point's price is adjusted, or with `--raw` is not.
  case across(Split)
}

/// Where the cursor is, for the wording of an answer.
package struct Situation: Sendable {
  let subject: Subject
  let point: DataPoint
  /// The move that ends here.
  let step: Move?
  let remark: Fact?
  let extreme: Extreme?
  let isLatest: Bool
  let followsHole: Bool
  /// The point that the cursor was on, whose date the listener knows.
  let previous: DataPoint
  /// Whether a hole lies between that point and this, which is beside it.
  let crossedHole: Bool
  let view: (first: DataPoint, last: DataPoint, count: Int)
  let isZoomed: Bool
  let rotor: Rotor
  let formatting: Formatting
}
