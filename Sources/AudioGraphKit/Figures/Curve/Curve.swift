package enum CurveFact: Sendable {
  /// Its ends and the turns between, or with many turns, only how many.
  case course([DataPoint], turns: Int, isOpening: Bool)
  case straight
  /// Nine tenths of the change come after one point, or by one point, or both.
  case steep(Direction, from: Position?, to: Position?)
  case extreme(Extreme, DataPoint)
  case extent(count: Int, first: Position, last: Position)
  /// Of several lines: which is highest from where, or if that often changes, nothing.
  case top([(name: String, from: String)])
  /// No other line is ever above this one. `isPartial` is whether some x lacks a value.
  case above(String, rival: String?, hasTies: Bool, isPartial: Bool)
  /// Two lines cross at about these places, and this value.
  case cross([(x: Double, y: Double)])
  case row
}

/// Lines over a numeric axis, which have a shape but no past or present.
final class Curve: Figure {
  /// A turn is this share of the range.
  private static let leastTurn: Double = 0.2
  /// How many turns, changes of lead or crossings a sentence names, and how many lines are told.
  private static let most: (turns: Int, lines: Int) = (3, 8)
  /// A line that strays no more than this share of its change from straight is close to it.
  private static let straightness: Double = 0.07
  /// A stretch is nearly level if it has no more of the change, and no less of the axis, than this.
  private static let level: (change: Double, length: Double) = (0.1, 0.25)
  /// Fewer points have no pace, and cannot be told from scatter.
  fileprivate static let leastPoints: Int = 4
  /// A smooth line has at most so many turns, and so many points for each.
  fileprivate static let smooth: (turns: Int, points: Int) = (2, 8)
  /// The share of the time that is spread evenly, small so that the sound keeps the curve's shape.
  private static let evenness: Double = 0.05

  let sources: [Study]
  let givenTitle: String?

  init(_ studies: [Study], title: String? = nil) { (sources, givenTitle) = (studies, title) }

  func confined(to window: Window) -> (any Figure)? {
    window.parts(of: sources).map { Curve($0, title: givenTitle) }
  }

  var study: Study { sources[0] }
  var members: [any Figure] { sources.count == 1 ? [self] : sources.map { Curve([$0]) } }
  var row: Fact { .curve(.row) }

  func sections(_ detail: Summary.Detail) -> [Section] {
    guard sources.count == 1 else { return comparison(detail) }
    let (series, turns) = (study.series, turns)
    let ends = [(Extreme.highest, study.highest), (.lowest, study.lowest)].filter { _, point in
      study.range > 0
        && (turns.count - 2 > Self.most.turns
          || !turns.contains { series.values[$0] == point.value })
    }
    let facts = (turns.count == 2 ? pace : []) + ends.map { CurveFact.extreme($0, $1) }
    let extent = CurveFact.extent(
      count: series.count, first: series[0].position, last: series[series.count - 1].position)
    let (main, others) = study.statedCaveats(detail)
    return detail.sections(
      openings: [Self.most.turns, 0].map {
        study.state(.curve(course(mostTurns: $0, isOpening: true)))
      },
      then: facts.map { study.state(.curve($0)) }, main: main,
      data: (series.count > 1 ? [study.state(.curve(extent))] : []) + others)
  }

  private var turns: [Int] { study.series.values.turns(over: Self.leastTurn * study.range) }

  private func course(mostTurns: Int, isOpening: Bool) -> CurveFact {
    let turns = turns
    let told = turns.count - 2 > mostTurns ? [] : turns.count > 2 ? stays(at: turns) : turns
    return .course(told.map { study.series[$0] }, turns: turns.count - 2, isOpening: isOpening)
  }

  /// Returns some turns, with both ends of each at which the line stays for long. A fall would otherwise
  /// seem to last until the end of the stay.
  private func stays(at turns: [Int]) -> [Int] {
    let (values, xs) = (study.series.values, study.series.domain.numbers)
    let least = Self.level.change * (xs[xs.count - 1] - xs[0])
    return turns.flatMap { turn -> [Int] in
      let start = (values.indices.prefix(turn).last { values[$0] != values[turn] } ?? -1) + 1
      let end =
        (values.indices.dropFirst(turn).first { values[$0] != values[turn] } ?? xs.count) - 1
      return xs[end] - xs[start] > least ? [start, end] : [turn]
    }
  }

  /// Its course among others, with where it is level, or its peak if the course has no figures.
  private var outline: [CurveFact] {
    [course(mostTurns: Self.most.turns, isOpening: false)]
      + (turns.count == 2 ? pace.filter { if case .steep = $0 { true } else { false } } : [])
      + (turns.count - 2 > Self.most.turns ? [.extreme(.highest, study.highest)] : [])
  }

  /// How a line that goes one way gets there.
  private var pace: [CurveFact] {
    let (series, scale) = (study.series, across)
    let change = series.values[series.count - 1] - series.values[0]
    guard series.count >= Self.leastPoints, change != 0 else { return [] }
    let xs = series.domain.numbers.map(scale.fraction(of:))
    let done = series.values.map { ($0 - series.values[0]) / change }
    if zip(xs, done).allSatisfy({ ($0 - $1).magnitude <= Self.straightness }) { return [.straight] }
    let start = (done.firstIndex { $0.magnitude > Self.level.change } ?? 1) - 1
    let end = (done.lastIndex { ($0 - 1).magnitude > Self.level.change } ?? 0) + 1
    let (from, to) = (
      xs[start] >= Self.level.length ? series[start].position : nil,
      xs[end] <= 1 - Self.level.length ? series[end].position : nil
    )
    return from == nil && to == nil ? [] : [.steep(Direction(of: change), from: from, to: to)]
  }

