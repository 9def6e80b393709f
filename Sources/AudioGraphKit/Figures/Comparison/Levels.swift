/// Several lines that are not prices, by how high each stands. Indices count among all of them.
struct Levels {
  /// A line is highest most of the time if it is so at this many dates in so many.
  private static let mostly: (dates: Int, of: Int) = (2, 3)
  /// So many lines can each be told.
  static let few: Int = 5
  /// Of more lines than this, only the leader is told with its first value.
  static let many: Int = 12
  private static let leastFacts: Int = 3
  /// A line is out of date if it ends this share of the span before most others do.
  private static let staleness: Double = 0.1
  /// Parts add up to a whole if they come within this share of it.
  private static let rounding: Double = 0.005
  /// Many lines in one unit leave no gap of this factor between their sizes.
  private static let gulf: Double = 10_000
  /// A line that is always this many times an average is a sum, and no rival of it.
  private static let sumOverMean: Double = 3

  /// Each up to its latest fact.
  let studies: [Study]
  let forecasts: [Forecast?]
  /// Whether one can be said to be above another.
  let isOneScale: Bool
  /// The line that sums up the others, and so is no rival of theirs.
  let whole: Int?
  /// From the highest latest value to the lowest, or as they came if there is no one scale.
  let ranked: [Int]
  /// Whether each takes over where another ends, as a projection does. They are then in order of
  /// time, and no rivals.
  let areSuccessive: Bool
  let stale: [Int]
  /// Lines such as "Other", which come last however high they are.
  let remainders: [Int]
  let otherUnits: [Int]
  /// A line that starts where most do, and one that ends where most do.
  let bounds: (start: Int, end: Int)
  /// Whether most lines end together. If not, each is ranked by its own latest value.
  let endTogether: Bool
  /// Whether most start together too, so that one span is true of them.
  let areAligned: Bool
  /// The first line of months or quarters that mostly repeats each year. Of many, most of the highest must.
  private(set) var seasonal: (study: Study, cycle: Cycle)?

