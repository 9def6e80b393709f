import AudioGraphKit

/// A table whose periods run across its columns, turned so that they run down.
struct Transposition {
  let table: StoredTable
  /// The row that each column came from.
  private(set) var places: [Int: Place] = [:]
  /// The file's own headings of its figures, squeezed, and the row that follows them.
  let headings: (names: [String], end: Int)
  /// The headings of columns among the periods that are none, such as totals.
  let leftOut: [String]
  /// What a column of units or multiples says of each.
  private(set) var units: [Int: String] = [:]
  private(set) var facets: [Int: Facet] = [:]
  /// The rows above the periods, and any words that all the periods or all the rows have in common.
  let preamble: [StoredRow]
  /// The heading of the rows' names, if one column has them.
  let corner: String?
  /// The heading of the first column that tells every row apart.
  let namesHeading: String?

  /// Returns nil unless a row of the sample is a run of periods, with no dates under them.
  init?(_ source: any Table, sample: Sample) throws(ImportError) {
    let rows = sample.rows
    // Lines of title with empty cells after them look like rows whose values are missing.
    let numbered = sample.data.first { $0.fields.contains { CellKind($0) == .number } }
    let figures = rows.firstIndex { $0.place == numbered?.place } ?? sample.start
    guard !sample.kinds.contains(.date) || sample.data.count < 3,
      let (index, top, columns) = rows.indices.prefix(figures + 1).lazy.compactMap({ index in
        Self.periods(at: index, of: rows)
      }).first,
      let next = rows.dropFirst(index + 1).first(where: { !$0.isBlank }),
      !columns.contains(where: { CellKind(next[$0]) == .date }), CellKind(next[0]) != .date,
      // Years over a row of words head its parts.
      !columns.allSatisfy({ CellKind(next[$0]) == .text && Self.isYear(top[$0]) }),
      // Years under headings of their own, with more below, are values.
      index == 0
        || !columns.allSatisfy({ Self.isYear(next[$0]) && CellKind(rows[index - 1][$0]) == .text }),
      // Rows with only numbers for names are no series, whatever "y1" and "y2" may be.
      !(CellKind(next[0]) == .number
        && ([[], ["x"]].contains(Lexicon.keys(in: top[0].text))
          || sample.fields(in: 0).contains { $0.whole == nil })
        && columns.allSatisfy { HeadingSense.firstYear(in: top[$0].text) == nil }),
      // Years down the side and months across are a grid, with time running both ways.
      !rows.dropFirst(index + 1).prefix(2).allSatisfy({ PeriodLabel($0[0].text)?.year != nil })
    else { return nil }
    let (first, end) = (columns[0], columns[columns.count - 1] + 1)
    var body: [StoredRow] = []
    // A group's name may have a row to itself.
    var group: String?
    try source.scan(from: index + 1) { row throws(ImportError) in
      if row.flaw == .openQuote { throw ImportError(.openQuote, at: row.place) }
      guard columns.contains(where: { !row[$0].isEmpty }) else {
        if first > 1, !row[0].isEmpty { group = row[0].text }
        return true
      }
      guard source.isSparse || row.cells.count >= end else {
        throw ImportError(.tooFewFields(found: row.cells.count, expected: end), at: row.place)
      }
      // No separator can have shifted a sheet's cells, so words beyond its headings are notes.
      let beyond = row.cells.indices.dropFirst(top.fields.count).filter { !row[$0].isEmpty }
      guard beyond.allSatisfy({ source.isSparse && NumberText(row[$0]) == nil }) else {
        throw ImportError(
          .tooManyFields(found: row.cells.count, expected: top.fields.count), at: row.place)
      }
      guard body.count < Limits.series else { throw ImportError(.limit(.series)) }
      body.append(StoredRow(row))
      if let group, row[0].isEmpty { body[body.count - 1].fields[0] = Field(text: group) }
      group = nil
      return true
    }
    let labelCount = Self.labelCount(of: body, under: top, before: first)
    let names = Self.names(of: body, in: 0..<labelCount).map { Field(text: $0) }
    let marks = Set(columns.map { Flag.split(top[$0].text)?.flag.text ?? "" })
    let unit = marks.first.flatMap {
      marks.count == 1 && (Quantity.isOnlyUnit($0) || Quantity($0).multiple != nil) ? $0 : nil
    }
    let turned = columns.map { column in
      StoredRow(
        place: Place(unit: .column, number: column + 1),
        fields: [Field(text: (unit == nil ? top[column] : top[column].unflagged).text)]
          + body.map { $0[column] })
    }
    table = StoredTable(
      rows: [StoredRow(place: top.place, fields: [Field(text: "Date")] + names)] + turned)
    headings = (top.fields.dropFirst(labelCount).map { $0.text.squeezed }, index + 1)
    corner = labelCount == 1 ? top[0].text.printable : nil
    namesHeading = (0..<labelCount).first { column in
      Set(body.map { $0[column].text }).count == body.count
    }.map { top[$0].text }
    let kept = Set(columns)
    leftOut = top.fields.indices.dropFirst(labelCount).filter { !kept.contains($0) }
      .compactMap { column in
        let hasFigures = body.contains { CellKind($0[column]) == .number }
        return top[column].text.isEmpty ? (hasFigures ? String(column + 1) : nil) : top[column].text
      }
    let measuring = (1..<max(1, labelCount)).filter { Self.isOfUnits(top[$0].text) }
    let shared = (0..<labelCount).filter { column in
      body.count > 1 && !measuring.contains(column) && body[0][column].text.words.count > 1
        && body.allSatisfy { $0[column].text == body[0][column].text }
    }
    preamble =
      rows.prefix(index).filter { Self.periodColumns(of: $0) == nil }
      + (shared.map { body[0][$0].text } + [unit].compactMap { $0 }).map {
        StoredRow(place: top.place, fields: [Field(text: $0)])
      }
    for (column, row) in body.enumerated() {
      places[column + 1] = row.place
      let cells = measuring.map { row[$0].text.printable }.filter {
        !$0.isEmpty && !Self.isOfUnits($0)
      }
      let parts =
        cells.filter { Layout.power(of: $0) != nil } + cells.filter { Layout.power(of: $0) == nil }
      units[column + 1] = parts.isEmpty ? nil : parts.joined(separator: " ")
    }
    let measured = (0..<labelCount).filter { column in
      body.contains { HeadingSense.isOfMeasures(top[column].text, such: $0[column].text) }
    }
    if let own = measured.first, Set(body.map { $0[own].text }).count > 1 {
      let rest = (0..<labelCount).filter { !measured.contains($0) && !measuring.contains($0) }
      for (column, place) in Self.names(of: body, in: rest).enumerated() where !place.isEmpty {
        facets[column + 1] = Facet(
          place: place.printable, measure: body[column][own].text.printable)
      }
    }
    // A bare "kg" is as often what a price is for.
    let stated = units.values.map { Quantity("(\($0))") }
    if !stated.contains(where: { $0.multiple != nil || $0.kind == .percentage }) { units = [:] }
  }

