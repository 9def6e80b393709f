/// Chooses which facts about one series to tell, and in what order.
struct Outline {
  typealias Section = (heading: Heading?, facts: [Fact])

  let analysis: Analysis
  let shape: Shape
  private let holes: [Int]
  private let moves: (fall: Int?, rise: Int?)
  private let meanMove: Double

  init(_ analysis: Analysis, shape: Shape) {
    self.analysis = analysis
    self.shape = shape
    (holes, moves, meanMove) = (analysis.holes(), analysis.largestMoves(), analysis.meanMove())
  }

  private var series: Series { analysis.series }
  private var isTrivial: Bool { series.count <= 2 || analysis.range == 0 }

  /// Returns ways to tell the series, from the richest to the shortest.
  func drafts(_ detail: Summary.Detail) -> [[Section]] {
    if detail == .full { return [full().filter { !$0.facts.isEmpty }] }
    let drafts = detail == .brief ? brief() : standard()
    return drafts.map { [(nil, $0)] }
  }

  /// The story, one phase to a sentence, for narration.
  var phaseFacts: [Fact] {
    shape.phases.enumerated().map { .story([$1], continues: $0 > 0, .long) }
  }

  private func brief() -> [[Fact]] {
    guard analysis.isOrdered else {
      return [ranking(top: 1, bottom: 1), ranking(top: 1, bottom: 0)]
    }
    let splits: [Fact] = series.splits.isEmpty ? [] : [.splits(.short)]
    guard !isTrivial else { return [opening(.long) + splits, opening(.short) + splits] }
    let middles: [[Fact]] = [extremes(untoldBy: [], .short), [.range], []]
    return middles.map { opening(.short) + $0 + splits }
  }

  private func standard() -> [[Fact]] {
    guard analysis.isOrdered else {
      return [3, 1].map { ranking(top: $0, bottom: $0) + [.count] + caveats(.long) }
    }
    guard !isTrivial else { return [opening(.long) + caveats(.long)] }
    let extras = remarkableMove() + latestMove()
    let long = opening(.long) + story(.long)
    let short = opening(.long) + story(.short)
    return [
      long + extras + caveats(.long),
      long + remarkableMove() + caveats(.short),
      short + remarkableMove() + caveats(.short),
      short + caveats(.short),
      opening(.long) + extremes(untoldBy: [], .long) + remarkableMove() + caveats(.short),
      opening(.short) + [.range] + caveats(.short),
    ]
  }

  private func full() -> [Section] {
    let data: Section = (.data, (series.count > 1 ? [.count] : []) + caveats(.long))
    guard analysis.isOrdered else { return [(.ranking, ranking(top: 10, bottom: 5)), data] }
    guard !isTrivial else { return [(.overview, opening(.long)), data] }
    let traded = (low: analysis.tradedExtreme(.low), high: analysis.tradedExtreme(.high))
    let beyondCloses: [Fact] =
      traded == (nil, nil) ? [] : [.tradedExtremes(low: traded.low, high: traded.high)]
    return [
      (.overview, opening(.long)), (.story, story(.long) + beyondCloses), (.recent, recent()),
      (.swings, swings()), data,
    ]
  }

  private func opening(_ length: Fact.Length) -> [Fact] {
    analysis.range == 0 && series.count > 1 ? [.constant] : [.headline(length)]
  }

  private func story(_ length: Fact.Length) -> [Fact] {
    let phases = shape.phases
    // The headline already tells a single rise or fall.
    guard phases.count > 1 else {
      let sideways: [Fact] = shape.trend == .flat ? [.story(phases, continues: false, .long)] : []
      return sideways + extremes(untoldBy: [], .long)
    }
    let sentences = stride(from: 0, to: phases.count, by: 2).map { start -> Fact in
      .story(Array(phases[start...].prefix(2)), continues: start > 0, length)
    }
    return sentences + extremes(untoldBy: phases.filter { $0.direction != .flat }, .long)
  }

  private func extremes(untoldBy phases: [Phase], _ length: Fact.Length) -> [Fact] {
    func isUntold(_ index: Int) -> Bool {
      !phases.contains { $0.to == index || $0.from == index && index == 0 }
    }
    let (low, high) = (isUntold(analysis.low), isUntold(analysis.high))
    return low || high ? [.extremes(low: low, high: high, length)] : []
  }

