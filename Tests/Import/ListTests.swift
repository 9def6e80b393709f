import AudioGraphImport
import AudioGraphKit
import Testing

private func list(_ header: String, _ row: (Int) -> String) -> String {
  ([header] + (0..<30).map(row)).joined(separator: "\n")
}

@Test func recordsAreCountedAndTheirIdentifiersAreNot() throws {
  let text = list("Member ID,Joined,Club,Grade") {
    "\(40_000 + $0 * 37),2024-01-0\($0 % 5 + 1),\($0 % 3 == 0 ? "Elm" : "Oak"),\($0 < 18 ? "A" : "B")"
  }
  let series = try read(text).series
  #expect(series.count == 1 && series[0].pairs == ["Elm=10.0", "Oak=20.0"])
  let words = Summary(of: series[0]).text
  #expect(
    words.contains("30 rows by 'Club'") && words.hasSuffix("the commonest is 'A', in 18 rows."),
    "\(words)")
  #expect(try read(text) { $0.x = "Grade" }.series[0].pairs == ["A=18.0", "B=12.0"])
}

@Test func aListIsCountedDespiteAFlawInAColumnThatItNames() throws {
  let text = list("Name,Party,State,Seat,Terms") {
    "N\($0),\($0 < 12 ? "Red" : "Blue"),S\($0),D\($0),\($0 == 20 ? "x7y" : "3")"
  }
  #expect(Summary(of: try read(text).series[0]).text.contains("The column 'Terms' is left out"))
  #expect(throws: ImportError.self) { try read(text) { $0.column = "Terms" } }
}
