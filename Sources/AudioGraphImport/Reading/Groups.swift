import AudioGraphKit

/// The drafts of a table: one for each column of values and, in a long table, each set of labels.
struct Groups {
  private(set) var drafts: [Draft] = []
  private let layout: Layout
  private let columns: [Int]
  private let capacity: Int
  /// Each spelling is looked up as it is, so that only a new one need be squeezed.
  private var bySpelling: [[UInt8]: [Draft]] = [:]
  private var byName: [String: [Draft]] = [:]
  private var current: (spelling: [UInt8], drafts: [Draft])?
  private var spelling: [UInt8] = []

  init(_ layout: Layout, expectedRows: Int) {
    (self.layout, columns) = (layout, layout.groupColumns)
    capacity = layout.group == nil && layout.plans.count <= 2 ? expectedRows : 0
  }

  @inline(__always) mutating func drafts(for row: Row) throws(ImportError) -> [Draft] {
    spelling.removeAll(keepingCapacity: true)
    for column in columns {
      // A region has a name but no code.
      spelling +=
        (row[column].isEmpty ? layout.nameColumn.map { row[$0] } ?? .empty : row[column]).bytes
      spelling.append(0)
    }
    if let current, spelling == current.spelling { return current.drafts }
    let found = if let known = bySpelling[spelling] { known } else { try open(row) }
    current = (Array(spelling[...]), found)
    return found
  }

  private mutating func open(_ row: Row) throws(ImportError) -> [Draft] {
    guard drafts.count < Limits.series else { throw ImportError(.limit(.series)) }
    func text(_ column: Int?) -> String? {
      guard let column, !row[column].isEmpty else { return nil }
      let text = String(row[column].text.printable.drop { $0 == "'" })
      // "3" is no name, but "Store 3" is.
      let isNumbered =
        layout.sample.kind(of: column) == .number
        && ![.symbol, .name].contains(layout.header.role(column))
      return isNumbered
        ? "\(layout.header.names[column]) \(text)".trimmed : text.isEmpty ? nil : text
    }
    let name = spelling.split(separator: 0).map { String(decoding: $0, as: UTF8.self).squeezed }
      .joined(separator: "\n")
    let found = byName[name] ?? layout.plans.map { Draft($0, capacity: capacity) }
    if byName.updateValue(found, forKey: name) == nil {
      drafts += found
      for draft in found {
        if layout.group != nil || layout.horizontal.isDated {
          (draft.symbol, draft.name) = (text(layout.group), text(layout.nameColumn))
        }
        draft.unit = text(layout.unitColumn) ?? layout.units[draft.plan.column]
        draft.labels = layout.subgroups.compactMap(text)
        draft.currency = text(layout.currencyColumn).flatMap(Currency.code(stated:))
      }
    } else if let symbol = text(layout.group), SeriesBuilder.ticker(symbol) != nil,
      layout.group.map(layout.header.role) == .symbol
    {
      for draft in found { draft.symbol = symbol }
    }
    bySpelling[spelling] = found
    return found
  }

  /// Returns the fewest columns that tell apart the rows with one date or label, or
  /// nothing if none do.
  static func labelColumns(of table: any Table, from start: Int, _ layout: Layout)
    throws(ImportError) -> [Int]
  {
    let candidates = Array(layout.labelColumns.prefix(24))
    let fixed = layout.groupColumns
    var cells = [[Int32]](repeating: [], count: candidates.count + 2)
    var names = [[String: Int32]](repeating: [:], count: cells.count)
    try table.scan(from: start) { row in
      guard layout.plans.contains(where: { !row[$0.column].isEmpty }) else { return true }
      let lists = candidates.map { [$0] } + [fixed, layout.horizontal.columns]
      for (index, list) in lists.enumerated() {
        let name = list.map { row[$0].text.squeezed }.joined(separator: "\n")
        let number = names[index][name] ?? Int32(names[index].count)
        names[index][name] = number
        cells[index].append(number)
      }
      return true
    }
    let (own, x, rows) = (candidates.count, candidates.count + 1, cells[0].count)
    func distinct(_ chosen: [Int]) -> Int {
      Set(
        (0..<rows).lazy.map { row in
          chosen.reduce(Int64(0)) { $0 &* 0x100_0000_01B3 &+ Int64(cells[$1][row]) }
        }
      ).count
    }
    // A name on its group's first row holds for the rest, unless that makes rows alike.
    for index in cells.indices {
      guard let blank = names[index][""] else { continue }
      let (plain, before) = (cells[index], distinct(Array(cells.indices)))
      for row in plain.indices.dropFirst() where plain[row] == blank {
        cells[index][row] = cells[index][row - 1]
      }
      if distinct(Array(cells.indices)) < before { cells[index] = plain }
    }
    // A note that differs on every row tells them all apart, but is the name of no series.
    var chosen = candidates.indices.filter {
      names[$0].count > 1 && names[$0].count * 2 <= rows + 2
    }
    let most = distinct(chosen + [own, x])
    // Of a name and its number, code or unit, the name stays.
    func rank(_ index: Int) -> (Int, Int, Int) {
      (
        layout.sample.kind(of: candidates[index]) == .text && candidates[index] != layout.unitColumn
          ? 0 : 1, names[index].count,
        -names[index].keys.reduce(0) { $0 + $1.count }
      )
    }
    for index in chosen.sorted(by: { rank($0) > rank($1) })
    where distinct(chosen.filter { $0 != index } + [own, x]) == most {
      chosen.removeAll { $0 == index }
    }
    let series = distinct(chosen + [own])
    // Only a table that has most of its cells shows that numbers or categories part it. Words part
    // an ordered one if they leave lines, and not a point or two each.
    let areWords = chosen.allSatisfy { layout.sample.kind(of: candidates[$0]) == .text }
    let isFull =
      (layout.horizontal.isOrdered && areWords && series * 3 <= rows)
      || Int64(series) * Int64(names[x].count) * 2 <= rows * 3
    if most * 10 >= rows * 9 && series * 3 <= rows * 2 && isFull {
      return chosen.map { candidates[$0] }
    }
    // Places with a year or two each make no lines, but are still whose the values are.
    guard layout.horizontal.isDated, layout.plans[0].role == .value, layout.recordNames == nil
    else { return [] }
    let places = candidates.indices.first {
      layout.sample.kind(of: candidates[$0]) == .text && distinct([$0, own, x]) == rows
    }
    return places.map { [candidates[$0]] } ?? []
  }
}

extension String {
  /// The text as names are compared: without case or spaces.
  var squeezed: String { lowercased().filter { !$0.isWhitespace } }
}
