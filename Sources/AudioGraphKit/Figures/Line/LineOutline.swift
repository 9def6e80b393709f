/// Chooses which facts about a line to tell, and in what order.
struct LineOutline {
  let study: Study

  private var legs: [Leg] { study.course.legs }
  private var isTrivial: Bool { study.series.count <= 2 || study.range == 0 }

  func sections(_ detail: Summary.Detail) -> [Section] {
    if detail == .full { return full().map { Section(heading: $0, drafts: [$1]) } }
    return [Section(drafts: detail == .brief ? brief() : standard(), wordLimit: detail.wordLimit)]
  }

  var chapters: [Statement] {
    study.range == 0 ? [] : legs.enumerated().map { story([$1], continues: $0 > 0, .long) }
  }

  private func state(_ fact: LineFact, about points: [Int] = []) -> Statement {
    study.state(.line(fact), about: points)
  }

  private func caveats(_ length: Length) -> [Statement] { study.state(study.caveats(length)) }

  private func brief() -> [[Statement]] {
    let main = study.state(study.mainCaveats(.short))
    guard !isTrivial else { return [opening(.long) + main, opening(.short) + main] }
    return [extremes(untoldBy: [], .short), range, []].map { opening(.short) + $0 + main }
  }

  private func standard() -> [[Statement]] {
    guard !isTrivial else { return [opening(.long) + caveats(.long)] }
    let long = opening(.long) + story(.long)
    let short = opening(.long) + story(.short)
    return [
      long + remarkableMove + untoldLatestMove + caveats(.long),
      long + remarkableMove + caveats(.short),
      short + remarkableMove + caveats(.short),
      short + caveats(.short),
      opening(.long) + extremes(untoldBy: [], .long) + remarkableMove + caveats(.short),
      opening(.short) + range + caveats(.short),
    ]
  }

  private func full() -> [(Heading, [Statement])] {
    let count = study.series.count
    let data = (Heading.data, (count > 1 ? [state(.count(count))] : []) + caveats(.long))
    guard !isTrivial else { return [(.overview, opening(.long)), data] }
    let traded = [Extreme.lowest, .highest].compactMap { extreme in
      study.traded(extreme).map { (extreme, price: $0.price, study.whole[$0.index]) }
    }
    let beyond =
      traded.isEmpty ? [] : [state(.tradedExtremes(traded), about: traded.map { $0.2.index })]
    return [
      (.overview, opening(.long)), (.story, story(.long) + beyond), (.recent, recent()),
      (.swings, swings()), data,
    ]
  }

  private func opening(_ length: Length) -> [Statement] {
    let move = study.move(from: study.first, to: study.last)
    return [study.constancy ?? state(.headline(move, count: study.series.count, length))]
  }

  private var range: [Statement] {
    [state(.range(low: study.values[study.low], high: study.values[study.high]))]
  }

  private func story(_ length: Length) -> [Statement] {
    // The headline already tells a single rise or fall.
    guard legs.count > 1 else {
      return (study.trend == .flat ? chapters : []) + extremes(untoldBy: [], .long)
    }
    let sentences = stride(from: 0, to: legs.count, by: 2).map {
      story(Array(legs[$0...].prefix(2)), continues: $0 > 0, length)
    }
    return sentences + extremes(untoldBy: legs.filter { $0.direction != .flat }, .long)
  }

  private func story(_ legs: [Leg], continues: Bool, _ length: Length) -> Statement {
    let chapters = legs.map { leg in
      let band = study.values.extremes(in: leg.from..<leg.to + 1)
      return LineFact.Chapter(
        move: study.move(from: leg.from, to: leg.to), direction: leg.direction,
        start: leg.from == study.first ? study.extreme(at: leg.from) : nil,
        end: study.extreme(at: leg.to), band: study.values[band.low]...study.values[band.high],
        isLast: leg.to == study.last)
    }
    return state(
      .story(chapters, continues: continues, length), about: legs.flatMap { [$0.from, $0.to] })
  }

  private func extremes(untoldBy legs: [Leg], _ length: Length) -> [Statement] {
    let untold = [study.low, study.high].sorted().filter { index in
      !legs.contains { $0.to == index || $0.from == index && index == study.first }
    }
    let landmarks = untold.map {
      LineFact.Landmark(
        extreme: $0 == study.low ? .lowest : .highest, point: study.whole[$0],
        isFirst: $0 == study.first, isLast: $0 == study.last)
    }
    return untold.isEmpty ? [] : [state(.extremes(landmarks, length), about: untold)]
  }

  private func step(to index: Int) -> Move { study.move(from: index - 1, to: index) }

  private var latestMove: Statement {
    state(.latestMove(step(to: study.last)), about: [study.last - 1, study.last])
  }

  private var untoldLatestMove: [Statement] {
    let isTold = legs.last?.from == study.last - 1 || largestMove == study.last
    return isTold || study.cadence.isIntraday ? [] : [latestMove]
  }

  /// The largest move, if it stands well clear of the usual and is not a phase of its own.
  private var largestMove: Int? {
    func size(_ index: Int) -> Double { study.change(from: index - 1, to: index).size.magnitude }
    let candidates = [study.steps.fall, study.steps.rise].compactMap { $0 }.sorted()
    guard let largest = candidates.max(by: { size($0) < size($1) }),
      size(largest) >= 3 * study.steps.mean * (study.allowsPercent ? 100 : 1),
      !legs.contains(where: { $0.from == largest - 1 && $0.to == largest })
    else { return nil }
    return largest
  }

  private var remarkableMove: [Statement] {
    largestMove.map { [state(.largestMove(step(to: $0)), about: [$0 - 1, $0])] } ?? []
  }

  private func recent() -> [Statement] {
    let (last, high) = (study.last, study.high)
    var statements = [latestMove]
    var told: Set<Int> = [study.first, last - 1]
    let bases = [Lookback.week, .month, .yearToDate, .year].compactMap { lookback in
      study.base(of: lookback).flatMap { told.insert($0).inserted ? (lookback, $0) : nil }
    }
    if !bases.isEmpty {
      let returns = bases.map { ($0, study.change(from: $1, to: last)) }
      statements.append(state(.returns(returns), about: bases.map { $1 } + [last]))
    }
    if study.values[last] < study.values[high], high != study.first, legs.last?.from != high {
      statements.append(state(.belowHigh(study.change(from: high, to: last)), about: [high, last]))
    }
    let averages = study.averages(at: last)
    guard let longest = averages.last else { return statements }
    return statements + [state(.averages(averages), about: [last + 1 - longest.days, last])]
  }

  private func swings() -> [Statement] {
    let ends = [study.steps.fall, study.steps.rise].compactMap { $0 }
    var statements = [state(.largestMoves(ends.map(step)), about: ends + ends.map { $0 - 1 })]
    if let found = study.drawdown() {
      statements.append(
        state(
          .drawdown(found), about: [found.fall.from.index, found.recovery?.index ?? study.last]))
    }
    if study.series.count >= 10 {
      let mean = study.steps.mean
      let digits = Digits(mean).rounded(
        places: max(2 - Digits(mean).point, study.style.minimumPlaces))
      statements.append(
        state(study.allowsPercent ? .meanPercent(mean * 100) : .meanAmount(mean, digits)))
    }
    if let (index, multiple, isSinceSplit) = study.unusualVolume() {
      statements.append(
        state(
          .volume(study.whole[index], multiple: multiple, isSinceSplit: isSinceSplit),
          about: [index]))
    }
    return statements
  }
}
