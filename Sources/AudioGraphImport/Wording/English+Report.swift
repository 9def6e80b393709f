import AudioGraphKit

extension Warning: CustomStringConvertible {
  package var description: String {
    switch self {
    case .ambiguousDates(let example, let order, let other):
      """
      Dates such as \(English.quoted(example)) are ambiguous, and were read \(order.words). If \
      that is wrong, give --date-order \(other.rawValue).
      """
    case .guessedEncoding(let name):
      "The text was taken to be in \(name). If a name is wrong, give --encoding."
    case .ambiguousDecimal(let example, let mark):
      """
      Numbers such as \(English.quoted(example)) are ambiguous, and were read with a decimal \
      \(mark.rawValue). If that is wrong, give --decimal \(mark == .point ? "comma" : "point").
      """
    case .guessedPrices(let column):
      """
      With no header, column \(column) is taken as the close, as four columns behave like open, \
      high, low and close.
      """
    case .onlyAdjustedClose(let name):
      "The values are adjusted closes, from column \(English.quoted(name))."
    case .repeatedDates(let count, let first, let differ):
      "\(English.count(count, "row")) repeated a date, first \(first), "
        + (differ
          ? "with a different value. The last row of each date is used."
          : "with the same value. Each counts once.")
    case .repeatedTimes(let count, let first):
      "\(English.count(count, "row")) repeated a time, first \(first). All are kept, in order."
    case .badRows(let count, let first):
      """
      Skipped \(English.count(count, "unreadable row")), first at \
      \(first.place?.description ?? "the start"): \(first.cause.problem).
      """
    case .skippedRows(let count, let first, let reason):
      "Skipped \(English.count(count, "row"))\(count > 1 ? ", first" : "") at \(first): \(reason.words)."
    case .unreadableExtras(let count, let first, let column):
      """
      Left out \(English.count(count, "unreadable cell")) beside the charted values, first at \
      \(first) in column \(English.quoted(column)).
      """
    case .possiblyCutOff(let place, let text):
      """
      The last value, \(English.quoted(text)) at \(place), may be cut off: it is short, and the \
      file ends there.
      """
    case .undated(let column):
      """
      Column \(English.quoted(column)) could not be read as dates, so the points are in the \
      file's order.
      """
    case .otherSheets(let read, let others):
      """
      Read the sheet \(English.quoted(read)). Choose \(English.sample(others, limit: 5)) with \
      --sheet.
      """
    case .otherColumns(let read, let others):
      "Read \(read.count == 1 ? "the column " + English.quoted(read[0]) : English.sample(read, limit: 5)). Choose \(English.sample(others, limit: 5)) with --column."
    case .emptySeries(let names): "Left out, with no values: \(English.sample(names, limit: 5))."
    case .zeroPrices(let count, let first):
      "A price of zero is taken as missing on \(English.count(count, "row")), first at \(first)."
    case .skippedColumns(let names):
      "Left out, as no period of their own: \(English.sample(names, limit: 5))."
    case .localMidnights:
      "The times are local midnights written in UTC, so each is dated the next day."
    case .liveRow:
      "The latest row is a live quote, and replaces the row for its own day, week or month."
    }
  }
}

extension Place.Unit {
  var word: String { rawValue }
}

extension PeriodLength {
  fileprivate var word: String {
    switch self {
    case .day: "day"
    case .week: "week"
    case .month: "month"
    case .quarter: "quarter"
    case .half: "half-year"
    case .year: "year"
    }
  }
}

extension DateOrder {
  fileprivate var words: String {
    self == .dmy ? "day first" : self == .mdy ? "month first" : "year first"
  }
}

