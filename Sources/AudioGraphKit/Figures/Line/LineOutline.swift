/// Chooses which facts about a line to tell, and in what order.
struct LineOutline {
  /// A last move is told apart from a phase over so many times as long, if it is this share of the range.
  private static let lastMove: (times: Int, height: Double) = (3, 0.25)
  /// A fall from this share of the high is one from the high.
  private static let nearHigh: Double = 0.99
  /// The usual values leave out one in so many at each end.
  private static let unusual: Int = 5
  /// With fewer points, a mean step says nothing that the largest do not.
  private static let leastForMean: Int = 10

  /// The most numbers that a standard description may have while it keeps each of its parts.
  private enum Numbers {
    static let trait: Int = 15
    static let wording: Int = 19
    static let aside: Int = 16
    static let hidden: Int = 19
    static let highDate: Int = 18
    static let position: Int = 20
    static let surge: Int = 24
    static let story: Int = 21
  }

  /// The points up to the latest fact.
  let study: Study
  private let forecast: [Statement]

  init(study: Study) {
    let (facts, ahead) = study.partedAtForecast
    self.study = facts
    forecast =
      ahead.map {
        [
          study.state(
            .line(.forecast($0)), about: [$0.move.from.index, study.last])
        ]
      } ?? []
  }

  private var legs: [Leg] { study.mainLegs }
  private var story: Story { Story(study: study, isExact: false) }
  private var isTrivial: Bool { study.series.count <= 2 || study.range == 0 }
  /// Returns are each a change already, so they have no rises and falls to tell.
  private var isReturns: Bool { study.series.measure.kind == .return }
  /// A drawing may have dropped points.
  private var hasSteps: Bool { !study.whole.isApproximate }

  func sections(_ detail: Summary.Detail) -> [Section] {
    if detail == .full { return full().map { Section(heading: $0, statements: $1) } }
    var section = detail == .brief ? Section(statements: brief()) : standard()
    (section.statements, section.wordLimit) = (
      section.statements.styled(study.style.uniform), detail.wordLimit
    )
    return [section]
  }

  var chapters: [Statement] {
    isReturns ? [] : (story.chapters + (legs.count > 1 ? forecast : [])).styled(study.style.uniform)
  }

  private func state(_ fact: LineFact, about points: [Int] = []) -> Statement {
    study.state(.line(fact), about: points)
  }

  private func caveats(_ length: Length) -> [Statement] {
    forecast + study.state(study.caveats(length))
  }

  private func brief() -> [Statement] {
    let main = forecast + study.state(study.mainCaveats(.short))
    guard !isTrivial else {
      return headline(isExact: false).yielding(at: 0, to: latest(.short)) + main
    }
    return latest(.long).yielding(at: 1, to: latest(.short))
      + gist(.long).yielding(at: 2, to: gist(.short).yielding(at: 3)) + range.yielding(at: 0) + main
  }

