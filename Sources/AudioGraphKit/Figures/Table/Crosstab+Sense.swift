// What a table's values say of its columns.
extension Crosstab {
  /// A column with values so many times those of a middling one is of another measure.
  private static let mostUnlike: Double = 10
  /// Zeros are stray if at most one value in so many is, among enough that lie within a factor of one another.
  private static let stray: (leastValues: Int, rarity: Int, spread: Double) = (30, 10, 3)

  /// Whether every value is 0 or 1, and so only says whether a row has something.
  var isOfTicks: Bool {
    rows.count > Bands.most.single && columns.count > TableOutline.few
      && values.allSatisfy { $0.allSatisfy { $0 == 0 || $0 == 1 } }
  }

  /// The table without a few zeros among many values that are all far above them. Some sources write those
  /// for what they lack.
  var withoutStrayZeros: Crosstab {
    let all = values.joined().compactMap { $0 }
    let rest = all.filter { $0 != 0 }
    guard rest.count >= Self.stray.leastValues,
      (all.count - rest.count) * Self.stray.rarity <= all.count,
      let least = rest.min(), rest.allSatisfy({ $0 <= Self.stray.spread * least }),
      rest.contains(where: { $0 != $0.rounded() })
    else { return self }
    return Crosstab(
      rows: rows, columns: columns, values: values.map { $0.map { $0 == 0 ? nil : $0 } }, made: made
    )
  }

  /// Whether several headings all end in one word, as "Graduate enrollment" and "Part-time enrollment"
  /// do, and so are of one measure.
  var endAlike: Bool {
    let ends = columns.map { Lexicon.keys(in: $0) }.map { $0.count > 1 ? $0.last : nil }
    return ends.count > 2 && ends[0] != nil && Set(ends).count == 1
      && columns.allSatisfy { $0.last?.isLetter == true }
  }

  /// Whether one column counts things, and another is of fractions of something.
  var hasCountsAndFractions: Bool {
    let all = turned.values.map { $0.compactMap { $0 } }
    return rows.count > Bands.most.single
      && all.contains { $0.contains { $0 > 1 } && $0.allSatisfy { $0 == $0.rounded() } }
      && all.contains { $0.allSatisfy((0...1).contains) && $0.contains { $0 != $0.rounded() } }
  }

  /// Whether the columns are near in size and, of several, each is high where the others are.
  var looksOfOneMeasure: Bool {
    let sizes = turned.values.map { $0.reduce(0) { max($0, $1?.magnitude ?? 0) } }.sorted()
    let sums = values.map { $0.reduce(0) { $0 + ($1 ?? 0) } }
    func agrees(_ column: Int) -> Bool {
      let pairs = rows.indices.compactMap { row in
        values[row][column].map { (x: $0, y: sums[row] - $0) }
      }
      return pairs.count < 3 || Moments(pairs).r ?? 0 >= 0
    }
    return sizes[sizes.count - 1] <= Self.mostUnlike * sizes[sizes.count / 2]
      && (columns.count < 3 ? !liesApart : columns.indices.allSatisfy(agrees))
  }

  /// Whether, over many rows, one of two columns is above all of the other, and does not go with it.
  private var liesApart: Bool {
    let all = turned.values.map { $0.compactMap { $0 } }.sorted { $0.max() ?? 0 < $1.max() ?? 0 }
    guard all.count == 2, rows.count > Bands.most.single, let top = all[0].max(),
      let foot = all[1].min()
    else { return false }
    return foot > top
      && Moments(completeRows.map { (x: values[$0][0] ?? 0, y: values[$0][1] ?? 0) }).r ?? 0 <= 0
  }

  /// A few answers that add up to a whole belong across, and otherwise the shorter side does, if it is
  /// very short.
  func isBetterTurned(in measure: Measure) -> Bool {
    if rows.count > 2, columns.count > 2 {
      if rowsAreWholes(in: measure) { return false }
      if rows.count <= Bands.most.paired, turned.rowsAreWholes(in: measure) { return true }
    }
    return rows.count <= TableOutline.few && columns.count > TableOutline.few
  }
}
