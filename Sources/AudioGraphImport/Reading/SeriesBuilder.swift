import AudioGraphKit

/// Finishes drafts as series: in order, adjusted and named.
struct SeriesBuilder {
  let reader: RowReader
  let title: String
  let isWide: Bool
  let adjustsSplits: Bool

  private var layout: Layout { reader.layout }

  func series(report: inout Report) throws(ImportError) -> [Series] {
    let drafts = reader.drafts.filter { !$0.isText }
    let empty = drafts.filter(\.values.isEmpty)
    guard empty.count < drafts.count else {
      throw ImportError(.noValues(column: layout.heading(layout.plans[0].column)))
    }
    let told = empty.filter { !$0.missing.isEmpty }
    if !told.isEmpty { report.warnings.append(.emptySeries(told.map(name))) }
    if let failure = drafts.compactMap(\.currencyChange).first { throw failure }
    let labels = orderedLabels(of: drafts, report: &report)
    var all: [Series] = []
    for draft in drafts where !draft.values.isEmpty {
      var warnings: [Warning] = []
      if layout.horizontal.isDated {
        if reader.hasShortYears { draft.unwrapCenturies() }
        report.order = draft.arrange(
          hasFractions: reader.hasFractions, precision: reader.precision, warnings: &warnings)
      }
      all.append(finished(draft, labels: labels))
      if let series = all.last, series.measure.isClose, let zero = draft.values.firstIndex(of: 0) {
        warnings.append(.zeroPrices(count: draft.values.count { $0 == 0 }, first: series[zero].x))
      }
      for warning in warnings where !report.warnings.contains(warning) {
        report.warnings.append(warning)
      }
    }
    return all
  }

  /// Turns the drafts round if their labels are times that run backward.
  private func orderedLabels(of drafts: [Draft], report: inout Report) -> [String]? {
    guard case .labels(let column, let isOrdered) = layout.horizontal else { return nil }
    let labels = reader.labels
    let role = layout.header.role(column)
    guard isOrdered, Horizontal.timeRoles.contains(role) || Double(labels[0]) == nil else {
      return labels
    }
    let order = LabelOrder.of(labels)
    guard order == .descending else {
      if role == .date || (order == .unordered && Horizontal.timeRoles.contains(role)) {
        report.warnings.append(.undated(column: layout.heading(column)))
      }
      return labels
    }
    report.order = .descending
    for draft in drafts { draft.reverse(rowCount: labels.count) }
    return labels.reversed()
  }

  private func finished(_ draft: Draft, labels: [String]?) -> Series {
    let heading = layout.header.names[draft.plan.column]
    let metadata = layout.header.metadata
    let isPrice = draft.plan.role?.isPrice == true
    let isMoney = isPrice || draft.plan.role == nil || draft.plan.role == .value
    let currency = draft.currency ?? Headings.currency(in: heading) ?? metadata.currency
    let domain = Domain(scale, keys: draft.keys, missing: draft.missing, labels: labels)
    var series = Series(
      name: name(draft), kind: .quantity, domain: domain, values: draft.values, bars: draft.bars)
    if draft.isPercent || Headings.isPercentage(heading) {
      series.kind = .rate
    } else {
      if isPrice {
        series.kind = [.close, .adjustedClose].contains(draft.plan.role) ? .close : .price
      }
      if let multiple = Headings.multiple(in: heading), currency != nil {
        series.unit = [multiple, currency].compactMap { $0 }.joined(separator: " ")
      } else if isMoney {
        series.currency = currency
      }
    }
    series.symbol = symbol(draft)
    series.column = heading.isEmpty ? nil : heading
    series.groupNames = [draft.symbol, draft.name].compactMap { $0 }
    series.findSplits(adjusting: adjustsSplits)
    return series
  }

  private var scale: Domain.Scale {
    if case .labels(_, isOrdered: false) = layout.horizontal { return .categories }
    return layout.horizontal.isDated ? .instants(reader.precision) : .steps
  }

  private func symbol(_ draft: Draft) -> String? {
    if isWide { return layout.group == nil ? draft.plan.name.flatMap(Self.ticker) : nil }
    let isSymbol = layout.group.map { layout.header.role($0) == .symbol } == true
    return draft.symbol.flatMap { isSymbol ? $0 : Self.ticker($0) } ?? layout.header.metadata.symbol
      ?? Self.ticker(name(draft))
  }

  private func name(_ draft: Draft) -> String {
    let metadata = layout.header.metadata
    let worded = draft.name.flatMap { $0.contains(where: \.isLetter) ? $0 : nil }
    // A lone series is not named by a number that stands in its name column.
    let isCoded = draft.symbol == draft.name && reader.drafts.count == 1
    let own = worded ?? (isCoded ? nil : draft.symbol)
    let heading = layout.header.names[draft.plan.column]
    let part = draft.plan.name.flatMap { $0.isEmpty ? nil : $0 }
    if isWide {
      return [own, part ?? English.unnamedColumn(draft.plan.column + 1)].compactMap { $0 }.joined(
        separator: " ")
    }
    let whole = own ?? metadata.name ?? metadata.symbol
    let isMain: [Role?] = [.close, .last, .price, .value]
    if isMain.contains(draft.plan.role)
      || (draft.plan.role == .adjustedClose && layout.reason != .option) || heading.isEmpty
    {
      return whole ?? (draft.plan.role == .value ? nil : part.flatMap(Self.ticker)) ?? title
    }
    // A heading in capitals is the name of the series; any other only says what is measured.
    if whole == nil, draft.plan.role == nil,
      heading == heading.uppercased() || !layout.places.isEmpty
    {
      return heading
    }
    let base = whole ?? title
    return base.lowercased().includes(heading.lowercased()) ? base : base + " " + heading
  }

  /// Returns text that has the form of a ticker, such as "ACME" or "BRK.B".
  static func ticker(_ text: String) -> String? {
    let parts = text.split { ".-".contains($0) }
    let fits =
      (1...2).contains(parts.count)
      && parts.allSatisfy { $0.count <= 5 && $0.allSatisfy { $0.isASCII && $0.isUppercase } }
    return fits ? text : nil
  }
}
