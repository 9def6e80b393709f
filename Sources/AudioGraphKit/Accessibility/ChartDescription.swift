/// The axes, series and summary of a chart, in the shape that an audio graph needs.
public struct ChartDescription: Sendable {
  /// An axis of numbers, which may stand for dates or categories.
  public struct Axis: Sendable {
    /// What the axis measures.
    public let title: String
    /// Its range, which always has some width.
    public let range: ClosedRange<Double>
    /// On an axis of categories, their names, no two alike. Each one's position is its index.
    public internal(set) var categories: [String]?
    /// Returns the words for a position on the axis.
    public let describe: @Sendable (Double) -> String
  }

  /// The points of one series, or of one row of a grid.
  public struct Line: Hashable, Sendable {
    /// The series' name.
    public let name: String
    /// Whether the points join into a line; categories and a scatter plot's dots do not.
    public let isContinuous: Bool
    /// The values.
    public let values: [Double]
    /// Where each value lies on the horizontal axis. For one series that has no numeric axis, that
    /// is its index.
    public let positions: [Double]
  }

  /// The chart's name.
  public let title: String
  /// The standard summary.
  public let summary: String
  /// The horizontal axis. Dates, steps and categories are evenly spaced on it from zero.
  public let xAxis: Axis
  /// The vertical axis.
  public let yAxis: Axis
  /// The series drawn.
  public let lines: [Line]

  /// Describes the chart of a series.
  public init(of series: Series, formatting: Formatting = .init()) {
    self.init(of: Figures.of(Study(of: series)), formatting: formatting)
  }

  /// Describes the chart of several series, or returns nil if there are none.
  ///
  /// Lines are percent change over the dates that they share, unless a percentage would mislead.
  /// Of series that can share no scale, only the first is drawn.
  public init?(of all: [Series], formatting: Formatting = .init()) {
    guard let figure = Figures.of(all) else { return nil }
    self.init(of: figure, formatting: formatting)
  }

  /// Describes a plot. Bars, shares and bins are categories, and a grid has a line for each row.
  public init(of plot: some AudioPlot, formatting: Formatting = .init()) {
    self.init(of: plot.content.figure, formatting: formatting)
  }

  /// `member` is what to draw if the figure's series can share no scale.
  init(of figure: any Figure, member: (any Figure)? = nil, formatting: Formatting) {
    let members = figure.members
    let isApart = members.count > 1 && figure.marks(pointLimit: 2).isEmpty
    let layout = ChartLayout(isApart ? member ?? members[0] : figure, formatting)
    (title, yAxis) = (layout.title, layout.yAxis)
    (xAxis, lines) = layout.arrange()
    summary = Summary(of: figure, formatting: formatting).text
  }
}
