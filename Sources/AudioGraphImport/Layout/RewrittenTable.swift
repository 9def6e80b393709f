import AudioGraphKit

/// A table with what its author left to the eye written out on every row.
final class RewrittenTable: Table {
  let whole: any Table
  /// How many rows at the top stay as they are.
  let start: Int
  /// Changes a row, given the row above as it was rewritten.
  let rewrite: (inout StoredRow, _ above: StoredRow) -> Void
  var isSparse: Bool { whole.isSparse }

  init(
    whole: any Table, start: Int, rewrite: @escaping (inout StoredRow, _ above: StoredRow) -> Void
  ) { (self.whole, self.start, self.rewrite) = (whole, start, rewrite) }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    var (seen, buffer) = (0, RowBuffer())
    var above = StoredRow(place: .line(0), fields: [])
    try whole.scan { row throws(ImportError) in
      seen += 1
      var stored = StoredRow(row)
      guard seen > start, stored.fields.count(where: { !$0.text.isEmpty }) > 0, !stored.isComment
      else { return try visit(row) }
      rewrite(&stored, above)
      above = stored
      for (column, field) in stored.fields.enumerated() {
        buffer.set(column, to: field.text.utf8, isNumber: field.isNumber)
      }
      return try buffer.flush(at: row.place) { rewritten throws(ImportError) in
        try visit(Row(place: row.place, cells: rewritten.cells, flaw: row.flaw))
      }
    }
  }
}

extension Table {
  /// Carries what is written only on a group's first row down its other rows, if the sample has
  /// any such. `levels` are the columns of each level of grouping, outermost first.
  func filledDown(_ levels: [[Int]], _ sample: Sample) -> any Table {
    guard sample.hasBlanks(in: levels) else { return self }
    return RewrittenTable(whole: self, start: sample.start) { row, above in
      for level in levels where level.allSatisfy(row.fields.indices.contains) {
        if level.allSatisfy({ row[$0].text.isEmpty }) {
          for column in level { row.fields[column] = above[column] }
        } else if level.contains(where: { row[$0].text != above[$0].text }) {
          return
        }
      }
    }
  }

  /// Names each row "Leeds in North", where its label alone is shared with others. Nil if no
  /// second column of words tells the rows apart.
  func withWholeLabels(_ layout: Layout, among labels: [String], in language: Language) -> (
    any Table
  )? {
    guard case .labels(let outer, isOrdered: false) = layout.horizontal, layout.group == nil else {
      return nil
    }
    let rows = layout.sample.data
    func distinct(_ columns: [Int]) -> Int {
      Set(rows.map { row in columns.map { row[$0].text.squeezed } }).count
    }
    let count = distinct([outer])
    // What came about is one measure with its plan, as an estimate is with its limits.
    let measures = layout.plans.filter { plan in
      !WordList.extreme.has(Lexicon.key(plan.name ?? ""))
        && !WordList.outturn.has(anyOf: Lexicon.keys(in: plan.name ?? ""))
    }
    guard count < rows.count,
      case let inners = layout.labelColumns.filter({
        layout.sample.kind(of: $0) == .text && distinct([outer, $0]) == rows.count
      }), let inner = inners.first(where: { !layout.sample.isOfCodes($0) }) ?? inners.first,
      // A few labels over several columns of numbers sort the records of a scatter plot, unless they
      // are crossed with a few others.
      measures.count <= 1 || count * 3 > rows.count || distinct([inner]) * 2 <= rows.count
    else { return nil }
    if layout.sample.shareWords(outer, inner) {
      return withLabels(joining: (outer, inner), from: layout.sample.start, in: language)
    }
    // A group has several rows, and a name nearly always one.
    let isNamedFirst = rows.count >= Records.leastRows && count * 4 > rows.count * 3
    var uses: [String: Int] = [:]
    // "District 4" says little without its state, even if there is only one.
    for label in labels where isNamedFirst && !label.contains(where: { $0.isNumber }) {
      uses[label.squeezed, default: 0] += 1
    }
    return RewrittenTable(whole: self, start: layout.sample.start) { row, _ in
      guard max(outer, inner) < row.fields.count, uses[row[outer].text.squeezed] != 1 else {
        return
      }
      let (part, group) = (
        row[isNamedFirst ? outer : inner].text, row[isNamedFirst ? inner : outer].text
      )
      let both = Message("import-label", ["part": .text(part), "group": .text(group)])
      row.fields[outer] = Field(
        text: part.isEmpty
          ? group : group.isEmpty || part.hasSuffix(", " + group) ? part : language.text(both))
    }
  }

