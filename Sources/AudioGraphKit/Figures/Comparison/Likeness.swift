/// How several prices look beside one another.
package enum Likeness: Sendable {
  /// They stay close all the way.
  case together
  /// They stay close until a point, and end far apart.
  case parted(LineFact.Landmark)
  /// They end close together, but were furthest apart at a point.
  case met(LineFact.Landmark)
  /// One ends further from the rest than they are from one another.
  case apart(Subject, Extreme)
  /// They go up and down at the same times, but by different amounts.
  case inStep
  case unlike
}

extension Contest {
  /// As shares of the picture's height: lines are close within the first, and apart beyond the
  /// second. One stands out only among lines as far apart as the third, and the fourth is far.
  private static let gap: (close: Double, apart: Double, spread: Double, far: Double) = (
    0.12, 0.25, 0.4, 0.5
  )
  /// However tall the picture, prices that are this many times apart did not keep close.
  private static let mostClose: Double = 1.25
  /// Lines that parted kept close for so many tenths of the time.
  private static let closeTenths: Int = 3
  /// One line stands out if it ends this many times as far from the rest as they are spread.
  private static let standsOut: Double = 1.5
  /// Lines are in step if so many steps correlate this well.
  private static let inStep: (rows: Int, correlation: Double) = (20, 0.7)
  /// A shared fall costs each line this many percent, or else is as far as a detour, in at most
  /// this share of the time.
  private static let crash: (percent: Double, share: Double) = (15, 0.6)
  /// A price that fell by fewer percent than this took no part in it.
  private static let leastFall: Double = 3
  /// A shared fall is sought in so many stretches. Among more lines than this, one may have fallen less.
  private static let fallSearch: (stretches: Int, lines: Int) = (250, 3)
  /// A leader has come back only if it was behind for over so many thirds of the time.
  private static let behindThirds: Int = 2
  /// A price is taken to keep this share of its start, since a total loss has no logarithm.
  private static let leastKept: Double = 1e-300
  /// As shares of the picture's height: how far a detour goes beyond both ends, and a setback
  /// against its line's way.
  private static let seen: (detour: Double, setback: Double) = (0.25, 0.33)

  /// Each is one part in so many of the rows: the least that go each way in a line that is in step, the
  /// last for which lines that met are close, and the least for which they were apart.
  private static let spell: (eachWay: Int, met: Int, apart: Int) = (8, 30, 6)
  /// Among fewer rows, a setback is only a step.
  private static let leastSwinging: Int = 10

  /// The gap between highest and lowest at each row, as a part of the picture's height, and the
  /// height at which each line ends.
  private typealias Spacing = (gaps: [Double], ends: [Double])

  /// Returns their likeness, and the entrant that it is about.
  func likeness(ranking: [Int]) -> (Likeness, entrant: Int) {
    let moves = spread(of: ranking)
    guard moves.gaps.contains(where: { $0 > Self.gap.apart }) else {
      return (.together, ranking[0])
    }
    if let found = placing(ranking, moves) { return found }
    let leaderSteps = Self.steps(heights(of: ranking[0]))
    let isInStep = ranking.allSatisfy { entrant in
      let steps = Self.steps(heights(of: entrant))
      return join.count >= Self.inStep.rows
        && min(steps.count { $0 > 0 }, steps.count { $0 < 0 }) * Self.spell.eachWay >= steps.count
        && Self.correlation(leaderSteps, steps) >= Self.inStep.correlation
    }
    return (isInStep ? .inStep : .unlike, ranking[0])
  }

  private func spread(of entrants: [Int]) -> Spacing {
    var bands = [(low: Double, high: Double)](repeating: (.infinity, -.infinity), count: join.count)
    let ends = entrants.map { entrant in
      let heights = heights(of: entrant)
      for (row, height) in heights.enumerated() {
        bands[row] = (min(bands[row].low, height), max(bands[row].high, height))
      }
      return heights[heights.count - 1]
    }
    let range =
      bands.reduce(-.infinity) { max($0, $1.high) } - bands.reduce(.infinity) { min($0, $1.low) }
    return (bands.map { range > 0 ? ($0.high - $0.low) / range : 0 }, ends)
  }

