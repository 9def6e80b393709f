import AudioGraphKit
import Foundation
import TestSupport

/// Checks the sentences about `daily` closes against the closes. Words it does not know are false.
struct Auditor {
  let cents: [Int]
  /// Where the story has got to.
  private var place = 0
  private var rest = ""[...]
  private var year = 0
  private var near = 0...0

  init(cents: [Int]) { self.cents = cents }

  private var last: Int { cents.count - 1 }
  private var low: Int { cents.firstIndex(of: cents.min() ?? 0) ?? 0 }
  private var high: Int { cents.firstIndex(of: cents.max() ?? 0) ?? 0 }
  private var days: ArraySlice<Day> { Day.weekdays[...last] }

  mutating func isTrue(_ sentence: Summary.Sentence) -> Bool {
    isTrue(sentence.phrase.written, near: sentence.points)
  }

  mutating func isTrue(_ text: String, near points: ClosedRange<Int>) -> Bool {
    // A year may go unsaid only after another date of that year, or if all the data has one.
    (rest, near, year) = (text[...], points, days[0].year == days[last].year ? days[0].year : 0)
    return claim() && rest == "."
  }

  private mutating func claim() -> Bool {
    if take("Acme closed at ") { return headline() }
    if take("The last day was ") { return move(last - 1, last) }
    if take("The largest one-day ") {
      return largest() && (!take(", and the largest one-day ") || largest())
    }
    if take("It went up and down with no lasting trend") { return true }
    if take("Closes ranged from ") { return value(low) && take(" to ") && value(high) }
    if take("The deepest fall from a peak was ") { return drawdown() }
    if take("There are ") { return value(cents: cents.count * 100) && take(" points, one per day") }
    if take("On average it moved ") {
      let mean = (1...last).map { abs(size($0 - 1, $0)) }.reduce(0, +) / Double(last)
      return rounded(mean) && take(", up or down, from one day to the next")
    }
    if take("It is ") { return standing() }
    if take("Since then it has ") { return ending() }
    if take("From its ") { return extreme() == 0 && take(" it ") && story() }
    let start = rest
    if take("Next it ") || take("It "), ["rose", "fell", "stayed"].contains(where: rest.hasPrefix) {
      return story()
    }
    rest = (start.prefix(1).lowercased() + start.dropFirst())[...]
    return extremeClaim() && (!(take(", and ") || take(", ")) || extremeClaim())
  }

  private mutating func headline() -> Bool {
    guard value(last), take(" on "), date() == last, take(", "), move(0, last) else { return false }
    if take(" since ") { return date() == 0 }
    return take(" from ") && (cents[0] == cents[last] || (value(0) && take(" on "))) && date() == 0
  }

  private mutating func extremeClaim() -> Bool {
    if take("it began at its ") { return extreme() == 0 }
    if take("it ended at its ") { return extreme() == last }
    _ = take("its ")
    guard let index = extreme() else { return false }
    if take(" at the end") { return index == last }
    return (take(" was ") || take(" ")) && value(index) && take(" on ") && date() == index
  }

  private mutating func story() -> Bool {
    phase() && (take(", and has since ") ? ending() : !take(", then ") || phase())
  }

  private mutating func phase() -> Bool {
    // The date comes last, so it is read first.
    let (start, from) = (rest, place)
    let marker = rest.hasPrefix("stayed") ? " until " : " on "
    guard let found = rest.range(of: marker) else { return false }
    rest = rest[found.upperBound...]
    guard let to = date(), to > from else { return false }
    let after = rest
    defer { (rest, place) = (after, to) }
    rest = start[..<found.lowerBound]
    if rest.hasPrefix("stayed") { return level(from, to) && rest.isEmpty }
    guard take(cents[to] > cents[from] ? "rose " : "fell "), cents[to] != cents[from],
      take("to ") || (amount(from, to) && take(" to "))
    else { return false }
    return (take("its ") ? extreme() == to && take(", ") && value(to) && take(",") : value(to))
      && rest.isEmpty
  }

  private mutating func ending() -> Bool {
    if rest.hasPrefix("stayed") { return level(place, last) }
    return take(cents[last] > cents[place] ? "risen " : "fallen ") && amount(place, last)
      && (!take(" to its ") || extreme() == last)
  }

  private mutating func level(_ from: Int, _ to: Int) -> Bool {
    let (least, most) = (cents[from...to].min() ?? 0, cents[from...to].max() ?? 0)
    if least == most { return take("stayed at ") && value(cents: least) }
    return take("stayed between ") && value(cents: least) && take(" and ") && value(cents: most)
  }

  private mutating func largest() -> Bool {
    let sign: Double? = take("fall was ") ? -1 : take("rise was ") ? 1 : nil
    guard sign != nil || take("move was "), let found = rest.range(of: " on ") else { return false }
    let said = rest[..<found.lowerBound]
    rest = rest[found.upperBound...]
    guard let index = date(), index > 0 else { return false }
    let after = rest
    defer { rest = after }
    rest = said
    let sizes = (1...last).map { step in
      sign.map { $0 * size(step - 1, step) } ?? abs(size(step - 1, step))
    }
    return sizes.allSatisfy { $0 <= sizes[index - 1] + 1e-9 }
      && (sign == nil ? move(index - 1, index) : amount(index - 1, index))
  }