  /// Names each row "Ward 3", where rows are numbered under the name of a thing and their figures do
  /// not follow on, as they would along an axis. Nil if they are not.
  func withNumberedNames(_ sample: Sample, _ header: Header) -> (any Table)? {
    let (heading, figures) = (header.names[0], sample.kinds.indices.dropFirst())
    let isFew = sample.data.count < Records.leastRows
    // A few values follow on by chance, unless they do so twice as closely.
    let likeness: Double = isFew ? 0.5 : 1
    guard figures.count > (isFew ? 0 : 1), figures.allSatisfy({ sample.kind(of: $0) == .number }),
      sample.isNumbered, header.readings.allSatisfy({ $0?.role ?? .other == .other }),
      heading.count > 2, !HeadingSense.isCode(heading) || (isFew && heading.words.count > 1),
      !HeadingSense.isAxis(heading), !HeadingSense.isVague(heading),
      !figures.contains(where: { Column(sample.numbers(in: $0)).followsOn(within: likeness) }
      )
    else { return nil }
    return RewrittenTable(whole: self, start: sample.start) { row, _ in
      if let number = row[0].whole { row.fields[0] = Field(text: "\(heading) \(number)") }
    }
  }

  /// Names each row "Uptime (%)", where rows are in different units. Nil if they are not named.
  func withUnitsInLabels(_ layout: Layout, of drafts: [Draft]) -> (any Table)? {
    guard drafts.contains(where: { $0.hasRowUnits }), let label = layout.rowNames else {
      return nil
    }
    let stated = drafts.compactMap { $0.change?.column }.first
    let mixed = layout.plans.filter { $0.hasRowUnits }.map { $0.column }
    return RewrittenTable(whole: self, start: layout.sample.start) { row, _ in
      let unit = stated.map { row[$0].text } ?? Layout.units(of: row, in: mixed).first ?? ""
      guard label < row.fields.count, !unit.isEmpty, !row[label].text.includes(unit + ")")
      else { return }
      row.fields[label] = Field(text: "\(row[label].text) (\(unit))")
    }
  }

  /// Names each row by two of its columns, in the place of the first.
  func withLabels(joining pair: (Int, Int), from start: Int, in language: Language) -> any Table {
    RewrittenTable(whole: self, start: start) { row, _ in
      guard max(pair.0, pair.1) < row.fields.count else { return }
      let both: [Message] = [.text(row[pair.0].text), .text(row[pair.1].text)]
      row.fields[pair.0] = Field(
        text: language.text(Message("import-pair", ["first": both[0], "second": both[1]])))
    }
  }

  /// Gives each row its whole period, where a year, a date or a label is written once for several
  /// rows, or stands beside its quarters, months or weeks. Nil if each row has it already.
  func withWholePeriods(_ sample: Sample, _ header: Header) -> (any Table)? {
    let columns = header.names.indices.prefix(12)
    func periods(_ column: Int) -> [PeriodLabel] {
      let fields = sample.fields(in: column)
      let found = fields.compactMap { PeriodLabel($0.text) }
      return found.count * 3 >= fields.count * 2 ? found : []
    }
    let year = columns.first { column in
      guard !sample.kinds.contains(.date),
        header.role(column) == .year || sample.kind(of: column) == .text || column == 0
      else { return false }
      let found = periods(column)
      return !found.isEmpty && found.allSatisfy { $0.span == .year }
    }
    // Numbered months are dates, unless their year is not the calendar's.
    func isNumbered(_ column: Int, in year: Int) -> Bool {
      guard header.role(column) == .month else { return header.role(column) == .week }
      return LabelOrder.areOfOtherYears(
        sample.data.compactMap { PeriodLabel("\($0[year].text) month \($0[column].text)") })
    }
    if let year, !columns.contains(where: { header.role($0) == .day }),
      let part = columns.first(where: { column in
        sample.kind(of: column) == .number && isNumbered(column, in: year)
          || periods(column).first.map { $0.year == nil && $0.span > .day } == true
            && periods(column).count * 2 > sample.data.count
      })
    {
      let unit = sample.kind(of: part) == .number ? header.names[part] + " " : ""
      return RewrittenTable(whole: filledDown([[year]], sample), start: sample.start) { row, _ in
        guard max(year, part) < row.fields.count else { return }
        row.fields[part] = Field(
          text: "\(row[year].unflagged.text) \(unit)\(row[part].text)".trimmed)
        row.fields[year] = Field(text: "")
      }
    }
    if let dated = withYearsCarriedDown(sample) { return dated }
    // One row with no date is a fault. Many, each with something else to place it, are a style.
    // A label that is written more than once is not left to the eye.
    let isOuterLabel =
      sample.kind(of: 0) == .text && sample.kind(of: 1) == .text
      && sample.data.allSatisfy { !$0[1].text.isEmpty || Totals.isNamed(by: $0[0].text) }
      && Set(sample.fields(in: 0).map { $0.text }).count == sample.fields(in: 0).count
    guard let lead = sample.kinds.firstIndex(of: .date) ?? year ?? (isOuterLabel ? 0 : nil),
      !sample.data[0][lead].text.isEmpty,
      sample.fields(in: lead).count * 3 <= sample.data.count * 2,
      sample.kinds.count(where: { $0 == .date }) < 2,
      columns.contains(where: {
        $0 != lead
          && ([.text, .time].contains(sample.kind(of: $0))
            || Horizontal.timeRoles.contains(header.role($0)))
      })
    else { return nil }
    return filledDown([[lead]], sample)
  }

