extension Series {
  /// The series that this one measures, or else itself.
  package var source: Series { if case .measured(_, let source) = origin { source } else { self } }

  package var indicator: Indicator {
    if case .measured(let indicator, _) = origin { indicator } else { .price }
  }

  /// Returns a measure of the source. It starts at the first point that has enough before it.
  package func measured(_ indicator: Indicator) throws(Indicator.Lack) -> Series {
    let source = source
    guard indicator != .price else { return source }
    guard source.domain.isOrdered else { throw .order }
    let (figures, kind) = try source.figures(of: indicator)
    let known = figures.indices.filter { Self.supports(figures[$0]) }
    guard !known.isEmpty else {
      throw indicator == .volume ? .volume : .points(needed: indicator.span)
    }
    var result = source.picking(known, values: known.map { figures[$0] }, bars: [:])
    (result.kind, result.origin) = (kind, .measured(indicator, of: source))
    (result.topic, result.isOfUnknownKind) = (nil, false)
    result.call(indicator, of: source, period: Cadence(of: source.domain).steadyPeriod)
    if indicator == .volume || indicator == .rsi { (result.currency, result.unit) = (nil, nil) }
    // Only prices are changed by a split, though volumes count other shares after it.
    if !result.measure.isPrice, indicator != .volume, source.adjustsSplits { result.splits = [] }
    return result
  }

  /// Returns one bar for each period, dated by its last point.
  package func regrouped(by period: Period) -> Series {
    let ends = domain.periodEnds(period)
    guard !ends.isEmpty else { return self }
    let groups = zip([-1] + ends, ends).map { $0 + 1..<$1 + 1 }
    func each(_ column: Column<Double>, _ join: (Double, Double) -> Double) -> [Double] {
      groups.map { column[$0].reduce(.nan) { $0.isNaN ? $1 : $1.isNaN ? $0 : join($0, $1) } }
    }
    var grouped: [BarField: [Double]] = [:]
    for (field, column) in bars {
      switch field {
      case .open: grouped[field] = groups.map { column[$0.lowerBound] }
      case .high: grouped[field] = each(column) { Swift.max($0, $1) }
      case .low where isBalance: grouped[field] = each(column) { Swift.min($0, $1) }
      case .low:
        grouped[field] = each(column) { $0 > 0 && $1 > 0 ? Swift.min($0, $1) : Swift.max($0, $1) }
      case .volume, .dividend: grouped[field] = each(column) { ($0 + $1).tidied }
      default: break
      }
    }
    // Dividends are reinvested on their own days, which the new bars no longer show.
    grouped[.adjustedClose] = totalReturns.map { all in ends.map { all[$0] } }
    let closes =
      kind == .return
      ? each(values) { ((100 + $0) * (100 + $1) / 100 - 100).tidied } : ends.map { values[$0] }
    var result = picking(ends, values: closes, bars: grouped)
    if ends.count < count { result.grouping = period }
    return result
  }

  /// What each point is worth with dividends reinvested, ending at the last value. Nil if unknown.
  var totalReturns: [Double]? {
    guard bars[.adjustedClose] != nil || bars[.dividend] != nil, measure.hasTrueZero,
      values.allSatisfy({ $0 > 0 })
    else { return nil }
    var shares: [Double]
    if let adjusted = bars[.adjustedClose], let known = indices.first(where: { adjusted[$0] > 0 }) {
      var factor = adjusted[known] / values[known]
      shares = indices.map {
        if adjusted[$0] > 0 { factor = adjusted[$0] / values[$0] }
        return factor
      }
    } else if let dividends = bars[.dividend], !isYearlyRate(dividends) {
      var held = 1.0
      shares = indices.map {
        if $0 > 0, dividends[$0] > 0 { held *= 1 + dividends[$0] / values[$0] }
        return held
      }
    } else {
      return nil
    }
    let last = shares[count - 1]
    for index in indices { shares[index] *= values[index] / last }
    return shares
  }

