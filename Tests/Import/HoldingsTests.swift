import AudioGraphImport
import AudioGraphKit
import Testing

private func portfolio(_ text: String) throws -> Portfolio {
  let reading = try #require(try Ledger.read(bytes: Array(text.utf8), options: ImportOptions()))
  return Portfolio(reading.ledger, prices: [])
}

extension Portfolio {
  fileprivate var quantities: [String: Double] {
    Dictionary(holdings.map { ($0.security.identifier, $0.quantity ?? -1) }) { $0 + $1 }
  }

  fileprivate var text: String { lines(.full).map(\.written).joined(separator: "\n") }
}

@Test(arguments: [
  "Symbol,Shares\nkite,10\nMOSS,2.5", "KITE 10\nMOSS 2.5", "10,KITE\n2.5,MOSS",
  "KITE, 10 shares\nMOSS, 2.5",
  "Stock;Anzahl\nkite;10\nmoss;2,5", "Ticker\tAmount\nKITE\t4\nMOSS\t2.5\nKITE\t6",
  "Name,Units held\nKite Mills (KITE),10\nMoss Fund (MOSS),2.5\nTotal,12.5",
  #"[{"symbol": "KITE", "qty": 10}, {"symbol": "MOSS", "qty": 2.5}]"#,
  "Symbol,Shares,Price paid,Date bought\nKITE,4,9,2024-01-02\nMOSS,2.5,7,2024-02-01\nKITE,6,9,2024-03-01",
])
func holdingsAreReadAsPeopleTypeThem(text: String) throws {
  #expect(try portfolio(text).quantities == ["KITE": 10, "MOSS": 2.5])
}

private let positionFiles: [(String, [String: Double], Double, String?)] = [
  (
    """
    Account Summary
    Account,Net Account Value,Total Gain $,Cash Purchasing Power
    Brokerage -9911,1250.00,50.00,200.00

    View Summary - All Positions
    Symbol,Last Price $,Change $,Change %,Quantity,Price Paid $,Day's Gain $,Total Gain $,Value $
    KITE,105.00,1.00,0.96,10,100.00,10.00,50.00,1050.00
    CASH,,,,,,,,200.00
    TOTAL,,,,,,10.00,50.00,1250.00
    """, ["KITE": 10], 1250, "$"
  ),
  (
    """
    Client Number:,55509911
    Stock value:,"1,470.00"

    Code,Stock,Units held,Price (pence),Value (£),Cost (£),Gain/loss (£),Gain/loss (%)
    KITE,Kite Mills Ord 5p,"1,000",140.00,"1,400.00","1,000.00",400.00,40
    TOT,Total Return Trust,10,700.00,70.00,80.00,-10.00,-12.5
    ,Totals,,,"1,470.00","1,080.00",390.00,36
    """, ["KITE": 1000, "TOT": 10], 1470, "GBP"
  ),
  (
    """
    Instrument,Qty.,Avg. cost,LTP,Cur. val,P&L,Net chg.,Day chg.
    KITEMILLS,4,100,110,440,40,10,0.5
    """, ["KITEMILLS": 4], 440, nil
  ),
  (
    """
    Bezeichnung;ISIN;Stück;Einstandskurs;Aktueller Kurs;Währung;Wert in EUR
    Moos AG;DE000MOOS007;1.200;10,00;12,50;EUR;15.000,00
    """, ["DE000MOOS007": 1200], 15_000, "EUR"
  ),
  (
    """
    Performance,Header,Asset Category,Symbol,Prior Quantity,Current Quantity,Current Price
    Performance,Data,Stocks,KITE,5,10,20
    Open Positions,Header,DataDiscriminator,Currency,Symbol,Quantity,Cost Price,Cost Basis,Close Price,Value
    Open Positions,Data,Summary,USD,KITE,10,15,150,20,200
    Open Positions,Data,Lot,USD,KITE,10,15,150,20,200
    Open Positions,Total,,USD,,,,150,,200
    Codes,Header,Tag,Meaning
    Codes,Data,A,Assignment
    Trades,Header,DataDiscriminator,Currency,Symbol,Date/Time,Quantity,T. Price,Proceeds,Comm/Fee
    Trades,Data,Order,USD,KITE,"2024-05-06, 10:00:00",5,16,-80,-1
    """, ["KITE": 10], 200, "USD"
  ),
  (
    "Symbol,Quantity,Price,Value,Currency\nKITE,10,700,70,GBX\nCash,30,,,GBP", ["KITE": 10], 100,
    "GBP"
  ),
]

