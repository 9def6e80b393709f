import AudioGraphKit

/// A cell, which has both a typed value and the text that was shown for it.
struct OpenDocumentCell {
  private let type: String?
  private let value: String?
  private let currency: String?
  private let isFormula: Bool
  private var shown: [UInt8] = []
  private var depth: Int = 0
  /// Only the cell's own paragraphs count, and not those of a comment or a drawing.
  private var isInParagraph: Bool = false
  private var hasParagraph: Bool = false

  init(_ attributes: XMLReader.Attributes) {
    type = attributes["value-type"]
    value = type.flatMap { attributes[$0 + "-value"] ?? attributes["value"] }
    currency = type == "currency" ? attributes["currency"] : nil
    isFormula = attributes["formula"] != nil
  }

  /// A formula whose result is empty text still has a paragraph, or a type.
  var isUncalculated: Bool {
    isFormula && shown.isEmpty && value == nil && type != "string" && !hasParagraph
  }

  /// Returns false at the cell's end.
  mutating func take(_ event: XMLReader.Event) throws(ImportError) -> Bool {
    switch event {
    case .start(let name, _):
      depth += 1
      if depth == 1 { isInParagraph = name == "p" || name == "h" }
      hasParagraph = hasParagraph || isInParagraph
      let isSpace = depth == 1 ? !shown.isEmpty : ["s", "tab", "line-break"].contains(name)
      if isInParagraph, isSpace { shown.append(0x20) }
    case .text(let text): if isInParagraph, depth > 0 { shown += text }
    case .end: depth -= 1
    }
    guard shown.count <= Limits.lineBytes else { throw ImportError(.limit(.lineBytes)) }
    return depth >= 0
  }

  var field: Field {
    let text = String(decoding: shown, as: UTF8.self)
    // A formula that failed may be saved as a zero that is shown as its error.
    let isError = text.hasPrefix("Err:") || (text.first == "#" && text.dropFirst().first != "#")
    guard let value, !value.isEmpty, !(isError && Double(value) == 0) else {
      return Field(text: text)
    }
    switch type {
    case "date":
      return Field(text: value.hasSuffix("T00:00:00") ? String(value.dropLast(9)) : value)
    case "time":
      return Self.days(in: value).map { NumberFormat.time.field($0, text: text) }
        ?? Field(text: text)
    case "float", "currency", "percentage":
      guard let number = Double(value), number.isFinite else { return Field(text: value) }
      return format(shownAs: text).field(number, text: value)
    default: return Field(text: value)
    }
  }

  private func format(shownAs text: String) -> NumberFormat {
    if type == "percentage" { return .percent }
    if let currency, Currency.code(stated: currency) != nil { return .marked(currency) }
    return shown.allSatisfy { (0x2B...0x39).contains($0) } ? .plain : NumberFormat(beside: text)
  }

  /// Reads a length of time such as "PT09H30M00S".
  private static func days(in duration: String) -> Double? {
    let perDay: [Character: Double] = ["D": 1, "H": 24, "M": 1440, "S": 86_400]
    guard duration.hasPrefix("P") else { return nil }
    var (days, digits) = (0.0, "")
    for character in duration.dropFirst() where character != "T" {
      guard let parts = perDay[character] else {
        digits.append(character)
        continue
      }
      guard let count = Double(digits) else { return nil }
      (days, digits) = (days + count / parts, "")
    }
    return days
  }
}
