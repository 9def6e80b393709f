/// A stretch that ends at the latest point.
package enum Lookback: CaseIterable, Sendable {
  case week, month, yearToDate, year
}

/// The deepest fall from any high.
package struct Drawdown: Sendable {
  package let peak: Int
  package let trough: Int
  /// The first later point at or above the peak.
  package let recovery: Int?
}

extension Analysis {
  /// Returns the point that a return is measured from, if the data has one near that date.
  package func base(of lookback: Lookback) -> Int? {
    guard let end = series.time(at: last), cadence.isIntraday || cadence.period != nil else {
      return nil
    }
    let (target, period): (Seconds, Period) =
      switch lookback {
      case .week: (end.adding(days: -7).seconds, .week)
      case .month: (end.adding(months: -1).seconds, .month)
      case .yearToDate: (Period.year.span(around: end.seconds).lowerBound - 1, .quarter)
      case .year: (end.adding(months: -12).seconds, .year)
      }
    guard cadence.seconds * 9 < period.typicalSeconds * 10 else { return nil }
    // Monthly points fall on days that differ, so the month is what must match.
    let isMonthly = cadence.seconds > 20 * Timestamp.secondsPerDay
    guard !isMonthly || isSingleStep(to: last) else { return nil }
    let month = Period.month.span(around: target)
    let window =
      isMonthly
      ? month.lowerBound...month.upperBound - 1
      : target - (cadence.period == .week ? 7 : 4) * Timestamp.secondsPerDay...target
    return series.index(atOrBefore: window.upperBound).flatMap {
      window.contains(series.keys[$0]) ? $0 : nil
    }
  }

  /// The point that a stock list measures the latest change from: for times, the day before's last.
  package var rowBase: Int? {
    guard isOrdered, last > 0 else { return nil }
    let midnight = Period.day.span(around: series.keys[last]).lowerBound
    return cadence.isIntraday ? series.index(atOrBefore: midnight - 1) ?? 0 : last - 1
  }

  package func drawdown() -> Drawdown? {
    values.scan { values in
      var (peak, deepest) = (0, 0.0)
      var found: (peak: Int, trough: Int)?
      for index in values.indices {
        if values[index] >= values[peak] { peak = index }
        let fall = values[peak] - values[index]
        let depth = allowsPercent ? fall / values[peak] : fall
        if depth > deepest { (deepest, found) = (depth, (peak, index)) }
      }
      return found.map { peak, trough in
        let recovery = values[trough...].firstIndex { $0 >= values[peak] }
        return Drawdown(peak: peak, trough: trough, recovery: recovery)
      }
    }
  }

  /// Returns the mean size of a step: a fraction, or an amount where percentages mislead.
  package func meanMove() -> Double {
    var total = 0.0
    forEachMove { _, size in total += size.magnitude }
    return total / Double(max(last, 1))
  }

  /// Returns the point of heaviest volume and its multiple of the mean, if that is 3 or more.
  /// Volumes before a split may count other shares, so they are left out.
  package func unusualVolume() -> (index: Int, multiple: Double, since: Int)? {
    guard let volumes = series.bars[.volume] else { return nil }
    let splits = series.splits.filter { $0.key <= series.keys[last] }
    let since = splits.last.flatMap { series.index(atOrBefore: $0.key) } ?? 0
    let known = volumes[since...].lazy.filter { $0 >= 0 }
    let count = known.count
    guard count >= 20 else { return nil }
    let heaviest = volumes.extremes(in: since..<series.count).high
    let multiple = volumes[heaviest] / (known.reduce(0, +) / Double(count))
    return multiple >= 3 ? (heaviest, multiple, since) : nil
  }

  /// Returns the bar that reached furthest beyond the extreme close, if any did.
  package func tradedExtreme(_ field: BarField) -> Int? {
    guard let found = series.bars[field]?.extremes(in: 0..<series.count) else { return nil }
    let index = field == .high ? found.high : found.low
    guard let value = series.bar(field, at: index) else { return nil }
    // Some exports write zero for a low that they do not know.
    let isBeyond =
      field == .high ? value > values[high] : value < values[low] && (value > 0 || !allowsPercent)
    return isBeyond ? index : nil
  }
}
