import AudioGraphKit

// Rows are called by words, where a table has both those and codes.
extension Sample {
  /// A longer text is a note on its row, and no name.
  private static let mostNameWords: Int = 12

  /// Whether a column's cells are like "tt0499", "QA" or "new-york".
  func isOfCodes(_ column: Int) -> Bool {
    fields(in: column).map { $0.text }.allSatisfy { text in
      !text.contains(" ")
        && (text.contains { $0.isNumber || "/_".contains($0) }
          || (text.count <= 3 && !text.contains { $0.isLowercase })
          || (text.contains("-") && !text.contains { $0.isUppercase }))
    }
  }

  /// Returns the column that says what the codes of another stand for, or else that one.
  func names(for column: Int) -> Int {
    func cells(_ column: Int) -> Set<String> { Set(fields(in: column).map { $0.text }) }
    let count = cells(column).count
    guard count >= Records.leastRows, isOfCodes(column) else { return column }
    return kinds.indices.first {
      kinds[$0] == .text && cells($0).count * 10 >= count * 9 && !isOfCodes($0)
        && cells($0).allSatisfy { $0.words.count <= Self.mostNameWords }
    } ?? column
  }
}
