import AudioGraphKit
import TestSupport
import Testing

@testable import AudioGraphImport

private func document(_ tables: String) -> String {
  """
  <?xml version="1.0"?><o:document o:mimetype="\(OpenDocumentTable.mediaType)">
  <s:style s:name="unseen"><s:table-properties t:display="false"/></s:style>
  <o:spreadsheet>\(tables)</o:spreadsheet></o:document>
  """
}

private func rows(_ markup: String) throws -> [Int: [String]] {
  let content = MemorySource(bytes: Array(document("<t:table>\(markup)</t:table>").utf8))
  return try cells(of: #require(try OpenDocumentTable.sheets(in: content)?.first).table)
}

@Test(arguments: [
  ("o:value-type='float' o:value='1234.56'><p>1.235</p>", "1234.56"),
  ("o:value-type='float' o:value='4.25'><p>4,25 %</p>", "4.25%"),
  ("o:value-type='float' o:value='-3'><p>-R$ 3,00</p>", "R$ -3"),
  ("o:value-type='percentage' o:value='0.07'><p>7%</p>", "7.0%"),
  ("o:value-type='currency' o:currency='CAD' o:value='2'><p>$2.00</p>", "CAD 2"),
  ("o:value-type='date' o:date-value='2024-03-04'><p>04/03/24</p>", "2024-03-04"),
  ("o:value-type='date' o:date-value='2024-03-04T00:00:00'>", "2024-03-04"),
  ("o:value-type='time' o:time-value='PT09H30M05S'><p>9:30</p>", "09:30:05"),
  ("o:value-type='date' o:date-value='2024-03-04T23:59:59.99'>", "2024-03-05"),
  ("o:value-type='float' o:value='500'><p>$500K</p>", "$ 500000.0"),
  ("o:value-type='float' o:value='500000'><p>$500K</p>", "$ 500000"),
  ("o:value-type='float' o:value='5930'><p>005930</p>", "005930"),
  ("o:value-type='boolean' o:boolean-value='true'><p>WAHR</p>", "true"),
  ("o:value-type='float' o:value='0'><p>#DIV/0!</p>", "#DIV/0!"),
  ("o:value-type='float' o:value='5'><p>###</p>", "5"),
  ("o:value-type='string' o:string-value=''><p>#N/A</p>", "#N/A"),
  (
    "><o:annotation><p>Note</p></o:annotation><p>Adj<s/><span>Close</span></p><p>A</p>",
    "Adj Close A"
  ),
])
func aCellIsItsValueAndNotItsLook(markup: String, field: String) throws {
  #expect(
    try rows("<t:table-row><t:table-cell \(markup)</t:table-cell></t:table-row>") == [1: [field]])
}

@Test func aCoveredCellIsNotRead() throws {
  let covered = "<t:covered-table-cell o:value-type='float' o:value='9'/>"
  #expect(
    try rows("<t:table-row><t:table-cell><p>x</p></t:table-cell>\(covered)</t:table-row>") == [
      1: ["x"]
    ])
}

@Test(arguments: ["'float' o:value='43830'", "'time' o:time-value='PT1051920H'"])
func daysCountFromTheWorkbooksOwnStart(day: String) throws {
  let text = """
    <t:null-date t:date-value='1904-01-01'/><t:table><t:table-row><t:table-cell><p>Date</p>
    </t:table-cell><t:table-cell><p>Close</p></t:table-cell></t:table-row><t:table-row>
    <t:table-cell o:value-type=\(day)/><t:table-cell o:value-type='float' o:value='5'/>
    </t:table-row></t:table>
    """
  #expect(try read(document(text)).series[0][0].time == Timestamp(year: 2024))
}

@Test func repeatsAreSpreadOutAndEmptyOnesKeepTheirPlace() throws {
  let markup = """
    <t:shapes><t:table><t:table-row><t:table-cell><p>chart</p></t:table-cell></t:table-row>
    </t:table></t:shapes><t:table-row t:number-rows-repeated='2'><t:table-cell/></t:table-row>
    <t:table-row-group><t:table-row t:number-rows-repeated='2'><t:covered-table-cell/>
    <t:table-cell t:number-columns-repeated='2'><p>x</p></t:table-cell>
    <t:table-cell t:number-columns-repeated='16384'/></t:table-row></t:table-row-group>
    <t:table-row t:number-rows-repeated='1048572'><t:table-cell/></t:table-row>
    """
  #expect(try rows(markup) == [3: ["", "x", "x"], 4: ["", "x", "x"]])
}

@Test(arguments: [(1, 20_000, Problem.Limit.columns), (9_000_000, 1, .packing)])
func repeatsPastALimitAreRefused(down: Int, across: Int, limit: Problem.Limit) {
  let markup = """
    <t:table-row t:number-rows-repeated='\(down)'>
    <t:table-cell t:number-columns-repeated='\(across)'><p>1</p></t:table-cell></t:table-row>
    """
  #expect(
    #expect(throws: ImportError.self) { try rows(markup) }?.problem.cause
      == Problem.limit(limit).cause)
}

@Test(arguments: [false, true]) func aHiddenSheetIsReadOnlyByName(isFlat: Bool) throws {
  func table(_ attributes: String, _ value: Int) -> String {
    "<t:table \(attributes)>"
      + ["2024-01-02", "2024-01-03"].map {
        "<t:table-row><t:table-cell o:value-type='date' o:date-value='\($0)'/>"
          + "<t:table-cell o:value-type='float' o:value='\(value)'/></t:table-row>"
      }.joined() + "</t:table>"
  }
  let text = document(table("t:name='Old' t:style-name='unseen'", 1) + table("t:name='New'", 2))
  let bytes = isFlat ? Array(text.utf8) : Zip().archive(["content.xml": text])
  var options = ImportOptions()
  for (sheet, value) in [(nil, 2), ("old", 1)] {
    options.sheet = sheet
    let found = try Import(bytes: bytes, title: "T", options: options)
    #expect(found.series.map(\.pairs) == [["2024-01-02=\(value).0", "2024-01-03=\(value).0"]])
  }
}
