import AudioGraphKit

/// How often each value comes in a column, in the order that they first come.
struct Tally {
  /// Counts are even if the least is this share of the greatest.
  private static let even: Double = 0.95
  private static let nearlyAll: Double = 0.9

  let column: Int
  private(set) var labels: [String] = []
  private(set) var counts: [Double] = []
  private var places: [String: Int] = [:]

  init(column: Int) { self.column = column }

  /// Returns the value's place among the labels.
  @discardableResult mutating func add(_ label: String, weight: Double = 1) -> Int? {
    guard label.contains(where: { !"-–—?".contains($0) }) else { return nil }
    let key = label.squeezed
    if places[key] == nil {
      places[key] = labels.count
      labels.append(label)
      counts.append(0)
    }
    counts[places[key] ?? 0] += weight
    return places[key]
  }

  /// How many rows have something other than a word for no answer.
  var answered: Double {
    zip(labels, counts).reduce(0) { $0 + (WordList.noAnswer.has(Lexicon.key($1.0)) ? 0 : $1.1) }
  }

  var isUneven: Bool { counts.min() ?? 0 < Self.even * (counts.max() ?? 0) }

  /// Whether its values are words, and not codes or yes and no, and no one of them is nearly all.
  var isTelling: Bool {
    labels.count { WordList.yesOrNo.has(Lexicon.key($0)) } < 2
      && labels.contains { $0.utf8.count > 1 }
      && counts.max() ?? 0 < Self.nearlyAll * counts.reduce(0, +)
  }

  /// Whether one value has a fifth of the rows or more, however many others there are.
  var hasGiant: Bool { 5 * (counts.max() ?? 0) >= counts.reduce(0, +) }

  /// The commonest values, as far as the first that another ties with.
  var leaders: [(label: String, count: Int)] {
    let order = counts.indices.sorted { counts[$0] > counts[$1] }
    let sole = order.indices.prefix {
      $0 + 1 == order.count || counts[order[$0 + 1]] < counts[order[$0]]
    }
    return sole.map { (label: labels[order[$0]], count: Int(counts[order[$0]])) }
  }
}
