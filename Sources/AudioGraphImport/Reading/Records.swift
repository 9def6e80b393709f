import AudioGraphKit

/// A table whose rows are each one thing or event, and make no lines or bars. They are counted by
/// their columns of words.
struct Records {
  /// With fewer rows, counts say little, and the table is more likely misread.
  static let leastRows: Int = 10
  /// A column sorts records if each of its values comes about this often.
  private static let rowsPerValue: Int = 3
  /// So few values make a column's counts easy to hear.
  private static let fewValues: Int = 12
  /// A table with so many columns of words, and fewer of figures, is mainly a list. So is one
  /// with as many as can be counted.
  private static let listColumns: Int = 4
  /// So many columns are counted, and so many more than the first are told.
  private static let most: (counted: Int, told: Int) = (12, 2)

  private let columns: [Int]
  private let figures: [Int]
  private let sample: Sample
  private let header: Header
  /// Whether its rows are better counted than refused, or than paired off in a scatter plot.
  let isList: Bool

  var hasFigures: Bool { !figures.isEmpty }

  /// Two columns of like words side by side that together name each row, as the sides of a match do.
  var namingPair: (Int, Int)? {
    guard hasFigures, figures.count <= Self.listColumns else { return nil }
    return header.names.indices.dropLast().first { column in
      sample.shareWords(column, column + 1)
        && Set(sample.data.map { [$0[column].text, $0[column + 1].text] }).count
          == sample.data.count
    }.map { ($0, $0 + 1) }
  }

  /// Returns nil if no column sorts the rows, or if one is headed as the figure to chart.
  init?(_ sample: Sample, _ header: Header, _ options: ImportOptions) {
    let all = header.names.indices
    guard header.place != nil, all.count > 1, sample.data.count >= Self.leastRows,
      options.column == nil, options.series.isEmpty, [nil, .bars, .shares].contains(options.kind),
      !all.contains(where: { header.role($0)?.isPrice == true || header.role($0) == .value })
    else { return nil }
    let worded = all.filter { sample.kind(of: $0) == .text && !header.names[$0].isEmpty }
    let sorting = worded.filter { column in
      let cells = sample.fields(in: column).map { $0.text.squeezed }.filter { !$0.isEmpty }
      return cells.count * 2 > sample.data.count
        && Set(cells).count * Self.rowsPerValue <= cells.count
    }
    let asked = options.x.flatMap { try? Layout.columns(called: $0, in: header) } ?? []
    columns = Array(options.x == nil ? sorting.prefix(Self.most.counted) : asked.prefix(1))
    guard !columns.isEmpty else { return nil }
    figures = all.filter { sample.kind(of: $0) == .number && header.isChartable($0, in: sample) }
    isList =
      options.x == nil
      && worded.count >= max(Self.listColumns, min(figures.count + 1, Self.most.counted))
    (self.sample, self.header) = (sample, header)
  }

  /// Returns how many rows have each value of one column, or nil if all the rows are alike.
  func series(of table: any Table, report: inout Report) throws(ImportError) -> Series? {
    var (tallies, rows) = (columns.map(Tally.init), 0)
    try table.scan(from: sample.start) { row in
      guard header.names.indices.contains(where: { !row[$0].isEmpty }) else { return true }
      rows += 1
      for place in tallies.indices { tallies[place].add(row[columns[place]].text.printable) }
      return true
    }
    let varied = tallies.filter { $0.labels.count > 1 }
    // Counts that are all alike make no picture.
    func isPlain(_ tally: Tally) -> Bool {
      tally.labels.count <= Self.fewValues && Set(tally.counts).count > 1
    }
    let others = varied.filter { !isPlain($0) }.sorted { $0.labels.count < $1.labels.count }
    let ordered = varied.filter(isPlain) + others
    guard let main = ordered.first,
      var series = try? Series(name: "", labels: main.labels, values: main.counts)
    else { return nil }
    func heading(_ tally: Tally) -> Message { .quoted(header.names[tally.column], limit: 80) }
    series.call(Message("records-name", ["count": .count(rows), "heading": heading(main)]))
    let commonest = ordered.dropFirst().compactMap { tally in
      tally.commonest.map {
        Message(
          "records-commonest",
          ["heading": heading(tally), "value": .quoted($0.label), "count": .count($0.count)])
      }
    }
    let blanks = rows - Int(main.counts.reduce(0, +))
    series.omissions =
      (blanks > 0 ? [Message("records-blank", ["count": .count(blanks)])] : [])
      + commonest.prefix(Self.most.told)
      + (figures.isEmpty ? [] : [.omitted(columns: figures.map(header.heading))])
    if varied.count > 1 {
      let headings = varied.map { header.heading($0.column) }
      report.warnings.append(
        Problem(
          Message("records-counted", ["heading": heading(main)]), as: .note,
          remedy: Message("records-counted-remedy"), options: ["x"], values: headings))
    }
    report.header = header.place
    report.columns = header.uses([main.column: (.label, .content)], in: sample)
    return series
  }
}
