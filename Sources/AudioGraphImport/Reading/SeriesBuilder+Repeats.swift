import AudioGraphKit

// Many rows to a date, as sales or the prices of many shops are, of which the last is only one.
extension SeriesBuilder {
  /// Further values are no slips if there are so many, and one for every so many dates.
  private static let further: (least: Int, dates: Int) = (3, 5)
  /// The rows of a date are one figure again, read later or corrected, if they are within this factor.
  private static let same: Double = 1.1
  /// Prices are of one thing if their upper quartile is within this factor of the lower.
  private static let alike: Double = 3

  /// The drafts whose rows are added up for each date. Beside sales, a profit or a tax adds up too.
  private var summed: [Draft] {
    let header = layout.header
    let figures = layout.plans.map { $0.column }
    let hasSenses = wordColumns.contains { column, count in
      Sums.maySayWhatSumsAre(header.names[column], values: count)
    }
    let hasSums = figures.contains { header.isOfSums($0, among: figures) }
    let sums = reader.drafts.filter { draft in
      let heading = header.names[draft.plan.column]
      return [nil, .value].contains(draft.plan.role) && draft.isInOneUnit
        && Quantity(heading).kind != .percentage
        && (header.isOfSums(draft.plan.column, among: figures) || Words(heading).isOnly(.quantity)
          || (hasSums && WordList.money.has(Lexicon.key(heading)) && Self.addsUp(draft)))
    }
    // Another figure of each row would keep only its last, and be set against the sums.
    let isLopsided = reader.drafts.contains { draft in
      !sums.contains { $0 === draft } && !draft.movesThroughEachDate
        && draft.valuesByDate.count { Set($0).count > 1 } >= Self.further.least
    }
    return !hasSenses && !isLopsided && sums.contains(where: Self.addsUp) ? sums : []
  }

  /// The columns of words that neither name the series nor are notes, and how many values each has.
  private var wordColumns: [(column: Int, count: Int)] {
    layout.labelColumns.filter {
      layout.sample.kind(of: $0) == .text && !layout.groupColumns.contains($0)
        && !Sums.isOfNotes(layout.header.names[$0])
    }.map { ($0, Set(layout.sample.fields(in: $0).map { $0.text.squeezed }).count) }
  }

  /// Makes one row of each date's, where it is sure how. Returns a sentence that says so.
  func poolDates() -> Message? {
    guard layout.horizontal.isDated, reader.precision >= .day,
      reader.drafts.contains(where: { !$0.keys.isStrictlySorted })
    else { return nil }
    let prices = reader.drafts.filter { $0.plan.role == .price && $0.plan.extras.isEmpty }
    // Beside words or quantities, prices are of different things.
    let areMedians =
      prices.contains(where: Self.areOfManyShops) && wordColumns.allSatisfy { $0.count < 2 }
      && !layout.header.names.contains { Words($0).isOnly(.quantity, .description) }
    let drafts = areMedians ? prices : summed
    for draft in drafts {
      let values = draft.valuesByDate.map { $0.sorted() }
      draft.select(draft.rowsByDate.map { $0[0] })
      draft.values = values.map {
        (areMedians ? ($0[($0.count - 1) / 2] + $0[$0.count / 2]) / 2 : $0.reduce(0, +)).tidied
      }
    }
    let names = Set(drafts.map { $0.plan.column }).sorted().map {
      Message.quoted(layout.heading($0))
    }
    guard !names.isEmpty else { return nil }
    return areMedians
      ? Message("import-date-medians", ["name": .list(names)])
      : Message("import-date-sums", ["name": .list(names)])
  }

  private static func addsUp(_ draft: Draft) -> Bool {
    let dates = draft.valuesByDate.map { $0.sorted() }
    let shared = dates.filter { $0.count > 1 }
    let again = shared.count { $0[0] > 0 && $0[$0.count - 1] <= same * $0[0] }
    let totalled = shared.count { Totals.sums($0[$0.count - 1], $0.dropLast()) }
    // A till's readings start again each day.
    let running = draft.valuesByDate.count { $0.count > 2 && Column($0).ascends }
    // Where two exports overlap, each of a date's rows comes twice.
    let doubled = shared.count { own in
      own.count % 2 == 0
        && stride(from: 0, to: own.count, by: 2).allSatisfy { own[$0] == own[$0 + 1] }
    }
    return shared.reduce(0) { $0 + Set($1).count - 1 }
      >= max(further.least, dates.count / further.dates)
      && !draft.movesThroughEachDate && max(again, totalled, running) * 2 < shared.count
      && doubled < further.least
  }

  private static func areOfManyShops(_ draft: Draft) -> Bool {
    let dates = draft.valuesByDate.map { $0.sorted() }
    let fit = dates.count { Set($0).count > 2 && $0[$0.count * 3 / 4] <= alike * $0[$0.count / 4] }
    return fit * 2 > dates.count && !draft.movesThroughEachDate
  }
}

extension Draft {
  fileprivate var rowsByDate: [[Int]] {
    Dictionary(grouping: keys.indices) { keys[$0] }.values.sorted { keys[$0[0]] < keys[$1[0]] }
  }

  fileprivate var valuesByDate: [[Double]] { rowsByDate.map { $0.map { values[$0] } } }

  fileprivate var isInOneUnit: Bool { units.count < 2 && usualUnit != .percent && !hasRowUnits }

  /// Whether the rows are of a level, such as a running total, whose last at each date is the one to hear.
  var movesThroughEachDate: Bool {
    !values.isEmpty && keys.isSortedEitherWay && Column(values).followsOn()
  }
}

extension [Seconds] {
  fileprivate var isStrictlySorted: Bool {
    zip(self, dropFirst()).allSatisfy(<) || zip(self, dropFirst()).allSatisfy(>)
  }
}
