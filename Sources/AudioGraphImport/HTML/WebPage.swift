import AudioGraphKit

/// Tells HTML from other text, without parsing it.
enum WebPage {
  private static let openings: [String] =
    "<!doctype <html <?xml <head <body <!-- <table <script <meta".words

  /// `start` is the first of the text, in small letters.
  static func recognizes(_ start: String, head: [UInt8]) -> Bool {
    openings.contains(where: start.hasPrefix) || (start.hasPrefix("<") && hasTable(head))
  }

  static func hasTable(_ bytes: [UInt8]) -> Bool {
    bytes.indices.contains { index in
      bytes[index] == "<"
        && bytes[(index + 1)...].prefix(5).map { $0 | 0x20 }.elementsEqual("table".utf8)
    }
  }

}
