/// A chart of a certain kind, which can be summarized, explored, played and published.
///
///     let histogram = Histogram(of: waits)
///     print(Summary(of: histogram).text)
///     var cursor = Cursor(histogram)
public protocol AudioPlot: Sendable {
  /// What the outputs are made from.
  var content: PlotContent { get }
}

/// The inside of an ``AudioPlot``. A type of your own can pass on that of a plot which it holds.
public struct PlotContent: AudioPlot {
  package let figure: any Figure

  package init(figure: any Figure) { self.figure = figure }

  /// Itself.
  public var content: PlotContent { self }
}

/// Why some series cannot make a kind of chart.
public struct PlotError: Error, Equatable, Sendable {
  package enum Need: Equatable, Sendable {
    case someSeries
    case oneSeries(ChartKind, among: [String])
    case labels
    case noNegatives(label: String)
    case total
    case twoSeries(among: [String])
    case pairs
    case table
    case oneScale(String, String)
    case months
  }

  package let need: Need

  init(_ need: Need) { self.need = need }
}

extension Summary {
  /// Summarizes a plot.
  public init(of plot: some AudioPlot, detail: Detail = .standard, formatting: Formatting = .init())
  {
    self.init(of: plot.content.figure, detail: detail, formatting: formatting)
  }
}

extension Cursor {
  /// Creates a cursor on the first point, bar, bin, dot or cell of a plot.
  public init(_ plot: some AudioPlot, formatting: Formatting = .init()) {
    self.init(among: plot.content.figure.members, formatting: formatting)
  }
}

extension Figure {
  /// Returns a fact as a statement about the whole chart.
  func state(_ fact: Fact, of subject: Subject) -> Statement {
    Statement(fact: fact, subject: subject, member: 0, points: 0...sources[0].series.count - 1)
  }
}

extension Study {
  /// Returns what a point is called.
  func label(at index: Int) -> String { writer().date(domain.position(at: index)).english }

  /// What its values were headed, where a chart has several columns of one file.
  var heading: String { series.column ?? series.name }

  /// The caveats that no description leaves out, and then the others.
  func statedCaveats(_ detail: Summary.Detail) -> (main: [Statement], others: [Statement]) {
    let main = mainCaveats(detail == .brief ? .short : .long)
    return (state(main), state(Array(caveats(.long).dropFirst(mainCaveats(.long).count))))
  }
}

extension [Study] {
  /// The caveats that no description leaves out, and then the others, but for missing values,
  /// which a table counts for itself.
  var tableCaveats: (main: [Statement], others: [Statement]) {
    let main = mainCaveats
    let others = caveats.dropFirst(main.count).filter {
      if case .missingAmong = $0.caveat { false } else { true }
    }
    return (main: state(main), others: state(others))
  }
}

extension Series {
  /// Returns other values with the same name and measure.
  func holding(_ values: [Double], in domain: Domain) -> Series {
    var other = Series(name: name, kind: kind, domain: domain, values: values)
    (other.symbol, other.currency, other.unit, other.column) = (symbol, currency, unit, column)
    (other.origin, other.naming, other.madeLabels) = (origin, naming, madeLabels)
    (other.isApproximate, other.unitNote) = (isApproximate, unitNote)
    return other
  }
}

extension Domain {
  /// Creates a domain with one point for each label.
  init(_ scale: Scale = .categories, labels: [String]) {
    self.init(scale, keys: labels.indices.map { Seconds($0 + 1) }, labels: labels)
  }
}
