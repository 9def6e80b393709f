import AudioGraphKit

/// What a sheet's cells do not show, gathered while its rows are read.
final class SheetNotes {
  /// A count that a second scan of the same rows leaves alone.
  struct Tally {
    fileprivate var count: Int = 0
    fileprivate var first: Int = 0
    private var last: Int = 0

    mutating func add(_ more: Int, at row: Int) {
      guard more > 0, row > last else { return }
      if count == 0 { first = row }
      (count, last) = (count + min(more, Limits.rows - count), row)
    }
  }

  var hiddenRows: Tally = Tally()
  var uncalculated: Tally = Tally()
}

extension Sheet {
  var warnings: [Problem] {
    let hidden = notes.hiddenRows
    let problem = Problem(
      Message(
        "import-hidden-rows",
        ["count": .count(hidden.count), "sheet": .quoted(name), "place": hidden.place]),
      as: .note, remedy: Message("import-hidden-rows-remedy"))
    return (hidden.count > 0 ? [problem] : []) + (uncalculated.map { [$0] } ?? [])
  }

  /// Returns an error with its likely cause, if formulas left cells empty.
  func explaining(_ error: ImportError) -> ImportError {
    guard let uncalculated, !error.isOfStatement else { return error }
    return error.adding(.sentences([uncalculated.cause, uncalculated.remedies.first?.text]))
  }

  private var uncalculated: Problem? {
    let tally = notes.uncalculated
    guard tally.count > 0 else { return nil }
    return Problem(
      Message(
        "import-uncalculated",
        ["count": .count(tally.count), "sheet": .quoted(name), "place": tally.place]),
      as: .note, remedy: Message("import-uncalculated-remedy"))
  }
}

extension SheetNotes.Tally {
  fileprivate var place: Message { Place(unit: .row, number: first).message }
}
