package enum BarsFact: Sendable {
  /// `lead` is its height above the next.
  case highest(Rank, next: Rank, lead: Change)
  case level(Rank)
  case next([Rank])
  case lowest(Rank)
  case ratio(Double)
  /// The lowest is within so many percent of the highest.
  case close(percent: Double)
  case steady(Direction)
  case negatives(Int, of: Int)
  case count(Int, labels: Int?)
  case row(highest: DataPoint)

  /// Of several series. With `isAcross`, it compares the groups within each series.
  case pattern(Pattern, isOpening: Bool)
  case exception(group: String, top: [String], value: Double, usual: String, usualValue: Double)
  case bar(Extreme, value: Double, group: String, series: String, others: Int)
  case widestGap(group: String, high: String, low: String, Change)
  /// The first few bars that groups lack, and how many there are.
  case absent([(group: String, series: String)], count: Int)
  case groups(Int, series: [String])
  /// The series share no scale, and so are not compared.
  case apart(count: Int)
}

/// Bars that stand on zero: one for each label, or a group of them for several series.
///
///     let chart = try BarChart(of: [lastYear, thisYear], title: "Sales")
public final class BarChart: Figure, AudioPlot {
  package let sources: [Study]
  package let givenTitle: String?
  /// What to call several series together.
  private let name: String?
  /// The series as they were read, if they were the rows of their table.
  private let turned: [Study]?

  /// Creates the bars of one series, or groups of bars with one from each series.
  public convenience init(of all: [Series], title: String? = nil) throws(PlotError) {
    guard !all.isEmpty else { throw PlotError(.someSeries) }
    self.init(all.map(Study.init(of:)), name: title)
  }

  init(_ studies: [Study], name: String? = nil, title: String? = nil, isTurned: Bool = false) {
    (self.name, givenTitle, turned) = (name, title, isTurned ? studies : nil)
    // A few periods across the top of a table are the bars of each group.
    let areGroups =
      isTurned && studies.count > 1 && studies[0].series.count <= max(4, studies.count)
      && studies.unlikeUnits == nil
    sources =
      areGroups
      ? Crosstab(studies).turned.series(like: studies[0].series).map(Study.init(of:)) : studies
  }

  package func confined(to window: Window) -> (any Figure)? {
    let rows = window.isOfPoints ? nil : turned
    return window.parts(of: rows ?? sources).map {
      BarChart($0, name: name, title: givenTitle, isTurned: rows != nil)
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
    guard sources.count == 1 else { return BarGroups(sources, title: name).sections(detail) }
    let (ranks, (names, followers)) = (study.ranks, detail.reach)
    func state(_ fact: BarsFact) -> Statement { study.state(.bars(fact)) }
    let openings = [names, 1].map { limit -> BarsFact in
      let top = ranks[0].naming(atMost: limit)
      guard ranks.count > 1 else { return .level(top) }
      let lead = Change(from: ranks[1].value, to: top.value, allowsPercent: false)
      return .highest(top, next: ranks[1].naming(atMost: min(limit, 3)), lead: lead)
    }
    let middle = ranks.dropFirst().dropLast().prefix(followers).map { $0.naming(atMost: names) }
    let lowest = ranks.dropFirst().suffix(1).map { BarsFact.lowest($0.naming(atMost: names)) }
    let next: [BarsFact] = middle.isEmpty || detail == .brief ? [] : [.next(middle)]
    let (main, others) = study.statedCaveats(detail)
    let isAllNamed = study.series.count <= 5 && study.repeatedLabels == nil
    let count =
      ranks.count > 1 && !isAllNamed
      ? [state(.count(study.series.count, labels: study.repeatedLabels))] : []
    return detail.sections(
      openings: openings.map(state), then: (next + lowest + shape).map(state), main: main,
      data: count + others)
  }

  /// What the bars look like together.
  private var shape: [BarsFact] {
    guard study.range > 0 else { return [] }
    let (values, low, high) = (
      study.series.values, study.values[study.low], study.values[study.high]
    )
    var facts: [BarsFact] = []
    if low < 0 {
      facts.append(.negatives(values.count { $0 < 0 }, of: values.count))
    } else if low > 0, study.series.kind != .scale {
      let shortfall = (1 - low / high) * 100
      facts.append(shortfall <= 15 ? .close(percent: shortfall.rounded(.up)) : .ratio(high / low))
    }
    let ways = Set(zip(values, values.dropFirst()).map { Direction(of: $1 - $0) })
    if study.domain.isOrdered, values.count > 2, ways.count == 1, let way = ways.first {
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
    let width = 0.8 * slot / Double(sources.count)
    return sources.indices.map { member in
      let heights = Column(table.values.map { $0[member] ?? .nan })
      let boxes = heights.outline(stretches: (pointLimit + 1) / 2).filter { !heights[$0].isNaN }.map
      { row in
        let left = (Double(row) + 0.1) * slot + Double(member) * width
        let top = scale.fraction(of: heights[row])
        return Mark.Box(
          x: left...left + width, y: min(zero, top)...max(zero, top), value: heights[row],
          shade: 1 - Double(member) / Double(sources.count))
      }
      return Mark(form: .bars, subject: sources[member].subject, boxes: boxes)
    }
  }
}
