/// One thing that is true of a measure whose level matters more than its course.
package enum GaugeFact: Sendable {
  /// `side` is rising above 70, and falling below 30.
  case strength(DataPoint, side: Direction)
  /// How many of the points in view lie beyond each of those levels, and the last that does.
  case zones([(side: Direction, count: Int, last: DataPoint)], of: Int)
  /// `since` is where it last changed sign, if that is in view.
  case momentum(DataPoint, since: DataPoint?)
  /// The nine-point exponential average of the MACD, and the side that the MACD is on.
  case signal(Double, side: Direction)
  case depth(DataPoint, lastHigh: DataPoint?, of: Subject)
  case deepest(DataPoint, from: Position)
  case volume(DataPoint, multiple: Double?)
  case heaviest(DataPoint, median: Double, from: Position)
  /// How far a line is from another on its chart, and since when it has been on that side.
  case against(Subject, Change, since: DataPoint?)
  case range(low: DataPoint, high: DataPoint, from: Position)
}

/// Chooses what to say of an RSI, a MACD, a drawdown or a volume.
struct GaugeOutline {
  /// By convention, an RSI is overbought above the first and oversold below the second.
  private static let zone: (high: Double, low: Double) = (70, 30)
  /// By convention, a MACD's signal line averages so many points.
  private static let signalPoints: Int = 9

  private let study: Study

  init?(_ study: Study) {
    guard study.whole.indicator.isGauge else { return nil }
    self.study = study
  }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let all = facts.map { study.state(.gauge($0.fact), about: $0.points) }
    let (told, caveats) = (
      study.last > study.first ? all : [all[0]], study.state(study.caveats(.long))
    )
    if detail == .full {
      return detail.sections(openings: [told[0]], then: Array(told.dropFirst()), data: caveats)
    }
    let ending = detail == .brief ? study.state(study.mainCaveats(.short)) : caveats
    let statements = [told[0]] + Array(told.dropFirst()).yieldingFromEnd + ending
    return [Section(statements: statements, wordLimit: detail.wordLimit)]
  }

  private var facts: [(fact: GaugeFact, points: [Int])] {
    let (values, last, whole) = (study.values, study.last, study.whole)
    let (latest, start) = (whole[last], study.domain.position(at: study.first))
    let range = (
      GaugeFact.range(low: whole[study.low], high: whole[study.high], from: start),
      [study.low, study.high]
    )
    switch whole.indicator {
    case .rsi:
      func side(_ index: Int) -> Direction {
        values[index] > Self.zone.high ? .rising : values[index] < Self.zone.low ? .falling : .flat
      }
      let zones = [Direction.rising, .falling].compactMap {
        wanted -> (side: Direction, count: Int, last: DataPoint)? in
        let inside = study.window.filter { side($0) == wanted }
        return inside.last.map { (wanted, inside.count, whole[$0]) }
      }
      return [(.strength(latest, side: side(last)), [last]), range]
        + (zones.isEmpty ? [] : [(.zones(zones, of: study.series.count), [])])
    case .macd:
      let turn = study.window.last { Direction(of: values[$0]) != Direction(of: latest.value) }
      let signal = values.array.smoothed(over: Self.signalPoints)[last]
      let against = GaugeFact.signal(signal, side: Direction(of: latest.value - signal))
      return [(.momentum(latest, since: turn.map { whole[$0 + 1] }), [last])]
        + (signal.isNaN ? [] : [(against, [last])]) + [range]
    case .drawdown:
      let peak = (0...last).last { values[$0] == 0 }.map { whole[$0] }
      let depth = GaugeFact.depth(latest, lastHigh: peak, of: Study(of: whole.source).subject)
      return [(depth, [last])]
        + (values[study.low] < 0 ? [(.deepest(whole[study.low], from: start), [study.low])] : [])
    default:
      let source = Study(of: whole.source)
      let multiple = source.domain.index(of: study.domain.bookmark(at: last)).flatMap(
        source.volumeMultiple)
      let sorted = study.series.values.sorted()
      let median = sorted.middle
      return [
        (.volume(latest, multiple: multiple), [last]),
        (.heaviest(whole[study.high], median: median, from: start), [study.high]),
      ]
    }
  }
}
