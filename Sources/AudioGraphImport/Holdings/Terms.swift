import AudioGraphKit

/// What one unit of a row's quantity is, and how many times its price it is worth.
struct Terms {
  /// With its unit, and named for its contract if the row lists it under its stock.
  private(set) var security: Security
  let scale: Double
  /// Whether the scale is only the usual one for its sort.
  let isAssumed: Bool

  private static let usualScales: [Security.Unit: Double] = [.contracts: 100, .face: 0.01]

  /// In percent of face value.
  private static let bondPrices: ClosedRange<Double> = 20...200

  /// `total` and `gross` are the row's own sum, and its quantity times its price.
  init(of plain: Security, in row: StoredRow, of table: LedgerTable, total: Double?, gross: Double)
  {
    security = plain
    let sorts = [.sort, .action].flatMap { table.texts($0, in: row) }.map(Words.init)
    func isSort(_ concept: Concept) -> Bool {
      sorts.contains { $0.has(concept) && $0.isOnly(concept, .security, .buy, .sell) }
    }
    let stated = table.sum(.multiplier, in: row).flatMap { $0.amount > 0 ? $0.amount : nil }
    let isInPercent = [.quote, .price, .costEach].contains {
      table.texts($0, in: row).first?.last == "%"
    }
    let proved = total.flatMap { LedgerTable.scale(of: $0, over: gross) }
    let strike = table.sum(.strike, in: row)?.amount ?? 0 > 0 ? table.texts(.strike, in: row) : []
    if !strike.isEmpty, let symbol = plain.symbol, !Security.isContract(symbol) {
      let right = row.fields.map { $0.text }.filter {
        Words($0).isOnly(.option) || ["C", "P"].contains($0)
      }
      security = Security(
        name: ([symbol] + table.texts(.expiry, in: row) + strike + right.suffix(1)).joined(
          separator: " "))
    }
    // A bond's name has its coupon or its year, and its price is near 100.
    let (name, count) = (
      Words(plain.name ?? plain.identifier), table.sum(.quantity, in: row)?.amount ?? 0
    )
    let isNamedAsBond =
      name.has(.bond, .percent) && !name.has(.fund)
      && (proved == 0.01
        || (name.all.contains { $0.contains { $0.isNumber } }
          && Self.bondPrices.contains(gross / count.magnitude)))
    if !strike.isEmpty || isSort(.option) || Security.isContract(plain.identifier)
      || stated ?? 1 > 1
    {
      security.unit = .contracts
    } else if isInPercent || stated == 0.01 || (isSort(.bond) && !sorts.contains { $0.has(.fund) })
      || isNamedAsBond
    {
      security.unit = proved ?? 0.01 == 0.01 ? .face : .shares
    } else if isSort(.coin) || table.heading(.name).has(.coin)
      || table.heading(.quantity).has(.coin)
    {
      security.unit = .coins
    } else if isSort(.fund) || table.heading(.quantity).isOnly(.fund, .held) {
      security.unit = .units
    } else if !table.heading(.quantity).has(.shares) {
      let isLikeBond =
        proved == 0.01 && count.remainder(dividingBy: 1000) == 0
        && Self.bondPrices.contains(gross / count.magnitude)
      let currency = table.money(.value, in: row)?.currency ?? table.wholeCurrency(in: row)
      // Shares that are priced in pence have the same arithmetic. With no ticker, either are units.
      let mayBePence = currency == nil || Money.hasHundredths(currency)
      let isStock = mayBePence && plain.ticker?.contains { $0.isNumber } == false
      security.unit = isLikeBond && !isStock ? (mayBePence ? .units : .face) : plain.unitByName
    }
    let usual = Self.usualScales[security.unit]
    // A bond fund's shares may be filed under bonds, but face value comes in round hundreds.
    if security.unit == .face, !isInPercent, proved ?? stated == nil,
      count.remainder(dividingBy: 100) != 0
    {
      (security.unit, scale, isAssumed) = (.shares, 1, false)
      return
    }
    scale = proved ?? stated ?? usual ?? 1
    isAssumed = proved ?? stated == nil && usual != nil && !isInPercent && gross > 0
    if usual != nil || stated != nil { security.multiplier = scale }
  }
}

extension Security {
  /// A coin is known by its whole name or as a pair. Its bare symbol may be a fund's too.
  fileprivate var unitByName: Unit {
    let parts = Lexicon.keys(in: symbol ?? "")
    if WordList.coinName.has(Lexicon.keys(in: name ?? identifier).joined()) { return .coins }
    guard parts.first.map(WordList.coinSymbol.has) == true, name == nil else { return .shares }
    return parts.count == 1
      ? .units : CurrencyCode.isKnown(parts[1].uppercased()) ? .coins : .shares
  }

  /// Whether a code or name is an option's, with its date, its strike, and C or P for its right.
  fileprivate static func isContract(_ text: String) -> Bool {
    let words = text.uppercased().words
    if words.contains(where: ["CALL", "PUT"].contains) || ["C", "P"].contains(words.last) {
      return words.contains { $0.contains("/") && $0.first?.isNumber == true }
        || words.count { $0.contains { $0.isNumber } } > 1
    }
    // A CUSIP has nine characters.
    let code = Array(words.joined())
    guard code.count > 9, code.last?.isNumber == true, !isISIN(text[...]),
      let right = code.lastIndex(where: { !$0.isNumber && $0 != "." }), right > 4
    else { return false }
    return "CP".contains(code[right]) && code[right - 4..<right].allSatisfy { $0.isNumber }
  }

  /// Returns the option that a description names, as "NVDA 1/2/2026 Put $145" does, where a row
  /// lists it under the symbol of its stock.
  func option(in description: String) -> Security? {
    let words = description.words
    guard let symbol, !symbol.contains(where: { $0.isNumber }),
      words.contains(where: { ["call", "put"].contains($0.lowercased()) }),
      words.contains(where: { $0.contains("/") || $0.hasPrefix("$") })
    else { return nil }
    return Security(name: words[(words.firstIndex(of: symbol) ?? 0)...].joined(separator: " "))
  }
}
