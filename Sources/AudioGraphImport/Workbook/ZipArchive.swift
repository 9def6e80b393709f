import CZlib

/// The entries of a zip archive held in memory.
struct ZipArchive {
  private struct Entry {
    let name: String
    let isLocked: Bool
    let method: Int
    let checksum: UInt64
    let packedSize: Int
    let size: Int
    let offset: Int
  }

  private let bytes: [UInt8]
  private var entries: [String: Entry] = [:]

  init(_ bytes: [UInt8]) throws(ImportError) {
    self.bytes = bytes
    // The directory's record is last, but for a comment of up to 64 KB.
    let tail = bytes.indices.suffix(66_000).reversed()
    guard let end = tail.first(where: { bytes[$0...].starts(with: [0x50, 0x4B, 5, 6]) }) else {
      throw ImportError(.damagedArchive)
    }
    var position =
      try bits(at: end + 16, size: 4) == 0xFFFF_FFFF
      ? integer(at: integer(at: end - 12, size: 8) + 48, size: 8) : integer(at: end + 16, size: 4)
    while try bits(at: position, size: 4) == 0x0201_4B50 {
      let lengths = try [28, 30, 32].map { offset throws(ImportError) in
        try integer(at: position + offset, size: 2)
      }
      let name = String(decoding: try slice(at: position + 46, count: lengths[0]), as: UTF8.self)
      let extra = position + 46 + lengths[0]
      let sizes = try sizes(ofEntryAt: position, extra: extra..<extra + lengths[1])
      entries[Self.key(name)] = Entry(
        name: name, isLocked: try integer(at: position + 8, size: 2) & 1 == 1,
        method: try integer(at: position + 10, size: 2),
        checksum: try bits(at: position + 16, size: 4), packedSize: sizes[1], size: sizes[0],
        offset: sizes[2])
      position = extra + lengths[1] + lengths[2]
    }
  }

  /// The files that someone packed, without the hidden ones that macOS and Windows add.
  var files: [String] {
    let visible = entries.filter { key, _ in
      let steps = key.split(separator: "/", omittingEmptySubsequences: false)
      guard let name = steps.last, !name.isEmpty, !steps.contains("__macosx") else { return false }
      return !name.hasPrefix(".") && !["icon\r", "thumbs.db", "desktop.ini"].contains(name)
    }
    return visible.map { $0.value.name }.sorted()
  }

  /// Returns an entry's contents, which are checked against its checksum when read to the end.
  func source(_ name: String) throws(ImportError) -> (any ByteSource)? {
    guard let entry = entries[Self.key(name)] else { return nil }
    guard !entry.isLocked else { throw ImportError(.locked) }
    guard entry.size <= Limits.unpackedBytes else { throw ImportError(.limit(.unpackedBytes)) }
    guard entry.method == 0 || entry.method == 8 else { throw ImportError(.unknownPacking) }
    let header =
      try integer(at: entry.offset + 26, size: 2) + integer(at: entry.offset + 28, size: 2)
    let stored = MemorySource(
      bytes: Array(try slice(at: entry.offset + 30 + header, count: entry.packedSize)))
    return CheckedSource(
      contents: entry.method == 0 ? stored : InflatedSource(packed: stored, isGzip: false),
      checksum: entry.checksum)
  }

  /// Names match whatever their case, their slashes, or their writer's way with a space.
  private static func key(_ name: String) -> String {
    var (rest, bytes): (ArraySlice<UInt8>, [UInt8]) = (Array(name.utf8)[...], [])
    while let byte = rest.popFirst() {
      if byte == "%",
        let escaped = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
      {
        bytes.append(escaped)
        rest = rest.dropFirst(2)
      } else {
        bytes.append(byte == "\\" ? UInt8(ascii: "/") : byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self).lowercased()
  }

  /// Returns an entry's size, packed size and offset, from its Zip64 field where they overflow.
  private func sizes(ofEntryAt position: Int, extra: Range<Int>) throws(ImportError) -> [Int] {
    var field = extra.lowerBound
    while field + 4 <= extra.upperBound, try integer(at: field, size: 2) != 1 {
      field += try 4 + integer(at: field + 2, size: 2)
    }
    var wide = field + 4
    return try [24, 20, 42].map { offset throws(ImportError) in
      guard try bits(at: position + offset, size: 4) == 0xFFFF_FFFF else {
        return try integer(at: position + offset, size: 4)
      }
      defer { wide += 8 }
      return try integer(at: wide, size: 8)
    }
  }

  private func slice(at position: Int, count: Int) throws(ImportError) -> ArraySlice<UInt8> {
    guard position >= 0, count <= bytes.count - position else { throw ImportError(.damagedArchive) }
    return bytes[position..<position + count]
  }

  private func bits(at position: Int, size: Int) throws(ImportError) -> UInt64 {
    try slice(at: position, count: size).reversed().reduce(0) { $0 << 8 | UInt64($1) }
  }

  /// Returns a size or a position, which is small enough to add to.
  private func integer(at position: Int, size: Int) throws(ImportError) -> Int {
    let value = try bits(at: position, size: size)
    guard value <= min(1 << 48, UInt64(Int.max / 4) * 3) else { throw ImportError(.damagedArchive) }
    return Int(value)
  }
}

private final class CheckedSource: ByteSource {
  let contents: any ByteSource
  let checksum: UInt64
  var size: Int { contents.size }

  init(contents: any ByteSource, checksum: UInt64) {
    (self.contents, self.checksum) = (contents, checksum)
  }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    var (sum, wantsMore) = (uLong(0), true)
    try contents.read { chunk throws(ImportError) in
      sum = crc32(sum, chunk.baseAddress, uInt(chunk.count))
      wantsMore = try body(chunk)
      return wantsMore
    }
    if wantsMore, sum != checksum { throw ImportError(.damagedArchive) }
  }
}
