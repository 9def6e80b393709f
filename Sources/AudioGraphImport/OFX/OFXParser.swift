import AudioGraphKit

/// Reads OFX's tags. One parser serves SGML and XML, since banks mix the two: version 1 leaves out
/// the end tag of a value, and many files that claim version 2 do so too.
struct OFXParser {
  private var rest: ArraySlice<UInt8>
  private var line: Int = 1
  /// Elements that have no parent yet. An end tag makes children of all since its start tag.
  private var loose: [(element: OFXElement, depth: Int, isEnded: Bool)] = []
  private var text: [UInt8] = []

  private static let mostDepth: Int = 64
  private static let entities: [(name: String, byte: Unicode.Scalar)] = [
    ("amp;", "&"), ("lt;", "<"), ("gt;", ">"), ("quot;", "\""), ("apos;", "'"), ("nbsp;", " "),
  ]

  /// Whether a text's first bytes are OFX's header, or lead to its first tag as XML's may.
  static func recognizes(_ head: [UInt8]) -> Bool {
    let start = String(decoding: head.drop { $0 <= 0x20 }.prefix(1024), as: UTF8.self).uppercased()
    return ["OFXHEADER", "<OFX>"].contains(where: start.hasPrefix)
      || (["<?", "<!--", "DATA:"].contains(where: start.hasPrefix)
        && ["<?OFX", "<OFX>", "<OFX "].contains(where: start.includes))
  }

  /// Returns an element that holds the whole file.
  static func parse(_ bytes: [UInt8]) throws(ImportError) -> OFXElement {
    var parser = OFXParser(rest: bytes[...])
    while !parser.rest.isEmpty { try parser.step() }
    let wholes = parser.loose.filter { $0.element.name == "OFX" }
    guard !wholes.isEmpty, wholes.allSatisfy({ $0.isEnded }) else {
      throw ImportError(.ofxCutOff, at: .line(parser.line))
    }
    return OFXElement(name: "", line: 1, children: wholes.map { $0.element })
  }

  private mutating func step() throws(ImportError) {
    if skip("&") {
      let entity = Self.entities.first { rest.starts(with: $0.name.utf8) }
      _ = skip(entity?.name ?? "")
      text.append(UInt8(ascii: entity?.byte ?? "&"))
    } else if !skip("<") {
      text += take(rest.prefix { $0 != "<" && $0 != "&" }.count)
    } else if skip("![CDATA[") {
      text += take(until: "]]>")
    } else if skip("!--") {
      _ = take(until: "-->")
    } else {
      try readTag()
    }
  }

  private mutating func readTag() throws(ImportError) {
    let tag = rest.prefix { $0 != ">" && $0 != "<" }
    let isEnd = tag.first == "/"
    let letters = tag.dropFirst(isEnd ? 1 : 0).prefix { $0 > 0x20 && $0 != "/" }
    // A payee's name may have a bare sign in it.
    guard rest.dropFirst(tag.count).first == ">", letters.first?.isLetter == true else {
      return text.append(UInt8(ascii: "<"))
    }
    if let last = loose.last, !last.isEnded {
      let value = text.map { max($0, 0x20) }
      loose[loose.count - 1].element.text = String(decoding: value, as: UTF8.self).trimmed
    }
    text = []
    let name = String(decoding: letters, as: UTF8.self).uppercased()
    if isEnd {
      try end(name)
    } else {
      loose.append(
        (element: OFXElement(name: name, line: line), depth: 0, isEnded: tag.last == "/"))
    }
    _ = take(tag.count + 1)
  }

  private mutating func end(_ name: String) throws(ImportError) {
    guard let start = loose.lastIndex(where: { !$0.isEnded && $0.element.name == name }) else {
      throw ImportError(.ofxStrayTag(name), at: .line(line))
    }
    let depth = 1 + loose[(start + 1)...].reduce(0) { max($0, $1.depth) }
    guard depth <= Self.mostDepth else {
      throw ImportError(.markupDepth(Self.mostDepth), at: .line(line))
    }
    let children = loose[(start + 1)...].map { $0.element }
    loose.removeSubrange((start + 1)...)
    loose[start].element.children = children
    (loose[start].depth, loose[start].isEnded) = (depth, true)
  }

  private mutating func skip(_ mark: String) -> Bool {
    guard rest.starts(with: mark.utf8) else { return false }
    rest = rest.dropFirst(mark.utf8.count)
    return true
  }

  private mutating func take(until mark: String) -> ArraySlice<UInt8> {
    let end = rest.indices.first { rest[$0...].starts(with: mark.utf8) } ?? rest.endIndex
    defer { _ = skip(mark) }
    return take(end - rest.startIndex)
  }

  private mutating func take(_ count: Int) -> ArraySlice<UInt8> {
    let taken = rest.prefix(count)
    line += taken.indices.count {
      rest[$0] == "\n" || (rest[$0] == "\r" && !(rest[($0 + 1)...].first == "\n"))
    }
    rest = rest.dropFirst(count)
    return taken
  }
}
