/// What to say of a table of labels by labels: bars in groups, a stack or a grid.
///
/// Its rows are ranked in one key column: the total, the latest period, or the usual highest.
struct TableOutline {
  /// How many columns, exceptions or tied rows one sentence names.
  static let few: Int = 3
  /// A value or a move of less than this share of the greatest is not seen beside it.
  static let trifle: Double = 0.02
  /// A column with more values than this is a measure, however many rows share them.
  private static let mostGrades: Int = 24
  /// A listener keeps about a dozen numbers.
  static let mostFigures: Int = 12

  let table: Crosstab
  let rows: [Standing]
  let columns: [Standing]
  /// The columns that are periods, and not forecasts, or nil if the columns are not time.
  let known: Range<Int>?
  /// Whether the values of one row can be compared.
  let isComparable: Bool
  let yardsticks: Yardsticks?
  /// Whether each row is in a unit of its own, and so no rival of the others.
  let hasRowUnits: Bool
  let areWholes: Bool
  /// Whether they are also so alike in size that they can be taken for one measure.
  let areAlike: Bool
  /// Whether they count one thing, in sizes too unlike to be averaged.
  let areTallies: Bool
  let subjects: [Subject]
  let kind: ChartKind
  private let studies: [Study]
  private let subject: Subject
  let places: [TableFact.Place]
  /// Columns that stand beside some periods, or beside the parts of a whole.
  private let untold: [String]
  /// Whether the columns are the sums of the two sides of a scale.
  private let areSided: Bool
  /// The table with the zeros that are taken to stand for no value.
  private let written: Crosstab
  /// What the periods are of, where they are a few columns among many.
  private let measure: String?
  /// Whether it has a name of its own. A list of its columns would only delay the first fact.
  private let isNamed: Bool

