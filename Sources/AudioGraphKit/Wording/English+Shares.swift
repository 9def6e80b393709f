extension EnglishWriter {
  func shares(_ fact: SharesFact) -> Phrase {
    switch fact {
    case .largest(let slice, let count):
      let rank = slice.rank.count > 1 ? "joint largest are" : "largest is"
      return
        "Shares of \(name), in \(English.count(count, "part")): the \(rank) \(sized(slice, withValue: true))."
    case .next(let slices): return following(slices.map { sized($0) }, slices.map { $0.rank })
    case .smallest(let slice):
      return "The \(slice.rank.count > 1 ? "joint smallest are" : "smallest is") \(sized(slice))."
    case .few(let count, let share):
      return "The largest \(English.whole(count)) make up \(portion(share))."
    case .total(let total):
      return measure.isPercentage
        ? "The values add up to \(value(total)), and each share is of that."
        : "The total is \(value(total))."
    case .merged(let rows): return "The \(English.whole(rows)) rows are added up by label."
    case .share(let share): return "\(portion(share)) of the total"
    }
  }

  /// Writes a percentage of a whole, which is 100 only if it is all.
  func portion(_ share: Double) -> Phrase { percent(share >= 100 ? 100 : -share, isRough: true) }

  private func sized(_ slice: SharesFact.Slice, withValue: Bool = false) -> Phrase {
    let (who, own) = (who(slice.rank, "part"), value(slice.rank.value))
    let each = slice.rank.count > 1 ? " each" : ""
    guard let share = slice.percent else { return "\(who) at \(own)\(each)" }
    return withValue
      ? "\(who) at \(own)\(each), \(portion(share)) of the total"
      : "\(who) at \(portion(share))\(each)"
  }
}
