/// What a field looks like, whatever the file's date order and decimal mark.
enum CellKind {
  case empty, missing, number, date, time, text

  init(_ field: Field) {
    self = field.withCell { cell in
      if cell.isEmpty { return .empty }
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
