/// Several series matched row by row: by label, or by period at the coarsest of their cadences.
package struct Join: Sendable {
  /// How many of a series' points are in no row.
  package struct LeftOut: Equatable, Sendable {
    package let before: Int
    /// Among those between the first row and the last. A finer series is meant to have some.
    package let between: Int
    package let after: Int
  }

  /// The position of the series whose points give the rows.
  package let ruler: Int
  /// Whether some series has several points to each row.
  package private(set) var isCoarsened: Bool = false
  /// For each series, its point in each row, or -1.
  private var points: [[Int32]] = []
  private let counts: [Int]

  /// Joins one or more series that all have dates, or all have none.
  ///
  /// The rows are those that all share. With `carrying`, they are those that any has, and a series
  /// with no point in a row keeps its last value.
  package init(_ all: [Series], carrying: Bool = false) {
    counts = all.map { $0.count }
    if all[0].domain.isDated {
      let cadences = all.map { Cadence(of: $0.domain) }
      ruler = cadences.indices.max { (cadences[$0].seconds, $1) < (cadences[$1].seconds, $0) } ?? 0
      matchPeriods(all, cadences, carrying: carrying)
    } else {
      ruler = 0
      points = all.map {
        Self.ascending($0.domain.points(matching: all[0].domain), carrying: carrying)
      }
    }
    guard !carrying else { return }
    var isShared = [Bool](repeating: true, count: count)
    for column in points {
      for row in column.indices where column[row] < 0 { isShared[row] = false }
    }
    guard isShared.contains(false) else { return }
    let rows = isShared.indices.filter { isShared[$0] }
    for member in points.indices { points[member] = rows.map { points[member][$0] } }
  }

  /// Joins series of any sort so that every point has a row. Those with one point to each of the
  /// same periods are matched by period, and others by their exact positions.
  init(keepingAll all: [Series]) {
    counts = all.map { $0.count }
    // The fullest series knows the order of the labels best.
    let order = all.indices.sorted { all[$0].count > all[$1].count }
    ruler = order[0]
    let cadences = all.filter { $0.domain.isDated }.map { Cadence(of: $0.domain) }
    if all.count > 1, cadences.count == all.count, let period = cadences[0].period,
      cadences.allSatisfy({ $0.period == period })
    {
      let slots = Self.rows(of: all.map { $0.domain }, cadences[0]).slots
      points = all.map { $0.domain.lastPoints(in: slots, carrying: false) }
      if zip(points, counts).allSatisfy({ $0.count { $0 >= 0 } == $1 }) { return }
    }
    var found: [Bookmark: Int] = [:]
    var rows: [(rank: Double, points: [Int32])] = []
    for member in order {
      var seen: [Position: Int] = [:]
      for index in all[member].indices {
        var position = all[member].domain.position(at: index)
        if case .label(let label) = position { position = .label(label.folded) }
        seen[position, default: 0] += 1
        let key = Bookmark(position: position, repeats: seen[position] ?? 0, precision: nil)
        let row = found[key] ?? rows.count
        if row == rows.count {
          let rank = position.rank ?? position.time.map { Double($0.seconds) } ?? 0
          rows.append((rank, all.map { _ in -1 }))
          found[key] = row
        }
        rows[row].points[member] = Int32(index)
      }
    }
    rows.sort { $0.rank < $1.rank }
    points = all.indices.map { member in rows.map { $0.points[member] } }
  }

  /// The number of rows.
  package var count: Int { points[0].count }

  /// Returns a series' point in a row. Shared rows always have one.
  package func point(of member: Int, in row: Int) -> Int? {
    points[member][row] < 0 ? nil : Int(points[member][row])
  }

  /// Returns the studies of the series, each cut to run from the first row to the last.
  func parts(of studies: [Study]) -> [Study] {
    studies.enumerated().map { member, study in
      let ends = [0, count - 1].map { point(of: member, in: $0) ?? 0 }
      return study.confined(toPoints: ends[0]...ends[1])
    }
  }

  package func leftOut(of member: Int) -> LeftOut {
    let column = points[member]
    let used = column.indices.count { column[$0] >= 0 && ($0 == 0 || column[$0] != column[$0 - 1]) }
    let before = column.first { $0 >= 0 }.map(Int.init) ?? counts[member]
    let after = used == 0 ? 0 : counts[member] - 1 - Int(column[column.count - 1])
    return LeftOut(before: before, between: counts[member] - used - before - after, after: after)
  }

  private mutating func matchPeriods(_ all: [Series], _ cadences: [Cadence], carrying: Bool) {
    let (coarse, lead) = (cadences[ruler], all[ruler])
    let isPeer = cadences.map {
      $0.period == coarse.period && ($0.period != nil || $0.seconds == coarse.seconds)
    }
    isCoarsened = isPeer.contains(false)
    let sources = carrying ? all.indices.filter { isPeer[$0] } : [ruler]
    let (dates, slots) = Self.rows(of: sources.map { all[$0].domain }, coarse)
    let own = lead.domain.lastPoints(in: slots, carrying: carrying)
    points = all.indices.map { member in
      let series = all[member]
      if isPeer[member] { return series.domain.lastPoints(in: slots, carrying: carrying) }
      // A date may name the start of its bar or the moment of its value. Custom says which,
      // unless the other reading finds the very same values in both series.
      let readings = [
        dates.map(coarse.period(startingAt:)),
        dates.map { Self.slot(endingAt: $0, coarse, finer: cadences[member]) },
      ].map {
        Self.ascending(series.domain.lastPoints(in: $0, carrying: carrying), carrying: carrying)
      }
      let agreement = readings.map { found in
        zip(found, own).count {
          $0 >= 0 && $1 >= 0 && series.values[Int($0)] == lead.values[Int($1)]
        }
      }
      let usual = coarse.namesStart || (coarse.isIntraday && lead.measure.isClose) ? 0 : 1
      let isRefuted = agreement[1 - usual] > max(agreement[usual], dates.count / 2)
      return readings[isRefuted ? 1 - usual : usual]
    }
  }

  /// Returns a date for each period in which any domain has a point, and that period.
  private static func rows(of domains: [Domain], _ cadence: Cadence) -> (
    dates: [Timestamp], slots: [ClosedRange<Timestamp>]
  ) {
    var times = domains.flatMap { domain in (0..<domain.count).compactMap(domain.time(at:)) }
    if domains.count > 1 { times = Set(times).sorted() }
    var (dates, slots): ([Timestamp], [ClosedRange<Timestamp>]) = ([], [])
    for time in times {
      if let last = slots.last, time <= last.upperBound {
        dates[dates.count - 1] = max(time, dates[dates.count - 1])
        continue
      }
      dates.append(time)
      // Weeks run from Sunday here, since some sites date a week by the Sunday before it.
      let shift = cadence.period == .week ? 1 : 0
      let period = (cadence.period ?? cadence.spokenPrecision.period)?.times(
        around: time.adding(days: shift))
      slots.append(
        period.map { $0.lowerBound.adding(days: -shift)...$0.upperBound.adding(days: -shift) }
          ?? time...time)
    }
    return (dates, slots)
  }

  /// Returns where a finer series' point may lie and still be its value at a date.
  private static func slot(endingAt date: Timestamp, _ coarse: Cadence, finer: Cadence)
    -> ClosedRange<Timestamp>
  {
    guard !coarse.isIntraday else { return date...date }
    // A month may end on a weekend or a holiday.
    let day = Timestamp.secondsPerDay
    let reach = coarse.seconds > 5 * day ? max(4 * day, finer.seconds * 11 / 10) : 0
    return date.adding(seconds: -reach)...Period.day.times(around: date).upperBound
  }

  /// Drops each match that does not come after the one before, or carries that one.
  private static func ascending(_ matches: [Int32], carrying: Bool) -> [Int32] {
    var latest: Int32 = -1
    return matches.map { match in
      defer { latest = max(latest, match) }
      return match > latest ? match : carrying ? latest : -1
    }
  }
}
