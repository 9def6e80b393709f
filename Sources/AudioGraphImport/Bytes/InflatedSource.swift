import CZlib

/// The unpacked bytes of a gzip file, or of one entry of a zip archive.
struct InflatedSource: ByteSource {
  let packed: any ByteSource
  let isGzip: Bool

  func read(_ body: (UnsafeBufferPointer<UInt8>) throws -> Bool) throws {
    let inflater = try Inflater(isGzip: isGzip)
    var wantsMore = true
    try packed.read { chunk in
      wantsMore = try inflater.feed(chunk, body)
      return wantsMore
    }
    // zlib reports no error for data that merely stops.
    if wantsMore, !inflater.isAtEnd { throw ImportError(.damagedArchive) }
  }
}

/// Owns a zlib stream, which must not move in memory.
private final class Inflater {
  private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
  private let output: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: chunkSize)
  private let isGzip: Bool
  private var total: Int = 0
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

  func feed(
    _ chunk: UnsafeBufferPointer<UInt8>, _ body: (UnsafeBufferPointer<UInt8>) throws -> Bool
  ) throws -> Bool {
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
      total += count
      guard total <= Limits.unpackedBytes else { throw ImportError(.limit(.unpackedBytes)) }
      if count > 0, try !body(UnsafeBufferPointer(rebasing: output[..<count])) { return false }
    } while stream.pointee.avail_in > 0 || stream.pointee.avail_out == 0
    return true
  }
}
