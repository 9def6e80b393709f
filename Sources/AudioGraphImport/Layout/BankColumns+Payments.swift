import AudioGraphKit

// Tells a list of payments from a long table of series, where no balance proves it.
extension BankColumns {
  /// It takes so many dates to show that the same labels come round with each.
  private static let leastGridDates: Int = 3

  private func dateCount(in rows: [StoredRow]) -> Int {
    Set(rows.map { $0[dates[0].columns[0]].text }).count
  }

  func sharesDays(_ rows: [StoredRow]) -> Bool { dateCount(in: rows) < rows.count }

  /// Whether some words say what each row was for. In a long table they name series instead, each
  /// of which has most of the dates.
  func hasPayees(in rows: [StoredRow]) -> Bool {
    let varied = words.filter { meanings[$0] != .account && header.role($0) != .currency }
    let (kinds, days) = (
      Set(rows.map { row in varied.map { row[$0].text } }).count, dateCount(in: rows)
    )
    return Int64(kinds) * Int64(days) * 2 > Int64(rows.count) * 3
      || (meanings.contains(.payee) && (days < Self.leastGridDates || rows.count < kinds * 2))
  }

  /// How the amounts add up, if the rows are payments. `numbers` are the rows' values.
  func payments(_ rows: [StoredRow], _ numbers: [[Double]]) -> BalanceRule? {
    let isListed = hasPayees(in: rows)

    func losses(_ column: Int) -> Int { numbers.count { $0[column] < 0 } }
    func usualSign(_ column: Int) -> Double {
      losses(column) > numbers.count { $0[column] > 0 } ? -1 : 1
    }
    let amount = figures.first { meanings[$0] == .amount }
    // One day's rows make no series, so there a loss is sign enough.
    let lone =
      header.place == nil && figures.count == 1 && looksLikeMoney(figures[0]) ? figures[0] : nil
    let isOneDay = (amount ?? lone).map(losses) ?? 0 > 0 && dateCount(in: rows) == 1
    guard !hasPrices, isListed || isOneDay || meanings.contains(.payee) else { return nil }
    if let out = first(.moneyOut), let paid = first(.moneyIn), amount.map(losses) ?? 0 == 0 {
      let terms: [BalanceRule.Term] = [
        .init(column: out, sign: -usualSign(out)), .init(column: paid, sign: usualSign(paid)),
      ]
      return BalanceRule(balance: nil, terms: terms)
    }
    if let amount {
      return BalanceRule(
        balance: nil, terms: [.init(column: amount, sign: 1)], isUnsigned: losses(amount) == 0)
    }
    guard isListed || isOneDay, let column = figures.first, looksLikeMoney(column) else {
      return nil
    }
    let isSpent = figures.count == 1 && losses(column) > 0
    guard
      header.place == nil
        ? losses(column) > 0 || sharesDays(rows)
        : isSpent && (sharesDays(rows) || meanings.contains(.payee))
    else { return nil }
    return BalanceRule(balance: nil, terms: [.init(column: column, sign: 1)], isUnsigned: !isSpent)
  }

  /// With no word for it, a column must have cents throughout, beside some payees' varied names.
  private func looksLikeMoney(_ column: Int) -> Bool {
    let hasCents = sample.fields(in: column).allSatisfy { field in
      let tail = field.text.utf8.reversed().drop { !$0.isDigit }
      return field.isNumber || (tail.dropFirst(2).first.map(".,".utf8.contains) ?? false)
    }
    let hasNames = sample.kinds.indices.filter { sample.kinds[$0] == .text }.contains { other in
      let texts = Set(sample.fields(in: other).map { $0.text })
      return texts.count * 3 > sample.data.count
        && (meanings[other] == .payee || texts.count { $0.contains(" ") } * 2 > texts.count)
    }
    return hasCents && hasNames && header.readings[column]?.role ?? .value == .value
      && Quantity(header.names[column]).kind ?? .amount == .amount
  }

  /// The column that says which way each unsigned amount goes. A lone "C" may mean "cleared".
  var direction: Int? {
    marks.first { column in
      sample.fields(in: column).contains {
        BankWords.sign(of: $0.text) == -1 || $0.text.lowercased() == "cr"
      }
    }
  }
}
