import AudioGraphKit
import AudioGraphRequest

/// `list`: one line for each stock, favorites first.
struct List {
  let arguments: Arguments

  private struct Row {
    let study: Study
    let isFavorite: Bool
    let text: String

    var json: JSON {
      let (series, move) = (study.series, study.latestMove)
      let window = study.domain.isOrdered ? study.change : nil
      return .members(
        [("text", .string(text)), ("favorite", .bool(isFavorite))] + series.jsonMembers
          + series.jsonEnds + [
            ("previous", move.map { series[$0.from.index - study.first].json } ?? .null),
            ("change", move.map { .number($0.change.amount) } ?? .null),
            ("changePercent", move?.change.jsonPercent ?? .null),
            ("windowChange", window.map { .number($0.amount) } ?? .null),
            ("windowChangePercent", window?.jsonPercent ?? .null),
          ])
    }
  }

  func run() throws {
    let input = try Input(arguments, tolerant: true)
    let favorites = Set(arguments.settings.favorites)
    let figures = ordered(input.figure, favorites: favorites)
    let rows = figures.map { figure in
      let isFavorite = favorites.contains(figure.study.series.identifier)
      return Row(
        study: figure.study, isFavorite: isFavorite,
        text: arguments.language.text(figure.study.writer().row(figure.row, isFavorite: isFavorite))
      )
    }
    try Console.print(
      arguments.wantsJSON
        ? JSON.object(["schema": .integer(1), "series": .array(rows.map(\.json))]).text
        : rows.map(\.text).joined(separator: "\n"))
    input.tellCaveats()
    if input.isIncomplete { throw Failure.alreadyTold }
  }

  private func ordered(_ figure: any Figure, favorites: Set<String>) -> [any Figure] {
    func highestFirst(_ key: (Study) -> Double?) -> [any Figure] {
      figure.members.map { ($0, key($0.study) ?? -.infinity) }.sorted { $0.1 > $1.1 }.map(\.0)
    }
    switch arguments[.sort] {
    case "name":
      return figure.members.sorted { $0.study.series.name.folded < $1.study.series.name.folded }
    case "change": return highestFirst { $0.listedMove?.change.size }
    case "value" where !figure.isRanked: return highestFirst { $0.values[$0.last] }
    default:
      return Watchlist.ordered(
        figure.members, favorites: figure.isRanked ? [] : favorites,
        identifier: \.study.series.identifier)
    }
  }
}
