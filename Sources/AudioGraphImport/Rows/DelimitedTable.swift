import AudioGraphKit

/// CSV and its relatives, read as a stream.
final class DelimitedTable: Table {
  let text: any ByteSource
  let delimiter: Delimiter
  let isSparse: Bool = false

  init(text: any ByteSource, delimiter: Delimiter) {
    (self.text, self.delimiter) = (text, delimiter)
  }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    var splitter = RowSplitter(delimiter: delimiter)
    var wantsMore = true
    try text.read { chunk throws(ImportError) in
      wantsMore = try splitter.feed(chunk, isLast: false, visit)
      return wantsMore
    }
    if wantsMore { _ = try splitter.feed(.init(start: nil, count: 0), isLast: true, visit) }
  }
}

/// Splits bytes into rows and fields. It does no I/O, and copies only fields with doubled quotes.
private struct RowSplitter: ~Copyable {
  /// Where a row ended, or nil in `split` if more bytes are needed to tell.
  private struct Ending {
    var next: Int
    var cellCount: Int
    var innerLines: Int
    var flaw: Row.Flaw?
  }

  private var capacity: Int = 0
  private var bytes: UnsafeMutablePointer<UInt8> = .allocate(capacity: 16)
  private var unquoted: UnsafeMutablePointer<UInt8> = .allocate(capacity: 1)
  private var cells: UnsafeMutablePointer<Cell> = .allocate(capacity: 1)
  private let separator: UInt8
  private let mergesSpaces: Bool
  private var count: Int = 0
  private var line: Int = 1

  init(delimiter: Delimiter) {
    if case .byte(let byte) = delimiter { separator = byte } else { separator = 0x20 }
    mergesSpaces = delimiter == .spaces
  }

  deinit { Self.release(bytes, unquoted, cells) }

  private static func release(_ buffers: UnsafeMutableRawPointer...) {
    for buffer in buffers { buffer.deallocate() }
  }

  private mutating func reserve(_ needed: Int) {
    guard needed > capacity else { return }
    capacity = capacity == 0 ? needed : needed * 2
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity + 16)
    larger.update(from: bytes, count: count)
    Self.release(bytes, unquoted, cells)
    (bytes, unquoted) = (larger, .allocate(capacity: capacity))
    cells = .allocate(capacity: min(capacity + 1, Limits.columns))
  }

  mutating func feed(
    _ chunk: UnsafeBufferPointer<UInt8>, isLast: Bool, _ visit: RowVisitor
  ) throws(ImportError) -> Bool {
    reserve(count + chunk.count)
    // Embedded Swift copies typed memory one element at a time.
    UnsafeMutableRawBufferPointer(start: bytes + count, count: chunk.count).copyMemory(
      from: UnsafeRawBufferPointer(chunk))
    let end = count + chunk.count
    // Line ends past the data stop every search without a test of the position.
    (bytes + end).update(repeating: 0x0A, count: 16)
    var (position, line) = (0, line)
    while position < end, let row = try split(from: position, to: end, isLast: isLast, line: line) {
      let found = UnsafeBufferPointer(start: cells, count: row.cellCount)
      guard try visit(Row(place: .line(line), cells: found, flaw: row.flaw)) else { return false }
      (position, line) = (row.next, line + 1 + row.innerLines)
    }
    guard line <= Limits.rows else { throw ImportError(.limit(.rows)) }
    (count, self.line) = (end - position, line)
    guard count <= Limits.lineBytes else {
      let isQuoted = UnsafeBufferPointer(start: bytes + position, count: count - 1).contains(0x0A)
      throw ImportError(isQuoted ? .openQuote : .limit(.lineBytes), at: .line(line))
    }
    bytes.update(from: bytes + position, count: count)
    return true
  }

  @inline(__always)
  private func split(from start: Int, to end: Int, isLast: Bool, line: Int) throws(ImportError)
    -> Ending?
  {
    let (bytes, cells, separator) = (bytes, cells, separator)
    var row = Ending(next: start, cellCount: 0, innerLines: 0)
    var position = start
    // A comment may hold a lone quote, which must not swallow the lines after it.
    let allowsQuotes = bytes[start] != UInt8(ascii: "#")
    while true {
      guard row.cellCount < Limits.columns else {
        throw ImportError(.limit(.columns), at: .line(line))
      }
      while bytes[position] == 0x20 || (mergesSpaces && bytes[position] == 0x09) { position += 1 }
      let first = position
      if bytes[position] == UInt8(ascii: "\""), allowsQuotes {
        position = quotedField(at: position, end: end, row: &row)
      } else {
        position = fieldEnd(from: position)
        cells[row.cellCount] = Cell(bytes: .init(start: bytes + first, count: position - first))
      }
      if !mergesSpaces || position > first || row.cellCount == 0 { row.cellCount += 1 }
      let stop = bytes[position]
      if stop == separator || (mergesSpaces && stop == 0x09) {
        position += 1
        continue
      }
      // A return at the very end may be half of a Windows line end.
      if !isLast, position >= end || (stop == 0x0D && position + 1 >= end) { return nil }
      if position >= end, row.flaw == nil { row.flaw = .unterminated }
      row.next = position + (stop == 0x0D && bytes[position + 1] == 0x0A ? 2 : 1)
      row.next = min(row.next, end)
      return row
    }
  }

  /// Returns the position of the next separator or line end, looking at eight bytes at a time.
  @inline(__always)
  private func fieldEnd(from start: Int) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    let (bytes, separator) = (bytes, separator)
    var position = start
    while true {
      let word = UnsafeRawPointer(bytes + position).loadUnaligned(as: UInt64.self).littleEndian
      let matched = word ^ (ones &* UInt64(separator))
      // The top bit is set in the first byte that is the separator or is below 14.
      let hits = ((matched &- ones) & ~matched | (word &- ones &* 14) & ~word) & (ones << 7)
      guard hits != 0 else {
        position &+= 8
        continue
      }
      position &+= hits.trailingZeroBitCount >> 3
      let byte = bytes[position]
      if byte == separator || byte == 0x0A || byte == 0x0D || (mergesSpaces && byte == 0x09) {
        return position
      }
      position &+= 1
    }
  }

  /// Stores the quoted field at `start`, and returns the position of what ends it.
  private func quotedField(at start: Int, end: Int, row: inout Ending) -> Int {
    let quote = UInt8(ascii: "\"")
    // Each field is unquoted at its own offset, so none overlaps another.
    let copy = unquoted + start
    var (position, length) = (start + 1, 0)
    while position < end, bytes[position] != quote || bytes[position + 1] == quote {
      let byte = bytes[position]
      if byte == 0x0A || (byte == 0x0D && bytes[position + 1] != 0x0A) { row.innerLines += 1 }
      copy[length] = byte
      length += 1
      position += byte == quote ? 2 : 1
    }
    cells[row.cellCount] = Cell(bytes: .init(start: copy, count: length))
    guard position < end else {
      row.flaw = .openQuote
      return end
    }
    let stop = fieldEnd(from: position + 1)
    if (position + 1..<stop).contains(where: { bytes[$0] > 0x20 }) {
      row.flaw = row.innerLines > 0 ? .openQuote : .strayQuote
    }
    return stop
  }
}
