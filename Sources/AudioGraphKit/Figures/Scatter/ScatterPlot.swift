package enum ScatterFact: Sendable {
  /// A dot, and the label or date of its row.
  package typealias Named = (dot: Dot, name: Message?)

  /// With `isOfBody`, it is true only without the outliers.
  case form(Relation.Form, isOfBody: Bool, Length)
  /// The change in y for a step in x.
  case slope(Double, step: Double)
  case clusters([Relation.Cluster])
  case within(r: Double?)
  /// The clusters' own correlations, from the left, where no one figure is true of them.
  case withinEach([Double?])
  case outliers([Named], count: Int)
  case correlation(Double, withoutOutliers: Double?)
  case extent(count: Int, x: ClosedRange<Double>, y: ClosedRange<Double>)
  case unpaired(Int)
  case sound(x: ClosedRange<Double>)
  case remark(name: Message?, isOutlier: Bool)
  case row
}

/// One number against another, with a dot for each pair.
///
///     let plot = try ScatterPlot(x: hours, y: scores)
///     print(plot.correlation ?? 0, plot.form == .line)
public final class ScatterPlot: Figure, AudioPlot {
  static let fewestDots: Int = 3
  private static let outliersNamed: (standard: Int, full: Int) = (2, 10)
  /// How far outliers must move the correlation for both figures to be given, and for the opening
  /// to say that it leaves them out.
  private static let pull: (told: Double, telling: Double) = (0.02, 0.1)
  /// The share of the time that is spread evenly, so that dots in a crowd are each heard.
  private static let evenness: Double = 0.25

  /// The pattern that the dots make. More may be added.
  public struct Form: NamedOption {
    /// The name, such as "curve".
    public let name: String

    /// They lie along a straight line.
    public static let line: Form = Form(name: "line")
    /// They lie along a curve.
    public static let curve: Form = Form(name: "curve")
    /// They lie in separate groups.
    public static let clusters: Form = Form(name: "clusters")
    /// They make no clear pattern.
    public static let unrelated: Form = Form(name: "none")

    /// Every form.
    public static let allCases: [Form] = [.line, .curve, .clusters, .unrelated]
  }

  package let sources: [Study]
  /// The pairs, in the order of their rows.
  private let x: Study
  private let y: Study
  private let unpaired: Int
  private let isOneTable: Bool
  package let givenTitle: String?
  private let foundRelation: Once<Relation> = Once()
  private let foundOrder: Once<[Int]> = Once()
  private let foundStudy: Once<Study> = Once()

  /// Pairs two series by date, label or position. Two dated prices give their returns.
  public convenience init(x: Series, y: Series) throws(PlotError) {
    try self.init(Study(of: x), Study(of: y), isOneTable: false)
  }

  convenience init(_ x: Study, _ y: Study, isOneTable: Bool, title: String? = nil) throws(PlotError)
  {
    guard x.domain.isDated == y.domain.isDated else { throw PlotError(.pairs) }
    var pair = Series.paired(x.series, y.series)
    guard pair.count == 2, pair[0].count >= Self.fewestDots else { throw PlotError(.pairs) }
    let unpaired =
      max(
        x.series.count + x.series.domain.missingCount, y.series.count + y.series.domain.missingCount
      ) - pair[0].count
    if isOneTable, x.heading != y.heading { (pair[0].name, pair[1].name) = (x.heading, y.heading) }
    // Any two prices that both drift are correlated, whether or not they move together.
    if [x, y].allSatisfy({ $0.domain.isDated && $0.series.measure.isPrice && $0.allowsPercent }) {
      pair = pair.map(Self.returns)
    }
    self.init(
      x: pair[0], y: pair[1], sources: [x, y],
      unpaired: x.cadence.period == y.cadence.period ? unpaired : 0, isOneTable: isOneTable,
      title: title)
  }

  /// Plots a series against its own numeric axis.
  convenience init(along study: Study, _ ruler: Ruler, title: String?) {
    let steps = Domain(.steps, keys: Array(1...Seconds(study.series.count)))
    var x = Series(
      name: ruler.subject.name, kind: ruler.subject.measure.kind, domain: steps,
      values: study.series.domain.numbers)
    if case .number(let currency, let unit) = ruler.subject.measure.notation {
      (x.currency, x.unit) = (currency, unit)
    }
    var y = study.series.holding(study.series.values.array, in: steps)
    y.name = study.heading
    self.init(
      x: x, y: y, sources: [study], unpaired: study.series.domain.missingCount, isOneTable: true,
      title: title)
    _ = foundStudy.value { study }
  }

