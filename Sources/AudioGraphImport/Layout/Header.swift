import AudioGraphKit

/// The names of a table's columns, from one row or several, and what stands above them.
struct Header {
  private(set) var place: Place?
  /// A name for every column, empty where the file gives none.
  private(set) var names: [String] = []
  /// The names that were cut short, as the file has them.
  private(set) var written: [Int: String] = [:]
  private(set) var readings: [Headings.Reading?] = []
  /// The rows of the sample that make up the header.
  private(set) var rows: Set<Int> = []
  private(set) var metadata: Metadata
  let isTabbed: Bool

  /// A date that is written as a number is a year, or has more digits.
  private static let leastDateNumber: Double = 1800

  init(_ sample: Sample, metadata: Metadata, delimiter: Delimiter?) {
    (self.metadata, isTabbed) = (metadata, delimiter == .tab)
    let (width, above) = (sample.usualWidth, sample.above)
    if let main = HeaderSearch.main(of: sample) {
      (place, rows) = (sample.rows[main].place, [main])
      names = sample.rows[main].fields.map { $0.text.printable }
      if sample.rows[main].isComment { names[0] = names[0].drop { "#/".contains($0) }.trimmed }
      align(to: sample, width: width, delimiter: delimiter)
    }
    let named = names.count
    names += [String](repeating: "", count: max(0, sample.kinds.count - named))
    // Over "39 (4)", what "°F (°C)" has in brackets is of the number that is not read.
    for column in names.indices where names[column].last == ")" && sample.hasAsides(in: column) {
      let start = names[column].lastIndex(of: "(") ?? names[column].startIndex
      guard start > names[column].startIndex else { continue }
      (written[column], names[column]) = (names[column], names[column][..<start].trimmed)
    }
    nameMonths()
    // "Mon" beside "Tue" and "Wed" is no month.
    let areSeasons = names.count(where: HeadingSense.isSeason) > 2
    readings = names.map { areSeasons && HeadingSense.isSeason($0) ? nil : Headings.read($0) }
    readSingleLetters()
    for column in names.indices
    where isMeasure(column, in: sample) || isOnlyAdjective(column, in: sample) {
      readings[column] = nil
    }
    // After the rows' names, a year is only one more thing about them.
    for column in sample.kinds.prefix(while: { $0 == .number }).indices
    where readings[column] == nil && isOfYears(column, in: sample) {
      readings[column] = Headings.Reading(role: .year)
    }
    if let main = rows.first {
      for index in above where index >= main - 1 && index != main {
        merge(index, below: index > main, sample)
      }
    }
    for index in above where !rows.contains(index) { self.metadata.note(sample.rows[index]) }
    self.metadata.note(
      corner: sample.kind(of: 0) == .text ? names[0] : "", footnotes: sample.footnotes)
    // Some offices head the values with their title, in a row of its own.
    if names.count > 1, names[0].lowercased() == "title", names.count == 2,
      sample.kind(of: 0) != .text
    {
      self.metadata.note(key: names[0], value: names[1])
    }
    self.width = place == nil ? nil : named
  }

  /// How many fields the header has.
  private(set) var width: Int?

  func role(_ column: Int) -> Role? {
    readings[column]?.qualifier == nil ? readings[column]?.role : nil
  }

  /// Returns a column's name, or else its number.
  func heading(_ column: Int) -> String {
    names[column].isEmpty ? String(column + 1) : names[column]
  }

  /// Whether a column holds the numbers of accounts, which measure nothing and are never said.
  func isOfAccountNumbers(_ column: Int, in sample: Sample) -> Bool {
    let name = names[column].lowercased()
    guard place == nil || BankWords.meaning(of: name) == .account, !name.includes("accounts")
    else { return false }
    let texts = sample.fields(in: column).map { $0.text }
    guard texts.allSatisfy({ BankWords.isAccountNumber($0) && !$0.contains(where: ".,".contains) })
    else { return false }
    // A figure, such as "Account value", changes from row to row.
    return place == nil
      ? texts.count > 1 && Set(texts).count == 1 && sample.kinds.contains(.text)
      : !texts.isEmpty && (HeadingSense.isCode(name) || Set(texts).count * 2 <= texts.count)
  }

