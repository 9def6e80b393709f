import AudioGraphKit

/// Finds the series in a table of any format.
struct TableReader {
  var options: ImportOptions
  /// What to call a series that the file does not name.
  let title: String
  var report: Report
  var metadata: Metadata = Metadata()
  /// The size of the text, from which the number of rows is estimated.
  var byteCount: Int = 0

  mutating func read(_ source: any Table) throws(ImportError) -> [Series] {
    if options.column == nil, let statement = try FileKind(ofBooksIn: source) {
      // A bank's rows say "Purchase" and "Deposit" too.
      guard let sample = try? Sample(source),
        case .accounts(let all)? = try? readBank(
          source, sample, Header(sample, metadata: metadata, delimiter: report.delimiter),
          mayBeBrokers: true)
      else { throw ImportError(.statement(statement)) }
      return try chosen(from: all)
    }
    var table = source
    var sample = try Sample(table)
    var turned = options.x == nil ? try Transposition(table, sample: sample) : nil
    // A column that is asked for by the file's own heading is read as it stands.
    if let name = options.column, let (names, end) = turned?.headings, names.contains(name.squeezed)
    {
      (turned, sample) = (nil, try Sample(table, dataStart: end))
    }
    if let turned {
      for row in turned.preamble { metadata.note(row) }
      metadata.note(corner: turned.corner ?? "", footnotes: sample.footnotes)
      table = turned.table
      sample = try Sample(table, dataStart: 1)
    } else if sample.startsWithHeadings {
      sample = try Sample(table, dataStart: sample.start + 1)
    }
    let header = Header(sample, metadata: metadata, delimiter: report.delimiter)
    if options.x == nil,
      let whole = table.withWholePeriods(sample, header)
        ?? (options.kind == nil ? table.withNumberedNames(sample, header) : nil)
    {
      (table, sample) = (whole, try Sample(whole, dataStart: sample.start))
    }
    var bank: BankFinding?
    do throws(ImportError) {
      if turned == nil { bank = try readBank(table, sample, header) }
    } catch {
      // A list with no heading for money is no statement, whatever is wrong with its dates.
      guard let list = Records(sample, header, options) else { throw error }
      // Which way each payment went need not be known to add up each category.
      if error.cause.name == "bank-unsigned", let column = list.sumColumn,
        let sums = try sums(of: list, in: table)
      {
        guard list.hasCategorizedSums else {
          throw ImportError(.unsignedPayments(column: column, in: header, sortedBy: list.kinds[0]))
        }
        return sums.series(in: options.language, report: &report)
      }
      guard list.isList, header.names.allSatisfy({ BankWords.meaning(of: $0) == nil })
      else { throw error }
    }
    if case .accounts(let all) = bank { return try chosen(from: all) }
    let windows =
      options.x == nil && !(table is ColumnWindow)
      ? ColumnWindow.sideBySide(in: table, sample, header) : []
    guard windows.isEmpty else { return try chosen(from: read(sideBySide: windows)) }
    let records =
      turned == nil && (bank == nil || !sample.kinds.contains(.date))
      ? Records(sample, header, options) : nil
    var counting = report
    let isNamed =
      title != Import.title(of: "-", in: options.language) && !HeadingSense.stems(in: title).isEmpty
    func counted() throws(ImportError) -> [Series] {
      if options.x != nil, let sums = try? sums(of: records, in: table) {
        return sums.series(in: options.language, report: &counting)
      }
      return try records?.series(
        of: table, called: isNamed ? title : nil, in: options.language, report: &counting
      ) {
        (try? values(in: $0, by: $1, of: table, sample, header)).flatMap {
          $0.series.hasRowUnits ? nil : $0.series
        }
      } ?? []
    }
    var counts = records?.areOnlyCounted == true ? try counted() : []
    if counts.isEmpty {
      do throws(ImportError) {
        let all = try lines(
          of: table, sample, header, turned: turned, bank: bank, mayCount: records)
        if let all { return all }
      } catch {
        // A list is still a list, whatever is wrong in a column that is not counted, and however
        // many lines its names would make.
        guard records?.isList == true,
          error.place != nil || error.problem.cause == Problem.limit(.series).cause
        else { throw error }
      }
      counts = try counted()
    }
    report = counting
    guard counts.isEmpty else { return counts }
    let all = try lines(of: table, sample, header, turned: turned, bank: bank, mayCount: nil)
    return all ?? []
  }

