import AudioGraphKit
import Testing

@testable import AudioGraphImport

private func file(_ body: String, sheet: String? = nil, wantsHoldings: Bool = true)
  throws(ImportError) -> OFXFile
{
  var options = ImportOptions()
  options.sheet = sheet
  return try OFXFile(
    Array("<OFX>\(body)</OFX>".utf8), options: options, wantsHoldings: wantsHoldings)
}

/// The rows of the first table, under its headings.
private func rows(_ file: OFXFile) -> [String] {
  file.tables[0].dropFirst().map { $0.fields.map(\.text).joined(separator: "|") }
}

private let acme: String = "<SECID><UNIQUEID>000000001<UNIQUEIDTYPE>CUSIP</SECID>"

private func investments(_ body: String, account: Int = 1) -> String {
  "<INVSTMTRS><CURDEF>USD<INVACCTFROM><ACCTID>\(account)</INVACCTFROM>\(body)</INVSTMTRS>"
}

private func trade(_ tag: String, _ body: String, code: String = "1") -> String {
  "<\(tag)><INVTRAN><FITID>\(code)<DTTRADE>20240102</INVTRAN>\(acme)\(body)</\(tag)>"
}

private func traded(_ trades: String, account: Int = 1) -> String {
  investments("<INVTRANLIST>\(trades)</INVTRANLIST>", account: account)
}

private func position(_ body: String, tag: String = "POSSTOCK") -> String {
  "<INVPOSLIST><\(tag)><INVPOS>\(acme)\(body)</INVPOS></\(tag)></INVPOSLIST>"
}

private func bank(_ entries: [String], balance: String = "<BALAMT>100<DTASOF>20240131") -> String {
  let list = entries.map { "\n<STMTTRN>\($0)</STMTTRN>" }.joined()
  return "<STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>87654321<ACCTTYPE>SAVINGS</BANKACCTFROM>"
    + "<BANKTRANLIST><DTEND>20240131\(list)</BANKTRANLIST><LEDGERBAL>\(balance)</LEDGERBAL></STMTRS>"
}

@Test(arguments: [
  ("<NAME>A &amp; B", "A & B"), ("<NAME>AT&T <3</NAME>", "AT&T <3"), ("<NAME><MEMO>M", "M"),
  ("<NAME/><MEMO>M</MEMO>", "M"), ("<name><![CDATA[<A> ]]></name><!-- <NAME>B -->", "<A>"),
  ("<NAME>To savings 12-345678", "To savings"),
])
func aValueIsReadHoweverItIsMarkedUp(markup: String, description: String) throws {
  let found = try file(bank([markup + "<DTPOSTED>20240105<TRNAMT>-1,50"]))
  #expect(rows(found) == ["2024-01-05|\(description)|-1.5|100|EUR"])
}

@Test func balancesAreWorkedBackAndRowsKeepTheirLines() throws {
  let found = try file(
    bank([
      "<DTPOSTED>20240109<TRNAMT>0.1", "<DTPOSTED>20240109<TRNAMT>0.2",
      "<DTPOSTED>20240102230000[-5:EST]<TRNAMT>-1,000.00",
    ]))
  #expect(
    rows(found) == [
      "2024-01-02||-1000|99.7|EUR", "2024-01-09||0.2|99.9|EUR", "2024-01-09||0.1|100|EUR",
    ])
  #expect(found.tables[0].map(\.place.number) == [1, 4, 3, 2] && found.warnings.isEmpty)
}

@Test(arguments: [("20240103", "105"), ("20240601", "100")])
func aBalanceOfAnotherDayIsTold(day: String, last: String) throws {
  let found = try file(
    bank(["<DTPOSTED>20240109<TRNAMT>5"], balance: "<BALAMT>100<DTASOF>" + day))
  #expect(rows(found) == ["2024-01-09||5|\(last)|EUR"])
  #expect(found.warnings.map(\.name) == ["ofx-balance-apart"])
}

@Test func correctionsAndOtherCurrenciesFollowTheStandard() throws {
  let rate = "<CURRATE>2<CURSYM>GBP"
  let found = try file(
    bank([
      "<DTPOSTED>20240102<TRNAMT>9<FITID>a",
      "<DTPOSTED>20240103<TRNAMT>1<FITID>b<CORRECTFITID>a<CORRECTACTION>REPLACE",
      "<DTPOSTED>20240104<TRNAMT>3<CURRENCY>\(rate)</CURRENCY>",
      "<DTPOSTED>20240105<TRNAMT>3<ORIGCURRENCY>\(rate)</ORIGCURRENCY>",
    ]))
  #expect(found.tables[0].dropFirst().map { $0[3].text } == ["91", "97", "100"])
  #expect(found.warnings.map(\.name) == ["ofx-converted"])
}

