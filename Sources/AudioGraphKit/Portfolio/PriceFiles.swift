/// Finds the price history of a security among many.
struct PriceFiles {
  private let all: [Series]
  /// The newest series under each name, and under each name cut down to its ticker.
  private var exact: [String: Int] = [:]
  private var loose: [String: Int] = [:]

  /// Words that downloads add to a ticker.
  private static let padding: [String] =
    "historical history data price prices quote quotes daily weekly monthly stock chart export"
    .words

  init(_ all: [Series]) {
    self.all = all
    func enter(_ index: Int, as key: String, in table: inout [String: Int]) {
      func end(_ index: Int) -> Seconds {
        all[index].domain.time(at: all[index].count - 1)?.seconds ?? .min
      }
      if table[key].map({ end($0) < end(index) }) != false { table[key] = index }
    }
    for (index, series) in all.enumerated()
    where series.domain.isDated && series.measure.hasTrueZero {
      for name in [series.symbol, series.name].compactMap({ $0 }) + series.groupNames {
        let words = Self.words(of: name)
        enter(index, as: words.joined(), in: &exact)
        let rest = words.enumerated().filter { place, word in
          !word.allSatisfy { $0.isNumber } && (place == 0 || word.count > 2)
            && !Self.isPadding(word)
        }
        if rest.count == 1 { enter(index, as: rest[0].element, in: &loose) }
      }
    }
  }

  /// Returns a series' place among those given. "BRK.B" finds "brk-b", and "VOD" finds "VOD.L".
  func index(of security: Security) -> Int? {
    let keys = [security.isin, security.symbol, security.name].compactMap {
      $0.map { Self.words(of: $0).joined() }
    }.filter { !$0.isEmpty }
    return keys.compactMap { exact[$0] }.first ?? keys.compactMap { loose[$0] }.first
  }

  private static func words(of name: String) -> [String] {
    name.lowercased().split { !$0.isLetter && !$0.isNumber }.map { String($0) }
  }

  private static func isPadding(_ word: String) -> Bool {
    word.isEmpty
      || padding.contains { word.hasPrefix($0) && isPadding(String(word.dropFirst($0.count))) }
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

  /// Takes prices in no stated currency for pence, if they are about 100 times a price in pounds.
  mutating func findPence(by pounds: Double, on day: Timestamp?) {
    let worth = day.flatMap(worth(near:)) ?? worth(at: study.last)
    if study.series.currency == nil, worth.remoteness(from: 100 * pounds) < 1.5 { scale /= 100 }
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
  func isNear(_ other: Timestamp) -> Bool { abs(dayNumber - other.dayNumber) <= 10 }
}
