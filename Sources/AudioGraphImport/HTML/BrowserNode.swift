#if hasFeature(Embedded)
  import AudioGraphKit

  /// A part of the tree that the browser's own parser makes of a page. It stands in for gumbo's.
  package final class HTMLNode {
    /// Returns a page's tree as words that zeros part, or nil if the browser has yet to parse it.
    ///
    /// A word's first byte says what the rest is: `<` opens an element, `=` names an attribute and
    /// `:` gives its value, `"` is text, and `>` closes, or `!` if the page has no end tag for it.
    nonisolated(unsafe) package static var parser: ([UInt8]) -> [UInt8]? = { _ in nil }

    /// An element's tag in small letters, or "".
    let name: String
    let text: String?
    private(set) var isEnded: Bool = true
    private(set) var children: [HTMLNode] = []
    private var attributes: [(name: String, value: String)] = []

    private init(name: String = "", text: String? = nil) { (self.name, self.text) = (name, text) }

    subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    static func parse(_ bytes: [UInt8], _ read: (HTMLNode) throws(ImportError) -> Void)
      throws(ImportError)
    {
      guard let tree = parser(bytes) else { throw ImportError(.webPage) }
      var open = [HTMLNode()]
      for word in tree.split(separator: 0) {
        let (rest, node) = (String(decoding: word.dropFirst(), as: UTF8.self), open[open.count - 1])
        switch word[word.startIndex] {
        case UInt8(ascii: "<"):
          guard open.count <= mostDepth else { throw ImportError(.markupDepth(mostDepth)) }
          open.append(HTMLNode(name: rest))
          node.children.append(open[open.count - 1])
        case UInt8(ascii: "="): node.attributes.append((name: rest, value: ""))
        case UInt8(ascii: ":"): node.attributes[node.attributes.count - 1].value = rest
        case UInt8(ascii: "\""): node.children.append(HTMLNode(text: rest))
        default: open.removeLast().isEnded = word[word.startIndex] == UInt8(ascii: ">")
        }
      }
      try read(open[0])
    }
  }
#endif
