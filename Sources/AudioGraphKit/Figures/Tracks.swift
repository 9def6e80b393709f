/// The series that a figure sounds, all on one scale.
package struct Tracks: Sendable {
  package let members: [Study]
  /// Whether values are percent change from each member's first.
  package let isRebased: Bool
  /// What must be said with the sound, such as who is left out of it.
  package let notes: [Statement]
  /// For each member, the fraction of the time at which each point sounds, if that is not even.
  package var times: [[Double]]?
  /// Whether one point leads on to the next, so that quick ones may be joined in a glide.
  package var isJoined: Bool = true
  /// The points, counted from the first in view, that get a tick before them in place of the
  /// calendar's.
  package var breaks: [Int]?
  /// The same lines as percent change, if these are not and they can be. It has at most one item.
  var asChanges: [Tracks] = []

  /// The tracks for a given least, greatest or reference value, which of several lines is a
  /// percent change.
  package var bounded: Tracks { asChanges.first ?? self }

  init(_ members: [Study], isRebased: Bool = false, notes: [Statement] = []) {
    (self.members, self.isRebased, self.notes) = (members, isRebased, notes)
  }

  /// Returns a value as it stands on the shared scale.
  package func level(of value: Double, in member: Study) -> Double {
    isRebased ? (value / member.values[member.first] - 1) * 100 : value
  }

  /// The least and greatest level of any member.
  package var extent: ClosedRange<Double> {
    let ends = members.flatMap { study in
      [study.low, study.high].map { level(of: study.values[$0], in: study) }
    }
    return (ends.min() ?? 0)...(ends.max() ?? 0)
  }

  /// Returns one axis for all the members, and where each of their points lies on it.
  package func sharedAxis() -> (domain: Domain, places: [[Int]]) {
    let isDated = members.allSatisfy { $0.domain.isDated }
    let moments = members.map { study in
      study.window.map { index in
        guard isDated, let time = study.domain.time(at: index) else {
          return study.domain.isDated
            ? Seconds(index - study.first) : study.domain.distance(from: study.first, to: index)
        }
        return study.cadence.end(of: time).seconds
      }
    }
    let all = Set(moments.joined()).sorted()
    let places = moments.map { $0.map { moment in all.partitionIndex { $0 >= moment } } }
    return (Domain(isDated ? .instants(.second) : .steps, keys: all), places)
  }
}
