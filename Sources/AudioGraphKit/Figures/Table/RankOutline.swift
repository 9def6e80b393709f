/// One thing that is true of places in an order, where the lowest number is the best.
package enum RankFact: Sendable {
  package struct Entry: Sendable {
    let name: String
    let latest: Double
    /// Its first rank, if it has an earlier one.
    let first: Double?
    /// The periods of those, where they are to be said.
    var places: (latest: TableFact.Place?, first: TableFact.Place?)
  }

  package enum Part: String, Sendable {
    case plain, joint, best, worst, gained, lost
  }

  case entry(Entry, Part, topics: [String]?)
  case next([Entry])
  /// A lone line's best or worst rank, where that is at neither end.
  case turn(Extreme, Double, TableFact.Place)
}

/// Tells ranks by who is first and who gained places, since "highest" and "rose" would say the opposite.
struct RankOutline {
  /// How many are named after the best, of a few and of more.
  private static let runnersUp: (ofFew: Int, ofMany: Int) = (4, 2)
  /// Unheaded ranks must be so many in all, in so many rows, and leave out no more than half their numbers.
  private static let telling: (values: Int, rows: Int) = (16, 4)

  /// A longer table is not searched for ranks that no heading announces.
  private static let mostUnheaded: Int = 1000

  /// Who is ranked, by period.
  private let table: Crosstab
  private let places: [TableFact.Place?]
  private let studies: [Study]
  private let subject: Subject
  private let forecasts: [(subject: Subject, forecast: Forecast)]
  /// The columns that rank the rows in other ways.
  private let untold: [String]

  init?(_ whole: [Study], title: String?) {
    // A few periods in view are ranks if the whole table is of them.
    let areKnown =
      whole.allSatisfy { $0.series.isHeadedAsRank }
      || (whole.count >= Self.telling.rows && whole[0].isConfined
        && whole[0].whole.count <= Self.mostUnheaded
        && RankOutline(whole.map { Study(of: $0.whole) }, title: title) != nil)
    guard areKnown || (whole.count > 1 && whole[0].series.count <= Self.mostUnheaded),
      whole.allSatisfy({
        $0.whole.origin == nil && $0.series.measure.notation == .number(currency: nil, unit: nil)
          && $0.series.values.allSatisfy { $0 >= 1 && $0 == $0.rounded() }
      }), areKnown || whole.contains(where: { $0.lowest.value == 1 })
    else { return nil }
    let parted = whole.map { $0.partedAtForecast }
    let all = parted.map { $0.facts }
    forecasts = parted.compactMap { facts, ahead in
      ahead.map { (subject: facts.subject, forecast: $0) }
    }
    let runsDown = all.allSatisfy { !$0.isOfNames }
    let dated = runsDown ? nil : all.datedColumns
    let shown = runsDown ? all : dated?.map { $0.study } ?? [all[0]]
    var table = runsDown ? Crosstab(shown).turned : Crosstab(shown)
    if let dated { table.columns = dated.map { $0.period } }
    let isTitled = WordList.rank.has(anyOf: Lexicon.keys(in: title ?? ""))
    guard areKnown || Self.areOrders(table, isTitled: isTitled) else { return nil }
    let kind = !runsDown ? "year" : all[0].isInTime ? all[0].periodKind : "point"
    places = table.columns.map {
      runsDown || dated != nil
        ? TableFact.Place(name: $0, kind: kind)
        : all.count > 1 ? TableFact.Place(name: $0, kind: "category") : nil
    }
    untold = all.map { $0.series.name }.filter { name in !shown.contains { $0.series.name == name }
    }
    var subject = all[0].subject
    subject.labels = table.made
    (self.table, self.subject, studies) = (table, subject, all)
  }

  /// Whether no two rows ever share a number, and most periods have a first.
  private static func areOrders(_ table: Crosstab, isTitled: Bool) -> Bool {
    let periods = table.turned.values.map { $0.compactMap { $0 } }
    return periods.count > 1 && table.rows.count >= telling.rows
      && periods.count { $0.contains(1) } * 2 > periods.count
      && periods.allSatisfy { Set($0).count == $0.count }
      && (isTitled
        || (periods.joined().count >= telling.values
          && periods.allSatisfy { $0.contains(1) && $0.max() ?? 0 <= Double(2 * table.rows.count) }))
  }

