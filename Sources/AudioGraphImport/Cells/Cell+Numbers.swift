import AudioGraphKit

extension Cell {
  private static let missingMarks: Set<String> = [
    "-", "--", "---", "–", "—", ".", "..", "...", "…", ":", "?", "na", "n/a", "n.a.", "n.a", "nan",
    "-nan", "null", "nul", "none", "nil", "nd", "n/d", "n.d.", "#na", "<na>",
    "nat", "missing", "k.a.", "\\n", "$-", "$ -", "n/a*", "*", "**", "***", "****",
    "unknown", "unavailable", "not available", "no data", "withheld", "suppressed", "tbd",
  ]

  var isMissing: Bool {
    guard let first = bytes.first, bytes.count <= 32 else { return isEmpty }
    if first.isDigit || (first == "$" && bytes.count > 3) { return false }
    // An apostrophe keeps a spreadsheet from taking a dash for a formula.
    let text = String(text.lowercased().drop { $0 == "'" })
    // A spreadsheet's errors, in any of its languages.
    if first == "#" {
      return text.hasPrefix("#n/") || text == "#nv" || text.hasPrefix("###")
        || (text.count > 3 && (text.hasSuffix("!") || text.hasSuffix("?")))
    }
    // A flag in place of a value, as "[x]" and "(D)" are, or after its absence, as in ": c".
    let isFlag =
      "[(".utf8.contains(first) && (text.count == 3 || text == "(na)") && bytes[1].isLetter
    let flagged = first == ":" && text.count <= 5 ? ":" : Flag.split(text)?.core
    return isFlag || text.hasPrefix("err:") || Self.missingMarks.contains(text)
      || (flagged.map(Self.missingMarks.contains) == true && !bytes.contains { $0.isDigit })
  }

  @inline(__always) var withoutDollar: Cell {
    bytes.first == "$" ? Cell(bytes: .init(rebasing: bytes[1...]), isNumber: isNumber) : self
  }

  /// Reads digits with at most a minus and a decimal mark, which is nearly every cell.
  @inline(__always) func plainNumber(point: UInt8) -> Double? {
    let point = isNumber ? UInt8(ascii: ".") : point
    let count = bytes.count
    guard count > 0, count <= 24, let start = bytes.baseAddress else { return nil }
    let isNegative = start[0] == "-"
    var (mantissa, scale, index): (UInt64, Int64, Int) = (0, 1, isNegative ? 1 : 0)
    var digits = count &- index
    @inline(__always) func takeDigit() -> Bool {
      guard index < count, start[index].isDigit else { return false }
      (mantissa, index) = (mantissa &* 10 &+ UInt64(start[index] &- 0x30), index &+ 1)
      return true
    }
    while takeDigit() {}
    if index < count, start[index] == point {
      (index, digits) = (index &+ 1, digits &- 1)
      while takeDigit() { scale &*= 10 }
    }
    guard index == count, digits > 0 else { return nil }
    // Within 15 digits both sides of the division are exact, so the result is correctly rounded.
    guard digits <= 15 else { return point == "." ? Double(text) : nil }
    let whole = Int64(truncatingIfNeeded: mantissa)
    return Double(isNegative ? 0 &- whole : whole) / Double(scale)
  }
}

extension UInt8 {
  @inline(__always) var isDigit: Bool { self &- 0x30 < 10 }
  /// An ASCII letter, or part of any character beyond ASCII.
  @inline(__always) var isLetter: Bool { (self | 0x20) &- 0x61 < 26 || self >= 0x80 }
}
