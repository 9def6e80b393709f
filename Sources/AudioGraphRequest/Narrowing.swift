import AudioGraphKit

extension [Series] {
  /// More lines than this, of several measures for several places, make no one chart.
  private static let mostMixed: Int = 6

  /// Returns what to chart of one table that has several measures for each of its places, and the
  /// headings of the measures that are then left out.
  func narrowed() -> (series: [Series], kept: String, others: [String])? {
    var headings: [String] = []
    var counts: [String: Int] = [:]
    for series in self {
      guard let heading = series.column, series.owner != nil, !series.measure.isPrice else {
        return nil
      }
      if counts[heading] == nil { headings.append(heading) }
      counts[heading, default: 0] += 1
    }
    let most = counts.values.max() ?? 0
    // A measure that few places have, or that is zero in most, would hide most of the table.
    let common = headings.filter { counts[$0] ?? 0 > most / 2 }
    func isTelling(_ heading: String) -> Bool {
      self.count { $0.column == heading && $0.values.contains { $0 != 0 } } > most / 2
    }
    guard headings.count > 1, most > 1, count > Self.mostMixed,
      let kept = common.first(where: HeadingSense.isWhole) ?? common.first(where: isTelling)
        ?? common.first
    else { return nil }
    let chosen = filter { $0.column == kept }.map { series in
      var named = series
      named.name = series.owner ?? series.name
      return named
    }
    return (chosen, kept, headings.filter { $0 != kept })
  }

  /// Calls each by only what tells it from the rest: its place, or its measure without what all the
  /// headings start with.
  var calledShort: [Series] {
    let topics = compactMap { $0.topic }
    guard count > 1, topics.count == count else { return self }
    let isOnePlace = allSatisfy { $0.owner == self[0].owner }
    guard isOnePlace || allSatisfy({ $0.column == self[0].column }) else { return self }
    let stem = isOnePlace ? Self.stem(of: topics) : []
    return zip(self, topics).map { series, topic in
      var short = series
      guard isOnePlace ? series.owner != nil || !stem.isEmpty : series.owner != nil else {
        return series
      }
      short.shorten(
        to: isOnePlace
          ? topic.words.dropFirst(stem.count).joined(separator: " ") : series.owner ?? "")
      if !stem.isEmpty { short.topic = stem.joined(separator: " ").dropLast().trimmed }
      return short
    }
  }

  /// Returns the words that all the headings start with, up to a dash or a colon.
  private static func stem(of headings: [String]) -> [String] {
    let all: [[String]] = headings.map { $0.words }
    var (stem, place): ([String], Int) = ([], 0)
    while all.allSatisfy({ place + 1 < $0.count && $0[place] == all[0][place] }) {
      if all[0][place] == "-" || all[0][place].hasSuffix(":") {
        stem = [String](all[0].prefix(place + 1))
      }
      place += 1
    }
    return stem
  }
}
