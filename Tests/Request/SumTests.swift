import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

// Lists of sales and expenses, which are added up by their kinds.

private let spent = [
  (1, "Food", 12), (1, "Rent", 500), (2, "Food", 30), (2, "Fuel", 40), (5, "Food", 8),
  (9, "food", 25), (9, "Food", 10), (10, "Fuel", 45), (24, "Food", 15), (24, "Fuel", 35),
  (28, "Food", 20),
]

private func list(_ header: String, _ row: (Int, String, Int) -> String) -> String {
  ([header] + spent.map(row)).joined(separator: "\n")
}

private let told = "Rent is highest at 500. The joint lowest are Food and Fuel at 120."

@Test(arguments: ["Amount", "Cost", "Total sales", "Betrag"])
func sumsAreAddedUpByTheirCategory(heading: String) throws {
  let files = [
    list("Category,\(heading)") { "\($1),\($2)" },
    list("Date,Category,\(heading)") { "2024-03-\($0 < 10 ? "0" : "")\($0),\($1),\($2)" },
  ]
  for file in files {
    let words = try text(file)
    #expect(words.hasPrefix("Bar chart of \(heading) summed by 'Category': \(told)"), "\(words)")
  }
}

@Test func aTotalIsGivenOnlyOfSumsThatAllGoOneWay() throws {
  #expect(try text(list("Category,Cost (EUR)") { "\($1),\($2)" }).hasSuffix("add up to €740."))
  #expect(try text(list("Category,Amount") { "\($1),\($2)" }).hasSuffix("It sums 11 rows."))
}

@Test func aRowOfTotalsIsNotAddedAgain() throws {
  let words = try text(list("Category,Cost") { "\($1),\($2)" } + "\nTotal,740")
  #expect(words.contains(told) && words.hasSuffix("It sums 11 rows. Total is 740."), "\(words)")
}

@Test func noSumIsLostForWantOfALabelOrAValue() throws {
  let words = try text(list("Category,Cost") { "\($1),\($2)" } + "\n,333\nFuel,")
  #expect(words.contains("Unlabeled at 333") && words.contains("1 value is missing"), "\(words)")
}

@Test(arguments: ["Price", "Unit cost", "Cost per mile", "Average sales", "Debt", "Amount (mg)"])
func figuresThatDoNotAddUpAreNotSummed(heading: String) throws {
  #expect(try !text(list("Category,\(heading)") { "\($1),\($2)" }).contains("summed"))
}

@Test func theRowsOfAListCanStillBeHad() throws {
  let words = try text(list("Category,Cost") { "\($1),\($2)" }, [.column: "Cost"])
  #expect(words.contains("There are 11 bars"), "\(words)")
}

@Test func regularSalesOfSomePlacesStayLines() throws {
  let rows = (1...9).flatMap {
    ["2024-0\($0)-15,North,\(10 * $0)", "2024-0\($0)-15,South,\($0 + 20)"]
  }
  let words = try text((["Date,Region,Sales"] + rows).joined(separator: "\n"))
  #expect(words.contains("North ended highest, at 90"), "\(words)")
}

