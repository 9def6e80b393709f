import AudioGraphImport
import AudioGraphKit

/// The kind of chart that `--kind` asks for, or that the files show.
struct Charting {
  private var wish: Figures.Request
  private let paths: [String]
  /// A command that takes no `--kind` tells each series by itself.
  private let isChosen: Bool
  private let note: (String) -> Void

  init(_ request: some Request, _ files: DataFiles, isChosen: Bool) {
    wish = Figures.Request(kind: request.kind)
    (paths, self.isChosen, note) = (files.paths, isChosen, request.note)
    wish.isOneTable = paths.count == 1 && files.table != nil
    wish.title = request[.title]?.printable ?? (wish.isOneTable ? files.table?.title : nil)
    guard wish.isOneTable, let report = files.table?.report else { return }
    wish.isTurned = report.isTransposed
    if request[.title] == nil {
      wish.isTitleAssumed = true
      wish.labelHeading = report.columns.first { $0.role == .label }?.name
    }
  }

  /// Tells how to get another kind where one is likely, and of any series that is not shown.
  func figure(of studies: [Study]) throws(Failure) -> any Figure {
    guard isChosen else { return Figures.of(studies) }
    let choice: Figures.Choice
    do {
      choice = try Figures.choose(studies, wish)
    } catch {
      throw Failure(English.refusal(error)).in(paths)
    }
    let shown = Set(choice.figure.sources.map { $0.series.name })
    let hidden = studies.map { $0.series.name }.filter { !shown.contains($0) }
    if !hidden.isEmpty, hidden.count < studies.count { note(English.notShown(hidden)) }
    if wish.isOneTable, choice.figure.kind == .line, studies.count > 1, studies[0].couldBeAxis {
      note(English.takenByRow(axis: studies[0].series.name))
    } else if let other = choice.other {
      note(English.taken(as: choice.figure.kind, or: other))
    }
    return choice.figure
  }
}
