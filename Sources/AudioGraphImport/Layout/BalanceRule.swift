import AudioGraphKit

/// A way in which one column may be a balance that steps by one or two others.
struct BalanceRule {
  struct Term {
    let column: Int
    let sign: Double
  }

  /// Nil where there are only amounts.
  let balance: Int?
  let terms: [Term]
  /// Whether something other than an amount's own sign says which way it goes.
  var isUnsigned: Bool = false
  /// Whether each row gives the balance before its own amount.
  var isBefore: Bool = false

  private static let mostTried: Int = 6

  var columns: [Int] { (balance.map { [$0] } ?? []) + terms.map { $0.column } }

  /// `numbers` has a row's value in each column, or NaN.
  func amount(in numbers: [Double]) -> Double {
    terms.reduce(0) { $0 + (numbers[$1.column].isNaN ? 0 : $1.sign * numbers[$1.column]) }
  }

  /// Returns the balance after a row's amount, or NaN.
  func balance(in numbers: [Double]) -> Double {
    guard let stated = balance.map({ numbers[$0] }), !stated.isNaN else { return .nan }
    guard isBefore else { return stated }
    let step = amount(in: numbers)
    return Digits(stated + step).rounded(places: max(Digits(stated).places, Digits(step).places))
      .value
  }

  /// Returns the likeliest rules, each with the number of rows whose balance before their amount
  /// is some other row's. That test needs no order, and holds however accounts are mixed.
  static func likeliest(in rows: [[Double]], _ columns: BankColumns)
    -> [(rule: BalanceRule, links: Int)]
  {
    func cents(_ value: Double) -> Double { (value * 100).rounded() }
    var found: [(rule: BalanceRule, links: Int)] = []
    for balance in columns.money {
      let known = Set(rows.map { cents($0[balance]) }.filter { !$0.isNaN })
      guard known.count > 1 || columns.meanings[balance] == .balance else { continue }
      for rule in all(for: balance, among: columns.money.filter { $0 != balance }, rows) {
        let links = rows.count { row in
          let amount = rule.amount(in: row)
          return amount != 0
            && ((!rule.isBefore && known.contains(cents(row[balance] - amount)))
              || ((rule.isUnsigned || rule.isBefore)
                && known.contains(cents(row[balance] + amount))))
        }
        // A row finds both its neighbours when its sign is free, though only one comes before it.
        found.append((rule: rule, links: min(links, max(0, rows.count - 1))))
      }
    }
    func rank(_ index: Int) -> (Int, Int, Int) {
      (found[index].links, found[index].rule.agreement(with: columns.meanings), -index)
    }
    return found.indices.sorted { rank($0) > rank($1) }.prefix(mostTried).map { found[$0] }
  }

  /// Returns every rule for a balance, the plainest first.
  private static func all(for balance: Int, among others: [Int], _ rows: [[Double]]) -> [Self] {
    let signs: [Double] = [1, -1]
    var rules = signs.flatMap { sign in
      others.map { Self(balance: balance, terms: [Term(column: $0, sign: sign)]) }
    }
    rules += others.map {
      Self(balance: balance, terms: [Term(column: $0, sign: 1)], isBefore: true)
    }
    for first in others {
      for second in others where second > first {
        for (one, other) in [(-1.0, 1.0), (1, -1), (1, 1), (-1, -1)] {
          let terms = [Term(column: first, sign: one), Term(column: second, sign: other)]
          rules.append(Self(balance: balance, terms: terms))
        }
      }
    }
    return rules
      + others.filter { column in !rows.contains { $0[column] < 0 } }.map {
        Self(balance: balance, terms: [Term(column: $0, sign: 1)], isUnsigned: true)
      }
  }

  /// How far the headings bear it out.
  private func agreement(with meanings: [BankWords.Meaning?]) -> Int {
    terms.reduce(balance.flatMap { meanings[$0] } == .balance ? 4 : 0) { sum, term in
      switch meanings[term.column] {
      case .amount: sum + 1
      case .moneyIn: sum + (term.sign > 0 ? 1 : 0)
      case .moneyOut: sum + (term.sign < 0 ? 1 : 0)
      default: sum - 1
      }
    }
  }
}
