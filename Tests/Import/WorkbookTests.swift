import TestSupport
import Testing

@testable import AudioGraphImport

/// The text of each cell, by the number of its row.
func cells(of table: any Table) throws -> [Int: [String]] {
  var rows: [Int: [String]] = [:]
  try table.scan { row in
    rows[row.place.number] = StoredRow(row).fields.map(\.text)
    return true
  }
  return rows
}

/// A workbook with no part where Excel would put it.
private func workbook(cells: String, properties: String = "", strings: String = "") -> [UInt8] {
  let type = "http://purl.oclc.org/ooxml/officeDocument/relationships"
  return Zip().archive([
    "_rels/.rels":
      "<r><Relationship Id='a' Type='\(type)/officeDocument' Target='/b/c/B.xml'/></r>",
    "b/c/B.xml": "<w>\(properties)<sheet name='Q_x0026_A' sheetId='9' r:id='s'/></w>",
    "b/c/_rels/B.xml.rels": """
    <r><Relationship Id='s' Type='\(type)/worksheet' Target='../my%20sheet.xml'/>
    <Relationship Id='t' Type='\(type)/sharedStrings' Target='./words.xml'/>
    <Relationship Id='u' Type='\(type)/styles' Target='/looks.xml'/></r>
    """,
    "b/my sheet.xml": "<s><row>\(cells)</row></s>", "b/c/words.xml": "<s>\(strings)</s>",
    "looks.xml": "<s><cellXfs><xf/><xf numFmtId='14'/></cellXfs></s>",
  ])
}

private func firstSheet(_ bytes: [UInt8]) throws -> Sheet {
  try #require(try Workbook.sheets(in: ZipArchive(bytes))?.first)
}

@Test func partsAreFoundThroughRelationships() throws {
  let sheet = try firstSheet(
    workbook(
      cells: "<c t='s'><v>0</v></c><c r='C1' s='1'><v>45292</v></c>", strings: "<si><t>A</t></si>"))
  #expect(try sheet.name == "Q&A" && cells(of: sheet.table) == [1: ["A", "", "2024-01-01"]])
}

@Test func anExtensionDoesNotUndoDatesFrom1904() throws {
  let properties = "<workbookPr date1904='1'/><ext><x15:workbookPr chartTrackingRefBase='1'/></ext>"
  let sheet = try firstSheet(workbook(cells: "<c s='1'><v>366</v></c>", properties: properties))
  #expect(try cells(of: sheet.table) == [1: ["1905-01-01"]])
}

@Test(arguments: [
  ("Close_x000D_", "Close\r"), ("_x005F_x000D_", "_x000D_"), ("_xD83D__xde00_", "😀"),
  ("a_b_x12_", "a_b_x12_"), ("_x00G0_", "_x00G0_"),
])
func escapesAreRead(written: String, meant: String) {
  #expect(CellText.unescaped(written) == meant)
}

@Test(arguments: [
  ("General", "0.5"), ("0.00E+00", "0.5"), ("[Red]0.0;[Blue]-0.0", "0.5"),
  ("0.0 \"days\"", "0.5 days"), ("0\" bps\"", "0.5 bps"), ("0\"E\"", "0.5"),
  ("$#,##0\"K\"", "$ 500.0"), ("$#,##0,\"K\"", "$ 0.5"), ("0.0\" m\"", "0.5 m"),
  ("[$$-2C0A]0", "ARS 0.5"), ("[$$-en-CA]0", "CAD 0.5"),
  ("0.00%", "50.0%"), ("0.00\"%\"", "0.5%"), ("0.00\\%", "0.5%"), ("0.0\" % p.a.\"", "0.5%"),
  ("0.0_%", "0.5"), ("_-* #,##0.00\\ _€_-", "0.5"), ("General\"%\"", "0.5%"),
  ("\"R$\"\\ #,##0.00", "R$ 0.5"), ("\\R\\$0.00", "R$ 0.5"), ("[$R$-416]\\ #,##0.00", "R$ 0.5"),
  ("[$CHF-807]\\ #,##0.00", "CHF 0.5"), ("#,##0.00\\ [$€-407]", "€ 0.5"), ("0.00 USD", "USD 0.5"),
  ("[$$-409]#,##0.00", "$ 0.5"), ("[$$-1009]#,##0.00", "CAD 0.5"), ("[$¥-804]0", "CNY 0.5"),
  ("#,##0.00\\ [$kr-41D]", "SEK 0.5"), ("#,##0.00\\ \"zł\"", "zł 0.5"), ("0.0\"p\"", "GBX 0.5"),
  ("_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\)", "$ 0.5"), ("[$-409]0.00", "0.5"),
  ("$0.00\" CAD\"", "CAD 0.5"), ("h:mm AM/PM", "12:00:00"), ("[h]", "12:00:00"),
  ("mm:ss.00", "12:00:00"), ("[$ARS] 0.00", "ARS 0.5"),
])
func aFormatSaysWhatItsNumberIs(code: String, field: String) {
  #expect(NumberFormat(code: code).field(0.5, text: "0.5").text == field)
}

@Test(arguments: [
  "yyyy\\-mm\\-dd", "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "mmm", "d/m/yy h:mm:ss.000", "h:mm",
  "[$-411]ge\\.m\\.d;@", "DD.MM.YYYY",
])
func aDateIsADateHoweverItIsShown(code: String) {
  #expect(NumberFormat(code: code).field(45_292.5, text: "").text == "2024-01-01T12:00:00")
}

@Test func aCodeKeepsItsZeros() {
  #expect(NumberFormat(code: "000000").field(5930, text: "5930").text == "005930")
}

@Test func aFlagBeyondASheetsLastYearIsOnlyANote() throws {
  let rows = [
    ["Town", "2020", "2021", "2022"], ["Ash", "4", "5", "6", "e"], ["Bay", "7", "8", "9"],
  ]
  let table = StoredTable(
    rows: rows.enumerated().map {
      StoredRow(place: .line($0 + 1), fields: $1.map { Field(text: $0) })
    })
  let turned = try #require(try Transposition(table, sample: Sample(table)))
  #expect(try cells(of: turned.table)[4] == ["2022", "6", "9"])
}