  /// Returns nil for prices, gauges and returns, for lines on unlike axes, and for one date alone or a few lone points.
  /// The parts of a stack are on one scale, whatever they are.
  init?(_ all: [Study], areStacked: Bool = false) {
    guard areStacked || !(all.isRace || all.areOfOneDate), all.haveLevels,
      areStacked || all.count > Self.few || all.contains(where: { $0.series.count > 1 }),
      all.allSatisfy({ $0.domain.isOrdered && $0.domain.isDated == all[0].domain.isDated })
    else { return nil }
    var parted = all.map { $0.partedAtForecast }
    // Where nearly all of the chart is a forecast, that is its picture, and a caveat says so.
    if zip(parted, all).allSatisfy({
      $0.facts.series.count
        < min(Self.leastFacts, $1.series.count, max(2, ($1.series.count + 1) / 2))
    }) {
      parted = all.map { (facts: $0.described, forecast: nil) }
    }
    let studies = parted.map { $0.facts }
    (self.studies, forecasts) = (studies, parted.map { $0.forecast })
    var units = studies.map { $0.series.measure.notation }
    let main = units[Self.commonest(units)]
    // Accounts write the currency on their first row and their totals alone.
    if all.count > Self.few, main == .number(currency: nil, unit: nil),
      case .number(.some, nil) = units[0]
    {
      units = units.map { $0 == units[0] ? main : $0 }
    }
    let rates = studies.map { HeadingSense.isRate($0.subject.title.english) }
    // Many rates are as much the subject as the amounts are.
    let areRatesOdd =
      !areStacked && rates.count { $0 } * Self.few <= all.count
      && all.indices.contains { units[$0] == main && !rates[$0] }
    // Where no unit is given, the headings may still show that there are several.
    let kinds = studies.map {
      main == .number(currency: nil, unit: nil)
        ? $0.series.column.flatMap(HeadingSense.dimension) : nil
    }
    let mainKind = kinds[Self.commonest(kinds)].flatMap { kind in
      !areStacked && kinds.count { $0 == kind } * 2 >= all.count ? kind : nil
    }
    func isOdd(_ line: Int) -> Bool {
      all.count > Self.few
        && (units[line] != main || (rates[line] && areRatesOdd)
          || (mainKind != nil && kinds[line] ?? mainKind != mainKind))
    }
    let others = all.indices.filter(isOdd)
    var lines = all.indices.filter { !isOdd($0) }
    let kept = lines.map { studies[$0] }
    let isOneMeasure =
      areStacked
      || kept.allSatisfy {
        $0.series.column != nil && $0.series.column == kept[0].series.column
      }
    let isOneScale =
      lines.allSatisfy { units[$0] == main }
      && (areStacked || Set(lines.compactMap { kinds[$0] }).count < 2)
      && (isOneMeasure
        || (kept.count > Self.few
          ? !Self.fallApart(kept) && Set(lines.map { rates[$0] }).count == 1 : Self.areAlike(kept)))
    let whole = isOneScale ? Self.whole(among: lines, studies) : nil
    lines.removeAll { $0 == whole }
    let rest = HeadingSense.remainders(among: lines.map { studies[$0].subject.title.english }).map {
      lines[$0]
    }
    let remainders = isOneScale && lines.count - rest.count > max(1, rest.count) ? rest : []
    lines.removeAll(where: remainders.contains)
    self.remainders = remainders.sorted { studies[$0].change.to > studies[$1].change.to }
    let ends = lines.map { studies[$0].place(of: studies[$0].last) }
    let starts = lines.map { studies[$0].place(of: studies[$0].first) }
    let (start, end) = (Self.commonest(starts.map { -$0 }, by: <), Self.commonest(ends, by: <))
    let endTogether = ends.count { $0 == ends[end] } * 2 > lines.count && starts[start] < ends[end]
    let usualEnd = ends.sorted()[ends.count / 2]
    let limit = usualEnd - Self.staleness * (usualEnd - (starts.min() ?? 0))
    let canSpare = endTogether || lines.count > 2 * Self.few
    // Of a few, the longest is the history that the others go on from.
    let isStale = lines.indices.map {
      canSpare && isOneScale && ends[$0] < limit
        && (lines.count > Self.few || ends[$0] - starts[$0] <= ends[end] - starts[end])
    }
    let current = lines.indices.filter { !isStale[$0] }.map { lines[$0] }
    func byLatest(_ some: [Int]) -> [Int] {
      some.sorted { (studies[$0].change.to, $1) > (studies[$1].change.to, $0) }
    }
    let inTime = lines.indices.sorted { starts[$0] < starts[$1] }
    areSuccessive =
      (2...Self.few).contains(lines.count) && !endTogether
      && zip(inTime, inTime.dropFirst()).allSatisfy { ends[$0] <= starts[$1] }
    ranked = areSuccessive ? inTime.map { lines[$0] } : isOneScale ? byLatest(current) : current
    stale = byLatest(lines.indices.filter { isStale[$0] }.map { lines[$0] })
    areAligned = endTogether && starts.count { $0 == starts[start] } * 2 >= lines.count
    // A span that leaves out much of one of a few lines would be belied by that line's own dates.
    let (first, last) = (inTime[0], ends.indices.max { ends[$0] < ends[$1] } ?? end)
    let reach = Self.staleness * (ends[last] - starts[first])
    let isEachTold = lines.count <= Self.few && current.count == lines.count
    // So would a count of rises, if a line turned the other way after it.
    let isBelied =
      lines.count <= Self.many
      && current.contains { line in
        let study = studies[line]
        let cut = study.window.last { study.place(of: $0) <= ends[end] } ?? study.last
        return study.change(from: study.first, to: cut).direction != study.change.direction
      }
    bounds = (
      lines[isEachTold && starts[start] - starts[first] > reach ? first : start],
      lines[isBelied || (isEachTold && ends[last] - ends[end] > reach) ? last : end]
    )
    (self.isOneScale, self.whole, otherUnits, self.endTogether) = (
      isOneScale, whole, others, endTogether
    )
    let yearly = parts.prefix(Self.many).compactMap { line -> (study: Study, cycle: Cycle)? in
      let cycle = studies[line].cadence.isMonthlyOrLonger ? studies[line].mainCycle : nil
      return cycle.flatMap { $0.period == .year ? (studies[line], $0) : nil }
    }
    if parts.count <= Self.many || yearly.count * 2 > Self.many { seasonal = yearly.first }
  }

