import AudioGraphKit

/// The date order and decimal mark of a file, each decided once from all its evidence.
struct Conventions {
  /// Nil when every date shows its own order.
  private(set) var dateOrder: DateOrder?
  private(set) var decimal: DecimalMark = .point
  private(set) var doubts: [Problem] = []
  /// The line of a date that alone decides the order, against the run of all the others.
  private(set) var oddDate: Int?
  /// Signs that a file comes from where days go first and commas mark decimals.
  private var seemsEuropean: Bool

  init(
    _ table: any Table, _ sample: Sample, _ layout: Layout, _ options: ImportOptions,
    delimiter: Delimiter?
  ) throws(ImportError) {
    seemsEuropean =
      delimiter == .semicolon
      || layout.header.names.contains {
        ["datum", "data", "fecha", "tarih", "дата"].contains($0.lowercased())
      }
    dateOrder = options.dateOrder
    if case .date(let column, let form, _) = layout.horizontal, form == nil || form == .sixDigits {
      let dates = sample.fields(in: column).compactMap { $0.withCell { DateText($0, as: form) } }
      if dates.contains(where: { $0.needsOrder && $0.usesDots }) { seemsEuropean = true }
      if dateOrder == nil, dates.contains(where: { $0.needsOrder }) {
        try decideDateOrder(
          table, from: sample.start, column: column, form: form, skipsDoubts: options.skipsDoubts)
      }
    }
    if let mark = options.decimal {
      decimal = mark
    } else {
      try decideDecimal(table, from: sample.start, layout)
    }
  }

  private mutating func decideDateOrder(
    _ table: any Table, from start: Int, column: Int, form: NumericDate?, skipsDoubts: Bool
  ) throws(ImportError) {
    let usual: [DateOrder] = seemsEuropean ? [.dmy, .mdy, .ymd] : [.mdy, .dmy, .ymd]
    let orders = form == .sixDigits ? [.ymd] + usual.dropLast() : usual
    var failures = [0, 0, 0]
    var days: [[Int]] = [[], [], []]
    var failedLines = [0, 0, 0]
    var example: String?
    try table.scan(from: start) { row in
      guard let text = DateText(row[column], as: form), text.needsOrder else { return true }
      let readings = orders.map {
        text.moment($0).map { Timestamp(seconds: $0.seconds).dayNumber }
      }
      for (index, day) in readings.enumerated() {
        if let day {
          if day != days[index].last { days[index].append(day) }
        } else {
          failures[index] += 1
          failedLines[index] = row.place.number
        }
      }
      if example == nil, Set(readings.compactMap { $0 }).count > 1 { example = row[column].text }
      // One slip proves nothing, so reading goes on until the others have failed many times.
      return failures.sorted()[1] < failures.sorted()[0] + 20
    }
    var possible = orders.indices.filter { failures[$0] == failures.min() }
    let scores = days.map(Self.irregularity)
    let least = possible.map { scores[$0] }.min() ?? 0
    possible.removeAll { scores[$0] > least * 5 && least < 20 }
    // Dates that are all the first of a month are months, not the first days of January.
    let best =
      possible.first {
        days[$0].count > 2
          && days[$0].allSatisfy {
            Timestamp(seconds: Seconds($0) * Timestamp.secondsPerDay).day == 1
          }
      }
      ?? possible.min {
        (days[$0].max() ?? 0) - (days[$0].min() ?? 0) < (days[$1].max() ?? 0)
          - (days[$1].min() ?? 0)
      } ?? 0
    dateOrder = orders[best]
    func length(_ order: Int) -> Int { (days[order].max() ?? 0) - (days[order].min() ?? 0) }
    let rival = 1 - min(best, 1)
    if best < 2, form == nil, failures[best] == 0, failures[rival] == 1, days[rival].count > 2,
      length(rival) * 3 < length(best)
    {
      oddDate = failedLines[rival]
      if skipsDoubts { dateOrder = orders[rival] }
    } else if let example, let other = possible.first(where: { days[$0] != days[best] }) {
      doubts.append(.ambiguousDates(example: example, orders[best], other: orders[other]))
    }
  }

  /// Returns the largest step over the usual one, which is great when days are taken for months.
  private static func irregularity(_ days: [Int]) -> Double {
    let sorted = Set(days).sorted()
    let steps = zip(sorted, sorted.dropFirst()).map { $1 - $0 }.sorted()
    guard steps.count > 3, let largest = steps.last else { return 1 }
    return max(4, Double(largest) / Double(steps[steps.count / 2]))
  }

  private mutating func decideDecimal(_ table: any Table, from start: Int, _ layout: Layout)
    throws(ImportError)
  {
    let charted = Set(layout.plans.map { $0.column })
    let columns = layout.header.names.indices.filter {
      $0 == layout.axis || !layout.horizontal.columns.contains($0)
    }
    // Votes for a point less votes for a comma, in the charted columns and in the rest.
    var (own, others, rows) = (0, 0, 0)
    var unclear: String?
    var ranges: [DecimalMark: ClosedRange<Double>] = [:]
    try table.scan(from: start) { row in
      for column in columns where !row[column].isNumber {
        let cell = row[column]
        let isCharted = charted.contains(column)
        let isMarked = cell.bytes.contains { $0 == "." || $0 == "," }
        guard isMarked || (isCharted && rows < 1000), let number = NumberText(cell) else {
          continue
        }
        let (point, comma) = (number.value(.point), number.value(.comma))
        let vote = (point == nil ? 0 : 1) - (comma == nil ? 0 : 1)
        if isCharted { own += vote } else { others += vote }
        guard isCharted, let point, let comma else { continue }
        if point != comma, unclear == nil { unclear = cell.text }
        for (mark, size) in [(DecimalMark.point, point.magnitude), (.comma, comma.magnitude)]
        where size > 0 {
          ranges[mark] =
            min(
              size, ranges[mark]?.lowerBound ?? size)...max(size, ranges[mark]?.upperBound ?? size)
        }
      }
      rows += 1
      let isNative = rows > 40 && unclear == nil && charted.allSatisfy { row[$0].isNumber }
      // A column with three places throughout never settles it, however far it is read.
      return rows < 10_000 && abs(own) < 5 && !isNative && (abs(others) < 200 || unclear != nil)
    }
    if own != 0 || others != 0 {
      decimal = (own != 0 ? own : others) > 0 ? .point : .comma
    } else if let unclear {
      // "950" beside "1.050" shows a thousands mark: the other reading falls a thousandfold.
      let spreads = ranges.mapValues { $0.upperBound / $0.lowerBound }
      let (point, comma) = (spreads[.point] ?? 1, spreads[.comma] ?? 1)
      let hasPoint = unclear.contains(".")
      decimal =
        point > comma * 10
        ? .comma : comma > point * 10 || hasPoint || !seemsEuropean ? .point : .comma
      if !hasPoint || seemsEuropean || decimal == .comma {
        doubts.append(.ambiguousDecimal(example: unclear, decimal))
      }
    }
  }
}

extension Table {
  /// Visits the rows after the first `start`.
  func scan(from start: Int, _ visit: RowVisitor) throws(ImportError) {
    var seen = 0
    try scan { row throws(ImportError) in
      seen &+= 1
      return seen <= start ? true : try visit(row)
    }
  }
}
