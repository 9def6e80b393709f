import AudioGraphKit

/// One table of an OpenDocument spreadsheet, with its cells as a CSV file would have them.
final class OpenDocumentTable: Table {
  private let content: any ByteSource
  /// Which of the document's tables this is, from zero.
  private let index: Int
  private let dayShift: Int
  let isSparse: Bool = true
  let notes: SheetNotes = SheetNotes()

  init(content: any ByteSource, index: Int, dayShift: Int) {
    (self.content, self.index, self.dayShift) = (content, index, dayShift)
  }

  static let mediaType: String = "application/vnd.oasis.opendocument.spreadsheet"

  /// Returns the sheets of an ods file, or nil if the archive holds no such spreadsheet.
  static func sheets(in archive: ZipArchive) throws(ImportError) -> [Sheet]? {
    guard let content = try archive.source("content.xml") else { return nil }
    try XMLReader.elements(of: archive.source("META-INF/manifest.xml")) {
      name, _ throws(ImportError) in
      if name == "encryption-data" { throw ImportError(.locked) }
    }
    return try sheets(in: content)
  }

  /// Returns the sheets in an ods file's content, which is also the whole of a flat one.
  static func sheets(in content: any ByteSource) throws(ImportError) -> [Sheet]? {
    var (sheets, hiddenStyles): ([Sheet], Set<String?>) = ([], [])
    var (style, isSpreadsheet): (String?, Bool) = (nil, false)
    var (tables, depth, dayShift) = (0, 0, 0)
    try XMLReader.read(content) { event in
      switch event {
      case .start("style", let attributes): style = attributes["name"]
      case .start("table-properties", let attributes) where attributes["display"] == "false":
        hiddenStyles.insert(style)
      case .start("spreadsheet", _): isSpreadsheet = true
      case .start("null-date", let attributes):
        let start = attributes["date-value"].flatMap(OpenDocumentCell.time)
        dayShift = start.map { $0.dayNumber + Int(NumericDate.serialOf1970) } ?? 0
      case .start("table", let attributes):
        defer { (tables, depth) = (tables + 1, depth + 1) }
        // A table inside another belongs to a chart, and one with no name to linked data.
        guard depth == 0, let name = attributes["name"] ?? (tables == 0 ? "" : nil) else { break }
        let table = OpenDocumentTable(content: content, index: tables, dayShift: dayShift)
        let isHidden = hiddenStyles.contains(attributes["style-name"] ?? "")
        sheets.append(
          Sheet(
            name: name, isHidden: isHidden, table: table, notes: table.notes, dayShift: dayShift))
      case .end("table"): depth -= 1
      default: break
      }
      return true
    }
    return isSpreadsheet ? sheets : nil
  }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    var tables = 0
    var rows = RowGatherer(notes: notes, dayShift: dayShift)
    try XMLReader.read(content) { event throws(ImportError) in
      if tables > index { return try rows.take(event, visit) }
      if case .start("table", _) = event { tables += 1 }
      return true
    }
  }
}

/// Makes rows of what is inside a table. Equal cells and rows are written once, with a count.
private struct RowGatherer {
  private let notes: SheetNotes
  private let dayShift: Int
  /// A merged cell hides what is under it.
  private var isCovered: Bool = false
  private var buffer: RowBuffer = RowBuffer()
  private var fields: [(column: Int, field: Field)] = []
  private var cell: OpenDocumentCell?
  private var (row, column): (Int, Int) = (0, 0)
  private var (rowCount, cellCount): (Int, Int) = (1, 1)
  private var copies: Int = 0
  private var innerTables: Int = 0
  private var isHidden: Bool = false
  private var uncalculated: Int = 0

  init(notes: SheetNotes, dayShift: Int) { (self.notes, self.dayShift) = (notes, dayShift) }

  /// Returns false at the table's end, or when `visit` does.
  mutating func take(_ event: XMLReader.Event, _ visit: RowVisitor) throws(ImportError) -> Bool {
    if let isOpen = try cell?.take(event) {
      if !isOpen, let ended = cell.take() {
        if ended.isUncalculated, !isCovered {
          uncalculated = min(uncalculated + cellCount, Limits.columns)
        }
        try add(isCovered ? Field(text: "") : ended.field(dayShift: dayShift))
      }
      return true
    }
    switch event {
    case .start("table", _): innerTables += 1
    case .end("table"): innerTables -= 1
    case _ where innerTables > 0: break
    case .start("table-row", let attributes):
      (fields, column, rowCount) = ([], 0, Self.count(attributes["number-rows-repeated"]))
      (isHidden, uncalculated) = ((attributes["visibility"] ?? "visible") != "visible", 0)
    case .start(let name, let attributes)
    where name == "table-cell" || name == "covered-table-cell":
      isCovered = name != "table-cell"
      (cell, cellCount) = (
        OpenDocumentCell(attributes), Self.count(attributes["number-columns-repeated"])
      )
    case .end("table-row"): return try flush(visit)
    default: break
    }
    return innerTables >= 0
  }

  private mutating func add(_ field: Field) throws(ImportError) {
    defer { column = min(column + cellCount, Limits.columns) }
    guard !field.text.isEmpty else { return }
    guard column + cellCount <= Limits.columns else {
      throw ImportError(.limit(.columns), at: Place(unit: .row, number: row + 1))
    }
    try count(copies: cellCount - 1, of: field.text.utf8.count)
    fields += (column..<column + cellCount).map { ($0, field) }
  }

  private mutating func flush(_ visit: RowVisitor) throws(ImportError) -> Bool {
    let first = row + 1
    row = min(row + rowCount, Limits.rows + 1)
    notes.hiddenRows.add(isHidden && !fields.isEmpty ? rowCount : 0, at: first)
    notes.uncalculated.add(Int(clamping: Int64(uncalculated) * Int64(rowCount)), at: first)
    // A sheet ends with as many as a million empty rows.
    guard let last = fields.last else { return true }
    guard row <= Limits.rows else { throw ImportError(.limit(.rows)) }
    try count(
      copies: rowCount - 1, of: fields.reduce(last.column) { $0 + $1.field.text.utf8.count })
    for number in first...row {
      for (column, field) in fields {
        buffer.set(column, to: field.text.utf8, isNumber: field.isNumber)
      }
      guard try buffer.flush(at: Place(unit: .row, number: number), to: visit) else { return false }
    }
    return true
  }

  /// Repeats are a kind of packing, and have the same limit. Each weighs what its markup would.
  private mutating func count(copies more: Int, of size: Int) throws(ImportError) {
    guard more <= (Limits.freelyUnpackedBytes - copies) / (size + 32) else {
      throw ImportError(.limit(.packing))
    }
    copies += more * (size + 32)
  }

  private static func count(_ text: String?) -> Int {
    (text.flatMap { Int($0) } ?? 1).clamped(to: 1...Limits.rows + 1)
  }
}
