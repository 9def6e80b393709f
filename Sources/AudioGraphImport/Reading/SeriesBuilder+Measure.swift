import AudioGraphKit

extension SeriesBuilder {
  struct Measurement {
    var kind: Series.Kind
    var currency: String?
    var unit: String?
    /// The unit that a cell may have without doubt.
    var cellUnit: CellUnit?
    var isUnknown: Bool = false
    /// Whether the multiple that the file states was not taken, as the values cannot be in it.
    var isBelied: Bool = false
  }

  /// There is not so much of any of these currencies in the world.
  private static let greatCurrencies: [String] = ["$", "USD", "€", "EUR", "£", "GBP"]
  private static let allMoney: Double = 1e15

  /// Whether sums are taken not to be in a multiple. Millions of millions are seldom all rounded to
  /// thousands.
  private static func areWrittenOut(_ sums: [Double], under multiple: Double) -> Bool {
    sums.allSatisfy { $0.magnitude * multiple > allMoney }
      || (multiple >= 1e6 && sums.count > 2
        && sums.allSatisfy { $0.magnitude >= multiple && ($0 / 1000).rounded() * 1000 == $0 })
  }

  /// How large the values of one column are, whichever series they are of.
  struct Sizes {
    private(set) var areFractions: Bool = true
    private(set) var areBeyondPercentages: Bool = true
    private var counts: (huge: Int, all: Int) = (0, 0)

    /// No percentage is mostly beyond this.
    private static let huge: Double = 200
    /// Nor is one that is marked as such always beyond this.
    private static let vast: Double = 10_000

    var mayBePercentages: Bool { counts.huge * 2 < counts.all }

    init(of drafts: [Draft]) {
      for draft in drafts {
        areFractions = areFractions && draft.values.allSatisfy { $0.magnitude <= 1 }
        areBeyondPercentages = areBeyondPercentages && draft.values.allSatisfy { $0 > Self.vast }
        counts.huge += draft.values.count { $0.magnitude > Self.huge }
        counts.all += draft.values.count
      }
    }
  }

