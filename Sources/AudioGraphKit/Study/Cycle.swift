/// A pattern that repeats.
package struct Cycle: Sendable {
  /// The points in one repeat.
  package let points: Int
  /// The calendar's period, where that is the repeat.
  let period: Period?
  /// A time in the part of that period where the pattern peaks.
  let peak: Timestamp?
  /// The usual distance from its bottom to its top.
  let height: Double
  /// The change from the mean of the first repeat to that of the last.
  let change: Change
  /// How far the means of all its repeats lie apart.
  let drift: Double
}

extension Study {
  /// Each lag that is tried is longer than the last by one part in so many.
  private static let lagGrowth: Int = 80
  /// How many changes give a spread, and how many points a peak.
  private static let samples: (changes: Int, points: Int) = (200, 5000)
  /// Changes spread by at least this share of the range, or the rounding of a straight line would pass
  /// for a pattern.
  private static let leastSpread: Double = 0.01
  /// A cycle needs so many points, so many repeats, and so many points in each.
  private static let leastCycle: (points: Int, repeats: Int, lag: Int) = (12, 3, 3)
  /// A repeat within this share of a day, a week or a year is one.
  private static let calendarSlack: Double = 0.06
  /// As shares of the widest spread: values a repeat apart are within the first and, with fewer
  /// repeats than are sure, the second. Two repeats apart they are within the third, and one and a half
  /// apart beyond the fourth.
  private static let alike: (usual: Double, few: Double, twice: Double, between: Double) = (
    0.35, 0.15, 0.5, 0.6
  )
  private static let sureRepeats: Int = 5
  private static let months: Int = 12

  func findCycle() -> Cycle? {
    guard domain.isOrdered, range > 0, let found = repeatLength() else { return nil }
    func period(at step: Double) -> Period? {
      [Period.day, .week, .year].first {
        domain.isDated
          && (Double(found) * step / Double($0.typicalSeconds) - 1).magnitude < Self.calendarSlack
      }
    }
    // Where some of the line is sparser, the repeat was found at its usual pace.
    let mean = Double(domain.distance(from: first, to: last)) / Double(last - first)
    let step = period(at: mean) == nil && domain.isDated ? Double(cadence.seconds) : mean
    let period = period(at: step)
    let points = period.map { Int((Double($0.typicalSeconds) / step).rounded()) } ?? found
    let starts = Array(stride(from: first, through: last + 1 - points, by: points))
    let means = (starts + [last + 1 - points]).map { profile.mean($0..<$0 + points) }
    let heights = starts.map { start in
      let ends = values.extremes(in: start..<start + points)
      return values[ends.high] - values[ends.low]
    }
    return Cycle(
      points: points, period: period, peak: period.flatMap { peak(of: $0, points: points) },
      height: heights.sorted()[heights.count / 2],
      change: Change(
        from: means[0], to: means[means.count - 1],
        allowsPercent: allowsPercent && !whole.isOfUnknownKind),
      drift: (means.max() ?? 0) - (means.min() ?? 0))
  }

  /// Returns the least lag at which values are far more alike than they are half as far apart.
  /// That is never so of a price that wanders, whose changes only grow with the lag.
  private func repeatLength() -> Int? {
    // Months are known to come round, so two years of them can show it, though not of a price.
    let hasTwoYears =
      cadence.period == .month && holes.isEmpty && !series.measure.isPrice
      && series.count >= 2 * Self.months
    let longest = max(series.count / Self.leastCycle.repeats, hasTwoYears ? Self.months : 0)
    func lags(from start: Int, through end: Int) -> [Int] {
      Array(sequence(first: start) { $0 + max(1, $0 / Self.lagGrowth) }.prefix { $0 <= end })
    }
    var widest = 0.0
    for lag in lags(from: 1, through: longest) where series.count >= Self.leastCycle.points {
      let here = spread(atLag: lag)
      widest = max(widest, here)
      // Three repeats may be chance, unless they are very alike.
      let likeness = lag * Self.sureRepeats > series.count ? Self.alike.few : Self.alike.usual
      guard lag >= Self.leastCycle.lag, here < likeness * widest else { continue }
      let near = lags(from: lag, through: min(longest, lag + lag / 2))
      let best = near.map { ($0, spread(atLag: $0)) }.min { $0.1 < $1.1 }?.0 ?? lag
      let isRepeated =
        (best * Self.leastCycle.repeats > series.count
          ? best == Self.months : spread(atLag: 2 * best) < Self.alike.twice * widest)
        && spread(atLag: best + best / 2) > Self.alike.between * widest
      return isRepeated ? best : nil
    }
    return nil
  }

  /// Returns the variance of the changes over a lag, which a steady trend adds nothing to.
  private func spread(atLag lag: Int) -> Double {
    let isRelative = allowsPercent
    return series.values.scan { values in
      let starts = values.count - lag
      let count = min(starts, Self.samples.changes)
      var (sum, squares) = (0.0, 0.0)
      for draw in 0..<count {
        // Steps of the golden ratio fall into step with no cycle.
        let turn = Double(draw) * 0.618_033_988_75
        let start = count == starts ? draw : Int((turn - Double(Int(turn))) * Double(starts))
        let (from, to) = (values[start], values[start + lag])
        let change = isRelative ? (to - from) / (to + from) : to - from
        (sum, squares) = (sum + change, squares + change * change)
      }
      let least = Self.leastSpread * (isRelative ? range / (2 * self.values[high]) : range)
      return max((squares - sum * sum / Double(count)) / Double(count), least * least)
    }
  }

  /// Returns a time in the month, weekday or hour that stands highest above its surroundings.
  private func peak(of period: Period, points: Int) -> Timestamp? {
    var parts: [Int: (sum: Double, count: Double, time: Timestamp)] = [:]
    for index in stride(
      from: first + points / 2, through: last - points / 2,
      by: series.count / Self.samples.points | 1)
    {
      guard let time = domain.time(at: index) else { continue }
      let part = period == .year ? time.month : period == .week ? time.weekday : time.hour
      let start = min(index - points / 2, last + 1 - points)
      let (sum, count, _) = parts[part] ?? (0, 0, time)
      parts[part] = (sum + values[index] - profile.mean(start..<start + points), count + 1, time)
    }
    return parts.values.max { ($0.sum / $0.count, $1.time) < ($1.sum / $1.count, $0.time) }?.time
  }
}
