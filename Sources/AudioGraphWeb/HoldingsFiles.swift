import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

/// Which of the files gives the portfolio, when newer holdings come among older ones.
struct HoldingsFiles {
  private(set) var chosen: String
  /// Earlier downloads of the chosen file, which it replaces.
  private(set) var spent: [String] = []
  /// Earlier downloads of the other holdings.
  private(set) var outdated: [String] = []
  /// Other holdings. Adding them could count a share twice, so they are only told.
  private(set) var uncounted: [String] = []

  /// A later download stands in for `wanted`, which may itself be gone.
  init?(wanted: String, in request: FormRequest) {
    func stem(_ name: String) -> String { Import.title(of: name).stem }
    let (names, options) = (request.shelf.names, request.importOptions)
    guard wanted != FormRequest.noHoldings,
      let first = names.firstIndex(of: wanted)
        ?? names.firstIndex(where: { stem($0) == stem(wanted) })
    else { return nil }
    chosen = names[first]
    guard var own = (try? request.ledger(at: chosen, options: options))?.ledger else { return }
    var priced = options
    priced.allowsAbsentSeries = names.count > 1
    for (place, name) in names.enumerated() where place != first {
      let found = try? request.read([name], options: priced)[0].get()
      let isCopy = stem(name) == stem(wanted) && place > first
      guard found?.series.contains(where: { $0.domain.isDated }) != true,
        let other = try? request.ledger(at: name, options: options), other.isEvident || isCopy
      else { continue }
      if other.ledger.isSnapshot(like: own) {
        // The earlier one stays among the files, and gives a history.
        if other.ledger.date?.seconds ?? 0 > own.date?.seconds ?? 0 {
          (chosen, own) = (name, other.ledger)
        }
      } else if isCopy, other.ledger.replaces(own) {
        spent.append(chosen)
        (chosen, own) = (name, other.ledger)
      } else {
        for old in uncounted where stem(old) == stem(name) {
          let earlier = try? request.ledger(at: old, options: options)
          if earlier.map({ other.ledger.replaces($0.ledger) }) == true { outdated.append(old) }
        }
        uncounted = uncounted.filter { !outdated.contains($0) } + [name]
      }
    }
  }

  /// Other holdings are a question when they come, and until a file has been chosen.
  func problems(isSettled: Bool) -> [Problem] {
    let name = Message.file(chosen)
    let replaced = Problem.note(
      Message("app-holdings-replaced", ["file": name, "old": .sample(spent, limit: 3)]))
    let others = Problem(
      Message("app-holdings-uncounted", ["file": name, "others": .sample(uncounted, limit: 3)]),
      as: .note, remedy: isSettled ? nil : Message("app-holdings-which"),
      options: [Option.holdings.name], values: [chosen] + uncounted)
    return (spent.isEmpty ? [] : [replaced])
      + (uncounted.isEmpty ? [] : [isSettled ? others : others.asQuestion])
  }
}

extension Ledger {
  /// Whether it is the same account again. Trades must go as far back, or some would be lost.
  fileprivate func replaces(_ old: Ledger) -> Bool {
    let (own, earlier) = (
      Set(securities.map { $0.identifier }), Set(old.securities.map { $0.identifier })
    )
    let (start, oldStart) = (trades.map { $0.day }.min(), old.trades.map { $0.day }.min())
    return own.intersection(earlier).count * 2 > min(own.count, earlier.count)
      && trades.isEmpty == old.trades.isEmpty && trades.count >= old.trades.count
      && start?.seconds ?? 0 <= oldStart?.seconds ?? 0
      && date?.seconds ?? .max >= old.date?.seconds ?? .min
  }
}
