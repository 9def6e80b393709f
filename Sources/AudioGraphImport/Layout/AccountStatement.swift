import AudioGraphKit

/// A broker's account of what someone holds or has traded, whose prices are no price history.
package enum AccountStatement: Equatable, Sendable {
  case positions, trades

  /// Looks for the headings of one. A statement has many sections, so they may be far down.
  init?(in table: any Table) throws(ImportError) {
    var (rows, headings, seen): ([StoredRow], [Int], Int) = ([], [], 0)
    try table.scan { row in
      guard row.cells.count <= 200 else { return false }
      if row.cells.count > 2, !row.cells.contains(where: Self.startsAsNumber) {
        headings.append(rows.count)
      }
      if let last = headings.last, rows.count <= last + 40 { rows.append(StoredRow(row)) }
      seen += 1
      return seen < 300
    }
    for index in headings {
      if let found = Self(headings: rows[index], over: rows.dropFirst(index + 1).prefix(40)) {
        self = found
        return
      }
    }
    return nil
  }

  private static func startsAsNumber(_ cell: Cell) -> Bool {
    cell.trimmed.bytes.first?.isDigit == true && cell.bytes.count { $0.isLetter } < 3
  }

  private init?(headings row: StoredRow, over rows: ArraySlice<StoredRow>) {
    let keys = row.fields.map {
      HeadingWords.key($0.text.prefix { $0 != "(" }.filter { $0.isLetter })
    }
    func has(_ words: String) -> Bool { words.words.contains(where: keys.contains) }
    let roles = row.fields.map { Headings.role(of: $0.text) }
    guard !(roles.contains(.high) && roles.contains(.low)) else { return nil }
    let columns = row.fields.compactMap { LedgerColumn.meanings(of: $0.text).first?.column }
    let isCounted = columns.contains(.quantity)
    guard isCounted || has("amount") else { return nil }
    let isAccount = keys.contains { key in Self.accountWords.contains(where: key.includes) }
    // Only a holder would list what shares were bought at.
    let isBought = has("shares") && columns.contains { [.cost, .costEach, .anyCost].contains($0) }
    let isNamed = columns.contains(.symbol) || columns.contains(.isin) || has(Self.securities)
    let (isDated, isTimed) = (roles.contains(.date), roles.contains(.time))
    let dealing = rows.flatMap { row in
      row.fields.indices.filter { column in
        row[column].text.words.prefix(2).contains {
          $0.count > 2 && Dealing($0)?.isSentence == true
        }
      }
    }
    // An exchange's tape has a side for each trade too, but no account.
    let isTape = !isAccount && dealing.allSatisfy { $0 < keys.count && keys[$0].includes("side") }
    let isOneStock = Set(rows.map { $0[roles.firstIndex(of: .symbol) ?? 0].text }).count == 1
    let isDealt = !dealing.isEmpty && !(isTape && (isOneStock || !isNamed))
    if isDealt, isDated || isTimed || keys.contains(where: { $0.includes("date") }),
      isNamed || isAccount || has("action details") || (isCounted && roles.contains(.price))
    {
      self = .trades
    } else if isNamed, isDated || isTimed {
      guard isCounted, isAccount, !roles.contains(.close) else { return nil }
      self = has("marketvalue currentvalue positionvalue") ? .positions : .trades
    } else if isBought, isNamed || columns.contains(.name) {
      self = .positions
    } else if isNamed || (isAccount && isCounted && has("product name description")),
      roles.contains(where: { $0?.isPrice == true }) || columns.contains(.costEach)
        || columns.contains(.now)
        || keys.contains(where: { key in ["price", "value", "cost"].contains(where: key.includes) }),
      isCounted || isAccount
    {
      self = .positions
    } else {
      return nil
    }
  }

  /// Headings of names that only a security would have.
  private static let securities: String =
    "security securityname stock instrument investment investmentname wertpapier"
  private static let accountWords: [String] =
    "account isin commission commfee costbasis bookcost avgcost averagecost realized proceeds depot"
    .words
}
