extension EnglishWriter {
  func bars(_ fact: BarsFact) -> Phrase {
    var dates = EnglishDates(self)
    switch fact {
    case .only(let point):
      return "\(name) was \(value(point)) \(dates.when(point)), its only point."
    case .row(let point): return "highest \(value(point)) \(dates.when(point))"
    case .count(let count): return "It has \(English.number(Digits(Double(count)))) categories."
    case .ranking(let points, let end, let tied, let isShared):
      let leaders = English.list(points.prefix(tied).map { dates.date($0) })
      let first: Phrase = "\(tied > 1 ? "are" : "is") \(leaders) at \(value(points[0]))"
      let items = points.dropFirst(tied).map { point -> Phrase in
        "\(dates.date(point)) at \(value(point))"
      }
      let rank = (isShared ? "joint " : "") + (end == .highest ? "highest" : "lowest")
      let rest: Phrase = items.isEmpty ? "" : ", then \(English.list(items))"
      return end == .highest ? "\(name): \(rank) \(first)\(rest)." : "The \(rank) \(first)\(rest)."
    }
  }
}
