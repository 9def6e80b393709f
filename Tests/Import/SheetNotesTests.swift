import AudioGraphKit
import TestSupport
import Testing

@testable import AudioGraphImport

private func xlsx(_ rows: String, settings: String = "") -> [UInt8] {
  Zip().archive([
    "xl/workbook.xml": "<w><sheet name='A' id='s'/>\(settings)</w>",
    "xl/_rels/workbook.xml.rels": "<r><Relationship Id='s' Target='s.xml'/></r>",
    "xl/s.xml": "<s><row><c t='str'><v>Value</v></c></row>\(rows)</s>",
  ])
}

private func ods(_ rows: String) -> [UInt8] {
  let heading = "<table-row><table-cell><p>Value</p></table-cell></table-row>"
  return Zip().archive([
    "content.xml": "<spreadsheet><table name='A'>\(heading)\(rows)</table></spreadsheet>"
  ])
}

private let plain: String = "<row><c><v>1</v></c></row><row><c><v>2</v></c></row>"
private let cell: String = "<table-cell value-type='float' value='1'/>"

/// What is told of the file as a series, which must also be told of it as holdings.
private func notes(_ bytes: [UInt8]) throws -> [String] {
  var importer = Importer(reader: TableReader(options: .init(), title: "", report: Report()))
  importer.sheets = []
  _ = try importer.read(MemorySource(bytes: bytes))
  let told = importer.reader.report.warnings
  #expect(try Import(bytes: bytes, title: "T").report.warnings.starts(with: told))
  return told.map(\.cause.english)
}

@Test(arguments: [
  xlsx(
    plain + String(repeating: "<row hidden='1'><c><v>3</v></c></row>", count: 2)
      + "<row hidden='1'/>"),
  ods(
    "<table-row number-rows-repeated='2'>\(cell)</table-row>"
      + "<table-row visibility='filter' number-rows-repeated='2'>\(cell)</table-row>"
      + "<table-row visibility='collapse'><table-cell/></table-row>"),
])
func hiddenRowsThatHoldSomethingAreTold(bytes: [UInt8]) throws {
  #expect(try notes(bytes) == ["2 hidden rows of 'A' are read with the rest, first at row 4."])
}

@Test(arguments: [
  xlsx(plain + "<row><c><f>A2</f><v/></c></row>"),
  xlsx(plain + "<row><c><f>A2</f><v>0</v></c></row>", settings: "<calcPr fullCalcOnLoad='1'/>"),
  ods(
    "<table-row number-rows-repeated='2'>\(cell)</table-row>"
      + "<table-row><table-cell formula='of:=[.A2]'/></table-row>"),
])
func aFormulaWithNoResultIsTold(bytes: [UInt8]) throws {
  #expect(
    try notes(bytes) == ["1 formula in 'A' was never calculated and is read as empty, at row 4."])
  #expect(try !Import(bytes: bytes, title: "T").series[0].values.contains(0))
}

@Test(arguments: ["<c><f>A2-1</f><v>0</v></c>", "<c t='str'><f>T(1)</f><v/></c>"])
func zeroAndEmptyTextAreResults(cell: String) throws {
  #expect(try notes(xlsx(plain + "<row>\(cell)</row>")).isEmpty)
}

@Test func aSheetOfNothingButFormulasSaysWhyItFails() {
  #expect { try Import(bytes: xlsx("<row><c><f>1+1</f></c></row>"), title: "T") } throws: {
    "\($0)".includes("never calculated")
  }
}