  /// Whether a column's numbers are amounts, though it is headed as codes are, as a "Stock" of goods
  /// is. A code comes round again, or tells apart the rows of a day, before their values.
  private func isMeasure(_ column: Int, in sample: Sample) -> Bool {
    // "Data" is also a word for a date, but "Mobile data" has no day's number.
    if readings[column]?.role == .date, column > 0,
      readings[column]?.qualifier != nil || names[column].lowercased().hasPrefix("data (")
    {
      let numbers = sample.fields(in: column).compactMap { Double($0.text) }
      return [.number, .empty].contains(sample.kind(of: column))
        && (numbers.isEmpty || !numbers.allSatisfy { $0 >= Self.leastDateNumber })
    }
    if role(column) == .other, isOfPlace(column) { return true }
    // "HR" may be a heart rate, which is above any hour.
    if role(column) == .hour, column > 0, !readings.contains(where: { $0?.role == .year }),
      !sample.kinds.contains(.date)
    {
      return sample.numbers(in: column).contains { $0 > 24 }
    }
    // After a runner's name, a time is how long they took.
    if readings[column]?.role == .time, sample.kind(of: column) == .number,
      sample.ownNames.map({ $0 < column }) == true,
      !NumericDate.mayBeYears(sample.fields(in: column))
    {
      return true
    }
    // Figures from 0 to 1 are odds or flags, and no periods. Beside whole dates, "MO" may be a stock or a state.
    if role(column)?.isPartOfDate == true, role(column) != .year, column > 0,
      sample.kind(of: column) == .number
    {
      let numbers = sample.numbers(in: column)
      func isPart(_ number: Double) -> Bool {
        number == number.rounded()
          && (number < Self.leastDateNumber || Figures.isYear(Int(min(number, 1e8) / 100)))
      }
      return sample.kinds.contains(.date) && !numbers.allSatisfy(isPart)
        || [.quarter, .month, .week].contains(role(column)) && numbers.contains { $0 < 1 }
          && numbers.allSatisfy { $0 <= 1 }
    }
    // After the first column, an index that does not count the rows is that of a market or of prices.
    if role(column) == .other, column > 0,
      HeadingSense.isVague(Quantity.withoutUnit(names[column])),
      !HeadingSense.isCount(names[column])
    {
      return sample.kind(of: column) == .number && !Horizontal.isCounter(sample.fields(in: column))
    }
    func distinct(_ column: Int) -> Int { Set(sample.fields(in: column).map { $0.text }).count }
    guard role(column) == .symbol, sample.kind(of: column) == .number,
      !Words(names[column]).has(.symbol, .code), distinct(column) * 2 > sample.data.count
    else { return false }
    let dates = sample.kinds.firstIndex(of: .date) ?? ([.date, .year].contains(role(0)) ? 0 : nil)
    return dates.map { distinct($0) == sample.data.count }
      ?? !sample.kinds[(column + 1)...].contains(.number)
  }

  /// Whether a word such as "current" or "adjusted" only describes what a heading names. It makes a
  /// quote of a ticker, or of something that has another price or a volume too.
  private func isOnlyAdjective(_ column: Int, in sample: Sample) -> Bool {
    guard let reading = readings[column], [.last, .adjustedClose].contains(reading.role) else {
      return false
    }
    // Beside "Savings" or "Constant prices", "Current" is one more of their kind.
    if reading.qualifier == nil, Lexicon.keys(in: names[column]).first == "current" {
      return names.indices.contains {
        sample.kind(of: $0) == .number && role($0) == nil && !names[$0].isEmpty
      }
    }
    guard let subject = reading.qualifier, subject.contains(where: { $0.isLowercase }),
      Headings.words(of: names[column]).count == subject.words.count + 1
    else {
      // Nor is a figure below zero a quote, where it is the only one with a role.
      return sample.numbers(in: column).contains { $0 < 0 }
        && readings.count { $0?.role.isPrice == true } == 1
        && sample.kinds.count { $0 == .number } > 1
    }
    return !readings.contains { $0?.qualifier == subject && $0?.role != reading.role }
  }

  /// Mends a header that has fewer or more fields than its rows for an innocent reason.
  private mutating func align(to sample: Sample, width: Int, delimiter: Delimiter?) {
    if delimiter == .spaces {
      if names.count < width, let time = sample.kinds.firstIndex(of: .time), time <= names.count {
        names.insert("", at: time)
      }
      while names.count > width,
        let first = names.indices.dropLast().first(where: {
          Headings.role(of: names[$0] + " " + names[$0 + 1]) != nil
        })
      {
        names[first] += " " + names.remove(at: first + 1)
      }
    }
    if names.count == width - 1, sample.kind(of: width - 1) != .empty,
      lacksFirstHeading(sample, delimiter: delimiter)
    {
      names.insert("", at: 0)
    }
  }

  /// Whether a header that is one short has left out the heading of its row names, as R does.
  private func lacksFirstHeading(_ sample: Sample, delimiter: Delimiter?) -> Bool {
    let (first, labels) = (Headings.role(of: names[0]), sample.fields(in: 0))
    if sample.kind(of: 0) == .date { return first?.isPrice == true }
    if first == .date { return sample.kind(of: 1) == .date }
    guard first == nil, sample.tellsRowsApart(0) else { return false }
    if Horizontal.isCounter(labels) {
      return !HeadingSense.isCode(names[0])
        && (sample.kind(of: 1) == .text || !HeadingSense.isOfLabels(names[0]))
    }
    return sample.kind(of: 0) == .text && !HeadingSense.isOfLabels(names[0])
      && (delimiter == .spaces || labels.contains { $0.text == names[0] })
  }

  /// After a year, the headings 1 to 12 and no more are its months.
  private mutating func nameMonths() {
    let numbers = names.dropFirst().map { Int($0) }.prefix { $0 != nil }
    guard names.first.flatMap(Headings.role(of:)) == .year,
      numbers.elementsEqual((1...12).map { $0 })
    else { return }
    for (column, month) in zip(1...12, Lexicon.words(in: "months")) {
      (written[column], names[column]) = (
        names[column], month.prefix(1).uppercased() + month.dropFirst()
      )
    }
  }