  init(_ read: [Study], as kind: ChartKind, about subject: Subject) {
    let all = read.asPercentages ?? read
    var given = Crosstab(all)
    let hasRowUnits = read.contains { $0.whole.hasRowUnits }
    self.hasRowUnits = hasRowUnits
    let runsDown = all.allSatisfy { $0.isInTime } && all.unlikeUnits == nil && given.rows.count > 1
    let dated = runsDown || kind == .stack ? nil : all.datedColumns
    let sides = runsDown ? nil : all.sides
    let studies =
      sides?.sums ?? dated.map { $0.map { $0.study } }
      ?? (runsDown || kind == .stack
        ? nil : all.firstAccount ?? all.wholeColumns ?? all.partColumns ?? all.withoutFlags)
      ?? all
    if studies.count < all.count || dated != nil { given = Crosstab(studies) }
    if let dated { given.columns = dated.map { $0.period } }
    areSided = sides != nil
    untold =
      sides?.neither
      ?? all.map { $0.series.name }.filter { name in
        studies.count < all.count && !studies.contains { $0.series.name == name }
      }
    measure = dated.flatMap { $0.count * 2 > all.count ? nil : $0[0].stem }.flatMap {
      $0.isEmpty || subject.name.folded.includes($0.folded) ? nil : $0
    }
    isNamed =
      all.count < Self.few || subject.naming == nil || !subject.name.hasPrefix(all[0].series.name)
    given.columns = given.columns.map { String($0.map { $0 == "_" ? " " : $0 }) }
    let (model, isTimed) = (studies[0], runsDown || dated != nil)
    let isWide =
      !isTimed && kind != .stack && studies.unlikeUnits == nil && !hasRowUnits
      && (given.isBetterTurned(in: model.series.measure)
        || (given.rows.count <= Yardsticks.mostColumns && Yardsticks(given.turned) != nil))
      && Yardsticks(given) == nil
    var turning = runsDown || isWide ? given.turned : given
    turning.made.dropTail(sharedBy: turning.rows, saidIn: subject.name)
    turning.made.dropNumbers(from: turning.rows)
    if !hasRowUnits { turning.made.dropAsides(from: turning.rows) }
    let table = turning.withoutStrayZeros
    written = turning
    // Every row has the digits that suit the whole table.
    let extent = Tracks(studies).extent
    let style = ValueStyle(of: model.series, range: extent.upperBound - extent.lowerBound)
    (self.table, self.kind, self.studies) = (table, kind, studies)
    var subject = subject
    subject.labels = table.made
    self.subject = subject
    subjects = table.columns.indices.map { column in
      var subject = (runsDown || isWide ? model : studies[column]).subject
      subject.labels = table.made
      if runsDown || isWide { subject.style = style }
      return subject
    }
    let turned = table.turned
    rows = Standing.of(table.rows, hasTotalApart: model.whole.hasTotalApart) { table.values[$0] }
    let columns = Standing.of(table.columns, fewestParts: kind == .stack ? 1 : 2) {
      turned.values[$0]
    }
    self.columns = isTimed ? columns.map { _ in .part } : columns
    let forecasts = runsDown ? studies.map { $0.forecastCount }.max() ?? 0 : 0
    known = isTimed ? 0..<max(1, table.columns.count - forecasts) : nil
    // The groups of one column are one measure, however far apart.
    let isOneColumn =
      model.series.column != nil && studies.allSatisfy { $0.series.column == model.series.column }
      && studies.unlikeUnits == nil
    let isOneNoun = given.endAlike && studies.unlikeUnits == nil
    areTallies =
      !isTimed && studies.unlikeUnits == nil
      && table.keeping(columns.indices.filter { columns[$0] != .whole }).isOfTallies
      && (studies.count < all.count || !studies.shareAScale || !table.looksOfOneMeasure)
    let isComparable =
      isTimed || isWide || isOneColumn || isOneNoun || areTallies
      || (studies.shareAScale && !given.hasCountsAndFractions
        && Set(given.columns.map(HeadingSense.isRate)).count == 1)
    self.isComparable = isComparable
    let units = subjects.map { $0.measure.notation }
    yardsticks = (isTimed || kind == .stack ? nil : Yardsticks(table)).flatMap { roles in
      roles.marks.allSatisfy { units[$0] == units[roles.figure] } ? roles : nil
    }
    areAlike =
      isComparable
      && (isTimed || isWide || isOneNoun || areTallies || kind == .stack
        || model.series.measure.isPercentage
        || table.rowsAreWholes(in: model.series.measure) || table.looksOfOneMeasure)
    areWholes = isComparable && table.rowsAreWholes(in: model.series.measure)
    let parts = columns.indices.filter { columns[$0] != .whole }.map { turned.values[$0] }
    places = table.columns.indices.map { column in
      let isSum =
        columns[column] == .whole && HeadingSense.hintsAtWhole(table.columns[column])
        && Standing.isSum(turned.values[column], of: parts)
      let isDate = runsDown || (isTimed && HeadingSense.mayBePeriod(table.columns[column]))
      return TableFact.Place(
        name: table.columns[column], kind: isDate ? model.periodKind : isSum ? nil : "category")
    }
  }

  /// `caveats` are of the series as they were read, which may not be those that are shown. Values
  /// that a zoom has cut from a row are not missing.
  func sections(
    _ detail: Summary.Detail, caveats: [Study], points: ClosedRange<Int>, isCut: Bool = false
  ) -> [Section] {
    let key = key
    let ranked = subjects[key]
    func state(_ fact: TableFact, isOpening: Bool = false) -> Statement {
      Statement(
        fact: .bars(.pattern(fact, isOpening: isOpening)), subject: isOpening ? subject : ranked,
        member: 0, points: points)
    }
    func placed(_ all: [Statement]) -> [Statement] {
      all.map { Statement(fact: $0.fact, subject: $0.subject, member: 0, points: points) }
    }
    var figures = 0
    let floor = isComparable ? table.values.joined().compactMap { $0 }.min() : nil
    let facts = facts(detail, columnLimit: Self.few).filter { fact in
      figures += fact.figureCount
      // A whole or a remainder is never lost for want of room.
      if case .values = fact { return true }
      return detail == .full || figures <= Self.mostFigures
    }.withoutRepeatedPlaces(floor: floor ?? .infinity)
    let openings = [facts[0], self.facts(detail, columnLimit: 1)[0]].map {
      state(
        .opening(kind, measure: measure, isNamed: isNamed, areSided ? .sided($0) : $0),
        isOpening: true)
    }
    let (main, others) = caveats.tableCaveats
    let areNamed =
      known == nil && yardsticks == nil && (areWholes || table.columns.count > Self.few)
    let size = TableFact.size(
      rows.count { $0 != .whole },
      columns: table.columns.indices.filter { areNamed && columns[$0] != .whole }.map {
        table.columns[$0]
      },
      whole: !areWholes ? nil : table.wholeOfRows(in: ranked.measure, isExact: true))
    let least = hasRowUnits ? Self.few : 2 * Self.few
    let isTallied = facts.contains { $0.tally?.isPartial == false }
    let isCounted =
      (rows.count { $0 != .whole } > least && yardsticks == nil && !isTallied) || areNamed
    // Of many unlike measures, only one is ranked.
    let isFull = isMixed && table.values.allSatisfy { $0[key] != nil }
    let strayZeros = zip(written.values.joined(), table.values.joined()).count { $0 != $1 }
    let notes =
      (strayZeros > 0 ? [Message("table-zeros", ["count": .count(strayZeros)])] : [])
      + (untold.isEmpty ? [] : [.omitted(columns: untold)])
    let unranked = notes.map { studies[0].state(.caveat(.omitted($0))) }
    let data = (isCut || isFull ? [] : absent) + (isCounted ? [size] : [])
    return detail.sections(
      openings: openings, then: facts.dropFirst().map { state($0) }, main: placed(main),
      data: data.map { state($0) } + placed(unranked + others))
  }

