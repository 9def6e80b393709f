import Foundation
import TestSupport

/// Checks sentences about yearly lines from 2001 against their values. Words that it does not know
/// are false.
struct LevelsAuditor {
  private var lines: [String: [(year: Int, value: Double)]]
  /// The years that hold for a value with none of its own.
  private var span = (from: 2001, to: 2003)
  private var whole: String?
  private var topic = ""
  private var keepsAll = false
  /// The lines that a median is of, if not all.
  private var panel: [[(year: Int, value: Double)]]?

  init(_ all: [String: [Double]]) {
    lines = all.mapValues { $0.enumerated().filter { !$1.isNaN }.map { (2001 + $0, $1) } }
  }

  /// The lines that are not far out of date.
  private var current: [[(year: Int, value: Double)]] {
    let rest = lines.filter { $0.key != whole }.map(\.value)
    let ends = rest.map { $0[$0.count - 1].year }
    let usual = ends.sorted()[ends.count / 2]
    guard !keepsAll, ends.count > 10 || ends.count(where: { $0 == usual }) * 2 > ends.count else {
      return rest
    }
    return rest.filter { $0[$0.count - 1].year >= usual - (usual - 2001) / 10 }
  }

  /// The year of a latest value that has none: that of the span, or else the leader's.
  private var end: Int? {
    span.to > 0
      ? span.to : current.max { $0[$0.count - 1].value < $1[$1.count - 1].value }?.last?.year
  }

