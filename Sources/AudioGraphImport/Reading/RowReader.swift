import AudioGraphKit

/// Turns the rows of a table into drafts of series, and accounts for every row that it leaves out.
final class RowReader {
  let layout: Layout
  var report: Report
  private(set) var drafts: [Draft] = []
  private(set) var labels: [String] = []
  private(set) var precision: Precision = .year
  private(set) var hasShortYears: Bool = false
  private(set) var hasFractions: Bool = false
  var strays: StrayRows

  private let decimal: DecimalMark
  private let point: UInt8
  private let widths: ClosedRange<Int>
  private let isDated: Bool
  private let capacity: Int
  private var moments: MomentReader
  private var groups: [[UInt8]: [Draft]] = [:]
  private var current: (name: [UInt8], drafts: [Draft])?
  /// The rows read in full, which for a table with no dates is all of them.
  private var rowCount: Int = 0
  private var rowValues: [Double]
  private var unreadable: (count: Int, place: Place, column: Int)?

  init(
    _ layout: Layout, _ conventions: Conventions, report: Report, isSparse: Bool,
    skipsBadRows: Bool, expectedRows: Int
  ) {
    (self.layout, self.report, decimal) = (layout, report, conventions.decimal)
    point = UInt8(ascii: decimal == .point ? "." : ",")
    widths = isSparse ? 1...Limits.series + 1 : layout.widths
    isDated = layout.horizontal.isDated
    capacity = layout.group == nil && layout.plans.count == 1 ? expectedRows : 0
    moments = MomentReader(
      layout.horizontal, order: conventions.dateOrder, offset: layout.header.metadata.offset)
    rowValues = layout.plans.map { _ in 0 }
    strays = StrayRows(layout: layout, skipsBadRows: skipsBadRows)
  }

  func read(_ table: any Table, from start: Int) throws {
    var run = PlainRun(layout.plans[0], point: point)
    var moments = moments
    /// What the next row must match to join a run. Only a lone dated series has runs.
    var usual: (precision: Precision, isInDollars: Bool)?
    let (widths, isLone) = (
      widths,
      isDated && layout.group == nil && layout.plans.count == 1 && layout.currencyColumn == nil
    )
    try table.scan(from: start) { row in
      if let usual, row.flaw == nil, widths.contains(row.cells.count),
        let moment = moments.moment(of: row),
        moment.precision == usual.precision, moment.isPlain,
        run.take(row, key: moment.seconds, isInDollars: usual.isInDollars)
      {
        if run.isFull { run.move(to: drafts[0]) }
        return true
      }
      if usual != nil { run.move(to: drafts[0]) }
      try readInFull(row)
      let isSteady =
        isLone && !strays.isPending && drafts.first?.offsets.isEmpty == true
        && !drafts[0].values.isEmpty
      usual = isSteady ? (precision, drafts[0].currency == "$") : nil
      return true
    }
    if usual != nil { run.move(to: drafts[0]) }
    strays.finish(&report)
    if let (count, place, column) = unreadable {
      report.warnings.append(
        .unreadableExtras(count: count, first: place, column: layout.heading(column)))
    }
  }

  @inline(never) private func readInFull(_ row: Row) throws(ImportError) {
    do {
      try take(row)
    } catch {
      try strays.account(for: row, failing: error, report: &report)
      if let ratio = strays.splitRatio(in: row), let key = moments.moment(of: row)?.seconds {
        for draft in try drafts(for: row) { draft.listedSplits.append((key, ratio)) }
      }
    }
  }

