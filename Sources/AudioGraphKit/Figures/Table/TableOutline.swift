/// What to say of a table of labels by labels: bars in groups, a stack or a grid.
///
/// Its rows are ranked in one key column: the total, the latest period, or the usual highest.
struct TableOutline {
  /// How many columns, exceptions or tied rows one sentence names.
  static let few: Int = 3
  /// A listener keeps about a dozen numbers.
  private static let mostFigures: Int = 12

  let table: Crosstab
  let rows: [Standing]
  let columns: [Standing]
  /// The columns that are periods, and not forecasts, or nil if the columns are not time.
  let known: Range<Int>?
  /// Whether the values of one row can be compared.
  let isComparable: Bool
  let areWholes: Bool
  private let kind: ChartKind
  private let studies: [Study]
  private let subject: Subject
  private let subjects: [Subject]
  private let places: [TableFact.Place]

  init(_ studies: [Study], as kind: ChartKind, about subject: Subject) {
    var (given, model) = (Crosstab(studies), studies[0])
    given.columns = given.columns.map { String($0.map { $0 == "_" ? " " : $0 }) }
    let isTimed =
      studies.allSatisfy { $0.isInTime } && studies.unlikeUnits == nil && given.rows.count > 1
    // A few rows of many columns are easier to hear as a few columns.
    let isWide =
      given.rows.count <= Self.few && given.columns.count > Self.few && studies.unlikeUnits == nil
      && kind != .stack
    let table = isTimed || isWide ? given.turned : given
    (self.table, self.kind, self.studies) = (table, kind, studies)
    var subject = subject
    subject.labels = table.made
    self.subject = subject
    subjects = table.columns.indices.map { column in
      var subject = (isTimed || isWide ? model : studies[column]).subject
      subject.labels = table.made
      return subject
    }
    let turned = table.turned
    rows = Standing.of(table.rows) { table.values[$0] }
    let columns = Standing.of(table.columns, fewestParts: 1) { turned.values[$0] }
    self.columns = isTimed ? columns.map { _ in .part } : columns
    let forecasts = studies.map { $0.forecastCount }.max() ?? 0
    known = isTimed ? 0..<max(1, table.columns.count - forecasts) : nil
    isComparable = isTimed || isWide || studies.shareAScale
    areWholes = isComparable && table.rowsAreWholes(in: model.series.measure)
    let parts = columns.indices.filter { columns[$0] != .whole }.map { turned.values[$0] }
    places = table.columns.indices.map { column in
      let isSum = columns[column] == .whole && Standing.isSum(turned.values[column], of: parts)
      return TableFact.Place(
        name: table.columns[column], kind: isTimed ? model.periodKind : isSum ? nil : "category")
    }
  }

  /// `caveats` are of the series as they were read, which may not be those that are shown. Values
  /// that a zoom has cut from a row are not missing.
  func sections(
    _ detail: Summary.Detail, caveats: [Study], points: ClosedRange<Int>, isCut: Bool = false
  ) -> [Section] {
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
    let facts = facts(detail, columnLimit: Self.few).filter { fact in
      figures += fact.figureCount
      // A whole or a remainder is never lost for want of room.
      if case .values = fact { return true }
      return detail == .full || figures <= Self.mostFigures
    }
    let openings = [facts[0], self.facts(detail, columnLimit: 1)[0]].map {
      state(.opening(kind, $0), isOpening: true)
    }
    let (main, others) = caveats.tableCaveats
    let areNamed = known == nil && (areWholes || table.columns.count > Self.few)
    let size = TableFact.size(
      rows.count { $0 != .whole },
      columns: table.columns.indices.filter { areNamed && columns[$0] != .whole }.map {
        table.columns[$0]
      },
      areWholes: areWholes)
    let isCounted = rows.count { $0 != .whole } > 2 * Self.few || areNamed
    let data = (isCut ? [] : absent) + (isCounted ? [size] : [])
    return detail.sections(
      openings: openings, then: facts.dropFirst().map { state($0) }, main: placed(main),
      data: data.map { state($0) } + placed(others))
  }

