/// One thing that is true of an account's balance.
package enum BalanceFact: Sendable {
  /// `within` is the period inside which it was reached, if it was gone by the end.
  case extreme(Extreme, Double, DataPoint, within: Period?)
  /// The latest spell below zero, and how many there were. It has no end while it lasts.
  case overdraft(from: DataPoint, to: DataPoint?, spells: Int, first: DataPoint)
  /// For when dates would add nothing, or are only those of weeks or months.
  case overdrawn(isThroughout: Bool)
}

/// Chooses what to say of a balance: where it stands, any overdraft and its low, before its course.
struct BalanceOutline {
  private let study: Study

  init?(_ study: Study) {
    guard study.isBalance else { return nil }
    self.study = study
  }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let story = Story(study: study, isExact: detail == .full)
    let isMoving = study.series.count > 2 && study.range > 0
    // Idle days between payments would pass for a cycle, or for a change of pace.
    let steps = study.window.dropFirst().map { study.values[$0] - study.values[$0 - 1] }
    let hasShape = steps.contains { $0 > 0 } && steps.contains { $0 < 0 }
    let gist = isMoving && hasShape ? [study.state(.line(.gist(Gist(study), .long)))] : []
    let (phases, caveats) = (isMoving ? story.phases : [], study.state(study.caveats(.long)))
    let opening = [headline] + overdraft + extreme(.lowest)
    switch detail {
    case .brief:
      let statements = essentials + study.state(study.mainCaveats(.short))
      return [Section(statements: statements, wordLimit: detail.wordLimit)]
    case .full:
      let doubts = caveats.filter { $0.role == .doubt }
      return [
        Section(heading: .overview, statements: opening + extreme(.highest) + gist + doubts),
        Section(heading: .story, statements: phases),
        Section(heading: .data, statements: caveats.filter { $0.role != .doubt }),
      ]
    default:
      let rest = extreme(.highest).yielding(at: 1) + gist.yielding(at: 0)
      return [Section(statements: opening + rest + caveats, wordLimit: detail.wordLimit)]
    }
  }

  /// What is said of an account among others, or in brief.
  var essentials: [Statement] { [latest] + overdraft + extreme(.lowest).yielding(at: 0) }

  private var latest: Statement {
    study.state(.line(.latest(study.whole[study.last], nil, .short)), about: [study.last])
  }

  private var headline: Statement {
    let (move, count) = (study.move(from: study.first, to: study.last), study.series.count)
    return count == 1 ? latest : study.state(.line(.headline(move, count: count, isExact: true)))
  }

  private func extreme(_ end: Extreme) -> [Statement] {
    let passing = study.traded(end)
    guard passing != nil || study.range > 0 else { return [] }
    let index = passing?.index ?? (end == .lowest ? study.low : study.high)
    let fact = BalanceFact.extreme(
      end, passing?.price ?? study.values[index], study.whole[index],
      within: passing == nil ? nil : study.whole.grouping ?? .day)
    return [study.state(.balance(fact), about: [index])]
  }

  private var overdraft: [Statement] {
    let (values, whole) = (study.values, study.whole)
    let starts = study.window.filter {
      whole.bar(.low, at: $0) ?? values[$0] < 0 && ($0 == study.first || values[$0 - 1] >= 0)
    }
    guard let start = starts.last else { return [] }
    let isThroughout = study.window.allSatisfy { whole.bar(.high, at: $0) ?? values[$0] < 0 }
    guard !isThroughout, whole.grouping == nil else {
      return [study.state(.balance(.overdrawn(isThroughout: isThroughout)))]
    }
    let end = (start...study.last).first { values[$0] >= 0 }
    let fact = BalanceFact.overdraft(
      from: whole[start], to: end.map { whole[$0] }, spells: starts.count, first: whole[starts[0]])
    return [study.state(.balance(fact), about: [starts[0], end ?? study.last])]
  }
}

extension Study {
  /// Whether it is of a balance itself, and not of some measure of one.
  var isBalance: Bool { whole.isBalance && whole.indicator == .price }
}

extension [Study] {
  /// Tells accounts one by one, as they are in no race. Nil unless all are balances.
  func accounts(_ detail: Summary.Detail) -> [Statement]? {
    let outlines = compactMap(BalanceOutline.init)
    guard outlines.count == count else { return nil }
    return outlines.enumerated().flatMap { $1.essentials.about($0) }
      + state(detail == .brief ? mainCaveats : caveats)
  }
}