@Test(arguments: positionFiles)
func positionsAreCountedOnce(text: String, held: [String: Double], total: Double, currency: String?)
  throws
{
  let found = try portfolio(text)
  #expect(found.quantities == held)
  #expect(found.totals.map(\.value) == [total] && found.totals[0].currency == currency)
  #expect(found.notes().isEmpty && !found.text.includes("9911"), "\(found.text)")
}

@Test func eachSumHasTheCurrencyOfItsOwnColumn() throws {
  let found = try portfolio(
    """
    Symbol,Quantity,Book Value,Book Value Currency,Market Value,Market Value Currency
    KITE,10,210,CAD,200,USD
    MOSS,10,450,CAD,500,CAD
    """)
  #expect(
    found.totals.map(\.currency) == ["CAD", "USD"] && found.totals.map(\.value) == [500, 200])
  #expect(found.holdings.map(\.cost) == [450, nil])
}

@Test func aCoinsSymbolIsNoAction() throws {
  let found = try portfolio(
    """
    Timestamp,Transaction Type,Asset,Quantity,Price,Total (inclusive of fees),Fees,Notes
    2024-01-02,Buy,BTC,2,100,203,3,
    2024-01-03,Convert,BTC,1,100,100,,Converted 1 BTC to 5 XRP
    """)
  #expect(found.quantities == ["BTC": 1, "XRP": 5] && found.holdings.map(\.cost) == [101.5, 100])
}

private let tradeFiles: [(String, [String: Double])] = [
  (
    """
    Activity Date,Instrument,Description,Trans Code,Quantity,Price,Amount
    3/20/2024,KITE,Option Expiration for KITE 3/20/2024 Put $9.00,OEXP,2S,,
    3/15/2024,KITE,Cash Div: 10 shares at 0.10,CDIV,,,$1.00
    3/14/2024,KITE,KITE 3/20/2024 Put $9.00,BTO,2,$0.50,($100.00)
    3/13/2024,KITE,Kite Mills,SPL,5,,
    2/13/2024,,Deposit from account ending 9911,ACH,,,$500.00
    1/16/2024,KITE,Kite Mills,Buy,5,$20.00,($100.00)
    """, ["KITE": 10]
  ),
  (
    """
    Datum;Konto;Typ av transaktion;Värdepapper/beskrivning;Antal;Kurs;Belopp;Valuta;ISIN
    2024-03-01;9911;Utdelning;Mossa AB;7;1,5;10,5;SEK;SE000MOSSA01
    2024-02-01;9911;Sälj;Mossa AB;-3;110,25;330,75;SEK;SE000MOSSA01
    2024-01-02;9911;Köp;Mossa AB;10;100,5;-1005;SEK;SE000MOSSA01
    2024-01-02;9911;Insättning;Från konto 9911;;;2000;SEK;
    """, ["SE000MOSSA01": 7]
  ),
  (
    """
    Date,Time,Product,ISIN,Quantity,Price,,Local value,,Transaction fees,,Total,
    15-02-2024,09:05,BEST BUY DIVIDEND,US000KITE001,-2,12.00,USD,24.00,USD,-1.00,EUR,21.00,EUR
    15-01-2024,09:05,BEST BUY DIVIDEND,US000KITE001,6,10.00,USD,-60.00,USD,-1.00,EUR,-56.00,EUR
    """, ["US000KITE001": 4]
  ),
  (
    """
    Name,Symbol,Side,Status,Filled,Total Qty,Price,Placed Time
    Kite,KITE,Buy,Filled,8,8,10.00,01/16/2024 09:31:00 EST
    Kite,KITE,Buy,Cancelled,8,8,9.00,01/17/2024 09:31:00 EST
    Kite,KITE,Sell,Filled,3,3,11.00,01/18/2024 09:31:00 EST
    """, ["KITE": 5]
  ),
  (
    """
    DATE,TRANSACTION ID,DESCRIPTION,QUANTITY,SYMBOL,PRICE,COMMISSION,AMOUNT
    01/16/2024,1,Bought 10 KITE @ 10,10,KITE,10,0,-100
    01/17/2024,2,Sold 4 KITE @ 11,4,KITE,11,0,44
    01/18/2024,3,ORDINARY DIVIDEND (KITE),,KITE,,,3
    01/19/2024,4,Bought 1000 EUR.USD,1000,EUR.USD,1.1,0,-1100
    ***END OF FILE***
    """, ["KITE": 6]
  ),
  (
    """
    Date,Investment,Transaction Type,Amount,Shares/Unit
    01/16/2024,MOSS INDEX FUND,Contributions,100.00,4.000
    02/16/2024,MOSS INDEX FUND,Dividends,13.00,0.500
    03/16/2024,MOSS INDEX FUND,Exchange Out,-26.00,-1.000
    """, ["MOSS INDEX FUND": 3.5]
  ),
  (
    """
    Date,Details,Amount,Balance
    14/01/2024,Deposit,500,500
    15/01/2024,"Bought 1,200 Kite Fund (KITE)",-240,260
    15/02/2024,Sold 200 Kite Fund (KITE),50,310
    """, ["KITE": 1000]
  ),
  (
    """
    Date,Action,Symbol,Quantity,Price
    2024-01-02,buy,kite,10,40
    2024-02-01,split,kite,4:1,
    2024-03-01,Stock split close,kite,40,10
    2024-03-01,Stock split open,kite,20,20
    2024-04-01,Transfer out,kite,5,
    """, ["KITE": 15]
  ),
]

