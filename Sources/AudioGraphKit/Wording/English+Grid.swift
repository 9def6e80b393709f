extension English {
  static func cell(row: String, column: String) -> String { "\(row), \(column)" }
}

extension EnglishWriter {
  func grid(_ fact: GridFact) -> Phrase {
    let unit = subject.scale == .categories ? "cell" : "month"
    func cells(_ rank: Rank) -> Phrase {
      let places = rank.positions.map { caption(.date($0)) }
      guard !places.isEmpty else {
        return "\(level(rank.value)) in \(English.count(rank.count, unit))"
      }
      return
        "\(level(rank.value)) \(unit == "cell" ? "at" : "in") \(English.list(places, separator: "; "))"
    }
    func lines(_ lines: GridFact.Lines) -> Phrase { Phrase(English.sample(lines.names, limit: 4)) }
    switch fact {
    case .highest(let source, let highest, let isLevel):
      let lead: Phrase = "Grid of \(name)\(Self.contents(source).map { ", " + $0 } ?? "")"
      guard !isLevel else { return "\(lead): every \(unit) is \(level(highest.value))." }
      return "\(lead): the highest \(unit) is \(cells(highest))."
    case .lowest(let rank): return "The lowest is \(cells(rank))."
    case .averages(let isRows, let high, let low):
      let by = unit == "cell" ? (isRows ? "row" : "column") : (isRows ? "year" : "month")
      return
        "By \(by), the average is highest for \(lines(high)), \(level(high.value)), and lowest for \(lines(low)), \(level(low.value))."
    case .years(let best, let worst):
      return
        "Of whole years, the highest is \(lines(best)), \(level(best.value)), and the lowest \(lines(worst)), \(level(worst.value))."
    case .gradient(let isDown, let way, let isAlways):
      return
        "Values \(isAlways ? "always" : "mostly") \(way == .rising ? "rise" : "fall") from \(isDown ? "top to bottom" : "left to right")."
    case .ridge(let isRows, let way, let name):
      return
        "From \(isRows ? "top to bottom" : "left to right"), averages \(way == .rising ? "rise" : "fall") as far as \(label(name)), then \(way == .rising ? "fall" : "rise")."
    case .signs(let above, let below, let count):
      let words = measure.kind == .return ? ["up", "down"] : ["above zero", "below"]
      return
        "Of \(English.count(count, unit)), \(English.whole(above)) \(above == 1 ? "is" : "are") \(words[0]) and \(English.whole(below)) \(words[1])."
    case .size(let rows, let columns, let empty):
      let blanks = empty > 0 ? ", with \(English.count(empty, "empty cell"))" : ""
      return
        "It has \(English.count(rows, "row")) and \(English.count(columns, "column"))\(blanks)."
    case .span(let first, let last, let cut):
      let partial: Phrase =
        cut.map { ", which goes only to \(English.date($0, .day, after: $0))" } ?? ""
      return
        "Each row is a year, from \(caption(.date(first))) to \(caption(.date(last)))\(partial)."
    case .row(let source, let rows, let columns):
      return
        "grid of \(Self.contents(source) ?? "\(English.count(rows, "row")) and \(English.count(columns, "column"))")"
    case .soFar: return "so far"
    case .sound: return "It plays row by row, from the top."
    }
  }

  static func contents(_ source: HeatMap.Source) -> String? {
    guard case .months(let areReturns, _) = source else { return nil }
    return areReturns ? "monthly returns" : "monthly averages"
  }
}
