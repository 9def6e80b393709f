import AudioGraphKit

/// What a spreadsheet's way of showing a number says that the number is.
enum NumberFormat: Equatable {
  case plain, date, time
  /// A fraction, shown as a hundred times itself.
  case percent
  /// A number that is shown as it is, beside a percent sign or a currency.
  case marked(String)
  /// A number that is shown in a unit or stands for a power of ten of itself, as with "K".
  case worded(currency: String?, power: Int, unit: String)
  /// A code, with zeros before it to make so many digits.
  case padded(Int)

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
    let (placeholders, literals, suffix, sign, locale) = Self.parts(of: code)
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
    } else if letters.count > 1, letters.allSatisfy({ $0 == "0" }), literals == letters {
      self = .padded(letters.count)
    } else {
      let isCode = sign.count == 3 && sign.allSatisfy { $0.isASCII && $0.isUppercase }
      // Each comma after the digits shows the number a thousand times smaller.
      let commas = letters.reversed().prefix { !"0#?".contains($0) }.count { $0 == "," }
      self.init(
        beside: literals, code: isCode ? sign : nil, suffix: suffix, divisions: commas,
        locale: locale)
    }
  }

  /// Finds a percent sign, a currency, a scale or a unit in the text that is shown with a number.
  /// `divisions` is how often it is shown divided by a thousand, or nil for as often as `suffix` says.
  init(
    beside text: String, code: String? = nil, suffix: String, divisions: Int?, locale: String = ""
  ) {
    func words(_ text: String) -> [String] {
      text.split { $0.isWhitespace || $0.isNumber || "()+-−,#?".contains($0) }.map {
        String($0.drop { $0 == "." })
      }.filter { !$0.isEmpty }
    }
    func currency(_ word: String) -> String? {
      Self.localCurrencies[word]?.first { $0.value.words.contains(locale) }?.key
        // After a number, "p" could be a footnote.
        ?? Currency.code(for: word).map { _ in word == "p" ? "GBX" : word }
    }
    // A code, as in "$5 CAD", says more than a sign.
    let sign = code ?? words(text).compactMap(currency).max { $0.count < $1.count }
    var rest = words(suffix).filter { currency($0) == nil && $0 != code }
    // With no sign of money or of division, "m" is metres.
    let isMetres = rest == ["m"] && sign == nil && divisions == 0
    let stated = isMetres ? nil : rest.first.flatMap(NumberText.power)
    if stated != nil { rest.removeFirst() }
    let power = stated.flatMap { stated in divisions.map { stated - 3 * $0 } } ?? 0
    // One letter is more often a flag, as in "2025E".
    let unit = rest.joined()
    let isUnit =
      sign == nil && (unit.count > 1 || isMetres)
      && unit.allSatisfy { $0.isLetter || "°/".contains($0) }
    if text.contains(where: { "%％".contains($0) }) {
      self = .marked("%")
    } else if power != 0 || isUnit {
      self = .worded(currency: sign, power: power, unit: isUnit ? unit : "")
    } else {
      self = sign.map { .marked($0) } ?? .plain
    }
  }

  /// Returns a number as a CSV file would have it. `text` is how the workbook wrote it.
  func field(_ number: Double, text: String, dayShift: Int = 0) -> Field {
    switch self {
    case .plain: return Field(text: text, isNumber: true)
    case .marked(let sign):
      return Field(text: sign == "%" ? text + sign : sign + " " + text, isNumber: true)
    case .worded(let currency, let power, let unit):
      let whole = number * 10.0.raised(to: Double(power))
      let digits = power == 0 || !whole.isFinite ? text : "\(whole.tidied)"
      return Field(text: "\(currency ?? "") \(digits) \(unit)".trimmed, isNumber: true)
    case .padded(let width):
      let zeros = text.utf8.allSatisfy { $0.isDigit } ? max(0, width - text.count) : 0
      return Field(text: String(repeating: "0", count: zeros) + text, isNumber: true)
    case .percent where !(number * 100).isFinite: return Field(text: text, isNumber: true)
    case .percent:
      return Field(text: "\(Digits(number * 100).rounded(significant: 15).value)%", isNumber: true)
    // Below this it is a time of day or a length of time, and above it a date shown as its time.
    case .time where (0..<1000).contains(number):
      let seconds = min(Int((number * 86_400).rounded()), number < 1 ? 86_399 : .max)
      let parts = [seconds / 3600, seconds / 60 % 60, seconds % 60]
      return Field(text: parts.map { $0.padded(to: 2) }.joined(separator: ":"))
    case .date, .time:
      let time = NumericDate.time(serial: number + Double(dayShift))
      return Field(text: time.map { $0.iso($0.secondOfDay == 0 ? .day : .second) } ?? text)
    }
  }

  /// Signs that several countries share, by the region or the Windows locale that comes with them.
  private static let localCurrencies: [String: [String: String]] = [
    "$": [
      "CAD": "CA 1009 C0C", "AUD": "AU C09", "NZD": "NZ 1409", "SGD": "SG 1004 4809",
      "HKD": "HK C04",
      "TWD": "TW 404", "MXN": "MX 80A", "ARS": "AR 2C0A", "CLP": "CL 340A", "COP": "CO 240A",
      "UYU": "UY 380A",
    ],
    "¥": ["JPY": "JP 411", "CNY": "CN 804"], "￥": ["JPY": "JP 411", "CNY": "CN 804"],
    "kr": ["SEK": "SE 41D", "DKK": "DK 406", "NOK": "NO 414 814", "ISK": "IS 40F"],
    "kr.": ["DKK": "DK 406", "ISK": "IS 40F"], "R": ["ZAR": "ZA 1C09 436"],
    "fr.": ["CHF": "CH 807 100C 810"],
  ]

  /// Takes apart a code's first section, which is for positive numbers.
  private static func parts(of code: String)
    -> (placeholders: String, literals: String, suffix: String, sign: String, locale: String)
  {
    var (placeholders, literals, stated) = ("", "", "")
    var (locale, lastDigit) = ("", 0)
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
          let tags = inside[sign.endIndex...].uppercased().split(separator: "-")
          locale = String(tags.count == 1 ? tags[0].suffix(4).drop { $0 == "0" } : tags.last ?? "")
        } else if inside.lowercased().allSatisfy({ "hms".contains($0) }) {
          placeholders += "h" + inside
        }
      default:
        placeholders.append(character)
        literals.append(character)
        if "0#?".contains(character) { lastDigit = literals.count }
      }
    }
    return (
      placeholders, literals, lastDigit > 0 ? String(literals.dropFirst(lastDigit)) : "", stated,
      locale
    )
  }
}
