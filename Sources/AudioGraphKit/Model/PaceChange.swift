/// A point before which a series has one point in each of one period, and after it of another.
package struct PaceChange: Sendable {
  let time: Timestamp
  let before: Period
  let after: Period

  /// Fewer steps than this are a late quote or a few gaps, and no pace.
  static let leastSteps: Int = 5

  /// Looks for a run of long, even steps at either end, beside shorter ones.
  init?(in domain: Domain) {
    let count = domain.count - 1
    guard count >= 2 * Self.leastSteps else { return nil }
    for isAtStart in [true, false] {
      func step(_ place: Int) -> Seconds {
        let start = isAtStart ? place : count - 1 - place
        return domain.distance(from: start, to: start + 1)
      }
      guard let long = Cadence.periods.first(where: { $0.fits(step(0)) }), long != .day,
        let run = (0..<count).first(where: { !long.fits(step($0)) }),
        min(run, count - run) >= Self.leastSteps
      else { continue }
      let rest = stride(from: run, to: count, by: count / 1000 | 1).map(step).sorted()
      guard let short = Cadence.periods.first(where: { $0.fits(rest[rest.count / 2]) }),
        short.typicalSeconds < long.typicalSeconds,
        let time = domain.time(at: isAtStart ? run : count - run)
      else { continue }
      (self.time, before, after) = (time, isAtStart ? long : short, isAtStart ? short : long)
      return
    }
    return nil
  }
}
