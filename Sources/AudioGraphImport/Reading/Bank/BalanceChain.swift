import AudioGraphKit

/// One row of a bank statement.
struct BankEntry {
  /// Its place among the statement's rows.
  let index: Int
  var time: Timestamp
  let amount: Double
  /// NaN if the row gives none.
  var balance: Double
}

/// The rows of one account, in the order in which each balance best follows from the one before.
struct BalanceChain {
  private(set) var entries: [BankEntry]
  private(set) var order: RowOrder = .ascending
  /// The places in `entries` of the balances that do not follow.
  private(set) var breaks: [Int] = []
  /// The size of each step that the amounts prove.
  private(set) var steps: [Double] = []
  /// The rows that count on a later day than their own, since they follow a row of that day.
  private(set) var late: [Int] = []
  /// The row that might as well be the last, where nothing shows which way the rows run.
  private(set) var rival: BankEntry?
  private let isUnsigned: Bool

  /// A payment is booked within so many days of its date. A longer lag is a wrong date.
  private static let longestLagDays: Int = 45
  private static let mostRowsShuffled: Int = 100
  private static let mostTriesADay: Int = 5000

  /// `rows` are in the file's order.
  init(_ rows: [BankEntry], _ rule: BalanceRule) {
    let pairs = zip(rows, rows.dropFirst())
    let (rises, falls) = (pairs.count { $0.time < $1.time }, pairs.count { $0.time > $1.time })
    let run = falls > rises ? Array(rows.reversed()) : rows
    func dated(_ rows: [BankEntry]) -> [BankEntry] {
      rows.indices.sorted { (rows[$0].time, $0) < (rows[$1].time, $1) }.map { rows[$0] }
    }
    self.init(ordered: dated(run), isUnsigned: rule.isUnsigned)
    let isChecked = rule.balance != nil && !rule.terms.isEmpty
    // Some banks list the days one way, and the rows of each day the other.
    let turned = Self(ordered: dated(Array(run.reversed())), isUnsigned: isUnsigned)
    if rises == falls, rule.balance != nil, !isChecked || turned.breaks.count == breaks.count,
      let other = turned.last, other.balance != last?.balance
    {
      rival = other
    }
    if isChecked {
      improve(with: turned)
      if !breaks.isEmpty { improve(with: booked(run)) }
      if !breaks.isEmpty { improve(with: withDailyBalances()) }
      if !breaks.isEmpty { improve(with: shuffled()) }
    } else {
      (breaks, steps) = ([], [])
    }
    let indices = zip(entries, entries.dropFirst())
    order =
      indices.allSatisfy { $0.index < $1.index }
      ? .ascending : indices.allSatisfy { $0.index > $1.index } ? .descending : .unordered
  }

  private init(ordered: [BankEntry], isUnsigned: Bool) {
    (entries, self.isUnsigned) = (ordered, isUnsigned)
    var (before, between) = (Double.nan, 0.0)
    for (place, entry) in ordered.enumerated() {
      between += entry.amount
      guard !entry.balance.isNaN else { continue }
      // Rows with no balance may have been booked, or only tried.
      if leads(before, by: entry.amount, to: entry) || leads(before, by: between, to: entry) {
        if entry.balance != before { steps.append(entry.amount.magnitude) }
      } else if !before.isNaN {
        breaks.append(place)
      }
      (before, between) = (entry.balance, 0)
    }
  }

  private var last: BankEntry? { entries.last { !$0.balance.isNaN } }

  /// The entries of each day.
  var days: [Range<Int>] {
    let starts = entries.indices.filter {
      $0 == 0 || entries[$0].time.dayNumber != entries[$0 - 1].time.dayNumber
    }
    return zip(starts, starts.dropFirst() + [entries.count]).map { $0..<$1 }
  }

  func leads(_ before: Double, by amount: Double, to entry: BankEntry) -> Bool {
    let step = entry.balance - before
    let miss = isUnsigned ? step.magnitude - amount.magnitude : step - amount
    // Only the dust of binary arithmetic is allowed.
    return miss.magnitude <= 1e-9 + (before.magnitude + entry.balance.magnitude) * 1e-14
  }

  private mutating func improve(with other: Self?) {
    if let other, other.breaks.count < breaks.count { self = other }
  }

  /// Keeps the file's order, where its dates are those of purchases that were booked later.
  private func booked(_ run: [BankEntry]) -> Self? {
    var (moved, late, latest) = (run, [Int](), run[0].time)
    for place in run.indices {
      let lag = latest.dayNumber - run[place].time.dayNumber
      guard lag <= Self.longestLagDays else { return nil }
      if lag > 0 { late.append(run[place].index) }
      latest = max(latest, run[place].time)
      moved[place].time = latest
    }
    var chain = Self(ordered: moved, isUnsigned: isUnsigned)
    chain.late = late
    return chain
  }

  /// Takes a balance that is on all the rows of a day as that day's last.
  private func withDailyBalances() -> Self {
    var closed = entries
    for day in days where day.allSatisfy({ entries[$0].balance == entries[day.lowerBound].balance })
    {
      for place in day.dropLast() { closed[place].balance = .nan }
    }
    return reordered(closed)
  }

  /// Searches each day for an order in which its balances follow.
  private func shuffled() -> Self {
    var (found, before) = ([BankEntry](), Double.nan)
    for day in days {
      var tries = Self.mostTriesADay
      func path(from balance: Double, through rest: [BankEntry]) -> [BankEntry]? {
        guard !rest.isEmpty else { return [] }
        for (place, next) in rest.enumerated() where tries > 0 {
          tries -= 1
          guard balance.isNaN || leads(balance, by: next.amount, to: next) else { continue }
          var others = rest
          others.remove(at: place)
          if let tail = path(from: next.balance, through: others) { return [next] + tail }
        }
        return nil
      }
      let rows = Array(entries[day])
      let isSearched = rows.count <= Self.mostRowsShuffled && !rows.contains { $0.balance.isNaN }
      found += (isSearched ? path(from: before, through: rows) : nil) ?? rows
      before = found[found.count - 1].balance
    }
    return reordered(found)
  }

  private func reordered(_ entries: [BankEntry]) -> Self {
    var chain = Self(ordered: entries, isUnsigned: isUnsigned)
    chain.late = late
    return chain
  }
}
