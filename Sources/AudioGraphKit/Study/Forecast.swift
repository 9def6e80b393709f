/// The points at the end of a series that its file marks as not yet fact.
package struct Forecast: Sendable {
  let meaning: Remark.Meaning
  /// From the latest fact to the last point.
  let move: Move
  /// An extreme of the forecast that lies far beyond both of those.
  let turn: (end: Extreme, point: DataPoint)?
}

extension Study {
  /// A forecast's turn is told if it lies this share of the range beyond its ends.
  private static let forecastTurn: Double = 0.2

  /// The points in view up to the latest fact, and what follows it.
  var partedAtForecast: (facts: Study, forecast: Forecast?) {
    var marks: [Int: Remark.Meaning] = [:]
    for remark in whole.remarks.reversed() { marks[remark.index] = remark.meaning.family }
    guard domain.isOrdered, let meaning = marks[last], meaning != .provisional,
      let latest = window.last(where: { marks[$0]?.follows(meaning) != true }),
      // One footnote is as often about a short year as about the future.
      // Where each period has its months after it, none is cut short.
      meaning.looksAhead || (meaning.isPartYear && marks[latest]?.isPartYear != true)
        || last - latest > 1
    else { return (described, nil) }
    let ahead = confined(toPoints: latest - first...last - first).described
    let turn = ahead.turnsBeyondEnds(by: Self.forecastTurn * range).first.map {
      (end: $0.end, point: whole[$0.index])
    }
    return (
      confined(toPoints: 0...latest - first).described,
      Forecast(meaning: meaning, move: ahead.move(from: latest, to: last), turn: turn)
    )
  }
}

extension Remark.Meaning {
  /// One asterisk or three are heard alike.
  var family: Remark.Meaning {
    if case .sign(let sign) = self, sign.allSatisfy({ $0 == "*" }) { .sign("*") } else { self }
  }

  /// Whether it says that a period is not over, as "YTD" and "to March" do.
  package var isPartYear: Bool {
    guard case .sign(let sign) = self else { return false }
    return sign == "YTD"
      || Lexicon.keys(in: sign).contains { $0.count > 2 && Lexicon.month($0) != nil }
  }

  fileprivate var looksAhead: Bool { [.forecast, .estimate, .future].contains(self) }

  fileprivate func follows(_ other: Remark.Meaning) -> Bool {
    self == other || (looksAhead && other.looksAhead)
  }
}

extension [Series] {
  /// Marks the years that are still to come. Lines that fan out into them from the end of another were never
  /// measured at all.
  package mutating func markFuture(after year: Int) {
    let years = map { [$0.domain.time(at: 0)?.year, $0.domain.time(at: $0.count - 1)?.year] }
    let past = indices.filter { years[$0][1] ?? .max <= year }
    let fork = past.count == 1 ? years[past[0]][1] : nil
    // One line alone may be a new way of measuring, or a new product.
    func goesOn(_ line: Series) -> Bool {
      line.values[0] == self[past[0]].values[self[past[0]].count - 1]
        && WordList.forecast.has(anyOf: Lexicon.keys(in: line.column ?? ""))
    }
    let isFan =
      fork != nil && (count > 2 || contains(where: goesOn))
      && years.count { $0[0] == fork } == count - 1
    // Beside later years, this one is not yet over, and so is foretold too.
    let latest = isFan ? fork ?? year : past.count < count ? year - 1 : year
    for place in indices where !past.contains(place) { self[place].markFuture(after: latest) }
  }
}

extension Series {
  /// Marks the points of a yearly series that lie beyond some year.
  package mutating func markFuture(after year: Int) {
    guard !measure.isPrice, Cadence(of: domain).spokenPrecision == .year else { return }
    let marked = Set(remarks.map { $0.index })
    let ahead = indices.filter { domain.time(at: $0)?.year ?? year > year && !marked.contains($0) }
    remarks = (remarks + ahead.map { Remark(index: $0, meaning: .future) }).sorted {
      $0.index < $1.index
    }
  }
}
