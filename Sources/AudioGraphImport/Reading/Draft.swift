import AudioGraphKit

/// The rows of one series as the file has them, before they are put in order.
final class Draft {
  let plan: Layout.Plan
  var symbol: String?
  var name: String?
  var currency: String?
  /// The error to give if these rows stay one series, since their currency column changes.
  var currencyChange: ImportError?
  var isPercent: Bool = false
  /// Whether a column that began empty turned out to hold words.
  var isText: Bool = false

  var keys: [Seconds] = []
  var values: [Double] = []
  /// One column for each of the plan's extras.
  var extras: [[Double]]
  /// Each row's offset from UTC, or nothing if all are zero.
  var offsets: [Int32] = []
  var missing: [Seconds] = []
  /// Splits that the file lists: the date, and new shares for each old one.
  var listedSplits: [(key: Seconds, ratio: Double)] = []

  init(_ plan: Layout.Plan, capacity: Int) {
    self.plan = plan
    extras = plan.extras.map { _ in [] }
    keys.reserveCapacity(capacity)
    values.reserveCapacity(capacity)
    for index in extras.indices { extras[index].reserveCapacity(capacity) }
  }

  func extra(_ role: Role) -> [Double]? {
    plan.extras.firstIndex { $0.role == role }.map { extras[$0] }
  }

  /// Puts rows in order of time and settles repeated ones. Returns the order they were in.
  func arrange(hasFractions: Bool, precision: Precision, warnings: inout [Warning]) -> RowOrder {
    var (rises, falls, ties) = (0, 0, 0)
    for index in keys.indices.dropFirst() {
      let step = instant(index) - instant(index - 1)
      if step > 0 {
        rises += 1
      } else if isClockChange(index) {
        continue
      } else if step < 0 {
        falls += 1
      } else {
        ties += 1
      }
    }
    let order: RowOrder = falls == 0 ? .ascending : rises == 0 ? .descending : .unordered
    if falls > rises { reverse() }
    if order == .unordered { select(keys.indices.sorted { (instant($0), $0) < (instant($1), $1) }) }
    if ties > 0 || order == .unordered, !hasFractions { settleRepeats(precision, &warnings) }
    // A row with no value adds nothing to a date that has one.
    missing = Set(missing).sorted().filter { key in
      let place = keys.partitionIndex { $0 >= key }
      return place == keys.count || keys[place] != key
    }
    return order
  }

  @inline(__always) private func instant(_ index: Int) -> Seconds {
    keys[index] - (offsets.isEmpty ? 0 : Seconds(offsets[index]))
  }

  /// Whether a clock with no stated offset went back an hour, early on a Sunday.
  private func isClockChange(_ index: Int) -> Bool {
    let time = Timestamp(seconds: keys[index])
    return offsets.isEmpty && index > 1 && keys[index - 2] < keys[index - 1] && time.weekday == 6
      && (1...3).contains(time.hour) && time.minute == 0 && keys[index - 1] - keys[index] < 3600
  }

  /// Reverses rows that are known by their numbers.
  func reverse(rowCount: Int) {
    reverse()
    keys = keys.map { Seconds(rowCount) + 1 - $0 }
    missing = missing.reversed().map { Seconds(rowCount) + 1 - $0 }
  }

  private func reverse() {
    keys.reverse()
    values.reverse()
    offsets.reverse()
    for index in extras.indices { extras[index].reverse() }
  }

  private func select(_ rows: [Int]) {
    keys = rows.map { keys[$0] }
    values = rows.map { values[$0] }
    if !offsets.isEmpty { offsets = rows.map { offsets[$0] } }
    extras = extras.map { column in column.isEmpty ? [] : rows.map { column[$0] } }
  }

  /// A day has one close, so the last row wins. A second may have several trades, so all stay.
  private func settleRepeats(_ precision: Precision, _ warnings: inout [Warning]) {
    let repeats = keys.indices.dropLast().filter { instant($0) == instant($0 + 1) }
    guard let first = repeats.first else { return }
    let time = Timestamp(seconds: keys[first])
    let differ = repeats.contains { values[$0] != values[$0 + 1] }
    let isDaily = precision != .second || keys.allSatisfy { $0 % Timestamp.secondsPerDay == 0 }
    let date = time.iso(isDaily ? max(precision, .day) : .second)
    guard isDaily || !differ else {
      return warnings.append(.repeatedTimes(count: repeats.count, first: date))
    }
    warnings.append(.repeatedDates(count: repeats.count, first: date, differ: differ))
    let dropped = Set(repeats)
    select(keys.indices.filter { !dropped.contains($0) })
  }

  /// Mends two-digit years in a series that spans the year at which they change century.
  func unwrapCenturies() {
    let ninetyYears = 9 * Period.decade.typicalSeconds
    var (shifts, shift): ([Int], Int) = ([], 0)
    for index in keys.indices {
      let step = index > 0 ? keys[index] - keys[index - 1] : 0
      if abs(step) > ninetyYears { shift -= Int(step.signum()) }
      shifts.append(shift)
    }
    guard let latest = shifts.max(), let earliest = shifts.min(),
      (1...3).contains(latest - earliest)
    else { return }
    keys = zip(keys, shifts).map {
      Timestamp(seconds: $0).adding(months: ($1 - latest) * 1200).seconds
    }
  }
}
