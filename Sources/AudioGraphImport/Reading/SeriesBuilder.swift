import AudioGraphKit

/// Finishes drafts as series: in order, measured, adjusted and doubted.
struct SeriesBuilder {
  let reader: RowReader
  /// What to call a series that the file does not name.
  let title: String
  let isWide: Bool
  let options: ImportOptions
  let soleMeasure: String?

  init(reader: RowReader, title: String, isWide: Bool, options: ImportOptions) {
    (self.reader, self.title, self.isWide, self.options) = (reader, title, isWide, options)
    soleMeasure = reader.layout.soleMeasure
  }

  var layout: Layout { reader.layout }

  /// Of many series, so many warnings of one kind are given, and the rest are counted.
  private static let mostAlike: Int = 5
  /// So many labels show whether they are the months of fiscal years.
  private static let fiscalMonths: Int = 24
  /// A row adds up if it misses by under one part in so many of the share that is doubted.
  private static let shareSlack: Double = 20

  func series(report: inout Report) throws(ImportError) -> [Series] {
    let drafts = reader.drafts.filter { !$0.isText }
    let empty = drafts.filter { $0.values.isEmpty }
    let told = empty.filter { !$0.missing.isEmpty }
    if !told.isEmpty { report.warnings.append(.emptySeries(told.map(name))) }
    // Each bar can be named with its own unit, but a line would seem to leap.
    if scale != .categories, let (old, new, column, place) = drafts.compactMap({ $0.change }).first
    {
      if column == layout.currencyColumn {
        throw ImportError(.mixedCurrencies(old, new), at: place)
      }
      // Lone letters may be flats, and among several columns the unit may be that of any.
      if layout.plans.count == 1,
        [old, new].allSatisfy({ Quantity("(\($0))").kind != nil && $0 != $0.uppercased() })
      {
        throw ImportError(.mixedUnits(old, new), at: place)
      }
    }
    var all: [Series] = []
    var sizes: [Int: Sizes] = [:]
    var kinds: [String: Int] = [:]
    var century: Message?
    let pooled = poolDates()
    let (metadata, outside) = (
      layout.header.metadata, columnsOutsideUnit.union(columnsOutsideTitle)
    )
    for draft in drafts where !draft.values.isEmpty {
      var warnings: [Problem] = []
      let above = outside.contains(draft.plan.column) ? metadata.withoutUnit : metadata
      let measure = measure(of: draft, under: above) {
        let found =
          sizes[draft.plan.column]
          ?? Sizes(of: drafts.filter { $0.plan.column == draft.plan.column })
        sizes[draft.plan.column] = found
        return found
      }
      draft.doubtOtherUnits(than: measure.cellUnit)
      // "Low" with no close beside it may be a temperature.
      let isQuote = ![.open, .high, .low].contains(draft.plan.role) || draft.extra(.close) != nil
      let isPrice = measure.kind == .close || measure.kind == .price
      let zeros = isPrice && isQuote && scale != .categories ? draft.dropZeroPrices() : []
      if let first = zeros.first {
        warnings.append(.zeroPrices(count: zeros.count, first: place(of: first, in: draft)))
      }
      if layout.horizontal.isDated {
        if reader.hasShortYears, let note = draft.unwrapCenturies() { century = century ?? note }
        report.order = draft.arrange(
          hasFractions: reader.hasFractions, precision: reader.precision, warnings: &warnings)
      }
      // The columns of a table mostly have the same dates, which then take room only once.
      if draft.keys == drafts[0].keys { draft.keys = drafts[0].keys }
      if let series = finished(draft, measure, &warnings) { all.append(series) }
      for warning in warnings where !report.warnings.contains(warning) {
        guard case .entry(let key, _) = warning.cause else { continue }
        kinds[key, default: 0] += 1
        if kinds[key, default: 0] <= Self.mostAlike { report.warnings.append(warning) }
      }
    }
    let untold = kinds.values.reduce(0) { $0 + max(0, $1 - Self.mostAlike) }
    if untold > 0 {
      report.warnings.append(.note(Message("import-more-warnings", ["count": .count(untold)])))
    }
    guard !all.isEmpty else {
      throw ImportError(.noValues(column: layout.heading(layout.plans[0].column)))
    }
    // Of a table of one measure, whole groups may be in another column.
    let hasLostGroups = layout.group != nil && layout.plans.count == 1 && !told.isEmpty
    let lost =
      hasLostGroups
      ? Message("import-empty-series", ["names": .sample(told.map(name), limit: 1)]) : nil
    let isUntaken = drafts.contains { outside.contains($0.plan.column) }
    let untaken = (isUntaken ? metadata.unit : nil).map {
      Message("import-corner", ["unit": .quoted($0, limit: $0.count)])
    }
    let areMeasured = all.allSatisfy {
      $0.unit != nil || $0.measure.isPrice || $0.measure.isPercentage
    }
    let heading =
      untaken ?? unheardUnit(of: all, in: drafts) ?? (areMeasured ? nil : metadata.looseUnit)
    let notes = [
      century, total(of: all), subtotals(of: all), lost, overwritten(in: drafts),
      bareMillions(in: all),
      scale == .steps
        && LabelOrder.areOfOtherYears(
          reader.labels.prefix(Self.fiscalMonths).compactMap(PeriodLabel.init))
        ? Message("import-fiscal") : nil,
    ].compactMap { $0 }
    for place in all.indices {
      // The values mean nothing without either, so the first is in even the shortest description.
      let needed = [all[place].unitNote ?? heading, pooled].compactMap { $0 }
      all[place].unitNote = needed.first
      all[place].omissions += needed.dropFirst() + notes
    }
    return all
  }

