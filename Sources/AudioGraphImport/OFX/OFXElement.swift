import AudioGraphKit

/// A tag of an OFX file, with its value or with the elements inside it.
struct OFXElement {
  let name: String
  let line: Int
  var text: String = ""
  var children: [OFXElement] = []

  var place: Place { .line(line) }

  subscript(name: String) -> OFXElement? { children.first { $0.name == name } }

  /// Returns the outermost elements with any of some names, in the file's order.
  func all(_ names: [String]) -> [OFXElement] {
    children.flatMap { names.contains($0.name) ? [$0] : $0.all(names) }
  }

  /// Returns the first value of a name, however deep. Some banks write tags with none.
  func value(_ name: String) -> OFXElement? {
    for child in children {
      if child.name == name, !child.text.isEmpty { return child }
      if let found = child.value(name) { return found }
    }
    return nil
  }

  /// Returns a value that is one of the standard's words, or "".
  func word(_ name: String) -> String { value(name)?.text.uppercased() ?? "" }

  /// The standard allows a point or a comma before the decimals, and no grouping. Where a bank
  /// writes both, the last is the decimal mark.
  func number(_ name: String) throws(ImportError) -> Double? {
    guard let found = value(name) else { return nil }
    let mark = found.text.utf8.last { $0 == "." || $0 == "," }
    let bytes = found.text.utf8.filter { $0 == mark || ($0 != "." && $0 != ",") }
      .map { $0 == mark ? UInt8(ascii: ".") : $0 }
    guard bytes.allSatisfy({ $0.isDigit || $0 == "." || $0 == "-" || $0 == "+" }),
      let number = Double(String(decoding: bytes, as: UTF8.self)), number.magnitude < 1e100
    else { throw ImportError(.ofxBadValue(found, kind: "number"), at: found.place) }
    return number
  }

  func requiredNumber(_ name: String) throws(ImportError) -> Double {
    guard let number = try number(name) else { throw missing(name) }
    return number
  }

  /// Returns a date as ISO writes it, on the bank's own clock, or nil if there is no such date.
  func day(_ name: String) -> String? {
    guard let text = value(name)?.text, case let digits = Array(text.utf8.prefix(8)),
      digits.count == 8, digits.allSatisfy({ $0.isDigit })
    else { return nil }
    let day = [digits[..<4], digits[4..<6], digits[6...]]
      .map { String(decoding: $0, as: UTF8.self) }.joined(separator: "-")
    return Field(text: day).withCell { DateText($0)?.moment(.ymd) } == nil ? nil : day
  }

  func requiredDay(_ name: String) throws(ImportError) -> String {
    if let day = day(name) { return day }
    guard let found = value(name) else { throw missing(name) }
    throw ImportError(.ofxBadValue(found, kind: "date"), at: found.place)
  }

  /// The currency of its amounts, if stated. Those beside an ORIGCURRENCY are converted already.
  var ownCurrency: String? { all(["CURRENCY"]).first?.value("CURSYM")?.text.uppercased() }

  func missing(_ tag: String) -> ImportError {
    ImportError(.ofxMissing(tag, in: name), at: place)
  }
}

extension Field {
  /// A number, or an empty field.
  init(number: Double?) {
    let text = number.map { "\($0 == 0 ? 0 : $0)" } ?? ""
    self.init(text: text.hasSuffix(".0") ? String(text.dropLast(2)) : text, isNumber: number != nil)
  }

  /// A sum of decimals, without the error that adding them in binary leaves.
  init(sum: Double?) { self.init(number: sum.map { ($0 * 1e6).rounded() / 1e6 }) }
}

extension StoredRow {
  init(headings: [String], at place: Place) {
    self.init(place: place, fields: headings.map { Field(text: $0) })
  }
}
