import AudioGraphImport
import AudioGraphKit
import Testing

private func portfolio(_ text: String) throws -> Portfolio {
  let reading = try #require(try Ledger.read(bytes: Array(text.utf8), options: ImportOptions()))
  return Portfolio(reading.ledger, prices: [])
}

private func told(_ text: String) throws -> String {
  try portfolio(text).lines(.standard)[0].written
}

@Test(arguments: [
  "Value,Cost Basis\nKITE,-4,50,-200,240", "Value,Cost Basis\nKITE,-4,50,-200,-240",
  "Value,Cost Basis\nKITE,-4,50,200,240", "Average cost\nKITE,-4,50,60", "Cost\nKITE,-4,50,60",
  "Cost\nKITE,-4,50,240", "Gain\nKITE,-4,50,40",
])
func aShortGainsItsProceedsLessTheCostOfBuyingBack(rest: String) throws {
  #expect(try told("Symbol,Quantity,Price," + rest).includes("up 40.00, 16.7%"))
}

private let changes: [(String, String, Double?)] = [
  ("Change", "25%", 100), ("Day Change", "-20%", -125), ("Day Change %", "25%", 100),
  ("Day Change", "+10.00 (25%)", 100), ("Day Change", "+100.00 (25%)", 100),
  ("Change", "+100.00 (25%)", 100), ("Day Change", "-12.50 (-20.00%)", -125),
  ("Day Change", "+33.00 (25%)", nil), ("Day Change,Day Change %", "10,25%", 100),
  ("Day Change", "7", 7),
]

@Test(arguments: changes)
func aPercentageShowsWhatAChangeIsOf(heading: String, cell: String, change: Double?) throws {
  let found = try portfolio("Symbol,Quantity,Price,\(heading)\nKITE,10,50,\(cell)")
  #expect(found.holdings[0].dayChange == change)
}

@Test func aGainInPercentIsNoSum() throws {
  #expect(try portfolio("Symbol,Quantity,Price,Gain\nKITE,10,50,25%").holdings[0].cost == 400)
}

@Test(arguments: [
  "2024-02-01,Buy,KITE,30,9,-270\n2024-02-02,Cancel Buy,KITE,30,9,270",
  "2024-02-02,Cancel,KITE,-30,9,270\n2024-02-01,Buy,KITE,30,9,-270",
  "2024-02-01,Sell,KITE,3,9,27\n2024-02-01,Sell Cancelled,KITE,3,9,-27",
  "2024-02-01,Buy Cancelled,KITE,30,9,", "2024-02-01,Buy Cancelled,KITE,8,9,",
])
func aCancellationLeavesTheOtherTradesAsTheyWere(rows: String) throws {
  let text = try told(
    "Date,Action,Symbol,Quantity,Price,Amount\n2024-01-02,Buy,KITE,8,5,-40\n" + rows)
  #expect(text.hasPrefix("You have 1 holding, which cost 40.00. You hold KITE, 8 shares."))
}

@Test(arguments: ["Partially Filled", "Cancelled"])
func onlyTheFilledPartOfAnOrderCounts(status: String) throws {
  let found = try portfolio(
    """
    Date,Side,Symbol,Quantity,Filled,Price,Status
    2024-01-02,Buy,KITE,20,8,5,\(status)
    2024-01-03,Buy,KITE,20,0,5,Open
    """)
  #expect(found.holdings.map { [$0.quantity, $0.cost] } == [[8, 40]])
}

@Test(arguments: [
  "Status\n2024-01-02,Buy,KITE,20,5,Partially Filled",
  "Amount\n2024-01-02,Cancel Buy,KITE,20,5,100",
])
func anOrderOfUnknownEffectIsNamed(rest: String) throws {
  #expect(try told("Date,Side,Symbol,Quantity,Price," + rest).includes("not counted: line 2, KITE"))
}

@Test(arguments: [
  ("KITE,4,50,2000", true), ("KITE,4,50,0", true), ("KITE,4,50,20000", false),
  ("KITE,4,50,2", false), ("KITE,4,$50,€150", false), ("KITE,4,50,150\nFERN,2,50,75", false),
  ("Treasury note,4,98,3920", false),
])
func aValueMustFitItsQuantityAndPrice(rows: String, isDoubted: Bool) throws {
  let text = try told("Security,Quantity,Price,Value\nMOSS,1,7,7\n" + rows)
  #expect(text.includes("Check line 3") == isDoubted, "\(text)")
}

@Test(arguments: ["\nMOSS,1,7\nKITE,4,0", ",Value\nMOSS,1,7,7\nKITE,4,0.00,0.00"])
func aPriceOfZeroIsNoPrice(rest: String) throws {
  #expect(try told("Symbol,Quantity,Price" + rest).includes("KITE has no price"))
}

@Test func everydayHeadingsGiveAPriceAndACost() throws {
  let held = try portfolio("Stock,Shares,Bought at,Now\nKite,4,30,50").holdings[0]
  #expect([held.cost, held.value] == [120, 200])
}

private let laterRows: [(String, Double, Bool)] = [
  ("Transfer to Oak Bank,KITE,40,,", 100, true), ("Gift given,KITE,40,,", 100, true),
  ("Transfer,KITE,400,,", 500, false), ("Transfer in,KITE,40,,", 140, false),
  ("Stock dividend,KITE,5,,", 105, false), ("Dividend,KITE,5,,", 100, true),
  ("Split,KITE,4,,4 for 1", 400, false), ("Split,KITE,4,,", 100, true),
  ("Split,KITE,300,,", 400, false),
]

@Test(arguments: laterRows)
func aRowThatCouldMeanTwoThingsIsDoubted(row: String, held: Double, isDoubted: Bool) throws {
  let text =
    "Date,Action,Symbol,Quantity,Price,Notes\n2024-01-15,Buy,KITE,100,12,\n2024-04-15,\(row)"
  #expect(try portfolio(text).holdings[0].quantity == held)
  #expect(try told(text).hasPrefix("Not understood") == isDoubted)
}

@Test func actionsInUnknownLettersAreNotAddedUp() throws {
  let text = """
    Data;Titolo;Segno;Quantità;Prezzo;Controvalore
    15/01/2024;KITE;A;100;15,00;1.500,00
    15/04/2024;KITE;V;40;15,50;620,00
    """
  #expect(try told(text).hasPrefix("Not understood"))
}

@Test func snapshotsWithLittleInCommonAreNotAddedUp() throws {
  let text = """
    As of,Symbol,Quantity,Price
    2024-01-31,KITE,10,18
    2024-01-31,MOSS,4,40
    2024-02-29,KITE,12,20
    2024-02-29,WREN,10,6
    """
  #expect(try portfolio(text).totals[0].value == 300)
}

@Test func aMultiplierMakesContracts() throws {
  let found = try portfolio("Name,Quantity,Multiplier,Price\nKite January,2,100,3.5")
  #expect(found.holdings[0].security.unit == .contracts)
}
