import AudioGraphKit

// One sentence on a column that is not charted, whose values are a series with a point for each row.
extension Series {
  /// Labels tell figures apart if they explain this share of their variance.
  private static let explained: Double = 0.3

  /// So many columns beside some bars have a sentence each.
  private static let mostGlimpsed: Int = 2

  /// Notes what the columns that are not charted show: what a line is made of, or the ends of the
  /// percentages beside bars. `others` reads them, and is called only if they could.
  mutating func noteColumns(from others: () -> [Series]) {
    guard domain.scale == .categories else {
      makeup = makeup(from: others)
      return
    }
    let rates = others().filter { $0.measure.isPercentage && $0.domain.isLabelled }
    omissions += rates.compactMap { $0.ends }.suffix(Self.mostGlimpsed)
  }

  /// Gives the median and the highest, with its row's name if no other row ties with it.
  func spread(under heading: Message) -> Message {
    let study = Study(of: self)
    let top = study.highest
    let isNamed =
      domain.isLabelled && values.count { $0 == top.value } == 1 && !top.x.isEmpty
      && !top.x.includes("://")
    return Message(
      "records-figure",
      [
        "heading": heading, "median": study.writer(.rough).value(study.medianValue),
        "value": study.writer(.rough).value(top.value), "name": isNamed ? .quoted(top.x) : nil,
      ])
  }

  /// Gives the highest and the lowest row, if neither is tied.
  private var ends: Message? {
    let study = Study(of: self)
    let (top, foot, writer) = (study.highest, study.lowest, study.writer(.rough))
    guard let column, doubts?.isEmpty != false, !hasRowUnits, !HeadingSense.isIncidental(column),
      [top, foot].allSatisfy({ end in values.count { $0 == end.value } == 1 }), count > 1
    else { return nil }
    return Message(
      "omitted-ends",
      [
        "heading": .quoted(column), "highest": writer.date(top), "high": writer.value(top.value),
        "lowest": writer.date(foot), "low": writer.value(foot.value),
      ])
  }

  /// Gives the labels with the highest and lowest median, if the labels tell the figures apart.
  func contrast(under heading: Message) -> Message? {
    func scatter(_ all: [Double]) -> Double {
      let mean = all.reduce(0, +) / Double(all.count)
      return all.reduce(0) { $0 + ($1 - mean) * ($1 - mean) }
    }
    let groups = Dictionary(grouping: filter { !$0.x.isEmpty }) { $0.x.squeezed }.values.map {
      (label: $0[0].x, values: $0.map { $0.value }.sorted())
    }.sorted { $0.values.middle > $1.values.middle }
    let medians = groups.map { $0.values.middle }
    guard groups.count > 1, medians[0] > medians[1],
      medians[groups.count - 1] < medians[groups.count - 2],
      groups.reduce(0, { $0 + scatter($1.values) }) < (1 - Self.explained)
        * scatter(groups.flatMap { $0.values })
    else { return nil }
    let writer = Study(of: self).writer(.rough)
    return Message(
      "records-contrast",
      [
        "heading": heading, "highest": .quoted(groups[0].label), "high": writer.value(medians[0]),
        "lowest": .quoted(groups[groups.count - 1].label),
        "low": writer.value(medians[groups.count - 1]),
      ])
  }
}