  /// The lines that are counted: all but the whole and those out of date.
  var parts: [Int] { ranked + remainders }

  /// Whether the opening gives dates, which then hold for each line that has none of its own.
  var hasSpan: Bool {
    let domain = studies[0].domain
    return (areAligned || ranked.count <= Self.few) && (domain.isDated || domain.isLabelled)
  }

  /// Returns the point that a line's last is compared with. Where there are seasons, that is its first
  /// in the same one, since a winter is no measure of a later spring.
  func base(of study: Study) -> Int {
    guard let (model, cycle) = seasonal, case let year = cycle.points,
      study.cadence.period == model.cadence.period, study.holes.isEmpty, study.series.count > year,
      // One that never turns has no seasons of its own.
      study.turns.ranked.first?.prominence ?? 0 > LevelsOutline.slight * study.range
    else { return study.first }
    return study.first + (study.last - study.first) % year
  }

  func change(of line: Int) -> Change {
    studies[line].change(from: base(of: studies[line]), to: studies[line].last)
  }

  /// How many of the parts rose and fell within the span that is told, or else over their own.
  var tally: (up: Int, down: Int) {
    let (opening, closing) = (studies[whole ?? bounds.start], studies[whole ?? bounds.end])
    let (start, end) =
      hasSpan
      ? (opening.place(of: opening.first), closing.place(of: closing.last))
      : (-.infinity, .infinity)
    let ways = parts.map { line -> Direction in
      let study = studies[line]
      let base =
        (self.base(of: study)...study.last).first { study.place(of: $0) >= start } ?? study.last
      let last = study.window.last { study.place(of: $0) <= end } ?? base
      return study.change(from: base, to: max(base, last)).direction
    }
    return (ways.count { $0 == .rising }, ways.count { $0 == .falling })
  }

  /// The height of the picture that a line is seen in.
  func height(of line: Int) -> Double { isOneScale ? sharedHeight : studies[line].range }

  private var sharedHeight: Double {
    let extent = Tracks(ranked.map { studies[$0] }).extent
    return extent.upperBound - extent.lowerBound
  }

  /// Returns whose values are highest at the end and for how long they have been, if all the lines
  /// cover one span.
  var reign: (line: Int, LevelsFact.Reign)? {
    let floor = studies[ranked[0]].lowest.value
    guard isOneScale, stale.isEmpty, remainders.allSatisfy({ studies[$0].highest.value < floor }),
      let contest = Contest(ranked.map { studies[$0] }),
      contest.aside.isEmpty,
      contest.parts.indices.map(contest.join.leftOut).allSatisfy({ $0.before + $0.after == 0 })
    else { return nil }
    let tops = contest.tops
    func usual(_ rows: ArraySlice<Int?>) -> Int? {
      Set(rows.compactMap { $0 }).first { top in
        rows.count { $0 == top } * Self.mostly.of >= rows.count * Self.mostly.dates
      }
    }
    guard let top = tops[tops.count - 1] else {
      return usual(tops[...]).map { (ranked[$0], .mostly) }
    }
    guard let before = tops.lastIndex(where: { $0 != top }) else {
      return (ranked[top], .throughout)
    }
    guard let earlier = usual(tops[...before]) else { return nil }
    guard earlier != top else { return (ranked[top], .mostly) }
    // One that has led as long again and again, and long ago, is only having another turn.
    let spells = tops.prefix(min(before, tops.count * Self.mostly.dates / Self.mostly.of)).split {
      $0 != top
    }
    guard spells.count(where: { $0.count >= tops.count - 1 - before }) < 2 else {
      return (ranked[earlier], .mostly)
    }
    // The lead may have changed anywhere in a stretch that one of them lacks.
    let step =
      contest.point(of: top, in: before + 1).index - contest.point(of: top, in: before).index
    guard step == 1 || contest.join.isCoarsened else { return nil }
    let isAlways = tops[...before].allSatisfy { $0 == earlier }
    return (
      ranked[top],
      .since(
        contest.landmark(at: before + 1), after: contest.parts[earlier].subject, isAlways: isAlways)
    )
  }

