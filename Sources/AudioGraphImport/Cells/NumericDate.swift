import AudioGraphKit

/// A way of writing a date in bare numbers, which only the whole column shows to be a date.
enum NumericDate: CaseIterable {
  case year, yearMonth, yearMonthDay, toMinute, toSecond
  /// "1871.01", in which October is "1871.1", and "2024.1" for a first quarter.
  case yearPointQuarter, yearPointMonth
  /// A fraction of a year, such as "2024.25", that stands for a period or a day.
  case decimalYear, decimalQuarter, decimalMonth, decimalDay
  case epoch, serial
  /// "Jan 24" or "01/24", and "24-Jan", any one of which could be a day.
  case monthAndShortYear, shortYearAndMonth

  /// "240801", which like "24/08/01" needs the file's date order, and so is never guessed here.
  case sixDigits

  /// Numbers that are further apart than so many years need a heading to be years.
  static let longestStep: Int = 25
  private static let sizesOfYears: ClosedRange<Double> = 1700...2100

  /// Finds the form that fits a column. One not named as a date must also run in order.
  init?(guessing fields: [Field], isNamed: Bool) {
    // A total may be labelled with its run of years.
    let all = fields
    let fields = fields.map { $0.unflagged }.filter { field in
      field.text.contains { $0.isNumber } && !Totals.isHinted(by: field.text)
        && !(field.text.count > 6 && PeriodLabel(field.text)?.span == .year
          && fields[0].text.count == 4)
    }
    // One film called "1917" does not make the rest years.
    guard fields.count * 3 >= all.count,
      let form = Self.allCases.first(where: { $0.fits(fields, isNamed: isNamed) })
    else {
      return nil
    }
    self = form
  }

  /// Whether numbers that were only chosen as an axis may be dates. Sizes and postcodes are not.
  static func areLikely(_ fields: [Field]) -> Bool {
    let numbers = fields.compactMap { Double($0.text) }
    switch NumericDate(guessing: fields, isNamed: true) {
    case .serial:
      let steps = zip(numbers, numbers.dropFirst()).map { ($1 - $0).magnitude }
      // From 1970 to 2050, mostly a quarter apart or less.
      return numbers.allSatisfy((25_569...54_789).contains)
        && steps.count { $0 <= 92 } * 2 >= steps.count
    case .year, .decimalYear, .decimalQuarter, .decimalMonth, .decimalDay:
      return numbers.allSatisfy(sizesOfYears.contains)
    default: return true
    }
  }

  /// Whether some fields are numbers, and all of those are of the size of years.
  static func mayBeYears(_ fields: [Field]) -> Bool {
    let numbers = fields.compactMap { Double($0.text) }
    return !numbers.isEmpty && numbers.allSatisfy(sizesOfYears.contains)
  }

  /// Whether all of a column are days in six digits, in some one order.
  static func areSixDigitDays(_ fields: [Field]) -> Bool {
    let numbered = fields.filter { $0.text.utf8.first?.isDigit == true }
    return numbered.contains { $0.text.utf8.count == 6 }
      && DateOrder.allCases.contains { order in
        numbered.allSatisfy { $0.withCell { DateText($0, as: .sixDigits) }?.moment(order) != nil }
      }
  }

  private func fits(_ fields: [Field], isNamed: Bool) -> Bool {
    let times = fields.compactMap { $0.withCell(moment) }.map { Timestamp(seconds: $0.seconds) }
    guard times.count * 10 > fields.count * 8,
      times.allSatisfy({ likelyYears(isNamed: isNamed).contains($0.year) })
    else { return false }
    let isInOrder = times == times.sorted() || times == times.sorted(by: >)
    let months = Set(times).sorted().map { $0.year * 12 + $0.month }
    let steps = zip(months, months.dropFirst()).map { $1 - $0 }
    func mostlySteps(by sizes: Int...) -> Bool {
      sizes.contains { size in steps.count { $0 == size } * 3 >= max(1, steps.count * 2) }
    }
    // Censuses and elections come unevenly, but never far apart.
    let runsToOurTime =
      isInOrder && steps.allSatisfy { $0 <= 12 * Self.longestStep }
      && times.map { $0.year }.max().map(Figures.recentYears.contains) == true
    // Fractions stand for a period only if each period has one of them.
    let isOneEach = Set(times).count == Set(fields.map { $0.text }).count && (isNamed || isInOrder)
    switch self {
    case .monthAndShortYear, .shortYearAndMonth:
      // The 15th of each month looks the same until the year turns.
      let isClear = Set(times.map { $0.year }).count > 1
      return mostlySteps(by: 1, 3, 6)
        && (isClear
          || (self == .monthAndShortYear && times.count > 2
            && fields[0].text.first?.isLetter == true))
    case .yearPointQuarter:
      return times.count == fields.count && mostlySteps(by: 3)
        && (isNamed || isInOrder && times.count > 4 && Set(times.map { $0.year }).count > 1)
    case .yearPointMonth:
      return times.count == fields.count && mostlySteps(by: 1)
        && (isNamed || isInOrder && times.count > 12)
    case .decimalYear, .decimalQuarter, .decimalMonth:
      let size = self == .decimalYear ? 12 : self == .decimalQuarter ? 3 : 1
      return isOneEach
        && (isNamed && mostlySteps(by: size) || times.count > 5 && steps.allSatisfy { $0 == size })
    case .decimalDay: return isOneEach && (isNamed || (runsToOurTime && times.count > 12))
    case .serial: return isNamed
    // Only a code starts with a zero, and a bare zero stands for no date.
    case .epoch where fields.contains { $0.text.first == "0" }: return false
    case .sixDigits: return false
    case .year:
      let isSteady =
        Set(steps).count <= 1 || (times.count > 3 && (mostlySteps(by: 12) || runsToOurTime))
      // In a long table they come round again, though the first rows may show little of that.
      let comeRound =
        times.count >= months.count * 2
        || (months.count >= Records.leastRows
          && Set(times.prefix(months.count)).count == months.count
          && Array(times.prefix(months.count)).isSortedEitherWay)
      return isNamed || (isInOrder && isSteady && Set(times).count == times.count)
        || (times.count > 3 && Set(steps) == [12] && comeRound)
    default: return isNamed || isInOrder
    }
  }