  private static func isOfUnits(_ heading: String) -> Bool {
    Headings.role(of: heading) == .unit
      || WordList.multiplier.has(anyOf: Lexicon.keys(in: heading))
  }

  /// Figures may come before the periods too, as those of the last twelve months do.
  private static func labelCount(of body: [StoredRow], under top: StoredRow, before first: Int)
    -> Int
  {
    let last = (0..<first).last { column in
      let kinds = body.map { CellKind($0[column]) }
      return column == 0 || kinds.contains(.text) || !kinds.contains(.number)
        || (HeadingSense.isCode(top[column].text)
          && body.allSatisfy { !$0[column].text.contains(".") })
    }
    guard let last, Set(names(of: body, in: 0..<last + 1)).count == body.count else { return first }
    return last + 1
  }

  /// Names rows by the first column that tells the most apart, and by more if that is not all.
  private static func names(of body: [StoredRow], in columns: some Sequence<Int>) -> [String] {
    var labels = columns.map { column in body.map { $0[column].text } }
    // A name on its group's first row holds for the rest.
    for column in labels.indices.dropLast() {
      for row in body.indices.dropFirst() where labels[column][row].isEmpty {
        labels[column][row] = labels[column][row - 1]
      }
    }
    let spreads = labels.map { Set($0).count }
    // Words come before numbers that tell the rows apart as well.
    let worded = labels.indices.first { column in
      labels[column].allSatisfy { Int64($0) == nil } && spreads[column] == body.count
    }
    guard let naming = worded ?? spreads.max().flatMap(spreads.firstIndex) else {
      return body.map { _ in "" }
    }
    guard spreads[naming] < body.count else { return labels[naming] }
    var names = body.map { _ in "" }
    // Among several parts of a name, a code says nothing beside what it stands for.
    func isSpelledOut(_ column: Int) -> Bool {
      Sample.areCodes(labels[column])
        && labels.indices.contains { other in
          !Sample.areCodes(labels[other]) && spreads[other] == spreads[column]
            && Set(zip(labels[column], labels[other]).map { [$0, $1] }).count == spreads[column]
        }
    }
    for column in labels.indices
    where (spreads[column] > 1 || column == naming) && !isSpelledOut(column) {
      let longer = zip(names, labels[column]).map { $0.isEmpty ? $1 : "\($0), \($1)" }
      if Set(longer).count > Set(names).count || names[0].isEmpty { names = longer }
    }
    return names
  }

