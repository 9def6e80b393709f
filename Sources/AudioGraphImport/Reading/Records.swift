import AudioGraphKit

/// A table whose rows are each one thing or event, and make no lines or bars. They are counted by
/// their columns of words.
struct Records {
  /// With fewer rows, counts say little, and the table is more likely misread.
  static let leastRows: Int = 10
  /// A column sorts records if each of its values comes about this often. Half as often is enough
  /// with no figures, as then there is no other picture.
  private static let rowsPerValue: Int = 3
  /// So few values make a column's counts easy to hear.
  static let fewValues: Int = 12
  /// Lines that have values at less than this share of their table's dates are only scraps.
  private static let leastFilled: Double = 0.2
  /// A table with so many columns of words, and fewer of figures, is mainly a list. So is one
  /// with so many that sort its rows, or as many as can be counted.
  static let listColumns: Int = 4
  private static let mostCounted: Int = 12
  /// More rows than this make no bars, unless each has a name of its own.
  private static let mostBars: Int = 100

  let columns: [Int]
  let figures: [Int]
  /// The first column of years or dates.
  let dates: Int?
  private let wordColumns: Int
  let sample: Sample
  let header: Header
  /// Whether its rows are better counted than refused, or than paired off in a scatter plot.
  let isList: Bool

  /// Whether the counts are wanted, whatever else could be made of the rows.
  private let isAsked: Bool

  var areOnlyCounted: Bool { isAsked || !hasFigures }
  private var hasFigures: Bool {
    figures.contains { !HeadingSense.isCoordinate(header.names[$0]) }
  }

  /// The figures that measure something. Codes and flags have few values, and a serial number only
  /// ascends.
  var measures: [Int] {
    figures.filter { column in
      let (heading, cells) = (header.names[column], sample.fields(in: column))
      let wholes = cells.compactMap { $0.whole }
      return Set(cells.map { $0.text }).count > min(Self.fewValues, cells.count) / 2
        && (!HeadingSense.isIncidental(heading) || HeadingSense.isAxis(heading))
        && (wholes.count < cells.count || wholes != wholes.sorted())
    }
  }

  /// Whether some dated drafts make no lines: they are of a list, and are mainly words or are scraps.
  func scatter(_ drafts: [Draft]) -> Bool {
    let own = drafts.filter { $0.plan.column == drafts[0].plan.column }
    let cells = Double(own.count) * Double(Set(own.flatMap { $0.keys + $0.missing }).count)
    let points = own.reduce(0) { $0 + $1.keys.count + $1.missing.count }
    let variedWords = header.names.indices.count {
      sample.kind(of: $0) == .text && Set(sample.fields(in: $0).map { $0.text }).count > 1
    }
    let isOfWords = measures.isEmpty || variedWords > max(Self.listColumns, measures.count)
    return isList && (own.count == 1 ? isOfWords : Double(points) < Self.leastFilled * cells)
  }

  /// Whether the first row is a second row of headings, as a survey's is: several columns that sort the
  /// rows have something there, and none has it again.
  var hasSubheadings: Bool {
    let top = sample.rows[sample.start]
    let filled = columns.filter { !top[$0].text.isEmpty }
    return filled.count >= Self.listColumns
      && filled.allSatisfy { column in
        sample.rows.count { $0[column].text == top[column].text } == 1
      }
  }

  /// Whether each row gives the status of one place in one year.
  var isPanel: Bool {
    !hasFigures && dates.map(header.role) == .year
      && header.names.indices.contains { header.role($0) == .name && $0 < dates ?? 0 }
  }

  /// Whether some rows, though they could be bars, are too many and too much alike or too wordy to be
  /// anything but a list.
  func outgrow(_ labels: [String]) -> Bool {
    labels.count > Self.mostBars
      && (columns.count >= Self.listColumns
        || (wordColumns >= Self.listColumns - 1 && Set(labels).count * 10 < labels.count * 9))
  }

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
      options.series.isEmpty, [nil, .bars, .shares].contains(options.kind),
      !all.contains(where: {
        // "Current?" over yes and no is no quote.
        (header.role($0) == .last ? sample.kind(of: $0) != .text : header.role($0)?.isPrice == true)
          || header.role($0) == .value
      })
    else { return nil }
    let worded = all.filter { sample.kind(of: $0) == .text && !header.names[$0].isEmpty }
    let numeric = all.filter {
      sample.kind(of: $0) == .number && header.isChartable($0, in: sample)
    }
    let isBare = numeric.allSatisfy { HeadingSense.isCoordinate(header.names[$0]) }
    let sorting = worded.filter { column in
      let cells = sample.fields(in: column).map { $0.text.squeezed }.filter { !$0.isEmpty }
      return cells.count * 2 > sample.data.count && !cells[0].includes("://")
        && Set(cells).count * Self.rowsPerValue <= cells.count * (isBare ? 2 : 1)
    }
    let asked = (options.x ?? options.column).map {
      (try? Layout.columns(called: $0, in: header)) ?? []
    }
    columns = Array(asked?.prefix(1) ?? sorting.prefix(Self.mostCounted))
    // A column that is asked for by its values is counted only if those are words.
    guard let first = columns.first,
      options.column == nil || (options.x == nil && sorting.contains(first))
    else { return nil }
    isAsked =
      options.column != nil
      || (options.x != nil && sorting.contains(first) && worded.count >= Self.listColumns - 1)
    let years = all.filter { column in
      Headings.words(of: header.names[column]).contains { Headings.role(of: $0) == .year }
        && sample.fields(in: column).allSatisfy {
          // A row that runs from one year to another is in no one year.
          $0.text.split { !$0.isNumber }.count { $0.count == 4 } == 1
        }
        && sample.kind(of: column) != .empty
    }
    dates = years.first ?? all.first { sample.kind(of: $0) == .date }
    wordColumns = worded.count
    figures = numeric.filter { !years.contains($0) }
    isList =
      options.x == nil
      && (columns.count >= Self.listColumns
        || worded.count >= max(Self.listColumns, min(figures.count + 1, Self.mostCounted)))
    (self.sample, self.header) = (sample, header)
  }
}
