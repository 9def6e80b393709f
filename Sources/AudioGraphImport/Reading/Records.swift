import AudioGraphKit

/// A table whose rows are each one thing or event, with no figure to chart. They are counted by
/// one of their columns of words.
struct Records {
  /// With fewer rows, counts say little, and the table is more likely misread.
  private static let leastRows: Int = 10
  /// A column sorts records if each of its values comes about this often.
  private static let rowsPerValue: Int = 3

  private let column: Int
  private let sample: Sample
  private let header: Header

  /// Returns nil if no column sorts the rows, or if one that is headed as a figure was not read.
  init?(_ sample: Sample, _ header: Header, _ options: ImportOptions) {
    let columns = header.names.indices
    guard header.place != nil, columns.count > 1, sample.data.count >= Self.leastRows,
      options.column == nil, options.series.isEmpty, [nil, .bars, .shares].contains(options.kind),
      !columns.contains(where: { header.role($0)?.isPrice == true || header.role($0) == .value })
    else { return nil }
    let asked = options.x.flatMap { try? Layout.columns(called: $0, in: header).first }
    let sorting = columns.first { column in
      let cells = sample.fields(in: column).map { $0.text.squeezed }.filter { !$0.isEmpty }
      let kinds = Set(cells).count
      return sample.kind(of: column) == .text && !header.names[column].isEmpty && kinds > 1
        && cells.count * 2 > sample.data.count && kinds * Self.rowsPerValue <= cells.count
    }
    guard let column = options.x == nil ? sorting : asked else { return nil }
    (self.column, self.sample, self.header) = (column, sample, header)
  }

  /// Returns how many rows have each value, in the order that the values first come.
  func series(of table: any Table, report: inout Report) throws(ImportError) -> Series {
    var (labels, counts, places): ([String], [Double], [String: Int]) = ([], [], [:])
    var (rows, blanks) = (0, 0)
    try table.scan(from: sample.start) { row in
      guard header.names.indices.contains(where: { !row[$0].isEmpty }) else { return true }
      let label = row[column].text.printable
      rows += 1
      if label.isEmpty {
        blanks += 1
      } else if let place = places[label.squeezed] {
        counts[place] += 1
      } else {
        places[label.squeezed] = labels.count
        labels.append(label)
        counts.append(1)
      }
      return true
    }
    guard var series = try? Series(name: "", labels: labels, values: counts) else {
      throw ImportError(.noValues(column: header.heading(column)))
    }
    let heading = Message.quoted(header.names[column], limit: 80)
    series.call(Message("records-name", ["count": .count(rows), "heading": heading]))
    let figures = header.names.indices.filter {
      sample.kind(of: $0) == .number && header.isChartable($0, in: sample)
    }
    series.omissions =
      [Message("records-counted", ["blanks": .count(blanks)])]
      + (figures.isEmpty ? [] : [.omitted(columns: figures.map(header.heading))])
    report.header = header.place
    report.columns = header.uses([column: (.label, .content)], in: sample)
    return series
  }
}

extension Header {
  /// Whether a column's numbers only name their rows, or the one year that all are of.
  func isIdentifier(_ column: Int, in sample: Sample) -> Bool {
    let numbers = sample.fields(in: column).map { Int64($0.text) }
    guard sample.kind(of: column) == .number, !numbers.contains(nil) else { return false }
    let isOneYear =
      numbers.count > 2 && Set(numbers).count == 1 && (1900...2100).contains(numbers[0] ?? 0)
    return (isOneYear && role(column) == nil)
      || Headings.words(of: names[column]).last.map { WordList.identifier.has(Lexicon.key($0)) }
        == true
  }

  /// Whether a column of numbers could be charted, and so is missed if it is not.
  func isChartable(_ column: Int, in sample: Sample) -> Bool {
    !names[column].isEmpty && !isIdentifier(column, in: sample)
      && !isOfAccountNumbers(column, in: sample)
      && readings[column].map { $0.role.isPartOfDate || $0.role == .date || $0.role == .time }
        != true
      && !Horizontal.isCounter(sample.fields(in: column))
  }
}
