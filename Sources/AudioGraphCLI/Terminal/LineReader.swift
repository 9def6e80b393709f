import AudioGraphIO
import AudioGraphImport
import AudioGraphRequest

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Reads standard input as lines, as soon as each arrives.
struct LineReader {
  private var pending: [UInt8] = []
  private var lines: ArraySlice<String> = []

  /// Waits for a line. Returns nil at the end.
  mutating func next() throws(Failure) -> String? {
    if lines.isEmpty { lines = try available()[...] }
    return lines.popFirst()
  }

  /// Waits for a line, and returns all that have come. Returns none at the end.
  mutating func available() throws(Failure) -> [String] {
    while let bytes = Descriptor.readSome(from: STDIN_FILENO), !bytes.isEmpty {
      pending += bytes
      guard let end = pending.lastIndex(of: 0x0A) else {
        guard pending.count <= Limits.lineBytes else { throw .longLine }
        continue
      }
      defer { pending.removeSubrange(...end) }
      return pending[..<end].split(separator: 0x0A, omittingEmptySubsequences: false).map(Self.text)
    }
    defer { pending = [] }
    return pending.isEmpty ? [] : [Self.text(pending[...])]
  }

  private static func text(_ bytes: ArraySlice<UInt8>) -> String {
    let unmarked = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? bytes.dropFirst(3) : bytes
    return String(decoding: unmarked.last == 0x0D ? unmarked.dropLast() : unmarked, as: UTF8.self)
  }
}
