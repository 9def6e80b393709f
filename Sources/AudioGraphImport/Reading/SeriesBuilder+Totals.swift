import AudioGraphKit

// What is said of the rows that sum up others, which are not charted.
extension SeriesBuilder {
  /// A row of totals is told in full for so many series.
  private static let mostTotals: Int = 3
  /// Rounded fractions add up to within this of 1.
  private static let rounding: Double = 0.02

  /// Returns a sentence on several totals, by their values in the first series.
  func subtotals(of all: [Series]) -> Message? {
    guard reader.totals.count > 1 else { return nil }
    let writer = Study(of: all[0]).writer()
    let isKnown = layout.group == nil && !reader.drafts[0].values.isEmpty
    let each = reader.totals.map { label, values in
      Message(
        "omitted-subtotal",
        [
          "label": writer.label(label),
          "value": isKnown && Series.supports(values[0]) ? writer.value(values[0]) : nil,
        ])
    }
    return Message(
      "omitted-subtotals",
      ["totals": .list(each), "name": isKnown && all.count > 1 ? writer.name : nil])
  }

  /// Returns a sentence on the row of totals, with its figures if they are few.
  func total(of all: [Series]) -> Message? {
    guard let (label, given) = reader.total else { return nil }
    let values = zip(reader.drafts, given).filter { !$0.0.values.isEmpty }.map { $0.1 }
    func isOne(_ sum: Double) -> Bool { (sum - 1).magnitude < Self.rounding }
    // Fractions of a whole are told in percent, and so is their total.
    let areFractions =
      values.count > 1 && (isOne(values.reduce(0, +)) || values.allSatisfy(isOne))
      && all.allSatisfy { $0.values.allSatisfy((0...1).contains) }
      && all.allSatisfy { $0.measure.notation == .number(currency: nil, unit: nil) }
    let areKnown =
      reader.drafts.count == given.count && all.count == values.count
      && values.allSatisfy(Series.supports)
    // Of many figures, the largest stand for the rest.
    let restated = all.restatements
    let main = all.indices.filter { !restated.contains($0) }
    let told =
      !areKnown
      ? [] : main.sorted { (values[$0], $1) > (values[$1], $0) }.prefix(Self.mostTotals).sorted()
    let figures = told.map { place -> Message in
      let writer = Study(of: areFractions ? all[place].inPercent : all[place]).writer()
      let value = writer.value(areFractions ? (values[place] * 100).tidied : values[place])
      return all.count == 1 ? value : Message("box-value", ["value": value, "name": writer.name])
    }
    return Message(
      "omitted-total",
      [
        "label": Study(of: all[0]).writer().label(label),
        "value": told.isEmpty ? nil : .list(figures),
      ])
  }
}
