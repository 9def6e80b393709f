/// How often values of each size occur.
///
///     let histogram = Histogram(of: try Series(name: "Wait", values: minutes))
///     print(histogram.quartiles[1], histogram.peaks)
public final class Histogram: Figure, AudioPlot {
  /// A range of values, and how many lie in it.
  public struct Bin: Hashable, Sendable {
    /// The lower edge, which it holds.
    public let from: Double
    /// The upper edge.
    public let to: Double
    /// How many values it holds.
    public let count: Double
  }

  package let sources: [Study]
  /// The count in each bin.
  package let study: Study
  package let heights: Study?
  package let givenTitle: String?
  private let found: Distribution

  /// Counts a series' values in bins or, if its labels are ranges such as "10-19", takes its values
  /// as the counts.
  public convenience init(of series: Series) {
    let study = Study(of: series)
    self.init([study], ready: Bins(ready: [study]))
  }

  /// Without ready bins, there must be one study.
  convenience init(_ studies: [Study], ready: Bins?, name: String? = nil, title: String? = nil) {
    let found =
      ready.map { Distribution(ready: $0, from: studies[studies.count - 1], name: name) }
      ?? Distribution(of: studies[0])
    var made = MadeLabels()
    let labels =
      found.bins.labels
      ?? found.bins.counts.indices.map {
        made.add(found.subject.writer().histogram(.bin(found.span(of: $0))))
      }
    var counts = Series(
      name: found.name, kind: .quantity, domain: Domain(labels: labels), values: found.bins.counts)
    (counts.naming, counts.madeLabels) = (found.subject.naming, made)
    if ready != nil, studies[studies.count - 1].series.kind == .rate { counts.kind = .rate }
    let drawn = counts.holding(found.bins.heights.map { $0.tidied }, in: counts.domain)
    self.init(found, Study(of: counts), heights: Study(of: drawn), sources: studies, title: title)
  }

  private init(
    _ found: Distribution, _ study: Study, heights: Study?, sources: [Study], title: String?
  ) {
    (self.found, self.study, self.sources, givenTitle) = (found, study, sources, title)
    self.heights = found.bins.isEven ? nil : heights
  }

  /// The histogram of a window is of the values in it.
  package func confined(to window: Window) -> (any Figure)? {
    let source = sources[sources.count - 1]
    let isRowABin = found.isReady && sources.allSatisfy { $0.series.count == study.series.count }
    func keeping(_ part: Study, from rows: [Study]) -> Histogram? {
      found.part(part.first - study.first...part.last - study.first, of: source).map {
        Histogram(
          $0, part, heights: heights?.confined(like: part, of: study), sources: rows,
          title: givenTitle)
      }
    }
    if window.isOfPoints {
      guard let asked = window.part(of: study) else { return nil }
      // An open bin alone has no shape, so the one beside it is shown too.
      let closed = found.bins.closed
      let part = study.confined(
        toPoints: min(
          asked.first - study.first, closed.upperBound - 1)...max(
            asked.last - study.first, closed.lowerBound))
      return keeping(
        part, from: sources.map { isRowABin ? $0.confined(like: part, of: study) : $0 })
    }
    guard let rows = window.parts(of: sources) else { return nil }
    let ready = found.isReady ? Bins(ready: rows) : nil
    if !found.isReady || ready != nil {
      return Histogram(rows, ready: ready, name: found.name, title: givenTitle)
    }
    // Too few bins to be known as such by their labels are still bins.
    return isRowABin
      ? keeping(study.confined(like: rows[rows.count - 1], of: source), from: rows) : nil
  }

  /// The bins, from the lowest. One such as "80+" is given the width of the bin beside it.
  public var bins: [Bin] {
    found.bins.counts.enumerated().map {
      Bin(from: found.bins.edges[$0], to: found.bins.edges[$0 + 1], count: $1)
    }
  }
  /// The lower quartile, the median and the upper quartile, interpolated linearly.
  public var quartiles: [Double] { Array(found.quantiles[1...3]) }
  /// The middle of the tallest bin of each hump. Values that are spread evenly have none.
  public var peaks: [Double] { found.humps.map { found.bins.middle($0.peak) } }
  /// The values that lie far from the rest, the furthest first.
  public var outliers: [Double] { found.outliers.map { $0.value } }
  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  package var kind: ChartKind { .histogram }
  package var names: Message { study.subject.title }
  package var row: Fact { .histogram(.row) }

