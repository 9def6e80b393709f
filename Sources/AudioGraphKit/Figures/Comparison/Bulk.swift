/// When a line made its move, if that was not all along.
package struct Bulk: Sendable {
  /// A move is bunched if all but this much of it takes no more than this share of the time.
  private static let bunched: (rest: Double, time: Double) = (0.2, 0.45)
  /// Failing that, a line is still at one end if the same holds of these.
  private static let still: (rest: Double, time: Double) = (0.12, 0.7)

  /// A move in the middle is bunched if it takes no more than this share of the time that an even one would.
  private static let hastened: Double = 2 / 3

  /// A line has not made its move until it has gone this share of the way.
  private static let scatter: Double = 0.6

  let direction: Direction
  let point: LineFact.Landmark
  /// Where that point lies on the axis.
  let place: Double
  /// Whether the move came after the point, and not by it.
  let isLate: Bool
  /// Whether the still stretch is the short one, and so the one to tell.
  let isOfStill: Bool
  /// Where a move that came after the point was over, if that was well before the end.
  private(set) var until: LineFact.Landmark?

  var isOneStep: Bool { until?.point.index == point.point.index + 1 }

  init?(_ study: Study) {
    let (change, start) = (study.change.to - study.change.from, study.place(of: study.first))
    guard study.series.count >= Levels.few, change != 0,
      change.magnitude >= Silhouette.mostly * study.range
    else { return nil }
    func done(_ index: Int) -> Double { (study.values[index] - study.change.from) / change }
    func time(_ index: Int) -> Double {
      (study.place(of: index) - start) / (study.place(of: study.last) - start)
    }
    let (cliff, story) = (study.cliff, Story(study: study, isExact: false))
    var middle = cliff.map { (from: $0 - 1, to: $0) }
    for (limit, isOfStill) in [(Self.bunched, false), (Self.still, true)] where cliff == nil {
      // A still line does not stray the other way either.
      func isFar(_ share: Double) -> Bool { (isOfStill ? share.magnitude : share) > limit.rest }
      // Scatter may carry a line some way early, so long as it comes back.
      func isBeyond(_ share: Double) -> Bool { isOfStill ? isFar(share) : share > Self.scatter }
      let (left, arrived) = (
        study.window.first { isBeyond(done($0)) } ?? study.last,
        study.window.last { isBeyond(1 - done($0)) } ?? study.first
      )
      let before = (study.first..<left).last { !isFar(done($0)) } ?? study.first
      let after = (arrived + 1..<study.last + 1).first { !isFar(1 - done($0)) } ?? study.last
      let isLate = time(before) >= 1 - limit.time
      // A fifth is left out at each end, so an even move would take the rest of the time.
      if !isOfStill, before < after,
        time(after) - time(before) <= (1 - 2 * limit.rest) * Self.hastened
      {
        middle = (before, after)
      }
      guard isLate || time(after) <= limit.time else { continue }
      let index = isLate ? before : after
      // What is little beside the rest may still be much for its own time.
      let rest = study.values[isLate ? study.first : study.last]
      guard
        !isOfStill
          || (study.values[index] - rest).magnitude * 100 <= Gist.slight.percent * rest.magnitude
      else { continue }
      (direction, point, place) = (
        study.change.direction, story.landmark(index), study.place(of: index)
      )
      (self.isLate, self.isOfStill) = (isLate, isOfStill)
      return
    }
    guard let (from, to) = middle else { return nil }
    (direction, point, place) = (
      study.change.direction, story.landmark(from, apartFrom: [to]), study.place(of: from)
    )
    (isLate, isOfStill, until) = (true, false, story.landmark(to, apartFrom: [from]))
  }

  /// Returns what is true of every one of some lines over one span, if they are alike in it.
  static func shared(by lines: [Study]) -> Bulk? {
    let all = lines.compactMap(Bulk.init)
    guard all.count == lines.count, all.count > 1, all.allSatisfy({ $0.until == nil }),
      Set(lines.map { [$0.place(of: $0.first), $0.place(of: $0.last)] }).count == 1,
      all.allSatisfy({
        ($0.direction, $0.isLate, $0.isOfStill) == (
          all[0].direction, all[0].isLate, all[0].isOfStill
        )
      })
    else { return nil }
    return all.max { $0.isLate ? $0.place > $1.place : $0.place < $1.place }
  }
}

extension Study {
  /// The one step that made most of the line's move, if there is one. The side of a spike is no cliff.
  fileprivate var cliff: Int? {
    guard series.count > Levels.few,
      let step = jump(in: Leg(from: first, to: last, direction: change.direction)),
      isSingleStep(to: step),
      window.allSatisfy({
        (values[$0] - values[step - 1]).magnitude < (values[$0] - values[step]).magnitude
          ? $0 < step : $0 >= step
      })
    else { return nil }
    return step
  }
}