  /// Returns nil if the rows are `records` that make no lines or bars.
  mutating func lines(
    of table: any Table, _ sample: Sample, _ header: Header, turned: Transposition?,
    bank: BankFinding?, mayCount records: Records?
  ) throws(ImportError) -> [Series]? {
    let fresh = report
    func summed() throws(ImportError) -> [Series]? {
      guard let sums = try sums(of: records, in: table) else { return nil }
      report = fresh
      return sums.series(in: options.language, report: &report)
    }
    var layout = try Layout(sample, header: header, options: options)
    (layout.places, layout.units) = (turned?.places ?? [:], turned?.units ?? [:])
    layout.facets = turned?.facets ?? [:]
    let names = layout.plans.compactMap { $0.name }
    let isWide = layout.plans.count > 1
    // A name may also be that of a group, which is not known until the rows are read.
    let areColumns =
      (layout.labelColumns.isEmpty && layout.facets.isEmpty)
      || options.series.allSatisfy { wanted in names.contains { $0.squeezed == wanted.squeezed } }
    if isWide, layout.group == nil, areColumns, !options.series.isEmpty,
      !layout.keep(options.series)
    {
      if options.allowsAbsentSeries { return [] }
      throw ImportError(.unknownName(.series, options.series[0], known: names))
    }
    let conventions = try Conventions(table, sample, layout, options, delimiter: report.delimiter)
    note(sample, header, conventions)
    let passed = note(layout)
    var unread = passed.map(layout.heading)
    (report.isTransposed, report.corner) = (turned != nil, turned?.corner)
    report.namesHeading = turned?.namesHeading
    if let names = turned?.leftOut, !names.isEmpty {
      report.warnings.append(.skippedColumns(names))
      unread += names
    }
    var reader = try periods(of: table, &layout, conventions)
    var isNamed = false
    let takesRows = options.kind == .histogram || (options.kind == .scatter && isWide)
    if takesRows, options.series.isEmpty, layout.axis == nil,
      layout.group.map(header.role) != .symbol,
      layout.group != nil || Self.repeats(reader)
    {
      layout.takeAsRecords()
      reader = try rows(of: table, sample, layout, conventions)
    } else if !layout.labelColumns.isEmpty, Self.repeats(reader) {
      // Dates that come round again and again belong to several series, told apart by some words.
      let columns = try Groups.labelColumns(of: table, from: sample.start, layout)
      layout.group(by: columns)
      if !columns.isEmpty { reader = try rows(of: table, sample, layout, conventions) }
    }
    if options.x == nil, bank == nil, let crossed = try crossed(table, atOneDate: reader) {
      return crossed
    }
    let isQuote =
      layout.plans[0].role?.isPrice == true && !(reader.hasOneDate && layout.recordNames != nil)
    if options.x == nil, records?.areEvents(in: reader) == true,
      let sums = try summed()
    {
      return sums
    }
    if options.x == nil, bank == nil, !isQuote, Self.areRecords(reader) {
      if layout.recordNames != nil, options.series.isEmpty {
        layout.takeAsRecords()
        reader = try rows(of: table, sample, layout, conventions)
      } else if let pair = records?.namingPair {
        layout.takeAsRecords(namedBy: pair.0)
        let named = table.withLabels(joining: pair, from: sample.start, in: options.language)
        reader = try rows(of: named, sample, layout, conventions)
        isNamed = true
      } else if records != nil {
        return nil
      } else if layout.horizontal.columns.map(header.role) == [.year], isWide {
        layout.takeAsRecords()
        reader = try rows(of: table, sample, layout, conventions)
      }
    } else if let records, layout.group == nil, Self.repeats(reader),
      records.isList || (layout.horizontal.isDated && options.x == nil)
    {
      return nil
    } else if layout.horizontal.isDated, records?.scatter(reader.drafts) == true {
      return nil
    }
    if options.x == nil, layout.group == nil, case .labels(_, isOrdered: false) = layout.horizontal,
      let records, records.outgrow(reader.labels)
    {
      // Named things with one figure each are a ranking, however they are sorted.
      guard records.figures.count == 1, records.columns.count == 1, layout.recordNames != nil else {
        return nil
      }
      layout.takeAsRecords()
      reader = try rows(of: table, sample, layout, conventions)
      if records.outgrow(reader.labels) { return nil }
    }
    if !isNamed, options.x == nil, options.kind == nil || options.kind == .bars,
      let named = table.withWholeLabels(layout, among: reader.labels, in: options.language)
    {
      reader = try rows(of: named, sample, layout, conventions)
    } else if options.x != nil || records?.hasCategorizedSums == true, layout.group == nil,
      Self.repeats(reader), let sums = try summed()
    {
      return sums
    }
    if let named = table.withUnitsInLabels(layout, of: reader.drafts) {
      reader = try rows(of: named, sample, layout, conventions)
    }
    report = reader.report
    report.columns = turned == nil ? layout.uses : []
    var title = name(beside: layout)
    if case .payments(let column) = bank, layout.plans.contains(where: { $0.column == column }) {
      if !header.names[column].isEmpty { title = header.names[column] }
      report.warnings.append(.payments(column: column, in: header))
      if let group = layout.group { report.warnings.append(.splitPayments(by: group, in: header)) }
    }
    let builder = SeriesBuilder(
      reader: reader, title: title,
      isWide: isWide && (layout.group == nil || layout.plans.count > 1), options: options)
    var all = try builder.series(report: &report)
    report.heading =
      all.count > 1 && !all[0].measure.isPrice
      ? header.metadata.title.map(Quantity.withoutUnit) : nil
    unread.removeAll(where: layout.groupColumns.map(layout.heading).contains)
    let hasSubtotals = reader.totals.isEmpty && all[0].domain.scale == .categories
    if all.count == 1, layout.group == nil, !isNamed,
      (1...Series.mostParts.columns).contains(passed.count)
    {
      layout.take(passed)
      var unheard = report
      all[0].noteColumns {
        (try? SeriesBuilder(
          reader: rows(of: table, sample, layout, conventions), title: title, isWide: true,
          options: options
        ).series(report: &unheard)) ?? []
      }
    }
    let omissions =
      (unread.isEmpty ? [] : [Message.omitted(columns: unread)])
      + report.omittedRows(withTotals: hasSubtotals) + reader.unplaced
      + unreadable(in: reader.layout).prefix(2)
    for place in all.indices { all[place].omissions += omissions }
    return try chosen(from: all)
  }

