/// Several series over the rows that they share, less any that would spoil it for the rest.
struct Contest: Sendable {
  /// The positions, among all the series, of those compared. Other indices here count among these.
  let entrants: [Int]
  let aside: [(member: Int, reason: Exclusion)]
  /// The entrants as they were given, and cut to the rows from the first shared to the last.
  let studies: [Study]
  let parts: [Study]
  let join: Join
  /// Whether entrants are compared by percent change, and not by amount.
  let isRebased: Bool

  /// Returns nil unless two or more series in order have two or more rows in common.
  init?(_ all: [Study]) {
    let reasons = Exclusion.find(among: all)
    let entrants = all.indices.filter { reasons[$0] == nil }
    guard entrants.count > 1 else { return nil }
    let join = Join(entrants.map { all[$0].series })
    guard join.count > 1 else { return nil }
    (self.entrants, self.join, studies) = (entrants, join, entrants.map { all[$0] })
    aside = all.indices.compactMap { member in reasons[member].map { (member, $0) } }
    parts = join.parts(of: studies)
    isRebased = parts.allSatisfy { $0.allowsPercent }
  }

  /// Whether changes are of one kind, so that one can be said to be ahead of another.
  var isRankable: Bool {
    guard parts.haveLevels else { return false }
    let notation = parts[0].series.measure.notation
    return isRebased
      || parts.allSatisfy { !$0.allowsPercent && $0.series.measure.notation == notation }
  }

  /// Returns an entrant's change: an amount for all, unless it can be a percentage for all.
  func change(of entrant: Int) -> Change {
    let own = parts[entrant].change
    return Change(from: own.from, to: own.to, allowsPercent: isRebased)
  }

  /// The entrants from the greatest gain to the least.
  var ranking: [Int] {
    let sizes = parts.indices.map { change(of: $0).size }
    return parts.indices.sorted { (sizes[$0], $1) > (sizes[$1], $0) }
  }

  /// The entrant with the most points, whose dates are the most exact.
  var finest: Int {
    parts.indices.max { (parts[$0].series.count, $1) < (parts[$1].series.count, $0) } ?? 0
  }

  func point(of entrant: Int, in row: Int) -> DataPoint {
    studies[entrant].whole[studies[entrant].first + (join.point(of: entrant, in: row) ?? 0)]
  }

  /// Returns an entrant's value at each row.
  func levels(of entrant: Int) -> [Double] {
    studies[entrant].series.values.scan { values in
      (0..<join.count).map { values[join.point(of: entrant, in: $0) ?? 0] }
    }
  }

  /// Returns an entrant's gain at each row: a fraction of its first value, or an amount.
  func gains(of entrant: Int) -> [Double] {
    let start = parts[entrant].series.values[0]
    let unit = isRebased ? start : 1
    return levels(of: entrant).map { ($0 - start) / unit }
  }

  /// The entrant that is highest at each row, or nil where several are.
  var tops: [Int?] {
    var best = [(entrant: Int?, height: Double)](repeating: (nil, -.infinity), count: join.count)
    for entrant in parts.indices {
      for (row, height) in levels(of: entrant).enumerated() where height >= best[row].height {
        best[row] = (height == best[row].height ? nil : entrant, height)
      }
    }
    return best.map { $0.entrant }
  }
}

extension [Study] {
  /// Whether only their gains matter. Which of two prices is higher means nothing, but of two
  /// temperatures or populations it is the first thing seen.
  var isRace: Bool {
    contains { $0.isSecurity || $0.series.indicator == .totalReturn }
      || (count { $0.looksQuoted } * 2 > count && !arePolled)
  }

  /// Whether they are whole numbers that together stay within 100, as parties' shares do.
  private var arePolled: Bool {
    [reduce(0) { $0 + $1.change.from }, reduce(0) { $0 + $1.change.to }].allSatisfy { $0 <= 100 }
      && allSatisfy { $0.whole.values.allSatisfy { $0 == $0.rounded() } }
  }

