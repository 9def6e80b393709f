import AudioGraphKit

/// A trade, and what its row said of it.
struct TradeEntry {
  var trade: Trade
  var kind: Dealing.Kind?
  let line: Int
  let action: String?
  /// Whether only its money shows it to be a sale.
  var isInferredSale: Bool = false
  /// Whether it may open a short position only because it is of an option.
  var isInferredShort: Bool = false
  var hasAssumedTerms: Bool = false
  /// Whether nothing says which way a transfer went.
  var isUndirected: Bool = false
  /// Whether its quantity could be a split's ratio, and not the shares that it added.
  var mayBeRatio: Bool = false
  /// A fee is no part of the return, and matters only if it took units.
  var isFee: Bool = false
}

/// Sets a file's trades side by side, to find what no one row says.
struct Journal {
  private var entries: [TradeEntry]
  /// The least and greatest price at which each security was bought or sold.
  private var prices: [Int: ClosedRange<Double>] = [:]

  /// A dividend is a few percent of a price, so a figure within this factor of one is a price.
  private static let priceFactor: Double = 3
  /// The two sides of a split that is booked as a sale and a purchase differ only by rounding.
  private static let splitSlack: Double = 0.001
  private static let leastSplit: Double = 1.09
  private static let usualRatios: [Double] = [2, 3, 4, 5, 10, 20]

  init(_ entries: [TradeEntry]) {
    self.entries = entries
    for entry in entries where entry.trade.kind >= .deal && !entry.isInferredSale {
      guard let price = entry.trade.price, price > 0 else { continue }
      let known = prices[entry.trade.security] ?? price...price
      prices[entry.trade.security] = min(known.lowerBound, price)...max(known.upperBound, price)
    }
  }

  consuming func post(to ledger: inout Ledger) {
    let swaps = entries.filter { $0.kind == .swap && $0.trade.quantity < 0 }.map { $0.trade.day }
    let unproved = twinSplits.union(twoWayLines)
    func isUnclear(_ entry: TradeEntry) -> Bool {
      if entry.isInferredSale { return !isPrice(entry.trade.price, of: entry.trade.security) }
      if unproved.contains(entry.line) { return true }
      // With nothing given up for them, these may be the shares that went.
      return entry.kind == .swap && entry.trade.quantity > 0
        && !swaps.contains(where: entry.trade.day.isNear)
    }
    ledger.unread += entries.filter(isUnclear).map {
      UnreadRow(line: $0.line, security: ledger.securities[$0.trade.security], action: $0.action)
    }
    ledger.unread.sort { $0.line < $1.line }
    entries = entries.filter { !isUnclear($0) }
    settleIncome()
    cancelTransfers()
    for day in Portfolio.grouped(Array(entries.indices), by: { entries[$0].trade.day }) {
      findSplits(among: day)
      carryCost(among: day)
    }
    ledger.trades = entries.map { $0.trade }
    ledger.doubts += doubts(ledger.securities)
  }

  /// The lines of split rows that each bring the same worth. They are the old shares and the new,
  /// and do not say which.
  private var twinSplits: Set<Int> {
    let priced = entries.filter { $0.trade.kind == .splitShares && $0.trade.price != nil }
    let alike = Portfolio.grouped(priced) { entry -> [Double] in
      let (trade, price) = (entry.trade, entry.trade.price ?? 0)
      return [
        Double(trade.security), Double(trade.day.seconds), (trade.quantity * price).rounded(),
      ]
    }
    return Set(
      alike.filter { Set($0.map { $0.trade.quantity }).count > 1 }.joined().map { $0.line })
  }

  /// The lines that what was then held lets be read in two ways: a transfer that could as well have
  /// gone out, and a split whose few shares make no usual ratio.
  private var twoWayLines: Set<Int> {
    var (held, lines): ([Int: Double], Set<Int>) = ([:], [])
    for day in Portfolio.grouped(
      entries.sorted { $0.trade.day < $1.trade.day }, by: { $0.trade.day })
    {
      let isAlone = day.count { $0.mayBeRatio } == 1
      for entry in day where entry.trade.kind != .income {
        let (before, count) = (held[entry.trade.security] ?? 0, entry.trade.quantity)
        let isOddSplit =
          entry.mayBeRatio && isAlone && before > 0 && Self.usualRatios.contains(count)
          && (count / before).remainder(dividingBy: 0.25).magnitude > Self.splitSlack
        if isOddSplit || (entry.isUndirected && count > 0 && count <= before) {
          lines.insert(entry.line)
        } else {
          held[entry.trade.security] =
            entry.trade.kind == .splitRatio ? before * count : before + count
        }
      }
    }
    return lines
  }

  private func isPrice(_ figure: Double?, of security: Int) -> Bool {
    guard let figure, let known = prices[security] else { return false }
    return (known.lowerBound / Self.priceFactor...known.upperBound * Self.priceFactor).contains(
      figure)
  }

