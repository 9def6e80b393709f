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

  func field(dayShift: Int) -> Field {
    let text = String(decoding: shown, as: UTF8.self)
    // A formula that failed may be saved as a zero that is shown as its error.
    let isError = text.hasPrefix("Err:") || (text.first == "#" && text.dropFirst().first != "#")
    guard let value, !value.isEmpty, !(isError && Double(value) == 0) else {
      return Field(text: text)
    }
    switch type {
    case "date":
      // Arithmetic on days may end a moment short of the midnight that is shown.
      if value.includes("T23:59:59.9"), let eve = Self.time(value) {
        return Field(text: eve.adding(days: 1).iso(.day))
      }
      return Field(text: value.hasSuffix("T00:00:00") ? String(value.dropLast(9)) : value)
    case "time":
      return Self.days(in: value).map {
        NumberFormat.time.field($0, text: text, dayShift: dayShift)
      }
        ?? Field(text: text)
    case "float", "currency", "percentage":
      guard let number = Double(value), number.isFinite else { return Field(text: value) }
      return format(of: number, shownAs: text).field(number, text: value)
    default: return Field(text: value)
    }
  }

  static func time(_ iso: String) -> Timestamp? {
    Field(text: iso).withCell(DateText.init)?.moment(.ymd).map { Timestamp(seconds: $0.seconds) }
  }

  private func format(of number: Double, shownAs text: String) -> NumberFormat {
    if type == "percentage" { return .percent }
    if text.hasPrefix("0"), shown.allSatisfy({ $0.isDigit }) { return .padded(text.count) }
    let code = currency.flatMap { Currency.code(stated: $0) == nil ? nil : $0 }
    guard code != nil || !shown.allSatisfy({ (0x2B...0x39).contains($0) }) else { return .plain }
    // The style may show thousands, which the size of the shown number gives away.
    let digits = Field(text: String(text.drop { !$0.isNumber }.prefix { !$0.isLetter }).trimmed)
    let seen = digits.withCell(NumberText.init)
    let isDivided = [DecimalMark.point, .comma].allSatisfy {
      (seen?.value($0) ?? 0) * 100 < number.magnitude
    }
    let suffix = String(text.reversed().prefix { !$0.isNumber }.reversed())
    return NumberFormat(beside: text, code: code, suffix: suffix, divisions: isDivided ? nil : 0)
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
