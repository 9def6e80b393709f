package enum BarsFact: Sendable {
  /// Categories from one end of the ranking. The first `tied` have one value.
  case ranking([DataPoint], from: Extreme, tied: Int, isShared: Bool)
  case only(DataPoint)
  case count(Int)
  case row(highest: DataPoint)
}

/// Categories, which are ranked and have no trend.
final class Bars: Figure {
  let study: Study

  init(_ study: Study) { self.study = study }

  var row: Fact { .bars(.row(highest: study.whole[study.high])) }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let count = study.series.count > 1 ? [study.state(.bars(.count(study.series.count)))] : []
    let data = count + study.state(study.caveats(.long))
    if detail == .full {
      return [
        Section(heading: .ranking, drafts: [ranking(top: 10, bottom: 5)]),
        Section(heading: .data, drafts: [data]),
      ]
    }
    let main = study.state(study.mainCaveats(.short))
    let drafts =
      detail == .brief
      ? [1, 0].map { ranking(top: 1, bottom: $0) + main }
      : [3, 1].map { ranking(top: $0, bottom: $0) + data }
    return [Section(drafts: drafts, wordLimit: detail.wordLimit)]
  }

  func stops(of rotor: Rotor) -> [Int]? { rotor == .missing ? study.gapStops : nil }
  func landing(on index: Int, by rotor: Rotor) -> Landing { study.gapLanding(on: index) }

  var kind: String { "bars" }

  private var scale: ValueScale {
    ValueScale(min(0, study.values[study.low])...max(0, study.values[study.high]))
  }

  var axes: (across: Axis, up: Axis) {
    (
      Axis(scale: .slots(study.series.map { $0.x })),
      Axis(scale: .values(scale.values, study.subject))
    )
  }

  func place(of index: Int) -> (x: Double, y: Double) {
    (study.slot(of: index), scale.fraction(of: study.values[index]))
  }

  func marks(pointLimit: Int) -> [Mark] {
    let (zero, reach) = (scale.fraction(of: 0), 0.4 / Double(study.series.count))
    let boxes = study.series.values.outline(stretches: (pointLimit + 1) / 2).map { point in
      let (x, y) = place(of: study.first + point)
      return Mark.Box(
        x: x - reach...x + reach, y: min(zero, y)...max(zero, y), value: study.series.values[point])
    }
    return [Mark(form: .bars, subject: study.subject, boxes: boxes)]
  }

  private func ranking(top: Int, bottom: Int) -> [Statement] {
    guard study.range > 0 else {
      return [study.constancy ?? study.state(.bars(.only(study.whole[study.first])))]
    }
    let values = study.values
    let ranked = study.window.sorted { (values[$0], $1) > (values[$1], $0) }
    let highest = ranked.prefix(min(top, ranked.count - 1))
    let lowest = ranked.dropFirst(highest.count).sorted { (values[$0], $0) < (values[$1], $1) }
      .prefix(bottom)
    return [(highest, Extreme.highest), (lowest, .lowest)].compactMap { indices, end in
      guard let best = indices.first.map({ values[$0] }) else { return nil }
      let fact = BarsFact.ranking(
        indices.map { study.whole[$0] }, from: end, tied: indices.count { values[$0] == best },
        isShared: study.series.values.count { $0 == best } > 1)
      return study.state(.bars(fact), about: Array(indices))
    }
  }
}
