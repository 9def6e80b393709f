/// Why some data could not become a series.
public struct SeriesError: Error, Hashable, Sendable {
  /// A kind of fault. More may be added.
  public struct Cause: Hashable, Sendable {
    let name: String

    /// There is no point with a value.
    public static let empty: Cause = Cause(name: "empty")
    /// There are not as many dates or labels as values.
    public static let unequalCounts: Cause = Cause(name: "unequalCounts")
    /// A value is infinite, or is not zero and has a size outside 1e-100 to 1e100.
    public static let valueOutOfRange: Cause = Cause(name: "valueOutOfRange")
    /// A date lies outside the years 1 to 9999.
    public static let dateOutOfRange: Cause = Cause(name: "dateOutOfRange")
    /// Dated points were added to a series without dates, or the reverse.
    public static let differentAxes: Cause = Cause(name: "differentAxes")
  }

  /// The fault, for callers that branch on it.
  public let cause: Cause
  /// The position in the input of the item at fault, if one is.
  public let index: Int?

  init(_ cause: Cause, at index: Int? = nil) {
    self.cause = cause
    self.index = index
  }
}
