/// The part of a figure that is to be in view.
package enum Window {
  /// A stretch of the points that a cursor steps through, as `zoom` gives it.
  case span(Span)
  /// The end of each series, as a page's range gives it. One with no dates stays whole.
  case last(Lookback)
  /// Some rows of each series that the figure was made from, as `--from`, `--to` and `--last` give
  /// them.
  case rows((Study) -> Study?)

  /// Whether it counts in the figure's own points, such as bins, and not in rows of data.
  var isOfPoints: Bool { if case .span = self { true } else { false } }

  func part(of study: Study) -> Study? {
    switch self {
    case .span(let span): return study.confined(to: span)
    case .rows(let part): return part(study)
    case .last(let length):
      let span = length.span(in: study.series.domain, cadence: study.cadence)
      return span.flatMap(study.confined(to:)) ?? study
    }
  }

  /// Returns nil unless each has some points in view.
  func parts(of studies: [Study]) -> [Study]? {
    let parts = studies.compactMap(part(of:))
    return parts.count == studies.count ? parts : nil
  }

  /// Returns nil unless each has something to show.
  func parts(of members: [any Figure]) -> [any Figure]? {
    let parts = members.compactMap { $0.confined(to: self) }
    return parts.count == members.count ? parts : nil
  }
}

extension Study {
  /// Returns the points that lie where some part does in a study with as many in view.
  func confined(like part: Study, of other: Study) -> Study {
    confined(toPoints: part.first - other.first...part.last - other.first)
  }

  /// The subject of the points in view, as if there were no others.
  var ownSubject: Subject { isConfined ? Study(of: series).subject : subject }
}
