import AudioGraphKit

extension SeriesBuilder {
  func symbol(_ draft: Draft) -> String? {
    if isWide { return layout.group == nil ? draft.plan.name.flatMap(Self.ticker) : nil }
    guard draft.labels.isEmpty, !isOnlyNumbered(draft) else { return nil }
    let isSymbol = layout.group.map { layout.header.role($0) == .symbol } == true
    return draft.symbol.flatMap { isSymbol ? $0 : Self.ticker($0) } ?? layout.header.metadata.symbol
      ?? Self.ticker(name(draft))
  }

  /// Whether a lone series has a number for its code, which is a ticker only of a price.
  private func isOnlyNumbered(_ draft: Draft) -> Bool {
    reader.drafts.count == 1 && draft.plan.role?.isPrice != true
      && draft.symbol?.contains { $0.isLetter } == false
  }

  /// Names a series by the file's own words for it, and by the file's name only if it has none.
  func name(_ draft: Draft) -> String {
    let (metadata, role) = (layout.header.metadata, draft.plan.role)
    let own = owner(draft)
    let heading = Quantity.withoutUnit(layout.header.names[draft.plan.column])
    let part = draft.plan.name.flatMap { $0.isEmpty ? nil : $0 }
    if isWide {
      let number = Message.plain(draft.plan.column + 1)
      let column = part ?? options.language.text(Message("import-column", ["number": number]))
      return own.map { name(column, of: $0) } ?? column
    }
    let stated = metadata.title.map(Quantity.withoutUnit)
    let whole = own ?? metadata.name ?? metadata.symbol
    let isVague =
      heading.isEmpty
      || (layout.reason != .option && HeadingSense.isVague(heading))
    let isMain = [.close, .last, .price, .value].contains(role)
    if isMain || (role == .adjustedClose && layout.reason != .option) || isVague {
      // "Gold Price" names its series, and "AAPL.Close" its stock.
      let named = role == .value || isVague ? nil : part.map { Self.ticker($0) ?? heading }
      return whole ?? (layout.reason == .option ? named ?? stated : stated ?? named)
        ?? title
    }
    // A year alone says when, and not what.
    if whole == nil, heading.count == 4, PeriodLabel(heading)?.span == .year,
      !title.includes(heading)
    {
      return name(heading, of: stated ?? title)
    }
    // An open or a volume is some stock's, and says nothing without it.
    let isFigure = role != nil && part == heading && layout.header.role(draft.plan.column) != nil
    guard let base = whole ?? (isFigure ? stated ?? Self.ticker(title) : nil) else {
      return (layout.reason == .option ? nil : stated) ?? heading
    }
    let isSaid = base.lowercased().includes(heading.lowercased())
    return isSaid || (!isFigure && reader.drafts.count > 1) ? base : name(heading, of: base)
  }

  /// Returns what a long table marks a series' rows with.
  private func owner(_ draft: Draft) -> String? {
    let worded = draft.name.flatMap { $0.contains { $0.isLetter } ? $0 : nil }
    // A lone series is not named by a number that stands in its name column.
    let isCoded = (draft.symbol == draft.name && reader.drafts.count == 1) || isOnlyNumbered(draft)
    let given = [worded ?? (isCoded ? nil : draft.symbol)].compactMap { $0 } + draft.labels
    if given.isEmpty, layout.group != nil, reader.drafts.count > layout.plans.count {
      return options.language.text(
        isSum(draft) ? Message("stack-total") : Message("import-unlabeled"))
    }
    let labels = given.map { unnumbered($0, of: draft) }
    return labels.count < 2 ? labels.first : joined(labels)
  }

  private func facet(_ draft: Draft) -> Facet? {
    if let turned = layout.facets[draft.plan.column] { return turned }
    let (columns, marks) = (
      layout.groupColumns, [draft.name ?? draft.symbol].compactMap { $0 } + draft.labels
    )
    guard columns.count > 1, marks.count == columns.count,
      let own = columns.indices.first(where: {
        HeadingSense.isOfMeasures(layout.header.names[columns[$0]], such: marks[$0])
      })
    else { return nil }
    let rest = marks.indices.filter { $0 != own }.map { unnumbered(marks[$0], of: draft) }
    return Facet(place: joined(rest), measure: marks[own])
  }

  /// Whether a series starts and ends as the sum of the others in its column.
  private func isSum(_ draft: Draft) -> Bool {
    let others = reader.drafts.filter { $0 !== draft && $0.plan.column == draft.plan.column }
    return !draft.keys.isEmpty
      && [0, draft.keys.count - 1].allSatisfy { point in
        Totals.sums(
          draft.values[point],
          others.compactMap { other in
            other.keys.firstIndex(of: draft.keys[point]).map { other.values[$0] }
          })
      }
  }

  /// Notes what a series measures, and has it called without a unit that each value is said with.
  func giveSubject(to series: inout Series, of draft: Draft) {
    (series.owner, series.facet) = (owner(draft), facet(draft))
    // A place's price is of something, as a company's is not.
    let isOfGoods = series.owner != nil && series.symbol == nil && draft.plan.name != nil && !isWide
    // What a price is for each of must outlast any title.
    let isForEach = series.symbol == nil && HeadingSense.isRate(series.column ?? "")
    guard let heading = soleMeasure ?? series.column,
      !series.measure.isPrice || draft.plan.name == heading || isOfGoods || isForEach
    else {
      return
    }
    let stated = StatedUnit(heading.withoutSource)
    let isSaid =
      stated.unit.map { $0 == series.unit } ?? (stated.currency == nil || series.currency != nil)
    let subject = isSaid && !stated.subject.isEmpty ? stated.subject : heading
    let isFigure =
      heading == series.column && layout.header.role(draft.plan.column).map { $0 != .other } == true
    guard !isFigure || isForEach, !HeadingSense.isVague(subject), !heading.hasPrefix("Unnamed")
    else { return }
    series.topic = subject
    if soleMeasure != nil, series.name == title { series.shorten(to: subject) }
    guard let said = [heading, Quantity.withoutUnit(heading)].first(where: series.name.hasSuffix),
      said != subject
    else { return }
    series.shorten(to: series.name.dropLast(said.count) + subject)
  }

  /// Calls an account by its place in the file, and never by its own number.
  private func unnumbered(_ label: String, of draft: Draft) -> String {
    guard BankWords.isAccountNumber(label),
      layout.groupColumns.contains(where: {
        layout.header.isOfAccountNumbers($0, in: layout.sample)
      }),
      let place = reader.drafts.firstIndex(where: { $0 === draft })
    else { return label }
    let number = Message.plain(place / layout.plans.count + 1)
    return options.language.text(Message("bank-account", ["number": number]))
  }

  private func joined(_ labels: [String]) -> String {
    options.language.text(Message("import-labels", ["labels": .list(labels.map { .text($0) })]))
  }

  private func name(_ column: String, of whole: String) -> String {
    if column.hasPrefix(whole + " ") { return column }
    return options.language.text(
      Message("import-part", ["whole": .text(whole), "column": .text(column)]))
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

extension Layout {
  /// What all the rows measure, if a column of words says so and their values' heading does not.
  var soleMeasure: String? {
    guard plans.count == 1, plans[0].role == .value else { return nil }
    return labelColumns.lazy.compactMap { column -> String? in
      let labels = Set(sample.fields(in: column).map { $0.text.printable })
      guard labels.count == 1, let label = labels.first, !groupColumns.contains(column),
        HeadingSense.isOfMeasures(header.names[column], such: label),
        label.contains(where: { $0.isLowercase }), !Sample.areCodes([label])
      else { return nil }
      return label
    }.first
  }
}
