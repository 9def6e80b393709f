extension [Study] {
  /// The series whose names differ only by a year or a month, in order of time, if most do or the
  /// first is one of them, or the two that are before and after. The stem is the rest of their names.
  var datedColumns: [(study: Study, period: String, stem: String)]? {
    let stages = [WordList.before, .after].compactMap { list in
      first { list.has(Lexicon.key($0.series.name)) }
    }
    if stages.count == 2, stages.unlikeUnits == nil,
      count <= 3 || stages.map({ $0.series.name }) == prefix(2).map({ $0.series.name })
    {
      return stages.map { (study: $0, period: $0.series.name, stem: "") }
    }
    // Recent years may all be run on to one measure, as in "Pop2010".
    let stem = self[0].series.name.dropLast(4)
    let isRunOn =
      stem.count > 2 && stem.allSatisfy { $0.isLetter }
      && allSatisfy {
        $0.series.name.dropLast(4) == stem
          && Int($0.series.name.suffix(4)).map(Figures.recentYears.contains) == true
      }
    let dated = compactMap { study -> (study: Study, period: String, time: Int, rest: [String])? in
      let name = study.series.name
      var words =
        isRunOn
        ? [String(name.dropLast(4)), String(name.suffix(4))]
        : name.split { !$0.isLetter && !$0.isNumber }.map { String($0) }
      let years = words.indices.filter { HeadingSense.year(words[$0]).map(Figures.isYear) == true }
      guard years.count == 1, let year = Int(words[years[0]]) else { return nil }
      let month = years[0] > 0 ? HeadingSense.placeInYear(words[years[0] - 1]) : nil
      let next = words.dropFirst(years[0] + 1).first.flatMap { $0.count == 2 ? Int($0) : nil }
      let isSplit = month == nil && next == (year + 1) % 100
      let dated = years[0] - (month == nil ? 0 : 1)...years[0] + (isSplit ? 1 : 0)
      let period = words[dated].joined(separator: isSplit ? "/" : " ")
      words.removeSubrange(dated)
      return (study: study, period: period, time: year * 13 + (month ?? 0), rest: words)
    }
    let found = dated.filter { $0.rest == dated[0].rest }
    guard found.count > 1,
      (found.count * 2 > count && found.count == dated.count)
        || (found[0].study.series.name == self[0].series.name && !found[0].rest.isEmpty),
      Set(found.map { $0.time }).count == found.count, found.map({ $0.study }).unlikeUnits == nil
    else { return nil }
    return found.sorted { $0.time < $1.time }.map {
      (study: $0.study, period: $0.period, stem: $0.rest.joined(separator: " "))
    }
  }

  /// The columns in percent, if they are fractions that add up to 1. "0.4627" is hard to hear.
  var asPercentages: [Study]? {
    let (table, measure) = (Crosstab(self), self[0].series.measure)
    guard unlikeUnits == nil, measure.notation == .number(currency: nil, unit: nil),
      !measure.isPrice, !table.isOfTicks, allSatisfy({ $0.lowest.value >= 0 }),
      table.wholeOfRows(in: measure, fewestRows: 2) == 1
        || table.turned.wholeOfRows(in: measure, fewestRows: 2) == 1
    else { return nil }
    return map { Study(of: $0.series.inPercent) }
  }

  /// The columns but for those that only say yes or no of many rows, if there are both.
  var withoutFlags: [Study]? {
    let kept = filter { study in
      study.series.count <= Self.wholeSize.most
        || study.series.values.contains { $0 != 0 && $0 != 1 }
    }
    return kept.isEmpty ? nil : kept
  }

  /// The first columns, if they are what came about and its yardsticks, and the rest are something more,
  /// as the year so far is after the month.
  var firstAccount: [Study]? {
    guard count > 2, contains(where: { $0.series.isOutturn }), Yardsticks(Crosstab(self)) == nil
    else { return nil }
    return (2...Swift.min(count - 1, Yardsticks.mostColumns)).reversed().lazy.map {
      [Study](prefix($0))
    }
    .first { some in
      Yardsticks(Crosstab(some)).map { $0.isNamed && some[$0.figure].series.isOutturn } == true
    }
  }

  /// Fewer columns or rows than this may add up by chance, and more columns are not searched.
  private static let wholeSize: (least: Int, most: Int) = (3, 24)

  /// The first columns, if they are percentages that add up to 100 and others follow them.
  var wholeColumns: [Study]? {
    let (least, most) = Self.wholeSize
    guard (least + 1...most).contains(count), self[0].series.count > least,
      !contains(where: { HeadingSense.hintsAtWhole($0.series.name) })
    else { return nil }
    let shares = [Study](prefix { $0.series.measure.isPercentage })
    guard shares.count >= least else { return nil }
    let table = Crosstab(shares)
    let size = (least...shares.count).last {
      table.keeping(0..<$0).rowsAreWholes(in: self[0].series.measure)
    }
    return size.flatMap { $0 < count ? [Study](prefix($0)) : nil }
  }

  /// The first columns of many rows, if they are the parts of a later one, which is kept with them, or are
  /// tallies before their shares. No column is left out that the rows are sorted by.
  var partColumns: [Study]? {
    let (least, most) = Self.wholeSize
    guard (least + 1...2 * most).contains(count), self[0].series.count > TableOutline.manyRows
    else { return nil }
    let table = Crosstab(self)
    let all = table.turned.values
    func isSum(_ total: Int, of size: Int) -> Bool {
      Standing.isSum(all[total], of: [[Double?]](all.prefix(size)))
    }
    let counts = table.countCount
    // Whatever amount follows a sum may be the outcome, as net pay is after gross.
    let summed = (least..<count).lazy.compactMap { total in
      (least...total).last { $0 <= counts && isSum(total, of: $0) }.map { [Int](0..<$0) + [total] }
    }.first { kept in
      dropFirst(kept[kept.count - 1] + 1).allSatisfy { $0.mayBeShares }
    }
    let areShared =
      (count - counts) * 2 >= counts && dropFirst(counts).allSatisfy { $0.mayBeShares }
      && table.keeping(0..<counts).isOfTallies
      && !table.columns.prefix(counts).contains(where: HeadingSense.hintsAtWhole)
    guard let kept = summed ?? (areShared ? [Int](0..<counts) : nil), kept.count < count,
      kept.map({ self[$0] }).unlikeUnits == nil,
      !indices.contains(where: { !kept.contains($0) && table.descends(in: $0) })
    else { return nil }
    return kept.map { self[$0] }
  }
}

extension Study {
  fileprivate var mayBeShares: Bool {
    series.measure.isPercentage
      || (highest.value <= 100 && series.values.contains { $0 != $0.rounded() })
  }
}

extension Series {
  fileprivate var isOutturn: Bool { WordList.outturn.has(anyOf: Lexicon.keys(in: name)) }

  /// The series of some fractions, as percentages.
  package var inPercent: Series {
    var series = holding(values.map { ($0 * 100).tidied }, in: domain)
    series.kind = .rate
    return series
  }
}
