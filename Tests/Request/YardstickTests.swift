import AudioGraphKit
import Testing

private let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")

private func monthly(_ headings: String, _ rows: [String]) -> String {
  "Month,\(headings)\n" + zip(months, rows).map { "\($0),\($1)\n" }.joined()
}

@Test(arguments: [
  ("Actual", "Budget"), ("Sales", "Sales target"), ("This year", "Last year"),
  ("Takings", "Previous year"),
  ("Actual", "Forecast"), ("FY25", "FY24"), ("Ist", "Soll"), ("2025", "Normal"),
])
func aFigureIsToldAgainstItsYardstick(figure: String, mark: String) throws {
  let words = try text(monthly("\(mark),\(figure)", ["50,41", "50,52", "55,54", "60,63", "60,66"]))
  let told = """
    \(figure) was 66 in May: 6 above \(mark), at 60. It was above \(mark) in 3 of 5 periods. It was \
    furthest below in Jan, at 41 against 50.
    """
  #expect(words.contains(told), "\(words)")
}

@Test(arguments: [
  "Budget deficit,Debt", "Plan A,Plan B", "Goals,Assists", "Paid plan,Free", "Estimate,Error",
])
func aWordForAPlanDoesNotAlwaysMakeOne(headings: String) throws {
  let words = try text(monthly(headings, ["50,41", "50,52", "55,54", "60,63", "60,66"]))
  #expect(words.hasPrefix("From Jan to May"), "\(words)")
}

@Test(arguments: [
  ["-10", "5", "20", "40"], ["10", "-5", "-20", "-40"], ["90%", "105%", "110%", "120%"],
  ["-0.1", "0.05", "0.1", "0.2"], ["-10", "-5", "15", "55"], ["90", "195", "415", "655"],
])
func aColumnThatIsWorkedOutFromThePairIsLeftOut(column: [String]) throws {
  let rows = zip(["100,90", "100,105", "200,220", "200,240"], column).map { "\($0),\($1)" }
  let words = try text(monthly("Plan,Sold,Check", rows))
  #expect(words.hasPrefix("Sold was 240 in Apr: 40 above Plan"), "\(words)")
  #expect(words.hasSuffix("The column 'Check' is left out; --column gives it."), "\(words)")
}

@Test func aColumnOfItsOwnIsKept() throws {
  let words = try text(
    monthly("Plan,Sold,Stock", ["100,90,70", "100,105,30", "200,220,95", "200,240,60"]))
  #expect(words.contains("Stock at 60"), "\(words)")
}

@Test func barsAreToldByTheirGaps() throws {
  let words = try text(
    """
    Room,Budget,Spent,Left
    Hall,900,900,0
    Attic,100,340,-240
    Porch,300,250,50
    Shed,80,90,-10
    Total,1380,1580,-200
    """)
  let told = """
    Spent is above Budget for 2 of the 4. Above: Attic at 340 against 100, and Shed at 90 against 80. \
    Below: Porch at 250 against 300. Hall is highest for Spent, at 900. Total is 1,380 for Budget and \
    1,580 for Spent.
    """
  #expect(words.contains(told), "\(words)")
}

@Test func aYardstickMayBeARow() throws {
  let words = try text(
    ",Short,Middle,Long,Ever\nFund,2,4,9,7\nBenchmark,3,6,8,9\nExcess,-1,-2,1,-2")
  #expect(words.contains("Fund is below Benchmark for 3 of the 4."), "\(words)")
}

@Test func timeAgoIsNoMonth() throws {
  let words = try text("Term,Today,1 month ago,1 year ago\nShort,4,5,6\nMiddle,3,4,6\nLong,5,6,4")
  #expect(words.contains("Today is below 1 month ago for all 3."), "\(words)")
}

@Test func aShareThatIsCurrentIsNoPrice() throws {
  let words = try text("Asset,Current %,Target %\nShares,55,50\nBonds,30,40\nCash,15,10")
  #expect(words.contains("Below: Bonds at 30% against 40%."), "\(words)")
}

@Test func pricesAreARaceWhateverTheyAreCalled() throws {
  let words = try text(
    "Date,Fund price,Benchmark price\n2024-01-02,10,11\n2024-01-03,12,11\n2024-01-04,15,12")
  #expect(words.contains("led, up 50"), "\(words)")
}

