// The phases that a glance holds. A story by ear has room for fewer than a cursor can visit.
extension Study {
  /// A phase earns its words if the line, redrawn without it, strays by this share of the range
  /// for each phase that is told, or by this much in any case.
  private static let earning: (each: Double, always: Double) = (0.09, 0.45)
  /// A level stretch with this share of the time is always told.
  private static let longLevel: Double = 0.25
  /// Swings that keep within this share of the picture's height are seen as one band.
  private static let bandHeight: Double = 0.4
  /// Before it breaks out, a price is seen in a band of this height if it is mostly within a lower one, for
  /// this share of the time. Mostly leaves out one point in so many on each side.
  private static let choppy: (tips: Double, body: Double, time: Double, parts: Int) = (
    0.72, 0.34, 0.45, 10
  )
  private static let mostSorted: Int = 2000

  func findMainLegs() -> [Leg] {
    var legs = course.legs
    while legs.count > 1 {
      let drafts = legs.indices.compactMap { without($0, of: legs) }.map {
        (legs: $0, loss: straying(of: legs, from: $0))
      }
      guard let best = drafts.min(by: { $0.loss < $1.loss }),
        best.loss < min(Self.earning.each * Double(legs.count), Self.earning.always)
      else { break }
      legs = best.legs
    }
    return plateau(in: legs) ?? legs
  }

  /// Makes one level stretch of the longest run of swings that keep to a narrow band. The eye sees the
  /// band, and a chain of percentages would hide it.
  private func plateau(in legs: [Leg]) -> [Leg]? {
    guard series.count >= Self.manyPoints else { return nil }
    let runs = legs.indices.flatMap { start in
      legs.indices.dropFirst(start + 2).map { start..<$0 + 1 }
    }
    let narrow = runs.compactMap { run in
      band(of: legs[run], before: legs[run.upperBound...].first).map { (run: run, band: $0) }
    }
    guard let (run, band) = narrow.max(by: { $0.run.count < $1.run.count }) else { return nil }
    let (before, after) = (legs[..<run.lowerBound].last, legs[run.upperBound...].first)
    // It reaches to where a neighbour last crosses its middle, and does not end at the tip of a swing.
    func edge(_ outward: [Int], leavesUpward: Bool) -> Int {
      outward.prefix { band.contains(values[$0]) }.last {
        (2 * values[$0] <= band.lowerBound + band.upperBound) == leavesUpward
      } ?? outward[0]
    }
    let from =
      before.map { edge(($0.from + 1...$0.to).reversed(), leavesUpward: $0.direction == .falling) }
      ?? first
    let to =
      after.map { edge(Array($0.from..<$0.to), leavesUpward: $0.direction == .rising) } ?? last
    guard share(from: from, to: to) >= Self.longLevel, before?.direction != .flat,
      after?.direction != .flat
    else { return nil }
    let kept =
      legs[..<run.lowerBound] + [Leg(from: from, to: to, direction: .flat)]
      + legs[run.upperBound...]
    return kept.map {
      Leg(
        from: $0 == after ? to : $0.from, to: $0 == before ? from : $0.to, direction: $0.direction)
    }
  }

  /// Returns the values that some phases keep within, if those are close and none is a deep fall.
  private func band(of run: ArraySlice<Leg>, before next: Leg?) -> ClosedRange<Double>? {
    guard !run.contains(where: { change(from: $0.from, to: $0.to).isDeepFall }) else { return nil }
    let (start, end) = (run[run.startIndex].from, run[run.endIndex - 1].to)
    let ends = values.extremes(in: start..<end + 1)
    let band = values[ends.low]...values[ends.high]
    func height(_ low: Double, _ high: Double) -> Double {
      sketchedHeight(of: high) - sketchedHeight(of: low)
    }
    if height(band.lowerBound, band.upperBound) <= Self.bandHeight { return band }
    guard series.measure.isPrice, height(band.lowerBound, band.upperBound) <= Self.choppy.tips,
      share(from: start, to: end) >= Self.choppy.time, let out = next.map({ values[$0.to] }),
      max(height(band.upperBound, out), height(out, band.lowerBound)) >= PhaseSearch.leastMove
    else { return nil }
    let sorted = stride(from: start, through: end, by: (end - start) / Self.mostSorted + 1).map {
      values[$0]
    }.sorted()
    let tip = sorted.count / Self.choppy.parts
    let body = sorted[tip]...sorted[sorted.count - 1 - tip]
    // A chart that opens outside it starts with a move.
    return height(body.lowerBound, body.upperBound) <= Self.choppy.body
      && (start > first || body.contains(values[first])) ? band : nil
  }

