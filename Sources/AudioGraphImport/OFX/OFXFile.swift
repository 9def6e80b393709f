import AudioGraphKit

/// One account's statement. Its name tells its kind and its place in the file, never its number.
struct OFXAccount {
  let name: String
  let statement: OFXElement

  var isInvestment: Bool { statement.name == "INVSTMTRS" }
  var currency: String { statement.word("CURDEF") }
}

/// An OFX or QFX file as plain tables: positions and trades, or one bank account's transactions.
struct OFXFile {
  private(set) var tables: [[StoredRow]] = []
  private(set) var warnings: [Problem] = []
  /// The names of the accounts that were read.
  private(set) var names: [String] = []

  /// `wantsHoldings` says which to take, of a file with investments and bank accounts.
  init(_ bytes: [UInt8], options: ImportOptions, wantsHoldings: Bool) throws(ImportError) {
    let root = try OFXParser.parse(bytes)
    let all = root.all(["STMTRS", "CCSTMTRS", "INVSTMTRS"]).enumerated().map {
      OFXAccount(name: options.language.text(Self.name(of: $1, number: $0 + 1)), statement: $1)
    }
    guard !all.isEmpty else {
      let refusal = root.all(["STATUS"]).first { $0.word("SEVERITY") == "ERROR" }?.value("MESSAGE")
      throw ImportError(refusal.map { .serverMessage($0.text) } ?? .ofxNoStatement)
    }
    let chosen = try Self.choose(from: all, named: options.sheet, wantsHoldings: wantsHoldings)
    names = chosen.map { $0.name }
    if options.sheet == nil, chosen.count < all.count {
      let read = Set(names)
      warnings.append(
        .ofxOtherAccounts(read: names, others: all.map { $0.name }.filter { !read.contains($0) }))
    }
    if chosen[0].isInvestment {
      try read(investments: chosen, OFXSecurities(root))
    } else {
      let bank = try OFXBankStatement(chosen[0])
      guard bank.hasBalance || options.column != nil else {
        throw ImportError(.ofxNoBalance, at: chosen[0].statement.place)
      }
      tables = [bank.rows]
      warnings += bank.warnings
    }
  }

  private mutating func read(investments accounts: [OFXAccount], _ securities: OFXSecurities)
    throws(ImportError)
  {
    var (positions, trades) = (OFXPositions(securities), OFXTrades(securities))
    let isListed = accounts.contains { !OFXPositions.listed(in: $0).isEmpty }
    if !isListed { warnings.append(.ofxUnlisted) }
    for account in accounts {
      let isOnlyTraded = OFXPositions.listed(in: account).isEmpty && OFXTrades.areDealt(in: account)
      if isOnlyTraded, isListed { warnings.append(.ofxNoPositions(account.name)) }
      try trades.add(account)
    }
    // Beside trades, a table of nothing but cash would pass for all that is held.
    let countsCash = isListed || !accounts.contains(where: OFXTrades.areDealt)
    for account in accounts { try positions.add(account, countsCash: countsCash) }
    let place = accounts[0].statement.place
    tables = [
      [StoredRow(headings: OFXPositions.headings, at: place)] + positions.rows,
      [StoredRow(headings: OFXTrades.headings, at: place)] + trades.rows,
    ].filter { $0.count > 1 }
    warnings += positions.warnings
    guard !tables.isEmpty else { throw ImportError(.ofxNoStatement) }
  }

  /// Investment accounts make one portfolio, but the balances of bank accounts are never mixed.
  private static func choose(from all: [OFXAccount], named name: String?, wantsHoldings: Bool)
    throws(ImportError) -> [OFXAccount]
  {
    if let name { return [all[try Sheet.index(named: name, among: all.map { $0.name })]] }
    let (investments, banks) = (all.filter { $0.isInvestment }, all.filter { !$0.isInvestment })
    if let first = banks.first, investments.isEmpty || !wantsHoldings {
      return [banks.first { $0.statement.value("TRNAMT") != nil } ?? first]
    }
    let numbers = investments.map { $0.statement.word("BROKERID") + $0.statement.word("ACCTID") }
    guard Set(numbers).count == numbers.count else {
      throw ImportError(.ofxRepeatedAccount(investments.map { $0.name }))
    }
    return investments
  }

  private static func name(of statement: OFXElement, number: Int) -> Message {
    let kind =
      ["CCSTMTRS": "card", "INVSTMTRS": "investment"][statement.name]
      ?? ["CHECKING": "checking", "SAVINGS": "savings"][statement.word("ACCTTYPE")] ?? "other"
    return Message("ofx-account", ["kind": .choice(kind), "number": .plain(number)])
  }
}
