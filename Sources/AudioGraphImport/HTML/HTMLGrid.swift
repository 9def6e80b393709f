import AudioGraphKit

/// One table of a page, with its spans spread out and its rows of headings joined into one.
struct HTMLGrid {
  /// A cell, as it covers one column of one row.
  private struct Slot {
    let text: String
    let column: Int
    let rows: Range<Int>
    let isHeading: Bool

    var isNumber: Bool { CellKind(Field(text: text)) == .number }
  }

  private var slots: [[Slot?]] = []
  let notes: SheetNotes = SheetNotes()

  /// `room` is how much more the page's spans may spread, since they are a kind of packing.
  init(_ table: HTMLNode, room: inout Int) throws(ImportError) {
    let parts = table.children
    // A browser shows the head first and the foot last, wherever they are written.
    for kind in ["thead", "tbody", "tfoot"] {
      for part in parts where part.name == kind {
        let rows = part.children.filter { $0.name == "tr" }
        let end = slots.count + rows.count
        for (index, row) in rows.enumerated() {
          try add(row, isHead: kind == "thead", after: index == 0 ? [] : slots.last, end, &room)
          let isHidden = (row.isHidden || part.isHidden) && !texts(slots.count - 1).isEmpty
          notes.hiddenRows.add(isHidden ? 1 : 0, at: slots.count)
        }
      }
    }
  }

  /// No span reaches past `end`, where its group of rows ends.
  private mutating func add(
    _ row: HTMLNode, isHead: Bool, after above: [Slot?]?, _ end: Int, _ room: inout Int
  ) throws(ImportError) {
    let index = slots.count
    var line = (above ?? []).map { $0?.rows.contains(index) == true ? $0 : nil }
    var column = 0
    for cell in row.children where cell.name == "td" || cell.name == "th" {
      while column < line.count, line[column] != nil { column += 1 }
      let across = (cell["colspan"].flatMap { Int($0.trimmed) } ?? 1).clamped(to: 1...1000)
      let down = (cell["rowspan"].flatMap { Int($0.trimmed) } ?? 1).clamped(to: -1...end - index)
      guard column + across <= Limits.columns else {
        throw ImportError(.limit(.columns), at: Place(unit: .row, number: index + 1))
      }
      let slot = Slot(
        text: cell.shownText, column: column,
        rows: index..<(down == 0 ? end : index + max(down, 1)),
        isHeading: isHead || cell.name == "th")
      while line.count < column + across { line.append(nil) }
      for covered in column..<column + across { line[covered] = slot }
      column += across
    }
    while let last = line.last, last == nil { line.removeLast() }
    for slot in line {
      room -= 16 + (slot?.text.utf8.count ?? 0)
      guard room >= 0 else { throw ImportError(.markupSize) }
    }
    slots.append(line)
  }

  /// The cells that begin in a row and hold something.
  private func texts(_ row: Int) -> [Slot] {
    slots[row].enumerated().compactMap { column, slot in
      slot.flatMap { $0.column == column && $0.rows.first == row && !$0.text.isEmpty ? $0 : nil }
    }
  }

  /// Whether it has figures, and does not only lay out a page or a message.
  var holdsData: Bool {
    let rows = slots.indices.dropFirst(header.upperBound).lazy.map(texts)
    let least = header.isEmpty ? 2 : 1
    return rows.filter { $0.contains { $0.isNumber } }.prefix(least).count == least
  }

  /// The rows of headings, below any title that is one cell across the whole table.
  private var header: Range<Int> {
    let width = slots.map { $0.count }.max() ?? 0
    let start = slots.indices.first { row in
      !texts(row).isEmpty && (width == 1 || slots[row].contains { $0?.column != 0 })
    }
    guard let start else { return 0..<0 }
    let marked = (start..<slots.count).prefix { row in
      let cells = texts(row)
      // Under the headings, a cell across the whole table begins a section.
      return cells.allSatisfy { $0.isHeading } && (row == start || hasSpan(row - 1))
        && (width == 1 || slots[row].contains { $0?.column != 0 })
    }
    guard marked.isEmpty else { return start..<start + marked.count }
    // A spreadsheet saved as a page marks no headings, but its spans show them.
    guard hasSpan(start), start + 1 < slots.count,
      !texts(start + 1).contains(where: { $0.isNumber })
    else { return 0..<0 }
    return start..<start + 2
  }

  private func hasSpan(_ row: Int) -> Bool {
    slots[row].enumerated().contains { column, slot in
      slot.map { $0.column < column || $0.rows.upperBound > row + 1 } ?? false
    }
  }

  var rows: [StoredRow] {
    let header = header
    return slots.indices.compactMap { row in
      guard !header.dropLast().contains(row) else { return nil }
      let texts = row == header.last ? headings(header) : values(row)
      return StoredRow(
        place: Place(unit: .row, number: row + 1), fields: texts.map { Field(text: $0) })
    }
  }

  /// "ACME" over "Open" and "Close" makes "ACME Open" and "ACME Close".
  private func headings(_ header: Range<Int>) -> [String] {
    (0..<(slots[header].map { $0.count }.max() ?? 0)).map { column in
      header.compactMap { row in
        (column < slots[row].count ? slots[row][column] : nil).flatMap {
          max($0.rows.lowerBound, header.lowerBound) == row && !$0.text.isEmpty ? $0.text : nil
        }
      }.joined(separator: " ")
    }
  }

  /// A label serves every row that it spans, but a figure must count only once.
  private func values(_ row: Int) -> [String] {
    slots[row].enumerated().map { column, slot in
      guard let slot, slot.column == column,
        slot.rows.first == row || slot.isHeading || column == 0 || !slot.isNumber
      else { return "" }
      return slot.text
    }
  }
}
