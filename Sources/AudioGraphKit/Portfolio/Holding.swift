/// One security, summed over accounts. All its sums but the price are in one currency.
package struct Holding: Sendable {
  package let security: Security
  package internal(set) var currency: String?
  package internal(set) var quantity: Double?
  package internal(set) var price: Money?
  package internal(set) var value: Double?
  package internal(set) var cost: Double?
  package internal(set) var dayChange: Double?
  /// Its fraction of the total in its currency.
  package internal(set) var share: Double?
  /// The day of the price.
  var day: Timestamp?
  var quotes: Quotes?
  /// Deals and income, in order and in today's shares. Positions have none.
  var trades: [Trade] = []
  var notes: [PortfolioNote] = []

  /// How far two prices may be apart, as the logarithm of their ratio, and still agree.
  enum Slack {
    /// A value and its quantity times its price, in one currency.
    static let rounding: Double = 0.05
    /// A price and a close from about its day.
    static let sameDay: Double = 0.35
    /// A price with no date and the last close, or any close since a split.
    static let undated: Double = 1
    static let sinceSplit: Double = 0.15
    /// A cost of any age and a hundred times the close.
    static let hundredfold: Double = 1.5
    /// Two records of one split.
    static let split: Double = 0.2
  }

  package var gain: Double? { value.flatMap { value in cost.map { value - $0 } } }
  /// The price history that values it.
  package var study: Study? { quotes?.study }

  var isHeld: Bool { quantity != 0 }

  /// Returns the money made on its price from a point to the last. Paying in makes none.
  func gain(since index: Int) -> Double? {
    guard let quotes, let quantity, let end = quotes.day,
      let start = quotes.study.domain.time(at: index)?.midnight
    else { return nil }
    let (then, now) = (quotes.worth(at: index), quotes.worth(at: quotes.study.last))
    var (held, gain) = (quantity, 0.0)
    for trade in trades where trade.day > start && trade.kind != .income {
      held -= trade.quantity
      guard trade.day <= end else { continue }
      gain += trade.quantity * (now - (trade.price ?? quotes.worth(near: trade.day) ?? now))
    }
    return gain + held * (now - then)
  }

  /// Takes its prices for pence or cents, if they are about 100 times one in whole units.
  mutating func findHundredths(by whole: Double, in traded: String?, on day: Timestamp?) {
    guard Money.hasHundredths(traded), let found = quotes, found.study.series.currency == nil,
      (day.flatMap(found.worth(near:)) ?? found.worth(at: found.study.last)).remoteness(
        from: 100 * whole) < Slack.hundredfold
    else { return }
    quotes?.scale /= 100
    notes.append(.hundredths(security))
  }

  /// Takes a price file, unless it is in another currency than the shares trade in.
  mutating func adopt(_ series: Series, tradedIn traded: String?) {
    guard Money.agree(series.currency, traded) else {
      notes.append(.otherCurrency(security, file: series.currency ?? "", held: traded ?? ""))
      return
    }
    var series = series
    // Shares that trade in pounds may be quoted in pence.
    if !Money.hasHundredths(traded) { series.currency = series.currency ?? traded }
    let unit = Money(1, series.currency).inWholeUnits
    quotes = Quotes(study: Study(of: series), scale: unit.amount)
    currency = currency ?? unit.currency
  }

  /// Values the holding at the last price of its file.
  mutating func bringUpToDate(tradedIn traded: String?, conversion: Double = 1) {
    guard let unconverted = quotes, let quantity else { return }
    let study = unconverted.study
    price = Money(unconverted.worth(at: study.last).tidied, traded ?? currency)
    quotes?.scale *= conversion
    (value, day) = (quantity * unconverted.worth(at: study.last) * conversion, unconverted.day)
    let isDaily = study.cadence.seconds <= 4 * Timestamp.secondsPerDay
    let move = study.latestMove.flatMap { $0.isSingleStep || study.cadence.isIntraday ? $0 : nil }
    dayChange = isDaily ? move.flatMap { gain(since: $0.from.index) } : nil
  }
}

