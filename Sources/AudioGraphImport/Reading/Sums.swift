import AudioGraphKit

/// Adds up a list's sums by their kinds, if nothing in its other columns speaks against that.
struct Sums {
  /// Words with so few values may say what each sum is, as "Sale" and "Refund" or "Paid" and "Failed" do.
  private static let mostSenses: Int = 4
  /// A level moves at least so many times. A small move is under this share of it.
  private static let leastMoves: Int = 3
  private static let smallMove: Double = 0.1
  /// Over this share of its moves are small, or else its steps are within this share of its spread.
  private static let mostly: Double = 0.75
  private static let smoothness: Double = 0.7
  /// Rows that come to this many times a total are not its parts, whatever refunds came before them.
  private static let overshoot: Double = 2

  private let list: Records
  private let column: Int
  private let kind: Int
  /// A point for each row, labelled by its kind.
  private let rows: Series
  /// The rows of each kind.
  private let kinds: [[DataPoint]]
  /// Each row's words in a column that it must not be added across.
  private let senses: [String]?
  private let days: [Seconds]

  /// `words` has each row's cell in every column of words, and `days` the dates that could be read.
  init?(_ list: Records, of column: Int, rows: Series, words: [Int: [String]], days: [Seconds]) {
    (self.list, self.column, self.rows, self.days) = (list, column, rows, days)
    (kind, kinds) = (list.kinds[0], Array(Dictionary(grouping: rows) { $0.x.squeezed }.values))
    guard !rows.hasRowUnits, !rows.measure.isPercentage, rows.doubts?.isEmpty != false,
      list.dates == nil || !Self.areLevels(kinds)
    else { return nil }
    var senses: [[String]] = []
    for (other, cells) in words {
      guard !Self.hasSubtotal(rows.values, labels: cells) else { return nil }
      let (labels, heading) = (Set(cells.map { $0.folded }), list.header.names[other])
      guard labels.count > 1, !Self.isOfNotes(heading) else { continue }
      if other == kind || list.isCategory(other) {
        // "All regions" would count the others twice.
        if labels.contains(where: Self.isWhole) { return nil }
      } else if Self.maySayWhatSumsAre(heading, values: labels.count) {
        senses.append(cells)
      }
    }
    guard senses.count < 2 else { return nil }
    self.senses = senses.first
  }

  static func isOfNotes(_ heading: String) -> Bool {
    Words(heading).has(.note) || Words(heading).has(.description)
  }

  static func maySayWhatSumsAre(_ heading: String, values count: Int) -> Bool {
    (2...mostSenses).contains(count) || Words(heading).has(.status) || Words(heading).has(.type)
  }

  private static func isWhole(_ label: String) -> Bool {
    HeadingSense.isWhole(label) || WordList.sumOf.has(anyOf: Lexicon.keys(in: label))
  }

  /// Whether most kinds move a little at a time, as balances, prices and running totals do.
  private static func areLevels(_ kinds: [[DataPoint]]) -> Bool {
    let levels = kinds.map { $0.map { $0.value } }.filter { own in
      let moves = zip(own, own.dropFirst()).filter { $0 != $1 }
      let small = moves.count { ($1 - $0).magnitude < smallMove * $0.magnitude }
      return moves.count >= leastMoves
        && (Double(small) > mostly * Double(moves.count)
          || Column(own).followsOn(within: smoothness))
    }
    return levels.joined().count * 2 > kinds.joined().count
  }

  /// Whether a row that is called a total is the sum of those just before it or after it. A shop may be
  /// called so too.
  static func hasSubtotal(_ values: Column<Double>, labels: [String]) -> Bool {
    let hinted = Set(labels).filter { Totals.isHinted(by: $0) }
    func isSum(_ row: Int, step: Int) -> Bool {
      var (sum, other): (Double, Int) = (0, row + step)
      while labels.indices.contains(other), sum.magnitude <= overshoot * values[row].magnitude {
        sum += values[other]
        if Totals.isMoney(values[row], theSum: sum, of: abs(row - other)) { return true }
        other += step
      }
      return false
    }
    return labels.indices.contains {
      hinted.contains(labels[$0]) && (isSum($0, step: -1) || isSum($0, step: 1))
    }
  }

  /// The rows, less any summary that ends the list and gives the sum of each kind again.
  private var added: [DataPoint] {
    let summary = Set(
      kinds.compactMap { own -> Int? in
        let (last, parts) = (own[own.count - 1], own.dropLast().map { $0.value })
        return last.index + kinds.count >= rows.count
          && (Totals.sums(last.value, parts) || parts == [last.value]) ? last.index : nil
      })
    return rows.filter {
      summary.count < 2 || summary.count * 2 < kinds.count || !summary.contains($0.index)
    }
  }

  /// Returns a bar for each kind, in a series for each sense.
  func series(in language: Language, report: inout Report) -> [Series] {
    let (header, unlabeled) = (list.header, language.text(Message("import-unlabeled")))
    var (all, tallies): (Tally, [Tally]) = (Tally(column: kind), [])
    let added = added
    for row in added {
      let sense = all.add(senses?[row.index] ?? "") ?? all.add(unlabeled) ?? 0
      if sense == tallies.count { tallies.append(Tally(column: kind)) }
      if tallies[sense].add(row.x, weight: row.value) == nil {
        tallies[sense].add(unlabeled, weight: row.value)
      }
    }
    let subject = StatedUnit(header.names[column]).subject
    let name = Message("records-sums", ["name": .text(subject), "heading": list.heading(kind)])
    list.note(Message("sentence", ["clause": name]), choosingAmong: list.kinds, in: &report)
    report.columns = header.uses(
      [kind: (.label, .content), column: (.value, .heading)], in: list.sample)
    report.heading = senses == nil ? nil : language.text(name)
    // Under a bare "Amount", some may have come in and some gone out.
    let hasTotal = senses == nil && !rows.hasTotalApart && !Words(subject).has(.amount)
    let sum = hasTotal ? added.reduce(0) { $0 + $1.value }.tidied : nil
    return zip(all.labels, tallies).compactMap { sense, tally in
      guard
        var series = try? Series(
          name: sense, labels: tally.labels, values: tally.counts.map { $0.tidied })
      else { return nil }
      if senses == nil { series.call(name) }
      (series.currency, series.unit, series.unitNote) = (rows.currency, rows.unit, rows.unitNote)
      let total = sum.map { Study(of: series).writer().value($0) }
      series.omissions =
        [Message("records-total", ["count": .count(added.count), "value": total])] + period
        + omissions
      return series
    }
  }

  /// Says what dates the sums are for, if every row has one.
  private var period: [Message] {
    guard days.count == rows.count, let first = days.min(), let last = days.max() else { return [] }
    let keys = Set([first, last].map { $0 - Seconds(Timestamp(seconds: $0).secondOfDay) }).sorted()
    let ends = Series(
      name: "", kind: .quantity, domain: Domain(.instants(.day), keys: keys),
      values: keys.map { _ in 0 })
    return [Message("bars-period", ["period": .span(of: Study(of: ends))])]
  }

  private var omissions: [Message] {
    let (missing, untold) = (rows.domain.missingCount, list.figures.filter { $0 != column })
    return
      (missing > 0 ? [Message("table-absent", ["all": .list([]), "count": .count(missing)])] : [])
      + rows.omissions
      + (untold.isEmpty ? [] : [.omitted(columns: untold.map(list.header.heading))])
  }
}
