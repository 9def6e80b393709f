extension Writer {
  func grid(_ fact: GridFact) -> Message {
    let unit = Message.choice(subject.scale == .categories ? "value" : "month")
    func cells(_ rank: Rank) -> Message {
      Message(
        "grid-cells",
        [
          "value": level(rank.value),
          "places": .list(rank.positions.count < rank.count ? [] : rank.positions.map(date)),
          "count": .count(rank.count), "unit": unit,
        ])
    }
    switch fact {
    case .highest(let source, let highest, let isLevel):
      return Message(
        "grid-highest",
        [
          "name": name, "contents": source.contents, "level": .flag(isLevel), "unit": unit,
          "value": isLevel ? level(highest.value) : cells(highest),
        ])
    case .lowest(let rank): return Message("grid-lowest", ["value": cells(rank)])
    case .averages(let high, let low, let thin):
      return Message(
        "grid-averages",
        [
          "highest": subject.labels.sample(high.names, limit: 4),
          "high": level(high.value), "lowest": subject.labels.sample(low.names, limit: 4),
          "low": level(low.value),
          "thin": thin.isEmpty ? nil : subject.labels.sample(thin, limit: 2),
        ])
    case .years(let high, let low):
      return Message(
        "grid-years",
        [
          "highest": subject.labels.sample(high.names, limit: 4), "high": level(high.value),
          "lowest": subject.labels.sample(low.names, limit: 4), "low": level(low.value),
        ])
    case .gradient(let from, let to, let way, let isAlways):
      return Message(
        "grid-gradient",
        ["always": .flag(isAlways), "way": .way(way), "from": label(from), "to": label(to)])
    case .ridge(let from, let way, let name):
      return Message("grid-ridge", ["from": label(from), "way": .way(way), "name": label(name)])
    case .latest(let rank): return Message("grid-latest", ["value": cells(rank)])
    case .signs(let above, let below, let count):
      return Message(
        "grid-signs",
        [
          "count": .count(count), "unit": unit, "above": .count(above), "below": .count(below),
          "returns": .flag(measure.kind == .return),
        ])
    case .size(let rows, let columns, let empty):
      return Message(
        "grid-size", ["rows": .count(rows), "columns": .count(columns), "empty": .count(empty)])
    case .span(let first, let last, let cut):
      return Message(
        "grid-span",
        ["from": date(first), "to": date(last), "cut": cut.map { .calendar($0, after: $0) }])
    case .row(let source, let rows, let columns):
      return Message(
        "grid-row", ["contents": source.contents, "rows": .count(rows), "columns": .count(columns)])
    case .soFar: return Message("grid-so-far")
    case .sound: return Message("grid-sound")
    }
  }
}

extension HeatMap.Source {
  var contents: Message? {
    guard case .months(let areReturns, _) = self else { return nil }
    return Message("grid-contents", ["returns": .flag(areReturns)])
  }
}
