// What the worker calls. It gives sizes, and the engine then takes the bytes into its own arrays.
#if hasFeature(Embedded)
  import AudioGraphKit
  import CBrowser

  nonisolated(unsafe) private let engine: Engine = Engine()

  @_expose(wasm, "add") @_cdecl("add")
  public func add(nameSize: Int, size: Int) {
    let name = String(decoding: take(nameSize), as: UTF8.self)
    engine.shelf.add(name, bytes: take(size))
  }

  /// The words are parted by zeros. The reply is JSON, and then its bytes.
  @_expose(wasm, "ask") @_cdecl("ask")
  public func ask(size: Int) {
    let words = take(size).split(separator: 0, omittingEmptySubsequences: false)
    let reply = engine.answer(words.map { String(decoding: $0, as: UTF8.self) })
    for part in [Array(reply.json.text.utf8), reply.bytes] { worker_give(part, part.count) }
  }

  private func take(_ size: Int) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: size) { bytes, count in
      worker_take(bytes.baseAddress)
      count = size
    }
  }
#endif
