extension English {
  package static let portfolio: String = "Portfolio"

  package func say(row: PortfolioFact, of security: Security) -> Phrase {
    "\(Self.name(security)), \(say(row))."
  }

  package func say(_ fact: PortfolioFact) -> Phrase {
    switch fact {
    case .worth(let worths, let day, let isWhole):
      return
        "Your \(isWhole ? "portfolio is" : "priced holdings are") worth \(Self.worth(worths, on: day))."
    case .row(let worths, let day): return Self.worth(worths, on: day)
    case .unvalued(let count, let costs):
      let cost: Phrase = costs.isEmpty ? "" : ", which cost \(Self.list(costs.map(Self.money)))"
      return "You have \(Self.count(count, "holding"))\(cost)."
    case .allSold: return "You hold nothing: by these trades, everything has been sold."
    case .movers(let movers):
      let items = movers.map { "\(Self.name($0)), \(Self.move($1))" as Phrase }
      return "The biggest mover\(items.count > 1 ? "s were" : " was") \(Self.items(items))."
    case .largest(let holdings, let count, let currency):
      return Self.largest(holdings, of: count, in: currency)
    case .cash(let sums, let share):
      let part: Phrase = share.map { ", \(Self.share($0))" } ?? ""
      return "Cash is \(Self.list(sums.map(Self.money)))\(part)."
    case .gain(let gains, let covered, let count):
      let items = gains.map {
        "\(Self.move($0, isClause: true)) on a cost of \(Self.money($1))" as Phrase
      }
      let subject =
        covered == count
        ? "What you hold is" : "Where the cost is known, for \(covered) of \(count), you are"
      return "\(subject) \(Self.list(items, separator: "; "))."
    case .growth(let change, let start, let end, let basis):
      let size: Phrase = say(.percentChange(change.percent ?? 0))
      let span: Phrase =
        end.map { "from \(Self.date(start, .day)) to \(Self.date($0, .day))" }
        ?? "since \(Self.date(start, .day))"
      let rest: Phrase = basis.leftOut.isEmpty ? "" : ", leaving out \(Self.names(basis.leftOut))"
      return """
        The time-weighted return, which ignores money paid in, is \(size) \(span), \
        \(basis.hasDividends ? "with" : "without") dividends\(rest).
        """
    case .holding(let holding, let day, let gain):
      let parts: [Phrase?] = [
        holding.value.map { Self.money(Money($0, holding.currency)) } ?? "no price",
        holding.share.map { "\(Self.share($0)) of the total" },
        day.map { "\(Self.move($0, isClause: true)) on the day" },
        Self.shares(holding).map { shares in
          holding.price.map { "\(shares) at \(Self.price($0))" } ?? shares
        },
        gain.map { "\(Self.move($0, isClause: true)) on cost" }
          ?? holding.cost.map { "cost \(Self.money(Money($0, holding.currency)))" },
      ]
      return Phrase(joining: parts.compactMap { $0 }, with: "; ")
    case .note(let note): return Self.note(note)
    }
  }

  /// Says what kind of history a portfolio's chart is.
  static func basis(_ basis: History.Basis, _ length: Length) -> Phrase {
    let rest: Phrase = basis.leftOut.isEmpty ? "" : " It leaves out \(names(basis.leftOut))."
    guard basis.isFromTrades else { return "This is today's holdings at past prices.\(rest)" }
    return length == .short
      ? "This is time-weighted.\(rest)"
      : "This is time-weighted: money paid in is no gain, and earlier values are not past balances.\(rest)"
  }

  private static func worth(_ worths: [PortfolioFact.Worth], on day: Timestamp?) -> Phrase {
    let items = worths.map { worth -> Phrase in
      guard let change = worth.change else { return money(worth.value) }
      let rest = worth.unchanged == 0 ? "" : ", not counting \(count(worth.unchanged, "holding"))"
      return "\(money(worth.value)), \(move(change, isClause: true)) on the day\(rest)"
    }
    let when: Phrase = day.map { ", as of \(date($0, .day))" } ?? ""
    return "\(list(items, separator: worths.contains { $0.change != nil } ? "; " : ", "))\(when)"
  }

