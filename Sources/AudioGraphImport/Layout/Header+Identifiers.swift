import AudioGraphKit

// Columns of numbers that measure nothing.
extension Header {
  private static let years: ClosedRange<Int> = 1600...2100

  /// A column counts the rows if this share of its steps are of one.
  private static let counting: Double = 0.8

  /// Serial numbers are over this many times the steps between them.
  private static let serialStep: Int64 = 10

  /// Whether a column such as "Draft year" says when. A few amounts may look like years by chance.
  func isOfYears(_ column: Int, in sample: Sample) -> Bool {
    let numbers = sample.fields(in: column).map { Int(clamping: $0.whole ?? 0) }
    let isSure = numbers.count >= Records.leastRows || sample.kinds.contains(.date)
    return numbers.count >= (isSure ? 1 : 3)
      && numbers.allSatisfy((isSure ? Self.years : Figures.recentYears).contains)
      && !HeadingSense.isRate(names[column])
      && Headings.words(of: names[column]).last.flatMap { Headings.role(of: $0) } == .year
  }

  /// Whether a column may place the rows in time. Rows with names of their own are things, if the names
  /// come first, or the numbers are codes, or the rows are ranked by a figure and not by their years.
  func mayDate(_ column: Int, in sample: Sample) -> Bool {
    guard let own = sample.ownNames, sample.kind(of: column) == .number,
      !Words(names[own]).has(.note), !WordList.footnote.has(Lexicon.key(names[own]))
    else { return !sample.ranksThings(datedBy: column, self) }
    let isHeaded =
      readings[column].map { $0.role.isPartOfDate || [.date, .time].contains($0.role) } == true
    // A month may have its year after it, and a place's one value may be of any year.
    if Horizontal.arePeriods(sample.fields(in: own)) || [.name, .symbol].contains(role(own)),
      isHeaded
    {
      return true
    }
    func isSorted(_ column: Int) -> Bool {
      let all = sample.numbers(in: column)
      return !all.isEmpty && all.isSortedEitherWay
    }
    let isRanked = !isSorted(column) && (own..<sample.kinds.count).contains(where: isSorted)
    return column < own && !isRanked && (isHeaded || !isHeadedAsCode(column, in: sample))
  }

  /// Whether a column's numbers only name their rows, or are years and no amounts.
  func isIdentifier(_ column: Int, in sample: Sample) -> Bool {
    let cells = sample.fields(in: column)
    let numbers = cells.compactMap { $0.whole }
    guard sample.kind(of: column) == .number, numbers.count == cells.count else { return false }
    // Under a header of two rows, only the upper one may name it.
    let upper = sample.above.suffix(2).map { sample.rows[$0][column].text }.first ?? ""
    let words = Headings.words(of: names[column].isEmpty ? upper : names[column]).map(Lexicon.key)
    // "Lines of code" are counted.
    return (role(column) == nil && isOfYears(column, in: sample))
      || (WordList.identifier.has(words.last ?? "") && words.dropLast().last != "of"
        && !isOfPlace(column))
  }

  /// Whether a column is one of several that are headed by two capitals, as states and countries are.
  func isOfPlace(_ column: Int) -> Bool {
    func isShort(_ name: String) -> Bool { name.count == 2 && name.allSatisfy { $0.isUppercase } }
    return column > 0 && isShort(names[column]) && names.count(where: isShort) > 2
  }

  /// Whether the only numbers stand before some names, and start with 1, 2, 3 and so on, beside figures
  /// that are not read, as the times of a race are.
  func numbersNames(in sample: Sample) -> Bool {
    let rest = sample.kinds.drop { $0 == .number }
    return rest.first == .text && !rest.contains(.number)
      && sample.data.count > 2 && Horizontal.isCounter(sample.fields(in: 0))
      && sample.unreadFigure != nil
  }

