import AudioGraphKit

// What a balance is made of. Money that was paid in would otherwise be heard as growth.
extension Series {
  /// So many columns are tried, each added, taken away or passed over, and over so many rows.
  static let mostParts: (columns: Int, rows: Int) = (6, 1000)
  /// Rounded parts come within this share of the largest figure that they make.
  private static let rounding: Double = 0.001

  /// Returns a sentence on the columns that add up to it in every row, or else to each of its changes.
  /// `others` reads them, and is called only if they could.
  func makeup(from others: () -> [Series]) -> Message? {
    guard (4...Self.mostParts.rows).contains(count), domain.isOrdered, doubts?.isEmpty != false
    else { return nil }
    let parts = others().filter { $0.domain == domain && $0.values.contains { $0 != 0 } }
    let (own, writer) = (values.array, Study(of: self).writer())
    func told(_ signs: [Double], _ amount: (Series) -> Double) -> Message {
      .list(
        zip(parts, signs).filter { $1 != 0 }.map { part, sign in
          let value = writer.value((sign * amount(part) + 0).tidied)
          return Message(
            "makeup-part", ["name": .quoted(part.column ?? part.name), "value": value])
        })
    }
    let steps = zip(own, own.dropFirst()).map { $1 - $0 }
    if let signs = Self.signs(of: parts.map { Array($0.values.dropFirst()) }, making: steps) {
      let all = told(signs) { $0.values.dropFirst().reduce(0, +) }
      return Message("makeup-change", ["span": .span(of: Study(of: self)), "parts": all])
    }
    return Self.signs(of: parts.map { $0.values.array }, making: own).map { signs in
      Message(
        "makeup-level",
        ["date": writer.date(self[count - 1]), "parts": told(signs) { $0.values[count - 1] }])
    }
  }

  /// Returns 1, -1 or 0 for each column, if there is just one way for two or more to make some sums.
  private static func signs(of columns: [[Double]], making sums: [Double]) -> [Double]? {
    let slack = rounding * sums.reduce(0) { Swift.max($0, $1.magnitude) }
    var all: [[Double]] = [[]]
    for _ in columns { all = all.flatMap { signs in [1.0, -1, 0].map { signs + [$0] } } }
    func fits(_ signs: [Double], in row: Int) -> Bool {
      let sum: Double = columns.indices.reduce(0) { $0 + columns[$1][row] * signs[$1] }
      return (sum - sums[row]).magnitude < slack
    }
    let found = all.filter { signs in sums.indices.allSatisfy { fits(signs, in: $0) } }
    // Columns that cancel, or are too small to matter, would fit beside any others.
    func isNeedless(_ signs: [Double]) -> Bool {
      found.contains { fewer in
        fewer != signs && fewer.indices.allSatisfy { [0, signs[$0]].contains(fewer[$0]) }
      }
    }
    let sure = found.filter { signs in signs.count { $0 != 0 } > 1 && !isNeedless(signs) }
    return sure.count == 1 ? sure[0] : nil
  }
}
