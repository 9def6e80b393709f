import AudioGraphKit
import Foundation
import TestSupport
import Testing

/// Checks a cursor's full answer about the point that it says it is on.
private struct AnswerAuditor {
  let record: Record
  let index: Int
  let mark: Int
  private var dates: DateReader

  init(_ record: Record, at index: Int, mark: Int) {
    (self.record, self.index, self.mark, dates) = (record, index, mark, DateReader(record))
  }

  mutating func isTrue(_ text: String) -> Bool {
    if let said = text.fit(
      #"(Unchanged|Up|Down)(?: <value>)?(?:, <size>)?, from <value> <when> to <value> <when>\."#)
    {
      let way = said[0].lowercased()
      return record.isMove(
        said[0] == "Unchanged" ? way : "\(way) \(said[2].isEmpty ? said[1] : said[2])", mark, index)
        && (said[1].isEmpty
          || record.isValue(said[1], cents: abs(record.cents[index] - record.cents[mark])))
        && isAt(mark, said[3], said[4]) && isAt(index, said[5], said[6])
    }
    guard let said = text.fit("<value>(, .*)"), record.isValue(said[0], cents: record.cents[index])
    else { return false }
    // A comma before a year is part of a date.
    let marked = said[1].replacingOccurrences(
      of: #", (?!\d{4})"#, with: "|", options: .regularExpression)
    let parts = marked.split(separator: "|").map(String.init)
    return parts.contains { $0.fit("<date>") != nil } && parts.allSatisfy { isTrue(part: $0) }
  }

  private mutating func isAt(_ point: Int, _ value: String, _ date: String) -> Bool {
    record.isValue(value, cents: record.cents[point]) && dates.points(date) == [point]
  }

  private mutating func isTrue(part: String) -> Bool {
    let (day, steps) = (record.times[index].day, record.steps)
    if part.fit("<date>") != nil { return dates.points(part) == [index] }
    if part.fit("<move>") != nil { return index > 0 && record.isMove(part, index - 1, index) }
    if let said = part.fit("(?:<move>|no trend) (?:from|since) <date>") {
      return dates.points(said[1]).contains {
        $0 < index && (said[0].isEmpty || record.isMove(said[0], $0, index))
      }
    }
    if let said = part.fit(#"<move> for (the week|Q\d \d{4}|<date>)( so far)?"#) {
      return isReturn(said[0], for: said[1])
    }
    if let said = part.fit(#"first of (\d+) at that value"#) {
      let ties = record.cents.indices.filter { record.cents[$0] == record.cents[index] }
      return ties.first == index && Int(said[0]) == ties.count
    }
    if let said = part.fit("<extreme>") { return record.extreme(said[0]) == index }
    if let said = part.fit(#"crossed (above|below) its (\d+)-day average of <value>"#) {
      return record.isAverage(side: said[0], days: said[1], said[2], at: index)
    }
    let around = record.cents[max(0, index - 1)...min(record.last, index + 1)]
    let weekday = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"][
      day.weekday - 1]
    let claims = [
      weekday: true, "latest": index == record.last, "peak": around.max() == record.cents[index],
      "trough": around.min() == record.cents[index],
      "largest rise": index > 0 && steps[index - 1] >= (steps.max() ?? 0) - 1e-9,
      "largest fall": index > 0 && steps[index - 1] <= (steps.min() ?? 0) + 1e-9,
    ]
    return claims[part] ?? false
  }

  /// A period's return runs from the last point before it to the last point in it.
  private func isReturn(_ move: String, for name: String) -> Bool {
    let names = record.times.map { time -> String in
      let day = time.day
      if name == "the week" { return String((day.number + 3) / 7) }
      if name.hasPrefix("Q") { return "Q\((day.month + 2) / 3) \(day.year)" }
      return name.count == 4 ? String(day.year) : "\(Day.monthNames[day.month - 1]) \(day.year)"
    }
    guard let first = names.firstIndex(of: names[index]), first > 0 else { return false }
    return (name == "the week" || name == names[index])
      && names.lastIndex(of: names[index]) == index
      && record.isMove(move, first - 1, index)
  }
}

@Test(arguments: Record.Pace.allCases) func noAnswerIsFalse(pace: Record.Pace) throws {
  let rotors = "point week month quarter year phase peak trough big-move crossing".split(
    separator: " ")
  for seed in 0..<25 {
    var chance = Seeded(seed)
    var cents = chance.cents(chance.pick([8, 40, 130]))
    if seed % 7 == 0 { cents = cents.map { $0 - cents[1] } }
    let record = Record(cents, pace)
    var (cursor, mark) = (Cursor(try record.series()), 0)
    cursor.perform(.mark)
    for _ in 0..<30 {
      cursor.perform(command: "rotor \(chance.pick(rotors))")
      let command = chance.pick([
        "next", "next", "next 3", "previous", "previous 2", "min", "max", "best", "worst",
        "compare", "mark",
      ])
      let answer = cursor.perform(command: command)
      if command == "mark" { mark = cursor.index }
      guard command != "mark", !answer.isBoundary else { continue }
      var auditor = AnswerAuditor(record, at: answer.point.index, mark: mark)
      let isTrue = auditor.isTrue(answer.full.written)
      #expect(isTrue, "seed \(seed), \(command): \(answer.full)")
    }
  }
}

@Test(arguments: [
  ("12.00, Wednesday, January 2, 2019, up 20%, highest close", true),
  ("12.00, Thursday, January 2, 2019, up 20%", false), ("12.00, January 3, 2019", false),
  ("12.00, January 2, 2019, up 21%", false), ("12.00, January 2, 2019, latest", false), ("", false),
])
func theAuditorCatchesFalseAnswers(text: String, truth: Bool) {
  var auditor = AnswerAuditor(Record([1000, 1200, 900]), at: 1, mark: 0)
  #expect(auditor.isTrue(text) == truth)
}