  /// Whether the columns are many unlike measures.
  var isMixed: Bool { !areAlike && table.columns.count > Self.few }

  var measures: [Int] {
    let sunk = sunk
    return columns.places(of: .part).filter {
      !HeadingSense.isIncidental(table.columns[$0]) && !sunk.contains($0)
    }
  }

  /// The columns that are drawn below zero beside others that are above it, as outgoings are. Their
  /// longest bar is their lowest.
  var sunk: [Int] {
    func all(_ holds: (Double) -> Bool) -> [Int] {
      columns.places(of: .part).filter { column in
        table.values.allSatisfy { $0[column].map(holds) != false } && ranks(in: column).count > 1
      }
    }
    let below = known == nil && rows.count >= Self.few ? all { $0 < 0 } : []
    return below.isEmpty || all { $0 > 0 }.isEmpty ? [] : below
  }

  func isLimit(_ column: Int) -> Bool { WordList.extreme.has(Lexicon.key(table.columns[column])) }

  /// The column that the rows are ranked in.
  var key: Int {
    if let yardsticks { return yardsticks.figure }
    if isMixed, let stage = lastStage, !ranks(in: stage).isEmpty { return stage }
    let parts = rows.places(of: .part)
    func isFilled(_ column: Int) -> Bool {
      parts.count { table.values[$0][column] != nil }
        >= min((parts.count + 1) / 2, known == nil ? Self.mostGrades : .max)
    }
    // The eye goes to the tallest bars.
    // Columns that each add up to a whole all have one mean.
    let areEven = table.turned.rowsAreWholes(in: subjects[0].measure)
    let height = areEven ? peak : mean
    let usual =
      areWholes
      ? nil
      : (areEven ? nil : usualColumn?.column)
        ?? (isComparable ? measures.max { height($0) < height($1) } : nil)
    let titled = subject.naming != nil || areWholes || areTallies ? [] : self.titled
    // Its author ranked it by what matters.
    let sorted = measures.filter { !areAlike && table.descends(in: $0) }
    let favoured = [
      measures.filter { WordList.score.has(Lexicon.key(table.columns[$0])) }, sorted, titled,
      columns.places(of: .whole),
      measures.contains(where: isLimit) ? measures.filter { !isLimit($0) } : [],
      isMixed ? [] : usual.map { [$0] } ?? [],
    ]
    let choices = known.map { Array($0.reversed()) } ?? favoured.flatMap { $0 } + measures
    func isKey(_ column: Int) -> Bool {
      areAlike || isTelling(column)
        || (titled.contains(column) && ranks(in: column).count > Self.few
          && top(in: column).count <= Self.few)
    }
    return choices.first { isFilled($0) && isKey($0) }
      ?? choices.first { isFilled($0) && top(in: $0).count == 1 }
      ?? choices.first(where: isFilled)
      ?? table.columns.indices.first { !ranks(in: $0).isEmpty } ?? 0
  }

