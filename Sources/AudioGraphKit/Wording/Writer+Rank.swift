extension Writer {
  func rank(_ fact: RankFact) -> Message {
    switch fact {
    case .entry(let entry, let part, let topics):
      let told = Message(
        "rank-entry",
        ["part": .choice(part.rawValue), "name": label(entry.name), "level": ranks(of: entry)])
      return topics.map { titled(told, about: $0.filter { !entry.name.includes($0) }) } ?? told
    case .next(let entries):
      let all = entries.map {
        Message("levels-follower", ["name": label($0.name), "level": ranks(of: $0)])
      }
      return Message("compare-followers", ["all": .list(all), "apart": .list([])])
    case .turn(let end, let number, let place):
      return Message("rank-turn", ["end": .end(end), "level": rank(number, in: place)])
    }
  }

  private func ranks(of entry: RankFact.Entry) -> Message {
    let latest = rank(entry.latest, in: entry.places.latest)
    guard let first = entry.first else { return latest }
    if first == entry.latest, entry.places.first == nil {
      return Message("levels-from", ["latest": latest, "way": .way(.flat), "first": nil])
    }
    return Message("rank-from", ["latest": latest, "first": rank(first, in: entry.places.first)])
  }

  private func rank(_ number: Double, in place: TableFact.Place?) -> Message {
    Message(
      "levels-value",
      [
        "value": value(number, digits: Digits(number)),
        "date": place.map { .date(label($0.name), kind: $0.kind ?? "category") },
      ])
  }
}
