import CIconv

/// Text in any encoding as valid UTF-8 with no byte-order mark.
final class DecodedSource: ByteSource {
  let encoded: any ByteSource
  /// An iconv name, or nil for UTF-8.
  let encoding: String?
  var size: Int { encoded.size }

  init(encoded: any ByteSource, encoding: String?) {
    (self.encoded, self.encoding) = (encoded, encoding)
  }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    let converter = try Converter(from: encoding ?? "UTF-8")
    var isAtStart = true
    var wantsMore = true
    try encoded.read { chunk throws(ImportError) in
      if encoding == nil, !converter.isMidCharacter, DecodedSource.isASCII(chunk) {
        isAtStart = false
        wantsMore = try body(chunk)
        return wantsMore
      }
      guard var text = converter.convert(chunk)?[...] else { throw failure(chunk) }
      if isAtStart, !text.isEmpty {
        while text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        isAtStart = false
      }
      wantsMore = try text.withUnsafeBufferPointer(body)
      return wantsMore
    }
    if wantsMore, converter.isMidCharacter { throw failure(converter.pending) }
  }

  private func failure(_ bytes: some Sequence<UInt8>) -> ImportError {
    var error = ImportError(.invalidText(encoding: encoding))
    error.evidence = Array(bytes)
    return error
  }

  private static func isASCII(_ chunk: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let start = UnsafeRawPointer(chunk.baseAddress) else { return true }
    var bits = chunk.suffix(8).reduce(UInt64(0)) { $0 | UInt64($1) }
    for word in 0..<chunk.count / 8 {
      bits |= start.loadUnaligned(fromByteOffset: word &* 8, as: UInt64.self)
    }
    return bits & 0x8080_8080_8080_8080 == 0
  }
}

/// Owns an iconv descriptor, and the part of a character that a chunk ended in.
private final class Converter {
  private let descriptor: iconv_t
  private(set) var pending: [UInt8] = []

  init(from encoding: String) throws(ImportError) {
    guard let opened = iconv_open("UTF-8", encoding), opened != iconv_t(bitPattern: -1) else {
      throw ImportError(.unknownEncoding(encoding))
    }
    descriptor = opened
  }

  deinit { iconv_close(descriptor) }

  var isMidCharacter: Bool { !pending.isEmpty }

  /// Returns the UTF-8 of some more bytes, or nil if they are not in the encoding.
  func convert(_ chunk: some Sequence<UInt8>) -> [UInt8]? {
    var input = pending + chunk
    var inputLeft = input.count
    var isValid = true
    let text = [UInt8](unsafeUninitializedCapacity: input.count * 4 + 4) { output, count in
      var outputLeft = output.count
      input.withUnsafeMutableBytes { input in
        var from = input.baseAddress?.assumingMemoryBound(to: CChar.self)
        var to = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
        isValid = iconv(descriptor, &from, &inputLeft, &to, &outputLeft) != -1 || iconv_wants_more()
      }
      count = output.count - outputLeft
    }
    pending = input.suffix(inputLeft)
    return isValid ? text : nil
  }
}
