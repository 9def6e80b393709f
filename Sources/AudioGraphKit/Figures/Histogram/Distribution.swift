package enum HistogramFact: Sendable {
  package enum Shape: Sendable {
    case constant(Double)
    /// There are too few values to show one.
    case few
    case even
    /// `edge` is set if it is tallest at one end.
    case hump(near: Double, edge: Extreme?, tail: Extreme?)
    /// `tallest` counts from zero, and is set if that hump stands well above the others.
    case humps(near: [Double], tallest: Int?)
  }

  /// The values that a bin holds. One end is nil if it is open.
  package typealias Span = (from: Double?, to: Double?)

  case shape(Shape)
  /// A quartile in an open bin is given as the bin's edge, with the side that it lies `beyond`.
  case middle(quartiles: [(value: Double, beyond: Extreme?)], isEstimate: Bool)
  case humpShares(percents: [Double])
  /// One value that is much of the data.
  case common(Double, percent: Double)
  case signs(percentAbove: Double, percentBelow: Double)
  /// The furthest few, and how many there are.
  case outliers([DataPoint], count: Int)
  case range(count: Int, low: Double, high: Double)
  case tails(low: Double, high: Double)
  case tallest(Span, label: String?, percent: Double)
  case bins(Int, width: Double?, total: Double?)
  case bin(Span)
  /// Among bins of unequal width, the one that is drawn tallest or shortest.
  case density(Extreme, percent: Double?)
  case sound(first: Message, last: Message, isEven: Bool)
  case row
}

/// What a histogram looks like.
struct Distribution: Sendable {
  /// The fewest values that have a shape, that have tails worth telling, and that can look even.
  private static let fewest: (shape: Int, tails: Int, even: Int) = (10, 40, 50)
  /// How many values shares are taken to stand for.
  private static let sureCount: Double = 2000
  /// An even spread has so many inner bins, and a middle half that is this share of its range.
  private static let even: (bins: Int, middle: Double) = (3, 0.4)
  /// Its counts vary by no more than this multiple of what chance gives and this share of their
  /// squared mean, and never by more than `most` of that.
  private static let roughness: (chance: Double, share: Double, most: Double) = (1.5, 0.01, 0.09)
  /// Two humps have a dip between them to this share of their height.
  private static let dip: Double = 0.7
  /// A hump stands above the others if it is this many times as tall.
  private static let tallness: Double = 1.5
  /// A tail leans by this share of the range, and by `chance` over the root of the count.
  private static let lean: (share: Double, chance: Double) = (0.2, 2)
  /// One value is much of the data from this percentage on.
  private static let commonPercent: Double = 30
  private static let outliersNamed: (standard: Int, full: Int) = (3, 10)
  /// Figures are rounded within so many times the middle half, and more if they are guessed from bins.
  private static let roundingSpan: (raw: Double, binned: Double) = (4, 10)

  let bins: Bins
  /// At 5, 25, 50, 75 and 95 percent.
  let quantiles: [Double]
  let subject: Subject
  let name: String
  private(set) var humps: [(bins: Range<Int>, peak: Int)] = []
  private(set) var tail: Extreme?
  private(set) var outliers: [DataPoint] = []
  /// The values, unless they came already counted.
  private let raw: Study?
  private let isCounted: Bool

  init(of study: Study, in given: Bins? = nil) {
    let values = study.series.values
    let spread = Spread(values.scan { Array($0) })
    let body = values.scan { spread.body(of: $0) }
    bins = given ?? Bins(counting: study, spread, body: body)
    (quantiles, subject, name, raw, isCounted) = (
      spread.quantiles, study.subject, study.series.name, study, true
    )
    outliers = values.scan { values in values.indices.filter { !body.contains(values[$0]) } }
      .map { study.series[$0] }
      .sorted { ($0.value - spread.median).magnitude > ($1.value - spread.median).magnitude }
    findShape(count: Double(values.count))
  }

