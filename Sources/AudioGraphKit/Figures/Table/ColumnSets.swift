extension [Study] {
  /// The series whose names differ only by a year or a month, in order of time, if most do or the
  /// first is one of them, or the two that are before and after. The stem is the rest of their names.
  var datedColumns: [(study: Study, period: String, stem: String)]? {
    let stages = [WordList.before, .after].compactMap { list in
      first { list.has(Lexicon.key($0.series.name)) }
    }
    if stages.count == 2, count <= 3, stages.unlikeUnits == nil {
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

  /// The first columns, if they are the parts of something and others follow them: percentages that add up
  /// to 100, or tallies.
  var wholeColumns: [Study]? {
    let (least, most) = Self.wholeSize
    let measure = self[0].series.measure
    let alike = [Study](prefix(most).prefix { $0.series.measure.notation == measure.notation })
    guard alike.count >= least, count > least, self[0].series.count > least,
      !contains(where: { HeadingSense.hintsAtWhole($0.series.name) })
    else { return nil }
    let table = Crosstab(alike)
    let size =
      measure.isPercentage
      ? (least...alike.count).last { table.keeping(0..<$0).rowsAreWholes(in: measure) }
      : [table.tallyCount].first {
        table.keeping(0..<$0).isOfTallies && !($0..<count).contains(where: Crosstab(self).descends)
      }
    return size.flatMap { $0 < Swift.min(count, most) ? [Study](prefix($0)) : nil }
  }

  /// The first columns and their total, if it is headed as one and there are others.
  var totalled: [Study]? {
    let (least, most) = Self.wholeSize
    guard let total = prefix(most).firstIndex(where: { HeadingSense.isWhole($0.series.name) }),
      total >= least, self[0].series.count > least
    else { return nil }
    let all = Crosstab([Study](prefix(total + 1))).turned.values
    let size = (least...total).first { Standing.isSum(all[total], of: [[Double?]](all.prefix($0))) }
    return size.flatMap { $0 + 1 < count ? prefix($0) + [self[total]] : nil }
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
