import AudioGraphKit

/// The dated rows of a bank statement, and an account of all that are not.
struct BankRows {
  let columns: BankColumns
  private(set) var rows: [StoredRow] = []
  /// Each row's value in each column, or NaN.
  private(set) var numbers: [[Double]] = []
  /// The rows' times by each column of dates that has them all.
  private(set) var clocks: [(date: Horizontal, times: [Timestamp])] = []
  /// For each row, how many stretches of other lines lie above it, as between two accounts.
  private(set) var sections: [Int] = []
  private(set) var skips: [(place: Place, reason: Report.SkipReason, isTold: Bool)] = []
  private(set) var faults: [ImportError] = []

  init(_ table: any Table, _ columns: BankColumns, order: DateOrder?, decimal: DecimalMark)
    throws(ImportError)
  {
    self.columns = columns
    var readers = columns.dates.map {
      MomentReader($0, order: order, metadata: columns.header.metadata)
    }
    var times = [[Timestamp?]](repeating: [], count: readers.count)
    let date = columns.dates[0].columns[0]
    try table.scan(from: columns.sample.start) { row throws(ImportError) in
      if row.flaw == .openQuote { throw ImportError(.openQuote, at: row.place) }
      let stored = StoredRow(row)
      let own = columns.numbers(in: stored, decimal)
      var found: [Timestamp?] = readers.indices.map { index in
        readers[index].moment(of: row).flatMap {
          $0.precision <= .day ? Timestamp(seconds: $0.seconds) : nil
        }
      }
      let (text, count) = (stored[date].text, own.count { !$0.isNaN })
      if found[0] == nil {
        let isTotal = stored.fields.contains { Totals.isHinted(by: $0.text) }
        // A date may be written once for all the rows of its day.
        if text.isEmpty, count > 1, !isTotal, !rows.isEmpty, columns.first(.balance) != nil {
          found = times.map { $0[$0.count - 1] }
        } else if count > 0, text.utf8.first?.isDigit == true, text.words.count < 4 {
          let problem = Problem.notADate(text, column: columns.header.heading(date))
          faults.append(ImportError(problem, at: row.place))
          return true
        } else {
          let reason: Report.SkipReason =
            stored.isBlank ? .blank : count == 0 ? .text : isTotal ? .total : .undated
          skips.append((place: row.place, reason: reason, isTold: count > 0))
          return true
        }
      }
      rows.append(stored)
      numbers.append(own)
      sections.append(skips.count)
      for index in times.indices { times[index].append(found[index]) }
      return true
    }
    for (date, own) in zip(columns.dates, times) {
      // A pending row has neither a balance nor a date of booking.
      let balance = columns.first(.balance)
      let isFull = own.indices.allSatisfy { row in
        own[row] != nil || balance.map { numbers[row][$0].isNaN } == true
      }
      if isFull { clocks.append((date: date, times: zip(own, times[0]).compactMap { $0 ?? $1 })) }
    }
  }

  /// Returns the rows of each account that some columns tell apart, by their first rows.
  func accounts(by parting: BankReading.Parting) -> [[Int]] {
    var (places, groups): ([[String]: Int], [[Int]]) = ([:], [])
    for row in rows.indices {
      let key =
        parting.columns.map { rows[row][$0].text }
        + (parting.isBySection ? ["\(sections[row])"] : [])
      let place = places[key] ?? groups.count
      if place == groups.count { groups.append([]) }
      places[key] = place
      groups[place].append(row)
    }
    return groups
  }

  /// Returns an error for each cell that a rule needs, and that is neither a sum nor empty.
  func unreadable(by rule: BalanceRule) -> [ImportError] {
    rows.indices.flatMap { row in
      rule.columns.filter { numbers[row][$0].isNaN && !rows[row][$0].withCell { $0.isMissing } }.map
      {
        ImportError(
          .notANumber(rows[row][$0].text, column: columns.header.heading($0)), at: rows[row].place)
      }
    }
  }
}
