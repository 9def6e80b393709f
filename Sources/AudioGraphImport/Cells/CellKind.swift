/// What a field looks like, whatever the file's date order and decimal mark.
enum CellKind {
  case empty, missing, number, date, time, text

  init(_ field: Field) {
    self = field.withCell { cell in
      if cell.isEmpty { return .empty }
      if field.isThousands { return .text }
      if cell.withoutDollar.plainNumber(point: UInt8(ascii: ".")) != nil { return .number }
      let date =
        DateText(cell)
        ?? Flag.split(cell.text).flatMap { Field(text: $0.core).withCell(DateText.init) }
      if let date, date.isUnmistakable { return date.hasDate ? .date : .time }
      if cell.isMissing { return .missing }
      if let number = NumberText(cell), number.value(.point) ?? number.value(.comma) != nil {
        return .number
      }
      return date == nil ? .text : .date
    }
  }

  var isAbsent: Bool { self == .empty || self == .missing }
}

extension Field {
  /// Whether it is "$000" or "£'000", which is a unit and no sum.
  fileprivate var isThousands: Bool {
    text.hasSuffix("000") && text.count > 3
      && text.dropLast(3).allSatisfy { !$0.isNumber && $0 != "." }
  }
}