@Test func bankAccountsAreNeverMixed() throws {
  let both = bank(["<DTPOSTED>20240102<TRNAMT>1"]) + bank(["<DTPOSTED>20240103<TRNAMT>2"])
  #expect(try rows(file(both)) == ["2024-01-02||1|100|EUR"])
  #expect(
    try file(both).warnings.map(\.description) == [
      "The file has several accounts. Read Savings 1. Choose Savings 2 with --sheet."
    ])
  #expect(try rows(file(both, sheet: "savings 2")) == ["2024-01-03||2|100|EUR"])
}

@Test(arguments: [
  ("SELLSTOCK", "<UNITS>-5<SELLTYPE>SELLSHORT", "Sell short", "5"),
  ("BUYOPT", "<UNITS>2<OPTBUYTYPE>BUYTOCLOSE", "Buy to cover", "2"),
  ("BUYMF", "<UNITS>-2", "BUYMF", "-2"), ("REINVEST", "<UNITS>0.5", "Reinvest", "0.5"),
  ("TRANSFER", "<UNITS>-3<TFERACTION>OUT", "Transfer out", "3"),
  ("TRANSFER", "<UNITS>3<TFERACTION>IN<POSTYPE>SHORT", "TFERACTION", "3"),
  ("SPLIT", "<OLDUNITS>5<NEWUNITS>20<NUMERATOR>4<DENOMINATOR>1", "Split", "4:1"),
  ("SPLIT", "<OLDUNITS>5<NEWUNITS>20<NUMERATOR>1<DENOMINATOR>4", "SPLIT", ""),
  ("CLOSUREOPT", "<OPTACTION>ASSIGN<UNITS>1", "Assigned", "1"),
  ("CLOSUREOPT", "<OPTACTION>EXERCISE<UNITS>1", "CLOSUREOPT", "1"),
  ("INVEXPENSE", "<TOTAL>-3", "Fee", ""), ("RETOFCAP", "<TOTAL>3", "RETOFCAP", ""),
])
func anActionIsAPlainWordOrItsTag(tag: String, body: String, action: String, units: String) throws {
  let row = try file(traded(trade(tag, body))).tables[0][1]
  #expect([row[1].text, row[5].text] == [action, units])
}

@Test func aSplitInTwoAccountsHappensOnceAndAReversedTradeNever() throws {
  let split = trade("SPLIT", "<NUMERATOR>2<DENOMINATOR>1")
  let undone =
    trade("BUYMF", "<UNITS>1", code: "a") + trade("BUYMF", "<REVERSALFITID>a<UNITS>1", code: "b")
  let found = try file(traded(split + undone) + traded(split, account: 2))
  #expect(rows(found) == ["2024-01-02|Split|000000001|||2:1|1||||USD"])
  #expect(found.warnings.map(\.name) == ["ofx-unlisted"])
}

@Test func cashThatIsAlsoAFundCountsOnceAndMarginIsTold() throws {
  let found = try file(
    investments(
      position("<UNITS>70<UNITPRICE>1.00<MKTVAL>70", tag: "POSMF")
        + "<INVBAL><AVAILCASH>70<MARGINBALANCE>-5</INVBAL>"))
  #expect(rows(found) == ["000000001|||70|1|1|70|USD|"])
  #expect(found.warnings.map(\.name) == ["ofx-uncounted", "ofx-swept-cash"])
}

@Test func anAccountWithoutPositionsIsNotPassedOver() throws {
  let dealt = traded(trade("BUYMF", "<UNITS>1"), account: 2)
  let found = try file(investments(position("<UNITS>1")) + dealt)
  #expect(found.warnings.map(\.name) == ["ofx-no-positions"])
}

@Test(arguments: [
  ("", "ofx-no-statement"), ("</A>", "ofx-stray-tag"), ("<!--", "ofx-cut-off"),
  ("<STATUS><SEVERITY>ERROR<MESSAGE>Locked</STATUS>", "import-server-message"),
  (bank(["<DTPOSTED>20240230<TRNAMT>1"]), "ofx-bad-value"),
  (bank(["<DTPOSTED>20240102<TRNAMT>1x"]), "ofx-bad-value"),
  (bank(["<DTPOSTED>20240102"]), "ofx-missing"),
  (bank(["<DTPOSTED>20240102<TRNAMT>1"], balance: ""), "ofx-no-balance"),
  (String(repeating: investments(position("<UNITS>1")), count: 2), "ofx-repeated-account"),
  (
    String(repeating: "<A>", count: 99) + String(repeating: "</A>", count: 99),
    "import-markup-depth"
  ),
])
func aFlawedStatementIsRefused(body: String, cause: String) {
  #expect { try file(body) } throws: { ($0 as? ImportError)?.cause.name == cause }
}
