import AudioGraphKit
import Foundation
import TestSupport

/// Closes in whole cents on Foundation's calendar, with the plain arithmetic that words are held to.
struct Record {
  enum Pace: CaseIterable {
    case daily, weekly, monthly, hourly
  }

  let cents: [Int]
  let pace: Pace
  let times: [(day: Day, hour: Int)]

  private static let monthEnds = (0..<9000).map { Day(number: 17_897 + $0) }.filter {
    Day(number: $0.number + 1).day == 1
  }

  init(_ cents: [Int], _ pace: Pace = .daily) {
    (self.cents, self.pace) = (cents, pace)
    times = cents.indices.map { index in
      switch pace {
      case .daily: (Day.weekdays[index], 0)
      case .weekly: (Day.weekdays[3 + 5 * index], 0)
      case .monthly: (Self.monthEnds[index], 0)
      case .hourly: (Day.weekdays[index / 6], 10 + index % 6)
      }
    }
  }

  func series() throws -> Series {
    try Series(
      name: "Acme", dates: cents.indices.map(date), values: cents.map { Double($0) / 100 },
      timeZone: Day.utc, kind: .close)
  }

  var last: Int { cents.count - 1 }
  var low: Int { cents.firstIndex(of: cents.min() ?? 0) ?? 0 }
  var high: Int { cents.firstIndex(of: cents.max() ?? 0) ?? 0 }
  var isPositive: Bool { cents.allSatisfy { $0 > 0 } }
  var unit: String { [.daily: "day", .weekly: "week", .monthly: "month"][pace] ?? "hour" }

  /// Each value from 0 at the lowest to 1 at the highest.
  var heights: [Double] {
    let (least, most) = (cents[low], cents[high])
    return cents.map { Double($0 - least) / Double(most - least) }
  }

  func date(_ index: Int) -> Date { times[index].day.date + Double(times[index].hour) * 3600 }
  func extreme(_ name: String) -> Int { name.hasPrefix("low") ? low : high }

  /// Each step in percent, or as an amount where the values are not all above zero.
  var steps: [Double] {
    let isRelative = isPositive
    return zip(cents, cents.dropFirst()).map {
      Double($1 - $0) / (isRelative ? Double($0) / 100 : 100)
    }
  }

  func isValue(_ text: String, cents: Int) -> Bool {
    Self.isRounding(text, of: Double(cents) / 100, exactly: true)
  }

  /// Whether "42%", "4.2 times over" or an amount is the size of a change.
  func isSize(_ text: String, _ from: Int, _ to: Int) -> Bool {
    let (start, end) = (Double(cents[from]), Double(cents[to]))
    if text.hasSuffix("times over") {
      return isPositive && abs(Self.number(text).value * start / end - 1) <= 0.05
    }
    guard text.hasSuffix("%") == isPositive else { return false }
    return Self.isRounding(
      text, of: abs(end - start) / (isPositive ? start / 100 : 100), exactly: !isPositive)
  }

  /// Whether words such as "up 3%", "fell by 2" or "doubled" tell a change.
  func isMove(_ text: String, _ from: Int, _ to: Int) -> Bool {
    if text == "unchanged" { return cents[from] == cents[to] }
    if let factor = ["doubled": 2.0, "tripled": 3][text] {
      return isPositive && abs(Double(cents[to]) / Double(cents[from]) / factor - 1) <= 0.026
    }
    let words = text.split(separator: " ").filter { $0 != "by" }
    return goes(String(words[0]), from, to)
      && (words.count == 1 || isSize(words.dropFirst().joined(separator: " "), from, to))
  }

  private func goes(_ verb: String, _ from: Int, _ to: Int) -> Bool {
    let isUp = ["up", "rose", "risen", "climbed", "gained", "jumped"].contains(verb.lowercased())
    return isUp ? cents[to] > cents[from] : cents[to] < cents[from]
  }

  func isAverage(side: String, days: String, _ text: String, at index: Int) -> Bool {
    guard pace == .daily, let count = Int(days), index + 1 >= count else { return false }
    let sum = cents[...index].suffix(count).reduce(0, +)
    return side.lowercased() == ["below", "at", "above"][(cents[index] * count - sum).signum() + 1]
      && Self.isRounding(text, of: Double(sum) / Double(count * 100))
  }

