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