  /// Returns the periods of a row, or of it and the next where years stand over their parts.
  private static func periods(at index: Int, of rows: [StoredRow])
    -> (last: Int, headings: StoredRow, columns: [Int])?
  {
    let row = rows[index]
    if index + 1 < rows.count, row.fields.dropFirst().contains(where: isYear) {
      var (joined, year) = (rows[index + 1], "")
      var parts = 0
      for column in joined.fields.indices.dropFirst() {
        if !row[column].text.isEmpty {
          year = isYear(row[column]) ? row[column].unflagged.text : ""
        }
        let part = PeriodLabel(joined[column].text)
        if part != nil, part?.year == nil, !year.isEmpty { parts += 1 }
        if part != nil { joined.fields[column].text = "\(year) \(joined[column].text)".trimmed }
      }
      if parts > 1, let columns = periodColumns(of: joined) { return (index + 1, joined, columns) }
    }
    return periodColumns(of: row).map { (index, row, $0) }
  }

  private static func isYear(_ field: Field) -> Bool { PeriodLabel(field.text)?.span == .year }

  private static func periodColumns(of row: StoredRow) -> [Int]? {
    let fields = row.fields.map { $0.unflagged }
    let kinds = fields.map(CellKind.init)
    let columns = fields.indices.filter { column in
      kinds[column] == .date || PeriodLabel(fields[column].text)?.isWeekday == false
        || fields[column].withCell(NumericDate.monthAndShortYear.moment) != nil
    }
    // Beside a median, Q1 and Q3 are quartiles, and beside Q5 they are fifths or questions.
    guard columns.count >= 2, let first = columns.first,
      !fields.contains(where: { $0.text.folded == "q5" }),
      !fields.contains(where: { $0.text.folded == "median" }) || columns.count > 3
    else { return nil }
    // "1 Day, 1 Week, 1 Month" are lengths of time, which do not follow one another.
    let yearless = columns.compactMap { PeriodLabel(fields[$0].text) }.filter { $0.year == nil }
    if yearless.count == columns.count, Set(yearless.map { $0.place }).count == 1,
      Set(yearless.map { $0.span }).count > 1
    {
      return nil
    }
    let written = kinds[first...].count { $0 != .empty }
    let years = columns.compactMap { Int16(fields[$0].text).map { Int($0) } }
    let steps = zip(years, years.dropFirst()).map { $1 - $0 }
    // A code may give each year again, as in "1990 [YR1990]".
    let areCoded = columns.allSatisfy {
      Flag.split(row[$0].text)?.flag.text.includes(fields[$0].text) == true
    }
    // Numbers are years only if they look like nothing else.
    guard columns.count * 2 >= written, years.allSatisfy((1700...2100).contains),
      kinds.count(where: { $0 == .number }) == columns.count(where: { kinds[$0] == .number }),
      areCoded
        || [1, -1].contains(where: { way in
          steps.allSatisfy { (1...NumericDate.longestStep).contains(way * $0) }
        }),
      first > 0 || years.isEmpty || (years.count == written && years.count > 2)
    else { return nil }
    // With a period in the first column, any word among them makes it a row of data.
    return first > 0 || columns.count == written || columns.count > 2 ? columns : nil
  }
}
