package enum GridFact: Sendable {
  /// The rows or columns that share one figure.
  package typealias Lines = (names: [String], value: Double)

  case highest(HeatMap.Source, Rank, isLevel: Bool)
  case lowest(Rank)
  /// `thin` lines have too few values to be ranked, and would have been at an end.
  case averages(highest: Lines, lowest: Lines, thin: [String])
  /// The returns of whole years.
  case years(best: Lines, worst: Lines)
  /// So many of the steps down the columns, or along the rows, go one way.
  case gradient(from: String, to: String, Direction, isAlways: Bool)
  /// The averages go one way as far as one row or column, and then the other.
  case ridge(from: String, Direction, name: String)
  /// Of seasons by years.
  case latest(Rank)
  case signs(above: Int, below: Int, of: Int)
  case size(rows: Int, columns: Int, empty: Int)
  case span(first: Position, last: Position, cutAt: Timestamp?)
  case row(HeatMap.Source, rows: Int, columns: Int)
  case soFar, sound
}

/// What to say of a grid whose rows or columns run in order, and so make a landscape.
struct GridOutline {
  /// A gradient needs so many steps, and this share of them to go one way.
  private static let gradient: (steps: Int, share: Double) = (4, 0.8)
  /// A ridge needs so many averages, which span this share of the values' range. A turn is this
  /// share of their own.
  private static let ridge: (lines: Int, span: Double, turn: Double) = (5, 0.4, 0.15)
  /// A line with a smaller share of the cells of the fullest may be all from one season.
  private static let leastFilled: Double = 2 / 3
  private static let mostNamed: Int = 4
  private static let mostStepWords: Int = 8

  /// Whether a table is such a landscape. Parts of a whole are never averaged, nor a total ranked.
  static func suits(_ studies: [Study]) -> Bool {
    let table = Crosstab(studies)
    let (sides, measure) = ([table, table.turned], studies[0].series.measure)
    return
      (studies[0].domain.ruler != nil
      || sides.allSatisfy { areSteps($0.rows) }
      || sides.contains { side in
        // A few bands beside names are only columns.
        areSteps(side.rows)
          && (side.rows.count > Bands.most.single || side.rows.allSatisfy(HeadingSense.isSeason))
      })
      && !table.isOfTicks
      && !sides.contains { side in
        side.rowsAreWholes(in: measure)
          || Standing.of(side.rows) { side.values[$0] }.contains { $0 != .part }
      }
  }

  /// Whether labels are seasons, or numbers with much the same words, and not codes such as "NY-12".
  private static func areSteps(_ labels: [String]) -> Bool {
    labels.allSatisfy(HeadingSense.mayBePeriod)
      && HeadingSense.vocabulary(of: labels) <= mostStepWords
  }

  private let map: HeatMap
  private let ranks: [Rank]
  /// The cells in view, by row and then by column.
  private let table: Crosstab

  init(_ map: HeatMap) {
    (self.map, ranks, table) = (map, map.study.ranks, map.table)
  }

  private var study: Study { map.study }
  private var areReturns: Bool { if case .months(true, _) = map.source { true } else { false } }

  var openings: [GridFact] {
    [Self.mostNamed, 1].map {
      .highest(map.source, ranks[0].naming(atMost: $0), isLevel: ranks.count == 1)
    }
  }

  var facts: [GridFact] {
    guard ranks.count > 1 else { return [] }
    let values = study.series.values
    let (above, below) = (values.count { $0 > 0 }, values.count { $0 < 0 })
    let signs: [GridFact] =
      areReturns || (above > 0 && below > 0)
      ? [.signs(above: above, below: below, of: values.count)] : []
    let turned = table.turned
    let slopes = [slope(of: turned), slope(of: table)]
    let lines = [
      areReturns ? years : averages(of: table), averages(of: turned),
    ]
    return [.lowest(ranks[ranks.count - 1].naming(atMost: Self.mostNamed))]
      + ([latest(in: table) ?? latest(in: turned)] + slopes + lines).compactMap { $0 }
      + signs
  }

  var data: [GridFact] {
    guard case .months(_, let cut) = map.source else {
      // Cells that a zoom cuts from a row are not empty.
      let (layout, columns) = (map.layout, map.columns.count)
      guard !map.isCut else { return [] }
      let rows = layout.cells[study.last].row - layout.cells[study.first].row + 1
      return [.size(rows: rows, columns: columns, empty: rows * columns - study.series.count)]
    }
    let ends = [study.first, study.last].map(study.domain.position(at:))
    return [.span(first: ends[0], last: ends[1], cutAt: cut)]
  }

