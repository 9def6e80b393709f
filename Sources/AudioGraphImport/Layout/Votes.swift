import AudioGraphKit

/// What some numbers show of their decimal mark.
struct DecimalVotes {
  /// Those that only a point can read, less those that only a comma can.
  private(set) var lead: Int = 0
  /// The first that reads either way, as two different values.
  private(set) var unclear: String?
  /// By column, since two measures may be of any sizes.
  private var sizes: [Int: [DecimalMark: ClosedRange<Double>]] = [:]

  var winner: DecimalMark? { lead == 0 ? nil : lead > 0 ? .point : .comma }

  /// "950" beside "1.050" shows a thousands mark: the other reading falls a thousandfold. Small numbers show
  /// nothing, as they stand beside thousands in any table of counts.
  var steadier: DecimalMark? {
    let (grouping, other): (DecimalMark, DecimalMark) =
      unclear?.contains(".") == true ? (.comma, .point) : (.point, .comma)
    let isShown = sizes.values.contains { column in
      let spreads = column.mapValues { $0.upperBound / $0.lowerBound }
      return spreads[other] ?? 1 > 10 * (spreads[grouping] ?? 1)
    }
    return isShown ? grouping : nil
  }

  mutating func add(_ cell: Cell, in column: Int = 0) {
    guard let number = NumberText(cell) else { return }
    let (point, comma) = (number.value(.point), number.value(.comma))
    lead += (point == nil ? 0 : 1) - (comma == nil ? 0 : 1)
    guard let point, let comma else { return }
    if point != comma, unclear == nil { unclear = cell.text }
    for (mark, size) in [(DecimalMark.point, point.magnitude), (.comma, comma.magnitude)]
    where size > 0 {
      let known = sizes[column]?[mark] ?? size...size
      sizes[column, default: [:]][mark] = min(size, known.lowerBound)...max(size, known.upperBound)
    }
  }
}

/// What some dates show of the order of their parts.
struct DateVotes {
  /// The dates as one order reads them.
  struct Reading {
    let order: DateOrder
    var days: [Int] = []
    var failures: Int = 0
    var lastFailure: Int = 0

    var length: Int { (days.max() ?? 0) - (days.min() ?? 0) }
    var runsOneWay: Bool { days == days.sorted() || days == days.sorted(by: >) }

    var isOfMonths: Bool {
      days.count > 2
        && days.allSatisfy { Timestamp(seconds: Seconds($0) * Timestamp.secondsPerDay).day == 1 }
    }

    /// The largest step over the usual one, which is great when days are taken for months.
    var irregularity: Double {
      let sorted = Set(days).sorted()
      let steps = zip(sorted, sorted.dropFirst()).map { $1 - $0 }.sorted()
      guard steps.count > 3, let largest = steps.last else { return 1 }
      return max(4, Double(largest) / Double(steps[steps.count / 2]))
    }
  }

  /// The likeliest first.
  private(set) var readings: [Reading]
  /// The first date that two orders read differently.
  private(set) var example: String?

  /// One slip proves nothing, so reading goes on until the other orders have failed this often.
  private static let decisiveLead: Int = 20

  init(among orders: [DateOrder]) { readings = orders.map { Reading(order: $0) } }

  var isSettled: Bool {
    let failures = readings.map { $0.failures }.sorted()
    return failures[1] >= failures[0] + Self.decisiveLead
  }

  /// Those that read most dates.
  var possible: [Reading] {
    let least = readings.map { $0.failures }.min()
    return readings.filter { $0.failures == least }
  }

  mutating func add(_ date: DateText, written: @autoclosure () -> String, line: Int = 0) {
    guard date.needsOrder else { return }
    let days = readings.map {
      date.moment($0.order).map { Timestamp(seconds: $0.seconds).dayNumber }
    }
    for (index, day) in days.enumerated() {
      if let day {
        if day != readings[index].days.last { readings[index].days.append(day) }
      } else {
        readings[index].failures += 1
        readings[index].lastFailure = line
      }
    }
    if example == nil, Set(days.compactMap { $0 }).count > 1 { example = written() }
  }
}
