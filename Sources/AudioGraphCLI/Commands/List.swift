import AudioGraphKit

/// `list`: one line for each stock, favorites first.
struct List {
  let arguments: Arguments

  func run() throws {
    let input = try Input(arguments, tolerant: true)
    let favorites = Set(arguments.settings.favorites)
    let rows = Watchlist.ordered(input.series, favorites: favorites, identifier: \.identifier).map {
      (analysis: Analysis($0), isFavorite: favorites.contains($0.identifier))
    }
    let lines = rows.map { $0.analysis.say(.row(isFavorite: $0.isFavorite)).written }
    if arguments.wantsJSON {
      let items = zip(rows, lines).map { row, line -> JSON in
        let (analysis, series) = (row.analysis, row.analysis.series)
        let base = analysis.rowBase
        let change = base.map { analysis.change(from: $0, to: analysis.last).jsonMembers }
        return .members(
          [("text", .string(line)), ("favorite", .bool(row.isFavorite))] + series.jsonMembers
            + [
              ("last", series[analysis.last].json),
              ("previous", base.map { series[$0].json } ?? .null),
            ]
            + (change ?? [("change", .null), ("changePercent", .null)]))
      }
      try Console.print(JSON.object(["schema": .integer(1), "series": .array(items)]).text)
    } else {
      try Console.print(lines.joined(separator: "\n"))
    }
    input.tellCaveats()
    if input.isIncomplete { throw Failure.alreadyTold }
  }
}
