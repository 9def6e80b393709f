import AudioGraphKit

/// Reads values one line at a time, as they arrive, with no sight of the lines to come.
package struct Feed {
  private let options: ImportOptions
  private var column: Int?
  private var line: Int = 0
  private var header: (text: String, names: [String])?
  /// Settled by the first row of data.
  private var shape: (delimiter: Delimiter, width: Int)?
  /// Settled by the first number that can be read only one way.
  private var mark: DecimalMark?
  private var currency: String?
  private var isPercent: Bool = false
  /// What the listener must hear, once.
  package private(set) var warning: Problem?

  package init(options: ImportOptions) {
    (self.options, mark) = (options, options.decimal)
    column = options.column.flatMap { Int32($0) }.flatMap { $0 > 0 ? Int($0) - 1 : nil }
  }

  /// Returns a line's value, NaN for a missing one, or nil for a header, comment or blank line.
  package mutating func value(in text: String) throws(ImportError) -> Double? {
    line += 1
    let delimiter = shape?.delimiter ?? delimiter(of: text)
    let row = Self.row(text, delimiter)
    guard !row.isBlank, !row.isComment else { return nil }
    let kinds = row.fields.map(CellKind.init)
    let numbers = kinds.indices.filter { kinds[$0] == .number || kinds[$0] == .missing }
    if shape == nil, header == nil, numbers.isEmpty, !kinds.contains(.date) {
      try take(header: text, names: row.fields.map { $0.text })
      return nil
    }
    guard kinds.count == shape?.width ?? header?.names.count ?? kinds.count,
      let index = column ?? (numbers.count == 1 ? numbers[0] : nil)
    else { throw failure(numbers.isEmpty ? .notANumber(text, column: "1") : .unclearValue) }
    shape = (delimiter, kinds.count)
    return row[index].withCell { $0.isMissing } ? .nan : try number(row[index], in: index)
  }

  /// Gives a series the kind and currency that the lines so far have shown.
  package func describe(_ series: inout Series) {
    let names = header?.names ?? []
    let heading =
      column.flatMap { names.indices.contains($0) ? names[$0] : nil } ?? names.last ?? ""
    series.currency = currency ?? UnitWords(heading).currency
    if Headings.role(of: heading)?.isPrice == true { series.kind = .price }
    if isPercent || Quantity(heading).kind == .percentage { series.kind = .rate }
  }

  private func delimiter(of text: String) -> Delimiter {
    if let given = options.delimiter { return given }
    // With no header to part it, "1,234.50" is one number.
    if header == nil, column == nil, CellKind(Field(text: text)) == .number { return .tab }
    return DelimiterGuess.best(for: Array((header.map { $0.text + "\n" + text } ?? text).utf8))
  }

  private static func row(_ text: String, _ delimiter: Delimiter) -> StoredRow {
    var row = StoredRow(place: .line(1), fields: [])
    try? DelimitedTable(text: MemorySource(bytes: Array(text.utf8)), delimiter: delimiter).scan {
      row.fields = StoredRow($0).fields
      return false
    }
    return row
  }

  private mutating func take(header text: String, names: [String]) throws(ImportError) {
    let priced = [Role.close, .last, .price, .value].compactMap { role in
      names.firstIndex { Headings.role(of: $0) == role }
    }
    let named = names.firstIndex { $0.folded == options.column?.folded }
    (column, header) = (
      named ?? column ?? (options.column == nil ? priced.first : nil), (text, names)
    )
    if let wanted = options.column, column == nil {
      throw failure(.unknownName(.column, wanted, known: names))
    }
  }

  private mutating func number(_ field: Field, in column: Int) throws(ImportError) -> Double {
    let number = field.withCell(NumberText.init)
    let (point, comma) = (number?.value(.point), number?.value(.comma))
    if mark == nil, (point == nil) != (comma == nil) { mark = point == nil ? .comma : .point }
    let taken = mark ?? (shape?.delimiter == .semicolon ? .comma : .point)
    guard let number, let value = number.value(taken), Series.supports(value) else {
      throw failure(.notANumber(field.text, column: String(column + 1)))
    }
    // A comma may group digits or mark decimals, and with no header it may also part two fields.
    let isUnclear = mark == nil || (header == nil && shape?.width == 1 && number.currency == nil)
    if options.decimal == nil, warning == nil, isUnclear, field.text.contains(",") {
      warning = .ambiguousDecimal(example: field.text, taken)
    }
    if let old = currency, let new = number.currency, new != old {
      throw failure(.mixedCurrencies(old, new))
    }
    (currency, isPercent) = (currency ?? number.currency, isPercent || number.isPercent)
    return value
  }

  private func failure(_ problem: Problem) -> ImportError {
    ImportError(problem.in(["-"]), at: .line(line))
  }
}
