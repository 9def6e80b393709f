/// The part of one series that a cursor is confined to. Indices are those of the whole series.
struct View: Sendable {
  let whole: Analysis
  private(set) var part: Analysis
  private(set) var bounds: ClosedRange<Int>
  /// The points that follow a hole, ascending.
  private let holes: [Int]
  private var found: Findings = Findings()
  private var foundInWhole: Findings = Findings()

  /// What takes a pass over the points to find, kept from when it is first needed.
  private struct Findings {
    var stops: [Rotor: [Int]] = [:]
    var phases: [Phase] = []
    var largestMoves: (fall: Int?, rise: Int?)?
  }

  /// With more points than this, a first move would be slow, so all is found beforehand.
  private static let mostFoundOnDemand: Int = 50_000

  init(_ series: Series) {
    whole = Analysis(series)
    part = whole
    bounds = 0...whole.last
    holes = whole.holes()
    prepare()
    foundInWhole = found
  }

  private mutating func prepare() {
    guard bounds.count > Self.mostFoundOnDemand else { return }
    for rotor in Rotor.all where rotor != .point { _ = stops(rotor) }
    _ = largestMoves()
  }

  mutating func largestMoves() -> (fall: Int?, rise: Int?) {
    let moves = found.largestMoves ?? part.largestMoves()
    found.largestMoves = moves
    return moves
  }

  var series: Series { whole.series }
  var isZoomed: Bool { bounds.count < series.count }
  var low: Int { bounds.lowerBound + part.low }
  var high: Int { bounds.lowerBound + part.high }

  /// Returns the view of a span of keys, or of everything, or nil if the span has no points.
  func confined(to span: ClosedRange<Seconds>?) -> View? {
    var view = self
    view.found = span == nil ? foundInWhole : Findings()
    guard let span else {
      (view.part, view.bounds) = (whole, 0...whole.last)
      return view
    }
    guard let part = series.part(within: span) else { return nil }
    view.part = Analysis(part: part, of: whole)
    view.bounds = ClosedRange(series.indices(within: span))
    view.prepare()
    return view
  }

  func followsHole(_ index: Int) -> Bool {
    let place = holes.partitionIndex { $0 >= index }
    return place < holes.count && holes[place] == index
  }

  /// Returns how many rows with no value lie just before a point, or after the last.
  func missingRows(beside index: Int) -> (before: Int, after: Int) {
    let (missing, keys) = (series.missing, series.keys)
    let start = index > 0 ? missing.partitionIndex { $0 > keys[index - 1] } : 0
    let end = max(start, missing.partitionIndex { $0 > keys[index] })
    return (end - start, index == whole.last ? missing.count - end : 0)
  }

  /// Whether a rotor is worth offering.
  mutating func offers(_ rotor: Rotor) -> Bool {
    if rotor == .point { return true }
    guard let period = rotor.period else { return !stops(rotor).isEmpty }
    let keys = part.series.keys
    return series.precision != nil && whole.cadence.seconds * 3 < period.typicalSeconds * 2
      && !period.span(around: keys[0]).contains(keys[part.last])
  }

  /// Returns the points that a rotor other than `point` lands on, ascending.
  mutating func stops(_ rotor: Rotor) -> [Int] {
    if let stops = found.stops[rotor] { return stops }
    let offset = bounds.lowerBound
    let stops: [Int]
    switch rotor {
    case .phase:
      found.phases = part.isOrdered && part.last > 0 ? part.shape().phases : []
      stops = found.phases.map { $0.to + offset }
    case .peak, .trough:
      stops = part.isOrdered ? part.peaks(sign: rotor == .peak ? 1 : -1).map { $0 + offset } : []
    case .bigMove: stops = part.bigMoves().map { $0 + offset }
    case .crossing: stops = whole.crossings().filter(bounds.contains)
    case .missing:
      let keys = series.keys
      let after = series.missing.map { key in min(keys.partitionIndex { $0 >= key }, whole.last) }
      stops = Set(after + holes).filter(bounds.contains).sorted()
    default:
      let ends = series.precision == nil ? nil : rotor.period.map(part.series.periodEnds)
      stops = offset == 0 ? ends ?? [] : ends?.map { $0 + offset } ?? []
    }
    found.stops[rotor] = stops
    return stops
  }

  /// Returns what is to be said of one of a rotor's stops.
  func landing(on index: Int, by rotor: Rotor) -> Landing {
    let offset = bounds.lowerBound
    switch rotor {
    case .phase:
      return found.phases.first { $0.to + offset == index }.map {
        .phase(Phase(from: $0.from + offset, to: index, direction: $0.direction))
      } ?? .jump
    case .peak, .trough: return .turn(isPeak: rotor == .peak)
    case .bigMove: return .move(isLargest: false)
    case .crossing: return .crossing
    case .missing: return .gap
    default: return rotor.period.map { periodLanding(on: index, period: $0) } ?? .step
    }
  }

  private func periodLanding(on index: Int, period: Period) -> Landing {
    let span = period.span(around: series.keys[index])
    var next = Timestamp(seconds: series.keys[index] + whole.cadence.seconds)
    if whole.cadence.seconds > 20 * Timestamp.secondsPerDay { next = next.adding(days: 4) }
    // A period that lacks only its weekend is complete.
    while !whole.cadence.includesWeekends, next.weekday >= 5 { next = next.adding(days: 1) }
    let hasMore =
      index < whole.last ? span.contains(series.keys[index + 1]) : span.contains(next.seconds)
    return .period(
      period, base: series.index(atOrBefore: span.lowerBound - 1) ?? 0, isPartial: hasMore)
  }
}
