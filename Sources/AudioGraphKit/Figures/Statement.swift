/// A fact, and what it is about.
package struct Statement: Sendable {
  package var fact: Fact
  package var subject: Subject
  /// The position of its series among those of the figure.
  package var member: Int
  /// Its points, counted from the first in view.
  package var points: ClosedRange<Int>
  /// Where there is no room, those with the lowest give way first. Most never do.
  var priority: Int = .max
  /// What then takes its place, if anything.
  var shorter: [Statement] = []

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
    case .bars(.highest), .bars(.commonest), .bars(.deepest), .bars(.level), .bars(.listed),
      .bars(.pattern(_, true)),
      .bars(.stacked), .comparison(.yardstick(.tally)), .comparison(.yardstick(.crossed)),
      .rank(.entry(_, _, .some)),
      .shares(.largest),
      .histogram(.shape), .scatter(.form, _), .grid(.highest), .curve(.course(_, _, true)),
      .curve(.above), .box(.only), .box(.medians):
      true
    case .curve(.top(let runs)): !runs.isEmpty
    default: false
    }
  }

  var isUrgent: Bool { if case .caveat(.unit) = fact { true } else { role == .doubt } }
  var isCaveat: Bool { if case .caveat = fact { true } else { false } }
  var isRange: Bool { if case .line(.range) = fact { true } else { false } }
}

extension [Statement] {
  /// Returns statements that give way together, to some shorter ones or to nothing.
  func yielding(at priority: Int, to shorter: [Statement] = []) -> [Statement] {
    enumerated().map { place, statement in
      var ranked = statement
      (ranked.priority, ranked.shorter) = (priority, place == 0 ? shorter : [])
      return ranked
    }
  }

  /// The statements, giving way one by one from the last.
  var yieldingFromEnd: [Statement] { enumerated().flatMap { [$1].yielding(at: -$0) } }

  /// What is left when those of the lowest priority have given way, if any will.
  var shortened: [Statement]? {
    guard lowestPriority < .max else { return nil }
    let lowest = lowestPriority
    return flatMap { $0.priority == lowest ? $0.shorter : [$0] }
  }

  /// Every form that they can take, from the fullest.
  var forms: [[Statement]] { [self] + (shortened?.forms ?? []) }

  var lowestPriority: Int { map { $0.priority }.min() ?? .max }

  func styled(_ style: ValueStyle) -> [Statement] { changing { $0.subject.style = style } }
  func about(_ member: Int) -> [Statement] { changing { $0.member = member } }
  func about(among members: [Int]) -> [Statement] { changing { $0.member = members[$0.member] } }
  func covering(_ points: ClosedRange<Int>) -> [Statement] { changing { $0.points = points } }

  private func changing(_ change: (inout Statement) -> Void) -> [Statement] {
    map { statement in
      var changed = statement
      change(&changed)
      changed.shorter = statement.shorter.changing(change)
      return changed
    }
  }
}
