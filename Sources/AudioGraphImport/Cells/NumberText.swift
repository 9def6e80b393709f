import AudioGraphKit

/// A number as people write it, taken apart, before its decimal mark is known.
struct NumberText {
  private(set) var currency: String?
  private(set) var isPercent: Bool = false
  /// A unit of measure, such as "kg".
  private var measure: String?
  private(set) var flag: Flag?
  private var isNegative: Bool = false
  /// Digits, points and commas, with an apostrophe for any other kind of grouping.
  private var body: [UInt8] = []
  private var exponent: Int64 = 0
  private let isNative: Bool

  /// Case tells these apart from units, as "MM" is millions and "mm" is not.
  private static let multipliers: [String: Int] = [
    "k": 3, "K": 3, "M": 6, "m": 6, "MM": 6, "B": 9, "b": 9, "T": 12, "万": 4, "萬": 4, "亿": 8,
    "億": 8,
  ]

  /// Returns the power of ten that a suffix such as "M", "Mio." or "billion" stands for.
  static func power(of word: String) -> Int? {
    multipliers[word] ?? WordList.multiple(Lexicon.key(word.filter { $0 != "." }))?.power
  }

  init?(_ cell: Cell) { self.init(cell, lettersAreUnits: true) }

  /// `lettersAreUnits` is whether "5 b" and "5 p" are billions and pence, and not flags.
  init?(_ cell: Cell, lettersAreUnits: Bool) {
    // Among plain numbers, "16b" is a kind of 16.
    if !lettersAreUnits, cell.bytes.last == "b", cell.bytes.dropLast().allSatisfy({ $0.isDigit }),
      let number = Field(text: String(cell.text.dropLast())).withCell(Self.init(unflagged:))
    {
      self = number
      flag = Flag(text: "(b)")
      return
    }
    guard cell.bytes.last?.isDigit == false, !cell.isNumber,
      let (core, flag, isSpaced) = Flag.split(cell.text),
      !["b", "B", "p"].contains(flag.text) || cell.bytes.last?.isLetter == false
        || (isSpaced && !lettersAreUnits),
      let number = Field(text: core).withCell(Self.init(unflagged:))
    else {
      self.init(unflagged: cell)
      return
    }
    self = number
    self.flag = flag
  }

  /// Reads "330m" or "330 m" in a unit that the letter stands for. Among meters, "2.5km" is 2,500.
  static func withM(_ cell: Cell, for unit: String) -> NumberText? {
    let isKilo = unit == "m" && cell.text.hasSuffix("km")
    let digits = cell.text.dropLast(isKilo ? 2 : 1).trimmed
    guard cell.bytes.last == "m", digits.last?.isNumber == true,
      var number = Field(text: digits).withCell(Self.init(unflagged:)), number.unit == nil
    else { return nil }
    (number.measure, number.exponent) = (unit, number.exponent + (isKilo ? 3 : 0))
    return number
  }

  var unit: CellUnit? {
    isPercent ? .percent : currency.map(CellUnit.currency) ?? measure.map(CellUnit.measure)
  }

  /// Whether it is written with a word that a label might have too, as "5 km" and "2 b" are.
  var isWorded: Bool { measure != nil || flag?.text.last?.isLetter == true }

  private init?(unflagged cell: Cell) {
    guard cell.bytes.count <= 400, let start = cell.bytes.firstIndex(where: { $0.isDigit }),
      let last = cell.bytes.lastIndex(where: { $0.isDigit })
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
    // "£1.45p" is in pounds.
    if currency == "GBX", before.suffix(2).elementsEqual("£".utf8) { currency = "GBP" }
  }

  private mutating func takeBody(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    var digits = bytes
    if let mark = bytes.firstIndex(where: { $0 == "e" || $0 == "E" }) {
      guard let power = Int32(String(decoding: bytes[(mark + 1)...], as: UTF8.self)) else {
        return false
      }
      (exponent, digits) = (Int64(power), bytes[..<mark])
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
    // Pence come after their number. "p90" is a percentile.
    guard before.count != 1 || words[0] != "p" || !body.allSatisfy({ $0.isDigit }) else {
      return false
    }
    isNegative = signs == "-" || signs == "()"
    // A workbook's format has given its unit, so any word will do.
    if isNative, !words[1].isEmpty {
      (measure, words[1]) = (CellUnit.known(words[1]) ?? words[1], "")
    }
    if !words[1].isEmpty, let power = Self.power(of: words[1]) {
      (exponent, words[1]) = (exponent + Int64(power), "")
    }
    if let known = CellUnit.known(words[1]) { (measure, words[1]) = (known, "") }
    for word in words where !word.isEmpty {
      // A workbook's format states its currency, so any code will do.
      guard let code = isNative ? Currency.code(stated: word) : Currency.code(for: word) else {
        return false
      }
      currency = code
    }
    return true
  }

  /// Returns the value with a decimal mark, or nil if the number cannot be written so.
  func value(_ mark: DecimalMark) -> Double? {
    let point = UInt8(ascii: mark == .point || isNative ? "." : ",")
    let whole = body.prefix { $0 != point }
    let fraction = body.dropFirst(whole.count + 1)
    guard fraction.allSatisfy({ $0.isDigit }), Self.isWellGrouped(whole) else { return nil }
    let digits = String(decoding: whole.filter { $0.isDigit } + fraction, as: UTF8.self)
    guard let size = Double("\(digits)e\(exponent - Int64(fraction.count))") else { return nil }
    // A value too small to hold must be refused, not read as zero.
    if size == 0 { return digits.utf8.allSatisfy { $0 == "0" } ? 0 : .leastNonzeroMagnitude }
    return isNegative ? -size : size
  }

  /// Whether digits are ungrouped, or in threes, or in the twos and a three of India.
  private static func isWellGrouped(_ whole: ArraySlice<UInt8>) -> Bool {
    guard let separator = whole.first(where: { !$0.isDigit }) else { return true }
    let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
    let inner = Set(groups.dropFirst().dropLast().map { $0.count })
    return groups.allSatisfy { $0.allSatisfy { $0.isDigit } } && (1...3).contains(groups[0].count)
      && whole.first != UInt8(ascii: "0") && groups.last?.count == 3
      && (inner.isSubset(of: [3]) || inner == [2])
  }
}
