package enum SharesFact: Sendable {
  /// Some parts of one size, and the percentage that each is of the whole. That is nil where
  /// their value already is it.
  package typealias Slice = (rank: Rank, percent: Double?)

  /// `apart` are the remainders that are as large.
  case largest(Slice, of: Int, apart: [Position])
  case next([Slice], apart: [Position])
  /// With `isOfNamed`, a remainder is as small.
  case smallest(Slice, isOfNamed: Bool)
  case remainders([Slice])
  /// Rows that are left out, lest the rest be counted twice.
  case wholes([Rank])
  /// So many of the largest parts, and their share together.
  case few(Int, percent: Double)
  /// The sum of each side of a scale.
  case sides([Slice])
  case total(Double)
  /// Rows with one label were added up.
  case merged(rows: Int)
  case share(percent: Double)
}

/// The parts that make up a whole, as a pie chart shows them.
///
///     let holdings = try ShareChart(of: Series(name: "Fund", labels: sectors, values: weights))
public final class ShareChart: Figure, AudioPlot {
  /// One part of the whole.
  public struct Part: Hashable, Sendable {
    /// What it is called.
    public let label: String
    /// Its size.
    public let value: Double
    /// Its fraction of the total, from 0 to 1.
    public let share: Double
  }

  /// How far rounded percentages may add up from 100: for each whole or finer one, and for all.
  private static let rounding: (whole: Double, fine: Double, most: Double) = (0.5, 0.05, 2)
  /// The share that the largest few must pass, and what it is if one passes that alone.
  private static let most: (usual: Double, beyondOne: Double) = (0.5, 0.75)

  /// The sum of the parts.
  public let total: Double
  package let sources: [Study]
  package let study: Study
  package let givenTitle: String?
  /// How many parts make the total, in view or not.
  private let count: Int
  /// Whether the values are themselves percentages of the total.
  private let arePercents: Bool

  /// Creates the shares of a series with labels or dates, and no value below zero.
  ///
  /// Points with the same label are added up.
  public convenience init(of series: Series) throws(PlotError) { try self.init(Study(of: series)) }

  convenience init(_ source: Study, title: String? = nil) throws(PlotError) {
    guard source.domain.scale != .steps || source.domain.isLabelled else {
      throw PlotError(.labels)
    }
    guard source.values[source.low] >= 0 else {
      throw PlotError(.noNegatives(label: source.label(at: source.low)))
    }
    guard source.values[source.high] > 0 else { throw PlotError(.total) }
    var (labels, sums, places): ([String], [Double], [String: Int]) = ([], [], [:])
    for (index, standing) in zip(source.window, source.standings) where standing != .whole {
      let label = source.label(at: index)
      if let place = places[label.folded] {
        sums[place] = (sums[place] + source.values[index]).tidied
      } else {
        places[label.folded] = labels.count
        labels.append(label)
        sums.append(source.values[index])
      }
    }
    guard sums.contains(where: { $0 > 0 }) else { throw PlotError(.total) }
    let parts = Study(of: source.series.holding(sums, in: Domain(labels: labels)))
    self.init(parts, from: source, title: title, of: nil)
  }

  /// The total is that of `whole`, or else that of the parts in view.
  private init(_ parts: Study, from source: Study, title: String?, of whole: ShareChart?) {
    (study, sources, givenTitle) = (parts, [source], title)
    total = whole?.total ?? parts.series.values.reduce(0, +).tidied
    (count, arePercents) = (
      whole?.count ?? parts.series.count, whole?.arePercents ?? Self.isWhole(parts)
    )
  }

  /// A part keeps its share, whichever others are in view. But a stretch of time, or of records
  /// that are added up, has a total of its own.
  package func confined(to window: Window) -> (any Figure)? {
    let source = sources[0]
    let (isMerged, isPeriod) = (
      source.series.count > study.series.count, source.domain.isOrdered && !arePercents
    )
    guard window.isOfPoints else {
      guard let rows = window.part(of: source) else { return nil }
      if isMerged || isPeriod { return try? ShareChart(rows, title: givenTitle) }
      return ShareChart(
        study.confined(like: rows, of: source), from: rows, title: givenTitle, of: self)
    }
    guard let part = window.part(of: study) else { return nil }
    let rows = isMerged ? source : source.confined(like: part, of: study)
    let isOwnTotal = isPeriod && !isMerged && part.values[part.high] > 0
    return ShareChart(part, from: rows, title: givenTitle, of: isOwnTotal ? nil : self)
  }