  private mutating func drawdown() -> Bool {
    let said = rest
    rest = rest.range(of: ", from ").map { rest[$0.upperBound...] } ?? ""
    guard let peak = date(), take(" to "), let trough = date(), peak < trough else { return false }
    var deepest = 0.0
    for from in 0...last { for to in from...last { deepest = min(deepest, size(from, to)) } }
    let back = cents[trough...].firstIndex { $0 >= cents[peak] }
    let isRecoveryTrue =
      back == nil
      ? take(", and it has not returned to that peak")
      : take(", and it was back at that peak on ") && date() == back
    let after = rest
    defer { rest = after }
    rest = said
    return isRecoveryTrue && abs(size(peak, trough) - deepest) < 1e-9 && amount(peak, trough)
  }

  private mutating func standing() -> Bool {
    if rest.hasSuffix("below its highest close.") {
      return amount(high, last) && take(" below its highest close")
    }
    repeat {
      guard rest.contains("average") ? average() : lookback() else { return false }
    } while take(", ") || take(" and ")
    return true
  }

  private mutating func average() -> Bool {
    let count = rest.prefix(14).contains("200") ? 200 : 50
    let sum = cents.suffix(count).reduce(0, +)
    let side = ["below", "at", "above"][(cents[last] * count - sum).signum() + 1]
    return take("\(side) its \(count)-day average of ") && (sum >= 0 || take("minus "))
      && rounded(abs(Double(sum)) / Double(count * 100), isPlain: true)
  }

  private mutating func lookback() -> Bool {
    let end = days[last]
    func back(_ part: Calendar.Component, _ count: Int) -> Date {
      Day.calendar.date(byAdding: part, value: -count, to: end.date) ?? end.date
    }
    let newYear = days.last { $0.year < end.year }?.date ?? .distantPast
    let spans = [
      (" over the week", back(.day, 7)), (" over the month", back(.month, 1)),
      (" for the year to date", newYear), (" over 12 months", back(.year, 1)),
    ]
    guard let (words, start) = spans.first(where: { rest.contains($0.0) }),
      let base = days.firstIndex(where: { $0.date >= start })
    else { return false }
    return move(base, last) && take(words)
  }

  private func size(_ from: Int, _ to: Int) -> Double {
    Double(cents[to] - cents[from]) / (cents[low] > 0 ? Double(cents[from]) / 100 : 100)
  }

  private mutating func move(_ from: Int, _ to: Int) -> Bool {
    cents[from] == cents[to]
      ? take("unchanged") : take(cents[to] > cents[from] ? "up " : "down ") && amount(from, to)
  }

  private mutating func amount(_ from: Int, _ to: Int) -> Bool {
    _ = take("by ")
    return cents[low] > 0
      ? rounded(abs(size(from, to))) : value(cents: abs(cents[to] - cents[from]))
  }

  /// Whether the next number is the truth to its last digit, and close enough to be of use.
  private mutating func rounded(_ truth: Double, isPlain: Bool = false) -> Bool {
    guard let (said, places) = number(), take("%") == (cents[low] > 0 && !isPlain) else {
      return false
    }
    let isClose = abs(said - truth) <= max(0.0051, truth * 0.051)
    return abs(said - truth) <= 0.5 * pow(10, -Double(places)) + 1e-9 && isClose
      && (said > 0 || truth == 0)
  }

  private mutating func value(_ index: Int) -> Bool { value(cents: cents[index]) }

  private mutating func value(cents: Int) -> Bool {
    take("minus ") == (cents < 0)
      && number().map { abs($0.0 * 100 - Double(abs(cents))) < 1e-6 } == true
  }

  private mutating func extreme() -> Int? {
    take("lowest close") ? low : take("highest close") ? high : nil
  }

  private mutating func number() -> (Double, places: Int)? {
    var text = rest.prefix { "0123456789,.".contains($0) }
    while text.last?.isNumber == false { text.removeLast() }
    rest = rest.dropFirst(text.count)
    return Double(text.filter { $0 != "," }).map { ($0, text.drop { $0 != "." }.dropFirst().count) }
  }

  private mutating func date() -> Int? {
    guard let month = Day.monthNames.firstIndex(where: { rest.hasPrefix($0 + " ") }) else {
      return nil
    }
    rest = rest.dropFirst(Day.monthNames[month].count + 1)
    let day = number().map { Int($0.0) }
    if rest.hasPrefix(", 20"), take(", "), let (said, _) = number() { year = Int(said) }
    return days.firstIndex { ($0.year, $0.month, $0.day) == (year, month + 1, day ?? 0) }.flatMap {
      near.contains($0) ? $0 : nil
    }
  }

  private mutating func take(_ words: String) -> Bool {
    guard rest.utf8.starts(with: words.utf8) else { return false }
    rest = rest.dropFirst(words.count)
    return true
  }
}
