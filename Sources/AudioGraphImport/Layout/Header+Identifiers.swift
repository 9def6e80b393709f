import AudioGraphKit

extension Header {
  /// Whether a column's numbers only name their rows, or are years and no amounts.
  func isIdentifier(_ column: Int, in sample: Sample) -> Bool {
    let numbers = sample.fields(in: column).filter { !$0.text.isEmpty }.map { Int64($0.text) }
    guard sample.kind(of: column) == .number, !numbers.contains(nil) else { return false }
    let isOneYear =
      numbers.count > 2 && Set(numbers).count == 1 && (1900...2100).contains(numbers[0] ?? 0)
    // Beside dates, "Record year" says when something else was.
    let isWhen =
      role(column) == nil && sample.kinds.contains(.date)
      && Headings.words(of: names[column]).last.flatMap { Headings.role(of: $0) } == .year
      && numbers.allSatisfy { (1600...2100).contains($0 ?? 0) }
    // Under a header of two rows, only the upper one may name it.
    let upper = sample.above.suffix(2).map { sample.rows[$0][column].text }.first ?? ""
    return isWhen || (isOneYear && role(column) == nil)
      || Headings.words(of: names[column].isEmpty ? upper : names[column]).last.map {
        WordList.identifier.has(Lexicon.key($0))
      } == true
  }

  /// Whether a column of numbers could be charted, and so is missed if it is not.
  func isChartable(_ column: Int, in sample: Sample) -> Bool {
    !names[column].isEmpty && !isIdentifier(column, in: sample)
      && !isOfAccountNumbers(column, in: sample)
      && readings[column].map { $0.role.isPartOfDate || $0.role == .date || $0.role == .time }
        != true
      && !Horizontal.isCounter(sample.fields(in: column))
  }
}
