/// What has happened to some stocks since a date that a person would want to know.
package struct News: Sendable {
  /// One stock with something to tell.
  package struct Item: Sendable {
    package let study: Study
    package let move: Move
    /// What the move made or lost, if the stock is held.
    package let money: Money?
    package fileprivate(set) var events: [NewsEvent]
    /// How far it moved, in multiples of what is usual for it over so many points.
    let surprise: Double
    let isStale: Bool

    var isLarge: Bool { surprise >= 2.5 || move.change.percent?.magnitude ?? 0 >= 10 }
    var weight: Double { events.reduce(isLarge ? 2 + surprise : surprise / 2) { $0 + $1.weight } }
  }

  /// The most important first.
  package private(set) var items: [Item] = []
  private(set) var quiet: [Item] = []
  /// Files that end well before the newest, or have nothing after the date.
  package private(set) var stale: [Study] = []
  package let from: Timestamp
  package let to: Timestamp
  let precision: Precision
  /// What the holdings made or lost, in each currency.
  private(set) var sums: [Money] = []
  private(set) var unpriced: [Security] = []

  /// Counts from the close on or before `since`, or else from the point before the last.
  /// Returns nil if no series has dates.
  package init?(_ all: [Series], since: Timestamp?, portfolio: Portfolio? = nil) {
    let held = portfolio?.holdings ?? []
    unpriced = held.filter { $0.study == nil }.map { $0.security }
    let stocks: [(study: Study, holding: Holding?)] =
      held.compactMap { holding in holding.study.map { ($0, holding) } }
      + all.map { (Study(of: $0), nil) }
    let dated = stocks.filter { $0.study.domain.isDated }
    func end(_ study: Study) -> Timestamp {
      study.domain.time(at: study.last) ?? Timestamp(seconds: 0)
    }
    guard let newest = dated.map({ end($0.study).midnight }).max() else { return nil }
    // One market that trades at weekends must not make the rest look old.
    let ends = dated.map { end($0.study).midnight }.filter { newest.dayNumber - $0.dayNumber <= 4 }
      .sorted()
    let current = dated.map { $0.study }.filter { end($0).midnight == ends[ends.count / 2] }
    let eve = current.compactMap { $0.latestMove?.from.time }.max() ?? newest
    (from, to) = ((since ?? eve).midnight, newest)
    precision = max(.day, current.map { $0.cadence.spokenPrecision }.min() ?? .day)
    let limit = Period.day.times(around: from).upperBound
    var found: [Item] = []
    for (study, holding) in dated {
      let base = study.domain.index(atOrBefore: .time(limit)) ?? 0
      let lag = newest.seconds - end(study).seconds
      let isStale =
        lag > study.cadence.seconds + 4 * Timestamp.secondsPerDay || (base >= study.last && lag > 0)
      if isStale { stale.append(study) }
      guard base < study.last else { continue }
      let money = holding?.gain(since: base).map { Money($0, holding?.currency) }
      found.append(
        Item(
          study: study, move: study.move(from: base, to: study.last), money: money,
          events: study.events(after: base), surprise: study.surprise(since: base), isStale: isStale
        ))
    }
    sums = Portfolio.grouped(found.compactMap { $0.money }) { $0.currency }.map { all in
      Money(all.reduce(0) { $0 + $1.amount }, all[0].currency)
    }
    // Money ranks only within one currency, and a stock that is not held comes after all that are.
    func rank(_ item: Item) -> (Int, Double) {
      guard let money = item.money else { return (.min, item.weight) }
      return (-(sums.firstIndex { $0.currency == money.currency } ?? 0), money.amount.magnitude)
    }
    for (place, item) in found.sorted(by: { rank($0) > rank($1) }).enumerated() {
      let movedMost = place < 2 && item.money?.isFelt == true
      let isAlone = found.count == 1
      if item.isLarge || !item.events.isEmpty || movedMost || isAlone {
        var item = item
        let doubts = item.study.confined(toPoints: item.move.from.index...item.move.to.index).doubts
        item.events += doubts.map { [.doubt($0)] } ?? []
        items.append(item)
      } else if !item.isStale {
        quiet.append(item)
      }
    }
  }

  /// Returns the sentences, each with the stock that it is about if there is one.
  ///
  /// Stocks are told one by one for as long as the words allow, and the rest are only named.
  package func sentences(_ detail: Summary.Detail, _ formatting: Formatting = Formatting())
    -> [(phrase: Phrase, item: Item?)]
  {
    messages(detail, formatting).map { (formatting.language.say($0), $1) }
  }

  private func messages(_ detail: Summary.Detail, _ formatting: Formatting)
    -> [(message: Message, item: Item?)]
  {
    func say(_ fact: NewsFact) -> Message { fact.message(formatting) }
    // A sum of money is from and to the holdings' own prices, whatever dates the rest have.
    let held = (items + quiet).filter { $0.money != nil }.map { $0.move }
    let from = min(from, held.compactMap { $0.from.time?.midnight }.max() ?? from)
    let to = held.compactMap { $0.to.time?.midnight }.max() ?? to
    func draft(telling count: Int) -> [(message: Message, item: Item?)] {
      let told = items.prefix(count).map { item -> (message: Message, item: Item?) in
        let fact = NewsFact.stock(
          item.study.subject, item.move, item.money, item.events,
          startsApart: !(-4...0).contains((item.move.from.time ?? from).dayNumber - from.dayNumber),
          endsLater: item.move.to.time?.midnight ?? to > to)
        return (say(fact), item)
      }
      let opening = NewsFact.span(
        from: from, to: to, precision, sums: sums, isEmpty: items.isEmpty && quiet.isEmpty)
      return [(say(opening), nil)] + told + closing(after: count).map { (say($0), nil) }
    }
    guard detail != .full else { return draft(telling: items.count) }
    let limit = detail == .brief ? 30 : 64
    let count = (1...6).last { count in
      count <= items.count
        && draft(telling: count).reduce(0) { $0 + $1.message.english.words.count } <= limit
    }
    return draft(telling: count ?? min(1, items.count))
  }

  private func closing(after told: Int) -> [NewsFact] {
    var facts: [NewsFact] = []
    if told < items.count { facts.append(.untold(items[told...].map { $0.study.subject })) }
    if !stale.isEmpty { facts.append(.stale(stale.map { ($0.subject, $0.whole[$0.last]) })) }
    if !unpriced.isEmpty { facts.append(.unpriced(unpriced)) }
    let percents = quiet.compactMap { $0.move.change.percent?.magnitude }
    if !quiet.isEmpty {
      facts.append(
        .quiet(
          quiet.map { $0.study.subject },
          within: percents.count == quiet.count ? percents.max() : nil,
          isAll: items.isEmpty && stale.isEmpty && unpriced.isEmpty))
    }
    return facts
  }
}

package enum NewsFact: Sendable {
  case span(from: Timestamp, to: Timestamp, Precision, sums: [Money], isEmpty: Bool)
  /// `startsApart` if it has no price from about the date, and `endsLater` if it outruns the span.
  case stock(Subject, Move, Money?, [NewsEvent], startsApart: Bool, endsLater: Bool)
  case untold([Subject])
  case stale([(Subject, DataPoint)])
  case unpriced([Security])
  /// `within` is the largest move among them, as a percentage.
  case quiet([Subject], within: Double?, isAll: Bool)
}