  /// The measures that have most words in common with the title, if that sets some apart. A rate comes
  /// before its sum, which is mostly a matter of size.
  private var titled: [Int] {
    let (wanted, all) = (HeadingSense.stems(in: subject.name), measures)
    let shared = all.map { HeadingSense.stems(in: table.columns[$0]).intersection(wanted).count }
    let best = zip(all, shared).filter { $1 == shared.max() }.map { $0.0 }
    // Like columns give way to the tallest unless the title names just one, in full.
    if areAlike {
      let isNamed =
        best.count == 1 && all.count > 1
        && HeadingSense.stems(in: table.columns[best[0]]).isSubset(of: wanted)
      return isNamed && !columns.contains(.whole) ? best : []
    }
    return best.count == all.count
      ? [] : best.filter { HeadingSense.isRate(table.columns[$0]) } + best
  }

  /// Among unlike measures, one whose values many rows share is a grade, a flag or a code.
  func isTelling(_ column: Int) -> Bool {
    top(in: column).count < Self.few
      && ranks(in: column).count > min(rows.count / 2, Self.mostGrades)
  }

  func entry(_ row: Int, _ column: Int) -> TableFact.Entry? {
    table.values[row][column].map {
      TableFact.Entry(place: places[column], value: $0, subject: subjects[column])
    }
  }

  func since(_ row: Int, _ column: Int) -> TableFact.Entry? {
    known != nil && column > 0 ? entry(row, 0) : nil
  }

  func ranks(in column: Int) -> [Rank] {
    Rank.all(
      of: rows.places(of: .part).compactMap { row in
        table.values[row][column].map { (position: Position.label(table.rows[row]), value: $0) }
      })
  }

  /// Returns the parts that share a column's highest value.
  func top(in column: Int) -> [Int] {
    let parts = rows.places(of: .part)
    guard let most = parts.compactMap({ table.values[$0][column] }).max() else { return [] }
    return parts.filter { table.values[$0][column] == most }
  }

  /// Returns who leads in each of some columns, with those that have one leader together.
  func leads(in columns: [Int], limit: Int) -> [TableFact.Lead] {
    var (leads, found): ([TableFact.Lead], [[Int]: Int]) = ([], [:])
    for column in columns {
      let top = top(in: column)
      guard let row = top.first, let entry = entry(row, column) else { continue }
      let place = found[top] ?? leads.count
      if place == leads.count {
        let rank = Rank(
          value: entry.value, count: top.count, positions: top.map { .label(table.rows[$0]) })
        leads.append(TableFact.Lead(rank: rank.naming(atMost: Self.few), entries: []))
        // Those that are only counted may not be the same ones.
        if top.count <= Self.few { found[top] = place }
      }
      if leads[place].entries.count < limit {
        leads[place].entries.append(entry)
      } else {
        leads[place].more += 1
      }
      for row in rows.places(of: .remainder)
      where table.values[row][column] ?? -.infinity >= entry.value
        && !leads[place].apart.contains(table.rows[row])
      {
        leads[place].apart.append(table.rows[row])
      }
    }
    return leads
  }

  var share: [TableFact] {
    let (counted, parts) = (
      rows.indices.filter { rows[$0] != .whole }, columns.indices.filter { columns[$0] != .whole }
    )
    let sums = parts.map { column in counted.reduce(0) { $0 + (table.values[$1][column] ?? 0) } }
    guard kind == .stack, counted.count > 1, subject.measure.hasTrueZero,
      studies.allSatisfy({ $0.values[$0.low] >= 0 }), let most = sums.max(),
      sums.count(where: { $0 == most }) == 1, let place = sums.firstIndex(of: most),
      columns[parts[place]] == .part
    else { return [] }
    let total = sums.reduce(0, +)
    return [.share(table.columns[parts[place]], percent: most / total * 100, total: total.tidied)]
  }

  private var absent: [TableFact] {
    let all = zip(table.rows, written.values).flatMap { row, values in
      zip(table.columns, values).filter { $1 == nil }.map { (row: row, column: $0.0) }
    }
    // Lists that stand side by side lack nothing.
    let shapes = Set(written.values.map { $0.map { $0 != nil } })
    guard
      known != nil
        || columns.indices.contains(where: { column in shapes.count { $0[column] } != 1 })
    else { return [] }
    let named = all.count > Self.few ? [] : all
    return all.isEmpty ? [] : [.absent(kind == .grid ? [] : named, count: all.count)]
  }
}
