import AudioGraphKit

/// The parts of an xlsx file that its sheets share.
struct Workbook {
  /// What a cell's number format says that its number is.
  enum Style {
    case plain, date, time, percent
    case money(String)
  }

  let archive: ZipArchive
  private(set) var sheets: [(name: String, path: String, isHidden: Bool)] = []
  private(set) var strings: [String] = []
  private(set) var styles: [Style] = []
  private(set) var countsFrom1904: Bool = false

  init(_ archive: ZipArchive) throws {
    self.archive = archive
    guard let index = try archive.source("xl/workbook.xml") else {
      throw ImportError(.notAWorkbook)
    }
    var paths: [String: String] = [:]
    try elements(of: archive.source("xl/_rels/workbook.xml.rels")) { name, attributes in
      guard name == "Relationship", let id = attributes["Id"], let target = attributes["Target"]
      else { return }
      paths[id] = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
    }
    try elements(of: index) { name, attributes in
      if name == "workbookPr" {
        countsFrom1904 = ["1", "true"].contains(attributes["date1904"])
      } else if name == "sheet", let path = attributes["id"].flatMap({ paths[$0] }) {
        sheets.append(
          (attributes["name"] ?? "", path, attributes["state"]?.includes("idden") == true))
      }
    }
    try readStrings()
    try readStyles()
  }

  private mutating func readStrings() throws {
    guard let source = try archive.source("xl/sharedStrings.xml") else { return }
    var text = CellText()
    try XMLReader.read(source) { event in
      try text.take(event)
      if case .end("si") = event { strings.append(String(decoding: text.remove(), as: UTF8.self)) }
      guard strings.count <= Limits.rows else { throw ImportError(.limit(.rows)) }
      return true
    }
  }

  private mutating func readStyles() throws {
    var codes: [Int: String] = [:]
    var isInCellFormats = false
    try elements(of: archive.source("xl/styles.xml")) { name, attributes in
      let id = attributes["numFmtId"].flatMap { Int($0) } ?? 0
      switch name {
      case "numFmt": codes[id] = codes[id] ?? attributes["formatCode"]
      case "cellXfs", "cellStyleXfs": isInCellFormats = name == "cellXfs"
      case "xf" where isInCellFormats:
        styles.append(codes[id].map(Self.style(code:)) ?? Self.style(builtIn: id))
      default: break
      }
    }
  }

  private static func style(builtIn id: Int) -> Style {
    switch id {
    case 9, 10: .percent
    case 14...17, 22, 27...31, 36, 50...58: .date
    case 18...21, 32...35, 45...47: .time
    default: .plain
    }
  }

  private static func style(code: String) -> Style {
    // Quoted text, escaped letters and bracketed colours or locales are not placeholders.
    var (placeholders, literals) = ("", "")
    var (closing, isEscaped): (Character?, Bool) = (nil, false)
    var previous: Character = " "
    for character in code.lowercased() {
      defer { previous = character }
      if character != "$" || previous != "[" { literals.append(character) }
      if isEscaped || closing != nil {
        isEscaped = false
        if character == closing { closing = nil }
      } else if character == "\"" || character == "[" {
        closing = character == "[" ? "]" : "\""
      } else if "\\_*".contains(character) {
        isEscaped = true
      } else {
        placeholders.append(character)
      }
    }
    if placeholders.contains(where: { "yd".contains($0) }) { return .date }
    if placeholders.contains(where: { "hs".contains($0) }) { return .time }
    if placeholders.includes("mmm") { return .date }
    if placeholders.contains("%") { return .percent }
    return literals.first(where: \.isCurrencySymbol).map { .money(String($0)) } ?? .plain
  }
}

private func elements(
  of source: (any ByteSource)?, _ visit: (String, XMLReader.Attributes) -> Void
) throws {
  guard let source else { return }
  try XMLReader.read(source) { event in
    if case .start(let name, let attributes) = event { visit(name, attributes) }
    return true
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

  mutating func remove() -> [UInt8] {
    defer { bytes = [] }
    return bytes
  }
}
