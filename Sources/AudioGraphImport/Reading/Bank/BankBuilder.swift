import AudioGraphKit

/// Finishes a bank statement's accounts as series, and tells what was left out.
struct BankBuilder {
  let rows: BankRows
  let reading: BankReading
  let options: ImportOptions

  private var columns: BankColumns { rows.columns }
  private var rule: BalanceRule { reading.rule }
  private var heading: String { columns.header.names[rule.columns[0]] }

  /// `widths` are the numbers of fields that a row may have.
  func series(widths: ClosedRange<Int>, report: inout Report) throws(ImportError) -> [Series] {
    try account(for: widths, &report)
    let places = rows.rows.map { $0.place }
    var (all, starts): ([Series], [Place]) = ([], [])
    for chain in reading.chains {
      let told = rule.balance == nil ? chain.totalled(rule) : chain
      guard
        var series = told.series(
          isWhole: !rule.terms.isEmpty, skipsDoubts: options.skipsDoubts, places: places)
      else { continue }
      let own = chain.entries.map { $0.index }.sorted()
      (series.isBalance, series.currency) = (rule.balance != nil, try currency(of: own))
      (series.name, series.column) = (name, heading.isEmpty ? nil : heading)
      if reading.chains.count > 1 {
        let label = label(of: rows.rows[own[0]], number: all.count + 1)
        series.groupNames = [label]
        series.name = options.language.text(
          Message("import-part", ["whole": .text(label), "column": .text(name)]))
      }
      all.append(series)
      starts.append(places[own[0]])
    }
    guard !all.isEmpty else {
      throw ImportError(.noValues(column: columns.header.heading(rule.columns[0])))
    }
    if all.count > 1 { report.warnings.append(.accounts(startingAt: starts)) }
    describe(in: &report)
    return all
  }

  /// A file's name and its title often hold the account's number, so neither is used.
  private var name: String {
    guard rule.balance != nil else { return options.language.text(Message("bank-running-total")) }
    return heading.isEmpty || rule.isBefore || BankWords.isAccountNumber(heading)
      ? options.language.text(Message("bank-balance")) : Quantity.withoutUnit(heading)
  }

  private func label(of row: StoredRow, number: Int) -> String {
    let firsts = reading.chains.map { rows.rows[$0.entries[0].index] }
    let varied = reading.parting.columns.filter { column in
      firsts.contains { $0[column].text != row[column].text }
    }
    let text = varied.map { row[$0].text.printable }.joined(separator: " ")
    return text.contains { $0.isLetter } && !BankWords.isAccountNumber(text)
      ? text : options.language.text(Message("bank-account", ["number": .plain(number)]))
  }

  private func currency(of own: [Int]) throws(ImportError) -> String? {
    let sums = rule.balance.map { [$0] } ?? rule.columns
    var written: String?
    for row in own {
      for new in sums.compactMap({ BankSum(rows.rows[row][$0])?.currency }) {
        if let old = written, old != new {
          throw ImportError(.mixedCurrencies(old, new), at: rows.rows[row].place)
        }
        written = new
      }
    }
    // One that varies within an account is the currency of each purchase.
    let listed = columns.currency(of: sums[0]).map { column in
      Set(own.compactMap { Currency.code(stated: rows.rows[$0][column].text) })
    }
    return written ?? UnitWords(heading).currency ?? (listed?.count == 1 ? listed?.first : nil)
      ?? columns.header.metadata.currency
  }

  /// Refuses or counts the rows that could not be read, and tells of those left out.
  private func account(for widths: ClosedRange<Int>, _ report: inout Report) throws(ImportError) {
    // With no balance to check them by, shifted fields would go unnoticed.
    for row in rows.rows
    where rule.balance == nil
      && row.fields.dropFirst(widths.upperBound).contains(where: {
        !$0.text.isEmpty
      })
    {
      throw ImportError(
        .tooManyFields(found: row.fields.count, expected: widths.upperBound), at: row.place)
    }
    let faults = (rows.faults + rows.unreadable(by: rule)).sorted { $0.line ?? 0 < $1.line ?? 0 }
    if let first = faults.first {
      guard options.skipsBadRows else { throw first }
      report.warnings.append(.badRows(count: faults.count, first: first))
    }
    var skips = rows.skips
    func skip(_ left: [Int], _ reason: Report.SkipReason) {
      skips += left.map { (place: rows.rows[$0].place, reason: reason, isTold: true) }
    }
    skip(reading.subtotals, .total)
    for chain in reading.chains where rule.balance != nil {
      skip(chain.entries.reversed().prefix { $0.balance.isNaN }.map { $0.index }, .noBalance)
      guard options.skipsDoubts else { continue }
      skip(chain.breaks.map { chain.entries[$0].index }, .doubted)
    }
    for fault in faults {
      guard let place = fault.place else { continue }
      skips.append((place: place, reason: .bad(fault.problem.cause), isTold: false))
    }
    skips.sort { $0.place.number < $1.place.number }
    for skip in skips { report.skip(skip.place, skip.reason) }
    for reason in [Report.SkipReason.noBalance, .undated, .total, .doubted] {
      let told = skips.filter { $0.isTold && $0.reason == reason }
      guard let first = told.first else { continue }
      report.warnings.append(.skippedRows(count: told.count, first: first.place, reason))
    }
  }

  private func describe(in report: inout Report) {
    let header = columns.header
    let late = reading.chains.flatMap { $0.late }
    if let first = late.min() {
      report.warnings.append(.lateRows(count: late.count, first: rows.rows[first].place))
    }
    if rule.balance == nil { report.warnings.append(.noBalance) }
    // Beside a known balance and its payees, other figures are only details of each payment.
    let others = columns.figures.filter { !rule.columns.contains($0) }
    if !others.isEmpty,
      !columns.hasPayees(in: rows.rows) || columns.meanings[rule.columns[0]] != .balance
    {
      report.warnings.append(
        .otherColumns(read: [header.heading(rule.columns[0])], others: others.map(header.heading)))
    }
    report.order = reading.chains[0].order
    report.bank =
      rule.balance == nil
      ? .runningTotal : .balance(proved: reading.proved, steps: reading.proved + reading.broken)
    let reason: Report.Reason = reading.proved > 0 ? .behaviour : .heading
    var uses: [Int: (Role, Report.Reason)] = [:]
    for column in reading.parting.columns where reading.chains.count > 1 {
      uses[column] = (.account, reason)
    }
    if let column = columns.currency(of: rule.columns[0]) { uses[column] = (.currency, .content) }
    for (column, role) in zip(reading.date.columns, [Role.date, .time]) {
      uses[column] = (role, header.role(column) == role ? .heading : .content)
    }
    for column in rule.columns {
      uses[column] = (column == rule.balance ? .balance : .amount, reason)
    }
    report.columns = header.uses(uses, in: columns.sample)
  }
}
