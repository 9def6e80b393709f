import AudioGraphKit

/// A reading of a date: the clock as written, and how far that clock is ahead of UTC.
struct Moment {
  var seconds: Seconds
  var precision: Precision
  var offset: Int = 0
  var hasShortYear: Bool = false
  var hasFraction: Bool = false
  var isFlagged: Bool = false

  var isPlain: Bool { offset == 0 && !hasShortYear && !hasFraction && !isFlagged }
}

/// A date or time as people write it, taken apart, before the order of its parts is known.
struct DateText {
  private typealias Number = (value: Int, digits: Int)

  private var numbers: (Number, Number, Number) = ((0, 0), (0, 0), (0, 0))
  private var count: Int = 0
  private var month: Int?
  private var quarter: Int?
  private var isYearFirst: Bool = false
  private var startsWithMonth: Bool = false
  private var hasApostrophe: Bool = false
  private var separator: UInt8 = 0
  private var clock: Clock?

  init?(_ cell: Cell) {
    guard cell.bytes.count <= 80, cell.bytes.contains(where: { $0.isDigit }) else { return nil }
    var scanner = ByteScanner(bytes: cell.bytes)
    var half: DateWord?
    while let byte = scanner.next {
      if byte.isDigit {
        guard takeNumber(&scanner) else { return nil }
      } else if byte == 0xC2 || byte == 0xE2, scanner.skipWideSpace() {
        continue
      } else if byte == "'" || byte == "`" || byte >= 0x80, scanner.skipApostrophe() {
        hasApostrophe = true
      } else if byte.isLetter {
        let text = scanner.word()
        let word = DateWord(text)
        if word == .morning || word == .afternoon {
          half = word
        } else if !take(word, &scanner), clock == nil || text.utf8.count > 12 {
          // After the time, any short word is the name of its zone.
          return nil
        }
      } else if byte == "+" || byte == "-", clock != nil, count > 0 {
        guard clock?.takeOffset(&scanner) == true else { return nil }
      } else {
        switch Unicode.Scalar(byte) {
        case "-", "/", ".", ",", " ", "(", ")": break
        case "_" where clock != nil: break
        default: return nil
        }
        if separator == 0, count > 0 || month != nil { separator = byte }
        scanner.position += 1
      }
    }
    if let half { guard clock?.set(isAfternoon: half == .afternoon) == true else { return nil } }
    guard hasDate ? isWellFormed : clock != nil else { return nil }
  }

  /// Reads a cell of a column whose form may be six digits. A spreadsheet drops a leading zero.
  init?(_ cell: Cell, as form: NumericDate?) {
    guard form == .sixDigits else {
      self.init(cell)
      return
    }
    guard (5...6).contains(cell.bytes.count), let digits = UInt32(cell.text) else { return nil }
    self.init(sixDigits: Int(digits))
  }

  private init(sixDigits: Int) { take(packed: sixDigits, firstDigits: 2) }

  private mutating func take(packed value: Int, firstDigits: Int) {
    (numbers, count) = (
      ((value / 10_000, firstDigits), (value / 100 % 100, 2), (value % 100, 2)), 3
    )
  }

  private mutating func takeNumber(_ scanner: inout ByteScanner) -> Bool {
    var number = scanner.number()
    // Taiwan's exchanges count years from 1912.
    if count == 0, number.digits == 3, number.value < 200, scanner.next == UInt8(ascii: "/") {
      number = (number.value + 1911, 4)
    }
    let followsDate = count == 3 || (count == 2 && month != nil)
    if scanner.next == UInt8(ascii: ":") || followsDate {
      // "January 29-30, 2015" is two days, and no time in 2030.
      let isYear = month != nil && number.digits == 4 && numbers.0.digits + numbers.1.digits <= 4
      guard clock == nil, !isYear else { return false }
      clock = Clock(first: number, &scanner)
      return clock != nil
    }
    // Six digits are a date only before a time.
    if count == 0,
      number.digits == 8
        || (number.digits == 6
          && scanner.bytes[scanner.position...].prefix(4).contains { $0 == ":" })
    {
      take(packed: number.value, firstDigits: number.digits - 4)
      return true
    }
    switch count {
    case 0: numbers.0 = number
    case 1: numbers.1 = number
    default: numbers.2 = number
    }
    count += 1
    return number.digits <= 2 || number.digits == 4
  }

