import AudioGraphKit

#if hasFeature(Embedded)
  import CBrowser
#elseif canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// JSON text, checked once and then read in place, so a large file needs no tree in memory.
///
/// It also takes what people and programs commonly write: one value to a line, comments, code
/// fences, trailing commas, and NaN.
final class JSONDocument {
  private(set) var bytes: UnsafeBufferPointer<UInt8> = .init(start: nil, count: 0)
  /// The values at the top level; several for JSON Lines.
  private var rootOffsets: [Int] = []

  init(_ text: any ByteSource) throws(ImportError) {
    var capacity = 0
    try text.read { chunk throws(ImportError) in
      let count = bytes.count + chunk.count
      guard max(count, text.size) <= Limits.jsonBytes else { throw ImportError(.limit(.jsonBytes)) }
      var start = UnsafeMutableRawPointer(mutating: bytes.baseAddress)
      if count > capacity {
        // An array would end the program where this only fails.
        capacity = min(count + count / 4, Limits.jsonBytes)
        start = realloc(start, capacity)
        guard start != nil else { throw ImportError(.limit(.memory)) }
      }
      if let new = chunk.baseAddress {
        start?.advanced(by: bytes.count).copyMemory(from: new, byteCount: chunk.count)
      }
      bytes = UnsafeBufferPointer(start: start?.assumingMemoryBound(to: UInt8.self), count: count)
      return true
    }
    var position = skipSpace(0)
    while position < bytes.count {
      guard rootOffsets.count < Limits.jsonValues else { throw ImportError(.limit(.jsonValues)) }
      rootOffsets.append(position)
      position = skipSpace(try check(position, depth: 1))
      if self[position] == "," { position = skipSpace(position + 1) }
    }
    guard !rootOffsets.isEmpty else { throw ImportError(.empty) }
  }

  deinit { free(UnsafeMutableRawPointer(mutating: bytes.baseAddress)) }

  var roots: LazyMapSequence<[Int], JSONValue> {
    rootOffsets.lazy.map { JSONValue(document: self, offset: $0) }
  }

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
    var room = opening == "[" ? Limits.jsonValues : Limits.jsonMembers
    while self[position] != closing {
      room -= 1
      guard room >= 0 else {
        throw ImportError(.limit(opening == "[" ? .jsonValues : .jsonMembers))
      }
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
    guard end - start <= Limits.jsonTextBytes else { throw ImportError(.limit(.jsonTextBytes)) }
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
