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
  private let options: ImportOptions

  private init(_ options: ImportOptions, headings: [String], delimiter: Delimiter?) {
    (self.options, dateOrder) = (options, options.dateOrder)
    seemsEuropean =
      delimiter == .semicolon || WordList.dayFirst.has(anyOf: headings.map(Lexicon.key))
  }

  private var usualOrders: [DateOrder] { seemsEuropean ? [.dmy, .mdy] : [.mdy, .dmy] }

  /// Takes an order, and doubts it if another that is still possible reads the dates otherwise.
  private mutating func take(
    _ best: DateVotes.Reading, of possible: [DateVotes.Reading], _ votes: DateVotes
  ) {
    dateOrder = best.order
    if let example = votes.example, let other = possible.first(where: { $0.days != best.days }) {
      doubts.append(.ambiguousDates(example: example, best.order, other: other.order))
    }
  }

  /// Takes the mark that the votes show, or else a guess, which is doubted unless it is the plainest.
  private mutating func take(_ votes: DecimalVotes, else guess: DecimalMark) {
    decimal = votes.winner ?? guess
    // Where a sum starts with one of these signs, a comma before three digits groups them.
    if votes.winner == nil, let unclear = votes.unclear,
      seemsEuropean || decimal == .comma
        || !(unclear.contains(".") || unclear.prefix(1).contains(where: "$£¥".contains))
    {
      doubts.append(.ambiguousDecimal(example: unclear, decimal))
    }
  }
}

// Series, whose dates come at even steps and whose values are of a size.
extension Conventions {
  init(
    _ table: any Table, _ sample: Sample, _ layout: Layout, _ options: ImportOptions,
    delimiter: Delimiter?
  ) throws(ImportError) {
    self.init(options, headings: layout.header.names, delimiter: delimiter)
    if case .date(let column, let form, _) = layout.horizontal, form == nil || form == .sixDigits {
      let dates = sample.fields(in: column).compactMap { $0.withCell { DateText($0, as: form) } }
      if dates.contains(where: { $0.needsOrder && $0.usesDots }) { seemsEuropean = true }
      if dateOrder == nil, dates.contains(where: { $0.needsOrder }) {
        try decideDateOrder(table, from: sample.start, column: column, form: form)
      }
    }
    if let mark = options.decimal {
      decimal = mark
    } else {
      try decideDecimal(table, from: sample.start, layout)
    }
  }

  private mutating func decideDateOrder(
    _ table: any Table, from start: Int, column: Int, form: NumericDate?
  ) throws(ImportError) {
    var votes = DateVotes(among: form == .sixDigits ? [.ymd] + usualOrders : usualOrders + [.ymd])
    try table.scan(from: start) { row in
      guard let date = DateText(row[column], as: form), date.needsOrder else { return true }
      votes.add(date, written: row[column].text, line: row.place.number)
      return !votes.isSettled
    }
    let least = votes.possible.map { $0.irregularity }.min() ?? 0
    let possible = votes.possible.filter { least >= 20 || $0.irregularity <= least * 5 }
    // Dates that are all the first of a month are months, not the first days of January.
    let best =
      possible.first { $0.isOfMonths } ?? possible.min { $0.length < $1.length }
      ?? votes.readings[0]
    if best.order != .ymd, form == nil, best.failures == 0,
      let rival = votes.readings.first(where: { $0.order != best.order }), rival.failures == 1,
      rival.days.count > 2, rival.length * 3 < best.length
    {
      (oddDate, dateOrder) = (rival.lastFailure, options.skipsDoubts ? rival.order : best.order)
    } else {
      take(best, of: possible, votes)
    }
  }

  private mutating func decideDecimal(_ table: any Table, from start: Int, _ layout: Layout)
    throws(ImportError)
  {
    let charted = Set(layout.plans.map { $0.column })
    let columns = layout.header.names.indices.filter {
      $0 == layout.axis || !layout.horizontal.columns.contains($0)
    }
    var (own, others, rows) = (DecimalVotes(), DecimalVotes(), 0)
    try table.scan(from: start) { row in
      for column in columns where !row[column].isNumber {
        let isMarked = row[column].bytes.contains { $0 == "." || $0 == "," }
        if charted.contains(column) {
          if isMarked || rows < 1000 { own.add(row[column], in: column) }
        } else if isMarked {
          others.add(row[column])
        }
      }
      rows += 1
      let isNative = rows > 40 && own.unclear == nil && charted.allSatisfy { row[$0].isNumber }
      // A column with three places throughout never settles it, however far it is read.
      return rows < 10_000 && abs(own.lead) < 5 && !isNative
        && (abs(others.lead) < 200 || own.unclear != nil)
    }
    if let mark = own.winner ?? others.winner {
      decimal = mark
    } else if let unclear = own.unclear {
      // Those who write the euro's sign last group their thousands with points.
      let isComma = seemsEuropean && (!unclear.contains(".") || unclear.last == "€")
      take(own, else: own.steadier ?? (isComma ? .comma : .point))
    }
  }
}

// Books, whose dates come when they please and whose figures are of any size.
extension Conventions {
  init(_ tables: [LedgerTable], _ options: ImportOptions, delimiter: Delimiter?) {
    self.init(options, headings: tables.flatMap { $0.headings }, delimiter: delimiter)
    var votes = DecimalVotes()
    for table in tables {
      let columns = table.figures
      for row in table.rows { for column in columns { row[column].withCell { votes.add($0) } } }
    }
    if let mark = options.decimal {
      decimal = mark
    } else {
      take(votes, else: delimiter == .semicolon ? .comma : .point)
    }
    let opening = tables.flatMap {
      $0.headings + $0.rows.prefix(3).flatMap { $0.fields.map { $0.text } }
    }
    seemsEuropean =
      seemsEuropean || decimal == .comma
      || opening.contains { ["£", "€", "GBP", "EUR"].contains(where: $0.includes) }
  }

  /// Takes the order that reads most dates, and of those the one in which they run one way.
  mutating func order(ofEvents texts: [String]) -> DateOrder {
    if let given = options.dateOrder { return given }
    let dates = texts.compactMap { text in LedgerTable.date(in: text).map { (text, $0) } }
    if dates.contains(where: { $0.1.needsOrder && $0.1.usesDots }) { seemsEuropean = true }
    var votes = DateVotes(among: usualOrders)
    for (text, date) in dates { votes.add(date, written: text) }
    let ordered = votes.possible.filter { $0.runsOneWay }
    let possible = ordered.isEmpty ? votes.possible : ordered
    take(possible[0], of: possible, votes)
    return possible[0].order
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
