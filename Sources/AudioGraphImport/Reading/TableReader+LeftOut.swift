import AudioGraphKit

// What is said of the columns that are not charted.
extension TableReader {
  /// Warns of columns that were guessed at or passed over, and returns the latter.
  mutating func note(_ layout: Layout) -> [Int] {
    let (sample, header) = (layout.sample, layout.header)
    if layout.reason == .behaviour {
      report.warnings.append(.guessedPrices(closeColumn: layout.plans[0].column + 1))
    }
    if layout.reason != .option, layout.plans[0].role == .adjustedClose {
      report.warnings.append(.onlyAdjustedClose(layout.heading(layout.plans[0].column)))
    }
    // "T. Rowe Price" may be one fund among several, not the price among other figures.
    // Nor need "Prices" beside "Wages" be a stock's.
    let plan = layout.plans[0]
    let isBare =
      (plan.extras.allSatisfy { $0.role == .dividend } || !layout.horizontal.isDated)
      && [.last, .price, .value].contains(plan.role)
    // A close with no high or low beside it may be an account's, and not an exchange's.
    let isAlone = isBare || (plan.role == .close && !plan.extras.contains { $0.role == .high })
    let isOneOfMany =
      layout.reason != .option && layout.axis == nil
      && ((layout.plans.count == 1 && isAlone) || (layout.reason == .heading && plan.name != nil))
    let read = layout.plans.map { $0.column }
    let areNamed = !options.series.isEmpty && layout.group == nil
    // Beside a dated quote, its change or its previous close is no loss.
    func isMissed(_ column: Int) -> Bool {
      plan.role == .value || !layout.horizontal.isDated || header.role(column) == nil
        || HeadingSense.isCount(header.names[column])
    }
    let unread = header.names.indices.filter { column in
      sample.kind(of: column) == .number && header.isChartable(column, in: sample)
        && !(layout.horizontal.columns + layout.groupColumns + read).contains(column)
        && column != layout.multipleColumn
        && (isOneOfMany
          ? header.readings[column] == nil || (isBare && isMissed(column))
          : layout.reason == .content && layout.axis == nil && !areNamed)
    }
    if !unread.isEmpty {
      report.warnings.append(
        .otherColumns(read: read.map(layout.heading), others: unread.map(layout.heading)))
    }
    return unread
  }

  /// Returns the title, or else the heading that is read, if the file is named for another column.
  func name(beside layout: Layout) -> String {
    let (header, own) = (layout.header, layout.plans[0].column)
    let isOfOther = header.names.indices.contains { column in
      column != own && header.readings[column] == nil
        && [.number, .empty].contains(layout.sample.kind(of: column))
        && !layout.groupColumns.contains(column) && !HeadingSense.isVague(header.names[column])
        && !header.names[column].isEmpty
        && title.folded.hasSuffix(" " + header.names[column].folded)
    }
    return isOfOther && layout.plans.count == 1 ? layout.heading(own) : title
  }

  /// Names the columns of figures that are no numbers, as "120/80", "28:30" and "<1%" are not.
  func unreadable(in layout: Layout) -> [Message] {
    let isQuote = layout.plans[0].role?.isPrice == true && layout.horizontal.isDated
    guard !isQuote, layout.header.place != nil else { return [] }
    let (sample, used) = (layout.sample, layout.horizontal.columns + layout.groupColumns)
    return layout.header.names.indices.compactMap { column in
      let cells = sample.fields(in: column).map { $0.text }
      let kind = sample.kind(of: column)
      guard !used.contains(column), kind != .number, Set(cells).count > 1 else { return nil }
      // Days and the numbers of invoices start with a zero or a year, and codes and bands have a dash.
      let areFigures =
        layout.header.role(column) ?? .other == .other
        && (kind != .date || cells.contains { UInt($0.prefix(3)) != nil })
        && cells.allSatisfy { cell in
          cell.contains { $0.isNumber } && !cell.contains { $0.isLetter || "-–".contains($0) }
            && cell.first != "0"
            && UInt(cell.prefix(4)) == nil
        }
      guard areFigures || (kind == .time && !layout.horizontal.isDated) else { return nil }
      return Message(
        "omitted-unreadable", ["name": .quoted(layout.heading(column)), "text": .quoted(cells[0])])
    }
  }
}
