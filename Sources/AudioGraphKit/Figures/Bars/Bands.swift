/// Values in their own order, where the labels are bands such as ages.
package struct Bands: Sendable {
  /// So many bands can each be told, and so many that have two values each.
  static let most: (single: Int, paired: Int) = (8, 6)
  /// Of more, a turn is told if it is this share of their range.
  private static let turn: Double = 0.2

  let ranks: [Rank]
  /// Whether they are only the ends and the turns between them.
  let isCourse: Bool

  /// Returns nil if the labels are no bands, or if too many have too ragged a course.
  init?(_ labels: [String], _ values: [Double], limit: Int = most.single) {
    guard labels.count <= HeadingSense.mostLabelsRead, HeadingSense.areBands(labels) else {
      return nil
    }
    isCourse = labels.count > limit
    let told = isCourse ? Self.course(of: values) : Array(values.indices)
    guard
      !isCourse
        || (told.count <= Self.most.paired
          && zip(told, told.dropFirst()).allSatisfy { values[$0] != values[$1] })
    else { return nil }
    ranks = told.map { Rank(value: values[$0], count: 1, positions: [.label(labels[$0])]) }
  }

  /// Returns the ends of some values, and the turns between them.
  static func course(of values: [Double]) -> [Int] {
    let range = (values.max() ?? 0) - (values.min() ?? 0)
    var told = Column(values).turns(over: turn * range)
    // A course that passed over the highest or lowest would go the wrong way at its end.
    for case let end? in [values.max(), values.min()]
    where !told.contains(where: { values[$0] == end }) {
      told = (told + [values.firstIndex(of: end) ?? 0]).sorted()
    }
    return told
  }
}