  private init(
    x: Series, y: Series, sources: [Study], unpaired: Int, isOneTable: Bool, title: String?
  ) {
    (self.x, self.y, self.sources, self.unpaired) = (Study(of: x), Study(of: y), sources, unpaired)
    (self.isOneTable, givenTitle) = (isOneTable, title)
  }

  package func confined(to window: Window) -> (any Figure)? {
    if sources.count == 1, let ruler = study.domain.ruler {
      // A zoom may close in on fewer dots than would make a chart.
      guard let part = window.part(of: study),
        window.isOfPoints || part.series.count >= Self.fewestDots
      else {
        return nil
      }
      return ScatterPlot(along: part, ruler, title: givenTitle)
    }
    guard window.isOfPoints else {
      guard let parts = window.parts(of: sources) else { return nil }
      return try? ScatterPlot(parts[0], parts[1], isOneTable: isOneTable, title: givenTitle)
    }
    guard let part = window.part(of: study) else { return nil }
    let rows = part.window.map(row(at:)).sorted()
    let pair = [x.series, y.series].map { series in
      series.holding(rows.map { series.values[$0] }, in: series.domain.picking(rows))
    }
    let plot = ScatterPlot(
      x: pair[0], y: pair[1], sources: sources, unpaired: 0, isOneTable: isOneTable,
      title: givenTitle)
    _ = plot.foundStudy.value { part }
    return plot
  }

  private static func returns(of prices: Series) -> Series {
    let values = zip(prices.values, prices.values.dropFirst()).map { ($1 / $0 - 1) * 100 }
    let domain = prices.domain.part(1..<prices.count, missingIn: Span())
    var returns = prices.holding(values, in: domain)
    (returns.kind, returns.origin) = (.return, .measured(.stepReturn, of: prices))
    returns.call(.stepReturn, of: prices, period: nil)
    return returns
  }

  /// Pearson's correlation over every dot, or nil if either number never varies.
  public var correlation: Double? { relation.r }
  /// The dots that lie far from the rest, the furthest first.
  public var outliers: [(x: Double, y: Double)] { relation.outliers.map(dot) }
  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  /// The pattern, judged without the outliers.
  public var form: Form {
    switch relation.form {
    case .none: .unrelated
    case .line: .line
    case .curve: .curve
    case .clusters: .clusters
    }
  }

  private var relation: Relation {
    foundRelation.value { x.values.scan { xs in y.values.scan { Relation(x: xs, y: $0) } } }
  }

  /// The dots in order of x, which only the cursor and the sound need.
  package var study: Study { foundStudy.value { Study(of: y.series.along(x.series)) } }
  package var names: Message {
    Message("scatter-title", ["y": y.subject.title, "x": x.subject.title])
  }
  package var kind: ChartKind { .scatter }
  package var row: Fact { .scatter(.row, across: x.subject) }

