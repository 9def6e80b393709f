import AudioGraphKit

/// What a spreadsheet's way of showing a number says that the number is.
enum NumberFormat: Equatable {
  case plain, date, time
  /// A fraction, shown as a hundred times itself.
  case percent
  /// A number that is shown as it is, beside a percent sign or a currency.
  case marked(String)

  /// The formats that ECMA-376, 18.8.30, gives by number. Its currencies are the reader's own.
  init(builtIn id: Int) {
    self =
      switch id {
      case 9, 10, 67, 68: .percent
      case 14...17, 22, 27...31, 36, 50...58, 71...74, 77, 81: .date
      case 18...21, 32...35, 45...47, 75, 76, 78...80: .time
      default: .plain
      }
  }

  /// Reads a format code, as in ECMA-376, 18.8.31.
  init(code: String) {
    let (placeholders, literals, sign, locale) = Self.parts(of: code)
    let letters = placeholders.lowercased()
    // Seconds may have places, but any other digit makes a number, with its letters a unit.
    let isNumber =
      (letters.contains { "0#?".contains($0) } && !letters.includes("s.0"))
      || letters.includes("general")
    if !isNumber, letters.contains(where: { "yd".contains($0) }) || letters.includes("mmm") {
      self = .date
    } else if !isNumber, letters.contains(where: { "hs".contains($0) }) {
      self = .time
    } else if letters.contains("%") {
      self = .percent
    } else if sign.count == 3, sign.allSatisfy({ $0.isASCII && $0.isUppercase }) {
      self = .marked(sign)
    } else {
      self.init(beside: literals, locale: locale)
    }
  }

  /// Finds a percent sign or a currency in the text that is shown with a number.
  init(beside text: String, locale: Int? = nil) {
    let words = text.split { $0.isWhitespace || $0.isNumber || "()+-−,#?".contains($0) }.map {
      String($0.drop { $0 == "." })
    }
    let codes = words.compactMap { word in
      locale.flatMap { Self.localCurrencies[word]?[$0] }
        ?? Currency.code(for: word).map { _ in word }
    }
    if text.contains(where: { "%％".contains($0) }) {
      self = .marked("%")
    } else {
      // A code, as in "$5 CAD", says more than a sign. After a number, "p" could be a footnote.
      let sign = codes.max { $0.count < $1.count }
      self = sign.map { .marked($0 == "p" ? "GBX" : $0) } ?? .plain
    }
  }

  /// Returns a number as a CSV file would have it. `text` is how the workbook wrote it.
  func field(_ number: Double, text: String, countsFrom1904: Bool = false) -> Field {
    switch self {
    case .plain: return Field(text: text, isNumber: true)
    case .marked(let sign):
      return Field(text: sign == "%" ? text + sign : sign + " " + text, isNumber: true)
    case .percent where !(number * 100).isFinite: return Field(text: text, isNumber: true)
    case .percent:
      return Field(text: "\(Digits(number * 100).rounded(significant: 15).value)%", isNumber: true)
    // Below this it is a time of day or a length of time, and above it a date shown as its time.
    case .time where (0..<1000).contains(number):
      let seconds = min(Int((number * 86_400).rounded()), number < 1 ? 86_399 : .max)
      let parts = [seconds / 3600, seconds / 60 % 60, seconds % 60]
      return Field(text: parts.map { $0.padded(to: 2) }.joined(separator: ":"))
    case .date, .time:
      let time = NumericDate.time(serial: number + (countsFrom1904 ? 1462 : 0))
      return Field(text: time.map { $0.iso($0.secondOfDay == 0 ? .day : .second) } ?? text)
    }
  }

  /// Signs that several countries share, by the Windows locale that a format gives with them.
  private static let localCurrencies: [String: [Int: String]] = [
    "$": [
      0x1009: "CAD", 0xC0C: "CAD", 0xC09: "AUD", 0x1409: "NZD", 0x1004: "SGD", 0x4809: "SGD",
      0xC04: "HKD", 0x404: "TWD", 0x80A: "MXN",
    ],
    "¥": [0x411: "JPY", 0x804: "CNY"], "￥": [0x411: "JPY", 0x804: "CNY"],
    "kr": [0x41D: "SEK", 0x406: "DKK", 0x414: "NOK", 0x814: "NOK"], "kr.": [0x406: "DKK"],
    "R": [0x1C09: "ZAR", 0x436: "ZAR"], "fr.": [0x807: "CHF", 0x100C: "CHF", 0x810: "CHF"],
  ]

  /// Takes apart a code's first section, which is for positive numbers.
  private static func parts(of code: String)
    -> (placeholders: String, literals: String, sign: String, locale: Int?)
  {
    var (placeholders, literals, stated) = ("", "", "")
    var locale: Int?
    var rest = code[...]
    func take(until closing: Character) -> Substring {
      let inside = rest.prefix { $0 != closing }
      rest = rest[inside.endIndex...].dropFirst()
      return inside
    }
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"": literals += take(until: "\"")
      case "\\": literals += rest.popFirst().map { String($0) } ?? ""
      // The next character only gives a width, or fills the cell.
      case "_", "*": (rest, literals) = (rest.dropFirst(), literals + " ")
      case "[":
        let inside = take(until: "]")
        if inside.first == "$" {
          let sign = inside.dropFirst().prefix { $0 != "-" }
          (literals, stated) = (literals + " \(sign) ", String(sign))
          locale = Int(inside[sign.endIndex...].dropFirst().suffix(4), radix: 16)
        } else if inside.lowercased().allSatisfy({ "hms".contains($0) }) {
          placeholders += "h" + inside
        }
      default:
        placeholders.append(character)
        literals.append(character)
      }
    }
    return (placeholders, literals, stated, locale)
  }
}
