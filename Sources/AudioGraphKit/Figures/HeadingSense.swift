/// What the headings of a table say about the kind of chart that it holds.
package enum HeadingSense {
  package enum Side {
    case lower, middle, upper
  }

  /// A longer label says more than that it is a whole.
  private static let mostWholeWords: Int = 3
  /// How many labels are enough to tell what kind they are.
  static let mostLabelsRead: Int = 24

  private static let stemLength: Int = 6

  package static func isCount(_ heading: String) -> Bool {
    has(heading, .count)
  }

  /// Whether a column is something that is set or stepped through, with others measured along it.
  package static func isAxis(_ heading: String) -> Bool {
    binSide(heading) != nil
      || has(heading, .axis)
  }

  /// Whether a heading only says what kind of figure it is, and so names nothing.
  package static func isVague(_ heading: String) -> Bool {
    WordList.vague.has(heading.lowercased().filter { $0 != "%" }.trimmed)
  }

  /// Whether a heading says that its values are parts of a whole.
  static func isOfParts(_ heading: String) -> Bool {
    has(heading, .parts)
  }

  /// Whether some text says what a column's labels are, and is not itself one, as "Day 1" is.
  package static func isOfLabels(_ heading: String) -> Bool {
    let words = heading.lowercased().split { !$0.isLetter && !$0.isNumber }
    return !words.isEmpty && words.allSatisfy { WordList.ofLabels.has(String($0)) }
  }

  /// Whether a label under a heading says what its row measures. A word or two under Series may name anything.
  package static func isOfMeasures(_ heading: String, such label: String) -> Bool {
    let words = Lexicon.keys(in: heading)
    return words.count <= 2 && WordList.measured.has(words.first ?? "")
      && (words != ["series"] || label.words.count > 2)
  }

  /// Returns which part of its bin a number is, if a heading is about bins.
  package static func binSide(_ heading: String) -> Side? {
    if has(heading, .binMiddle) { return .middle }
    if has(heading, .binUpper) { return .upper }
    return has(heading, .binLower) ? .lower : nil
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

  /// Returns the first year in a label that may say more, such as "FY 2018/19".
  package static func firstYear(in label: String) -> Int? {
    label.split { !$0.isNumber }.compactMap { year(String($0)) }.first
  }

  /// Returns the year in a heading such as "2024 kWh" or "FY24".
  static func yearNumber(in heading: String) -> Int? {
    firstYear(in: heading).flatMap { Figures.isYear($0) ? $0 : nil }
      ?? heading.words.first { $0.count == 4 && $0.hasPrefix("FY") }.flatMap {
        Int($0.dropFirst(2))
      }
  }

  /// Whether a heading is of the same figure some time before, as "Last year" and "1 month ago" are.
  package static func isEarlier(_ heading: String) -> Bool {
    let words = Lexicon.keys(in: heading)
    return WordList.earlier.has(anyOf: words + zip(words, words.dropFirst()).map { $0 + $1 })
  }

  /// Whether a label has a number or a season in it, as every period does.
  package static func mayBePeriod(_ label: String) -> Bool {
    label.contains { $0.isNumber }
      || Lexicon.keys(in: label).contains { isSeason($0) || Lexicon.season($0) != nil }
  }

  /// Counts the different words of some labels, but for seasons. Steps along an axis have few.
  static func vocabulary(of labels: [String]) -> Int {
    Set(labels.flatMap { Lexicon.keys(in: $0) }).count {
      !isSeason($0) && Lexicon.season($0) == nil
    }
  }

  /// Whether a label is a band of sizes, such as "20 to 24 years", "65+", "1950s" or "2 rooms".
  static func isBand(_ label: String) -> Bool {
    label.last == "+" || has(label, .band)
      || (label.words.count == 2 && UInt8(label.words[0]) != nil)
      || (label.hasSuffix("0s") && UInt16(label.dropLast()) != nil)
  }

  /// Whether labels are mostly bands of sizes, which run one way.
  static func areBands(_ labels: [String]) -> Bool {
    if areRanks(labels) { return true }
    let sizes = labels.map { label in
      label.lowercased().split { !$0.isNumber && !",.km".contains($0) }.compactMap {
        word -> Double? in
        let number = Double(String(word.filter { $0.isNumber || $0 == "." }))
        return number.map { $0 * (word.last == "k" ? 1e3 : word.last == "m" ? 1e6 : 1) }
      }
    }
    let starts = sizes.compactMap { $0.first }
    let bands = zip(labels, sizes).count {
      $1.count == 2 ? $1[0] < $1[1] : $1.count == 1 && isBand($0)
    }
    // Terms start again in each longer unit, as "18 months" and "2 years" do.
    let units = labels.map { $0.words.count == 2 ? stems(in: $0) : [] }
    let areTerms =
      starts.count == labels.count && !units.contains([]) && Set(units).count * 2 <= labels.count
      && labels.indices.dropFirst().allSatisfy {
        units[$0] == units[$0 - 1] ? starts[$0] > starts[$0 - 1] : !units[..<$0].contains(units[$0])
      }
    return bands > 2 && bands * 2 > labels.count && (starts.isSortedEitherWay || areTerms)
  }

  /// Whether labels count up as "First, Second" and "Poorest, 2, 3, Richest" do. Bare numbers may be names.
  package static func areRanks(_ labels: [String]) -> Bool {
    let ordinals = Lexicon.words(in: "ordinals")
    let words = labels.map {
      Lexicon.keys(in: $0).compactMap(ordinals.firstIndex(of:)).first.map { $0 + 1 }
    }
    let places = zip(labels, words).map {
      $1 ?? Int(String($0.drop { !$0.isNumber }.prefix { $0.isNumber }))
    }
    let inner = places.indices.dropFirst().dropLast()
    return inner.count > 1 && inner.allSatisfy { places[$0] == $0 + 1 }
      && (words[1] != nil || labels[1].includes("2nd")
        || (places[0] == nil && places.last == .some(nil) && !labels[0].isEmpty))
  }

  /// Whether a name is that of a region or a group of countries.
  package static func isBloc(_ name: String) -> Bool {
    let words = Lexicon.keys(in: name)
    let pairs = zip(words, words.dropFirst()).map { $0 + $1 }
    return WordList.bloc.has(anyOf: words + pairs + [Lexicon.key(name)])
      && !WordList.notBloc.has(anyOf: [words.joined()] + pairs.prefix(1))
      && !isWhole(name)
  }

  /// Whether a name has no words but those for everything, as "World" has.
  package static func isEverything(_ name: String) -> Bool {
    isWhole(name) && Lexicon.keys(in: name).allSatisfy(WordList.whole.has)
  }

  /// Whether a heading is of so many for each of something else.
  package static func isRate(_ heading: String) -> Bool {
    // With nothing after it, "PER" is Peru.
    let words = Lexicon.keys(in: heading)
    return WordList.forEach.has(anyOf: Array(words.dropLast()))
      || WordList.perShare.has(anyOf: words)
  }

  /// Returns what a heading's values are for each of, as "litre" in "Petrol (pence/litre)".
  static func denominator(of heading: String) -> String? {
    let unit = heading.drop { $0 != "(" }.split(separator: "/").dropFirst().last
    let words = Lexicon.keys(in: heading).drop { !WordList.forEach.has($0) }.dropFirst()
    return unit.flatMap { Lexicon.keys(in: $0).first } ?? words.first
  }

  /// Returns the kind of quantity that a heading names, such as an age or a temperature.
  static func dimension(of heading: String) -> String? {
    // With a number it names a band, as "Age 65+" does, and with "of" it may be any name.
    let words = Lexicon.keys(in: heading)
    guard !heading.contains(where: { $0.isNumber }), !WordList.joining.has(anyOf: words) else {
      return nil
    }
    return words.last(where: WordList.dimension.has)
  }

  package static func isMean(_ heading: String) -> Bool { has(heading, .mean) }

  /// Whether a heading is of an average or a price, which is of one thing and not of all.
  static func isForEach(_ heading: String) -> Bool {
    isMean(heading)
      || Lexicon.keys(in: heading).contains(where: Lexicon.words(in: "@price").contains)
  }

  /// Whether a heading names a unit of time, and so nothing that was measured.
  static func isTime(_ heading: String) -> Bool {
    ["year", "quarter", "month", "date"].contains(heading.folded)
  }

  /// Whether a heading is such as "Year built" or "Year of birth", and not "Year end cash".
  static func asksWhen(_ heading: String) -> Bool {
    let words = Lexicon.keys(in: heading)
    return words.first == "year" && (words.count <= 2 || words[1] == "of")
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

  package static func isExtreme(_ heading: String) -> Bool { [0, 4].contains(boxFigure(heading)) }
  package static func isQuartile(_ heading: String) -> Bool { [1, 3].contains(boxFigure(heading)) }

  /// Whether a label names a whole and nothing else, as "World total" and "EU average" do. A bare
  /// "Average" may be an answer, between good and poor.
  package static func isWhole(_ label: String) -> Bool {
    let words = Lexicon.keys(in: label)
    guard let last = words.last, words.count <= mostWholeWords, !isRemainder(label) else {
      return false
    }
    return (last == "total" && words.count <= 2) || words.allSatisfy(WordList.whole.has)
      || (words.count == 2 && last.last == "s" && words[0] == "all" && opensAsSum(label))
      || (last == "average" && words.count == 2 && !has(label, .notWhole))
  }

  /// Whether a label starts as "Total spending" does, and not as a name such as "Total Eclipse".
  static func opensAsSum(_ label: String) -> Bool {
    let words = label.split { !$0.isLetter }
    return words.count > 1 && WordList.sumOf.has(Lexicon.key(words[0]))
      && words[1].first?.isLowercase == true && !WordList.anyTitle.has(Lexicon.key(words[1]))
      && !isRemainder(label)
  }

  /// Whether a label has a word for a whole, which only arithmetic can confirm.
  package static func hintsAtWhole(_ label: String) -> Bool {
    Lexicon.keys(in: label).contains { WordList.whole.has($0) || WordList.total.has($0) }
  }

  /// Whether a label stands for whatever the others leave out.
  package static func isRemainder(_ label: String) -> Bool {
    let words = Array(Lexicon.keys(in: label).drop { $0 == "all" })
    return words.first.map(WordList.remainder.has) == true
      || WordList.noAnswer.has(words.joined())
  }

  /// Returns which of some labels are remainders. Where several start as one does, those that go on to
  /// name something, as "Other machinery" does, are parts.
  static func remainders(among labels: [String]) -> [Int] {
    let found = labels.indices.filter { isRemainder(labels[$0]) }
    let words = found.map { Lexicon.keys(in: labels[$0]).filter { $0 != "all" } }
    var starts: [String?: Int] = [:]
    for own in words { starts[own.first, default: 0] += 1 }
    return zip(found, words).filter { _, own in
      // "Remaining countries" are the rest of some things, and a "Remaining balance" is a thing itself.
      let isThing = own.first == "remaining" && own.last?.last != "s"
      return (starts[own.first] == 1 && !isThing) || own.allSatisfy(WordList.remainder.has)
        || WordList.noAnswer.has(own.joined())
    }.map { $0.0 }
  }

  /// Whether a column sums up the others in its row.
  static func isTotal(_ heading: String) -> Bool {
    has(heading, .rowTotal)
  }

  /// Returns the words that say what a title or a heading is about, without their endings.
  package static func stems(in text: String) -> Set<String> {
    let words = Lexicon.keys(in: text).filter { $0.count > 2 && !WordList.anyTitle.has($0) }
    return Set(
      words.map {
        String($0.dropLast($0.hasSuffix("xes") ? 2 : $0.last == "s" ? 1 : 0).prefix(stemLength))
      })
  }

  /// Whether a heading has at least half of the words of a title, and more than its word for a total.
  package static func echoes(_ heading: String, _ title: String) -> Bool {
    let wanted = stems(in: title)
    let shared = wanted.intersection(stems(in: heading))
    return !shared.allSatisfy(WordList.total.has) && shared.count * 2 >= wanted.count
  }

  /// Whether the numbers under a heading rank their rows, place them or say how many were asked, and so
  /// lead in nothing.
  package static func isIncidental(_ heading: String) -> Bool {
    WordList.rowName.has(Lexicon.key(heading)) || isSampleOrRank(heading) || isCoordinate(heading)
  }

  package static func isSampleOrRank(_ heading: String) -> Bool {
    ["n", "sample"].contains(heading.folded) || has(heading, .rank)
      || WordList.sampleSize.has(Lexicon.keys(in: heading).suffix(2).joined())
  }

  /// Whether the numbers under a heading only place their rows on a map.
  package static func isCoordinate(_ heading: String) -> Bool {
    WordList.coordinate.has(Lexicon.key(heading))
  }

  /// Whether the numbers under a heading only name their rows.
  package static func isCode(_ heading: String) -> Bool {
    heading.isEmpty || has(heading, .rowName)
  }

  private static func has(_ heading: String, _ list: WordList) -> Bool {
    list.has(anyOf: Lexicon.keys(in: heading))
  }
}

extension String {
  /// A file's name without the number of its figure, as "fig3a" is. A name that is only such codes, as
  /// "J44 C1" is, says nothing.
  package var unnumbered: String {
    func isCode(_ word: String) -> Bool {
      word.contains { $0.isNumber } && Lexicon.keys(in: word).allSatisfy { $0.count < 2 }
    }
    let kept = words.filter { word in
      !(word.contains { $0.isNumber } && WordList.caption.has(Lexicon.keys(in: word).first ?? ""))
    }
    return kept.allSatisfy(isCode) && kept.count > 1 ? "" : kept.joined(separator: " ")
  }
}
