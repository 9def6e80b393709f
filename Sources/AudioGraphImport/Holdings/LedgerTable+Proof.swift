import AudioGraphKit

// What the cells prove where the headings are not known, and what is then left in doubt.
extension LedgerTable {
  /// Prices are rounded, and a trade's sum may hold its fee.
  private static let productSlack: Double = 0.02
  /// A column with more different cells than this holds names or notes, and no actions.
  private static let mostActions: Int = 12

  /// Returns the columns that are not understood, and have some sort of cells.
  func unknown(_ content: LedgerColumn.Content) -> [Int] {
    let known = Set(columns.values.joined()).union(currencyColumns.values)
    return headings.indices.filter {
      !known.contains($0) && contents[$0].contains(content)
        && (content != .text || !contents[$0].contains(.currency))
    }
  }

  mutating func prove() {
    func cells(_ column: Int) -> [String] { sample(of: column).map { $0.text } }
    if !has(.isin),
      let codes = unknown(.text).first(where: { cells($0).allSatisfy { Security.isISIN($0[...]) } })
    {
      columns[.isin] = [codes]
    }
    for column in unknown(.text) where !has(.action) {
      let kinds = cells(column).map { Dealing($0)?.kind }
      let isDealt = kinds.contains(.buy) && (kinds.contains(.sell) || has(.date))
      if isDealt, kinds.count(where: { $0 == nil }) * 2 <= kinds.count {
        columns[.action] = [column]
      }
    }
    if !has(.date), has(.debit) || hasDeals, let day = unknown(.date).first {
      columns[.date] = [day]
    }
    proveProduct()
    if !isNamed, has(.quantity), case let names = unknown(.text), names.count == 1 {
      columns[.name] = names
    }
    settleValueCurrency()
    writesBarePercents = (columns[.ignored] ?? []).contains(where: isGainInBarePercent)
  }

  /// Brokers give every value in the home currency, beside the one that each security trades in.
  /// With no price to prove which a value is in, a currency in another heading is the home one.
  private mutating func settleValueCurrency() {
    guard let value = columns[.value]?.first, let own = columns[.currency]?.first,
      !has(.price), !has(.quote), !has(.sumCurrency), !isCurrencyGiven, !isOfTrades,
      currencies[value] == nil, currencyColumns[value] == nil,
      Set(sample(of: own).map { $0.text }).count > 1,
      sample(of: value).allSatisfy({ $0.withCell(NumberText.init)?.currency == nil })
    else { return }
    let stated = Set(currencies.compactMap { $0 })
    let home = stated.count == 1 ? stated.first : nil
    // A currency that stands beside a sum is that sum's.
    guard home != nil || abs(own - value) > 1 else { return }
    (currencies[value], currencyDoubt) = (
      home, .assumedCurrency(column: value, of: self, home: home)
    )
  }

  /// Of a quantity, a price and their product, any two prove which column is the third.
  private mutating func proveProduct() {
    let (counts, prices, sums) = (
      columns[.quantity]?.first, columns[.quote]?.first ?? columns[.price]?.first,
      columns[.value]?.first ?? columns[.amount]?.first
    )
    let free = unknown(.number)
    // An "amount" is money after all, if some other column counts what it paid for.
    if isQuantityAssumed, let sum = counts, let price = prices,
      let count = free.first(where: { multiplies($0, price, to: sum) })
    {
      (columns[.quantity], columns[.amount], isQuantityAssumed) = ([count], [sum], false)
      return
    }
    switch (counts, prices, sums) {
    case (let count?, let price?, let sum?):
      if multiplies(count, price, to: sum) { isQuantityAssumed = false }
    case (nil, let price?, let sum?):
      let aside = (columns[.ignored] ?? []).filter { contents[$0].contains(.number) }
      columns[.quantity] = (free + aside).first { multiplies($0, price, to: sum) }.map { [$0] }
    case (let count?, nil, let sum?):
      columns[.price] = free.first { multiplies(count, $0, to: sum) }.map { [$0] }
    case (let count?, let price?, nil):
      columns[hasDeals || isDatedByPurchase ? .amount : .value] = free.first {
        multiplies(count, price, to: $0)
      }.map {
        [$0]
      }
    default: break
    }
  }