  /// Reports the conventions, and what stands above the data.
  mutating func note(_ sample: Sample, _ header: Header, _ conventions: Conventions) {
    (report.header, report.dateOrder, report.decimal) = (
      header.place, conventions.dateOrder, conventions.decimal
    )
    report.warnings += conventions.doubts
    for (index, row) in sample.rows.prefix(sample.start).enumerated()
    where !header.rows.contains(index) {
      let reason: Report.SkipReason =
        row.isBlank || row.isRule ? .blank : row.isComment ? .comment : .preamble
      report.skip(row.place, reason)
      if reason == .preamble, let main = header.place, row.place.number > main.number {
        report.warnings.append(.skippedRows(count: 1, first: row.place, .text))
      }
    }
  }

  func rows(
    of table: any Table, _ sample: Sample, _ layout: Layout, _ conventions: Conventions
  ) throws(ImportError) -> RowReader {
    let rowBytes = sample.data.last?.fields.reduce(0) { $0 + $1.text.utf8.count + 1 } ?? 1
    func read(_ table: any Table, span: PeriodLength?, isOne: Bool = false) throws(ImportError)
      -> RowReader
    {
      let reader = RowReader(
        layout, conventions, report: report, isSparse: table.isSparse,
        skipsBadRows: options.skipsBadRows,
        expectedRows: min(byteCount / max(rowBytes, 8) * 9 / 8, 12_000_000), span: span)
      reader.seeksSecond = !isOne
      try reader.read(table, from: sample.start)
      return reader.second?.goesOn == true ? try read(table, span: span, isOne: true) : reader
    }
    var rows = table.filledDown(layout.groupLevels, sample)
    var first = try read(rows, span: nil)
    // A blank that would repeat the dates of the name above it is a group of its own, such as everyone.
    if sample.hasBlanks(in: layout.groupLevels), first.repeatedKeys > 0,
      let plain = try? read(table, span: nil), plain.repeatedKeys < first.repeatedKeys
    {
      (rows, first) = (table, plain)
    }
    let finest = PeriodLength.finest(of: first.spans)
    return finest == first.span ? first : try read(rows, span: finest)
  }