  init(ready bins: Bins, from study: Study, name given: String?) {
    (self.bins, raw, name) = (bins, nil, given ?? study.series.name)
    isCounted = study.series.kind != .rate && bins.counts.allSatisfy { $0 == $0.rounded() }
    quantiles = [0.05, 0.25, 0.5, 0.75, 0.95].map(bins.quantile)
    var edges = Series(
      name: name, kind: .quantity, domain: Domain(labels: bins.edges.map { _ in "" }),
      values: bins.edges)
    if case .number(let currency, let unit) = study.domain.ruler?.subject.measure.notation {
      (edges.currency, edges.unit) = (currency, unit)
    }
    subject = Study(of: edges).subject
    // Shares do not say how many were counted, so they are taken to be sure.
    findShape(count: isCounted ? bins.total : Self.sureCount)
  }

  var isReady: Bool { raw == nil }

  /// Returns that of the values in some bins, or nil if nothing is known of any.
  func part(_ range: ClosedRange<Int>, of source: Study) -> Distribution? {
    let part = bins.part(range)
    guard part.total > 0, !part.closed.isEmpty else { return nil }
    guard let series = raw?.series else {
      return Distribution(ready: part, from: source, name: name)
    }
    let rows = series.indices.filter { range.contains(bins.bin(holding: series.values[$0])) }
    let inside = series.holding(rows.map { series.values[$0] }, in: series.domain.picking(rows))
    return Distribution(of: Study(of: inside), in: part)
  }

  private mutating func findShape(count: Double) {
    let (scale, start) = (count / bins.total, bins.closed.lowerBound)
    let heights = bins.heights[bins.closed].map { $0 * scale }
    // The bins at the ends may be only partly covered.
    let inner =
      raw == nil || bins.step == bins.usualWidth ? heights[...] : heights.dropFirst().dropLast()
    let mean = inner.reduce(0, +) / Double(max(1, inner.count))
    let roughness = inner.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / Double(max(1, inner.count))
    let isBroad =
      quantiles[3] - quantiles[1] >= Self.even.middle
      * (bins.edges[bins.closed.upperBound] - bins.edges[start] - bins.usualWidth)
    if inner.count >= Self.even.bins, count >= Double(Self.fewest.even), isBroad,
      roughness
        <= min(
          Self.roughness.chance * mean + Self.roughness.share * mean * mean,
          Self.roughness.most * mean * mean)
    {
      return
    }
    humps = heights.humps(dip: Self.dip).map { run in
      let peak = run.first { heights[$0] == heights[run].max() } ?? run.lowerBound
      return (start + run.lowerBound..<start + run.upperBound, start + peak)
    }
    var low = known(quantiles[0])
    let high = known(quantiles[4])
    let side: Extreme = high.value + low.value > 2 * quantiles[2] ? .highest : .lowest
    // An open bin on the short side may hide as long a tail, unless zero stops it.
    if side == .highest, low.beyond != nil, low.value > 0 { low = (0, nil) }
    guard (side == .highest ? low : high).beyond == nil else { return }
    let lean = (high.value + low.value - 2 * quantiles[2]) * (side == .highest ? 1 : -1)
    guard humps.count == 1, count >= Double(Self.fewest.shape),
      lean > (high.value - low.value) * max(Self.lean.share, Self.lean.chance / count.squareRoot())
    else { return }
    tail = side
  }

  /// Returns a quantile or, if it is in an open bin that came counted, only that bin's edge.
  func known(_ quantile: Double) -> (value: Double, beyond: Extreme?) {
    let (low, high) = (bins.edges[bins.closed.lowerBound], bins.edges[bins.closed.upperBound])
    if raw == nil, bins.isOpen.below, quantile < low { return (low, .lowest) }
    return raw == nil && bins.isOpen.above && quantile > high ? (high, .highest) : (quantile, nil)
  }

  func span(of bin: Int) -> HistogramFact.Span {
    if bin < bins.closed.lowerBound { return (nil, bins.edges[1]) }
    return (bins.edges[bin], bin < bins.closed.upperBound ? bins.tops?[bin] ?? bins.top(bin) : nil)
  }