  /// Returns how the lines lie among one another, if that is marked. They come highest first.
  private func placing(_ ranking: [Int], _ spacing: Spacing) -> (Likeness, entrant: Int)? {
    let (gaps, ends) = spacing
    let (last, count) = (gaps[gaps.count - 1], ends.count)
    guard let parting = gaps.firstIndex(where: { $0 > Self.gap.apart }) else { return nil }
    if count > 2, last >= Self.gap.spread {
      if ends[0] - ends[1] >= Self.standsOut * (ends[1] - ends[count - 1]) {
        return (.apart(parts[ranking[0]].subject, .highest), ranking[0])
      }
      if ends[count - 2] - ends[count - 1] >= Self.standsOut * (ends[0] - ends[count - 2]) {
        return (.apart(parts[ranking[count - 1]].subject, .lowest), ranking[count - 1])
      }
    }
    if last <= Self.gap.close,
      gaps.suffix(gaps.count / Self.spell.met).allSatisfy({ $0 <= Self.gap.apart }),
      let widest = gaps.indices.max(by: { gaps[$0] < gaps[$1] }),
      gaps[widest] >= Self.gap.far,
      gaps.count(where: { $0 > Self.gap.apart }) * Self.spell.apart >= gaps.count
    {
      return (.met(landmark(at: widest)), finest)
    }
    // Lines that spread at one pace all along never parted.
    let close = gaps[..<parting].lastIndex { $0 <= Self.gap.close } ?? 0
    if last >= Self.gap.far, close * 10 >= join.count * Self.closeTenths,
      gaps[parting...].allSatisfy({ $0 > Self.gap.close }),
      !isRebased || (gaps[...close].max() ?? 0) * pictureHeight <= Self.mostClose.logarithm
    {
      return (.parted(landmark(at: close)), finest)
    }
    return nil
  }

  /// The deepest fall of their average, if every line fell then, and of four or more, all but one fell well.
  var sharedFall: (rows: (from: Int, to: Int), percents: ClosedRange<Double>)? {
    guard isRebased else { return nil }
    let sums = parts.indices.dropFirst().reduce(heights(of: 0)) {
      zip($0, heights(of: $1)).map { $0 + $1 }
    }
    let outline = Column(sums).outline(stretches: Self.fallSearch.stretches).map {
      (index: $0, value: sums[$0])
    }
    guard let fall = Turns(outline).largestSwing(toward: .lowest),
      Double(fall.to - fall.from) <= Self.crash.share * Double(join.count - 1)
    else { return nil }
    let percents = parts.indices.map {
      100 - 100 * point(of: $0, in: fall.to).value / point(of: $0, in: fall.from).value
    }
    // A steady fund among stocks does not hide their crash.
    guard let least = percents.min(), let most = percents.max(), least >= Self.leastFall,
      percents.sorted()[percents.count > Self.fallSearch.lines ? 1 : 0] >= Self.crash.percent
        || -(1 - least / 100).logarithm >= Self.seen.detour * pictureHeight
    else {
      return nil
    }
    return ((fall.from, fall.to), least...most)
  }

  /// The row from which one has led, if that is late and it had been far behind.
  func comeback(of leader: Int) -> Int? {
    guard isRebased, join.count >= Self.leastSwinging else { return nil }
    let own = heights(of: leader)
    let behind = parts.indices.map(heights(of:)).reduce(own.map { _ in 0.0 }) { most, other in
      zip(most, zip(other, own)).map { max($0, $1.0 - $1.1) }
    }
    guard let last = behind.lastIndex(where: { $0 > 0 }), last + 1 < behind.count,
      behind.count(where: { $0 > 0 }) * 3 > behind.count * Self.behindThirds,
      behind.contains(where: { $0 >= Self.gap.far * pictureHeight })
    else { return nil }
    return last + 1
  }

