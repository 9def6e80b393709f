import AudioGraphKit

// Rows are called by words, where a table has both those and codes.
extension Sample {
  /// A longer text is a note on its row, and no name.
  private static let mostNameWords: Int = 12
  /// Fewer figures may be in order by chance.
  private static let leastRanked: Int = 5
  /// A longer code is too slow to hear, however few the rows.
  private static let longestShortCode: Int = 8

  /// Whether every row has something of its own in a column.
  func tellsRowsApart(_ column: Int) -> Bool {
    Set(fields(in: column).map { $0.text }).count == data.count
  }

  /// The first column of words, if it gives each row a name of its own before its figures.
  var ownNames: Int? {
    guard let column = kinds.firstIndex(of: .text), data.count > 2, !isOfCodes(column),
      kinds[column...].contains(.number), !kinds.contains(.date), tellsRowsApart(column),
      fields(in: column).allSatisfy({ $0.text.words.count <= Self.mostNameWords })
    else { return nil }
    return column
  }

  /// Whether the rows are named things, sorted by name or by a figure, whose dates are one more thing about them.
  func ranksThings(datedBy column: Int, _ header: Header) -> Bool {
    guard kind(of: column) == .date, let names = kinds.firstIndex(of: .text),
      tellsRowsApart(names), case let dates = fields(in: column).map({ $0.text }),
      Set(dates).count * 2 > data.count
    else { return false }
    let areInOrder =
      LabelOrder.indices(of: dates)?.isSortedEitherWay == true
      && dates.compactMap(HeadingSense.firstYear).isSortedEitherWay
    guard !areInOrder else { return false }
    // Under a heading such as Country, each row keeps its date.
    let keepDates = [.name, .symbol].contains(header.role(names))
    if !keepDates, areAlphabetical(fields(in: names).map { $0.text }) { return true }
    return names < column
      && kinds.indices.contains { figure in
        let all = kind(of: figure) == .number ? numbers(in: figure) : []
        return Set(all).count >= Self.leastRanked && all == all.sorted(by: >)
      }
  }

  /// Whether many names, all different, go by the alphabet.
  private func areAlphabetical(_ names: [String]) -> Bool {
    let initials = names.compactMap { $0.count > 2 ? $0.first : nil }.filter { $0.isLetter }
    return names.count >= Records.leastRows && Set(names).count == names.count
      && initials.count == names.count
      && Set(initials).count > 2 && initials == initials.sorted()
  }

  /// Whether a column's cells are like "tt0499", "QA" or "new-york".
  func isOfCodes(_ column: Int) -> Bool { Self.areCodes(fields(in: column).map { $0.text }) }

  static func areCodes(_ texts: [String]) -> Bool {
    texts.allSatisfy { text in
      !text.contains(" ")
        && (text.contains { $0.isNumber || "/_".contains($0) }
          || (text.count <= 3 && !text.contains { $0.isLowercase })
          || (text.contains("-") && !text.contains { $0.isUppercase }))
    }
  }

  /// Whether a column's whole numbers climb with the alphabet of many names, as official codes do and no
  /// measure would.
  func followsAlphabet(_ column: Int) -> Bool {
    let numbers = fields(in: column).compactMap { $0.whole }
    guard numbers.count >= Records.leastRows, zip(numbers, numbers.dropFirst()).allSatisfy(<)
    else { return false }
    let filled = data.filter { !$0[column].text.isEmpty }
    return filled.count == numbers.count
      && kinds.indices.contains { other in areAlphabetical(filled.map { $0[other].text }) }
  }

  /// Returns the column that says what the codes of another stand for, or else that one.
  func names(for column: Int) -> Int {
    func cells(_ column: Int) -> Set<String> { Set(fields(in: column).map { $0.text }) }
    let count = cells(column).count
    guard isOfCodes(column),
      count >= Records.leastRows
        || fields(in: column).allSatisfy({ $0.text.count > Self.longestShortCode })
    else { return column }
    return kinds.indices.first {
      kinds[$0] == .text && cells($0).count * 10 >= count * 9 && !isOfCodes($0)
        && cells($0).allSatisfy { $0.words.count <= Self.mostNameWords }
    } ?? column
  }
}

extension Header {
  /// Returns the column that is headed as the rows' label, if it says more of them than another does.
  func label(over column: Int, in sample: Sample) -> Int? {
    func length(_ column: Int) -> Int { sample.fields(in: column).reduce(0) { $0 + $1.text.count } }
    return names.indices.first {
      names[$0].folded == "label" && sample.kind(of: $0) == .text && sample.tellsRowsApart($0)
        && length($0) > length(column)
    }
  }
}
