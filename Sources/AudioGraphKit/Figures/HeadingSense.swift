/// What the headings of a table say about the kind of chart that it holds.
package enum HeadingSense {
  package enum Side {
    case lower, middle, upper
  }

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
    let name = heading.folded.filter { $0 != "." }
    return ["q1", "q2", "q3", "q4"].contains(name)
      || (name.count >= 3
        && (Timestamp.monthNames + Timestamp.weekdayNames).contains {
          $0.lowercased().hasPrefix(name)
        })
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
    return heading.lowercased().split { !$0.isLetter }.contains { known.contains(String($0)) }
  }
}
