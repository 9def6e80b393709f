import Testing

private let credits = """
  Earnings,Work,Child
  0,0,0
  2000,800,0
  9000,3000,500
  15000,3000,1200
  15000,3000,1200
  22000,2100,1800
  26000,1500,2000
  31000,700,2000
  40000,0,2000
  150000,0,2000
  200000,0,0
  """

@Test func whatTheRowsAreSortedByIsTheirAxis() throws {
  let words = try text(credits)
  #expect(words.hasPrefix("Line chart of Work and Child by Earnings"), "\(words)")
}

@Test func aCurveThatStaysAtATurnIsToldSo() throws {
  let words = try text(credits)
  #expect(
    words.contains("falls to 0 at Earnings 40,000, then stays there as far as Earnings 200,000."),
    "\(words)")
  #expect(
    words.contains("2,000 at Earnings 26,000, then stays there as far as Earnings 150,000, then"),
    "\(words)")
  let late = try text("Dose,Gain\n0,2\n10,2\n20,2\n30,9\n40,5\n50,1")
  #expect(late.contains("is 2 at Dose 0 and stays there as far as Dose 20, then rises"), "\(late)")
}

@Test func oneOfSeveralCurvesMayLevelOff() throws {
  let words = try text("Dose,Old,New\n0,0,0\n10,10,60\n20,20,78\n30,30,79\n40,40,80\n50,50,80.5")
  #expect(words.contains("at Dose 50. It is nearly level from Dose 20 on"), "\(words)")
}

@Test(arguments: ["x1,Old,x2,New", "Load,Old,Load,New"])
func curvesMayEachHaveTheirOwnAxis(header: String) throws {
  let words = try text(header + "\n0.5,9,2.5,1\n1.5,7,3.5,4\n2.5,4,6.5,6\n4.5,2,7.5,8\n5.5,1,,")
  #expect(words.hasPrefix("Line chart of Old and New by"), "\(words)")
  #expect(words.contains(/New rises from 1 at \w+ 2.5 to 8 at \w+ 7.5\./), "\(words)")
}

@Test func aFewSortedRowsHaveAnAxisIfItIsUnlikeTheRest() throws {
  let loans = try text("Deposit,Fixed\n5%,3.6%\n10%,3.1%\n15%,2.8%\n25%,2.4%\n40%,2.2%")
  #expect(loans.hasPrefix("Line chart of Fixed by Deposit"), "\(loans)")
  let debt = try text("Debt,Paid\n9000,200\n8100,250\n6900,300\n5000,380\n2800,450")
  #expect(!debt.contains("by Debt"), "\(debt)")
  let books = try text("Sales,Costs\n100,90\n130,110\n170,150\n190,160\n250,215")
  #expect(!books.contains("by Sales"), "\(books)")
}