@Test func returnsAreSetAgainstThoseBesideThem() throws {
  let words = try text(
    "Year,Fund return (%),Index (%)\n2001,-2,-4\n2002,28,31\n2003,-9,-12\n2004,26,25")
  #expect(
    words.contains(
      "1 percentage point above Index (%), at 25%. It was above Index (%) in 3 of 4 periods."),
    "\(words)")
}

@Test func aBalanceSetsTheFirstColumnAgainstTheSecond() throws {
  let words = try text(
    "Year,Exports,Imports,Balance\n2001,50,40,10\n2002,55,52,3\n2003,58,70,-12\n2004,66,72,-6")
  #expect(
    words.contains("It was above Imports before 2003, and below it from then on."), "\(words)")
  let pay = try text("Trade,Men,Women,Gap (%)\nCooks,20,19,5\nClerks,25,20,20\nPilots,50,45,10")
  #expect(pay.contains("Men is above Women for all 3."), "\(pay)")
}

@Test func aWholeIsNotSetAgainstOneOfItsParts() throws {
  let words = try text(
    "Year,Sales,Costs,Profit\n2001,50,40,10\n2002,55,52,3\n2003,70,58,12\n2004,72,66,6")
  #expect(words.contains("Profit at 6"), "\(words)")
}

@Test func aGapInPercentIsToldBesideItsPair() throws {
  let words = try text(
    "Year,Men,Women,Gap %\n2001,20,16,20\n2002,20,17,15\n2003,25,22,12\n2004,30,27,10")
  #expect(words.contains("Gap % ended at 10% in 2004, down from 20% in 2001."), "\(words)")
}

@Test func aNarrowGapIsGivenItsDigits() throws {
  let words = try text(
    monthly("Budget,Actual", ["1000000,990000", "1000000,1010000", "1000000,1000020"]))
  #expect(
    words.hasPrefix("Actual was 1,000,020 in Mar: 20 above Budget, at 1,000,000."), "\(words)")
}

@Test func barsWithNoFigureYetAreNotSetAgainstTheirPlan() throws {
  let words = try text("Place,Budget,Actual\nWorld,50,60\nEU average,40,45\nOslo,10,\nLima,12,")
  #expect(words.contains("Lima is highest for Budget, at 12"), "\(words)")
}

@Test func aBudgetForTheMonthAndTheYearIsToldByTheMonth() throws {
  let words = try text(
    "Line,Month actual,Month budget,Year actual,Year budget\nSales,120,110,700,720\nWages,40,38,230,228\nRent,9,10,60,60"
  )
  #expect(words.contains("Sales at 120 against 110"), "\(words)")
  #expect(words.contains("'Year actual' and 'Year budget' are left out"), "\(words)")
}

@Test func aFullDescriptionTellsNoFallToUnfilledZeros() throws {
  let rows = zip([100, 105, 110, 110, 115, 120], [98, 108, 104, 112, 0, 0]).enumerated().map {
    "2024-0\($0 + 1),\($1.0),\($1.1)\n"
  }
  let figure = try Asking(["a.csv": "Month,Budget,Actual\n" + rows.joined()]).input().figure
  let words = Summary(of: figure, detail: .full).text
  #expect(
    words.contains("Actual was 112 in April 2024, up") && !words.contains("was 0"), "\(words)")
}

@Test func ofAPlanAndWhatCameAboutInManyCategoriesTheLatterIsCharted() throws {
  let rows = (1...4).flatMap { month in
    ["Food", "Fuel", "Rent", "Toys"].enumerated().map {
      "\n2024-0\(month),\($1),\(100 + 50 * $0),\(90 + 50 * $0 + 7 * month)"
    }
  }
  let words = try text("Month,Category,Budget,Actual" + rows.joined())
  #expect(words.contains("at 268") && words.contains("'Budget'"), "\(words)")
}

@Test func itemsOfAFewCategoriesAreSetAgainstTheirBudgets() throws {
  let rows = (0..<12).map {
    "\n\($0 < 6 ? "Home" : "Car"),Part \(Array("ABCDEFGHIJKL")[$0]),\(100 + $0 * 37 % 50),\(90 + $0 * 53 % 70)"
  }
  let words = try text("Category,Item,Budget,Actual" + rows.joined())
  #expect(words.contains(/Actual is (above|below) Budget/), "\(words)")
}