  /// Whether the greatest line can be read on one scale with a middling one, and no sum stands
  /// beside a rate or its own average.
  private static func areAlike(_ lines: [Study]) -> Bool {
    let sorted = lines.sorted { $0.values[$0.high] > $1.values[$1.high] }
    let hasMeanOfSum = sorted.contains {
      HeadingSense.isForEach($0.subject.title.english) && $0.lowest.value > 0
        && sorted[0].lowest.value > sumOverMean * $0.highest.value
    }
    return [sorted[0], sorted[sorted.count / 2]].shareAScale && !hasMeanOfSum
      && !fallApart(lines, sparing: 0)
      && Set(lines.map { HeadingSense.isRate($0.subject.title.english) }).count == 1
      && Set(lines.compactMap { HeadingSense.denominator(of: $0.subject.title.english) }).count < 2
  }

  /// Whether the lines make two sets of far different sizes, as sums and their shares do.
  private static func fallApart(_ lines: [Study], sparing ends: Int = 1) -> Bool {
    let sizes = lines.map { $0.highest.value }.filter { $0 > 0 }.sorted().dropFirst(ends).dropLast(
      ends)
    return zip(sizes, sizes.dropFirst()).contains { $1 > gulf * $0 }
  }

  /// Returns the line with the plainest name for a total, or else that the others add up to at both ends.
  private static func whole(among lines: [Int], _ studies: [Study]) -> Int? {
    guard lines.count > 2 else { return nil }
    let named = lines.filter { HeadingSense.isWhole(studies[$0].subject.title.english) }
    guard named.isEmpty else {
      // "Boys, total" beside "Girls, total" is not the total of all.
      let plain = named.filter {
        named.count == 1 || HeadingSense.isEverything(studies[$0].series.name)
      }
      return plain.min { studies[$0].series.name.count < studies[$1].series.name.count }
    }
    let (names, ends) = (
      lines.map { studies[$0].subject.title.english }, lines.map { studies[$0].change.to }
    )
    // Of several totals, only one that takes in all the plain lines is of everything.
    let plain = names.indices.filter { !HeadingSense.hintsAtWhole(names[$0]) }.map {
      [Optional(ends[$0])]
    }
    let summed =
      Standing.namedSum(names) { [ends[$0]] }
      ?? Standing.hintedSums(names) { [ends[$0]] }.first { Standing.isSum([ends[$0]], of: plain) }
    if let summed { return lines[summed] }
    // Of three, any one is the others' sum or difference. Exports are not made of imports and a deficit.
    guard lines.count > 3 || ends.allSatisfy({ $0 >= 0 }) else { return nil }
    let sums = lines.reduce((0.0, 0.0)) {
      ($0.0 + studies[$1].change.from, $0.1 + studies[$1].change.to)
    }
    return lines.first { line in
      let own = studies[line].change
      return own.from != own.to
        && [(own.from, sums.0), (own.to, sums.1)].allSatisfy {
          ($1 - 2 * $0).magnitude <= rounding * $0
        }
    }
  }

  /// Returns the position of the commonest item. On a tie it is the greatest, or else the first.
  static func commonest<Item: Hashable>(
    _ all: [Item], by isLess: (Item, Item) -> Bool = { _, _ in false }
  ) -> Int {
    var counts: [Item: Int] = [:]
    for item in all { counts[item, default: 0] += 1 }
    return all.indices.max {
      counts[all[$0]] == counts[all[$1]]
        ? isLess(all[$0], all[$1]) : counts[all[$0]] ?? 0 < counts[all[$1]] ?? 0
    } ?? 0
  }
}

extension Study {
  func index(of end: Extreme) -> Int { end == .highest ? high : low }

  /// Returns where a point lies along the axis that it shares with other lines.
  func place(of index: Int) -> Double {
    let position = domain.span(from: index).from
    return position?.time.map { Double($0.seconds) } ?? position?.rank ?? 0
  }
}

extension [Study] {
  /// What they all have in common, as one measure of several places or several measures of one do.
  var topics: [String] {
    [Set(map { $0.series.owner }), Set(map { $0.series.topic })].compactMap {
      $0.count == 1 ? $0.first ?? nil : nil
    }
  }
}
