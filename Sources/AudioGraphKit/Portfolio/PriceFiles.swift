/// Finds the price history of a security among many.
struct PriceFiles {
  private let all: [Series]
  /// The series under each name, and under each name cut down to its ticker.
  private var exact: [String: [Int]] = [:]
  private var loose: [String: [(place: Int, exchange: [String])]] = [:]

  /// Words that downloads add to a ticker.
  private static let padding: [String] =
    "historical history data price prices quote quotes daily weekly monthly stock chart export"
    .words

  init(_ all: [Series]) {
    self.all = all
    for (index, series) in all.enumerated()
    where series.domain.isDated && series.measure.hasTrueZero {
      for name in [series.symbol, series.name].compactMap({ $0 }) + series.groupNames {
        let words = Self.words(of: Series.withoutCopyNumber(name))
        exact[words.joined(), default: []].append(index)
        let rest = words.enumerated().filter { place, word in
          !word.allSatisfy { $0.isNumber } && (place == 0 || word.count > 2)
            && !Self.isPadding(word)
        }
        guard rest.count == 1 else { continue }
        let exchange = words.dropFirst().filter { $0.count <= 2 && Int($0) == nil }
        loose[rest[0].element, default: []].append((place: index, exchange: exchange))
      }
    }
  }

  /// Returns the places of a security's series. "BRK.B" finds "brk-b", and "VOD" finds "VOD.L".
  private func candidates(for security: Security) -> (places: [Int], agree: Bool) {
    func keys(_ names: [String?]) -> [String] {
      names.compactMap { $0.map { Self.words(of: $0).joined() } }.filter { !$0.isEmpty }
    }
    let own = keys([security.isin, security.symbol, security.name])
    let named = (own + security.formerSymbols.flatMap { keys([$0]) }).flatMap { exact[$0] ?? [] }
    // "VOD.L" and "VOD.DE" are different prices, and "VOD history" is only another download.
    let near = own.flatMap { loose[$0] ?? [] }.filter { file in
      named.isEmpty || named.contains { all[$0].sharesCloses(with: all[file.place]) }
    }
    let agree = near.allSatisfy {
      $0.exchange == near[0].exchange || all[$0.place].sharesCloses(with: all[near[0].place])
    }
    return (Set(named + near.map { $0.place }).sorted(), agree || !named.isEmpty)
  }

  private func places(of security: Security) -> [Int] {
    let (places, agree) = candidates(for: security)
    return agree ? places : []
  }

  func areUnclear(for security: Security) -> Bool { !candidates(for: security).agree }

  func clash(for security: Security) -> PortfolioNote? {
    Series.clash(among: places(of: security).map { all[$0] }).map {
      .clash(security, older: $0.older, newer: $0.newer, on: $0.day)
    }
  }

  func unmatched(by securities: [Security]) -> [Int] {
    let used = Set(securities.flatMap(places(of:)))
    return all.indices.filter { !used.contains($0) }
  }

  /// Returns one history from all the files of a security. `currency` is for those that state none.
  func series(of security: Security, in currency: String? = nil) -> Series? {
    Series(
      joining: places(of: security).map { place in
        var series = all[place]
        series.currency = series.currency ?? currency
        return series
      })
  }

  private static func words(of name: String) -> [String] {
    name.lowercased().split { !$0.isLetter && !$0.isNumber }.map { String($0) }
  }

  private static func isPadding(_ word: String) -> Bool {
    word.isEmpty
      || padding.contains { word.hasPrefix($0) && isPadding(String(word.dropFirst($0.count))) }
  }
}

extension Ledger {
  /// Returns the places of the series that price none of its securities.
  package func unmatched(_ prices: [Series]) -> [Int] {
    PriceFiles(prices).unmatched(by: securities)
  }
}

/// A holding's price history, and how to turn a price into what one share is worth.
struct Quotes: Sendable {
  let study: Study
  /// A hundredth for pence. It also holds any exchange rate or contract size that a broker used.
  var scale: Double

  var latest: DataPoint { study.whole[study.last] }
  var day: Timestamp? { study.domain.time(at: study.last)?.midnight }

  func worth(at index: Int) -> Double { study.values[index] * scale }

  /// Returns the last point of a day, or the last before it.
  func index(on day: Timestamp) -> Int? {
    study.domain.index(atOrBefore: .time(Period.day.times(around: day).upperBound))
  }

  /// Returns what a share was worth on a day, if there is a price from about then.
  func worth(near day: Timestamp) -> Double? {
    guard let index = index(on: day), let time = study.domain.time(at: index),
      day.seconds - time.seconds <= max(study.cadence.seconds, 5 * Timestamp.secondsPerDay)
    else { return nil }
    return worth(at: index)
  }
}

extension Series {
  /// Each change in the number of shares: those that moved the close, and those only listed.
  var shareChanges: [(day: Timestamp, ratio: Double)] {
    var changes: [(day: Timestamp, ratio: Double)] = splits.compactMap { split in
      split.position.time.map { (day: $0.midnight, ratio: split.ratio) }
    }
    for (index, ratio) in (bars[.split]?.array ?? []).enumerated() where ratio > 0 && ratio != 1 {
      guard let day = domain.time(at: index)?.midnight,
        !changes.contains(where: { $0.day.isNear(day) })
      else { continue }
      changes.append((day, ratio))
    }
    return changes.sorted { $0.day < $1.day }
  }

  /// Takes a broker's word for a split as evidence, in case the closes are not adjusted for it.
  mutating func note(split ratio: Double, near day: Timestamp) {
    guard !shareChanges.contains(where: { $0.day.isNear(day) }) else { return }
    func miss(_ index: Int) -> Double {
      (values[index - 1] / values[index]).remoteness(from: ratio)
    }
    let near = domain.indices(in: Span(day.adding(days: -10)...day.adding(days: 10)))
    guard let index = near.filter({ $0 > 0 }).min(by: { miss($0) < miss($1) }),
      miss(index) < ratio.remoteness(from: 1) / 4
    else { return }
    var listed = bars[.split]?.array ?? Array(repeating: .nan, count: count)
    for split in splits { listed[split.index] = split.ratio }
    listed[index] = ratio
    columns = traded.take() ?? columns
    columns.bars[.split] = Column(listed)
    findSplits()
  }
}

extension Timestamp {
  /// Whether two records may be of one split, which brokers book some days late.
  package func isNear(_ other: Timestamp) -> Bool { abs(dayNumber - other.dayNumber) <= 10 }
}