  /// Gives "Feb" the year of the "Jan 2024" above it, where only the first row of each year has one.
  private func withYearsCarriedDown(_ sample: Sample) -> (any Table)? {
    let all = sample.fields(in: 0).compactMap { PeriodLabel($0.text) }
    guard all.count == sample.data.count, all.first?.year != nil,
      all.contains(where: { $0.year == nil }),
      [.month, .quarter].contains(all[0].span), all[0].isSortable,
      zip(all, all.dropFirst()).allSatisfy({
        $1.span == $0.span && ($1.year != nil || $1.place > $0.place)
      })
    else { return nil }
    return RewrittenTable(whole: self, start: sample.start) { row, above in
      guard let own = PeriodLabel(row[0].text), own.year == nil,
        let before = PeriodLabel(above[0].text), before.place < own.place, let year = before.year
      else { return }
      row.fields[0] = Field(text: "\(row[0].text) \(year)")
    }
  }
}

extension Sample {
  /// Returns the share of a column's steps that go up by one, or 0 if there are too few to tell.
  func runs(in column: Int) -> Double {
    let numbers = data.map { $0[column].whole }
    let steps = zip(numbers, numbers.dropFirst()).compactMap { from, to in
      from.flatMap { from in to.map { $0 &- from } }
    }
    let hasFractions = self.numbers(in: column).contains { $0 != $0.rounded() }
    return hasFractions || steps.count + 1 < Records.leastRows
      ? 0 : Double(steps.count { $0 == 1 }) / Double(steps.count)
  }

  /// Whether the first column goes one way in whole numbers that are no years. Its steps are mostly of
  /// one, unless it is short and beside several others.
  fileprivate var isNumbered: Bool {
    let numbers = fields(in: 0).compactMap { $0.whole }
    let steps = zip(numbers, numbers.dropFirst()).map { $1 &- $0 }
    return numbers.count == data.count && steps.count > 3
      && (steps.allSatisfy { $0 > 0 } || steps.allSatisfy { $0 < 0 })
      && (steps.count { $0.magnitude == 1 } * 2 > steps.count
        || (numbers.count < Records.leastRows && kinds.count > 2 && steps[0] > 0))
      && !numbers.allSatisfy { Figures.isYear(Int(clamping: $0)) }
  }

  /// Whether some row has nothing in all the columns of some level.
  func hasBlanks(in levels: [[Int]]) -> Bool {
    levels.contains { level in data.contains { row in level.allSatisfy { row[$0].text.isEmpty } } }
  }

  /// Whether two columns hold much the same names, as those of home and away sides do.
  func shareWords(_ left: Int, _ right: Int) -> Bool {
    let names = [left, right].map { Set(fields(in: $0).map { $0.text.squeezed }) }
    return kind(of: left) == .text && kind(of: right) == .text
      && names[0].intersection(names[1]).count * 3 > names[0].count
  }
}