  package var json: [(String, JSON)] {
    func figure(_ value: Double) -> JSON {
      found.known(value).beyond == nil ? .number(value) : .null
    }
    let bins = bins.map { bin in
      let count = Int(exactly: bin.count).map(JSON.integer) ?? .number(bin.count)
      return JSON.object(["from": figure(bin.from), "to": figure(bin.to), "count": count])
    }
    let skew = found.tail.map { $0 == .highest ? "right" : "left" } ?? "none"
    let distribution = JSON.object([
      "quartiles": .array(quartiles.map { figure($0.tidied) }), "bins": .array(bins),
      "peaks": .array(peaks.map(JSON.number)), "skew": .string(skew),
      "outliers": .array(outliers.map(JSON.number)),
    ])
    return [("distribution", distribution)]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    let (main, others) = sources[0].statedCaveats(detail)
    let facts = found.facts(detail).map(state)
    return detail.sections(
      openings: [facts[0]], then: Array(facts.dropFirst()), main: main,
      data: found.data(detail).map(state) + others)
  }

  private func state(_ fact: HistogramFact) -> Statement {
    state(.histogram(fact), of: found.subject)
  }

  package func stops(of rotor: Rotor) -> [Int]? {
    rotor == .peak ? found.humps.map { study.first + $0.peak } : nil
  }
  package func landing(on index: Int, by rotor: Rotor) -> Landing { .turn(.highest) }
  package func point(named text: String) -> Int? {
    CommandParser.price(text).map { study.first + found.bins.bin(holding: $0) }
  }

  package var thresholds: [Double]? {
    [Double](repeating: found.bins.edges[0], count: study.first) + found.bins.edges.dropLast()
  }

  package func remark(on index: Int) -> Fact? {
    let hasShare = study.series.kind != .rate && study.values[index] > 0
    let share = hasShare ? study.values[index] / found.bins.total * 100 : nil
    if let end = heights?.extreme(at: index) { return .histogram(.density(end, percent: share)) }
    return share.map { .shares(.share(percent: $0)) }
  }

  package var tracks: Tracks {
    let ends = [study.first, study.last].map { study.writer().date(study.whole[$0]) }
    return Tracks(
      [heights ?? study],
      notes: [state(.sound(first: ends[0], last: ends[1], isEven: heights == nil))])
  }

  private var scales: (across: ValueScale, up: ValueScale) {
    let edges = found.bins.drawnEdges
    return (
      ValueScale(edges[0]...edges[edges.count - 1]), ValueScale(0...(found.bins.heights.max() ?? 1))
    )
  }

  package var axes: (across: Axis, up: Axis) {
    // A whole number stands in the middle of its bar, and not at its edge.
    let (range, shift) = (scales.across.values, found.bins.step / 2)
    return (
      Axis(
        scale: .values(range.lowerBound - shift...range.upperBound - shift, found.subject),
        title: found.subject.title),
      Axis(
        scale: .values(scales.up.values, study.subject),
        title: Message("axis-count", ["even": .flag(found.bins.isEven)]))
    )
  }

  package func place(of index: Int) -> (x: Double, y: Double) {
    let box = marks(pointLimit: .max)[0].boxes[index - study.first]
    return ((box.x.lowerBound + box.x.upperBound) / 2, box.y.upperBound)
  }

  package func marks(pointLimit: Int) -> [Mark] {
    let (across, up) = scales
    let edges = found.bins.drawnEdges.map(across.fraction(of:))
    let boxes = found.bins.heights.enumerated().map {
      Mark.Box(
        x: edges[$0]...edges[$0 + 1], y: 0...up.fraction(of: $1), value: found.bins.counts[$0],
        overflow: found.bins.closed.contains($0) ? nil : study.label(at: study.first + $0))
    }
    return [Mark(form: .bars, subject: study.subject, boxes: boxes)]
  }
}
