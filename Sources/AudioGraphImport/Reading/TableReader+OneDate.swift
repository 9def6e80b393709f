import AudioGraphKit

extension TableReader {
  /// Reads rows that all have one date by the words that part them, as a year's people are by age and
  /// sex. Returns nil if they have more dates, or if no words do.
  mutating func crossed(_ table: any Table, atOneDate reader: RowReader) throws(ImportError)
    -> [Series]?
  {
    var layout = reader.layout
    let (sample, header) = (layout.sample, layout.header)
    guard reader.hasOneDate, Self.repeats(reader), layout.recordNames == nil,
      let labels = (layout.groupLevels.joined().reversed() + layout.labelColumns).first(where: {
        sample.kind(of: $0) == .text && Set(sample.fields(in: $0).map { $0.text }).count > 1
          && !header.names[$0].isEmpty
      })
    else { return nil }
    let date = layout.horizontal.columns.map { sample.data[0][$0].text }.joined(separator: " ")
    layout.takeAsRecords(namedBy: labels)
    guard try !Groups.labelColumns(of: table, from: sample.start, layout).isEmpty else {
      return nil
    }
    options.x = header.names[labels]
    defer { options.x = nil }
    let all = try lines(of: table, sample, header, turned: nil, bank: nil, mayCount: nil)
    let parts = [report.heading ?? all?.first?.topic ?? title, date].map(Message.text)
    report.heading = options.language.text(Message("import-labels", ["labels": .list(parts)]))
    return all
  }
}

extension RowReader {
  var hasOneDate: Bool {
    guard layout.horizontal.isDated, let key = drafts[0].keys.first else { return false }
    return drafts.allSatisfy { $0.keys.allSatisfy { $0 == key } }
  }
}
