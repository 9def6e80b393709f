import AudioGraphKit

// One sentence on a column of a list, whose values are a series with a point for each row.
extension Series {
  /// Labels tell figures apart if they explain this share of their variance.
  private static let explained: Double = 0.3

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
