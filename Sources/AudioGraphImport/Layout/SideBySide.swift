import AudioGraphKit

/// Some columns of a table, as a table of their own.
final class ColumnWindow: Table {
  let whole: any Table
  let columns: Range<Int>
  /// The heading of its first column, if that is of numbers that the rest are measured along.
  let axis: String?
  var isSparse: Bool { whole.isSparse }

  init(whole: any Table, columns: Range<Int>, axis: String?) {
    (self.whole, self.columns, self.axis) = (whole, columns, axis)
  }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    try whole.scan { row throws(ImportError) in
      let cells = UnsafeBufferPointer(rebasing: row.cells[columns.clamped(to: row.cells.indices)])
      return try visit(Row(place: row.place, cells: cells, flaw: row.flaw))
    }
  }

  /// Returns a window for each date column, where several with one heading each lead some values. So too
  /// for lists of different names, each before values of one heading, as pay and deductions are, and for
  /// curves that each have their own x.
  static func sideBySide(in table: any Table, _ sample: Sample, _ header: Header) -> [ColumnWindow]
  {
    func letters(_ column: Int) -> String {
      header.names[column].filter { $0.isLetter }.lowercased()
    }
    let dates = header.names.indices.filter { sample.kind(of: $0) == .date }
    let lists = header.names.indices.dropLast().filter { column in
      guard dates.isEmpty, sample.kind(of: column) == .text, sample.kind(of: column + 1) == .number
      else { return false }
      let names = sample.fields(in: column).map { $0.text }
      return Set(names).count == names.count && (column == 0 || !sample.shareWords(0, column))
    }
    let lead = header.names.firstIndex { !$0.isEmpty } ?? 0
    let areCurves =
      sample.kinds.allSatisfy { $0 == .number || $0 == .empty } && sample.kind(of: lead) == .number
      && header.role(lead) == nil && Column(sample.numbers(in: lead)).followsOn()
    let starts: [Int] =
      if header.place == nil {
        []
      } else if !dates.isEmpty {
        dates.filter { letters($0) == letters(dates[0]) }
      } else if areCurves {
        header.names.indices.filter {
          header.names[$0] == header.names[lead] || [$0, lead].map(letters) == ["x", "x"]
        }
      } else {
        lists.filter { lists[0] == 0 && header.names[$0 + 1] == header.names[1] }
      }
    let spans = zip(starts, starts.dropFirst() + [header.names.count]).map { $0..<$1 }
    guard spans.count > 1,
      spans.allSatisfy({ $0.dropFirst().contains { sample.kind(of: $0) == .number } })
    else { return [] }
    return spans.map {
      ColumnWindow(whole: table, columns: $0, axis: areCurves ? header.names[$0.lowerBound] : nil)
    }
  }
}

extension TableReader {
  /// Reads tables that stand side by side, each with its own dates or names.
  mutating func read(sideBySide windows: [ColumnWindow]) throws(ImportError) -> [Series] {
    var (fresh, all) = (self, [Series]())
    fresh.options.series = []
    var (absent, names): (ImportError?, [String]) = (nil, [])
    for window in windows {
      var part = fresh
      part.options.x = window.axis
      do {
        all += try part.read(window)
      } catch {
        guard error.cause == .unknownName else { throw error }
        absent = error
        continue
      }
      let (own, list) = (all[names.count...], part.report.columns.first { $0.role == .label }?.name)
      names += own.map { own.count == 1 ? list ?? "" : (list ?? "") + " " + $0.name }
      let columns = part.report.columns.map {
        Report.ColumnUse(
          number: $0.number + window.columns.lowerBound, name: $0.name, role: $0.role,
          reason: $0.reason)
      }
      let warnings = report.warnings + part.report.warnings.filter { !report.warnings.contains($0) }
      part.report.columns = report.columns + columns
      report = part.report
      report.warnings = warnings
    }
    if all.isEmpty, let absent { throw absent }
    if Set(all.map({ $0.name })).count < all.count {
      for index in all.indices {
        let name = Set(names).count == all.count ? names[index] : nil
        (all[index].name, all[index].symbol) = (name ?? "\(all[index].name) \(index + 1)", nil)
      }
    }
    return all
  }
}