  mutating func isTrue(_ sentence: String) -> Bool {
    var text = String(sentence.dropLast())
    if let said = text.fit(#"From (\d+) to (\d+), (.*)"#), let from = Int(said[0]),
      let to = Int(said[1])
    {
      (span, text) = ((from, to), said[2])
    }
    if let said = text.fit("The medians were (.*)") {
      return said[0].matches(of: /(\w+) at ([\d.]+)/).count { item in
        let all = (lines[String(item.1)] ?? []).map(\.value).sorted()
        return (all[(all.count - 1) / 2] + all[all.count / 2]) / 2 == Double(item.2)
      } == lines.count
    }
    if text.lowercased().contains("the median") { return median(text) }
    if text.hasPrefix("It ended") { text = topic + text.dropFirst(2) }
    topic = String(text.prefix { $0 != " " })
    if let said = text.fit(#"Most of the (rise|fall) in (.+) came (after|by) (\d+)"#) {
      return (said[1] == "each" ? Array(lines.keys) : Said(text: said[1]).names).allSatisfy {
        name in
        guard let line = lines[name], let then = value(name, said[3]) else { return false }
        let done = (then - line[0].value) / rise(line)
        return (said[0] == "rise") == (rise(line) > 0) && (said[2] == "by") == (done > 0.5)
      }
    }
    if let said = text.fit(#"Most of the (rise|fall) in (\w+) came between (\d+) and (\d+)"#),
      let line = lines[said[1]], let from = value(said[1], said[2]),
      let to = value(said[1], said[3])
    {
      return (said[0] == "rise") == (rise(line) > 0) && (to - from) / rise(line) > 0.5
    }
    if let said = text.fit(#"(\w+) changed little (until|after) (\d+)"#), let year = Int(said[2]) {
      return (said[0] == "Each" ? Array(lines.values) : [lines[said[0]] ?? []]).allSatisfy { line in
        let still = line.filter { said[1] == "until" ? $0.year <= year : $0.year >= year }.map(
          \.value)
        return still.count > 1 && still.most - still.least <= abs(rise(line)) / 4
      }
    }
    if let said = text.fit(#"Of those that end earlier, (\w+) was higher still, at (.*)"#) {
      guard let last = lines[said[0]]?.last else { return false }
      return isLevel(said[1], of: said[0])
        && current.allSatisfy {
          $0[$0.count - 1].value < last.value && $0[$0.count - 1].year > last.year
        }
    }
    if let said = text.fit(
      #"(?:Both|All (\d+)) fell between (\d+) and (\d+), (\w+) from (\d+) to (\d+)"#)
    {
      let fallen = lines.keys.count { value($0, said[2]) ?? .nan < value($0, said[1]) ?? .nan }
      return fallen >= Int(said[0]) ?? 2
        && Int(said[0]) ?? 2 == current.count + (whole == nil ? 0 : 1)
        && value(said[3], said[1]) == Double(said[4]) && value(said[3], said[2]) == Double(said[5])
    }
    if let year = text.fit(#"They kept close until (\d+), then parted"#).flatMap({ Int($0[0]) }) {
      let gaps = zip(current[0], current[1]).map { (year: $0.year, size: abs($0.value - $1.value)) }
      let early = gaps.filter { $0.year <= year }.map(\.size)
      return lines.count == 2 && early.count > 2 && early.most * 5 < gaps[gaps.count - 1].size
        && gaps[early.count].size > early.most
    }
    if text.lowercased() == "the values were widely scattered" {
      return current.contains { line in
        zip(line, line.dropFirst()).count { $0.value < $1.value } * 4 > line.count
      }
    }
    if let said = text.fit(#"(\w+) goes back furthest, to (\d+)"#) {
      let first = lines[said[0]]?[0].year
      return first == Int(said[1]) && current.count { $0[0].year <= first ?? 0 } == 1
    }
    if let said = text.fit(
      #"(\w+) was (\d+) in (\d+), (?:up|down) (?:[\d.]+% )?from (\d+) in (\d+)"#)
    {
      (whole, span) = (said[0], (Int(said[4]) ?? 0, Int(said[2]) ?? 0))
      return value(said[0], said[2]) == Double(said[1])
        && value(said[0], said[4]) == Double(said[3])
    }
    if text.fit(#"The \d+ cover different dates, so each is told by its latest value"#) != nil {
      span = (0, 0)
      return Set(lines.values.map { [$0.first?.year, $0.last?.year] }).count > 1
    }
    if let said = text.fit("(.*), each over its own dates") {
      guard !sentence.hasPrefix("From") else { return countsAll(said[0]) }
      (span, text) = ((0, 0), said[0])
    }
    return shared(text.prefix(1).lowercased() + text.dropFirst()) ?? reign(text) ?? levels(text)
      ?? turns(text) ?? limits(text)
  }

  /// Checks a sentence about the median as one about any line, over the years that most lines have.
  private mutating func median(_ sentence: String) -> Bool {
    var text = sentence
    if let said = text.fit(#"The median of the (\d+) longest lines(.*)"#) {
      let longest = current.sorted { $0[0].year < $1[0].year }.prefix(Int(said[0]) ?? 0)
      (panel, text) = (Array(longest), "The median" + said[1])
    }
    var alone = self
    let medians = (2001...2100).compactMap { year -> (year: Int, value: Double)? in
      let all = (panel ?? current).joined().filter { $0.year == year }.map(\.value)
        .sorted()
      guard all.count * 3 >= (panel ?? current).count * 2 else { return nil }
      return (year, (all[(all.count - 1) / 2] + all[all.count / 2]) / 2)
    }
    alone.lines = ["Middle": medians]
    if span.to == 0 { alone.span = (-1, 9999) }
    return alone.isTrue(text.replacing(/[Tt]he median/, with: "Middle") + ".")
  }

  private func value(_ name: String, _ year: String) -> Double? {
    lines[name]?.first { $0.year == Int(year) }?.value
  }
  private func rise(_ line: [(year: Int, value: Double)]) -> Double {
    (line.last?.value ?? 0) - (line.first?.value ?? 0)
  }

  /// Checks a count of rises and falls that takes in the lines that end early.
  private func countsAll(_ text: String) -> Bool {
    var all = self
    (all.span, all.keepsAll) = ((0, 0), true)
    return all.shared(text) == true
  }

  private func shared(_ text: String) -> Bool? {
    let rises = current.map { line in
      rise(line.filter { span.to == 0 || (span.from...span.to).contains($0.year) })
    }
    let (up, down) = (rises.count { $0 > 0 }, rises.count { $0 < 0 })
    if let said = text.fit(#"(\d+) of the (\d+) fell and (\d+) rose"#) {
      return said.map { Int($0) } == [down, current.count, up]
    }
    if let said = text.fit(
      #"(?:(\d+) of the (\d+) rose)?(?: and )?(?:(\d+)(?: of the (\d+))? fell)?"#)
    {
      return Int(said[0]) ?? 0 == up && Int(said[2]) ?? 0 == down
        && Int(said[1] + said[3]) == current.count
    }
    let swung = current.count { line in
      let values: [Double] = line.map(\.value)
      return abs(rise(line)) * 2 < values.most - values.least
    }
    if let said = text.fit(#"most of the (\d+) went up and down"#) {
      return Int(said[0]) == current.count && swung * 2 > current.count
    }
    if let said = text.fit(#"(both|all|most of the) ?(\d*) were (\w+est around .*)"#) {
      return Int(said[1]) ?? 2 == current.count
        && said[2].matches(of: /(high|low)est around (\d+)/).allSatisfy { turn in
          let near = current.count { line in
            let values: [Double] = line.map(\.value)
            let end = turn.1 == "high" ? values.most : values.least
            return line.contains { $0.value == end && abs($0.year - (Int(turn.2) ?? 0)) <= 2 }
          }
          return said[0].hasPrefix("most") ? near * 2 > current.count : near == current.count
        }
    }
    guard let said = text.fit(#"(one|both|all \d+) (.*)"#) else { return nil }
    guard ["one": 1, "both": 2][said[0]] ?? Int(said[0].dropFirst(4)) == current.count else {
      return false
    }
    if let turn = said[1].fit(
      #"(rose to a peak|fell to a low) around (\d+), then (?:fell back|rose again)"#)
    {
      let sign: Double = turn[0].hasPrefix("rose") ? 1 : -1
      return current.allSatisfy { line in
        let top = line.max { sign * $0.value < sign * $1.value } ?? line[0]
        return abs(top.year - (Int(turn[1]) ?? 0)) <= 3 && top.year > line[0].year
          && sign * top.value > sign * line[line.count - 1].value
      }
    }
    if let year = said[1].fit(#"were the same until (\d+), then parted"#).flatMap({ Int($0[0]) }) {
      func kinds(_ end: Int) -> Int {
        Set(current.map { $0.filter { $0.year <= end }.map(\.value) }).count
      }
      return kinds(year) == 1 && kinds(year + 1) > 1
    }
    if let course = said[1].fit("(.* until about .*), then (rose|fell) (again|a little)") {
      return isCourse(course[0], then: course[1], isSlight: course[2] != "again")
    }
    if let turn = said[1].fit("(rose to a peak|fell to a low), then (?:fell back|rose again)") {
      let sign: Double = turn[0].hasPrefix("rose") ? 1 : -1
      let tops = current.map { line in line.max { sign * $0.value < sign * $1.value } ?? line[0] }
      return zip(current, tops).allSatisfy { line, top in
        [line[0], line[line.count - 1]].allSatisfy { sign * top.value > sign * $0.value }
      }
    }
    let counts = [
      "rose": up, "ended above where they began": up, "fell": down,
      "ended below where they began": down,
      "went up and down": swung, "ended unchanged": current.count - up - down,
    ]
    return counts[said[1]] == current.count
  }

  private func reign(_ text: String) -> Bool? {
    func tops(_ name: String, _ years: some Sequence<Int>) -> [Bool] {
      years.map { year in
        lines.keys.allSatisfy {
          $0 == name || value($0, "\(year)") ?? 0 < value(name, "\(year)") ?? 0
        }
      }
    }
    func holds(_ tops: [Bool], isAlways: Bool) -> Bool {
      tops.count { $0 } * (isAlways ? 2 : 3) >= tops.count * 2
    }
    if let said = text.fit(#"(\w+) rose and (\w+) fell"#) {
      return lines[said[0]].map(rise) ?? 0 > 0 && lines[said[1]].map(rise) ?? 0 < 0
    }
    if let said = text.fit(#"(\w+) rose most and (\w+) fell most"#) {
      let (all, ends) = (lines.values.map(rise), said.prefix(2).compactMap { lines[$0].map(rise) })
      return ends == [all.max(), all.min()] && ends[0] > 0 && ends[1] < 0
    }
    if let said = text.fit(#"(\w+) (rose|fell), while (?:the others|\w+) changed little"#) {
      let move = lines[said[0]].map(rise) ?? 0
      return (move > 0) == (said[1] == "rose")
        && lines.allSatisfy { $0.key == said[0] || abs(rise($0.value)) * 2 < abs(move) }
    }
    if let said = text.fit(#"(\w+) was highe(?:r|st) (throughout|most of the time)"#) {
      return holds(tops(said[0], span.from...span.to), isAlways: said[1] == "throughout")
    }
    return text.fit(
      #"(\w+) was highe(?:r|st)( most of the time)? before (\d+), and (\w+) from then on"#
    ).map {
      let year = Int($0[2]) ?? 0
      return holds(tops($0[0], span.from..<year), isAlways: $0[1].isEmpty)
        && holds(tops($0[3], year...span.to), isAlways: true)
    }
  }

  private func levels(_ text: String) -> Bool? {
    let ends = current.map { $0[$0.count - 1].value }.sorted(by: >)
    if let said = text.fit(#"(\d+) ended joint highest, at (\d+), among them (\w+) and (\w+)"#) {
      return Int(said[0]) == ends.count { $0 == ends[0] } && Double(said[1]) == ends[0]
        && said[2...].allSatisfy { lines[$0]?.last?.value == ends[0] }
    }
    if let said = text.fit(#"None ended above (\d+)"#) { return Double(said[0]) == ends[0] }
    if text == "the highest rose to peaks, then fell back" {
      let highest = current.map { $0.map(\.value) }.sorted { $0.most > $1.most }.prefix(
        current.count > 5 ? 3 : 2)
      return highest.allSatisfy { $0.most > max($0[0], $0[$0.count - 1]) }
    }
    if let said = text.fit(#"The middle half lie from ([\d.]+) to ([\d.]+)"#) {
      return ends.haveMiddleHalf(from: Said(text: said[0]), to: Said(text: said[1]))
    }
    if let said = text.fit("Next came (.*)") {
      return said[0].components(separatedBy: "; ").enumerated().allSatisfy { place, item in
        item.fit(#"(?:and )?(\w+) at (.*)"#).map {
          isLevel($0[1], of: $0[0]) && lines[$0[0]]?.last?.value == ends[place + 1]
        } == true
      }
    }
    if let said = text.fit(#"(\w+) rose steeply, to (.*)"#), let line = lines[said[0]] {
      return isLevel(said[1], of: said[0]) && rise(line) >= 2 * line[0].value
    }
    if let said = text.fit(#"(\w+) (rose|fell) most, to (.*)"#) {
      return isLevel(said[2], of: said[0])
        && lines[said[0]].map(rise)
          == (said[1] == "rose" ? current.map(rise).max() : current.map(rise).min())
    }
    return text.fit(#"(?:Of the other \d+, )?(\w+) ended(?: (highest|lowest),)? at (.*)"#).map {
      let last = lines[$0[0]]?.last?.value
      return isLevel($0[2], of: $0[0])
        && ($0[1].isEmpty || last == ($0[1] == "highest" ? ends.first : ends.last))
    }
  }

  /// Checks what follows a line's ends, as the sentences that would say the same.
  private func isLevel(_ text: String, of name: String) -> Bool {
    guard
      let said = text.fit(#"(.*?)(?:, ((?:mostly|after little|leveling) [^,]*))?(?:, with (.*))?"#),
      let line = lines[name]
    else { return false }
    let move = "Most of the \(rise(line) > 0 ? "rise" : "fall") in \(name) came"
    let step = said[1].fit(#"mostly in (\d+)"#).flatMap { Int($0[0]) }
    let when =
      step.map { "\(move) between \($0 - 1) and \($0)" }
      ?? said[1].replacing("mostly", with: move)
      .replacing("after little change", with: "\(name) changed little")
      .replacing("leveling off by", with: "\(name) changed little after")
    let turns = [
      "a peak of": "peaked at", "a low of": "fell as low as", "a rise to": "rose to",
      "a dip to": "dipped to", " and": ", and",
    ].reduce(said[2]) { $0.replacing($1.key, with: $1.value) }
    var auditor = self
    return areEnds(said[0], of: name) && (when.isEmpty || auditor.isTrue(when + "."))
      && (turns.isEmpty || self.turns("\(name) \(turns)") == true)
  }

  /// Whether every line turns within two years of each date, and goes each way between them.
  private func isCourse(_ legs: String, then last: String, isSlight: Bool) -> Bool {
    let turns = legs.matches(of: /(rose|fell) until about (\d+)/).map {
      (sign: $0.1 == "rose" ? 1.0 : -1, year: Int($0.2) ?? 0)
    }
    let signs = turns.map(\.sign) + [last == "rose" ? 1 : -1]
    return current.allSatisfy { line in
      let inner = turns.map { sign, year in
        sign * (line.filter { abs($0.year - year) <= 2 }.map { sign * $0.value }.max() ?? .nan)
      }
      let path = [line[0].value] + inner + [line[line.count - 1].value]
      let moves = signs.indices.map { signs[$0] * (path[$0 + 1] - path[$0]) }
      return moves.allSatisfy { $0 > 0 } && (!isSlight || moves[1] * 2 < moves[0])
    }
  }

  private func areEnds(_ text: String, of name: String) -> Bool {
    guard let line = lines[name], let last = line.last,
      let said = text.fit(
        #"([\d.]+)(?: in (\d+))?(?:, as it began|, (up|down) from ([\d.]+)(?: in (\d+))?)?"#)
    else { return false }
    guard Double(said[0]) == last.value, Int(said[1]) ?? end == last.year else { return false }
    return said[2].isEmpty
      ? rise(line) == 0 || !text.hasSuffix("began")
      : (said[2] == "up") == (rise(line) > 0) && Double(said[3]) == line[0].value
        && Int(said[4]) ?? span.from == line[0].year
  }

  private func turns(_ text: String) -> Bool? {
    if let said = text.fit(#"(\w+ peaked at [\d.]+ in (\d+)), as did (.*)"#) {
      let others = said[2].replacing(" and ", with: ", ").components(separatedBy: ", ")
      return
        ([said[0]] + others.map { $0.replacing(" at ", with: " peaked at ") + " in " + said[1] })
        .allSatisfy { turns($0) == true }
    }
    guard let said = text.fit(#"(\w+) ((?:peaked|fell as|rose to|dipped).*)"#),
      let line = lines[said[0]]
    else { return nil }
    return said[1].replacing(", and ", with: ", ").components(separatedBy: ", ").allSatisfy {
      clause in
      guard let turn = clause.fit(#"(.*) ([\d.]+) in (\d+)"#), let height = value(said[0], turn[2]),
        height == Double(turn[1])
      else { return false }
      let (values, near) = (
        line.map(\.value), [-1, 1].compactMap { value(said[0], "\((Int(turn[2]) ?? 0) + $0)") }
      )
      let bounds = ["peaked at": values.max(), "fell as low as": values.min()]
      return bounds[turn[0]].map { $0 == height }
        ?? (near.count == 2
          && near.allSatisfy { turn[0] == "dipped to" ? $0 >= height : $0 <= height })
    }
  }

  private func limits(_ text: String) -> Bool {
    if let said = text.fit(#"(\w+) is left out, as it ends in (\d+), at (\d+)"#) {
      return lines[said[0]]?.last?.year == Int(said[1])
        && value(said[0], said[1]) == Double(said[2])
    }
    if let said = text.fit(#"(\d+) that end early are left out"#) {
      return Int(said[0]) == lines.count - current.count
    }
    if let said = text.fit("(.*) are left out, as they end early") {
      return lines.allSatisfy {
        !said[0].contains($0.key)
          || $0.value[$0.value.count - 1].year < current.map { $0[$0.count - 1].year }.min() ?? 0
      }
    }
    return false
  }
}
