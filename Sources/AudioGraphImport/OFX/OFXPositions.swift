import AudioGraphKit

/// Makes rows of what investment accounts hold.
struct OFXPositions {
  static let headings: [String] = [
    "Symbol", "ISIN", "Name", "Quantity", "Multiplier", "Current price", "Market value", "Currency",
    "Price date",
  ]

  private let securities: OFXSecurities
  private(set) var rows: [StoredRow] = []
  private(set) var warnings: [Problem] = []

  init(_ securities: OFXSecurities) { self.securities = securities }

  static func listed(in account: OFXAccount) -> [OFXElement] {
    account.statement.all(["POSSTOCK", "POSMF", "POSDEBT", "POSOPT", "POSOTHER"])
  }

  mutating func add(_ account: OFXAccount, countsCash: Bool) throws(ImportError) {
    var moneyFunds: [Double] = []
    for position in Self.listed(in: account) {
      guard position.value("UNIQUEID") != nil else { throw position.missing("UNIQUEID") }
      // Brokers differ on whether a short position has a sign as well as its word.
      func signed(_ number: Double) -> Double {
        position.word("POSTYPE") == "SHORT" ? -number.magnitude : number
      }
      let (price, value) = (try position.number("UNITPRICE"), try position.number("MKTVAL"))
      let numbers: [Double?] = [
        signed(try position.requiredNumber("UNITS")), try securities.multiplier(in: position),
        price, value.map(signed),
      ]
      let texts = [
        position.ownCurrency ?? account.currency,
        position.day("DTPRICEASOF") ?? account.statement.day("DTASOF") ?? "",
      ]
      let fields = numbers.map { Field(number: $0) } + texts.map { Field(text: $0) }
      rows.append(StoredRow(place: position.place, fields: securities.names(in: position) + fields))
      if price == 1, let value { moneyFunds.append(value) }
    }
    try addBalances(of: account, countsCash: countsCash, moneyFunds: moneyFunds)
  }

  private mutating func addBalances(of account: OFXAccount, countsCash: Bool, moneyFunds: [Double])
    throws(ImportError)
  {
    func balance(_ tag: String) throws(ImportError) -> (amount: Double, place: Place)? {
      guard let amount = try account.statement.number(tag), amount != 0 else { return nil }
      return account.statement.value(tag).map { (amount: amount, place: $0.place) }
    }
    for (tag, name) in [("MARGINBALANCE", "margin"), ("SHORTBALANCE", "short")] {
      guard let found = try balance(tag) else { continue }
      warnings.append(.ofxUncounted(name, found.amount, at: found.place))
    }
    // A retirement plan has a tag of its own.
    guard let cash = [try balance("AVAILCASH"), try balance("CASHBAL")].compactMap({ $0 }).first
    else { return }
    if !countsCash {
      warnings.append(.ofxUncounted("cash", cash.amount, at: cash.place))
    } else if (moneyFunds + [moneyFunds.reduce(0, +)]).contains(where: {
      abs($0 - cash.amount) < 0.005
    }) {
      // The standard counts a sweep fund in the cash, and some brokers list it as a position too.
      warnings.append(.ofxSweptCash(at: cash.place))
    } else {
      var fields = ["", "", "Cash", "", "", "", "", account.currency, ""].map { Field(text: $0) }
      fields[6] = Field(number: cash.amount)
      rows.append(StoredRow(place: cash.place, fields: fields))
    }
  }
}
