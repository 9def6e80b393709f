import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

private func told(_ found: Import, _ detail: Summary.Detail = .standard) -> String {
  Summary(of: found.plot, detail: detail).text
}

/// Each has 500 on March 14, then -400, -471.30 and 28.70 on March 15, and 40 on March 17.
@Test(arguments: [
  """
  Date,Text,Amount,Balance
  2024-03-17,Gift,11.30,40.00
  2024-03-15,Pay,500.00,28.70
  2024-03-15,Shop,-71.30,-471.30
  2024-03-15,Rent,-900.00,-400.00
  2024-03-14,Shop,-100.00,500.00
  """,
  """
  Ka;Lo;Mi;Nu;Po;Ru
  14.03.2024;7766554433;Shop;100,00;;500,00
  15.03.2024;7766554433;Rent;900,00;;-400,00
  15.03.2024;7766554433;Shop;71,30;;-471,30
  15.03.2024;7766554433;Pay;;500,00;28,70
  17.03.2024;7766554433;Gift;;11,30;40,00
  """,
  """
  Date,Details,Amount,Balance
  2024-03-14,Purchase at shop,100.00 DR,500.00 CR
  2024-03-15,Pay,500.00 CR,28.70 CR
  2024-03-15,Rent,900.00 DR,400.00 DR
  2024-03-15,Purchase at shop,71.30 DR,471.30 DR
  2024-03-17,Deposit,11.30 CR,40.00 CR
  """,
  // The balance stands before its amount.
  """
  2024-03-14,Shop,600.00,-100.00
  2024-03-15,Rent,500.00,-900.00
  2024-03-15,Shop,-400.00,-71.30
  2024-03-15,Pay,-471.30,500.00
  2024-03-17,Gift,28.70,11.30
  """,
  """
  Started,Booked,Text,Amount,Fee,Balance
  2024-03-14,2024-03-14,Shop,-100.00,0,500.00
  2024-03-15,2024-03-15,Rent,-899.00,1.00,-400.00
  2024-03-12,2024-03-15,Shop,-71.30,0,-471.30
  2024-03-15,2024-03-15,Pay,500.00,0,28.70
  2024-03-17,2024-03-17,Gift,11.30,0,40.00
  2024-03-18,,Pending,-3.00,0,
  """,
])
func aStatementIsItsBalance(text: String) throws {
  let found = try read(text)
  #expect(found.series.map(\.values.array) == [[500, 28.7, 28.7, 40]])
  let words = told(found)
  #expect(words.contains("below zero for part of the day on March 15"))
  #expect(words.contains("The lowest was minus 471.30, during the day on March 15"))
  #expect(!words.contains("%") && !words.contains("wrong") && !words.contains("7766"))
}

@Test(arguments: [
  ([50, -5, -9, 20], "It was below zero from March 2 until March 4."),
  ([50, 10, -9, -20], "It is below zero, and has been since March 3."),
  (
    [-1, 10, -9, 20],
    "It was below zero twice: first on March 1, and last from March 3 until March 4."
  ),
  ([-1, -10, -9, -20], "It was below zero throughout."),
])
func anOverdraftIsTold(balances: [Int], sentence: String) throws {
  let rows = zip([0] + balances, balances).enumerated().map { day, pair in
    "2024-03-0\(day + 1),Item \(day),\(pair.1 - pair.0),\(pair.1)\n"
  }
  let found = try read("Date,Text,Amount,Balance\n" + rows.joined())
  #expect(told(found).contains(sentence) && told(found, .brief).contains(sentence))
}

@Test func accountsAreKeptApartAndUnnumbered() throws {
  let found = try read(
    """
    Date,Ka,Text,Amount,Balance
    2024-03-01,11112222,Pay,100.00,600.00
    2024-03-01,33334444,Pay,50.00,1050.00
    2024-03-02,11112222,Rent,-700.00,-100.00
    2024-03-02,33334444,Fee,-5.00,1045.00
    """)
  #expect(found.series.map(\.values.array) == [[600, -100], [1050, 1045]])
  #expect(found.series.map(\.name) == ["Account 1 Balance", "Account 2 Balance"])
  #expect(told(found).contains("below zero") && told(found).contains("1,045"))
}

