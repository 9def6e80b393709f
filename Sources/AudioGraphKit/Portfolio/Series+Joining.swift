// Several downloads of one security's prices.
extension Series {
  /// Two files differ by more than this where one is adjusted for a split, or is in another unit.
  private static let joinSlack: Double = 0.2
  /// A download made during a day has a last price that differs a little from the close.
  private static let closeSlack: Double = 0.005
  /// Closes of one day differ by less than this when one is adjusted for a dividend.
  private static let clashSlack: Double = 0.05

  /// Makes one history, in which the newer file's rows win. An older one that does not meet it is
  /// left out, since the step between them would be no move.
  package init?(joining all: [Series]) {
    let ordered = Self.newestFirst(all)
    guard var joined = ordered.first else { return nil }
    for older in ordered.dropFirst() {
      guard let start = joined.domain.time(at: 0),
        older.domain.precision == joined.domain.precision,
        Money.agree(older.currency, joined.currency),
        let meeting = older.domain.index(atOrBefore: .time(start)),
        older.values[meeting].remoteness(from: joined.values[0]) < Self.joinSlack,
        let end = older.domain.index(atOrBefore: .time(start.adding(seconds: -1)))
      else { continue }
      var earlier = older
      (earlier.domain, earlier.traded) = (
        older.domain.part(0..<end + 1, missingIn: Span(to: .time(start))), nil
      )
      earlier.columns = (older.traded ?? older.columns).part(0..<end + 1)
      let marks =
        older.remarks.filter { $0.index <= end }
        + joined.remarks.map { Remark(index: $0.index + end + 1, meaning: $0.meaning) }
      guard (try? joined.append(contentsOf: earlier)) != nil else { continue }
      // Doubts were found by their place in one file.
      (joined.doubts, joined.remarks) = (nil, marks)
    }
    if joined.naming == nil { joined.name = Self.withoutCopyNumber(joined.name) }
    self = joined
  }

  /// Of two that end together, the later download has the higher number.
  private static func newestFirst(_ all: [Series]) -> [Series] {
    func age(_ series: Series) -> (Seconds, Int, String) {
      let copy = series.name.dropFirst(Self.withoutCopyNumber(series.name).count)
      return (series.last?.time?.seconds ?? 0, copy.count, String(copy))
    }
    return all.reversed().sorted { age($0) > age($1) }
  }

  /// Returns where a download parts from the one before, as a wrong file or an untold split does.
  static func clash(among all: [Series]) -> (older: Double, newer: Double, day: Timestamp)? {
    let ordered = newestFirst(all)
    for (newer, older) in zip(ordered, ordered.dropFirst()) {
      guard let end = older.last, let day = end.time, older.currency == newer.currency,
        !newer.sharesCloses(with: older), !newer.shareChanges.contains(where: { $0.day > day })
      else { continue }
      let met = newer.domain.index(atOrBefore: .time(day))
      let price = newer.values[met ?? 0]
      if price.remoteness(from: end.value) > (met == nil ? joinSlack : clashSlack) {
        return (older: end.value, newer: price, day: day)
      }
    }
    return nil
  }

  package func sharesCloses(with other: Series) -> Bool {
    let points = domain.points(matching: other.domain)
    let pairs = points.indices.filter { points[$0] >= 0 }
    return pairs.count {
      other.values[$0].remoteness(from: values[Int(points[$0])]) < Self.closeSlack
    } * 2 > pairs.count
  }

  /// Returns "PFE" for "PFE (1)", as a browser names a second download.
  package static func withoutCopyNumber(_ name: String) -> String {
    guard name.last == ")", let open = name.lastIndex(of: "("), open > name.startIndex,
      case let number = name[open...].dropFirst().dropLast(), (1...2).contains(number.count),
      number.allSatisfy({ $0.isNumber })
    else { return name }
    return name[..<open].trimmed
  }
}
