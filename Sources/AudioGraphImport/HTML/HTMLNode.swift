#if !hasFeature(Embedded)
  import AudioGraphKit
  import CGumbo

  /// A part of the tree that gumbo makes of a page, valid only inside `parse`.
  struct HTMLNode {
    private let pointer: UnsafeMutablePointer<GumboNode>

    /// As in a browser. It also bounds every recursion over the tree.
    private static let mostDepth: Int = 512
    /// Tags that hold nothing, or that the next of their kind ends.
    private static let unnested: Set<String> = Set(
      "area base br col dd dt embed hr img input li link meta option p param path source wbr".words)

    static func parse(_ bytes: [UInt8], _ read: (HTMLNode) throws(ImportError) -> Void)
      throws(ImportError)
    {
      guard !seemsTooDeep(bytes) else { throw ImportError(.markupDepth(mostDepth)) }
      var options = kGumboDefaultOptions
      // Each error would keep a copy of the open tags.
      options.max_errors = 0
      try bytes.withUnsafeBufferPointer { bytes throws(ImportError) in
        let text = UnsafeRawPointer(bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
        guard let output = gumbo_parse_with_options(&options, text, bytes.count),
          let root = output.pointee.root.map({ HTMLNode(pointer: $0) })
        else { throw ImportError(.webPage) }
        var level = [root]
        for _ in 0..<mostDepth { level = level.flatMap { $0.children } }
        // gumbo frees by recursion, so a deeper tree must be left where it lies.
        guard level.isEmpty else { throw ImportError(.markupDepth(mostDepth)) }
        defer { gumbo_destroy_output(&options, output) }
        try read(root)
      }
    }

    /// gumbo's time grows as the square of the depth, and it cannot be stopped once it has begun.
    private static func seemsTooDeep(_ bytes: [UInt8]) -> Bool {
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

    private var element: GumboElement? {
      pointer.pointee.type == GUMBO_NODE_ELEMENT || pointer.pointee.type == GUMBO_NODE_TEMPLATE
        ? pointer.pointee.v.element : nil
    }

    /// An element's tag in small letters, or "".
    var name: String { element.map { String(cString: gumbo_normalized_tagname($0.tag)) } ?? "" }
    /// Whether the page itself has its end tag.
    var isEnded: Bool { element?.original_end_tag.length ?? 0 > 0 }

    var text: String? {
      pointer.pointee.type == GUMBO_NODE_TEXT || pointer.pointee.type == GUMBO_NODE_WHITESPACE
        ? String(cString: pointer.pointee.v.text.text) : nil
    }

    var children: [HTMLNode] {
      guard let all = element?.children else { return [] }
      return (0..<Int(all.length)).compactMap { index in
        all.data[index].map { HTMLNode(pointer: $0.assumingMemoryBound(to: GumboNode.self)) }
      }
    }

    subscript(attribute: String) -> String? {
      guard var all = element?.attributes, all.length > 0,
        let found = gumbo_get_attribute(&all, attribute)
      else { return nil }
      return String(cString: found.pointee.value)
    }
  }
#endif
