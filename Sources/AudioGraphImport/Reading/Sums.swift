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
  /// The same points, labelled by a column that they must not be added across.
  private let senses: Series?

  /// `values` reads a column of figures, labelled by another.
  init?(_ list: Records, values: (Int, Int) throws(ImportError) -> Series?) throws(ImportError) {
    guard let column = list.sumColumn, let rows = try values(column, list.kinds[0]),
      !rows.hasRowUnits, !rows.measure.isPercentage, rows.doubts?.isEmpty != false,
      list.dates == nil || !Self.areLevels(rows)
    else { return nil }
    (self.list, self.column, self.rows, kind) = (list, column, rows, list.kinds[0])
    var senses: [Series] = []
    for other in list.header.names.indices where list.sample.kind(of: other) == .text {
      // One that loses a row has called it a total.
      guard let same = other == kind ? rows : try values(column, other), same.count == rows.count,
        !Self.hasSubtotal(same)
      else { return nil }
      let (labels, words) = (Set(same.map { $0.x.folded }), Words(list.header.names[other]))
      guard labels.count > 1, !words.has(.note), !words.has(.description) else { continue }
      if other == kind || list.isCategory(other) {
        // "All regions" would count the others twice.
        if labels.contains(where: Self.isWhole) { return nil }
      } else if labels.count <= Self.mostSenses || words.has(.status) || words.has(.type) {
        senses.append(same)
      }
    }
    guard senses.count < 2 else { return nil }
    self.senses = senses.first
  }

  private static func isWhole(_ label: String) -> Bool {
    HeadingSense.isWhole(label) || WordList.sumOf.has(anyOf: Lexicon.keys(in: label))
  }

  /// Whether most kinds move a little at a time, as balances, prices and running totals do.
  private static func areLevels(_ rows: Series) -> Bool {
    let kinds = Dictionary(grouping: rows) { $0.x.squeezed }.values.map { $0.map { $0.value } }
    let levels = kinds.filter { own in
      let moves = zip(own, own.dropFirst()).filter { $0 != $1 }
      let small = moves.count { ($1 - $0).magnitude < smallMove * $0.magnitude }
      return moves.count >= leastMoves
        && (Double(small) > mostly * Double(moves.count)
          || Column(own).followsOn(within: smoothness))
    }
    return levels.joined().count * 2 > rows.count
  }

  /// Whether a row that is called a total is the sum of those just before it. A shop may be called so too.
  private static func hasSubtotal(_ rows: Series) -> Bool {
    rows.contains { row in
      guard Totals.isHinted(by: row.x) else { return false }
      var sum: Double = 0
      for earlier in (0..<row.index).reversed() {
        sum += rows.values[earlier]
        if Totals.isMoney(row.value, theSum: sum, of: row.index - earlier) { return true }
        if sum.magnitude > overshoot * row.value.magnitude { break }
      }
      return false
    }
  }

  /// The rows, less any summary that ends the list and gives the sum of each kind again.
  private var added: [DataPoint] {
    let kinds = Dictionary(grouping: rows) { $0.x.squeezed }.values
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
      let sense = all.add(senses?[row.index].x ?? "") ?? all.add(unlabeled) ?? 0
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
    return zip(all.labels, tallies).compactMap { sense, tally in
      guard
        var series = try? Series(
          name: sense, labels: tally.labels, values: tally.counts.map { $0.tidied })
      else { return nil }
      if senses == nil { series.call(name) }
      (series.currency, series.unit, series.unitNote) = (rows.currency, rows.unit, rows.unitNote)
      let total = Study(of: series).writer().value(added.reduce(0) { $0 + $1.value }.tidied)
      series.omissions =
        [Message("records-total", ["count": .count(added.count), "value": hasTotal ? total : nil])]
        + omissions
      return series
    }
  }

  private var omissions: [Message] {
    let (missing, untold) = (rows.domain.missingCount, list.figures.filter { $0 != column })
    return
      (missing > 0 ? [Message("table-absent", ["all": .list([]), "count": .count(missing)])] : [])
      + rows.omissions
      + (untold.isEmpty ? [] : [.omitted(columns: untold.map(list.header.heading))])
  }
}
