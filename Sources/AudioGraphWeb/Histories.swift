import AudioGraphImport
import AudioGraphKit

/// Makes one history of each morning's downloads of a series, and finds the files that add nothing.
struct Histories {
  private struct History {
    var series: Series
    /// Its files, by their places, with what each gave.
    var sources: [(file: Int, series: Series)]

    var newest: Int { sources.map { $0.file }.max() ?? 0 }
  }

  /// With no symbol, a download must start within so many days of the last one's end.
  private static let longestBreak: Int = 5

  /// What each file now gives. A history comes from its newest file.
  private(set) var imports: [String: Import] = [:]
  /// The files whose every date is also in another.
  private(set) var spent: [String] = []

  /// Takes the files in the order of their coming. What is kept loses the number of its copy, since
  /// the first download may be gone.
  init(_ files: [(name: String, found: Import)], areKept: Bool) {
    var all: [(file: Int, place: Int, series: Series)] = []
    for (file, entry) in files.enumerated() {
      all += entry.found.series.enumerated().map { (file: file, place: $0, series: $1) }
    }
    let dated = all.filter { $0.series.domain.isDated && !$0.series.isBalance }
    var kept: [[Series?]] = files.map { entry in entry.found.series.map { Optional($0) } }
    var needs = files.map { $0.found.series.count }
    // A doubt about one file's dates is a doubt about which others it covers.
    let isSure = files.map { entry in !entry.found.report.warnings.contains { $0.isQuestion } }
    // A heading such as "Sales" names a series in any file, so the file's name or a symbol must agree.
    let groups = Portfolio.grouped(dated) { entry -> [String] in
      let owner = entry.series.symbol ?? Import.title(of: files[entry.file].name)
      return [owner.stem.folded, entry.series.name.stem, entry.series.column ?? ""]
    }
    for group in groups {
      let histories = Self.join(group.map { (file: $0.file, series: $0.series) })
      for history in histories where history.sources.count > 1 || (areKept && histories.count == 1)
      {
        for source in history.sources {
          let own = group.first { $0.file == source.file && $0.series.name == source.series.name }
          let isHost = source.file == history.newest
          if let own { kept[own.file][own.place] = isHost ? history.series : nil }
        }
        guard history.sources.allSatisfy({ isSure[$0.file] }) else { continue }
        for file in Self.covered(in: history) { needs[file] -= 1 }
      }
    }
    for (file, entry) in files.enumerated() {
      var found = entry.found
      found.series = kept[file].compactMap { $0 }
      imports[entry.name] = found
      if needs[file] == 0, !entry.found.series.isEmpty { spent.append(entry.name) }
    }
  }

  /// "download" and "download (1)" may be any two stocks, so they must agree where they overlap, or
  /// else one must go on from the other.
  private static func join(_ group: [(file: Int, series: Series)]) -> [History] {
    var histories: [History] = []
    for source in group.sorted(by: { ($0.series.start, $0.file) < ($1.series.start, $1.file) }) {
      var series = source.series
      if series.name != series.name.stem { series.name = series.name.stem }
      let place = histories.firstIndex { history in
        let gap = series.start.dayNumber - history.series.end.dayNumber
        let goesOn =
          histories.count == 1 && series.start > history.series.end
          && (gap <= longestBreak || series.symbol != nil || Security.isTicker(series.name))
        return !history.sources.contains { $0.file == source.file }
          && (goesOn || series.sharesCloses(with: history.series))
      }
      if let place, case let old = histories[place],
        let whole = Series(
          joining: source.file > old.newest ? [old.series, series] : [series, old.series]),
        whole.start == old.series.start
      {
        histories[place] = History(series: whole, sources: old.sources + [source])
      } else {
        histories.append(History(series: series, sources: [source]))
      }
    }
    // Those that did not join are told apart by the numbers of their copies.
    for place in histories.indices where histories.count > 1 {
      histories[place].series.name = histories[place].sources[0].series.name
    }
    return histories
  }

  /// Returns the files that a history can do without, the oldest going first.
  private static func covered(in history: History) -> [Int] {
    guard history.sources.count > 1 else { return [] }
    let sources = history.sources.sorted { ($0.series.end, $0.file) < ($1.series.end, $1.file) }
    let times = sources.map { source in
      source.series.indices.compactMap { source.series.domain.time(at: $0)?.seconds }
    }
    var holders: [Seconds: Int] = [:]
    for own in times { for time in own { holders[time, default: 0] += 1 } }
    return sources.indices.dropLast().compactMap { place in
      guard sources[place].file != history.newest,
        times[place].allSatisfy({ holders[$0, default: 0] > 1 })
      else { return nil }
      for time in times[place] { holders[time, default: 0] -= 1 }
      return sources[place].file
    }
  }
}

extension Series {
  fileprivate var start: Timestamp { domain.time(at: 0) ?? Timestamp(seconds: 0) }
  fileprivate var end: Timestamp { domain.time(at: count - 1) ?? Timestamp(seconds: 0) }
}

extension String {
  /// A title without the number of its copy: "PFE" for "PFE (12)". Four digits would be a year.
  var stem: String {
    guard last == ")", let open = lastIndex(of: "("), open > startIndex,
      case let number = self[open...].dropFirst().dropLast(), (1...3).contains(number.count),
      number.allSatisfy({ $0.isNumber })
    else { return self }
    return self[..<open].trimmed
  }
}
