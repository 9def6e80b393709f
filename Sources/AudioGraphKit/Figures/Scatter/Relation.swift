/// What a cloud of dots looks like.
package struct Relation: Sendable {
  package enum Form: Sendable {
    /// `isUnsure` is for a slope that too few dots show, or that rests on one.
    case none(isUnsure: Bool)
    case line(r: Double, slope: Double)
    case curve(Bend)
    /// `within` is the correlation inside the groups, if there is one.
    case clusters([Cluster], within: Double?)
  }

  package enum Bend: Sendable {
    /// It goes one way. It is `steeper` at the lowest or highest x, or at neither.
    case oneWay(Direction, steeper: Extreme?)
    /// It sets off one way, and turns at each x.
    case turning(Direction, at: [Double])
  }

  package struct Cluster: Sendable {
    let percent: Double
    let centre: Dot
    /// The correlation inside it, if that is clear.
    let r: Double?
  }

  /// Pearson's correlation over every dot.
  let r: Double?
  /// The same, without the outliers.
  let bodyR: Double?
  /// The dots that lie far from the rest, the furthest first.
  let outliers: [Int]
  let form: Form

  /// The form shows as well in so many dots as in all.
  private static let mostSampled: Int = 3000
  /// A spread is never narrower, since distances are divided by it.
  private static let leastWidth: Double = 1e-200

  /// What makes a dot stray from a fit.
  private enum Stray {
    static let fewestDots: Int = 8
    /// The gap before it, as a share of the cloud's height.
    static let gap: Double = 1 / 8
  }

  /// What makes a straight line.
  private enum Straight {
    static let leastR: Double = 0.15
    /// The share of the correlation that must be left without any one dot.
    static let kept: Double = 0.6
    /// From this correlation on, a line that chance could make is still worth a word.
    static let unsureR: Double = 0.5
  }

  /// What makes a curve.
  private enum Curved {
    static let mostDegree: Int = 7
    static let dotsPerDegree: Int = 7
    /// The F ratio that a higher degree must pass: a floor, and more over the count of dots.
    static let ratio: (floor: Double, few: Double) = (10, 40)
    /// It must also explain these shares of all the variation, and of what was left.
    static let gain: (ofAll: Double, ofRest: Double) = (0.015, 0.1)
    /// With fewer dots, none can be spared to test the ends.
    static let fewestTested: Int = 9
    /// One dot in so many, at each end, is too far out to judge turns by.
    static let fringe: Int = 30
    /// A turn is this share of the curve's height.
    static let turn: Double = 0.15
    /// A half is the steeper if it has more than this share of the change.
    static let steeper: Double = 0.58
    /// A turn's place is only a guess, and so is rounded within so many widths of the middle half.
    static let roundingSpan: Double = 40
  }

  /// What makes clusters.
  private enum Clustered {
    static let fewestDots: Int = 16
    /// A cluster has at least so many dots, and one in so many of them all.
    static let least: (dots: Int, oneIn: Int) = (6, 20)
    /// Each axis needs more different values than this, or than one for so many dots.
    static let stripes: (values: Int, oneIn: Int) = (12, 3)
    static let bins: ClosedRange<Int> = 8...24
    /// Within those, there are so many bins for the root of the count of dots.
    static let binsPerRoot: Double = 1.5
    /// A lane holds at most this share of the dots of the humps beside it.
    static let lane: Double = 0.06
    /// A side from which the cloud spans fewer standard deviations shows only noise.
    static let leastSpan: Double = 0.5
    /// The least correlation that is told of one cluster, and of all together.
    static let leastR: (each: Double, pooled: Double) = (0.4, 0.2)
  }

  init(x: UnsafeBufferPointer<Double>, y: UnsafeBufferPointer<Double>) {
    func dot(_ index: Int) -> Dot { (x[index], y[index]) }
    // Steps of the golden ratio do not fall in with any rhythm of the rows.
    let picks =
      x.count <= Self.mostSampled
      ? Array(x.indices)
      : (0..<Self.mostSampled).map {
        Int((Double($0) * 0.618_033_988_75).truncatingRemainder(dividingBy: 1) * Double(x.count))
      }
    let spreads = (x: Spread(picks.map { x[$0] }), y: Spread(picks.map { y[$0] }))
    let box = (x: spreads.x.body(of: x), y: spreads.y.body(of: y))
    func isBoxed(_ dot: Dot) -> Bool { box.x.contains(dot.x) && box.y.contains(dot.y) }
    var sample = picks.map(dot).filter(isBoxed)
    let groups = Self.groups(in: sample)
    var (fit, band): (Fit?, ClosedRange<Double>) = (nil, -.infinity ... .infinity)
    if groups.count == 1, sample.count >= Stray.fewestDots {
      let robust = Fit(robust: sample, degree: Self.degree(for: sample))
      let misses = x.indices.lazy.map { isBoxed(dot($0)) ? robust.miss(dot($0)) : 0 }
      let height = box.y.upperBound - box.y.lowerBound
      (fit, band) = (
        robust, Spread(sample.map(robust.miss)).body(of: misses, gap: height * Stray.gap)
      )
    }
    func isKept(_ dot: Dot) -> Bool { isBoxed(dot) && band.contains(fit?.miss(dot) ?? 0) }
    func distance(_ index: Int) -> Double {
      max(
        (x[index] - spreads.x.median).magnitude / max(spreads.x.width, Self.leastWidth),
        (y[index] - spreads.y.median).magnitude / max(spreads.y.width, Self.leastWidth))
    }
    sample = sample.filter(isKept)
    let all = Moments(x.indices.lazy.map(dot))
    outliers = x.indices.filter { !isKept(dot($0)) }.sorted { distance($0) > distance($1) }
    let body = outliers.isEmpty ? all : Moments(x.indices.lazy.map(dot).filter(isKept))
    (r, bodyR) = (all.r, body.r)
    form =
      groups.count > 1
      ? Self.clusters(groups, spreads) : Self.curve(sample, spreads.x) ?? Self.line(body, sample)
  }

  private static func line(_ all: Moments, _ sample: [Dot]) -> Form {
    guard let r = all.r, r.magnitude >= Straight.leastR else { return .none(isUnsure: false) }
    let restsOnOne = sample.contains { (all.without($0).r ?? 0) / r < Straight.kept }
    guard all.isBeyondChance, !restsOnOne else {
      return .none(isUnsure: r.magnitude >= Straight.unsureR)
    }
    return .line(r: r, slope: all.slope)
  }

  /// Returns the lowest degree that no higher one clearly betters.
  private static func degree(for dots: [Dot]) -> Int {
    let (count, total) = (Double(dots.count), Moments(dots).yy)
    var best = (degree: 1, error: Fit(dots, degree: 1).error)
    for degree in 2...Curved.mostDegree where dots.count >= Curved.dotsPerDegree * (degree - 1) {
      let error = Fit(dots, degree: degree).error
      let gain = best.error - error
      let needed =
        (Curved.ratio.floor + Curved.ratio.few / count) * Double(degree - best.degree) * error
        / (count - Double(degree) - 1)
      if gain > max(needed, Curved.gain.ofAll * total, Curved.gain.ofRest * best.error) {
        best = (degree, error)
      }
    }
    return best.degree
  }

  private static func curve(_ dots: [Dot], _ spread: Spread) -> Form? {
    let (degree, sorted) = (degree(for: dots), dots.sorted { $0.x < $1.x })
    // A bend must not rest on the dot at either end.
    guard degree > 1,
      dots.count < Curved.fewestTested
        || [sorted.dropFirst(), sorted.dropLast()].allSatisfy({ self.degree(for: Array($0)) > 1 })
    else { return nil }
    // A polynomial swings freely where the dots thin out.
    let xs = sorted.dropFirst(dots.count / Curved.fringe).dropLast(dots.count / Curved.fringe).map {
      $0.x
    }
    let fit = Fit(dots, degree: degree)
    let heights = Column(xs.map(fit.value(at:)))
    let ends = heights.extremes(in: heights.indices)
    let turns = heights.turns(over: Curved.turn * (heights[ends.high] - heights[ends.low]))
    let way = Direction(of: heights[turns[1]] - heights[0])
    guard turns.count == 2 else {
      return .curve(
        .turning(
          way,
          at: turns.dropFirst().dropLast().map {
            xs[$0].rounded(within: Curved.roundingSpan * spread.width)
          }))
    }
    let early =
      (fit.value(at: (xs[0] + xs[xs.count - 1]) / 2) - heights[0])
      / (heights[turns[1]] - heights[0])
    return .curve(
      .oneWay(
        way, steeper: early > Curved.steeper ? .lowest : early < 1 - Curved.steeper ? .highest : nil
      ))
  }

  /// Parts dots wherever, seen from some side, there is a nearly empty lane between them.
  private static func groups(in dots: [Dot], least: Int? = nil) -> [[Dot]] {
    let (moments, least) = (
      Moments(dots), least ?? max(Clustered.least.dots, dots.count / Clustered.least.oneIn)
    )
    // Numbers that take only a few values fall in stripes, which are not clusters.
    guard dots.count >= Clustered.fewestDots,
      min(Set(dots.map { $0.x }).count, Set(dots.map { $0.y }).count)
        > min(Clustered.stripes.values, dots.count / Clustered.stripes.oneIn)
    else { return [dots] }
    let most = Int(Double(dots.count).squareRoot() * Clustered.binsPerRoot).clamped(
      to: Clustered.bins)
    let steps = (x: leastStep(dots.map { $0.x }), y: leastStep(dots.map { $0.y }))
    for turn in [0, 4, 2, 6, 1, 3, 5, 7] {
      let angle = Double(turn) * .pi / 8
      let (across, up) = (
        angle.cosine / moments.xx.squareRoot(), angle.sine / moments.yy.squareRoot()
      )
      let places = dots.map { ($0.x - moments.mean.x) * across + ($0.y - moments.mean.y) * up }
      guard let low = places.min(), let high = places.max(),
        (high - low) * moments.count.squareRoot() > Clustered.leastSpan
      else { continue }
      // Nor is the room between one whole number and the next a lane.
      let step = steps.x * across.magnitude + steps.y * up.magnitude
      let bins = max(1, Int(min(Double(most), (high - low) / step - 0.5)))
      let slots = places.map { min(bins - 1, Int(($0 - low) / (high - low) * Double(bins))) }
      var counts = [Double](repeating: 0, count: bins)
      for slot in slots { counts[slot] += 1 }
      // The bin of a lane may hold a dot from either side, so the cut is at its widest gap.
      let cuts = counts.humps(dip: Clustered.lane).dropFirst().map { run -> Double in
        let (sorted, width) = (places.sorted(), (high - low) / Double(bins))
        let edge = low + Double(run.lowerBound) * width
        let gaps = zip(sorted, sorted.dropFirst()).filter {
          $1 >= edge - width && $0 <= edge + width
        }
        return gaps.max { $0.1 - $0.0 < $1.1 - $1.0 }?.1 ?? edge
      }
      let sides = places.map { place in cuts.count { $0 <= place } }
      let parts = (0...cuts.count).map { side in
        dots.indices.filter { sides[$0] == side }.map { dots[$0] }
      }
      if parts.count > 1, parts.allSatisfy({ $0.count >= least }) {
        return parts.flatMap { groups(in: $0, least: least) }
      }
    }
    return [dots]
  }

  private static func leastStep(_ values: [Double]) -> Double {
    let sorted = Set(values).sorted()
    return zip(sorted, sorted.dropFirst()).map { $1 - $0 }.min() ?? 0
  }

  private static func clusters(_ groups: [[Dot]], _ spreads: (x: Spread, y: Spread)) -> Form {
    let means = groups.map { Moments($0).mean }
    let pooled = Moments(
      zip(groups, means).flatMap { group, mean in group.map { ($0.x - mean.x, $0.y - mean.y) } })
    let clusters = groups.map { Moments($0) }.map { own in
      Cluster(
        percent: own.count / pooled.count * 100,
        centre: (spreads.x.rounded(own.mean.x), spreads.y.rounded(own.mean.y)),
        r: own.r.flatMap { own.isBeyondChance && $0.magnitude >= Clustered.leastR.each ? $0 : nil })
    }
    let within = pooled.r.flatMap {
      pooled.isBeyondChance && $0.magnitude >= Clustered.leastR.pooled ? $0 : nil
    }
    return .clusters(clusters.sorted { $0.centre.x < $1.centre.x }, within: within)
  }
}