  /// Adds a row whole, or throws and adds nothing.
  private func take(_ row: Row) throws(ImportError) {
    if row.flaw != nil || !widths.contains(row.cells.count) { try checkShape(of: row) }
    var moment = Moment(seconds: Seconds(rowCount + 1), precision: .year)
    if isDated {
      // Months, quarters and years cannot share an axis with any other period.
      guard let found = moments.moment(of: row),
        found.precision == precision || rowCount == 0 || max(found.precision, precision) < .month
      else {
        let columns = layout.horizontal.columns
        let text = columns.map { row[$0].text }.joined(separator: " ")
        throw ImportError(.notADate(text, column: layout.heading(columns[0])), at: row.place)
      }
      moment = found
    } else if StrayRows.isAside(row)
      || (rowCount > 0 && row[0].bytes.first?.isLetter == true && strays.isTotal(row))
    {
      throw ImportError(.noData, at: row.place)
    }
    let drafts = try drafts(for: row)
    for index in drafts.indices {
      let draft = drafts[index]
      if let plain = row[draft.plan.column].plainNumber(point: point) {
        rowValues[index] = plain
      } else {
        rowValues[index] = try value(in: row, for: draft)
      }
    }
    if strays.isPending { try strays.resume(&report) }
    if isDated, let column = layout.currencyColumn {
      noteCurrency(row[column], at: row.place, of: drafts[0])
    }
    if case .labels(let column, _) = layout.horizontal { labels.append(row[column].text.printable) }
    (precision, rowCount) = (min(precision, moment.precision), rowCount + 1)
    if moment.hasShortYear { hasShortYears = true }
    if moment.hasFraction { hasFractions = true }
    if row.flaw == .unterminated { checkEnding(of: row, drafts) }
    for index in drafts.indices { add(row, at: moment, value: rowValues[index], to: drafts[index]) }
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
        row[column].plainNumber(point: point) ?? extra(in: row, column: column))
    }
    guard !value.isNaN else { return draft.missing.append(moment.seconds) }
    if moment.offset != 0 || !draft.offsets.isEmpty {
      draft.offsets += repeatElement(0, count: draft.keys.count - draft.offsets.count)
      draft.offsets.append(Int32(moment.offset))
    }
    draft.keys.append(moment.seconds)
    draft.values.append(value)
  }

  private func noteCurrency(_ cell: Cell, at place: Place, of draft: Draft) {
    guard let old = draft.currency, draft.currencyChange == nil,
      !cell.bytes.elementsEqual(old.utf8),
      let new = Currency.code(stated: cell.text), new != old
    else { return }
    draft.currencyChange = ImportError(.mixedCurrencies(old, new), at: place)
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

  /// Warns of a last value that ends the file and has lost digits, by the look of the others.
  private func checkEnding(of row: Row, _ drafts: [Draft]) {
    guard let index = drafts.firstIndex(where: { $0.plan.column == row.cells.count - 1 }) else {
      return
    }
    let (recent, value) = (drafts[index].values.suffix(20), rowValues[index])
    let text = row[row.cells.count - 1].text
    let places = text.utf8.reversed().prefix { $0 != point }.count % max(1, text.utf8.count)
    let isShort =
      recent.count >= 5 && recent.count { Digits($0).places > places + 1 } * 4 >= recent.count * 3
    if let least = recent.map(\.magnitude).min(),
      isShort || (places == 0 && value.magnitude * 5 < least)
    {
      report.warnings.append(.possiblyCutOff(row.place, text: text))
    }
  }

  @inline(__always) private func drafts(for row: Row) throws(ImportError) -> [Draft] {
    let name = layout.group.map { row[$0] } ?? .empty
    if let current, name.bytes.elementsEqual(current.name) { return current.drafts }
    return try openGroup(named: Array(name.bytes), row: row)
  }

  private func openGroup(named name: [UInt8], row: Row) throws(ImportError) -> [Draft] {
    if groups[name] == nil {
      guard drafts.count < Limits.series else { throw ImportError(.limit(.series)) }
      func text(_ column: Int?) -> String? {
        column.map { String(row[$0].text.printable.drop { $0 == "'" }) }.flatMap {
          $0.isEmpty ? nil : $0
        }
      }
      let new = layout.plans.map { Draft($0, capacity: capacity) }
      for draft in new {
        if isDated { (draft.symbol, draft.name) = (text(layout.group), text(layout.nameColumn)) }
        draft.currency = text(layout.currencyColumn).flatMap(Currency.code(stated:))
      }
      groups[name] = new
      drafts += new
    }
    current = (name, groups[name] ?? [])
    return groups[name] ?? []
  }

  /// Reads a value that is more than plain digits. NaN is a missing one.
  private func value(in row: Row, for draft: Draft) throws(ImportError) -> Double {
    let column = draft.plan.column
    let (cell, place) = (row[column], layout.places[column] ?? row.place)
    if cell.isMissing || draft.isText {
      if strays.isEvent(row) { throw ImportError(.noData, at: place) }
      return .nan
    }
    guard let number = NumberText(cell), let value = number.value(decimal) else {
      draft.isText = draft.plan.isTentative && draft.values.isEmpty && layout.plans.count > 1
      if draft.isText { return .nan }
      throw ImportError(.notANumber(cell.text, column: layout.heading(column)), at: place)
    }
    guard Series.supports(value) else { throw ImportError(.outOfRange(cell.text), at: place) }
    if number.isPercent { draft.isPercent = true }
    if let new = number.currency, new != draft.currency {
      if let old = draft.currency, layout.currencyColumn == nil {
        throw ImportError(.mixedCurrencies(old, new), at: place)
      }
      draft.currency = draft.currency ?? new
    }
    return value
  }

  private func extra(in row: Row, column: Int) -> Double {
    let cell = row[column]
    if cell.isMissing { return .nan }
    if let value = NumberText(cell)?.value(decimal), Series.supports(value) { return value }
    unreadable = (
      (unreadable?.count ?? 0) + 1, unreadable?.place ?? row.place, unreadable?.column ?? column
    )
    return .nan
  }
}
