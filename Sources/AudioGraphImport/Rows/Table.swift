import AudioGraphKit

/// The bytes of one field, valid only while its row is being visited.
struct Cell {
  var bytes: UnsafeBufferPointer<UInt8>
  /// A JSON or spreadsheet number, which has a decimal point whatever the file's language.
  var isNumber: Bool = false

  static var empty: Cell { Cell(bytes: UnsafeBufferPointer(start: nil, count: 0)) }

  var isEmpty: Bool { bytes.isEmpty }
  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// The cell without spaces, or the NULs of fixed-width exports, at either end.
  @inline(__always) var trimmed: Cell {
    if !bytes.isEmpty, bytes[0] > 0x20, bytes[bytes.count &- 1] > 0x20 { return self }
    var (start, end) = (0, bytes.count)
    while start < end, bytes[start] <= 0x20, bytes[start] != 0x1B { start += 1 }
    while end > start, bytes[end - 1] <= 0x20 { end -= 1 }
    return Cell(
      bytes: UnsafeBufferPointer(start: bytes.baseAddress?.advanced(by: start), count: end - start),
      isNumber: isNumber)
  }
}

/// The fields of one row, valid only while it is being visited.
struct Row {
  let place: Place
  let cells: UnsafeBufferPointer<Cell>
  var flaw: Flaw?

  enum Flaw {
    /// The last line has no line end, which is common, but is also how a cut download ends.
    case unterminated
    case openQuote, strayQuote
  }

  @inline(__always) subscript(column: Int) -> Cell {
    column < cells.count ? cells[column].trimmed : .empty
  }
}

/// Takes a row, and returns whether more are wanted.
typealias RowVisitor = (Row) throws(ImportError) -> Bool

/// Rows from any format, which can be visited as often as needed.
protocol Table: AnyObject {
  /// Whether a row may leave out its empty fields, as a spreadsheet's does.
  var isSparse: Bool { get }
  /// Visits rows until `visit` returns false or they run out.
  func scan(_ visit: RowVisitor) throws(ImportError)
}

extension UInt8 {
  /// Compares a byte with an ASCII character.
  @inline(__always) static func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
    UInt32(byte) == character.value
  }

  @inline(__always) static func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
    !(byte == character)
  }
}

extension UInt8? {
  @inline(__always) static func == (byte: UInt8?, character: Unicode.Scalar) -> Bool {
    byte.map(UInt32.init) == character.value
  }
}

/// A field that owns its text.
struct Field: Equatable {
  var text: String
  var isNumber: Bool = false

  /// Its whole number, which a data frame may write as "7.0".
  var whole: Int64? { Int64(text.hasSuffix(".0") ? String(text.dropLast(2)) : text) }

  func withCell<Result>(_ body: (Cell) -> Result) -> Result {
    var text = text
    return text.withUTF8 { body(Cell(bytes: $0, isNumber: isNumber)) }
  }
}

/// A row that owns its text, for studying a file's layout.
struct StoredRow {
  let place: Place
  var fields: [Field]

  init(place: Place, fields: [Field]) {
    self.place = place
    self.fields = fields
  }

  init(_ row: Row) {
    place = row.place
    fields = row.cells.indices.map { Field(text: row[$0].text, isNumber: row[$0].isNumber) }
  }

  subscript(column: Int) -> Field { column < fields.count ? fields[column] : Field(text: "") }

  var isBlank: Bool { fields.allSatisfy { $0.text.isEmpty } }
}

/// Gathers the fields of a row for a format that has no delimiters of its own to point between.
struct RowBuffer {
  private var bytes: [UInt8] = []
  private var spans: [(range: Range<Int>, isNumber: Bool)] = []
  private var cells: [Cell] = []

  mutating func set(_ column: Int, to text: some Sequence<UInt8>, isNumber: Bool = false) {
    while spans.count <= column { spans.append((0..<0, false)) }
    let start = bytes.count
    bytes.append(contentsOf: text)
    spans[column] = (start..<bytes.count, isNumber)
  }

  /// Visits the row, and empties the buffer for the next.
  mutating func flush(at place: Place, to visit: RowVisitor) throws(ImportError) -> Bool {
    defer {
      bytes.removeAll(keepingCapacity: true)
      spans.removeAll(keepingCapacity: true)
    }
    cells.removeAll(keepingCapacity: true)
    return try bytes.withUnsafeBufferPointer { bytes throws(ImportError) in
      for span in spans {
        cells.append(Cell(bytes: .init(rebasing: bytes[span.range]), isNumber: span.isNumber))
      }
      return try cells.withUnsafeBufferPointer { cells throws(ImportError) in
        try visit(Row(place: place, cells: cells))
      }
    }
  }
}

/// Rows held in memory.
final class StoredTable: Table {
  let rows: [StoredRow]
  let isSparse: Bool = true

  init(rows: [StoredRow]) { self.rows = rows }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    var buffer = RowBuffer()
    for row in rows {
      for (column, field) in row.fields.enumerated() {
        buffer.set(column, to: field.text.utf8, isNumber: field.isNumber)
      }
      guard try buffer.flush(at: row.place, to: visit) else { return }
    }
  }
}
