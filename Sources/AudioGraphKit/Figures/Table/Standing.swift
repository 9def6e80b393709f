/// How a label stands to those beside it. Only parts are rivals.
enum Standing: Sendable {
  case part
  /// A total or an average of the others, which is told first.
  case whole
  /// What no other label names, such as "Other", which is told last.
  case remainder

  /// How far a sum may be from its total, as a fraction, since published parts are rounded.
  private static let slack: Double = 0.01

  private static let looseSlack: Double = 0.05
  /// More labels than there are countries.
  private static let longList: Int = 300

  /// With no word for a whole, it takes so many parts, which come this near.
  private static let exact: (parts: Int, slack: Double) = (5, 0.0005)

  /// Returns the standing of each label. `values` gives a label's figures, to prove that one such
  /// as "Total sales" is a whole and "Total Eclipse" is not.
  ///
  /// If too few parts would be left to compare, all are parts. Where `hasTotalApart`, one that equals
  /// the rest is only half of that total.
  static func of(
    _ labels: [String], fewestParts: Int = 2, hasTotalApart: Bool = false,
    values: (Int) -> [Double?]
  ) -> [Standing] {
    // In a long list of words, "world" is one more word.
    var all: [Standing] = labels.map {
      HeadingSense.isWhole($0) && (labels.count <= longList || $0.first?.isLowercase != true)
        ? .whole : .part
    }
    for place in HeadingSense.remainders(among: labels) { all[place] = .remainder }
    if !all.contains(.whole) { for place in hintedSums(labels, values) { all[place] = .whole } }
    if !all.contains(.whole),
      let largest = namedSum(labels, values)
        ?? (hasTotalApart ? nil : unnamedSum(among: labels.count, values))
    {
      all[largest] = .whole
    }
    if all.count(where: { $0 == .part }) < 2 { all = all.map { $0 == .remainder ? .part : $0 } }
    return all.count { $0 == .part } < fewestParts ? all.map { _ in .part } : all
  }

  /// Returns the labels with a word for a whole that their figures prove. Each is the sum of all the
  /// rest, of those that are above it or below it up to the next such label, or of the other such labels.
  static func hintedSums(_ labels: [String], _ values: (Int) -> [Double?]) -> [Int] {
    let hinted = labels.indices.filter { HeadingSense.hintsAtWhole(labels[$0]) }
    guard hinted.count <= HeadingSense.mostLabelsRead else { return [] }
    let plain = labels.indices.filter { !hinted.contains($0) }
    return hinted.filter { own in
      let (start, end) = (hinted.last { $0 < own } ?? -1, hinted.first { $0 > own } ?? labels.count)
      // A total of all so far takes in the one before it.
      let runs: [[Int]] = [
        labels.indices.filter { $0 != own }, plain, hinted.filter { $0 != own },
        Array(start + 1..<own), Array(max(0, start)..<own), Array(own + 1..<end),
      ]
      // Beside many parts, one count that adds up is enough, whatever rates stand with it.
      let figures = values(own)
      let parts = plain.count > max(exact.parts, figures.count) ? plain.map(values) : []
      return runs.contains { isSum(figures, of: $0.map(values)) }
        || figures.indices.contains { place in
          isSum([figures[place]], of: parts.map { [$0[place]] })
        }
    }
  }

  /// Returns the one label that is called a sum, if the rest are some of its parts, or two ways of
  /// parting it. "Total liquids" is only one fuel among others.
  static func namedSum(_ labels: [String], _ values: (Int) -> [Double?]) -> Int? {
    let named = labels.indices.filter { HeadingSense.opensAsSum(labels[$0]) }
    guard named.count == 1, labels.count > 2 else { return nil }
    let parts = labels.indices.filter { $0 != named[0] }.map(values)
    let holds = values(named[0]).enumerated().allSatisfy { place, total in
      let own = parts.compactMap { $0[place] }
      guard let total, own.allSatisfy({ (0...max(0, total)).contains($0) }) else {
        return total == nil
      }
      let sum = own.reduce(0, +)
      return sum <= (1 + looseSlack) * total || (sum - 2 * total).magnitude <= looseSlack * total
    }
    return holds ? named[0] : nil
  }

  /// Returns the label whose figures are the sums of the others', whatever it is called. One figure
  /// will do beside many parts, and a few parts must agree in each of several.
  private static func unnamedSum(among count: Int, _ values: (Int) -> [Double?]) -> Int? {
    let firsts = (0..<count).map { values($0).first.flatMap { $0 } ?? 0 }
    // Half of a hundred is a share, and small counts add up by chance.
    guard count > TableOutline.few, let most = firsts.max(), most > 100,
      (firsts.reduce(0, +) - 2 * most).magnitude <= exact.slack * most,
      let whole = firsts.firstIndex(of: most)
    else { return nil }
    if count > exact.parts, firsts.allSatisfy({ $0 > 0 }) { return whole }
    // A column of shares, or of a year for each month, only repeats another.
    let (own, parts) = (values(whole), (0..<count).filter { $0 != whole }.map(values))
    let differ = parts.contains { part in
      let shares = zip(part, own).compactMap { part, own in
        part.flatMap { part in own.map { part / $0 } }
      }
      return shares.contains { ($0 - shares[0]).magnitude > slack }
    }
    return differ && isSum(own, of: parts) ? whole : nil
  }

  /// Whether some figures are, one by one, the sums of those of several others. Zeros prove nothing.
  static func isSum(_ totals: [Double?], of parts: [[Double?]]) -> Bool {
    parts.count > 1 && totals.contains { $0 ?? 0 != 0 }
      && totals.indices.allSatisfy { place in
        guard let total = totals[place] else { return true }
        let sum = parts.reduce(0) { $0 + ($1[place] ?? 0) }
        return (sum - total).magnitude <= slack * total.magnitude
      }
  }
}

extension [Standing] {
  func places(of standing: Standing) -> [Int] { indices.filter { self[$0] == standing } }
}

extension Crosstab {
  /// How far rounded percentages may add up from 100, for each of them and at least and at most in all.
  private static let rounding: (least: Double, each: Double, most: Double) = (2, 0.5, 3)

  func rowsAreWholes(in measure: Measure) -> Bool { wholeOfRows(in: measure) != nil }

  /// Returns 100 or 1, if each row adds up to that, leaving out any column of totals. With `isExact`, only
  /// their rounding may be lacking, and not a few who gave no answer.
  func wholeOfRows(in measure: Measure, fewestRows: Int = 3, isExact: Bool = false) -> Double? {
    let parts = columns.indices.filter { !HeadingSense.isWhole(columns[$0]) }
    let slack = (Self.rounding.each * Double(parts.count)).clamped(
      to: (isExact ? 0 : Self.rounding.least)...Self.rounding.most)
    let isRate = measure.kind == .rate
    guard parts.count > 1, isRate || rows.count >= fewestRows else { return nil }
    return (isRate ? [100] : [100, 1]).first { whole in
      values.allSatisfy { row in
        (parts.reduce(0) { $0 + (row[$1] ?? 0) } * 100 / whole - 100).magnitude <= slack
      }
    }
  }
}
