import AudioGraphKit

/// Reads values one line at a time, as they arrive, with no sight of the lines to come.
package struct Feed {
  private let options: ImportOptions
  private var column: Int?
  private var width: Int?
  private var line: Int = 0

  package init(options: ImportOptions) {
    self.options = options
    column = options.column.flatMap { Int32($0) }.flatMap { $0 > 0 ? Int($0) - 1 : nil }
  }

  /// Returns a line's value, NaN for a missing one, or nil for a header, comment or blank line.
  package mutating func value(in text: String) throws(ImportError) -> Double? {
    line += 1
    let mark = options.decimal ?? .point
    let separators: [Delimiter] = mark == .point ? [.tab, .semicolon, .comma] : [.tab, .semicolon]
    let present = separators.first {
      if case .byte(let byte) = $0 { text.utf8.contains(byte) } else { false }
    }
    var row = StoredRow(place: .line(line), fields: [])
    let source = MemorySource(bytes: Array(text.utf8))
    try? DelimitedTable(text: source, delimiter: options.delimiter ?? present ?? .spaces).scan {
      row.fields = StoredRow($0).fields
      return false
    }
    guard !row.isBlank, !row.isComment else { return nil }
    let kinds = row.fields.map(CellKind.init)
    let numbers = kinds.indices.filter { kinds[$0] == .number || kinds[$0] == .missing }
    if width == nil, numbers.isEmpty, !kinds.contains(.date) {
      let names = row.fields.map(\.text)
      let priced = [Role.close, .last, .price, .value].lazy.compactMap { role in
        names.firstIndex { Headings.role(of: $0) == role }
      }
      let named = names.firstIndex { $0.lowercased() == options.column?.lowercased() }
      (column, width) = (
        named ?? column ?? (options.column == nil ? priced.first : nil), names.count
      )
      if let wanted = options.column, column == nil {
        throw failure(.unknownName(.column, wanted, known: names))
      }
      return nil
    }
    width = width ?? kinds.count
    guard kinds.count == width, let index = column ?? (numbers.count == 1 ? numbers[0] : nil) else {
      throw failure(numbers.isEmpty ? .notANumber(text, column: "1") : .unclearValue)
    }
    if row[index].withCell(\.isMissing) { return .nan }
    guard let value = row[index].withCell(NumberText.init)?.value(mark), Series.supports(value)
    else {
      throw failure(.notANumber(row[index].text, column: String(index + 1)))
    }
    return value
  }

  private func failure(_ cause: ImportError.Cause) -> ImportError {
    ImportError(cause, at: .line(line), file: "-")
  }
}
