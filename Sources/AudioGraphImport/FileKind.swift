import AudioGraphKit

/// What a file is of.
package enum FileKind: String, Sendable {
  case series, holdings, trades
  /// A bank's.
  case statement

  package var isOfBooks: Bool { self == .holdings || self == .trades }

  /// Says what a file is from its reading as series, if it has one, and else as books. A bare list
  /// of names and numbers is of holdings if one of `prices`, from other files, prices a name.
  package init?(
    _ found: Import?, books: () -> Ledger.Reading?, prices: () -> [Series] = { [] }
  ) {
    func isPriced(_ ledger: Ledger) -> Bool {
      let all = prices()
      return ledger.unmatched(all).count < all.count
    }
    if found?.series.contains(where: { $0.domain.isDated }) != true, let reading = books(),
      reading.isEvident || isPriced(reading.ledger)
    {
      self = reading.ledger.trades.isEmpty ? .holdings : .trades
    } else if let found {
      self = found.report.bank == nil ? .series : .statement
    } else {
      return nil
    }
  }
}

extension FileKind {
  /// A broker's statement has many sections, so its headings may be this far down.
  private static let mostRowsSearched: Int = 300
  private static let mostRowsJudged: Int = 40
  private static let widest: Int = 200

  /// Finds a broker's account of what someone holds or has traded, whose prices are no history.
  init?(ofBooksIn table: any Table) throws(ImportError) {
    var rows: [StoredRow] = []
    try table.scan { row in
      guard row.cells.count <= Self.widest else { return false }
      rows.append(StoredRow(row))
      return rows.count < Self.mostRowsSearched
    }
    let starts = HeaderSearch.sections(in: rows)
    for (start, end) in zip(starts, starts.dropFirst() + [rows.count]) {
      let headings = rows[start].fields.map { $0.text }
      let roles = headings.map(Headings.role)
      // Nearly every file of prices stops here, before any cell is read.
      guard headings.count > 2, !(roles.contains(.high) && roles.contains(.low)),
        headings.contains(where: {
          Words($0).has(.quantity, .shares, .held, .position, .number, .amount)
        })
      else { continue }
      let body = Array(rows[start + 1..<end].prefix(Self.mostRowsJudged))
      let books = LedgerTable(headings: headings, rows: body, roles: [])
      if books.isBrokers(roles) {
        self = books.isOfTrades ? .trades : .holdings
        return
      }
    }
    return nil
  }
}

extension LedgerTable {
  /// Sales and stock lists have quantities and prices too, so it takes more to refuse a chart.
  fileprivate func isBrokers(_ roles: [Role?]) -> Bool {
    // An account with only cash has the same headings, over nothing.
    let unfilled = headings.indices.filter { contents[$0].isEmpty }.compactMap {
      LedgerColumn.meanings(of: headings[$0]).first?.column
    }
    func has(_ column: LedgerColumn) -> Bool { self.has(column) || unfilled.contains(column) }
    let keys = headings.map { Lexicon.keys(in: $0.prefix { $0 != "(" }) }
    let isCounted = has(.quantity) && !isQuantityAssumed
    guard isCounted || keys.contains(["amount"]) else { return false }
    let isOwned =
      words.contains { $0.has(.account, .isin) } || heading(.cost).has(.basis)
      || heading(.costEach).has(.average) || keys.contains(where: WordList.brokerage.has(anyOf:))
    let isOfSecurities =
      has(.symbol) || has(.isin) || keys.contains { WordList.holding.has($0.joined()) }
    let isDated = roles.contains(.date) || roles.contains(.time)
    let dealt = headings.indices.filter { column in
      rows.contains { row in
        row[column].text.words.prefix(2).contains {
          $0.count > 2 && Dealing($0)?.isSentence == true
        }
      }
    }
    // An exchange's tape has a side for each trade too, but no account.
    let isTape =
      !isOwned && dealt.allSatisfy { keys[$0].joined().includes("side") }
      && (!isOfSecurities || Set(rows.map(identity)).count == 1)
    if !dealt.isEmpty, !isTape, isDated || has(.date),
      isOfSecurities || isOwned || keys.contains(["action"]) || keys.contains(["details"])
        || (isCounted && roles.contains(.price))
    {
      return true
    }
    if isOfSecurities, isDated { return isCounted && isOwned && !roles.contains(.close) }
    // Only a holder would list what shares were bought at.
    let isBought = keys.contains(["shares"]) && [.cost, .costEach, .anyCost].contains(where: has)
    let isValued =
      [.costEach, .now].contains(where: has) || roles.contains { $0?.isPrice == true }
      || words.contains { $0.has(.price, .value, .cost) }
    let isHeld = isOfSecurities ? isCounted || isOwned : isNamed && isCounted && isOwned
    return (isBought && isNamed) || (isValued && isHeld)
  }
}
