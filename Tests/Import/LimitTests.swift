import AudioGraphKit
import CZlib
import Testing

@testable import AudioGraphImport

/// Returns text as one member of a gzip file.
private func gzipped(_ text: String) -> [UInt8] {
  let bytes = Array(text.utf8)
  var count = compressBound(uLong(bytes.count))
  var packed = [UInt8](repeating: 0, count: Int(count))
  compress(&packed, &count, bytes, uLong(bytes.count))
  let trailer = [crc32(0, bytes, uInt(bytes.count)), uLong(bytes.count)].flatMap { value in
    (0..<4).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }
  return [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3] + packed[2..<Int(count) - 4] + trailer
}

/// Some bytes over and over, with a count of how many have been asked for.
private final class Repeating: ByteSource {
  let part: [UInt8]
  let size: Int
  private(set) var given: Int = 0

  init(_ part: [UInt8], times: Int) { (self.part, size) = (part, part.count * times) }

  func read(_ body: ChunkVisitor) throws(ImportError) {
    for _ in 0..<size / part.count {
      given += part.count
      guard try part.withUnsafeBufferPointer(body) else { return }
    }
  }
}

private let ones: String = String(repeating: "1\n", count: 500_000)
private let counting: String = "[" + (0..<50_000).map(String.init).joined(separator: ",") + "]\n"

@Test(arguments: [(100, Problem.Limit.packing), (20_000, .unpackedBytes), (2000, .jsonBytes)])
func packedDataIsRefusedLongBeforeItsEnd(times: Int, limit: Problem.Limit) {
  let packed = Repeating(gzipped(limit == .packing ? ones : counting), times: times)
  #expect(throws: ImportError(.limit(limit))) {
    try JSONDocument(InflatedSource(packed: packed, isGzip: true))
  }
  #expect(packed.given < packed.size / 20)
}

@Test func smallDataMayBePackedAnyAmount() throws {
  let packed = Repeating(gzipped(ones), times: 5)
  var count = 0
  try InflatedSource(packed: packed, isGzip: true).read {
    count += $0.count
    return true
  }
  #expect(count == 5_000_000)
}

@Test(arguments: [",", ";", "\t", " ", ", "], ["", "Prices of everything\n"])
func tooManyColumnsAreNamedAsThat(delimiter: String, title: String) {
  let rows = ["Date", "2024-01-02", "2024-01-03"].map { first in
    ([first] + (0..<17_000).map { first == "Date" ? "S\($0)" : "1.5" }).joined(separator: delimiter)
  }
  let error = #expect(throws: ImportError.self) { try read(title + rows.joined(separator: "\n")) }
  #expect(error?.description.includes("limit of 16,384 columns") == true)
}

@Test func anErrorInBytesHasALineAndNoFile() {
  let error = #expect(throws: ImportError.self) {
    try Import(bytes: "Date,Close\n2024-01-02,1\n2024-01-03,1x2\n2024-01-04,1\n".utf8, title: "T")
  }
  #expect(error?.line == 3 && error?.file == "")
  let empty = #expect(throws: ImportError.self) { try Import(bytes: [], title: "T") }
  #expect(empty?.line == nil && empty?.description.hasPrefix("The file is empty.") == true)
}

@Test func tooManyColumnsInJSONAreNamedAsThat() {
  let members = (0..<17_000).map { #""S\#($0)":{"2024-01-02":1}"# }
  #expect(throws: ImportError(.limit(.columns))) {
    try read("{" + members.joined(separator: ",") + "}")
  }
}
