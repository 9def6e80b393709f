import AudioGraphKit
import Testing

@testable import AudioGraphImport

/// Reads rows that are parted by bars, with weekly closes from January 1, 2024.
private func books(
  _ rows: String, prices: KeyValuePairs<String, [Double]> = [:], roles: [String] = [],
  currency: String? = nil
) throws -> Portfolio {
  var options = ImportOptions()
  options.roles = roles.compactMap(ColumnRole.init)
  options.minorUnit = currency == "GBX" ? currency : nil
  let text = rows.map { $0 == "|" ? "\n" : $0 }
  let reading = try #require(try Ledger.read(bytes: Array(String(text).utf8), options: options))
  return Portfolio(
    reading.ledger, prices: try prices.map { try weekly($0, $1) }, currency: currency)
}

private func weekly(_ name: String, _ closes: [Double], from week: Int = 0) throws -> Series {
  let times = closes.indices.map { Timestamp(seconds: 1_704_067_200).adding(days: 7 * ($0 + week)) }
  return try Series(name: name, times: times, values: closes)
}

extension Portfolio {
  fileprivate var held: [Double] { holdings.compactMap(\.quantity).sorted() }
  fileprivate var worth: Double? { totals.first?.value?.tidied }
  fileprivate var said: String { lines(.full).map(\.written).joined(separator: " ") }
  fileprivate var isSure: Bool { !notes().contains { $0.isDoubt } }
}

@Test(arguments: [
  "Symbol,Shares,Value|KITE,4,120|MOSS,3,75|Everything,,195",
  "Symbol,Shares,Value|Mills,,120.5|KITE,4,120.5|Woods,,74.5|MOSS,3,74.5|Both,,195",
  "Symbol,Shares,Price,Value|KITE,4,30,120|MOSS,3,25,75|All of it,7,,195",
  "Titre;Quantité;Cours;Valorisation|Kite;4;30;120|Moss;3;25;75|Ensemble;;;195",
  "Værdipapir;Antal;Kurs;Markedsværdi|Kite;4;30;120|Moss;3;25;75",
  "銘柄名,保有数量,現在値,評価額|凧,4,30,120|苔,3,25,75|合計,,,195",
  "证券名称,股票余额,市价,市值|风筝,4,30,120|苔藓,3,25,75",
  "As of,Account,Symbol,Shares,Market value|2024-01-30,Own,KITE,1,30|2024-01-31,Joint,KITE,3,90|2024-01-30,Own,MOSS,3,75",
  "Symbol,Shares,Price,Notes|KITE,4,30,bought in 2019|MOSS,3,25,sell soon",
  "Name,Quantity,Price,Value,Currency|Kite,4,30,120,SEK|Moss,3,2.4,75,USD",
  "Papier,Xa,Price,Value|Kite,4,30,120|Moss,3,25,75",
  "Symbol,Shares,Price,Rating|KITE,4,30,Sell|MOSS,3,25,Buy",
])
func positionsAreProvedWhateverTheyAreCalled(rows: String) throws {
  let found = try books(rows)
  #expect(found.held == [3, 4] && found.worth == 195 && found.isSure, "\(found.said)")
}