  /// Whether a column only numbers or places the rows of a table that has other figures.
  func isBeside(figures column: Int, in sample: Sample, areNamed: Bool) -> Bool {
    let fields = sample.fields(in: column)
    let numbers = fields.compactMap { $0.whole }.filter { $0 >= 0 }
    guard place != nil, readings[column] == nil else { return false }
    // A first column with no heading is an index, and a later one that is mostly empty is a jotting.
    let isUnheaded =
      names[column].isEmpty
      && (column == 0 ? numbers.count == fields.count : fields.count * 2 < sample.data.count)
    // Beside dates, the number of the week may now and then be spelled out. Before them, a few
    // large numbers in a row are those of invoices or the like.
    let areSerials =
      column == 0 && numbers.count == sample.data.count && numbers.count > 2
      && numbers[0] > Self.serialStep * Int64(numbers.count)
      && zip(numbers, numbers.dropFirst()).allSatisfy { $1 - $0 == 1 }
    let counts =
      sample.kinds.contains(.date) && (areSerials || sample.runs(in: column) >= Self.counting)
    // Years may date some names. Over time, in no order or in round figures, they are a rent or a budget of about 2,000.
    let areYears =
      numbers.count > 2 && numbers.count == fields.count && areNamed
      && numbers.allSatisfy { (1900...2100).contains($0) }
      && ((numbers == numbers.sorted() && numbers.contains { $0 % 5 != 0 })
        || Headings.words(of: names[column]).first.flatMap { Headings.role(of: $0) } == .year)
    // One number before all the dates says whose they are, as a station's does.
    let isOwner =
      column < sample.kinds.firstIndex(of: .date) ?? 0 && numbers.count >= Records.leastRows
      && Set(numbers).count == 1 && numbers.count == sample.data.count
    // Beside "Yes", "No" is a count, but "Invoice No" and "Order #" are not.
    let isNumbered =
      names[column].words.count > 1
      && ["no", "no.", "#"].contains(names[column].words.last?.folded ?? "")
      && numbers.count == fields.count && Set(fields.map { $0.text.count }).count == 1
      && Set(numbers).count == numbers.count && !names.contains { $0.folded.hasSuffix("yes") }
    return isUnheaded || isOwner || isNumbered || isKey(column, in: sample) || areYears || counts
      || sample.followsAlphabet(column)
      || HeadingSense.isCoordinate(names[column])
      || (Horizontal.isCounter(fields) && fields.count == sample.data.count
        && (fields.count >= Records.leastRows || (column == 0 && HeadingSense.isCode(names[0]))))
  }

  /// Whether a heading is such as "Invoice No", or is initials over numbers of one length, as "SKU" is.
  private func isHeadedAsCode(_ column: Int, in sample: Sample) -> Bool {
    // "Number of votes" is a count.
    guard let last = names[column].words.last else { return false }
    return (HeadingSense.isCode(last) && !HeadingSense.isAxis(last))
      || (!names[column].contains { $0.isLowercase }
        && Set(sample.fields(in: column).map { $0.text.count }).count == 1)
  }

  /// Whether a column is one of the whole numbers that open a row and key or group the names after them.
  private func isKey(_ column: Int, in sample: Sample) -> Bool {
    guard let words = sample.kinds.firstIndex(of: .text), column < words,
      HeadingSense.binSide(names[column]) == nil,
      (0..<words).allSatisfy({ sample.kind(of: $0) != .date && (role($0) ?? .other) == .other })
    else { return false }
    let fields = sample.fields(in: column)
    let numbers = fields.compactMap { $0.whole }.filter { $0 >= 0 }
    let (distinct, neverFalls) = (Set(numbers).count, numbers == numbers.sorted())
    // A number that comes in runs and never falls is that of a ward or a class.
    if neverFalls, numbers.count >= Records.leastRows, distinct * 2 <= numbers.count { return true }
    let isSerial =
      Horizontal.isCounter(fields) || sample.runs(in: column) >= Self.counting
      || zip(numbers, numbers.dropFirst()).allSatisfy { $0 < $1 && $1 - $0 < $0 / Self.serialStep }
    // Counts that stand before their names have been sorted by size.
    let pairs = Set(sample.data.map { [$0[column].text, $0[words].text] })
    let figures = sample.kinds[words...].count { $0 == .number }
    return figures >= (isSerial || isHeadedAsCode(column, in: sample) ? 1 : Records.listColumns)
      && numbers.count == fields.count && numbers != numbers.sorted(by: >)
      && (pairs.count == distinct || neverFalls)
  }

  /// Whether a column of numbers could be charted, and so is missed if it is not.
  func isChartable(_ column: Int, in sample: Sample) -> Bool {
    (!names[column].isEmpty || (column > 0 && place != nil)) && !isIdentifier(column, in: sample)
      && !isOfAccountNumbers(column, in: sample)
      && readings[column].map { $0.role.isPartOfDate || $0.role == .date || $0.role == .time }
        != true
      && !(column == 0 && Horizontal.isCounter(sample.fields(in: column)))
  }
}
