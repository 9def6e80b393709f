/// The parsed text of one message, in the subset of Project Fluent that catalogs use.
typealias Template = [Piece]

indirect enum Piece: Sendable {
  case text(String)
  case variable(String)
  /// Another message or term, which sees the same variables.
  case reference(String)
  /// A function such as `DATE($date, form: "on")`.
  case call(String, Piece?, form: String?)
  case select(Piece, [(key: String, template: Template)], fallback: Template)
}

/// Reads the value and the attributes that follow a message's equals sign.
///
/// It does not diagnose. Fluent's own parser checks each catalog in CI, and bad syntax here only
/// ends a message early.
struct TemplateParser {
  private var rest: ArraySlice<UInt8>

  init(_ bytes: [UInt8]) { rest = bytes[...] }

  mutating func entry() -> Catalog.Entry {
    var entry = Catalog.Entry(value: template())
    while take(".") {
      let name = word()
      if take("=") { entry.attributes.append((name, template())) }
    }
    return entry
  }

  private mutating func template() -> Template {
    var (pieces, text): (Template, [UInt8]) = ([], [])
    func flush() {
      if !text.isEmpty { pieces.append(.text(String(decoding: text, as: UTF8.self))) }
      text = []
    }
    skipBlanks()
    while let byte = rest.first, byte != UInt8(ascii: "}") {
      if take("{") {
        flush()
        pieces.append(placeable())
        continue
      }
      rest.removeFirst()
      text.append(byte)
      guard byte == UInt8(ascii: "\n") else { continue }
      rest = rest.drop { $0 == UInt8(ascii: " ") }
      // These start the next variant or attribute.
      if "[*.".utf8.contains(rest.first ?? 0) { break }
    }
    while text.last.map(Self.isBlank) == true { text.removeLast() }
    flush()
    return pieces
  }

  private mutating func placeable() -> Piece {
    var piece = expression()
    if take("-"), take(">") {
      var (variants, fallback): ([(key: String, template: Template)], Template) = ([], [])
      skipBlanks()
      while case let isDefault = take("*"), take("[") {
        let key = word()
        _ = take("]")
        variants.append((key, template()))
        if isDefault { fallback = variants[variants.count - 1].template }
      }
      piece = .select(piece, variants, fallback: fallback)
    }
    _ = take("}")
    return piece
  }

  private mutating func expression() -> Piece {
    skipBlanks()
    defer { skipBlanks() }
    if take("\"") { return .text(literal()) }
    if take("$") { return .variable(word()) }
    let name = word()
    guard take("(") else { return .reference(name) }
    let argument = rest.first == UInt8(ascii: ")") ? nil : expression()
    var form: String?
    if take(","), word() == "form", take(":"), case .text(let text) = expression() { form = text }
    _ = take(")")
    return .call(name, argument, form: form)
  }

  /// Reads the rest of a string in quotes, in which `\u00A0` is a code point.
  private mutating func literal() -> String {
    var text: [UInt8] = []
    while let byte = rest.popFirst(), byte != UInt8(ascii: "\"") {
      guard byte == UInt8(ascii: "\\") else {
        text.append(byte)
        continue
      }
      guard take("u") else {
        text += rest.popFirst().map { [$0] } ?? []
        continue
      }
      let code = UInt32(String(decoding: rest.prefix(4), as: UTF8.self), radix: 16)
      text += String(code.flatMap(Unicode.Scalar.init) ?? "\u{FFFD}").utf8
      rest = rest.dropFirst(4)
    }
    return String(decoding: text, as: UTF8.self)
  }

  private mutating func word() -> String {
    skipBlanks()
    let word = rest.prefix(while: Self.isInName)
    rest = rest[word.endIndex...]
    skipBlanks()
    return String(decoding: word, as: UTF8.self)
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard rest.first == UInt8(ascii: mark) else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func skipBlanks() { rest = rest.drop(while: Self.isBlank) }

  static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x0A || byte == 0x0D }

  static func isInName(_ byte: UInt8) -> Bool {
    (0x61...0x7A).contains(byte | 0x20) || (0x30...0x39).contains(byte) || byte == 0x2D
  }
}