  private func multiplies(_ count: Int, _ price: Int, to sum: Int) -> Bool {
    holds(for: [count, price, sum]) { cells in
      Self.scales.contains {
        (cells[0] * cells[1] * $0 / cells[2]).magnitude.remoteness(from: 1) < Self.productSlack
      }
    }
  }

  /// A change that is the gain over the cost shows that this file leaves out the percent sign.
  private func isGainInBarePercent(_ column: Int) -> Bool {
    guard let gain = columns[.gain]?.first, let value = columns[.value]?.first,
      case let words = Words(headings[column]), words.has(.change), !words.has(.percent)
    else { return false }
    return holds(for: [column, gain, value]) {
      ($0[1] / ($0[2] - $0[1]) * 100).remoteness(from: $0[0]) < Self.productSlack
    }
  }

  /// Whether some rows have a figure in all of some columns, and most of those pass a test.
  private func holds(for places: [Int], _ test: ([Double]) -> Bool) -> Bool {
    let all = rows.prefix(200).map { row in
      places.compactMap { money(at: $0, isPrice: false, in: row)?.amount }.filter {
        $0.magnitude > 0
      }
    }.filter { $0.count == places.count }
    return all.count(where: test) * 3 > all.count * 2
  }

  /// Returns what is not understood and could change a figure.
  func doubts(areTrades: Bool) -> [Problem] {
    let isLikely = (isCoded || has(.price) || has(.quote)) && unknown(.number).isEmpty
    if isQuantityAssumed, !isLikely, let column = columns[.quantity]?.first {
      return [.assumedQuantity(column: column, of: self)]
    }
    if areTrades, !has(.action) || !has(.quantity), !hasDeals, !isSigned, repeatsItsHoldings,
      let column = columns[.date]?.first
    {
      return [.takenAsPurchases(column: column, of: self)]
    }
    if areTrades, !hasDeals, !isSigned, !has(.amount), !has(.fee),
      heading(.date).isOnly(.date, .time),
      let value = columns[.value]?.first, let day = columns[.date]?.first
    {
      return [.takenAsPaid(column: value, date: day, of: self)]
    }
    if !areTrades, isOfSnapshots, !isCurrent, isDatedByPurchase, let value = columns[.value]?.first
    {
      return [.takenAsSnapshots(column: value, of: self)]
    }
    let isDirected = areTrades && (hasDeals || isSigned || has(.action))
    if !isDirected,
      let column = (unknown(.text) + (areTrades ? [] : unknown(.date))).first(where: tellsRowsApart)
    {
      return [.addedAcross(column: column, of: self)]
    }
    let isPriced = [.price, .quote, .value, .amount, .debit].contains(where: has)
    guard !isPriced, let column = unknown(.number).first(where: { !headings[$0].isEmpty }) else {
      return []
    }
    return [.unknownFigure(column: column, of: self)]
  }

  /// Whether rows of one security differ in a column, which might then say to take one from another.
  func tellsRowsApart(_ column: Int) -> Bool {
    guard
      contents[column].contains(.date)
        || Set(rows.map { $0[column].text }).count <= Self.mostActions
    else { return false }
    var first: [String: String] = [:]
    return rows.contains { row in
      guard money(.quantity, in: row) != nil else { return false }
      let (key, cell) = (identity(of: row), row[column].text)
      defer { first[key] = first[key] ?? cell }
      return first[key] ?? cell != cell
    }
  }

  /// How each column that has cells was read.
  var uses: [(number: Int, heading: String, role: LedgerColumn?)] {
    headings.indices.filter { !contents[$0].isEmpty }.map { column in
      let found = columns.sorted { $0.key.rawValue < $1.key.rawValue }.filter {
        $0.value.contains(column)
      }
      // Of several columns for one figure, only the best is read, but fees are added up.
      let read = found.first {
        $0.key != .ignored && ($0.value[0] == column || $0.key == .fee || $0.key.content != .number)
      }
      let spare: LedgerColumn? =
        currencyColumns.values.contains(column) ? .currency : found.isEmpty ? nil : .ignored
      return (number: column + 1, heading: headings[column], role: read?.key ?? spare)
    }
  }
}
