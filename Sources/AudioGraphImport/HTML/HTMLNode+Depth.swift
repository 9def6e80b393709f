import AudioGraphKit

extension HTMLNode {
  /// As in a browser. It also bounds every recursion over the tree.
  static let mostDepth: Int = 512
  /// Tags that hold nothing, or that the next of their kind ends.
  private static let unnested: Set<String> = Set(
    "area base br col dd dt embed hr img input li link meta option p param path source wbr".words)

  /// A parser's time grows as the square of the depth, and it cannot be stopped once it has begun.
  static func seemsTooDeep(_ bytes: [UInt8]) -> Bool {
    var open: [String] = []
    for index in bytes.indices where bytes[index] == "<" {
      let isEnd = bytes[(index + 1)...].first == "/"
      let rest = bytes[(index + (isEnd ? 2 : 1))...]
      let letters = rest.prefix(20).prefix { $0.isLetter || $0.isDigit }
      guard letters.first?.isLetter == true, let next = rest.dropFirst(letters.count).first,
        next == ">" || next <= 0x20
      else { continue }
      let name = String(decoding: letters, as: UTF8.self).lowercased()
      if ["td", "th", "tr"].contains(name) {
        // A cell ends whatever the last one left open.
        if let table = open.lastIndex(of: "table") { open.removeSubrange((table + 1)...) }
      } else if isEnd {
        if let start = open.lastIndex(of: name) { open.remove(at: start) }
      } else if !unnested.contains(name) {
        open.append(name)
      }
      // Scripts and drawings have tags that only seem to stay open.
      if open.count > mostDepth * 8 { return true }
    }
    return false
  }
}
