import AudioGraphKit

/// The tables of a web page that hold figures, as a workbook's sheets.
struct HTMLPage {
  private(set) var sheets: [Sheet] = []
  private(set) var warnings: [Problem] = []
  private var room: Int = Limits.markupBytes * 4

  /// Every page of ours has this. Its table only repeats a chart, and it may be written over.
  private static let ownMark: String = """
    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'
    """

  init(_ text: any ByteSource, in language: Language) throws(ImportError) {
    guard !String(decoding: try text.prefix(1024), as: UTF8.self).includes(Self.ownMark),
      case let bytes = try text.markup(), WebPage.hasTable(bytes)
    else { throw ImportError(.webPage) }
    guard !HTMLNode.seemsTooDeep(bytes) else { throw ImportError(.markupDepth(HTMLNode.mostDepth)) }
    try HTMLNode.parse(bytes) { root throws(ImportError) in try gather(root, false, language) }
    guard sheets.contains(where: { !$0.isHidden }) else { throw ImportError(.webPage) }
  }

  private mutating func gather(_ node: HTMLNode, _ isHidden: Bool, _ language: Language)
    throws(ImportError)
  {
    let isHidden = isHidden || node.isHidden || node.name == "template"
    if node.name == "table", case let grid = try HTMLGrid(node, room: &room), grid.holdsData {
      let caption = node.children.first { $0.name == "caption" }?.shownText ?? ""
      let number = Message("html-table", ["number": .plain(sheets.count + 1)])
      let name = caption.isEmpty ? language.text(number) : String(caption.prefix(80))
      let table = StoredTable(rows: grid.rows)
      sheets.append(Sheet(name: name, isHidden: isHidden, table: table, notes: grid.notes))
      if !node.isEnded, !isHidden {
        warnings = [.note(Message("html-cut-off", ["table": .quoted(name)]))]
      }
    }
    for child in node.children { try gather(child, isHidden, language) }
  }
}
