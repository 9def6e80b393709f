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
    guard meanings.contains(.balance) || meanings.contains(.payee) || !words.isEmpty,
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

  var hasPrices: Bool {
    meanings.indices.contains { header.role($0) == .symbol || header.role($0) == .price }
  }

  private var dateCount: Int { Set(sample.data.map { $0[dates[0].columns[0]].text }).count }
  var sharesDays: Bool { dateCount < sample.data.count }

  /// Whether some words say what each row was for. In a long table they name series instead, each
  /// of which has most of the dates.
  var hasPayees: Bool {
    let varied = words.filter { meanings[$0] != .account && header.role($0) != .currency }
    guard !varied.isEmpty || meanings.contains(.payee) else { return false }
    let kinds = Set(sample.data.map { row in varied.map { row[$0].text } }).count
    return meanings.contains(.payee) || kinds * dateCount * 2 > sample.data.count * 3
  }

  /// The column of currencies that goes with a column of money.
  func currency(of sums: Int) -> Int? {
    meanings.indices.filter { column in
      sample.kind(of: column) == .text
        && (header.role(column) == .currency || column == sums + 1
          || sample.fields(in: column).count == sample.data.count && !words.contains(column))
        && sample.fields(in: column).allSatisfy { Currency.code(for: $0.text) != nil }
    }.min { abs($0 * 2 - sums * 2 - 1) < abs($1 * 2 - sums * 2 - 1) }
  }

  /// How the amounts add up in a list of payments with no balance, if the table is one.
  func payments(_ rows: [[Double]]) -> BalanceRule? {
    guard hasPayees, !hasPrices else { return nil }
    func usualSign(_ column: Int) -> Double {
      rows.count { $0[column] < 0 } > rows.count { $0[column] > 0 } ? -1 : 1
    }
    let amount = figures.first { meanings[$0] == .amount }
    if let out = first(.moneyOut), let paid = first(.moneyIn),
      !rows.contains(where: { row in amount.map { row[$0] < 0 } == true })
    {
      return BalanceRule(
        balance: nil,
        terms: [
          .init(column: out, sign: -usualSign(out)), .init(column: paid, sign: usualSign(paid)),
        ])
    }
    // With no word for it, a lone figure must look like spending.
    let lone = figures.count == 1 ? figures.first : nil
    let spent = lone.flatMap { column in
      let isBank = header.place == nil || sharesDays || meanings.contains(.payee)
      return isBank && rows.count { $0[column] < 0 } * 3 >= rows.count ? column : nil
    }
    guard let column = amount ?? spent else { return nil }
    return BalanceRule(
      balance: nil, terms: [.init(column: column, sign: 1)],
      isUnsigned: !rows.contains { $0[column] < 0 })
  }
}
