extension Holding {
  private typealias ShareChange = (day: Timestamp, ratio: Double)

  /// Plays through the trades of one security. Cost is the average of what was paid.
  init(_ security: Security, trades given: [Trade], series: Series?) {
    self.security = security
    let ordered = given.enumerated().sorted {
      // Within a day, shares must come before they can go.
      let keys = [$0.element, $1.element].map { ($0.day, $0.kind, $0.quantity < 0 ? 1 : 0) }
      return keys[0] == keys[1] ? $0.offset < $1.offset : keys[0] < keys[1]
    }.map { $0.element }
    currency = ordered.first { $0.kind >= .deal && $0.currency != nil }?.currency
    let listed = series?.shareChanges ?? []
    let (events, booked) = Self.separateSplits(ordered, listed: listed)
    if var series {
      for split in booked { series.note(split: split.ratio, near: split.day) }
      adopt(series, tradedIn: currency)
    }
    quotes?.scale *= security.multiplier
    if let last = events.last(where: { $0.kind == .deal && $0.price != nil }) {
      findHundredths(by: last.price ?? 0, in: currency, on: last.day)
    }
    let unbooked = listed.filter { split in !booked.contains { $0.day.isNear(split.day) } }
    var applied = 1.0
    trades = events.map { trade in
      func ratio(_ splits: [ShareChange]) -> Double {
        splits.reduce(1) { $1.day > trade.day ? $0 * $1.ratio : $0 }
      }
      var (trade, sure, likely) = (trade, ratio(booked), ratio(unbooked))
      if !Money.agree(trade.currency, currency) { (trade.price, trade.amount) = (nil, nil) }
      guard trade.kind != .income else { return trade }
      // A person may have typed an old purchase in today's shares.
      if let price = trade.price, let close = quotes?.worth(near: trade.day),
        close.remoteness(from: price / sure) < close.remoteness(from: price / sure / likely)
      {
        likely = 1
      }
      if applied == 1 { applied = likely }
      sure *= likely
      (trade.quantity, trade.price) = (trade.quantity * sure, trade.price.map { $0 / sure })
      return trade
    }
    settle()
    if applied != 1, isHeld { notes.append(.split(security, ratio: applied)) }
    if isHeld, trades.contains(where: { $0.isEarned }) { notes.append(.spinoff(security)) }
    doubtFarPrices()
    bringUpToDate(tradedIn: currency)
    price?.amount /= security.multiplier
  }

  /// Trades with no dates leave a position, and no history.
  init(_ security: Security, undated trades: [Trade], series: Series?) {
    let played = Holding(security, trades: trades, series: nil)
    var lot = Lot(played, of: 0)
    // The cost then depends on the order of the rows, which may run either way.
    if trades.drop(while: { $0.quantity <= 0 }).drop(while: { $0.quantity >= 0 }).contains(where: {
      $0.quantity > 0
    }) {
      lot.cost = nil
    }
    self.init(security, lots: [lot], date: nil, series: series)
    notes += played.notes
  }

  /// Takes the splits out of the trades, as ratios. Those that a price file lists are the check.
  private static func separateSplits(_ trades: [Trade], listed: [ShareChange])
    -> (events: [Trade], splits: [ShareChange])
  {
    var (events, splits): ([Trade], [ShareChange]) = ([], [])
    var (held, heldOn, rest) = (0.0, trades[0].day, trades[...])
    while var trade = rest.popFirst() {
      let known = listed.first { $0.day.isNear(trade.day) }
      for split in listed
      where heldOn < split.day && split.day <= trade.day
        && !trades.contains(where: { $0.kind < .income && $0.day.isNear(split.day) })
      {
        held *= split.ratio
      }
      heldOn = trade.day
      // Old shares may go in one row and new ones come in another, and each account has its own.
      while trade.kind < .income, rest.first?.kind == trade.kind, rest.first?.day == trade.day {
        let more = rest.removeFirst().quantity
        if trade.kind == .splitShares { trade.quantity += more }
      }
      var ratio = trade.kind == .splitRatio ? trade.quantity : 1 + trade.quantity / held
      if trade.kind == .splitShares, held <= 0 || ratio < 1e-9 {
        (trade.kind, trade.price, trade.amount) = (.deal, nil, nil)
      }
      guard trade.kind < .income else {
        events.append(trade)
        held = max(0, held + (trade.kind == .expiry ? -trade.quantity : trade.quantity))
        continue
      }
      if let known, known.ratio.remoteness(from: ratio) > Slack.split { ratio = known.ratio }
      splits.append((trade.day, ratio))
      held *= ratio
    }
    return (events, splits)
  }

  /// Finds the quantity and cost. A sale of shares never bought shows that the history is partial.
  private mutating func settle() {
    var (held, largest, isPartial) = (0.0, 0.0, false)
    var paid: Double? = 0
    for index in trades.indices {
      var trade = trades[index]
      if trade.kind == .income {
        isPartial = isPartial || largest == 0
        continue
      }
      if trade.kind >= .cover {
        let open = trade.kind == .cover ? max(-held, 0) : held.magnitude
        let size = trade.quantity == 0 ? open : min(trade.quantity, open)
        isPartial = isPartial || trade.quantity > open * (1 + 1e-6)
        trade.quantity = held < 0 ? size : -size
      }
      largest = max(largest, trade.quantity.magnitude)
      if trade.kind == .deal, trade.quantity < 0, held + trade.quantity < -largest * 1e-6 {
        (trade.quantity, isPartial) = (-max(held, 0), true)
      }
      let after = (held + trade.quantity).magnitude <= largest * 1e-9 ? 0 : held + trade.quantity
      let sum = trade.amount ?? trade.price.map { $0 * trade.quantity.magnitude }
      if after == 0 {
        paid = 0
      } else if after * held < 0 {
        paid = nil
      } else if after.magnitude < held.magnitude {
        paid = paid.map { $0 * after / held }
      } else if let old = paid, let sum, after > 0 {
        paid = old + sum
      } else if let old = paid, let sum, let price = trade.price {
        // A short sale brings in the price of its shares, less the fees that the sum adds to that.
        let gross = price * trade.quantity.magnitude
        paid = old - gross + (sum - gross)
      } else {
        paid = nil
      }
      trade.quantity = after - held
      (trades[index], held) = (trade, after)
    }
    (quantity, cost) = (held.tidied, paid)
    if isPartial { notes.append(.partial(security)) }
  }

  /// A price far from that day's close means a missing split or another unit, not a gain.
  private mutating func doubtFarPrices() {
    var isTold = false
    for (index, trade) in trades.enumerated() where trade.kind != .income {
      guard let price = trade.price, let close = quotes?.worth(near: trade.day),
        !(close.remoteness(from: price) <= Slack.sameDay)
      else { continue }
      trades[index].price = nil
      guard !isTold, price > 0 else { continue }
      notes.append(.farPrice(security, Money(price, currency), close: close, on: trade.day))
      isTold = true
    }
  }
}