  package var json: [(String, JSON)] {
    let outliers = outliers.map { JSON.object(["x": .number($0.x), "y": .number($0.y)]) }
    let r = correlation.map { JSON.number($0.tidied) } ?? .null
    return [
      ("relation", .object(["r": r, "form": .string(form.name), "outliers": .array(outliers)]))
    ]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    let relation = relation
    var facts: [ScatterFact] = []
    if case .clusters(let clusters, let within) = relation.form {
      let links = clusters.map { $0.r }
      let differ = links.contains { $0.map { $0 * (within ?? 0) <= 0 } == true }
      facts = [.clusters(clusters), differ ? .withinEach(links) : .within(r: within)]
    }
    if !relation.outliers.isEmpty {
      let told = relation.outliers.prefix(
        detail == .full
          ? Self.outliersNamed.full : detail == .brief ? 0 : Self.outliersNamed.standard)
      facts.append(.outliers(told.map { (dot($0), name($0)) }, count: relation.outliers.count))
    }
    if case .line(_, let slope) = relation.form {
      let step = x.series.kind == .return ? 1 : Double("1e\(Digits(x.range / 2).point - 1)") ?? 1
      facts.append(.slope(Digits(slope * step).rounded(significant: 2).value, step: step))
    }
    // One number for a curve or for clusters would suggest a line that is not there.
    if let r = relation.r,
      detail == .full || (detail == .standard && (form == .line || form == .unrelated))
    {
      facts.append(
        .correlation(
          r,
          withoutOutliers: relation.bodyR.flatMap {
            ($0 - r).magnitude >= Self.pull.told ? $0 : nil
          }))
    }
    let data: [ScatterFact] =
      [.extent(count: x.series.count, x: x.scale.values, y: y.scale.values)]
      + (unpaired > 0 ? [.unpaired(unpaired)] : [])
    let isOfBody =
      !relation.outliers.isEmpty
      && ((relation.bodyR ?? 0) - (relation.r ?? 0)).magnitude >= Self.pull.telling
    return detail.sections(
      openings: [Length.long, .short].map { state(.form(relation.form, isOfBody: isOfBody, $0)) },
      then: facts.map(state),
      main: sources.state(sources.mainCaveats),
      data: data.map(state) + sources.state(sources.omissions))
  }

  private func state(_ fact: ScatterFact) -> Statement {
    state(.scatter(fact, across: x.subject), of: y.subject)
  }
  private func dot(_ row: Int) -> Dot { (x.values[row], y.values[row]) }
  private func name(_ row: Int) -> Message? {
    x.domain.isDated || x.domain.isLabelled ? x.writer().date(x.whole[row]) : nil
  }

  /// Returns the row of one of the study's points.
  private func row(at index: Int) -> Int {
    foundOrder.value { x.values.scan { xs in xs.indices.sorted { xs[$0] < xs[$1] } } }[
      index - study.first]
  }

  package func remark(on index: Int) -> Fact? {
    let row = row(at: index)
    let (name, isOutlier) = (name(row), relation.outliers.contains(row))
    return name == nil && !isOutlier
      ? nil : .scatter(.remark(name: name, isOutlier: isOutlier), across: x.subject)
  }

  package var tracks: Tracks {
    var tracks = Tracks([study], notes: [state(.sound(x: x.scale.values))])
    (tracks.times, tracks.isJoined) = (
      [study.times(across: x.scale, evenness: Self.evenness)], false
    )
    return tracks
  }

  package var axes: (across: Axis, up: Axis) {
    (
      Axis(scale: .values(x.scale.values, x.subject), title: x.subject.title),
      Axis(scale: .values(y.scale.values, y.subject), title: y.subject.title)
    )
  }

  package func place(of index: Int) -> (x: Double, y: Double) { fractions(row(at: index)) }

  private func fractions(_ row: Int) -> Dot {
    (x.scale.fraction(of: x.values[row]), y.scale.fraction(of: y.values[row]))
  }

  package func marks(pointLimit: Int) -> [Mark] {
    // Of many dots, every so many shows where they are dense, and one in each patch how far they reach.
    let (every, side) = (
      x.series.count > pointLimit ? 2 * x.series.count / pointLimit : 1,
      Double(pointLimit / 2).squareRoot()
    )
    var patches: Set<Int> = []
    let dots = x.series.indices.compactMap { row -> Dot? in
      let dot = fractions(row)
      return patches.insert(Int(dot.x * side) * 10_000 + Int(dot.y * side)).inserted
        || row % every == 0 ? dot : nil
    }
    return [Mark(form: .dots, subject: y.subject, points: dots)]
  }
}

extension Series {
  /// Returns two series with only the rows that both have, or nothing if there are none.
  static func paired(_ first: Series, _ second: Series) -> [Series] {
    guard first.domain != second.domain else { return [first, second] }
    let join = Join([first, second])
    guard join.count > 0 else { return [] }
    let points = [0, 1].map { member in
      (0..<join.count).compactMap { join.point(of: member, in: $0) }
    }
    let domain = [first, second][join.ruler].domain.picking(points[join.ruler])
    return zip([first, second], points).map { series, kept in
      series.holding(kept.map { series.values[$0] }, in: domain)
    }
  }
}