  /// Returns the last value of a table with calendar years down its side, and seasons across.
  private func latest(in table: Crosstab) -> GridFact? {
    let (years, seasons) = (
      table.rows.compactMap(HeadingSense.year), table.columns.compactMap(HeadingSense.placeInYear)
    )
    // Seasons in another order are of a year that starts elsewhere.
    guard case .table = map.source, years.count == table.rows.count,
      seasons.count == table.columns.count,
      seasons.isSortedEitherWay
    else { return nil }
    let isAsDrawn = table.rows == map.rows
    func time(_ index: Int) -> (Int, Int) {
      let (row, column) = map.layout.cells[index]
      return isAsDrawn ? (years[row], seasons[column]) : (years[column], seasons[row])
    }
    return study.window.max { time($0) < time($1) }.map {
      .latest(Rank(value: study.values[$0], count: 1, positions: [study.domain.position(at: $0)]))
    }
  }

  /// Returns the mean of each row that is full enough, or else of each that is not.
  private func means(of table: Crosstab, areFull: Bool = true) -> [(name: String, value: Double)] {
    let rows = table.values.map { $0.compactMap { $0 } }
    let most = rows.map { $0.count }.max() ?? 0
    return zip(table.rows, rows).filter {
      most > 1 && !$1.isEmpty && (Double($1.count) >= Double(most) * Self.leastFilled) == areFull
    }.map {
      ($0, ($1.reduce(0, +) / Double($1.count)).tidied)
    }
  }

  private func ends(_ figures: [(name: String, value: Double)]) -> (GridFact.Lines, GridFact.Lines)?
  {
    let values = figures.map { $0.value }
    guard let high = values.max(), let low = values.min(), low < high else { return nil }
    func lines(_ value: Double) -> GridFact.Lines {
      (
        figures.filter { $0.value == value }.map { $0.name },
        value.rounded(within: areReturns ? 0 : min(study.range, 10 * (high - low)))
      )
    }
    return (lines(high), lines(low))
  }

  private func averages(of table: Crosstab) -> GridFact? {
    let full = means(of: table)
    let thin = means(of: table, areFull: false).filter { line in
      full.allSatisfy { $0.value <= line.value } || full.allSatisfy { $0.value >= line.value }
    }
    return ends(full).map { .averages(highest: $0, lowest: $1, thin: thin.map { $0.name }) }
  }

  private var years: GridFact? {
    var rows = table.completeRows
    if case .months(_, .some) = map.source { rows.removeAll { $0 == table.rows.count - 1 } }
    let returns = rows.map { row -> (name: String, value: Double) in
      var level = 100.0
      for case let percent? in table.values[row] { level *= 1 + percent / 100 }
      return (table.rows[row], level - 100)
    }
    return ends(returns).map { .years(best: $0, worst: $1) }
  }

  /// Returns how the values change from each row of a table to the next, if they do so steadily.
  private func slope(of table: Crosstab) -> GridFact? {
    let steps = zip(table.values, table.values.dropFirst()).map { upper, lower in
      zip(upper, lower).compactMap { from, to in
        from.flatMap { from in to.map { Direction(of: $0 - from) } }
      }
    }
    let all = steps.flatMap { $0 }
    guard all.count >= Self.gradient.steps, steps.count(where: { !$0.isEmpty }) >= 2 else {
      return nil
    }
    for way in [Direction.rising, .falling] {
      let count = all.count { $0 == way }
      if Double(count) >= Double(all.count) * Self.gradient.share {
        return .gradient(
          from: table.rows[0], to: table.rows[table.rows.count - 1], way,
          isAlways: count == all.count)
      }
    }
    let means = means(of: table)
    let values = Column(means.map { $0.value })
    guard means.count >= Self.ridge.lines, Self.areSteps(table.rows), let high = values.max(),
      let low = values.min(),
      high - low >= Self.ridge.span * study.range
    else { return nil }
    let turns = values.turns(over: Self.ridge.turn * (high - low))
    guard turns.count == 3 else { return nil }
    return .ridge(
      from: means[0].name, Direction(of: values[turns[1]] - values[0]), name: means[turns[1]].name)
  }
}
