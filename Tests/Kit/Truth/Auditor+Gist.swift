import Foundation
import TestSupport

// The least that must be true of a chart for each way of naming it.
extension Auditor {
  /// Returns nil if the text is no gist.
  func gist(_ text: String) -> Bool? {
    let tail =
      "(?:with|despite) (?:one|two|three|some) .*|at a steady pace|(?:faster|slowing) as it went|(?:and|but) (?:is|has) .*"
    if let said = text.fit("(It .*), (\(tail))"), let rest = gist(said[0]) {
      return rest && qualifies(said[1])
    }
    let ends = text.replacingOccurrences(of: "times as high", with: "times over higher")
    if let said = ends.fit(
      "It (.*), ending (?:where it began|<size> (higher|lower))(?: after (.*))?")
    {
      let move = said[1].isEmpty ? "unchanged" : (said[2] == "higher" ? "up " : "down ") + said[1]
      return record.isMove(move, 0, record.last) && lasts(said[3]) && isShape(said[0])
    }
    if let said = text.fit("It swung above and below zero(?: over (.*))?") {
      return record.cents[record.low] < 0 && record.cents[record.high] > 0 && lasts(said[0])
    }
    if let said = text.fit(
      "It (stayed level|went up and down)(?: over (.*))?, with no lasting trend")
    {
      let (heights, third) = (record.heights, max(1, record.cents.count / 3))
      let isQuiet = record.cents[record.high] * 100 < record.cents[record.low] * 115
      return lasts(said[1]) && abs(mean(heights.prefix(third)) - mean(heights.suffix(third))) < 0.45
        && (isQuiet || said[0] != "stayed level")
    }
    if let said = text.fit(
      #"It was level, (jumped|dropped)(?: about)? <size>(?: in one (\w+))?, then was level again"#)
    {
      return isStep(up: said[0] == "jumped", size: said[1], isSudden: !said[2].isEmpty)
    }
    if let said = text.fit("It rises and falls (.*?)(?:, over (.*))?") {
      return repeats(said[0]) && lasts(said[1])
    }
    if let said = text.fit("Its average <move>(?: in (.*))?, while it rose and fell (.*)") {
      guard let length = cycleLength(said[2]) else { return false }
      let sums = [record.cents.prefix(length), record.cents.suffix(length)].map { $0.reduce(0, +) }
      return Record(sums).isMove(said[0], 0, 1) && lasts(said[1]) && repeats(said[2])
    }
    return text.fit("It <move>(?: in (.*))?").map {
      record.isMove($0[0], 0, record.last) && lasts($0[1])
        && abs(record.heights[record.last] - record.heights[0]) > 0.45
    }
  }

  /// Whether values a repeat apart are more alike than those half as far apart, and peak as said.
  func repeats(_ text: String) -> Bool {
    guard let length = cycleLength(text) else { return false }
    func spread(_ lag: Int) -> Double {
      let changes = zip(record.heights, record.heights.dropFirst(lag)).map { $1 - $0 }
      let usual = mean(changes[...])
      return mean(changes.map { abs($0 - usual) }[...])
    }
    guard let month = text.fit(#"every year, peaking in (\w+)"#)?[0] else {
      return spread(length) < spread(length / 2)
    }
    let leads = (1...12).map { month in
      let points = (6..<record.last - 6).filter { record.times[$0].day.month == month }
      return mean(
        points.map { Double(record.cents[$0] * 13 - record.cents[$0 - 6...$0 + 6].reduce(0, +)) }[
          ...])
    }
    return spread(length) < spread(length / 2)
      && leads[Day.monthNames.firstIndex(of: month) ?? 0] >= 0.9 * (leads.max() ?? 0)
  }

  private func cycleLength(_ text: String) -> Int? {
    if let said = text.fit(#"about every (\d+) (?:point|week|month)s"#) { return Int(said[0]) }
    return text.hasPrefix("every year") && record.pace == .monthly
      ? 12 : text.hasPrefix("every week") && record.pace == .daily ? 5 : nil
  }

  private func mean(_ values: ArraySlice<Double>) -> Double {
    values.reduce(0, +) / Double(values.count)
  }
  private func height(_ values: ArraySlice<Double>) -> Double {
    (values.max() ?? 0) - (values.min() ?? 0)
  }
  private func heights(up: Bool) -> [Double] { record.heights.map { up ? $0 : 1 - $0 } }

  private func lasts(_ text: String, from start: Int = 0) -> Bool {
    guard let said = text.fit(#"(\w+)( and a half)? (year|month|week|day|hour)s?"#) else {
      return text.isEmpty
    }
    let names = "a two three four five six seven eight nine ten eleven twelve".components(
      separatedBy: " ")
    let count =
      Double(Int(said[0]) ?? (names.firstIndex(of: said[0]) ?? 0) + 1) + (said[1].isEmpty ? 0 : 0.5)
    let days = ["year": 365.25, "month": 30.44, "week": 7, "day": 1][said[2]] ?? 1.0 / 24
    return abs(
      count * days * 86_400 / record.date(record.last).timeIntervalSince(record.date(start)) - 1)
      <= 0.101
  }

  private func isShape(_ text: String) -> Bool {
    let quarter = record.cents.count / 4 + 1
    if let said = text.fit("was level at first, then (rose|fell)") {
      let heights = heights(up: said[0] == "rose")
      return height(heights.prefix(quarter)) <= 0.45 && heights[record.last] - heights[0] > 0.45
    }
    if let said = text.fit("(rose|fell), then leveled off") {
      let heights = heights(up: said[0] == "rose")
      return height(heights.suffix(quarter)) <= 0.45 && heights[record.last] - heights[0] > 0.45
    }
    if let said = text.fit("had one (spike|plunge) far (?:above|below) the rest") {
      return heights(up: said[0] == "spike").count { $0 > 0.5 } * 7 <= record.cents.count
    }
    guard let said = text.fit("(?:dipped|rose to a peak|<move>), then (.*)") else {
      return text == "swung up and down"
    }
    // Each way of coming back: whether from a peak, and the side of the start that it ends on.
    let ways = [
      "came back": (false, 0), "more than recovered": (false, -1), "partly recovered": (false, 1),
      "fell back": (true, 0), "lost all of that and more": (true, -1),
      "gave back much of that": (true, 1),
    ]
    guard let (isPeak, side) = ways[said[1]] else { return false }
    let heights = heights(up: isPeak)
    let net = heights[record.last] - heights[0]
    // A line that got back to its start did so in full, wherever it went next.
    let wasBack = heights[(isPeak ? record.high : record.low)...].contains { $0 <= heights[0] }
    return max(heights[0], heights[record.last]) <= 0.7
      && (side == 0 ? abs(net) < 0.2 || (wasBack && net > 0) : net * Double(side) > 0)
      && (side < 1 || !wasBack)
      && (said[0].isEmpty || record.isMove(said[0], 0, isPeak ? record.high : record.low))
  }

  private func isStep(up: Bool, size: String, isSudden: Bool) -> Bool {
    let (heights, margin) = (heights(up: up), record.cents.count / 15)
    guard let cut = heights.firstIndex(where: { $0 > 0.5 }), cut > margin,
      cut + margin <= record.last
    else { return false }
    let sides = [0..<cut - margin, cut + margin..<record.last + 1]
    let levels = sides.map { mean(record.cents[$0].map(Double.init)[...]) }
    let truth =
      size.hasSuffix("over")
      ? levels[1] / levels[0]
      : abs(levels[1] - levels[0]) / (record.isPositive ? levels[0] / 100 : 100)
    return sides.allSatisfy { height(heights[$0]) <= 0.45 }
      && (isSudden
        ? (1...record.last).contains {
          heights[$0] - heights[$0 - 1] > 0.4 && record.isSize(size, $0 - 1, $0)
        } : abs(Record.number(size).value / truth - 1) < 0.1)
  }

  private func qualifies(_ text: String) -> Bool {
    let (last, isUp) = (record.last, record.cents[record.last] > record.cents[0])
    let along = heights(up: isUp)
    let share = { (part: Double) in
      (along[Int(Double(last) * part)] - along[0]) / (along[last] - along[0])
    }
    if let said = text.fit("and is now at its (lowest|highest)") {
      return record.extreme(said[0]) == last
    }
    if let said = text.fit(
      #"(?:and|but) (?:is now below zero|has been below zero for the last (\d+) months)"#)
    {
      let run = record.cents.reversed().prefix { $0 < 0 }.count
      return run > 0 && (said[0].isEmpty || (Int(said[0]) == run && record.pace == .monthly))
    }
    if let said = text.fit("but is well (below its peak|above its low)") {
      return heights(up: said[0].hasSuffix("peak"))[last] < 0.9
    }
    if let said = text.fit(
      "(?:and|but) has (risen sharply|picked up|fallen sharply|slipped) (?:lately|in the last (.*))"
    ) {
      let heights = heights(up: said[0].hasPrefix("risen") || said[0].hasPrefix("picked"))
      let length = said[1].isEmpty || said[1].contains(" ") ? said[1] : "a " + said[1]
      return heights.indices.suffix(last / 5 + 2).contains {
        lasts(length, from: $0)
          && heights[last] - heights[$0] > (said[0].hasSuffix("sharply") ? 0.02 : 0)
      }
    }
    if let said = text.fit("with one brief (spike|plunge)") {
      let (heights, top) = (
        heights(up: said[0] == "spike"), said[0] == "spike" ? record.high : record.low
      )
      return heights[..<top].suffix(2).contains { $0 <= 0.75 }
        && heights[top...].prefix(3).contains { $0 <= 0.75 }
    }
    if let said = text.fit(
      "(?:with|despite) (one|two|three|some) (deep fall|strong rebound|peak)s?")
    {
      let wanted =
        ["one": 1...1, "two": 2...2, "three": 3...3][said[0]] ?? 2...999
      // A move of just the threshold may fall either way.
      return (setbacks(said[1], by: 1 + 1e-9)...setbacks(said[1], by: 1 - 1e-9)).overlaps(wanted)
    }
    // Growth is steady or not in proportion, which bends it in amount.
    let isBent = record.isPositive && record.cents[record.high] > record.cents[record.low] * 3 / 2
    return text == "faster as it went"
      ? share(0.5) < 0.45
      : text == "slowing as it went"
        ? share(0.5) > 0.65 : text == "at a steady pace" && (isBent || abs(share(0.5) - 0.5) < 0.2)
  }

  /// Counts the times that values go far one way and then as far back.
  private func setbacks(_ name: String, by margin: Double) -> Int {
    let sign = name == "deep fall" ? -1 : 1
    let range = Double(record.cents[record.high] - record.cents[record.low])
    func isFar(_ a: Int, _ b: Int) -> Bool {
      Double(abs(a - b)) >= (name == "peak" ? 0.5 : 0.45) * range * margin
        && (name == "peak" || !record.isPositive
          || Double(min(a, b)) * margin <= 0.7 * Double(max(a, b)))
    }
    var (count, way, seen): (Int, Int, [Int]) = (0, sign, [])
    for value in record.cents {
      if seen.contains(where: { (value - $0) * way > 0 && isFar(value, $0) }) {
        (count, way, seen) = (count + 1, -way, [])
      }
      seen.append(value)
    }
    return count / 2
  }
}
