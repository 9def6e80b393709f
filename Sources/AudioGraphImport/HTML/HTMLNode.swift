#if !hasFeature(Embedded)
  import AudioGraphKit
  import CGumbo

  /// A part of the tree that gumbo makes of a page, valid only inside `parse`.
  struct HTMLNode {
    private let pointer: UnsafeMutablePointer<GumboNode>

    static func parse(_ bytes: [UInt8], _ read: (HTMLNode) throws(ImportError) -> Void)
      throws(ImportError)
    {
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
