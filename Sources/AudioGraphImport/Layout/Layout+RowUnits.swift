import AudioGraphKit

// Tables of key figures, in which each row is a measure of its own.
extension Layout {
  /// The column that gives each row a name of its own, in a table that is of nothing but such rows.
  var rowNames: Int? {
    guard case .labels(let label, isOrdered: false) = horizontal, group == nil,
      ![unitColumn, currencyColumn].contains(label),
      Set(sample.data.map { $0[label].text }).count == sample.data.count
    else { return nil }
    return label
  }

  /// The charted columns whose units, in their cells or after the names, differ from row to row, but not along a row.
  var columnsOfRowUnits: [Int] {
    guard let label = rowNames else { return [] }
    // Under percentages, a total may say how many were asked.
    let rows = sample.data.filter {
      !Notes.isSampleSize($0[label].text) && !Totals.isNamed(by: $0[label].text)
    }
    let stated = rows.map { $0[label].text }.filter { $0.last == ")" }.map(Quantity.init)
      .filter { $0.kind != nil && $0.isStated }
    // "Rice (kg)" is what a price is for, so one row must be a percentage, and the headings have no unit.
    if Set(stated.map { $0.kind == .percentage }).count > 1,
      plans.allSatisfy({ Quantity(header.names[$0.column]).kind == nil })
    {
      return plans.map { $0.column }
    }
    func cells(_ column: Int) -> [NumberText] {
      rows.compactMap { $0[column].withCell(NumberText.init) }
    }
    let found = plans.filter { !$0.isInPounds }.map { $0.column }.filter {
      Set(cells($0).map { $0.unit?.text }).count > 1
    }
    let areMeant = found.contains { column in
      let all = cells(column)
      let (units, bare) = (Set(all.compactMap { $0.unit?.text }), all.filter { $0.unit == nil })
      // A sign may be left off a few percentages, and off all but the first of some sums.
      let areBareOthers =
        bare.count * 2 > all.count || bare.contains { $0.value(.point) ?? 0 > 100 }
      return units.count > 1 || (units == ["%"] && areBareOthers)
    }
    return areMeant && rows.allSatisfy { Set(Self.units(of: $0, in: found)).count < 2 }
      ? found : []
  }

  /// Whether some things are priced in pounds and the rest in whole pence. "1.20p" may be meant as either,
  /// and along a line any change would be a flaw.
  func hasPence(among column: Int) -> Bool {
    guard case .labels(_, isOrdered: false) = horizontal else { return false }
    let cells = sample.fields(in: column).compactMap { $0.withCell(NumberText.init) }
    let pence = cells.filter { $0.currency == "GBX" }.compactMap { $0.value(.point) }
    return Set(cells.map { $0.currency }) == ["GBP", "GBX"]
      && pence.allSatisfy { $0 == $0.rounded() }
  }

  static func units(of row: StoredRow, in columns: [Int]) -> [String] {
    columns.compactMap { row[$0].withCell(NumberText.init)?.unit?.text }
  }
}
