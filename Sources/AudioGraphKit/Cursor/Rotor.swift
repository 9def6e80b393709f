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
  /// Each crossing of the 200-day average.
  public static let longCrossing: Rotor = Rotor(name: "crossing-200")
  /// Each point with at least two and a half times the usual volume.
  public static let heavyVolume: Rotor = Rotor(name: "heavy-volume")
  /// Each point on which a dividend went ex.
  public static let dividend: Rotor = Rotor(name: "dividend")
  /// Each bar that closed where it opened, to within a twentieth of its range.
  public static let doji: Rotor = Rotor(name: "doji")
  /// Each bar after a fall that has a long lower shadow and hardly any upper one.
  public static let hammer: Rotor = Rotor(name: "hammer")
  /// Each bar after a rise that has a long upper shadow and hardly any lower one.
  public static let shootingStar: Rotor = Rotor(name: "shooting-star")
  /// Each bar whose body covers that of the bar before, and goes the other way.
  public static let engulfing: Rotor = Rotor(name: "engulfing")

  /// The largest fall and rise, which are jumps and not on the rotor.
  package static let worst: Rotor = Rotor(name: "worst")
  static let best: Rotor = Rotor(name: "best")

  /// Every rotor, in the order of turning.
  public static let allCases: [Rotor] = [
    .point, .week, .month, .quarter, .year, .phase, .peak, .trough, .bigMove, .heavyVolume,
    .dividend,
    .doji, .hammer, .shootingStar, .engulfing, .longCrossing, .crossing, .missing,
  ]

  var readsBars: Bool { [.heavyVolume, .doji, .hammer, .shootingStar, .engulfing].contains(self) }
  package var period: Period? { Period(rawValue: name) }
}