  private func comparison(_ detail: Summary.Detail) -> [Section] {
    let table = Crosstab(sources)
    var runs: [(name: String, from: String)] = []
    for row in table.completeRows where sources.shareAScale {
      let top = table.columns(at: .highest, in: row)
      if top.count == 1, table.columns[top[0]] != runs.last?.name {
        runs.append((table.columns[top[0]], table.rows[row]))
      }
    }
    let subject = table.subject(like: study)
    var leads = [Self.most.turns, 0].map { CurveFact.top(runs.count <= $0 ? runs : []) }
    let tops = table.completeRows.map { table.columns(at: .highest, in: $0) }
    if runs.count == 1 {
      let best = tops.first { $0.count == 1 }?[0] ?? 0
      let above = CurveFact.above(
        runs[0].name, rival: sources.count == 2 ? table.columns[1 - best] : nil,
        hasTies: tops.contains { $0.count > 1 }, isPartial: tops.count < table.rows.count)
      // Two others may tie above it.
      leads = [tops.allSatisfy { $0.contains(best) } ? above : .top([])]
    }
    let openings = leads.map { state(.curve($0), of: subject) }
    let main = sources.state(sources.mainCaveats)
    let told = detail == .full ? sources : Array(sources.prefix(Self.most.lines))
    let each = told.enumerated().flatMap { member, study in
      Curve([study]).outline.map { study.state(.curve($0), member: member) }
    }
    return detail.sections(
      openings: openings,
      then: crossings.map { state(.curve($0), of: subject) } + each, main: main,
      data: Array(sources.state(sources.caveats).dropFirst(main.count)))
  }

  /// Where two lines over the same places cross, taking each to be straight between its points.
  private var crossings: [CurveFact] {
    let xs = study.series.domain.numbers
    guard sources.count == 2, sources.shareAScale, sources[1].series.domain.numbers == xs else {
      return []
    }
    let (values, extent) = (study.series.values, Tracks(sources).extent)
    let gaps = zip(values, sources[1].series.values).map { $0 - $1 }
    let apart = gaps.indices.filter { gaps[$0] != 0 }
    let points = zip(apart, apart.dropFirst()).filter { (gaps[$0] > 0) != (gaps[$1] > 0) }.map {
      from, _ -> (x: Double, y: Double) in
      let part = gaps[from] / (gaps[from] - gaps[from + 1])
      let (x, y) = (
        xs[from] + part * (xs[from + 1] - xs[from]),
        values[from] + part * (values[from + 1] - values[from])
      )
      // A guess between two points deserves two digits of the axis, not three.
      return (
        x: x.rounded(within: 10 * (xs[xs.count - 1] - xs[0])),
        y: y.rounded(within: 10 * (extent.upperBound - extent.lowerBound))
      )
    }
    return (1..<Self.most.turns).contains(points.count) ? [.cross(points)] : []
  }

  func stops(of rotor: Rotor) -> [Int]? {
    rotor == .peak || rotor == .trough
      ? study.turns(toward: rotor == .peak ? .highest : .lowest) : nil
  }

  func landing(on index: Int, by rotor: Rotor) -> Landing {
    .turn(rotor == .peak ? .highest : .lowest)
  }

  private var across: ValueScale {
    let ends = sources.flatMap { study in
      [study.first, study.last].compactMap { study.domain.position(at: $0).rank }
    }
    return ValueScale((ends.min() ?? 0)...(ends.max() ?? 0))
  }

  var tracks: Tracks {
    var tracks = Tracks(sources)
    tracks.times = sources.map { $0.times(across: across, evenness: Self.evenness) }
    return tracks
  }

  var axes: (across: Axis, up: Axis) {
    let x = study.domain.ruler?.subject ?? study.subject
    return (
      Axis(scale: .values(across.values, x), title: x.title),
      Axis(scale: .values(Tracks(sources).extent, study.subject))
    )
  }

  func place(of index: Int) -> (x: Double, y: Double) {
    (
      across.fraction(of: study.domain.position(at: index).rank ?? 0),
      study.scale.fraction(of: study.values[index])
    )
  }

  func marks(pointLimit: Int) -> [Mark] {
    guard sources.shareAScale else { return [] }
    let (across, up) = (across, ValueScale(Tracks(sources).extent))
    return sources.map { study in
      let points = study.series.values.outline(stretches: (pointLimit + 1) / 2).map {
        (
          x: across.fraction(of: study.series.domain.position(at: $0).rank ?? 0),
          y: up.fraction(of: study.series.values[$0])
        )
      }
      return Mark(form: .line, subject: study.subject, points: points)
    }
  }
}

extension Study {
  /// Whether it has no axis but its rows, and rises at each as an axis does.
  var couldBeAxis: Bool {
    domain.scale == .steps && !domain.isLabelled && !series.measure.isPrice && series.count > 2
      && series.values.ascends
  }

  /// Returns when each point of a numeric axis sounds, as a fraction of the whole. Some of the
  /// time is shared evenly, so that points with one x are each heard.
  func times(across scale: ValueScale, evenness: Double) -> [Double] {
    let count = Double(series.count)
    return series.domain.numbers.enumerated().map {
      (0.5 + (1 - evenness) * scale.fraction(of: $1) * (count - 1) + evenness * Double($0)) / count
    }
  }
}

extension Column where Element == Double {
  /// Whether the values turn so seldom that they trace a line, and do not scatter about one.
  package var isSmooth: Bool {
    count >= Curve.leastPoints
      && turns(over: 0).count - 2 <= Swift.min(Curve.smooth.turns, count / Curve.smooth.points)
  }
}