  /// The change in a return, or in a gauge such as an RSI, says nothing of who gained more.
  var haveLevels: Bool {
    allSatisfy { $0.series.measure.kind != .return && !$0.whole.indicator.isGauge }
  }
}

extension Study {
  private static let longestTicker: Int = 12

  /// A yearly price with no ticker is what some goods cost, and which is dearer matters.
  fileprivate var isSecurity: Bool {
    series.measure.isPrice
      && (series.symbol != nil || series.kind == .close || series.column == nil
        || domain.precision != .year)
  }

  /// In a table of closes, only a ticker and the trading days show a price.
  fileprivate var looksQuoted: Bool {
    // A script without capitals does not make every name a ticker.
    let isTicker =
      series.name.count <= Self.longestTicker
      && series.name.allSatisfy { $0.isUppercase || ($0.isASCII && !$0.isLowercase) }
    let isTraded =
      whole.count > 1 && domain.isDated && !cadence.includesWeekends && !cadence.isMonthlyOrLonger
    // Nothing is quoted as roughly as 0.1, or at nothing.
    let isFine = lowest.value >= 1 || (lowest.value > 0 && Digits(lowest.value).digits.count > 1)
    return series.measure.kind == .quantity && isTicker && isTraded && isFine
  }
}

/// Why a series is not compared with the rest.
package enum Exclusion: CaseIterable, Sendable {
  case endsEarly, startsLate, onePoint, otherAxis

  /// A newcomer has under one part in so many of the middling span.
  private static let newcomer: (inRace: Seconds, otherwise: Seconds) = (6, 2)

  /// The present is a time that one series in so many reaches.
  private static let quorum: Int = 4
  /// A series may miss a long weekend, or one day if it has many points in each.
  private static let patientDays: (daily: Seconds, intraday: Seconds) = (4, 1)

  /// Returns the reason for each series that has one.
  static func find(among all: [Study]) -> [Exclusion?] {
    let axes = all.map { study -> Int? in
      study.domain.isOrdered ? (study.domain.isDated ? 0 : study.domain.isLabelled ? 1 : 2) : nil
    }
    let usual = (0...2).map { axis in (axis, axes.count { $0 == axis }) }.max { $0.1 < $1.1 }?.0
    var reasons = zip(all, axes).map { study, axis -> Exclusion? in
      axis != usual ? .otherAxis : study.series.count == 1 ? .onePoint : nil
    }
    let ends = all.indices.compactMap { member -> (member: Int, time: Timestamp)? in
      let study = all[member]
      guard reasons[member] == nil, let time = study.domain.time(at: study.last) else { return nil }
      return (member, study.cadence.end(of: time))
    }
    guard ends.count > 2 else { return reasons }
    // At least two must reach it.
    let present = ends.map { $0.time }.sorted(by: >)[max(1, (ends.count - 1) / quorum)]
    for (member, time) in ends {
      let cadence = all[member].cadence
      let patience = max(
        cadence.seconds * 3 / 2,
        (cadence.isIntraday ? patientDays.intraday : patientDays.daily) * Timestamp.secondsPerDay)
      if present.seconds - time.seconds > patience { reasons[member] = .endsEarly }
      if all[member].domain.time(at: all[member].first) ?? present > present {
        reasons[member] = .startsLate
      }
    }
    // A newcomer would cut everyone's span to its own.
    let spans = ends.filter { reasons[$0.member] == nil }.map { end in
      let study = all[end.member]
      return (member: end.member, length: study.domain.distance(from: study.first, to: study.last))
    }
    let lengths = spans.map { $0.length }.sorted(by: >)
    let share: Seconds = all.isRace ? newcomer.inRace : newcomer.otherwise
    for (member, length) in spans
    where spans.count > 2 && length * share < lengths[lengths.count / 2] {
      reasons[member] = .startsLate
    }
    return reasons
  }
}
