extension Writer {
  func gauge(_ fact: GaugeFact) -> Message {
    var dates = Dates(self)
    func was(_ point: DataPoint) -> Message {
      self.was(point, on: dates(point), name: name, closes: false)
    }
    switch fact {
    case .strength(let point, let side):
      return Message("gauge-strength", ["was": was(point), "way": .way(side)])
    case .zones(let zones, let count):
      let unit = cadence.period.map(Message.unit)
      let all = zones.map {
        Message(
          "gauge-in-zone",
          ["way": .way($0.side), "count": .count($0.count), "unit": unit, "date": dates($0.last)])
      }
      return Message("gauge-zones", ["count": .count(count), "unit": unit, "zones": .list(all)])
    case .momentum(let point, let since):
      return Message(
        "gauge-momentum",
        [
          "was": was(point), "way": .way(Direction(of: point.value)),
          "since": since.map { dates($0) },
        ])
    case .signal(let level, let side):
      return Message("gauge-signal", ["way": .way(side), "value": value(level)])
    case .depth(let point, let peak, let source):
      let (name, top) = (about(source).name, about(source).extreme(.highest))
      guard point.value < 0 else {
        return Message("gauge-at-high", ["name": name, "extreme": top, "date": dates(point)])
      }
      return Message(
        "gauge-depth",
        [
          "name": name, "size": percent(point.value), "extreme": top, "date": dates(point),
          "peak": peak.map { dates($0) },
        ])
    case .deepest(let point, let start):
      return Message(
        "gauge-deepest",
        ["since": dates(start), "size": percent(point.value), "date": dates(point)])
    case .volume(let point, let multiple):
      return Message(
        "gauge-volume",
        ["was": was(point), "multiple": multiple.map { .number(Digits(multiple: $0)) }])
    case .heaviest(let point, let median, let start):
      return Message(
        "gauge-heaviest",
        [
          "since": dates(start),
          "median": value(median, digits: Digits(median).rounded(significant: 3)),
          "value": value(point), "date": dates(point),
        ])
    case .against(let other, let gap, let since):
      let (name, level) = (name(ofRival: other), about(other).value(gap.from))
      guard gap.direction != .flat else {
        return Message("gauge-level-with", ["other": name, "value": level])
      }
      return Message(
        "gauge-against",
        [
          "size": size(gap), "way": .way(gap.direction), "other": name, "value": level,
          "since": since.map { dates($0) },
        ])
    case .range(let low, let high, let start):
      return Message(
        "gauge-range",
        [
          "since": dates(start), "low": value(low), "low-date": dates(low), "high": value(high),
          "high-date": dates(high),
        ])
    }
  }

  /// Returns "its 50-day average" for a measure of this very series.
  private func name(ofRival other: Subject) -> Message {
    guard let naming = other.naming, let measure = naming.measure,
      naming.base == subject.naming?.message ?? .text(subject.name)
    else { return about(other).name }
    return Message("gauge-own", ["measure": measure])
  }
}
