import AudioGraphKit

/// A stretch of time that has an order but perhaps no date, as "Q1 FY24", "2018/19" and "Mar" do.
///
/// A fiscal year starts when its owner pleases, so such a period keeps the file's words.
struct PeriodLabel {
  private(set) var span: PeriodLength = .year
  private(set) var year: Int?
  /// Its place in the year or week, counted in `span`. A day's is 31 for each month, and its own.
  private(set) var place: Int = 0
  /// How many places there are before they come round again.
  private(set) var cycle: Int = 1
  /// False where the year may not begin at the first place, as for "Apr FY24" and "Winter 2024".
  private(set) var isSortable: Bool = true

  var isWeekday: Bool { cycle == 7 }

  private enum Word: Equatable {
    case unit(PeriodLength)
    case month(Int)
    case season(Int)
    case weekday(Int)
    case fiscal, filler
  }

  private static let words: [String: Word] = {
    let lists: [WordList: Word] = [
      .quarterMark: .unit(.quarter), .halfMark: .unit(.half), .monthMark: .unit(.month),
      .dayMark: .unit(.day), .weekMark: .unit(.week), .yearMark: .fiscal, .inPeriod: .filler,
    ]
    return lists.reduce(into: [:]) { all, list in
      for word in list.key.words { all[word] = list.value }
    }
  }()

  private typealias Number = (value: Int, digits: Int, follows: Character)

  init?(_ label: String) {
    let text = Flag.split(label)?.core ?? label
    guard text.utf8.count <= 40, let (words, all) = Self.parts(of: text) else { return nil }
    let long = all.filter { $0.digits == 4 && (1000...2200).contains($0.value) }
    var short = all.filter { $0.digits <= 2 }
    guard long.count + short.count == all.count, all.count <= 3 else { return nil }
    let isFiscal = words.contains(.fiscal)
    let months = words.compactMap { if case .month(let number) = $0 { number } else { nil } }
    // In "1 year ago", the last word is no Spanish August.
    if months == [8], HeadingSense.isEarlier(text) { return nil }
    let telling = words.first { $0 != .fiscal && $0 != .filler }
    switch telling {
    case .month(let number):
      (span, place, cycle) = (months.count > 1 ? .quarter : .month, number, 12)
      // "CY" is the calendar's year.
      isSortable =
        (!isFiscal || text.lowercased().includes("cy")) && months.count == 1
        && all.count - short.count + 1 >= all.count
      if let day = short.first, day.value <= 31, !isFiscal, !"'’´`".contains(day.follows) {
        (span, place, cycle) = (.day, number * 31 + short.removeFirst().value, 372)
      }
    case .unit(let unit):
      let found = short.firstIndex { $0.digits == 1 } ?? short.firstIndex { $0.follows.isLetter }
      guard let index = found ?? short.indices.first else { return nil }
      let number = short.remove(at: index)
      (span, place, cycle) = (unit, number.value, unit.countInYear)
      // With no year, "3M" is a tenor, and "M2" and "S1" are as likely to be names.
      let isClear =
        text.count { $0.isLetter } > 2 || text.contains { "QqHh".contains($0) }
        || (text.first?.isLetter == true && (unit == .week || number.digits == 2))
      guard place <= cycle, isClear || all.count > 1 else { return nil }
    case .season(let index): (span, place, cycle, isSortable) = (.quarter, index, 4, false)
    case .weekday(let index) where all.isEmpty: (span, place, cycle) = (.day, index, 7)
    case nil where isFiscal:
      guard !all.isEmpty,
        text.first?.isLetter == true || short.count < all.count || text.hasSuffix("FY")
      else { return nil }
    case nil: guard words.isEmpty, takeBare(long, short) else { return nil }
    default: return nil
    }
    year =
      long.first?.value
      ?? short.first.map { $0.digits == 2 ? Self.year(short: $0.value) : $0.value }
    if isFiscal, !text.lowercased().includes("fy"), long.isEmpty { year = short.first?.value }
  }

  /// Whether some words run from one year to another, as "2015 to 2017 cumulative" does.
  static func runsOverYears(_ text: String) -> Bool {
    text.words.count { PeriodLabel($0)?.span == .year } == 2
  }

  static func year(short: Int) -> Int { short + (short < 50 ? 2000 : 1900) }

  /// Takes "2024", "'24", "2018/19", "18/19", "1950-1955" or "2024-03".
  private mutating func takeBare(_ long: [Number], _ short: [Number]) -> Bool {
    switch (long.count, short.count) {
    case (1, 0): return long[0].follows == " "
    case (0, 1): return "'’´`".contains(short[0].follows) && short[0].digits == 2
    case (2, 0): return long[0].value < long[1].value
    case (0, 2): return short[1].follows == "/" && (short[0].value + 1) % 100 == short[1].value
    case (1, 1):
      guard "/-–".contains(short[0].follows) || "/-".contains(long[0].follows) else { return false }
      if (long[0].value + 1) % 100 == short[0].value, long[0].follows == " " { return true }
      if (1...12).contains(short[0].value) { (span, place, cycle) = (.month, short[0].value, 12) }
      return span == .month || short[0].value > long[0].value % 100
    default: return false
    }
  }

  private static func parts(of text: String) -> (words: [Word], numbers: [Number])? {
    var (words, numbers): ([Word], [Number]) = ([], [])
    var (rest, previous): (Substring, Character) = (text[...], " ")
    while let first = rest.first {
      var run = rest.prefix(1)
      if first.isLetter {
        run = rest.prefix { $0.isLetter }
        let key = Lexicon.key(run)
        if let word = Self.words[key] ?? Lexicon.season(key).map(Word.season) ?? Lexicon.weekday(
          key
        ).map(Word.weekday) ?? Lexicon.month(key).map(Word.month) {
          words.append(word)
        } else if key == "qfy" || key == "hfy" {
          words += [.unit(first.lowercased() == "q" ? .quarter : .half), .fiscal]
        } else {
          return nil
        }
      } else if first.isNumber {
        run = rest.prefix { $0.isNumber }
        guard let value = Int16(run) else { return nil }
        numbers.append((Int(value), run.count, previous))
      } else if !first.isWhitespace, !"-–/.,'’´`_:".contains(first) {
        return nil
      }
      // A dash joins the same numbers with spaces around it.
      if !first.isWhitespace || !"-–".contains(previous) { previous = run.last ?? " " }
      rest = rest.dropFirst(run.count)
    }
    return (words, numbers)
  }
}

/// How long a period is.
package enum PeriodLength: Comparable, Sendable {
  case day, week, month, quarter, half, year

  var name: String {
    switch self {
    case .day: "day"
    case .week: "week"
    case .month: "month"
    case .quarter: "quarter"
    case .half: "half"
    case .year: "year"
    }
  }

  init(_ precision: Precision) {
    self = [.month: .month, .quarter: .quarter, .year: .year][precision] ?? .day
  }

  fileprivate var countInYear: Int {
    [.day: 366, .week: 53, .month: 12, .quarter: 4, .half: 2][self] ?? 1
  }

  /// Returns the span to read, of those that rows have: the finest, unless one row alone has it.
  static func finest(of counts: [PeriodLength: Int]) -> PeriodLength? {
    counts.filter { $0.value > 1 }.keys.min() ?? counts.keys.min()
  }
}