@Test func anAccountNumberIsNoSeriesOrNameInAnyTable() throws {
  let wide = try read("Year,Account number,Fees\n2022,11112222,4\n2023,11112222,5")
  #expect(wide.series.map(\.name) == ["Fees"])
  let long = try read(
    "Year,Account,Fees\n2022,11112222,4\n2023,11112222,5\n2022,33334444,6\n2023,33334444,7")
  #expect(long.series.map(\.name) == ["Account 1", "Account 2"])
}

@Test(arguments: [
  "Date,Payee,Amount\n2024-03-01,Shop,-10.10\n2024-03-01,Pay,50.20\n2024-03-02,Shop,-5.00",
  "Date,Payee,Debit,Credit\n2024-03-02,Shop,5.00,\n2024-03-01,Pay,,50.20\n2024-03-01,Shop,10.10,",
  "Date,Payee,Amount,Way\n2024-03-01,Shop,10.10,D\n2024-03-01,Pay,50.20,C\n2024-03-02,Shop,5.00,D",
])
func paymentsWithNoBalanceAreARunningTotal(text: String) throws {
  let found = try read(text)
  #expect(found.series.map(\.values.array) == [[40.1, 35.1]])
  #expect(found.series[0].name == "Running total")
  #expect(found.warnings.contains { $0.contains("No balance was found") })
}

@Test(arguments: [
  ("Date,Payee,Amount\n2024-03-01,Shop,10\n2024-03-01,Pay,50\n2024-03-02,Inn,5", "Amount"),
  (
    "Date,Payee,Amount,Balance\n2024-03-01,Shop,-1,50\n2024-03-02,Pay,5,900\n2024-03-03,Inn,-2,70",
    "Balance"
  ),
])
func whatCannotBeProvedIsAsked(text: String, column: String) throws {
  let words = #expect(throws: ImportError.self) { try read(text) }?.description ?? ""
  #expect(words.contains("--column \(column)"))
  #expect(try read(text) { $0.column = column }.series.isEmpty == false)
}

@Test func aBalanceThatDoesNotFollowIsDoubted() throws {
  let found = try read(
    """
    Date,Text,Amount,Balance
    2024-03-01,Pay,100.00,600.00
    2024-03-02,Shop,-10.00,590.00
    2024-03-03,Inn,-20.00,570.00
    2024-03-04,Fee,-5.00,56.50
    """)
  #expect(told(found).contains("may be wrong at line 5"))
}

@Test(arguments: [
  "Date,Note,New,Total\n2024-03-01,a,5,5\n2024-03-02,b,7,12\n2024-03-03,c,2,14\n2024-03-04,d,9,23",
  "Date,Note,Weight,Change\n2024-03-01,a,80.5,0\n2024-03-02,b,80.1,-0.4\n2024-03-03,c,80.7,0.6",
  "Date,Exports,Imports,Balance\n2024-03-01,5,7,-2\n2024-03-02,9,4,5\n2024-03-03,8,7,1",
  "Date,Land,Balance\n2024-03-01,Peru,-1\n2024-03-01,Chad,2\n2024-03-02,Fiji,3",
  "Date,Town,Low\n2024-03-01,Ayr,-1.25\n2024-03-01,Ely,-2.50\n2024-03-02,Rye,-3.75",
])
func otherTablesAreNoStatements(text: String) throws {
  let found = try read(text)
  #expect(!found.explanation().contains { $0.english.contains("bank statement") })
}

