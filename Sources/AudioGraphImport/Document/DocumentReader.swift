import AudioGraphKit

/// Makes the series of a chart document.
struct DocumentReader {
  private let document: ChartDocument
  private let options: ImportOptions
  /// What to call a lone series that the document does not name.
  private let title: String
  private let kind: ChartKind?
  private let axis: DocumentAxis

  init(_ document: ChartDocument, options: ImportOptions, title: String) {
    (self.document, self.options, self.title) = (document, options, title)
    kind = options.kind ?? document.kind
    axis = DocumentAxis(document, kind: kind, dateOrder: options.dateOrder)
  }

  func series(report: inout Report) throws(ImportError) -> [Series] {
    (report.format, report.statedKind, report.statedTitle) = (.chart, document.kind, document.title)
    let wanted = try chosen()
    let isPair = if case .numbers = axis { kind == .scatter && wanted.count == 1 } else { false }
    var read: [(choice: Choice, points: DocumentPoints)] = []
    for choice in wanted { read.append((choice, try points(of: choice, keepsOrder: isPair))) }
    let faults = read.flatMap { $0.points.faults }
    if let first = faults.first {
      report.warnings.append(.badRows(count: faults.count, first: first))
      report.skippedCount = faults.count
    }
    let empty = read.filter { $0.points.draft.values.isEmpty }.map { name(of: $0.choice) }
    read.removeAll { $0.points.draft.values.isEmpty }
    guard !read.isEmpty || (wanted.isEmpty && !document.entries.isEmpty) else {
      throw .documentEmpty
    }
    if !empty.isEmpty { report.warnings.append(.emptySeries(empty)) }
    if document.isApproximate { Self.round(read.map { $0.points.draft }) }
    if isPair { return pair(read[0].choice, read[0].points) }
    return read.map { finished($0.choice, $0.points, &report) }
  }

  // MARK: Choosing

  /// A series, and the list of it to chart in place of `y`.
  private struct Choice {
    let place: Int
    var figure: Role?
  }

  /// `--series` names series, and `--column` one of their lists, or a series too.
  private func chosen() throws(ImportError) -> [Choice] {
    var all = document.entries.indices.map { Choice(place: $0) }
    if !options.series.isEmpty {
      let known = all.map(name)
      var places: [Int] = []
      for wanted in options.series {
        let found = known.indices.filter { known[$0].folded == wanted.folded }
        guard !found.isEmpty || options.allowsAbsentSeries else {
          throw ImportError(.unknownName(.series, wanted, known: known))
        }
        places += found.filter { !places.contains($0) }
      }
      all = places.map { all[$0] }
    }
    guard let first = options.column, !all.isEmpty else { return all }
    var choices: [Choice] = []
    for wanted in [first] + options.otherColumns {
      let found = all.compactMap { choice in
        columns(of: choice).first { $0.name.folded == wanted.folded }?.choice
      }
      guard !found.isEmpty else {
        var seen: Set<String> = []
        let known = all.flatMap(columns).map { $0.name }.filter { seen.insert($0).inserted }
        throw ImportError(.unknownName(.column, wanted, known: known))
      }
      choices += found
    }
    return choices
  }

  private func columns(of choice: Choice) -> [(name: String, choice: Choice)] {
    let entry = document.entries[choice.place]
    let own = ["y", entry.isCandles ? "close" : nil, document.y.name, entry.name]
    return entry.bars.map { ($0.role.rawValue, Choice(place: choice.place, figure: $0.role)) }
      + own.compactMap { $0.map { ($0, choice) } }
  }

  // MARK: Building

  private func points(of choice: Choice, keepsOrder: Bool) throws(ImportError) -> DocumentPoints {
    let entry = document.entries[choice.place]
    let points = try DocumentPoints(
      entry, figure: choice.figure, along: axis, keepsOrder: keepsOrder,
      skipsBadRows: options.skipsBadRows)
    if kind != .histogram, let (date, row) = points.repeatedDate {
      throw .documentRepeat(date, of: entry, row: row)
    }
    if entry.edges != nil {
      let counts = points.draft.values
      let areCounts =
        points.draft.missing.isEmpty && counts.allSatisfy { $0 >= 0 } && counts.contains { $0 > 0 }
      guard points.areBins, areCounts || kind != .histogram else { throw .documentBins(of: entry) }
    }
    return points
  }

  private func name(of choice: Choice) -> String {
    let entry = document.entries[choice.place]
    let heading = document.y.name.map { document.y.unit == nil ? Quantity.withoutUnit($0) : $0 }
    let whole = document.title ?? (entry.edges == nil ? nil : document.x.name)
    let name =
      entry.name
      ?? (document.entries.count > 1
        ? options.language.text(Message("document-series", ["number": .plain(choice.place + 1)]))
        : whole ?? heading.flatMap { HeadingSense.isVague($0) ? nil : $0 } ?? title)
    guard let figure = choice.figure else { return name }
    return options.language.text(
      Message("document-figure", ["name": .text(name), "figure": .choice(figure.rawValue)]))
  }

