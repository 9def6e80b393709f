/// One thing that is true, with all its figures, so that wording only words it.
package enum Fact: Sendable {
  case line(LineFact)
  case bars(BarsFact)
  case shares(SharesFact)
  case histogram(HistogramFact)
  case scatter(ScatterFact, across: Subject)
  case grid(GridFact)
  case box(BoxFact)
  case curve(CurveFact)
  case comparison(ComparisonFact)
  case rank(RankFact)
  case gauge(GaugeFact)
  case balance(BalanceFact)
  case portfolio(PortfolioFact)
  case caveat(Caveat)
  /// Every value is the same.
  case constant(first: DataPoint, last: DataPoint, count: Int)

  /// Whether it gives who came next, and so must follow the leader at once.
  var continuesRanking: Bool {
    switch self {
    case .comparison(.followers), .comparison(.levels(.followers)), .rank(.next): true
    default: false
    }
  }
}

package enum Length: Sendable {
  case short, long
}

/// What wording needs to know about a series. It holds no values, so no sum can be done with it.
package struct Subject: Sendable {
  package let name: String
  let naming: Naming?
  package var labels: MadeLabels
  package let symbol: String?
  package let measure: Measure
  package var style: ValueStyle
  package let scale: Domain.Scale
  package let cadence: Cadence
  /// The first and last time in view.
  package let times: (first: Timestamp, last: Timestamp)?
}

package enum Heading: Sendable {
  case overview, story, recent, swings, data, ranking
  case series(Message)
}

extension Study {
  package var subject: Subject {
    Subject(
      name: series.name, naming: series.naming, labels: series.madeLabels, symbol: series.symbol,
      measure: series.measure, style: style,
      scale: domain.scale, cadence: cadence,
      times: domain.time(at: first).flatMap { start in domain.time(at: last).map { (start, $0) } })
  }

  /// Returns a fact as a statement about some points, or with none, about all in view.
  func state(_ fact: Fact, about points: [Int] = [], member: Int = 0) -> Statement {
    let places = points.map { $0.clamped(to: window) - first }
    return Statement(
      fact: fact, subject: subject, member: member,
      points: (places.min() ?? 0)...(places.max() ?? series.count - 1))
  }

  func state(_ caveats: [Caveat]) -> [Statement] {
    caveats.map { caveat in
      guard case .holes(1, let gap) = caveat else { return state(.caveat(caveat)) }
      return state(.caveat(caveat), about: [gap.from.index, gap.to.index])
    }
  }

  /// The statement that every value is the same, if that is so of several.
  var constancy: Statement? {
    guard range == 0, last > first else { return nil }
    return state(.constant(first: whole[first], last: whole[last], count: series.count))
  }
}
