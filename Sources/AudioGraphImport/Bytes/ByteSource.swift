import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Takes some bytes, and returns whether more are wanted.
typealias ChunkVisitor = (UnsafeBufferPointer<UInt8>) throws(ImportError) -> Bool

/// Bytes that can be read from the start, in chunks, as often as needed.
protocol ByteSource: AnyObject {
  /// About how many bytes there are, as far as can be told yet. It lets a limit be applied early.
  var size: Int { get }
  /// Gives chunks to `body` until it returns false or they run out.
  func read(_ body: ChunkVisitor) throws(ImportError)
}

let chunkSize: Int = 1 << 17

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
    if let memory = self as? MemorySource { return memory.bytes }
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

/// An open file or pipe. What a pipe gives is kept, since it cannot give it twice.
final class FileSource: ByteSource {
  private let descriptor: Int32
  private let isSeekable: Bool
  private let progress: ((_ fraction: Double?) -> Void)?
  let size: Int
  private var kept: [[UInt8]] = []
  private var keptCount: Int = 0
  private var isExhausted: Bool = false

  /// Opens a path, or standard input for "-".
  init(path: String, progress: ((_ fraction: Double?) -> Void)?) throws(ImportError) {
    descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw ImportError(.system(code: errno)) }
    var status = stat()
    isSeekable = fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    size = isSeekable ? Int(status.st_size) : 0
    // Waiting for someone to type is not work.
    self.progress = isatty(descriptor) == 1 ? nil : progress
  }

  deinit { close(descriptor) }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    for chunk in kept {
      guard try chunk.withUnsafeBufferPointer(body) else { return }
    }
    let buffer = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: chunkSize)
    defer { buffer.deallocate() }
    var offset = 0
    while !isExhausted {
      // A first look at a file needs little of it.
      let count = try fill(buffer, count: offset == 0 ? 1 << 14 : chunkSize, at: offset)
      guard count > 0 else {
        isExhausted = !isSeekable
        return
      }
      let chunk = UnsafeBufferPointer(rebasing: buffer[..<count])
      offset += count
      if !isSeekable {
        kept.append(Array(chunk))
        keptCount += count
        if keptCount > Limits.unpackedBytes { throw ImportError(.limit(.unpackedBytes)) }
      }
      progress?(isSeekable && size > 0 ? Double(offset) / Double(size) : nil)
      guard try body(chunk) else { return }
    }
  }

  private func fill(
    _ buffer: UnsafeMutableBufferPointer<UInt8>, count: Int, at offset: Int
  ) throws(ImportError) -> Int {
    while true {
      let got =
        isSeekable
        ? pread(descriptor, buffer.baseAddress, count, off_t(offset))
        : readFrom(descriptor, into: buffer.baseAddress, count: count)
      if got >= 0 { return got }
      guard errno == EINTR else { throw ImportError(.system(code: errno)) }
    }
  }
}

/// The system's `read`, which the method of that name hides.
private func readFrom(_ descriptor: Int32, into bytes: UnsafeMutableRawPointer?, count: Int) -> Int
{
  read(descriptor, bytes, count)
}
