extension English {
  static func note(_ note: PortfolioNote) -> Phrase {
    switch note {
    case .unpriced(_, isAll: true):
      return "There are no prices. Give price files too, each named for its symbol or ISIN."
    case .unpriced(let securities, _):
      return "\(names(securities)) \(securities.count == 1 ? "has" : "have") no price."
    case .stale(let stale):
      guard let day = stale[0].1, stale.allSatisfy({ $0.1 == day }) else {
        guard stale.allSatisfy({ $0.1 == nil }) else {
          return "The prices of \(names(stale.map { $0.0 })) are older."
        }
        return
          "The holdings file's own price, which has no date, is used for \(names(stale.map { $0.0 }))."
      }
      return "The price of \(names(stale.map { $0.0 })) is older, from \(date(day, .day))."
    case .pricesEndEarly(let day):
      return "The prices end before the last trade, on \(date(day, .day))."
    case .unread(let rows):
      let shown = rows.prefix(3).map { "line \(String($0.line)), \(name($0.security))" as Phrase }
      let more: [Phrase] = rows.count > 3 ? ["\(String(rows.count - 3)) more"] : []
      return "Not understood, and so not counted: \(items(shown + more))."
    case .misvalued(let rows):
      let (row, rest) = (rows[0], rows.dropFirst().map { $0.security })
      let more: Phrase = rest.isEmpty ? "" : " Check \(names(rest)) too."
      return """
        Check line \(String(row.line)), \(name(row.security)): its value is given as \(money(row.value)), \
        but its quantity times its price is \(money(row.product)).\(more)
        """
    case .partial(let security): return self.note(.partialAmong([security]))
    case .partialAmong(let securities):
      return """
        The history must be partial, so holdings may be missing: it has a sale or dividend of \
        \(names(securities)) without the purchase.
        """
    case .mismatch(let stated, let summed):
      return "The file states a total of \(money(stated)), but its rows add up to \(money(summed))."
    case .otherCurrency(let security, let file, let held):
      let (file, held) = (
        EnglishCurrency(code: file.printable), EnglishCurrency(code: held.printable)
      )
      return
        "The price file of \(name(security)) is not used: it is in \(file.plural), not \(held.plural)."
    case .noCurrency(let securities):
      return
        "No currency is stated for \(names(securities)). Name it with --currency, or in a column."
    case .farPrice(let security, let stated, let close, let day):
      let when: Phrase = day.map { " on \(date($0, .day))" } ?? ""
      return """
        Check \(name(security)) for a split or another currency: your file has \(price(stated))\(when), \
        but its price file has \(price(Money(close, stated.currency))).
        """
    case .split(let security, let ratio):
      return "Shares of \(name(security)) are adjusted for a \(self.ratio(ratio)) split."
    case .doubts(let statement): return statement.phrase()
    case .cost(let isEach):
      return "Cost is taken to be for \(isEach ? "one share" : "the whole holding")."
    case .more(let count): return "Give --detail full for \(self.count(count, "more such note"))."
    }
  }
}
