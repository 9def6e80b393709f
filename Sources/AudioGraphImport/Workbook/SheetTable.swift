import AudioGraphKit

/// One sheet of a workbook. Date cells become ISO text, as if the sheet had been saved as CSV.
final class SheetTable: Table {
  let workbook: Workbook
  let archive: ZipArchive
  let path: String
  let isSparse: Bool = true
  let notes: SheetNotes = SheetNotes()

  init(workbook: Workbook, archive: ZipArchive, path: String) {
    (self.workbook, self.archive, self.path) = (workbook, archive, path)
  }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    guard let source = try archive.source(path) else {
      throw ImportError(.damagedWorkbook)
    }
    var buffer = RowBuffer()
    var text = CellText()
    var (row, column, rowCount) = (0, -1, 0)
    var (type, style): (String?, Int) = (nil, 0)
    var (isHidden, isFilled, isFormula, uncalculated) = (false, false, false, 0)
    try XMLReader.read(source) { event throws(ImportError) in
      try text.take(event)
      switch event {
      case .start("row", let attributes):
        rowCount += 1
        row = max(row + 1, attributes["r"].flatMap { Int($0) } ?? 0)
        (column, isFilled, uncalculated) = (-1, false, 0)
        isHidden = attributes["hidden"].map { $0 == "1" || $0 == "true" } ?? false
        guard max(row, rowCount) <= Limits.rows else { throw ImportError(.limit(.rows)) }
      case .start("c", let attributes):
        column = attributes["r"].flatMap(SheetTable.column) ?? column + 1
        guard column < Limits.columns else {
          throw ImportError(.limit(.columns), at: Place(unit: .row, number: row))
        }
        (type, style) = (attributes["t"], attributes["s"].flatMap { Int($0) } ?? 0)
        _ = text.remove()
        isFormula = false
      case .start("f", _): isFormula = true
      case .end("c") where column >= 0:
        let saved = text.remove()
        if isFormula, isUncalculated(saved, type) {
          uncalculated += 1
        } else if case let field = try field(saved, type, style: style), !field.text.isEmpty {
          buffer.set(column, to: field.text.utf8, isNumber: field.isNumber)
          isFilled = true
        }
      case .end("row"):
        notes.hiddenRows.add(isHidden && isFilled ? 1 : 0, at: row)
        notes.uncalculated.add(uncalculated, at: row)
        return try buffer.flush(at: Place(unit: .row, number: row), to: visit)
      default: break
      }
      return true
    }
  }

  /// A library that writes a formula saves no result, or a zero. Empty text is a true result.
  private func isUncalculated(_ saved: String, _ type: String?) -> Bool {
    saved.isEmpty ? type != "str" : saved == "0" && type != "b" && workbook.awaitsCalculation
  }

  private func field(_ text: String, _ type: String?, style: Int) throws(ImportError) -> Field {
    guard !text.isEmpty else { return Field(text: "") }
    if type == "s" {
      guard let index = Int(text), workbook.strings.indices.contains(index) else {
        throw ImportError(.damagedWorkbook)
      }
      return Field(text: workbook.strings[index])
    }
    if type == "b" { return Field(text: text == "1" ? "true" : "false") }
    guard type == nil || type == "n", let number = Double(text), number.isFinite else {
      return Field(text: text)
    }
    let format = workbook.formats.indices.contains(style) ? workbook.formats[style] : .plain
    return format.field(number, text: text, dayShift: workbook.dayShift)
  }

  /// Returns the column, from zero, of a reference such as "AB12".
  private static func column(_ reference: String) -> Int? {
    let letters = reference.utf8.prefix { $0 >= 0x41 && $0 <= 0x5A }.prefix(4)
    return letters.isEmpty ? nil : letters.reduce(0) { $0 * 26 + Int($1) - 0x40 } - 1
  }
}
