import AudioGraphKit

// Reading the figures of a list, whose rows make no lines.
extension TableReader {
  func sums(of list: Records?, in table: any Table) throws(ImportError) -> Sums? {
    guard let list, options.column == nil, !options.keepsRows else { return nil }
    return try Sums(list) { column, labels throws(ImportError) in
      try values(in: column, by: labels, of: table, list.sample, list.header)
    }
  }

  /// Reads one column of a list, with a value for every row.
  func values(
    in column: Int, by labels: Int?, of table: any Table, _ sample: Sample, _ header: Header
  )
    throws(ImportError) -> Series?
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
    return series
  }
}