  private func latestMove() -> [Fact] {
    let isTold = shape.phases.last?.from == analysis.last - 1 || largestMove == analysis.last
    return isTold || analysis.cadence.isIntraday ? [] : [.latestMove]
  }

  /// The largest move, if it stands well clear of the usual and is not a phase of its own.
  private var largestMove: Int? {
    func size(_ index: Int) -> Double { analysis.change(from: index - 1, to: index).size.magnitude }
    let candidates = [moves.fall, moves.rise].compactMap { $0 }.sorted()
    guard let largest = candidates.max(by: { size($0) < size($1) }),
      size(largest) >= 3 * meanMove * (analysis.allowsPercent ? 100 : 1),
      !shape.phases.contains(where: { $0.from == largest - 1 && $0.to == largest })
    else { return nil }
    return largest
  }

  private func remarkableMove() -> [Fact] { largestMove.map { [.largestMove($0)] } ?? [] }

  private func recent() -> [Fact] {
    var facts: [Fact] = [.latestMove]
    var told: Set<Int> = [0, analysis.last - 1, analysis.last]
    let returns = Lookback.allCases.compactMap { lookback in
      analysis.base(of: lookback).flatMap { told.insert($0).inserted ? (lookback, base: $0) : nil }
    }
    if !returns.isEmpty { facts.append(.returns(returns)) }
    let isBelowHigh = analysis.values[analysis.last] < analysis.values[analysis.high]
    if isBelowHigh, analysis.high != 0, shape.phases.last?.from != analysis.high {
      facts.append(.belowHigh)
    }
    let averages = [50, 200].compactMap { days in
      analysis.average(days: days, at: analysis.last).map { (days: days, value: $0) }
    }
    return facts + (averages.isEmpty ? [] : [.averages(averages)])
  }

  private func swings() -> [Fact] {
    var facts: [Fact] = [.largestMoves(fall: moves.fall, rise: moves.rise)]
    if let drawdown = analysis.drawdown() { facts.append(.drawdown(drawdown)) }
    if series.count >= 10 { facts.append(.meanMove(meanMove)) }
    if let volume = analysis.unusualVolume() {
      facts.append(.volume(index: volume.index, multiple: volume.multiple, since: volume.since))
    }
    return facts
  }

  private func caveats(_ length: Fact.Length) -> [Fact] {
    func gap(_ index: Int) -> Seconds { series.keys[index] - series.keys[index - 1] }
    var facts: [Fact] = series.splits.isEmpty ? [] : [.splits(length)]
    if let longest = holes.max(by: { gap($0) < gap($1) }) {
      facts.append(.holes(count: holes.count, longest: longest))
    }
    return facts + (series.missing.isEmpty ? [] : [.missing])
  }

  private func ranking(top: Int, bottom: Int) -> [Fact] {
    guard analysis.range > 0 else { return opening(.long) }
    let values = analysis.values
    let ranked = values.indices.sorted { (values[$0], $1) > (values[$1], $0) }
    let highest = Array(ranked.prefix(min(top, ranked.count - 1)))
    let rest = ranked.dropFirst(highest.count).sorted { (values[$0], $0) < (values[$1], $1) }
    let lowest = Array(rest.prefix(bottom))
    return [.ranking(highest, isTop: true)]
      + (lowest.isEmpty ? [] : [.ranking(lowest, isTop: false)])
  }
}

extension Fact {
  /// Returns the points that the fact is about.
  func points(in analysis: Analysis) -> ClosedRange<Int> {
    let last = analysis.last
    let indices: [Int?] =
      switch self {
      case .extremes(let low, let high, _): [low ? analysis.low : nil, high ? analysis.high : nil]
      case .story(let phases, _, _): [phases.first?.from, phases.last?.to]
      case .latestMove: [last - 1, last]
      case .largestMove(let index), .holes(1, let index): [index - 1, index]
      case .largestMoves(let fall, let rise):
        [fall, rise, fall.map { $0 - 1 }, rise.map { $0 - 1 }]
      case .returns(let returns): returns.map(\.base) + [last]
      case .belowHigh: [analysis.high, last]
      case .drawdown(let found): [found.peak, found.recovery ?? last]
      case .averages(let averages): averages.map { last + 1 - $0.days } + [last]
      case .tradedExtremes(let low, let high): [low, high]
      case .volume(let index, _, _): [index]
      case .ranking(let indices, _): indices
      default: [0, last]
      }
    let present = indices.compactMap { $0 }
    return (present.min() ?? 0)...(present.max() ?? last)
  }
}
