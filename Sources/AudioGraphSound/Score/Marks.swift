import AudioGraphKit

/// Places the cues of a passage: its ends, the calendar, and holes in the data.
enum Marks {
  /// Cues closer than this would run together into a buzz.
  private static let leastGap: Double = 0.05

  static func cues(
    of analysis: Analysis, points: Range<Int>, _ timeline: Timeline, _ ticks: SoundOptions.Ticks
  ) -> [(seconds: Double, cue: Cue)] {
    guard ticks != .silent else { return [] }
    let series = analysis.series
    func placed(_ indices: [Int], _ cue: Cue) -> [(seconds: Double, cue: Cue)] {
      var last = -Double.infinity
      return indices.filter { $0 > points.lowerBound && $0 < points.upperBound }.compactMap {
        let time = min(
          timeline.boundary(before: $0 - points.lowerBound), timeline.duration - cue.sound.seconds)
        guard time >= 0, time - last >= max(leastGap, cue.sound.seconds) else { return nil }
        last = time
        return (time, cue)
      }
    }
    let period = series.precision == nil ? nil : Period(rawValue: ticks.name) ?? handful(in: series)
    var cues =
      placed(period.map(series.periodEnds)?.map { $0 + 1 } ?? [], .tick)
      + placed(analysis.holes(), .hole)
    let end = timeline.duration - Cue.boundary.sound.seconds
    if end > 0.2, points.lowerBound == 0 { cues.append((0, .boundary)) }
    if end > 0.2, points.upperBound == series.count { cues.append((end, .boundary)) }
    return cues.sorted { $0.seconds < $1.seconds }
  }

  /// Returns the shortest period that gives at most about a dozen ticks, with points between them.
  static func handful(in series: Series) -> Period? {
    let span = series.keys[series.count - 1] - series.keys[0]
    return Period.allCases.first {
      span <= 14 * $0.typicalSeconds && series.periodEnds($0).count * 2 <= series.count
    }
  }
}
