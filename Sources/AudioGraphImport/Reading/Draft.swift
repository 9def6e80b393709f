import AudioGraphKit

/// The rows of one series as the file has them, before they are put in order.
final class Draft {
  let plan: Layout.Plan
  var symbol: String?
  var name: String?
  /// What else sets its rows apart in a long table.
  var labels: [String] = []
  /// What a column of currencies says.
  var currency: String?
  /// What a column of units says of its first row.
  var unit: String?
  /// Where either of those columns first says something else, which leaves the series with neither.
  var change: (old: String, new: String, column: Int, place: Place)?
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
  var lines: RowLines = RowLines()
  /// The units that its cells have, with the lines of the first of them.
  private(set) var units: [(unit: CellUnit, count: Int, lines: [Int])] = []
  /// The lines that flag their period or value, as a forecast is marked.
  private(set) var flags: [Int: Flag] = [:]
  /// What only the file shows to be doubtful, by line, with any line that contradicts it.
  var doubts: [Int: (cause: Doubt.Cause, other: Int?)] = [:]
  /// The lines whose values gave way to those of later rows with the same dates.
  private(set) var overwritten: [Int] = []
  var stamp: Stamp = .local

  init(_ plan: Layout.Plan, capacity: Int) {
    self.plan = plan
    extras = plan.extras.map { _ in [] }
    keys.reserveCapacity(capacity)
    values.reserveCapacity(capacity)
    for index in extras.indices { extras[index].reserveCapacity(capacity) }
  }

  /// Whether its rows are in different units, which leaves the series with none.
  var hasRowUnits: Bool { change != nil || plan.hasRowUnits }

  func extra(_ role: Role) -> [Double]? {
    plan.extras.firstIndex { $0.role == role }.map { extras[$0] }
  }

  func tally(_ unit: CellUnit, line: Int, count: Int = 1) {
    let index = units.firstIndex { $0.unit == unit } ?? units.count
    if index == units.count { units.append((unit, 0, [])) }
    units[index].count += count
    if units[index].lines.count < 1000 { units[index].lines.append(line) }
  }

  func note(_ flag: Flag, line: Int) {
    if flag.meaning != nil { flags[line] = flag }
  }

  /// Gives rows new keys, and puts them in that order. A row with none is left out.
  func rekey(_ newKey: (Seconds) -> Seconds?) {
    let new = keys.map(newKey)
    keys = new.map { $0 ?? 0 }
    select(keys.indices.filter { new[$0] != nil }.sorted { (keys[$0], $0) < (keys[$1], $1) })
    missing = missing.compactMap(newKey).sorted()
  }

  /// Puts rows in order of time and settles repeated ones. Returns the order they were in.
  func arrange(hasFractions: Bool, precision: Precision, warnings: inout [Problem]) -> RowOrder {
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
    doubtStrayDates(falls: min(falls, rises))
    if order == .unordered { select(keys.indices.sorted { (instant($0), $0) < (instant($1), $1) }) }
    if ties > 0 || order == .unordered, !hasFractions { settleRepeats(precision, &warnings) }
    if precision == .second, restoreMidnights(stamp: stamp), stamp == .utc {
      warnings.append(.localMidnights)
    }
    if precision <= .day, mergeLiveRow() { warnings.append(.liveRow) }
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

  private func reverse() {
    keys.reverse()
    values.reverse()
    offsets.reverse()
    lines.reverse()
    for index in extras.indices { extras[index].reverse() }
  }

  func select(_ rows: [Int]) {
    lines = lines.selecting(rows)
    keys = rows.map { keys[$0] }
    values = rows.map { values[$0] }
    if !offsets.isEmpty { offsets = rows.map { offsets[$0] } }
    extras = extras.map { column in column.isEmpty ? [] : rows.map { column[$0] } }
  }

  /// A day has one close, so the last row wins. A second may have several trades, so all stay.
  private func settleRepeats(_ precision: Precision, _ warnings: inout [Problem]) {
    let repeats = keys.indices.dropLast().filter { instant($0) == instant($0 + 1) }
    guard let first = repeats.first else { return }
    let time = Timestamp(seconds: keys[first])
    let changed = repeats.filter { values[$0] != values[$0 + 1] }
    let differ = !changed.isEmpty
    let isDaily = precision != .second || keys.allSatisfy { $0 % Timestamp.secondsPerDay == 0 }
    let date = time.iso(isDaily ? max(precision, .day) : .second)
    guard isDaily || !differ else {
      return warnings.append(.repeatedTimes(count: repeats.count, first: date))
    }
    warnings.append(.repeatedDates(count: repeats.count, first: date, differ: differ))
    overwritten = changed.map { lines[$0] }
    // The last date may well have been given again as the day went on, and so may a level on most dates.
    let isUsual =
      changed.count * 2 > keys.count - repeats.count && changed.count > 2
      && plan.role?.isPrice != true && movesThroughEachDate
    for row in changed where keys[row] != keys.last && !isUsual {
      doubts[lines[row + 1]] = (.repeatedDate(values[row]), lines[row])
    }
    let dropped = Set(repeats)
    select(keys.indices.filter { !dropped.contains($0) })
  }

  /// Mends two-digit years in a series that spans the year at which they change century.
  /// Returns a sentence if they could all as well be a century later.
  func unwrapCenturies() -> Message? {
    let ninetyYears = 9 * Period.decade.typicalSeconds
    var (shifts, shift): ([Int], Int) = ([], 0)
    for index in keys.indices {
      let step = index > 0 ? keys[index] - keys[index - 1] : 0
      if abs(step) > ninetyYears { shift -= Int(step.signum()) }
      shifts.append(shift)
    }
    guard let latest = shifts.max(), let earliest = shifts.min(),
      (1...3).contains(latest - earliest)
    else { return nil }
    keys = zip(keys, shifts).map {
      Timestamp(seconds: $0).adding(months: ($1 - latest) * 1200).seconds
    }
    let years = [keys.min(), keys.max()].map { Timestamp(seconds: $0 ?? 0).year }
    guard years[1] < 2000, plan.role?.isPrice != true else { return nil }
    return Message(
      "import-century", ["from": .plain(years[0] + 100), "to": .plain(years[1] + 100)])
  }
}
