import AudioGraphKit

/// Which columns of a table hold what.
struct Layout {
  /// The columns that make one series, or one for each symbol of a long file.
  struct Plan {
    let column: Int
    let role: Role?
    /// Its name among several, if it has one.
    var name: String?
    var extras: [(role: Role, column: Int)] = []
    /// The sample had nothing in this column, which may yet turn out to hold text.
    var isTentative: Bool = false
    /// Whether letters after its numbers are units, as in "5 b", and not statistical flags.
    var hasUnitLetters: Bool = false
    /// Whether the unit in each of its cells is that of the row alone.
    var hasRowUnits: Bool = false
    /// Whether it prices things in pounds, and the cheapest in pence.
    var isInPounds: Bool = false
    /// The unit that an "m" after its numbers stands for, if that is not millions.
    var meaningOfM: String?
  }

  let header: Header
  private(set) var horizontal: Horizontal
  /// The horizontal column, if its labels are numbers on an axis.
  let axis: Int?
  private(set) var plans: [Plan] = []
  /// The column that says which series a row belongs to.
  private(set) var group: Int?
  /// Further columns that do, as a country's rows are parted by product.
  private(set) var subgroups: [Int] = []
  private(set) var nameColumn: Int?
  private(set) var currencyColumn: Int?
  private(set) var unitColumn: Int?
  /// The column that says whether a row's values are thousands, millions or the like.
  private(set) var multipleColumn: Int?
  var reason: Report.Reason = .heading
  /// The fewest and most fields that a row may have.
  private(set) var widths: ClosedRange<Int> = 0...0
  /// Where each column came from, in a table that was turned.
  var places: [Int: Place] = [:]
  /// The unit that its row gave each such column.
  var units: [Int: String] = [:]
  var facets: [Int: Facet] = [:]
  let sample: Sample

  init(_ sample: Sample, header: Header, options: ImportOptions) throws(ImportError) {
    (self.sample, self.header) = (sample, header)
    var x: Int?
    if let name = options.x { x = try Self.columns(called: name, in: header)[0] }
    // The first box's records may fill the whole sample.
    if x == nil, options.kind == .box, sample.kind(of: 0) == .text { x = 0 }
    // The x of a scatter plot is one more column of values.
    let isPaired = options.kind == .scatter && x.map(sample.kind(of:)) == .number
    let usual = Horizontal(sample, header, chosen: isPaired ? nil : x)
    axis = Self.axis(sample, header, usual, options)
    let horizontal = axis.map { .labels($0, isOrdered: true) } ?? usual
    self.horizontal = horizontal
    let free = header.names.indices.filter { !horizontal.columns.contains($0) }
    func first(_ role: Role) -> Int? {
      free.first { header.role($0) == role && sample.kind(of: $0) != .empty }
    }
    (nameColumn, currencyColumn) = (first(.name), first(.currency))
    unitColumn = free.first { header.role($0) == .unit && sample.kind(of: $0) == .text }
    // Years that are too ancient to be dates are labels.
    let isYearly = horizontal.columns.contains {
      header.role($0) == .year && sample.kind(of: $0) == .number
    }
    if horizontal.isDated || isYearly { group = first(.symbol) ?? nameColumn }
    // A race's times look like an axis, along which its places would only rise.
    let isRace =
      if case .labels(2..., isOrdered: true) = horizontal { header.numbersNames(in: sample) } else {
        false
      }
    let candidates = free.filter {
      ![group, nameColumn, currencyColumn].contains($0)
        && !header.isOfAccountNumbers($0, in: sample) && !header.isIdentifier($0, in: sample)
        && !(horizontal.isDated && StatusColumn($0, sample, header)?.isTicked == true)
        && !(isRace && sample.kind(of: $0) == .number)
    }
    if let name = options.column {
      reason = .option
      plans = try Self.columns(called: name, in: header).map { plan($0, among: candidates) }
    } else {
      plans = priced(candidates)
      if plans.count == 1, let column = extended(plans[0].column, among: candidates) {
        (reason, plans) = (.content, [Plan(column: column, role: nil, name: header.names[column])])
      }
      if plans.isEmpty { plans = guessed(candidates) }
    }
    guard !plans.isEmpty else {
      let codes = free.first { header.isIdentifier($0, in: sample) }
      throw ImportError(
        sample.unreadFigure ?? codes.map { .onlyIdentifiers(in: header.heading($0)) } ?? .noNumbers)
    }
    if let columns = columns(for: options, x: x) {
      take(columns)
      if horizontal.columns.contains(where: columns.contains) { takeAsRecords() }
    }
    // After a quantity that is not charted, it is the unit of that.
    if let column = unitColumn, column > 0,
      !plans.contains(where: { $0.column == column - 1 }),
      Words(header.names[column - 1]).has(.quantity)
    {
      unitColumn = nil
    }
    unitColumn = unitColumn ?? cadenceColumn
    if plans.count == 1, let column = free.first(where: isOfMultiples) {
      let units = free.first {
        header.role($0) == .unit && sample.kind(of: $0) == .text && $0 != column
      }
      // A multiple that is also stated elsewhere must not be taken twice.
      let stated =
        [header.names[plans[0].column], header.metadata.unit ?? "", header.metadata.title ?? ""]
        + ([plans[0].column] + (units.map { [$0] } ?? [])).flatMap {
          sample.fields(in: $0).map { $0.text }
        }
      if !stated.contains(where: { Lexicon.keys(in: $0).contains { WordList.multiple($0) != nil } })
      {
        (multipleColumn, unitColumn) = (column, units)
      }
    }
    measure()
    for index in plans.indices { plans[index].isInPounds = hasPence(among: plans[index].column) }
    let mixed = columnsOfRowUnits
    for index in plans.indices {
      plans[index].hasUnitLetters = hasUnitLetters(plans[index])
      plans[index].meaningOfM = meaningOfM(in: plans[index].column)
      plans[index].hasRowUnits = mixed.contains(plans[index].column)
    }
  }