  private static func largest(_ holdings: [Holding], of count: Int, in currency: String??) -> Phrase
  {
    let told = holdings.map { holding -> Phrase in
      let size = holding.share.map { count == 1 && $0 == 1 ? nil : share($0) } ?? nil
      return (size ?? shares(holding)).map { "\(name(holding.security)), \($0)" }
        ?? name(holding.security)
    }
    let scope = currency.map { code -> Phrase in
      "In \(code.map { EnglishCurrency(code: $0.printable).plural } ?? "no stated currency"), "
    }
    let isRanked = holdings.allSatisfy { $0.value != nil || $0.cost != nil }
    let lead =
      if told.count == count { "you hold" } else if !isRanked {
        "your \(count) holdings include"
      } else {
        "the largest of \(count) holdings\(holdings[0].value == nil ? ", by cost," : "") \(told.count == 1 ? "is" : "are")"
      }
    return "\(scope ?? "")\(scope == nil ? Phrase(lead).capitalized : Phrase(lead)) \(items(told))."
  }

  private static func note(_ note: PortfolioNote) -> Phrase {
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

  // MARK: Parts

  /// A ticker if there is one. An ISIN is too long to hear where there is a name.
  static func name(_ security: Security) -> Phrase {
    if let symbol = security.symbol { return spelled(symbol.printable) }
    return security.name.map { Phrase($0.printable) } ?? spelled(security.identifier.printable)
  }

  static func names(_ securities: [Security]) -> Phrase {
    let shown = securities.count > 5 ? 4 : securities.count
    let more = shown < securities.count ? [Phrase(count(securities.count - shown, "other"))] : []
    return list(securities.prefix(shown).map(name) + more)
  }

  static func money(_ money: Money) -> Phrase {
    sum(money, Digits(money.amount.tidied).rounded(places: 2))
  }

  /// Returns "up $1.20" or "unchanged".
  static func move(_ change: Money) -> Phrase {
    guard change.amount.magnitude >= 0.005 else { return "unchanged" }
    return
      "\(word(for: Direction(of: change.amount))) \(money(Money(change.amount.magnitude, change.currency)))"
  }

  /// Returns "up $1.20, 2.5%", with a comma after the percentage if more of the clause follows.
  static func move(_ gain: PortfolioFact.Gain, isClause: Bool) -> Phrase {
    guard let size = gain.percent, gain.money.amount.magnitude >= 0.005 else {
      return move(gain.money)
    }
    return "\(move(gain.money)), \(percent(size))\(isClause ? "," : "")"
  }

  private static func price(_ price: Money) -> Phrase {
    let digits = Digits(price.amount)
    return sum(price, digits.rounded(places: max(2, 4 - digits.point)))
  }

  private static func sum(_ money: Money, _ digits: Digits) -> Phrase {
    let hasCents = !["JPY", "KRW"].contains(money.currency)
    let text = number(
      hasCents ? digits : digits.rounded(places: 0), minimumPlaces: hasCents ? 2 : 0)
    let size =
      money.currency.map { EnglishCurrency(code: $0.printable).phrase(text) } ?? Phrase(text)
    return digits.isNegative ? "minus \(size)" : size
  }

  private static func share(_ fraction: Double) -> Phrase {
    "\(fraction < 0 ? "minus " : "")\(percent(fraction * 100, isRough: fraction < 0.99))"
  }

  private static func shares(_ holding: Holding) -> Phrase? {
    holding.quantity.map {
      "\($0 < 0 ? "short " : "")\(number(Digits($0).rounded(significant: 9))) share\($0.magnitude == 1 ? "" : "s")"
    }
  }

  /// Joins items that have commas of their own.
  private static func items(_ items: [Phrase]) -> Phrase { list(items, separator: "; ") }
}