@Test(arguments: [
  ("Symbol,Shares,Price,State|KITE,4,30,Open|MOSS,3,25,Closed", "Line 3 is marked 'Closed', so"),
  (
    "Symbol,Shares,Price,Xa|KITE,4,30,Yo|KITE,3,25,Zu",
    "Column 4, 'Xa', is not understood, and rows"
  ),
  ("Symbol,Shares,Xa|KITE,4,30", "Column 3, 'Xa', is not understood, and is left out."),
  ("Name,Amount|Rent,900|Food,300", "Column 2 is taken for a number of shares"),
  ("Name,Value|Kite,120|Moss,75|Both,195", "Line 4 equals other rows together"),
  ("Symbol,Shares,Value|KITE,4,120|Boat,,900", "Line 3, BOAT, has a value but no quantity"),
  ("Symbol,Shares,Price|KITE250117P00030000,2,1.5", "Line 2 is taken for an option on 100"),
  ("Symbol,Shares,Average cost,Price|KITE,4,0.31,30", "Check the units of KITE"),
  ("Date,Symbol,Shares,Price|2024-01-31,KITE,4,30|2024-02-29,KITE,4,31", "The same quantities"),
  (
    "Date,Side,Symbol,Qty,Price,Status|2024-01-02,Buy,KITE,4,9,Xa|2024-01-02,Buy,KITE,4,9,Done",
    "Not understood, and so not counted: line 2"
  ),
  (
    "Date,Action,Symbol,Qty,Price|2024-01-02,Buy,KITE,4,9|2024-02-01,Merger,KITE,4,",
    "Not understood"
  ),
  (
    "Date,Symbol,Qty,Price,Amount|2024-01-02,KITE,4,90,-360|2024-02-01,KITE,4,0.5,2",
    "Not understood"
  ),
  (
    "Date,Action,Symbol,Qty,Price|2024-01-02,Buy,KITE,4,9|2024-02-01,Split,KITE,4,9|2024-02-01,Split,KITE,12,3",
    "Not understood"
  ),
  ("Name,Shares,Value|Kite,4,500|Bond,,500", "Line 3, Bond, has a value but no quantity"),
  ("Name,Quantity,Price|Town 4% 2031,2000,97.5", "Line 2 is taken for a bond"),
  (
    "Symbol,Shares,Price,Date sold|KITE,4,30,2024-02-01|MOSS,3,25,",
    "Not understood, and so not counted: line 2"
  ),
])
func aDoubtComesBeforeAnyFigure(rows: String, opening: String) throws {
  let said = try books(rows).said
  #expect(said.hasPrefix(opening), "\(said)")
}

@Test func unknownHeadingsAreAskedAboutOneByOne() throws {
  let rows = "Xa,Yo,Zu|Kite,4,30|Moss,3,25"
  for (roles, answers) in [([], ["Xa=name"]), (["Xa=name"], ["Yo=quantity", "Zu=quantity"])] {
    let problem = try #require(throws: ImportError.self) { try books(rows, roles: roles) }.problem
    #expect(problem.isQuestion && problem.remedies[0].values == answers)
    #expect(problem.description.includes("column 1, 'Xa'; column 2, 'Yo'; and column 3, 'Zu'"))
  }
  let found = try books(rows, roles: ["xa=name", "2=quantity", "Zu = Price"])
  #expect(found.worth == 195 && found.isSure)
  #expect(throws: ImportError.self) { try books(rows, roles: ["Wo=name"]) }
}

@Test(arguments: [
  ("Symbol,Qty,Multiplier,Price|KITE 01/17/2025 30.00 P,2,10,1.5", 30.0, "2 contracts at 1.50"),
  ("Name,Nominal,Price|Town 2031,2000,97.5%", 1950, "2,000 face value at 97.50"),
  ("Coin,Quantity,Price|Moss,2,7", 14, "2 coins"), ("Fund,Units,Price|Moss,2,7", 14, "2 units"),
  ("Symbol,Shares,Price,Currency|KITE,200,1250,ZAc", 2500, "200 shares at 12.50"),
  ("SEDOL,Name,Shares,Price|B0KITE1,Kite Mills,2,7", 14, "You hold Kite Mills, 2 shares"),
])
func aQuantityHasItsOwnUnitAndScale(rows: String, worth: Double, words: String) throws {
  let found = try books(rows)
  #expect(found.worth == worth && found.isSure && found.said.includes(words), "\(found.said)")
}

@Test func penceMayBeNamedByTheOptionOrShownByTheCost() throws {
  #expect(try books("Symbol,Shares,Price|KITE,200,50", currency: "GBX").worth == 100)
  #expect(
    try books("Symbol,Shares|KITE,200", prices: ["KITE": [49, 50]], currency: "GBX").worth == 100)
  let found = try books(
    "Symbol,Shares,Avg cost|KITE,200,0.4", prices: ["KITE": [49, 50]], currency: "GBP")
  #expect(found.worth == 100 && found.said.includes("taken to be in pence"))
}

private let bought: String =
  "Date,Action,Symbol,Quantity,Price,Amount|2024-01-01,Buy,KITE,20,10,-200|"

