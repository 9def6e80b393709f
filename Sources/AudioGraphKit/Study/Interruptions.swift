// What a phase hides, when a glance would not miss it.
extension Study {
  /// A swing is seen if it takes this share of the range and, where there are proportions, is so many
  /// percent. Its phase takes this share of the time.
  private static let seenSwing: (height: Double, percent: Double, phase: Double) = (0.35, 25, 0.4)
  /// A pause takes this share of the time, within this share of the range, and its ends are as near
  /// as this share. Its phase goes as far as its height on each side of it.
  private static let seenPause: (time: Double, height: Double, net: Double) = (0.25, 0.2, 0.05)
  /// However small beside the range, values this many times apart are no pause.
  private static let pauseRatio: Double = 1.5
  /// A surge is this part of its phase's move, in this share of its time. The phase takes these shares of
  /// the chart's length and height.
  private static let seenSurge: (part: Double, time: Double, length: Double, height: Double) = (
    0.7, 0.25, 0.12, 0.5
  )
  /// Among few points a surge cannot be so quick, and takes this share of a phase of so many steps.
  private static let briefSurge: (time: Double, steps: Int) = (0.4, 7)
  private static let pauseStretches: Int = 40

  /// The phases that "on the way" can be heard to mean, after the story: the last one told, or the
  /// only one that moves. Where `isWayNamed`, so can the last one that goes its way.
  private func unmistakableLegs(isWayNamed: Bool) -> [Leg] {
    let moves = mainLegs.filter { $0.direction != .flat }
    return moves.filter { leg in
      isWayNamed
        ? leg == moves.last(where: { $0.direction == leg.direction })
        : leg.to == last || moves.count == 1
    }
  }

  /// The turn of the greatest swing that a main phase hides, and the way of that phase.
  var hiddenSwing: (turn: Int, phase: Direction)? {
    let long = unmistakableLegs(isWayNamed: true).filter {
      share(from: $0.from, to: $0.to) >= Self.seenSwing.phase
    }
    let swings = long.compactMap { leg -> Turns.Swing? in
      confined(toPoints: leg.from - first...leg.to - first).turns
        .largestSwing(toward: leg.direction == .rising ? .lowest : .highest)
        .flatMap { $0.from > leg.from && $0.to < leg.to ? $0 : nil }
    }
    guard let most = swings.max(by: { $0.rise.magnitude < $1.rise.magnitude }),
      most.rise.magnitude >= Self.seenSwing.height * range,
      change(from: most.from, to: most.to).percent?.magnitude ?? .infinity >= Self.seenSwing.percent
    else { return nil }
    return (turn: most.to, phase: most.rise > 0 ? .falling : .rising)
  }

  /// Where a short line that otherwise goes one way took its only step back, if no phase tells that.
  var loneStepBack: Int? {
    guard (Self.briefSurge.steps + 1..<Self.manyPoints).contains(series.count), mainLegs.count == 1,
      mainLegs[0].direction != .flat, cycle == nil
    else { return nil }
    let back = window.dropFirst().filter {
      change(from: $0 - 1, to: $0).direction != change.direction
    }
    guard back.count == 1, let turn = back.first, turn > first + 1, turn < last,
      (values[turn] - values[turn - 1]).magnitude > TableOutline.trifle * range,
      !isWithinRounding(from: turn - 1, to: turn)
    else { return nil }
    return turn
  }

  /// The quick stretch that made most of a long and great phase, which would else sound gradual.
  var hiddenSurge: (phase: Leg, from: Int, to: Int)? {
    let (part, time, length, height) = Self.seenSurge
    func rise(_ from: Int, _ to: Int) -> Double { values[to] - values[from] }
    let found = mainLegs.compactMap { leg -> (phase: Leg, from: Int, to: Int)? in
      let (whole, span) = (rise(leg.from, leg.to), share(from: leg.from, to: leg.to))
      guard leg.direction != .flat, span >= length, whole.magnitude >= height * range,
        jump(in: leg) == nil
      else { return nil }
      let points = values.part(leg.from..<leg.to + 1).outline(stretches: Self.pauseStretches).map {
        leg.from + $0
      }
      let isBrief =
        series.count < Self.manyPoints && !series.measure.isPrice
        && leg.to - leg.from >= Self.briefSurge.steps
      let windows = points.indices.compactMap { end in
        points[..<end].last { rise($0, points[end]) / whole >= part }.map {
          (from: $0, to: points[end])
        }
      }
      // What the line had already reached and given back is no surge.
      return windows.min { share(from: $0.from, to: $0.to) < share(from: $1.from, to: $1.to) }
        .flatMap { quick in
          share(from: quick.from, to: quick.to) <= (isBrief ? Self.briefSurge.time : time) * span
            && points.allSatisfy {
              $0 > quick.from
                ? $0 < quick.to || rise(leg.from, $0) / whole > 0.5
                : rise(leg.from, $0) / whole < 0.5
            }
            ? (phase: leg, from: quick.from, to: quick.to) : nil
        }
    }
    return found.max { rise($0.from, $0.to).magnitude < rise($1.from, $1.to).magnitude }
  }

  /// The longest level stretch in the middle of a main phase.
  var hiddenPause: Leg? {
    let (time, height, net) = Self.seenPause
    let outline = series.values.outline(stretches: Self.pauseStretches).map { first + $0 }
    var best: (leg: Leg, time: Double)?
    for leg in unmistakableLegs(isWayNamed: false) {
      let inner = outline.filter { $0 > leg.from && $0 < leg.to }
      func isMidway(_ index: Int) -> Bool {
        [leg.from, leg.to].allSatisfy { (values[index] - values[$0]).magnitude >= height * range }
      }
      for (place, start) in inner.enumerated() where isMidway(start) {
        var (least, most) = (values[start], values[start])
        for end in inner[place...] {
          (least, most) = (min(least, values[end]), max(most, values[end]))
          guard most - least <= height * range, least <= 0 || most <= Self.pauseRatio * least
          else { break }
          let length = share(from: start, to: end)
          if length >= best?.time ?? time, (values[end] - values[start]).magnitude <= net * range,
            isMidway(end)
          {
            best = (leg: Leg(from: start, to: end, direction: .flat), time: length)
          }
        }
      }
    }
    return best?.leg
  }
}
