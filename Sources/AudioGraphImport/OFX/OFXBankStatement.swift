import AudioGraphKit

/// A bank or card account's transactions, oldest first, each with the balance that it left.
struct OFXBankStatement {
  private struct Entry {
    let element: OFXElement
    let day: String
    /// The digits of the date and the time, which sort as they do.
    let time: String
    let amount: Double
  }

  private(set) var rows: [StoredRow]
  private(set) var warnings: [Problem] = []
  let hasBalance: Bool

  init(_ account: OFXAccount) throws(ImportError) {
    let statement = account.statement
    let ledger = statement["LEDGERBAL"]
    let stated = try ledger?.number("BALAMT")
    hasBalance = stated != nil
    rows = [
      StoredRow(
        headings: ["Date", "Description", "Amount", "Balance", "Currency"], at: statement.place)
    ]
    let currency = account.currency.isEmpty ? statement.ownCurrency ?? "" : account.currency
    let entries = try entries(of: statement, in: currency)
    guard let last = entries.last else {
      guard let ledger, hasBalance else { throw ImportError(.ofxNoStatement) }
      var fields = [try ledger.requiredDay("DTASOF"), "", "", "", currency].map { Field(text: $0) }
      fields[3] = Field(number: stated)
      rows.append(StoredRow(place: ledger.place, fields: fields))
      return
    }
    let end = max(last.day, statement.day("DTEND") ?? "")
    let day = ledger?.day("DTASOF") ?? end
    // A bank may give today's balance with last year's transactions.
    if hasBalance, day > end || day < last.day {
      warnings.append(.ofxBalanceApart(on: day, end: end))
    }
    var balance = stated.map { entries.filter { $0.day <= day }.reduce($0) { $0 - $1.amount } }
    for entry in entries {
      balance = balance.map { (($0 + entry.amount) * 1e6).rounded() / 1e6 }
      let fields = [
        Field(text: entry.day), Field(text: Self.description(of: entry.element)),
        Field(number: entry.amount), Field(number: balance), Field(text: currency),
      ]
      rows.append(StoredRow(place: entry.element.place, fields: fields))
    }
  }

  private mutating func entries(of statement: OFXElement, in currency: String) throws(ImportError)
    -> [Entry]
  {
    let all = statement.all(["STMTTRN"])
    let corrected = Set(all.compactMap { $0.value("CORRECTFITID")?.text })
    var (entries, converted): ([Entry], [Place]) = ([], [])
    for element in all where element.word("CORRECTACTION") != "DELETE" {
      if element.value("CORRECTFITID") == nil,
        corrected.contains(element.value("FITID")?.text ?? "")
      {
        continue
      }
      var amount = try element.requiredNumber("TRNAMT")
      if element.ownCurrency ?? currency != currency {
        amount = (amount * (try element.requiredNumber("CURRATE")) * 100).rounded() / 100
        converted.append(element.place)
      }
      let time = String(element.word("DTPOSTED").prefix { $0.isNumber })
      let day = try element.requiredDay("DTPOSTED")
      entries.append(Entry(element: element, day: day, time: time, amount: amount))
    }
    if let first = converted.first {
      warnings.append(.ofxConverted(count: converted.count, first: first))
    }
    // Within a day, only the order of the file says which came first.
    if entries.first?.time ?? "" > entries.last?.time ?? "" { entries.reverse() }
    return entries.indices.sorted { (entries[$0].time, $0) < (entries[$1].time, $1) }
      .map { entries[$0] }
  }

  /// Leaves out any word that could be the number of an account or a card.
  private static func description(of element: OFXElement) -> String {
    let text = (element.value("NAME") ?? element.value("MEMO"))?.text ?? ""
    return text.words.filter { word in word.count { $0.isNumber } < 4 }.joined(separator: " ")
  }
}
