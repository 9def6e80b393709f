/// What the numbers along a horizontal axis measure.
package final class Ruler: Equatable, Sendable {
  package let subject: Subject
  /// The last number, if it stands for all above it too, as "90+" does.
  let openEnd: Double?

  init(_ numbers: Series, isOpen: Bool = false) {
    (subject, openEnd) = (Study(of: numbers).subject, isOpen ? numbers.values.last : nil)
  }

  package static func == (left: Ruler, right: Ruler) -> Bool {
    left.subject.name == right.subject.name && left.subject.measure == right.subject.measure
  }
}

extension Series {
  /// Creates a series over a numeric axis, such as doses or distances, given in any order.
  ///
  /// A pair in which either number is NaN is left out.
  public init(
    name: String, x: [Double], xName: String, values: [Double], kind: Kind = .quantity
  ) throws(SeriesError) {
    guard x.count == values.count else { throw SeriesError(.unequalCounts) }
    let kept = x.indices.filter { !x[$0].isNaN && !values[$0].isNaN }
    self = try Series(name: name, values: kept.map { values[$0] }, kind: kind)
      .along(Series(name: xName, values: kept.map { x[$0] }))
  }

  /// Returns these values in the order of another series', which has one for each and becomes
  /// the axis.
  package func along(_ axis: Series) -> Series {
    var pairs = zip(axis.values, values).map { (x: $0, y: $1) }
    pairs.sort { $0.x < $1.x }
    var sorted = self
    sorted.domain = Domain(numbers: pairs.map { $0.x }, Ruler(axis))
    sorted.columns = Columns(values: Column(pairs.map { $0.y }), bars: [:])
    (sorted.traded, sorted.splits, sorted.doubts, sorted.remarks) = (nil, [], [], [])
    return sorted
  }
}
