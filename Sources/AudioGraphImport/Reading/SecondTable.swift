import AudioGraphKit

/// A second table of the same things under the first, as their shares may stand under their counts.
struct SecondTable {
  /// The first table's labels, or the keys of its dates.
  private let known: Set<String>
  /// Whether it has a row of something else, and so only goes on from the first.
  private(set) var goesOn: Bool = false

  /// Returns nil unless a row that follows the header again has the first row's labels and other figures.
  /// A figure that has been the same in every row, such as the number of a week, is one more label.
  init?(startingAt row: Row, _ layout: Layout, after drafts: [Draft], known: () -> [String]) {
    // Months and weekdays come round again in one history.
    if case .labels(_, isOrdered: true) = layout.horizontal { return nil }
    let labels = layout.horizontal.columns + layout.groupColumns
    let words = layout.labelColumns.filter { column in
      !layout.plans.contains { $0.column == column }
    }
    let steady = drafts.filter { Set($0.values).count == 1 && $0.values[0] != 0 }
    guard layout.plans[0].role?.isPrice != true, !labels.isEmpty,
      let first = layout.sample.data.first,
      (labels + words + steady.map { $0.plan.column }).allSatisfy({ row[$0].text == first[$0].text }
      ),
      layout.plans.contains(where: { row[$0.column].text != first[$0.column].text })
    else { return nil }
    self.known = Set(known())
  }

  mutating func note(_ label: String) { goesOn = goesOn || !known.contains(label) }
}