  /// Works out what a draft measures. The nearest words decide: most of its cells, its column of
  /// units, its heading, and then the lines above the table.
  func measure(of draft: Draft, under metadata: Metadata, sizes ofColumn: () -> Sizes)
    -> Measurement
  {
    // The places of a long table share one measure, unless their own labels may say what it is.
    let isOwn =
      !layout.subgroups.isEmpty || draft.unit != nil || layout.group != layout.nameColumn
    func sizes() -> Sizes { isOwn ? Sizes(of: [draft]) : ofColumn() }
    if draft.plan.hasRowUnits { return Measurement(kind: .scale) }
    let (role, cells) = (draft.plan.role, draft.usualUnit)
    let heading = layout.header.names[draft.plan.column]
    let isPrice = role?.isPrice == true
    let isCount = role == .volume || layout.header.role(draft.plan.column) == .volume
    // "APR" beside "MAR" and "MAY" is a month, and no rate.
    func isMonth(_ text: String) -> Bool {
      HeadingSense.isSeason(text)
        && (text != heading || layout.header.names.count(where: HeadingSense.isSeason) > 2)
    }
    let symbol = layout.group.flatMap(layout.header.role) == nil ? draft.symbol : nil
    let unit = draft.change == nil ? draft.unit : nil
    let names: [String?] =
      [
        cells.map { draft.plan.meaningOfM == $0.text ? Self.asUnit($0.text) : $0.text },
        unit.map(Self.asUnit), heading, soleMeasure,
      ]
      + draft.labels.map { $0 } + [symbol]
    let own = names.compactMap { $0 }.filter { !isMonth($0) && !isOnlyName($0, of: draft) }.map(
      Quantity.init)
    // A title may be about only some of several columns, and a fund's name may hold any word.
    let above = [metadata.unit.map(Self.asUnit), isPrice ? nil : metadata.title].compactMap {
      isCount ? nil : $0.map(Quantity.init)
    }
    let all = own + above
    let isExchange =
      draft.currency != nil
      || [title, metadata.title, draft.symbol].contains { $0.map(Quantity.isExchange) == true }
    func isLikely(_ quantity: Quantity, isOwn: Bool) -> Bool {
      quantity.kind != nil
        && (isOwn && quantity.isStated || quantity.kind != .percentage
          || (!isExchange || quantity.isStated)
            && sizes().mayBePercentages)
    }
    let said =
      own.first { $0.isStated && $0.kind != nil } ?? above.first {
        $0.isStated && isLikely($0, isOwn: false)
          && (!isWide || metadata.unit != nil || !own.contains { $0.kind != nil })
      }
      ?? all.first { isLikely($0, isOwn: false) && (!isPrice || $0.kind == .percentage) }
    // A column of returns is unlike an index of them, whose values follow on from one another.
    if !isPrice, draft.currency == nil, Quantity.isReturn(heading), draft.isScattered,
      said?.kind == .percentage
        || (said == nil && draft.values.allSatisfy { $0.magnitude < 300 }
          // Whole numbers with no loss may be goods that were sent back, if that is all they are called.
          && (heading.words.count > 1 || draft.values.contains { $0 < 0 || $0 != $0.rounded() }))
    {
      // Unmarked fractions may or may not be percentages, and their plain difference is true.
      let isFraction = said == nil && draft.values.allSatisfy { $0.magnitude <= 1 }
      return Measurement(kind: isFraction ? .scale : .return, cellUnit: .percent)
    }
    // "pct voted" is as often a fraction, and its name is still heard.
    func isOnlyNamed() -> Bool {
      cells == nil && !heading.contains("%") && metadata.unit == nil && unit == nil
        && WordList.percentage.has(anyOf: Lexicon.keys(in: StatedUnit(heading).subject))
    }
    switch said?.kind {
    // Only a market's yield is taken more than once a year. Any yield's plain difference is true.
    // So is that of a rate that is never above 1, which may be a fraction.
    case .percentage
    where (!layout.horizontal.isDated || reader.precision == .year)
      && (said?.isBareYield == true
        || (said?.isStated == false && sizes().areFractions)
        || (isOnlyNamed() && ofColumn().areFractions)):
      return Measurement(kind: .scale, cellUnit: cells)
    // A heading may be left over from another column, and plain numbers are true either way.
    case .percentage where cells == nil && ofColumn().areBeyondPercentages:
      return Measurement(kind: .scale)
    case .percentage: return Measurement(kind: .rate, cellUnit: .percent)
    case .scale:
      return Measurement(
        kind: .scale, unit: said?.unit, cellUnit: cells ?? said?.unit.map(CellUnit.measure))
    case .amount, nil: break
    }
    let word = cells == nil && isForEach(said?.unit, under: heading) ? nil : said?.unit
    var found = Measurement(
      kind: .quantity, unit: word, cellUnit: cells ?? word.map(CellUnit.measure))
    // Values in different units have no ratio.
    if draft.change != nil { found.kind = .scale }
    if isPrice { found.kind = role == .close || role == .adjustedClose ? .close : .price }
    let written: String? = if case .currency(let code) = cells { code } else { nil }
    let lone = isWide && metadata.unit == nil ? own : all
    // A unit is never taken without its multiple.
    let multiple = lone.compactMap { $0.multiple }.first ?? (word == nil ? nil : said?.multiple)
    let ofRows = draft.currency.flatMap { role == nil && UnitWords.counts(heading) ? nil : $0 }
    let stated = ofRows ?? written ?? lone.compactMap { $0.currency }.first ?? metadata.currency
    let isMixed = draft.change.flatMap { Currency.code(stated: $0.new) } != nil
    let currency = found.unit == nil && !isMixed ? stated : nil
    if let currency { found.cellUnit = cells ?? .currency(currency) }
    if let multiple, let currency, Self.greatCurrencies.contains(currency),
      let power = WordList.multiple(multiple)?.power,
      Self.areWrittenOut(draft.values, under: 10.0.raised(to: Double(power)))
    {
      found.isBelied = true
    } else if let multiple {
      found.unit = [multiple, found.unit ?? currency].compactMap { $0 }.joined(separator: " ")
    } else if isPrice || role == nil || role == .value {
      found.currency = currency
    }
    // Anything that could be a percentage may be one, but for a stock's closes under its ticker.
    let isStock =
      Self.ticker(heading) != nil && reader.precision == .day && draft.values.allSatisfy { $0 >= 1 }
    found.isUnknown =
      found.kind == .quantity && said == nil && found.cellUnit == nil && !isStock
      && draft.values.allSatisfy { $0 <= 100 } && draft.values.contains { $0 != $0.rounded() }
    return found
  }

  /// Sets off what is known to be a unit, so that "thousand tonnes" is not taken for a name.
  static func asUnit(_ text: String) -> String { text.contains("(") ? text : "(\(text))" }
}

extension Draft {
  /// Whether some value is a loss, or neighbours differ by much of their own size.
  fileprivate var isScattered: Bool {
    let steps = zip(values, values.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).magnitude }
    return usualUnit == .percent || values.contains { $0 < 0 } || steps * 4 > values.reduce(0, +)
  }
}
