import AudioGraphKit

// What several formats have to say.
extension Problem {
  static let markupSize: Problem = Problem(
    Message("import-markup-size", ["most": .count(Limits.markupBytes >> 20)]),
    remedy: Message("import-markup-remedy"))

  static func markupDepth(_ most: Int) -> Problem {
    Problem(
      Message("import-markup-depth", ["most": .count(most)]),
      remedy: Message("import-markup-remedy"))
  }
}

extension Limits {
  /// OFX and HTML are held whole, as trees.
  static let markupBytes: Int = 32 << 20
}

extension ByteSource {
  func markup() throws(ImportError) -> [UInt8] {
    let bytes = try prefix(Limits.markupBytes + 1)
    guard bytes.count <= Limits.markupBytes else { throw ImportError(.markupSize) }
    return bytes
  }
}
