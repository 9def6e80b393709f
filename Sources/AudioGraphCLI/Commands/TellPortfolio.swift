import AudioGraphKit
import AudioGraphRequest

/// `portfolio`: says how the holdings stand.
struct TellPortfolio {
  let arguments: Arguments

  func run() throws {
    guard let path = arguments.operands.first else { throw Failure.needsFile(.portfolio) }
    let files = try arguments.files(
      Array(arguments.operands.dropFirst()), holdings: path, tolerant: true)
    guard let portfolio = files.portfolio else { return }
    let lines = portfolio.lines(arguments.detail, arguments.formatting)
    let text = lines.map(\.written).joined(separator: "\n")
    try Console.print(arguments.wantsJSON ? Self.json(of: portfolio, text: text).text : text)
    if arguments.isOn(.speak) { try arguments.speak(lines) }
    if files.isIncomplete { throw Failure.alreadyTold }
  }

  private static func json(of portfolio: Portfolio, text: String) -> JSON {
    let holdings = portfolio.holdings.map { holding in
      JSON.object([
        "symbol": .optional(holding.security.symbol ?? holding.security.isin),
        "isin": .optional(holding.security.isin), "name": .optional(holding.security.name),
        "quantity": .tidied(holding.quantity), "price": .tidied(holding.price?.amount),
        "priceCurrency": .optional(holding.price?.currency), "value": .tidied(holding.value),
        "share": .tidied(holding.share), "cost": .tidied(holding.cost),
        "gain": .tidied(holding.gain),
        "dayChange": .tidied(holding.dayChange), "currency": .optional(holding.currency),
      ])
    }
    let totals = portfolio.totals.map {
      JSON.object([
        "currency": .optional($0.currency), "value": .tidied($0.value), "cash": .tidied($0.cash),
        "dayChange": .tidied($0.dayChange),
      ])
    }
    let history = portfolio.isFromTrades ? portfolio.history : nil
    return .object([
      "schema": .integer(1), "text": .string(text), "x": .optional(portfolio.day?.iso(.day)),
      "holdings": .array(holdings), "totals": .array(totals),
      "returnPercent": history?.change.jsonPercent ?? .null,
    ])
  }
}

extension JSON {
  static func tidied(_ number: Double?) -> JSON { number.map { .number($0.tidied) } ?? .null }
}