  private func finished(_ choice: Choice, _ points: DocumentPoints, _ report: inout Report)
    -> Series
  {
    let draft = points.draft
    var series = series(choice, points, in: domain(of: points, choice))
    // A drawing has no slipped decimal to find, and its rounding could look like a stand-in.
    series.doubts =
      document.isApproximate || series.edges != nil
      ? [] : draft.doubts(about: series, unit: .record, place: nil)
    let doubted = series.doubts?.flatMap { $0.points } ?? []
    guard options.skipsDoubts, !doubted.isEmpty, doubted.count < series.count else { return series }
    let first = Place(unit: .record, number: draft.lines[doubted[0]])
    report.warnings.append(.skippedRows(count: doubted.count, first: first, .doubted))
    draft.leaveOut(doubted, asMissing: doubted)
    series = self.series(choice, points, in: domain(of: points, choice))
    series.doubts = draft.doubts(about: series, unit: .record, place: nil)
    return series
  }

  private func series(_ choice: Choice, _ points: DocumentPoints, in domain: Domain) -> Series {
    let entry = document.entries[choice.place]
    var series = Series(
      name: name(of: choice), kind: .quantity, domain: domain, values: points.draft.values,
      bars: points.draft.bars)
    series.symbol = SeriesBuilder.ticker(name(of: Choice(place: choice.place)))
    series.column = choice.figure?.rawValue ?? (document.entries.count == 1 ? document.y.name : nil)
    series.isApproximate = document.isApproximate
    if entry.edges != nil, kind == .histogram { series.edges = points.numbers }
    guard choice.figure != .volume else { return series }
    series.measure(as: document.y.name ?? "", unit: document.y.unit)
    if entry.isCandles, !series.measure.isPercentage {
      series.kind = choice.figure == nil ? .close : .price
    } else if series.measure.isPrice, document.entries.count > 1 {
      // Prices would race in percent, but these lines are drawn against one scale.
      series.kind = .quantity
    }
    return series
  }

  private func domain(of points: DocumentPoints, _ choice: Choice) -> Domain {
    let (keys, missing) = (points.draft.keys, points.draft.missing)
    let isBinned = document.entries[choice.place].edges != nil
    switch axis {
    case _ where isBinned && kind != .histogram:
      return Domain(
        .categories, keys: keys, missing: missing, labels: points.binLabels(in: options.language))
    case _ where isBinned, .numbers:
      return Domain(along: across(points.numbers), rows: keys, missing: missing)
    case .rows: return Domain(.steps, keys: keys, missing: missing)
    case .dates: return Domain(.instants(points.precision ?? .day), keys: keys, missing: missing)
    case .labels(let isOrdered):
      return Domain(
        isOrdered ? .steps : .categories, keys: keys, missing: missing, labels: points.labels)
    }
  }

  private func across(_ numbers: [Double]) -> Series {
    let rows = Domain(.steps, keys: numbers.indices.map { Seconds($0 + 1) })
    return Series(name: document.x.name ?? "x", kind: .quantity, domain: rows, values: numbers)
  }

  /// The dots of a scatter plot are two series, as they are from a table, each with its own unit.
  private func pair(_ choice: Choice, _ points: DocumentPoints) -> [Series] {
    let rows = Domain(.steps, keys: points.draft.keys, missing: points.draft.missing)
    var (x, y) = (across(points.numbers), series(choice, points, in: rows))
    x.measure(as: x.name, unit: nil)
    y.name = document.y.name ?? document.entries[choice.place].name ?? "y"
    (x.column, y.column, y.symbol) = (x.name, y.name, nil)
    (x.isApproximate, x.doubts, y.doubts) = (y.isApproximate, [], [])
    return [x, y]
  }

  /// Rounds to a power of ten from 0.2 to 2 percent of the height, which a drawing can show.
  private static func round(_ drafts: [Draft]) {
    let all = drafts.flatMap { $0.values }
    let (low, high) = (all.min() ?? 0, all.max() ?? 0)
    let places = 1 - Digits((high > low ? high - low : high.magnitude) / 50).point
    func rounded(_ value: Double, _ places: Int) -> Double {
      let near = Digits(value).rounded(places: places).value
      return Series.supports(near) && !value.isNaN ? near : value
    }
    for draft in drafts {
      // A series that is small beside the others must not be said to be nothing.
      let own = max(places, 1 - Digits(draft.values.map { $0.magnitude }.max() ?? 0).point)
      draft.values = draft.values.map { rounded($0, own) }
      for (index, extra) in draft.plan.extras.enumerated() where extra.role != .volume {
        draft.extras[index] = draft.extras[index].map { rounded($0, own) }
      }
    }
  }
}
