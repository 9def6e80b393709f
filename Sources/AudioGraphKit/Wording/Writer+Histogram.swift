extension Writer {
  func histogram(_ fact: HistogramFact) -> Message {
    // What one value is: for returns, the period that it covers.
    let unit = Message.choice(
      measure.kind == .return ? cadence.period?.rawValue ?? "return" : "value")
    switch fact {
    case .shape(let shape):
      return Message("histogram-shape", ["name": name, "shape": self.shape(shape)])
    case .middle(let quartiles, let isEstimate):
      let figures = quartiles.enumerated().map { place, quartile -> Message in
        let figure = level(quartile.value)
        if let end = quartile.beyond {
          return Message("histogram-beyond", ["end": .end(end), "value": figure])
        }
        let isRough = isEstimate && (place < 2 || quartiles[0].beyond != nil)
        return isRough ? Message("histogram-about", ["value": figure]) : figure
      }
      guard quartiles[0].value != quartiles[2].value else {
        return Message("histogram-middle-same", ["median": figures[1]])
      }
      return Message(
        "histogram-middle",
        ["median": figures[1], "unit": unit, "low": figures[0], "high": figures[2]])
    case .humpShares(let percents):
      return Message("histogram-hump-shares", ["shares": .list(percents.map(portion))])
    case .common(let value, let share):
      return Message(
        "histogram-common", ["share": portion(share), "unit": unit, "value": level(value)])
    case .signs(let above, let below):
      return Message(
        "histogram-signs", ["above": portion(above), "unit": unit, "below": portion(below)])
    case .outliers(let points, let count):
      let all = points.map { point -> Message in
        if case .step = point.position { return level(point.value) }
        return Message("value-on-date", ["value": level(point.value), "date": date(point)])
      }
      return Message(
        "histogram-outliers",
        ["count": .count(count), "unit": unit, "some": .flag(count > all.count), "all": .list(all)])
    case .range(let count, let low, let high):
      return Message(
        "histogram-range",
        ["count": .count(count), "unit": unit, "low": level(low), "high": level(high)])
    case .tails(let low, let high):
      return Message("histogram-tails", ["low": level(low), "high": level(high)])
    case .tallest(let span, let name, let share):
      return Message(
        "histogram-tallest",
        ["bin": name.map(label) ?? histogram(.bin(span)), "share": portion(share)])
    case .bins(let count, let width, let total):
      return Message(
        "histogram-bins",
        [
          "count": .count(count), "width": width.map { amount($0, digits: Digits($0)) },
          "total": total.map { .number(Digits($0)) },
        ])
    case .bin((let from?, let to?)) where from == to:
      return Message("histogram-bin-at", ["value": level(from)])
    case .bin(let span):
      return Message("histogram-bin", ["from": span.from.map(level), "to": span.to.map(level)])
    case .density(let end, let share):
      return Message(
        "histogram-density", ["share": share.map { shares(.share(percent: $0)) }, "end": .end(end)])
    case .sound(let first, let last, let isEven):
      return Message(
        "histogram-sound", ["even": .flag(isEven), "first": first, "last": last])
    case .row: return Message("histogram-row")
    }
  }

  private func shape(_ shape: HistogramFact.Shape) -> Message {
    switch shape {
    case .constant(let value): Message("histogram-constant", ["value": level(value)])
    case .few: Message("histogram-few")
    case .even: Message("histogram-even")
    case .humps(let peaks, let tallest):
      Message(
        "histogram-humps",
        [
          "count": .count(peaks.count), "peaks": .list(peaks.map(level)),
          "tallest": tallest.map { .plain($0 + 1) },
        ])
    case .hump(let peak, let edge, let tail):
      Message(
        "histogram-hump",
        ["edge": edge.map(Message.end), "peak": level(peak), "tail": tail.map(Message.end)])
    }
  }
}
