import AudioGraphKit

/// Recognizes a row that sums or averages others, by its label and by arithmetic.
enum Totals {
  /// Whether a label is the name of a total and of nothing else.
  static func isNamed(by label: String) -> Bool {
    // "Totals (7 entries)" counts its rows.
    let isCounted = label.drop { $0 != "(" }.dropFirst().first?.isNumber == true
    let words = words(of: isCounted ? String(label.prefix { $0 != "(" }) : label)
    // "Grand total" is one, but only arithmetic can tell "Freight costs total" from its neighbours.
    return (words.count <= 2 && words.last?.hasSuffix("total") == true)
      || (words.count == 1 && WordList.total.has(words[0]))
  }

  /// Whether a short label starts or ends with a word for a total, which will do in a statement.
  static func isNamed(in label: String, mostWords: Int) -> Bool {
    let words = Words(label)
    return words.count <= mostWords && (words.prefix(1).has(.total) || words.suffix(1).has(.total))
  }

  /// Whether a label has a word for a total, as "All years" and "Total Energies" do.
  static func isHinted(by label: String) -> Bool {
    words(of: label).contains { WordList.total.has($0) || WordList.summary.has($0) }
  }

  private static func words(of label: String) -> [String] { Lexicon.keys(in: label.prefix(60)) }

  /// What a sum of money may lose when it is rounded to the cent.
  private static let centSlack: Double = 0.006

  /// Whether a stated total is a sum of money, to within the rounding of both.
  static func isMoney(_ stated: Double, theSum sum: Double, of count: Int) -> Bool {
    (sum - stated).magnitude <= centSlack * Double(count + 1)
      + (stated == stated.rounded() ? 0.5 : 0)
  }

  /// Whether a value is the sum of others. `isExact` leaves no room for their rounding.
  static func sums(_ value: Double, _ parts: some Collection<Double>, isExact: Bool = false) -> Bool
  {
    let slack = isExact ? 0 : min(step(of: parts) * Double(parts.count) / 2, value.magnitude / 100)
    return parts.count > 1
      && (parts.reduce(0, +) - value).magnitude <= slack + value.magnitude / 1e9
  }

  /// Whether a value is the mean of others, to the digits that it has.
  static func averages(_ value: Double, _ parts: some Collection<Double>) -> Bool {
    let mean = parts.reduce(0, +) / Double(parts.count)
    return parts.count > 1
      && (mean - value).magnitude <= min(step(of: [value]), step(of: parts)) / 2 + value.magnitude
        / 1e9
  }

  private static func isSmallCount(_ value: Double) -> Bool {
    value == value.rounded() && value.magnitude < 10
  }

  private static func step(of values: some Collection<Double>) -> Double {
    10.0.raised(to: -Double(values.prefix(20).map { Digits($0).places }.max() ?? 0))
  }

  /// Among more rows than this, totals that have no name are not looked for.
  private static let mostSearched: Int = 200
  private static let mostReadings: Int = 8
  /// Rounded parts come to at least this share of their sum.
  private static let nearly: Double = 0.99

  /// Returns the rows that each sum a run just above them, or just below, if the whole is made of all
  /// the rest. That is what shows them to be no chance.
  private static func subtotals(in column: [Double], of whole: Double) -> [Int]? {
    let rows = column.indices.filter { !column[$0].isNaN }
    let (values, sum) = (rows.map { column[$0] }, rows.reduce(0) { $0 + column[$1] })
    // With subtotals, each part is counted twice at most.
    guard sum > whole, sum.rounded(.down) <= 2 * whole + 1, !sums(whole, values) else { return nil }
    typealias Reading = (found: [Int], run: [Double])
    let all = [rows, rows.reversed()].flatMap { order -> [Reading] in
      // Any one sum may be chance, so each is tried both ways.
      order.reduce([(found: [], run: [])]) { (readings: [Reading], row) in
        readings.prefix(mostReadings).flatMap { found, run -> [Reading] in
          var above: Double = 0
          let start = run.indices.last { place in
            above += run[place]
            return above >= nearly * column[row]
          }
          let isSum = column[row] > 0 && start.map { sums(column[row], run[$0...]) } == true
          return (isSum ? [(found + [row], [])] : []) + [(found, run + [column[row]])]
        }
      }
    }
    return all.map { $0.found }.first { found in
      sums(whole, rows.filter { !found.contains($0) }.map { column[$0] })
    }
  }

