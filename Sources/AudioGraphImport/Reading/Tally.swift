/// How often each value comes in a column, in the order that they first come.
struct Tally {
  let column: Int
  private(set) var labels: [String] = []
  private(set) var counts: [Double] = []
  private var places: [String: Int] = [:]

  init(column: Int) { self.column = column }

  mutating func add(_ label: String) {
    guard !label.isEmpty else { return }
    let key = label.squeezed
    if places[key] == nil {
      places[key] = labels.count
      labels.append(label)
      counts.append(0)
    }
    counts[places[key] ?? 0] += 1
  }

  /// Nil if several come as often.
  var commonest: (label: String, count: Int)? {
    let most = counts.max()
    let found = counts.indices.filter { counts[$0] == most }
    return found.count == 1 ? (label: labels[found[0]], count: Int(counts[found[0]])) : nil
  }
}
