import AudioGraphKit

/// A column that may call some rows forecasts or estimates.
final class StatusColumn {
  private enum Style {
    /// "Forecast" or "Bank projection".
    case words(isBesideActual: Bool)
    /// A for actual, and then E, F or P, under a heading such as Status. Grades look the same.
    case letters
    /// Yes or 1, under a heading such as "is_forecast".
    case ticks(Flag)
  }

  /// Shorter words come by chance in codes. "Budget" and "Plan" name many things, but not beside "Actual".
  private static let shortest: (besideActual: Int, other: Int) = (4, 7)
  /// A longer cell is a note, which may only mention a forecast.
  private static let mostBytes: Int = 24

  private static let mostKnown: Int = 1000

  let column: Int
  private let style: Style
  /// A few spellings come again and again.
  private var known: [[UInt8]: Flag?] = [:]

  init?(_ column: Int, _ sample: Sample, _ header: Header) {
    let cells = Set(sample.fields(in: column).map { Lexicon.key($0.text) })
    // "Above forecast" says something else of a row than "Is forecast" does.
    let heading = Lexicon.keys(in: header.names[column])
    let subject = heading.filter { !WordList.status.has($0) }
    self.column = column
    if subject.count == 1, let flag = Self.flag(in: subject[0], isBesideActual: true),
      !cells.isEmpty,
      cells.allSatisfy({ WordList.yesOrNo.has($0) || ["0", "1"].contains($0) })
    {
      style = .ticks(flag)
    } else if ![.text, .empty].contains(sample.kind(of: column)) || header.readings[column] != nil {
      return nil
    } else if cells.contains("a"), cells.union(subject).isSubset(of: ["a", "e", "f", "p"]) {
      style = .letters
    } else {
      style = .words(isBesideActual: cells.contains(where: WordList.actual.has))
    }
  }

  var isTicked: Bool { if case .ticks = style { true } else { false } }

  func flag(of row: Row) -> Flag? {
    guard (1...Self.mostBytes).contains(row[column].bytes.count) else { return nil }
    let spelling = Array(row[column].bytes)
    if let flag = known[spelling] { return flag }
    let flag = read(row[column].text)
    if known.count < Self.mostKnown { known[spelling] = .some(flag) }
    return flag
  }

  private func read(_ text: String) -> Flag? {
    switch style {
    case .words(let isBesideActual): return Self.flag(in: text, isBesideActual: isBesideActual)
    case .letters: return text.count == 1 && text.folded != "a" ? Flag(text: text) : nil
    case .ticks(let flag): return ["1", "y", "yes", "true"].contains(text.folded) ? flag : nil
    }
  }

  private static func flag(in text: String, isBesideActual: Bool) -> Flag? {
    let words = Lexicon.keys(in: text)
    let least = isBesideActual && words.count == 1 ? shortest.besideActual : shortest.other
    return words.filter { $0.count >= least }
      .map { Flag(text: $0) }.first { [.forecast, .estimate, .provisional].contains($0.meaning) }
  }
}

extension Layout {
  var statusColumns: [StatusColumn] {
    guard plans[0].role?.isPrice != true, horizontal.isDated else { return [] }
    let used = horizontal.columns + groupColumns + plans.map { $0.column }
    return header.names.indices.filter { !used.contains($0) }.compactMap {
      StatusColumn($0, sample, header)
    }
  }
}