@Test(arguments: tradeFiles)
func tradesLeaveWhatWasBoughtAndNotSold(text: String, held: [String: Double]) throws {
  let found = try portfolio(text)
  #expect(found.quantities == held)
  // The one note is that there are no prices.
  #expect(found.notes().count == 1 && !found.text.includes("9911"), "\(found.text)")
}

@Test(arguments: [
  (
    "2024-01-02,Buy,KITE,10,5\n2024-01-03,Frobnicate,KITE,3,",
    "not counted: line 3, KITE, 'Frobnicate'."
  ),
  ("2024-01-02,Buy,KITE,10,5\n2024-01-03,Buy,KITE,ten,5", "not counted: line 3, KITE."),
  ("2024-01-02,Buy,KITE,10,5\nsoon,Buy,MOSS,1,5", "not counted: line 3, MOSS."),
  ("2024-01-02,Buy,KITE,10,5\n2024-01-03,Sell,MOSS,3,9", "must be partial"),
  ("2024-01-02,Buy,KITE,10,5\n2024-01-03,Sell,KITE,10,9", "everything has been sold"),
])
func whatTradesLeaveInDoubtIsSaid(rows: String, words: String) throws {
  let text = try portfolio("Date,Action,Symbol,Quantity,Price\n" + rows).text
  #expect(text.includes(words), "\(text)")
}

@Test func aStatedTotalThatTheRowsMissIsSaid() throws {
  let text = try portfolio("Symbol,Shares,Value\nKITE,1,$100.00\nMOSS,2,$50.00\nTotal,,$175.00")
    .text
  #expect(text.includes("states a total of $175.00, but its rows add up to $150.00"), "\(text)")
}

@Test(arguments: [("90", 900.0), ("900", 900)])
func aBareCostIsTakenByThePrice(cost: String, whole: Double) throws {
  let found = try portfolio("Symbol,Shares,Cost,Price\nKITE,10,\(cost),100")
  #expect(found.holdings[0].cost == whole && found.text.includes("Cost is taken to be for"))
}

@Test func feesArePartOfTheCostOnce() throws {
  for amount in ["100", "-102", ""] {
    let text = "Date,Type,Symbol,Shares,Price,Fee,Amount\n2024-01-02,Buy,KITE,10,10,2,\(amount)"
    #expect(try portfolio(text).holdings[0].cost == 102)
  }
}

@Test(arguments: ["Date,Close\n2024-01-02,5\n2024-01-03,6", "Dear customer,\nthank you"])
func otherFilesHoldNoLedger(text: String) throws {
  #expect(try Ledger.read(bytes: Array(text.utf8), options: ImportOptions()) == nil)
}

@Test(arguments: [
  ("Side", -5.0), ("Long/Short", -5), ("Position type", -5), ("Term", 5), ("Long or short term", 5),
])
func aPositionMarkedShortIsOwed(heading: String, quantity: Double) throws {
  let text = "Symbol,\(heading),Quantity,Price\nKITE,Long,10,60\nMOSS,Short,5,100"
  #expect(try portfolio(text).quantities == ["KITE": 10, "MOSS": quantity])
}
