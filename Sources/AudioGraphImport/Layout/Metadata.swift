import AudioGraphKit

/// What a file says about its data, outside the rows.
struct Metadata {
  var symbol: String?
  var name: String?
  var currency: String?
  /// Seconds that the exchange's clock is ahead of UTC.
  var offset: Int?
  /// How many days after the usual one its workbook starts to count days.
  var dayShift: Int = 0
  /// The first line above the header that reads as a title.
  private(set) var title: String?
  /// A line that gives the unit, such as "(Unit: %)".
  private(set) var unit: String?
  /// A line that gives a multiple for perhaps only some figures, as "In millions, except per share" does.
  private(set) var partUnit: String?

  mutating func note(key: String, value: String) {
    let value = value.printable
    guard !value.isEmpty, value.count <= 80 else { return }
    let word = key.lowercased().filter { $0.isLetter }
    switch Headings.role(of: key) {
    // "Code" is as often the status of a reply.
    case .symbol where word != "code": symbol = symbol ?? value
    case .name where value.contains(where: { $0.isLetter }): name = name ?? value
    case .currency: currency = currency ?? Currency.code(stated: value)
    case .unit: unit = unit ?? value
    case _ where ["title", "seriestitle"].contains(word): title = value
    default:
      guard ["gmtoffset", "utcoffset"].contains(word), let seconds = Int(value),
        seconds.magnitude <= 14 * 3600, seconds % 900 == 0
      else { return }
      offset = offset ?? seconds
    }
  }

  /// Notes a row from above the header: a title, a unit, or a pair such as "Symbol: ACME".
  mutating func note(_ row: StoredRow) {
    let cells = row.fields.map { $0.text.printable }.filter { !$0.isEmpty }
    // A unit may stand at the far end of a title's row.
    if cells.count == 2, cells[1].hasPrefix("("), Quantity(cells[1]).kind != nil {
      for cell in cells { note(StoredRow(place: row.place, fields: [Field(text: cell)])) }
      return
    }
    let parts = cells.prefix(4).flatMap { $0.split(separator: ":") }.map { $0.trimmed }
      .filter { !$0.isEmpty }
    if parts.count == 2 {
      let isBracketed = parts[0].hasPrefix("(") && parts[1].hasSuffix(")")
      note(key: parts[0], value: isBracketed ? String(parts[1].dropLast()) : parts[1])
    }
    guard cells.count == 1,
      parts.count == 1 || parts.first?.lowercased().hasPrefix("table") == true,
      let line = parts.last?.drop(while: "#/ ".contains).trimmed, line.count <= 80
    else { return }
    if Quantity.isOnlyUnit(line) {
      unit = unit ?? line
    } else if noteMultiple(in: line) {
      return
    } else if !row.isComment, !hasProse, Self.isTitle(line) {
      title = title ?? line
    } else if line.words.count > 3 {
      hasProse = true
    }
  }

  /// Notes a multiple that is set off in some words about the whole table, as in "Wales, £ million".
  /// Returns whether they start with it, and so are no title.
  @discardableResult mutating func noteMultiple(in line: String) -> Bool {
    let pieces = line.split { ",;:()[]".contains($0) }.map { $0.trimmed }.filter { !$0.isEmpty }
    let units = pieces.map { StatedUnit("(" + $0.lowercased() + ")") }
    guard
      let place = pieces.indices.first(where: {
        let own = units[$0]
        return Quantity.isOnlyUnit(pieces[$0])
          ? Quantity("(" + pieces[$0] + ")").multiple != nil
          : own.multiple != nil && own.subject.isEmpty
            && (own.currency != nil || $0 == 0 && pieces.count > 1)
      })
    else { return false }
    // With no currency, nothing shows which of several columns it is meant for.
    let isForAll =
      pieces.count == 1 || (units[place].currency ?? Quantity(pieces[place]).currency) != nil
    if isForAll, !pieces[(place + 1)...].contains(where: HeadingSense.isRate) {
      unit = unit ?? pieces[place]
    } else {
      partUnit = partUnit ?? line
    }
    return place == 0
  }

  /// Notes a unit that stands over the rows' names, unless they are numbers that it may be the unit of.
  mutating func note(corner: String, over labels: [String]) {
    guard labels.count(where: { $0.contains { $0.isNumber } }) * 2 < labels.count else { return }
    let last = String(corner.split(separator: "(").last?.prefix { $0 != ")" } ?? "")
    let stated = Quantity(last)
    if Quantity.isOnlyUnit(last), stated.multiple == nil,
      stated.kind == .percentage || stated.currency != nil
    {
      unit = unit ?? last
    } else {
      noteMultiple(in: corner)
    }
  }

  var withoutUnit: Metadata {
    var rest = self
    rest.unit = nil
    return rest
  }

  /// Whether a sentence has gone by, after which a short line is no title but more of the same.
  private var hasProse: Bool = false

  private static func isTitle(_ line: String) -> Bool {
    let words = Lexicon.keys(in: line)
    // "Price history" is the title of every such file, and so tells none from another.
    return line.words.count <= 10 && !line.hasSuffix(".")
      && !WordList.aboutFile.has(anyOf: words)
      && !words.allSatisfy(WordList.anyTitle.has) && line.count { $0.isLetter } * 2 > line.count
      && !line.hasPrefix("(") && !["as of", "from "].contains(where: line.lowercased().hasPrefix)
  }
}
