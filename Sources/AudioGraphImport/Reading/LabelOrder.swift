import AudioGraphKit

/// Tells which way labels run when they are steps in time but not dates, as "FY2024" is.
enum LabelOrder {
  static func of(_ labels: [String]) -> RowOrder {
    let ranks = labels.compactMap(rank)
    guard ranks.count == labels.count else { return .unordered }
    let steps = zip(ranks, ranks.dropFirst())
    if steps.allSatisfy({ !$1.lexicographicallyPrecedes($0) }) { return .ascending }
    return steps.allSatisfy { !$0.lexicographicallyPrecedes($1) } ? .descending : .unordered
  }

  private static func rank(_ label: String) -> [Double]? {
    if let number = Double(label) { return [number] }
    if let time = Field(text: label).withCell(DateText.init), !time.hasDate {
      return time.secondOfDay.map { [Double($0)] }
    }
    let months = label.split { !$0.isLetter }.compactMap { word -> Double? in
      if case .month(let number) = DateWord(String(word)) { Double(number) } else { nil }
    }
    let parts = months + label.split { !$0.isNumber }.compactMap { Double($0) }
    // A year outranks the rest, wherever it is written.
    return parts.isEmpty ? nil : parts.filter { $0 >= 1000 } + parts.filter { $0 < 1000 }
  }
}