  func sections(_ detail: Summary.Detail) -> [Section] {
    let filled = table.turned.values.map { $0.count { $0 != nil } }
    let end = filled.lastIndex { $0 * 2 > filled.max() ?? 0 } ?? 0
    let entries = zip(table.rows, table.values).compactMap { name, values -> RankFact.Entry? in
      guard let latest = values[end] else { return nil }
      let start = values[..<end].firstIndex { $0 != nil }
      return RankFact.Entry(
        name: name, latest: latest, first: start.flatMap { values[$0] },
        places: (nil, start == 0 ? nil : start.flatMap { places[$0] }))
    }.sorted { $0.latest < $1.latest }
    var leader = entries[0]
    leader.places = (places[end], leader.first == nil ? nil : leader.places.first ?? places[0])
    let part: RankFact.Part =
      entries.count == 1 ? .plain : entries[1].latest > leader.latest ? .best : .joint
    let next = entries.dropFirst().prefix(
      detail == .full
        ? entries.count : entries.count > Levels.few ? Self.runnersUp.ofMany : Self.runnersUp.ofFew)
    let rest = entries.dropFirst(1 + next.count)
    let movers = [RankFact.Part.gained, .lost].compactMap { part -> RankFact? in
      func gain(_ entry: RankFact.Entry) -> Double {
        ((entry.first ?? entry.latest) - entry.latest) * (part == .gained ? 1 : -1)
      }
      let most = entries.map(gain).max() ?? 0
      return rest.first { gain($0) == most && most > 0 && entries.count { gain($0) == most } == 1 }
        .map { .entry($0, part, topics: nil) }
    }
    let last = rest.suffix(1).filter { entry in
      entry.latest > entries[entries.count - 2].latest
        && !movers.contains {
          if case .entry(let own, _, _) = $0 { own.name == entry.name } else { false }
        }
    }
    let facts =
      (next.isEmpty ? turns : [.next(Array(next))]) + movers
      + last.map { .entry($0, .worst, topics: nil) }
    let (main, others) = studies.tableCaveats
    let unranked = zip(table.rows, table.values).filter { $1[end] == nil }.map { $0.0 }
    let due = forecasts.filter {
      $0.forecast.move.to.position == forecasts[0].forecast.move.to.position
    }
    .sorted { $0.forecast.move.to.value < $1.forecast.move.to.value }.prefix(TableOutline.few)
    let ahead = due.prefix(1).map { _ in
      studies[0].state(.comparison(.levels(.forecasts(Array(due)))))
    }
    let notes =
      [Message("import-ranks")] + (untold.isEmpty ? [] : [.omitted(columns: untold)])
      + (unranked.isEmpty
        ? [] : [Message("rank-none", ["names": table.made.sample(unranked, limit: 2)])])
    return detail.sections(
      openings: [state(.entry(leader, part, topics: studies.topics))],
      then: facts.map(state) + ahead, main: main,
      data: studies[0].state(notes.map(Caveat.omitted)) + others
    )
  }

  private var turns: [RankFact] {
    let ranks = zip(table.values[0], places).compactMap { rank, place in
      rank.flatMap { rank in place.map { (rank: rank, place: $0) } }
    }
    guard table.rows.count == 1, let first = ranks.first?.rank, let last = ranks.last?.rank else {
      return []
    }
    let (best, worst) = (ranks.min { $0.rank < $1.rank }, ranks.max { $0.rank < $1.rank })
    return [(Extreme.highest, best), (.lowest, worst)].compactMap { end, found in
      found.flatMap { [first, last].contains($0.rank) ? nil : .turn(end, $0.rank, $0.place) }
    }
  }

  private func state(_ fact: RankFact) -> Statement {
    Statement(
      fact: .rank(fact), subject: subject, member: 0, points: 0...studies[0].series.count - 1)
  }
}

extension Series {
  /// A percentile rank runs the usual way, and so do "Change in rank" and "Weeks at top rank".
  fileprivate var isHeadedAsRank: Bool {
    let heading = String((column ?? name).prefix { $0 != "(" })
    let words = Lexicon.keys(in: heading)
    return words.last.map(WordList.rank.has) == true && !WordList.joining.has(anyOf: words)
      && !words.contains("at")
      && !HeadingSense.isAxis(heading)
  }
}
