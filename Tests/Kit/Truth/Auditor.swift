import AudioGraphKit
import Foundation
import TestSupport

/// Checks sentences about closes against the closes. Words that it does not know are false.
struct Auditor {
  let record: Record
  /// The points that the story may have got to, since a month stands for several.
  private var places: [Int] = [0]
  private var dates: DateReader

  init(_ record: Record) { (self.record, dates) = (record, DateReader(record)) }

  /// Returns what is false in a description, or lacking from it.
  static func faults(in sentences: [String], of record: Record) -> [String] {
    var auditor = Auditor(record)
    let opens = sentences.first?.hasPrefix("Acme ") == true
    let hasGist =
      record.cents.count < 3
      || sentences.prefix(2).contains { auditor.gist(String($0.dropLast())) != nil }
    return (opens && hasGist ? [] : ["no latest value and gist"])
      + sentences.filter { !auditor.isTrue($0) }
  }

  mutating func isTrue(_ sentence: String) -> Bool {
    dates = DateReader(record)
    let text = String(sentence.dropLast())
    return sentence.hasSuffix(".")
      && opening(text) ?? gist(text) ?? story(text) ?? standing(text) ?? trait(text) ?? statistic(
        text) ?? landmarks(text)
  }

  private var last: Int { record.last }
  private var cents: [Int] { record.cents }

  private mutating func isAt(_ index: Int, _ value: String, _ date: String) -> Bool {
    record.isValue(value, cents: cents[index]) && dates.points(date).contains(index)
  }

  private mutating func opening(_ text: String) -> Bool? {
    guard let said = text.fit("Acme (?:closed at|was) <value> <when>(.*)") else { return nil }
    guard record.isValue(said[0], cents: cents[last]), dates.points(said[1]) == [last] else {
      return false
    }
    if let rest = said[2].fit(", <move> on the (day|week|month)") {
      let base = record.times.lastIndex { $0.day.number < record.times[last].day.number } ?? 0
      return rest[1] == (record.pace == .hourly ? "day" : record.unit)
        && record.isMove(rest[0], base, last)
    }
    if let rest = said[2].fit(", <move> from <value> <when>") {
      return record.isMove(rest[0], 0, last) && isAt(0, rest[1], rest[2])
    }
    if let rest = said[2].fit(", unchanged from <date>") {
      return cents[0] == cents[last] && dates.points(rest[0]) == [0]
    }
    return said[2].isEmpty
  }

  private mutating func story(_ text: String) -> Bool? {
    if let said = text.fit("Since then it has (.*)") { return advance(by: said[0], isLast: true) }
    if let said = text.fit("It is now <size> below that") {
      return places.contains(record.high) && record.isSize(said[0], record.high, last)
    }
    var clauses = text.fit("(?:After that|Next|From there) it (.*)")?[0]
    if let said = text.fit("From (?:its <extreme>, )?<value>,? it (.*)") {
      guard record.isValue(said[1], cents: cents[0]),
        said[0].isEmpty || record.extreme(said[0]) == 0
      else { return false }
      (places, clauses) = ([0], said[2])
    }
    guard var rest = clauses else { return nil }
    while let said = rest.fit(
      "(.*?), (?:then )?((?:rose|fell|climbed|dropped|gained|lost|stayed|doubled|tripled).*)"
    ) {
      guard advance(by: said[0], isLast: false) else { return false }
      rest = said[1]
    }
    return advance(by: rest, isLast: false)
  }

  /// Follows one phase from wherever the story has got to.
  private mutating func advance(by clause: String, isLast: Bool) -> Bool {
    let (record, jump) = (
      record,
      clause.fit(
        "(.*), (?:(?:mostly|all) in one (?:day|week|month|hour|step)|mostly <when>|mostly between <date> and <date>)"
      )
    )
    let text = jump?[0] ?? clause
    var (date, holds): (String, (Int, Int) -> Bool) = ("", { _, _ in false })
    if let said = text.fit(
      "stayed (?:level|at <value>|between <value> and <value>)(?: until <date>)?")
    {
      (date, holds) = (
        said[3],
        {
          Self.isLevel(
            record, $0...$1, band: said[0].isEmpty ? [said[1], said[2]] : [said[0], said[0]])
        }
      )
    } else if let said = text.fit(
      "<move>(?: to (?:its <extreme>(?:, <value>,)?|<value>))?(?: by <date>| <when>)?")
    {
      let value = said[2] + said[3]
      date = said[4] + said[5]
      holds = { from, to in
        record.isMove(said[0], from, to) && (said[1].isEmpty || record.extreme(said[1]) == to)
          && (value.isEmpty || record.isValue(value, cents: record.cents[to]))
      }
    }
    let ends = isLast && date.isEmpty ? [last] : dates.points(date)
    var legs = places.flatMap { from in
      ends.filter { $0 > from && holds(from, $0) }.map { (from: from, to: $0) }
    }
    if let jump {
      let starts = dates.points(jump[2])
      let steps = (jump[1] + jump[3]).isEmpty ? ends : dates.points(jump[1] + jump[3])
      legs = legs.filter { from, to in
        (!clause.contains(", all in") || to == from + 1)
          && steps.contains { end in
            (jump[2].isEmpty ? [end - 1] : starts).contains {
              from <= $0 && $0 < end && end <= to
                && (cents[end] - cents[$0]) * 2 / (cents[to] - cents[from]) >= 1
            }
          }
      }
    }
    places = Set(legs.map(\.to)).sorted()
    return !places.isEmpty
  }

