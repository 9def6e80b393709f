import AudioGraphKit

/// Takes some bytes, and returns whether more are wanted.
package typealias ChunkVisitor = (UnsafeBufferPointer<UInt8>) throws(ImportError) -> Bool

/// Bytes that can be read from the start, in chunks, as often as needed.
package protocol ByteSource: AnyObject {
  /// About how many bytes there are, as far as can be told yet. It lets a limit be applied early.
  var size: Int { get }
  /// Gives chunks to `body` until it returns false or they run out.
  func read(_ body: ChunkVisitor) throws(ImportError)
}

package let chunkSize: Int = 1 << 17

extension ByteSource {
  func prefix(_ count: Int) throws(ImportError) -> [UInt8] {
    var bytes: [UInt8] = []
    try read { chunk in
      bytes += chunk.prefix(count - bytes.count)
      return bytes.count < count
    }
    return bytes
  }

  func all() throws(ImportError) -> [UInt8] {
    let bytes = try prefix(Limits.unpackedBytes + 1)
    guard bytes.count <= Limits.unpackedBytes else { throw ImportError(.limit(.unpackedBytes)) }
    return bytes
  }
}

final class MemorySource: ByteSource {
  let bytes: [UInt8]
  var size: Int { bytes.count }

  init(bytes: [UInt8]) { self.bytes = bytes }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    try bytes.withUnsafeBufferPointer { all throws(ImportError) in
      for start in stride(from: 0, to: all.count, by: chunkSize) {
        let chunk = UnsafeBufferPointer(rebasing: all[start...].prefix(chunkSize))
        guard try body(chunk) else { return }
      }
    }
  }
}