  /// Whether a series is percentages that add up to 100, as nearly as their rounding allows.
  static func isWhole(_ study: Study) -> Bool {
    let values = study.series.values
    guard study.series.kind == .rate, values.count > 1, study.values[study.low] >= 0 else {
      return false
    }
    let step = values.allSatisfy { $0 == $0.rounded() } ? rounding.whole : rounding.fine
    return (values.reduce(0, +) - 100).magnitude <= min(rounding.most, step * Double(values.count))
      + Double.dust
  }

  /// The parts, largest first.
  public var parts: [Part] {
    study.series.map { Part(label: $0.x, value: $0.value, share: $0.value / total) }
      .sorted { $0.value > $1.value }
  }

  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  package var kind: ChartKind { .shares }
  package var row: Fact { bars.row }

  package var json: [(String, JSON)] {
    let parts = parts.map {
      JSON.object([
        "label": .string($0.label), "value": .number($0.value), "share": .number($0.share.tidied),
      ])
    }
    return [("parts", .array(parts))]
  }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    let (ranking, (names, followers)) = (Ranking(study, hasWholes: false), detail.reach)
    let (ranks, isWhole) = (ranking.ranks, arePercents)
    let wholes = sources[0].standings.contains(.whole) ? Ranking(sources[0]).wholes : []
    func slice(_ rank: Rank, names: Int) -> SharesFact.Slice {
      (rank.naming(atMost: names), isWhole ? nil : rank.value / total * 100)
    }
    let (shown, rows) = (study.series.count, sources[0].series.count)
    let middle = ranks.dropFirst().dropLast().prefix(followers).map { slice($0, names: names) }
    let sides = Sides(study.series.map { $0.x })?.all.map { name, places in
      let sum = places.reduce(0) { $0 + study.series.values[$1] }.tidied
      return slice(Rank(value: sum, count: 1, positions: [.label(name)]), names: 1)
    }
    // The largest answers may be of opposite sides.
    var facts: [SharesFact] =
      shown < count || sides != nil ? [] : few(ranking, of: isWhole ? 100 : total)
    if !middle.isEmpty {
      let next = SharesFact.next(middle, apart: ranking.passed(down: middle.map { $0.rank }))
      facts.insert(next, at: detail == .brief ? facts.count : 0)
    }
    facts += ranks.dropFirst().suffix(1).map {
      .smallest(slice($0, names: names), isOfNamed: ranking.hasLower)
    }
    if let sides, shown == count {
      facts.insert(.sides(sides), at: detail == .brief ? 0 : facts.count)
    }
    if !ranking.remainders.isEmpty {
      facts.append(.remainders(ranking.remainders.map { slice($0, names: names) }))
    }
    let data: [SharesFact] =
      (isWhole ? [] : [.total(total)])
      + (!wholes.isEmpty ? [.wholes(wholes)] : rows > count ? [.merged(rows: rows)] : [])
    let (main, others) = sources[0].statedCaveats(detail)
    let bands = detail == .brief || !isWhole ? nil : study.bands
    return detail.sections(
      openings: [names, 1].map {
        state(.largest(slice(ranks[0], names: $0), of: shown, apart: ranking.higher))
      },
      then: bands.map { [state(.bars(.inOrder($0, heading: nil)), of: study.ownSubject)] }
        ?? facts.map(state), main: main, data: data.map(state) + others)
  }

  /// Returns the fewest parts that pass half or, if one does so alone, three quarters.
  private func few(_ ranking: Ranking, of whole: Double) -> [SharesFact] {
    let isAlone = ranking.ranks[0].value > whole * Self.most.usual
    let goal = whole * (isAlone ? Self.most.beyondOne : Self.most.usual)
    let remainder = ranking.remainders.first?.value ?? -.infinity
    var (count, sum): (Int, Double) = (0, 0)
    for rank in ranking.ranks where sum <= goal && rank.value > remainder {
      (count, sum) = (count + rank.count, sum + rank.value * Double(rank.count))
    }
    return sum > goal && count > 1 && count < study.series.count
      ? [.few(count, percent: sum / whole * 100)] : []
  }

  private func state(_ fact: SharesFact) -> Statement { state(.shares(fact), of: study.ownSubject) }

  package func remark(on index: Int) -> Fact? {
    arePercents ? nil : .shares(.share(percent: study.values[index] / total * 100))
  }

  // Lengths are easier to compare than angles, so the parts are drawn as bars.
  private var bars: BarChart { BarChart([study]) }
  package var axes: (across: Axis, up: Axis) { bars.axes }
  package func place(of index: Int) -> (x: Double, y: Double) { bars.place(of: index) }

  package func marks(pointLimit: Int) -> [Mark] {
    var marks = bars.marks(pointLimit: pointLimit)
    guard !arePercents else { return marks }
    let writer = study.writer()
    for (place, box) in marks[0].boxes.enumerated() {
      marks[0].boxes[place].share = writer.portion(box.value / total * 100)
    }
    return marks
  }
}
