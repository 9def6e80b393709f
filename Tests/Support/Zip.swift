/// Writes zip archives, as PKWARE's APPNOTE lays them out.
package struct Zip {
  package var flags: Int = 0
  /// With 8, contents are written as deflate's blocks that hold bytes as they are.
  package var method: Int = 0
  /// Whether sizes and offsets go in Zip64 fields.
  package var isWide: Bool = false
  package var comment: String = ""

  package init() {}

  package func archive(_ files: KeyValuePairs<String, String>) -> [UInt8] {
    archive(files.map { ($0.key, Array($0.value.utf8)) })
  }

  package func archive(_ files: [(name: String, contents: [UInt8])]) -> [UInt8] {
    var (body, directory): ([UInt8], [UInt8]) = ([], [])
    for (name, contents) in files {
      let packed = method == 8 ? Self.deflated(contents) : contents
      let sizes = Self.fields(4, Self.checksum(contents), packed.count, contents.count)
      let common = Self.fields(2, 45, flags, method, 0, 0)
      let wide = Self.fields(2, 1, 24) + Self.fields(8, contents.count, packed.count, body.count)
      // Another field comes first, as the times of a file often do.
      let extra = Self.fields(2, 0x5455, 2, 0) + (isWide ? wide : [])
      directory += [
        [0x50, 0x4B, 1, 2, 45, 3], common,
        isWide ? sizes.prefix(4) + Self.fields(4, -1, -1) : sizes,
        Self.fields(2, name.utf8.count, extra.count, 0, 0, 0),
        Self.fields(4, 0, isWide ? -1 : body.count), Array(name.utf8), extra,
      ].joined()
      // A writer that streams gives the sizes after the data.
      let isStreamed = flags & 8 != 0
      body += [
        [0x50, 0x4B, 3, 4], common, isStreamed ? Self.fields(4, 0, 0, 0) : sizes,
        Self.fields(2, name.utf8.count, 0), Array(name.utf8), packed,
        isStreamed ? [0x50, 0x4B, 7, 8] + sizes : [],
      ].joined()
    }
    let wideEnd: [[UInt8]] = [
      [0x50, 0x4B, 6, 6], Self.fields(8, 44), Self.fields(2, 45, 45, 0, 0, 0, 0),
      Self.fields(8, files.count, files.count, directory.count, body.count), [0x50, 0x4B, 6, 7],
      Self.fields(4, 0), Self.fields(8, body.count + directory.count), Self.fields(4, 1),
    ]
    let end: [[UInt8]] = [
      [0x50, 0x4B, 5, 6], Self.fields(2, 0, 0, files.count, files.count),
      Self.fields(4, directory.count, isWide ? -1 : body.count), Self.fields(2, comment.utf8.count),
      Array(comment.utf8),
    ]
    return Array(([body, directory] + (isWide ? wideEnd : []) + end).joined())
  }

  private static func fields(_ size: Int, _ values: Int...) -> [UInt8] {
    values.flatMap { value in (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }

  private static func deflated(_ bytes: [UInt8]) -> [UInt8] {
    stride(from: 0, to: bytes.count, by: 0xFFFF).flatMap { start -> [UInt8] in
      let block = bytes[start...].prefix(0xFFFF)
      return [0] + fields(2, block.count, ~block.count) + block
    } + [1, 0, 0, 0xFF, 0xFF]
  }

  private static func checksum(_ bytes: [UInt8]) -> Int {
    var sum = UInt32.max
    for byte in bytes {
      sum ^= UInt32(byte)
      for _ in 0..<8 { sum = sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
    }
    return Int(~sum)
  }
}
