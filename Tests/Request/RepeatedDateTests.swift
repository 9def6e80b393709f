import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

// Tables with several rows to a date.

private func file(_ header: String, _ days: [[String]]) -> String {
  header
    + days.enumerated().flatMap { day, rows in rows.map { "\n2024-05-0\(day + 1),\($0)" } }.joined()
}

private let sales = [["5", "70"], ["30", "3"], ["4", "4"], ["90", "1", "9"], ["8", "40"]]

@Test(arguments: ["Sales", "Cost", "Quantity"])
func theSumsOfOneDateAreAddedUp(heading: String) throws {
  let words = try text(file("Date,\(heading)", sales))
  #expect(words.hasPrefix("\(heading) was 48 on May 5"), "\(words)")
  let brief = Summary(
    of: try Asking(["a.csv": file("Date,\(heading)", sales)]).input().figure, detail: .brief)
  #expect(brief.text.contains("the rows of each date are added up."), "\(brief.text)")
}

@Test func thePricesOfManyShopsHaveAMedian() throws {
  let rows = [[4, 5, 6], [9, 7, 8], [5, 6, 12]].flatMap { shop in
    shop.enumerated().map { "\n2024-0\($0 + 1),\($1)" }
  }
  let words = try text("Month,Price" + rows.joined())
  #expect(
    words.contains("was 8 in March 2024") && words.contains("median of its rows."), "\(words)")
}

@Test func aDaysTotalIsNotAddedToItsRows() throws {
  let days = [[5, 70], [30, 3], [6, 4], [90, 9], [8, 40]].map {
    ($0 + [$0[0] + $0[1]]).map(String.init)
  }
  #expect(try text(file("Date,Sales", days)).hasPrefix("Sales was 48 on May 5"))
}

@Test(arguments: ["Close", "Cash balance", "Glucose"])
func whatMayNotAddUpKeepsItsLastRow(heading: String) throws {
  #expect(try text(file("Date,\(heading)", sales)).contains(" 40 on May 5"))
}

@Test func aRunningTotalKeepsItsLastRow() throws {
  let days = stride(from: 10, through: 110, by: 20).map { ["\($0)", "\($0 + 7)"] }
  let words = try text(file("Date,Sales", days))
  #expect(words.hasPrefix("Sales was 117 on May 6") && !words.contains("wrong"), "\(words)")
}

@Test func refundsAreNotAddedToTheSalesOfTheirDate() throws {
  let days = [["Sale,50", "Sale,7", "Refund,9"], ["Sale,3", "Sale,80"], ["Sale,20", "Sale,61"]]
  #expect(try !text(file("Date,Kind,Sales", days)).contains("added up"))
}

@Test(arguments: 0..<24) func everySumOfADateIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let days = (0..<8).map { _ in [chance.int(1...9), chance.int(60...99), chance.int(10...40)] }
  let words = try text(file("Date,Sales", days.map { $0.map(String.init) }))
  let sums = days.map { $0.reduce(0, +) }
  #expect(words.hasPrefix("Sales was \(sums[7]) on May 8"), "\(words)")
  let high = words.firstMatch(of: /its high(?:,| was) (\d+)/.ignoresCase())
  #expect(high.map { Int($0.1) == sums.max() } != false, "\(words)")
}

@Test func correctionsAndOverlapsAreNotAddedUp() throws {
  let corrected = [["900", "910"], ["400"], ["700", "690"], ["300", "305"], ["820", "815"]]
  let overlapping = sales.enumerated().map { $0 < 3 ? $1 + $1 : $1 }
  for days in [corrected, overlapping] {
    #expect(try !text(file("Date,Sales", days)).contains("added up"))
  }
}

@Test func aProfitIsAddedUpWithItsSalesAndARunningTotalIsNot() throws {
  var total = 0
  let days = [[50, 700], [300, 30], [40, 90], [900, 10], [80, 400]].map { day in
    day.map { sum in
      total += sum
      return "\(sum),\(sum / 10),\(total)"
    }
  }
  let words = try text(file("Date,Sales,Profit,So far", days))
  #expect(
    ["at 480", "at 48,", "Under 'Sales' and 'Profit', the rows"].allSatisfy(words.contains),
    "\(words)")
}

@Test func nothingIsAddedUpBesideAFigureThatCannotBe() throws {
  let days = sales.map { $0.map { "\($0),\($0.count * 7)" } }
  #expect(try !text(file("Date,Sales,Customers", days)).contains("added up"))
}

@Test func percentagesMixedUnitsAndATillsReadingsAreNotAddedUp() throws {
  let mixed = sales.map { $0.map { $0 + ($0.count > 1 ? " g" : " kg") } }
  let readings = (1...5).map { ["\(300 + $0)", "\(600 + $0)", "\(900 - $0)"] }
  for table in [
    file("Date,Sales (%)", sales), file("Date,Amount", mixed), file("Date,Sales", readings),
  ] {
    #expect((try? text(table))?.contains("added up") != true)
  }
}

@Test func thePricesOfDifferentGoodsHaveNoMedian() throws {
  let days = (1...5).map { ["\($0),\(3 + $0)", "2,\(9 - $0)", "1,10"] }
  #expect(try !text(file("Date,Qty,Price", days)).contains("median"))
}

@Test func anEmptyColumnDoesNotStopTheSums() throws {
  #expect(try text(file("Date,Sales,Note", sales.map { $0.map { $0 + "," } })).contains("was 48"))
}