  func heading(_ column: Int) -> String { header.heading(column) }

  /// Whether a column says only such things as "Millions" and "Units". A column of
  /// units that is all one multiple is the unit of its series.
  private func isOfMultiples(_ column: Int) -> Bool {
    let words = Set(sample.fields(in: column).map { Lexicon.key($0.text) })
    let isHeaded = WordList.multiplier.has(anyOf: Lexicon.keys(in: header.names[column]))
    // Statistical offices give the power of ten, beside a column that is headed as the value.
    guard sample.kind(of: column) == .text else {
      return isHeaded && plans[0].role == .value && !words.isEmpty
        && words.allSatisfy { Self.power(of: $0) != nil }
    }
    return words.allSatisfy { Self.power(of: $0) != nil || Headings.role(of: $0) == .unit }
      && (isHeaded
        || (header.role(column) == .unit
          ? words.count > 1
          : plans[0].role == .value && words.contains { Self.power(of: $0) != nil }))
  }

  /// Returns the power of ten that a cell in a column of multiples stands for.
  static func power(of text: String) -> Int? {
    WordList.multiple(Lexicon.key(text))?.power
      ?? Int(text).flatMap { [0, 3, 6, 9, 12].contains($0) ? $0 : nil }
  }

  /// Columns that might tell series apart, where no heading says so: of words, or of whole numbers
  /// that stand before some other value.
  var labelColumns: [Int] {
    header.names.indices.filter { column in
      guard column != group, column != multipleColumn, !horizontal.columns.contains(column) else {
        return false
      }
      return sample.kind(of: column) == .text
        || (sample.kind(of: column) == .date && !horizontal.isDated)
        || (sample.kind(of: column) == .number && column < plans[plans.count - 1].column
          && sample.fields(in: column).allSatisfy {
            UInt32($0.unflagged.text) != nil || (column == 0 && CellKind($0) == .text)
          })
    }
  }

  var groupColumns: [Int] { (group.map { [$0] } ?? []) + subgroups }

  /// The columns of each level of grouping, outermost first. A code and its name are one level.
  var groupLevels: [[Int]] {
    groupColumns.sorted().map { [$0] + [$0 == group ? nameColumn : nil].compactMap { $0 } }
  }