@Test(arguments: [
  ("2024-01-08,Xa,KITE,5,12,60", [15.0], 150.0),
  ("2024-01-08,Transfer out,KITE,20,,|2024-01-10,Transfer in,KITE,20,,", [20], 200),
  ("2024-01-08,Merger,KITE,-20,,|2024-01-08,Merger,MOSS,7,,", [7], 200),
  ("2024-01-08,Sell,KITE,20,12,240|2024-01-08,Buy,KITE,60,4,-240", [60], 200),
  ("2024-01-08,Dividend,KITE,2,,22", [22], 222), ("2024-01-08,Dividend,KITE,20,,6", [20], 200),
  ("2024-01-08,Account fee,KITE,1,,-11", [19], 190),
  ("2024-01-08,Bought Close Brothers,KITE,5,10,-50", [25], 250),
  (
    "2024-01-08,STO,KITE 1/19/2024 12 C,3,1,300|2024-01-08,BTC,KITE 1/19/2024 12 C,1,1,-100",
    [-2, 20], 0
  ),
  (
    "2024-01-08,BTO,KITE 1/19/2024 12 C,3,1,-300|2024-01-19,Exercised,KITE 1/19/2024 12 C,2,,",
    [1, 20], 300
  ),
])
func eachEventLeavesItsQuantityAndCost(rows: String, held: [Double], cost: Double) throws {
  let found = try books(bought + rows)
  #expect(found.held == held && found.isSure, "\(found.said)")
  #expect(found.holdings.compactMap(\.cost).reduce(0, +).tidied == cost)
}

@Test func anOpenOrderBesideFilledOnesIsNoTrade() throws {
  let rows =
    "Date,Side,Symbol,Qty,Price,Status|2024-01-02,Buy,KITE,4,9,Filled|2024-01-03,Buy,KITE,3,8,Open"
  #expect(try books(rows).held == [4])
}

@Test func aFundThatIsPricedForTenThousandUnitsCostsThatWayToo() throws {
  let held = try books("Name,Units,Average cost,Last price,Value|Moss,50000,10000,12000,60000")
    .holdings[0]
  #expect(held.cost == 50_000 && held.value == 60_000)
}

@Test func tradesNeedNoDates() throws {
  let found = try books(
    "Side,Symbol,Qty,Price|Sell,KITE,5,12|Buy,KITE,20,10", prices: ["KITE": [9, 11]])
  #expect(found.held == [15] && found.worth == 165 && !found.isFromTrades)
}

@Test func whatIsEarnedCountsInTheReturnAndWhatIsSpunOffIsNoLoss() throws {
  let flat = try books(
    bought + "2024-01-08,Reinvest,KITE,1,10,-10", prices: ["KITE": [10, 10, 10]])
  #expect(flat.history?.change.percent?.tidied == 5)
  let spun = try books(
    bought + "2024-01-08,Spin-off,MOSS,10,,", prices: ["KITE": [10, 7, 7], "MOSS": [6, 6, 6]])
  #expect(spun.history?.change.percent?.rounded() == 0)
  #expect(spun.holdings.compactMap(\.gain).reduce(0, +) == 0)
}

@Test func theLatestSymbolOfAnISINCountsAndAnOldFileStillPricesIt() throws {
  let rows =
    "Date,Side,ISIN,Ticker,Qty,Price|2024-01-08,Buy,US000KITE001,NEW,1,9|2024-01-01,Buy,US000KITE001,OLD,1,9"
  let found = try books(rows, prices: ["OLD": [9, 10]])
  #expect(found.holdings.map(\.security.symbol) == ["NEW"] && found.worth == 20)
}

@Test func snapshotsGiveTheLatestPortfolioAndAHistory() throws {
  let found = try books(
    "Date,Symbol,Shares,Value|2024-01-31,KITE,4,100|2024-01-31,MOSS,1,50|2024-02-29,KITE,8,240|2024-02-29,MOSS,1,35"
  )
  #expect(
    found.held == [1, 8] && found.worth == 275
      && found.said.hasPrefix("Column 4, 'Value', is taken"))
  #expect(found.history?.series.map(\.value.tidied) == [250, 275])
  let split = try books("Date,Symbol,Shares,Value|2024-01-31,KITE,4,100|2024-02-29,KITE,8,102")
  #expect(split.worth == 102 && split.history == nil)
}

