import AudioGraphKit

/// JSON text, checked once and then read in place, so a large file needs no tree in memory.
///
/// It also takes what people and programs commonly write: one value to a line, comments, code
/// fences, trailing commas, and NaN.
package final class JSONDocument {
  let bytes: UnsafeBufferPointer<UInt8>
  /// The values at the top level; several for JSON Lines.
  private var rootOffsets: [Int] = []
  /// Whether there is text that a copy of the values would lose.
  package private(set) var hasComments: Bool = false

  package init(_ text: [UInt8]) throws(ImportError) {
    let copy = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: text.count)
    _ = copy.initialize(from: text)
    bytes = UnsafeBufferPointer(copy)
    var position = skipSpace(0)
    while position < bytes.count {
      rootOffsets.append(position)
      position = skipSpace(try check(position, depth: 1))
      if self[position] == "," { position = skipSpace(position + 1) }
    }
    guard !rootOffsets.isEmpty else { throw ImportError(.empty) }
  }

  deinit { bytes.deallocate() }

  package var roots: [JSONValue] { rootOffsets.map { JSONValue(document: self, offset: $0) } }

  /// The byte at a position as a character, or NUL past the end.
  @inline(__always) subscript(position: Int) -> Unicode.Scalar {
    position < bytes.count ? Unicode.Scalar(bytes[position]) : "\0"
  }

  func skipSpace(_ start: Int) -> Int {
    var position = start
    while true {
      switch self[position] {
      case " ", "\n", "\r", "\t": position += 1
      case "/" where self[position + 1] == "/", "`":
        hasComments = true
        while position < bytes.count, self[position] != "\n", self[position] != "\r" {
          position += 1
        }
      default: return position
      }
    }
  }

  /// Returns the position after a string, or past the end if it is never closed.
  func endOfString(_ start: Int) -> Int {
    var position = start + 1
    while position < bytes.count, self[position] != "\"" {
      position += self[position] == "\\" ? 2 : 1
    }
    return position + 1
  }

  func endOfWord(_ start: Int) -> Int {
    var position = start
    while true {
      switch self[position] {
      case "0"..."9", "a"..."z", "A"..."Z", ".", "-", "+": position += 1
      default: return position
      }
    }
  }

  /// Returns the position after a value that has been checked.
  func endOfValue(_ start: Int) -> Int {
    var (position, depth) = (start, 0)
    repeat {
      switch self[position] {
      case "\"": position = endOfString(position)
      case "[", "{": (position, depth) = (position + 1, depth + 1)
      case "]", "}": (position, depth) = (position + 1, depth - 1)
      case "/", "`": position = skipSpace(position)
      default: position = depth == 0 ? endOfWord(position) : position + 1
      }
    } while depth > 0
    return position
  }

  private func check(_ start: Int, depth: Int) throws(ImportError) -> Int {
    guard depth <= Limits.jsonDepth else { throw ImportError(.limit(.jsonDepth)) }
    let opening = self[start]
    guard opening == "[" || opening == "{" else { return try checkScalar(start) }
    let closing: Unicode.Scalar = opening == "[" ? "]" : "}"
    var position = skipSpace(start + 1)
    while self[position] != closing {
      if opening == "{" {
        guard self[position] == "\"" else { throw failure(at: position) }
        position = skipSpace(try checkScalar(position))
        guard self[position] == ":" else { throw failure(at: position) }
        position = skipSpace(position + 1)
      }
      position = skipSpace(try check(position, depth: depth + 1))
      guard self[position] == "," || self[position] == closing else { throw failure(at: position) }
      if self[position] == "," { position = skipSpace(position + 1) }
    }
    return position + 1
  }

  private func checkScalar(_ start: Int) throws(ImportError) -> Int {
    let end = self[start] == "\"" ? endOfString(start) : endOfWord(start)
    guard end <= bytes.count else { throw failure(at: end) }
    switch self[start] {
    case "\"", "-", "0"..."9": return end
    default:
      let words = ["null", "true", "false", "NaN", "Infinity"]
      guard words.contains(where: { bytes[start..<end].elementsEqual($0.utf8) }) else {
        throw failure(at: end)
      }
      return end
    }
  }

  private func failure(at position: Int) -> ImportError {
    let line = 1 + bytes.prefix(position).count { $0 == 0x0A }
    return ImportError(position >= bytes.count ? .truncatedJSON : .invalidJSON, at: .line(line))
  }
}