  /// The column that the rows are ranked in.
  var key: Int {
    let parts = rows.places(of: .part)
    func isFilled(_ column: Int) -> Bool {
      parts.count { table.values[$0][column] != nil } * 2 >= parts.count
    }
    let usual = areWholes ? nil : usualColumn?.column
    let choices =
      known.map { Array($0.reversed()) }
      ?? columns.places(of: .whole) + [usual].compactMap { $0 } + columns.places(of: .part)
    // Among unlike measures, one that many rows top together is a grade or a flag.
    return choices.first { isFilled($0) && (isComparable || top(in: $0).count == 1) }
      ?? choices.first(where: isFilled)
      ?? table.columns.indices.first { !ranks(in: $0).isEmpty } ?? 0
  }

  /// Returns the facts in order of importance. There is at least one.
  private func facts(_ detail: Summary.Detail, columnLimit: Int) -> [TableFact] {
    let (key, isFull) = (key, detail == .full)
    let ranks = ranks(in: key).map { $0.naming(atMost: isFull ? detail.reach.names : Self.few) }
    let shown = known != nil ? [key] : [key] + otherColumns(than: key)
    func values(_ standing: Standing) -> [TableFact] {
      rows.places(of: standing).compactMap { row in
        let entries = shown.compactMap { entry(row, $0) }.prefix(columnLimit)
        return entries.isEmpty
          ? nil : .values(of: table.rows[row], Array(entries), since: since(row, key))
      }
    }
    let wholes = values(.whole)
    // The parts of a total are told for its leader, and do not crowd its sentence.
    let isTotalled = columns[key] == .whole
    // Of many unlike measures, one is ranked and the rest are only named.
    let isMixed = !isComparable && table.columns.count > Self.few && !isFull
    var leads =
      isTotalled || isMixed
      ? leads(in: [key], limit: 1)
        + leads(in: Array(shown.dropFirst()), limit: columnLimit)
      : leads(in: shown, limit: columnLimit)
    guard !leads.isEmpty else { return wholes + values(.remainder) }
    // One that leads everywhere is told from end to end, which shows any gradient.
    let parts = columns.places(of: .part)
    if leads.count == 1, leads[0].more > 0, columnLimit == Self.few, shown.count == parts.count,
      leads[0].entries.count + leads[0].more == parts.count,
      let row = top(in: key).first
    {
      leads[0].entries = [0, parts.count / 2, parts.count - 1].compactMap { entry(row, parts[$0]) }
    }
    let leader = leads[0].rank.count == 1 ? top(in: key).first : nil
    (leads[0].isOfRest, leads[0].since) = (!wholes.isEmpty, leader.flatMap { since($0, key) })
    let isPatternFirst = detail == .brief || (areWholes && known == nil)
    var ranking: [TableFact] = []
    if isTotalled, let leader {
      let parts = shown.dropFirst().compactMap { entry(leader, $0) }.sorted { $0.value > $1.value }
      if !parts.isEmpty {
        ranking.append(.values(of: table.rows[leader], Array(parts.prefix(Self.few)), since: nil))
      }
    }
    let followers = ranks.dropFirst().dropLast().prefix(isFull ? detail.reach.ranks : Self.few - 1)
    if !followers.isEmpty {
      let isPlain =
        leads[0].entries.count == 1 && ranking.isEmpty && leads[0].since == nil && !isPatternFirst
        && known != nil
      ranking.append(.next(Array(followers), in: isPlain ? nil : places[key]))
    }
    var lowest = ranks.dropFirst().suffix(1).map { rank in
      TableFact.lowest(
        rank, in: places[key],
        isOfNamed: rows.places(of: .remainder).contains {
          table.values[$0][key] ?? .infinity <= rank.value
        })
    }
    // The other of two rows is given whole, since its lowest may be in any column.
    if known == nil, leads.count == 1, let leader, rows.places(of: .part).count == 2,
      shown.count <= Self.few, let other = rows.places(of: .part).first(where: { $0 != leader })
    {
      lowest = [.values(of: table.rows[other], shown.compactMap { entry(other, $0) }, since: nil)]
    }
    // The leader's own parts have been told.
    let isTold = isTotalled && leader != nil && shown.count <= Self.few + 1
    let others = leads.dropFirst().filter {
      !isMixed && (!isTold || $0.rank.positions != leads[0].rank.positions)
    }.prefix(isFull ? leads.count : Self.few).map(TableFact.highest)
    let pattern = known == nil ? order : moves
    // Who leads elsewhere comes before who is next in one column.
    let isLedFirst = known == nil && !isTotalled && !areWholes && detail != .brief
    let early =
      isLedFirst
      ? others + pattern + ranking : isPatternFirst ? pattern + ranking : ranking + pattern
    let late =
      known != nil
      ? changes + lowest
      : isTotalled
        ? lowest + share + others : isLedFirst ? lowest + widestGap : lowest + others
    return wholes + turns(of: rows.places(of: .whole)) + [.highest(leads[0])] + early + late
      + values(.remainder)
  }

