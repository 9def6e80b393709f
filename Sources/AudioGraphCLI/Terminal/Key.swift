/// A key press.
package enum Key: Hashable, Sendable, ExpressibleByUnicodeScalarLiteral {
  case character(Unicode.Scalar)
  case left, right, up, down, home, end, pageUp, pageDown, enter, escape, backspace
  case unknown

  package init(unicodeScalarLiteral scalar: Unicode.Scalar) { self = .character(scalar) }

  /// Decodes the bytes of one key. `next` gives a further byte, or nil if none follows at once.
  init(_ first: UInt8, next: () -> UInt8?) {
    switch first {
    case 0x0A, 0x0D: self = .enter
    case 0x08, 0x7F: self = .backspace
    case 0x1B: self = Self.escaped(next)
    case 0x20..<0x7F: self = .character(Unicode.Scalar(first))
    default:
      // The leading ones of a UTF-8 byte count the bytes of its character.
      for _ in 1..<max(1, min(4, (~first).leadingZeroBitCount)) { _ = next() }
      self = .unknown
    }
  }

  private static func escaped(_ next: () -> UInt8?) -> Key {
    guard let second = next(), second != 0x1B else { return .escape }
    guard second == UInt8(ascii: "[") || second == UInt8(ascii: "O") else { return .unknown }
    var parameters = ""
    while let byte = next(), parameters.count < 16 {
      let scalar = Unicode.Scalar(byte)
      // The Linux console sends its function keys with a second bracket.
      guard byte >= 0x40, scalar != "[" else {
        parameters.unicodeScalars.append(scalar)
        continue
      }
      let name = scalar == "~" ? String(parameters.prefix { $0 != ";" }) : String(scalar)
      return parameters.hasPrefix("[") ? .unknown : names[name] ?? .unknown
    }
    return .unknown
  }

  private static let names: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "M": .enter,
    "1": .home, "7": .home, "4": .end, "8": .end, "5": .pageUp, "6": .pageDown,
  ]
}