  private mutating func take(_ word: DateWord?, _ scanner: inout ByteScanner) -> Bool {
    switch word {
    case .month(let number) where month == nil: (month, startsWithMonth) = (number, count == 0)
    case .yearMark: isYearFirst = true
    case .quarter where count == 1 && numbers.0.digits == 1: (quarter, count) = (numbers.0.value, 0)
    case .quarter where scanner.next?.isDigit == true: quarter = scanner.number().value
    case .filler: break
    default: return false
    }
    return true
  }

  var hasDate: Bool { count > 0 || month != nil || quarter != nil }
  var secondOfDay: Int? { clock?.secondOfDay }
  var usesDots: Bool { separator == "." }
  /// Whether the text could not also be a number, as "01.2024" could.
  var isUnmistakable: Bool { count == 3 || clock != nil || month != nil || quarter != nil }

  /// Whether the meaning depends on the file's date order.
  var needsOrder: Bool { count == 3 && numbers.0.digits < 4 && !isYearFirst }

  private var isWellFormed: Bool {
    let long = numbers.0.digits / 4 * min(count, 1) + numbers.1.digits / 4 + numbers.2.digits / 4
    if quarter != nil { return count == 1 && month == nil && clock == nil }
    if month != nil { return count == 2 ? long < 2 : count == 1 && (long == 1 || isMonthAndYear) }
    if count == 3 { return long < 2 && numbers.1.digits < 4 && separator != "," }
    let isPadded = numbers.0.digits + numbers.1.digits == 6
    return count == 2 && long == 1 && clock == nil && separator != "," && separator != " "
      && (isPadded || separator != ".")
  }

  /// Spreadsheets write a month as "Jan-24", and a day with no year as "24-Jan".
  private var isMonthAndYear: Bool {
    (hasApostrophe || (separator == "-" && startsWithMonth)) && numbers.0.digits == 2
  }

  /// Returns the moment with the parts in an order, or nil if there is no such date.
  func moment(_ order: DateOrder) -> Moment? {
    let (first, second, third) = numbers
    let isYearFirst = isYearFirst || first.digits == 4
    var (year, month, day, precision) = (first, month ?? 1, 1, Precision.day)
    switch (count, self.month) {
    case (1, _):
      precision = quarter == nil ? .month : .quarter
      if let quarter { month = (1...4).contains(quarter) ? quarter * 3 - 2 : 0 }
    case (2, nil):
      (year, month, precision) = (
        isYearFirst ? first : second, (isYearFirst ? second : first).value, .month
      )
    case (2, _):
      let leads = isYearFirst || (order == .ymd && second.digits < 4)
      (year, day) = leads ? (first, second.value) : (second, first.value)
    case (3, _) where isYearFirst || order == .ymd: (month, day) = (second.value, third.value)
    case (3, _) where order == .dmy: (year, month, day) = (third, second.value, first.value)
    case (3, _): (year, month, day) = (third, first.value, second.value)
    default: return nil
    }
    let century = year.digits == 4 ? 0 : year.value < 50 ? 2000 : 1900
    guard year.digits > 1, let date = Timestamp(year: century + year.value, month: month, day: day)
    else { return nil }
    return Moment(
      seconds: date.seconds + Seconds(clock?.secondOfDay ?? 0),
      precision: clock == nil ? precision : .second,
      offset: clock?.offset ?? 0, hasShortYear: century > 0, hasFraction: clock?.hasFraction == true
    )
  }
}
