/// One kind of chart. Words, cursor, sound and page ask it for what they need, and never which
/// kind it is.
package protocol Figure: AnyObject, Sendable {
  /// The series that a cursor stands on. Of several, it is the first.
  var study: Study { get }
  /// One figure for each series shown.
  var members: [any Figure] { get }

  /// Returns what to say.
  func sections(_ detail: Summary.Detail) -> [Section]
  /// What a list says of it, after its name.
  var row: Fact { get }
  /// The story, one part to a statement, for a narration to play as it tells.
  var chapters: [Statement] { get }

  /// Returns the points that a rotor lands on, ascending, or nil if this kind has no such rotor.
  func stops(of rotor: Rotor) -> [Int]?
  /// Returns what is to be said on coming to one of a rotor's stops.
  func landing(on index: Int, by rotor: Rotor) -> Landing
  /// Returns the move that ends at a point, where points follow on from one another.
  func step(to index: Int) -> Move?

  var tracks: Tracks { get }
  /// Returns what to draw, with about so many points to a mark at most.
  func marks(pointLimit: Int) -> [Mark]
}

extension Figure {
  package var members: [any Figure] { [self] }
  package var chapters: [Statement] { [] }
  package func stops(of rotor: Rotor) -> [Int]? { nil }
  package func landing(on index: Int, by rotor: Rotor) -> Landing { .jump }
  package func step(to index: Int) -> Move? { nil }
  package var tracks: Tracks { Tracks([study]) }
}

/// The one place where the kind of chart is chosen.
package enum Figures {
  package static func of(_ study: Study) -> any Figure {
    study.domain.isOrdered ? Line(study) : Bars(study)
  }

  /// There must be at least one study.
  package static func of(_ studies: [Study]) -> any Figure {
    studies.count == 1 ? of(studies[0]) : Comparison(studies.map { of($0) })
  }

  /// Returns nil if there are no series.
  package static func of(_ all: [Series]) -> (any Figure)? {
    all.isEmpty ? nil : of(all.map(Study.init(of:)))
  }
}

/// Something to draw, in fractions of the picture from its bottom left.
package struct Mark: Sendable {
  package enum Form: Sendable {
    case line
    /// An upright from the bottom to each point.
    case stems
  }

  package let form: Form
  package let subject: Subject
  package let points: [(x: Double, y: Double)]
}

extension Study {
  /// Returns the mark of the values in view. Each lies in the middle of its slot, as it sounds.
  func mark(_ form: Mark.Form, pointLimit: Int) -> Mark {
    let points = series.values.outline(stretches: (pointLimit + 1) / 2).map {
      (x: (Double($0) + 0.5) / Double(series.count), y: scale.fraction(of: series.values[$0]))
    }
    return Mark(form: form, subject: subject, points: points)
  }
}
