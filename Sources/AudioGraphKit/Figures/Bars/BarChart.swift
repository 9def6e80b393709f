package enum BarsFact: Sendable {
  /// The leader among the parts, after any wholes. `apart` are the remainders that are as high.
  case highest(Rank, lead: (over: Rank, by: Change)?, wholes: [Rank], apart: [Position])
  case level(Rank)
  /// The first few of so many bars, which cannot be ranked.
  case listed([Rank], of: Int)
  /// Of so many bars that all hang below zero, the longest.
  case deepest(Rank, of: Int)
  case shallowest(Rank)
  /// The leader, where the bars count rows.
  case commonest(Rank)
  /// `apart` are the remainders that come among them.
  case next([Rank], apart: [Position])
  /// With `isOfNamed`, a remainder is as low.
  case lowest(Rank, isOfNamed: Bool)
  case remainders([Rank])
  case ratio(Double)
  /// The lowest is within so many percent of the highest.
  case close(percent: Double)
  case steady(Direction)
  case negatives(Int, of: Int)
  case count(Int, labels: Int?)
  /// With what they are bands of.
  case inOrder(Bands, heading: String?)
  case middle(ClosedRange<Double>)
  case row(highest: DataPoint)
  /// Of several series.
  case pattern(TableFact, isOpening: Bool)
  /// The first sentence about a stack that is told as lines are.
  indirect case stacked(Subject, Fact)
}

/// Bars that stand on zero: one for each label, or a group of them for several series.
///
///     let chart = try BarChart(of: [lastYear, thisYear], title: "Sales")
public final class BarChart: Figure, AudioPlot {
  /// The share of a slot that is left empty at each side.
  static let gap: Double = 0.1
  /// Bars are close if the lowest is within so many percent of the highest.
  private static let closeness: Double = 15
  /// Beyond this, a ratio only says how tiny the lowest is.
  private static let mostRatio: Double = 100
  /// So few bars are all named, and need no count.
  private static let mostNamed: Int = 5
  /// So few periods are the bars of each group, however few the groups.
  static let fewPeriods: Int = 4

  package let sources: [Study]
  package let givenTitle: String?
  /// What to call several series together.
  private let name: String?
  /// What the labels are.
  private let labelName: String?
  /// The series as they were read, if they were the rows of their table.
  private let turned: [Study]?

  /// Creates the bars of one series, or groups of bars with one from each series.
  public convenience init(of all: [Series], title: String? = nil) throws(PlotError) {
    guard !all.isEmpty else { throw PlotError(.someSeries) }
    self.init(all.map(Study.init(of:)), name: title)
  }

  init(
    _ studies: [Study], name: String? = nil, title: String? = nil, isTurned: Bool = false,
    labelName: String? = nil
  ) {
    self.labelName = labelName
    (self.name, givenTitle, turned) = (name, title, isTurned ? studies : nil)
    // A few periods across the top of a table are the bars of each group.
    let areGroups =
      isTurned && studies.count > 1
      && studies[0].series.count <= max(Self.fewPeriods, studies.count)
      && studies.unlikeUnits == nil
    let areSingle =
      areGroups && (studies.count > Levels.few || !studies.areOfOneDate)
      && studies.allSatisfy { $0.series.count == 1 }
    let table: Crosstab? =
      areSingle ? Crosstab(valueOfEach: studies) : areGroups ? Crosstab(studies).turned : nil
    var shown = table?.series(like: studies[0].series) ?? []
    if areSingle, !studies.areOfOneDate {
      let clause = Message("levels-ragged", ["count": .count(studies.count), "tally": nil])
      shown[0].omissions.append(Message("sentence", ["clause": clause.capital]))
    }
    // A period alone does not say what was measured.
    if shown.count == 1, let name {
      let period = shown[0].madeLabels[shown[0].name] ?? .text(shown[0].name.printable)
      let both = Message("bars-of-period", ["name": .text(name.printable), "period": period])
      shown[0].call(name.includes(shown[0].name) ? .text(name.printable) : both)
    }
    sources = areGroups ? shown.map(Study.init(of:)) : studies
  }

