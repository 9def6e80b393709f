import AudioGraphKit

/// Recognizes the notes under a table, by a form that its own labels do not have.
struct Notes {
  private enum Form { case plain, marked, keyed, prose }

  /// The forms that the table's labels have too, as "1) Yes" and "Q1: Price" may.
  private let usual: [Form]
  /// Whether the values lie on both sides of the years, so that one among those is no sign of a note.
  private let spansYears: Bool

  private static let leastProseWords: Int = 5
  private static let longestName: Int = 40
  private static let years: ClosedRange<Int> = 1900...2100

  /// `rows` are those with a number.
  init(under rows: [StoredRow]) {
    let forms = rows.map { Self.form(of: $0[0].text) }
    let values = rows.compactMap { Double($0[1].text) }
    spansYears =
      values.contains { $0 < Double(Self.years.lowerBound) }
      && values.contains { $0 > Double(Self.years.upperBound) }
    usual = [Form.marked, .keyed, .prose].filter { form in
      forms.count { $0 == form } * 3 > forms.count || forms.first == form
    }
  }

  /// A note has no number, unless a comma has split off its year, as in "Source: ONS, 2024".
  func include(_ row: StoredRow) -> Bool {
    let numbers = row.fields.dropFirst().filter { CellKind($0) == .number }
    let isFigureless =
      numbers.count <= 1 && numbers.allSatisfy { Int($0.text).map(Self.years.contains) == true }
    if Self.isSampleSize(row[0].text)
      || (isFigureless
        && WordList.footnote.has(Lexicon.keys(in: row[0].text.prefix(Self.longestName)).joined()))
    {
      return true
    }
    let form = Self.form(of: row[0].text)
    if form == .keyed, !usual.contains(form), Self.isFootnoteKey(row[0].text) { return true }
    guard form != .plain, !usual.contains(form), CellKind(row[0]) != .date, isFigureless else {
      return false
    }
    // A long label with no value is only a missing one.
    if numbers.isEmpty { return form != .prose }
    return !spansYears
      || (form != .prose && WordList.footnote.has(Lexicon.keys(in: row[0].text).first ?? ""))
  }

  /// Whether a label starts as "Source: ONS" does. Any comma in the rest may have split off a number.
  static func isFootnoteKey(_ label: String) -> Bool {
    label.contains(":") && WordList.footnote.has(Lexicon.key(label.prefix { $0 != ":" }))
      && label.last != ":"
  }

  /// Whether a label is that of how many were asked, which is no answer.
  static func isSampleSize(_ label: String) -> Bool {
    label.utf8.count <= longestName
      && WordList.sampleSize.has(Lexicon.keys(in: label.prefix { $0 != "(" }).joined())
  }

  /// Returns where the notes at the foot of some rows begin, if there are any.
  func start(in rows: [StoredRow]) -> Int? {
    var (start, isNumbered): (Int?, Bool) = (nil, false)
    for (index, row) in rows.enumerated().reversed() {
      if include(row) || (row.isBlank && isNumbered) {
        start = index
      } else if Self.isNumbered(row) {
        isNumbered = true
      } else if row.fields.contains(where: { CellKind($0) == .number }) {
        return start
      }
    }
    return nil
  }

  /// Whether a row is like "1, Provisional", which is a note if it follows the data's end.
  static func isNumbered(_ row: StoredRow) -> Bool {
    row[0].text.count <= 2 && UInt8(row[0].text) != nil && CellKind(row[1]) == .text
      && !row.fields.dropFirst().contains { CellKind($0) == .number }
  }

  private static func form(of label: String) -> Form {
    let words = label.words
    guard let first = words.first else { return .plain }
    let core = first.filter { !"()[]./".contains($0) }
    let isReference =
      core.count <= 2 && (UInt8(core) != nil || (core.count == 1 && first.hasSuffix(")")))
    if "*†‡©¹²³⁴⁵".contains(first.first ?? " ") || (isReference && words.count > 1) {
      return .marked
    }
    if words.prefix(3).contains(where: { $0.hasSuffix(":") }) { return .keyed }
    return words.count >= leastProseWords ? .prose : .plain
  }
}

extension StoredRow {
  /// Whether it is a line drawn in dashes, as under the headings of a printed table.
  var isRule: Bool {
    // One dash is a missing value, unless each column has one.
    fields.allSatisfy { $0.text.allSatisfy("-=_:+ –—─".contains) }
      && fields.reduce(0) { $0 + $1.text.count }
        > (fields.count > 1 && !fields.contains { $0.text.isEmpty } ? 1 : 3)
  }
}
