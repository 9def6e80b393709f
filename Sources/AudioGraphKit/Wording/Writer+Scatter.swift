extension Writer {
  /// The subject is what goes up the picture, and `x` what goes across.
  func scatter(_ fact: ScatterFact, x: Writer) -> Message {
    func dot(_ dot: Dot) -> Message {
      Message(
        "scatter-dot", ["x": x.name, "across": x.level(dot.x), "y": name, "up": level(dot.y)])
    }
    switch fact {
    case .form(let form, let isOfBody, let length):
      return Message(
        "scatter-form",
        [
          "opening": titled(Message("scatter-opening", ["y": name, "x": x.name])),
          "body": .flag(isOfBody), "form": self.form(form, x: x, length),
        ])
    case .slope(let change, let step):
      return Message(
        "scatter-slope",
        [
          "y": name, "size": amount(change.magnitude, digits: Digits(change.magnitude)),
          "way": .way(Direction(of: change)), "step": x.amount(step, digits: Digits(step)),
          "x": x.name,
        ])
    case .clusters(let clusters):
      let all = clusters.prefix(6).map {
        Message("scatter-cluster", ["share": portion($0.percent), "dot": dot($0.centre)])
      }
      return Message("scatter-from-left", ["all": .list(all)])
    case .within(let r): return Message("scatter-within", ["link": r.map(link)])
    case .withinEach(let links):
      let ways = links.map { Message("scatter-way", ["way": .way(Direction(of: $0 ?? 0))]) }
      return Message("scatter-within-each", ["ways": .list(ways)])
    case .outliers(let named, let count):
      let all = named.map {
        Message("scatter-outlier", ["name": $0.name, "dot": dot($0.dot)])
      }
      return Message(
        "scatter-outliers",
        ["count": .count(count), "some": .flag(count > all.count), "all": .list(all)])
    case .correlation(let r, let body):
      return Message("scatter-correlation", ["r": coefficient(r), "body": body.map(coefficient)])
    case .extent(let count, let across, let up):
      return Message(
        "scatter-extent",
        [
          "count": .count(count), "x": x.name, "across": x.extent(across), "y": name,
          "up": extent(up),
        ])
    case .unpaired(let count): return Message("scatter-unpaired", ["count": .count(count)])
    case .sound(let across):
      return Message("scatter-sound", ["x": x.name, "across": x.extent(across)])
    case .remark(let name, let isOutlier):
      return .clauses([name, isOutlier ? Message("scatter-is-outlier") : nil])
    case .row: return Message("scatter-row", ["x": x.name])
    }
  }

  private func extent(_ range: ClosedRange<Double>) -> Message {
    let (low, high) = (range.lowerBound, range.upperBound)
    return Message("scatter-range", ["low": level(low), "high": low == high ? nil : level(high)])
  }

  private func form(_ form: Relation.Form, x: Writer, _ length: Length) -> Message {
    switch form {
    case .none(let isUnsure): Message("scatter-no-link", ["unsure": .flag(isUnsure)])
    case .clusters(let clusters, _): Message("scatter-clusters", ["count": .count(clusters.count)])
    case .line(let r, _) where length == .short: link(r)
    case .line(let r, _):
      Message(
        "scatter-link-told",
        ["link": link(r), "y": name, "way": .way(Direction(of: r)), "x": x.name])
    case .curve(.oneWay(let way, let steeper)):
      Message("scatter-curve", ["way": .way(way), "steep": steeper.map(Message.end)])
    case .curve(.turning(let way, let turns)) where turns.count == 1:
      Message(
        "scatter-turn",
        ["way": .way(way), "x": x.name, "value": length == .long ? x.level(turns[0]) : nil])
    case .curve(.turning(let way, let turns)):
      Message("scatter-wave", ["way": .way(way), "count": .count(turns.count)])
    }
  }

  private func link(_ r: Double) -> Message {
    Message(
      "scatter-link",
      ["strength": .choice(Judgement.strength(ofCorrelation: r)), "way": .way(Direction(of: r))])
  }

  private func coefficient(_ r: Double) -> Message {
    let digits = Digits(r).rounded(places: 2)
    return Message.number(digits, places: 2).negated(if: digits.isNegative)
  }
}
