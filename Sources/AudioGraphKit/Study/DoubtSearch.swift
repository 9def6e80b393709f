/// Looks for values that are flaws and not events.
///
/// Size alone is no evidence, since markets crash and rain pours. A flaw has a signature: a round
/// factor in a series that is otherwise calm, a row of nines, or a bar that contradicts itself.
package struct DoubtSearch {
  /// A series is calm if its usual step, as a logarithm, is no more than this, over more than so many points.
  private static let calm: (step: Double, points: Int) = (0.03, 7)
  /// A step of more than this factor is a jump. A price that is this factor out for one point is a flaw.
  private static let factor: (jump: Double, wild: Double) = (4, 20)
  /// A row of nines is a stand-in if it is this many times any other value.
  private static let apart: Double = 5
  /// In points: how near jumps are in one collapse, how soon a slip is undone, and how far around a
  /// jump the usual step is taken.
  private static let reach: (collapse: Int, undone: Int, usual: Int) = (3, 30, 10)
  /// A step is a power of ten if the usual step is no more than this, and it misses by no more than
  /// `missedSteps` of those, within these bounds. A factor of ten may be an event, so it must come
  /// nearer.
  private static let hundredfold: (usual: Double, miss: ClosedRange<Double>) = (0.3, 0.12...0.4)
  private static let tenfold: (usual: Double, miss: ClosedRange<Double>) = (0.08, 0.06...0.16)
  private static let missedSteps: Double = 3
  /// A close is outside its bar by this factor if at most one in so many is out, and else by this one.
  private static let outside: (rare: Double, rarity: Int, common: Double) = (1.005, 50, 1.1)
  /// A bar is looked into if its close is out by the first factor, or its high is the second times
  /// its low.
  private static let oddBar: (close: Double, span: Double) = (1.0001, 8)
  /// Bars are seldom out if so many are. If more are doubted, and over one in so many, that is the
  /// source's way.
  private static let oddBars: (few: Int, oneIn: Int) = (2, 10)
  /// One end of a bar has slipped, give or take this usual step, if the other is within this factor
  /// of the close.
  private static let slippedEnd: (usual: Double, other: Double) = (0.02, 2)
  /// A bar whose high is over this many times its low shows that a jump was traded.
  private static let tradedSpan: Double = 2
  /// Zero or -1 is a stand-in only if so many fifths of the values are not. So many steps show
  /// their calm.
  private static let ordinary: (fifths: Int, sampled: Int) = (4, 500)
  /// Nines are customary from these on. Nearer to zero, they are everyday values.
  private static let nines: (below: Double, above: Double) = (-99, 999)
  /// Among negative values, a stand-in is over this many times as deep as their depth and range together.
  private static let apartBelow: Double = 2
  /// Slips need more points than the first, and a tenfold one at an end more than the second.
  private static let tooFew: (any: Int, atEnd: Int) = (3, 5)
  /// With more jumps than this, and at over one point in so many, jumping is the series' way.
  private static let mostJumps: (count: Int, oneIn: Int) = (2, 3)
  /// After a spike, a series is back if it is within this share of where it was, or so many usual steps.
  private static let back: (share: Double, steps: Double) = (0.05, 4)
  /// Two values are too coarse to show a slip if they are below this size, with fewer digits
  /// between them.
  private static let coarse: (size: Double, digits: Int) = (100, 4)

  private let series: Series
  private let values: Column<Double>

  /// Returns the doubts about a series' values, in order.
  package static func doubts(in series: Series) -> [Doubt] {
    let search = DoubtSearch(series: series, values: series.values)
    let placeholders = search.placeholders()
    // Bars have no neighbours to keep to, and may be of any height.
    guard series.domain.isOrdered else {
      let negatives = placeholders.isEmpty ? [] : Set(series.values.filter { $0 < 0 })
      return placeholders.filter {
        series.values[$0.points.lowerBound] < -1 && negatives.count == 1
      }
    }
    return merged(placeholders + search.slips(around: placeholders) + search.brokenBars())
  }

  /// Puts doubts in order, leaving out any that starts on a point which an earlier one covers.
  package static func merged(_ doubts: [Doubt]) -> [Doubt] {
    var covered: Set<Int> = []
    let kept = doubts.filter { doubt in
      defer { covered.formUnion(doubt.points) }
      return !covered.contains(doubt.points.lowerBound)
    }
    return kept.sorted { $0.points.lowerBound < $1.points.lowerBound }
  }

  // MARK: Placeholders

  private func placeholders() -> [Doubt] {
    let ends = values.extremes(in: values.indices)
    let suspects = [values[ends.low], values[ends.high]].filter(Self.isCustomary)
    guard !suspects.isEmpty else { return [] }
    let rest = values.filter { !suspects.contains($0) }
    let flawed = suspects.filter { value in
      let others = rest + suspects.filter { $0 != value && $0.magnitude <= 1 }
      guard rest.count > 2, let low = others.min(), let high = others.max() else { return false }
      if value == 0 || value == -1 {
        // These are ordinary numbers, except in a calm series that stays well above them.
        return rest.count >= max(Self.calm.points, values.count * Self.ordinary.fifths / 5)
          && low > high / Self.factor.jump && values[0] != value
          && (Double.dust...Self.calm.step).contains(
            Self.usualStep(
              rest.indices.dropFirst().prefix(Self.ordinary.sampled).map { rest[$0] / rest[$0 - 1] }
            ))
      }
      return value < 0
        ? low >= 0 || value < (low - high) * Self.apartBelow + low * Self.apartBelow
        : value > max(high, -low) * Self.apart
    }
    var doubts: [Doubt] = []
    for index in values.indices where flawed.contains(values[index]) {
      let start =
        doubts.last?.points.upperBound == index - 1 ? doubts.removeLast().points.lowerBound : index
      doubts.append(Doubt(.placeholder, points: start...index))
    }
    return doubts
  }

  private static func isCustomary(_ value: Double) -> Bool {
    let digits = Digits(value).digits
    let isNines =
      digits.allSatisfy { $0 == 9 } && (value <= nines.below || value >= nines.above)
      && digits.count > 1
    return isNines || [0, -1, -32768, 32767, 65535, -2_147_483_648, 2_147_483_647].contains(value)
  }

  // MARK: Slips

  private struct Jump {
    /// The place of the point after it.
    let place: Int
    /// The power of ten that it is almost exactly, or zero.
    var power: Int
  }

  private func slips(around placeholders: [Doubt]) -> [Doubt] {
    let holes = Set(placeholders.flatMap { $0.points })
    let kept = holes.isEmpty ? nil : values.indices.filter { !holes.contains($0) }
    let line = kept.map { Column($0.map { values[$0] }) } ?? values
    func index(_ place: Int) -> Int { kept?[place] ?? place }
    let places = line.scan { line in
      line.indices.dropFirst().filter { Self.isJump(from: line[$0 - 1], to: line[$0]) }
    }
    guard !places.isEmpty, line.count > Self.tooFew.any,
      places.count <= max(Self.mostJumps.count, line.count / Self.mostJumps.oneIn)
    else { return [] }
    func usualStep(at place: Int) -> Double {
      let near = max(1, place - Self.reach.usual)..<min(line.count, place + Self.reach.usual + 1)
      let calm = near.filter { !Self.isJump(from: line[$0 - 1], to: line[$0]) && line[$0] != 0 }
      return Self.usualStep(calm.map { line[$0] / line[$0 - 1] })
    }
    let splits = Set(series.splits.map { $0.index })
    var jumps = places.map { place in
      let isEvent = splits.contains(index(place)) || wasTraded(index(place))
      return Jump(
        place: place,
        power: isEvent
          ? 0 : Self.power(from: line[place - 1], to: line[place], usual: usualStep(at: place)))
    }
    let found = jumps
    for (number, jump) in found.enumerated() {
      let beside = [number - 1, number + 1].filter(found.indices.contains).map { found[$0] }
      // A collapse has other jumps close by. A tenfold one that lasts may be a crash or a split.
      let isWild = beside.contains {
        $0.power == 0 && abs($0.place - jump.place) <= Self.reach.collapse
      }
      let isUndone = beside.contains {
        $0.power == -jump.power && abs($0.place - jump.place) <= Self.reach.undone
      }
      let isAtEnd =
        line.count > Self.tooFew.atEnd && (jump.place == 1 || jump.place == line.count - 1)
      if isWild || (abs(jump.power) == 1 && !isUndone && !isAtEnd) { jumps[number].power = 0 }
    }
    var doubts = Self.stretches(between: jumps.filter { $0.power != 0 }, count: line.count).map {
      Doubt(
        .scale(power: $0.power),
        points: index($0.places.lowerBound)...index($0.places.upperBound - 1))
    }
    for (out, back) in zip(places, places.dropFirst())
    where back == out + 1 && line.count > Self.calm.points {
      let (before, value, usual) = (line[out - 1], line[out], usualStep(at: out))
      func isNear(_ other: Double) -> Bool {
        (other / before - 1).magnitude <= max(Self.back.share, usual * Self.back.steps)
      }
      let isWild =
        series.measure.isPrice && value > 0
        && max(value / before, before / value) >= Self.factor.wild
      if usual <= Self.calm.step, usual > 0, isNear(line[back]), isWild || isNear(-value) {
        doubts.append(Doubt(.spike, points: index(out)...index(out)))
      }
    }
    return doubts
  }

  @inline(__always) private static func isJump(from: Double, to: Double) -> Bool {
    (from < 0) != (to < 0) || to.magnitude > from.magnitude * factor.jump
      || from.magnitude > to.magnitude * factor.jump
  }

  /// Whether a bar's own range spans a collapse or a squeeze, which shows that it happened.
  private func wasTraded(_ index: Int) -> Bool {
    guard let low = series.bar(.low, at: index), let high = series.bar(.high, at: index) else {
      return false
    }
    return high > low * Self.tradedSpan && low <= values[index] && values[index] <= high
      && Self.power(from: low, to: high, usual: 0) == 0
  }

  /// Returns the size, as a logarithm, that three in four of some ratios stay within.
  private static func usualStep(_ ratios: [Double]) -> Double {
    let sizes = ratios.map { $0.logarithm.magnitude }.sorted()
    return sizes.isEmpty ? .infinity : sizes[sizes.count * 3 / 4]
  }

  /// Returns the power of ten that a step is, give or take an ordinary step, or else zero.
  private static func power(from: Double, to: Double, usual: Double) -> Int {
    guard from != 0, to / from > 0 else { return 0 }
    let (size, ten) = ((to / from).logarithm, 10.0.logarithm)
    let power = (size / ten).rounded()
    let miss = (size - power * ten).magnitude
    guard power.magnitude == 1 else {
      return usual <= hundredfold.usual
        && miss <= (usual * missedSteps).clamped(to: hundredfold.miss)
        ? Int(power) : 0
    }
    // From 1 to 10, or from 0.1 to 1, is an ordinary step for a count or a rate.
    let isCoarse =
      max(from, to).magnitude < coarse.size
      && Digits(from).digits.count + Digits(to).digits.count < coarse.digits
    return !isCoarse && usual <= tenfold.usual
      && miss <= (usual * missedSteps).clamped(to: tenfold.miss)
      ? Int(power) : 0
  }

  /// Returns the stretches that are not on the scale which most points are on.
  private static func stretches(between jumps: [Jump], count: Int) -> [(
    places: Range<Int>, power: Int
  )] {
    var all: [(places: Range<Int>, power: Int)] = [(0..<(jumps.first?.place ?? count), 0)]
    for (jump, end) in zip(jumps, jumps.dropFirst().map { $0.place } + [count]) {
      all.append((jump.place..<end, all[all.count - 1].power + jump.power))
    }
    var sizes: [Int: Int] = [:]
    for stretch in all { sizes[stretch.power, default: 0] += stretch.places.count }
    let most = sizes.values.max()
    let usual = all.first { sizes[$0.power] == most }?.power ?? 0
    return all.filter { $0.power != usual }.map { ($0.places, $0.power - usual) }
  }

  // MARK: Bars

  private func brokenBars() -> [Doubt] {
    guard series.measure.isPrice, let highs = series.bars[.high], let lows = series.bars[.low]
    else {
      return []
    }
    let odd = values.scan { values in
      highs.scan { highs in
        lows.scan { lows in
          values.indices.filter {
            lows[$0] > 0
              && (values[$0] > highs[$0] * Self.oddBar.close
                || values[$0] < lows[$0] / Self.oddBar.close
                || highs[$0] > lows[$0] * Self.oddBar.span)
          }
        }
      }
    }
    // Some sources take the close at another time than the range, so that it is often a little out.
    let few = max(Self.oddBars.few, values.count / Self.outside.rarity)
    let slack = odd.count <= few ? Self.outside.rare : Self.outside.common
    let doubts = odd.compactMap { index -> Doubt? in
      let (value, low, high) = (values[index], lows[index], highs[index])
      for (extreme, price) in [(Extreme.highest, high), (.lowest, low)]
      where Self.power(from: value, to: price, usual: Self.slippedEnd.usual) != 0
        && value < (extreme == .highest ? low : high) * Self.slippedEnd.other
        && value > (extreme == .highest ? low : high) / Self.slippedEnd.other
      {
        return Doubt(.barScale(extreme, price), points: index...index)
      }
      guard value > max(low, high) * slack || value < min(low, high) / slack else { return nil }
      return Doubt(.outsideBar(low: low, high: high), points: index...index)
    }
    return doubts.count <= max(few, values.count / Self.oddBars.oneIn) ? doubts : []
  }
}
