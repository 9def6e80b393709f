import AudioGraphKit

/// Reads tables of positions into a ledger.
struct PositionReader {
  private var ledger: Ledger = Ledger()
  private var securities: Securities = Securities()
  /// The headings under which each security was first found.
  private var sources: [Int: [String]] = [:]
  /// Every value so far, and where each table began and each total stood among them.
  private var values: [(money: Money, isCash: Bool)] = []
  private var marks: [Int] = []
  /// The lots whose values may be in another currency than their rows state.
  private var converted: Set<Int> = []
  private var valueCheck: ValueCheck = ValueCheck()

  var finished: Ledger {
    var finished = ledger
    finished.securities = securities.all
    finished.misvalued = valueCheck.failures
    // Beside rows that come out even in one currency, the others' values have been converted to it.
    let even = Set(
      ledger.lots.indices.filter { !converted.contains($0) }.map { ledger.lots[$0].value?.currency }
    )
    guard even.count == 1, let home = even.first ?? nil else { return finished }
    for index in converted where !Money.agree(ledger.lots[index].value?.currency, home) {
      finished.lots[index].value?.currency = home
      finished.lots[index].cost?.currency = home
    }
    return finished
  }

  /// Reads a table. What one with other headings has already listed is not counted again.
  mutating func read(_ table: LedgerTable) {
    marks.append(values.count)
    let rows = table.rows.map { PositionRow(row: $0, table: table) }.filter {
      table.isMain($0.row) || $0.isCash || table.isTotal($0.row)
    }
    let sums = SumRows(among: rows)
    for (index, row) in rows.enumerated() {
      if table.isTotal(row.row) {
        if let value = row.value { check(value) }
      } else if sums.places.contains(index) {
        // A round sum might equal others by chance, and so might one with no quantity to lack.
        if !table.has(.quantity) || Digits(row.worth ?? 0).digits.count <= 2 {
          doubt(.takenAsTotal(line: row.line))
        }
      } else if row.isCash {
        guard let cash = row.cash else { continue }
        ledger.cash.append(cash)
        values.append((cash, true))
      } else if let security = row.security {
        add(row, of: security)
      } else if row.worth ?? 0 != 0 {
        ledger.unread.append(UnreadRow(line: row.line, security: nil))
      }
    }
  }

  /// One of each kind is enough to send the reader to the file.
  private mutating func doubt(_ problem: Problem) {
    if !ledger.doubts.contains(where: { $0.name == problem.name }) { ledger.doubts.append(problem) }
  }

  private mutating func add(_ row: PositionRow, of security: Security) {
    guard !security.isCurrencyPair, row.quantity != 0 else { return }
    guard row.quantity.map({ !$0.isNaN }) ?? (row.value != nil) else {
      // A note under the table has no symbol and no figures.
      if security.symbol.map(Security.isTicker) == true || row.price != nil {
        ledger.unread.append(UnreadRow(line: row.line, security: security))
      }
      return
    }
    if row.table.recordsSale(row.row) {
      return ledger.unread.append(UnreadRow(line: row.line, security: security))
    }
    if let column = row.columnThatSaysSold {
      let isLeftOut = row.table.columns[.status]?.contains(column) == true
      doubt(.markedSold(row.row, column: column, of: row.table, isLeftOut: isLeftOut))
      if isLeftOut { return }
    }
    if row.terms?.isAssumed == true { doubt(.assumedTerms(of: security, line: row.line)) }
    if row.quantity == nil, row.table.has(.quantity), !row.isCoded {
      doubt(.uncounted(security, line: row.line))
    }
    let place = securities.place(of: security)
    sources[place] = sources[place] ?? row.table.headings
    guard sources[place] == row.table.headings else { return }
    var lot = row.lot
    lot.security = place
    if lot.cost == nil, let cost = row.whole(.anyCost) {
      (lot.cost, ledger.isCostUnclear) = (row.signed(cost), true)
    }
    if row.isUnexplained { converted.insert(ledger.lots.count) }
    ledger.lots.append(lot)
    valueCheck.add(lot, of: security, in: row)
    if let worth = lot.worth {
      values.append((Money(worth, (lot.value ?? lot.price)?.currency), false))
    }
  }

  /// A total may be of the rows since any earlier total or heading, with their cash or without.
  private mutating func check(_ stated: Money) {
    defer { marks.append(values.count) }
    let currencies = Set(values.compactMap { $0.money.currency })
    guard ledger.mismatch == nil, currencies.count <= 1,
      Money.agree(currencies.first, stated.currency)
    else { return }
    let sums = marks.filter { $0 < values.count }.flatMap { start in
      [true, false].map { withCash in
        values[start...].reduce(0) { $0 + (withCash || !$1.isCash ? $1.money.amount : 0) }
      }
    }
    guard let nearest = sums.min(by: { abs($0 - stated.amount) < abs($1 - stated.amount) }),
      !Totals.isMoney(stated.amount, theSum: nearest, of: values.count)
    else { return }
    ledger.mismatch = (stated, Money(nearest, stated.currency))
  }
}
