import AudioGraphKit

extension Cell {
  private static let missingMarks: Set<String> = [
    "-", "--", "---", "–", "—", ".", "..", "...", "…", ":", "?", "na", "n/a", "n.a.", "n.a", "nan",
    "-nan", "null", "none", "nil", "nd", "n/d", "n.d.", "#na", "<na>",
    "nat", "missing", "k.a.", "\\n", "$-", "$ -", "n/a*", "*", "**", "***", "****",
  ]

  var isMissing: Bool {
    guard let first = bytes.first, bytes.count <= 32 else { return isEmpty }
    if first.isDigit || (first == "$" && bytes.count > 3) { return false }
    let text = text.lowercased()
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

  /// Reads digits with at most a minus and a decimal mark, which is nearly every cell.
  @inline(__always) func plainNumber(point: UInt8) -> Double? {
    let point = isNumber ? UInt8(ascii: ".") : point
    let count = bytes.count
    guard count > 0, count <= 24, let start = bytes.baseAddress else { return nil }
    let isNegative = start[0] == "-"
    var (mantissa, digits, mark): (UInt64, Int, Int) = (0, 0, -1)
    var index = isNegative ? 1 : 0
    while index < count {
      let digit = start[index] &- 0x30
      if digit < 10 {
        (mantissa, digits) = (mantissa &* 10 &+ UInt64(digit), digits &+ 1)
      } else if start[index] == point, mark < 0 {
        mark = digits
      } else {
        return nil
      }
      index &+= 1
    }
    guard digits > 0 else { return nil }
    // Within 15 digits both sides of the division are exact, so the result is correctly rounded.
    guard digits <= 15 else { return point == "." ? Double(text) : nil }
    var scale: Int64 = 1
    if mark >= 0 { for _ in mark..<digits { scale &*= 10 } }
    let whole = Int64(truncatingIfNeeded: mantissa)
    return Double(isNegative ? 0 &- whole : whole) / Double(scale)
  }
}

extension UInt8 {
  @inline(__always) var isDigit: Bool { self &- 0x30 < 10 }
  /// An ASCII letter, or part of any character beyond ASCII.
  @inline(__always) var isLetter: Bool { (self | 0x20) &- 0x61 < 26 || self >= 0x80 }
}