  /// Counts the rows that gave way to later ones of their dates. One alone is a slip, and is doubted instead.
  private func overwritten(in drafts: [Draft]) -> Message? {
    let lines = Set(drafts.flatMap { $0.plan.role?.isPrice == true ? [] : $0.overwritten })
    guard lines.count > 1, let first = lines.min() else { return nil }
    return .omitted(rows: lines.count, from: Place(unit: layout.placeUnit, number: first))
  }

  /// Returns nil if every point was doubted and left out.
  private func finished(_ draft: Draft, _ measure: Measurement, _ warnings: inout [Problem])
    -> Series?
  {
    var series = unnamed(draft, measure)
    var skipped: [Int] = []
    // Leaving out one flaw can bring another to light.
    for _ in 0..<8 where options.skipsDoubts && series.doubts?.isEmpty == false {
      let doubts = series.doubts ?? []
      let rows = doubts.flatMap { $0.points }
      guard rows.count < series.count else { return nil }
      skipped += rows.map { draft.lines[$0] }
      // A stray date is not one that lacks a value.
      draft.leaveOut(
        rows, asMissing: doubts.filter { $0.cause != .strayDate }.flatMap { $0.points })
      series = unnamed(draft, measure)
    }
    if let first = skipped.min() {
      warnings.append(
        .skippedRows(count: skipped.count, first: place(of: first, in: draft), .doubted))
    }
    let heading = layout.header.names[draft.plan.column]
    (series.name, series.symbol) = (name(draft), symbol(draft))
    series.column = heading.isEmpty ? nil : heading
    series.hasTotalApart = !reader.totals.isEmpty
    series.groupNames = [draft.symbol, draft.name].compactMap { $0 } + draft.labels
    (series.remarks, series.isOfUnknownKind) = (draft.remarks, measure.isUnknown)
    if case .labels(let column, true) = layout.horizontal, reader.axis == nil {
      if layout.header.role(column) == .year { series.nameEarlyYears(among: reader.labels) }
      series.nameSteps(reader.labels, under: layout.header.names[column])
    }
    giveSubject(to: &series, of: draft)
    series.keepTellingStars(among: reader.labels)
    series.hasRowUnits = draft.hasRowUnits
    if draft.hasRowUnits { series.unitNote = Message("import-row-units") }
    if measure.isBelied {
      series.omissions.append(Message("omitted-multiple", ["name": .quoted(series.name)]))
    }
    return series
  }

  private func unnamed(_ draft: Draft, _ measure: Measurement) -> Series {
    let labels: [String]? = if case .labels = layout.horizontal { reader.labels } else { nil }
    let domain =
      reader.axis.map {
        Domain(
          along: $0, rows: draft.keys, missing: draft.missing, isOpen: labels?.last?.last == "+")
      }
      ?? Domain(scale, keys: draft.keys, missing: draft.missing, labels: labels)
    var series = Series(
      name: "", kind: measure.kind, domain: domain, values: draft.values, bars: draft.bars)
    (series.currency, series.unit) = (measure.currency, measure.unit)
    series.findSplits(adjusting: options.adjustsSplits)
    series.doubts = draft.doubts(
      about: series, unit: layout.placeUnit, place: layout.places[draft.plan.column])
    if series.doubts?.count == 1, let doubt = series.doubts?.first, isVouched(doubt, in: draft) {
      series.doubts = []
    }
    return series
  }

  /// Whether a zero is a share that came to nothing, since its row still adds up as the one before did.
  private func isVouched(_ doubt: Doubt, in draft: Draft) -> Bool {
    let row = doubt.points.lowerBound
    return doubt.cause == .placeholder && row > 0 && draft.values[row] == 0
      && [draft.lines[row - 1], draft.lines[row]].allSatisfy { line in
        let shares = reader.drafts.compactMap { own in
          own.values.indices.first { own.lines[$0] == line }.map { own.values[$0] }
        }
        return (shares.reduce(0, +) - 100).magnitude < draft.values[row - 1] / Self.shareSlack
      }
  }

  private func place(of line: Int, in draft: Draft) -> Place {
    layout.places[draft.plan.column] ?? Place(unit: layout.placeUnit, number: line)
  }

  private var scale: Domain.Scale {
    if case .labels(_, isOrdered: false) = layout.horizontal { return .categories }
    return layout.horizontal.isDated ? .instants(reader.precision) : .steps
  }
}