  /// Whether a number is the truth to its last digit, and close enough to be of use.
  static func isRounding(_ text: String, of truth: Double, exactly: Bool = false) -> Bool {
    let (said, places) = number(text)
    let slack = exactly ? 0 : min(0.5 * pow(10, -Double(places)), max(0.0051, abs(truth) * 0.051))
    return abs(said - truth) <= slack + 1e-9 && (said != 0 || truth == 0)
  }

  static func number(_ text: String) -> (value: Double, places: Int) {
    let digits = text.filter { $0.isNumber || $0 == "." }
    return (
      (Double(digits) ?? .nan) * (text.hasPrefix("minus") ? -1 : 1),
      digits.drop { $0 != "." }.dropFirst().count
    )
  }
}

/// Reads the dates of one sentence, in which a year or a day may be left out once it is known.
struct DateReader {
  private let record: Record
  private var year: Int?
  private var day: (month: Int, day: Int)?

  init(_ record: Record) {
    let (first, last) = (record.times[0].day, record.times[record.last].day)
    self.record = record
    year = first.year == last.year ? last.year : nil
    day = first.number == last.number ? (last.month, last.day) : nil
  }

  /// Returns the points that a date, or a month or a year, could mean.
  mutating func points(_ text: String) -> [Int] {
    let words = text.split { " ,".contains($0) }.map(String.init)
    if let said = words.first(where: { $0.count == 4 && Int($0) != nil }) { year = Int(said) }
    let month = words.lazy.compactMap(Day.monthNames.firstIndex).first.map { $0 + 1 }
    let date = words.first { $0.count <= 2 && Int($0) != nil }.flatMap { Int($0) }
    let hour = words.first { $0.hasSuffix(":00") }.flatMap { Int($0.dropLast(3)) }.map {
      $0 % 12 + (words.contains("PM") ? 12 : 0)
    }
    if let month, let date { day = (month, date) }
    let (wantedMonth, wantedDay) = hour == nil ? (month, date) : (day?.month ?? 0, day?.day ?? 0)
    return record.times.indices.filter { index in
      let time = record.times[index]
      return time.day.year == year && wantedMonth ?? time.day.month == time.day.month
        && wantedDay ?? time.day.day == time.day.day && hour ?? time.hour == time.hour
    }
  }
}

extension String {
  private static let tokens: KeyValuePairs<String, String> = {
    let month = "(?:" + Day.monthNames.joined(separator: "|") + ")"
    let number = #"\d+(?:,\d{3})*(?:\.\d+)?"#
    let day = #"\#(month) \d\d?(?!\d)(?:, \d{4})?"#
    let date = #"(?:week of )?(?:\d+:00 [AP]M(?: on \#(day))?|\#(day)|\#(month)(?: \d{4})?|\d{4})"#
    let size = "\(number)(?:%| times over)?"
    let verbs = "[Uu]p|[Dd]own|rose|fell|risen|fallen|climbed|dropped|gained|lost"
    return [
      "<value>": "((?:minus )?\(number))", "<size>": "(\(size))", "<date>": "(\(date))",
      "<when>": "(?:on|in the|in|at) (\(date))", "<extreme>": "(lowest|highest) close",
      "<move>": "(unchanged|doubled|tripled|(?:\(verbs))(?: (?:by )?\(size))?)",
    ]
  }()

  nonisolated(unsafe) private static var compiled: [String: NSRegularExpression] = [:]
  private static let lock = NSLock()

  /// Returns the captures of a pattern that the whole text fits, with "" for any that is absent.
  func fit(_ pattern: String) -> [String]? {
    guard hasPrefix(String(pattern.prefix { $0.isLetter || $0 == " " })) else { return nil }
    let expression = Self.lock.withLock {
      if Self.compiled[pattern] == nil {
        let full = Self.tokens.reduce(pattern) {
          $0.replacingOccurrences(of: $1.key, with: $1.value)
        }
        Self.compiled[pattern] = try? NSRegularExpression(pattern: "^(?:\(full))$")
      }
      return Self.compiled[pattern]
    }
    return expression?.firstMatch(in: self, range: NSRange(startIndex..., in: self)).map { match in
      (1..<match.numberOfRanges).map {
        Range(match.range(at: $0), in: self).map { String(self[$0]) } ?? ""
      }
    }
  }
}
