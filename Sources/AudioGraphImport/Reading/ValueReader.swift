import AudioGraphKit

/// Reads the cells that are more than plain digits, and notes what else they say.
struct ValueReader {
  private static let longestMark: Int = 3

  let layout: Layout
  let decimal: DecimalMark
  private var unreadable: (count: Int, place: Place, column: Int)?

  init(_ layout: Layout, decimal: DecimalMark) { (self.layout, self.decimal) = (layout, decimal) }

  /// Returns a charted value, or NaN for a missing one.
  func value(in row: Row, for draft: Draft) throws(ImportError) -> Double {
    let column = draft.plan.column
    let (cell, place) = (row[column], layout.places[column] ?? row.place)
    if cell.isMissing || draft.isText { return .nan }
    let measured = draft.plan.meaningOfM.flatMap { NumberText.withM(cell, for: $0) }
    guard let number = measured ?? NumberText(cell, lettersAreUnits: draft.plan.hasUnitLetters),
      let value = number.value(decimal)
    else {
      draft.isText = draft.plan.isTentative && draft.values.isEmpty && layout.plans.count > 1
      // Among many measures of many places, a division by zero is one with no value. So are a letter
      // or a few initials, as statistics offices mark those that they lack.
      let isUndefined =
        (layout.group != nil || !layout.horizontal.isDated) && layout.plans.count > 2
        && draft.plan.role?.isPrice != true
        && (["inf", "-inf"].contains(cell.text.folded)
          || (cell.text.count <= Self.longestMark
            && cell.text.allSatisfy { cell.text.count == 1 ? $0.isLowercase : $0.isUppercase }))
      // Beside other figures, a rank may be a ditto mark or a word.
      let isUnranked =
        layout.plans.count > 1 && WordList.rank.has(Lexicon.key(layout.header.names[column]))
      if draft.isText || isUndefined || isUnranked { return .nan }
      throw ImportError(.notANumber(cell.text, column: layout.heading(column)), at: place)
    }
    guard Series.supports(value) else { throw ImportError(.outOfRange(cell.text), at: place) }
    if let flag = number.flag { draft.note(flag, line: row.place.number) }
    if draft.plan.hasRowUnits { return value }
    if draft.plan.isInPounds, number.currency == "GBX", value == value.rounded() {
      draft.tally(.currency("GBP"), line: row.place.number)
      return (value / 100).tidied
    }
    if let new = number.currency, layout.currencyColumn == nil,
      let old = draft.units.first(where: { $0.unit.isCurrency && $0.unit != .currency(new) }),
      case .currency(let code) = old.unit
    {
      throw ImportError(.mixedCurrencies(code, new), at: place)
    }
    if let unit = number.unit { draft.tally(unit, line: row.place.number) }
    return value
  }

  /// Returns a figure that goes with the value, or NaN if it cannot be read.
  mutating func extra(in row: Row, column: Int) -> Double {
    let cell = row[column]
    if cell.isMissing { return .nan }
    if let value = NumberText(cell)?.value(decimal), Series.supports(value) { return value }
    unreadable = (
      (unreadable?.count ?? 0) + 1, unreadable?.place ?? row.place, unreadable?.column ?? column
    )
    return .nan
  }

  var warning: Problem? {
    unreadable.map {
      .unreadableExtras(count: $0.count, first: $0.place, column: layout.heading($0.column))
    }
  }

  /// Whether a value that ends the file has lost digits, by the look of those before it.
  func seemsCutOff(_ text: String, value: Double, after recent: ArraySlice<Double>) -> Bool {
    let point = UInt8(ascii: decimal == .point ? "." : ",")
    let places = text.utf8.reversed().prefix { $0 != point }.count % max(1, text.utf8.count)
    let isShort =
      recent.count >= 5 && recent.count { Digits($0).places > places + 1 } * 4 >= recent.count * 3
    guard let least = recent.map({ $0.magnitude }).min() else { return false }
    return isShort || (places == 0 && value.magnitude * 5 < least)
  }
}
