#if hasFeature(Embedded)
  /// A browser asks for any encoding that no byte-order mark names.
  func encoding(of bytes: [UInt8]) -> String? {
    bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) ? "UTF-16" : nil
  }
#else
  import CUchardet

  /// Returns iconv's name for the encoding of some text, if uchardet can tell it.
  func encoding(of bytes: [UInt8]) -> String? {
    // uchardet expects prose. It is given each word once, since a euro sign on every row would
    // outweigh the headings, and then all of them over again, since it needs more than a few.
    var seen: Set<ArraySlice<UInt8>> = []
    var distinct = bytes.split { (0x09..<0x40).contains($0) }.filter { word in
      word.contains { $0 >= 0x80 } && seen.insert(word).inserted
    }
    // The bytes may stop inside a character.
    if distinct.count > 1, distinct.last?.endIndex == bytes.endIndex { distinct.removeLast() }
    let words = Array(distinct.prefix(1000).joined(separator: [0x20])) + [0x20]
    let sample = repeatElement(words, count: 1 + 2000 / words.count).joined().map {
      CChar(truncatingIfNeeded: $0)
    }
    let detector = uchardet_new()
    defer { uchardet_delete(detector) }
    uchardet_handle_data(detector, sample, sample.count)
    uchardet_data_end(detector)
    let name = String(cString: uchardet_get_charset(detector))
    // Windows writes these with more characters than their standards have, such as the euro. No
    // program still exports the old Mac encoding, for which a few Polish letters are taken.
    let wider = [
      "ISO-8859-1": "WINDOWS-1252", "ISO-8859-9": "WINDOWS-1254", "SHIFT_JIS": "CP932",
      "MAC-CENTRALEUROPE": "WINDOWS-1250",
    ]
    return name.isEmpty ? nil : wider[name] ?? name
  }
#endif
