extension BoxPlot {
  /// How the values of one group are spread.
  public struct Box: Hashable, Sendable {
    /// What the group is called.
    public let label: String
    /// The least value, which may be an outlier.
    public let minimum: Double
    /// The lower quartile, the median and the upper quartile, interpolated linearly.
    public let quartiles: [Double]
    /// The greatest value, which may be an outlier.
    public let maximum: Double
    /// The values more than one and a half times the middle half's width beyond it, ascending.
    public let outliers: [Double]
    /// The least and greatest value that is no outlier.
    let whiskers: ClosedRange<Double>
    /// How many values it has, unless only its figures were given.
    let count: Int?

    var figures: [Double] { [minimum] + quartiles + [maximum] }
    var median: Double { quartiles[1] }
    var width: Double { Change(from: quartiles[0], to: quartiles[2], allowsPercent: false).amount }
    var isInOrder: Bool { figures == figures.sorted() }
  }
}

extension BoxPlot.Box {
  /// Tukey's fences, in widths of the middle half.
  private static let fence: Double = 1.5
  /// A quartile keeps so many digits, which sheds the dust of interpolation.
  private static let soundDigits: Int = 15

  /// There must be at least one value.
  init(_ label: String, of values: [Double]) {
    let range = (values.min() ?? 0)...(values.max() ?? 0)
    let quartiles = Spread(values).quantiles[1...3].map {
      Digits($0).rounded(significant: Self.soundDigits).value.clamped(to: range)
    }
    let reach = Self.fence * (quartiles[2] - quartiles[0])
    // A value on a fence is inside it, whatever dust the sum leaves.
    let dust = reach * Double.dust
    let fences = quartiles[0] - reach - dust...quartiles[2] + reach + dust
    let inside = values.filter(fences.contains)
    self.init(
      label: label, minimum: range.lowerBound, quartiles: quartiles, maximum: range.upperBound,
      outliers: values.filter { !fences.contains($0) }.sorted(),
      whiskers: min(
        inside.min() ?? .infinity, quartiles[0])...max(inside.max() ?? -.infinity, quartiles[2]),
      count: values.count)
  }

  /// Returns a box for each row and the columns used, if five columns are headed as the figures of
  /// a box and every row has them all.
  static func ready(in table: Crosstab) -> (boxes: [Self], columns: [Int])? {
    let named = table.columns.map(HeadingSense.boxFigure)
    let columns = (0..<5).compactMap { figure in named.firstIndex(of: figure) }
    guard columns.count == 5 else { return nil }
    let boxes = zip(table.rows, table.values).compactMap { label, row -> Self? in
      let all = columns.compactMap { row[$0] }
      guard all.count == 5, let low = all.min(), let high = all.max() else { return nil }
      return Self(
        label: label, minimum: all[0], quartiles: Array(all[1...3]), maximum: all[4], outliers: [],
        whiskers: low...high, count: nil)
    }
    return boxes.count == table.rows.count ? (boxes, columns) : nil
  }

  /// Returns a box for each label of a series whose labels repeat.
  static func groups(in series: Series) -> [Self] {
    var (groups, places): ([(label: String, values: [Double])], [String: Int]) = ([], [:])
    for point in series {
      let place = places[point.x.folded] ?? groups.count
      if place == groups.count {
        groups.append((label: point.x, values: []))
        places[point.x.folded] = place
      }
      groups[place].values.append(point.value)
    }
    return groups.map { Self($0.label, of: $0.values) }
  }
}