/// One true ledger in whole cents, written in a layout that the seed chooses.
@Test(arguments: 0..<200)
func anyLayoutGivesTheLedgersBalances(seed: Int) throws {
  var random = Seeded(seed)
  func flip() -> Bool { Bool.random(using: &random) }
  let (isEuropean, isNamed, accounts) = (flip(), flip(), flip() ? 1 : 2)
  let (style, order) = (
    Int.random(in: 0..<3, using: &random), Int.random(in: 0..<3, using: &random)
  )
  func money(_ cents: Int) -> String {
    (cents < 0 ? "-" : "") + "\(abs(cents) / 100)" + (isEuropean ? "," : ".")
      + String("\(100 + abs(cents) % 100)".dropFirst())
  }
  var (balances, lows) = ([30_000, 900_000], [Int.max, Int.max])
  var days: [[[String]]] = []
  for day in 13...Int.random(in: 19...28, using: &random) {
    var rows: [[String]] = []
    for account in 0..<accounts {
      for _ in 0..<Int.random(in: 1...3, using: &random) {
        let amount = Int.random(in: 1...40_000, using: &random) * (flip() ? 1 : -1)
        balances[account] += amount
        lows[account] = min(lows[account], balances[account])
        let sums = [
          [money(amount), ""], amount < 0 ? [money(-amount), ""] : ["", money(amount)],
          [money(abs(amount)), amount < 0 ? "ut" : "inn"],
        ][style]
        let payee = ["Shop", "Inn", "Bus", "Pay"].randomElement(using: &random) ?? ""
        rows.append(
          [isEuropean ? "\(day).03.2024" : "2024-03-\(day)", "8800110\(account)", payee] + sums
            + [money(balances[account])])
      }
    }
    days.append(rows)
  }
  let body = [
    Array(days.joined()), Array(days.joined().reversed()), Array(days.reversed().joined()),
  ]
  let header = ["Ka", "Lo", "Mi", "Nu", "Po", isNamed ? "Saldo" : "Ru"]
  let text = ([header] + body[order]).map { $0.joined(separator: isEuropean ? ";" : ",") + "\n" }
  func cents(_ value: Double?) -> Int { Int(((value ?? 0) * 100).rounded()) }
  let found = try read(text.joined()).series.map { series -> [Int] in
    [cents(series.values.last), cents((series.bars[.low] ?? series.values).min())]
  }
  #expect(Set(found) == Set((0..<accounts).map { [balances[$0], lows[$0]] }))
}

@Test func aSummaryAboveAStatementIsNotItsHeader() throws {
  let found = try read(
    """
    Description,,Summary
    Beginning,,100.00
    Credits,,50.00
    Debits,,-20.00

    Date,Text,Amount,Running Bal.
    2024-03-01,Rent,-20.00,80.00
    2024-03-02,Pay,50.00,130.00
    2024-03-03,Fee,-1.00,129.00
    """)
  #expect(found.series.map(\.name) == ["Running Bal."] && found.warnings.isEmpty)
}

@Test func aBalanceThatOnlyRisesHasNoCycleAndARunningTotalIsNoBalance() throws {
  let rows = (1...9).map { "2024-0\($0)-01,Note \($0),20,\($0 * 20)\n" }.joined()
  #expect(try !Summary(of: read("Date,Text,Amount,Balance\n" + rows).plot).text.includes("fell"))
  #expect(try read("Date,Text,Score,Score so far\n" + rows).series.count == 2)
}

@Test func paymentsWithNoHeadingsAreNotPlainColumns() throws {
  let day = try read("2024-03-01,Corner Shop,-7.90\n2024-03-01,Corner Shop,-5.10\n")
  #expect(day.series[0].name == "Running total" && day.series[0].last?.value == -13)
  let gapped =
    "2024-03-01,Corner Shop,-7.90,500.00\n2024-03-09,Old Inn,-5.10,310.20\n2024-03-20,Bus Pass,-9.00,720.45\n"
  let error = #expect(throws: ImportError.self) { try read(gapped) }
  #expect(error?.cause.name == "bank-unheaded")
  #expect(try read(gapped) { $0.column = "4" }.series[0].last?.value == 720.45)
}
