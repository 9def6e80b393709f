import AudioGraphKit
import Foundation

/// A seeded generator (SplitMix64), so that a failure can be repeated.
package struct Seeded: RandomNumberGenerator {
  var state: UInt64

  package init(_ seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  package mutating func int(_ range: ClosedRange<Int>) -> Int {
    Int.random(in: range, using: &self)
  }
  package mutating func pick<Item>(_ items: [Item]) -> Item { items[int(0...items.count - 1)] }

  /// A random walk in whole cents, above zero.
  package mutating func cents(_ count: Int) -> [Int] {
    var level = int(500...400_000)
    let step = max(1, level / pick([15, 60, 400, 100_000]))
    return (0..<count).map { _ in
      level = max(1, level + int(-step...step) * (int(0...40) == 0 ? 6 : 1))
      return level
    }
  }
}

/// A date by Foundation's calendar, which shares no code with the one under test.
package struct Day: Sendable {
  package static let utc = TimeZone(secondsFromGMT: 0) ?? .current
  package static let calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = utc
    return calendar
  }()
  package static let monthNames =
    "January February March April May June July August September October November December"
    .split(separator: " ").map(String.init)

  /// Every weekday from January 1, 2019.
  package static let weekdays = (0..<2600).map { Day(number: 17_897 + $0) }.filter {
    (2...6).contains($0.weekday)
  }

  package let number: Int
  package let year: Int
  package let month: Int
  package let day: Int
  /// Sunday is 1.
  package let weekday: Int

  package init(number: Int) {
    let parts = Self.calendar.dateComponents(
      [.year, .month, .day, .weekday], from: Date(timeIntervalSince1970: Double(number) * 86_400))
    self.number = number
    (year, month, day, weekday) = (
      parts.year ?? 0, parts.month ?? 0, parts.day ?? 0, parts.weekday ?? 0
    )
  }

  package var date: Date { Date(timeIntervalSince1970: Double(number) * 86_400) }
  package var iso: String { String(format: "%04d-%02d-%02d", year, month, day) }
}

/// Closes on the weekdays from Tuesday, January 1, 2019.
package func daily(_ values: [Double], name: String = "Acme", kind: Series.Kind = .close) throws
  -> Series
{
  try Series(
    name: name, dates: Day.weekdays.prefix(values.count).map(\.date), values: values,
    timeZone: Day.utc, kind: kind)
}

package func ramp(_ start: Double, _ end: Double, _ count: Int) -> [Double] {
  (0..<count).map { ((start + (end - start) * Double($0) / Double(count)) * 100).rounded() / 100 }
}

extension Series {
  /// Each point as "x=value".
  package var pairs: [String] { (0..<count).map { "\(self[$0].x)=\(self[$0].value)" } }
}