extension Holding {
  /// Sums the lots of one security in one currency, priced on `date`.
  init(_ security: Security, lots: [Lot], date: Timestamp?, series: Series?) {
    func sum(_ figure: (Lot) -> Double?) -> Double? {
      let figures = lots.compactMap(figure)
      return figures.count == lots.count ? figures.reduce(0, +) : nil
    }
    self.security = security
    currency = lots[0].settledCurrency
    (quantity, price) = (sum { $0.quantity }?.tidied, lots.compactMap { $0.price }.first)
    (value, dayChange) = (sum { $0.worth }, sum { $0.dayChange })
    cost = sum { Money.agree($0.cost?.currency, $0.settledCurrency) ? $0.cost?.amount : nil }
    if price == nil, let value, let quantity, quantity != 0 {
      price = Money((value / quantity).tidied, currency)
    }
    day = value == nil ? nil : date
    guard let series, let counted = quantity, counted != 0 else { return }
    let (stated, traded) = (price?.amount ?? 0, price?.currency ?? currency)
    adopt(series, tradedIn: traded)
    if let whole = price?.amount ?? cost.map({ $0 / counted }) {
      findHundredths(by: whole, in: traded, on: date)
    }
    guard let quotes else { return }
    var conversion = stated > 0 ? (value ?? 0) / (counted * stated) : security.multiplier
    if conversion <= 0 || (Money.agree(traded, currency) && abs(conversion - 1) < Slack.rounding) {
      conversion = 1
    }
    if let priced = day, let end = quotes.day, priced > end {
      // The broker's price is the newer, so the file gives only the history.
      self.quotes?.scale *= conversion
      return
    }
    var ratio = 1.0
    for change in series.shareChanges.reversed() {
      guard date.map({ $0 < change.day }) ?? quotes.shows(stated / ratio, toPrecede: change) else {
        break
      }
      ratio *= change.ratio
    }
    if ratio != 1 { notes.append(.split(security, ratio: ratio)) }
    quantity = (counted * ratio).tidied
    let then = date.flatMap(quotes.worth(near:))
    let close = then ?? quotes.worth(at: quotes.study.last)
    if stated > 0,
      close.remoteness(from: stated / ratio) > (then == nil ? Slack.undated : Slack.sameDay)
    {
      notes.append(.farPrice(security, Money(stated / ratio, traded), close: close, on: date))
    }
    let ownChange = date != nil && quotes.day == date ? dayChange : nil
    bringUpToDate(tradedIn: traded, conversion: conversion)
    dayChange = dayChange ?? ownChange
  }
}

extension Lot {
  /// What is left of one security's trades.
  package init?(playing trades: [Trade]) {
    guard let first = trades.first else { return nil }
    self.init(Holding(Security(), trades: trades, series: nil), of: first.security)
  }

  init(_ played: Holding, of security: Int) {
    self.init(security: security, quantity: played.quantity)
    (cost, currency) = (played.cost.map { Money($0, played.currency) }, played.currency)
  }

  var settledCurrency: String? { value?.currency ?? price?.currency ?? cost?.currency ?? currency }

  package var worth: Double? {
    value?.amount ?? price.flatMap { price in quantity.map { $0 * price.amount } }
  }
}

extension Quotes {
  /// Whether a price with no date fits only the time before a split.
  fileprivate func shows(_ price: Double, toPrecede split: (day: Timestamp, ratio: Double)) -> Bool
  {
    guard price > 0, let start = index(on: split.day) else { return false }
    let then = worth(at: start)
    return (price / split.ratio).remoteness(from: then) < price.remoteness(from: then)
      && (start...study.last).allSatisfy {
        worth(at: $0).remoteness(from: price) > Holding.Slack.sinceSplit
      }
  }
}