@Test func manyMeasurementsUnderAFewLabelsAreBoxes() throws {
  let rows = (1...5).flatMap { ["Oak,\(20 + $0)", "Elm,\(2 * $0)"] }
  let words = try text((["Tree,Height"] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Box plot of Height: the highest median is 23 for Oak"), "\(words)")
}

@Test(arguments: 0..<24) func everySumOfAListIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let names = ["Ash", "Bay", "Elm", "Fig"]
  let rows = (0..<chance.int(16...60)).map {
    (names[$0 < 4 ? $0 : chance.int(0...3)], chance.int(1...99))
  }
  let sums = Dictionary(rows, uniquingKeysWith: +)
  let words = try text((["Shop,Sales"] + rows.map { "\($0),\($1)" }).joined(separator: "\n"))
  let said = words.matches(of: /(Ash|Bay|Elm|Fig)(?: is highest)? at ([\d,]*\d)/)
  #expect(
    said.count >= 2 && said.allSatisfy { Said(text: String($0.2)).equals(sums[String($0.1)] ?? 0) },
    "\(words)")
  let total = Claim("Its # rows add up to #") {
    $0[0].equals(rows.count) && $0[1].equals(sums.values.reduce(0, +))
  }
  #expect(
    total.accepts(String(words[try #require(words.firstRange(of: "Its ")).lowerBound...])),
    "\(words)")
}

@Test func aListWithOneSumADayIsStillAddedUp() throws {
  var day = 10
  let file = list("Date,Category,Cost") { _, kind, sum in
    day += 1
    return "2024-03-\(day),\(kind),\(sum)"
  }
  #expect(try text(file).contains(told))
}

@Test func sumsAreNotAddedAcrossWordsThatMaySayWhatTheyAre() throws {
  let words = try text(
    list("Category,Type,Amount") { "\($1),\($0 < 24 ? "Sale" : "Refund"),\($2)" })
  #expect(words.contains("Rent is highest for Sale, at 500") && !words.contains("120"), "\(words)")
}

@Test func aSummaryUnderTheListIsNotAddedAgain() throws {
  let words = try text(list("Category,Cost") { "\($1),\($2)" } + "\n\nFood,120\nRent,500\nFuel,120")
  #expect(words.contains(told) && words.hasSuffix("Its 11 rows add up to 740."), "\(words)")
}

@Test func sumsInSeveralCurrenciesAreNotAddedUp() throws {
  let words = try text(list("Category,Cost,Currency") { "\($1),\($2),\($0 < 24 ? "USD" : "JPY")" })
  #expect(words.contains("The rows are in different units"), "\(words)")
}

@Test func weeklyReportsWithGapsStayLines() throws {
  let weeks = ["01-01", "01-08", "01-15", "01-22", "01-29", "02-12", "02-19", "02-26", "03-04"]
  let rows = [("North", [0, 1, 2, 3, 5, 7, 8]), ("South", [0, 1, 4, 8]), ("East", [0, 5, 6, 8])]
    .flatMap { name, all in
      all.map { "\n2024-\(weeks[$0]),\(name),\(10 * name.count + $0)" }
    }
  #expect(try text("Date,Region,Sales" + rows.joined()).contains("all 3 rose"))
}

private func daily(_ header: String, _ row: (Int) -> String) -> String {
  header + (10..<28).map { "\n2024-03-\($0),\(row($0))" }.joined()
}

@Test func balancesAndRunningTotalsAreNotAddedUp() throws {
  let balances = daily("Date,Category,Amount") {
    $0 % 3 == 0 ? "Pension,\(8000 + $0 * 37 % 90)" : "Savings,\(500 + $0 * 7 % 20)"
  }
  let running = daily("Date,Region,Sales") {
    "\($0 % 3 == 0 ? "North" : "South"),\(($0 - 9) * 100)"
  }
  for file in [balances, running] { #expect(try !text(file).contains("summed")) }
}

@Test func choosingDatesKeepsTheRows() throws {
  let file = daily("Date,Region,Sales") { "\($0 % 3 == 0 ? "North" : "South"),\($0 * 37 % 90 + 5)" }
  #expect(try text(file).contains("summed"))
  #expect(try text(file, [.to: "2024-03-20"]).hasPrefix("Sales was 25 on March 20"))
}

@Test func aRowIsASubtotalByItsArithmeticAndNotByItsName() throws {
  func file(last: Int) -> String {
    list("Category,Description,Cost") { "\($1),Shop \($0 % 5),\($2)" }
      + "\nFood,Total wines,\(last)"
  }
  #expect(try text(file(last: 9), [.x: "Category"]).contains("Food at 129"))
  #expect(try !text(file(last: 70), [.x: "Category"]).contains("Food at 190"))
}

@Test func paymentsThatCouldBeAddedUpSayHow() {
  let file = list("Date,Client,Amount") { "2024-03-\($0 + 1),\($1),\($2)" }
  let failure = #expect(throws: Failure.self) { try text(file) }
  #expect(
    failure?.description.contains("--x Client adds them up") == true,
    "\(String(describing: failure))")
}

@Test func rowsForAllRegionsAreNotAddedToTheRest() throws {
  let file = list("Category,Region,Cost") {
    "\($1),\($0 < 9 ? "North" : $0 < 24 ? "South" : "All"),\($2)"
  }
  #expect(try !text(file).contains("summed"))
}

@Test func aBadRowThatIsSkippedIsSaidToBeMissingFromTheSums() throws {
  let file = list("Category,Cost") { "\($1),\($0 == 5 ? "lots" : String($2))" }
  #expect(throws: Failure.self) { try text(file) }
  let words = try text(file, [.skipBadRows: "on"])
  #expect(words.contains("Food at 112") && words.contains("left out, at line 6"), "\(words)")
}

@Test func aShopCalledTotalIsOneMoreShop() throws {
  let file = list("Date,Description,Category,Cost") {
    "2024-03-\($0 < 10 ? "0" : "")\($0),\($0 == 10 ? "Total" : "Shop \($2)"),\($1),\($2)"
  }
  #expect(try text(file).contains(told))
}

@Test func sumsSayWhatDatesTheyAreFor() throws {
  let rows = spent.reversed().map { "\n\($0).03.2024,\($1),\($2)" }
  let words = try text("Date,Category,Cost" + rows.joined())
  #expect(words.hasSuffix("The figures are for March 1, 2024 to March 28, 2024."), "\(words)")
}

@Test func costsInSeveralCurrenciesHaveNoMedian() throws {
  let rows = (0..<30).map {
    "\n2024-03-1\($0 / 6),\($0 * 37 % 90 + 5),\(["JPY", "GBP", "GBP"][$0 % 3])"
  }
  #expect(try !text("Date,Cost,Ccy" + rows.joined()).contains("median"))
}
