import AudioGraphKit

/// Works out the encoding of text from its bytes.
enum EncodingGuess {
  /// Returns UTF-16 or UTF-32 if a mark or the pattern of zero bytes shows it.
  static func wide(_ head: [UInt8]) -> String? {
    if head.starts(with: [0xFF, 0xFE, 0, 0]) { return "UTF-32LE" }
    if head.starts(with: [0, 0, 0xFE, 0xFF]) { return "UTF-32BE" }
    if head.starts(with: [0xFF, 0xFE]) { return "UTF-16LE" }
    if head.starts(with: [0xFE, 0xFF]) { return "UTF-16BE" }
    let zeros = [0, 1].map { side in
      stride(from: side, to: head.count, by: 2).count { head[$0] == 0 }
    }
    if zeros[1] * 4 > head.count, zeros[0] * 4 < zeros[1] { return "UTF-16LE" }
    if zeros[0] * 4 > head.count, zeros[1] * 4 < zeros[0] { return "UTF-16BE" }
    return nil
  }

  /// Returns the older encodings in which the bytes make sense, the most sensible first.
  ///
  /// Decoding without error proves little: most Shift-JIS is also valid GBK. Headings that we
  /// know count most, then whether the characters are the common ones of that script.
  static func legacy(_ bytes: [UInt8]) -> [String] {
    let lines = bytes.split { $0 == 0x0A || $0 == 0x0D }.filter { $0.contains { $0 >= 0x80 } }
    let sample = Array(lines.prefix(200).joined(separator: [0x0A]).prefix(1 << 15))
    let candidates = ["CP1252", "CP1251", "CP932", "GB18030", "CP949", "CP1250", "CP1254", "BIG5"]
    let scored = candidates.enumerated().compactMap {
      rank, name -> (name: String, score: Double)? in
      guard let text = (try? Converter(from: name))?.convert(sample) else { return nil }
      let decoded = String(decoding: text, as: UTF8.self)
      let cells = decoded.split { ",;\t|\n\"".contains($0) }.prefix(200)
      let known = Set(cells).count { cell in
        !cell.allSatisfy(\.isASCII) && Headings.role(of: String(cell)) != nil
      }
      return (name, Double(known) + plausibility(decoded, sample, name) - Double(rank) / 1000)
    }
    return scored.sorted { $0.score > $1.score }.map(\.name) + ["ISO-8859-1"]
  }

  /// Returns the share of characters beyond ASCII that are usual in the encoding's languages.
  private static func plausibility(_ text: String, _ bytes: [UInt8], _ encoding: String) -> Double {
    let scalars = Array(text.unicodeScalars)
    let foreign = scalars.indices.filter { !scalars[$0].isASCII }
    func neighbours(_ index: Int) -> [Unicode.Scalar] {
      [index - 1, index + 1].filter(scalars.indices.contains).map { scalars[$0] }
    }
    func share(_ isUsual: (Int) -> Bool) -> Double {
      Double(foreign.count(where: isUsual)) / Double(max(1, foreign.count))
    }
    func touchesLatin(_ index: Int) -> Bool {
      neighbours(index).contains { $0.isASCII && $0.properties.isAlphabetic }
    }
    switch encoding {
    case "CP1252", "CP1250", "CP1254":
      // Accents stand among plain letters, and signs stand alone.
      return share { touchesLatin($0) || neighbours($0).allSatisfy(\.isASCII) }
    case "CP1251":
      // Real words have no capital after a small letter.
      return share { index in
        (0x410...0x451).contains(scalars[index].value) && !touchesLatin(index)
          && !(index > 0 && scalars[index].properties.isUppercase
            && scalars[index - 1].properties.isLowercase)
      }
    default: return 0.98 * commonShare(bytes, encoding)
    }
  }

  /// Returns the share of two-byte characters that lie in the encoding's block of common ones.
  private static func commonShare(_ bytes: [UInt8], _ encoding: String) -> Double {
    var (index, common, total) = (0, 0.0, 0.0)
    while index + 1 < bytes.count {
      let (lead, trail) = (bytes[index], bytes[index + 1])
      let isSingle = lead < 0x80 || (encoding == "CP932" && (0xA1...0xDF).contains(lead))
      index += isSingle ? 1 : 2
      guard lead >= 0x80 else { continue }
      total += 1
      switch (encoding, lead) {
      case ("CP932", 0x81...0x98): common += 1
      case ("GB18030", 0xA1...0xA3), ("GB18030", 0xB0...0xD7): common += trail >= 0xA1 ? 1 : 0
      case ("CP949", 0xB0...0xC8): common += trail >= 0xA1 ? 1 : 0
      case ("BIG5", 0xA4...0xC6): common += 0.9
      default: break
      }
    }
    return common / max(total, 1)
  }
}
