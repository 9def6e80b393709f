import AudioGraphKit

/// A number as people write it, taken apart, before its decimal mark is known.
struct NumberText {
  private(set) var currency: String?
  private(set) var isPercent: Bool = false
  private var isNegative: Bool = false
  /// Digits, points and commas, with an apostrophe for any other kind of grouping.
  private var body: [UInt8] = []
  private var exponent: Int = 0
  private let isNative: Bool

  private static let multipliers: [String: Int] = [
    "k": 3, "K": 3, "M": 6, "m": 6, "mn": 6, "Mio": 6, "Mio.": 6, "B": 9, "b": 9, "bn": 9,
    "Mrd": 9, "Mrd.": 9, "T": 12, "万": 4, "萬": 4, "亿": 8, "億": 8,
  ]

  init?(_ cell: Cell) {
    guard cell.bytes.count <= 400, let start = cell.bytes.firstIndex(where: \.isDigit),
      let last = cell.bytes.lastIndex(where: \.isDigit)
    else { return nil }
    isNative = cell.isNumber
    var before = cell.bytes[..<start]
    if let mark = before.last, mark == "." || mark == ",",
      before.dropLast().last?.isLetter != true
    {
      body = [UInt8(ascii: "0"), mark]
      before.removeLast()
    }
    var after = cell.bytes[(last + 1)...]
    if after.count == 1, after.first == UInt8(ascii: ".") { after.removeFirst() }
    guard takeBody(cell.bytes[start...last]) else { return nil }
    guard before.isEmpty && after.isEmpty || takeAffixes(before, after) else { return nil }
  }

  private mutating func takeBody(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    var digits = bytes
    if let mark = bytes.firstIndex(where: { $0 == "e" || $0 == "E" }) {
      guard let power = Int32(String(decoding: bytes[(mark + 1)...], as: UTF8.self)) else {
        return false
      }
      (exponent, digits) = (Int(power), bytes[..<mark])
    }
    for scalar in String(decoding: digits, as: UTF8.self).unicodeScalars {
      switch scalar {
      case "0"..."9", ".", ",": body.append(UInt8(ascii: scalar))
      case " ", "'", "’", "\u{A0}", "\u{202F}", "\u{2009}": body.append(UInt8(ascii: "'"))
      default: return false
      }
    }
    return true
  }

  private mutating func takeAffixes(
    _ before: Slice<UnsafeBufferPointer<UInt8>>, _ after: Slice<UnsafeBufferPointer<UInt8>>
  ) -> Bool {
    var signs = ""
    var words = ["", ""]
    for (side, bytes) in [before, after].enumerated() {
      for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
        switch scalar {
        case "-", "−", "–", "－": signs += "-"
        case "+", "(", ")": signs.unicodeScalars.append(scalar)
        case "%", "％": isPercent = true
        // Spreadsheets mark text with an apostrophe, or as a formula that gives it.
        case "'", "=", "\"", "\u{200E}", "\u{200F}": break
        default: if !scalar.properties.isWhitespace { words[side].unicodeScalars.append(scalar) }
        }
      }
    }
    guard ["", "+", "-", "()"].contains(signs) else { return false }
    isNegative = signs == "-" || signs == "()"
    if let power = Self.multipliers[words[1]] { (exponent, words[1]) = (exponent + power, "") }
    for word in words where !word.isEmpty {
      guard let code = Currency.code(for: word) else { return false }
      currency = code
    }
    return true
  }

  /// Returns the value with a decimal mark, or nil if the number cannot be written so.
  func value(_ mark: DecimalMark) -> Double? {
    let point = UInt8(ascii: mark == .point || isNative ? "." : ",")
    let whole = body.prefix { $0 != point }
    let fraction = body.dropFirst(whole.count + 1)
    guard fraction.allSatisfy(\.isDigit), Self.isWellGrouped(whole) else { return nil }
    let digits = String(decoding: whole.filter(\.isDigit) + fraction, as: UTF8.self)
    guard let size = Double("\(digits)e\(exponent - fraction.count)") else { return nil }
    // A value too small to hold must be refused, not read as zero.
    if size == 0 { return digits.utf8.allSatisfy { $0 == "0" } ? 0 : .leastNonzeroMagnitude }
    return isNegative ? -size : size
  }

  /// Whether digits are ungrouped, or in threes, or in the twos and a three of India.
  private static func isWellGrouped(_ whole: ArraySlice<UInt8>) -> Bool {
    guard let separator = whole.first(where: { !$0.isDigit }) else { return true }
    let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
    let inner = Set(groups.dropFirst().dropLast().map(\.count))
    return groups.allSatisfy { $0.allSatisfy(\.isDigit) } && (1...3).contains(groups[0].count)
      && whole.first != UInt8(ascii: "0") && groups.last?.count == 3
      && (inner.isSubset(of: [3]) || inner == [2])
  }
}

extension Cell {
  private static let missingMarks: Set<String> = [
    "-", "--", "---", "–", "—", ".", "..", "...", "…", ":", "?", "na", "n/a", "n.a.", "n.a", "nan",
    "-nan", "null", "none", "nil", "nd", "n/d", "n.d.", "#n/a", "#na", "#n/a n/a", "#nv", "<na>",
    "nat", "missing", "k.a.", "\\n", "$-", "$ -", "n/a*", "*", "**", "***", "****",
  ]

  var isMissing: Bool {
    isEmpty || (bytes.count <= 8 && Self.missingMarks.contains(text.lowercased()))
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