  private func likelyYears(isNamed: Bool) -> ClosedRange<Int> {
    switch self {
    case .year, .decimalYear, .decimalQuarter, .decimalMonth, .decimalDay:
      isNamed ? 1000...2200 : 1700...2100
    case .epoch: isNamed ? 1900...2100 : 1990...2100
    case .serial: 1927...2100
    default: 1800...2100
    }
  }

  func moment(_ cell: Cell) -> Moment? {
    if self == .monthAndShortYear || self == .shortYearAndMonth {
      var parts = cell.text.split { " /-".contains($0) }.map { String($0) }
      if self == .shortYearAndMonth { parts.reverse() }
      guard parts.count == 2, parts[1].count == 2, let short = UInt8(parts[1]),
        var moment = Field(text: "\(parts[0])-\(PeriodLabel.year(short: Int(short)))")
          .withCell(DateText.init)?.moment(.mdy), moment.precision == .month
      else { return nil }
      moment.hasShortYear = true
      return moment
    }
    if self == .year, "'’´`".contains(cell.text.first ?? " "),
      let year = PeriodLabel(cell.text)?.year
    {
      return Timestamp(year: year).map {
        Moment(seconds: $0.seconds, precision: .year, hasShortYear: true)
      }
    }
    guard let number = cell.plainNumber(point: UInt8(ascii: ".")) ?? Double(cell.text),
      number.magnitude < 9e18
    else { return nil }
    if self == .epoch { return Self.moment(epoch: number) }
    if self == .serial {
      return Self.time(serial: number).map { Moment(seconds: $0.seconds, precision: .second) }
    }
    guard let form = Self.compactForms[self] else { return moment(year: number) }
    guard var rest = Int64(exactly: number), rest > 0 else { return nil }
    var parts = [0, 1, 1, 0, 0, 0]
    for index in stride(from: form.last, to: 0, by: -1) {
      (rest, parts[index]) = (rest / 100, Int(rest % 100))
    }
    return Timestamp(
      year: Int(clamping: rest), month: parts[1], day: parts[2], hour: parts[3], minute: parts[4],
      second: parts[5]
    ).map { Moment(seconds: $0.seconds, precision: form.precision) }
  }

  private func moment(year number: Double) -> Moment? {
    guard (1..<9999).contains(number), let start = Timestamp(year: Int(number)) else { return nil }
    let fraction = number - number.rounded(.down)
    func part(_ index: Double, months: Int, _ precision: Precision) -> Moment? {
      guard (0..<12 / Double(months)).contains(index) else { return nil }
      return Moment(
        seconds: start.adding(months: Int(index) * months).seconds, precision: precision)
    }
    func digits(_ scale: Double) -> Double {
      let scaled = fraction * scale
      return (scaled - scaled.rounded()).magnitude < 1e-6 ? scaled.rounded() : 0
    }
    switch self {
    case .yearPointQuarter: return part(digits(10) - 1, months: 3, .quarter)
    case .yearPointMonth: return part(digits(100) - 1, months: 1, .month)
    case .decimalYear: return part(0, months: 12, .year)
    case .decimalQuarter: return part(fraction * 4, months: 3, .quarter)
    // February is written ".08", which is a little short of a twelfth.
    case .decimalMonth: return part(min(fraction * 12 + 0.1, 11), months: 1, .month)
    default:
      let length = Double(start.adding(months: 12).dayNumber - start.dayNumber)
      let day = min(fraction * length + 0.05, length - 1)
      return Moment(seconds: start.adding(days: Int(day)).seconds, precision: .day)
    }
  }

  private static let compactForms: [NumericDate: (last: Int, precision: Precision)] = [
    .year: (0, .year), .yearMonth: (1, .month), .yearMonthDay: (2, .day), .toMinute: (4, .second),
    .toSecond: (5, .second),
  ]

  /// The size of each number shows its unit, since exchanges have changed unit in mid-file.
  private static func moment(epoch number: Double) -> Moment? {
    var seconds = number
    while seconds.magnitude >= 5e9 { seconds /= 1000 }
    // Small numbers are counters or elapsed times, except a date at midnight near 1970.
    guard seconds.magnitude >= 1e8 || seconds.truncatingRemainder(dividingBy: 1800) == 0,
      !(10_000..<100_000).contains(number) || number == 86_400
    else { return nil }
    let whole = seconds.rounded(.down)
    return Moment(seconds: Seconds(whole), precision: .second, hasFraction: whole != seconds)
  }

  static let serialOf1970: Double = 25_569

  /// Returns the time of a spreadsheet's day number, in the 1900 system.
  static func time(serial: Double) -> Timestamp? {
    guard (1..<2_958_465).contains(serial) else { return nil }
    // The system counts a February 29, 1900, that never was.
    let days = serial - serialOf1970 + (serial < 60 ? 1 : 0)
    return Timestamp(seconds: Seconds((days * 86_400).rounded()))
  }
}
