import AudioGraphKit

/// Turns the rows of a table into drafts of series, and accounts for every row that it leaves out.
final class RowReader {
  /// More totals than this are only counted.
  private static let mostTotals: Int = 5

  let layout: Layout
  var report: Report
  private(set) var precision: Precision = .year
  private(set) var hasShortYears: Bool = false
  private(set) var hasFractions: Bool = false
  /// How many rows there are of each span, of which `span` or else the first is read.
  private(set) var spans: [PeriodLength: Int] = [:]
  private(set) var span: PeriodLength?

  private(set) var second: SecondTable?
  var seeksSecond: Bool = true

  private let point: UInt8
  private let widths: ClosedRange<Int>
  private let isDated: Bool
  private let periodColumn: Int?
  private let conventions: Conventions
  private var strays: StrayRows
  private let statusColumns: [StatusColumn]
  private var moments: MomentReader
  private var cells: ValueReader
  private var groups: Groups
  private var labelled: LabelledRows = LabelledRows()
  /// The rows read in full, which for a table with no dates is all of them.
  private var rowCount: Int = 0
  private var rowValues: [Double]
  /// How many values the first series had at the last total.
  private var totalled: Int = 0
  private var namedTotals: [(label: String, values: [Double])] = []

  var drafts: [Draft] { groups.drafts }
  var labels: [String] { labelled.labels }
  /// The totals among categories, with their values in each series, or NaN. None, unless each has a name.
  var totals: [(label: String, values: [Double])] {
    // A heading such as Year may stand over names.
    guard case .labels(_, let isOrdered) = layout.horizontal,
      !isOrdered || !labels.contains(where: HeadingSense.mayBePeriod)
    else { return [] }
    let all = labelled.totals + namedTotals
    let names = Set(all.map { $0.label })
    return names.count == all.count && !names.contains("") && all.count <= Self.mostTotals
      ? all : []
  }
  var total: (label: String, values: [Double])? { totals.count == 1 ? totals[0] : nil }
  var repeatedKeys: Int { drafts.reduce(0) { $0 + $1.keys.count - Set($1.keys).count } }
  var axis: Series? { labelled.axis }
  var unplaced: [Message] { labelled.unplaced }

  init(
    _ layout: Layout, _ conventions: Conventions, report: Report, isSparse: Bool,
    skipsBadRows: Bool, expectedRows: Int, span: PeriodLength?
  ) {
    (self.layout, self.report, self.span) = (layout, report, span)
    point = UInt8(ascii: conventions.decimal == .point ? "." : ",")
    widths = isSparse ? 1...Limits.series + 1 : layout.widths
    isDated = layout.horizontal.isDated
    self.conventions = conventions
    (periodColumn, statusColumns) = (layout.horizontal.columns.first, layout.statusColumns)
    moments = MomentReader(
      layout.horizontal, order: conventions.dateOrder, metadata: layout.header.metadata)
    cells = ValueReader(layout, decimal: conventions.decimal)
    groups = Groups(layout, expectedRows: expectedRows)
    rowValues = layout.plans.map { _ in 0 }
    strays = StrayRows(layout: layout, skipsBadRows: skipsBadRows)
  }

  func read(_ table: any Table, from start: Int) throws(ImportError) {
    let isBare = layout.horizontal.columns.isEmpty && layout.group == nil
    var run = PlainRun(layout.plans, point: point)
    var moments = moments
    /// What the next row must match to join a run. Only columns of numbers, dated or bare, have runs.
    var usual: (precision: Precision, isInDollars: Bool)?
    let widths = widths
    let hasRuns =
      layout.multipleColumn == nil && layout.unitColumn == nil && statusColumns.isEmpty
      && layout.currencyColumn == nil && (isBare || (isDated && layout.group == nil))
    // Counting here spares each row the two calls of scan(from:).
    var toSkip = start
    try table.scan { row throws(ImportError) in
      guard toSkip <= 0 else {
        toSkip -= 1
        return true
      }
      if isBare, usual != nil, row.flaw == nil, widths.contains(row.cells.count),
        run.take(row, key: Seconds(rowCount + 1), isInDollars: false)
      {
        rowCount += 1
        if run.isFull { run.move(to: drafts) }
        return true
      }
      if let usual, row.flaw == nil, widths.contains(row.cells.count),
        let moment = moments.moment(of: row),
        moment.precision == usual.precision, moment.isPlain,
        run.take(row, key: moment.seconds, isInDollars: usual.isInDollars)
      {
        if run.isFull { run.move(to: drafts) }
        return true
      }
      if usual != nil { run.move(to: drafts) }
      try readInFull(row)
      let isSteady =
        hasRuns && !strays.isPending && drafts.first?.values.isEmpty == false
        && drafts.allSatisfy { $0.offsets.isEmpty }
      usual =
        isSteady
        ? (precision, drafts.count == 1 && drafts[0].units.first?.unit == .currency("$")) : nil
      return true
    }
    if usual != nil { run.move(to: drafts) }
    if let span {
      spans[span] = drafts.reduce(0) { $0 + $1.keys.count + $1.missing.count } / layout.plans.count
    }
    let stated = layout.group == nil ? namedTotals.last?.values : nil
    labelled.tidy(drafts, layout, statedTotal: stated, &strays, &report)
    strays.finish(&report)
    if let warning = cells.warning { report.warnings.append(warning) }
    let stamp = layout.stamp
    for draft in drafts {
      draft.stamp = stamp
      draft.yieldToOwnUnit(under: layout.header.names[draft.plan.column])
      guard let line = conventions.oddDate else { continue }
      draft.doubts[line] = (.dateOrder(isDayFirst: conventions.dateOrder == .dmy), nil)
    }
  }

