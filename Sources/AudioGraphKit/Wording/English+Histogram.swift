extension English {
  static let countAxis: String = "Count"
  static let densityAxis: String = "Count for a bin of the usual width"
}

extension EnglishWriter {
  func histogram(_ fact: HistogramFact) -> Phrase {
    switch fact {
    case .shape(let shape): return "Histogram of \(name): \(words(for: shape))."
    case .middle(let quartiles, let isEstimate):
      let figures = quartiles.enumerated().map { place, quartile -> Phrase in
        let figure = level(quartile.value)
        guard let side = quartile.beyond else {
          return
            "\(isEstimate && (place < 2 || quartiles[0].beyond != nil) ? "about " : "")\(figure)"
        }
        return side == .lowest ? "under \(figure)" : "\(figure) or more"
      }
      guard quartiles[0].value != quartiles[2].value else {
        return "The middle half are all \(figures[1])."
      }
      let of = measure.kind == .return ? " of \(noun)s" : ""
      return
        "The median is \(figures[1]), and the middle half\(of) lie from \(figures[0]) to \(figures[2])."
    case .humpShares(let percents):
      return "From the left, the humps hold \(English.list(percents.map(portion)))."
    case .common(let value, let share):
      return "\(portion(share)) of \(noun)s are exactly \(level(value))."
    case .signs(let above, let below):
      return "\(portion(above)) of \(noun)s are up, and \(portion(below)) down."
    case .outliers(let points, let count):
      let items = points.map { point -> Phrase in
        var dates = EnglishDates(self)
        if case .step = point.position { return level(point.value) }
        return "\(level(point.value)) \(dates.when(point))"
      }
      let lead = count == 1 ? "One \(noun) lies" : "\(English.count(count, noun)) lie"
      return
        "\(lead) far from the rest\(count > points.count ? ", the furthest " : ": ")\(English.list(items))."
    case .range(let count, let low, let high):
      return "The \(English.count(count, noun)) run from \(level(low)) to \(level(high))."
    case .tails(let low, let high):
      return "The middle nine tenths lie from \(level(low)) to \(level(high))."
    case .tallest(let span, let name, let share):
      return
        "The fullest bin, \(name.map(label) ?? histogram(.bin(span))), holds \(portion(share))."
    case .bins(let count, let width, let total):
      let size: Phrase =
        width.map { ", \(amount($0, digits: Digits($0))) wide" }
        ?? " of unequal width, drawn by area"
      let values: Phrase = total.map { ", with \(English.number(Digits($0))) values in all" } ?? ""
      return "There \(count == 1 ? "is" : "are") \(English.count(count, "bin"))\(size)\(values)."
    case .bin((let from?, let to?)):
      return from == to ? "at \(level(from))" : "\(level(from)) to \(level(to))"
    case .bin((let from?, nil)): return "\(level(from)) and over"
    case .bin((nil, let to)): return "under \(level(to ?? 0))"
    case .density(let end, let share):
      let lead: Phrase = share.map { "\(shares(.share(percent: $0))), " } ?? ""
      return "\(lead)\(end == .highest ? "most" : "least") for its width"
    case .sound(let first, let last, let isEven):
      return
        "Pitch is the count in each bin\(isEven ? "" : ", scaled to the usual width"). The first is \(label(first)), and the last \(label(last))."
    case .row: return "histogram of counts"
    }
  }

  /// Writes a value, or a return as "up 1.2%".
  func level(_ value: Double) -> Phrase {
    guard measure.kind == .return, value != 0 else { return self.value(value) }
    return "\(English.word(for: Direction(of: value))) \(percent(value))"
  }

  /// What one value is: for returns, the period that it covers.
  private var noun: String {
    measure.kind == .return ? cadence.period?.rawValue ?? "return" : "value"
  }

  private func words(for shape: HistogramFact.Shape) -> Phrase {
    switch shape {
    case .constant(let value): return "every value is \(level(value))"
    case .few: return "too few values to show a shape"
    case .even: return "spread about evenly, with no hump"
    case .humps(let peaks, let tallest):
      let rest = tallest.map { ", the \(English.ordinal($0 + 1)) much the tallest" }
      return
        "\(English.whole(peaks.count)) humps, near \(English.list(peaks.map(level)))\(rest ?? "")"
    case .hump(let peak, let edge, let tail):
      let top: Phrase =
        edge.map { "tallest at the \($0 == .lowest ? "low" : "high") end, near " }
        ?? "one hump, near "
      let rest = tail.map { ", with a long tail of \($0 == .lowest ? "low" : "high") values" }
      return "\(top)\(level(peak))\(rest ?? "")"
    }
  }
}
