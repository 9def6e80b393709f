import AudioGraphKit

// What changes in a layout when its table is not of values over time.
extension Layout {
  /// Lines of one kind are within this factor of one another.
  private static let mostAlike: Double = 10

  /// Returns the column of numbers that the others are measured along, if there is one.
  static func axis(
    _ sample: Sample, _ header: Header, _ horizontal: Horizontal, _ options: ImportOptions
  ) -> Int? {
    let numeric = header.names.indices.filter { sample.kind(of: $0) == .number }
    guard !horizontal.isDated, options.kind != .scatter, numeric.count > 1 else { return nil }
    let column = horizontal.columns.first ?? numeric[0]
    let (heading, isNamed) = (header.names[column], HeadingSense.isAxis(header.names[column]))
    guard numeric.contains(column), isNamed || !Horizontal.timeRoles.contains(header.role(column))
    else { return nil }
    if options.x != nil { return column }
    guard options.column?.folded != heading.folded, !options.series.contains(heading),
      !header.isIdentifier(column, in: sample)
    else {
      return nil
    }
    let numbers = Column(sample.numbers(in: column))
    switch options.kind {
    case .histogram:
      return numbers.ascends && numeric.contains { HeadingSense.isCount(header.names[$0]) }
        ? column : nil
    case .line: return isNamed ? column : nil
    default:
      // A column that only counts the rows is no axis, unless its heading says so.
      guard horizontal.columns.isEmpty else { return isNamed ? column : nil }
      // A price that steps evenly beside quantities with no role was set, and not quoted.
      let isQuoted =
        header.readings[column]?.role.isPrice == true
        && (numeric.count < 3 || numeric.dropFirst().contains { header.role($0) != nil })
      let isRuled =
        !heading.isEmpty && !isQuoted && numbers.count >= 5
        && numbers.isEvenlySpaced
      // A heading that starts with a unit, such as "Months", says how far along each row is.
      let isAlong = WordList.unit.has(Lexicon.keys(in: heading).first ?? "")
      // So does one that never falls, if lines of quite another size run along it. A falling one, such as
      // a debt, would turn their story round.
      if !heading.isEmpty, !isQuoted, Set(numbers).count >= 5, Array(numbers) == numbers.sorted(),
        numeric.dropFirst().map({ Column(sample.numbers(in: $0)) }).allSatisfy({
          $0.isSmooth && (isAlong || areUnlike($0, numbers))
        })
      {
        return column
      }
      guard numbers.ascends else {
        return isNamed && numeric.count == 2 && sample.traces(numeric[1], along: column)
          ? column : nil
      }
      return isNamed || isRuled || WordList.unit.has(heading.lowercased()) ? column : nil
    }
  }

  private static func areUnlike(_ left: Column<Double>, _ right: Column<Double>) -> Bool {
    let sizes = [left, right].map { $0.reduce(0) { max($0, $1.magnitude) } }.sorted()
    return sizes[1] > mostAlike * sizes[0]
  }

  /// Returns the columns to read in place of the usual ones: both of a scatter plot, or the
  /// counts beside the edges of bins.
  func columns(for options: ImportOptions, x: Int?) -> [Int]? {
    let numeric = header.names.indices.filter { sample.kind(of: $0) == .number }
    let own = plans.map { $0.column }
    if let axis {
      let counts = numeric.last { $0 != axis && HeadingSense.isCount(header.names[$0]) }
      let areBins = options.kind == .histogram || HeadingSense.binSide(header.names[axis]) != nil
      guard options.column == nil else { return nil }
      // Along an axis, "val" is one line among others, and not the value.
      guard areBins, let counts else {
        let all = numeric.filter {
          $0 != axis
            && (own.contains($0) || (header.role($0) == nil && header.isChartable($0, in: sample)))
        }
        return plans.first?.role == .value && all.count > 1 ? all : nil
      }
      return (own.contains(axis + 1) && axis + 1 < counts ? [axis + 1] : []) + [counts]
    }
    guard options.kind == .scatter || options.kind == nil else { return nil }
    if options.kind == .scatter, let x, numeric.contains(x) { return [x] + own.filter { $0 != x } }
    guard !horizontal.isDated, own.count == 1, let other = numeric.first(where: { $0 != own[0] })
    else { return nil }
    // A price beside a size is no line of prices, if neither follows on from the row before.
    let areLoose =
      numeric.count == 2 && options.column == nil && horizontal.columns.isEmpty
      && header.role(other) != .volume
      && numeric.map { Column(sample.numbers(in: $0)) }.allSatisfy {
        $0.count >= 5 && !$0.followsOn()
      }
    guard options.kind == .scatter || areLoose else { return nil }
    return options.column == nil ? [other, own[0]].sorted() : [other, own[0]]
  }

  /// Returns the column that is a price times a quantity, as on a bill or in a list of holdings. It is
  /// the picture, since the prices of unlike things do not compare. A price may be in pence.
  func extended(_ price: Int, among candidates: [Int]) -> Int? {
    let others = candidates.filter { $0 != price && sample.kind(of: $0) == .number }.prefix(12)
    // From one period to the next, a close is a quote, whatever was traded at it.
    guard case .labels(_, let isOrdered) = horizontal, !isOrdered || header.role(price) != .close
    else { return nil }
    func isProduct(_ sum: Int, of count: Int, _ mark: DecimalMark) -> Bool {
      let rows = sample.data.map { row in
        [price, count, sum].compactMap { row[$0].withCell(NumberText.init)?.value(mark) }
      }.filter { $0.count == 3 }
      return rows.count > 1 && rows.contains { $0[1] > 1 }
        && [1.0, 100].contains { scale in
          rows.allSatisfy { ($0[0] * $0[1] / scale - $0[2]).magnitude <= $0[2].magnitude / 200 }
        }
    }
    // The price of a case is one more price.
    return others.first { sum in
      header.readings[sum]?.role != .price
        && others.contains {
          $0 != sum && (isProduct(sum, of: $0, .point) || isProduct(sum, of: $0, .comma))
        }
    }
  }

  /// The column that says how often each of some bills is paid, if their heading is only a word for a sum.
  var cadenceColumn: Int? {
    guard case .labels(_, isOrdered: false) = horizontal, plans.count == 1,
      Words(header.names[plans[0].column]).isOnly(.amount, .cost, .price, .fee)
    else { return nil }
    return header.names.indices.first { column in
      sample.kind(of: column) == .text && !horizontal.columns.contains(column)
        && sample.fields(in: column).allSatisfy { Quantity.isCadence($0.text) }
    }
  }

  /// A column of words that differ from row to row, and so can name records.
  var recordNames: Int? {
    let all = header.names.indices.filter { column in
      sample.kind(of: column) == .text
        && Set(sample.fields(in: column).map { $0.text }).count * 4 > sample.data.count * 3
    }
    return all.first.map(sample.names(for:))
  }
}

extension Sample {
  func numbers(in column: Int) -> [Double] {
    fields(in: column).compactMap(Self.number)
  }

  /// Whether one column makes a smooth line once the rows are sorted by another.
  fileprivate func traces(_ y: Int, along x: Int) -> Bool {
    let dots = data.compactMap { row in
      Self.number(row[x]).flatMap { x in Self.number(row[y]).map { (x: x, y: $0) } }
    }.sorted { $0.x < $1.x }
    return Column(dots.map { $0.x }).ascends && Column(dots.map { $0.y }).isSmooth
  }

  fileprivate static func number(_ field: Field) -> Double? {
    field.withCell(NumberText.init).flatMap { $0.value(.point) ?? $0.value(.comma) }
  }
}
