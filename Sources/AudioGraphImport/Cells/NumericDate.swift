import AudioGraphKit

/// A way of writing a date in bare numbers, which only the whole column shows to be a date.
enum NumericDate: CaseIterable {
  case year, yearMonth, yearMonthDay, toMinute, toSecond, epoch, serial
  /// "Jan 24", which alone could be a day.
  case monthNameAndYear

  /// Finds the form that fits a column. One not named as a date must also run in order.
  init?(guessing fields: [Field], isNamed: Bool) {
    guard
      let form = Self.allCases.first(where: { form in
        let times = fields.compactMap { $0.withCell(form.moment)?.seconds }
        guard times.count * 10 > fields.count * 8 else { return false }
        let years = times.map { Timestamp(seconds: $0).year }
        guard years.allSatisfy(form.likelyYears(isNamed: isNamed).contains) else { return false }
        let steps = zip(years, years.dropFirst()).map { $1 - $0 }
        if form == .monthNameAndYear {
          return times.count > 2
            && zip(times, times.dropFirst()).allSatisfy {
              Timestamp(seconds: min($0, $1)).adding(months: 1).seconds == max($0, $1)
            }
        }
        if isNamed { return true }
        if form == .year, Set(steps).count > 1 || steps.contains(0) { return false }
        return form != .serial && (times == times.sorted() || times == times.sorted(by: >))
      })
    else { return nil }
    self = form
  }

  private func likelyYears(isNamed: Bool) -> ClosedRange<Int> {
    switch self {
    case .year: isNamed ? 1000...2200 : 1700...2100
    case .epoch: isNamed ? 1900...2100 : 1990...2100
    case .serial: 1927...2100
    default: 1800...2100
    }
  }

  func moment(_ cell: Cell) -> Moment? {
    if self == .monthNameAndYear {
      let joined = Field(text: cell.text.words.joined(separator: "-"))
      return joined.withCell(DateText.init)?.moment(.mdy).flatMap {
        $0.precision == .month ? $0 : nil
      }
    }
    guard let number = cell.plainNumber(point: UInt8(ascii: ".")) ?? Double(cell.text),
      number.magnitude < 9e18
    else { return nil }
    if self == .epoch { return Self.moment(epoch: number) }
    if self == .serial {
      return Self.time(serial: number).map { Moment(seconds: $0.seconds, precision: .second) }
    }
    guard var rest = Int(exactly: number), rest > 0 else { return nil }
    var parts = [0, 1, 1, 0, 0, 0]
    guard let form = Self.compactForms[self] else { return nil }
    for index in stride(from: form.last, to: 0, by: -1) {
      (rest, parts[index]) = rest.quotientAndRemainder(dividingBy: 100)
    }
    return Timestamp(
      year: rest, month: parts[1], day: parts[2], hour: parts[3], minute: parts[4], second: parts[5]
    ).map { Moment(seconds: $0.seconds, precision: form.precision) }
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

  /// Returns the time of a spreadsheet's day number, in the 1900 system.
  static func time(serial: Double) -> Timestamp? {
    guard (1..<2_958_465).contains(serial) else { return nil }
    // The system counts a February 29, 1900, that never was.
    let days = serial - (serial < 60 ? 25_568 : 25_569)
    return Timestamp(seconds: Seconds((days * 86_400).rounded()))
  }
}