  /// Shares a phase out among its neighbours. Nil if that would lose an extreme, either end of a deep
  /// fall, a level stretch that is seen, or a marked move at the end.
  private func without(_ place: Int, of legs: [Leg]) -> [Leg]? {
    let near = max(0, place - 1)...min(legs.count - 1, place + 1)
    let (dropped, ways) = (legs[place], near.filter { $0 != place }.map { legs[$0].direction })
    guard !ways.contains(.flat), dropped.direction != .flat || !isSeen(level: dropped),
      place < legs.count - 1 || recentTurns.isEmpty
    else { return nil }
    var turns = [legs[near.lowerBound].from, legs[near.upperBound].to]
    if ways.first != ways.last {
      let ends = values.extremes(in: turns[0]..<turns[1] + 1)
      turns.insert(ways[0] == .rising ? ends.high : ends.low, at: 1)
    }
    let merged = turns.indices.dropLast().map {
      Leg(from: turns[$0], to: turns[$0 + 1], direction: ways[$0])
    }
    let keepsLandmarks = legs[near].allSatisfy { leg in
      let isDeep = change(from: leg.from, to: leg.to).isDeepFall
      let wanted =
        (isDeep ? [leg.from] : []) + (isDeep || extreme(at: leg.to) != nil ? [leg.to] : [])
      return leg.direction == .flat || wanted.allSatisfy(turns.contains)
    }
    // A phase must go further than any move that it hides.
    let areTrue = merged.allSatisfy { leg in
      let move = values[leg.to] - values[leg.from]
      return Direction(of: move) == leg.direction
        && move.magnitude > (values[dropped.to] - values[dropped.from]).magnitude
    }
    guard keepsLandmarks, areTrue else { return nil }
    var fewer = legs
    fewer.replaceSubrange(near, with: merged)
    return fewer
  }

  /// Whether a level stretch is long, or is the one that the shape is named for.
  private func isSeen(level leg: Leg) -> Bool {
    share(from: leg.from, to: leg.to) >= Self.longLevel
      || (leg.from == first && [.levelRise, .levelFall].contains(shape))
      || (leg.to == last && [.riseLevel, .fallLevel].contains(shape))
  }

  /// Returns how far some turns lie above and below the lines of fewer phases, in all.
  private func straying(of legs: [Leg], from fewer: [Leg]) -> Double {
    func height(_ index: Int) -> Double { sketchedHeight(of: values[index]) }
    let gaps = legs.map { leg -> Double in
      guard let line = fewer.first(where: { $0.to >= leg.to }), line.to > leg.to else { return 0 }
      let part =
        share(from: line.from, to: leg.to) / max(share(from: line.from, to: line.to), Double.dust)
      return height(leg.to) - height(line.from) - part * (height(line.to) - height(line.from))
    }
    return (gaps.max() ?? 0) - (gaps.min() ?? 0)
  }

  /// Returns a value's height from 0 to 1, as a `Sketch` has it.
  private func sketchedHeight(of value: Double) -> Double {
    let height = (value - values[low]) / range
    guard growsSeveralfold else { return height }
    return (height + (value / values[low]).logarithm / (values[high] / values[low]).logarithm) / 2
  }
}
