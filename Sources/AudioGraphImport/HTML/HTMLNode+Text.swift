import AudioGraphKit

extension HTMLNode {
  private static let unread: [String] = "table script style template select del s strike svg"
    .words
  private static let blocks: [String] = "br div p li h1 h2 h3 h4 h5 h6".words

  var isHidden: Bool {
    let style = self["style"]?.lowercased().filter { $0 != " " } ?? ""
    return self["hidden"] != nil || style.includes("display:none")
      || style.includes("visibility:hidden")
  }

  /// What a cell or caption shows, on one line.
  var shownText: String {
    var text = ""
    for child in children { child.append(to: &text) }
    // Two numbers on two lines must not pass for the groups of one.
    return text.split(separator: "\u{1}").reduce(into: "") { all, part in
      let line = part.split { $0.isWhitespace }.joined(separator: " ")
      guard let first = line.first else { return }
      if let last = all.last { all += last.isNumber && first.isNumber ? "; " : " " }
      all += line
    }
  }

  private func append(to all: inout String) {
    if let text {
      all += text
      return
    }
    let name = name
    guard !Self.unread.contains(name), !isHidden else { return }
    if name == "sup" {
      // A footnote's mark is dropped. Bare digits may be that, cents or a power, so they stay
      // and spoil the number.
      let inner = children.compactMap { $0.text }.joined()
      if inner.contains(where: { $0.isNumber }), !inner.contains(where: { "[()]".contains($0) }) {
        all += "^" + inner
      }
      return
    }
    let joint = Self.blocks.contains(name) ? "\u{1}" : ""
    all += joint
    for child in children { child.append(to: &all) }
    all += joint
  }
}