  private func standard() -> Section {
    guard !isTrivial else { return Section(statements: headline(isExact: false) + caveats(.long)) }
    guard !isReturns else {
      return Section(statements: latest(.long) + gist(.long) + bestAndWorst + caveats(.long))
    }
    // What the story can do without must earn its place in fewer numbers than the story may have.
    var limits: [Int: Int] = [:]
    func priority(_ numbers: Int) -> Int {
      limits[limits.count] = numbers
      return limits.count - 1
    }
    let (secondTrait, trait, wording) = (
      priority(Numbers.trait), priority(Numbers.trait), priority(Numbers.wording)
    )
    let (aside, hidden, highDate, position) = (
      priority(Numbers.aside), priority(Numbers.hidden), priority(Numbers.highDate),
      priority(Numbers.position)
    )
    // Only of a price is it worth less than how far the high now is.
    let surge = study.series.measure.isPrice ? hidden : priority(Numbers.surge)
    let (course, outline) = (priority(Numbers.story), priority(Numbers.story))

    let (story, untold) = (story, story.untold)
    let opening =
      latest(.long).yielding(at: outline, to: latest(.short))
      + gist(.long).yielding(at: outline, to: gist(.short) + range)
    let bare =
      story.landmarks(Set([study.first, study.low, study.high]).subtracting([study.last]))
      + lastPhase
    let plain = story.phases.yielding(at: course, to: bare.yielding(at: outline))
    let surged = study.hiddenSurge.map { Story(study: study, isExact: false, surge: $0).phases }
    let phases = surged?.yielding(at: surge, to: plain) ?? plain
    let now =
      lately.yielding(at: aside)
      + standing(isHighUntold: untold.contains(study.high))
      .yielding(at: highDate, to: standing(isHighUntold: false).yielding(at: position))
    let rest = story.landmarks(untold.subtracting(isBelowHigh ? [study.high] : []))
      .yielding(at: aside)
    // With no phases to show it, a cliff is the story.
    let move = remarkableMove
    let (cliff, others) =
      phases.isEmpty
      ? (move.isEmpty ? timing : move, patterns)
      : ([], patterns + move)
    let traits =
      cliff.yielding(at: position)
      + zip(others, [trait, secondTrait]).flatMap {
        [$0].yielding(at: $1)
      }
    let told = phases.isEmpty ? usual.yielding(at: aside) + rest + now : phases + now + rest
    return Section(
      statements: opening + told + story.interruption.yielding(at: hidden) + traits
        + caveats(.long).yielding(at: wording, to: caveats(.short)),
      numberLimits: limits)
  }

  private func full() -> [(Heading, [Statement])] {
    let count = study.series.count
    let doubts = caveats(.long).filter { $0.role == .doubt }
    let data = (
      Heading.data,
      (count > 1 ? [state(.count(count))] : []) + caveats(.long).filter { $0.role != .doubt }
    )
    guard !isTrivial else { return [(.overview, headline(isExact: true) + doubts), data] }
    guard !isReturns else {
      return [(.overview, latest(.long) + gist(.long) + doubts + bestAndWorst), data]
    }
    let traded = [Extreme.lowest, .highest].compactMap { extreme in
      study.traded(extreme).map { (extreme, price: $0.price, study.whole[$0.index]) }
    }
    let exact = Story(study: study, isExact: true)
    let beyond =
      traded.isEmpty ? [] : [state(.tradedExtremes(traded), about: traded.map { $0.2.index })]
    return [
      (.overview, headline(isExact: true) + gist(.long) + doubts),
      (.story, exact.phases + exact.landmarks(exact.untold) + beyond + patterns),
      (.recent, recent()), (.swings, swings()), data,
    ]
  }

  private func headline(isExact: Bool) -> [Statement] {
    if isReturns, study.range > 0 { return latest(.long) }
    if study.series.count == 1, !forecast.isEmpty { return latest(.short) }
    let move = study.move(from: study.first, to: study.last)
    return [study.constancy ?? state(.headline(move, count: study.series.count, isExact: isExact))]
  }

  private func latest(_ length: Length) -> [Statement] {
    // Within one day, the move since the start is the gist's to tell.
    let move = study.latestMove.flatMap { $0.from.index == study.first && !isReturns ? nil : $0 }
    // Nor is a move across a gap between times one day's.
    let days =
      move.map {
        study.domain.distance(from: $0.from.index, to: study.last) / Timestamp.secondsPerDay
      } ?? 0
    let told =
      length == .long && !(study.cadence.isIntraday && days > Study.longWeekendDays) ? move : nil
    return [
      state(
        .latest(study.whole[study.last], told, length),
        about: [told?.from.index ?? study.last, study.last])
    ]
  }

  private func gist(_ length: Length) -> [Statement] {
    guard isReturns else {
      return [state(.gist(Gist(study, isFollowed: !forecast.isEmpty), length))]
    }
    let values = study.series.values
    return [
      state(.gains(up: values.count { $0 > 0 }, down: values.count { $0 < 0 }, count: values.count))
    ]
  }

