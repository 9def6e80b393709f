import AudioGraphKit

// Which lists are of sales or expenses, and so are pictured by how much each kind comes to.
extension Records {
  /// Beside the sums, a list may have so many other figures, such as a quantity and a price.
  private static let mostBesideSums: Int = 2
  /// Events come at less than this share of the dates that their table has between their first and last.
  private static let eventsFilled: Double = 0.75
  /// The longest wait between them is over this many times the shortest.
  private static let unevenness: Double = 1.5

  /// The first column of sums that can be added up. A price, a salary or a dose cannot.
  var sumColumn: Int? {
    guard figures.count <= 1 + Self.mostBesideSums, !kinds.isEmpty else { return nil }
    return figures.first { header.isOfSums($0, among: figures) }
  }

  /// The columns that sums may be added up by, with any that is headed as a category first.
  var kinds: [Int] {
    let all = columns.filter { column in
      let cells = sample.fields(in: column)
      return sample.kind(of: column) == .text && ![.currency, .unit].contains(header.role(column))
        && Set(cells.map { $0.text.squeezed }).count > 1 && !Horizontal.arePeriods(cells)
    }
    return all.filter(isCategory) + all.filter { !isCategory($0) }
  }

  /// A type is as often a sale or a refund.
  func isCategory(_ column: Int) -> Bool {
    HeadingSense.isOfLabels(header.names[column]) && header.role(column) != .name
      && header.names[column].folded != "type"
  }

  /// Whether its sums are sorted by a category, and not only by whom they were paid to or from.
  var hasCategorizedSums: Bool { sumColumn != nil && isCategory(kinds[0]) }

  /// Whether the rows that were read are of sums that came now and then, and so are no lines.
  func areEvents(in reader: RowReader) -> Bool {
    guard sumColumn != nil, reader.precision <= .day else { return false }
    let lines = reader.drafts.filter { $0.plan.column == reader.layout.plans[0].column }.map {
      Set($0.keys + $0.missing).sorted()
    }
    let all = Set(lines.joined()).sorted()
    func steps(_ dates: [Seconds]) -> [Double] {
      zip(dates, dates.dropFirst()).map { Double($1 - $0) }
    }
    // Weekly reports are no events, however many are lacking.
    guard steps(all).min() ?? 0 < Double(Period.week.typicalSeconds) else { return false }
    guard reader.layout.group != nil else {
      return hasCategorizedSums || TableReader.repeats(reader)
    }
    // A line may start late or end early, or have dates of its own that come evenly.
    let events = lines.count { dates in
      guard let first = dates.first, let last = dates.last, first < last else { return true }
      let span = all.partitionIndex { $0 > last } - all.partitionIndex { $0 >= first }
      let waits = steps(dates).sorted()
      return Double(dates.count) < Self.eventsFilled * Double(span)
        && (waits.count == 1 || waits[waits.count - 1] > Self.unevenness * waits[0])
    }
    return events * 2 >= lines.count
  }
}

extension Header {
  /// Whether a column is headed as sums that add up from row to row.
  func isOfSums(_ column: Int, among figures: [Int]) -> Bool {
    let hasQuantity = figures.contains { Words(names[$0]).isOnly(.quantity) }
    let heading = names[column]
    let words = Headings.words(of: StatedUnit(heading).subject).filter {
      Currency.code(for: $0) == nil
    }
    let own = words.filter { !Words($0).isOnly(.total, .net) }
    // Beside a quantity, a total is of money, and a cost may be that of one.
    func isSummed(_ word: String) -> Bool {
      WordList.summed.has(Lexicon.key(word)) || Words(word).isOnly(.debit)
        || (!hasQuantity && Words(word).isOnly(.cost, .fee))
    }
    let isAmount =
      own.count <= 2 && Words(own.last ?? "").isOnly(.amount) && !HeadingSense.isMean(heading)
    let isSum =
      isAmount || (own.isEmpty ? hasQuantity && !words.isEmpty : own.allSatisfy(isSummed))
    return isSum && !HeadingSense.isRate(heading) && Quantity(heading).unit == nil
  }
}
