/// The axes, series and summary of a chart, in the shape that an audio graph needs.
public struct ChartDescription: Sendable {
  /// A numeric axis.
  public struct Axis: Sendable {
    /// What the axis measures.
    public let title: String
    /// Its range, which always has some width.
    public let range: ClosedRange<Double>
    /// Returns the words for a position on the axis.
    public let describe: @Sendable (Double) -> String
  }

  /// The points of one series.
  public struct Line: Hashable, Sendable {
    /// The series' name.
    public let name: String
    /// Whether the points join into a line; categories do not.
    public let isContinuous: Bool
    /// The values. Each one's horizontal position is its index.
    public let values: [Double]
  }

  /// The chart's name.
  public let title: String
  /// The standard summary.
  public let summary: String
  /// The horizontal axis, on which points are evenly spaced from zero.
  public let xAxis: Axis
  /// The vertical axis.
  public let yAxis: Axis
  /// The series drawn.
  public let lines: [Line]

  /// Describes the chart of a series.
  public init(of series: Series, formatting: Formatting = .init()) {
    let study = Study(of: series)
    title = study.say(.name, formatting).written
    summary = Summary(of: Figures.of(study), formatting: formatting).text
    let last = Double(study.last)
    xAxis = Axis(title: study.say(.xAxis, formatting).written, range: 0...max(last, 1)) {
      let index = $0.isNaN ? 0 : Int($0.clamped(to: 0...last).rounded())
      return study.say(.date(series[index].position), formatting).written
    }
    let (low, high) = (series.values[study.low], series.values[study.high])
    let margin = high > low ? 0 : low == 0 ? 1 : low.magnitude / 100
    let range = low - margin...high + margin
    yAxis = Axis(title: study.say(.yAxis, formatting).written, range: range) {
      study.say(.value($0.isFinite ? $0 : low), formatting).written
    }
    lines = [Line(name: title, isContinuous: series.domain.isOrdered, values: series.values.array)]
  }
}