  /// The shape, and then the rest in order of importance.
  func facts(_ detail: Summary.Detail) -> [HistogramFact] {
    if let raw, raw.range == 0 { return [.shape(.constant(quantiles[2]))] }
    var facts: [HistogramFact] = [
      .shape(shape),
      .middle(
        quartiles: quantiles[1...3].map(known).map {
          ($0.beyond == nil ? rounded($0.value) : $0.value, $0.beyond)
        }, isEstimate: raw == nil && bins.step == 0),
    ]
    if humps.count > 1 {
      let cuts = [0] + humps.dropFirst().map { $0.bins.lowerBound } + [bins.counts.count]
      facts.append(
        .humpShares(
          percents: zip(cuts, cuts.dropFirst()).map {
            bins.counts[$0..<$1].reduce(0, +) / bins.total * 100
          }))
    }
    if let raw {
      let values = raw.series.values
      func percent(_ passes: (Double) -> Bool) -> Double {
        Double(values.scan { $0.count(where: passes) }) / Double(values.count) * 100
      }
      // A value that is over a quarter of the data must be at a quartile.
      let common = Set(quantiles[1...3]).sorted().map { value in (value, percent { $0 == value }) }
        .max { $0.1 < $1.1 }
      if let (value, share) = common, share >= Self.commonPercent, values.count >= Self.fewest.shape
      {
        facts.append(.common(value, percent: share))
      }
      if raw.series.kind == .return {
        facts.append(.signs(percentAbove: percent { $0 > 0 }, percentBelow: percent { $0 < 0 }))
      }
      if !outliers.isEmpty {
        facts.append(
          .outliers(
            Array(
              outliers.prefix(
                detail == .full ? Self.outliersNamed.full : Self.outliersNamed.standard)),
            count: outliers.count))
      }
      facts.append(
        .range(count: values.count, low: raw.values[raw.low], high: raw.values[raw.high]))
      if values.count >= Self.fewest.tails, tail != nil || detail == .full {
        facts.append(.tails(low: rounded(quantiles[0]), high: rounded(quantiles[4])))
      }
    }
    let most = bins.counts.max() ?? 0
    if raw == nil || detail == .full, bins.counts.count(where: { $0 == most }) == 1,
      let bin = bins.counts.firstIndex(of: most)
    {
      facts.append(
        .tallest(span(of: bin), label: bins.labels?[bin], percent: most / bins.total * 100))
    }
    return facts
  }

  func data(_ detail: Summary.Detail) -> [HistogramFact] {
    guard raw == nil || detail == .full else { return [] }
    return [
      .bins(
        bins.counts.count, width: bins.isEven ? bins.usualWidth : nil,
        total: raw == nil && isCounted ? bins.total : nil)
    ]
  }

  private var shape: HistogramFact.Shape {
    if isCounted, bins.total < Double(Self.fewest.shape) { return .few }
    guard !humps.isEmpty else { return .even }
    guard humps.count == 1 else {
      let tops = humps.map { bins.heights[$0.peak] }
      let tallest = tops.firstIndex { top in tops.count { $0 * Self.tallness > top } == 1 }
      return .humps(near: humps.map { bins.middle($0.peak) }, tallest: tallest)
    }
    let peak = humps[0].peak
    let edge: Extreme? = peak == 0 ? .lowest : peak == bins.counts.count - 1 ? .highest : nil
    let isNoChange = subject.measure.kind == .return && bins.edges[peak...peak + 1].contains(0)
    return .hump(
      near: isNoChange ? 0 : bins.middle(peak), edge: bins.counts.count > 2 ? edge : nil, tail: tail
    )
  }

  private func rounded(_ value: Double) -> Double {
    let half = quantiles[3] - quantiles[1]
    return value.rounded(
      within: (half > 0 ? half : bins.usualWidth)
        * (raw == nil ? Self.roundingSpan.binned : Self.roundingSpan.raw))
  }
}
