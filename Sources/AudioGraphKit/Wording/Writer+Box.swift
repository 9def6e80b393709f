extension Writer {
  func box(_ fact: BoxFact) -> Message {
    func medians(_ rank: Rank) -> Message { figure(rank.value, for: who(rank)) }
    func figure(_ level: Double, for name: Message?) -> Message {
      Message("box-value", ["value": value(level), "name": name])
    }
    return switch fact {
    case .only(let median, let from, let to):
      Message(
        "box-only", ["name": name, "median": value(median), "from": value(from), "to": value(to)])
    case .medians(let highest, let lowest):
      Message(
        "box-medians",
        [
          "name": name, "high": medians(highest), "low": lowest.map(medians),
          "value": value(highest.value),
        ])
    case .next(let ranks): Message("box-next", ["all": .list(ranks.map(medians))])
    case .middle(let end, let name, let from, let to):
      Message(
        "box-middle", ["end": .end(end), "name": label(name), "from": value(from), "to": value(to)])
    case .range(let low, let lowest, let high, let highest):
      Message(
        "box-range",
        ["low": figure(low, for: lowest.map(label)), "high": figure(high, for: highest.map(label))])
    case .outliers(let count, let furthest, let name):
      Message(
        "box-outliers",
        ["count": .count(count), "furthest": figure(furthest, for: name.map(label))])
    case .count(let boxes, let least, let most):
      Message(
        "box-count",
        [
          "count": .count(boxes), "least": least == most ? nil : least.map(Message.count),
          "most": most.map(Message.count),
        ])
    case .disorder(let labels):
      Message("box-disorder", ["names": subject.labels.sample(labels, limit: 3)])
    case .row(let boxes): Message("box-some", ["count": .count(boxes)])
    case .sound: Message("box-sound")
    }
  }
}