  private var bestAndWorst: [Statement] {
    [
      state(
        .bestAndWorst(best: study.whole[study.high], worst: study.whole[study.low]),
        about: [study.low, study.high])
    ]
  }

  private var range: [Statement] {
    [state(.range(low: study.values[study.low], high: study.values[study.high]))]
  }

  /// Where values with no trend mostly lie, which their extremes do not show.
  private var usual: [Statement] {
    guard study.shape == .level, !study.series.measure.isPrice else { return [] }
    let sorted = study.series.values.sorted()
    let (low, high) = (
      sorted[sorted.count / Self.unusual], sorted[sorted.count - 1 - sorted.count / Self.unusual]
    )
    return low < high ? [state(.usual(low: low, high: high))] : []
  }

  private var lastPhase: [Statement] {
    guard let leg = legs.last, legs.count > 1, leg.direction != .flat else { return [] }
    return [state(.lately(story.chapter(leg), isPart: false), about: [leg.from, leg.to])]
  }

  /// A sharp move at the end of a far longer phase.
  private var lately: [Statement] {
    guard study.series.measure.isPrice, study.mainCycle == nil, let leg = legs.last,
      let move = study.recentTurns.last,
      move.direction == leg.direction,
      leg.to - leg.from > Self.lastMove.times * (move.to - move.from),
      (study.values[move.to] - study.values[move.from]) * (move.direction == .rising ? 1 : -1)
        >= Self.lastMove.height * study.range
    else { return [] }
    return [state(.lately(story.chapter(move), isPart: true), about: [move.from, move.to])]
  }

  /// Whether a price is short of a high that neither the gist nor the last phase measures it from.
  private var isBelowHigh: Bool {
    study.series.measure.isPrice && study.allowsPercent && study.shape != .level
      && study.mainCycle == nil
      && study.values[study.last] < study.values[study.high] && study.high != study.first
      && (story.phases.isEmpty || legs.last?.from != study.high)
  }

  private func standing(isHighUntold: Bool) -> [Statement] {
    // A last fall from almost as high has already given the figure.
    let isTold =
      !story.phases.isEmpty
      && legs.last.map {
        study.values[$0.from] >= Self.nearHigh * study.values[study.high]
          && $0.direction == .falling
      } == true
    guard isBelowHigh, !isTold || isHighUntold else { return [] }
    let gap = study.change(from: study.high, to: study.last)
    let isInBand =
      !story.phases.isEmpty
      && legs.last.flatMap { story.chapter($0).band?.upperBound } == study.values[study.high]
    return [
      state(
        .standing(gap, high: isHighUntold ? story.landmark(study.high) : nil, hasValue: !isInBand),
        about: [study.high, study.last])
    ]
  }

  /// What else a glance shows, the most telling first.
  private var patterns: [Statement] {
    var found: [Statement] = []
    if let cycle = study.cycle, study.mainCycle == nil { found.append(state(.cycle(cycle))) }
    if let (since, isChoppier) = study.changeOfTemper() {
      found.append(state(.temper(since: story.landmark(since), isChoppier: isChoppier)))
    }
    for (extreme, index) in [(Extreme.highest, study.high), (.lowest, study.low)]
    where study.shape != .level {
      guard let visit = study.secondVisit(to: extreme), visit != study.last,
        !study.mainLegs.contains(where: { $0.to == visit && $0.direction != .flat })
          || story.phases.isEmpty
      else { continue }
      let place = story.landmark(visit, apartFrom: [index])
      let landmark = LineFact.Landmark(
        point: place.point, precision: place.precision, extreme: extreme, isFirst: false,
        isLast: false)
      found.append(state(.secondVisit(landmark), about: [visit]))
    }
    return found
  }