  /// Returns the rows that sum or average others. `columns` have NaN for no value, and `isOdd`
  /// tells a label that is not of the others' kind, as "Both" is among months.
  /// `stated` are the values of a row that is named as their total, and is not among them.
  static func rows(
    labels: [String], columns: [[Double]], stated: [Double]?, isOdd: (Int) -> Bool
  ) -> [Int] {
    let suspects = labels.indices.filter {
      // "Highest" is as often a band of incomes, and is no sum or mean.
      labels[$0].isEmpty || isOdd($0)
        || (isHinted(by: labels[$0]) && !HeadingSense.isExtreme(labels[$0]))
    }
    guard labels.count > 2, suspects.count <= mostSearched else { return [] }
    let plain = Set(labels.indices).subtracting(suspects).sorted()
    func holds(_ row: Int, _ others: [Int], _ test: (Double, [Double]) -> Bool) -> Bool {
      // In a column of one value, every row is the mean.
      let filled = columns.filter { column in
        column[row].magnitude > 0 && others.contains { column[$0] != column[row] }
      }
      let proofs = filled.filter { column in
        test(column[row], others.map { column[$0] }.filter { !$0.isNaN })
      }
      // Small counts add up by chance, and so outweigh no other column.
      return proofs.count * 2 >= max(1, filled.count)
        && (proofs.count == filled.count || proofs.contains { !isSmallCount($0[row]) })
    }
    let arePeriods = plain.allSatisfy {
      PeriodLabel(labels[$0]) != nil && !labels[$0].contains("-")
    }
    var found = suspects.filter { row in
      if isNamed(by: labels[row]) || (isOdd(row) && isHinted(by: labels[row])) { return true }
      // It may stand over or under all the rows, or only its own group of them.
      let start = suspects.last { $0 < row && plain.contains($0 + 1) } ?? -1
      let end = suspects.first { $0 > row && plain.contains($0 - 1) } ?? labels.count
      let groups = [
        plain, plain.filter { $0 > start && $0 < row }, plain.filter { $0 > row && $0 < end },
      ]
      // A survey's "Average" stands among its other answers, and "All Saints" among other names.
      let isMean =
        labels[row].isEmpty || HeadingSense.isMean(labels[row]) || HeadingSense.isWhole(labels[row])
      let mayAverage =
        isOdd(row) || plain.first ?? 0 > row || plain.last ?? 0 < row
        || (suspects.count > 1 && isMean)
      // Some value is often near the mean, so among bands or names it must be marked as one.
      let isCalledSo = labels[row].isEmpty || isHinted(by: labels[row]) || arePeriods
      return groups.contains { group in
        holds(row, group) {
          sums($0, $1)
            || (mayAverage && averages($0, $1) && (isCalledSo || step(of: [$0]) < step(of: $1)))
        }
      }
    }
    let areNames = !labels.allSatisfy { PeriodLabel($0) != nil || Double($0) != nil }
    if found.isEmpty, areNames, labels.count <= mostSearched {
      // A poll's answers may come to 100 and one of them more, by chance.
      let all = columns.indices.compactMap { subtotals(in: columns[$0], of: stated?[$0] ?? 100) }
        .filter { stated != nil || $0.count > 1 }.map { $0.sorted() }
      found = all.first { own in all.count { $0 == own } * 2 >= columns.count } ?? []
    }
    // A bill goes from its items to their net sum, and on to a last one.
    if found.isEmpty, areNames, stated == nil, labels.count <= mostSearched, columns.count == 1,
      let last = columns[0].last, last > 0,
      let sums = subtotals(in: columns[0].dropLast(), of: last),
      (sums + [labels.count - 1]).contains(where: { Words(labels[$0]).has(.net) })
    {
      found = sums.sorted() + [labels.count - 1]
    }
    // With no sign in its label, only an exact match at either end of several rows will do.
    for row in [plain.last, plain.first].compactMap({ $0 })
    where found.isEmpty && areNames && stated == nil && plain.count > 3 {
      let isTotal = holds(row, plain.filter { $0 != row }) { value, parts in
        // Half of a hundred is a share, and small counts add up by chance.
        let isSum = sums(value, parts, isExact: parts.count < 6) && value != 50 && value != 0.5
        let isMean = averages(value, parts) && step(of: [value]) < step(of: parts) / 50
        return parts.count > 2 && Digits(value).digits.count > 1 && (isSum || isMean)
      }
      // A rate of change lies among those of its parts, but a sum that is above them all must be right.
      let isBelied = columns.contains { column in
        let parts = plain.filter { $0 != row }.map { column[$0] }.filter { !$0.isNaN }
        return parts.allSatisfy { $0 >= 0 && $0 < column[row] } && !sums(column[row], parts)
      }
      if isTotal, !isBelied { found = [row] }
    }
    return found.count < labels.count ? found : []
  }
}
