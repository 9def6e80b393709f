import AudioGraphKit
import Foundation
import TestSupport
import Testing

private func day(_ index: Int) -> Timestamp {
  Timestamp(seconds: Seconds(Day.weekdays[index].number) * 86_400)
}

/// An account that is given as its trades, or with an even seed as its positions and cash.
private func specimen(_ seed: Int) throws -> (account: Account, portfolio: Portfolio) {
  var chance = Seeded(seed)
  let (length, isTraded) = (290, seed % 2 == 1)
  let names = Array(["KITE", "MOSS", "WREN", "FERN", "LARK", "REED"].prefix(1 + seed / 2 % 6))
  let records = names.map { _ in
    var level = Double.random(in: 1500...30_000, using: &chance)
    return Record(
      (0..<length).map { _ in
        level *= Double.random(in: 0.98...1.021, using: &chance)
        return Int(level)
      })
  }
  let shares = names.map { _ in
    var count = Double(Int.random(in: 10...90, using: &chance))
    return (0..<length).map { day in
      if isTraded, day < length - 1, Int.random(in: 0..<30, using: &chance) == 0 {
        count = Double(Int.random(in: 10...90, using: &chance))
      }
      return count
    }
  }
  let account = Account(
    names: names, records: records, shares: shares, cash: seed % 4 == 0 ? 750.25 : 0)
  var ledger = Ledger()
  ledger.securities = names.map { Security(symbol: $0) }
  ledger.cash = account.cash == 0 ? [] : [Money(account.cash, nil)]
  for stock in names.indices {
    var lot = Lot(security: stock, quantity: shares[stock][0])
    lot.cost = Money(account.cost(stock), nil)
    if !isTraded { ledger.lots.append(lot) }
    for (index, (before, after)) in zip([0] + shares[stock], shares[stock]).enumerated()
    where isTraded && before != after {
      ledger.trades.append(
        Trade(
          security: stock, day: day(index), kind: .deal, quantity: after - before,
          price: account.close(stock, index)))
    }
  }
  let prices = try zip(names, records).map { name, record in
    try Series(
      name: name, times: record.cents.indices.map(day),
      values: record.cents.map { Double($0) / 100 }, kind: .close)
  }
  return (account, Portfolio(ledger, prices: prices))
}

private func sentences(of portfolio: Portfolio) -> [String] {
  portfolio.lines(.full).flatMap { $0.written.dropLast().components(separatedBy: ". ") }
}

@Test(arguments: 0..<36)
func allThatIsSaidOfAPortfolioAndItsNewsIsTrue(seed: Int) throws {
  let (account, portfolio) = try specimen(seed)
  let auditor = BooksAuditor(account: account)
  #expect(sentences(of: portfolio).count >= 3 + account.held.count)
  #expect(sentences(of: portfolio).filter { !auditor.isTrueOfPortfolio($0) } == [])

  let start = account.last - [1, 5, 20][seed % 3]
  let news = try #require(News([], since: day(start), portfolio: portfolio))
  let said = news.sentences(.full).map(\.phrase.written)
  var told: Set<Int> = []
  #expect(said.filter { !auditor.isTrueOfNews($0, since: start, told: &told) } == [])
  #expect(told.count == account.held.count || said.last?.hasPrefix("Nothing stands out") == true)
}

@Test func theBooksAuditorCatchesAWrongDigitOrDirection() throws {
  let (account, portfolio) = try specimen(8)
  let auditor = BooksAuditor(account: account)
  for sentence in sentences(of: portfolio) {
    let digit = try #require(sentence.firstIndex { $0.isNumber })
    let slipped = sentence.replacingCharacters(
      in: digit...digit, with: sentence[digit] == "7" ? "3" : "7")
    let turned = sentence.replacingOccurrences(of: " up ", with: " down ")
    #expect(!auditor.isTrueOfPortfolio(slipped))
    #expect(turned == sentence || !auditor.isTrueOfPortfolio(turned))
  }
}