  /// Reads the rows. If some of their years or quarters have more words, as "2010 Q2 1" and
  /// "January to May 2018" do, all keep the file's words.
  private func periods(of table: any Table, _ layout: inout Layout, _ conventions: Conventions)
    throws(ImportError) -> RowReader
  {
    do { return try rows(of: table, layout.sample, layout, conventions) } catch {
      guard error.cause == .notADate, case .date(let column, let form, nil) = layout.horizontal,
        layout.plans[0].role?.isPrice != true,
        PeriodLabel(layout.sample.data[0][column].text)?.span ?? .day >= .quarter
      else { throw error }
      layout.takeAsPeriods(column)
      guard let reader = try? rows(of: table, layout.sample, layout, conventions) else {
        throw error
      }
      // Years BC are no dates, and may come long after the sample.
      if form == .year, reader.labels.allSatisfy({ Int($0) != nil }),
        reader.labels.contains(where: { $0.first == "-" })
      {
        return reader
      }
      // In a long table, the periods come round again.
      guard
        case let years = reader.labels.prefix(Set(reader.labels).count).compactMap(
          HeadingSense.firstYear),
        reader.labels.allSatisfy({ HeadingSense.firstYear(in: $0) != nil }),
        years.isSortedEitherWay
      else { throw error }
      return reader
    }
  }

  static func repeats(_ reader: RowReader) -> Bool {
    guard reader.layout.horizontal.isDated else {
      return Set(reader.labels).count * 3 <= reader.labels.count * 2
    }
    return reader.drafts.contains { draft in
      let steps = zip(draft.keys, draft.keys.dropFirst())
      return !steps.allSatisfy { $0 < $1 } && Set(draft.keys).count * 5 <= draft.keys.count * 4
    }
  }

  /// Whether the rows make no lines: their dates still repeat, or are really identifiers.
  private static func areRecords(_ reader: RowReader) -> Bool {
    let layout = reader.layout
    if case .labels(let column, isOrdered: true) = layout.horizontal {
      return layout.group == nil && layout.header.role(column) == .year && repeats(reader)
    }
    guard layout.horizontal.isDated else { return false }
    let rows = reader.drafts.reduce(0) { $0 + $1.keys.count }
    return (repeats(reader) && reader.drafts.reduce(0) { $0 + Set($1.keys).count } * 3 <= rows * 2)
      || layout.horizontal.columns.contains { layout.header.isIdentifier($0, in: layout.sample) }
  }

  private func chosen(from all: [Series]) throws(ImportError) -> [Series] {
    guard !options.series.isEmpty else { return all }
    var kept: [Int] = []
    for name in options.series {
      let found = all.indices.filter { all[$0].answers(to: name) }
      guard !found.isEmpty || options.allowsAbsentSeries else {
        throw ImportError(.unknownName(.series, name, known: all.map { $0.identifier }))
      }
      kept += found.filter { !kept.contains($0) }
    }
    return kept.map { all[$0] }
  }
}

extension Report {
  /// A sentence on the rows that had figures and are in no series.
  func omittedRows(withTotals: Bool) -> [Message] {
    var all = lost
    if withTotals, let first = totals.first { all.count(first, rows: totals.number) }
    return all.first.map {
      [.omitted(rows: all.number, from: $0)]
    } ?? []
  }
}