  package func confined(to window: Window) -> (any Figure)? {
    let rows = window.isOfPoints ? nil : turned
    return window.parts(of: rows ?? sources).map {
      BarChart($0, name: name, title: givenTitle, isTurned: rows != nil, labelName: labelName)
    }
  }

  /// What the outputs are made from.
  public var content: PlotContent { PlotContent(figure: self) }

  package var kind: ChartKind { .bars }
  package var names: Message {
    (sources.count > 1 ? name : nil).map { .text($0.printable) } ?? sourceNames
  }
  package var study: Study { sources[0] }
  package var members: [any Figure] { sources.count == 1 ? [self] : sources.map { BarChart([$0]) } }
  package var row: Fact { .bars(.row(highest: study.whole[study.high])) }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    if let ranks = RankOutline(turned ?? sources, title: givenTitle ?? name) {
      return ranks.sections(detail)
    }
    guard sources.count == 1 else { return groups(detail) }
    if study.whole.hasRowUnits { return list(detail) }
    let (ranking, (names, followers)) = (Ranking(study), detail.reach)
    // Where all are outgoings, the lowest is the largest.
    let isSunk = ranking.isSunk
    let ranks = isSunk ? ranking.ranks.reversed() : ranking.ranks
    func state(_ fact: BarsFact) -> Statement { study.state(.bars(fact)) }
    let openings = [names, 1].map { limit -> BarsFact in
      let top = ranks[0].naming(atMost: limit)
      if ranks.count == 1, ranking.isPlain { return .level(top) }
      if isSunk { return .deepest(top, of: study.series.count) }
      if study.whole.counted != nil, ranking.wholes.isEmpty, ranking.higher.isEmpty {
        return .commonest(top)
      }
      // A longer description gives the next bar's own value.
      let lead = ranks.dropFirst().first.flatMap { next -> (over: Rank, by: Change)? in
        guard detail == .brief, ranking.wholes.isEmpty, ranking.higher.isEmpty else { return nil }
        return (
          over: next.naming(atMost: min(limit, TableOutline.few)),
          by: Change(from: next.value, to: top.value, allowsPercent: false)
        )
      }
      return .highest(top, lead: lead, wholes: ranking.wholes, apart: ranking.higher)
    }
    let middle = ranks.dropFirst().dropLast().prefix(followers).map { $0.naming(atMost: names) }
    // Among many values of a list, the rarest are dust.
    let isDust =
      study.whole.counted != nil && study.series.count > TableOutline.mostFigures
      && detail == .standard
    let lowest = ranks.dropFirst().suffix(isDust || (isSunk && !ranking.higher.isEmpty) ? 0 : 1).map
    {
      isSunk
        ? BarsFact.shallowest($0.naming(atMost: names))
        : .lowest($0.naming(atMost: names), isOfNamed: ranking.hasLower)
    }
    let next: [BarsFact] =
      middle.isEmpty || detail == .brief ? [] : [.next(middle, apart: ranking.passed(down: middle))]
    let rest: [BarsFact] = ranking.remainders.isEmpty ? [] : [.remainders(ranking.remainders)]
    let (main, others) = study.statedCaveats(detail)
    let isAllNamed = study.series.count <= Self.mostNamed && study.repeatedLabels == nil
    // Bars below zero are counted among them all.
    let count =
      study.range > 0 && !isAllNamed
        && (study.values[study.low] >= 0 || study.repeatedLabels != nil)
      ? [state(.count(study.series.count, labels: study.repeatedLabels))] : []
    // One period of many series has their caveats.
    let read = turned.flatMap { $0.count > 1 ? $0.tableCaveats : nil } ?? (main: [], others: [])
    let bands = detail == .brief ? nil : study.bands
    let body =
      bands.map { [.inOrder($0, heading: labelName)] + rest }
      ?? next + lowest + rest + (study.whole.counted == nil ? shape(of: ranking) : [])
    return detail.sections(
      openings: openings.map(state), then: body.map(state),
      main: main + read.main.map { study.state($0.fact) },
      data: (bands?.isCourse != false ? count : []) + others
        + read.others.map { study.state($0.fact) })
  }

  /// Reads out bars that are in different units, as their table has them.
  private func list(_ detail: Summary.Detail) -> [Section] {
    let all = study.window.map { Rank.all(of: [study.placed($0)])[0] }
    let most = detail == .full ? detail.reach.names : TableOutline.mostFigures
    let (main, others) = study.statedCaveats(detail)
    let forms = [most, Self.mostNamed, TableOutline.few - 1, 1].reversed().reduce([Statement]()) {
      [study.state(.bars(.listed(Array(all.prefix($1)), of: all.count)))]
        .yielding(at: $0.isEmpty ? .max : 1, to: $0)
    }
    return detail.sections(openings: forms, then: [], main: main, data: others)
  }

  private func groups(_ detail: Summary.Detail) -> [Section] {
    let read = turned ?? sources
    let subject = Crosstab(sources).subject(like: study, called: name)
    let each = (detail == .full ? sources : []).enumerated().map {
      BarChart([$1]).sections(.standard)[0].about($0, called: $1.subject.title)
    }
    return TableOutline(read, as: .bars, about: subject)
      .sections(detail, caveats: read, points: 0...study.series.count - 1) + each
  }

  /// What the bars look like together. A whole or a remainder is no measure of the rest.
  private func shape(of ranking: Ranking) -> [BarsFact] {
    guard study.range > 0 else { return [] }
    let (values, low, high) = (
      study.series.values, study.values[study.low], study.values[study.high]
    )
    var facts: [BarsFact] = []
    if low < 0, !ranking.isSunk {
      facts.append(.negatives(values.count { $0 < 0 }, of: values.count))
    }
    if let middle = ranking.ranks.middleHalf {
      facts.append(.middle(middle))
    } else if low > 0, high <= Self.mostRatio * low, ranking.isPlain, study.series.kind != .scale {
      let shortfall = (1 - low / high) * 100
      // Beside percentages, "within 15%" would be heard as points.
      let close: [BarsFact] =
        study.series.measure.isPercentage ? [] : [.close(percent: shortfall.rounded(.up))]
      facts += shortfall <= Self.closeness ? close : [.ratio(high / low)]
    }
    let ways = Set(zip(values, values.dropFirst()).map { Direction(of: $1 - $0) })
    if !study.isOfNames, values.count > 2, ways.count == 1, let way = ways.first {
      facts.append(.steady(way))
    }
    return facts
  }

  package func stops(of rotor: Rotor) -> [Int]? { rotor == .missing ? study.gapStops : nil }
  package func landing(on index: Int, by rotor: Rotor) -> Landing { study.gapLanding(on: index) }

  private var scale: ValueScale {
    let extent = tracks.extent
    return ValueScale(min(0, extent.lowerBound)...max(0, extent.upperBound))
  }

  package var tracks: Tracks { Tracks(sources) }

  package var axes: (across: Axis, up: Axis) {
    let table = Crosstab(sources)
    return (
      Axis(scale: .slots(table.rows, table.made)), Axis(scale: .values(scale.values, study.subject))
    )
  }

  package func place(of index: Int) -> (x: Double, y: Double) {
    (study.slot(of: index), scale.fraction(of: study.values[index]))
  }

  package func marks(pointLimit: Int) -> [Mark] {
    guard sources.shareAScale else { return [] }
    let (table, scale) = (Crosstab(sources), scale)
    let (slot, zero) = (1 / Double(table.rows.count), scale.fraction(of: 0))
    let width = (1 - 2 * Self.gap) * slot / Double(sources.count)
    return sources.indices.map { member in
      let heights = Column(table.values.map { $0[member] ?? .nan })
      let boxes = heights.outline(stretches: (pointLimit + 1) / 2).filter { !heights[$0].isNaN }.map
      { row in
        let left = (Double(row) + Self.gap) * slot + Double(member) * width
        let top = scale.fraction(of: heights[row])
        return Mark.Box(
          x: left...left + width, y: min(zero, top)...max(zero, top), value: heights[row],
          shade: 1 - Double(member) / Double(sources.count))
      }
      return Mark(form: .bars, subject: sources[member].subject, boxes: boxes)
    }
  }
}