  @inline(never) private func readInFull(_ row: Row) throws(ImportError) {
    if strays.followsHeader, isOfSecondTable(row) { return }
    do {
      try take(row)
    } catch {
      try strays.account(for: row, failing: error, known: reason(for: row, error), report: &report)
      if !isDated, strays.isTotal(row) {
        let values = layout.plans.map { NumberText(row[$0.column])?.value(cells.decimal) ?? .nan }
        if !values[0].isNaN {
          namedTotals.append((label: dateText(of: row).printable, values: values))
        }
      }
      if let ratio = strays.splitRatio(in: row), let key = moments.moment(of: row)?.seconds {
        for draft in try groups.drafts(for: row) { draft.listedSplits.append((key, ratio)) }
      }
    }
  }

  /// Leaves out a row that is of a second table.
  private func isOfSecondTable(_ row: Row) -> Bool {
    if second == nil, seeksSecond {
      second = SecondTable(startingAt: row, layout, after: drafts) {
        isDated ? drafts.flatMap { $0.keys + $0.missing }.map { String($0) } : labels
      }
    }
    guard second != nil, !StrayRows.isAside(row) else { return false }
    let label =
      isDated ? moments.moment(of: row).map { String($0.seconds) } : dateText(of: row).printable
    if let label, NumberText(row[layout.plans[0].column]) != nil, !strays.isTotal(row) {
      second?.note(label)
    }
    strays.tell(.otherTable, at: row.place, &report)
    return true
  }

  /// Recognizes a row among dates that is for some longer period, or that sums or averages them.
  private func reason(for row: Row, _ error: ImportError) -> Report.SkipReason? {
    guard error.cause == .notADate else { return nil }
    let text = dateText(of: row)
    if row.place.number == conventions.oddDate { return .doubted }
    if let own = moments.moment(of: row).map({ PeriodLength($0.precision) }), let span {
      spans[own, default: 0] += 1
      return .otherPeriod(than: span)
    }
    // "2024-13" is a slip for a month, though it could be a run of years.
    if let period = PeriodLabel(text), period.year != nil, text.contains(where: { $0.isLetter }),
      period.span > span ?? .quarter
    {
      return .otherPeriod(than: span ?? .quarter)
    }
    if PeriodLabel.runsOverYears(text) { return .otherPeriod(than: span ?? .year) }
    let isWorded = text.contains { $0.isLetter } && !text.contains { $0.isNumber }
    guard
      isWorded || text.trimmed.isEmpty || strays.isTotal(row) || PeriodLabel(text)?.span == .year,
      let draft = drafts.last(where: { $0.plan.column == layout.plans[0].column }),
      let value = NumberText(row[draft.plan.column])?.value(cells.decimal)
    else { return nil }
    // A mean is near every value of a steady series, so it must have a name.
    let stretches = [draft.values[...], draft.values.dropFirst(totalled)]
    guard
      strays.isTotal(row)
        || stretches.contains(where: {
          Totals.sums(value, $0) || (isWorded && Totals.averages(value, $0))
        })
    else { return nil }
    totalled = draft.values.count
    return .total
  }

  private func dateText(of row: Row) -> String {
    layout.horizontal.columns.map { row[$0].text }.joined(separator: " ")
  }