  private static func isLevel(_ record: Record, _ points: ClosedRange<Int>, band: [String]) -> Bool
  {
    let (least, most) = (record.cents[points].min() ?? 0, record.cents[points].max() ?? 0)
    guard band[0].isEmpty else {
      return record.isValue(band[0], cents: least) && record.isValue(band[1], cents: most)
    }
    return least > 0 && most * 100 < least * 115
  }

  private mutating func standing(_ text: String) -> Bool? {
    if let said = text.fit(
      "It is (?:now )?<size> below its highest close(?:(?:, <value>)?, set <when>)?")
    {
      return record.isSize(said[0], record.high, last)
        && (said[1].isEmpty || record.isValue(said[1], cents: cents[record.high]))
        && (said[2].isEmpty || dates.points(said[2]).contains(record.high))
    }
    if let said = text.fit("It has <move> since <date>(?: alone)?(, (?:mostly|all) .*)?") {
      places = dates.points(said[1])
      return advance(by: said[0] + said[2], isLast: true)
    }
    if let said = text.fit("The last (day|week|month|hour|point) was <move>(?: from <date>)?") {
      return record.isMove(said[1], last - 1, last)
        && (said[0] == record.unit || dates.points(said[2]) == [last - 1])
    }
    if let said = text.fit("Closes ranged from <value> to <value>") {
      return record.isValue(said[0], cents: cents[record.low])
        && record.isValue(said[1], cents: cents[record.high])
    }
    guard let list = text.fit("It is (.*)")?[0] else { return nil }
    let marked = list.replacingOccurrences(
      of: #" and |, (?!\d{4})"#, with: "|", options: .regularExpression)
    return marked.components(separatedBy: "|").allSatisfy { isRecent($0) }
  }

  private mutating func isRecent(_ item: String) -> Bool {
    if let said = item.fit(#"(above|at|below) its (\d+)-day average of <value>"#) {
      return record.isAverage(side: said[0], days: said[1], said[2], at: last)
    }
    guard
      let said = item.fit(
        "<move> (over the week|over the month|over 12 months|for the year to date)(?: from <date>)?"
      )
    else { return false }
    let part: Calendar.Component =
      said[1].hasSuffix("week") ? .weekOfYear : said[1].hasSuffix("month") ? .month : .year
    var start = Day.calendar.date(byAdding: part, value: -1, to: record.date(last)) ?? .distantPast
    if record.pace == .monthly { start -= 5 * 86_400 }
    let base =
      said[1].hasSuffix("date")
      ? record.times.lastIndex { $0.day.year < record.times[last].day.year }
      : cents.indices.first { record.date($0) >= start }
    guard let base else { return false }
    return record.isMove(said[0], base, last)
      && (said[2].isEmpty || dates.points(said[2]) == [base])
  }

  private mutating func trait(_ text: String) -> Bool? {
    if let said = text.fit("On the way (?:up, it (fell back)|down, it rebounded) to <value> <when>")
    {
      let heights = record.heights.map { said[0].isEmpty ? $0 : -$0 }
      return dates.points(said[2]).contains { turn in
        record.isValue(said[1], cents: cents[turn])
          && [heights[...turn], heights[turn...]].allSatisfy {
            heights[turn] - ($0.min() ?? 0) > 0.34
          }
      }
    }
    if let said = text.fit(
      "On the way, it stayed (?:level|at <value>|between <value> and <value>) from <date> to <date>"
    ) {
      let (starts, ends) = (dates.points(said[3]), dates.points(said[4]))
      let band = said[0].isEmpty ? [said[1], said[2]] : [said[0], said[0]]
      return starts.contains { start in
        ends.contains { ($0 - start) * 5 > last && Self.isLevel(record, start...$0, band: band) }
      }
    }
    if let said = text.fit(
      "The (rise|fall) came mostly (?:after <date>|by <date>|between <date> and <date>|<when>)")
    {
      let heights = record.heights
      let from = said[1] + said[3]
      let starts =
        said[5].isEmpty
        ? (from.isEmpty ? [0] : dates.points(from)) : dates.points(said[5]).map { max(0, $0 - 1) }
      let to = said[2] + said[4] + said[5]
      let ends = to.isEmpty ? [last] : dates.points(to)
      let whole = heights[last] - heights[0]
      return (whole > 0) == (said[0] == "rise")
        && starts.contains { start in ends.contains { (heights[$0] - heights[start]) / whole > 0.5 }
        }
    }
    if let said = text.fit("It also neared its (high|low) <when>") {
      let (heights, extreme) = (record.heights, record.extreme(said[0]))
      return dates.points(said[1]).contains { visit in
        let between = heights[min(visit, extreme)...max(visit, extreme)]
        return abs(heights[visit] - heights[extreme]) < 0.1
          && (between.max() ?? 0) - (between.min() ?? 0) > 0.3
      }
    }
    if let said = text.fit("It has been much (choppier|calmer) since about <date>") {
      let sizes = record.steps.map(abs)
      return dates.points(said[1]).contains { cut in
        let means = [sizes[..<cut], sizes[cut...]].map { $0.reduce(0, +) / Double($0.count) }
        return said[0] == "choppier" ? means[1] > 1.5 * means[0] : means[0] > 1.5 * means[1]
      }
    }
    return text.fit("It also rises and falls (.*)").map { repeats($0[0]) }
  }

  private mutating func statistic(_ text: String) -> Bool? {
    if let said = text.fit("The largest (.*?)(?:, and the largest (.*))?") {
      return said.allSatisfy { $0.isEmpty || isLargest($0) }
    }
    if let said = text.fit(
      "The deepest fall from a peak was <size>, from <date> to <date>, and it (?:was back at that peak <when>|has not returned to that peak)"
    ) {
      guard let peak = dates.points(said[1]).first, let trough = dates.points(said[2]).first else {
        return false
      }
      let isRelative = record.isPositive
      func depth(_ from: Int, _ least: Int) -> Double {
        Double(cents[from] - least) / (isRelative ? Double(cents[from]) : 1)
      }
      let deepest = cents.indices.map { depth($0, cents[$0...].min() ?? 0) }.max()
      let back = said[3].isEmpty ? nil : dates.points(said[3]).first
      return peak < trough && depth(peak, cents[trough]) == deepest
        && record.isSize(said[0], peak, trough)
        && back == cents[trough...].firstIndex { $0 >= cents[peak] }
    }
    if let said = text.fit(#"On average it moved <size>, up or down, from one (\w+) to the next"#) {
      return said[1] == record.unit
        && Record.isRounding(said[0], of: record.steps.map(abs).reduce(0, +) / Double(last))
    }
    return text.fit(#"There are <value> points, one per (\w+)"#).map {
      record.isValue($0[0], cents: cents.count * 100) && $0[1] == record.unit
    }
  }

  private mutating func isLargest(_ text: String) -> Bool {
    guard
      let said = text.fit(
        #"(?:one-(\w+) )?(fall|rise|move) was (.*?) (?:<when>|from <date> to <date>)"#)
    else { return false }
    let sizes = record.steps.map { said[1] == "move" ? abs($0) : said[1] == "rise" ? $0 : -$0 }
    let move = (["fall": "down ", "rise": "up "][said[1]] ?? "") + said[2]
    _ = dates.points(said[4])
    return (said[0].isEmpty || said[0] == record.unit)
      && dates.points(said[3] + said[5]).contains {
        $0 > 0 && sizes[$0 - 1] >= (sizes.max() ?? 0) - 1e-9 && record.isMove(move, $0 - 1, $0)
      }
  }

  private mutating func landmarks(_ text: String) -> Bool {
    if let said = text.fit("(.*?), (?:and )?(its? .*)") {
      return landmarks(said[0]) && landmarks(said[1])
    }
    if let said = text.fit("[Ii]t began at (?:its <extreme>, )?<value>") {
      return record.isValue(said[1], cents: cents[0])
        && (said[0].isEmpty || record.extreme(said[0]) == 0)
    }
    if let said = text.fit("[Ii]t ended at its <extreme>") {
      return record.extreme(said[0]) == last
    }
    return text.fit("[Ii]ts <extreme> was <value> <when>").map {
      isAt(record.extreme($0[0]), $0[1], $0[2])
    } ?? false
  }
}
