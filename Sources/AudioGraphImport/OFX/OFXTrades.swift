import AudioGraphKit

/// Makes rows of what was done in investment accounts. An action that has no plain word here keeps
/// the name of a tag, so that it is told as not understood.
struct OFXTrades {
  static let headings: [String] = [
    "Date", "Action", "Symbol", "ISIN", "Name", "Quantity", "Multiplier", "Price", "Fees", "Amount",
    "Currency",
  ]

  private let securities: OFXSecurities
  private(set) var rows: [StoredRow] = []
  private var splits: Set<[String]> = []

  init(_ securities: OFXSecurities) { self.securities = securities }

  /// Whether any units came or went.
  static func areDealt(in account: OFXAccount) -> Bool {
    account.statement["INVTRANLIST"]?.value("UNITS") != nil
  }

  mutating func add(_ account: OFXAccount) throws(ImportError) {
    let all = (account.statement["INVTRANLIST"]?.children ?? []).filter {
      !["DTSTART", "DTEND"].contains($0.name)
    }
    let known = Set(all.compactMap { $0.value("FITID")?.text })
    let reversed = Set(all.compactMap { $0.value("REVERSALFITID")?.text }).intersection(known)
    for trade in all {
      let codes = ["FITID", "REVERSALFITID"].compactMap { trade.value($0)?.text }
      guard !codes.contains(where: reversed.contains) else { continue }
      let fields = try fields(of: trade, currency: account.currency)
      // Each account that holds the shares tells of their split, which happened once.
      if fields[1].text == "Split", !splits.insert(fields.prefix(6).map { $0.text }).inserted {
        continue
      }
      rows.append(StoredRow(place: trade.place, fields: fields))
    }
  }

  private func fields(of trade: OFXElement, currency: String) throws(ImportError) -> [Field] {
    let isCash = trade.name == "INVBANKTRAN"
    let day = try trade.requiredDay(isCash ? "DTPOSTED" : "DTTRADE")
    let (units, total) = (try trade.number("UNITS"), try trade.number(isCash ? "TRNAMT" : "TOTAL"))
    var action = Self.action(of: trade, units: units ?? 0, total: total ?? 0)
    // A plain word gives the direction, but a reinvestment that is taken back has only its sign.
    var quantity = Field(number: action == nil || action == "Reinvest" ? units : units?.magnitude)
    if trade.name == "SPLIT", let ratio = try Self.ratio(of: trade) {
      (action, quantity) = ("Split", Field(text: ratio))
    }
    if trade.value("REVERSALFITID") != nil { action = "REVERSALFITID" }
    var fees: Double?
    for tag in ["COMMISSION", "FEES", "TAXES", "LOAD"] {
      if let fee = try trade.number(tag) { fees = (fees ?? 0) + fee }
    }
    let multiplier = trade.value("UNIQUEID") == nil ? nil : try securities.multiplier(in: trade)
    return [Field(text: day), Field(text: action ?? trade.name)] + securities.names(in: trade) + [
      quantity, Field(number: multiplier), Field(number: try trade.number("UNITPRICE")),
      Field(sum: fees), Field(number: total), Field(text: trade.ownCurrency ?? currency),
    ]
  }

  /// A purchase that takes units away, or a sale that brings them for money, is some correction.
  private static func action(of trade: OFXElement, units: Double, total: Double) -> String? {
    switch trade.name {
    case "BUYSTOCK", "BUYMF", "BUYDEBT", "BUYOPT", "BUYOTHER":
      let covers = trade.word("BUYTYPE") == "BUYTOCOVER" || trade.word("OPTBUYTYPE") == "BUYTOCLOSE"
      return units < 0 ? nil : covers ? "Buy to cover" : "Buy"
    case "SELLSTOCK", "SELLMF", "SELLDEBT", "SELLOPT", "SELLOTHER":
      let opens = trade.word("SELLTYPE") == "SELLSHORT" || trade.word("OPTSELLTYPE") == "SELLTOOPEN"
      return units > 0 && total < 0 ? nil : opens ? "Sell short" : "Sell"
    case "TRANSFER":
      // The tag's own name would be understood, as a transfer of shares that are owned.
      let way = trade.word("POSTYPE") == "SHORT" ? "" : trade.word("TFERACTION")
      return way == "OUT"
        ? "Transfer out" : way == "IN" && units >= 0 ? "Transfer in" : "TFERACTION"
    case "REINVEST": return "Reinvest"
    case "INCOME": return trade.word("INCOMETYPE") == "MISC" ? nil : "Dividend"
    case "CLOSUREOPT": return ["EXPIRE": "Expired", "ASSIGN": "Assigned"][trade.word("OPTACTION")]
    case "INVEXPENSE", "MARGININTEREST": return "Fee"
    case "INVBANKTRAN": return ["FEE", "SRVCHG"].contains(trade.word("TRNTYPE")) ? "Fee" : nil
    default: return nil
    }
  }

  /// Returns "4:1", unless the units before and after say otherwise by more than an odd share.
  private static func ratio(of split: OFXElement) throws(ImportError) -> String? {
    guard let new = try split.number("NUMERATOR"), let old = try split.number("DENOMINATOR"),
      new > 0, old > 0
    else { return nil }
    if let before = try split.number("OLDUNITS"), let after = try split.number("NEWUNITS"),
      abs(before.magnitude * new / old - after.magnitude) >= 1
    {
      return nil
    }
    return Field(number: new).text + ":" + Field(number: old).text
  }
}
