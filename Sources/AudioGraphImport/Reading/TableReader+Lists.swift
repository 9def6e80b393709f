import AudioGraphKit

// Reading the figures of a list, whose rows make no lines.
extension TableReader {
  func sums(of list: Records?, in table: any Table) throws(ImportError) -> Sums? {
    guard let list, options.column == nil, !options.keepsRows, let column = list.sumColumn,
      let (rows, lines) = try values(
        in: column, by: list.kinds[0], of: table, list.sample, list.header)
    else { return nil }
    var (words, days): ([Int: [String]], [Seconds]) = ([:], [])
    var (dates, next) = (moments(of: table, list), 0)
    let worded = list.header.names.indices.filter { list.sample.kind(of: $0) == .text }
    try table.scan(from: list.sample.start) { row in
      guard row.place.number == lines[next] else { return true }
      for column in worded { words[column, default: []].append(row[column].text.printable) }
      if let moment = dates?.moment(of: row), moment.precision <= .day {
        days.append(moment.seconds)
      }
      next += 1
      return next < rows.count
    }
    guard next == rows.count else { return nil }
    return Sums(list, of: column, rows: rows, words: words, days: days)
  }

  /// Returns nil if a list has no dates, or if their order is in doubt.
  private func moments(of table: any Table, _ list: Records) -> MomentReader? {
    var options = options
    options.x = nil
    guard let layout = try? Layout(list.sample, header: list.header, options: options),
      layout.horizontal.isDated,
      let found = try? Conventions(
        table, list.sample, layout, options, delimiter: report.delimiter),
      found.doubts.isEmpty, found.oddDate == nil
    else { return nil }
    return MomentReader(layout.horizontal, order: found.dateOrder, metadata: list.header.metadata)
  }

  /// Reads one column of a list, with a value for every row, and says which lines they are.
  func values(
    in column: Int, by labels: Int?, of table: any Table, _ sample: Sample, _ header: Header
  )
    throws(ImportError) -> (series: Series, lines: RowLines)?
  {
    var (options, report) = (options, report)
    (options.column, options.x, options.kind) = (header.names[column], nil, .bars)
    var layout = try Layout(sample, header: header, options: options)
    layout.takeAsRecords(namedBy: labels)
    let conventions = try Conventions(table, sample, layout, options, delimiter: report.delimiter)
    guard layout.axis == nil, layout.plans.map({ $0.column }) == [column],
      conventions.doubts.isEmpty
    else { return nil }
    var reader = try rows(of: table, sample, layout, conventions)
    // In a list, a name such as "Total" is one more thing, unless it is the sum of the rest.
    if labels == nil, let total = reader.total, let own = reader.drafts.first?.values,
      !Totals.sums(total.values[0], own)
    {
      layout.takeAsUnnamed()
      reader = try rows(of: table, sample, layout, conventions)
    }
    var series = try SeriesBuilder(reader: reader, title: title, isWide: false, options: options)
      .series(report: &report).first
    series?.omissions += reader.report.omittedRows(withTotals: false)
    return series.map { ($0, reader.drafts[0].lines) }
  }
}
