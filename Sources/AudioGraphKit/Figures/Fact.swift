/// One thing that is true, with all its figures, so that wording only words it.
package enum Fact: Sendable {
  case line(LineFact)
  case bars(BarsFact)
  case shares(SharesFact)
  case histogram(HistogramFact)
  case scatter(ScatterFact, across: Subject)
  case grid(GridFact)
  case curve(CurveFact)
  case comparison(ComparisonFact)
  case gauge(GaugeFact)
  case portfolio(PortfolioFact)
  case caveat(Caveat)
  /// Every value is the same.
  case constant(first: DataPoint, last: DataPoint, count: Int)
}

package enum Length: Sendable {
  case short, long
}

/// What wording needs to know about a series. It holds no values, so no sum can be done with it.
package struct Subject: Sendable {
  package let name: String
  package let symbol: String?
  package let measure: Measure
  package var style: ValueStyle
  package let scale: Domain.Scale
  package let cadence: Cadence
  /// The first and last time in view.
  package let times: (first: Timestamp, last: Timestamp)?
}

/// A fact, and what it is about.
package struct Statement: Sendable {
  package let fact: Fact
  package var subject: Subject
  /// The position of its series among those of the figure.
  package var member: Int
  /// Its points, counted from the first in view.
  package let points: ClosedRange<Int>

  var role: Summary.Sentence.Role? {
    switch fact {
    case .line(.gist), .line(.gains), .comparison(.gist): .gist
    case .caveat(let caveat): caveat.isDoubt ? .doubt : nil
    default: nil
    }
  }

  /// Whether it opens a kind other than a line, and so is the gist if it is short enough.
  var isOpening: Bool {
    switch fact {
    case .bars(.highest), .bars(.level), .bars(.pattern(_, true)), .shares(.largest),
      .histogram(.shape), .scatter(.form, _), .grid(.highest), .curve(.course(_, _, true)),
      .curve(.top(_, 2...)), .curve(.above):
      true
    default: false
    }
  }

  var isRange: Bool { if case .line(.range) = fact { true } else { false } }

  func styled(_ style: ValueStyle) -> Statement {
    var statement = self
    statement.subject.style = style
    return statement
  }
}

/// A paragraph, as drafts from the richest to the shortest. The first that fits is told.
package struct Section: Sendable {
  package var heading: Heading?
  package var drafts: [[Statement]]
  package var wordLimit: Int = .max
  /// The most numbers that each of the first drafts may have. A listener keeps few in mind.
  package var numberLimits: [Int] = []
}

package enum Heading: Sendable {
  case overview, story, recent, swings, data, ranking
  case series(String)
}

extension Study {
  package var subject: Subject {
    Subject(
      name: series.name, symbol: series.symbol, measure: series.measure, style: style,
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