extension Report.SkipReason {
  package var words: String {
    switch self {
    case .preamble: "text before the data"
    case .blank: "blank"
    case .comment: "a comment"
    case .repeatedHeader: "the header again"
    case .text: "text that is not data"
    case .total: "a total"
    case .event: "a dividend or split, not a price"
    case .doubted: "data that may be wrong"
    case .otherPeriod(let length):
      "another length of period than the \(length.word)s, which are read"
    case .bad(let cause): cause.problem
    }
  }
}

extension Report.Reason {
  package var words: String {
    switch self {
    case .heading: "by its heading"
    case .content: "by what it holds"
    case .behaviour: "by how its values behave"
    case .option: "as asked"
    case .unused: "not used"
    }
  }
}

extension Delimiter {
  package static let named: KeyValuePairs<String, Delimiter> = [
    "comma": .comma, "semicolon": .semicolon, "tab": .tab, "bar": .bar, "space": .spaces,
  ]

  package var name: String {
    if let known = Self.named.first(where: { $0.value == self }) { return known.key }
    guard case .byte(let byte) = self else { return "" }
    return String(Unicode.Scalar(byte)).printable
  }
}

extension Import {
  /// How the file was read, one fact to a line, the most telling first.
  package var explanation: [String] {
    var lines = series.prefix(20).map(Self.line)
    if series.count > 20 { lines.append("And \(series.count - 20) more series.") }
    lines += report.warnings.map { "Warning: \($0)" }
    lines.append(formatLine)
    lines.append(
      report.header.map { $0.number == 0 ? "Names come from the keys." : "Header at \($0)." }
        ?? "No header.")
    if report.isTransposed {
      lines.append("Dates run across the columns, and each row is a series.")
    }
    for column in report.columns {
      guard let role = column.role else { continue }
      let name = column.name.isEmpty ? "" : ", \(English.quoted(column.name)),"
      let what = role == .adjustedClose ? "adjusted close" : role.rawValue
      lines.append("Column \(column.number)\(name) is the \(what), \(column.reason.words).")
    }
    let unused = report.columns.filter { $0.role == nil }.map {
      $0.name.isEmpty ? "column \($0.number)" : $0.name
    }
    if !unused.isEmpty { lines.append("Not used: \(English.sample(unused)).") }
    if series.first?.domain.isDated == true || report.order == .descending {
      let order =
        [RowOrder.ascending: "oldest first", .descending: "newest first"][report.order]
        ?? "in no order"
      lines.append(
        "Rows are \(order)\(report.dateOrder.map { ", with dates written \($0.words)" } ?? "").")
    }
    lines.append("Numbers have a decimal \(report.decimal.rawValue).")
    for skip in report.skips {
      let span =
        skip.count == 1
        ? "\(skip.first)" : "\(skip.first.unit.rawValue)s \(skip.first.number) to \(skip.last)"
      lines.append("Skipped \(span): \(skip.reason.words).")
    }
    let untold = report.skippedCount - report.skips.reduce(0) { $0 + $1.count }
    return lines + (untold > 0 ? ["Skipped \(English.count(untold, "more row"))."] : [])
  }

  private var formatLine: String {
    let packed = report.isCompressed ? ", compressed" : ""
    return switch report.format {
    case .delimited:
      "Text in \(report.encoding ?? "")\(packed). Delimiter: \(report.delimiter?.name ?? "")."
    case .json: "JSON in \(report.encoding ?? "")\(packed)."
    case .xlsx, .ods: "Workbook, sheet \(English.quoted(report.sheet ?? ""))."
    }
  }

  private static func line(_ series: Series) -> String {
    let (span, absent) = (English.span(of: Study(of: series)), series.domain.missingCount)
    let missing = absent == 0 ? "" : ", \(absent) missing"
    let splits = series.splits.map {
      " A \(English.ratio($0.ratio)) split on \(series.domain.text(of: $0.position)) is "
        + ($0.isAdjusted ? "adjusted for." : "not adjusted for.")
    }
    return "\(series.name.printable): \(English.count(series.count, "point"))\(missing), \(span)."
      + splits.joined()
  }
}