  /// Whether a dividend on most rows, too large to be paid so often, is what a year's came to.
  private func isYearlyRate(_ dividends: Column<Double>) -> Bool {
    let mostYield: Double = 0.12
    let paid = indices.filter { dividends[$0] > 0 }
    guard domain.isDated, count > 4, paid.count * 10 >= count * 9 else { return false }
    let years = Double(domain.distance(from: 0, to: count - 1) / Timestamp.secondsPerDay) / 365
    return Double(count) > 6 * years
      && paid.dropFirst().reduce(0) { $0 + dividends[$1] / values[$1] } > mostYield * years
  }

  /// Returns a figure for each point, with NaN where there is none yet.
  private func figures(of indicator: Indicator) throws(Indicator.Lack) -> ([Double], Kind) {
    let closes = values.array
    if indicator == .stepReturn || indicator == .drawdown {
      guard measure.hasTrueZero, closes.allSatisfy({ $0 > 0 }) else { throw .trueZero }
    }
    let level: Kind = measure.isClose ? .price : kind
    switch indicator {
    case .price: return (closes, kind)
    case .totalReturn:
      guard let totalReturns else { throw .dividends }
      return (totalReturns, level)
    case .stepReturn:
      return ([.nan] + zip(closes, closes.dropFirst()).map { ($1 - $0) / $0 * 100 }, .return)
    case .drawdown:
      var peak = 0.0
      let depths = closes.map { close -> Double in
        peak = Swift.max(peak, close)
        return (close - peak) / peak * 100
      }
      return (depths, .rate)
    case .volume: return (bars[.volume]?.array ?? [], .quantity)
    case .average(let length): return (closes.means(of: length), level)
    case .rsi:
      let steps = [.nan] + zip(closes, closes.dropFirst()).map { $1 - $0 }
      let gains = steps.map { $0 < 0 ? 0 : $0 }.smoothed(over: 14, weight: 1 / 14)
      let moves = steps.map { $0.magnitude }.smoothed(over: 14, weight: 1 / 14)
      return (zip(gains, moves).map { $1 == 0 ? 50 : 100 * $0 / $1 }, .scale)
    case .macd:
      return (zip(closes.smoothed(over: 12), closes.smoothed(over: 26)).map { $0 - $1 }, .scale)
    }
  }

  /// Returns a series with some of these points, and other figures at them.
  private func picking(_ points: [Int], values: [Double], bars: [BarField: [Double]]) -> Series {
    var picked = self
    picked.domain = domain.picking(points)
    (picked.columns, picked.traded) = (
      Columns(values: Column(values), bars: bars.mapValues(Column.init)), nil
    )
    picked.splits = splits.compactMap { split in
      var moved = split
      moved.index = points.partitionIndex { $0 >= split.index }
      return moved.index > 0 ? moved : nil
    }
    func place(_ index: Int) -> Int? {
      let place = points.partitionIndex { $0 >= index }
      return place < points.count && points[place] == index ? place : nil
    }
    picked.remarks = remarks.compactMap { old in
      place(old.index).map { Remark(index: $0, meaning: old.meaning) }
    }
    picked.doubts = doubts?.compactMap { old in
      let kept = old.points.compactMap(place)
      guard let first = kept.first, let last = kept.last else { return nil }
      var moved = Doubt(old.cause, points: first...last)
      moved.source = old.source
      return moved
    }
    return picked
  }
}

extension [Double] {
  /// Returns the mean of the last so many values at each place, or NaN before there are so many.
  func means(of length: Int) -> [Double] {
    var sum = 0.0
    return indices.map { index in
      guard index + 1 >= length else { return .nan }
      // A fresh sum now and then keeps rounding errors from building up.
      sum =
        (index + 1 - length) % Swift.max(256, length) == 0
        ? self[index + 1 - length...index].reduce(0, +) : sum + (self[index] - self[index - length])
      return sum / Double(length)
    }
  }

  /// Returns an exponential average, which starts as the mean of the first values that are not NaN.
  func smoothed(over length: Int, weight: Double? = nil) -> [Double] {
    let weight = weight ?? 2 / Double(length + 1)
    var (level, seen) = (0.0, 0)
    return map { value in
      guard !value.isNaN else { return .nan }
      seen += 1
      level += (value - level) * (seen <= length ? 1 / Double(seen) : weight)
      return seen < length ? .nan : level
    }
  }
}
