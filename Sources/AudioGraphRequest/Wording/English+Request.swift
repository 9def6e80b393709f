import AudioGraphImport
import AudioGraphKit

extension English {
  package static func warning(_ warning: Warning, in path: String) -> String {
    "\(fileName(path)): \(warning)"
  }

  static func leftOut(_ study: Study) -> String {
    "\(study.say(.name)) is left out, with no points in that span. It runs from \(span(of: study))."
  }

  static func noNews(of study: Study) -> String {
    "\(study.say(.name)) is left out, with no dates."
  }

  static func taken(as kind: ChartKind, or other: ChartKind) -> String {
    // With no axis named, both columns of a scatter plot would be lines by row.
    let axis = kind == .scatter && other == .line ? ", and name its axis with --x" : ""
    return
      "Taken as \(name(of: kind)). For \(name(of: other)), add --kind \(other.rawValue)\(axis)."
  }

  static func takenByRow(axis: String) -> String {
    "Taken as lines by row. If \(axis.printable) is the horizontal axis, name it with --x."
  }

  static func notShown(_ names: [String]) -> String {
    "Not shown: \(sample(names, limit: 6)). Choose columns with --x and --column, or with --series."
  }

  static func refusal(_ error: PlotError) -> String {
    let advice =
      switch error.need {
      case .oneSeries: " Choose one with --column or --series."
      case .twoSeries: " Choose two with --x and --column, or with --series, or give two files."
      default: ""
      }
    return error.description.withoutCapital + advice
  }

  private static func name(of kind: ChartKind) -> String {
    switch kind {
    case .line: "a line chart"
    case .bars: "a bar chart"
    case .shares: "shares of a whole"
    case .histogram: "a histogram"
    case .scatter: "a scatter plot"
    case .grid: "a grid"
    }
  }
}
