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
  /// Quotes a unit that may be that of only some figures, since accounts have rows of shops and of pence too.
  private(set) var looseUnit: Message?

  private static let longestLine: Int = 80

  mutating func note(key: String, value: String) {
    let value = value.printable
    guard !value.isEmpty, value.count <= 80 else { return }
    let word = key.lowercased().filter { $0.isLetter }
    switch Headings.role(of: key) {
    // "Code" is as often the status of a reply.
    case .symbol where word != "code": symbol = symbol ?? value
    case .name where value.contains(where: { $0.isLetter }): name = name ?? value
    case .currency: currency = currency ?? Currency.code(stated: value)
    case .unit:
      if UnitWords(value).isRescaled { quote(value) }
      unit = unit ?? value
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
    // A title that was typed without quotes is split at its comma, as "Exports, £bn" and "per 1,000" are.
    if cells.count == 2, !row[1].text.isEmpty, Headings.role(of: cells[0]) == nil,
      !cells[0].contains(":"), !WordList.multiplier.has(Lexicon.key(cells[0]))
    {
      let isNumber = cells[0].last?.isNumber == true && cells[1].hasPrefix("000 ")
      if isNumber || StatedUnit("(\(cells[1]))").multiple != nil || Quantity.isOnlyUnit(cells[1]),
        Self.isTitle(cells[0])
      {
        let line = cells.joined(separator: isNumber ? "," : ", ")
        return note(StoredRow(place: row.place, fields: [Field(text: line)]))
      }
    }
    let parts = cells.prefix(4).flatMap { $0.split(separator: ":") }.map { $0.trimmed }
      .filter { !$0.isEmpty }
    if parts.count == 2 {
      let isBracketed = parts[0].hasPrefix("(") && parts[1].hasSuffix(")")
      note(key: parts[0], value: isBracketed ? String(parts[1].dropLast()) : parts[1])
    }
    guard cells.count == 1,
      parts.count == 1 || parts.first?.lowercased().hasPrefix("table") == true,
      let line = parts.last?.drop(while: "#/ ".contains).trimmed, line.count <= Self.longestLine
    else { return }
    if UnitWords(line).isRescaled { quote(line) }
    let stated = StatedUnit("(" + line.lowercased() + ")")
    if Quantity.isOnlyUnit(line)
      || (stated.multiple != nil && stated.currency != nil && stated.subject.isEmpty)
    {
      unit = unit ?? line
      return
    }
    let units = Self.units(in: line)
    if units.contains(where: { $0.multiple != nil }) { quote(line) }
    guard units.first?.multiple == nil || units.first?.subject.isEmpty == false else { return }
    if !row.isComment, !hasProse, Self.isTitle(line) {
      title = title ?? line
    } else if line.words.count > 3 {
      hasProse = true
    }
  }

  /// Notes a unit that stands over the rows' names, or a multiple that is given under the table.
  mutating func note(corner: String, footnotes: [String]) {
    let last = corner.split(separator: "(").last?.prefix { $0 != ")" } ?? ""
    if Self.units(in: corner).contains(where: { $0.multiple != nil }) || last == "%"
      || (corner.count < 3 && Currency.code(for: corner) != nil)
    {
      quote(corner)
    }
    for note in footnotes where Self.units(in: note).contains(where: { $0.multiple != nil }) {
      quote(note, isBelow: true)
    }
  }

  private mutating func quote(_ line: String, isBelow: Bool = false) {
    guard looseUnit == nil, line.count <= Self.longestLine else { return }
    let unit = Message.quoted(line, limit: line.count)
    looseUnit =
      isBelow
      ? Message("import-footnote", ["unit": unit]) : Message("import-corner", ["unit": unit])
  }

  private static func units(in line: String) -> [StatedUnit] {
    line.split { ",;:()[]".contains($0) }.map { StatedUnit($0.trimmed) }
  }

  var withoutUnit: Metadata {
    var rest = self
    if unit == nil { rest.title = nil }
    rest.unit = nil
    return rest
  }

  /// Whether a sentence has gone by, after which a short line is no title but more of the same.
  private var hasProse: Bool = false

  private static func isTitle(_ line: String) -> Bool {
    let words = Lexicon.keys(in: line)
    // "Price history" is the title of every such file, and so tells none from another.
    return line.words.count <= 10 && !line.hasSuffix(".")
      && !WordList.aboutFile.has(anyOf: words) && !WordList.footnote.has(words.first ?? "")
      && !words.allSatisfy(WordList.anyTitle.has) && line.count { $0.isLetter } * 2 > line.count
      && !line.hasPrefix("(") && !["as of", "from "].contains(where: line.lowercased().hasPrefix)
  }
}
