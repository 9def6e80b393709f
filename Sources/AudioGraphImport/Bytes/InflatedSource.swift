import CZlib

/// The unpacked bytes of a gzip file, or of one entry of a zip archive.
final class InflatedSource: ByteSource {
  private let packed: any ByteSource
  private let isGzip: Bool
  private(set) var size: Int = 0

  /// How much is unpacked before the whole is judged by it.
  private static let sampleSize: Int = 2 << 20

  init(packed: any ByteSource, isGzip: Bool) {
    self.packed = packed
    self.isGzip = isGzip
  }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    let inflater = try Inflater(isGzip: isGzip)
    var (taken, given, wantsMore) = (0, 0, true)
    try packed.read { chunk throws(ImportError) in
      taken += chunk.count
      wantsMore = try inflater.feed(chunk) { unpacked throws(ImportError) in
        given += unpacked.count
        if given >= InflatedSource.sampleSize {
          try foresee(given, from: taken - inflater.unreadCount)
        }
        return try body(unpacked)
      }
      return wantsMore
    }
    // zlib reports no error for data that merely stops.
    if wantsMore, !inflater.isAtEnd { throw ImportError(.damagedArchive) }
  }

  /// Refuses data that is on course to pass a limit, since getting there would take minutes.
  private func foresee(_ given: Int, from taken: Int) throws(ImportError) {
    let growth = Double(given) / Double(max(1, taken))
    let whole = growth * Double(max(taken, packed.size))
    guard whole <= Double(Limits.unpackedBytes) else { throw ImportError(.limit(.unpackedBytes)) }
    size = Int(whole)
    guard size <= Limits.freelyUnpackedBytes || growth <= Double(Limits.packing) else {
      throw ImportError(.limit(.packing))
    }
  }
}

/// Owns a zlib stream, which must not move in memory.
private final class Inflater {
  private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
  private let output: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: chunkSize)
  private let isGzip: Bool
  private(set) var isAtEnd: Bool = false

  init(isGzip: Bool) throws(ImportError) {
    self.isGzip = isGzip
    stream.initialize(to: z_stream())
    let windowBits = isGzip ? MAX_WBITS + 16 : -MAX_WBITS
    let size = Int32(MemoryLayout<z_stream>.size)
    guard inflateInit2_(stream, windowBits, ZLIB_VERSION, size) == Z_OK else {
      throw ImportError(.damagedArchive)
    }
  }

  deinit {
    inflateEnd(stream)
    stream.deallocate()
    output.deallocate()
  }

  /// How much of the chunk in hand is still packed.
  var unreadCount: Int { Int(stream.pointee.avail_in) }

  func feed(
    _ chunk: UnsafeBufferPointer<UInt8>, _ body: ChunkVisitor
  ) throws(ImportError) -> Bool {
    stream.pointee.next_in = UnsafeMutablePointer(mutating: chunk.baseAddress)
    stream.pointee.avail_in = uInt(chunk.count)
    repeat {
      if isAtEnd {
        // A gzip file may be several joined together, and may be padded with zeros.
        guard isGzip, stream.pointee.avail_in > 0, stream.pointee.next_in[0] != 0 else { break }
        inflateReset(stream)
      }
      stream.pointee.next_out = output.baseAddress
      stream.pointee.avail_out = uInt(output.count)
      let status = inflate(stream, Z_NO_FLUSH)
      guard [Z_OK, Z_STREAM_END, Z_BUF_ERROR].contains(status) else {
        throw ImportError(.damagedArchive)
      }
      isAtEnd = status == Z_STREAM_END
      let count = output.count - Int(stream.pointee.avail_out)
      if count > 0, try !body(UnsafeBufferPointer(rebasing: output[..<count])) { return false }
    } while stream.pointee.avail_in > 0 || stream.pointee.avail_out == 0
    return true
  }
}
