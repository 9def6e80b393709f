/// What the headings of a table say about the kind of chart that it holds.
package enum HeadingSense {
  package enum Side {
    case lower, middle, upper
  }

  /// How many labels are enough to tell what kind they are.
  static let mostLabelsRead: Int = 24

  package static func isCount(_ heading: String) -> Bool {
    has(
      heading,
      "count counts frequency freq n number tally people persons population respondents students")
  }

  /// Whether a column is something that is set or stepped through, with others measured along it.
  package static func isAxis(_ heading: String) -> Bool {
    binSide(heading) != nil
      || has(
        heading,
        """
        x dose dosage concentration epoch epochs step steps iteration iterations distance depth \
        altitude position angle age wavelength frequency threads km miles strike
        """)
  }

  /// Whether a heading only says what kind of figure it is, and so names nothing.
  package static func isVague(_ heading: String) -> Bool {
    """
    amount average count data figure index level mean n nominal number proportion real result \
    series share total value x
    """.words.contains(heading.lowercased().filter { $0 != "%" }.trimmed)
  }

  /// Whether a heading says that its values are parts of a whole.
  static func isOfParts(_ heading: String) -> Bool {
    has(heading, "share shares weight weights weighting allocation proportion")
  }

  /// Whether some text says what a column's labels are, and is not itself one, as "Day 1" is.
  package static func isOfLabels(_ heading: String) -> Bool {
    let known = """
      day weekday hour time week month name label category group type item row region country \
      city site station store shop product team sector
      """.words
    let words = heading.lowercased().split { !$0.isLetter && !$0.isNumber }
    return !words.isEmpty && words.allSatisfy { known.contains(String($0)) }
  }

  /// Returns which part of its bin a number is, if a heading is about bins.
  package static func binSide(_ heading: String) -> Side? {
    if has(heading, "mid midpoint middle center centre") { return .middle }
    if has(heading, "upper breakpoint") { return .upper }
    return has(heading, "bin bins bucket edge lower from start interval") ? .lower : nil
  }

  /// Whether a heading is a month, a day of the week or a quarter, which come round again.
  package static func isSeason(_ heading: String) -> Bool {
    placeInYear(heading) != nil || Lexicon.weekday(heading.filter { $0 != "." }) != nil
  }

  /// Returns the number of the month that a heading is, or that starts the quarter that it is.
  static func placeInYear(_ heading: String) -> Int? {
    if let quarter = ["q1", "q2", "q3", "q4"].firstIndex(of: heading.folded) {
      return quarter * 3 + 1
    }
    if heading.last == "月" { return Int(heading.dropLast()) }
    return Lexicon.month(heading.filter { $0 != "." })
  }

  static func year(_ label: String) -> Int? { label.count == 4 ? Int(label) : nil }

  /// Whether a label has a number or a season in it, as every period does.
  static func mayBePeriod(_ label: String) -> Bool {
    label.contains { $0.isNumber }
      || Lexicon.keys(in: label).contains { isSeason($0) || Lexicon.season($0) != nil }
  }

  /// Whether a label is a band of sizes, such as "20 to 24 years" or "65+".
  static func isBand(_ label: String) -> Bool {
    label.last == "+" || has(label, "years under over older younger less more")
  }

  /// Whether a heading names a unit of time, and so nothing that was measured.
  static func isTime(_ heading: String) -> Bool {
    ["year", "quarter", "month", "date"].contains(heading.folded)
  }

  /// Returns which of a box's five figures a heading is, from 0 for the least.
  static func boxFigure(_ heading: String) -> Int? {
    let key = heading.lowercased().filter { $0.isLetter || $0.isNumber || $0 == "%" }
    return [
      "min minimum lowest low lowerwhisker",
      "q1 lowerquartile firstquartile 1stquartile 25% p25 25thpercentile",
      "median q2 50% p50", "q3 upperquartile thirdquartile 3rdquartile 75% p75 75thpercentile",
      "max maximum highest high upperwhisker",
    ].firstIndex { $0.words.contains(key) }
  }

  private static let wholes: Set<String> = Set(
    "total totals all overall world worldwide global gesamt insgesamt 合計 合计".words)
  private static let remainders: Set<String> = Set(
    """
    other others rest remaining remainder misc miscellaneous unknown unsure unspecified andere sonstige \
    otros otras autres outros outras その他 其他
    """.words)

  /// Whether a label names a whole and nothing else, as "World total" and "EU average" do. A bare
  /// "Average" may be an answer, between good and poor.
  static func isWhole(_ label: String) -> Bool {
    let words = Lexicon.keys(in: label)
    guard let last = words.last, words.count <= 3, !isRemainder(label) else { return false }
    return last == "total" || words.allSatisfy(wholes.contains)
      || (last == "average" && words.count == 2 && !has(label, "above below moving day"))
  }

  /// Whether a label has a word for a whole, which only arithmetic can confirm.
  static func hintsAtWhole(_ label: String) -> Bool {
    Lexicon.keys(in: label).contains { wholes.contains($0) || WordList.total.has($0) }
  }

  /// Whether a label stands for whatever the others leave out.
  static func isRemainder(_ label: String) -> Bool {
    let words = Array(Lexicon.keys(in: label).drop { $0 == "all" })
    return words.first.map(remainders.contains) == true
      || ["don t know", "no answer", "no opinion", "not sure", "not reported", "n a"].contains(
        words.joined(separator: " "))
  }

  /// Whether a column sums up the others in its row.
  static func isTotal(_ heading: String) -> Bool {
    has(heading, "total sum all year yr ytd annual average avg mean")
  }

  /// Whether the numbers under a heading only name their rows.
  package static func isCode(_ heading: String) -> Bool {
    heading.isEmpty || has(heading, "code id no number key fips rank year age")
  }

  private static func has(_ heading: String, _ words: String) -> Bool {
    let known = words.words
    return Lexicon.keys(in: heading).contains(where: known.contains)
  }
}
