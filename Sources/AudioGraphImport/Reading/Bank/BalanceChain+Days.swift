import AudioGraphKit

extension BalanceChain {
  /// An account may lie idle for a year. A longer gap is left as a hole.
  private static let longestIdleDays: Int = 400

  private struct Day {
    let number: Int
    let close: Double
    let low: Double
    let high: Double
    var doubt: (cause: Doubt.Cause, entry: BankEntry)?
  }

  /// Returns the balance at the end of each day, or nil if there is none. `isWhole` is whether
  /// every payment is listed, so that the balance stood still on the days between.
  func series(isWhole: Bool, skipsDoubts: Bool, places: [Place]) -> Series? {
    let all = closings(isWhole: isWhole).filter { !skipsDoubts || $0.doubt == nil }
    guard !all.isEmpty else { return nil }
    let keys = all.map { Seconds($0.number) * Timestamp.secondsPerDay }
    var series = Series(
      name: "", kind: .scale, domain: Domain(.instants(.day), keys: keys),
      values: all.map { $0.close },
      bars: all.contains { $0.low < $0.high }
        ? [.low: all.map { $0.low }, .high: all.map { $0.high }] : [:])
    // A salary is no spike, so only the arithmetic raises doubts.
    series.doubts = all.indices.compactMap { index in
      guard let (cause, entry) = all[index].doubt else { return nil }
      var doubt = Doubt(cause, points: index...index)
      let place = places[entry.index]
      let other = cause == .unbalanced ? nil : rival.map { places[$0.index].number }
      doubt.source = .init(
        unit: place.unit.rawValue, numbers: place.number...place.number, other: other)
      return doubt
    }
    return series
  }

  private func closings(isWhole: Bool) -> [Day] {
    var all: [Day] = []
    let broken = Set(breaks)
    var isStill = isWhole
    for day in days {
      let stated = day.filter { !entries[$0].balance.isNaN }
      guard let first = stated.first, let last = stated.last else {
        isStill = false
        continue
      }
      let number = entries[first].time.dayNumber
      if let before = all.last, isStill, before.doubt == nil, !broken.contains(first),
        number - before.number <= Self.longestIdleDays
      {
        all += (before.number + 1..<number).map {
          Day(number: $0, close: before.close, low: before.close, high: before.close)
        }
      }
      let balances = stated.map { entries[$0].balance }
      var found = Day(
        number: number, close: entries[last].balance, low: balances.min() ?? 0,
        high: balances.max() ?? 0)
      if let fault = stated.first(where: broken.contains) {
        found.doubt = (.unbalanced, entries[fault])
      } else if let rival, rival.time.dayNumber == number {
        found.doubt = (.repeatedDate(rival.balance), entries[last])
      }
      all.append(found)
      isStill = isWhole && last == day.upperBound - 1
    }
    return all
  }

  /// Returns the chain whose balances are the sums of its amounts so far.
  func totalled(_ rule: BalanceRule) -> Self {
    let places = entries.reduce(0) { max($0, min(Digits($1.amount).places, Self.mostPlaces)) }
    var (sum, totals) = (0.0, [BankEntry]())
    for day in days {
      sum = Digits(day.reduce(sum) { $0 + entries[$1].amount }).rounded(places: places).value
      let last = entries[day.upperBound - 1]
      // Nothing shows the order within a day.
      totals.append(BankEntry(index: last.index, time: last.time, amount: 0, balance: sum))
    }
    return Self(totals, rule)
  }

  /// No currency is divided more finely.
  private static let mostPlaces: Int = 8
}
