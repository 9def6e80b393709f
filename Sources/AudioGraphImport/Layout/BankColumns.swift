import AudioGraphKit

/// The columns of a table that may be a bank statement, by what its first rows hold.
struct BankColumns {
  let sample: Sample
  let header: Header
  let meanings: [BankWords.Meaning?]
  /// The dates that a row may count on, the usual one first.
  let dates: [Horizontal]
  /// Those that may hold sums of money.
  let money: [Int]
  /// Columns of words that vary.
  let words: [Int]
  /// Columns of marks such as "DR" and "CR".
  let marks: [Int]

  private static let widest: Int = 60
  private static let mostMoney: Int = 10
  private static let mostDates: Int = 3

  /// Nil for a table with no dates, or of a market's prices.
  init?(_ sample: Sample, _ header: Header, x: Int?) {
    let all = header.names.indices
    guard all.count <= Self.widest else { return nil }
    let meanings = header.names.map(BankWords.meaning)
    let words = all.filter {
      sample.kind(of: $0) == .text && Set(sample.fields(in: $0).map { $0.text }).count > 1
    }
    let isNamed =
      meanings.contains(.balance)
      || (sample.kinds.contains(.text) && meanings.contains { $0 != nil })
    guard isNamed || !words.isEmpty || (header.place == nil && sample.kinds.contains(.text)),
      !all.contains(where: { header.role($0) == .close })
    else { return nil }
    let usual = Horizontal(sample, header, chosen: x)
    guard case .date = usual else { return nil }
    let others = all.filter { x == nil && sample.kind(of: $0) == .date && $0 != usual.columns[0] }
    dates =
      [usual] + others.prefix(Self.mostDates - 1).map { Horizontal(sample, header, chosen: $0) }
    let named: [BankWords.Meaning?] = [.balance, .amount, .moneyIn, .moneyOut]
    let numeric = all.filter { column in
      guard !usual.columns.contains(column), meanings[column] != .account else { return false }
      switch sample.kind(of: column) {
      case .number: return true
      // The first rows may all go one way.
      case .empty: return named.contains(meanings[column]) || meanings[column] == nil
      case .text: return sample.fields(in: column).allSatisfy { BankSum($0) != nil }
      default: return false
      }
    }
    func rank(_ column: Int) -> (Int, Int) {
      (named.contains(meanings[column]) ? 0 : sample.kind(of: column) == .empty ? 2 : 1, column)
    }
    money = numeric.sorted { rank($0) < rank($1) }.prefix(Self.mostMoney).sorted()
    marks = all.filter { column in
      sample.kind(of: column) == .text
        && sample.fields(in: column).allSatisfy { BankWords.sign(of: $0.text) != nil }
    }
    (self.sample, self.header, self.meanings) = (sample, header, meanings)
    self.words = words.filter { !numeric.contains($0) }
  }

  func first(_ meaning: BankWords.Meaning) -> Int? { money.first { meanings[$0] == meaning } }

  /// Returns a row's value in each column of money, and NaN for any other.
  func numbers(in row: StoredRow, _ decimal: DecimalMark) -> [Double] {
    var numbers = meanings.map { _ in Double.nan }
    for column in money where !row[column].text.isEmpty {
      guard let value = BankSum(row[column])?.value(decimal) else { continue }
      // A lone column of marks is the amount's. Of several, each follows its own sum.
      let isMarked = marks.count > 1 && marks.contains(column + 1) && value > 0
      numbers[column] = value * (isMarked ? BankWords.sign(of: row[column + 1].text) ?? 1 : 1)
    }
    return numbers
  }

  /// The decimal mark that more of the sums can be read with, if either is.
  var decimal: DecimalMark? {
    let sums = money.flatMap(sample.fields).compactMap(BankSum.init)
    let lead = sums.count { $0.value(.point) != nil } - sums.count { $0.value(.comma) != nil }
    return lead == 0 ? nil : lead > 0 ? .point : .comma
  }

  /// The columns of money that hold more than the numbers of cheques and references.
  var figures: [Int] {
    money.filter { column in
      let fields = sample.fields(in: column)
      return !fields.isEmpty
        && (meanings[column] != nil
          || !fields.allSatisfy { $0.text.utf8.allSatisfy { $0.isDigit } })
    }
  }

  /// Whether it is about securities. A bank's "Code" is no symbol, nor its rate of exchange a price.
  var hasPrices: Bool {
    meanings.indices.contains { column in
      let filled = sample.fields(in: column).count { $0.text.contains(where: "23456789".contains) }
      return header.role(column) == .price
        ? filled * 2 > sample.data.count
        : header.role(column) == .symbol && header.names[column].lowercased() != "code"
    }
  }

  /// The column of currencies that goes with a column of money.
  func currency(of sums: Int) -> Int? {
    let texts = meanings.indices.filter { sample.kind(of: $0) == .text }
    let named = texts.filter { header.role($0) == .currency }
    let unnamed = texts.filter { column in
      let fields = sample.fields(in: column)
      return (column == sums + 1 || (fields.count == sample.data.count && !words.contains(column)))
        && fields.allSatisfy { Currency.code(for: $0.text) != nil }
    }
    // The nearest, and of two the one that follows it.
    return (named.isEmpty ? unnamed : named).min {
      abs(($0 - sums) * 4 - 1) < abs(($1 - sums) * 4 - 1)
    }
  }
}
