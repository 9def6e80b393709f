import AudioGraphKit

// What is told of a list: how many rows have each value of one column, and a little of the others.
extension Records {
  /// So many more columns of words are told, and so many sentences about other columns in all.
  private static let mostTold: (words: Int, all: Int) = (2, 4)
  private static let mostHeading: Int = 80
  private static let dated: Double = 0.9
  /// Where more rows than this leaves have no value, the counts of the rest may mislead.
  private static let filled: Double = 2 / 3

  /// Returns the counts, or nothing if all the rows are alike. `values` reads a column of figures,
  /// labelled by another or else by the rows' names.
  func series(
    of table: any Table, called title: String?, in language: Language, report: inout Report,
    values: (Int, Int?) -> Series?
  ) throws(ImportError) -> [Series] {
    var (tallies, rows) = (columns.map(Tally.init), 0)
    var years = Tally(column: dates ?? 0)
    let isPanel = isPanel
    var yearly: [[[Int]: Double]] = tallies.map { _ in [:] }
    var (fewest, isPastEnd) = (header.names.count, false)
    var notes: [Place] = []
    try table.scan(from: sample.start + (hasSubheadings ? 1 : 0)) { row in
      let cells = header.names.indices.count { !row[$0].isEmpty }
      // After a blank row, one with far less in it than any record is a note.
      isPastEnd = cells == 0 || (isPastEnd && rows > 0 && cells * 2 < fewest)
      if isPastEnd, cells > 0 { notes.append(row.place) }
      // Lists that were joined may each have kept their header.
      guard !isPastEnd, !(0...1).allSatisfy({ row[$0].text == header.names[$0] }) else {
        return true
      }
      (rows, fewest) = (rows + 1, min(fewest, cells))
      let year = dates.flatMap { HeadingSense.firstYear(in: row[$0].text) }
      if let year { years.add(String(year)) }
      for place in tallies.indices {
        let value = tallies[place].add(row[columns[place]].text.printable)
        if isPanel, let value, let year { yearly[place][[value, year], default: 0] += 1 }
      }
      return true
    }
    let varied = tallies.indices.filter {
      tallies[$0].labels.count > 1 && !(isPanel && header.role(columns[$0]) == .name)
    }
    // A status that every place keeps, such as its region, makes only level lines.
    let ranks = tallies.indices.map { place in
      [isPanel && Set(yearly[place].values).count <= tallies[place].labels.count ? 1 : 0]
        + [tallies[place].answered < Self.filled * Double(rows) ? 1 : 0]
        + rank(tallies[place], title) + [place]
    }
    let ordered = varied.sorted { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }
    guard let first = ordered.first else { return [] }
    // A name and its code have the same counts.
    let main = tallies[first]
    let others = ordered.dropFirst().map { tallies[$0] }.filter {
      isPanel || $0.counts.count < 3 || $0.counts != main.counts
    }
    note(
      Message("records-counted", ["heading": heading(main.column)]),
      choosingAmong: varied.map { columns[$0] }, in: &report)
    if let first = notes.first {
      report.warnings.append(.skippedRows(count: notes.count, first: first, .text))
    }
    report.columns = header.uses([main.column: (.label, .content)], in: sample)
    if isPanel, main.labels.count <= Self.fewValues, years.labels.count > 1 {
      return lines(of: main, counts: yearly[first], besides: others, in: language)
    }
    guard var series = try? Series(name: "", labels: main.labels, values: main.counts) else {
      return []
    }
    series.call(
      title,
      counting: Message("records-name", ["count": .count(rows), "heading": heading(main.column)]))
    series.keepTellingStars(among: main.labels)
    let blanks = rows - Int(main.counts.reduce(0, +))
    // Figures say more than flags do.
    let said =
      others.filter { $0.isTelling || measures.count < Self.mostTold.all }.compactMap(commonest)
      .prefix(measures.count < Self.mostTold.all ? Self.mostTold.words : 1)
      + span(of: years, among: rows)
    let measured = measures(named: title).prefix(Self.mostTold.all - said.count).compactMap {
      column -> (column: Int, sentence: Message)? in
      let grouped = main.labels.count > Self.fewValues ? nil : values(column, main.column)
      let sentence =
        grouped.flatMap { $0.contrast(under: heading(column)) }
        ?? values(column, nil)?.spread(under: heading(column))
      return sentence.map { (column: column, sentence: $0) }
    }
    let untold = figures.filter { column in !measured.contains { $0.column == column } }
    series.omissions =
      (blanks > 0 ? [Message("records-blank", ["count": .count(blanks)])] : []) + said
      + measured.map { $0.sentence }
      + (untold.isEmpty ? [] : [.omitted(columns: untold.map(header.heading))])
    return [series]
  }