  private func step(to index: Int) -> Move { study.move(from: index - 1, to: index) }

  /// Whether a step leads to or from the spike that the gist has told.
  private func isSpikeSide(_ index: Int) -> Bool {
    let top = study.shape == .spikeUp ? study.high : study.shape == .spikeDown ? study.low : nil
    return !study.series.measure.isPrice && (top == index || top == index - 1)
  }

  /// When a plain rise or fall came, if not all along.
  private var timing: [Statement] {
    guard !study.series.measure.isPrice, study.mainCycle == nil,
      [.rise, .fall].contains(study.shape), legs.count == 1,
      let bulk = Bulk(study), !bulk.isOfStill
    else { return [] }
    return [state(.bulk(bulk), about: [bulk.point.point.index])]
  }

  /// Whether a step is twice any other, as the one leap of a short line is.
  private func isLone(_ index: Int) -> Bool {
    func size(_ index: Int) -> Double { (study.values[index] - study.values[index - 1]).magnitude }
    return hasSteps && study.series.count > Levels.few && study.isSingleStep(to: index)
      && study.window.dropFirst().allSatisfy { $0 == index || 2 * size($0) <= size(index) }
  }

  /// The largest move, if it stands out in the picture and no other sentence gives it.
  private var remarkableMove: [Statement] {
    func size(_ index: Int) -> Double { study.change(from: index - 1, to: index).size.magnitude }
    let candidates = [study.steps.fall, study.steps.rise].compactMap { $0 }.sorted()
    guard let index = candidates.max(by: { size($0) < size($1) }), index != study.last,
      study.shape != .level, !isSpikeSide(index),
      study.isOutsize(stepTo: index) || (story.phases.isEmpty && isLone(index)),
      (study.values[index] - study.values[index - 1]).magnitude >= Study.jump.ofRange * study.range,
      story.phases.isEmpty || !legs.contains(where: { study.jump(in: $0) == index })
    else { return [] }
    return [
      state(
        .largestMove(step(to: index), story.landmark(index).precision), about: [index - 1, index])
    ]
  }

  private func recent() -> [Statement] {
    let (last, high) = (study.last, study.high)
    var statements = hasSteps ? [state(.latestMove(step(to: last)), about: [last - 1, last])] : []
    var told: Set<Int> = [study.first, last - 1]
    let bases = [Lookback.week, .month, .yearToDate, .year].compactMap { lookback in
      study.base(of: lookback).flatMap { told.insert($0).inserted ? (lookback, $0) : nil }
    }
    if !bases.isEmpty {
      let returns = bases.map { lookback, base in
        // A move just after a weekend lies outside the return, which must not seem to hold it.
        let asked = study.domain.time(at: last).map(lookback.date(before:))
        let isLate =
          lookback != .yearToDate && study.cadence.period == .day
          && study.domain.time(at: base) != asked
        return (
          lookback, study.change(from: base, to: last), from: isLate ? study.whole[base] : nil
        )
      }
      statements.append(state(.returns(returns), about: bases.map { $1 } + [last]))
    }
    if study.values[last] < study.values[high], high != study.first,
      study.course.legs.last?.from != high
    {
      statements.append(
        state(.belowHigh(study.change(from: high, to: last)), about: [high, last]))
    }
    let averages = study.averages(at: last)
    guard let longest = averages.last else { return statements }
    return statements + [state(.averages(averages), about: [last + 1 - longest.days, last])]
  }

  private func swings() -> [Statement] {
    let ends = [study.steps.fall, study.steps.rise].compactMap { $0 }
    var statements =
      hasSteps ? [state(.largestMoves(ends.map(step)), about: ends + ends.map { $0 - 1 })] : []
    if let found = study.drawdown() {
      statements.append(
        state(
          .drawdown(found), about: [found.fall.from.index, found.recovery?.index ?? study.last]))
    }
    if hasSteps, study.series.count >= Self.leastForMean {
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
