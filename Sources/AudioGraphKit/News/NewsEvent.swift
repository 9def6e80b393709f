/// Something that happened to one stock, besides its move.
package enum NewsEvent: Sendable {
  /// A close beyond every other of the year before it.
  case extreme(Extreme, DataPoint)
  case crossing(Average)
  case volume(multiple: Double, DataPoint)
  case dividend(Double)
  case split(Split)
  /// The data may be wrong, and so may the news.
  case doubt(Doubts)

  var weight: Double {
    switch self {
    case .split: 4
    case .extreme: 2.5
    case .crossing(let average): average.days > 50 ? 1.5 : 0.75
    case .volume, .dividend: 1
    case .doubt: 0
    }
  }

  package var name: String {
    switch self {
    case .extreme(let extreme, _): extreme == .highest ? "high" : "low"
    case .crossing(let average): "crossing-\(average.days)"
    case .volume: "volume"
    case .dividend: "dividend"
    case .split: "split"
    case .doubt: "doubt"
    }
  }
}

extension Study {
  /// Returns what has happened after a point, up to the last in view.
  func events(after base: Int) -> [NewsEvent] {
    let since = base + 1...last
    var events: [NewsEvent] = whole.shareChanges.compactMap { day, ratio in
      guard let index = domain.indices(in: Span(from: .time(day))).first, since.contains(index)
      else {
        return nil
      }
      return .split(Split(index: index, position: .time(day), ratio: ratio, isAdjusted: true))
    }
    events += yearlyExtremes(among: since)
    // Of two averages crossed at once, the longer is the news.
    events += [200, 50].lazy.compactMap { crossing(days: $0, after: base) }.prefix(1).map(
      NewsEvent.crossing)
    let heavy = heavyVolumes(among: since).map { ($0, volumeMultiple(at: $0) ?? 0) }
    if let (index, multiple) = heavy.max(by: { $0.1 < $1.1 }) {
      events.append(.volume(multiple: multiple, whole[index]))
    }
    let paid = dividends(among: since).compactMap { whole.bar(.dividend, at: $0) }
    return events + (paid.isEmpty ? [] : [.dividend(paid.reduce(0, +).tidied)])
  }

  /// Returns the move since a point over the usual size of a move of so many steps before it.
  func surprise(since base: Int) -> Double {
    func step(_ from: Int, _ to: Int) -> Double {
      allowsPercent && values[from] > 0 && values[to] > 0
        ? (values[to] / values[from]).logarithm : values[to] - values[from]
    }
    let earlier = max(0, base - 60)..<base
    guard earlier.count >= 10 else { return 0 }
    let variance =
      earlier.reduce(0) { $0 + step($1, $1 + 1) * step($1, $1 + 1) } / Double(earlier.count)
    // In a price that hardly moves, half a percent is still no news.
    let usual = max(
      (variance * Double(last - base)).squareRoot(), allowsPercent ? 0.004 : range / 250)
    return usual > 0 ? step(base, last).magnitude / usual : 0
  }

  private func yearlyExtremes(among points: ClosedRange<Int>) -> [NewsEvent] {
    let found = values.extremes(in: Range(points))
    let both: [(index: Int, extreme: Extreme)] = [(found.high, .highest), (found.low, .lowest)]
    return both.sorted { $0.index > $1.index }.compactMap { index, extreme in
      guard let start = base(of: .year, at: index) else { return nil }
      let year = values.extremes(in: start..<index + 1)
      return (extreme == .highest ? year.high : year.low) == index
        ? .extreme(extreme, whole[index]) : nil
    }
  }

  /// A price that wavers about its average has not crossed it, so it must have kept to one side.
  private func crossing(days: Int, after base: Int) -> Average? {
    guard let now = mean(days: days, at: last)?.side, now != .flat, base >= 9,
      (base - 9...base).reversed().allSatisfy({
        ![now, nil].contains(mean(days: days, at: $0)?.side)
      })
    else { return nil }
    return average(days: days, at: last)
  }
}
