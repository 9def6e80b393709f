import AudioGraphKit

/// Places the cues of a passage: its ends, the calendar, and holes in the data.
enum Marks {
  /// Cues closer than this would run together into a buzz.
  private static let leastGap: Double = 0.05

  static func cues(
    of study: Study, points: Range<Int>, _ timeline: Timeline, _ ticks: SoundOptions.Ticks,
    breaks: [Int]? = nil
  ) -> [(seconds: Double, cue: Cue)] {
    guard ticks != .silent else { return [] }
    let series = study.series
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
    let period = Period(rawValue: ticks.name) ?? handful(in: series.domain)
    var cues =
      placed(breaks ?? period.map(series.domain.periodEnds)?.map { $0 + 1 } ?? [], .tick)
      + placed(study.holes.map { $0 - study.first }, .hole)
    let end = timeline.duration - Cue.boundary.sound.seconds
    if end > 0.2, points.lowerBound == 0 { cues.append((0, .boundary)) }
    if end > 0.2, points.upperBound == series.count { cues.append((end, .boundary)) }
    return cues.sorted { $0.seconds < $1.seconds }
  }

  /// Returns the shortest period that gives at most about a dozen ticks, with points between them.
  static func handful(in domain: Domain) -> Period? {
    let span = domain.distance(from: 0, to: domain.count - 1)
    return Period.allCases.first {
      span <= 14 * $0.typicalSeconds && domain.periodEnds($0).count * 2 <= domain.count
    }
  }
}
