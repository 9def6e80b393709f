import AudioGraphKit

/// The list that names the securities, which positions and trades know only by a code.
struct OFXSecurities {
  private var entries: [String: OFXElement] = [:]
  private var codesByTicker: [String: Set<String>] = [:]

  init(_ root: OFXElement) {
    for entry in root.all(["SECLIST"]).flatMap({ $0.children }) {
      let code = Self.code(in: entry)
      guard !code.isEmpty, entries[code] == nil else { continue }
      entries[code] = entry
      codesByTicker[entry.word("TICKER"), default: []].insert(code)
    }
  }

  /// Returns the symbol, ISIN and name of what a position or a trade is in.
  func names(in element: OFXElement) -> [Field] {
    let code = Self.code(in: element)
    let entry = entries[code]
    var ticker = entry?.word("TICKER") ?? ""
    // An option or a bond may be listed under its company's ticker, and is not those shares.
    let isBorrowed =
      ["OPTINFO", "DEBTINFO"].contains(entry?.name ?? "") && codesByTicker[ticker]?.count != 1
    if isBorrowed || ["N/A", "NONE"].contains(ticker) { ticker = "" }
    let isISIN = element.word("UNIQUEIDTYPE") == "ISIN"
    return [
      ticker.isEmpty && !isISIN ? code : ticker, isISIN ? code : "",
      entry?.value("SECNAME")?.text ?? "",
    ].map { Field(text: $0) }
  }

  /// Returns what turns units times price into money, or nil for an option that does not say.
  func multiplier(in element: OFXElement) throws(ImportError) -> Double? {
    let entry = entries[Self.code(in: element)]
    // Debt is counted in face value, and priced in percent of it.
    if element.name.hasSuffix("DEBT") || entry?.name == "DEBTINFO" { return 0.01 }
    guard element.name.hasSuffix("OPT") || entry?.name == "OPTINFO" else { return 1 }
    let shares = [try element.number("SHPERCTRCT"), try entry?.number("SHPERCTRCT")]
    return shares.compactMap { $0 }.first { $0 > 0 }
  }

  /// An option's entry has its stock's code too, outside its SECINFO.
  private static func code(in element: OFXElement) -> String {
    (element["SECINFO"] ?? element).word("UNIQUEID")
  }
}
