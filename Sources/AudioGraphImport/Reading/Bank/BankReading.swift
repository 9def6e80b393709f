import AudioGraphKit

/// One way to read a bank statement: its balance, its dates and its accounts.
struct BankReading {
  /// What tells one account's rows from another's.
  struct Parting {
    var columns: [Int] = []
    var isBySection: Bool = false
    /// Whether only the arithmetic suggests it.
    var isGuess: Bool = false
  }

  let rule: BalanceRule
  let date: Horizontal
  let parting: Parting
  /// One for each account.
  let chains: [BalanceChain]
  /// Rows among payments that give a balance in place of an amount.
  private(set) var subtotals: [Int] = []

  private static let mostAccounts: Int = 12
  private static let mostPartings: Int = 6

  var proved: Int { chains.reduce(0) { $0 + $1.steps.count } }
  var broken: Int { chains.reduce(0) { $0 + $1.breaks.count } }
  private var late: Int { chains.reduce(0) { $0 + $1.late.count } }

  private init(
    _ rows: BankRows, _ rule: BalanceRule, clock: Int, _ parting: Parting,
    amount: (Int) -> Double
  ) {
    (self.rule, date, self.parting) = (rule, rows.clocks[clock].date, parting)
    chains = rows.accounts(by: parting).map { account in
      let entries = account.map { row in
        BankEntry(
          index: row, time: rows.clocks[clock].times[row], amount: amount(row),
          balance: rule.balance(in: rows.numbers[row]))
      }
      return BalanceChain(entries, rule)
    }
  }

  /// Reads the rows by their headings alone, where there is no balance or no amount to check it by.
  init(unproved rows: BankRows, _ rule: BalanceRule) {
    let columns = rows.columns
    let mark = rule.isUnsigned ? columns.direction : nil
    // Where only the credits are marked, the rest are debits.
    let hasDebits = rows.rows.contains { row in
      mark.flatMap { BankWords.sign(of: row[$0].text) } == -1
    }
    let unmarked: Double = mark == nil || hasDebits ? 1 : -1
    let worded = rows.rows.indices.filter { row in
      rule.balance == nil
        && columns.words.contains {
          rows.rows[row][$0].text.count < 24
            && BankWords.meaning(of: rows.rows[row][$0].text) == .balance
        }
    }
    let subtotals = Set(worded.count * 2 < rows.rows.count ? worded : [])
    let named = [Self.accountColumn(of: rows), columns.currency(of: rule.columns[0])]
    self.init(rows, rule, clock: 0, Parting(columns: named.compactMap { $0 })) { row in
      let sign = mark.flatMap { BankWords.sign(of: rows.rows[row][$0].text) } ?? unmarked
      return subtotals.contains(row) ? 0 : sign * rule.amount(in: rows.numbers[row])
    }
    self.subtotals = subtotals.sorted()
  }

  /// Finds the reading that proves the most steps.
  init?(proving rows: BankRows, by rules: [BalanceRule]) {
    var best: Self?
    search: for rule in rules {
      for parting in Self.partings(of: rows, rule) {
        for clock in rows.clocks.indices {
          let next = Self(rows, rule, clock: clock, parting) { rule.amount(in: rows.numbers[$0]) }
          if next.isSound, best.map({ next.merit > $0.merit }) != false { best = next }
          if best?.broken == 0, best?.late == 0, next.proved + 1 >= rows.rows.count { break search }
        }
      }
    }
    guard let best else { return nil }
    self = best
  }

  /// Any column will part some rows that follow on from others, so each account must show itself.
  /// A balance before its amount gives figures that the file does not state, and must never fail.
  private var isSound: Bool {
    (!parting.isGuess || (isFirm && chains.allSatisfy { !$0.steps.isEmpty }))
      && (!rule.isBefore || (broken == 0 && proved > 1))
  }

  private var isFirm: Bool { broken * 4 <= proved }

  /// Parting by a column that only happens to change at a break must not hide that break, so
  /// fewer breaks count for nothing.
  private var merit: (Int, Int) { (proved, -late) }

  /// Whether the arithmetic shows a balance. With no heading to say so, it must be beyond chance,
  /// and be no mere count or cumulative total.
  func isProved(in rows: BankRows) -> Bool {
    guard let balance = rule.balance, proved > 0 else { return false }
    let isWorded = rows.columns.words.contains { !parting.columns.contains($0) }
    if rows.columns.meanings[balance] == .balance { return isWorded ? proved >= broken : isFirm }
    let sizes = Set(chains.flatMap { $0.steps })
    let hasCents = rows.columns.figures.contains(balance)
    let falls = chains.contains { chain in
      zip(chain.entries, chain.entries.dropFirst()).contains { $0.balance > $1.balance }
    }
    let isChange = rule.terms.contains { rows.columns.header.role($0.column) == .other }
    return sizes.count >= (hasCents ? 2 : 3) && proved >= broken * 2 && falls && isWorded
      && !isChange && !rows.columns.hasPrices
  }

  /// Returns the ways to part the rows into accounts. Where the arithmetic cannot choose, the
  /// earlier wins.
  private static func partings(of rows: BankRows, _ rule: BalanceRule) -> [Parting] {
    let columns = rows.columns
    let currency = columns.currency(of: rule.columns[0]).map { [$0] } ?? []
    let few = columns.meanings.indices.filter { column in
      let isNamed = columns.meanings[column] == .account
      let most = max(mostAccounts, isNamed ? rows.rows.count / 2 : 0)
      return [.text, .number].contains(columns.sample.kind(of: column))
        && !rule.columns.contains(column)
        && !columns.marks.contains(column) && (2...most).contains(kinds(in: column, rows))
    }.prefix(mostPartings)
    let numbered = few.filter { column in
      columns.meanings[column] == .account || currency == [column]
        || rows.rows.allSatisfy { row in
          let text = row[column].text
          return BankWords.isAccountNumber(text) && text.count { $0.isNumber } * 3 >= text.count * 2
        }
    }
    let hasSections = (2...mostAccounts).contains(Set(rows.sections).count)
    return numbered.map { Parting(columns: [$0]) } + [Parting()]
      + few.filter { !numbered.contains($0) }.map { Parting(columns: [$0], isGuess: true) }
      + few.filter { currency.contains(where: few.contains) && currency != [$0] }.map {
        Parting(columns: [$0] + currency, isGuess: !numbered.contains($0))
      } + (hasSections ? [Parting(isBySection: true, isGuess: true)] : [])
  }

  /// The first column that is headed as an account, unless it is like the other party's.
  private static func accountColumn(of rows: BankRows) -> Int? {
    guard let column = rows.columns.meanings.firstIndex(of: .account) else { return nil }
    let count = kinds(in: column, rows)
    return count > 0 && count <= max(3, rows.rows.count / 3) ? column : nil
  }

  /// Returns how many values a column has, or zero if some row has none.
  private static func kinds(in column: Int, _ rows: BankRows) -> Int {
    let all = Set(rows.rows.map { $0[column].text })
    return all.contains("") ? 0 : all.count
  }
}
