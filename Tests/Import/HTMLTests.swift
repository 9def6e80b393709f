import AudioGraphKit
import Testing

@testable import AudioGraphImport

private func rows(_ table: String) throws -> [[String]] {
  let source = MemorySource(bytes: Array("<table>\(table)</table>".utf8))
  return try HTMLPage(source, in: .english).sheets[0].table.storedRows().map {
    $0.fields.map(\.text)
  }
}

private let prices: String = """
  <table><tr><th>Date<th>Close<tr><td>2024-01-02<td>1,001.5<tr><td>2024-01-03<td>1,002.5</table>
  """

@Test(arguments: ["th", "td"])
func spanningHeadingsAreJoined(tag: String) throws {
  let found = try rows(
    """
    <tr><\(tag) colspan=3>Sales<tr><\(tag) rowspan=2>Year<\(tag) colspan=2>North
    <tr><\(tag)>Tea<\(tag)>Rice<tr><td>2023<td>1<td>2
    """)
  #expect(found == [["Sales", "", ""], ["Year", "North Tea", "North Rice"], ["2023", "1", "2"]])
}

@Test func aSpanningLabelRepeatsAndASpanningFigureDoesNot() throws {
  let found = try rows(
    """
    <tfoot><tr><td colspan=2>Total<td>9</tfoot><thead><tr><td>Land<td>Good<td>Sum</thead>
    <tr><td rowspan=0>A<td>x<td rowspan=2000000000>9<tr><td>y
    """)
  #expect(
    found == [["Land", "Good", "Sum"], ["A", "x", "9"], ["A", "y", ""], ["Total", "", "9"]])
}

@Test(arguments: [
  ("12<sup><a href=#n>[1]</a></sup>", "12"), ("12<sup>*</sup>", "12"), ("12<sup>9</sup>", "12^9"),
  ("<span style='display: none'>007</span>7", "7"), ("<del>5</del> 4<script>1</script>", "4"),
  ("12<br>345", "12; 345"), ("<b>1</b>&nbsp;200&euro;", "1 200€"), ("Adj<br>\n Close", "Adj Close"),
  ("a<table><tr><td>b</table>", "a"),
])
func aCellIsWhatItShows(markup: String, text: String) throws {
  #expect(try rows("<tr><th>A<th>B<tr><td>1<td>\(markup)")[1][1] == text)
}

@Test func tablesAreSheets() throws {
  let page = """
    <html><table><tr><td>Home<td>Help</table><table><caption>Facts</caption>
    <tr><th>Name<th>Size<tr><td>a<td>1<tr hidden><td>b<td>2</table>\(prices)
    """
  let found = try read(page)
  #expect(Array(found.series[0].values) == [1001.5, 1002.5] && found.report.format == .html)
  #expect(found.warnings == ["Read the sheet 'Table 2'. Choose Facts with --sheet."])
  let facts = try read(page) { $0.sheet = "facts" }
  #expect(Array(facts.series[0].values) == [1, 2])
  #expect(facts.report.warnings.map(\.name) == ["import-hidden-rows"])
}

@Test func aTableWithNoEndMayBeCutOff() throws {
  let found = try read(String(prices.dropLast(10)))
  #expect(found.report.warnings.map(\.name).contains("html-cut-off"))
}

@Test(arguments: [
  ("<html><table><tr><td>Error<td>404</table>", "import-web-page"),
  ("<html><div hidden>\(prices)</div>", "import-web-page"),
  ("<html>" + String(repeating: "<div>", count: 600) + prices, "import-markup-depth"),
  ("<html>" + String(repeating: "<div>", count: 90_000) + prices, "import-markup-depth"),
  ("<table><tr>" + String(repeating: "<td colspan=99999>1", count: 17), "import-limit"),
])
func aPageWithNoUsableTableIsRefused(page: String, cause: String) {
  #expect { try read(page) } throws: { ($0 as? ImportError)?.cause.name == cause }
}