  /// Adds a row whole, or throws and adds nothing.
  private func take(_ row: Row) throws(ImportError) {
    if row.flaw != nil || !widths.contains(row.cells.count) { try checkShape(of: row) }
    var moment = Moment(seconds: Seconds(rowCount + 1), precision: .year)
    if isDated {
      // Months, quarters and years cannot share an axis with any other period.
      guard let found = moments.moment(of: row),
        (rowCount > 0 && found.precision == precision)
          || PeriodLength(found.precision) == span ?? PeriodLength(found.precision)
      else {
        let column = layout.heading(layout.horizontal.columns[0])
        throw ImportError(.notADate(dateText(of: row), column: column), at: row.place)
      }
      moment = found
    } else if StrayRows.isAside(row)
      || ((rowCount > 0 || Notes.isSampleSize(row[0].text)) && strays.isNote(row))
      || (rowCount > 0 && row[0].bytes.first?.isLetter == true && strays.isTotal(row))
    {
      throw ImportError(.noData, at: row.place)
    }
    let drafts = try groups.drafts(for: row)
    for index in drafts.indices {
      let draft = drafts[index]
      if let plain = row[draft.plan.column].plainNumber(point: point) {
        rowValues[index] = plain
      } else {
        rowValues[index] = try cells.value(in: row, for: draft)
        if rowValues[index].isNaN, strays.isEvent(row) { throw ImportError(.noData, at: row.place) }
      }
    }
    if let column = layout.multipleColumn, !rowValues[0].isNaN,
      let power = Layout.power(of: row[column].text)
    {
      rowValues[0] = (rowValues[0] * 10.0.raised(to: Double(power))).tidied
    }
    if strays.isPending { try strays.resume(&report) }
    if let column = layout.currencyColumn { noteCurrency(in: row, column: column, of: drafts) }
    if let column = layout.unitColumn { noteUnit(in: row, column: column, of: drafts) }
    if case .labels(let column, _) = layout.horizontal {
      moment.seconds = labelled.key(
        for: row[column].text.printable, at: row.place, isShared: layout.group != nil)
    } else if isDated, span == nil {
      span = PeriodLength(moment.precision)
    }
    if let flag = flag(of: row) { for draft in drafts { draft.note(flag, line: row.place.number) } }
    (precision, rowCount) = (min(precision, moment.precision), rowCount + 1)
    if moment.hasShortYear { hasShortYears = true }
    if moment.hasFraction { hasFractions = true }
    if row.flaw == .unterminated { checkEnding(of: row, drafts) }
    for index in drafts.indices { add(row, at: moment, value: rowValues[index], to: drafts[index]) }
  }

  /// Returns any flag on a row's period, or in a column of its own.
  @inline(__always) private func flag(of row: Row) -> Flag? {
    for column in statusColumns { if let flag = column.flag(of: row) { return flag } }
    guard let periodColumn, row[periodColumn].bytes.last?.isDigit == false,
      let (core, flag, _) = Flag.split(row[periodColumn].text)
    else { return nil }
    // After a time, a word is its zone. A code in brackets may only repeat the year.
    let isOwn =
      !core.contains(":") && !flag.text.includes(core) && (isDated || PeriodLabel(core) != nil)
    return isOwn && DateWord(flag.text) != .filler ? flag : nil
  }

  @inline(__always) private func add(_ row: Row, at moment: Moment, value: Double, to draft: Draft)
  {
    for index in draft.plan.extras.indices {
      let (role, column) = draft.plan.extras[index]
      if role == .split, let ratio = row[column].splitRatio {
        draft.listedSplits.append((moment.seconds, ratio))
      }
      guard !value.isNaN, role != .split else { continue }
      draft.extras[index].append(
        row[column].plainNumber(point: point) ?? cells.extra(in: row, column: column))
    }
    guard !value.isNaN else { return draft.missing.append(moment.seconds) }
    if moment.offset != 0 || !draft.offsets.isEmpty {
      draft.offsets += repeatElement(0, count: draft.keys.count - draft.offsets.count)
      draft.offsets.append(Int32(moment.offset))
    }
    draft.keys.append(moment.seconds)
    draft.values.append(value)
    draft.lines.append(row.place.number)
  }

  private func noteCurrency(in row: Row, column: Int, of drafts: [Draft]) {
    guard drafts[0].change == nil, let old = drafts[0].currency,
      !row[column].bytes.elementsEqual(old.utf8),
      let new = Currency.code(stated: row[column].text), new != old
    else { return }
    for draft in drafts { draft.change = (old, new, column, row.place) }
  }

  private func noteUnit(in row: Row, column: Int, of drafts: [Draft]) {
    guard drafts[0].change == nil, let old = drafts[0].unit, !row[column].isEmpty,
      !row[column].bytes.elementsEqual(old.utf8), case let new = row[column].text.printable,
      new.squeezed != old.squeezed, Quantity.areUnlike(old, new)
    else { return }
    for draft in drafts { draft.change = (old, new, column, row.place) }
  }

  private func checkShape(of row: Row) throws(ImportError) {
    if row.flaw == .openQuote { throw ImportError(.openQuote, at: row.place) }
    if row.flaw == .strayQuote { throw ImportError(.strayQuote, at: row.place) }
    let count = row.cells.count
    if count < widths.lowerBound {
      throw ImportError(.tooFewFields(found: count, expected: widths.lowerBound), at: row.place)
    }
    if count > widths.upperBound, (widths.upperBound..<count).contains(where: { !row[$0].isEmpty })
    {
      throw ImportError(.tooManyFields(found: count, expected: widths.upperBound), at: row.place)
    }
  }

  private func checkEnding(of row: Row, _ drafts: [Draft]) {
    let last = row.cells.count - 1
    guard let index = drafts.firstIndex(where: { $0.plan.column == last }),
      // A mark for no value is no stump of a number where other rows have none too.
      !rowValues[index].isNaN || drafts[index].missing.isEmpty,
      cells.seemsCutOff(
        row[last].text, value: rowValues[index], after: drafts[index].values.suffix(20))
    else { return }
    report.warnings.append(.possiblyCutOff(row.place, text: row[last].text))
  }
}
