import AudioGraphKit

/// Works out what separates the fields of a text.
enum DelimiterGuess {
  private static let rowsScored: Int = 40

  /// Returns the delimiter that a `sep=` line names, or else the one that makes the best table.
  static func best(for head: [UInt8]) -> Delimiter {
    let first = head.prefix { $0 != 0x0A && $0 != 0x0D }.filter { $0 != UInt8(ascii: "\"") }
    if first.count == 5, first.starts(with: "sep=".utf8), first[4] < 0x80 { return .byte(first[4]) }
    let inner = inner(of: head)
    let present: [Delimiter] = [.tab, .semicolon, .bar, .comma, .spaces].filter {
      if case .byte(let byte) = $0 { head.contains(byte) } else { head.contains(0x20) }
    }.filter { $0 != inner }
    var scores: [Double] = []
    // Spaces score 0.75 at most.
    for delimiter in present where delimiter != .spaces || scores.allSatisfy({ $0 < 0.75 }) {
      scores.append(score(delimiter, head))
    }
    // With none, each line is one field, as in a bare column of numbers.
    guard let top = scores.max(), top > 0 else { return .tab }
    return zip(present, scores).first { $0.1 >= top - 0.02 }?.0 ?? .comma
  }

  /// Scores how many rows have the usual width and cells that can be read.
  private static func score(_ delimiter: Delimiter, _ head: [UInt8]) -> Double {
    var rows: [StoredRow] = []
    // The last rows are furthest from any preamble; an error here is met again when reading.
    var start = head.count
    for _ in 0..<rowsScored { start = head[..<start].lastIndex(of: 0x0A) ?? 0 }
    let tail = start > 0 && head[start...].count { $0 == 0x22 } % 2 == 0 ? start + 1 : 0
    let text = MemorySource(bytes: Array(head[tail...]))
    do {
      try DelimitedTable(text: text, delimiter: delimiter).scan {
        let row = StoredRow($0)
        if !row.isBlank, !row.isComment { rows.append(row) }
        return rows.count < 200
      }
    } catch {
      // Only the true delimiter makes so many fields, and reading with it names the limit.
      if error.problem.cause == Problem.limit(.columns).cause {
        return delimiter == .spaces ? 0.05 : 2
      }
    }
    // A table of years may start with many that are empty.
    let filled = rows.map { $0.fields.filter { !$0.text.isEmpty }.prefix(12) }
    let kinds = filled.map { $0.map(CellKind.init) }
    let data = rows.indices.filter { kinds[$0].contains { $0 == .number || $0 == .date } }
    let counted = data.isEmpty ? Array(rows.indices) : data
    guard let width = counted.map({ rows[$0].fields.count }).mostCommon, width > 1 else { return 0 }
    let regular = counted.filter { rows[$0].fields.count == width }
    guard !data.isEmpty else {
      // A regular table of words beats the ragged one that its spaces make around a stray number.
      let share = width > 2 ? Double(regular.count) / Double(rows.count) / 2 : 0
      return delimiter == .spaces ? 0 : max(0.01, share)
    }
    if delimiter == .comma, width <= 5, isOneColumn(rows) { return 0 }
    let cells = regular.flatMap { row in zip(filled[row], kinds[row]) }
    // Text that holds another delimiter is a sign of splitting in the wrong place.
    let unsplit = cells.count { field, kind in
      kind == .text && field.text.utf8.contains { "\t;|".utf8.contains($0) }
    }
    let readable = cells.count { $1 != .text }
    let quality = 1 + (Double(readable) / 4 - Double(unsplit)) / Double(cells.count)
    return Double(regular.count) / Double(rows.count) * quality * (delimiter == .spaces ? 0.6 : 1)
  }

  /// Returns the one of commas and spaces that the headings show to be part of the cells, as in
  /// "Jan 1,200" and "Mon,7h 20m".
  private static func inner(of head: [UInt8]) -> Delimiter? {
    let lines = head.split(maxSplits: rowsScored) { $0 == 0x0A || $0 == 0x0D }.prefix(rowsScored)
      .map {
        String(decoding: $0, as: UTF8.self).words
      }.filter { !$0.isEmpty }
    func isParted(_ line: [String]) -> Bool {
      line.contains { $0.dropLast().contains(",") && CellKind(Field(text: $0)) != .number }
    }
    if let start = lines.firstIndex(where: isParted) {
      let isHeading = !lines[start].contains { CellKind(Field(text: $0)) == .number }
      return isHeading && start + 1 < lines.count && lines[start...].allSatisfy(isParted)
        ? .spaces : nil
    }
    // "Week 1,200" may be the first of some weeks, under a title.
    let areNamed = Set(lines.map { $0.dropLast() }).count == lines.count
    return lines.first?.joined().contains(",") == false && areNamed
      && !lines.joined().contains { $0.last == "," }
      && lines.dropFirst().allSatisfy {
        Field(text: $0[$0.count - 1]).withCell(NumberText.init)?.value(.point) != nil
      } ? .comma : nil
  }

  /// Whether rows such as "12,5" stand under a heading that has no comma, or all are one number
  /// with its thousands marked, as "1,234.50" and "1.234,50" are.
  private static func isOneColumn(_ rows: [StoredRow]) -> Bool {
    let numbers = rows.map {
      Field(text: $0.fields.map { $0.text }.joined(separator: ",")).withCell(NumberText.init)
    }
    func allRead(with mark: DecimalMark) -> Bool { numbers.allSatisfy { $0?.value(mark) != nil } }
    guard rows[0].fields.count > 1 else {
      return numbers.dropFirst().allSatisfy { $0?.value(.point) ?? $0?.value(.comma) != nil }
    }
    // A first field that counts up in even steps is a column of its own.
    let firsts = rows.compactMap { Int32($0[0].text) }.map { Int($0) }
    let steps = Set(zip(firsts, firsts.dropFirst()).map { $1 - $0 })
    if firsts.count == rows.count, steps.count == 1, steps != [0] { return false }
    return allRead(with: .point)
      || (allRead(with: .comma) && rows.contains { $0[0].text.contains(".") })
  }
}

extension StoredRow {
  var isComment: Bool {
    let text = self[0].text.utf8
    guard ["#", "//", "```"].contains(where: { text.starts(with: $0.utf8) }) else { return false }
    // A spreadsheet's error, its row of hashes and a rank such as "#1" are cells, not comments.
    let (rest, first) = (self[0].text.dropFirst(), self[0].text)
    let isError =
      first == "#N/A"
      || (first.last == "!" && !first.contains(where: { $0.isLowercase }) && !first.contains(" "))
    let isRank = rest.first?.isNumber == true && CellKind(Field(text: String(rest))) != .date
    return !isError
      && !(fields.count > 1 && (isRank || (rest.count > 2 && rest.allSatisfy { $0 == "#" })))
  }
}

extension Sequence where Element: Hashable {
  /// The element that occurs most, the one that comes first on a tie.
  var mostCommon: Element? {
    var counts: [Element: Int] = [:]
    for element in self { counts[element, default: 0] += 1 }
    let most = counts.values.max()
    return first { counts[$0] == most }
  }
}