@Test func twoDownloadsAreOneHistoryAndTheNewerWins() throws {
  let (old, new) = (try weekly("KITE", [10, 11, 12]), try weekly("KITE (1)", [12.5, 13], from: 2))
  #expect(Series(joining: [new, old])?.map(\.value) == [10, 11, 12.5, 13])
  #expect(Series(joining: [old, try weekly("KITE", [3, 4], from: 2)])?.map(\.value) == [3, 4])
}

@Test func cancellationsUndoAnyNumberOfLikeTrades() throws {
  let pair = "2024-01-08,Buy,KITE,1,9,-9|2024-01-09,Cancel Buy,KITE,1,9,9|"
  #expect(try books(bought + String(repeating: pair, count: 50)).held == [20])
}

@Test(arguments: [
  ("Einstandskurs", LedgerColumn.costEach), ("Affärsdag", .date),
  ("Transaktionsvaluta", .sumCurrency),
  ("平均取得単価", .costEach), ("P/L", .gain), ("Target price", .ignored), ("Precio medio", .costEach),
])
func aHeadingIsReadByItsParts(heading: String, column: LedgerColumn) {
  #expect(LedgerColumn.meanings(of: heading).first?.column == column)
}

@Test func everyListOfTheVocabularyIsKnownAndFilled() {
  let named = Concept.allCases.map(\.rawValue) + WordList.allCases.map(\.rawValue)
  let ordered = ["months": 12, "weekdays": 7, "seasons": 4, "ordinals": 10]
  let rest = Set(Lexicon.lists.keys).subtracting(Role.allCases.map { "@" + $0.rawValue })
  #expect(rest == Set(named + ordered.keys))
  for (list, count) in ordered {
    #expect(Lexicon.lists[list]?.allSatisfy { $0.count == count } == true)
  }
}

@Test func aValueWithNoPriceIsNotTakenForGrantedToBeInItsRowsCurrency() throws {
  let rows = "|Kite,10,2700,20,SEK|Moss,10,2100,15,USD"
  let named = try books("Name,Shares,Value,Average cost (SEK),Currency" + rows)
  #expect(named.totals.map(\.value) == [4800] && named.totals[0].currency == "SEK")
  let unnamed = "Name,Shares,Value,Average cost,Currency" + rows
  #expect(try books(unnamed).notes().contains { $0.isDoubt })
  #expect(try !books(unnamed, roles: ["Currency=currency"]).notes().contains { $0.isDoubt })
}

@Test(arguments: [
  ("Bitcoin,0.5,$60000,$30000", Security.Unit.coins), ("ETH-USD,2,$3000,$6000", .coins),
  ("BTC,0.5,$60000,$30000", .units), ("912810TM0,5000,$98.50,$4925", .face),
  ("KITE,1000,$98,$98000", .shares),
])
func whatIsNotMarkedIsNotAlwaysShares(row: String, unit: Security.Unit) throws {
  #expect(try books("Security,Quantity,Price,Value|" + row).holdings[0].security.unit == unit)
}

@Test func pricesFromTwoExchangesAreNotOneHistory() throws {
  let found = try books("Symbol,Shares|VOD,10", prices: ["VOD.L": [70, 71], "VOD.DE": [80, 82]])
  #expect(found.holdings[0].value == nil && found.others.count == 2)
  #expect(
    found.lines(.standard)[0].written.includes("Several price files are nearly named for VOD"))
}

@Test func joinedFilesKeepTheirMarks() throws {
  var (older, newer) = (try weekly("A", [10, 11, 12]), try weekly("A", [12, 13], from: 2))
  (older.remarks, newer.remarks) = (
    [Remark(index: 1, meaning: .sign("*"))], [Remark(index: 1, meaning: .provisional)]
  )
  #expect(Series(joining: [older, newer])?.remarks.map(\.index) == [1, 3])
}
