/// What a cursor's `next` and `previous` step by.
public struct Rotor: NamedOption {
  /// The name that the `rotor` command takes, such as "big-move".
  public let name: String

  /// Every point.
  public static let point: Rotor = Rotor(name: "point")
  /// The last point of each week, from Monday to Sunday.
  public static let week: Rotor = Rotor(name: "week")
  /// The last point of each month.
  public static let month: Rotor = Rotor(name: "month")
  /// The last point of each quarter.
  public static let quarter: Rotor = Rotor(name: "quarter")
  /// The last point of each year.
  public static let year: Rotor = Rotor(name: "year")
  /// The end of each phase that the summary tells.
  public static let phase: Rotor = Rotor(name: "phase")
  /// The prominent peaks, a dozen at most.
  public static let peak: Rotor = Rotor(name: "peak")
  /// The prominent troughs, a dozen at most.
  public static let trough: Rotor = Rotor(name: "trough")
  /// The largest moves in one step, a dozen at most.
  public static let bigMove: Rotor = Rotor(name: "big-move")
  /// Each crossing of the 50-day average.
  public static let crossing: Rotor = Rotor(name: "crossing")
  /// The point after each hole or missing value.
  public static let missing: Rotor = Rotor(name: "missing")

  /// The largest fall and rise, which are jumps and not on the rotor.
  package static let worst: Rotor = Rotor(name: "worst")
  static let best: Rotor = Rotor(name: "best")

  /// Every rotor, in the order of turning.
  public static let allCases: [Rotor] = [
    .point, .week, .month, .quarter, .year, .phase, .peak, .trough, .bigMove, .crossing, .missing,
  ]

  package var period: Period? { Period(rawValue: name) }
}
