import AudioGraphImport
import AudioGraphKit

/// The kind of chart that `--kind` asks for, or that the files show.
struct Charting {
  private var request: Figures.Request
  private let paths: [String]
  /// A command that takes no `--kind` tells each series by itself.
  private let isChosen: Bool

  init(_ arguments: Arguments, _ files: DataFiles) {
    request = Figures.Request(kind: arguments.kind)
    (paths, isChosen) = (files.paths, arguments.command.options.contains(.kind))
    request.isOneTable = paths.count == 1 && files.table != nil
    request.title = arguments[.title]?.printable ?? (request.isOneTable ? files.table?.title : nil)
    guard request.isOneTable, let report = files.table?.report else { return }
    request.isTurned = report.isTransposed
    if arguments[.title] == nil {
      request.isTitleAssumed = true
      request.labelHeading = report.columns.first { $0.role == .label }?.name
    }
  }

  /// Tells how to get another kind where one is likely, and of any series that is not shown.
  func figure(of studies: [Study]) throws(FileFailure) -> any Figure {
    guard isChosen else { return Figures.of(studies) }
    let choice: Figures.Choice
    do {
      choice = try Figures.choose(studies, request)
    } catch {
      throw FileFailure(paths: paths, cause: Failure.kind(error))
    }
    let shown = Set(choice.figure.sources.map(\.series.name))
    let hidden = studies.map(\.series.name).filter { !shown.contains($0) }
    if !hidden.isEmpty, hidden.count < studies.count { Console.note(English.notShown(hidden)) }
    if let other = choice.other { Console.note(English.taken(as: choice.figure.kind, or: other)) }
    return choice.figure
  }
}

extension Arguments {
  var kind: ChartKind? { self[.kind].flatMap(ChartKind.init) }
}