  /// Letters stand for roles only as a set, since "C" and "V" are also tickers.
  private mutating func readSingleLetters() {
    let letters: [String: Role] = [
      "o": .open, "h": .high, "l": .low, "c": .close, "v": .volume, "t": .date,
    ]
    let lower = names.map { $0.lowercased().words.last ?? "" }
    guard Set(lower).isSuperset(of: ["o", "h", "l", "c"]) || Set(names).isSuperset(of: ["t", "c"])
    else { return }
    for (column, name) in lower.enumerated() {
      if let role = letters[name] {
        readings[column] = Headings.Reading(
          role: role, qualifier: lower.count { $0 == name } > 1 ? names[column].words.first : nil)
      }
    }
  }

  private mutating func take(units: [String], of columns: [Int]) {
    // One multiple for all is the table's unit, which some of its rows may not be in.
    if Set(units).count == 1, Quantity(units[0]).multiple != nil {
      return metadata.note(key: "unit", value: units[0])
    }
    for (column, unit) in zip(columns, units) where !unit.isEmpty {
      names[column] += " (\(unit.filter { !"()[]".contains($0) }))"
    }
  }

  /// Whether a mostly full row names all the columns that have no name.
  private func isCompleted(by row: StoredRow, _ sample: Sample) -> Bool {
    let unnamed = names.indices.filter { names[$0].isEmpty && sample.kind(of: $0) != .empty }
    return unnamed.contains { $0 > 0 } && unnamed.allSatisfy { CellKind(row[$0]) == .text }
      && names.indices.count { !row[$0].text.isEmpty } * 2 > names.count
  }

  /// Takes in a row beside the main one that gives each column's ticker or unit.
  private mutating func merge(_ index: Int, below: Bool, _ sample: Sample) {
    let row = sample.rows[index]
    let numeric = names.indices.filter { sample.kind(of: $0) == .number }
    let texts = numeric.map { row[$0].text.printable }
    let own = numeric.map { names[$0] }
    // A column before the tiers, such as a rank, has only its upper heading.
    let lone = (below ? texts : own).prefix { $0.isEmpty }.count
    let (main, other) = (Array(own.dropFirst(lone)), Array(texts.dropFirst(lone)))
    let tiers = below ? (upper: main, lower: other) : (upper: other, lower: main)
    let closes = numeric.filter { readings[$0]?.role.isPrice == true }.map { names[$0] }
    if Set(closes).count < closes.count, texts.contains(where: { !$0.isEmpty }) {
      // A ticker over merged cells is written once for all of them.
      var ticker = ""
      for column in names.indices where readings[column] != nil && sample.kind(of: column) != .date
      {
        if !row[column].text.isEmpty { ticker = row[column].text.printable }
        if !ticker.isEmpty { readings[column]?.qualifier = ticker }
      }
    } else if below, row.isOfUnits {
      take(units: texts, of: numeric)
    } else if tiers.upper.first?.isEmpty == false, lone == 0 || tiers.upper.contains(""),
      tiers.lower.allSatisfy({ !$0.isEmpty }), Set(tiers.lower).count < tiers.lower.count,
      tiers.lower.allSatisfy({ PeriodLabel($0) != nil })
        || (Set(tiers.lower).count > 1 && Set(tiers.upper.filter { !$0.isEmpty }).count > 1)
    {
      // So is a heading over its periods or its parts.
      var upper = ""
      for (place, column) in numeric.dropFirst(lone).enumerated() {
        if !tiers.upper[place].isEmpty { upper = tiers.upper[place] }
        names[column] = upper + " " + tiers.lower[place]
      }
      for column in numeric.prefix(lone) where !below { names[column] = row[column].text.printable }
    } else if texts.allSatisfy({ $0.isEmpty }) {
      guard below, Headings.role(of: row[0].text) == .date || row[0].text.allSatisfy({ $0 == "-" })
      else { return }
      (names[0], readings[0]) = (row[0].text.printable, Headings.read(row[0].text))
    } else if Set(texts).count == 1, Currency.code(for: texts[0]) == nil, texts[0] != "%",
      Headings.role(of: row[0].text) == .symbol || (row[0].text.isEmpty && texts.count > 1)
    {
      metadata.symbol = texts[0]
    } else if below, names.count > 1, sample.kinds.contains(.date),
      !numeric.contains(where: { CellKind(row[$0]) == .number })
    {
      for (column, text) in zip(numeric, texts) where text == "%" || Currency.code(for: text) != nil
      {
        names[column] += " (\(text))"
      }
    } else if isCompleted(by: row, sample) {
      // Long headings run over two rows, and short ones stand in either.
      for column in names.indices {
        let lines = [row[column].text.printable, names[column]].filter { !$0.isEmpty }
        names[column] = (below ? lines.reversed() : lines).joined(separator: " ")
      }
    } else {
      return
    }
    rows.insert(index)
  }
}
