// A browser has no files of its own to open.
#if !hasFeature(Embedded)
  import AudioGraphKit

  #if canImport(Darwin)
    import Darwin
  #else
    import Glibc
  #endif

  extension Import {
    /// Reads a file, or standard input for "-". Its content decides its format.
    public init(path: String, options: ImportOptions = .init()) throws(ImportError) {
      try self.init(path: path, options: options, progress: nil)
    }

    /// `progress` is given the fraction read, if known.
    package init(
      path: String, options: ImportOptions, progress: ((Double?) -> Void)?
    ) throws(ImportError) {
      self = try ImportError.naming(path) { () throws(ImportError) in
        let file = try FileSource(path: path, progress: progress)
        return try Import(file, title: Self.title(of: path, in: options.language), options: options)
      }
    }
  }

  extension Ledger {
    /// Reads a file, or standard input for "-". Returns nil if it has no positions and no trades.
    package static func read(path: String, options: ImportOptions) throws(ImportError) -> Reading? {
      try ImportError.naming(path) { () throws(ImportError) in
        try read(FileSource(path: path, progress: nil), options: options)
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
      guard descriptor >= 0 else { throw ImportError(.unreadable(code: errno)) }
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
        guard errno == EINTR else { throw ImportError(.unreadable(code: errno)) }
      }
    }
  }

  extension Problem {
    fileprivate static func unreadable(code: Int32) -> Problem {
      Problem(
        Message("import-unreadable", ["reason": .system(code)]),
        remedy: Message("import-unreadable-remedy"))
    }
  }

  /// The system's `read`, which the method of that name hides.
  private func readFrom(_ descriptor: Int32, into bytes: UnsafeMutableRawPointer?, count: Int)
    -> Int
  {
    read(descriptor, bytes, count)
  }
#endif