  /// Answers keep their order. Other columns come by size, and remainders last.
  private func otherColumns(than key: Int) -> [Int] {
    var parts = columns.places(of: .part)
    if areWholes, let usual = usualColumn?.column {
      parts = [usual] + parts.filter { $0 != usual }
    } else if isComparable, !areWholes {
      let tops = table.columns.indices.map { column in
        top(in: column).first.flatMap { table.values[$0][column] } ?? -.infinity
      }
      parts.sort { (tops[$0], $1) > (tops[$1], $0) }
    }
    return (columns.places(of: .whole) + parts + columns.places(of: .remainder)).filter {
      $0 != key
    }
  }

  func entry(_ row: Int, _ column: Int) -> TableFact.Entry? {
    table.values[row][column].map {
      TableFact.Entry(place: places[column], value: $0, subject: subjects[column])
    }
  }

  private func since(_ row: Int, _ column: Int) -> TableFact.Entry? {
    known != nil && column > 0 ? entry(row, 0) : nil
  }

  private func ranks(in column: Int) -> [Rank] {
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

  private var share: [TableFact] {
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
    let all = zip(table.rows, table.values).flatMap { row, values in
      zip(table.columns, values).filter { $1 == nil }.map { (row: row, column: $0.0) }
    }
    let named = all.count > Self.few ? [] : all
    return all.isEmpty ? [] : [.absent(kind == .grid ? [] : named, count: all.count)]
  }
}

extension Study {
  private static let mostWordsInPeriod: Int = 3

  /// Whether its points are periods. A heading such as Month does not make them so: most labels
  /// must have a number or name a season, and none be a band of ages.
  var isInTime: Bool {
    guard domain.scale == .steps, domain.isLabelled else { return domain.isDated }
    let labels = series.prefix(HeadingSense.mostLabelsRead).map { $0.x }
    // Events that are named with their years, in no order, are not a run of periods.
    let years = labels.compactMap {
      $0.split { !$0.isNumber }.compactMap { HeadingSense.year(String($0)) }.first
    }
    let runOneWay = years == years.sorted() || years == years.sorted(by: >)
    return labels.count(where: HeadingSense.mayBePeriod) * 2 > labels.count
      && (runOneWay || labels.allSatisfy { $0.words.count <= Self.mostWordsInPeriod })
      && !labels.contains(where: HeadingSense.isBand)
  }

  /// Whether its labels are only names, whatever order they were given.
  package var isOfNames: Bool { !domain.isOrdered || (domain.isLabelled && !isInTime) }

  /// The kind of date that its periods are. Any that is named takes the preposition of a year.
  fileprivate var periodKind: String {
    domain.isDated ? cadence.spokenPrecision.period?.rawValue ?? "time" : "year"
  }

  /// How many points in view are marked as not yet fact.
  fileprivate var forecastCount: Int {
    whole.remarks.count { remark in
      switch remark.meaning {
      case .provisional, .sign: false
      default: window.contains(remark.index)
      }
    }
  }
}
