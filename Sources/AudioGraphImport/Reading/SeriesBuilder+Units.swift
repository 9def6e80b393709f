import AudioGraphKit

// Which columns a stated unit is of, and what is said where none is taken.
extension SeriesBuilder {
  /// Whether a unit is that of what is bought, as kg is in "Price (kg)", or in a column beside a cost.
  func isForEach(_ unit: String?, under heading: String) -> Bool {
    guard let unit, !unit.lowercased().includes("point") else { return false }
    let (keys, own) = (Lexicon.keys(in: heading), Quantity(heading))
    return keys.contains { [.price, .close].contains(Headings.role(of: $0)) }
      || (own.unit == nil && (own.currency != nil || keys.contains("cost")))
  }

  /// The other columns, where a title with the only unit is one column's heading.
  var columnsOutsideTitle: [Int] {
    let (metadata, read) = (layout.header.metadata, layout.plans.map { $0.column })
    guard metadata.unit == nil, let subject = metadata.title.map({ StatedUnit($0).subject.folded }),
      let own = read.first(where: { layout.header.names[$0].folded == subject })
    else { return [] }
    return read.filter { $0 != own }
  }

  /// The columns that a multiple stated above the table cannot be the unit of. Among the sums of a
  /// statement stand figures for each share, and counts of people.
  var columnsOutsideUnit: Set<Int> {
    let metadata = layout.header.metadata
    guard
      let stated = (metadata.unit.map(Self.asUnit) ?? (isWide ? nil : metadata.title)).map(
        Quantity.init),
      stated.multiple != nil
    else { return [] }
    let isMoney = stated.currency != nil
    // "Payments to employees" is a sum, and "Number of employees" is not.
    func subject(of name: String) -> ArraySlice<String> {
      Lexicon.keys(in: name).prefix { !WordList.joining.has($0) }
    }
    func isOdd(_ name: String) -> Bool {
      // One sum over another, or to another, is a ratio.
      let sums = name.split(separator: "/").flatMap { Lexicon.keys(in: $0).split(separator: "to") }
        .count { $0.contains(where: WordList.money.has) }
      let isOther = subject(of: name).contains { WordList.count.has($0) || WordList.notSum.has($0) }
      return HeadingSense.isRate(name) || (isMoney && (isOther || sums > 1))
    }
    let (names, read) = (layout.header.names, layout.plans.map { $0.column })
    if reader.labels.contains(where: isOdd), !reader.labels.allSatisfy(isOdd) { return Set(read) }
    let figures = names.indices.filter {
      layout.sample.kind(of: $0) == .number && !layout.horizontal.columns.contains($0)
    }
    guard let first = figures.first(where: { !isOdd(names[$0]) }) else {
      // A table of nothing but rates may be in the multiple, though none of sums for each share is.
      return Set(read.filter { isMoney && UnitWords.isNoSum(names[$0]) })
    }
    // Sums in one unit have the same decimals, so whole numbers among them may count anything.
    func isWhole(_ column: Int) -> Bool {
      layout.sample.numbers(in: column).allSatisfy { $0 == $0.rounded() }
    }
    let hasDecimals =
      isMoney && layout.sample.numbers(in: first).count { $0 != $0.rounded() } > 2
    // Where only some headings name money, the rest may count anything, as "Sales volume" does, and so
    // none is scaled.
    if isMoney, !hasDecimals {
      let all = figures.map { names[$0] }.filter { !isOdd($0) }
      if all.count > 1, all.contains(where: { WordList.money.has(anyOf: Lexicon.keys(in: $0)) }),
        !all.allSatisfy({ subject(of: $0).last.map(WordList.money.has) == true })
      {
        return Set(read)
      }
    }
    return Set(read.filter { isOdd(names[$0]) || (hasDecimals && isWhole($0)) })
  }

  /// Whether a name such as "Mega Millions" only sounds like a unit: nothing sets its multiple off, its
  /// values are already that large, and none of several other series has one.
  func isOnlyName(_ name: String, of draft: Draft) -> Bool {
    func power(in text: String?) -> Int? {
      text?.words.last.flatMap { WordList.multiple($0.lowercased())?.power }
    }
    guard let own = power(in: name), name.words.count == 2,
      name.words[0].allSatisfy({ $0.isLetter }),
      name.words[0] != "in",
      draft.values.allSatisfy({ $0.magnitude >= 10.0.raised(to: Double(own)) })
    else { return false }
    let names = Set(reader.drafts.flatMap { [$0.symbol, layout.header.names[$0.plan.column]] })
    let isShared = reader.drafts.allSatisfy { layout.header.names[$0.plan.column] == name }
    return reader.drafts.count > 2 && !isShared && names.count { power(in: $0) != nil } == 1
  }

  /// Quotes a unit of the whole table that changes what its values mean, if it is neither said with them nor
  /// heard in their name.
  func unheardUnit(of all: [Series], in drafts: [Draft]) -> Message? {
    guard layout.plans.count == 1, !all[0].measure.isPercentage else { return nil }
    let (unit, heading) = (drafts[0].unit ?? "", all[0].column ?? "")
    func isUntaken(_ text: String) -> Bool {
      let keys = Lexicon.keys(in: text)
      return UnitWords(text).isRescaled
        || (all[0].unit == nil && all[0].currency == nil
          && (Quantity(text).unit != nil || WordList.besideCurrency.has(anyOf: keys)))
    }
    let isOfAll = drafts.allSatisfy { $0.unit == unit && $0.change == nil }
    let words =
      isOfAll && (HeadingSense.isRate(unit) || isUntaken(Self.asUnit(unit)))
      ? unit : all[0].topic == nil && isUntaken(heading) ? heading : nil
    guard let words, !all[0].name.includes(words) else { return nil }
    return Message("import-unit", ["unit": .quoted(words, limit: words.count)])
  }

  /// Says that "58m" was taken as millions, where nothing shows that it is not minutes or metres.
  func bareMillions(in all: [Series]) -> Message? {
    for plan in layout.plans where plan.meaningOfM == nil {
      let heading = layout.header.names[plan.column]
      guard all.allSatisfy({ $0.column ?? "" != heading || $0.currency == nil }) else { continue }
      let cells = layout.sample.fields(in: plan.column)
      guard let first = cells.first,
        cells.allSatisfy({ $0.text.last == "m" && Double($0.text.dropLast().trimmed) != nil })
      else { continue }
      let words = Lexicon.keys(in: heading)
      if ![WordList.count, .money, .notSum].contains(where: { $0.has(anyOf: words) }) {
        return Message("import-millions", ["text": .quoted(first.text)])
      }
    }
    return nil
  }
}
