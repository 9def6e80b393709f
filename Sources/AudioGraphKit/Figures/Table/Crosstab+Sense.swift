// What a table's values say of its columns.
extension Crosstab {
  /// A column with values so many times those of a middling one is of another measure.
  private static let mostUnlike: Double = 10
  /// Fewer columns of whole numbers may be high together by chance.
  private static let leastTallies: Int = 4
  /// Zeros are stray if at most one value in so many is, among enough that lie within a factor of one another.
  private static let stray: (leastValues: Int, rarity: Int, spread: Double) = (30, 10, 3)

  /// Whether every value is 0 or 1, and so only says whether a row has something.
  var isOfTicks: Bool {
    rows.count > Bands.most.single && columns.count > TableOutline.few
      && values.allSatisfy { $0.allSatisfy { $0 == 0 || $0 == 1 } } && values.joined().contains(1)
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
    return columns.count < 3
      ? !liesApart
      : sizes[sizes.count - 1] <= Self.mostUnlike * sizes[sizes.count / 2] && goTogether
  }

  /// How many of the first columns may count things.
  var countCount: Int {
    columns.indices.prefix { column in
      !HeadingSense.isRate(columns[column]) && !HeadingSense.isIncidental(columns[column])
        && values.allSatisfy { $0[column].map { $0 >= 0 && $0 == $0.rounded() } != false }
    }.count
  }

  /// Whether several columns count one thing in many places, however small some are, as votes do. They
  /// are high in the same rows, and none is always as much as the rest, as their base would be.
  var isOfTallies: Bool {
    func isBase(_ column: Int) -> Bool {
      values.allSatisfy { row in row.reduce(0) { $0 + ($1 ?? 0) } <= 2 * (row[column] ?? .infinity)
      }
    }
    return columns.count >= Self.leastTallies
      && rows.count > max(TableOutline.manyRows, columns.count)
      && countCount == columns.count && !isOfTicks && !columns.indices.contains(where: isBase)
      && goTogether
  }

  private var goTogether: Bool {
    let sums = values.map { $0.reduce(0) { $0 + ($1 ?? 0) } }
    return columns.indices.allSatisfy { column in
      let pairs = rows.indices.compactMap { row in
        values[row][column].map { (x: $0, y: sums[row] - $0) }
      }
      return pairs.count < 3 || Moments(pairs).r ?? 0 >= 0
    }
  }

  /// Whether, over many rows, one of two columns dwarfs the other, or is above all of it and does not go
  /// with it.
  private var liesApart: Bool {
    let all = turned.values.map { $0.compactMap { $0 }.sorted() }.sorted {
      $0.last ?? 0 < $1.last ?? 0
    }
    guard all.count == 2, rows.count > Bands.most.single, let top = all[0].last,
      let foot = all[1].first
    else { return false }
    let pairs = completeRows.map { (x: values[$0][0] ?? 0, y: values[$0][1] ?? 0) }
    return (all[0][0] >= 0 && all[1].middle > Self.mostUnlike * all[0].middle && all[0].middle > 0)
      || (foot > top && Moments(pairs).r ?? 0 <= 0)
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
