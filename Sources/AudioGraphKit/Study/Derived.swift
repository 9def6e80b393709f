extension Study {
  /// Returns another measure of the same source, through the same window.
  func measured(_ indicator: Indicator) throws(Indicator.Lack) -> Study {
    let study = Study(of: try whole.measured(indicator))
    guard isConfined else { return study }
    let span = Span(
      from: first == 0 ? nil : domain.span(from: first).from, to: domain.span(from: last).from)
    guard let part = study.confined(to: span) else { throw .points(needed: indicator.span) }
    return part
  }

  /// The change with dividends reinvested, if the file shows them.
  var totalChange: Change? {
    guard whole.indicator == .price, whole.adjustsSplits, allowsPercent,
      let grown = whole.totalReturns
    else { return nil }
    return Change(from: grown[first], to: grown[last], allowsPercent: true)
  }

  /// Whether dividends added so much in view that the change in price alone would mislead.
  var paysMuch: Bool {
    guard whole.bars[.adjustedClose] != nil || whole.bars[.dividend] != nil, let total = totalChange
    else { return false }
    return total.to / total.from >= 1.02 * values[last] / values[first]
  }
}
