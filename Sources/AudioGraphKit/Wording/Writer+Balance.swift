extension Writer {
  func balance(_ fact: BalanceFact) -> Message {
    var dates = Dates(following: self)
    switch fact {
    case .extreme(let end, let level, let point, let period):
      return Message(
        "balance-extreme",
        [
          "end": .end(end), "value": value(level), "date": dates(point),
          "unit": period.map(Message.unit),
        ])
    case .overdrawn(let isThroughout):
      return Message("balance-overdrawn", ["throughout": .flag(isThroughout)])
    case .overdraft(let start, let end, let spells, let first):
      let key = end == nil ? "open" : end?.index == start.index ? "day" : "closed"
      return Message(
        "balance-overdraft",
        [
          "count": .count(spells), "first": spells > 1 ? dates(first) : nil, "spell": .choice(key),
          "from": dates(start), "to": key == "closed" ? end.map { dates($0) } : nil,
        ])
    }
  }
}
