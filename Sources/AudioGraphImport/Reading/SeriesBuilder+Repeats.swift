import AudioGraphKit

// Many rows to a date, as sales or the prices of many shops are, of which the last is only one.
extension SeriesBuilder {
  /// Further values are no slips if there are so many, and one for every so many dates.
  private static let further: (least: Int, dates: Int) = (3, 5)
  /// A median stands for its rows if their upper quartile is within this factor of the lower.
  private static let alike: Double = 3

  /// Whether rows that share a date are of separate things, with nothing against making one of them.
  var poolsDates: Bool {
    guard layout.horizontal.isDated, reader.precision >= .day,
      reader.drafts.contains(where: hasSeparateRows)
    else { return false }
    return !layout.plans.contains(where: isSum)
      || !layout.labelColumns.contains { column in
        let (heading, cells) = (layout.header.names[column], layout.sample.fields(in: column))
        return layout.sample.kind(of: column) == .text && !layout.groupColumns.contains(column)
          && !Sums.isOfNotes(heading)
          && Sums.maySayWhatSumsAre(heading, values: Set(cells.map { $0.text.squeezed }).count)
      }
  }

  /// Makes one row of each date's, and returns a sentence that says how.
  func pool(_ draft: Draft) -> Message? {
    guard mayPool(draft) else { return nil }
    let (dates, isSum) = (draft.rowsByDate, isSum(draft.plan))
    let values = dates.map { $0.map { draft.values[$0] }.sorted() }
    draft.select(dates.map { $0[0] })
    draft.values = values.map {
      (isSum ? $0.reduce(0, +) : ($0[($0.count - 1) / 2] + $0[$0.count / 2]) / 2).tidied
    }
    let name = Message.quoted(layout.heading(draft.plan.column))
    return Message(isSum ? "import-date-sums" : "import-date-medians", ["name": name])
  }

  private func isSum(_ plan: Layout.Plan) -> Bool {
    layout.header.isOfSums(plan.column, among: layout.plans.map { $0.column })
      || Words(layout.header.names[plan.column]).isOnly(.quantity)
  }

  /// A day has one close and one closing balance.
  private func mayPool(_ draft: Draft) -> Bool {
    draft.plan.extras.isEmpty && [nil, .value, .price].contains(draft.plan.role)
      && !Words(layout.header.names[draft.plan.column]).has(.balance)
  }

  private func hasSeparateRows(_ draft: Draft) -> Bool {
    let steps = zip(draft.keys, draft.keys.dropFirst())
    guard mayPool(draft), !steps.allSatisfy(<), !steps.allSatisfy(>) else { return false }
    let dates = draft.rowsByDate
    let shared = dates.filter { $0.count > 1 }.map { $0.map { draft.values[$0] } }
    let further = shared.reduce(0) { $0 + Set($1).count - 1 }
    let totalled = shared.count { Totals.sums($0[$0.count - 1], $0.dropLast()) }
    let unlike = shared.map { $0.sorted() }.count {
      $0[$0.count * 3 / 4] > Self.alike * $0[$0.count / 4]
    }
    // The last row is the one to hear of a level that moves through the day, or of a day's total.
    return further >= max(Self.further.least, dates.count / Self.further.dates)
      && !(draft.keys.isSortedEitherWay && Column(draft.values).followsOn())
      && totalled * 2 < shared.count && (isSum(draft.plan) || unlike * 2 < shared.count)
  }
}

extension Draft {
  fileprivate var rowsByDate: [[Int]] {
    Dictionary(grouping: keys.indices) { keys[$0] }.values.sorted { keys[$0[0]] < keys[$1[0]] }
  }
}