  /// A dividend or a fee whose units are at about the price was paid in them. Any other only repeats
  /// the shares that are held. Units that were earned are income, unless a row of cash says so too.
  private mutating func settleIncome() {
    let paid = Dictionary(grouping: entries.filter { $0.kind == .income }.map { $0.trade }) {
      $0.security
    }
    entries = entries.flatMap { entry -> [TradeEntry] in
      var (units, cash) = (entry, entry)
      (cash.trade.kind, cash.trade.quantity) = (.income, 0)
      let (security, day) = (entry.trade.security, entry.trade.day)
      if entry.kind == .reinvestment, entry.trade.quantity > 0, entry.trade.amount != nil {
        return paid[security]?.contains { $0.day.isNear(day) } == true ? [entry] : [entry, cash]
      }
      guard entry.trade.kind == .income else { return [entry] }
      let each = entry.trade.amount.map { ($0 / entry.trade.quantity).magnitude }
      guard entry.trade.quantity > 0, isPrice(each, of: security) else {
        return entry.isFee ? [] : [cash]
      }
      (units.trade.kind, units.trade.price, units.trade.amount) = (
        .deal, each, entry.trade.amount?.magnitude
      )
      guard entry.kind == .charge else {
        cash.trade.amount = units.trade.amount
        return [units, cash]
      }
      units.trade.quantity.negate()
      return [units]
    }
  }

  /// Shares that leave one account and come to another keep their cost.
  private mutating func cancelTransfers() {
    let moved = entries.indices.filter { entries[$0].kind == .transfer }
    var gone: Set<Int> = []
    for alike in Portfolio.grouped(
      moved, by: { [Double(entries[$0].trade.security), entries[$0].trade.quantity.magnitude] })
    {
      var waiting: Int?
      for index in alike.sorted(by: { entries[$0].trade.day < entries[$1].trade.day }) {
        let trade = entries[index].trade
        guard let other = waiting, entries[other].trade.quantity == -trade.quantity,
          entries[other].trade.day.isNear(trade.day)
        else {
          waiting = index
          continue
        }
        gone.formUnion([index, other])
        waiting = nil
      }
    }
    entries = entries.indices.filter { !gone.contains($0) }.map { entries[$0] }
  }

  private mutating func findSplits(among day: [Int]) {
    // In a reverse split the old shares may leave under another code than the new ones come by.
    let parts = day.filter { entries[$0].trade.kind == .splitShares }
    let heirs = Set(
      parts.filter { entries[$0].trade.quantity > 0 }.map { entries[$0].trade.security })
    for index in parts where heirs.count == 1 && entries[index].trade.quantity < 0 {
      let security = entries[index].trade.security
      if !entries.contains(where: { $0.trade.security == security && $0.trade.kind >= .deal }) {
        entries[index].trade.security = heirs.first ?? security
      }
    }
    let deals = day.filter { entries[$0].trade.kind == .deal }
    for pair in Portfolio.grouped(deals, by: { entries[$0].trade.security }) where pair.count == 2 {
      let (one, other) = (entries[pair[0]].trade, entries[pair[1]].trade)
      let sums = [one, other].map { $0.quantity * ($0.price ?? .nan) }
      guard sums[0].remoteness(from: -sums[1]) < Self.splitSlack,
        one.quantity.remoteness(from: -other.quantity) > Self.leastSplit.logarithm
      else { continue }
      for index in pair { entries[index].trade.kind = .splitShares }
    }
  }

  /// In a merger or a change of name, the new shares cost what the old ones did.
  private mutating func carryCost(among day: [Int]) {
    let pair = day.filter { entries[$0].kind == .swap }.sorted {
      entries[$0].trade.quantity < entries[$1].trade.quantity
    }
    guard pair.count == 2, case let old = entries[pair[0]].trade, old.quantity < 0,
      entries[pair[1]].trade.quantity > 0
    else { return }
    let before = entries.map { $0.trade }.filter { $0.security == old.security && $0.day < old.day }
    guard let lot = Lot(playing: before), let held = lot.quantity, held > 0 else { return }
    entries[pair[1]].trade.amount = lot.cost.map { $0.amount * min(1, -old.quantity / held) }
    entries[pair[1]].trade.currency = lot.currency
  }

  /// What was assumed of an option or a bond matters only while it is held.
  private func doubts(_ securities: [Security]) -> [Problem] {
    let open = Portfolio.grouped(entries) { $0.trade.security }.flatMap { own -> [Problem] in
      guard
        let entry = own.first(where: { $0.isInferredShort })
          ?? own.first(where: { $0.hasAssumedTerms }),
        let held = Lot(playing: own.map { $0.trade })?.quantity, held != 0
      else { return [] }
      let security = securities[entry.trade.security]
      if entry.isInferredShort, held < 0 { return [.takenAsWritten(security, line: entry.line)] }
      return entry.hasAssumedTerms ? [.assumedTerms(of: security, line: entry.line)] : []
    }
    return Portfolio.grouped(open) { $0.name }.map { $0[0] }
  }
}
