/// A list in the vocabulary whose words count only when they stand whole.
///
///     WordList.million.has("millones")  // true
package enum WordList: String, CaseIterable, Sendable {
  /// Words that make a heading about something other than this row's price: what is worked out from
  /// it, and what stands beside it.
  case derived, besideQuote
  /// Words that add nothing to the heading of a price, or of a part of a date.
  case besidePrice, besidePeriod
  /// Headings of dates from where the day comes before the month.
  case dayFirst
  /// Headings that only securities' names, or only a broker's sums, would have.
  case holding, brokerage
  /// The best known coins.
  case coinName, coinSymbol

  case thousand, million, billion, trillion, lakh, crore
  /// Headings of columns that give one of those for each row.
  case multiplier

  /// Units that are no place, and so may follow "in".
  case unit
  /// What ends the heading of numbers that only name their rows.
  case identifier, coordinate
  /// The words of "lower confidence limit", and those for a least or greatest value.
  case bound, extreme
  /// Headings that are two times with no dates.
  case before, after
  /// Headings of what came about, of what was meant to, of the same some time before, in one word or
  /// two run together, and of what is usual or has been reached.
  case outturn, plan, earlier, usual

  /// Headings of counts, of what others are measured along, of parts of a whole, and of labels.
  case count, axis, parts, ofLabels
  /// Headings that name nothing, and those of numbers that may only name their rows.
  case vague, rowName, rank
  /// What a league is ranked by.
  case score
  case binLower, binMiddle, binUpper, band
  /// Labels for everything, what stops an average from being one, and columns that sum up a row.
  case whole, notWhole, rowTotal
  /// What starts a label for the sum of something, and what joins a measure to whose it is.
  case sumOf, joining
  /// What starts a label for whatever is left, and whole labels for no answer.
  case remainder, noAnswer
  case yesOrNo
  /// Words, or two run together, in the names of groups of countries, and whole names of countries
  /// that have one.
  case bloc, notBloc
  /// Headings of the names of countries, and of the names of what each row measures.
  case place, measured
  /// What makes a measure one for each of something else, and what makes it an average.
  case forEach, perShare, mean
  /// What changes the size of a multiple, or of a currency.
  case beforeMultiple, besideCurrency
  /// Rows of a statement that are sums of money, and those that may be none.
  case money, notSum
  /// Headings of sums that add up from row to row.
  case summed
  /// How often a sum is paid.
  case cadence

  case total
  /// Other words that a row over the rest may have, such as "average" and "all".
  case summary
  /// Labels of rows under a table that are not its data.
  case footnote, sampleSize
  /// A line with one of these is no title, and one with nothing but those names nothing.
  case aboutFile, anyTitle

  /// What stands before the number of a publication's chart.
  case caption

  /// A bank's marks for money out and in.
  case debitMark, creditMark

  /// Words that add nothing to a date, or to a period's name.
  case inDate, inPeriod
  case morning, afternoon, afterYear
  /// What stands beside a period's number, as "Q" and "FY" do.
  case dayMark, weekMark, monthMark, quarterMark, halfMark, yearMark
  /// What follows a period or a value, as "E" does in "2025E".
  case forecast, estimate, provisional, actual
  /// The other words of a heading over those.
  case status

  /// Quantities of which no two share a unit, and those that may be in meters or in minutes.
  case dimension, length, duration
  /// What is in percent, and what has no true zero.
  case percentage, yield, scale
  /// What has a rate in percent, and what makes a rate an amount or the name of a fund.
  case rated, unrated

  /// Each with its power of ten.
  package static let multiples: KeyValuePairs<WordList, Int> = [
    .thousand: 3, .lakh: 5, .million: 6, .crore: 7, .billion: 9, .trillion: 12,
  ]

  package static func multiple(_ key: String) -> (list: WordList, power: Int)? {
    multiples.first { $0.key.has(key) }.map { (list: $0.key, power: $0.value) }
  }

  package var words: Set<String> { Self.sets[self] ?? [] }

  /// `key` is a word as `Lexicon.key` spells it.
  package func has(_ key: String) -> Bool { words.contains(key) }
  package func has(anyOf keys: [String]) -> Bool { keys.contains(where: words.contains) }

  private static let sets: [WordList: Set<String>] = allCases.reduce(into: [:]) {
    $0[$1] = Set(Lexicon.words(in: $1.rawValue))
  }
}
