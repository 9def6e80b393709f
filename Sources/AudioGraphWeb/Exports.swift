// What the worker calls. It gives only sizes, and the engine then reads what it needs.
#if hasFeature(Embedded)
  import AudioGraphImport
  import AudioGraphKit
  import CBrowser

  nonisolated(unsafe) private let engine: Engine = Engine()

  /// Bytes that stay with the worker, so that a large file is not held twice.
  private final class WorkerSource: ByteSource {
    private let number: Int
    let size: Int

    init(_ number: Int) { (self.number, size) = (number, worker_size(number)) }

    func read(_ body: ChunkVisitor) throws(ImportError) {
      let buffer = UnsafeMutablePointer<UInt8>.allocate(capacity: chunkSize)
      defer { buffer.deallocate() }
      for start in stride(from: 0, to: size, by: chunkSize) {
        let count = min(chunkSize, size - start)
        worker_read(number, start, buffer, count)
        guard try body(UnsafeBufferPointer(start: buffer, count: count)) else { return }
      }
    }

    var bytes: [UInt8] {
      var bytes = [UInt8](repeating: 0, count: size)
      worker_read(number, 0, &bytes, size)
      return bytes
    }

    /// The bytes as words that zeros part.
    var words: [String] {
      bytes.split(separator: 0, omittingEmptySubsequences: false).map {
        String(decoding: $0, as: UTF8.self)
      }
    }
  }

  @_expose(wasm, "add") @_cdecl("add")
  public func add(name: Int, contents: Int) {
    engine.shelf.add(WorkerSource(name).words[0], source: WorkerSource(contents))
  }

  /// The reply is JSON, and then its bytes.
  @_expose(wasm, "ask") @_cdecl("ask")
  public func ask(words: Int) {
    HTMLNode.parser = { page in
      let tree = Int(worker_parse(page, page.count))
      return tree < 0 ? nil : WorkerSource(tree).bytes
    }
    let reply = engine.answer(WorkerSource(words).words)
    for part in [Array(reply.json.text.utf8), reply.bytes] { worker_give(part, part.count) }
  }
#endif
