import AudioGraphKit

extension TableReader {
  enum BankFinding {
    case accounts([Series])
    /// The table is to be read as any other, but the values in this column are no balance.
    case payments(Int)
  }

  /// The search for a balance looks at no more rows than this.
  private static let mostRowsSearched: Int = 2000

  /// Reads a bank statement, or returns nil for any other table. One that also looks like a
  /// broker's must prove itself, and list no shares.
  mutating func readBank(
    _ table: any Table, _ sample: Sample, _ header: Header, mayBeBrokers: Bool = false
  ) throws(ImportError) -> BankFinding? {
    func column(_ name: String?) -> Int? {
      name.flatMap { try? Layout.columns(called: $0, in: header)[0] }
    }
    let (x, asked) = (column(options.x), column(options.column))
    guard options.kind != .scatter, options.kind != .histogram, (x == nil) == (options.x == nil),
      (asked == nil) == (options.column == nil), let columns = BankColumns(sample, header, x: x),
      let main = columns.likelySums(decimal: options.decimal)
    else { return nil }
    var settled = options
    (settled.column, settled.decimal) = (String(main + 1), options.decimal ?? columns.decimal)
    let layout = try Layout(sample, header: header, options: settled)
    let conventions = try Conventions(table, sample, layout, settled, delimiter: report.delimiter)
    let rows = try BankRows(
      table, columns, order: conventions.dateOrder, decimal: conventions.decimal)
    guard !rows.rows.isEmpty else { return nil }
    let rules = BalanceRule.likeliest(
      in: Array(rows.numbers.prefix(Self.mostRowsSearched)), columns)
    let best = BankReading(proving: rows, by: rules.map { $0.rule })
    let proved = best?.isProved(in: rows) == true ? best : nil
    guard !mayBeBrokers || (proved != nil && !rows.listShares),
      let reading = proved == nil ? try unproved(rows, best: best, asked: asked) : proved
    else { return nil }
    let rule = reading.rule
    // "Cumulative profit" steps by "Profit" as a balance would, and its heading says that it is none.
    if let balance = rule.balance, header.place != nil,
      columns.isOfSomethingElse(rule.columns, balance)
    {
      return nil
    }
    if let asked, asked != rule.balance {
      return rule.columns.contains(asked) ? .payments(asked) : nil
    }
    if rule.balance == nil, rule.isUnsigned,
      columns.direction == nil || (header.place == nil && columns.figures.count > 1)
    {
      let amount = rule.columns[0]
      if header.place == nil, asked == nil, columns.figures.count > 1 {
        throw ImportError(.unheadedPayments(columns: columns.figures))
      }
      // Only a list of payments has several on a day, and nothing else measured.
      guard columns.sharesDays(rows.rows), columns.hasPayees(in: rows.rows),
        columns.figures.count == 1 || header.place == nil
      else {
        return .payments(amount)
      }
      throw ImportError(.unsignedPayments(column: amount, in: header))
    }
    note(sample, header, conventions)
    let builder = BankBuilder(rows: rows, reading: reading, options: options)
    return .accounts(try builder.series(widths: layout.widths, report: &report))
  }

  /// Returns what the headings make of a table whose arithmetic proves no balance, or asks.
  private mutating func unproved(_ rows: BankRows, best: BankReading?, asked: Int?)
    throws(ImportError)
    -> BankReading?
  {
    let columns = rows.columns
    guard let balance = columns.figures.first(where: { columns.meanings[$0] == .balance }) else {
      return columns.payments(rows.rows, rows.numbers).map { BankReading(unproved: rows, $0) }
    }
    let stated = BankReading(unproved: rows, BalanceRule(balance: balance, terms: []))
    let isAlone = columns.figures == [balance]
    // A trade balance by country is a long table, however many of its rows are absent.
    let isBanks =
      columns.meanings.contains { [.payee, .amount, .moneyIn, .moneyOut].contains($0) }
      || columns.currency(of: balance) != nil
    guard
      (isBanks && columns.hasPayees(in: rows.rows))
        || (isAlone && columns.meanings.contains(.account)), !columns.hasPrices
    else { return nil }
    guard !isAlone, rows.numbers.count(where: { !$0[balance].isNaN }) > 1 else { return stated }
    let faults = best?.chains.flatMap { chain in chain.breaks.map { chain.entries[$0].index } }
    let error = ImportError(
      .unprovedBalance(column: balance, in: columns.header),
      at: faults?.first.map { rows.rows[$0].place })
    guard asked != nil else { throw error }
    if asked == balance { report.warnings.append(.overruled(error)) }
    return stated
  }
}

extension BankColumns {
  fileprivate func isOfSomethingElse(_ terms: [Int], _ balance: Int) -> Bool {
    let named = Words(header.names[balance]).all
    return terms.allSatisfy { meanings[$0] == nil || $0 == balance } && meanings[balance] == nil
      && terms.contains {
        $0 != balance && Words(header.names[$0]).all.contains(where: named.contains)
      }
  }

  /// Returns the balance or the amounts, if the first rows make it worth reading them all.
  fileprivate func likelySums(decimal given: DecimalMark?) -> Int? {
    if let balance = first(.balance) {
      return money.count > 1 || !words.isEmpty || meanings.contains(.account)
        || meanings.contains(.payee) ? balance : nil
    }
    guard !hasPrices else { return nil }
    let mark = given ?? decimal ?? .point
    let rows = sample.data.map { numbers(in: $0, mark) }
    if let (rule, links) = BalanceRule.likeliest(in: rows, self).first, links > 1,
      links * 2 >= rows.count, rule.terms.contains(where: { header.role($0.column) != .other })
    {
      return rule.balance
    }
    return payments(sample.data, rows)?.columns[0]
  }
}

extension BankRows {
  /// Whether there are securities, in a column or in words such as "Bought 10 ACME".
  fileprivate var listShares: Bool {
    columns.hasPrices
      || rows.contains { row in
        columns.words.contains { column in
          let words = row[column].text.lowercased().words
          return words.count > 2 && ["bought", "sold", "buy", "sell"].contains(words[0])
            && words[1].first?.isNumber == true
        }
      }
  }
}
