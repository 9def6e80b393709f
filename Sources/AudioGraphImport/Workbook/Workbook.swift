import AudioGraphKit

/// One tab of a spreadsheet file.
struct Sheet {
  let name: String
  let isHidden: Bool
  let table: any Table
  let notes: SheetNotes
  /// How many days after the usual one it starts to count days.
  var dayShift: Int = 0

  /// Finds a sheet by its name, or by its number from 1.
  static func index(named name: String, among names: [String]) throws(ImportError) -> Int {
    guard
      let index = names.firstIndex(where: { $0.lowercased() == name.lowercased() })
        ?? names.indices.first(where: { String($0 + 1) == name })
    else { throw ImportError(.unknownName(.sheet, name, known: names)) }
    return index
  }
}

/// The parts of an xlsx file that its sheets share.
struct Workbook {
  private(set) var strings: [String] = []
  private(set) var formats: [NumberFormat] = []
  private(set) var dayShift: Int = 0
  /// Whether its writer left the formulas for a spreadsheet program to work out.
  private(set) var awaitsCalculation: Bool = false

  /// Returns the sheets of an xlsx file, or nil if the archive holds no workbook.
  static func sheets(in archive: ZipArchive) throws(ImportError) -> [Sheet]? {
    let path =
      try Relationships(of: "", in: archive).path(to: "officeDocument") ?? "xl/workbook.xml"
    guard let index = try archive.source(path) else { return nil }
    guard !path.hasSuffix(".bin") else { throw ImportError(.oldWorkbook) }
    let related = try Relationships(of: path, in: archive)
    var workbook = Workbook()
    var tabs: [(name: String, path: String, isHidden: Bool)] = []
    try XMLReader.elements(of: index) { name, attributes in
      // An extension has a second element of this name, which says nothing of dates.
      if name == "workbookPr", let flag = attributes["date1904"] {
        workbook.dayShift = flag == "1" || flag == "true" ? 1462 : 0
      } else if name == "calcPr", let flag = attributes["fullCalcOnLoad"] {
        workbook.awaitsCalculation = flag == "1" || flag == "true"
      } else if name == "sheet", let part = attributes["id"].flatMap({ related.parts[$0] }) {
        let isHidden = attributes["state"]?.includes("idden") == true || part.kind == "chartsheet"
        tabs.append((CellText.unescaped(attributes["name"] ?? ""), part.path, isHidden))
      }
    }
    guard !tabs.isEmpty else { return nil }
    try workbook.read(
      strings: archive.source(related.path(to: "sharedStrings") ?? "xl/sharedStrings.xml"))
    try workbook.read(styles: archive.source(related.path(to: "styles") ?? "xl/styles.xml"))
    return tabs.map {
      let table = SheetTable(workbook: workbook, archive: archive, path: $0.path)
      return Sheet(
        name: $0.name, isHidden: $0.isHidden, table: table, notes: table.notes,
        dayShift: workbook.dayShift)
    }
  }

  private mutating func read(strings source: (any ByteSource)?) throws(ImportError) {
    guard let source else { return }
    var text = CellText()
    try XMLReader.read(source) { event throws(ImportError) in
      try text.take(event)
      if case .end("si") = event { strings.append(text.remove()) }
      guard strings.count <= Limits.rows else { throw ImportError(.limit(.rows)) }
      return true
    }
  }

  private mutating func read(styles source: (any ByteSource)?) throws(ImportError) {
    var custom: [Int: NumberFormat] = [:]
    var isInCellFormats = false
    try XMLReader.elements(of: source) { name, attributes in
      let id = attributes["numFmtId"].flatMap { Int($0) } ?? 0
      switch name {
      case "numFmt":
        custom[id] = custom[id] ?? attributes["formatCode"].map(NumberFormat.init(code:))
      case "cellXfs", "cellStyleXfs": isInCellFormats = name == "cellXfs"
      case "xf" where isInCellFormats: formats.append(custom[id] ?? NumberFormat(builtIn: id))
      default: break
      }
    }
  }
}

/// The parts that one part of an xlsx file refers to. Their names are the writer's choice.
private struct Relationships {
  private(set) var parts: [String: (kind: Substring, path: String)] = [:]

  /// Reads those of a part, or with "" those of the whole file.
  init(of owner: String, in archive: ZipArchive) throws(ImportError) {
    var folder = owner.split(separator: "/")
    let name = folder.popLast() ?? ""
    let list = (folder + ["_rels", name + ".rels"]).joined(separator: "/")
    try XMLReader.elements(of: archive.source(list)) { _, attributes in
      guard let id = attributes["Id"], let target = attributes["Target"] else { return }
      var steps = target.hasPrefix("/") ? [] : folder
      for step in target.split(whereSeparator: { $0 == "/" || $0 == "\\" }) where step != "." {
        if step == ".." { _ = steps.popLast() } else { steps.append(step) }
      }
      // The strict and transitional forms of a type differ only before its last word.
      parts[id] = (
        attributes["Type"]?.split(separator: "/").last ?? "", steps.joined(separator: "/")
      )
    }
  }

  func path(to kind: Substring) -> String? {
    parts.values.compactMap { $0.kind == kind ? $0.path : nil }.min()
  }
}

/// Gathers the text of a cell or shared string, leaving out formulas and phonetic guides.
struct CellText {
  private var bytes: [UInt8] = []
  private var isInText: Bool = false
  private var isInGuide: Bool = false

  mutating func take(_ event: XMLReader.Event) throws(ImportError) {
    switch event {
    case .start("t", _), .start("v", _): isInText = true
    case .end("t"), .end("v"): isInText = false
    case .start("rPh", _): isInGuide = true
    case .end("rPh"): isInGuide = false
    case .text(let text) where isInText && !isInGuide:
      bytes += text
      guard bytes.count <= Limits.lineBytes else { throw ImportError(.limit(.lineBytes)) }
    default: break
    }
  }

  mutating func remove() -> String {
    defer { bytes = [] }
    return Self.unescaped(String(decoding: bytes, as: UTF8.self))
  }

  /// Reads each "_x000D_" as the UTF-16 unit that it stands for.
  static func unescaped(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "_")) else { return text }
    var (rest, units): (ArraySlice<UInt16>, [UInt16]) = (Array(text.utf16)[...], [])
    while let unit = rest.popFirst() {
      if unit == 0x5F, rest.first == 0x78, rest.dropFirst(5).first == 0x5F,
        let escaped = UInt16(
          String(decoding: rest.dropFirst().prefix(4), as: UTF16.self), radix: 16)
      {
        units.append(escaped)
        rest = rest.dropFirst(6)
      } else {
        units.append(unit)
      }
    }
    return String(decoding: units, as: UTF16.self)
  }
}
