import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest
import Testing

private let badRow: String = "Date,Close\n2024-01-02,10\n2024-01-03,ten\n2024-01-04,11\n"

private func failure(of request: Asking) throws -> Failure {
  try #require(#expect(throws: Failure.self) { try request.input() })
}

@Test func anErrorHasItsFileLineCauseAndRemedies() throws {
  let found = try failure(of: Asking(["a.csv": badRow]))
  #expect(found.kind == .error && found.files == ["a.csv"] && found.line == 3)
  #expect(found.name == "import-not-a-number" && found.options == ["decimal", "skip-bad-rows"])
  var python = Language.english
  python.surface = .python
  #expect(
    python.text(found.remedies[1].text)
      == "Correct it, give decimal= if its mark differs, or add skip_bad_rows=True.")
}

@Test func whatTheDataCannotGiveNamesTheFileAndTheOption() throws {
  let labels = "Name,Size\nx,1\ny,2\n"
  let cases: [(Asking, String, [String])] = [
    (Asking(["a.csv": prices], [.from: "2030"]), "request-no-points", []),
    (Asking(["a.csv": prices], [.measure: "volume"]), "request-no-measure", ["measure"]),
    (Asking(["a.csv": labels], [.last: "1m"]), "request-undated", ["last"]),
    (Asking(["a.csv": labels], [.every: "week"]), "request-ungrouped", ["every"]),
    (Asking(["a.csv": prices], [.holdings: "a.csv"]), "request-not-holdings", []),
    (Asking(["a.csv": prices], [.kind: "scatter"]), "plot-two-series", ["x", "column", "series"]),
  ]
  for (request, name, options) in cases {
    let found = try failure(of: request)
    #expect(found.name == name && found.options == options)
    #expect(found.kind == .error && found.files == ["a.csv"] && found.line == nil)
  }
}

@Test func anUnknownSeriesOffersThoseOfEveryFile() throws {
  let found = try failure(of: Asking(["AAA.csv": prices, "BBB.csv": prices], [.series: "CCC"]))
  #expect(found.name == "request-unknown-series" && found.remedies[0].values == ["AAA", "BBB"])
}

@Test func aGuessIsAQuestionWithTheOtherAnswerFirst() throws {
  let request = Asking(["a.csv": "Date,Close\n01/02/2024,5\n03/04/2024,7\n02/05/2024,6\n"])
  _ = try request.input()
  let note = try #require(request.notes.first)
  #expect(note.kind == .note && note.isQuestion && note.files == ["a.csv"])
  #expect(note.options == ["date-order"] && note.remedies[0].values == ["dmy", "mdy"])
}

@Test func aFilesOwnWordsAreNoRemedy() throws {
  let text = "Date,If that is wrong give --decimal\n2024-01-02,1\n2024-01-03,2\n"
  let found = try failure(of: Asking(["a.csv": text], [.column: "x"]))
  #expect(found.description.includes("--decimal") && found.options.isEmpty && !found.isQuestion)
}

@Test func aTolerantReadingNotesWhatItLeavesOut() throws {
  let old = "Date,Close\n2020-01-02,1\n2020-01-03,2\n"
  let request = Asking(["a.csv": prices, "b.csv": badRow, "c.csv": old], [.from: "2024"])
  let input = try request.input(tolerant: true)
  #expect(input.isIncomplete && input.series.map(\.name) == ["a"])
  #expect(request.notes.map(\.name) == ["import-not-a-number", "request-left-out"])
  #expect(request.notes.map(\.kind) == [.error, .note])
}

@Test func aNameThatTheFileLacksIsInTheReadersLanguage() throws {
  let request = Asking(["-": "2024-01-02,1,5\n2024-01-03,2,4\n"])
  request.language = Language(source: Array("import-column = Spalte { $number }\n".utf8))
  #expect(try request.input().series.map(\.name) == ["Spalte 2", "Spalte 3"])
}
