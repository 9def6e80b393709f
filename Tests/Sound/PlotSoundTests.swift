import AudioGraphKit
import AudioGraphSound
import Testing

private func notes(_ plot: some AudioPlot) throws -> [Tone] {
  try Score(of: plot).passages[0].voices[0].allTones
}

@Test func eachDotIsANoteInItsPlaceFromLeftToRight() throws {
  let plot = try ScatterPlot(
    x: Series(name: "X", values: [100, 0, 0, 10]), y: Series(name: "Y", values: [4, 0, 2, 1]))
  let notes = try notes(plot)
  #expect(notes.map(\.from) == [0, 0.5, 0.25, 1])
  // The three dots in the first tenth of x all start in the first third of the time.
  #expect(notes[2].start < 5.0 / 3 && notes[3].start > 2.5)
}

@Test func aGridSoundsRowByRow() throws {
  let columns = try [[0.0, 2], [1, 4]].map {
    try Series(name: "C\($0[0])", labels: ["a", "b"], values: $0)
  }
  let map = try HeatMap(columns: columns, title: "T")
  #expect(try notes(map).map(\.from) == [0, 0.25, 0.5, 1])
  #expect(try Score(of: map).passages[0].cues.filter { $0.cue == .tick }.map(\.seconds) == [2.5])
}
