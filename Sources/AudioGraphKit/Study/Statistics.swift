/// The deepest fall from any high.
package struct Drawdown: Sendable {
  package let fall: Move
  /// The first later point at or above the peak.
  package let recovery: DataPoint?
}

extension Study {
  /// A return must span more than so many tenths of a step, or no point could stand for its start.
  private static let leastStepTenths: Seconds = 8
  /// How many days a base may be from its date: among weekly points, for a week's return, and else.
  private static let baseSlack: (weekly: Int, ofWeek: Int, other: Int) = (7, 3, 4)

  /// Returns the point that a return up to a point, or the last in view, is measured from, if one
  /// is near enough to the date. It may lie before the window.
  func base(of lookback: Lookback, at point: Int? = nil) -> Int? {
    let last = point ?? last
    let history = domain.part(0..<last + 1, missingIn: Span())
    guard let end = domain.time(at: last), cadence.isIntraday || cadence.period != nil,
      let span = lookback.span(in: history, cadence: cadence),
      let base = history.indices(in: span).first, let start = domain.time(at: base), base < last
    else { return nil }
    let date = lookback.date(before: end)
    let length =
      lookback == .yearToDate ? Period.quarter.typicalSeconds : end.seconds - date.seconds
    guard cadence.seconds * Self.leastStepTenths < length * 10,
      lookback != .yearToDate || start <= date
    else {
      return nil
    }
    if cadence.isMonthlyOrLonger {
      return isSingleStep(to: last) && Period.month.times(around: date).contains(start) ? base : nil
    }
    let (weekly, ofWeek, other) = Self.baseSlack
    let slack = cadence.period == .week ? weekly : lookback == .week ? ofWeek : other
    return abs(start.dayNumber - date.dayNumber) <= slack ? base : nil
  }

  /// The move that a stock list gives: the last step or, for times, that from the day before.
  package var latestMove: Move? {
    guard domain.isOrdered, last > first, !whole.isApproximate else { return nil }
    guard cadence.isIntraday, let end = domain.time(at: last) else {
      return move(from: last - 1, to: last)
    }
    let before = domain.index(atOrBefore: .time(end.midnight.adding(seconds: -1)))
    return move(from: max(first, before ?? 0), to: last)
  }

  /// A list gives the change over the window if one was asked for, and else the latest.
  package var listedMove: Move? {
    isConfined && last > first ? move(from: first, to: last) : latestMove
  }

  func drawdown() -> Drawdown? {
    let (window, isRelative) = (window, allowsPercent)
    let found = values.scan { values in
      var (peak, deepest) = (window.lowerBound, 0.0)
      var found: (peak: Int, trough: Int)?
      for index in window {
        if values[index] >= values[peak] { peak = index }
        let fall = values[peak] - values[index]
        let depth = isRelative ? fall / values[peak] : fall
        if depth > deepest { (deepest, found) = (depth, (peak, index)) }
      }
      return found
    }
    return found.map { peak, trough in
      let recovery = values.scan { values in (trough...last).first { values[$0] >= values[peak] } }
      return Drawdown(fall: move(from: peak, to: trough), recovery: recovery.map { whole[$0] })
    }
  }

  package var medianValue: Double { series.values.sorted().middle }

  /// Returns the point of heaviest volume and its multiple of the mean, if that is heavy.
  /// Volumes before a split may count other shares, so they are left out.
  func unusualVolume() -> (index: Int, multiple: Double, isSinceSplit: Bool)? {
    guard let volumes = series.bars[.volume] else { return nil }
    let since = series.splits.last { $0.index < series.count }?.index ?? 0
    let known = volumes[since...].lazy.filter { $0 >= 0 }
    let count = known.count
    guard count >= Self.leastScatter else { return nil }
    let heaviest = volumes.extremes(in: since..<series.count).high
    let multiple = volumes[heaviest] / (known.reduce(0, +) / Double(count))
    return multiple >= Self.heavy.ofMean ? (first + heaviest, multiple, since > 0) : nil
  }

  /// Returns a point's volume over the usual one before it, back to the last split.
  func volumeMultiple(at index: Int) -> Double? {
    guard let volumes = whole.bars[.volume], volumes[index] >= 0 else { return nil }
    let since = whole.splits.last { $0.index <= index }?.index ?? 0
    let earlier = volumes[max(since, index - Self.usualVolume.points)..<index].filter { $0 > 0 }
      .sorted()
    guard earlier.count >= Self.usualVolume.least else { return nil }
    return volumes[index] / earlier.middle
  }

  /// Returns the bar that reached furthest beyond the extreme close, if any did.
  func traded(_ extreme: Extreme) -> (index: Int, price: Double)? {
    let field: BarField = extreme == .highest ? .high : .low
    guard let found = whole.bars[field]?.extremes(in: Range(window)) else { return nil }
    let index = field == .high ? found.high : found.low
    guard let price = whole.bar(field, at: index) else { return nil }
    // Some exports write zero for a low that they do not know.
    let isBeyond =
      field == .high ? price > values[high] : price < values[low] && (price > 0 || !allowsPercent)
    return isBeyond ? (index, price) : nil
  }
}