  /// Makes every row count, whatever dates or labels it shares with others.
  mutating func takeAsRecords(namedBy column: Int? = nil) {
    horizontal = (column ?? recordNames).map { .labels($0, isOrdered: false) } ?? .rowNumbers
    (group, subgroups, nameColumn) = (nil, [], nil)
  }

  mutating func take(_ columns: [Int]) {
    plans = columns.map { Plan(column: $0, role: nil, name: header.names[$0]) }
  }

  mutating func takeAsUnnamed() { horizontal = .rowNumbers }

  mutating func takeAsPeriods(_ column: Int) { horizontal = .labels(column, isOrdered: true) }

  mutating func group(by columns: [Int]) {
    subgroups = group == nil ? Array(columns.dropFirst()) : columns
    group = group ?? columns.first
    plans.removeAll { columns.contains($0.column) }
    if nameColumn.map(subgroups.contains) == true { nameColumn = nil }
  }

  private func meaningOfM(in column: Int) -> String? {
    let word = Lexicon.key(Headings.words(of: header.names[column]).last ?? "")
    let cells = sample.fields(in: column).map { $0.text }
    guard cells.contains(where: { $0.last == "m" && !$0.hasSuffix("km") }) else { return nil }
    if WordList.duration.has(word) { return "minutes" }
    return WordList.length.has(word)
      || cells.contains { $0.hasSuffix("km") } ? "m" : nil
  }

  private func hasUnitLetters(_ plan: Plan) -> Bool {
    let endings = sample.data.compactMap { $0[plan.column].text.utf8.last }.filter {
      $0.isDigit || $0.isLetter
    }
    let pence = endings.count { $0 == "p" }
    return plan.isInPounds || endings.contains { "kKmMT".utf8.contains($0) }
      || endings.count { "bB".utf8.contains($0) } * 2 > endings.count
      || pence * (plan.role?.isPrice == true ? 2 : 1) >= endings.count
  }

  /// Keeps only the named series of a wide file. Returns false if it has none of them.
  mutating func keep(_ names: [String]) -> Bool {
    let wanted = Set(names.map { $0.printable.lowercased() })
    plans = plans.filter { wanted.contains($0.name?.lowercased() ?? "") }
    return !plans.isEmpty
  }

  static func columns(called name: String, in header: Header) throws(ImportError) -> [Int] {
    let (all, wanted) = (header.names.indices, name.printable.lowercased())
    let role = Headings.role(of: name)
    let found = [
      all.filter {
        [header.names[$0], header.written[$0]].contains { $0?.lowercased() == wanted }
      },
      all.filter { role != nil && role != .other && header.readings[$0]?.role == role },
      all.filter { String($0 + 1) == wanted },
      all.filter { header.names[$0].withoutSource.lowercased() == wanted },
    ]
    if let columns = found.first(where: { !$0.isEmpty }) {
      let qualified = columns.filter { header.readings[$0]?.qualifier != nil }
      return qualified.count == columns.count
        ? columns : [columns.first { !qualified.contains($0) } ?? columns[0]]
    }
    let known = all.map { header.names[$0].isEmpty ? String($0 + 1) : header.names[$0] }
    throw ImportError(.unknownName(.column, name, known: known))
  }

  private mutating func measure() {
    let counts = sample.data.map { $0.fields.count }
    let usual = counts.mostCommon ?? 0
    let named = header.width.map { width in
      (header.names.prefix(width).lastIndex { !$0.isEmpty } ?? 0) + 1
    }
    let needed = (plans.map { $0.column } + horizontal.columns).max() ?? 0
    let full = named.map { counts.contains($0) || counts.count < 3 ? $0 : min($0, usual) } ?? usual
    // Some programs leave out the empty fields at the end of every row that has them.
    let isRagged = counts.count { $0 < full && $0 > needed } >= max(3, counts.count / 10)
    var least = isRagged ? needed + 1 : max(full, needed + 1)
    // An editor trims the tabs that end a line. Only the last row can have been cut off.
    if header.isTabbed, plans.count > 1, let shortest = counts.dropLast().min(),
      shortest > plans[0].column
    {
      least = min(least, shortest)
    }
    widths = least...max(least, header.width ?? usual)
  }
}
