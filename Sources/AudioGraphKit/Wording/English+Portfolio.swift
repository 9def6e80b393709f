extension English {
  static func holdingsAxis(isPartial: Bool) -> String {
    isPartial ? "Value of the holdings in one currency" : "Value of holdings"
  }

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
    case .empty(let isSure):
      return isSure
        ? "You hold nothing: by these trades, everything has been sold."
        : "No holding is left to count."
    case .movers(let movers, let scope):
      let items = movers.map { "\(Self.name($0)), \(Self.move($1))" as Phrase }
      return Self.sentence(
        "the biggest mover\(items.count > 1 ? "s were" : " was") \(Self.items(items))", in: scope)
    case .largest(let holdings, let count, let scope):
      return Self.sentence(Self.largest(holdings, of: count), in: scope)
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
    let how =
      switch (basis.isFromTrades, length) {
      case (false, _): "today's holdings at past prices"
      case (true, .short): "time-weighted"
      case (true, .long):
        """
        time-weighted, \(basis.hasDividends ? "with" : "without") dividends: money paid in is no gain, and \
        earlier values are not past balances
        """
      }
    return "The portfolio's line is \(how).\(rest)"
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

  private static func largest(_ holdings: [Holding], of count: Int) -> Phrase {
    let told = holdings.map { holding -> Phrase in
      let size =
        holding.share.flatMap { $0 == 1 ? nil : "\($0 < 0 ? "short, " : "")\(share($0))" }
        ?? shares(holding)
      return size.map { "\(name(holding.security)), \($0)" } ?? name(holding.security)
    }
    guard told.count < count else { return "you hold \(items(told))" }
    guard holdings[0].value == nil else {
      return "the largest of \(String(count)) holdings are \(items(told))"
    }
    return
      "\(holdings.allSatisfy { $0.cost != nil } ? "the largest by cost are" : "they include") \(items(told))"
  }

  private static func sentence(_ clause: Phrase, in scope: Money?) -> Phrase {
    guard let scope else { return "\(clause.capitalized)." }
    let currency = scope.currency.map { EnglishCurrency(code: $0.printable).plural }
    return "In \(currency ?? "no stated currency"), \(clause)."
  }

  // MARK: Parts

  /// A ticker if there is one. An ISIN is too long to hear where there is a name.
  static func name(_ security: Security) -> Phrase {
    if let ticker = security.ticker { return spelled(ticker.printable) }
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

  static func price(_ price: Money) -> Phrase {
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

  static func share(_ fraction: Double) -> Phrase {
    "\(fraction < 0 ? "minus " : "")\(percent(fraction * 100, isRough: fraction < 0.99))"
  }

  private static func shares(_ holding: Holding) -> Phrase? {
    holding.quantity.map {
      "\($0 < 0 ? "short " : "")\(number(Digits($0).rounded(significant: 9))) share\($0.magnitude == 1 ? "" : "s")"
    }
  }

  /// Joins items that have commas of their own.
  static func items(_ items: [Phrase]) -> Phrase { list(items, separator: "; ") }
}
