/// The doubts in view: the one that matters most, and what leaving them out would change.
package struct Doubts: Sendable {
  enum Effect: Sendable {
    case last(DataPoint)
    case first(DataPoint)
    case extreme(Extreme, DataPoint)
    case everything
    /// Neither the ends nor the extremes would change.
    case slight
  }

  let main: Doubt
  /// Its first point in view.
  let point: DataPoint
  let effect: Effect
  /// The first point of each other doubt, and where it is in the file.
  let others: [(point: DataPoint, source: Doubt.Source?)]
}

extension Study {
  /// How many kinds of marked point are told, since each takes a sentence.
  private static let mostRemarks: (short: Int, long: Int) = (2, 3)

  /// Whether it doubts rows of a file, which `--skip-doubts` would leave out.
  package var hasDoubtedRows: Bool { doubts?.main.source != nil }

  var doubts: Doubts? {
    // A spike in a measure is no flaw. It is its source that is doubted.
    guard whole.origin == nil else { return nil }
    let all = foundDoubts.value {
      whole.doubts ?? DoubtSearch.doubts(in: whole)
    }
    func setsDates(_ doubt: Doubt) -> Bool {
      if case .dateOrder = doubt.cause { true } else { false }
    }
    let seen = all.filter { $0.points.overlaps(window) || setsDates($0) }
    guard !seen.isEmpty else { return nil }
    let doubted = Set(seen.flatMap { $0.points })
    let sound = window.filter { !doubted.contains($0) }
    let (touched, effect) = effect(ofKeeping: sound)
    let main = seen.first(where: setsDates) ?? seen.first { $0.points.contains(touched) } ?? seen[0]
    func start(_ doubt: Doubt) -> DataPoint { whole[first.clamped(to: doubt.points)] }
    return Doubts(
      main: main, point: start(main), effect: setsDates(main) ? .everything : effect,
      others: seen.filter { $0.points != main.points }.map { (start($0), $0.source) })
  }

  private func effect(ofKeeping sound: [Int]) -> (touched: Int, Doubts.Effect) {
    guard let start = sound.first, let end = sound.last,
      let least = sound.min(by: { values[$0] < values[$1] }),
      let most = sound.min(by: { values[$0] > values[$1] })
    else { return (first, .everything) }
    if domain.isOrdered, end != last { return (last, .last(whole[end])) }
    if domain.isOrdered, start != first { return (first, .first(whole[start])) }
    if values[most] != values[high] { return (high, .extreme(.highest, whole[most])) }
    return values[least] != values[low] ? (low, .extreme(.lowest, whole[least])) : (first, .slight)
  }

  /// The points in view that their file marks, by what it marks them as.
  func remarks(_ length: Length) -> [Caveat] {
    let seen = whole.remarks.filter { window.contains($0.index) }.map {
      Remark(index: $0.index, meaning: $0.meaning.family)
    }
    var told: Set<Remark.Meaning> = []
    // The latest first, since that is where forecasts are.
    let meanings = seen.reversed().map { $0.meaning }.filter { told.insert($0).inserted }
    return meanings.prefix(length == .short ? Self.mostRemarks.short : Self.mostRemarks.long).map {
      meaning in
      let indices = seen.filter { $0.meaning == meaning }.map { $0.index }
      let (start, end) = (indices[0], indices[indices.count - 1])
      return .marked(
        meaning, first: whole[start], last: whole[end], count: indices.count,
        isRun: end - start < indices.count)
    }
  }
}
