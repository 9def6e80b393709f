/// What the cursor has to tell, before it is put into words.
package enum Answer: Sendable {
  case opening(hint: Bool)
  case landed(Landing)
  case atEnd(isForward: Bool)
  case noStop(isForward: Bool)
  case noMove(isFall: Bool)
  case noneBeyond(Double, isAbove: Bool)
  case rotorChosen
  case rotorUnavailable(Rotor)
  case details, position, marked
  /// The change from a value, which is the mark's if `markIndex` is given.
  case compared(from: Double, markIndex: Int?)
  case zoomed, zoomedOut, emptyZoom
  case playing(from: Int)
  case speed(seconds: Double)
  case onlySeries
  case favorite(isOn: Bool)
  case help, goodbye
  case mistake(Mistake)
}

/// Why the cursor came to a point, which decides what is said of it.
package enum Landing: Sendable {
  case step, jump
  case move(isLargest: Bool)
  case period(Period, base: Int, isPartial: Bool)
  case phase(Phase)
  case turn(isPeak: Bool)
  case crossing
  case gap
  /// The date asked for has no point, so this is the one before it, or the first.
  case near(isBefore: Bool)
  case series(isSameDate: Bool)
}

/// Where the cursor is, for the wording of an answer.
package struct Situation: Sendable {
  let view: View
  let index: Int
  /// Where the cursor was, whose date the listener knows.
  let previous: Int
  let rotor: Rotor
  let formatting: Formatting
}