  /// The lowest comes first: a column that tells rows apart, and of those one that the title names, and
  /// then one that makes a plain picture.
  private func rank(_ tally: Tally, _ title: String?) -> [Int] {
    let isNamed = !HeadingSense.stems(in: header.names[tally.column]).isDisjoint(
      with: HeadingSense.stems(in: title ?? ""))
    let isPlain = tally.labels.count <= Self.fewValues || tally.hasGiant
    return [tally.isUneven, tally.isTelling || isPanel || isNamed, isNamed, isPlain].map {
      $0 ? 0 : 1
    }
  }

  private func measures(named title: String?) -> [Int] {
    let all = measures
    // The last is often the outcome, or the total of the rest.
    let wanted =
      all.filter { HeadingSense.echoes(header.names[$0], title ?? "") } + all.prefix(1)
      + all.suffix(1) + all
    return wanted.enumerated().filter { wanted.firstIndex(of: $1) == $0 }.map { $1 }
  }

  /// Returns a line for each status, of how many places have it in each year.
  private func lines(
    of main: Tally, counts: [[Int]: Double], besides others: [Tally], in language: Language
  ) -> [Series] {
    let years = Set(counts.keys.map { $0[1] }).sorted()
    let domain = Domain(.instants(.year), keys: years.compactMap { Timestamp(year: $0)?.seconds })
    let headings = ([main] + others).map { header.heading($0.column).withoutSource }
    return main.labels.enumerated().map { value, label in
      let values = years.map { counts[[value, $0]] ?? 0 }
      var series = Series(name: label, kind: .quantity, domain: domain, values: values)
      (series.owner, series.column) = (label, header.names[main.column])
      series.topic = language.text(Message("records-yearly", ["heading": heading(main.column)]))
      series.omissions = others.isEmpty ? [] : [.omitted(columns: Array(headings.dropFirst()))]
      return series
    }
  }

  /// Reports the header, and which column sorts the rows if another could.
  func note(_ choice: Message, choosingAmong all: [Int], in report: inout Report) {
    report.header = header.place
    guard all.count > 1 else { return }
    report.warnings.append(
      Problem(
        choice, as: .note, remedy: Message("records-counted-remedy"), options: ["x"],
        values: all.map(header.heading)))
  }

  func heading(_ column: Int) -> Message {
    let name = header.names[column].withoutSource
    return .quoted(name, limit: name.wholeWords(within: Self.mostHeading).count)
  }

  private func commonest(in tally: Tally) -> Message? {
    let leaders = tally.leaders.prefix(2)
    let next = tally.labels.count > 2 ? leaders.dropFirst().first : nil
    return leaders.first.map {
      Message(
        "records-commonest",
        [
          "heading": heading(tally.column), "value": .quoted($0.label), "count": .count($0.count),
          "next": next.map { .quoted($0.label) }, "fewer": next.map { .count($0.count) },
        ])
    }
  }

  /// The years of the rows, if nearly all give theirs in full.
  private func span(of years: Tally, among rows: Int) -> [Message] {
    let all = years.labels.compactMap { Int($0) }
    guard let from = all.min(), let to = all.max(), from < to,
      years.counts.reduce(0, +) >= Self.dated * Double(rows)
    else { return [] }
    return [
      Message(
        "records-span",
        [
          "heading": heading(years.column), "from": .plain(from), "to": .plain(to),
          "peak": years.leaders.first.map { .text($0.label) },
        ])
    ]
  }
}