  /// The extremes that lie far beyond their lines' ends, the furthest first.
  var detours: [(entrant: Int, index: Int)] {
    guard isRebased else { return [] }
    let least = Self.seen.detour * pictureHeight
    // The eye goes to the top of the picture.
    let top = parts.map { $0.rise(from: $0.first, to: $0.high) }.max()
    let found = parts.indices.flatMap { entrant -> [(entrant: Int, index: Int, reach: Double)] in
      let part = parts[entrant]
      return part.turnsBeyondEnds(by: 0).compactMap { turn in
        let reach = min(
          part.rise(from: part.first, to: turn.index).magnitude,
          part.rise(from: part.last, to: turn.index).magnitude)
        let isTop = part.rise(from: part.first, to: turn.index) == top
        return reach >= (isTop ? LevelsOutline.noticed * pictureHeight : least)
          ? (entrant: entrant, index: turn.index, reach: reach) : nil
      }
    }
    return found.sorted { $0.reach > $1.reach }.map { (entrant: $0.entrant, index: $0.index) }
  }

  /// The greatest move of any line against the way that it ended, if that is seen. A rebound alone
  /// would belie a price that fell, so its deepest fall is given in its place, if that was quick.
  var setback: (entrant: Int, swing: Turns.Swing)? {
    guard isRebased, join.count >= Self.leastSwinging else { return nil }
    let all = parts.indices.compactMap {
      entrant -> (entrant: Int, swing: Turns.Swing, size: Double)? in
      let part = parts[entrant]
      return part.turns.largestSwing(toward: part.change.direction == .falling ? .highest : .lowest)
        .map { (entrant: entrant, swing: $0, size: part.rise(from: $0.from, to: $0.to).magnitude) }
    }
    guard let most = all.max(by: { $0.size < $1.size }),
      most.size >= Self.seen.setback * pictureHeight
    else { return nil }
    let part = parts[most.entrant]
    let fall = part.turns.largestSwing(toward: .lowest).flatMap {
      part.share(from: $0.from, to: $0.to) <= Self.crash.share ? $0 : nil
    }
    return (most.entrant, fall ?? most.swing)
  }

  /// The greatest move of any line in one step, if it is far more than that line's usual, and is seen.
  var cliff: (entrant: Int, index: Int)? {
    guard isRebased, join.count >= Self.leastSwinging else { return nil }
    let all = parts.enumerated().flatMap { entrant, part in
      [part.steps.fall, part.steps.rise].compactMap { $0 }.filter(part.isOutsize).map {
        (entrant: entrant, index: $0, size: part.rise(from: $0 - 1, to: $0).magnitude)
      }
    }
    return all.max { $0.size < $1.size }.flatMap {
      $0.size >= Self.seen.detour * pictureHeight ? ($0.entrant, $0.index) : nil
    }
  }

  /// From the lowest that any line fell to the highest that any rose, in proportion.
  private var pictureHeight: Double {
    let extremes = parts.flatMap { part in
      [part.low, part.high].map { part.rise(from: part.first, to: $0) }
    }
    return (extremes.max() ?? 0) - (extremes.min() ?? 0)
  }

  func landmark(at row: Int) -> LineFact.Landmark {
    Story(study: parts[finest], isExact: false).landmark(point(of: finest, in: row).index)
  }

  /// Returns an entrant's line as a reader judges it: in proportion, if it is rebased.
  private func heights(of entrant: Int) -> [Double] {
    let gains = gains(of: entrant)
    return isRebased ? gains.map { max(1 + $0, Self.leastKept).logarithm } : gains
  }

  private static func steps(_ heights: [Double]) -> [Double] {
    zip(heights, heights.dropFirst()).map { $1 - $0 }
  }

  private static func correlation(_ first: [Double], _ second: [Double]) -> Double {
    Moments(zip(first, second).lazy.map { (x: $0, y: $1) }).r ?? 0
  }
}

extension Study {
  /// Returns a move as a logarithm, in which equal ratios are equal.
  fileprivate func rise(from start: Int, to end: Int) -> Double {
    (values[end] / values[start]).logarithm
  }
}
