import AudioGraphKit

/// Reads the date of each row.
struct MomentReader {
  private let horizontal: Horizontal
  /// The column that has the whole date, in words or with separators.
  private var textColumn: Int?
  private let order: DateOrder
  /// The exchange's offset from UTC, for epoch numbers.
  private let offset: Seconds
  private let dayShift: Seconds
  private var lastDay: (head: UInt64, tail: UInt16, seconds: Seconds) = (0, 0, 0)

  init(_ horizontal: Horizontal, order: DateOrder?, metadata: Metadata) {
    self.horizontal = horizontal
    self.order = order ?? .mdy
    (offset, dayShift) = (Seconds(metadata.offset ?? 0), Seconds(metadata.dayShift))
    if case .date(let column, nil, nil) = horizontal { textColumn = column }
  }

  @inline(__always) mutating func moment(of row: Row) -> Moment? {
    if let textColumn, let plain = plainISO(row[textColumn]) { return plain }
    return anyMoment(of: row).flatMap { Timestamp.supportedSeconds.contains($0.seconds) ? $0 : nil }
  }

  /// Reads "2024-03-05" or "2024-03-05 09:30:00", which is nearly every date of a large file.
  @inline(__always) private mutating func plainISO(_ cell: Cell) -> Moment? {
    let count = cell.bytes.count
    guard count == 10 || count == 16 || count == 19, let text = cell.bytes.baseAddress else {
      return nil
    }
    @inline(__always) func pair(_ index: Int) -> Int {
      let (tens, ones) = (text[index] &- 0x30, text[index + 1] &- 0x30)
      return tens < 10 && ones < 10 ? Int(tens) &* 10 &+ Int(ones) : 1 << 20
    }
    let head = UnsafeRawPointer(text).loadUnaligned(as: UInt64.self)
    let tail = UnsafeRawPointer(text + 8).loadUnaligned(as: UInt16.self)
    if head != lastDay.head || tail != lastDay.tail {
      guard text[4] == "-", text[7] == "-",
        let day = Timestamp(year: pair(0) * 100 + pair(2), month: pair(5), day: pair(8))
      else { return nil }
      lastDay = (head, tail, day.seconds)
    }
    if count == 10 { return Moment(seconds: lastDay.seconds, precision: .day) }
    let (hour, minute, second) = (pair(11), pair(14), count == 19 ? pair(17) : 0)
    guard text[10] == " " || text[10] == "T", text[13] == ":", count == 16 || text[16] == ":",
      hour < 24, minute < 60, second < 60
    else { return nil }
    return Moment(
      seconds: lastDay.seconds + Seconds(hour * 3600 + minute * 60 + second), precision: .second)
  }

  private func anyMoment(of row: Row) -> Moment? {
    switch horizontal {
    case .date(let column, let form, let time):
      guard var moment = moment(in: row[column], form: form) else { return nil }
      if form == .epoch { moment.seconds += offset }
      if form == .serial { moment.seconds += dayShift * Timestamp.secondsPerDay }
      guard let time, moment.precision <= .day, !row[time].isEmpty,
        moment.seconds % Timestamp.secondsPerDay == 0
      else {
        return moment
      }
      guard let seconds = Self.secondOfDay(row[time]) else { return nil }
      (moment.seconds, moment.precision) = (moment.seconds + seconds, .second)
      return moment
    case .parts(let parts): return Self.moment(of: row, parts: parts)
    case .labels, .rowNumbers: return nil
    }
  }

  private func moment(in cell: Cell, form: NumericDate?) -> Moment? {
    let isOrdered = form == nil || form == .sixDigits
    if let found = isOrdered ? DateText(cell, as: form)?.moment(order) : form?.moment(cell) {
      return found
    }
    // Years and their months may share a column.
    if form == .year, let text = DateText(cell), !text.needsOrder, let found = text.moment(order) {
      return found
    }
    if form == nil, cell.bytes.count == 4, let found = NumericDate.year.moment(cell) {
      return found
    }
    guard let core = Flag.split(cell.text)?.core else { return nil }
    var found = Field(text: core).withCell { moment(in: $0, form: form) }
    found?.isFlagged = true
    return found
  }

  private static func secondOfDay(_ cell: Cell) -> Seconds? {
    guard let digits = Int(cell.text) else { return DateText(cell)?.secondOfDay.map(Seconds.init) }
    let packed = cell.bytes.count <= 4 ? digits * 100 : digits
    return Timestamp(
      year: 1970, hour: packed / 10_000, minute: packed / 100 % 100, second: packed % 100)?.seconds
  }

  private static func moment(of row: Row, parts: [(role: Role, column: Int)]) -> Moment? {
    var found: [Role: Int] = [:]
    for (role, column) in parts {
      let text = Field(text: row[column].text).unflagged.text
      // A row with no month, or the thirteenth, is for the whole year.
      if role == .month, parts.count == 2, text.isEmpty || text == "13" { continue }
      if role == .month, case .month(let number) = DateWord(text) {
        found[role] = number
      } else {
        guard let number = Double(text.drop { "QM".contains($0) }).flatMap({ Int16(exactly: $0) })
        else { return nil }
        found[role] = Int(number)
      }
    }
    let finest: [(Role, Precision)] = [
      (.hour, .second), (.day, .day), (.month, .month), (.quarter, .quarter),
    ]
    let precision = finest.first { found[$0.0] != nil }?.1 ?? .year
    guard let year = found[.year], year >= 1000 else { return nil }
    return Timestamp(
      year: year, month: found[.month] ?? (found[.quarter] ?? 1) * 3 - 2, day: found[.day] ?? 1,
      hour: found[.hour] ?? 0, minute: found[.minute] ?? 0
    ).map { Moment(seconds: $0.seconds, precision: precision) }
  }
}
