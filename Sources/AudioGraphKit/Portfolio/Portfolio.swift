/// What someone holds, valued at the latest prices known.
package struct Portfolio: Sendable {
  /// The holdings and cash in one currency. Currencies are never added together.
  package struct Total: Sendable {
    package let currency: String?
    /// Nil if nothing in this currency has a price.
    package let value: Double?
    package let cash: Double
    /// Of the holdings that have one, and of any sold that day.
    package let dayChange: Double?
    /// Largest first, whether long or short.
    package let holdings: [Holding]
  }

  /// The currency with the most holdings first.
  package private(set) var totals: [Total] = []
  /// The day of the newest price.
  package let day: Timestamp?
  /// The series that price no holding.
  package let others: [Series]
  /// Holdings that were all sold, and still count toward the return.
  let closed: [Holding]
  let ledger: Ledger
  /// Securities that several unlike price files are nearly named for.
  let unclear: [Security]
  /// Where two downloads of a holding's prices disagree.
  private(set) var clashes: [PortfolioNote] = []
  /// How a cost that could be for one share or for all was taken, if there was one.
  private(set) var isCostEach: Bool?
  private let foundHistory: Once<History?> = Once()

  /// `currency` is for sums that state none.
  package init(_ given: Ledger, prices: [Series], currency: String? = nil) {
    let fallback = Money(1, currency).inWholeUnits.currency
    var ledger = given
    for index in ledger.lots.indices
    where ledger.lots[index].settledCurrency == nil && Money.hasHundredths(fallback) {
      ledger.lots[index].currency = fallback
    }
    for index in ledger.trades.indices where Money.hasHundredths(fallback) {
      ledger.trades[index].currency = ledger.trades[index].currency ?? fallback
    }
    self.ledger = ledger
    let (files, snapshots) = (PriceFiles(prices), PriceFiles(ledger.prices))
    others = files.unmatched(by: ledger.securities).map { prices[$0] }
    unclear = ledger.securities.filter(files.areUnclear)
    let matches = ledger.securities.map {
      files.series(of: $0, in: currency == fallback ? nil : currency) ?? snapshots.series(of: $0)
    }
    var all = Self.holdings(in: ledger, series: matches)
    if ledger.isCostUnclear { isCostEach = Self.areCostsEach(in: all) }
    if isCostEach == true {
      for (index, lot) in ledger.lots.enumerated() {
        let units = (lot.quantity?.magnitude ?? 1) * ledger.securities[lot.security].multiplier
        ledger.lots[index].cost?.amount *= units
      }
      all = Self.holdings(in: ledger, series: matches)
    }
    let stated = Set((all.map { $0.currency } + ledger.cash.map { $0.currency } + [fallback]))
    func settled(_ own: String?) -> String? {
      guard let own else { return fallback }
      // A bare sign is the one currency here that it can stand for.
      let fuller = stated.compactMap { $0 }.filter { $0.count > own.count && Money.agree($0, own) }
      return fuller.count == 1 && (fuller == ["USD"] || fuller[0] == fallback) ? fuller[0] : own
    }
    for index in all.indices { all[index].currency = settled(all[index].currency) }
    let newest = all.filter { $0.isHeld }.compactMap { $0.day }.max()
    for index in all.indices where all[index].day != newest { all[index].dayChange = nil }
    (day, closed) = (newest, all.filter { !$0.isHeld })
    totals = Self.totals(
      of: all, cash: ledger.cash.map { Money($0.amount, settled($0.currency)) }
    )
    clashes = holdings.compactMap { files.clash(for: $0.security) }
  }

  /// Largest first, within each currency.
  package var holdings: [Holding] { totals.flatMap { $0.holdings } }
  package var history: History? { foundHistory.value { History(of: self) } }
  package var isFromTrades: Bool { !ledger.trades.isEmpty && !ledger.isUndated }

  private static func holdings(in ledger: Ledger, series: [Series?]) -> [Holding] {
    let lots = Dictionary(grouping: ledger.lots) { $0.security }
    let trades = Dictionary(grouping: ledger.trades) { $0.security }
    return ledger.securities.enumerated().flatMap { index, security -> [Holding] in
      if let own = trades[index] {
        guard ledger.isUndated else {
          return [Holding(security, trades: own, series: series[index])]
        }
        return [Holding(security, undated: own, series: series[index])]
      }
      return grouped(lots[index] ?? []) { $0.settledCurrency }.map {
        Holding(security, lots: $0, date: ledger.date, series: series[index])
      }
    }
  }

  private static func totals(of all: [Holding], cash: [Money]) -> [Total] {
    let holdings = all.filter { $0.isHeld }
    let currencies = grouped(holdings.map { $0.currency } + cash.map { $0.currency }) { $0 }
    let totals = currencies.map { $0[0] }.map { currency -> Total in
      var own = holdings.filter { $0.currency == currency }
      let loose = cash.filter { $0.currency == currency }.map { $0.amount }
      let sums = own.compactMap { $0.value } + loose
      let value = sums.reduce(0, +)
      for index in own.indices where value > 0 {
        own[index].share = own[index].value.map { $0 / value }
      }
      let changes = all.filter { $0.currency == currency }.compactMap { $0.dayChange }
      func size(_ holding: Holding) -> (Double, Double) {
        (holding.value?.magnitude ?? -.infinity, holding.cost ?? 0)
      }
      return Total(
        currency: currency, value: sums.isEmpty ? nil : value, cash: loose.reduce(0, +),
        dayChange: own.contains { $0.dayChange != nil } ? changes.reduce(0, +) : nil,
        holdings: own.sorted { size($0) > size($1) })
    }
    func rank(_ total: Total) -> (Int, Double) {
      (total.holdings.count { $0.value != nil }, total.value ?? 0)
    }
    return totals.sorted { rank($0) > rank($1) }
  }

  /// Whether the costs are nearer the values if they are for one share. Nil if nothing shows it.
  private static func areCostsEach(in all: [Holding]) -> Bool? {
    var lead = 0.0
    for holding in all {
      guard let cost = holding.cost?.magnitude, let value = holding.value?.magnitude,
        let quantity = holding.quantity?.magnitude,
        cost > 0, value > 0, quantity > 0
      else { continue }
      lead += value.remoteness(from: cost) - value.remoteness(from: cost * quantity)
    }
    return lead == 0 ? nil : lead > 0
  }

  /// Groups items in the order in which their keys first come.
  package static func grouped<Item, Key: Hashable>(_ items: [Item], by key: (Item) -> Key)
    -> [[Item]]
  {
    var (groups, places): ([[Item]], [Key: Int]) = ([], [:])
    for item in items {
      let place = places[key(item)] ?? groups.count
      if place == groups.count { groups.append([]) }
      places[key(item)] = place
      groups[place].append(item)
    }
    return groups
  }
}
